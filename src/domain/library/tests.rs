use std::collections::BTreeMap;

use jiff::civil::{Date, date};
use proptest::prelude::*;

use super::holdings::{BY_AUTHOR, BY_TITLE, BY_TITLE_AND_AUTHOR, holdings_sql};
use super::*;
use crate::testing::seeded;

const TODAY: Date = date(2026, 1, 1);
const DUE: Date = date(2026, 1, 22);

/// The simplest library that gives the same answers as a catalogue.
#[derive(Debug, Default, PartialEq)]
struct Model(BTreeMap<Book, Stock>);

#[derive(Debug, Default, PartialEq)]
struct Stock {
    copies: u32,
    on_loan: u32,
}

impl Model {
    fn add(&mut self, book: Book) {
        self.0.entry(book).or_default().copies += 1;
    }

    fn lend(&mut self, book: Book) -> CirculationOutcome {
        let Some(stock) = self.0.get_mut(&book) else { return CirculationOutcome::NotFound };
        if stock.on_loan == stock.copies {
            return CirculationOutcome::NotAvailable(book);
        }
        stock.on_loan += 1;
        CirculationOutcome::Loaned { book, due: DUE }
    }

    fn take_back(&mut self, book: Book) -> CirculationOutcome {
        let Some(stock) = self.0.get_mut(&book) else { return CirculationOutcome::NotFound };
        if stock.on_loan == 0 {
            return CirculationOutcome::NotOnLoan(book);
        }
        stock.on_loan -= 1;
        CirculationOutcome::Returned(book)
    }
}

#[derive(Debug, Clone, Copy)]
enum Operation {
    Add,
    Lend,
    TakeBack,
}

fn any_request() -> impl Strategy<Value = Operation> {
    prop::sample::select(vec![Operation::Add, Operation::Lend, Operation::TakeBack])
}

fn any_book() -> impl Strategy<Value = Book> {
    let last = prop::sample::select(vec!["Atwood", "Brontë"]);
    let title = prop::sample::select(vec!["One", "Two", "Three"]);
    (last, title).prop_map(|(last, title)| Book::new(last, "A.", title))
}

/// Names a book in the wrong case and without its accent.
fn carelessly_typed(book: &Book) -> BookQuery {
    let last = book.last.replace('ë', "e").to_uppercase();
    BookQuery::from(Book::new(&last, &book.first, &book.title.to_lowercase()))
}

/// Lists the stock of every book that [`any_book`] can give, in shelf order.
fn stock_of(catalogue: &Catalogue) -> Vec<(Book, Stock)> {
    let mut stock = Vec::new();
    for last in ["atwood", "bronte"] {
        for Holding { book, copies, on_loan, .. } in catalogue.by_author(last).unwrap() {
            stock.push((book, Stock { copies, on_loan }));
        }
    }
    stock
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn the_catalogue_follows_a_simple_model(
        steps in prop::collection::vec((any_request(), any_book()), 0..60),
    ) {
        let catalogue = Catalogue::default();
        let mut model = Model::default();
        for (request, book) in steps {
            let query = carelessly_typed(&book);
            match request {
                Operation::Add => {
                    catalogue.add(&book).unwrap();
                    model.add(book);
                }
                Operation::Lend => {
                    let answer = catalogue.lend(&query, &Borrower::Unnamed, TODAY).unwrap();
                    prop_assert_eq!(answer, model.lend(book));
                }
                Operation::TakeBack => {
                    let answer = catalogue.take_back(&query, &Borrower::Whoever, TODAY).unwrap();
                    prop_assert_eq!(answer, model.take_back(book));
                }
            }
        }
        prop_assert_eq!(stock_of(&catalogue), Vec::from_iter(model.0));
    }
}

#[test]
fn shelves_are_in_a_librarians_order() {
    let expected = [
        Book::new("de Bont", "", "Z"),
        Book::new("Éclair", "", "Vol 2"),
        Book::new("eclair", "", "Vol 10"),
        Book::new("Eco", "", "A"),
        Book::new("Zola", "", "A"),
    ];
    // Sorting by bytes first puts them thoroughly out of order.
    let mut books = expected.clone();
    books.sort();
    books.sort_by(Book::shelf_order);
    assert_eq!(books, expected);
}

#[test]
fn an_exact_spelling_wins_and_otherwise_two_are_ambiguous() {
    let book = |title| Book::new("Parker", "D.", title);
    let catalogue = Catalogue::default();
    catalogue.add(&book("Resume")).unwrap();
    catalogue.add(&book("Résumé")).unwrap();
    let lend = |title| catalogue.lend(&BookQuery::from(book(title)), &Borrower::Unnamed, TODAY);

    assert_eq!(
        lend("Résumé").unwrap(),
        CirculationOutcome::Loaned { book: book("Résumé"), due: DUE }
    );

    let Err(LibraryError::AmbiguousBook(candidates)) = lend("resume") else {
        panic!("a third spelling should fit both books");
    };
    assert_eq!(candidates, [book("Resume"), book("Résumé")]);
}

#[test]
fn look_ups_use_an_index() {
    let catalogue = Catalogue::default();
    for condition in [BY_AUTHOR, BY_TITLE, BY_TITLE_AND_AUTHOR] {
        let query = holdings_sql(condition).replace("?1", "'a'").replace("?2", "'b'");
        let sql = format!("EXPLAIN QUERY PLAN {query}");
        let steps: Vec<String> = catalogue.query_all(&sql, [], |row| row.get("detail")).unwrap();
        let plan = steps.join("\n");
        assert!(plan.contains("SEARCH book USING INDEX"), "{plan}");
        assert!(!plan.contains("SCAN"), "{plan}");
    }
}
