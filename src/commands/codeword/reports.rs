use serde::{Serialize, Serializer};

use crate::commands::crossword;
use crate::commands::puzzle::{SOLVED, UNSOLVABLE, write_bracketed};
use crate::domain::codeword::{Code, Codeword, Key, Solutions};
use crate::domain::crossword::Crossword;
use crate::render::{Report, Style, Text};

/// In JSON, an object from each code to its letter.
pub struct Pairs(Key);

impl From<Key> for Pairs {
    fn from(key: Key) -> Self {
        Self(key)
    }
}

impl Pairs {
    fn write(&self, label: &str, text: &mut Text) {
        text.styled(Style::Heading, label).line(format!(" {}", self.0).trim_end());
    }
}

impl Serialize for Pairs {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer
            .collect_map(self.0.pairs().map(|(code, letter)| (code.number(), char::from(letter))))
    }
}

#[derive(Serialize)]
pub struct View {
    rows: Vec<Vec<Option<u8>>>,
    givens: Pairs,
}

impl View {
    pub fn of(codeword: &Codeword) -> Self {
        let rows =
            codeword.cells().map(|cell| cell.map(Code::number)).rows().map(<[_]>::to_vec).collect();
        Self { rows, givens: codeword.givens().into() }
    }
}

impl Report for View {
    fn write(&self, text: &mut Text) {
        write_bracketed(text, &self.rows, 2, |cell| {
            cell.map_or((Style::Faint, "**".into()), |code| (Style::Plain, code.to_string()))
        });
        self.givens.write("Given:", text);
    }
}

#[derive(Serialize)]
pub struct KeyLine {
    pub key: Pairs,
}

impl Report for KeyLine {
    fn write(&self, text: &mut Text) {
        self.key.write("Key:", text);
    }
}

#[derive(Serialize)]
pub struct Solved {
    solution: Option<crossword::View>,
    key: Option<Pairs>,
    missing: Vec<String>,
}

impl Solved {
    pub fn of(codeword: &Codeword, Solutions { best, missing, .. }: Solutions) -> Self {
        Self {
            solution: best.map(|key| crossword::View::of(&Crossword::new(codeword.decoded(&key)))),
            key: best.map(Pairs),
            missing,
        }
    }
}

impl Report for Solved {
    fn write(&self, text: &mut Text) {
        match self.solution.as_ref().zip(self.key.as_ref()) {
            Some((solution, key)) => {
                solution.write(text.heading(SOLVED));
                key.write("Key:", text);
            }
            None => _ = text.styled(Style::Caution, UNSOLVABLE).end_line(),
        }
    }
}
