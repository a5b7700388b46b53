//! JUnit XML, which CI systems show. Each subject is a test suite.

use judge2048_casefile::visible;
use judge2048_judge::{
    Miss,
    commands::{Conclusion, SubjectReport, Verdicts},
};
use quick_junit::{NonSuccessKind, Report, SerializeError, TestCase, TestCaseStatus, TestSuite};

use super::draw::Palette;
use crate::{
    block::Block,
    one_line, say,
    words::{
        errors, failure,
        finding::{self, Length},
        subject, too_slow,
    },
};

pub fn verdicts(verdicts: &Verdicts) -> Result<String, SerializeError> {
    let mut report = Report::new("judge2048");
    report.add_test_suites(verdicts.subjects.iter().map(suite));
    for (name, trouble) in &verdicts.not_judged {
        let (summary, details) = (say!("junit.not-run"), errors::trouble(trouble));
        let status = problem(NonSuccessKind::Error, "not judged", summary, &details);
        let mut suite = TestSuite::new(one_line(name));
        add_test(&mut suite, TestCase::new("build", status));
        report.add_test_suite(suite);
    }
    report.to_string()
}

fn suite(subject: &SubjectReport) -> TestSuite {
    let mut suite = TestSuite::new(one_line(&subject.name));
    if let Conclusion::DoesNotCompile(said) = &subject.conclusion {
        let (summary, details) = (say!("junit.does-not-compile"), failure::complaint(said));
        let status = problem(NonSuccessKind::Failure, "CE", summary, &details);
        add_test(&mut suite, TestCase::new("build", status));
    }
    let mut explanation = Vec::new();
    if let Some(found) = subject.finding() {
        explanation = finding::explain(found, Length::Full);
        explanation.extend(too_slow::blocks(subject, found));
        suite.set_system_out(Palette::PLAIN.draw(&explanation));
        explanation.push(Block::Gap);
    }
    // GitLab does not show a suite's output, so the first failure tells it too.
    let mut failed = |miss: &Miss, details: Vec<Block>| {
        let blocks: Vec<Block> = explanation.drain(..).chain(details).collect();
        let (code, details) = (miss.failure.verdict().to_string(), Palette::PLAIN.draw(&blocks));
        problem(NonSuccessKind::Failure, &code, failure::summary(miss), &details)
    };
    for report in &subject.cases {
        let status = report.miss().map_or(TestCaseStatus::success(), |miss| {
            failed(&miss, subject::failed_case(subject, report, &miss))
        });
        let mut test = TestCase::new(one_line(&report.case.id), status);
        test.time = report.time();
        add_test(&mut suite, test);
    }
    if subject.seeded_boards > 0 {
        let status = subject
            .first_miss()
            .map_or(TestCaseStatus::success(), |miss| failed(&miss, failure::describe(&miss)));
        add_test(&mut suite, TestCase::new("seeded-boards", status));
    }
    let warnings = subject::warnings(subject);
    if !warnings.is_empty() {
        suite.set_system_err(visible(&warnings.join("\n")));
    }
    suite
}

fn add_test(suite: &mut TestSuite, mut test: TestCase) {
    let time = *test.time.get_or_insert_default();
    test.set_classname(suite.name.clone());
    suite.set_time(suite.time.unwrap_or_default() + time).add_test_case(test);
}

fn problem(kind: NonSuccessKind, code: &str, summary: String, details: &str) -> TestCaseStatus {
    let mut status = TestCaseStatus::non_success(kind);
    status.set_type(code).set_message(summary).set_description(visible(details));
    status
}
