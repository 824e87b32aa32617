use proptest::prelude::*;

use super::*;
use crate::testing::seeded;

fn fits(grid: &Digits, cell: usize, digit: u8) -> bool {
    let sees = |other: usize| {
        other / 9 == cell / 9
            || other % 9 == cell % 9
            || (other / 27, other % 9 / 3) == (cell / 27, cell % 9 / 3)
    };
    (0..81).all(|other| other == cell || grid[other] != digit || !sees(other))
}

fn brute_force(grid: &mut Digits) -> u64 {
    if (0..81).any(|cell| grid[cell] != 0 && !fits(grid, cell, grid[cell])) {
        return 0;
    }
    let options =
        |cell: usize| (cell, (1..=9).filter(|&digit| fits(grid, cell, digit)).collect::<Vec<_>>());
    let tightest =
        (0..81).filter(|&cell| grid[cell] == 0).map(options).min_by_key(|(_, digits)| digits.len());
    let Some((cell, digits)) = tightest else { return 1 };
    let mut count = 0;
    for digit in digits {
        grid[cell] = digit;
        count += brute_force(grid);
    }
    grid[cell] = 0;
    count
}

/// A full grid with about half its cells blanked, and now and then one given spoilt.
fn puzzle() -> impl Strategy<Value = Digits> {
    let kept = prop::collection::vec(prop::bool::weighted(0.55), 81);
    (kept, 0..81_usize, 1..=9_u8, prop::option::weighted(0.3, (0..81_usize, 1..=9_u8))).prop_map(
        |(kept, cell, digit, spoilt)| {
            let mut start = [0; 81];
            start[cell] = digit;
            let full = search(&start, 1, &Budget::unlimited()).unwrap().solution().unwrap();
            let mut puzzle: Digits =
                std::array::from_fn(|cell| if kept[cell] { full[cell] } else { 0 });
            spoilt.into_iter().for_each(|(cell, digit)| puzzle[cell] = digit);
            puzzle
        },
    )
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn counts_and_solutions_agree_with_brute_force(mut puzzle in puzzle()) {
        let finding = search(&puzzle, u64::MAX, &Budget::unlimited()).unwrap();
        if let Some(mut solution) = finding.solution() {
            prop_assert!(puzzle.iter().zip(solution).all(|(&given, digit)| given == 0 || given == digit));
            prop_assert_eq!(brute_force(&mut solution), 1);
        }
        prop_assert_eq!(finding.count, brute_force(&mut puzzle));
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn the_vector_search_equals_its_portable_twin(mut puzzles in prop::collection::vec(puzzle(), 0..30), limit in 1..50_u64) {
        // Emptying the top rows of some makes searches of very different lengths share the lanes.
        puzzles.iter_mut().step_by(2).for_each(|puzzle| puzzle[..36].fill(0));
        let one_by_one: Vec<_> = puzzles.iter().map(|puzzle| search(puzzle, limit, &Budget::unlimited())).collect();
        prop_assert_eq!(search_all(&puzzles, limit, &Budget::unlimited()), one_by_one);
    }
}
