use anyhow::Result;
use judge2048_judge::commands::Status;
use judge2048_report::listing;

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
    Mistakes,
    Languages(Settings),
}

pub(crate) fn run(args: &Args) -> Result<Status> {
    terminal::print(&match &args.topic {
        Topic::Solvers => listing::solvers(solvers::all().iter().map(|it| (&*it.name, it.summary))),
        Topic::Cases(selection) => listing::cases(&selection.load()?),
        Topic::Mistakes => listing::mistakes(),
        Topic::Languages(settings) => {
            listing::languages(&settings.load()?, settings.file().as_deref())
        }
    })?;
    Ok(Status::Success)
}
