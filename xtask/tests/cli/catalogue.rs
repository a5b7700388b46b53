//! The message catalogue against the code that uses it.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement},
    parser,
};
use judge2048_casefolder::files_in;
use judge2048_mistakes::Mistake;

use crate::sandbox::checkout;

fn read(path: &str) -> String {
    fs::read_to_string(checkout(path)).unwrap()
}

/// The arguments of each `message` and `message.attribute` in a language.
fn messages(language: &str) -> BTreeMap<String, BTreeSet<String>> {
    let files = ["", "browser."].map(|part| format!("crates/report/messages/{part}{language}.ftl"));
    let catalogue = files.map(|file| read(&file)).concat();
    let mut messages = BTreeMap::new();
    for entry in parser::parse(catalogue.as_str()).unwrap().body {
        let Entry::Message(message) = entry else { continue };
        let name = message.id.name;
        messages.extend(message.value.map(|value| (name.to_owned(), arguments(&value))));
        for attribute in message.attributes {
            let id = format!("{name}.{}", attribute.id.name);
            messages.entry(id).or_insert_with(BTreeSet::new).extend(arguments(&attribute.value));
        }
    }
    messages
}

/// The arguments that a text uses, itself or through a `count` message.
fn arguments(text: &Pattern<&str>) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for element in &text.elements {
        let PatternElement::Placeable { expression } = element else { continue };
        let (Expression::Inline(value) | Expression::Select { selector: value, .. }) = expression;
        match value {
            InlineExpression::VariableReference { id } => names.insert(id.name.into()),
            InlineExpression::MessageReference { id, .. } if id.name == "count" => {
                names.insert("count".into())
            }
            _ => false,
        };
        if let Expression::Select { variants, .. } = expression {
            names.extend(variants.iter().flat_map(|variant| arguments(&variant.value)));
        }
    }
    names
}

#[test]
fn every_message_is_in_both_languages_with_the_same_arguments() {
    let english = messages("en");
    let korean = messages("ko");
    assert_eq!(Vec::from_iter(english.keys()), Vec::from_iter(korean.keys()));
    for (id, arguments) in &english {
        // Korean has no plurals, so it may do without a count.
        assert!(korean[id].is_subset(arguments), "{id}");
        assert!(arguments.difference(&korean[id]).all(|name| name == "count"), "{id}");
    }
}

#[test]
fn every_message_that_the_code_names_exists() {
    let messages = messages("en");
    let mut named = 0;
    for folder in ["crates/report/src", "crates/report/templates", "crates/web/src", "xtask/src"] {
        for file in files_in(&checkout(folder)).unwrap() {
            for call in fs::read_to_string(&file).unwrap().split("say!(").skip(1) {
                let call = call.trim_start();
                let after_words =
                    ["words,", "self.words,"].iter().find_map(|words| call.strip_prefix(words));
                let id = after_words.unwrap_or(call).trim_start();
                let Some(quoted) = id.strip_prefix('"') else { continue };
                let id = quoted.split('"').next().unwrap();
                assert!(messages.contains_key(id), "{id} in {}", file.display());
                named += 1;
            }
        }
    }
    assert!(named > 250);
}

#[test]
fn every_variant_of_a_fact_has_a_message() {
    let messages = messages("en");
    let said_by_hand = ["Board", "Toml", "Moves", "Sequence"];
    for (file, name, group) in [
        ("casefile/src/error.rs", "ErrorKind", "problem"),
        ("casefile/src/error.rs", "TomlSlip", "toml-help"),
        ("trace/src/evidence.rs", "Role", "role"),
        ("trace/src/evidence.rs", "Untraced", "blind"),
        ("trace/src/leads.rs", "LeadKind", "lead"),
        ("host/src/source.rs", "Warning", "warning"),
        ("host/src/run.rs", "Refusal", "refused"),
        ("runner/src/isolation.rs", "NoConfinement", "no-confinement"),
        ("host/src/error.rs", "Action", "cannot"),
        ("host/src/error.rs", "Lack", "unsupported"),
        ("runner/src/language.rs", "LanguageError", "language"),
        ("attempt/src/monitor.rs", "Stage", "stage"),
        ("diagnose/src/finding.rs", "IoMistake", "io-mistake"),
        ("diagnose/src/finding.rs", "IoMistake", "io-fix"),
        ("diagnose/src/finding.rs", "Clue", "clue"),
        ("mend/src/change.rs", "Genre", "fix-why"),
        ("mend/src/ranking.rs", "Fault", "fix-fault"),
        ("repair/src/fix.rs", "Unmended", "unmended"),
        ("report/src/formats/notice.rs", "Label", "label"),
    ] {
        let source = read(&format!("crates/{file}"));
        let (_, body) = source.split_once(&format!("pub enum {name} {{")).unwrap();
        for line in body.lines().take_while(|&line| line != "}") {
            let variant = line.trim().split(['(', ' ', ',']).next().unwrap();
            if variant.starts_with(char::is_uppercase) && !said_by_hand.contains(&variant) {
                assert!(messages.contains_key(&format!("{group}.{variant}")), "{name}::{variant}");
            }
        }
    }
}

#[test]
fn every_mistake_has_its_effect_its_cause_and_its_fix() {
    let messages = messages("en");
    for Mistake { id, .. } in Mistake::all() {
        for part in ["", ".cause", ".fix"] {
            assert!(messages.contains_key(&format!("mistake-{id}{part}")), "{id}{part}");
        }
    }
}
