//! Finds that the board which a program works on is not its input.

use std::collections::BTreeMap;

use judge2048_engine::Board;
use judge2048_host::Error;
use judge2048_probe::{Grid, Trace};
use judge2048_syntax::{Form, SiteKind};

use crate::{
    bounds::Guess,
    evidence::{Evidence, EvidenceKind, Role},
    moves::moves,
    tracer::Tracer,
};

/// `traces` have all marks, on boards of two sizes. A program that reads them cannot run alike on both.
pub(crate) fn ignored(tracer: &Tracer<'_>, [one, other]: [&Trace; 2]) -> Option<Evidence> {
    let Tracer { outline, sites, .. } = tracer;
    // It may yet read them, after the end of the trace.
    let merges = |site: usize| {
        sites[site].statement.is_some_and(|index| outline.statements[index].may_merge)
    };
    let is_far_enough = one.is_whole || one.marks().any(merges);
    if one.events != other.events || one.output != other.output || !is_far_enough {
        return None;
    }
    let mut tiles_by_line = BTreeMap::new();
    for number in
        outline.numbers.iter().filter(|number| number.value > 1 && number.value.is_power_of_two())
    {
        *tiles_by_line.entry(number.line).or_insert(0) += 1;
    }
    let fullest = tiles_by_line.into_iter().rev().max_by_key(|&(_, tiles)| tiles);
    let lines = Vec::from_iter(
        fullest.filter(|&(_, tiles)| tiles > 2).map(|(line, _)| (line, Role::FillsBoard)),
    );
    Some(Evidence::at_lines(EvidenceKind::InputIgnored { board: None }, &lines, outline))
}

/// Its first move starts from another board, and no variable held the input before that.
pub(crate) fn misread(
    tracer: &Tracer<'_>,
    guess: &Guess,
    input: &Board,
) -> Result<Option<Evidence>, Error> {
    let Tracer { outline, sites, .. } = tracer;
    let trace = tracer.run_one(guess.wide_plan(tracer, input.clone(), 1))?;
    let shape = Grid::from(input).shape;
    let first = moves(&trace, tracer).pop();
    let Some(first) = first.filter(|_| trace.shown().all(|(_, grid)| grid.shape != shape)) else {
        return Ok(None);
    };

    let is_filled = |&(site, grid): &(usize, &Grid)| {
        *grid == first.before && sites[site].kind == SiteKind::After
    };
    let mut suspects = Vec::new();
    if let Some((site, _)) = trace.shown().find(is_filled)
        && let Some(filling) = sites[site].statement
    {
        let parts = (0..outline.statements.len()).filter(|&part| outline.is_within(part, filling));
        suspects.extend(parts.rev().find(|&part| outline.statements[part].form == Form::Simple));
        suspects.push(filling);
    }
    let suspects = suspects.into_iter().map(|index| (index, Role::FillsBoard)).collect();
    let kind = EvidenceKind::InputIgnored { board: Some(first.before.rows()) };
    Ok(Some(Evidence::at_statements(kind, suspects, outline)))
}
