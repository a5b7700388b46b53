//! Finds the lines of a wrong move, by making it once more with every statement marked.

use std::collections::{HashMap, HashSet};

use judge2048_engine::Orientation;
use judge2048_host::Error;
use judge2048_probe::{Event, Grid, Mode, Plan, Trace};
use judge2048_syntax::{Form, Site, SiteKind};

use crate::{
    bench::{Bench, Trial},
    evidence::{Evidence, Role, Suspects},
    samples::{SIDE, busy},
    steps::Code,
    tracer::Tracer,
    wrong_move::Example,
};

/// Each example as evidence, with its lines.
pub(crate) fn locate(bench: &Bench<'_>, examples: &[Example]) -> Result<Vec<Evidence>, Error> {
    let tracer = bench.tracer;
    let mut plans = Vec::from_iter(examples.iter().map(|example| example.plan.clone()));
    if examples.iter().all(|example| example.own.is_some()) {
        let is_right = |&own: &usize| examples.iter().all(|example| example.own != Some(own));
        let right = (0..bench.own_moves.len()).filter(is_right);
        plans.extend(right.map(|own| bench.plan(&Trial::new(own, busy(SIDE)))));
    }
    let plans = Vec::from_iter(plans.into_iter().map(|plan| zoomed(plan, tracer)));
    let traces = tracer.run(&plans)?;
    let mut moves = traces.iter().zip(&plans).map(|(trace, plan)| last_move(trace, plan));
    let wrong = Vec::from_iter(moves.by_ref().take(examples.len()));
    let shared: HashSet<usize> = moves.flat_map(|events| marked(events, tracer.sites)).collect();

    let mut evidence = Vec::new();
    for (example, events) in examples.iter().zip(wrong) {
        let suspects = suspects(bench, example, events, &shared);
        evidence.push(Evidence::at_statements(example.evidence_kind(), suspects, tracer.outline));
    }
    Ok(evidence)
}

/// The plan, with each statement of its last move, and the grids around each use of a cell.
fn zoomed(mut plan: Plan, tracer: &Tracer<'_>) -> Plan {
    for (site, mode) in tracer.sites.iter().zip(&mut plan.modes) {
        let form = site.statement.map(|statement| tracer.outline.statements[statement].form);
        let is_wanted = match site.kind {
            SiteKind::Mark => true,
            SiteKind::Before | SiteKind::After => form == Some(Form::Simple),
            SiteKind::Frame | SiteKind::Silencer => false,
        };
        if is_wanted && *mode == Mode::Off {
            *mode = Mode::InLastMove;
        }
    }
    plan
}

/// The events from its start on.
pub(crate) fn last_move<'a>(trace: &'a Trace, plan: &Plan) -> &'a [Event] {
    let is_start =
        |event: &Event| matches!(event, Event::Show(site, _) if plan.modes[*site] == Mode::Start);
    &trace.events[trace.events.iter().rposition(is_start).unwrap_or(trace.events.len())..]
}

/// Those that the events of one move mark, but for the search around it.
pub(crate) fn statements_of_move(bench: &Bench<'_>, events: &[Event]) -> Vec<usize> {
    let cores = &bench.guess.cores;
    let statements = &bench.tracer.outline.statements;
    let is_in_search = |&index: &usize| cores.search.contains(&statements[index].function);
    let mut ran = marked(events, bench.tracer.sites);
    // A move that is written out in the search has no function of its own.
    if !cores.statements.iter().any(is_in_search) {
        ran.retain(|index| !is_in_search(index));
    }
    ran
}

/// `shared` are the statements that a right move runs too.
fn suspects(
    bench: &Bench<'_>,
    example: &Example,
    events: &[Event],
    shared: &HashSet<usize>,
) -> Suspects {
    let outline = bench.tracer.outline;
    let statements = &outline.statements;
    let cores = &bench.guess.cores;
    let mut ran = statements_of_move(bench, events);
    if ran.iter().any(|index| !shared.contains(index) && statements[*index].form != Form::If) {
        ran.retain(|index| !shared.contains(index));
    }

    let merges = |index: &usize| statements[*index].may_merge;
    let decides_merge = |&index: &usize| {
        let mut parts = statements.iter().filter(|part| part.parent == Some(index));
        statements[index].form == Form::If && parts.any(|part| part.may_merge)
    };
    let mut suspects = Vec::new();
    if misses_a_merge(example) {
        suspects.extend(
            ran.iter().copied().find(decides_merge).map(|index| (index, Role::DecidesMerge)),
        );
    }
    let in_core = |&index: &usize| cores.contain(index, outline);
    // With one tile, the fault cannot lie in a merge.
    let has_pair = Grid::from(&example.before).tile_count() > 1;
    let merge = ran.iter().copied().find(merges).filter(|_| has_pair);
    // A statement that only stores or turns the finished tiles tells less than the one that merges.
    match writer(bench.tracer, example, events).filter(|(index, _)| ran.contains(index)) {
        Some((index, role)) if merges(&index) || (merge.is_none() && in_core(&index)) => {
            suspects.push((index, role))
        }
        Some(written) => {
            suspects.extend(merge.map(|merge| (merge, Role::Runs)).into_iter().chain([written]))
        }
        None => {}
    }
    let is_simple = |&index: &usize| statements[index].form == Form::Simple;
    let likeliest = [
        merge.filter(|_| example.actual.tile_count() > 0),
        ran.iter().copied().filter(in_core).rfind(is_simple),
        ran.iter().copied().rfind(in_core),
        ran.iter().copied().rfind(|&index| cores.path.contains(&Code::Statement(index))),
        ran.last().copied(),
    ];
    suspects.extend(likeliest.into_iter().flatten().take(1).map(|index| (index, Role::Runs)));

    // What is wrong with a statement is often that it runs.
    let parent = suspects.first().and_then(|&(index, _)| statements[index].parent);
    if let Some(parent) = parent.filter(|parent| ran.contains(parent)) {
        suspects.insert(1, (parent, Role::Runs));
    }
    if example.own.is_none() {
        suspects.splice(..0, reset(bench).map(|index| (index, Role::Resets)));
    }
    suspects
}

/// The statement outside the moves that sets a variable which a merge changes besides the board.
fn reset(bench: &Bench<'_>) -> Option<usize> {
    let outline = bench.tracer.outline;
    let statements = &outline.statements;
    let merges = Vec::from_iter(statements.iter().filter(|statement| statement.may_merge));
    let mut changed = HashSet::new();
    for beside in
        statements.iter().filter(|other| merges.iter().any(|merge| merge.parent == other.parent))
    {
        changed.extend(
            beside.assigns.iter().filter(|&name| beside.head.contains(&format!("{name}["))),
        );
    }
    changed.retain(|&name| merges.iter().all(|merge| !merge.names.contains(name)));
    (0..statements.len()).rfind(|&index| {
        let sets_one = statements[index].assigns.iter().any(|name| changed.contains(name));
        sets_one
            && statements[index].form == Form::Simple
            && !bench.guess.cores.contain(index, outline)
    })
}

/// Whether the tiles did slide to the wall and none is lost, but too many are left.
fn misses_a_merge(example: &Example) -> bool {
    let Some((direction, expected)) = example.direction.zip(example.expected()) else {
        return false;
    };
    let actual = example.actual.oriented(Orientation::to_left(direction));
    let has_slid = actual.rows().iter().all(|row| row.is_sorted_by_key(|&cell| cell == 0));
    has_slid && actual.sum() == expected.sum() && actual.tile_count() > expected.tile_count()
}

/// The statements that these events mark, in order, each once.
pub(crate) fn marked<'a>(
    events: impl IntoIterator<Item = &'a Event>,
    sites: &[Site],
) -> Vec<usize> {
    let mut statements = Vec::new();
    let mut known = HashSet::new();
    for event in events {
        if let Event::Mark(site) = *event
            && known.insert(site)
        {
            statements.extend(sites[site].statement);
        }
    }
    statements
}

/// The statement that last wrote a wrong cell. Where a tile stops short, no line wrote the hole, so
/// a tile counts before an empty cell.
fn writer(tracer: &Tracer<'_>, example: &Example, events: &[Event]) -> Option<(usize, Role)> {
    let expected =
        example.expected().unwrap_or(Grid::from(&example.before)).oriented(example.frame);
    let actual = example.actual.oriented(example.frame).cells;

    let mut before: HashMap<(usize, &str), &Grid> = HashMap::new();
    let mut writes = Vec::new();
    let mut last_seen: HashMap<&str, &Grid> = HashMap::new();
    for event in events {
        let Event::Show(site, new) = event else { continue };
        let Site { kind, statement: Some(statement), value, is_fine: true, .. } =
            &tracer.sites[*site]
        else {
            continue;
        };
        last_seen.insert(value, new);
        if *kind == SiteKind::Before {
            before.insert((*statement, value), new);
        } else if let Some(old) = before.get(&(*statement, value)) {
            for place in 0..actual.len() {
                if old.cells[place] != new.cells[place] && new.cells[place] == actual[place] {
                    writes.push((value.as_str(), place, *statement));
                }
            }
        }
    }
    // A scratch array can get the same number in the same place, but does not end as the result.
    writes.retain(|(value, ..)| last_seen[value].cells == actual);
    let last_writers: HashMap<usize, usize> =
        writes.into_iter().map(|(_, place, statement)| (place, statement)).collect();
    let wrong_cells = (0..actual.len()).filter(|&place| actual[place] != expected.cells[place]);
    let written = wrong_cells.filter(|place| last_writers.contains_key(place));
    let place = written.max_by_key(|&place| actual[place])?;
    Some((last_writers[&place], Role::Wrote(actual[place])))
}
