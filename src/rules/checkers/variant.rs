//! The kinds of checkers, each a row of data.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Side;

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "kebab-case")]
pub enum Variant {
    #[default]
    American,
    FreeJump,
    International,
    Russian,
    Brazilian,
    Pool,
    Italian,
    Spanish,
}

/// All that sets one variant apart from another.
#[derive(Debug)]
pub struct Row {
    /// The name in commands, options and records.
    pub name: &'static str,
    /// How many rows and columns the board has. The men start on all but the two middle rows.
    pub size: usize,
    /// Each [`Side`]'s colour.
    pub colours: [Colour; 2],
    /// A player's near right corner is in play, and not the near left.
    pub mirrored: bool,
    /// It is played on the light squares.
    pub light_squares: bool,
    pub numbering: Numbering,
    /// A king moves and captures at any distance.
    pub flying_kings: bool,
    /// Men capture backwards too.
    pub backward_captures: bool,
    pub men_take_kings: bool,
    /// A side that can capture may not step instead.
    pub must_capture: bool,
    /// What makes one capture compulsory before another, weightiest first.
    pub priorities: &'static [Priority],
    /// A man that captures onto the far row goes on as a king.
    pub crowns_in_passing: bool,
    /// Routes with the same start, end and captured pieces are different moves.
    pub each_path: bool,
    /// After so many moves by each side with no capture and no man moved, a draw can be claimed.
    pub king_moves: usize,
    /// The number in a record's `GameType`.
    pub game_type: u8,
    /// How a record writes a win for player 1, a win for player 2, and a draw.
    pub results: [&'static str; 3],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    Red,
    Black,
    White,
}

/// How the squares are named, with White at the bottom.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    /// Along the rows, from the top left.
    FromTop,
    /// Along the rows, from the bottom right.
    FromBottom,
    /// As in chess.
    Letters,
}

/// A rule that makes one capture compulsory before another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Priority {
    MostPieces,
    /// With a king rather than a man.
    WithKing,
    MostKings,
    /// Where a king is met soonest, and then the second king, and so on.
    KingSoonest,
}

const AMERICAN: Row = Row {
    name: "american",
    size: 8,
    colours: [Colour::Red, Colour::White],
    mirrored: false,
    light_squares: false,
    numbering: Numbering::FromTop,
    flying_kings: false,
    backward_captures: false,
    men_take_kings: true,
    must_capture: true,
    priorities: &[],
    crowns_in_passing: false,
    each_path: true,
    king_moves: 40,
    game_type: 21,
    results: ["1-0", "0-1", "1/2-1/2"],
};

const BRAZILIAN: Row = Row {
    name: "brazilian",
    colours: [Colour::White, Colour::Black],
    numbering: Numbering::Letters,
    flying_kings: true,
    backward_captures: true,
    priorities: &[Priority::MostPieces],
    each_path: false,
    king_moves: 20,
    game_type: 26,
    ..AMERICAN
};

/// In the order of [`Variant::ALL`].
pub(super) static ROWS: [Row; Variant::ALL.len()] = [
    AMERICAN,
    Row {
        name: "free-jump",
        must_capture: false,
        each_path: false,
        ..AMERICAN
    },
    Row {
        name: "international",
        size: 10,
        numbering: Numbering::FromTop,
        king_moves: 25,
        game_type: 20,
        results: ["2-0", "0-2", "1-1"],
        ..BRAZILIAN
    },
    Row {
        name: "russian",
        priorities: &[],
        crowns_in_passing: true,
        king_moves: 15,
        game_type: 25,
        ..BRAZILIAN
    },
    BRAZILIAN,
    Row {
        name: "pool",
        colours: [Colour::Black, Colour::White],
        numbering: Numbering::FromTop,
        priorities: &[],
        king_moves: 15,
        game_type: 23,
        ..BRAZILIAN
    },
    Row {
        name: "italian",
        colours: [Colour::White, Colour::Black],
        mirrored: true,
        men_take_kings: false,
        priorities: &[
            Priority::MostPieces,
            Priority::WithKing,
            Priority::MostKings,
            Priority::KingSoonest,
        ],
        each_path: false,
        game_type: 22,
        ..AMERICAN
    },
    Row {
        name: "spanish",
        mirrored: true,
        light_squares: true,
        numbering: Numbering::FromBottom,
        backward_captures: false,
        priorities: &[Priority::MostPieces, Priority::MostKings],
        game_type: 24,
        ..BRAZILIAN
    },
];

impl Variant {
    pub const ALL: [Self; 8] = [
        Self::American,
        Self::FreeJump,
        Self::International,
        Self::Russian,
        Self::Brazilian,
        Self::Pool,
        Self::Italian,
        Self::Spanish,
    ];

    pub const NAMES: [&str; Self::ALL.len()] = {
        let (mut names, mut at) = ([""; _], 0);
        while at < Self::ALL.len() {
            names[at] = Self::ALL[at].name();
            at += 1;
        }
        names
    };

    #[inline(always)]
    pub const fn row(self) -> &'static Row {
        &ROWS[self as usize]
    }

    pub const fn name(self) -> &'static str {
        self.row().name
    }

    /// The variant with this name, in any case.
    pub fn named(name: &str) -> Option<Self> {
        (Self::ALL.into_iter()).find(|variant| variant.name().eq_ignore_ascii_case(name))
    }

    pub const fn colour(self, side: Side) -> Colour {
        self.row().colours[side.index()]
    }

    /// The side that plays White.
    pub const fn white(self) -> Side {
        match self.colour(Side::First) {
            Colour::White => Side::First,
            Colour::Red | Colour::Black => Side::Second,
        }
    }

    /// How many men each side starts with.
    pub const fn men(self) -> u32 {
        let half = self.row().size as u32 / 2;
        half * (half - 1)
    }

    /// After so many plies with no capture and no man moved, a draw can be claimed.
    pub const fn dead_plies(self) -> usize {
        2 * self.row().king_moves
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["Red", "Black", "White"][*self as usize])
    }
}
