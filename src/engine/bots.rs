//! The bots of every kind of game, behind one type.
//!
//! A [`Bots`] belongs to one thread and takes no lock. What it keeps between questions is only caches, so it can be
//! asked about unrelated games in any order.

use std::sync::Arc;

use super::{
    DrawAnswer, Limits, Options, Thought,
    checkers::{self, Endgames},
    chinese,
};
use crate::rules::{Game, Move};

/// One thread's bots. Each game's engine, with its memory, is made on first use.
pub struct Bots {
    endgames: Arc<Endgames>,
    checkers: Option<checkers::Engine>,
    chinese: Option<chinese::Engine>,
}

impl Bots {
    pub fn new(endgames: Arc<Endgames>) -> Self {
        Self {
            endgames,
            checkers: None,
            chinese: None,
        }
    }

    /// Whether this game's bots read the [`Endgames`], which their owner must then prepare.
    pub fn use_endgames(game: &Game) -> bool {
        match game {
            Game::Checkers(_) => true,
            Game::Chinese(_) => false,
        }
    }

    /// The level's move, or `None` if the game is over.
    pub fn think(&mut self, game: &Game, options: &Options) -> Option<Thought<Move>> {
        Some(match game {
            Game::Checkers(game) => wrap(
                self.checkers().think(&game.into(), options)?,
                Move::Checkers,
            ),
            Game::Chinese(game) => wrap(self.chinese().think(game, options)?, Move::Chinese),
        })
    }

    /// The best move at full strength, for hints and reviews.
    pub fn analyse(&mut self, game: &Game, limits: &Limits) -> Option<Thought<Move>> {
        Some(match game {
            Game::Checkers(game) => wrap(
                self.checkers().analyse(&game.into(), limits)?,
                Move::Checkers,
            ),
            Game::Chinese(game) => wrap(self.chinese().analyse(game, limits)?, Move::Chinese),
        })
    }

    /// The move, and the mover's answer to a draw offer, both within the one limit.
    pub fn answer(
        &mut self,
        game: &Game,
        options: &Options,
    ) -> Option<(Thought<Move>, DrawAnswer)> {
        Some(match game {
            Game::Checkers(game) => {
                let (thought, draw) = self.checkers().answer(&game.into(), options)?;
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
            Game::Checkers(game) => self.checkers().judge_draw(&game.into(), player, limits),
            Game::Chinese(game) => self.chinese().judge_draw(game, player, limits),
        }
    }

    fn checkers(&mut self) -> &mut checkers::Engine {
        let new = || checkers::Engine::new(self.endgames.clone());
        self.checkers.get_or_insert_with(new)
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
