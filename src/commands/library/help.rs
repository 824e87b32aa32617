use crate::commands::entry::{Entry, Family};
use crate::syntax::Rule;

pub const HELP: Family = Family {
    topic: "LIBRARY",
    summary: "Catalogue books, find them and lend them.",
    introduction: "A book is `last, first, title`. The title is all that follows the second comma, a name with a comma goes in \"quotes\", \
        and a blank field means unknown. Matching ignores case, accents and curly quotes. After LIBRARY, a title alone will do where only one book has it. \
        Books are kept only in memory until LIBRARY NEW or LIBRARY OPEN.",
    expected: &[(Rule::last_name, "an author's last name"), (Rule::book_or_title, "a book or its title"), (Rule::old_book, "a book or its title"), (Rule::arrow, "`=>`"), (Rule::borrower, "a borrower's name"), (Rule::days, "a number of days")],
    entries: &[
        Entry::new("ADD", "last, first, title", "Adds one copy of a book.")
            .example("ADD Martel, Yann, Life of Pi\nADD \"King, Jr.\", Martin Luther, Why We Can't Wait\nSEARCHA Martel"),
        Entry::new("SEARCHA", "last", "Lists the copies by authors with this last name.")
            .advice("give the last name only, in quotes if it holds a comma")
            .example("ADD Atwood, Margaret, Alias Grace\nSEARCHA atwood"),
        Entry::new("SEARCHT", "title", "Lists the copies with this title.")
            .example("ADD Atwood, Margaret, Alias Grace\nSEARCHT Alias Grace"),
        Entry::new("GETBOOK", "last, first, title", "Lends a copy, to nobody in particular.")
            .example("ADD Martel, Yann, Life of Pi\nGETBOOK Martel, Yann, Life of Pi"),
        Entry::new("RETURNBOOK", "last, first, title", "Takes a copy back.").details("It ends a loan made with GETBOOK if there is one, or else the only borrower's.")
            .example("ADD Martel, Yann, Life of Pi\nGETBOOK Martel, Yann, Life of Pi\nRETURNBOOK Martel, Yann, Life of Pi"),
        Entry::new("LIBRARY NEW", "path", "Creates a catalogue file, and goes on in it.")
            .details("It holds any books that were only in memory, and never replaces a file. If it fails, a script ends.")
            .vital().example("INCLUDE data/shelf.inc\nLIBRARY NEW club.db"),
        Entry::new("LIBRARY OPEN", "path", "Goes on in an existing catalogue file.")
            .details("It is refused if books that are only in memory would be lost. If it fails, a script ends.")
            .vital().example("LIBRARY NEW home.db\nLIBRARY NEW club.db\nLIBRARY OPEN home.db"),
        Entry::new("LIBRARY BACKUP", "path", "Writes a complete copy to a new file.").example("INCLUDE data/shelf.inc\nLIBRARY BACKUP copy-${today}.db"),
        Entry::new("LIBRARY LIST", "", "Lists every title and its copies.").example("INCLUDE data/shelf.inc\nLIBRARY LIST"),
        Entry::new("LIBRARY FIND", "words", "Lists titles by parts of any field.")
            .details("Every word must appear in the author, title, year or ISBN. If nothing matches, near misses are suggested.")
            .example("INCLUDE data/shelf.inc\nLIBRARY FIND guin earth"),
        Entry::new("LIBRARY STATS", "", "Prints the totals.").example("INCLUDE data/shelf.inc\nLIBRARY STATS"),
        Entry::new("LIBRARY LEND", "borrower: book", "Lends a copy, and says when it is due.").example("INCLUDE data/shelf.inc\nLIBRARY LEND Room 4: Emma"),
        Entry::new("LIBRARY RETURN", "borrower: book", "Takes back a borrower's copy.").example("INCLUDE data/shelf.inc\nLIBRARY LEND Room 4: Emma\nLIBRARY RETURN Room 4: Emma"),
        Entry::new("LIBRARY RENEW", "borrower: book", "Extends a loan by the loan period.")
            .details("The period is added to the due date, or to today if the book is late.")
            .example("INCLUDE data/shelf.inc\nLIBRARY LEND Room 4: Emma\nLIBRARY RENEW Room 4: Emma"),
        Entry::new("LIBRARY PERIOD", "days", "Sets the loan period, at first 21 days.").details("It is kept in the catalogue. Loans already made keep their dates.").example("LIBRARY PERIOD 14"),
        Entry::new("LIBRARY LOANS", "[borrower]", "Lists who has what.").details("A loan made with GETBOOK has - as its borrower.").example("INCLUDE data/shelf.inc\nLIBRARY LEND Room 4: Emma\nLIBRARY LOANS"),
        Entry::new("LIBRARY OVERDUE", "", "Lists what is late.").example("LIBRARY OVERDUE"),
        Entry::new("LIBRARY HISTORY", "[words]", "Lists past loans.").details("Words narrow it to a borrower, a book, or part of a date such as 2026-03.")
            .example("INCLUDE data/shelf.inc\nLIBRARY LEND Room 4: Emma\nLIBRARY RETURN Room 4: Emma\nLIBRARY HISTORY austen"),
        Entry::new("LIBRARY REMOVE", "book", "Withdraws a copy that is in.").example("INCLUDE data/shelf.inc\nLIBRARY REMOVE Persuasion"),
        Entry::new("LIBRARY LOST", "borrower: book", "Withdraws a copy that is out.").example("INCLUDE data/shelf.inc\nLIBRARY LEND Room 4: Emma\nLIBRARY LOST Room 4: Emma"),
        Entry::new("LIBRARY RENAME", "book => book", "Corrects a record.")
            .details("Its loans and history follow it. A title alone on the right keeps the author. If the new name is already in the catalogue, the two are merged.")
            .example("ADD Austin, Jane, Emma\nLIBRARY RENAME Emma => Austen, Jane, Emma"),
        Entry::new("LIBRARY IMPORT", "path", "Brings in books from CSV or TSV.")
            .details("It reads spreadsheets with a header row, and exports from Goodreads, LibraryThing, calibre, StoryGraph and Libib. Each title's copies are raised to the number in the file, so a second import changes nothing.")
            .example("LIBRARY IMPORT data/books.csv"),
        Entry::new("LIBRARY EXPORT", "path", "Writes the books as .csv, or everything as .json.").example("INCLUDE data/shelf.inc\nLIBRARY EXPORT shelf.csv"),
    ],
};
