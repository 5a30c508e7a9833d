//! The moves that a page of a study lists.

use super::moves::{self, Played, Step};
use crate::{
    engine::chinese::puzzles::{self, Pegs},
    rules::{Game, chinese},
    view::Language,
};

#[derive(Clone)]
pub enum Course {
    Game(Game),
    /// A puzzle of Chinese checkers, which is no game: Red is alone, and moves again and again.
    Alone {
        star: Game,
        start: Pegs,
        moves: Vec<chinese::Move>,
    },
}

impl Course {
    pub fn alone(start: Pegs, moves: Vec<chinese::Move>) -> Self {
        let star = Game::Chinese(puzzles::star().clone());
        Self::Alone { star, start, moves }
    }

    /// A game with its board and its sides.
    pub fn game(&self) -> &Game {
        match self {
            Self::Game(game) | Self::Alone { star: game, .. } => game,
        }
    }

    pub fn plies(&self) -> usize {
        match self {
            Self::Game(game) => game.plies(),
            Self::Alone { moves, .. } => moves.len(),
        }
    }

    /// Two courses have the same one if they begin alike on the same board.
    pub(super) fn id(&self) -> String {
        let (game, start) = (self.game().restarted(), self.start());
        let board = (game.board()).map_or(game.discipline().name(), |board| board.hash());
        format!("{board} {start} {:?}", game.turn())
    }

    pub(super) fn start(&self) -> String {
        match self {
            Self::Game(game) => moves::pieces(&game.restarted()),
            Self::Alone { start, .. } => {
                let peg = |hole| if start.has(hole) { '1' } else { '.' };
                puzzles::star().board().holes().map(peg).collect()
            }
        }
    }

    /// Who is to move after `ply` plies.
    pub(super) fn turn(&self, ply: usize) -> Option<usize> {
        match self {
            Self::Game(game) if ply < game.plies() => Some(game.mover(ply)),
            Self::Game(game) => game.turn(),
            Self::Alone { .. } => Some(0),
        }
    }

    /// How many of the moves of `seen`, which has the same [`id`](Self::id), are kept, and the moves after those.
    pub(super) fn since(&self, language: Language, seen: Option<&Self>) -> (usize, Vec<Played>) {
        match self {
            Self::Game(game) => moves::since(language, seen.map(Self::game), game),
            Self::Alone { star, start, moves } => {
                let played = moves.iter().scan(*start, |pegs, &played| {
                    let step = Step::along(pegs.route(played));
                    *pegs = pegs.after(played);
                    Some(Played::new(language, star, 0, step, puzzles::name(played)))
                });
                (0, played.collect())
            }
        }
    }
}
