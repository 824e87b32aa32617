use std::collections::BTreeMap;

use jiff::civil::{Date, date};
use proptest::prelude::*;

use super::holdings::{BY_AUTHOR, BY_BOTH, BY_TITLE, select_holdings};
use super::*;
use crate::testing::seeded;

const TODAY: Date = date(2026, 1, 1);
const DUE: Date = date(2026, 1, 22);

fn book(index: usize) -> Book {
    Book::new(["Atwood", "Brontë"][index % 2], "A.", ["One", "Two", "Three"][index % 3])
}

fn carelessly_typed(book: &Book) -> Book {
    Book::new(&book.last.replace('ë', "e").to_uppercase(), &book.first, &book.title.to_lowercase())
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_catalogue_follows_a_simple_model(steps in prop::collection::vec((0..3, 0..6_usize), 0..60)) {
        let catalogue = Catalogue::default();
        let mut model: BTreeMap<Book, (u32, u32)> = BTreeMap::new();
        for (action, index) in steps {
            let (book, typed) = (book(index), Query::from(carelessly_typed(&book(index))));
            match (action, model.get_mut(&book)) {
                (0, _) => {
                    catalogue.add(&book).unwrap();
                    model.entry(book).or_default().0 += 1;
                }
                (1, held) => prop_assert_eq!(catalogue.lend(&typed, &Borrower::Unnamed, TODAY).unwrap(), match held {
                    None => Circulation::NotFound,
                    Some((copies, out)) if out == copies => Circulation::NotAvailable(book),
                    Some((_, out)) => { *out += 1; Circulation::Loaned { book, due: DUE } }
                }),
                (_, held) => prop_assert_eq!(catalogue.take_back(&typed, &Borrower::Whoever, TODAY).unwrap(), match held {
                    None => Circulation::NotFound,
                    Some((_, 0)) => Circulation::NotOnLoan(book),
                    Some((_, out)) => { *out -= 1; Circulation::Returned(book) }
                }),
            }
        }
        let held = ["atwood", "bronte"].into_iter().flat_map(|last| catalogue.by_author(last).unwrap());
        let held: Vec<_> = held.map(|holding| (holding.book, (holding.copies, holding.on_loan))).collect();
        prop_assert_eq!(held, model.into_iter().collect::<Vec<_>>());
    }
}

#[test]
fn shelves_are_in_a_librarians_order() {
    let expected =
        [("de Bont", "Z"), ("Éclair", "Vol 2"), ("eclair", "Vol 10"), ("Eco", "A"), ("Zola", "A")];
    let expected = expected.map(|(last, title)| Book::new(last, "", title));
    let mut books = expected.clone();
    books.sort();
    books.sort_by(Book::shelf_order);
    assert_eq!(books, expected);
}

#[test]
fn an_exact_spelling_wins_and_otherwise_two_are_ambiguous() {
    let catalogue = Catalogue::default();
    let [plain, accented, neither] =
        ["Resume", "Résumé", "resume"].map(|title| Book::new("Parker", "D.", title));
    catalogue.add(&plain).unwrap();
    catalogue.add(&accented).unwrap();
    assert_eq!(
        catalogue.lend(&accented.clone().into(), &Borrower::Unnamed, TODAY).unwrap(),
        Circulation::Loaned { book: accented, due: DUE }
    );
    assert!(
        matches!(catalogue.lend(&neither.into(), &Borrower::Unnamed, TODAY), Err(LibraryError::AmbiguousBook(books)) if books.len() == 2)
    );
}

#[test]
fn look_ups_use_an_index() {
    let catalogue = Catalogue::default();
    for condition in [BY_AUTHOR, BY_TITLE, BY_BOTH] {
        let sql = format!("EXPLAIN QUERY PLAN {}", select_holdings(condition))
            .replace("?1", "'a'")
            .replace("?2", "'b'");
        let plan = catalogue.rows(&sql, [], |row| row.get::<_, String>(3)).unwrap().join("\n");
        assert!(plan.contains("SEARCH book USING INDEX") && !plan.contains("SCAN"), "{plan}");
    }
}
