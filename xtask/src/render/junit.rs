//! The judge's report as JUnit XML, which CI systems show. Each subject is a test suite.

use anstream::adapter::strip_str;
use askama::Template;
use judge2048_judge::CaseResult;

use super::{failure, one_line, text, visible};
use crate::report::{Report, SubjectReport};

#[derive(Template)]
#[template(path = "junit.xml")]
struct Junit {
    suites: Vec<Suite>,
}

struct Suite {
    name: String,
    tests: Vec<Test>,
    explanation: Option<String>,
}

struct Test {
    name: String,
    seconds: f64,
    problem: Option<Problem>,
}

struct Problem {
    /// `failure` for a verdict, `error` where the judge could not work.
    element: &'static str,
    kind: String,
    summary: String,
    detail: String,
}

impl Suite {
    fn count(&self, element: &str) -> usize {
        self.tests
            .iter()
            .flat_map(|test| &test.problem)
            .filter(|problem| problem.element == element)
            .count()
    }

    fn seconds(&self) -> f64 {
        self.tests.iter().fold(0.0, |sum, test| sum + test.seconds)
    }
}

pub(crate) fn report(report: &Report<'_>) -> askama::Result<String> {
    let not_judged = |(name, message): &(String, String)| Suite {
        name: one_line(name),
        tests: vec![build_step("error", "not judged", "The judge could not run it", message)],
        explanation: None,
    };
    let suites =
        report.subjects.iter().map(suite).chain(report.errors.iter().map(not_judged)).collect();
    Ok(Junit { suites }.render()? + "\n")
}

fn suite(subject: &SubjectReport<'_>) -> Suite {
    let build = subject
        .compile_error
        .iter()
        .map(|message| build_step("failure", "CE", "It does not compile", message));
    Suite {
        name: one_line(&subject.name),
        tests: build.chain(subject.results.iter().map(test)).collect(),
        explanation: subject
            .finding
            .as_ref()
            .map(|found| strip_str(&text::explained(found)).to_string()),
    }
}

fn build_step(element: &'static str, kind: &str, summary: &str, message: &str) -> Test {
    let problem =
        Problem { element, kind: kind.into(), summary: summary.into(), detail: visible(message) };
    Test { name: "build".into(), seconds: 0.0, problem: Some(problem) }
}

fn test(CaseResult { case, attempt, .. }: &CaseResult<'_>) -> Test {
    let problem = attempt.failure.as_ref().map(|how| Problem {
        element: "failure",
        kind: how.verdict().to_string(),
        summary: failure::summary(how),
        detail: strip_str(&failure::describe(&case.board, &case.expected, how)).to_string(),
    });
    Test { name: one_line(&case.id), seconds: attempt.time.as_secs_f64(), problem }
}
