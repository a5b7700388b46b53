//! Builds the user's own source, which gets the language's attempts and is not blamed for the browser.

use judge2048_host::{BuildMode, Error, Lack, Source, ToolError, compilers};

use crate::{
    compile::{Recipe, refusal},
    includes,
    job::{End, Job},
    lacks,
    language::Language,
    wide_long,
};

/// Makes the language's attempts in turn. The source gets a warning if the first is not the one.
pub(crate) fn first_that_builds(
    language: Language,
    source: &mut Source,
) -> Result<(Recipe, Job), Error> {
    let mut attempts = Vec::from_iter(language.built_in().attempts.iter().map(String::as_str));
    if attempts.is_empty() {
        attempts.push("");
    }
    let mut errors: Vec<ToolError> = Vec::new();
    for &attempt in &attempts {
        let recipe = recipe(language, source, attempt)?;
        let job = recipe.start();
        let outcome = job.wait(&|| false)?;
        match (refusal(&outcome), outcome.end) {
            (Some(error), End::Exit(_)) => errors.push(error),
            (Some(_), End::StackOverflow) => return Err(Error::Unsupported(Lack::Stack)),
            (Some(_), _) => return Err(Error::Unsupported(Lack::Compiler)),
            (None, _) => {
                if language != Language::Python
                    && let Some(lack) = lacks::of_built(source, &outcome.stderr)
                {
                    return Err(Error::Unsupported(lack));
                }
                let message = errors.first().and_then(ToolError::message).unwrap_or_default();
                source.warnings.extend(compilers::other_flags(attempts[0], attempt, message));
                return Ok((recipe, job));
            }
        }
    }
    let error = compilers::closest_error(errors, &source.name).expect("each attempt has failed");
    if language != Language::Python
        && let Some(lack) = lacks::of_refusal(source, error.message().unwrap_or_default())
    {
        return Err(Error::Unsupported(lack));
    }
    Err(Error::Compile(error))
}

fn recipe(language: Language, source: &Source, attempt: &'static str) -> Result<Recipe, Error> {
    let mut recipe = Recipe {
        language,
        text: source.text.clone(),
        side_files: Vec::new(),
        mode: BuildMode::Plain,
        attempt,
        includes: if language == Language::Cpp { includes::leading(source) } else { String::new() },
    };
    let Some(headers) = recipe.precompiled() else { return Ok(recipe) };
    // The second compiler can start on those of the sanitized copy.
    if language.built_in().attempts[0] == attempt {
        Recipe { mode: BuildMode::Sanitized, ..recipe.clone() }.precompiled();
    }
    // Then the error comes up again, on the user's own line.
    if refusal(&headers.wait(&|| false)?).is_some() {
        recipe.includes.clear();
    }
    Ok(recipe)
}

/// The build of the twin that [`wide_long`] makes, if the source needs one.
pub(crate) fn twin(recipe: &Recipe, source: &Source) -> Result<Option<Job>, Error> {
    if recipe.language == Language::Python {
        return Ok(None);
    }
    let Some(text) = wide_long::twin(source) else { return Ok(None) };
    let job = Recipe { text, ..recipe.clone() }.start();
    match refusal(&job.wait(&|| false)?) {
        None => Ok(Some(job)),
        Some(_) => Err(Error::Unsupported(Lack::WideLong)),
    }
}
