//! Looks sentences up in the files of `messages`.

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use serde::Serialize;
use serde_json::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    English,
    Korean,
}

/// All sentences in one language.
pub struct Words {
    bundle: FluentBundle<FluentResource>,
    pub(crate) language: Language,
    command: &'static str,
}

/// `say!(words, "result.passed", passed, total = 9)` gives that message with those arguments.
#[macro_export]
macro_rules! say {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($words:expr, $id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $words.say(&$id, &[$(
            (stringify!($name), $crate::say!(@value $name $($value)?).to_string())
        ),*])
    };
}

impl Words {
    /// `command` is what the user types to start this program. Sentences call it `$judge2048`.
    pub fn new(language: Language, command: &'static str) -> Self {
        let (code, text) = match language {
            Language::English => ("en", include_str!("../messages/en.ftl")),
            Language::Korean => ("ko", include_str!("../messages/ko.ftl")),
        };
        let mut bundle = FluentBundle::new_concurrent(vec![code.parse().expect("a language")]);
        // Terminals draw the marks that would isolate an argument.
        bundle.set_use_isolating(false);
        bundle.add_resource_overriding(parsed(text));
        Self { bundle, language, command }
    }

    /// The sentences of the judge in a browser, which has no options to point to.
    #[cfg(feature = "browser")]
    pub fn for_browser(language: Language) -> Self {
        let text = match language {
            Language::English => include_str!("../messages/browser.en.ftl"),
            Language::Korean => include_str!("../messages/browser.ko.ftl"),
        };
        let mut words = Self::new(language, "judge2048");
        words.bundle.add_resource_overriding(parsed(text));
        words
    }

    /// The message `name` or `name.attribute`, which must exist.
    pub fn say(&self, id: &str, arguments: &[(&str, String)]) -> String {
        let message = self.find(id, arguments);
        debug_assert!(message.is_some(), "the catalogue lacks {id}");
        message.unwrap_or_else(|| id.into())
    }

    /// The same for a message that may not exist.
    pub fn find(&self, id: &str, arguments: &[(&str, String)]) -> Option<String> {
        let pattern = match id.split_once('.') {
            Some((name, attribute)) => {
                self.bundle.get_message(name)?.get_attribute(attribute)?.value()
            }
            None => self.bundle.get_message(id)?.value()?,
        };
        let mut values = FluentArgs::new();
        values.set("judge2048", self.command);
        for (name, text) in arguments {
            // Plurals need numbers, but a user's `016` must stay as it is.
            match text.parse::<u32>() {
                Ok(number) if number.to_string() == *text => values.set(*name, number),
                _ => values.set(*name, text.as_str()),
            }
        }
        let mut errors = Vec::new();
        let message = self.bundle.format_pattern(pattern, Some(&values), &mut errors);
        debug_assert!(errors.is_empty(), "{id}: {errors:?}");
        Some(message.into())
    }

    /// The attribute of `group` that is named after an enum's variant. The variant's fields are its
    /// arguments, and a single unnamed one is `$value`.
    pub fn fact(&self, group: &str, fact: &impl Serialize) -> String {
        self.fact_with(group, fact, &[])
    }

    /// The same, with more arguments.
    pub(crate) fn fact_with(
        &self,
        group: &str,
        fact: &impl Serialize,
        more: &[(&str, String)],
    ) -> String {
        self.find_fact(group, fact, more).unwrap_or_else(|| self.say(group, &[]))
    }

    /// The same for a message that may not exist.
    pub(crate) fn find_fact(
        &self,
        group: &str,
        fact: &impl Serialize,
        more: &[(&str, String)],
    ) -> Option<String> {
        let (variant, fields) = match serde_json::to_value(fact).ok()? {
            Value::Object(tagged) => tagged.into_iter().next()?,
            unit => (unit.as_str()?.into(), Value::Null),
        };
        let text = |value: &Value| value.as_str().map_or_else(|| value.to_string(), String::from);
        let mut arguments = more.to_vec();
        match fields.as_object() {
            Some(named) => {
                arguments.extend(named.iter().map(|(name, field)| (&**name, text(field))))
            }
            None => arguments.push(("value", text(&fields))),
        }
        self.find(&format!("{group}.{variant}"), &arguments)
    }
}

fn parsed(text: &str) -> FluentResource {
    FluentResource::try_new(text.into()).expect("a test parses the catalogue")
}

#[cfg(test)]
mod tests {
    use judge2048_diagnose::Clue;

    use super::*;

    #[test]
    fn two_languages_are_spoken_side_by_side() {
        let english = Words::new(Language::English, "judge2048");
        let korean = Words::new(Language::Korean, "cargo xtask");
        assert_eq!([say!(english, "direction.L"), say!(korean, "direction.L")], ["left", "왼쪽"]);
        assert!(say!(korean, "mixup.redirected").contains("cargo xtask solve"));
    }

    #[test]
    fn numbers_choose_plurals_and_a_users_digits_stay_as_they_are() {
        let words = Words::new(Language::English, "");
        assert_eq!([1, 2].map(|count| say!(words, "count.moves", count)), ["1 move", "2 moves"]);
        assert_eq!(say!(words, "result.seed", seed = "016"), "seed 016");
        assert!(words.fact("clue", &Clue::FromSide(13)).contains("a side of 13 or more"));
    }
}
