//! JUnit XML, which CI systems show. Each subject is a test suite.

use judge2048_attempt::{Attempt, FaultyCase};
use judge2048_judge::{Conclusion, NotJudged, SubjectReport, Verdicts};
use judge2048_text::visible;
use quick_junit::{NonSuccessKind, Report, SerializeError, TestCase, TestCaseStatus, TestSuite};

use crate::{
    block::Block,
    catalogue::Words,
    describe::{
        errors, failure, faulty_case,
        finding::{self, Length},
        subject, too_slow,
    },
    draw::Pen,
    layout::one_line,
    say,
};

pub fn verdicts(words: &Words, verdicts: &Verdicts) -> Result<String, SerializeError> {
    let mut report = Report::new("judge2048");
    report.add_test_suites(verdicts.subjects.iter().map(|subject| suite(words, subject)));
    for NotJudged { name, error } in &verdicts.not_judged {
        let details = errors::of_host(words, error);
        let status =
            problem(NonSuccessKind::Error, "not judged", say!(words, "junit.not-run"), &details);
        let mut suite = TestSuite::new(one_line(name));
        add_test(&mut suite, TestCase::new("build", status));
        report.add_test_suite(suite);
    }
    if !verdicts.faulty_cases.is_empty() {
        report.add_test_suite(faulty_cases(words, &verdicts.faulty_cases));
    }
    report.to_string()
}

fn faulty_cases(words: &Words, cases: &[FaultyCase]) -> TestSuite {
    let mut suite = TestSuite::new("faulty cases");
    for faulty in cases {
        let summary = errors::of_case(words, faulty);
        let details = Pen::plain(words).draw(&faulty_case::details(words, faulty));
        let status = problem(NonSuccessKind::Error, "faulty case", summary, &details);
        add_test(&mut suite, TestCase::new(one_line(&faulty.case.id), status));
    }
    suite
}

fn suite(words: &Words, subject: &SubjectReport) -> TestSuite {
    let pen = Pen::plain(words);
    let mut suite = TestSuite::new(one_line(&subject.name));
    if let Conclusion::DoesNotCompile { error, .. } = &subject.conclusion {
        let summary = say!(words, "junit.does-not-compile");
        let status =
            problem(NonSuccessKind::Failure, "CE", summary, &failure::of_tool(words, error));
        add_test(&mut suite, TestCase::new("build", status));
    }
    let mut explanation = Vec::new();
    if let Some(found) = subject.finding() {
        explanation = finding::explain(words, found, subject.source.as_ref(), Length::Full);
        explanation.extend(too_slow::blocks(words, subject));
        suite.set_system_out(pen.draw(&explanation));
        explanation.push(Block::Gap);
    }
    // GitLab does not show a suite's output, so the first failure tells it too.
    let mut failed = |attempt: &Attempt, details: Vec<Block>| {
        let blocks: Vec<Block> = explanation.drain(..).chain(details).collect();
        let code = attempt.verdict().to_string();
        problem(
            NonSuccessKind::Failure,
            &code,
            failure::summary(words, attempt),
            &pen.draw(&blocks),
        )
    };
    for report in &subject.cases {
        let mut test = TestCase::new(one_line(&report.case.id), TestCaseStatus::success());
        if report.attempt.failed() {
            test.status = failed(&report.attempt, subject::failed_case(words, subject, report));
        }
        test.time = report.attempt.usage.map(|usage| usage.time);
        add_test(&mut suite, test);
    }
    if subject.seeded_boards > 0 {
        let mut test = TestCase::new("seeded-boards", TestCaseStatus::success());
        if let Some(attempt) = subject.first_failure() {
            test.status = failed(attempt, failure::describe(words, attempt));
        }
        add_test(&mut suite, test);
    }
    let warnings = subject::warnings(words, subject);
    if !warnings.is_empty() {
        suite.set_system_err(visible(&warnings.join("\n")));
    }
    // GitLab shows only tests. A skipped one stands out, and fails no pipeline.
    for warning in warnings {
        let warning = one_line(&say!(words, "page.warning", warning));
        let mut status = TestCaseStatus::skipped();
        status.set_message(warning.clone()).set_description(warning.clone());
        add_test(&mut suite, TestCase::new(warning, status));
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
