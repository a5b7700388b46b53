//! The built-in solvers.

#[cfg(test)]
mod reference;
#[cfg(test)]
mod tests;

use std::sync::Arc;

use judge2048_attempt::{Entrant, Subject};
use judge2048_engine::{Exhaustive, Solver};
use judge2048_mistakes::Mistake;
use judge2048_vector::Vector;

use crate::{checkout::command_name, programs::Use, words::say};

/// The list of solvers. A new variant needs one more line here.
pub(crate) fn all() -> Vec<Named> {
    vec![
        Named::new("cursor-merge", "", Exhaustive(judge2048_cursor_merge::CursorMerge)),
        Named::new("visited-flag", "", Exhaustive(judge2048_visited_flag::VisitedFlag)),
        Named::new("rotate-left", "", Exhaustive(judge2048_rotate_left::RotateLeft)),
        Named::new(TUNED, "", Vector::new()),
    ]
}

pub(crate) const TUNED: &str = "vector";

#[derive(Clone)]
pub(crate) struct Named {
    pub(crate) name: String,
    /// Empty if the catalogue has it.
    pub(crate) summary: &'static str,
    pub(crate) solver: Arc<dyn Solver>,
}

impl Named {
    fn new(name: &str, summary: &'static str, solver: impl Solver + 'static) -> Self {
        Self { name: name.into(), summary, solver: Arc::new(solver) }
    }

    pub(crate) fn entrant(&self, Use { command, options, .. }: &Use<'_>) -> Entrant {
        Entrant {
            name: self.name.clone(),
            command: format!("{} {command} --solver {}{options}", command_name(), self.name),
            subject: Ok(Subject::Solver(self.solver.clone())),
        }
    }
}

/// `vector` held to each SIMD level that this CPU has, such as `vector-sse2`.
fn levels() -> impl Iterator<Item = Named> {
    Vector::levels()
        .into_iter()
        .map(|vector| Named::new(&format!("{TUNED}-{}", vector.level()), "", vector))
}

/// Reads the value of `--solver`: a solver's name or a mistake's id.
pub(crate) fn by_name(name: &str) -> Result<Named, String> {
    let solvers = || all().into_iter().chain(levels());
    let mistake =
        || Mistake::by_id(name).map(|mistake| Named::new(mistake.id, "", mistake.typical()));
    solvers().find(|solver| solver.name == name).or_else(mistake).ok_or_else(|| {
        let names: Vec<_> = solvers().map(|solver| solver.name).collect();
        say!("usage.unknown-solver", names = names.join(", "))
    })
}
