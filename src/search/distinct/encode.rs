//! The problem as a SAT formula: one variable for each open cell and candidate.

use super::{Found, Group, Problem, Unit, Value, sums};
use crate::limits;
use crate::search::sat::{Formula, Literal};
use crate::search::{Budget, Stopped};

/// Each cell's candidates, with the literal that says the cell holds it.
type Choices = Vec<Vec<(Value, Literal)>>;

/// Finds up to `limit` solutions within `candidates`, which propagation has already narrowed.
pub fn search(
    problem: &Problem,
    candidates: &[Vec<Value>],
    limit: u64,
    budget: &Budget,
) -> Result<Found, Stopped> {
    // Each candidate costs at least this many literals, so the hopeless are refused unbuilt.
    if candidates.iter().map(Vec::len).sum::<usize>() > limits::SEARCH_LITERALS / 20 {
        return Err(Stopped::TooLarge);
    }
    let mut formula = Formula::new(budget);
    let choices = encode_cells(&mut formula, candidates)?;
    let used =
        problem.groups.iter().map(|group| encode_group(&mut formula, problem, group, &choices));
    let used = used.collect::<Result<Vec<_>, _>>()?;
    if problem.groups.iter().any(|group| problem.binding_sum(group).is_some()) {
        balance(&mut formula, problem, &used)?;
    }

    let mut found = Found::default();
    while found.count < limit && formula.solve()? {
        let chosen =
            choices.iter().filter_map(|cell| cell.iter().find(|choice| formula.holds(choice.1)));
        let (solution, other): (Vec<Value>, Vec<Literal>) =
            chosen.map(|&(value, holds)| (value, !holds)).unzip();
        found.add(|| solution);
        formula.clause(&other);
        if found.count < limit {
            formula.check()?;
        }
    }
    Ok(found)
}

fn encode_cells(formula: &mut Formula, candidates: &[Vec<Value>]) -> Result<Choices, Stopped> {
    let encode = |values: &Vec<Value>| {
        if let [only] = values[..] {
            return Ok(vec![(only, Literal::TRUE)]);
        }
        let literals: Vec<Literal> = values.iter().map(|_| formula.variable()).collect();
        formula.clause(&literals);
        formula.at_most_one(&literals);
        formula.check()?;
        Ok(values.iter().copied().zip(literals).collect())
    };
    candidates.iter().map(encode).collect()
}

/// Returns, for each value, the literal that says the group uses it.
fn encode_group(
    formula: &mut Formula,
    problem: &Problem,
    group: &Group,
    choices: &Choices,
) -> Result<Vec<Literal>, Stopped> {
    let mut places = vec![Vec::new(); usize::from(problem.max) + 1];
    for &(value, literal) in group.cells.iter().flat_map(|&cell| &choices[cell]) {
        places[usize::from(value)].push(literal);
    }
    let needs_all = places.iter().filter(|places| !places.is_empty()).count() == group.cells.len();
    let mut used = Vec::with_capacity(places.len());
    for places in &places {
        formula.at_most_one(places);
        used.push(if needs_all && !places.is_empty() {
            formula.clause(places);
            Literal::TRUE
        } else {
            formula.any(places)
        });
        formula.check()?;
    }
    if let Some(sum) = problem.binding_sum(group) {
        sums::encode(formula, &used, group.cells.len(), sum)?;
    }
    Ok(used)
}

/// As many rows as columns use each value. It follows from the rest, but the solver cannot
/// count, and without it a blank board with sums takes many times longer.
fn balance(formula: &mut Formula, problem: &Problem, used: &[Vec<Literal>]) -> Result<(), Stopped> {
    for value in 1..=usize::from(problem.max) {
        let (mut rows, mut columns, mut surplus_rows) = (Vec::new(), Vec::new(), 0_isize);
        for (group, used) in problem.groups.iter().zip(used) {
            match (group.unit, used[value]) {
                (Unit::Box(_), _) | (_, Literal::FALSE) => {}
                (Unit::Row(_), Literal::TRUE) => surplus_rows += 1,
                (Unit::Column(_), Literal::TRUE) => surplus_rows -= 1,
                (Unit::Row(_), literal) => rows.push(literal),
                (Unit::Column(_), literal) => columns.push(literal),
            }
        }
        let ahead = if surplus_rows > 0 { &mut rows } else { &mut columns };
        ahead.extend(std::iter::repeat_n(Literal::TRUE, surplus_rows.unsigned_abs()));
        formula.equally_many(&rows, &columns);
        formula.check()?;
    }
    Ok(())
}
