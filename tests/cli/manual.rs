//! The manual's transcripts are true, and its links lead somewhere.

use std::fs;

use crate::support::{Scratch, assert_file, files_under, project};

const OPENING_FENCE: &str = "```carrel\n";
const CLOSING_FENCE: &str = "```";
const PROMPT: &str = "> ";

/// It is echoed after each transcript's lines, to show where their output ends.
const SEPARATOR: &str = "@@ next";

/// A `carrel` block, in which lines after `> ` are typed and the rest is what they print.
struct Transcript<'a> {
    typed_lines: Vec<&'a str>,
    /// The page from the end of this block to the start of the next.
    prose_after: &'a str,
}

impl<'a> Transcript<'a> {
    /// Reads the part of a page between one opening fence and the next.
    fn parse(part: &'a str) -> Self {
        let (block, prose_after) = part.split_once(CLOSING_FENCE).unwrap();
        let typed_lines = block.lines().filter_map(|line| line.strip_prefix(PROMPT)).collect();
        Self { typed_lines, prose_after }
    }
}

/// The manual's pages, as paths from the root of the repository.
fn pages() -> Vec<String> {
    let mut pages = Vec::new();
    for path in files_under(&project("docs"), ".md") {
        pages.push(format!("docs/{}", path.file_name().unwrap().to_str().unwrap()));
    }
    pages.push("README.md".to_owned());
    pages
}

/// What each of a page's transcripts prints. They share one state, in a copy of `examples`.
fn outputs_of(transcripts: &[Transcript]) -> Vec<String> {
    let mut script = String::new();
    for transcript in transcripts {
        for line in &transcript.typed_lines {
            script += &format!("{line}\n");
        }
        script += &format!("ECHO {SEPARATOR}\n");
    }
    let output = Scratch::copy_of("examples").script(&script).clean();
    output.split(&format!("{SEPARATOR}\n")).map(str::to_owned).collect()
}

#[test]
fn transcripts_show_what_the_program_prints() {
    for page in pages() {
        let text = fs::read_to_string(project(&page)).unwrap();
        let Some((introduction, rest)) = text.split_once(OPENING_FENCE) else { continue };
        let transcripts: Vec<_> = rest.split(OPENING_FENCE).map(Transcript::parse).collect();

        let mut rewritten = introduction.to_owned();
        for (transcript, output) in transcripts.iter().zip(outputs_of(&transcripts)) {
            rewritten += OPENING_FENCE;
            for line in &transcript.typed_lines {
                rewritten += &format!("{PROMPT}{line}\n");
            }
            rewritten += &output;
            rewritten += CLOSING_FENCE;
            rewritten += transcript.prose_after;
        }
        assert_file(&page, &rewritten);
    }
}

#[test]
fn links_lead_to_files() {
    for page in pages() {
        let path = project(&page);
        let folder = path.parent().unwrap();
        let text = fs::read_to_string(&path).unwrap();
        for link in text.split("](").skip(1) {
            let target = link.split([')', '#']).next().unwrap();
            assert!(folder.join(target).exists(), "{page} links to {target}");
        }
    }
}
