//! What a sheet's columns hold, going by their headers.

use crate::text::fold;

// In order of preference, without case, spaces or punctuation.
const TITLE: &str = "title booktitle titleofbook titles titel titre titulo titolo book bookname nameofbook originaltitle";
const AUTHOR: &str = "author authors primaryauthor mainauthor firstauthor authorname authorsname authornames bookauthor \
    creators creator writer writtenby by auteur autor autore authorlf authorlastfirst authorsort";
const LAST: &str = "last lastname authorlast authorlastname authorslastname surname authorsurname authorssurname familyname nachname";
const FIRST: &str = "first firstname firstnames authorfirst authorfirstname authorsfirstname forename forenames authorforename givenname \
    givennames initials vorname prenom";
const COPIES: &str = "copies numberofcopies noofcopies ofcopies numcopies totalcopies copiesowned ownedcopies quantity qty count stock amount howmany totalbooks exemplare anzahl exemplaires";
const ISBN: &str = "isbn13 eanisbn13 isbn isbnuid isbn10 upcisbn10 isbnnumber ean isbns";
const YEAR: &str = "year yearpublished publicationyear yearofpublication pubyear published publishdate publicationdate datepublished pubdate \
    originalpublicationyear jahr annee";
const KIND: &str = "itemtype";

/// For each thing, the columns that could give it, the best first.
#[derive(Debug)]
pub struct Columns {
    pub title: Vec<usize>,
    pub author: Vec<usize>,
    pub last: Vec<usize>,
    pub first: Vec<usize>,
    pub copies: Vec<usize>,
    pub isbn: Vec<usize>,
    pub year: Vec<usize>,
    pub kind: Vec<usize>,
    /// Whether the author's header is a plural, so that commas may part several people.
    pub lists_authors: bool,
}

impl Columns {
    pub fn of(headers: &[String]) -> Self {
        let names: Vec<String> = headers
            .iter()
            .map(|header| fold(header).replace(|c: char| !c.is_alphanumeric(), ""))
            .collect();
        let find = |known: &str| {
            known
                .split_whitespace()
                .filter_map(|known| names.iter().position(|name| name == known))
                .collect::<Vec<_>>()
        };
        let (mut author, mut last, first) = (find(AUTHOR), find(LAST), find(FIRST));
        if last.is_empty() && !first.is_empty() {
            std::mem::swap(&mut author, &mut last);
        }
        // A bare "Date" is the year of publication for LibraryThing, and anything at all elsewhere.
        let year = if find("primaryauthor").is_empty() { find(YEAR) } else { find("date") };
        let title = Some(find(TITLE))
            .filter(|title| !title.is_empty() || author.is_empty())
            .unwrap_or_else(|| find("name"));
        let lists_authors = author.first().is_some_and(|&column| names[column].ends_with('s'));
        Self {
            title,
            author,
            last,
            first,
            copies: find(COPIES),
            isbn: find(ISBN),
            year,
            kind: find(KIND),
            lists_authors,
        }
    }

    /// How surely this is the header: nothing without a title, and more for each other thing it names.
    pub fn confidence(&self) -> usize {
        let named = [
            &self.title,
            &self.author,
            &self.last,
            &self.first,
            &self.copies,
            &self.isbn,
            &self.year,
        ];
        if self.title.is_empty() {
            0
        } else {
            named.iter().filter(|columns| !columns.is_empty()).count()
        }
    }
}
