//! What `list` shows.

use std::path::Path;

use judge2048_casefile::{Case, Expected, visible};
use judge2048_engine::Direction;
use judge2048_mistakes::Mistake;
use judge2048_runner::{Languages, Trouble};

use super::{errors, finding::effect, letters};
use crate::{
    block::{Block, Reason},
    find,
    formats::draw::Palette,
    layout::{columns, wrapped},
    one_line, say,
};

/// Each solver is a name and a summary. A user's own variant brings its summary in its own words.
pub fn solvers<'a>(solvers: impl Iterator<Item = (&'a str, &'a str)>) -> String {
    let row = |(name, summary): (&str, &str)| {
        vec![name.into(), find(&format!("solver.{name}"), &[]).unwrap_or(summary.into())]
    };
    columns(&solvers.map(row).collect::<Vec<_>>())
}

/// A script gets one line for each case. A terminal gets the notes below, where they fit.
pub fn cases(cases: &[Case], is_terminal: bool) -> String {
    let row = |case: &Case| {
        let expects = match &case.expected {
            Expected::Answer { moves, tile } => say!("list.answer-case", tile, count = moves),
            Expected::Play { sequence, .. } => say!("list.play-case", moves = letters(sequence)),
        };
        let note = case.note.as_deref().and_then(|note| note.lines().next()).unwrap_or_default();
        vec![one_line(&case.id), format!("{0}x{0}", case.board.side()), expects, one_line(note)]
    };
    let rows: Vec<_> = cases.iter().map(row).collect();
    let entry = |row: &Vec<String>| {
        let note = if row[3].is_empty() { String::new() } else { wrapped("    ", &row[3]) };
        row[..3].join("  ") + "\n" + &note
    };
    if is_terminal { rows.iter().map(entry).collect() } else { columns(&rows) }
}

pub fn mistakes(mistakes: &'static [Mistake]) -> String {
    let entry = |mistake: &'static Mistake| {
        let id = mistake.id;
        let paragraphs = vec![
            (say!("reason.what"), effect(mistake, Direction::Left)),
            (say!("reason.cause"), say!(format!("mistake-{id}.cause"))),
            (say!("reason.fix"), say!(format!("mistake-{id}.fix"))),
        ];
        Palette::COLOUR.draw(&[Block::Reason(Reason { headline: id.to_string(), paragraphs })])
    };
    mistakes.iter().map(entry).collect::<Vec<_>>().join("\n")
}

/// `versions` has what each language's tool says, in the same order.
pub fn languages(
    languages: &Languages,
    versions: &[Result<String, Trouble>],
    settings: Option<&Path>,
) -> String {
    let mut text = String::new();
    for ((name, language), version) in languages.iter().zip(versions) {
        let (endings, limits) = (language.extensions().iter(), language.limits());
        let endings = endings.map(|ending| format!(".{ending}")).collect::<Vec<_>>().join(" ");
        text += &format!(
            "{name} ({endings}): {} s, {} MB\n",
            limits.time.as_secs_f64(),
            limits.megabytes
        );
        let here = match version {
            Ok(version) => version.lines().next().unwrap_or_default().into(),
            Err(trouble) => errors::trouble(trouble),
        };
        let (tool, build, run) = (language.tool(), language.build(), language.run());
        for (key, value) in [("here:", &*here), ("tool:", tool), ("build:", build), ("run:", run)] {
            if !value.is_empty() {
                text += &wrapped(&format!("  {key:6} "), value);
            }
        }
        text += "\n";
    }
    let file = settings.map_or_else(|| say!("list.any-file"), |file| file.display().to_string());
    visible(&(text + &wrapped("", &say!("list.settings", file))))
}
