//! `try`: one program on one board.

use judge2048_casefile::{Case, Expected};
use judge2048_engine::Board;
use judge2048_runner::{Run, Trouble};

use super::{Conclusion, Entrant, Kind, Plan, Status, SubjectReport, Trial, cannot_run};
use crate::{
    Error, Miss, Subject, Task, Watch, cases_for_programs,
    investigate::{Observation, explain},
    right_answer,
    subject::check_run,
};

#[derive(Debug)]
#[non_exhaustive]
pub enum Tryout {
    NotJudged(String, Trouble),
    DoesNotCompile(Box<SubjectReport>),
    Ran(Box<Ran>),
}

#[derive(Debug)]
#[non_exhaustive]
pub struct Ran {
    pub answer: u64,
    pub run: Run,
    pub miss: Option<Miss>,
    /// It explains a failure, unless the board is outside the problem's limits.
    pub report: SubjectReport,
}

impl Tryout {
    pub fn status(&self) -> Status {
        match self {
            Self::NotJudged(..) => Status::Trouble,
            Self::Ran(ran) if ran.miss.is_none() => Status::Success,
            _ => Status::Failure,
        }
    }
}

/// The `cases` serve only to explain a failure.
pub fn try_board(
    Entrant { name, command, kind, .. }: Entrant,
    board: &Board,
    cases: &[Case],
    plan: &Plan,
    watch: &dyn Watch,
) -> Result<Tryout, Error> {
    let mut report = SubjectReport::new(name, command, Trial::OneBoard);
    let program = match kind {
        Kind::Program(program) => program,
        Kind::Unbuilt(Trouble::Compile(complaint)) => {
            report.conclusion = Conclusion::DoesNotCompile(complaint);
            return Ok(Tryout::DoesNotCompile(report.into()));
        }
        Kind::Unbuilt(trouble) => return Ok(Tryout::NotJudged(report.name, trouble)),
        Kind::Solver(_) => unreachable!("only a program prints"),
    };

    watch.begin(Task::Judge { name: &report.name, steps: 1 });
    let (moves, answer) = (plan.moves, right_answer(board, plan.moves, watch)?);
    let run = match program.run(board.to_string().as_bytes(), &|| watch.should_stop()) {
        Ok(run) => run,
        Err(error) => {
            let trouble = cannot_run(&report.name, error.into())?;
            return Ok(Tryout::NotJudged(report.name, trouble));
        }
    };
    let attempt = check_run(&run, &Expected::Answer { moves, tile: answer })?;
    let seen = Observation::new(board.clone(), answer, attempt);
    let miss = seen.miss(moves);

    if let Some(miss) = miss.as_ref().filter(|_| board.fits_problem()) {
        watch.failed(miss, false);
        let others = cases_for_programs(cases, moves).into_iter().map(|case| case.board.clone());
        let subject = Subject::Program(&program);
        if let Some(finding) =
            explain(&subject, moves, vec![seen], others, plan.explain_for, watch)?
        {
            report.conclusion = Conclusion::Explained(finding.into());
        }
    }
    Ok(Tryout::Ran(Ran { answer, run, miss, report }.into()))
}
