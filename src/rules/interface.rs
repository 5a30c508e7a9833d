//! What any game is asked.

use std::{fmt, sync::Arc};

use super::{Claim, Game, GameKind, Move, MoveError, checkers::Variant, chinese::Board};

/// A game with the moves that led to where it stands. Players count from 0 in turn order, and places from 1.
///
/// No question about the rules has a default answer, so a new kind of game cannot overlook one. `Display` draws the
/// board as text.
pub trait Rules: fmt::Display {
    fn kind(&self) -> GameKind;

    /// Which kind of checkers, in a game of checkers.
    fn variant(&self) -> Option<Variant>;

    fn players(&self) -> usize;

    /// The board, in a game that has a choice of boards.
    fn board(&self) -> Option<&Arc<Board>>;

    /// Whether the game began from something other than its board's usual start.
    fn is_set_up(&self) -> bool;

    /// The same game before its first move.
    fn restarted(&self) -> Game;

    /// The same start under the rules that new tables play by, which an old game's may not be.
    fn renewed(&self) -> Game;

    /// The start as a FEN, in a game that has FENs.
    fn start_fen(&self) -> Option<String>;

    /// The position that now stands as a FEN, in a game that has FENs.
    fn fen(&self) -> Option<String>;

    /// A hash of the pieces and the turn. Buttons carry it, so it must never change.
    fn fingerprint(&self) -> u32;

    /// The tags from which a PDN reader can set up the start.
    fn defining_tags(&self) -> Vec<(&'static str, String)>;

    /// The openings that tournament rules draw by lot: how many can be played from this game's start.
    fn ballots(&self) -> usize;

    /// The moves of one of the [`ballots`](Self::ballots).
    fn ballot(&self, index: usize) -> Vec<Move>;

    fn plies(&self) -> usize;

    /// The moves so far.
    fn moves(&self) -> Vec<Move>;

    /// Who made the move at `ply`, which must have been played.
    fn mover(&self, ply: usize) -> usize;

    /// The player to move, or `None` once the game is over.
    fn turn(&self) -> Option<usize>;

    fn legal_moves(&self) -> Vec<Move>;

    /// Whether the player to move has to capture.
    fn must_jump(&self) -> bool;

    /// How many pieces a legal move takes.
    fn captures(&self, legal: Move) -> usize;

    /// How many steps nearer its goal a legal move takes the piece; 0 in a game that is no race.
    fn gain(&self, legal: Move) -> i32;

    /// The squares or holes that a legal move lands on, both ends included.
    fn path(&self, legal: Move) -> Vec<u8>;

    /// A move in the notation of records: `9x18x27` or `c3-e7`. A move of another kind of game is `?`.
    fn move_name(&self, played: Move) -> String;

    /// The legal move that `typed` means.
    fn read_move(&self, typed: &str) -> Result<Move, MoveError>;

    /// Plays a move, or refuses it and changes nothing.
    fn play(&mut self, chosen: Move) -> Result<(), MoveError>;

    /// The number of move sequences of this length.
    fn perft(&self, depth: u32) -> u64;

    /// The players who have filled their goal, first one first.
    fn finishers(&self) -> &[usize];

    /// Each player's place if the game ended now. In a race that goes by distance; otherwise all are level until
    /// someone has won.
    fn standings(&self) -> Vec<usize>;

    /// How many more moves without progress would end the game, if its rules end it so.
    fn moves_until_stall(&self) -> Option<usize>;

    /// Whether the game has ended for lack of progress.
    fn stalled(&self) -> bool;

    /// The draw that tournament rules would let a player claim now.
    fn claim(&self) -> Option<Claim>;

    /// Whether the game has gone so long without progress that a player may leave it unfinished.
    fn is_dead(&self) -> bool;

    /// The length at which the game is given up, if its rules could let it run for ever.
    fn ply_limit(&self) -> Option<usize>;

    /// Each player's place, once the game is over.
    fn places(&self) -> Option<Vec<usize>> {
        self.turn().is_none().then(|| self.standings())
    }

    /// The board's name, in a game that has a choice of boards.
    fn board_name(&self) -> Option<&str> {
        self.board().map(|board| board.name())
    }

    /// Whether the board is the surface of a solid.
    fn is_solid(&self) -> bool {
        self.board().is_some_and(|board| board.is_solid())
    }

    /// The moves so far, in the notation of records.
    fn move_names(&self) -> Vec<String> {
        let moves = self.moves().into_iter();
        moves.map(|played| self.move_name(played)).collect()
    }

    fn play_typed(&mut self, typed: &str) -> Result<(), MoveError> {
        self.play(self.read_move(typed)?)
    }

    /// The game as it stood after its first `plies` moves.
    fn after(&self, plies: usize) -> Game {
        let mut earlier = self.restarted();
        for played in self.moves().into_iter().take(plies) {
            earlier
                .play(played)
                .expect("the move has been played before");
        }
        earlier
    }
}
