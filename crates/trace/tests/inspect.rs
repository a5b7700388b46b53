//! Inspections of programs that are Rust functions. Those that need a probe are in `xtask/tests/inside`.

use std::time::Duration;

use judge2048_engine::{Board, Moves};
use judge2048_host::{
    Batch, Build, Built, Crash, Ending, Error, Program, Request, Run, ShouldStop, Source,
};
use judge2048_trace::{
    Access, Evidence, EvidenceKind, Failing, Inspection, Role, Untraced, check_accesses, inspect,
};

type Behaviour = fn(&Request) -> Run;

struct Fake {
    source: Option<Source>,
    behaviour: Behaviour,
    /// What each copy of it does. With `None`, no copy builds.
    copy: Option<Behaviour>,
}

impl Fake {
    fn new(language: &str, text: &str) -> Self {
        let source = Source {
            language: language.into(),
            name: "mine".into(),
            copy_name: "main".into(),
            text: text.into(),
            warnings: Vec::new(),
        };
        Self { source: Some(source), behaviour: |_| prints("2"), copy: None }
    }
}

impl Program for Fake {
    fn source(&self) -> Option<&Source> {
        self.source.as_ref()
    }

    fn time_limit(&self) -> Duration {
        Duration::from_secs(1)
    }

    fn build(&self, _: &Build, _: ShouldStop<'_>) -> Result<Built, Error> {
        let Some(behaviour) = self.copy else { return Ok(Err(String::new())) };
        Ok(Ok(Box::new(Self { source: None, behaviour, copy: None })))
    }

    fn run(&self, batch: &Batch<'_>) -> Result<Vec<Run>, Error> {
        let mut runs = Vec::new();
        for (index, request) in batch.requests.iter().enumerate() {
            runs.push((self.behaviour)(request));
            if (batch.is_last)(index, &runs[index]) {
                break;
            }
        }
        Ok(runs)
    }
}

fn prints(text: &str) -> Run {
    Run { stdout: text.into(), ..Run::default() }
}

fn crashes(stderr: &str) -> Run {
    Run { ending: Ending::Crash(Crash::ExitCode(1)), stderr: stderr.into(), ..Run::default() }
}

fn board(side: usize) -> Board {
    judge2048_boards::board_of(side, |row, column| u8::from(row + column == 0) * 2)
}

fn inspected(program: &Fake) -> Inspection {
    let failing = Failing { board: &board(2), moves: Moves::EASY, solution: &[], others: &[] };
    inspect(program, &failing, &|| false).expect("a fake always runs")
}

fn sole_evidence(mut inspection: Inspection) -> Evidence {
    assert_eq!(inspection.evidence.len(), 1, "{inspection:?}");
    inspection.evidence.remove(0)
}

fn lines(evidence: &Evidence) -> Vec<(usize, Role)> {
    evidence.pointers.iter().map(|pointer| (pointer.line, pointer.role)).collect()
}

#[test]
fn a_crash_has_its_message_and_its_stack() {
    let program = Fake {
        behaviour: |_| {
            crashes("  File \"mine\", line 3\n  File \"mine\", line 2\nIndexError: out of range\n")
        },
        ..Fake::new("python", "def move(a):\n    a[9]\nmove([])\n")
    };
    let evidence = sole_evidence(inspected(&program));
    assert_eq!(evidence.kind, EvidenceKind::Crash { message: "IndexError: out of range".into() });
    assert_eq!(lines(&evidence), [(2, Role::Fails), (3, Role::Calls)]);
}

#[test]
fn what_only_a_sanitizer_sees_is_a_bad_access_and_points_at_a_short_array() {
    const MESSAGE: &str = "index 3 out of bounds for type 'int [3]'";
    let sanitized: Behaviour = |request| {
        if request.input.starts_with('5') {
            crashes(&format!("main:3:8: runtime error: {MESSAGE}\n"))
        } else {
            prints("4")
        }
    };
    let text = "int row[3];\nint main() {\n    row[n - 1] = 0;\n}\n";
    let program = Fake { copy: Some(sanitized), ..Fake::new("c", text) };
    let checked = |boards: &[&Board]| check_accesses(&program, boards, &|| false).unwrap();
    assert!(checked(&[&board(3)]).evidence.is_empty());

    for inspection in [checked(&[&board(3), &board(5), &board(3)]), inspected(&program)] {
        let evidence = sole_evidence(inspection);
        let access = Access::Index { index: "3".into(), size: "3".into() };
        assert_eq!(evidence.kind, EvidenceKind::BadAccess { access, message: MESSAGE.into() });
        assert_eq!(lines(&evidence), [(1, Role::Declares), (3, Role::Fails)]);
    }
}

#[test]
fn a_program_that_cannot_be_traced_says_why() {
    let python = || Fake::new("python", "print(2)\n");
    for (program, reason) in [
        (Fake { source: None, ..python() }, Untraced::NoSource),
        (Fake::new("go", "package main"), Untraced::Language),
        (python(), Untraced::CopyDiffers),
        (Fake { copy: Some(|request| prints(&request.input)), ..python() }, Untraced::NoGrid),
    ] {
        let inspection = inspected(&program);
        assert_eq!(inspection.untraced, Some(reason));
        assert!(inspection.evidence.is_empty(), "{inspection:?}");
    }
}
