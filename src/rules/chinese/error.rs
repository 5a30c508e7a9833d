//! Why a board, a set-up or a move is refused. None holds text that somebody typed.

use thiserror::Error;

use super::board::{MAX_HOLES, MAX_NAME, MAX_ROWS};

/// Why a file, or stored data, is not a board.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum BoardError {
    #[error("line {0}: {1}")]
    Line(usize, LineFault),
    #[error("the file is larger than 1 MB")]
    TooLarge,
    #[error("the file is not text, or is UTF-16 without a byte order mark: save it as UTF-8")]
    NotText,
    #[error("there are no holes: draw each as a dot, or as the number of its home")]
    NoHoles,
    #[error("the mesh has no faces")]
    NoFaces,
    #[error("a board has at most {MAX_HOLES} holes, and this has more")]
    TooManyHoles,
    #[error("a board has at most {MAX_ROWS} rows, or rings round its first pole, and this has {0}")]
    TooManyRows(usize),
    #[error("home {0} is missing: a board has homes 1 and 2, or 1 to 6")]
    MissingHome(usize),
    #[error("the homes must be the same size, but home 1 has {first} and home {home} has {size}")]
    UnequalHomes {
        first: usize,
        home: usize,
        size: usize,
    },
    #[error("homes {0} and {1} overlap")]
    HomesOverlap(usize, usize),
    #[error("the homes fill the board, so nobody has a first move")]
    NoFirstMove,
    #[error("a board's name has 1 to {MAX_NAME} characters, all of them printable")]
    BadName,
    #[error("there is already a board of that name")]
    NameTaken,
    #[error("the board's data is damaged: {0}")]
    Damaged(&'static str),
}

/// What is wrong on one line of a board file.
#[derive(Clone, Debug, PartialEq, Eq, Error)]
pub enum LineFault {
    #[error("a tab has no fixed width: use spaces")]
    Tab,
    #[error("column {0} has a strange mark: a hole is a dot, or a digit from 1 to 6")]
    StrangeMark(usize),
    #[error("column {0} has a byte that is not UTF-8: save the file as UTF-8")]
    Undecoded(usize),
    #[error("the holes of a row need a space between them")]
    Crowded,
    #[error(
        "the board is in pieces: no steps lead to the hole in column {0}. \
         Neighbours are two columns apart in a row, and one apart in adjacent rows"
    )]
    HoleCutOff(usize),
    #[error("the mesh is in pieces: no steps lead to this face")]
    FaceCutOff,
    #[error("a vertex or a face is one line: `v` or `f`, a space, and then its numbers")]
    DamagedStatement,
    #[error("a vertex needs three finite numbers")]
    BadVertex,
    #[error("an index names no vertex")]
    BadIndex,
    #[error("a face has {0} corners, and must have 3 or 4: triangulate the mesh")]
    Corners(usize),
    #[error("a face needs 3 or 4 corners, and this one is cut short")]
    TooFewCorners,
    #[error("this is the third face on one side")]
    ThirdFace,
    #[error("faces meet only at this vertex, with no side between them")]
    Pinched,
    #[error("homes are numbered 1 to 6")]
    HomeNumber,
    #[error("a home names a vertex that no face uses")]
    LooseHome,
}

impl LineFault {
    pub(super) fn at(self, line: usize) -> BoardError {
        BoardError::Line(line, self)
    }
}

/// Why a game cannot start as asked.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SetupError {
    Players {
        asked: usize,
        /// The numbers that the board seats.
        seats: Vec<usize>,
        /// The boards that seat as many as were asked for, once [`Boards::advise`](super::Boards::advise) has looked.
        fitting: Vec<String>,
    },
    PegsNeedTwoPlayers,
    /// A side can have from 1 to this many.
    Pegs(usize),
    /// With this many pegs each.
    HomesOverlap(usize),
}

/// Why a move cannot be played. Holes are given by name, and `reach` is where the peg could go instead.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MoveError {
    GameOver,
    Unreadable {
        example: String,
    },
    NoSuchHole(String),
    NoPeg(String),
    NotYours(String),
    SameHole(String),
    /// The peg has no step or hop at all.
    Blocked(String),
    Taken {
        from: String,
        to: String,
        reach: Vec<String>,
    },
    OutOfReach {
        from: String,
        to: String,
        reach: Vec<String>,
    },
    /// The first link of a typed chain that is no hop.
    BadHop {
        from: String,
        to: String,
        fault: HopFault,
    },
}

/// Why a peg cannot hop from one hole to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HopFault {
    /// The landing has a peg.
    Taken,
    /// The holes are neighbours, and a step is a move of its own.
    Step,
    /// The hole between them is empty.
    NothingBetween,
    /// No single hop ever joins them.
    NotInLine,
}
