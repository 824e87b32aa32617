use super::authors::{CommaUse, first_author};
use super::error::SkipReason;
use super::*;
use crate::domain::library::{Book, Catalogue, Holding};
use crate::files::Lines;
use crate::search::Budget;

/// Shows the first author as `last / first`.
fn filed(authors: &str, commas: CommaUse) -> String {
    let name = first_author(authors, commas);
    format!("{} / {}", name.last, name.first)
}

#[test]
fn plain_names_are_filed_alike_in_any_column() {
    let cases = [
        ("Ursula K. Le Guin", "Le Guin / Ursula K."),
        ("Le Guin, Ursula K.", "Le Guin / Ursula K."),
        ("Guin, Ursula K. Le", "Le Guin / Ursula K."),
        ("Kurt Vonnegut Jr.", "Vonnegut / Kurt Jr."),
        ("Kurt Vonnegut, Jr.", "Vonnegut / Kurt Jr."),
        ("Vonnegut Jr., Kurt", "Vonnegut / Kurt Jr."),
        ("Daphne du Maurier", "du Maurier / Daphne"),
        ("Laurens van der Post", "van der Post / Laurens"),
        ("Van Morrison", "Morrison / Van"),
        ("Homer", "Homer / "),
        ("Dahl R.", "Dahl / R."),
        ("Janet and Allan Ahlberg", "Ahlberg / Janet"),
        ("Homer, Robert Fagles", "Homer / "),
        ("J.K. Rowling, Mary GrandPré", "Rowling / J.K."),
        ("Terry  Pratchett & Neil Gaiman", "Pratchett / Terry"),
        ("Austen, Jane, 1775-1817; Brock, C. E. [Illustrator]", "Austen / Jane"),
        ("Iona Opie (Editor)", "Opie / Iona"),
    ];
    for (authors, expected) in cases {
        for commas in [CommaUse::Inverts, CommaUse::Separates, CommaUse::Unknown] {
            assert_eq!(filed(authors, commas), expected, "{authors} under {commas:?}");
        }
    }
}

#[test]
fn doubtful_names_follow_their_column() {
    let cases = [
        ("Alcott, Louisa May", CommaUse::Unknown, "Alcott / Louisa May"),
        ("García Márquez, Gabriel", CommaUse::Unknown, "García Márquez / Gabriel"),
        ("Terry Pratchett, Neil Gaiman", CommaUse::Unknown, "Pratchett / Terry"),
        ("Hergé, Michael Turner", CommaUse::Separates, "Hergé / "),
        ("William Goldman, Kurt Vonnegut Jr.", CommaUse::Separates, "Goldman / William"),
    ];
    for (authors, commas, expected) in cases {
        assert_eq!(filed(authors, commas), expected, "{authors} under {commas:?}");
    }
}

#[test]
fn plain_names_show_what_commas_mean_in_their_column() {
    let is_header_plural = true;
    let commas_in = |column: [&str; 2]| CommaUse::in_column(column.into_iter(), is_header_plural);
    assert_eq!(commas_in(["Austen, Jane", "Homer"]), CommaUse::Inverts);
    assert_eq!(commas_in(["Jane Austen", "Homer"]), CommaUse::Separates);
}

fn import(catalogue: &Catalogue, text: &str) -> ImportSummary {
    let mut sheet = Sheet::open(Lines::from_text(text)).unwrap();
    catalogue.import(&mut sheet, |_| Ok(())).unwrap()
}

fn only_holding(catalogue: &Catalogue) -> Holding {
    let mut holdings = catalogue.holdings_matching(&Budget::unlimited(), |_| true).unwrap();
    assert_eq!(holdings.len(), 1, "{holdings:?}");
    holdings.remove(0)
}

const HOME_MADE: &str = "\
    Our shelves;;\n\
    \n\
    Surname;First name;Book title;ISBN;Year\n\
    Austen;Jane;Emma;978-0-14-143958-7;1815\n\
    ;;;;\n";
const GOODREADS: &str = "\
    Title,Author,Author l-f,ISBN,ISBN13,Year Published,Owned Copies\n\
    Emma,Jane Austen,\"Austen, Jane\",\"=\"\"\"\"\",\"=\"\"9780141439587\"\"\",1815,0";
const LIBRARY_THING: &str = "\
    Book Id\tTitle\tPrimary Author\tDate\tReview\tISBN\tCopies\n\
    1\tEmma\tAusten, Jane\tc1815\t\"Sly\t[9780141439587]\t1";
const CALIBRE: &str = "\
    authors,author_sort,isbn,title,pubdate\n\
    Jane Austen & Fiona Stafford,x,9780141439587,Emma,1815-12-23T00:00:00+00:00";
const STORY_GRAPH: &str = "\
    Title,Authors,Contributors,ISBN/UID,Format,Year\n\
    Emma,\"Jane Austen, Fiona Stafford\",,9780141439587,paperback,1815";
const LIBIB: &str = "\
    item_type,title,creators,first_name,last_name,ean_isbn13,publish_date,copies\n\
    book,Emma,,Jane,Austen,9780141439587,1815.0,";

#[test]
fn each_program_s_export_gives_the_same_book() {
    for text in [HOME_MADE, GOODREADS, LIBRARY_THING, CALIBRE, STORY_GRAPH, LIBIB] {
        let catalogue = Catalogue::default();
        assert_eq!(import(&catalogue, text).added, 1, "{text}");

        let holding = only_holding(&catalogue);
        assert_eq!(holding.book, Book::new("Austen", "Jane", "Emma"), "{text}");
        assert_eq!(holding.copies, 1, "{text}");
        assert_eq!(holding.isbn.as_deref(), Some("9780141439587"), "{text}");
        assert_eq!(holding.year, Some(1815), "{text}");
    }
}

#[test]
fn mangled_isbns_are_dropped() {
    assert_eq!(details::isbn("0-8044-2957-x").as_deref(), Some("080442957X"));
    for mangled in ["9.78014143959e+12", "141439580", "9780141439588", "0000000000"] {
        assert_eq!(details::isbn(mangled), None, "{mangled}");
    }
}

#[test]
fn rows_add_up_and_only_ever_raise_the_copies() {
    let book = Book::new("Brontë", "Anne", "Agnes Grey");
    let catalogue = Catalogue::default();
    catalogue.add(&book).unwrap();
    let text = "\
        title,author,qty\n\
        agnes grey,Anne Bronte,\n\
        agnes grey,Anne Bronte,2\n\
        ,Nobody,1\n\
        X,Y,many\n\
        A, B,C,1";

    let first = import(&catalogue, text);
    assert_eq!(first.added, 1);
    assert_eq!(first.already_present, 1);
    let skipped = [
        (4, SkipReason::NoTitle),
        (5, SkipReason::BadCopies("many".into())),
        (6, SkipReason::TooManyFields),
    ];
    assert_eq!(first.skipped, skipped);

    let second = import(&catalogue, text);
    assert_eq!(second.added, 0);
    assert_eq!(second.already_present, 2);

    let holding = only_holding(&catalogue);
    assert_eq!(holding.book, book);
    assert_eq!(holding.copies, 3);
    assert_eq!(holding.isbn, None);
    assert_eq!(holding.year, None);
}
