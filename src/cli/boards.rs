//! `kingme boards`.

use std::sync::Arc;

use anyhow::Result;
use serde::Serialize;

use super::{Settings, library::Library};
use crate::{
    rules::chinese::{Board, Game, Hole},
    view::cause::in_english,
};

/// List the Chinese checkers boards, or check and describe one
///
/// To add a board, put its file in BOARDS_DIR. `kingme show --board FILE --png board.png` draws it.
#[derive(clap::Args)]
pub struct Args {
    /// A board's name, a text picture (.txt) or a Wavefront mesh (.obj)
    #[arg(value_name = "NAME|FILE")]
    board: Option<String>,
    /// Print JSON: for one board, its holes, steps, hops and homes
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Summary<'a> {
    name: &'a str,
    shape: &'static str,
    holes: usize,
    pegs: usize,
    players: &'a [usize],
}

#[derive(Serialize)]
struct Graph<'a> {
    holes: &'a [String],
    steps: Vec<Vec<&'a str>>,
    hops: Vec<Vec<&'a str>>,
    homes: Vec<Vec<&'a str>>,
}

pub fn run(args: Args, settings: &Settings) -> Result<()> {
    let library = Library::load(settings);
    match args.board {
        Some(name) => describe(&library.find(&name)?, args.json),
        None => list(library.boards.all(), args.json),
    }
}

fn list(boards: &[Arc<Board>], json: bool) -> Result<()> {
    let summaries: Vec<Summary> = boards.iter().map(|board| Summary::of(board)).collect();
    if json {
        return say!("{}", serde_json::to_string(&summaries)?);
    }
    let widths = summaries.iter().map(|board| board.name.chars().count());
    let width = widths.max().unwrap_or_default();
    say!("{:width$}  Shape  Holes  Pegs  Players", "Name")?;
    for board in &summaries {
        let Summary {
            name,
            shape,
            holes,
            pegs,
            ..
        } = board;
        say!(
            "{name:width$}  {shape:5}  {holes:5}  {pegs:4}  {}",
            board.player_counts()
        )?;
    }
    Ok(())
}

fn describe(board: &Arc<Board>, json: bool) -> Result<()> {
    let data = board.data();
    let graph = Graph {
        holes: &data.names,
        steps: named(board, &data.steps),
        hops: named(board, &data.hops),
        homes: named(board, &data.homes),
    };
    if json {
        return say!("{}", serde_json::to_string(&graph)?);
    }
    let summary = Summary::of(board);
    let most_players = summary.players[summary.players.len() - 1];
    say!(
        "{}\n",
        Game::new(board.clone(), most_players, None).map_err(in_english)?
    )?;
    say!("Name     {}", summary.name)?;
    say!("Shape    {}", summary.shape)?;
    say!("Holes    {}", summary.holes)?;
    say!("Steps    {}", graph.steps.len())?;
    say!("Hops     {}, counting each direction", graph.hops.len())?;
    say!("Players  {}", summary.player_counts())?;
    say!(
        "Pegs     {}, or 1 to {} for two players",
        summary.pegs,
        board.most_pegs()
    )?;
    say!("Hash     {}", board.hash())?;
    for (number, home) in (1..).zip(&graph.homes) {
        say!("Home {number}   {}", home.join(" "))?;
    }
    Ok(())
}

fn named<'a>(board: &'a Board, lists: &[impl AsRef<[Hole]>]) -> Vec<Vec<&'a str>> {
    let names = |holes: &[Hole]| holes.iter().map(|&hole| board.hole_name(hole)).collect();
    lists.iter().map(|holes| names(holes.as_ref())).collect()
}

impl<'a> Summary<'a> {
    fn of(board: &'a Board) -> Self {
        Self {
            name: board.name(),
            shape: if board.is_solid() { "solid" } else { "flat" },
            holes: board.len(),
            pegs: board.data().homes[0].len(),
            players: board.player_counts(),
        }
    }

    fn player_counts(&self) -> String {
        let counts: Vec<String> = self.players.iter().map(usize::to_string).collect();
        counts.join(", ")
    }
}
