use anyhow::Result;
use judge2048_casefile::{Case, Expected};
use judge2048_mistakes::Mistake;
use judge2048_runner::Language;

use crate::{
    Status,
    programs::Settings,
    render::{STRONG, counted, letters, one_line, table, visible, wrapped},
    selection::Selection,
    solvers, terminal,
};

/// Show what the judge knows
#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(subcommand)]
    topic: Topic,
}

#[derive(clap::Subcommand)]
enum Topic {
    /// The built-in solvers
    Solvers,
    /// The cases, with what each is for
    Cases(Selection),
    /// The known mistakes; `judge --solver ID` shows one at work
    Mistakes,
    /// How programs are built and run
    Languages(Settings),
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    terminal::print(match &args.topic {
        Topic::Solvers => table(
            solvers::all().iter().map(|solver| vec![solver.name.clone(), solver.summary.into()]),
        ),
        Topic::Cases(selection) => table(selection.load()?.iter().map(case_row)),
        Topic::Mistakes => Mistake::all().iter().map(mistake_entry).collect::<Vec<_>>().join("\n"),
        Topic::Languages(settings) => {
            let entries: String = settings.load()?.iter().map(language_entry).collect();
            let file = settings.file().unwrap_or_else(|| "a file given with --languages".into());
            visible(&format!(
                "{entries}To change them, write the keys that differ in {}\n",
                file.display()
            ))
        }
    })?;
    Ok(Status::Success)
}

fn mistake_entry(mistake: &Mistake) -> String {
    let parts = [
        wrapped("  ", mistake.effect),
        wrapped("  Cause: ", mistake.cause),
        wrapped("  Fix:   ", mistake.fix),
    ];
    format!("{STRONG}{}{STRONG:#}\n{}", mistake.id, parts.concat())
}

fn language_entry((name, language): (&str, &Language)) -> String {
    let endings: Vec<String> =
        language.extensions().iter().map(|ending| format!(".{ending}")).collect();
    let (seconds, megabytes) = (language.limits().time.as_secs_f64(), language.limits().megabytes);
    let commands =
        [("tool: ", language.tool()), ("build:", language.build()), ("run:  ", language.run())];
    let commands: String = commands
        .iter()
        .filter(|(_, text)| !text.is_empty())
        .map(|(key, text)| format!("  {key} {text}\n"))
        .collect();
    format!("{name} ({}): {seconds} s, {megabytes} MB\n{commands}\n", endings.join(" "))
}

fn case_row(case: &Case) -> Vec<String> {
    let expects = match &case.expected {
        Expected::Answer { moves, tile } => format!("{tile} in {}", counted(moves.get(), "move")),
        Expected::Play { sequence, .. } => {
            format!("play {}", letters(sequence))
        }
    };
    let note = case.note.as_deref().and_then(|note| note.lines().next()).unwrap_or_default();
    vec![one_line(&case.id), format!("{0}x{0}", case.board.side()), expects, one_line(note)]
}
