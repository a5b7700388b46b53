//! The moves of right programs of many shapes, made one at a time.

use judge2048_engine::{Board, Direction};
use judge2048_judge::OwnGame;
use judge2048_trace::Mover;

use crate::{corpus, corpus::Result, lacks_compiler};

#[test]
fn a_right_program_follows_the_rules_in_each_direction_however_it_holds_its_board() -> Result<()> {
    let corpus = corpus()?;
    let start = Board::from_rows(&[[2, 2, 2, 0], [0, 4, 0, 4], [8, 0, 2, 2], [8, 4, 0, 1024]])?;
    for name in ["functional.py", "rotate.js", "Walk.java", "flat.c", "bfs.cpp"] {
        if lacks_compiler(&corpus, name)? {
            continue;
        }
        let program = corpus.build(name, &corpus.source(name, None)?)?;
        let mut game = OwnGame { source: None, start: start.clone(), steps: Vec::new() };
        Mover::of(&program, &start, &|| false, |mover| {
            Direction::ALL.into_iter().try_for_each(|direction| game.push(direction, mover))
        })??;
        for (index, step) in game.steps.iter().enumerate() {
            assert_eq!(
                step.own_board(),
                Some(start.after_all(&Direction::ALL[..=index])),
                "{name}"
            );
            assert!(step.made.as_ref().is_ok_and(|made| made.lines.len() > 1), "{name}");
        }
    }
    Ok(())
}
