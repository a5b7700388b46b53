//! Finds the statements that print more than the answer, by skipping them.

use judge2048_engine::Board;
use judge2048_host::{Build, Edit, Error, Program, ShouldStop};
use judge2048_probe::{Mode, Plan};
use judge2048_syntax::{Dialect, SiteKind, instrument};

use crate::{
    evidence::{Evidence, EvidenceKind, Role},
    tracer::Tracer,
};

/// Each statement that prints costs two runs.
const MOST_PRINTS: usize = 16;

pub struct ExtraOutput {
    pub evidence: Evidence,
    /// A copy without those statements, if that leaves one that prints a single number.
    pub quiet: Option<Box<dyn Program>>,
}

/// For a program that prints more than one number on this board. `None` if no statement is found.
pub fn extra_output(
    program: &dyn Program,
    board: &Board,
    answer: u64,
    should_stop: ShouldStop<'_>,
) -> Result<Option<ExtraOutput>, Error> {
    let Some(source) = program.source() else { return Ok(None) };
    let Some(dialect) = Dialect::named(&source.language) else { return Ok(None) };
    let Ok(instrumented) = instrument(dialect, &source.text, should_stop) else { return Ok(None) };
    let Some(tracer) = Tracer::new(program, &instrumented, &[], should_stop)? else {
        return Ok(None);
    };
    let statements = &tracer.outline.statements;
    let prints = Vec::from_iter((0..statements.len()).filter(|&index| statements[index].may_print));
    let prints = &prints[prints.len().saturating_sub(MOST_PRINTS)..];

    let keeping = |kept: &[usize]| {
        let is_skipped = |index| prints.contains(&index) && !kept.contains(&index);
        let modes = tracer.modes(|site| {
            site.kind == SiteKind::Silencer && site.statement.is_some_and(is_skipped)
        });
        Plan::new(board.clone(), modes)
    };
    let outputs = |plans: Vec<Plan>| -> Result<Vec<String>, Error> {
        Ok(tracer.run(&plans)?.into_iter().map(|trace| trace.output.trim().into()).collect())
    };

    // The answer is printed last, or else by the statement that gives the right one.
    let alone = outputs(prints.iter().map(|&print| keeping(&[print])).collect())?;
    let mut marks = keeping(prints);
    for (site, mode) in tracer.sites.iter().zip(&mut marks.modes) {
        if site.kind == SiteKind::Mark
            && site.statement.is_some_and(|index| prints.contains(&index))
        {
            *mode = Mode::On;
        }
    }
    let order = Vec::from_iter(
        tracer.run_one(marks)?.marks().filter_map(|site| tracer.sites[site].statement),
    );
    let single = prints.iter().zip(&alone).filter(|(_, output)| output.parse::<i64>().is_ok());
    let of_answer = single.max_by_key(|&(print, output)| {
        (*output == answer.to_string(), order.iter().rposition(|ran| ran == print))
    });

    let mut extra = Vec::new();
    if let Some((&of_answer, plain)) = of_answer {
        let beside = outputs(prints.iter().map(|&print| keeping(&[print, of_answer])).collect())?;
        extra.extend(
            prints
                .iter()
                .zip(beside)
                .filter(|(_, output)| output != plain)
                .map(|(&print, _)| print),
        );
    } else if outputs(vec![keeping(&[])])?[0].is_empty() {
        extra.extend(
            prints
                .iter()
                .zip(&alone)
                .filter(|(_, output)| !output.is_empty())
                .map(|(&print, _)| print),
        );
    } else {
        // Python's `input` prints its argument.
        let prompts = |index: &usize| {
            ["input(\"", "input('"].iter().any(|call| statements[*index].head.contains(call))
        };
        extra.extend((0..statements.len()).filter(prompts));
    }
    if extra.is_empty() {
        return Ok(None);
    }

    let mut quiet = None;
    if let Some((&of_answer, _)) = of_answer {
        // Other boards may reach a print that this one does not.
        let is_extra = |index: &&usize| {
            extra.contains(index)
                || !order.contains(index)
                    && statements[**index].function != statements[of_answer].function
        };
        let removal = |&index: &usize| {
            let range = statements[index].bytes.clone();
            let nothing = if dialect == Dialect::Python { "pass" } else { ";" };
            let lines = "\n".repeat(source.text[range.clone()].matches('\n').count());
            Edit { range, replacement: format!("{nothing}{lines}") }
        };
        let edits = prints.iter().filter(is_extra).map(removal).collect();
        quiet = program.build(&Build { edits, ..Build::default() }, should_stop)?.ok();
    }
    let suspects = extra.into_iter().map(|index| (index, Role::PrintsMore)).collect();
    let evidence = Evidence::at_statements(EvidenceKind::ExtraOutput, suspects, tracer.outline);
    Ok(Some(ExtraOutput { evidence, quiet }))
}
