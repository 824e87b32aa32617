//! What a sheet's columns hold, going by their headers.

use crate::text::fold;

// The headers under which each thing is found, in order of preference. They are written as
// `simplified` leaves them, with spaces between.
const TITLE: &str = "\
    title booktitle titleofbook titles titel titre titulo titolo book bookname nameofbook \
    originaltitle";
const AUTHOR: &str = "\
    author authors primaryauthor mainauthor firstauthor authorname authorsname authornames \
    bookauthor creators creator writer writtenby by auteur autor autore authorlf authorlastfirst \
    authorsort";
const LAST_NAME: &str = "\
    last lastname authorlast authorlastname authorslastname surname authorsurname authorssurname \
    familyname nachname";
const FIRST_NAME: &str = "\
    first firstname firstnames authorfirst authorfirstname authorsfirstname forename forenames \
    authorforename givenname givennames initials vorname prenom";
const COPIES: &str = "\
    copies numberofcopies noofcopies ofcopies numcopies totalcopies copiesowned ownedcopies \
    quantity qty count stock amount howmany totalbooks exemplare anzahl exemplaires";
const ISBN: &str = "isbn13 eanisbn13 isbn isbnuid isbn10 upcisbn10 isbnnumber ean isbns";
const YEAR: &str = "\
    year yearpublished publicationyear yearofpublication pubyear published publishdate \
    publicationdate datepublished pubdate originalpublicationyear jahr annee";
const ITEM_TYPE: &str = "itemtype";

/// For each thing that is known of a book, the columns that could give it, the best first.
#[derive(Debug)]
pub struct BookColumns {
    pub title: Vec<usize>,
    /// The author's whole name, or the names of several authors.
    pub author: Vec<usize>,
    pub last_name: Vec<usize>,
    pub first_name: Vec<usize>,
    pub copies: Vec<usize>,
    pub isbn: Vec<usize>,
    pub year: Vec<usize>,
    /// Whether the row is a book, a film and so on, in an export that mixes them.
    pub item_type: Vec<usize>,
    /// Whether the author's header is a plural, so that commas may separate several people.
    pub is_author_plural: bool,
}

impl BookColumns {
    /// Reads a row as if it were the header.
    pub fn from_header(header: &[String]) -> Self {
        let names: Vec<String> = header.iter().map(|name| simplified(name)).collect();
        let find = |known_names| columns_named(known_names, &names);

        let mut author = find(AUTHOR);
        let mut last_name = find(LAST_NAME);
        let first_name = find(FIRST_NAME);
        // Beside a column of first names, "Author" holds only the last name.
        if last_name.is_empty() && !first_name.is_empty() {
            last_name = std::mem::take(&mut author);
        }

        let mut title = find(TITLE);
        // "Name" is the book's name only if the author is somewhere else.
        if title.is_empty() && !author.is_empty() {
            title = find("name");
        }

        // "Date" is the year of publication for LibraryThing, and anything at all elsewhere.
        let is_library_thing = !find("primaryauthor").is_empty();
        let year = if is_library_thing { find("date") } else { find(YEAR) };

        let is_author_plural = author.first().is_some_and(|&column| names[column].ends_with('s'));
        Self {
            title,
            author,
            last_name,
            first_name,
            copies: find(COPIES),
            isbn: find(ISBN),
            year,
            item_type: find(ITEM_TYPE),
            is_author_plural,
        }
    }

    /// How surely the row was the header: zero if it has no title, and otherwise the number of
    /// things that it names.
    pub fn confidence(&self) -> usize {
        if self.title.is_empty() {
            return 0;
        }
        let things = [
            &self.title,
            &self.author,
            &self.last_name,
            &self.first_name,
            &self.copies,
            &self.isbn,
            &self.year,
        ];
        things.iter().filter(|columns| !columns.is_empty()).count()
    }
}

/// Returns a header without case, accents, spaces or punctuation.
fn simplified(name: &str) -> String {
    fold(name).replace(|c: char| !c.is_alphanumeric(), "")
}

/// Returns the first column that has each of the known names, in the order of those names.
fn columns_named(known_names: &str, header: &[String]) -> Vec<usize> {
    known_names
        .split_whitespace()
        .filter_map(|known| header.iter().position(|name| name == known))
        .collect()
}
