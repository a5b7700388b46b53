//! What `list` shows.

use std::{path::Path, time::Duration};

use judge2048_casefile::{Case, Expected};
use judge2048_engine::Direction;
use judge2048_mistakes::Mistake;
use judge2048_text::visible;

use crate::{
    block::{Block, Reason},
    catalogue::Words,
    describe::{errors, reason::about_mistake},
    draw::Pen,
    layout::{columns, dotted, one_line, wrapped},
    phrases::letters,
    say,
};

/// Each solver is a name and a summary. A user's own variant brings its summary in its own words.
pub fn solvers<'a>(words: &Words, solvers: impl Iterator<Item = (&'a str, &'a str)>) -> String {
    let row = |(name, summary): (&str, &str)| {
        vec![name.into(), words.find(&format!("solver.{name}"), &[]).unwrap_or(summary.into())]
    };
    columns(&solvers.map(row).collect::<Vec<_>>())
}

/// A script gets one line for each case. A terminal gets the notes below, where they fit.
pub fn cases(words: &Words, cases: &[Case], is_terminal: bool) -> String {
    let row = |case: &Case| {
        let expects = match &case.expected {
            Expected::Answer { moves, tile } => {
                say!(words, "list.answer-case", tile, count = moves)
            }
            Expected::Play { sequence, .. } => {
                say!(words, "list.play-case", moves = letters(sequence))
            }
        };
        let note = words.note(case).and_then(|note| note.lines().next()).unwrap_or_default();
        vec![one_line(&case.id), format!("{0}x{0}", case.board.side()), expects, one_line(note)]
    };
    let rows: Vec<_> = cases.iter().map(row).collect();
    let entry = |row: &Vec<String>| {
        let note = if row[3].is_empty() { String::new() } else { wrapped("    ", &row[3]) };
        row[..3].join("  ") + "\n" + &note
    };
    if is_terminal { rows.iter().map(entry).collect() } else { columns(&rows) }
}

/// Each mistake with its cause and its fix.
pub fn mistakes(words: &Words, mistakes: &'static [Mistake]) -> String {
    let entry = |mistake: &'static Mistake| {
        let points = about_mistake(words, mistake, Direction::Left);
        Pen::coloured(words).block(&Block::Reason(Reason { headline: mistake.id.into(), points }))
    };
    mistakes.iter().map(entry).collect::<Vec<_>>().join("\n")
}

/// A programming language, as it is set up on this machine.
pub struct Setup<'a> {
    pub name: &'a str,
    pub extensions: &'a [String],
    pub time_limit: Duration,
    pub memory_limit: u32,
    pub tool: &'a str,
    pub build: &'a str,
    pub run: &'a str,
    /// What the tool says of its version.
    pub version: Result<String, judge2048_host::Error>,
}

/// `confinement` says what holds on this machine. `settings` is the file in which the user can
/// change the languages.
pub fn languages(
    words: &Words,
    languages: &[Setup<'_>],
    confinement: &str,
    settings: Option<&Path>,
) -> String {
    let mut text = String::new();
    for Setup { name, extensions, time_limit, memory_limit, tool, build, run, version } in languages
    {
        let seconds = time_limit.as_secs_f64();
        text += &format!("{name} ({}): {seconds} s, {memory_limit} MB\n", dotted(extensions));
        let here = match version {
            Ok(version) => version.lines().next().unwrap_or_default().into(),
            Err(error) => errors::of_host(words, error),
        };
        for (key, value) in [("here:", &*here), ("tool:", tool), ("build:", build), ("run:", run)] {
            if !value.is_empty() {
                text += &wrapped(&format!("  {key:6} "), value);
            }
        }
        text += "\n";
    }
    text += &(wrapped("", confinement) + "\n");
    let file =
        settings.map_or_else(|| say!(words, "list.any-file"), |file| file.display().to_string());
    visible(&(text + &wrapped("", &say!(words, "list.settings", file))))
}
