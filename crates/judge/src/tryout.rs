//! `try`: one program on one board.

use judge2048_attempt::{
    Attempt, Entrant, Error, Event, Monitor, Stage, cases_for_programs, right_answer,
};
use judge2048_casefile::Case;
use judge2048_diagnose::explain;
use judge2048_engine::Board;
use judge2048_host::{Batch, Program, Request, Run};
use judge2048_trace::{Evidence, wrong_moves};

use crate::{
    entry::{NotJudged, report_on},
    plan::Plan,
    report::{SubjectReport, Trial},
};

#[derive(Debug)]
pub struct Tryout {
    /// `None` if it does not compile.
    pub ran: Option<Ran>,
    /// It explains a failure, unless the board is outside the problem's limits.
    pub report: SubjectReport,
}

#[derive(Debug)]
pub struct Ran {
    /// With all of its output.
    pub run: Run,
    pub attempt: Attempt,
}

/// The entrant must be a program. The `cases` serve only to explain a failure.
pub fn try_board(
    entrant: &Entrant,
    board: &Board,
    cases: &[Case],
    plan: Plan,
    monitor: Monitor<'_>,
) -> Result<Result<Tryout, NotJudged>, Error> {
    let Plan { moves, explain_for, .. } = plan;
    let mut ran = None;
    let judged = report_on(entrant, Trial::OneBoard, |subject, report| {
        let program = subject.program().expect("only a program is tried on a board");
        (monitor.tell)(Event::Judging { name: &report.name, steps: 1 });
        let answer = right_answer(board, moves, monitor)?;
        let requests = [Request::new(board.to_string())];
        let run = program.run(&Batch::new(&requests, monitor.should_stop))?.remove(0);
        let attempt = Attempt::of_run(board.clone(), moves, answer, &run.clone().shortened());

        if attempt.failed() && board.fits_problem() {
            (monitor.tell)(Event::Failed(&attempt));
            let others =
                cases_for_programs(cases, moves).into_iter().map(|case| case.board.clone());
            let known = vec![attempt.clone()];
            report.conclusion =
                explain(subject, moves, known, others, explain_for, monitor)?.into();
        }
        ran = Some(Ran { run, attempt });
        Ok(())
    })?;
    Ok(judged.map(|report| Tryout { ran, report }))
}

/// For a program whose answer is right: a wrong move seldom changes the answer.
pub fn hidden_wrong_moves(
    program: &dyn Program,
    board: &Board,
    plan: Plan,
    monitor: Monitor<'_>,
) -> Result<Vec<Evidence>, Error> {
    if plan.explain_for.is_zero() || !board.fits_problem() {
        return Ok(Vec::new());
    }
    (monitor.tell)(Event::Explaining(Stage::Inspect));
    let look = |monitor: Monitor<'_>| Ok(wrong_moves(program, board, monitor.should_stop)?);
    Ok(monitor.within(plan.explain_for, look)?.unwrap_or_default())
}
