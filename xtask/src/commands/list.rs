//! `list`: what the judge knows.

use std::{
    io::{IsTerminal, stdout},
    slice,
};

use anyhow::Result;
use judge2048_mistakes::Mistake;
use judge2048_report::listing::{self, Setup};
use judge2048_runner::{Language, Tool};
use rayon::prelude::*;

use crate::{
    confinement,
    selection::Selection,
    settings::Settings,
    solvers,
    status::Status,
    terminal,
    words::{WORDS, say},
};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[command(subcommand)]
    topic: Topic,
}

#[derive(clap::Subcommand)]
enum Topic {
    Solvers,
    Cases(Selection),
    Mistakes {
        #[arg(value_parser = mistake)]
        id: Option<&'static Mistake>,
    },
    Languages(Settings),
}

fn mistake(id: &str) -> Result<&'static Mistake, String> {
    let ids: Vec<&str> = Mistake::all().iter().map(|mistake| mistake.id).collect();
    Mistake::by_id(id).ok_or_else(|| say!("usage.unknown-mistake", ids = ids.join(", ")))
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    terminal::print(&match &args.topic {
        Topic::Solvers => listing::solvers(
            &WORDS,
            solvers::all().iter().map(|named| (&*named.name, named.summary)),
        ),
        Topic::Cases(selection) => {
            listing::cases(&WORDS, &selection.load()?, stdout().is_terminal())
        }
        Topic::Mistakes { id } => {
            listing::mistakes(&WORDS, id.map_or(Mistake::all(), slice::from_ref))
        }
        Topic::Languages(settings) => {
            let languages = settings.load()?;
            let setups: Vec<_> =
                Vec::from_iter(languages.iter()).into_par_iter().map(setup).collect();
            listing::languages(
                &WORDS,
                &setups,
                &confinement::described(),
                settings.file().as_deref(),
            )
        }
    })?;
    Ok(Status::Success)
}

fn setup<'a>((name, language): (&'a str, &'a Language)) -> Setup<'a> {
    Setup {
        name,
        extensions: &language.extensions,
        time_limit: language.limits().time,
        memory_limit: language.limits().megabytes,
        tool: &language.tool,
        build: &language.build,
        run: &language.run,
        version: Tool::identify(language, &|| false).map(|tool| tool.version),
    }
}
