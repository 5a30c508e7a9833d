//! What `kingme opening` and `kingme crossing` share: the board, and a list of moves.

use anyhow::Result;

use super::{Settings, library::Library};
use crate::rules::chinese::{Game, Hole, Move};
use crate::{rules::chinese::DEFAULT_BOARD, view::cause::in_english};

#[derive(clap::Args)]
pub struct BoardArgs {
    /// A name from `kingme boards`, or a .txt or .obj file
    #[arg(long, value_name = "NAME|FILE", default_value = DEFAULT_BOARD)]
    board: String,
    /// Pegs each [default: the board's own number]
    #[arg(long, value_name = "N")]
    pegs: Option<usize>,
}

impl BoardArgs {
    /// The start of a two-player game.
    pub fn start(&self, settings: &Settings) -> Result<Game> {
        let board = Library::load(settings).find(&self.board)?;
        Ok(Game::new(board, 2, self.pegs).map_err(in_english)?)
    }
}

pub fn move_names(game: &Game, moves: &[Move]) -> Vec<String> {
    moves.iter().map(|&played| game.move_name(played)).collect()
}

/// Prints numbered moves, each with the holes that its chain of hops lands on along the way.
pub fn list(game: &Game, routes: &[Vec<Hole>]) -> Result<()> {
    for (number, route) in (1..).zip(routes) {
        let names: Vec<&str> = route
            .iter()
            .map(|&hole| game.board().hole_name(hole))
            .collect();
        match names.as_slice() {
            [from, to] => say!("{number:3}. {from}-{to}")?,
            [from, via @ .., to] => say!(
                "{number:3}. {:8} by {}",
                format!("{from}-{to}"),
                via.join(" ")
            )?,
            _ => {}
        }
    }
    Ok(())
}
