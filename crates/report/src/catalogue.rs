//! Looks sentences up in the files of `messages`.

use std::sync::{LazyLock, OnceLock};

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use serde::Serialize;
use serde_json::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    English,
    Korean,
}

static LANGUAGE: OnceLock<Language> = OnceLock::new();

static COMMAND: OnceLock<&str> = OnceLock::new();

/// Chooses the language of all sentences, and their `$judge2048`: what the user types to start this
/// program. It must come before the first sentence.
pub fn speak(language: Language, command: &'static str) {
    COMMAND.get_or_init(|| command);
    LANGUAGE.get_or_init(|| language);
}

static CATALOGUE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let (code, text) = match LANGUAGE.get() {
        Some(Language::Korean) => ("ko", include_str!("../messages/ko.ftl")),
        _ => ("en", include_str!("../messages/en.ftl")),
    };
    let mut bundle = FluentBundle::new_concurrent(vec![code.parse().expect("a language")]);
    // Terminals draw the marks that would isolate an argument.
    bundle.set_use_isolating(false);
    bundle
        .add_resource_overriding(FluentResource::try_new(text.into()).expect("a valid catalogue"));
    bundle
});

/// `say!("result.passed", passed, total = 9)` gives that message with those arguments.
#[doc(hidden)]
#[macro_export]
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::say(&$id, &[$(
            (stringify!($name), $crate::say!(@value $name $($value)?).to_string())
        ),*])
    };
}

/// The message `name` or `name.attribute`, which must exist.
pub fn say(id: &str, arguments: &[(&str, String)]) -> String {
    let message = find(id, arguments);
    debug_assert!(message.is_some(), "the catalogue lacks {id}");
    message.unwrap_or_else(|| id.into())
}

pub fn find(id: &str, arguments: &[(&str, String)]) -> Option<String> {
    let pattern = match id.split_once('.') {
        Some((name, attribute)) => CATALOGUE.get_message(name)?.get_attribute(attribute)?.value(),
        None => CATALOGUE.get_message(id)?.value()?,
    };
    let mut values = FluentArgs::new();
    values.set("judge2048", *COMMAND.get().unwrap_or(&"judge2048"));
    for (name, text) in arguments {
        // Plurals need numbers, but a user's `016` must stay as it is.
        match text.parse::<u32>() {
            Ok(number) if number.to_string() == *text => values.set(*name, number),
            _ => values.set(*name, text.as_str()),
        }
    }
    let mut errors = Vec::new();
    let message = CATALOGUE.format_pattern(pattern, Some(&values), &mut errors);
    debug_assert!(errors.is_empty(), "{id}: {errors:?}");
    Some(message.into())
}

/// The attribute of `group` that is named after an enum's variant. The variant's fields join the
/// arguments.
pub(crate) fn find_fact(
    group: &str,
    fact: &impl Serialize,
    arguments: &[(&str, String)],
) -> Option<String> {
    let (variant, fields) = match serde_json::to_value(fact).ok()? {
        Value::Object(tagged) => tagged.into_iter().next()?,
        unit => (unit.as_str()?.into(), Value::Null),
    };
    let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
    let mut arguments = arguments.to_vec();
    match fields.as_object() {
        Some(named) => arguments.extend(named.iter().map(|(name, it)| (name.as_str(), text(it)))),
        None => arguments.push(("value", text(&fields))),
    }
    find(&format!("{group}.{variant}"), &arguments)
}

pub(crate) fn fact(group: &str, fact: &impl Serialize, arguments: &[(&str, String)]) -> String {
    find_fact(group, fact, arguments).unwrap_or_else(|| say(group, &[]))
}
