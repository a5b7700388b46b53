//! `try`: one program on one board.

use judge2048_casefile::{Case, Expected};
use judge2048_engine::Board;
use judge2048_runner::{Run, Trouble};

use super::{
    Conclusion, Entrant, Plan, Status, SubjectReport, Trial,
    judge::{Tried, try_one},
};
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
    entrant: Entrant,
    board: &Board,
    cases: &[Case],
    plan: &Plan,
    watch: &dyn Watch,
) -> Result<Tryout, Error> {
    let (moves, mut outcome) = (plan.moves, None);
    let run_once = |subject: Subject<'_>, report: &mut SubjectReport, watch: &dyn Watch| {
        let Subject::Program(program) = subject else { unreachable!("only a program prints") };
        watch.begin(Task::Judge { name: &report.name, steps: 1 });
        let answer = right_answer(board, moves, watch)?;
        let run = program.run(board.to_string().as_bytes(), &|| watch.should_stop())?;
        let attempt = check_run(&run, &Expected::Answer { moves, tile: answer })?;
        let seen = Observation::new(board.clone(), answer, attempt);
        let miss = seen.miss(moves);

        let mut finding = None;
        if let Some(miss) = miss.as_ref().filter(|_| board.fits_problem()) {
            watch.failed(miss, false);
            let others =
                cases_for_programs(cases, moves).into_iter().map(|case| case.board.clone());
            finding = explain(&subject, moves, vec![seen], others, plan.explain_for, watch)?;
        }
        outcome = Some((answer, run, miss));
        Ok(finding.map_or(Conclusion::Accepted, |found| Conclusion::Explained(found.into())))
    };
    Ok(match (try_one(entrant, Trial::OneBoard, run_once, watch)?, outcome) {
        (Tried::NotJudged(name, trouble), _) => Tryout::NotJudged(name, trouble),
        (Tried::Judged(report), None) => Tryout::DoesNotCompile(report.into()),
        (Tried::Judged(report), Some((answer, run, miss))) => {
            Tryout::Ran(Ran { answer, run, miss, report }.into())
        }
    })
}
