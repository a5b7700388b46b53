//! Tells a fault of the machine from one of a program, by a program that only prints a number.

use std::path::Path;

use judge2048_host::{Error, Request, ShouldStop, ToolError};

use crate::{built_in::BUILT_IN, recipe::Recipe, tool};

/// Fails if the tools of this recipe cannot build and run even the canary.
pub(crate) fn check_machine(recipe: &Recipe, should_stop: ShouldStop<'_>) -> Result<(), Error> {
    let Some(built_in) = BUILT_IN.get(recipe.package.written_in) else { return Ok(()) };
    // Under the user's own commands, the canary might fail for good reasons.
    let must_work = recipe.has_usual_build() && recipe.has_usual_run();
    let is_confined = recipe.confinement.is_some();
    if !must_work && !is_confined {
        return Ok(());
    }

    let mut canary = recipe.for_helper(&recipe.package.source.copy_name, &built_in.canary);
    let Some((tool, error)) = failure(&canary, should_stop)? else { return Ok(()) };
    // It is the judge's own program, so it may run unconfined.
    canary.confinement = None;
    if is_confined && failure(&canary, should_stop)?.is_none() {
        return Err(Error::TooConfined { tool, error });
    }
    if must_work { Err(Error::Unfit { tool, error }) } else { Ok(()) }
}

/// The command that fails on the canary, and how.
fn failure(
    canary: &Recipe,
    should_stop: ShouldStop<'_>,
) -> Result<Option<(String, ToolError)>, Error> {
    let mut tool = canary.language.tool.clone();
    let executable = match canary.build(should_stop) {
        Err(Error::Compile(error)) => return Ok(Some((tool, error))),
        built => built?,
    };
    let limits = canary.usual_language().unwrap_or(&canary.language).limits();
    let run = executable.run(&Request::new(String::new()), limits, should_stop)?;
    let runtime = Path::new(&executable.words[0]).file_stem().unwrap_or_default();
    if runtime != "program" {
        tool = runtime.display().to_string();
    }
    Ok(tool::error_of(&run).map(|error| (tool, error)))
}
