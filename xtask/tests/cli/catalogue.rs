//! The message catalogue against the code that uses it.

use std::fs;

use judge2048_casefile::files_in;
use judge2048_mistakes::Mistake;
use judge2048_report::say;

use crate::sandbox::checkout;

fn read(path: &str) -> String {
    fs::read_to_string(checkout(path)).unwrap()
}

/// Each `message` and `message.attribute`.
fn ids() -> Vec<String> {
    let (mut ids, mut message) = (Vec::new(), "");
    let catalogue = read("crates/report/messages/en.ftl");
    for (key, _) in catalogue.lines().filter_map(|line| line.split_once(" =")) {
        match key.strip_prefix("    .") {
            Some(attribute) => ids.push(format!("{message}.{attribute}")),
            None if key.contains(' ') => {}
            None => ids.push({
                message = key;
                key.into()
            }),
        }
    }
    ids
}

#[test]
fn every_message_that_the_code_names_exists() {
    let (ids, mut named) = (ids(), 0);
    for folder in [
        "crates/report/src/words",
        "crates/report/src/formats",
        "crates/report/templates",
        "xtask/src",
    ] {
        for file in files_in(&checkout(folder)).unwrap() {
            for call in fs::read_to_string(&file).unwrap().split("say!(").skip(1) {
                let Some(quoted) = call.trim_start().strip_prefix('"') else { continue };
                let id = quoted.split('"').next().unwrap();
                assert!(ids.iter().any(|known| known == id), "{id} in {}", file.display());
                named += 1;
            }
        }
    }
    assert!(named > 150);
}

#[test]
fn every_variant_of_a_fact_has_a_message() {
    let said_by_hand = ["Board", "Toml", "Moves", "Sequence"];
    for (file, name, group) in [
        ("casefile/src/problem.rs", "Problem", "problem"),
        ("casefile/src/problem.rs", "TomlSlip", "toml-help"),
        ("inspect/src/evidence.rs", "Role", "role"),
        ("inspect/src/evidence.rs", "Blindness", "blindness"),
        ("runner/src/source.rs", "Warning", "warning"),
        ("runner/src/trouble.rs", "Action", "cannot"),
        ("runner/src/trouble.rs", "LanguageFault", "language"),
        ("judge/src/investigate/finding.rs", "Stage", "stage"),
        ("judge/src/investigate/finding.rs", "Habit", "habit"),
        ("judge/src/investigate/finding.rs", "Habit", "habit-fix"),
        ("judge/src/investigate/finding.rs", "Clue", "clue"),
    ] {
        let source = read(&format!("crates/{file}"));
        let (_, body) = source.split_once(&format!("pub enum {name} {{")).unwrap();
        for line in body.lines().take_while(|&line| line != "}") {
            let variant = line.trim().split(['(', ' ', ',']).next().unwrap();
            if variant.starts_with(char::is_uppercase) && !said_by_hand.contains(&variant) {
                assert!(ids().contains(&format!("{group}.{variant}")), "{name}::{variant}");
            }
        }
    }
}

#[test]
fn the_mistakes_have_the_same_english_in_the_library_and_the_catalogue() {
    for Mistake { id, effect, cause, fix, .. } in Mistake::all() {
        let said = ["", ".cause", ".fix"].map(|part| say!(format!("mistake-{id}{part}")));
        // The library's sentence may go on with an example, which a report draws for itself.
        assert!(effect.starts_with(said[0].trim_end_matches('.')), "{id}");
        assert_eq!(said[1..], [*cause, *fix]);
    }
}

#[test]
fn each_language_has_the_same_install_hint_in_its_settings_and_the_catalogue() {
    for file in files_in(&checkout("crates/runner/src/language")).unwrap() {
        let hint = say!(format!("install.{}", file.file_stem().unwrap().display()));
        assert!(fs::read_to_string(&file).unwrap().contains(&format!("install = \"{hint}\"")));
    }
}
