//! The manual's transcripts are true, and its links lead somewhere.

use std::fs;

use crate::support::{Scratch, assert_file, files_under, project};

const OPENING: &str = "```carrel\n";
const MARKER: &str = "@@ next";

fn pages() -> Vec<String> {
    let docs = files_under(&project("docs"), ".md")
        .into_iter()
        .map(|path| format!("docs/{}", path.file_name().unwrap().to_str().unwrap()));
    docs.chain(["README.md".to_owned()]).collect()
}

/// In a `carrel` block, lines after `> ` are typed and the rest is what they print. A page's
/// blocks share one state, in a copy of the `examples` folder.
#[test]
fn transcripts_show_what_the_program_prints() {
    for page in pages() {
        let text = fs::read_to_string(project(&page)).unwrap();
        let mut parts = text.split(OPENING);
        let mut rewritten = parts.next().unwrap().to_owned();
        let blocks: Vec<(&str, &str)> = parts.map(|part| part.split_once("```").unwrap()).collect();
        let typed = |block: &str| {
            block
                .lines()
                .filter_map(|line| line.strip_prefix("> "))
                .map(|line| format!("{line}\n"))
                .collect::<String>()
        };
        let script: String =
            blocks.iter().map(|(block, _)| format!("{}ECHO {MARKER}\n", typed(block))).collect();
        let output = Scratch::copy_of("examples").script(&script).clean();
        for ((block, after), printed) in blocks.iter().zip(output.split(&format!("{MARKER}\n"))) {
            let prompts: String = typed(block).lines().map(|line| format!("> {line}\n")).collect();
            rewritten += &format!("{OPENING}{prompts}{printed}```{after}");
        }
        if !blocks.is_empty() {
            assert_file(&page, &rewritten);
        }
    }
}

#[test]
fn links_lead_to_files() {
    for page in pages() {
        for target in fs::read_to_string(project(&page))
            .unwrap()
            .split("](")
            .skip(1)
            .map(|rest| rest.split([')', '#']).next().unwrap())
        {
            assert!(
                project(&page).parent().unwrap().join(target).exists(),
                "{page} links to {target}"
            );
        }
    }
}
