//! Why a game cannot be read.

use crate::rules::{MoveError, checkers::FenError, chinese::SetupError};

/// Why a game cannot be read. Whatever it quotes of the file is short, and has no marks but `-`, `_` and `.`.
#[derive(Clone, Debug)]
pub enum GameError {
    Move {
        number: u32,
        written: String,
        cause: MoveError,
    },
    /// The file does not say which game it holds, and its very first move is not one of ours.
    FirstMove {
        number: u32,
        written: String,
        cause: MoveError,
    },
    /// Another game, by the word that a `Variant` tag has for it, if it has one.
    Variant(Option<&'static str>),
    Fen(FenError),
    Setup(SetupError),
    /// The value of this tag.
    NotANumber(&'static str),
    /// The `Finish` tag names no rule.
    UnknownFinish,
    UnknownBoard(String),
    /// It was played on another version of this board.
    ChangedBoard(String),
    /// At the move with this number.
    Layout(u32, Flaw),
    /// Before the first move.
    Header(Flaw),
}

impl GameError {
    /// Whether nothing had yet shown the text to be one of our games.
    pub fn may_be_no_game(&self) -> bool {
        matches!(
            self,
            Self::FirstMove { .. } | Self::Variant(_) | Self::Header(_)
        )
    }
}

impl From<FenError> for GameError {
    fn from(cause: FenError) -> Self {
        Self::Fen(cause)
    }
}

impl From<SetupError> for GameError {
    fn from(cause: SetupError) -> Self {
        Self::Setup(cause)
    }
}

/// What is wrong with a game's text, whatever its moves are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    OpenComment,
    OpenVariation,
    OpenTag,
    /// The pieces are set up anew among the moves.
    NewSetUp,
    /// Variations are nested too deep.
    TooDeep,
    TooManyTags,
    TooLong,
    /// Jumps given by their ends alone could be read in too many ways.
    TooManyReadings,
}

/// The start of something from the file, fit to be shown anywhere.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let harmless = |c: char| match c {
        '–' | '—' | '−' | '‐' | '‑' => Some('-'),
        '×' | ':' => Some('x'),
        _ => (c.is_alphanumeric() || " -_.".contains(c)).then_some(c),
    };
    let mut kept = text.chars().filter_map(harmless);
    let mut excerpt: String = kept.by_ref().take(LONGEST).collect();
    if kept.next().is_some() {
        excerpt += "...";
    }
    excerpt
}
