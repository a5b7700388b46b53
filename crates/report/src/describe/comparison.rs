//! The notes, problems and tables of `compare`.

use judge2048_attempt::Verdict;
use judge2048_compare::{Comparison, Row, Samples, Standing, Step};

use super::{errors, failure};
use crate::{
    block::{Block, Table},
    catalogue::Words,
    layout::{first_lines, one_line, time},
    say,
};

/// Those of the ranking, after the subject's name.
const RANKING_COLUMNS: usize = 6;

pub(crate) fn notes(words: &Words, comparison: &Comparison) -> Vec<String> {
    let mut notes =
        vec![say!(words, "compare.machine", cpu = comparison.cpu, simd = comparison.simd)];
    if comparison.whole_processes {
        notes.push(say!(words, "compare.processes"));
    } else {
        notes.push(say!(words, "compare.one-process"));
    }
    if problems(words, comparison).is_empty() {
        notes.push(say!(words, "compare.all-right"));
    }
    notes
}

/// The terminal has shown these on standard error.
pub(crate) fn warnings(words: &Words, comparison: &Comparison) -> Vec<String> {
    let mut warnings = Vec::new();
    for row in &comparison.rows {
        for warning in &row.warnings {
            let warning = one_line(&format!("{}: {}", row.name, words.fact("warning", warning)));
            warnings.push(say!(words, "page.warning", warning));
        }
    }
    warnings
}

/// A title and the details for each subject that was not seen to be right.
pub(crate) fn problems(words: &Words, comparison: &Comparison) -> Vec<(String, Vec<Block>)> {
    let quoted = |message: String| vec![Block::Code(String::new(), first_lines(&message))];
    let mut problems = Vec::new();
    for row in &comparison.rows {
        let (reason, details) = match &row.standing {
            Standing::Ranked { .. } | Standing::TooSlow => continue,
            Standing::Failed(failed) => {
                (words.meaning(failed.verdict()), failure::describe(words, failed))
            }
            Standing::TooSlowToCheck => (
                say!(words, "compare.too-slow"),
                vec![Block::Line(say!(words, "compare.unchecked"))],
            ),
            Standing::DoesNotCompile(error) => {
                (words.meaning(Verdict::CompileError), quoted(failure::of_tool(words, error)))
            }
            Standing::NotRun(error) => {
                (say!(words, "compare.not-run"), quoted(errors::of_host(words, error)))
            }
        };
        problems
            .push((say!(words, "compare.no-rank", name = one_line(&row.name), reason), details));
    }
    problems
}

/// The ranking, the times by side, and the times by number of moves.
pub(crate) fn tables(words: &Words, comparison: &Comparison) -> [Table; 3] {
    let Comparison { moves: count, by_side, by_moves, rows, .. } = comparison;
    // A subject with no cells is left out.
    let table = |title: String, headings: Vec<String>, cells: &dyn Fn(&Row) -> Vec<String>| {
        let mut table = vec![[vec![say!(words, "compare.subject")], headings].concat()];
        table.extend(rows.iter().map(|row| [vec![one_line(&row.name)], cells(row)].concat()));
        table.retain(|cells| cells.len() > 1);
        Table { title, rows: table }
    };
    let boards = say!(words, "count.boards", count = comparison.boards());
    let side = by_moves.first().map_or(0, |step| step.side);
    [
        table(
            say!(words, "compare.ranking", boards, count),
            say!(words, "compare.columns").split('|').map(String::from).collect(),
            &|row| ranking_cells(words, row),
        ),
        table(
            say!(words, "compare.by-side", count),
            by_side.iter().map(|step| format!("{0}x{0}", step.side)).collect(),
            &|row| times(words, by_side, &row.by_side),
        ),
        table(
            say!(words, "compare.by-moves", side),
            by_moves.iter().map(|step| say!(words, "count.moves", count = step.moves)).collect(),
            &|row| times(words, by_moves, &row.by_moves),
        ),
    ]
}

fn ranking_cells(words: &Words, row: &Row) -> Vec<String> {
    let mut cells = match &row.standing {
        Standing::Ranked { rank, ratio, total } => {
            let (shortest, longest) = total.range();
            let spread = 50.0 * (longest - shortest).div_duration_f64(total.median());
            let mut cells = vec![rank.to_string(), time(total.median())];
            cells.extend([format!("±{spread:.0}%"), format!("{ratio:.1}x")]);
            cells.extend(row.search.as_ref().map(|search| search.moves_made.to_string()));
            cells.extend(row.time_per_move().map(time));
            cells
        }
        Standing::TooSlow | Standing::TooSlowToCheck => {
            vec!["-".into(), say!(words, "compare.too-slow")]
        }
        Standing::Failed(_) | Standing::DoesNotCompile(_) | Standing::NotRun(_) => {
            vec!["-".into(), say!(words, "compare.failed")]
        }
    };
    cells.resize(RANKING_COLUMNS, "-".into());
    cells
}

fn times(words: &Words, steps: &[Step], samples: &[Option<Samples>]) -> Vec<String> {
    let cell = |(step, samples): (&Step, &Option<Samples>)| match samples {
        Some(samples) => time(samples.per_board(step)),
        None => say!(words, "compare.too-slow"),
    };
    steps.iter().zip(samples).map(cell).collect()
}
