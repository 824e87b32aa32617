//! How a table's text is divided into fields.

/// In order of preference where two fit a file equally well. Text and numbers often hold commas and
/// spaces of their own, so those are the weakest evidence.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Delimiter {
    Tab,
    Semicolon,
    Bar,
    Comma,
    /// Any run of spaces. An empty field leaves no trace between them.
    Spaces,
}

impl Delimiter {
    pub const ALL: [Self; 5] = [Self::Tab, Self::Semicolon, Self::Bar, Self::Comma, Self::Spaces];

    pub fn byte(self) -> u8 {
        match self {
            Self::Tab => b'\t',
            Self::Semicolon => b';',
            Self::Bar => b'|',
            Self::Comma => b',',
            Self::Spaces => b' ',
        }
    }

    /// How many fields a line has if its quotes are only text.
    pub(super) fn count_fields(self, line: &str) -> usize {
        match self {
            Self::Spaces => line.split_whitespace().count(),
            _ => line.split(char::from(self.byte())).count(),
        }
    }

    /// The delimiter that a first line such as Excel's `sep=;` declares.
    pub(super) fn declared_in(text: &str) -> Option<Self> {
        let first_line = text.lines().next()?.trim_matches('"');
        let declared = first_line.strip_prefix("sep=")?.as_bytes();
        Self::ALL.into_iter().find(|delimiter| declared == [delimiter.byte()])
    }
}

/// All that must be known to split a table's text into records.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Dialect {
    pub delimiter: Delimiter,
    /// How many fields a full row has, once that is known. It tells a stray quote from one that
    /// opens a field of several lines.
    pub(super) width: Option<usize>,
    /// Whether the text was made from a workbook. Its quotes are then beyond doubt, and each
    /// record counts as one line, so that a line's number is its row's.
    pub(super) is_from_workbook: bool,
}

impl Dialect {
    pub fn new(delimiter: Delimiter) -> Self {
        Self { delimiter, width: None, is_from_workbook: false }
    }

    pub(super) const WORKBOOK: Self =
        Self { delimiter: Delimiter::Comma, width: None, is_from_workbook: true };
}
