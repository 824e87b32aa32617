use super::names::{Commas, first_author};
use super::*;
use crate::files::Lines;
use crate::search::Budget;

fn filed(authors: &str, commas: Commas) -> String {
    <[String; 2]>::from(first_author(authors, commas)).join(" / ")
}

#[test]
fn plain_names_are_filed_alike_in_any_column() {
    for (authors, expected) in [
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
    ] {
        for commas in [Commas::Invert, Commas::Separate, Commas::Doubtful] {
            assert_eq!(filed(authors, commas), expected, "{authors} under {commas:?}");
        }
    }
}

#[test]
fn doubtful_names_follow_their_column() {
    assert_eq!(filed("Alcott, Louisa May", Commas::Doubtful), "Alcott / Louisa May");
    assert_eq!(filed("García Márquez, Gabriel", Commas::Doubtful), "García Márquez / Gabriel");
    assert_eq!(filed("Terry Pratchett, Neil Gaiman", Commas::Doubtful), "Pratchett / Terry");
    assert_eq!(filed("Hergé, Michael Turner", Commas::Separate), "Hergé / ");
    assert_eq!(filed("William Goldman, Kurt Vonnegut Jr.", Commas::Separate), "Goldman / William");
    assert_eq!(Commas::in_column(["Austen, Jane", "Homer"].into_iter(), true), Commas::Invert);
    assert_eq!(Commas::in_column(["Jane Austen", "Homer"].into_iter(), true), Commas::Separate);
}

fn import(catalogue: &Catalogue, text: &str) -> ImportSummary {
    catalogue.import(&mut Sheet::open(Lines::from_text(text)).unwrap(), |_| Ok(())).unwrap()
}

fn shelves(catalogue: &Catalogue) -> String {
    let line = |held: &super::super::Holding| {
        format!("{} ×{} {:?} {:?}", held.book, held.copies, held.isbn, held.year)
    };
    joined(catalogue.select(&Budget::unlimited(), |_| true).unwrap().iter().map(line), "\n")
}

#[test]
fn each_program_s_export_gives_the_same_book() {
    for text in [
        "Our shelves;;\n\nSurname;First name;Book title;ISBN;Year\nAusten;Jane;Emma;978-0-14-143958-7;1815\n;;;;\n",
        "Title,Author,Author l-f,ISBN,ISBN13,Year Published,Owned Copies\nEmma,Jane Austen,\"Austen, Jane\",\"=\"\"\"\"\",\"=\"\"9780141439587\"\"\",1815,0",
        "Book Id\tTitle\tPrimary Author\tDate\tReview\tISBN\tCopies\n1\tEmma\tAusten, Jane\tc1815\t\"Sly\t[9780141439587]\t1",
        "authors,author_sort,isbn,title,pubdate\nJane Austen & Fiona Stafford,x,9780141439587,Emma,1815-12-23T00:00:00+00:00",
        "Title,Authors,Contributors,ISBN/UID,Format,Year\nEmma,\"Jane Austen, Fiona Stafford\",,9780141439587,paperback,1815",
        "item_type,title,creators,first_name,last_name,ean_isbn13,publish_date,copies\nbook,Emma,,Jane,Austen,9780141439587,1815.0,",
    ] {
        let catalogue = Catalogue::default();
        assert_eq!(import(&catalogue, text).added, 1, "{text}");
        assert_eq!(shelves(&catalogue), "Austen, Jane, Emma ×1 Some(\"9780141439587\") Some(1815)");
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
    let catalogue = Catalogue::default();
    catalogue.add(&super::super::Book::new("Brontë", "Anne", "Agnes Grey")).unwrap();
    let text = "title,author,qty\nagnes grey,Anne Bronte,\nagnes grey,Anne Bronte,2\n,Nobody,1\nX,Y,many\nA, B,C,1";
    let (first, second) = (import(&catalogue, text), import(&catalogue, text));
    assert_eq!(
        [first.added, first.already_present, second.added, second.already_present],
        [1, 1, 0, 2]
    );
    assert_eq!(
        first.skipped,
        [
            (4, SkipReason::NoTitle),
            (5, SkipReason::BadCopies("many".into())),
            (6, SkipReason::TooManyFields)
        ]
    );
    assert_eq!(shelves(&catalogue), "Brontë, Anne, Agnes Grey ×3 None None");
}
