//! The library's commands.

mod arguments;
mod books;
mod circulation;
pub mod errors;
mod export;
mod files;
mod import;
mod loans;
mod reports;
mod search;
mod statistics;

use crate::handler::Family;
use crate::syntax::Rule;

pub const FAMILY: Family = Family {
    rule: Rule::library,
    topic: "LIBRARY",
    summary: "Catalogue books, find them and lend them.",
    introduction: "A book is `last, first, title`. The title is all that follows the second comma, \
        a name with a comma goes in \"quotes\", and a blank field means unknown. Matching ignores \
        case, accents and curly quotes. After LIBRARY, a title alone will do where only one book \
        has it. Books are kept only in memory until LIBRARY NEW or LIBRARY OPEN.",
    commands: &[
        books::ADD,
        search::SEARCHA,
        search::SEARCHT,
        circulation::GETBOOK,
        circulation::RETURNBOOK,
        files::NEW,
        files::OPEN,
        files::BACKUP,
        search::LIST,
        search::FIND,
        statistics::STATS,
        circulation::LEND,
        circulation::RETURN,
        circulation::RENEW,
        circulation::PERIOD,
        loans::LOANS,
        loans::OVERDUE,
        loans::HISTORY,
        books::REMOVE,
        books::LOST,
        books::RENAME,
        import::IMPORT,
        export::EXPORT,
    ],
    rule_names: &[
        (Rule::last_name, "an author's last name"),
        (Rule::book_or_title, "a book or its title"),
        (Rule::old_book, "a book or its title"),
        (Rule::arrow, "`=>`"),
        (Rule::borrower, "a borrower's name"),
        (Rule::days, "a number of days"),
    ],
    advice: &[(Rule::search_author, "give the last name only, in quotes if it holds a comma")],
};
