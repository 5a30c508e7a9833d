//! `kingme pdn`.

use std::{
    fs::File,
    io::{self, BufWriter, IsTerminal, Read, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use super::{Settings, game::variant_names, library::Library, output::written, progress};
use crate::{
    rules::{
        Game,
        checkers::Variant,
        pdn::{self, GameError, Record},
        text,
    },
    view::cause::in_english,
};

const MAX_MEGABYTES: u64 = 256;

/// Replay every game in a PDN file
///
/// Prints a line for each game, with tabs between its columns: the game's number, ok or error, the plies of its
/// main line, its result, and its final FEN or the cause of the error. Exits with 1 if any game is bad.
#[derive(clap::Args)]
pub struct Args {
    /// A file of up to 256 MB in UTF-8, Latin-1, or UTF-16 with a byte order mark, or - for standard input
    file: PathBuf,
    /// The kind of checkers in games whose tags name none [default: american]
    #[arg(long, value_name = "NAME", value_parser = variant_names(), ignore_case = true)]
    variant: Option<Variant>,
}

pub fn run(args: Args, settings: &Settings) -> Result<()> {
    let name = args.file.display();
    let bytes = read(&args.file).with_context(|| format!("cannot read {name}"))?;
    let (text, boards) = (text::decode(&bytes), Library::load(settings).boards);
    ensure!(
        !pdn::is_binary(&text, &boards),
        "{name} is not text, or is UTF-16 without a byte order mark: save it as UTF-8"
    );
    // On a terminal the lines themselves show the progress.
    let spinner = (!io::stdout().is_terminal()).then(|| progress::spinner("Replaying"));
    let mut out = BufWriter::new(io::stdout().lock());
    let (mut games, mut bad) = (0, 0);
    for game in pdn::read(&text, &boards, args.variant) {
        games += 1;
        bad += usize::from(game.is_err());
        written(writeln!(out, "{games}\t{}", columns(game)))?;
    }
    written(out.flush())?;
    drop(spinner);
    ensure!(games > 0, "there are no games in {name}");
    ensure!(bad == 0, "{bad} of {games} games could not be read");
    Ok(())
}

fn read(path: &Path) -> Result<Vec<u8>> {
    const LIMIT: u64 = MAX_MEGABYTES << 20;
    let within_limit = |size: u64| {
        ensure!(size <= LIMIT, "it is larger than {MAX_MEGABYTES} MB");
        Ok(size as usize)
    };
    let mut bytes = Vec::new();
    let source: Box<dyn Read> = if path == Path::new("-") {
        Box::new(io::stdin())
    } else {
        let file = File::open(path)?;
        bytes.reserve(within_limit(file.metadata()?.len())?);
        Box::new(file)
    };
    within_limit(source.take(LIMIT + 1).read_to_end(&mut bytes)? as u64)?;
    Ok(bytes)
}

fn columns(game: Result<Record, GameError>) -> String {
    let record = match game {
        Ok(record) => record,
        Err(error) => return format!("error\t\t\t{}", in_english(error)),
    };
    let end = match &record.game {
        Game::Checkers(game) => game.position().fen(),
        Game::Chinese(game) => format!("{}, {} players", game.board().name(), game.players()),
    };
    let result = record.result.replace(char::is_control, " ");
    format!("ok\t{}\t{result}\t{end}", record.game.plies())
}
