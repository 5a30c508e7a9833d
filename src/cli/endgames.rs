//! `kingme endgames`.

use std::{path::PathBuf, sync::Arc};

use anyhow::Result;
use clap::value_parser;

use super::{Settings, progress};
use crate::engine::checkers::{Endgames, Extent};

/// Build the five- or six-piece checkers endgame tables
///
/// They go in DATA_DIR/endgames. Five pieces take about a minute and 145 MB. Six take about a quarter of an hour, 3 GB of
/// memory and 2.5 GB of disk, and then 600 MB of each bot's memory. A running bot picks them up, and plays these endings
/// from them. Sound tables are kept and damaged ones rebuilt. The tables of up to four pieces need no command.
#[derive(clap::Args)]
pub struct Args {
    /// The most pieces: 5 or 6
    #[arg(long, value_name = "N", default_value_t = 5, value_parser = value_parser!(u8).range(5..=6))]
    pieces: u8,
}

pub fn run(args: Args, settings: &Settings) -> Result<()> {
    let (extent, name) = match args.pieces {
        5 => (Extent::Five, "five"),
        _ => (Extent::Six, "six"),
    };
    let (_, path) = complete(settings, extent)?;
    say!("The {name}-piece tables are ready in {}", path.display())
}

/// The tables up to this extent, built if need be, and where the largest are.
pub fn complete(settings: &Settings, extent: Extent) -> Result<(Arc<Endgames>, PathBuf)> {
    let (endgames, bar) = (
        Endgames::new(&settings.data_dir),
        progress::bar("Solving endings", 1),
    );
    let path = endgames.complete(extent, &mut |done, total| {
        bar.set_length(total);
        bar.set_position(done);
    })?;
    Ok((endgames, path))
}
