//! The notes, problems and tables of `compare`.

use judge2048_judge::{
    Samples, Verdict,
    commands::{Comparison, Row, Standing, Step},
};

use super::{errors, failure, meaning, subject};
use crate::{
    block::{Block, Table},
    layout::time,
    one_line, say,
};

pub(crate) fn notes(comparison: &Comparison) -> Vec<String> {
    let mut notes = vec![say!("compare.machine", cpu = comparison.cpu, simd = comparison.simd)];
    notes.push(match comparison.whole_processes {
        true => say!("compare.processes"),
        false => say!("compare.one-process"),
    });
    if problems(comparison).is_empty() {
        notes.push(say!("compare.all-right"));
    }
    notes
}

/// The terminal has shown these on standard error.
pub(crate) fn warnings(comparison: &Comparison) -> Vec<String> {
    let mut warnings = Vec::new();
    for row in &comparison.rows {
        for warning in &row.warnings {
            let warning = one_line(&format!("{}: {}", row.name, subject::warning(warning)));
            warnings.push(say!("page.warning", warning));
        }
    }
    warnings
}

/// A title and the details for each subject that was not seen to be right.
pub(crate) fn problems(comparison: &Comparison) -> Vec<(String, Vec<Block>)> {
    let mut problems = Vec::new();
    for row in &comparison.rows {
        let (reason, details) = match &row.standing {
            Standing::Failed(miss) => (meaning(miss.failure.verdict()), failure::describe(miss)),
            Standing::TooSlowToCheck => {
                (say!("compare.too-slow"), vec![Block::Line(say!("compare.unchecked"))])
            }
            Standing::DoesNotCompile(said) => (
                meaning(Verdict::CompileError),
                vec![failure::first_lines(&failure::complaint(said))],
            ),
            Standing::NotRun(trouble) => {
                (say!("compare.not-run"), vec![failure::first_lines(&errors::trouble(trouble))])
            }
            _ => continue,
        };
        problems.push((say!("compare.no-rank", name = one_line(&row.name), reason), details));
    }
    problems
}

/// The ranking, the times by side, and the times by number of moves.
pub(crate) fn tables(comparison: &Comparison) -> [Table; 3] {
    let Comparison { moves: count, by_side, by_moves, rows, .. } = comparison;
    let (boards, side) = (comparison.boards(), by_moves.first().map_or(0, |step| step.side));
    let headings = say!("compare.columns").split('|').map(String::from).collect();
    let sides = by_side.iter().map(|step| format!("{0}x{0}", step.side)).collect();
    let depths = by_moves.iter().map(|step| say!("count.moves", count = step.moves)).collect();
    let title = say!("compare.ranking", boards = say!("count.boards", count = boards), count);
    [
        table(title, headings, rows, ranking_cells),
        table(say!("compare.by-side", count), sides, rows, |row| times(by_side, &row.by_side)),
        table(say!("compare.by-moves", side), depths, rows, |row| times(by_moves, &row.by_moves)),
    ]
}

/// A subject with no cells is left out.
fn table(
    title: String,
    headings: Vec<String>,
    rows: &[Row],
    cells: impl Fn(&Row) -> Vec<String>,
) -> Table {
    let mut table = vec![[vec![say!("compare.subject")], headings].concat()];
    table.extend(rows.iter().map(|row| [vec![one_line(&row.name)], cells(row)].concat()));
    table.retain(|cells| cells.len() > 1);
    Table { title, rows: table }
}

fn ranking_cells(row: &Row) -> Vec<String> {
    let mut cells = match &row.standing {
        Standing::Ranked { rank, ratio, total } => {
            let (shortest, longest) = total.range();
            let spread = 50.0 * (longest - shortest).div_duration_f64(total.median());
            let mut cells = vec![rank.to_string(), time(total.median())];
            cells.extend([format!("±{spread:.0}%"), format!("{ratio:.1}x")]);
            cells.extend(row.search.as_ref().map(|search| search.moves_made().to_string()));
            cells.extend(row.time_per_move().map(time));
            cells
        }
        Standing::TooSlow | Standing::TooSlowToCheck => vec!["-".into(), say!("compare.too-slow")],
        _ => vec!["-".into(), say!("compare.failed")],
    };
    cells.resize(6, "-".into());
    cells
}

fn times(steps: &[Step], samples: &[Option<Samples>]) -> Vec<String> {
    let cell = |(step, samples): (&Step, &Option<Samples>)| match samples {
        Some(samples) => time(step.time_per_board(samples)),
        None => say!("compare.too-slow"),
    };
    steps.iter().zip(samples).map(cell).collect()
}
