use std::{
    io::{IsTerminal, stdout},
    slice,
};

use anyhow::Result;
use judge2048_judge::commands::Status;
use judge2048_mistakes::Mistake;
use judge2048_report::{listing, say};
use rayon::prelude::*;

use crate::{programs::Settings, selection::Selection, solvers, terminal};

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
        Topic::Solvers => listing::solvers(solvers::all().iter().map(|it| (&*it.name, it.summary))),
        Topic::Cases(selection) => listing::cases(&selection.load()?, stdout().is_terminal()),
        Topic::Mistakes { id } => listing::mistakes(id.map_or(Mistake::all(), slice::from_ref)),
        Topic::Languages(settings) => {
            let languages = settings.load()?;
            let all: Vec<_> = languages.iter().collect();
            let versions: Vec<_> = all.par_iter().map(|(_, it)| it.version(&|| false)).collect();
            listing::languages(&languages, &versions, settings.file().as_deref())
        }
    })?;
    Ok(Status::Success)
}
