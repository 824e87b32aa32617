//! Colouring a line as it is typed.

use crate::commands::reference;
use crate::render::Style;
use crate::text::{printable, span_of, trim, words};

/// The line with nothing in it that a terminal would obey. Tabs stay, as the editor has measured them.
pub fn plain(line: &str) -> String {
    line.chars().filter(|&c| c == '\t' || printable(c) == c).collect()
}

pub fn coloured(line: &str) -> String {
    let line = &plain(line);
    let mut out = String::new();
    if trim(line).starts_with('#') {
        Style::Faint.paint(line, &mut out);
        return out;
    }
    let entry = reference::identify(line).map(|(entry, _)| entry);
    let mut keywords: Vec<&str> = Vec::new();
    let mut done = 0;
    for (index, word) in words(line).enumerate() {
        let span = span_of(line, word);
        let possible =
            if keywords.len() == index { reference::keywords_after(&keywords) } else { Vec::new() };
        let upper = word.to_uppercase();
        let style = if possible.contains(&upper.as_str()) || (index == 0 && upper == "END") {
            keywords.push(word);
            Style::Keyword
        } else if entry.is_some_and(|entry| entry.options().any(|option| option == upper)) {
            Style::Keyword
        } else if word.contains("${") {
            Style::Caution
        } else if word.contains(|c: char| c.is_ascii_digit()) && !word.contains(char::is_alphabetic)
        {
            Style::Good
        } else if entry.is_none()
            && word.contains(char::is_alphabetic)
            && !possible.is_empty()
            && !possible.iter().chain(&["END"]).any(|keyword| keyword.starts_with(&upper))
        {
            Style::Bad
        } else {
            Style::Plain
        };
        out.push_str(&line[done..span.start]);
        style.paint(word, &mut out);
        done = span.end;
    }
    out + &line[done..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keywords_numbers_and_slips_differ() {
        assert_eq!(
            coloured("board  max 9"),
            "\x1B[36;1mboard\x1B[0m  \x1B[36;1mmax\x1B[0m \x1B[32m9\x1B[0m"
        );
        assert_eq!(coloured("SUDO"), "SUDO");
        assert_eq!(coloured("SUDX\x07"), "\x1B[31mSUDX\x1B[0m");
    }
}
