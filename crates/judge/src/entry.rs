//! What every command does with an entrant, whatever it then asks of it.

use judge2048_attempt::{Entrant, Error, Subject};
use judge2048_host as host;
use judge2048_trace::traceback::tells_of_missing_import;

use crate::report::{Conclusion, SubjectReport, Trial};

/// A program that could not be judged. This is no verdict.
#[derive(Clone, Debug)]
pub struct NotJudged {
    pub name: String,
    pub error: host::Error,
}

/// What became of one entrant. A program that cannot be run does not stop the others.
pub type Judged = Result<SubjectReport, NotJudged>;

/// Has `examine` fill in the report of an entrant that can be run.
pub(crate) fn report_on(
    entrant: &Entrant,
    trial: Trial,
    mut examine: impl FnMut(&Subject, &mut SubjectReport) -> Result<(), Error>,
) -> Result<Judged, Error> {
    let not_judged = |error| NotJudged { name: entrant.name.clone(), error };
    loop {
        let mut report = SubjectReport {
            name: entrant.name.clone(),
            command: entrant.command.clone(),
            source: entrant.subject.as_ref().ok().and_then(Subject::source).cloned(),
            trial,
            cases: Vec::new(),
            seeded_boards: 0,
            conclusion: Conclusion::NoFinding,
            fix: None,
        };
        let examined = match &entrant.subject {
            Ok(subject) => examine(subject, &mut report),
            Err(error) => Err(error.clone().into()),
        };
        match examined {
            Ok(()) => {}
            Err(Error::Host(host::Error::Contradicted)) => continue,
            Err(Error::Host(host::Error::Compile(error))) => {
                let lacks_import = error.message().is_some_and(tells_of_missing_import);
                report.conclusion = Conclusion::DoesNotCompile { error, lacks_import };
            }
            Err(Error::Host(error)) => return Ok(Err(not_judged(error))),
            Err(error) => return Err(error),
        }
        return Ok(Ok(report));
    }
}
