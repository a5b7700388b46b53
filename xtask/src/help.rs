//! Puts the help, and the errors in arguments, into the catalogue's words.

use std::path::Path;

use clap::{
    Arg, Command,
    error::{ContextKind, ErrorKind},
};

use crate::{
    mixups,
    words::{WORDS, say},
};

const WIDTH: usize = 80;
const AFTER_OWN_OPTIONS: usize = 80;

pub(crate) fn described(command: Command) -> Command {
    let lang = Arg::new("lang").long("lang").value_name("LANG").value_parser(["en", "ko"]);
    let mut command =
        command.arg(lang.global(true).display_order(AFTER_OWN_OPTIONS)).term_width(WIDTH);
    // This adds `--help` and `help`, so that they can be described too.
    command.build();
    describe_command(command)
}

fn describe_command(command: Command) -> Command {
    let id = format!("help-{}", command.get_name());
    let about = say!(id);
    let usage = say!("arguments.usage");
    let style = *command.get_styles().get_usage();
    command
        .about(about.lines().next().unwrap_or_default().to_owned())
        .before_help(about)
        .help_template(format!("{{before-help}}{style}{usage}{style:#} {{usage}}\n\n{{all-args}}"))
        .subcommand_help_heading(say!("arguments.commands"))
        .mut_args(|argument| describe(&id, argument))
        .mut_subcommands(describe_command)
}

fn describe(command: &str, argument: Arg) -> Arg {
    let name = argument.get_id();
    let mut help = WORDS
        .find(&format!("{command}.{name}"), &[])
        .unwrap_or_else(|| say!(format!("help.{name}")));
    let heading = match argument.get_help_heading() {
        Some(own) => own.into(),
        None if argument.is_positional() => say!("arguments.arguments"),
        None => say!("arguments.options"),
    };
    let takes_a_value = argument.get_action().takes_values();
    if takes_a_value && let [value] = argument.get_default_values() {
        help += &format!(" {}", say!("arguments.default", value = value.display()));
    }
    let choices = argument.get_possible_values();
    if takes_a_value && !choices.is_empty() {
        let values: Vec<&str> = choices.iter().map(|choice| choice.get_name()).collect();
        help += &format!(" {}", say!("arguments.choices", values = values.join(", ")));
    }
    let argument = argument.help(help).long_help(None).help_heading(heading);
    argument.hide_default_value(takes_a_value).hide_possible_values(takes_a_value)
}

/// `None` for help that was asked for, and for the rare errors that are left to clap.
pub(crate) fn in_words(error: &clap::Error) -> Option<String> {
    let part = |kind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let argument = part(ContextKind::InvalidArg);
    let value = part(ContextKind::InvalidValue);
    let mut text = match error.kind() {
        ErrorKind::InvalidValue if value.is_none() => {
            say!("arguments.no-value", argument = argument?)
        }
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            say!("arguments.bad-value", argument = argument?, value = value.unwrap_or_default())
        }
        ErrorKind::UnknownArgument => say!("arguments.unknown", argument = argument?),
        ErrorKind::InvalidSubcommand => {
            let name = part(ContextKind::InvalidSubcommand)?;
            let unknown = say!("arguments.unknown-command", name);
            match mixups::hint(Path::new(&name), None) {
                Some(hint) => return Some(format!("{unknown}\n{hint}")),
                None => unknown,
            }
        }
        ErrorKind::MissingRequiredArgument => say!("arguments.missing", argument = argument?),
        ErrorKind::ArgumentConflict => match (argument?, part(ContextKind::PriorArg)?) {
            (argument, other) if argument == other => say!("arguments.repeated", argument),
            (argument, other) => say!("arguments.conflict", argument, other),
        },
        _ => return None,
    };
    if let Some(reason) = std::error::Error::source(error) {
        text += &format!(": {reason}");
    }
    if let Some(values) = part(ContextKind::ValidValue) {
        text += &format!(" {}", say!("arguments.choices", values));
    }
    let suggestions = [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand];
    if let Some(name) = suggestions.into_iter().find_map(part) {
        text += &format!("\n{}", say!("arguments.similar", name));
    }
    Some(format!("{text}\n{}", say!("arguments.see-help")))
}
