//! Positions as PDN FENs, such as `B:W21,22,K23:B1-4` or `W:Wa1,Kc3:Bb8`.

use super::{
    Position, Side, Square, Variant,
    bits::{self, Set},
};

/// Far more than any spelling of a full board needs.
pub const LONGEST_FEN: usize = 1000;

/// A refused FEN.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FenError {
    /// What it was read as.
    pub variant: Variant,
    pub fault: FenFault,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FenFault {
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
    pub fn from_fen(variant: Variant, text: &str) -> Result<Self, FenError> {
        read(variant, text).map_err(|fault| FenError { variant, fault })
    }

    /// White's squares first, each list ascending.
    pub fn fen(&self) -> String {
        let (variant, white) = (self.variant, self.variant.white());
        let mut fen = String::from(if self.turn == white { "W" } else { "B" });
        for (side, head) in [(white, ":W"), (white.other(), ":B")] {
            fen += head;
            for (place, square) in self.squares(side).enumerate() {
                fen.extend((place > 0).then_some(','));
                fen.extend((self.kings & variant.bit(square) != 0).then_some('K'));
                fen += &variant.square_name(square);
            }
        }
        fen
    }

    /// A hash of the FEN. Buttons carry it, so it must never change.
    pub fn fingerprint(&self) -> u32 {
        crc32fast::hash(self.fen().as_bytes())
    }
}

fn read(variant: Variant, text: &str) -> Result<Position, FenFault> {
    if text.len() > LONGEST_FEN {
        return Err(FenFault::TooLong);
    }
    let side = |letter: &str| match letter {
        "B" | "R" => Some(variant.white().other()),
        "W" => Some(variant.white()),
        _ => None,
    };
    let text = tidy(text);
    let mut fields = text.split(':');
    let turn = fields.next().and_then(side).ok_or(FenFault::Turn)?;
    let (mut lists, mut kings) = ([None; 2], 0);
    // Some programs add the move counters, as `H0:F1`. Where squares have letters, one alone is a square gone astray.
    let counted = !variant.is_lettered() || fields.clone().filter(|it| is_counter(it)).count() == 2;
    for field in fields.filter(|field| !(counted && is_counter(field))) {
        let (letter, list) = field.split_at_checked(1).ok_or(FenFault::Lists)?;
        let side = side(letter).ok_or(FenFault::Lists)?;
        let pieces = read_list(variant, list, side, &mut kings)?;
        if lists[side.index()].replace(pieces).is_some() {
            return Err(FenFault::Lists);
        }
    }
    let [Some(first), Some(second)] = lists else {
        return Err(FenFault::Lists);
    };
    match bits::each(first & second).next() {
        Some(shared) => Err(FenFault::Twice(variant.square(shared))),
        None if first | second == 0 => Err(FenFault::Empty),
        None => Ok(Position::from_sets(variant, first, second, kings, turn)),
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
            && word.starts_with(|c: char| c.is_ascii_alphanumeric())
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

fn is_counter(field: &str) -> bool {
    field
        .strip_prefix(['H', 'F'])
        .is_some_and(|count| count.parse::<u32>().is_ok())
}

fn read_list(variant: Variant, list: &str, side: Side, kings: &mut Set) -> Result<Set, FenFault> {
    let mut pieces = 0;
    for item in list.split(',').filter(|item| !item.is_empty()) {
        let range = item.strip_prefix('K').unwrap_or(item);
        let (first, last) = range.split_once('-').unwrap_or((range, range));
        let (first, last) = (number(variant, first, side)?, number(variant, last, side)?);
        for square in (first.min(last)..=first.max(last)).filter_map(|at| variant.numbered(at)) {
            let (bit, king) = (variant.bit(square), item.starts_with('K'));
            // Naming the same piece twice is harmless.
            if pieces & bit != 0 && (*kings & bit != 0) != king {
                return Err(FenFault::Twice(square));
            }
            pieces |= bit;
            *kings |= if king { bit } else { 0 };
        }
    }
    Ok(pieces)
}

/// The number of a written square. Ranges run along the rows, so a lettered square is counted that way too.
fn number(variant: Variant, name: &str, side: Side) -> Result<u8, FenFault> {
    let file = (name.chars().next()).filter(|c| variant.is_lettered() && c.is_ascii_alphabetic());
    let digits = &name[usize::from(file.is_some())..];
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(FenFault::Item(side));
    }
    let number = digits.parse().ok().and_then(|number| match file {
        None => variant.numbered(number).and(Some(number)),
        Some(file) => {
            let square = variant.lettered(file, number)?;
            (variant.squares()).find(|&number| variant.numbered(number) == Some(square))
        }
    });
    number.ok_or(FenFault::NoSuchSquare(side))
}
