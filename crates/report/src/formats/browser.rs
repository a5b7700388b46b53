//! The pieces of HTML that only the judge in a browser shows. The templates escape every value.

use askama::Template;
use judge2048_judge::{Game, Player, Solution, SubjectReport, Tryout};
use judge2048_trace::Evidence;
use similar::ChangeTag;

use super::{
    drawing::{Drawing, Frame},
    page::{exhibits, has_replay, is_first, mark, marks, source},
    text::one_run,
};
use crate::{
    block::{Block, Remedy, Replay},
    catalogue::Words,
    describe::{evidence, finding::Length, fix::remedy, subject},
    draw::Pen,
    layout::signed,
    say,
};

#[derive(Template)]
#[template(path = "parts.html")]
struct Parts<'a> {
    words: &'a Words,
    pen: Pen<'a>,
    remedy: Option<Remedy>,
    /// These come before the evidence in `parts`.
    opening: Vec<Block>,
    parts: Vec<Block>,
}

impl<'a> Parts<'a> {
    fn new(words: &'a Words, parts: Vec<Block>) -> Self {
        Self { words, pen: Pen::plain(words), remedy: None, opening: Vec::new(), parts }
    }
}

#[derive(Template)]
#[template(path = "playground.html")]
struct Playground<'a> {
    words: &'a Words,
    label: String,
    now: Drawing,
    before: Option<Drawing>,
    /// The board of each variant, and its technique.
    variants: Vec<(Drawing, String)>,
    remark: String,
}

/// Each line that the report points at, with what it says of it. The likeliest comes first.
pub fn marked_lines(words: &Words, report: &SubjectReport) -> Vec<(usize, String)> {
    let blocks = subject::conclusion(words, report, Length::Full);
    let mut lines = Vec::from_iter(marks(&exhibits(&blocks)).cloned());
    if lines.is_empty()
        && let Some((fault, Some(line))) = subject::main_fault(words, report)
    {
        lines.push((line, fault));
    }
    lines
}

pub fn fix(words: &Words, report: &SubjectReport) -> askama::Result<String> {
    Parts { remedy: remedy(words, report), ..Parts::new(words, Vec::new()) }.render()
}

/// One run on the user's board. `hidden` are the wrong moves behind a right answer.
pub fn tryout(words: &Words, tryout: &Tryout, hidden: &[Evidence]) -> askama::Result<String> {
    let mut page = Parts::new(words, subject::conclusion(words, &tryout.report, Length::Full));
    if let Some(ran) = &tryout.ran {
        if !ran.attempt.board.fits_problem() {
            let warning = say!(words, "try.outside");
            page.opening.push(Block::Paragraph(say!(words, "page.warning", warning)));
        }
        page.opening.extend(one_run(page.pen, ran));
    } else {
        page.opening.push(Block::Line(say!(words, "kind.CE")));
    }
    if let (Some(source), [first, others @ ..]) = (&tryout.report.source, hidden) {
        page.opening.push(Block::Paragraph(say!(words, "try.hidden")));
        page.parts.push(Block::Evidence(evidence::exhibit(words, first, others, source)));
    }
    page.render()
}

/// The board after the game's moves, and how each of its players made the last one.
pub fn playground(words: &Words, game: &Game) -> askama::Result<String> {
    let now = game.start.after_all(&game.moves);
    let earlier = game.moves.split_last().map(|(_, earlier)| game.start.after_all(earlier));
    let variant = |player: &Player| {
        let board = signed(player.boards.last()?);
        let technique = say!(words, format!("solver.{}", player.name));
        Some((Drawing::new(player.name.clone(), &board, &signed(&now)), technique))
    };
    let lawful = game.players.iter().filter(|player| player.is_lawful);
    let names = words.listed(lawful.map(|player| player.name.clone()));
    Playground {
        words,
        label: Frame::new(words, &game.moves, game.moves.len()).label,
        now: Drawing::of(say!(words, "page.by-rules"), &now),
        before: earlier.map(|board| Drawing::of(say!(words, "caption.before"), &board)),
        variants: game.players.iter().filter_map(variant).collect(),
        remark: say!(words, "web-playground.agree", names),
    }
    .render()
}

/// A shortest way to the answer, to step through.
pub fn best_sequence(words: &Words, solution: Solution) -> askama::Result<String> {
    let Solution::Explained(tile, start, moves) = solution else {
        return Parts::new(words, vec![Block::Line(say!(words, "judge.stopped"))]).render();
    };
    let block = if tile == 0 {
        Block::Line(say!(words, "web-playground.empty"))
    } else if moves.is_empty() {
        Block::Line(say!(words, "finding.no-move-needed", tile))
    } else {
        let title = say!(words, "finding.way", tile, moves = words.sequence(&moves));
        Block::Replay(Replay { title, start, essential: moves.len(), moves, divergence: None })
    };
    Parts::new(words, vec![block]).render()
}
