//! A line's sum in SAT, as a decision diagram over which values the line uses.

use std::collections::{BTreeMap, BTreeSet};

use crate::limits;
use crate::search::Stopped;
use crate::search::sat::{Formula, Literal};

/// How many values are still to be taken, and what they must add up to.
type Owed = (usize, i64);

/// Requires that `count` of the values are used and that they make `sum`. `used` is by value.
pub fn encode(
    formula: &mut Formula,
    used: &[Literal],
    count: usize,
    sum: u32,
) -> Result<(), Stopped> {
    let mut start: Owed = (count, sum.into());
    let mut open = Vec::new();
    for (value, &literal) in (0..).zip(used) {
        match literal {
            Literal::TRUE => start = take(start, value).unwrap_or((0, -1)),
            Literal::FALSE => {}
            _ => open.push((value, literal)),
        }
    }
    let values: Vec<i64> = open.iter().map(|&(value, _)| value).collect();
    let layers = layers(formula, start, &values)?;
    if layers[0].is_empty() {
        formula.clause(&[]);
        return Ok(());
    }
    let mut above = BTreeMap::from([(start, Literal::TRUE)]);
    for (&(value, is_used), layer) in open.iter().zip(&layers[1..]) {
        let mut node = || if layer.len() == 1 { Literal::TRUE } else { formula.variable() };
        let below: BTreeMap<Owed, Literal> = layer.iter().map(|&owed| (owed, node())).collect();
        link(formula, &above, is_used, &below, |owed| take(owed, value));
        link(formula, &below, is_used, &above, |(count, sum)| Some((count + 1, sum + value)));
        formula.check()?;
        above = below;
    }
    Ok(())
}

fn take((count, sum): Owed, value: i64) -> Option<Owed> {
    Some((count.checked_sub(1)?, sum - value))
}

/// Before each value and after the last, the states that lie on a path from `start` to owing nothing.
fn layers(formula: &Formula, start: Owed, values: &[i64]) -> Result<Vec<BTreeSet<Owed>>, Stopped> {
    let mut totals = vec![0];
    values.iter().enumerate().for_each(|(index, value)| totals.push(totals[index] + value));
    let end = values.len();
    let in_reach = |&(count, sum): &Owed, next: usize| {
        next + count <= end
            && (totals[next + count] - totals[next]..=totals[end] - totals[end - count])
                .contains(&sum)
    };
    let mut layers =
        vec![BTreeSet::from_iter([start].into_iter().filter(|owed| in_reach(owed, 0)))];
    let mut states = 0;
    for (index, &value) in values.iter().enumerate() {
        let onward =
            layers[index].iter().flat_map(|&owed| [Some(owed), take(owed, value)]).flatten();
        layers.push(onward.filter(|owed| in_reach(owed, index + 1)).collect());
        states += layers[index].len();
        if states > limits::SEARCH_LITERALS / 16 {
            return Err(Stopped::TooLarge);
        }
        formula.check()?;
    }
    for (index, &value) in values.iter().enumerate().rev() {
        let (before, after) = layers.split_at_mut(index + 1);
        let leads_on = |owed: Option<Owed>| owed.is_some_and(|owed| after[0].contains(&owed));
        before[index].retain(|&owed| leads_on(Some(owed)) || leads_on(take(owed, value)));
    }
    Ok(layers)
}

/// Ties each state to its two neighbours in an adjacent layer: the same state if the value between
/// them is skipped, `across` it if the value is used.
fn link(
    formula: &mut Formula,
    layer: &BTreeMap<Owed, Literal>,
    is_used: Literal,
    adjacent: &BTreeMap<Owed, Literal>,
    across: impl Fn(Owed) -> Option<Owed>,
) {
    let find = |owed: Option<Owed>| {
        owed.and_then(|owed| adjacent.get(&owed).copied()).unwrap_or(Literal::FALSE)
    };
    let (mut may_use, mut may_skip) = (vec![!is_used], vec![is_used]);
    for (&owed, &node) in layer {
        let (skipped, used) = (find(Some(owed)), find(across(owed)));
        formula.clause(&[!node, is_used, skipped]);
        formula.clause(&[!node, !is_used, used]);
        formula.clause(&[!node, skipped, used]);
        may_use.push(used);
        may_skip.push(skipped);
    }
    formula.clause(&may_use);
    formula.clause(&may_skip);
}
