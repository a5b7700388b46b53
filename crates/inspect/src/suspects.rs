//! Finds the lines of a wrong move, by running it once more with every statement marked.

use std::collections::{HashMap, HashSet};

use judge2048_engine::Direction;

use crate::{
    Error, Role,
    grid::{Grid, Turn},
    moves::{Legality, Move},
    outline::{Form, Kind, Outline, Statement},
    watch::{Watched, Watcher},
    witness::Event,
    wrong_move::Example,
};

const DOUBLINGS: [&str; 5] = ["*2", "2*", "*=2", "<<1", "<<=1"];

/// Each is a statement, the likeliest first. `faulty` are all directions that have a wrong move.
pub(crate) fn find(
    watcher: &Watcher<'_>,
    example: &Example,
    faulty: &[Direction],
) -> Result<Vec<(usize, Role)>, Error> {
    let outline = watcher.outline;
    let run = watcher.zoom(&example.input, example.window.clone())?;
    let is_it = |made: &&Move| {
        made.before.shape == example.before.shape && made.after.shape == example.actual.shape
    };
    let in_window = run.moves.iter().filter(is_it).find(|made| made.ticks == example.window);
    let Some(wrong) = in_window.or(run.moves.iter().find(is_it)) else { return Ok(Vec::new()) };

    // For each statement, the wrong and the right moves that run it.
    let mut tallies: HashMap<usize, (f64, f64)> = HashMap::new();
    let (mut known, mut shared) = (HashSet::new(), HashSet::new());
    for made in &run.moves {
        let statements = statements_in(&run, made, outline);
        if known.insert((&made.before, &made.after, statements.clone())) {
            let is_faulty = |(direction, next): &(Direction, Grid)| {
                *next == made.after && faulty.contains(direction)
            };
            if made.legality == Legality::Legal && !made.before.successors().iter().any(is_faulty) {
                shared.extend(statements.iter().copied());
            }
            for statement in statements {
                let (wrongs, rights) = tallies.entry(statement).or_default();
                *(if made.legality == Legality::Illegal { wrongs } else { rights }) += 1.0;
            }
        }
    }
    // The share of its runs that are in wrong moves. The 1 keeps a rare statement from winning.
    let guilt = |statement: usize| {
        let (wrongs, rights) = tallies[&statement];
        wrongs / (wrongs + rights + 1.0)
    };
    let form = |statement: usize| outline.statements[statement].form;
    let mut suspects = statements_in(&run, wrong, outline);
    suspects.retain(|&statement| !watcher.search.is_part(statement) || watcher.search.is_inline());
    suspects.sort_by_key(|&statement| form(statement) != Form::Simple);
    suspects.sort_by(|&one, &other| guilt(other).total_cmp(&guilt(one)));
    let Some(&guiltiest) = suspects.first() else { return Ok(Vec::new()) };
    // Code that a right direction runs as well is less likely at fault than a wrong one's own.
    if suspects.iter().any(|statement| !shared.contains(statement)) {
        suspects.retain(|statement| !shared.contains(statement));
    }
    let top = suspects[0];

    let writer = writer(&run, wrong, example, outline);
    let stands_out = |&(statement, _): &(usize, Role)| {
        suspects.contains(&statement) && guilt(statement) >= 0.9 * guilt(top)
    };
    let decides_merge = |it: &usize| decides_merge(*it, outline);
    let first = match suspects.iter().copied().find(decides_merge) {
        Some(condition) if only_misses_a_merge(example) => (condition, Role::DecidesMerge),
        _ => writer.filter(stands_out).unwrap_or((top, Role::Runs)),
    };
    // What is wrong with a statement is often that it runs, or that its loop ends after it.
    let is_condition = first.1 == Role::DecidesMerge;
    let condition = if is_condition { Some(first.0) } else { outline.statements[first.0].parent };
    let leaving = suspects
        .iter()
        .copied()
        .find(|&it| form(it) == Form::Jump && outline.statements[it].parent == condition);
    let mut found = vec![first];
    let more = [
        Some(guiltiest).filter(|it| shared.contains(it)),
        leaving.filter(|_| condition.is_some()),
        condition,
    ];
    found.extend(more.into_iter().flatten().map(|it| (it, Role::Runs)));
    found.extend(writer);
    found.extend(suspects.iter().map(|&statement| (statement, Role::Runs)));
    Ok(found)
}

/// The statements that ran before the end of a move, the last one first.
pub(crate) fn last_to_run(
    watcher: &Watcher<'_>,
    input: &Grid,
    made: &Move,
) -> Result<Vec<usize>, Error> {
    let run = watcher.zoom(input, 0..=0)?;
    let again = run.moves.iter().find(|it| it.ticks == made.ticks);
    let events = &run.record.events[..again.map_or(0, |it| it.span.end)];
    Ok(marked(events.iter().rev(), watcher.outline))
}

/// Whether the tiles did slide to the wall and none is lost, but too many are left.
fn only_misses_a_merge(Example { direction, expected, actual, .. }: &Example) -> bool {
    let ((tiles, _, sum), (right_tiles, _, right_sum)) = (actual.size(), expected.size());
    let rows = actual.turned(Turn::to_left(*direction).0).rows();
    let has_slid = rows.iter().all(|row| row.is_sorted_by_key(|&cell| cell == 0));
    has_slid && sum == right_sum && tiles > right_tiles
}

/// Whether it is an `if` that doubles a number.
fn decides_merge(statement: usize, outline: &Outline) -> bool {
    let mut parts = outline.statements.iter().filter(|it| it.parent == Some(statement));
    let doubles = |it: &Statement| {
        let code = it.head.replace(' ', "");
        it.form == Form::Simple && DOUBLINGS.iter().any(|&sign| code.contains(sign))
    };
    outline.statements[statement].form == Form::If && parts.any(doubles)
}

fn statements_in(run: &Watched, made: &Move, outline: &Outline) -> Vec<usize> {
    marked(run.record.events[made.span.clone()].iter(), outline)
}

/// The statements that these events mark, in order, each once.
fn marked<'a>(events: impl Iterator<Item = &'a Event>, outline: &Outline) -> Vec<usize> {
    let (mut statements, mut known) = (Vec::new(), HashSet::new());
    for event in events {
        if let Event::Mark(site) = *event
            && known.insert(site)
        {
            statements.extend(outline.sites[site].statement);
        }
    }
    statements
}

/// The statement that last wrote a wrong cell. Where a tile stops short, no line wrote the hole, so
/// a tile counts before an empty cell.
fn writer(
    run: &Watched,
    wrong: &Move,
    example: &Example,
    outline: &Outline,
) -> Option<(usize, Role)> {
    let (_, expected) =
        wrong.before.successors().into_iter().find(|(_, it)| it.shape == example.expected.shape)?;
    let actual = &wrong.after.cells;
    let mut before: HashMap<(usize, &str), &Grid> = HashMap::new();
    let mut last_writers: HashMap<usize, usize> = HashMap::new();
    for event in &run.record.events[wrong.span.clone()] {
        let Event::Show(site, grid) = event else { continue };
        let site = &outline.sites[*site];
        let Some(statement) = site.statement.filter(|_| site.is_fine) else { continue };
        if site.kind == Kind::Before {
            before.insert((statement, &site.value), grid);
        } else if let Some(old) = before.get(&(statement, &site.value))
            && outline.statements[statement].form == Form::Simple
        {
            let written = (0..actual.len())
                .filter(|&at| old.cells[at] != grid.cells[at] && grid.cells[at] == actual[at]);
            last_writers.extend(written.map(|at| (at, statement)));
        }
    }
    let wrong_cells = (0..actual.len()).filter(|&at| actual[at] != expected.cells[at]);
    let at = wrong_cells.filter(|at| last_writers.contains_key(at)).max_by_key(|&at| actual[at])?;
    Some((last_writers[&at], Role::Wrote(actual[at])))
}
