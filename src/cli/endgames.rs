//! `kingme endgames`.

use std::{path::PathBuf, sync::Arc};

use anyhow::Result;

use super::{Settings, progress};
use crate::engine::checkers::Endgames;

/// Build the five-piece checkers endgame tables
///
/// They go in DATA_DIR/endgames, and take about a minute and 145 MB. Bots that start afterwards use
/// them, and play these endings perfectly. Sound tables are kept and damaged ones rebuilt. The
/// tables of up to four pieces need no command.
#[derive(clap::Args)]
pub struct Args {}

pub fn run(_: Args, settings: &Settings) -> Result<()> {
    let (_, path) = complete(settings)?;
    say!("The five-piece tables are ready in {}", path.display())
}

/// All the tables, built if need be, and where the five-piece ones are.
pub fn complete(settings: &Settings) -> Result<(Arc<Endgames>, PathBuf)> {
    let (endgames, bar) = (
        Endgames::new(&settings.data_dir),
        progress::bar("Solving endings", 1),
    );
    let path = endgames.complete(&mut |done, total| {
        bar.set_length(total);
        bar.set_position(done);
    })?;
    Ok((endgames, path))
}
