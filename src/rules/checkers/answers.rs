//! How checkers answers what any game is asked.

use std::{fmt, sync::Arc};

use super::{Claim, Game, MOST_PLIES, Position, Variant};
use crate::rules::{self, GameKind, Move, MoveError, Rules, american, chinese::Board, pdn};

impl Rules for Game {
    fn kind(&self) -> GameKind {
        GameKind::Checkers
    }

    fn variant(&self) -> Option<Variant> {
        Some(self.variant())
    }

    fn players(&self) -> usize {
        2
    }

    fn board(&self) -> Option<&Arc<Board>> {
        None
    }

    fn is_set_up(&self) -> bool {
        *self.start() != Position::start(self.variant())
    }

    fn restarted(&self) -> rules::Game {
        rules::Game::Checkers(Self::new(*self.start()))
    }

    fn renewed(&self) -> rules::Game {
        Rules::restarted(self)
    }

    fn start_fen(&self) -> Option<String> {
        Some(self.start().fen())
    }

    fn fen(&self) -> Option<String> {
        Some(self.position().fen())
    }

    fn fingerprint(&self) -> u32 {
        self.position().fingerprint()
    }

    fn defining_tags(&self) -> Vec<(&'static str, String)> {
        let mut tags = pdn::variant_tags(self.variant());
        if self.is_set_up() {
            tags.extend([("SetUp", "1".to_owned()), ("FEN", self.start().fen())]);
        }
        tags
    }

    fn ballots(&self) -> usize {
        if *self.start() == Position::START {
            american::BALLOTS.len()
        } else {
            0
        }
    }

    fn ballot(&self, index: usize) -> Vec<Move> {
        american::ballot(index).map(Move::Checkers).to_vec()
    }

    fn plies(&self) -> usize {
        self.plies()
    }

    fn moves(&self) -> Vec<Move> {
        self.moves().map(Move::Checkers).collect()
    }

    fn mover(&self, ply: usize) -> usize {
        (self.start().turn().index() + ply) % 2
    }

    fn turn(&self) -> Option<usize> {
        let position = self.position();
        (!position.is_over()).then(|| position.turn().index())
    }

    fn legal_moves(&self) -> Vec<Move> {
        let legal = self.position().legal_moves().into_iter();
        legal.map(Move::Checkers).collect()
    }

    fn must_jump(&self) -> bool {
        self.position().must_capture()
    }

    fn captures(&self, legal: Move) -> usize {
        (legal.checkers().filter(|legal| legal.is_jump())).map_or(0, |legal| legal.path().len() - 1)
    }

    fn gain(&self, _: Move) -> i32 {
        0
    }

    fn path(&self, legal: Move) -> Vec<u8> {
        (legal.checkers()).map_or_else(Vec::new, |legal| legal.path().to_vec())
    }

    fn move_name(&self, played: Move) -> String {
        (played.checkers()).map_or_else(|| "?".to_owned(), |played| played.to_string())
    }

    fn read_move(&self, typed: &str) -> Result<Move, MoveError> {
        Ok(Move::Checkers(self.position().read_move(typed)?))
    }

    fn play(&mut self, chosen: Move) -> Result<(), MoveError> {
        Ok(self.play(chosen.checkers().ok_or(MoveError::OtherGame)?)?)
    }

    fn perft(&self, depth: u32) -> u64 {
        if self.variant() == Variant::American {
            american::Position::from(self.position()).perft(depth)
        } else {
            self.position().perft(depth)
        }
    }

    fn finishers(&self) -> &[usize] {
        &[]
    }

    fn standings(&self) -> Vec<usize> {
        match self.winner() {
            Some(side) => vec![1 + side.index(), 2 - side.index()],
            None => vec![1, 1],
        }
    }

    fn moves_until_stall(&self) -> Option<usize> {
        None
    }

    fn stalled(&self) -> bool {
        false
    }

    fn claim(&self) -> Option<Claim> {
        self.claim()
    }

    fn is_dead(&self) -> bool {
        self.is_dead()
    }

    fn ply_limit(&self) -> Option<usize> {
        Some(MOST_PLIES)
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self.position(), f)
    }
}
