//! What saving may replace, and who can read the result.

use std::fs;
use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};
use std::os::unix::process::CommandExt;
use std::process::Command;

use crate::support::{BINARY, Run, Scratch, assert_contains, finish};

/// Ids that belong to nobody.
const USER: u32 = 64_001;
const OTHER_USER: u32 = 64_002;
const OTHER_GROUP: u32 = 64_003;

const EXPORT: &str = "ADD A, B, C\nLIBRARY EXPORT out.csv";

fn set_mode(scratch: &Scratch, name: &str, mode: u32) {
    fs::set_permissions(scratch.path(name), fs::Permissions::from_mode(mode)).unwrap();
}

fn metadata(scratch: &Scratch, name: &str) -> fs::Metadata {
    scratch.path(name).metadata().unwrap()
}

fn mode(scratch: &Scratch, name: &str) -> u32 {
    metadata(scratch, name).mode() & 0o777
}

/// Only root can set up files that belong to others.
fn is_root(scratch: &Scratch) -> bool {
    metadata(scratch, "").uid() == 0
}

/// Runs a script as a user who is not root, in a folder that anyone may write to.
fn run_unprivileged(scratch: &Scratch, lines: &str) -> Run {
    if !is_root(scratch) {
        return scratch.script(lines);
    }
    // That user needs a copy of the binary that they can reach.
    let binary = scratch.path("carrel");
    assert!(Command::new("cp").arg(BINARY).arg(&binary).status().unwrap().success());
    set_mode(scratch, "", 0o777);
    finish(scratch.other_command(&binary).uid(USER).gid(USER), lines.as_bytes())
}

/// Moves a file to a group other than its own, if the user has one, and returns its group.
fn change_group(scratch: &Scratch, name: &str) -> u32 {
    let usual = metadata(scratch, name).gid();
    let listed = finish(scratch.other_command("id").arg("-G"), b"").stdout;
    let groups = listed.split_whitespace().map(|group| group.parse().unwrap());
    for group in groups.chain([OTHER_GROUP]) {
        if group != usual && chown(scratch.path(name), None, Some(group)).is_ok() {
            return group;
        }
    }
    usual
}

#[test]
fn a_board_is_never_saved_twice_to_one_file() {
    let scratch = Scratch::new();
    scratch.write("old.txt", "kept").write("sub/x", "");
    symlink(".", scratch.path("here")).unwrap();
    symlink("d.txt", scratch.path("link.txt")).unwrap();
    symlink("link.txt", scratch.path("chain.txt")).unwrap();
    symlink("old.txt", scratch.path("to-old.txt")).unwrap();
    for paths in [
        "d.txt ./d.txt e.txt",
        "d.txt e.txt sub/../d.txt",
        "e.txt d.txt here/d.txt",
        "d.txt ~/d.txt e.txt",
        "chain.txt d.txt e.txt",
        "old.txt to-old.txt e.txt",
    ] {
        let run = scratch.script(&format!("BOARD RANDOM 3 3 5 4\nBOARD SAVE {paths}"));
        assert_eq!(run.codes(), ["file::protected"], "{paths}");
        assert!(!scratch.path("d.txt").exists() && !scratch.path("e.txt").exists(), "{paths}");
        assert_eq!(scratch.read("old.txt"), "kept");
    }
}

#[test]
fn a_file_that_the_user_may_not_write_is_not_replaced() {
    let scratch = Scratch::new();
    scratch.write("out.csv", "theirs");
    if is_root(&scratch) {
        chown(scratch.path("out.csv"), Some(OTHER_USER), None).unwrap();
        set_mode(&scratch, "out.csv", 0o644);
    } else {
        // Someone else may write to it, but not this user.
        set_mode(&scratch, "out.csv", 0o464);
    }
    let run = run_unprivileged(&scratch, EXPORT);
    assert_eq!(run.codes(), ["file::unusable"]);
    assert_contains(&run.stderr, "permission");
    assert_eq!(scratch.read("out.csv"), "theirs");
}

#[test]
fn a_replaced_file_keeps_its_owner_group_and_permissions() {
    let scratch = Scratch::new();
    scratch.write("out.csv", "old");
    if is_root(&scratch) {
        chown(scratch.path("out.csv"), Some(OTHER_USER), None).unwrap();
    }
    let owner = metadata(&scratch, "out.csv").uid();
    let group = change_group(&scratch, "out.csv");
    set_mode(&scratch, "out.csv", 0o660);

    scratch.script(EXPORT).clean();
    assert_contains(&scratch.read("out.csv"), "title");
    assert_eq!(metadata(&scratch, "out.csv").uid(), owner);
    assert_eq!(metadata(&scratch, "out.csv").gid(), group);
    assert_eq!(mode(&scratch, "out.csv"), 0o660);
}

#[test]
fn a_backup_has_the_group_and_permissions_of_its_catalogue() {
    let scratch = Scratch::new();
    scratch.script("LIBRARY NEW books.db").clean();
    let group = change_group(&scratch, "books.db");
    set_mode(&scratch, "books.db", 0o440);

    scratch.script("LIBRARY OPEN books.db\nLIBRARY BACKUP copy.db").clean();
    assert_eq!(metadata(&scratch, "copy.db").gid(), group);
    assert_eq!(mode(&scratch, "copy.db"), 0o440);
}

#[test]
fn rights_never_pass_to_another_group() {
    let scratch = Scratch::new();
    if !is_root(&scratch) {
        return;
    }
    scratch.write("out.csv", "old").script("LIBRARY NEW books.db").clean();
    for name in ["out.csv", "books.db"] {
        chown(scratch.path(name), Some(USER), Some(OTHER_GROUP)).unwrap();
        set_mode(&scratch, name, 0o660);
    }
    let lines = "LIBRARY OPEN books.db\nLIBRARY BACKUP copy.db\nLIBRARY EXPORT out.csv";
    assert_eq!(run_unprivileged(&scratch, lines).codes(), ["file::unusable"]);
    assert_eq!(scratch.read("out.csv"), "old");
    assert_eq!(mode(&scratch, "copy.db"), 0o600);
}

#[test]
fn a_private_catalogue_s_backup_is_private_at_every_moment() {
    let scratch = Scratch::new();
    scratch.script("LIBRARY NEW books.db\nADD A, B, C").clean();
    set_mode(&scratch, "books.db", 0o600);
    scratch.write("out/s.cmd", "FOR i IN 1..50\nLIBRARY BACKUP ${i}.db\nEND");
    set_mode(&scratch, "out/s.cmd", 0o600);

    let mut child = scratch.command(&["--library", "books.db", "out/s.cmd"]).spawn().unwrap();
    let mut all_modes = 0;
    while child.try_wait().unwrap().is_none() {
        for entry in fs::read_dir(scratch.path("out")).unwrap() {
            // A temporary file may have gone since it was listed.
            if let Ok(metadata) = entry.unwrap().metadata() {
                all_modes |= metadata.mode() & 0o777;
            }
        }
    }
    assert!(child.wait().unwrap().success());
    assert_eq!(all_modes, 0o600);
}
