//! Positions as PDN FENs, such as `B:W21,22,K23:B1-4`.

use super::{Position, Side, Square, bits};

/// Far more than any spelling of 32 pieces needs.
pub const LONGEST_FEN: usize = 1000;

/// Why a FEN was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FenError {
    TooLong,
    /// It does not start with the side to move.
    Turn,
    /// It does not have one list of squares for each side.
    Lists,
    /// Something in this side's list is not a square.
    Item(Side),
    NoSuchSquare(Side),
    /// Two pieces stand here.
    Twice(Square),
    Empty,
}

impl Position {
    /// Reads a FEN in either case, alone, in quotes or as a whole tag.
    pub fn from_fen(text: &str) -> Result<Self, FenError> {
        if text.len() > LONGEST_FEN {
            return Err(FenError::TooLong);
        }
        let text = tidy(text);
        let mut fields = text.split(':');
        let turn = fields.next().and_then(side).ok_or(FenError::Turn)?;
        let (mut lists, mut kings) = ([None; 2], 0);
        // Some programs add the move counters, as `H0:F1`.
        for field in fields.filter(|field| !is_counter(field)) {
            let (letter, list) = field.split_at_checked(1).ok_or(FenError::Lists)?;
            let side = side(letter).ok_or(FenError::Lists)?;
            if lists[side.index()]
                .replace(read_list(list, side, &mut kings)?)
                .is_some()
            {
                return Err(FenError::Lists);
            }
        }
        let [Some(red), Some(white)] = lists else {
            return Err(FenError::Lists);
        };
        match bits::each(red & white).next() {
            Some(shared) => Err(FenError::Twice(bits::square(shared))),
            None if red | white == 0 => Err(FenError::Empty),
            None => Ok(Self::from_sets(red, white, kings, turn)),
        }
    }

    /// White's squares first, each list ascending.
    pub fn fen(&self) -> String {
        let list = |side| {
            let items = bits::each(self.pieces(side)).map(|index| {
                let crown = if self.kings >> index & 1 == 1 {
                    "K"
                } else {
                    ""
                };
                format!("{crown}{}", bits::square(index))
            });
            items.collect::<Vec<_>>().join(",")
        };
        let turn = ["B", "W"][self.turn.index()];
        format!("{turn}:W{}:B{}", list(Side::White), list(Side::Red))
    }

    /// A hash of the FEN. Buttons carry it, so it must never change.
    pub fn fingerprint(&self) -> u32 {
        crc32fast::hash(self.fen().as_bytes())
    }
}

/// Upper case, without spaces or wrapping. Spaces between two squares stand for a comma.
fn tidy(text: &str) -> String {
    let mut tidy = String::new();
    for word in text
        .to_ascii_uppercase()
        .replace(['–', '—'], "-")
        .split_whitespace()
    {
        if tidy.ends_with(|c: char| c.is_ascii_digit())
            && word.starts_with(|c: char| c.is_ascii_digit() || c == 'K')
        {
            tidy.push(',');
        }
        tidy += word;
    }
    let wrapping = |c| "[]\"'`“”‘’.:".contains(c);
    let bare = tidy.trim_matches(wrapping);
    bare.strip_prefix("FEN")
        .unwrap_or(bare)
        .trim_matches(wrapping)
        .to_owned()
}

fn side(letter: &str) -> Option<Side> {
    match letter {
        "B" | "R" => Some(Side::Red),
        "W" => Some(Side::White),
        _ => None,
    }
}

fn is_counter(field: &str) -> bool {
    field
        .strip_prefix(['H', 'F'])
        .is_some_and(|count| count.parse::<u32>().is_ok())
}

fn read_list(list: &str, side: Side, kings: &mut u64) -> Result<u64, FenError> {
    let square = |digits: &str| {
        if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(FenError::Item(side));
        }
        let number = digits.parse::<Square>().ok();
        number
            .filter(|number| (1..=32).contains(number))
            .ok_or(FenError::NoSuchSquare(side))
    };
    let mut pieces = 0;
    for item in list.split(',').filter(|item| !item.is_empty()) {
        let range = item.strip_prefix('K').unwrap_or(item);
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        let (first, last) = (square(first)?, square(last)?);
        for square in first.min(last)..=first.max(last) {
            let (bit, king) = (bits::bit(square), item.starts_with('K'));
            // Naming the same piece twice is harmless.
            if pieces & bit != 0 && (*kings & bit != 0) != king {
                return Err(FenError::Twice(square));
            }
            pieces |= bit;
            *kings |= if king { bit } else { 0 };
        }
    }
    Ok(pieces)
}
