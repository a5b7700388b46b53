//! Finds the lines of a wrong move, by running it once more with every statement marked.
//!
//! This is *spectrum-based fault localisation*: a statement is suspect if it runs in wrong moves
//! more than in right ones.

use std::collections::{HashMap, HashSet};

use judge2048_engine::{Board, Direction, Orientation};
use judge2048_host::Error;
use judge2048_syntax::{Form, Outline, Site, SiteKind};

use crate::{
    evidence::{Evidence, Role, Suspects},
    grid::Grid,
    moves::{Legality, Move},
    probe::{ProbeSettings, TraceEvent},
    tracer::{NO_WINDOW, TracedRun, Tracer},
    wrong_move::Example,
};

const DOUBLINGS: [&str; 5] = ["*2", "2*", "*=2", "<<1", "<<=1"];
/// The statement that wrote a wrong cell comes first if it has this share of the top suspicion.
const WRITER_SUSPICION: f64 = 0.9;

/// Each example as evidence, with its lines.
pub(crate) fn locate(tracer: &Tracer<'_>, examples: &[Example]) -> Result<Vec<Evidence>, Error> {
    let faulty: Vec<Direction> = examples.iter().map(|example| example.direction).collect();
    let plans: Vec<ProbeSettings> =
        examples.iter().map(|example| tracer.zoom(&example.input, example.ticks.clone())).collect();
    let mut evidence = Vec::new();
    for (example, run) in examples.iter().zip(tracer.run(&plans)?) {
        let suspects = suspects(tracer, example, &run, &faulty).unwrap_or_default();
        evidence.push(Evidence::at_statements(example.evidence_kind(), suspects, tracer.outline));
    }
    Ok(evidence)
}

/// The statements that ran before the end of a move, the last one first.
pub(crate) fn last_to_run(
    tracer: &Tracer<'_>,
    board: &Board,
    made: &Move,
) -> Result<Vec<usize>, Error> {
    let run = tracer.run(&[tracer.zoom(board, NO_WINDOW)])?.remove(0);
    let same_move = run.moves.iter().find(|again| again.ticks == made.ticks);
    let end = same_move.map_or(0, |again| again.span.end);
    Ok(marked(run.trace.events[..end].iter().rev(), tracer.sites))
}

/// Which statements run in which moves.
#[derive(Default)]
struct Spectrum {
    /// For each statement, how many different wrong moves run it, and how many moves in all.
    counts: HashMap<usize, (u32, u32)>,
    /// The statements that run in a direction with no wrong move.
    shared: HashSet<usize>,
}

impl Spectrum {
    fn new(run: &TracedRun, sites: &[Site], faulty: &[Direction]) -> Self {
        let mut spectrum = Self::default();
        let mut known = HashSet::new();
        for made in &run.moves {
            let statements = statements_in(run, made, sites);
            if !known.insert((&made.before, &made.after, statements.clone())) {
                continue;
            }
            let mut results = made.before.successors();
            results.retain(|(direction, next)| *next == made.after && faulty.contains(direction));
            if made.legality == Legality::Legal && results.is_empty() {
                spectrum.shared.extend(&statements);
            }
            for statement in statements {
                let (wrong, all) = spectrum.counts.entry(statement).or_default();
                *wrong += u32::from(made.is_illegal());
                *all += 1;
            }
        }
        spectrum
    }

    /// The share of its moves that are wrong. The 1 keeps a rare statement from winning.
    fn suspicion(&self, statement: usize) -> f64 {
        let (wrong, all) = self.counts[&statement];
        f64::from(wrong) / f64::from(all + 1)
    }
}

/// `faulty` are all directions that have a wrong move. `None` if the run does not show this one.
fn suspects(
    tracer: &Tracer<'_>,
    example: &Example,
    run: &TracedRun,
    faulty: &[Direction],
) -> Option<Suspects> {
    let Tracer { outline, sites, search, .. } = tracer;
    let statements = &outline.statements;
    let wrong = find_again(example, run)?;
    let spectrum = Spectrum::new(run, sites, faulty);

    let mut ranked = statements_in(run, wrong, sites);
    if !search.is_inline() {
        ranked.retain(|&index| !search.contains(index));
    }
    ranked.sort_by_key(|&index| statements[index].form != Form::Simple);
    ranked.sort_by(|&one, &other| spectrum.suspicion(other).total_cmp(&spectrum.suspicion(one)));
    let most_suspect = *ranked.first()?;
    // Code that a right direction runs as well is less likely at fault than a wrong one's own.
    if ranked.iter().any(|index| !spectrum.shared.contains(index)) {
        ranked.retain(|index| !spectrum.shared.contains(index));
    }

    let writer = writer(tracer, example, run, wrong);
    let (likeliest, role) = if only_misses_a_merge(example)
        && let Some(&condition) = ranked.iter().find(|&&index| decides_merge(index, outline))
    {
        (condition, Role::DecidesMerge)
    } else if let Some((index, role)) = writer
        && ranked.contains(&index)
        && spectrum.suspicion(index) >= WRITER_SUSPICION * spectrum.suspicion(ranked[0])
    {
        (index, role)
    } else {
        (ranked[0], Role::Runs)
    };

    let mut suspects = vec![(likeliest, role)];
    if spectrum.shared.contains(&most_suspect) {
        suspects.push((most_suspect, Role::Runs));
    }
    // What is wrong with a statement is often that it runs, or that its loop ends after it.
    let condition =
        if role == Role::DecidesMerge { Some(likeliest) } else { statements[likeliest].parent };
    if let Some(condition) = condition {
        let jump = ranked.iter().find(|&&index| {
            statements[index].form == Form::Jump && statements[index].parent == Some(condition)
        });
        suspects.extend(jump.map(|&jump| (jump, Role::Runs)));
        suspects.push((condition, Role::Runs));
    }
    suspects.extend(writer);
    suspects.extend(ranked.iter().map(|&index| (index, Role::Runs)));
    Some(suspects)
}

/// The example's move in another run: at the same ticks if it is there, or else its first like.
fn find_again<'a>(example: &Example, run: &'a TracedRun) -> Option<&'a Move> {
    let before = Grid::from(&example.before).shape;
    let is_alike =
        |made: &&Move| made.before.shape == before && made.after.shape == example.actual.shape;
    let in_window = run.moves.iter().filter(is_alike).find(|made| made.ticks == example.ticks);
    in_window.or(run.moves.iter().find(is_alike))
}

/// Whether the tiles did slide to the wall and none is lost, but too many are left.
fn only_misses_a_merge(example: &Example) -> bool {
    let expected = example.expected();
    let actual = example.actual.oriented(Orientation::to_left(example.direction));
    let has_slid = actual.rows().iter().all(|row| row.is_sorted_by_key(|&cell| cell == 0));
    has_slid && actual.sum() == expected.sum() && actual.tile_count() > expected.tile_count()
}

/// Whether it is an `if` that doubles a number.
fn decides_merge(index: usize, outline: &Outline) -> bool {
    let mut parts = outline.statements.iter().filter(|part| part.parent == Some(index));
    outline.statements[index].form == Form::If
        && parts.any(|part| {
            let code = part.head.replace(' ', "");
            part.form == Form::Simple && DOUBLINGS.iter().any(|&sign| code.contains(sign))
        })
}

fn statements_in(run: &TracedRun, made: &Move, sites: &[Site]) -> Vec<usize> {
    marked(run.trace.events[made.span.clone()].iter(), sites)
}

/// The statements that these events mark, in order, each once.
fn marked<'a>(events: impl Iterator<Item = &'a TraceEvent>, sites: &[Site]) -> Vec<usize> {
    let mut statements = Vec::new();
    let mut known = HashSet::new();
    for event in events {
        if let TraceEvent::Mark(site) = *event
            && known.insert(site)
        {
            statements.extend(sites[site].statement);
        }
    }
    statements
}

/// The statement that last wrote a wrong cell. Where a tile stops short, no line wrote the hole, so
/// a tile counts before an empty cell.
fn writer(
    tracer: &Tracer<'_>,
    example: &Example,
    run: &TracedRun,
    wrong: &Move,
) -> Option<(usize, Role)> {
    // The example may lie in another orientation than the move does.
    let shape = example.expected().shape;
    let results = wrong.before.successors();
    let (_, expected) = results.iter().find(|(_, next)| next.shape == shape)?;
    let actual = &wrong.after.cells;

    let mut before: HashMap<(usize, &str), &Grid> = HashMap::new();
    let mut last_writers: HashMap<usize, usize> = HashMap::new();
    for event in &run.trace.events[wrong.span.clone()] {
        let TraceEvent::Show(site, new) = event else { continue };
        let Site { kind, statement: Some(statement), value, is_fine: true, .. } =
            &tracer.sites[*site]
        else {
            continue;
        };
        if *kind == SiteKind::Before {
            before.insert((*statement, value), new);
        } else if let Some(old) = before.get(&(*statement, value))
            && tracer.outline.statements[*statement].form == Form::Simple
        {
            for place in 0..actual.len() {
                if old.cells[place] != new.cells[place] && new.cells[place] == actual[place] {
                    last_writers.insert(place, *statement);
                }
            }
        }
    }
    let wrong_cells = (0..actual.len()).filter(|&place| actual[place] != expected.cells[place]);
    let written = wrong_cells.filter(|place| last_writers.contains_key(place));
    let place = written.max_by_key(|&place| actual[place])?;
    Some((last_writers[&place], Role::Wrote(actual[place])))
}
