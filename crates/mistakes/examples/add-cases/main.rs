//! Adds cases to FILE for the faults that no case in FILE's folder catches. It changes no old case,
//! since users may have its id in a script.
//!
//! `cargo run --release --example add-cases -- cases/FILE.toml`
#![allow(clippy::print_stdout, reason = "it tells what it has added")]

mod goals;
mod model;
mod search;
mod turning;

use std::{
    collections::BTreeSet,
    env,
    error::Error,
    path::{self, Path},
};

use judge2048_casefile::{Expected, NewCase};
use judge2048_casefolder::store;
use judge2048_engine::{Exhaustive, Limits, Rule, Search};
use rayon::prelude::*;

use crate::goals::{AnswerCase, Goal};

fn main() -> Result<(), Box<dyn Error>> {
    let file = path::absolute(env::args_os().nth(1).ok_or("name the case file to add to")?)?;
    let folder = file.parent().ok_or("the case file must be in a folder")?;
    let mut missed = goals::missed(&goals::read_cases(folder)?);
    println!("goals missed: {}", missed.len());

    let mut given_up = Vec::new();
    while let Some(goal) = missed.first().cloned() {
        let Some(board) = search::board_for(&goal) else {
            println!("found no board for {}", goal.fault.name());
            given_up.push(missed.remove(0));
            continue;
        };
        let answer = search::answer(&board, goal.moves);
        // Turned or mirrored, the board often catches the same fault in the other directions.
        for board in board.orientations() {
            let case = AnswerCase { board, moves: goal.moves, answer, note: String::new() };
            let (met, others): (Vec<Goal>, Vec<Goal>) =
                missed.into_par_iter().partition(|other| other.is_met_by(&case));
            missed = others;
            if !met.is_empty() {
                add(&file, case, &met)?;
            }
        }
    }
    if given_up.is_empty() { Ok(()) } else { Err(format!("still missed: {given_up:?}").into()) }
}

/// Stores the case, under the name of the first goal that it meets.
fn add(file: &Path, case: AnswerCase, met: &[Goal]) -> Result<(), Box<dyn Error>> {
    let AnswerCase { board, moves, answer, .. } = case;
    if Exhaustive(Rule).search(&board, &Limits::new(moves)).tile != answer {
        return Err(format!("two solvers disagree on {board:?}").into());
    }
    let names: BTreeSet<&str> = met.iter().map(|goal| goal.fault.name()).collect();
    let mut new_case = NewCase::new(board, Expected::Answer { moves, tile: answer });
    new_case.name = Some(met[0].fault.name().into());
    let names = Vec::from_iter(names).join(", ");
    new_case.note = Some(format!("Catches {names}."));
    new_case.note_ko = Some(format!("다음 실수를 잡아냅니다: {names}."));
    for stored in store(file, &[new_case]).map_err(|errors| format!("{errors:?}"))? {
        println!("added {}, goals met: {}", stored.name, met.len());
    }
    Ok(())
}
