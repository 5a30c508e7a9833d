//! What a button means.

mod id;
mod study;

pub use study::{Act, Angle, Choosing, Spot, Study};

use super::scene::Spin;
use crate::{
    engine::puzzles::Theme,
    rules::{Discipline, GameKind, chinese::Hole},
    table::{Guard, TableId, TournamentId},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Press {
    Table(TableId, TablePress),
    Study(Study),
    /// Gives a link that opens the touch board on what this shows: a study or a puzzle.
    OnBoard(Box<Press>),
    /// A step of a review, the usual way up.
    Review {
        source: ReviewSource,
        ply: usize,
        spin: Spin,
    },
    /// A page of the games in an uploaded file.
    Contents {
        file: TableId,
        page: usize,
    },
    Puzzle(PuzzleSpot, PuzzlePress),
    /// Another puzzle, by its difficulty from 0.
    NewPuzzle(usize),
    /// A puzzle that suits the presser's rating.
    NextPuzzle(GameKind, Option<Theme>),
    Leaderboard {
        discipline: Discipline,
        page: usize,
    },
    MonthLeaderboard {
        discipline: Discipline,
        page: usize,
    },
    Games {
        page: usize,
    },
    EveryonesGames {
        page: usize,
    },
    /// On a server's post of that day's puzzle.
    Solve {
        day: u32,
    },
    Tournament(TournamentId, TournamentPress),
    Setting(Setting, bool),
    ForgetMe,
    Help {
        topic: String,
        page: usize,
    },
    /// A first game against the gentlest bot.
    Play(Discipline),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TablePress {
    Plain(Plain),
    Move(Guard, String),
    /// A move whose name is too long for an id, by the [`digest`](super::long_moves::digest) of that name.
    LongMove(Guard, u32),
    /// Changes what the live board offers, and not the game.
    Focus(Guard, Focus),
    /// Turns a solid: the live board for the player to move, and a private picture for anyone else.
    Turn(Guard, Focus),
    /// Turns a private picture.
    Peek(Spin),
    Undo(Guard),
    AnswerDraw(u32, bool),
    AnswerUndo(u32, bool),
    /// Withdraws the offer or request with this id.
    Retract(u32),
    /// Confirms that this seat resigns.
    Resign(usize),
}

/// The buttons that need nothing but their table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plain {
    Accept,
    Decline,
    Cancel,
    Join,
    Leave,
    Disband,
    AddBot,
    Remove,
    Start,
    Draw,
    AskResign,
    /// The first release's confirmation, which names no seat.
    Resign,
    LeaveUnfinished,
    Hint,
    Stop,
    Rematch,
    /// An ending for practice, of the theme after this table's.
    NextEnding,
    /// The same game on the same side, against the level above.
    NextLevel,
    Review,
    Replay,
    /// Does as `/board` does.
    Show,
    /// Gives a link to the touch board.
    OpenBoard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentPress {
    Join,
    Leave,
    Start,
    Cancel,
    /// Confirms `Cancel`, after the start.
    YesCancel,
    Standings,
    Export,
}

/// How far the mover has got towards a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Focus {
    pub peg: Option<Hole>,
    /// How many choices come before those shown.
    pub skipped: usize,
    pub spin: Spin,
    /// The `spin` at which the peg was picked.
    pub picked_at: Spin,
}

impl Focus {
    /// Picks a peg, or puts it back, and leaves a solid turned as it is.
    pub fn on(self, peg: Option<Hole>) -> Self {
        Self {
            peg,
            skipped: 0,
            spin: self.spin,
            picked_at: peg.map(|_| self.spin).unwrap_or_default(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ReviewSource {
    Stored(TableId),
    /// A game, counted from 0, of a pasted or uploaded text that is held in memory.
    Given(TableId, usize),
}

/// Where someone stands in a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleSpot {
    /// The fingerprint of its position, which outlasts a change to the collection.
    pub puzzle: u32,
    /// The plies of its solution that have been played.
    pub ply: usize,
    /// The day whose puzzle it is, or 0 for an extra one.
    pub day: u32,
    /// Whether it was begun from a server's daily post.
    pub posted: bool,
    /// The theme that was asked for, which the next puzzle keeps.
    pub theme: Option<Theme>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PuzzlePress {
    Try(String),
    Skip(usize),
    /// Picks a peg.
    Pick(Hole),
    /// Shows the solution, at the spot's ply.
    Reveal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Setting {
    FixedBoard,
    NoPings,
    HighContrast,
}

impl Plain {
    pub fn on(self, table: TableId) -> Press {
        Press::Table(table, TablePress::Plain(self))
    }
}
