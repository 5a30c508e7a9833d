mod finishing;
mod parts;
mod play;
mod solitaire;

use super::Engine;
use crate::{
    engine::{Options, testing::options},
    rules::chinese::{Game, Move},
};

/// Plays until first place is known. The engine moves for every player for whom `other` gives no move.
fn play_out(
    engine: &mut Engine,
    mut game: Game,
    options: &Options,
    mut other: impl FnMut(&Game) -> Option<Move>,
) -> Game {
    while game.turn().is_some() && game.finished().is_empty() {
        let played = other(&game).unwrap_or_else(|| engine.think(&game, options).unwrap().best);
        game.play(played).unwrap();
    }
    game
}
