//! The bots of every kind of game, behind one type.
//!
//! A [`Bots`] belongs to one thread and takes no lock. What it keeps between questions is only caches, so it can be
//! asked about unrelated games in any order.

use std::sync::Arc;

use super::{
    DrawAnswer, Limits, Options, Thought,
    checkers::{self, Endgames, variants},
    chinese,
    lines::Worth,
};
use crate::rules::{Game, Move, checkers::Variant};

/// Puts a question to the engine of a game of checkers. American has a tuned one, with its own form of the game.
macro_rules! ask {
    ($bots:ident, $game:ident, $question:ident($($argument:expr),*)) => {
        match $game.variant() {
            Variant::American => $bots.american().$question(&$game.into(), $($argument),*),
            other => $bots.variant(other).$question($game, $($argument),*),
        }
    };
}

/// One thread's bots. Each game's engine, with its memory, is made on first use.
pub struct Bots {
    endgames: Arc<Endgames>,
    american: Option<checkers::Engine>,
    variants: Option<variants::Engine>,
    chinese: Option<chinese::Engine>,
}

impl Bots {
    pub fn new(endgames: Arc<Endgames>) -> Self {
        Self {
            endgames,
            american: None,
            variants: None,
            chinese: None,
        }
    }

    /// The level's move, or `None` if the game is over.
    pub fn think(&mut self, game: &Game, options: &Options) -> Option<Thought<Move>> {
        Some(match game {
            Game::Checkers(game) => wrap(ask!(self, game, think(options))?, Move::Checkers),
            Game::Chinese(game) => wrap(self.chinese().think(game, options)?, Move::Chinese),
        })
    }

    /// The best move at full strength, for hints and reviews.
    pub fn analyse(&mut self, game: &Game, limits: &Limits) -> Option<Thought<Move>> {
        Some(match game {
            Game::Checkers(game) => wrap(ask!(self, game, analyse(limits))?, Move::Checkers),
            Game::Chinese(game) => wrap(self.chinese().analyse(game, limits)?, Move::Chinese),
        })
    }

    /// The best of some legal moves. Only in checkers does the search that finds it also say what it is worth.
    pub fn best_among(
        &mut self,
        game: &Game,
        moves: &[Move],
        limits: &Limits,
    ) -> Option<(Move, Option<Worth>)> {
        Some(match game {
            Game::Checkers(game) => {
                let moves = Vec::from_iter(moves.iter().filter_map(|each| each.checkers()));
                let thought = ask!(self, game, analyse_among(&moves, limits))?;
                (Move::Checkers(thought.best), Some(Worth::of(&thought)))
            }
            Game::Chinese(game) => {
                let moves = Vec::from_iter(moves.iter().filter_map(|each| each.chinese()));
                (
                    Move::Chinese(self.chinese().best_among(game, &moves, limits)?),
                    None,
                )
            }
        })
    }

    /// `first`, and as much of what follows as the last search or the tables can tell without more thought.
    pub fn recall(&mut self, game: &Game, first: Move) -> Vec<Move> {
        match (game, first) {
            (Game::Checkers(game), Move::Checkers(first)) => {
                let line = ask!(self, game, expected(first));
                line.into_iter().map(Move::Checkers).collect()
            }
            (Game::Checkers(_), Move::Chinese(_)) | (Game::Chinese(_), _) => vec![first],
        }
    }

    /// The move, and the mover's answer to a draw offer, both within the one limit.
    pub fn answer(
        &mut self,
        game: &Game,
        options: &Options,
    ) -> Option<(Thought<Move>, DrawAnswer)> {
        Some(match game {
            Game::Checkers(game) => {
                let (thought, draw) = ask!(self, game, answer(options))?;
                (wrap(thought, Move::Checkers), draw)
            }
            Game::Chinese(game) => {
                let (thought, draw) = self.chinese().answer(game, options)?;
                (wrap(thought, Move::Chinese), draw)
            }
        })
    }

    /// How the bot that is `player` answers a draw offer, whoever is to move.
    pub fn judge_draw(&mut self, game: &Game, player: usize, limits: &Limits) -> DrawAnswer {
        match game {
            Game::Checkers(game) => ask!(self, game, judge_draw(player, limits)),
            Game::Chinese(game) => self.chinese().judge_draw(game, player, limits),
        }
    }

    fn american(&mut self) -> &mut checkers::Engine {
        let new = || checkers::Engine::new(self.endgames.clone());
        self.american.get_or_insert_with(new)
    }

    fn variant(&mut self, variant: Variant) -> &mut variants::Engine {
        let new = || variants::Engine::new(&self.endgames, variant);
        let engine = self.variants.get_or_insert_with(new);
        engine.turn_to(&self.endgames, variant);
        engine
    }

    fn chinese(&mut self) -> &mut chinese::Engine {
        self.chinese.get_or_insert_with(chinese::Engine::new)
    }
}

fn wrap<Own>(thought: Thought<Own>, either: fn(Own) -> Move) -> Thought<Move> {
    Thought {
        best: either(thought.best),
        score: thought.score,
        depth: thought.depth,
        nodes: thought.nodes,
        verdict: thought.verdict,
    }
}
