//! The message catalogue against the code that uses it.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use judge2048_casefile::files_in;
use judge2048_mistakes::Mistake;
use judge2048_report::say;

use crate::sandbox::checkout;

fn read(path: &str) -> String {
    fs::read_to_string(checkout(path)).unwrap()
}

/// The text of each `message` and `message.attribute` in a language.
fn messages(language: &str) -> BTreeMap<String, String> {
    let (mut messages, mut name, mut id) = (BTreeMap::<_, String>::new(), "", String::new());
    let catalogue = read(&format!("crates/report/messages/{language}.ftl"));
    for line in catalogue.lines().filter(|line| !line.starts_with('#')) {
        let (key, text) = line.split_once(" =").unwrap_or((" ", line));
        match key.strip_prefix("    .") {
            Some(attribute) => id = format!("{name}.{attribute}"),
            None if key.contains(' ') => {}
            None => (name, id) = (key, key.into()),
        }
        *messages.entry(id.clone()).or_default() += text;
    }
    messages
}

fn ids() -> Vec<String> {
    messages("en").into_keys().collect()
}

/// The arguments that a text uses, itself or through a `count` message.
fn arguments(text: &str) -> BTreeSet<String> {
    let text = text.replace("{ count.", "{ $count ");
    let name = |rest: &str| rest.split(' ').next().unwrap().to_owned();
    text.split("{ $").skip(1).map(name).collect()
}

#[test]
fn every_message_is_in_both_languages_with_the_same_arguments() {
    let (english, korean) = (messages("en"), messages("ko"));
    assert_eq!(Vec::from_iter(english.keys()), Vec::from_iter(korean.keys()));
    for (id, text) in &english {
        // Korean has no plurals, so it may do without a count.
        let (english, korean) = (arguments(text), arguments(&korean[id]));
        assert!(korean.is_subset(&english), "{id}");
        assert!(english.difference(&korean).all(|name| name == "count"), "{id}");
    }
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
