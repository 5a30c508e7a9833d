//! From a file's bytes to a board.

use super::{Board, BoardError, mesh, picture, wavefront};
use crate::rules::text;

/// The largest board file that is read.
pub const MAX_BOARD_BYTES: usize = 1 << 20;

/// The two formats of a board file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BoardKind {
    /// A text picture of a flat board.
    Picture,
    /// A Wavefront mesh of a solid.
    Mesh,
}

impl BoardKind {
    /// The format that a file's extension (without its dot, in either case) stands for.
    pub fn of_extension(extension: &str) -> Option<Self> {
        match extension.to_ascii_lowercase().as_str() {
            "txt" => Some(Self::Picture),
            "obj" => Some(Self::Mesh),
            _ => None,
        }
    }
}

/// Reads a board file, whose comments may be in any encoding that extends ASCII.
pub fn read_board(name: &str, kind: BoardKind, bytes: &[u8]) -> Result<Board, BoardError> {
    if bytes.len() > MAX_BOARD_BYTES {
        return Err(BoardError::TooLarge);
    }
    let text = text::decode(bytes);
    // Some Windows tools end a file with Ctrl-Z or pad it with zeros.
    let text = text.trim_end_matches(['\u{1a}', '\0']);
    if text.contains('\0') {
        return Err(BoardError::NotText);
    }
    let lines = (1..)
        .zip(text::lines(text))
        .map(|(number, line)| {
            let code = line.split('#').next().unwrap_or_default();
            (number, code.trim_end())
        })
        .filter(|(_, line)| !line.is_empty());
    let data = match kind {
        BoardKind::Picture => picture::read(lines)?,
        BoardKind::Mesh => mesh::derive(wavefront::read(lines)?)?,
    };
    Board::new(name, data)
}
