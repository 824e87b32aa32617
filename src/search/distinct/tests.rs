use proptest::prelude::*;
use rand::RngExt;

use super::*;
use crate::search::Seeds;
use crate::testing::seeded;

fn obeys(problem: &Problem, cells: &[Value]) -> bool {
    let keeps_givens = problem
        .givens
        .cells()
        .iter()
        .zip(cells)
        .all(|(given, &value)| given.is_none_or(|g| g == value));
    let group_holds = |group: &Group| {
        let mut values: Vec<Value> =
            group.cells.iter().filter_map(|&cell| cells.get(cell).copied()).collect();
        let filled = values.len();
        let sum_holds = filled < group.cells.len()
            || group
                .sum
                .is_none_or(|sum| sum == values.iter().map(|&value| u32::from(value)).sum::<u32>());
        values.sort_unstable();
        values.dedup();
        sum_holds && values.len() == filled
    };
    keeps_givens
        && cells.iter().all(|value| (1..=problem.max).contains(value))
        && problem.groups.iter().all(group_holds)
}

fn brute_force(problem: &Problem, cells: &mut Vec<Value>) -> u64 {
    if !obeys(problem, cells) {
        return 0;
    }
    if cells.len() == problem.givens.cells().len() {
        return 1;
    }
    let mut count = 0;
    for value in 1..=problem.max {
        cells.push(value);
        count += brute_force(problem, cells);
        cells.pop();
    }
    count
}

/// Sums come from a random filling, which may or may not be a solution itself.
fn small_problem() -> impl Strategy<Value = Problem> {
    let cells = prop::collection::vec((1..=5_u16, prop::bool::weighted(0.2)), 9);
    (1..=3_usize, 2..=3_usize, 4..=5_u16, cells, any::<(bool, bool)>()).prop_map(
        |(height, width, max, cells, summed)| {
            let filling = Grid::filled(height, width, ()).refilled(&cells);
            let problem = Problem::new(filling.map(|&(value, given)| given.then_some(value)), max);
            let sum =
                |group: &Group| group.cells.iter().map(|&cell| u32::from(cells[cell].0)).sum();
            let sums: Vec<u32> = problem.groups.iter().map(sum).collect();
            let (rows, columns) = sums.split_at(height);
            problem.with_sums(summed.0.then_some(rows), (summed.1 || !summed.0).then_some(columns))
        },
    )
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn backtracking_and_sat_agree_with_brute_force(problem in small_problem()) {
        let budget = Budget::unlimited();
        let expected = brute_force(&problem, &mut Vec::new());
        prop_assert_eq!(problem.count(u64::MAX, &budget), Ok(expected));
        let solution = problem.solve(&budget).unwrap();
        prop_assert_eq!(solution.map(|grid| obeys(&problem, grid.cells())), (expected > 0).then_some(true));
        if let (None, Ok(candidates)) = (problem.obstacle(), Candidates::<1>::new(&problem)) {
            let found = encode::search(&problem, &candidates.lists(), u64::MAX, &budget).unwrap();
            prop_assert_eq!(found.count, expected);
        }
    }
}

#[test]
fn latin_squares_are_counted_exactly() {
    let count = |side: u16| {
        Problem::new(Grid::filled(side.into(), side.into(), None), side)
            .count(u64::MAX, &Budget::unlimited())
    };
    assert_eq!([3, 4, 5].map(count), [Ok(12), Ok(576), Ok(161_280)]);
}

#[test]
fn sparse_grids_of_every_side_are_woven() {
    let mut random = Seeds::new(1).generator();
    for box_side in 4..=10 {
        let side = box_side * box_side;
        let mut problem =
            Problem::new(Grid::filled(side, side, None), side as Value).with_boxes(box_side);
        for _ in 0..12 {
            // Crowded into one corner and a few values, so that they get in each other's way.
            let cell =
                crate::grid::Position::new(random.random_range(0..12), random.random_range(0..12));
            problem.givens[cell] = Some(random.random_range(1..=6));
            if problem.obstacle().is_some() {
                problem.givens[cell] = None;
            }
        }
        let square = Square::fitted_to(&problem, &Budget::unlimited()).unwrap().unwrap();
        assert!(obeys(&problem, &square.solution(&problem)), "side {side}");
        assert_eq!(square.has_variations(&problem, 50, &Budget::unlimited()), Ok(true));
    }
}

#[test]
fn wide_ranges_of_values_are_solved() {
    for (height, width, max) in [(12, 30, 30), (13, 13, 13), (20, 20, 100), (3, 3, 1000)] {
        let problem = Problem::new(Grid::filled(height, width, None), max);
        assert!(obeys(&problem, problem.solve(&Budget::unlimited()).unwrap().unwrap().cells()));
    }
}
