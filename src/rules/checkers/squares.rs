//! Each variant's squares: their names, their places in a picture, and their bits.

use std::ops::RangeInclusive;

use super::{
    Numbering, Side, Variant,
    bits::{self, Set, WAYS, WIDEST, Way},
};

/// A square in play, by its number from 1. Lettered squares count `a1`, `a3` ... `b2` ... `h8`, so that squares of
/// every variant sort as their names do.
pub type Square = u8;

const MOST_SQUARES: usize = WIDEST * WIDEST / 2;

/// What follows from a variant's size, colours and numbering.
struct Layout {
    board: Set,
    /// Each side's starting squares.
    homes: [Set; 2],
    far_rows: [Set; 2],
    /// The squares that each side captures just before it is crowned in passing.
    crowning_prey: [Set; 2],
    indexes: [u8; MOST_SQUARES + 1],
    cells: [(u8, u8); MOST_SQUARES + 1],
    squares: [Square; Set::BITS as usize],
}

static LAYOUTS: [Layout; Variant::ALL.len()] = {
    let (mut layouts, mut at) = ([Layout::BLANK; _], 0);
    while at < Variant::ALL.len() {
        layouts[at] = Layout::of(Variant::ALL[at]);
        at += 1;
    }
    layouts
};

impl Layout {
    const BLANK: Self = Self {
        board: 0,
        homes: [0; 2],
        far_rows: [0; 2],
        crowning_prey: [0; 2],
        indexes: [0; _],
        cells: [(0, 0); _],
        squares: [0; _],
    };

    const fn of(variant: Variant) -> Self {
        let (size, mut layout, mut at) = (variant.row().size, Self::BLANK, 0);
        while at < size * size / 2 {
            let row = at / (size / 2);
            let column = 2 * (at % (size / 2)) + 1 - row % 2;
            let (index, cell) = (bits::index(row, column), variant.pictured(row, column));
            let square = variant.number(cell.0, cell.1);
            layout.indexes[square as usize] = index;
            layout.cells[square as usize] = (cell.0 as u8, cell.1 as u8);
            layout.squares[index as usize] = square;
            layout.board |= 1 << index;
            layout.note(0, size - 1 - row, index, variant);
            layout.note(1, row, index, variant);
            at += 1;
        }
        layout
    }

    /// Enters a square that is `to_go` rows short of a side's far row.
    const fn note(&mut self, side: usize, to_go: usize, index: u8, variant: Variant) {
        let row = variant.row();
        self.far_rows[side] |= ((to_go == 0) as Set) << index;
        self.crowning_prey[side] |= ((to_go == 1 && row.crowns_in_passing) as Set) << index;
        self.homes[side] |= ((to_go > row.size / 2) as Set) << index;
    }
}

/// Squares by name and by place.
impl Variant {
    pub const fn square_count(self) -> Square {
        (self.row().size * self.row().size / 2) as Square
    }

    pub const fn squares(self) -> RangeInclusive<Square> {
        1..=self.square_count()
    }

    pub fn is_lettered(self) -> bool {
        self.row().numbering == Numbering::Letters
    }

    /// Such as `32` or `c3`.
    pub fn square_name(self, square: Square) -> String {
        if !self.is_lettered() {
            return square.to_string();
        }
        let (row, column) = self.cell(square);
        let file = char::from(b'a' + column as u8);
        format!("{file}{}", self.row().size - row)
    }

    /// The row and column of a square, counted from 0 at the top left with White at the bottom.
    pub const fn cell(self, square: Square) -> (usize, usize) {
        let (row, column) = self.layout().cells[square as usize];
        (row as usize, column as usize)
    }

    /// The square in a [`cell`](Self::cell), if one is in play there.
    pub fn square_at(self, row: usize, column: usize) -> Option<Square> {
        let in_play = (row + column).is_multiple_of(2) == self.row().mirrored;
        (in_play && row.max(column) < self.row().size).then(|| self.number(row, column))
    }

    /// The squares strictly between two, if those share a diagonal.
    pub fn between(self, from: Square, to: Square) -> Vec<Square> {
        let between = self.line(from, to).map_or(0, |(_, between)| between);
        bits::each(between)
            .map(|index| self.square(index))
            .collect()
    }

    /// The square that a written number means. Where squares have letters, numbers run from the top left.
    pub fn numbered(self, number: u8) -> Option<Square> {
        if !self.squares().contains(&number) {
            return None;
        }
        if !self.is_lettered() {
            return Some(number);
        }
        let (half, at) = (self.row().size / 2, usize::from(number) - 1);
        let (row, column) = (at / half, 2 * (at % half));
        (self.square_at(row, column)).or_else(|| self.square_at(row, column + 1))
    }

    /// The square that a letter and a rank mean, with `a1` in the corner in play on player 1's edge.
    pub fn lettered(self, file: char, rank: u8) -> Option<Square> {
        let file = (file.to_ascii_lowercase() as usize).checked_sub('a' as usize)?;
        let column = (self.row().size - 1).checked_sub(file)?;
        let row = usize::from(rank).checked_sub(1)?;
        (row < self.row().size && (row + column) % 2 == 1)
            .then(|| self.square(bits::index(row, column)))
    }

    /// The cell of a row and column of the grid of bits.
    const fn pictured(self, row: usize, column: usize) -> (usize, usize) {
        let last = self.row().size - 1;
        let turned = matches!(self.white(), Side::First);
        let flipped = turned != self.row().mirrored;
        (
            if turned { last - row } else { row },
            if flipped { last - column } else { column },
        )
    }

    const fn number(self, row: usize, column: usize) -> Square {
        let (half, last) = (self.row().size / 2, self.row().size - 1);
        1 + match self.row().numbering {
            Numbering::FromTop => row * half + column / 2,
            Numbering::FromBottom => (last - row) * half + (last - column) / 2,
            Numbering::Letters => column * half + (last - row) / 2,
        } as Square
    }
}

/// Squares as [`bits`].
impl Variant {
    #[inline(always)]
    const fn layout(self) -> &'static Layout {
        &LAYOUTS[self as usize]
    }

    #[inline(always)]
    pub const fn board(self) -> Set {
        self.layout().board
    }

    /// The same squares seen from the other side of the board.
    #[inline(always)]
    pub const fn turned(self, set: Set) -> Set {
        set.reverse_bits() >> self.board().leading_zeros()
    }

    /// Where a side's men start.
    pub const fn home(self, side: Side) -> Set {
        self.layout().homes[side.index()]
    }

    /// Where a side's men are crowned.
    #[inline(always)]
    pub const fn far_row(self, side: Side) -> Set {
        self.layout().far_rows[side.index()]
    }

    /// A man that takes a piece on one of these has touched the far row, and is crowned wherever it ends.
    #[inline(always)]
    pub(super) const fn crowning_prey(self, side: Side) -> Set {
        self.layout().crowning_prey[side.index()]
    }

    pub const fn index(self, square: Square) -> u8 {
        self.layout().indexes[square as usize]
    }

    pub const fn square(self, index: u8) -> Square {
        self.layout().squares[index as usize]
    }

    pub const fn bit(self, square: Square) -> Set {
        1 << self.index(square)
    }

    /// The way from one square to another on its diagonal, and the squares between them.
    pub(super) fn line(self, from: Square, to: Square) -> Option<(Way, Set)> {
        let (from, to) = (self.bit(from), self.bit(to));
        let way = (WAYS.into_iter()).find(|&way| bits::slide(from, way, self.board()) & to != 0)?;
        Some((way, bits::slide(from, way, self.board() & !to)))
    }
}
