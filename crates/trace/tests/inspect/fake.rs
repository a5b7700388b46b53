//! Programs that need no compiler and no process.

use std::{sync::Arc, time::Duration};

use judge2048_engine::{Board, Direction, Moves};
use judge2048_host::{Batch, Build, Error, Program, Request, Run, ShouldStop, Source};
use judge2048_syntax::{Dialect, Instrumented, instrument};

use crate::probe::Probe;

/// Fewer moves than the problem has keep the tests quick.
pub(crate) const MOVES: usize = 3;

/// The source that [`Search`] plays. The numbers in its code are lines of this text.
const SEARCH: &str = "\
def move(board, direction):
    if direction == UP:
        after = slide_up(board)
    else:
        after = slide(board, direction)
    return after

def search(board, depth):
    global best
    if depth == LIMIT:
        best = max(best, largest(board))
        return
    for direction in DIRECTIONS:
        moved = move(board, direction)
        search(moved, depth + 1)

best = 0
board = read_board()
search(board, 0)
print(best)
";

pub(crate) fn limit() -> Moves {
    Moves::new(MOVES).expect("it is within the limit")
}

type Behaviour = Arc<dyn Fn(&Request) -> Run + Send + Sync>;

/// A program that is a function. Each copy of it runs `copy`, or is refused if there is none.
pub(crate) struct Fake {
    pub(crate) source: Option<Source>,
    pub(crate) original: Behaviour,
    pub(crate) copy: Option<Behaviour>,
}

impl Fake {
    /// It ends like this on every input, and no copy of it builds.
    pub(crate) fn constant(language: &str, text: &str, run: Run) -> Self {
        let source = Source {
            language: language.into(),
            name: "mine".into(),
            copy_name: "main".into(),
            text: text.into(),
            warnings: Vec::new(),
        };
        Self { source: Some(source), original: Arc::new(move |_| run.clone()), copy: None }
    }

    /// A depth-first search in Python.
    pub(crate) fn search(fault: Option<Fault>) -> Self {
        let instrumented =
            instrument(Dialect::Python, SEARCH, &|| false).expect("the source is small");
        let play: Behaviour = Arc::new(move |request| Search::play(&instrumented, fault, request));
        Self {
            original: play.clone(),
            copy: Some(play),
            ..Self::constant("python", SEARCH, Run::default())
        }
    }

    /// The same program, with a change to each run of its copies.
    pub(crate) fn with_copy(self, change: fn(&Request, &mut Run)) -> Self {
        let original = self.original.clone();
        let copy = move |request: &Request| {
            let mut run = original(request);
            change(request, &mut run);
            run
        };
        Self { copy: Some(Arc::new(copy)), ..self }
    }
}

impl Program for Fake {
    fn source(&self) -> Option<&Source> {
        self.source.as_ref()
    }

    fn time_limit(&self) -> Duration {
        Duration::from_secs(1)
    }

    fn build(&self, _: &Build, _: ShouldStop<'_>) -> Result<Option<Box<dyn Program>>, Error> {
        let Some(copy) = self.copy.clone() else { return Ok(None) };
        Ok(Some(Box::new(Self { source: None, original: copy, copy: None })))
    }

    fn run(&self, batch: &Batch<'_>) -> Result<Vec<Run>, Error> {
        let mut runs = Vec::new();
        for (index, request) in batch.requests.iter().enumerate() {
            runs.push((self.original)(request));
            if (batch.is_last)(index, &runs[index]) {
                break;
            }
        }
        Ok(runs)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Fault {
    /// A move up doubles the tile in the top left corner.
    DoublesCornerGoingUp,
    /// Each branch starts from the board that the last one made.
    SharesBoard,
    OneMoveTooMany,
    OneMoveTooFew,
    NeverMovesDown,
    KeepsLastResult,
}

struct Search<'a> {
    probe: Probe<'a>,
    fault: Option<Fault>,
    best: u64,
}

impl<'a> Search<'a> {
    fn play(instrumented: &'a Instrumented, fault: Option<Fault>, request: &Request) -> Run {
        let probe = Probe::new(instrumented, request.probe.as_deref());
        let mut search = Self { probe, fault, best: 0 };
        let board: Board = request.input.parse().expect("the input is a board");
        let variables = [("board", &board)];
        search.probe.before(18, &[]);
        search.probe.after(18, &variables);
        search.probe.before(19, &variables);
        search.search(board.clone(), 0);
        search.probe.after(19, &variables);
        search.probe.before(20, &[]);
        let trace = search.probe.trace + ".\n";
        Run { stdout: format!("{}\n", search.best), trace, ..Run::default() }
    }

    fn has(&self, fault: Fault) -> bool {
        self.fault == Some(fault)
    }

    fn search(&mut self, mut board: Board, depth: usize) {
        let is_framed = self.probe.enter("search", &[("board", &board)]);
        let limit = MOVES + usize::from(self.has(Fault::OneMoveTooMany))
            - usize::from(self.has(Fault::OneMoveTooFew));
        self.probe.before(10, &[("board", &board)]);
        if depth == limit {
            self.probe.before(11, &[("board", &board)]);
            if board.largest_tile() > self.best || self.has(Fault::KeepsLastResult) {
                self.best = board.largest_tile();
            }
            self.probe.after(11, &[("board", &board)]);
            self.probe.before(12, &[]);
            return self.probe.leave(is_framed);
        }
        self.probe.after(10, &[("board", &board)]);

        self.probe.before(13, &[("board", &board)]);
        for direction in Direction::ALL {
            if direction == Direction::Down && self.has(Fault::NeverMovesDown) {
                continue;
            }
            self.probe.before(14, &[("board", &board)]);
            let moved = self.make_move(&board, direction);
            if self.has(Fault::SharesBoard) {
                board = moved.clone();
            }
            self.probe.after(14, &[("board", &board), ("moved", &moved)]);
            self.probe.before(15, &[("moved", &moved)]);
            self.search(moved.clone(), depth + 1);
            self.probe.after(15, &[("moved", &moved)]);
        }
        self.probe.after(13, &[("board", &board)]);
        self.probe.leave(is_framed);
    }

    fn make_move(&mut self, board: &Board, direction: Direction) -> Board {
        let line = if direction == Direction::Up { 3 } else { 5 };
        self.probe.enter("move", &[("board", board)]);
        self.probe.before(2, &[("board", board)]);
        self.probe.before(line, &[("board", board)]);
        let mut after = board.after(direction);
        if direction == Direction::Up && self.has(Fault::DoublesCornerGoingUp) {
            after[(0, 0)] = after[(0, 0)].map(|tile| tile.doubled());
        }
        self.probe.after(line, &[("board", board), ("after", &after)]);
        self.probe.after(2, &[("board", board), ("after", &after)]);
        self.probe.before(6, &[("after", &after)]);
        after
    }
}
