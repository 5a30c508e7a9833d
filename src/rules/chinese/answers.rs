//! How Chinese checkers answers what any game is asked.

use std::sync::Arc;

use super::{Board, Boards, FinishRule, Game};
use crate::rules::{self, Claim, GameKind, Move, MoveError, Rules};

impl Rules for Game {
    fn kind(&self) -> GameKind {
        GameKind::ChineseCheckers
    }

    fn variant(&self) -> Option<rules::checkers::Variant> {
        None
    }

    fn players(&self) -> usize {
        self.players()
    }

    fn board(&self) -> Option<&Arc<Board>> {
        Some(self.board())
    }

    fn is_set_up(&self) -> bool {
        self.custom_pegs().is_some()
    }

    fn restarted(&self) -> rules::Game {
        rules::Game::Chinese(self.restarted())
    }

    fn renewed(&self) -> rules::Game {
        rules::Game::Chinese(self.restarted_under(FinishRule::FOR_NEW_TABLES))
    }

    fn start_fen(&self) -> Option<String> {
        None
    }

    fn fen(&self) -> Option<String> {
        None
    }

    fn fingerprint(&self) -> u32 {
        let owners = self.board().holes().map(|hole| self.owner(hole));
        let players = owners
            .chain([self.turn()])
            .map(|player| player.map_or(0, |player| player as u8 + 1));
        crc32fast::hash(&players.collect::<Vec<u8>>())
    }

    fn defining_tags(&self) -> Vec<(&'static str, String)> {
        let board = self.board();
        let mut tags = vec![
            ("Game", self.kind().name().to_owned()),
            ("Board", board.name().to_owned()),
            ("Players", self.players().to_string()),
            ("Pegs", self.pegs_each().to_string()),
        ];
        if self.finish_rule() != FinishRule::default() {
            tags.push(("Finish", self.finish_rule().name().to_owned()));
        }
        if !Boards::is_built_in(board) {
            tags.push(("BoardHash", board.hash().to_owned()));
        }
        tags
    }

    fn ballots(&self) -> usize {
        0
    }

    fn ballot(&self, _: usize) -> Vec<Move> {
        Vec::new()
    }

    fn plies(&self) -> usize {
        self.moves().len()
    }

    fn moves(&self) -> Vec<Move> {
        self.moves().iter().copied().map(Move::Chinese).collect()
    }

    fn mover(&self, ply: usize) -> usize {
        usize::from(self.movers()[ply])
    }

    fn turn(&self) -> Option<usize> {
        self.turn()
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.legal_moves().into_iter().map(Move::Chinese).collect()
    }

    fn must_jump(&self) -> bool {
        false
    }

    fn captures(&self, _: Move) -> usize {
        0
    }

    fn gain(&self, legal: Move) -> i32 {
        legal.chinese().map_or(0, |legal| self.gain(legal))
    }

    fn path(&self, legal: Move) -> Vec<u8> {
        (legal.chinese()).map_or_else(Vec::new, |legal| self.route(legal))
    }

    fn move_name(&self, played: Move) -> String {
        (played.chinese()).map_or_else(|| "?".to_owned(), |played| self.move_name(played))
    }

    fn read_move(&self, typed: &str) -> Result<Move, MoveError> {
        Ok(Move::Chinese(self.read_move(typed)?))
    }

    fn play(&mut self, chosen: Move) -> Result<(), MoveError> {
        Ok(self.play(chosen.chinese().ok_or(MoveError::OtherGame)?)?)
    }

    fn perft(&self, depth: u32) -> u64 {
        self.perft(depth)
    }

    fn finishers(&self) -> &[usize] {
        self.finished()
    }

    fn standings(&self) -> Vec<usize> {
        self.standings()
    }

    fn moves_until_stall(&self) -> Option<usize> {
        Some(self.moves_until_stall())
    }

    fn stalled(&self) -> bool {
        self.stalled()
    }

    fn claim(&self) -> Option<Claim> {
        None
    }

    fn is_dead(&self) -> bool {
        false
    }

    fn ply_limit(&self) -> Option<usize> {
        None
    }
}
