//! Imports point down the list of layers, and never up or sideways.

use std::fs;

use crate::support::{files_under, project};

const LAYERS: &[&[&str]] = &[
    &["cli", "embed"],
    &["repl", "play"],
    &["output"],
    &["interpreter"],
    &["commands"],
    &["handler"],
    &["script", "render", "drawing"],
    &["syntax"],
    &["domain"],
    &["search"],
    &["files", "grid"],
    &["bits", "limits", "text", "testing"],
];

/// The only ways in which one domain may lean on another.
const DOMAIN_USES: &[(&str, &str)] =
    &[("codeword", "crossword"), ("codeword", "words"), ("crossword", "words")];

fn names_after<'a>(source: &'a str, prefix: &str) -> Vec<&'a str> {
    source
        .split(prefix)
        .skip(1)
        .map(|rest| rest.split(|c: char| !c.is_alphanumeric() && c != '_').next().unwrap())
        .collect()
}

#[test]
fn imports_point_downwards() {
    let depth = |module: &str| {
        LAYERS
            .iter()
            .position(|layer| layer.contains(&module))
            .unwrap_or_else(|| panic!("`{module}` has no layer"))
    };
    for file in files_under(&project("src"), ".rs") {
        let parts: Vec<&str> = file
            .strip_prefix(project("src"))
            .unwrap()
            .iter()
            .map(|part| part.to_str().unwrap().trim_end_matches(".rs"))
            .collect();
        if ["lib", "main"].contains(&parts[0]) {
            continue;
        }
        let source = fs::read_to_string(&file).unwrap();
        for used in names_after(&source, "crate::") {
            assert!(
                used == parts[0] || depth(used) > depth(parts[0]),
                "{} uses {used}",
                file.display()
            );
        }
        if parts[0] == "domain" {
            for used in names_after(&source, "crate::domain::") {
                assert!(
                    used == parts[1] || DOMAIN_USES.contains(&(parts[1], used)),
                    "{} uses {used}",
                    file.display()
                );
            }
            for front in ["pest", "miette", "owo_colors", "rustyline", "ratatui"] {
                assert!(!source.contains(&format!("{front}::")), "{} uses {front}", file.display());
            }
        }
    }
}
