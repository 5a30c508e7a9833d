//! Why a game cannot be read.

use super::{MAX_NESTING, MAX_PLIES, MAX_READINGS, MAX_TAG_BYTES, MAX_TAGS};
use crate::rules::{MoveError, checkers::FenError, chinese::SetupError};

/// Why a game cannot be read. Whatever it quotes of the file is short, and has no marks but `-`, `_` and `.`.
#[derive(Clone, Debug, thiserror::Error)]
pub enum GameError {
    #[error("move {number} ({written}): {cause}")]
    Move {
        number: u32,
        written: String,
        cause: MoveError,
    },
    /// The file does not say which game it holds, and its very first move is not one of ours.
    #[error(
        "move {number} ({written}): {cause}. This may be another kind of draughts; kingme reads American checkers"
    )]
    FirstMove {
        number: u32,
        written: String,
        cause: MoveError,
    },
    #[error("this is {0}; kingme reads American checkers")]
    Variant(&'static str),
    #[error("the set-up is wrong: {0}")]
    Fen(#[from] FenError),
    #[error("the set-up is wrong: {0}")]
    Setup(#[from] SetupError),
    #[error("the {0} tag is not a number")]
    NotANumber(&'static str),
    #[error("it was played on the board {0}, which is not known here")]
    UnknownBoard(String),
    #[error("it was played on another version of the board {0}, which is not known here")]
    ChangedBoard(String),
    #[error("move {0}: {1}")]
    Layout(u32, Flaw),
    #[error("before the first move, {0}")]
    Header(Flaw),
}

/// What is wrong with a game's text, whatever its moves are.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("a comment is never closed")]
    OpenComment,
    #[error("a variation is never closed")]
    OpenVariation,
    #[error("a tag is not closed within {MAX_TAG_BYTES} bytes")]
    OpenTag,
    #[error("the pieces are set up anew among the moves, which kingme cannot follow")]
    NewSetUp,
    #[error("variations are nested more than {MAX_NESTING} deep")]
    TooDeep,
    #[error("there are more than {MAX_TAGS} tags")]
    TooManyTags,
    #[error("the game is longer than {MAX_PLIES} plies")]
    TooLong,
    #[error(
        "the jumps so far could be read in more than {MAX_READINGS} ways: give their whole paths"
    )]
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
