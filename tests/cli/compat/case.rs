//! Reading the files of recorded cases.

use std::fs;
use std::path::Path;

/// Some standard input, and the calls that were given it.
pub struct Case {
    pub input: String,
    pub calls: Vec<Call>,
}

/// One run of the program, and what the release answered.
pub struct Call {
    /// The file, line and title to name in a failure.
    pub place: String,
    pub comparison: Comparison,
    pub environment: Vec<(String, String)>,
    pub arguments: Vec<String>,
    pub output: Vec<String>,
    /// The codes of the errors and warnings on standard error, in order.
    pub codes: Vec<String>,
    /// It is absent if the call was never recorded.
    pub status: Option<i32>,
}

/// How a call's output is held to the recording.
#[derive(PartialEq)]
pub enum Comparison {
    /// Standard output is the same.
    Text,
    /// Standard output has every recorded word, however it is laid out.
    Words,
    /// Standard output is free to change.
    Status,
    /// Each line of standard output fits its pattern.
    Json,
    /// The JSON file with this name fits its pattern.
    File(String),
}

pub fn read_cases(path: &Path) -> Vec<Case> {
    let text = fs::read_to_string(path).unwrap();
    let mut cases = Vec::new();
    let mut title = "";
    for (line, number) in text.lines().zip(1..) {
        if let Some(heading) = line.strip_prefix("# ") {
            title = heading;
            cases.push(Case { input: String::new(), calls: Vec::new() });
            continue;
        }
        let case = cases.last_mut().unwrap();
        if let Some(input) = after_mark(line, ">") {
            case.input.push_str(input);
            case.input.push('\n');
        } else if let Some(answer) = line.strip_prefix("  ") {
            case.calls.last_mut().unwrap().add_answer(answer);
        } else if !line.is_empty() {
            let place = format!("{}:{number} ({title})", path.display());
            case.calls.push(Call::parse(line, place));
        }
    }
    cases
}

impl Call {
    /// Reads a line such as `text: NAME=value carrel -e 'ECHO hello'`.
    fn parse(line: &str, place: String) -> Self {
        let (comparison, command) = line.split_once(": ").unwrap();
        let words = shell_words(command);
        let program = words.iter().position(|word| word == "carrel").unwrap();
        let mut environment = Vec::new();
        for assignment in &words[..program] {
            let (name, value) = assignment.split_once('=').unwrap();
            environment.push((name.to_owned(), value.to_owned()));
        }
        Self {
            place,
            comparison: Comparison::parse(comparison),
            environment,
            arguments: words[program + 1..].to_vec(),
            output: Vec::new(),
            codes: Vec::new(),
            status: None,
        }
    }

    fn add_answer(&mut self, line: &str) {
        if let Some(output) = after_mark(line, "|") {
            self.output.push(output.to_owned());
        } else if let Some(code) = after_mark(line, "!") {
            self.codes.push(code.to_owned());
        } else {
            let status = after_mark(line, "exit").unwrap();
            self.status = Some(status.parse().unwrap());
        }
    }
}

impl Comparison {
    fn parse(text: &str) -> Self {
        let (kind, detail) = text.split_once(' ').unwrap_or((text, ""));
        match kind {
            "text" => Self::Text,
            "words" => Self::Words,
            "status" => Self::Status,
            // The fields after `json except` are for the recorder, which puts them in the patterns.
            "json" => Self::Json,
            "file" => Self::File(detail.to_owned()),
            _ => panic!("there is no comparison called {kind}"),
        }
    }
}

/// What follows a mark and its space. A mark alone stands for an empty line.
fn after_mark<'a>(line: &'a str, mark: &str) -> Option<&'a str> {
    let rest = line.strip_prefix(mark)?;
    Some(rest.strip_prefix(' ').unwrap_or(rest))
}

/// Splits at spaces, except between single quotes.
fn shell_words(command: &str) -> Vec<String> {
    let mut words = Vec::new();
    for (index, part) in command.split('\'').enumerate() {
        let is_quoted = index % 2 == 1;
        if is_quoted {
            words.push(part.to_owned());
        } else {
            words.extend(part.split_whitespace().map(str::to_owned));
        }
    }
    words
}
