use std::collections::BTreeMap;

use jiff::civil::{Date, date};
use proptest::prelude::*;

use super::circulation::{FIRST_INDEXED_LOAN_DUE, NEXT_BORROWER};
use super::holdings::{BY_AUTHOR, BY_TITLE, holdings_sql};
use super::spellings::{AMONG_NAMESAKES, BY_TITLE_AND_LAST_NAME, EXACTLY, spellings_sql};
use super::*;
use crate::search::Cancel;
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
fn look_ups_use_an_index_and_sort_nothing() {
    let catalogue = Catalogue::default();
    catalogue.index_open_loans(1).unwrap();
    let queries = [
        (holdings_sql(BY_AUTHOR), "(last_key=?)"),
        (holdings_sql(BY_TITLE), "(title_key=?)"),
        (spellings_sql(EXACTLY), "(last_key=? AND title=? AND first=? AND last=?)"),
        (spellings_sql(BY_TITLE_AND_LAST_NAME), "(title_key=? AND last_key=?)"),
        (spellings_sql(AMONG_NAMESAKES), "(first_key=? AND title_key=? AND last_key=?)"),
        (format!("SELECT 1 FROM loan WHERE {FIRST_INDEXED_LOAN_DUE}"), "AND borrower_key=?)"),
        (NEXT_BORROWER.to_owned(), "(book=? AND borrower_key>?)"),
    ];
    for (query, indexed_terms) in queries {
        let sql = format!("EXPLAIN QUERY PLAN {}", query.replace('?', ""));
        let steps: Vec<String> = catalogue.query_all(&sql, [], |row| row.get("detail")).unwrap();
        let plan = steps.join("\n");
        assert!(plan.contains(indexed_terms), "{plan}");
        assert!(!plan.contains("SCAN") && !plan.contains("B-TREE"), "{plan}");
    }
}

fn named(name: &str) -> Borrower {
    Borrower::Named(name.to_owned())
}

#[test]
fn a_title_with_many_copies_is_lent_and_returned_as_any_other() {
    let book = Book::new("Golding", "William", "Lord of the Flies");
    let query = BookQuery::from(book.clone());
    let catalogue = Catalogue::default();
    catalogue.add_copies(&book, 40).unwrap();
    for day in (1..=20).rev() {
        catalogue.lend(&query, &named("Room 4"), date(2026, 1, day)).unwrap();
        catalogue.lend(&query, &named("Ann"), TODAY).unwrap();
    }
    let lend_to_bo = || catalogue.lend(&query, &named("Bo"), TODAY).unwrap();
    assert_eq!(lend_to_bo(), CirculationOutcome::NotAvailable(book.clone()));
    assert_eq!(
        catalogue.take_back(&query, &named("Bo"), TODAY).unwrap(),
        CirculationOutcome::WithOthers {
            book: book.clone(),
            borrowers: vec![Some("Ann".into()), Some("Room 4".into())]
        }
    );

    // A return that is rolled back frees no copy.
    let undone: Result<(), _> = catalogue.atomically(|| {
        catalogue.take_back(&query, &named("Ann"), TODAY)?;
        Err(LibraryError::Busy)
    });
    assert!(undone.is_err());
    assert_eq!(lend_to_bo(), CirculationOutcome::NotAvailable(book.clone()));

    // Renewing the loan that is due first leaves the next one to be returned.
    catalogue.renew(&query, &named("room 4"), TODAY).unwrap();
    catalogue.take_back(&query, &named("room 4"), TODAY).unwrap();
    assert_eq!(catalogue.history("").unwrap()[0].lent, date(2026, 1, 2));
    assert_eq!(lend_to_bo(), CirculationOutcome::Loaned { book, due: DUE });
}

#[test]
fn another_program_s_loans_of_a_title_with_many_copies_are_seen() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("books.db");
    let book = Book::new("Golding", "William", "Lord of the Flies");
    let query = BookQuery::from(book.clone());
    let desk = Catalogue::default().create(&path, &Cancel::default()).unwrap();
    let other_desk = Catalogue::open(&path, &Cancel::default()).unwrap();
    desk.add_copies(&book, 20).unwrap();
    desk.lend(&query, &named("Ann"), TODAY).unwrap();
    desk.commit().unwrap();

    for _ in 1..20 {
        other_desk.lend(&query, &named("Bo"), TODAY).unwrap();
    }
    other_desk.commit().unwrap();
    let outcome = desk.lend(&query, &named("Ann"), TODAY).unwrap();
    assert_eq!(outcome, CirculationOutcome::NotAvailable(book));
}

#[test]
fn one_of_many_namesakes_is_found_after_additions_and_corrections() {
    let poems = |first: &str| Book::new("Smith", first, "Poems");
    let catalogue = Catalogue::default();
    let found = |first: &str| {
        let holding = catalogue.lock_holding(&poems(first).into()).unwrap();
        holding.map(|holding| holding.book.first)
    };
    for number in 0..40 {
        let first = format!("Zoë {number}");
        catalogue.add(&poems(&first)).unwrap();
        assert_eq!(found(&format!("ZOE {number}")), Some(first));
    }
    catalogue.rename(&poems("zoe 7").into(), &poems("Ann").into()).unwrap();
    assert_eq!(found("zoe 7"), None);
    assert_eq!(found("ann").as_deref(), Some("Ann"));
}

#[test]
fn filling_a_temporary_index_is_no_change_to_the_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("books.db");
    let poems = |first: &str| Book::new("Smith", first, "Poems");
    let stocked = Catalogue::default();
    for number in 0..20 {
        stocked.add_copies(&poems(&format!("Zoë {number}")), 20).unwrap();
    }
    let query = BookQuery::from(poems("zoe 7"));
    for _ in 0..20 {
        stocked.lend(&query, &named("Ann"), TODAY).unwrap();
    }
    stocked.back_up(&path).unwrap();

    let catalogue = Catalogue::open(&path, &Cancel::default()).unwrap();
    let outcome = catalogue.lend(&query, &named("Bo"), TODAY).unwrap();
    assert_eq!(outcome, CirculationOutcome::NotAvailable(poems("Zoë 7")));
    assert_eq!(catalogue.rows_changed(), 0);
    assert!(!catalogue.has_changed_file());

    catalogue.take_back(&query, &named("Ann"), TODAY).unwrap();
    assert!(catalogue.has_changed_file());
}

#[test]
fn looking_for_other_spellings_parses_its_statement_once() {
    let catalogue = Catalogue::default();
    for title in ["Emma", "Persuasion", "Sanditon"] {
        catalogue.spellings_of(&Book::new("Austen", "Jane", title)).unwrap();
    }
    let sql = spellings_sql(BY_TITLE_AND_LAST_NAME);
    let statement = catalogue.connection().unwrap().prepare_cached(&sql).unwrap();
    assert_eq!(statement.get_status(rusqlite::StatementStatus::Run), 3);
    assert_eq!(statement.get_status(rusqlite::StatementStatus::RePrepare), 0);
}
