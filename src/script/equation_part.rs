//! How a value stands in an equation.

use crate::domain::geometry::Number;
use crate::text::trim;

const COMPARISONS: [char; 5] = ['=', '<', '>', '≤', '≥'];
const VARIABLES: [char; 6] = ['x', 'y', 'X', 'Y', '𝑥', '𝑦'];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum EquationPart {
    /// A number or a sum of terms, which stands in parentheses so that it is one factor.
    Factor,
    /// Inequalities joined by `AND` or `OR`, which stand in parentheses among others.
    Region,
    /// The whole equation, one inequality, or a sign.
    Relation,
}

impl EquationPart {
    /// What a value is, if it can stand between `before` and `after`. Other text would be read as
    /// arithmetic, as the date 2026-01-22 would, or vanish, as an empty cell would.
    pub fn of(value: &str, before: &str, after: &str) -> Option<Self> {
        if !has_paired_parentheses(value) {
            return None;
        }
        if value.contains(COMPARISONS) {
            let is_alone = !before.contains(COMPARISONS) && trim(after).is_empty();
            let is_region = joins_inequalities(value) && !is_alone;
            return Some(if is_region { Self::Region } else { Self::Relation });
        }
        // `0.${tenths}` would be nought times the tenths.
        let is_after_point = before.ends_with('.');
        let is_factor = Number::parse(value).is_ok() || value.contains(VARIABLES);
        (is_factor && !is_after_point).then_some(Self::Factor)
    }
}

/// No other word of an equation has `and` or `or` inside it.
fn joins_inequalities(value: &str) -> bool {
    let lower = value.to_ascii_lowercase();
    lower.contains("and") || lower.contains("or")
}

/// A value such as `x) + (5` would close a parenthesis that is not its own.
fn has_paired_parentheses(value: &str) -> bool {
    let mut open = 0_usize;
    for character in value.chars() {
        match character {
            '(' => open += 1,
            ')' if open == 0 => return false,
            ')' => open -= 1,
            _ => {}
        }
    }
    open == 0
}
