//! What a picture shows, as plain data.

use std::sync::OnceLock;

use serde::Serialize;

use super::{Language, say};
use crate::rules::{
    Game,
    checkers::{self, Colour, Variant},
    chinese,
};

/// A picture, before it has pixels.
#[derive(Clone, Debug)]
pub struct Scene {
    pub subject: Subject,
    pub theme: Theme,
    /// In a review, a strip under the board.
    pub graph: Option<GameGraph>,
    /// Whether the game is over, which after a resignation or a draw its position does not tell.
    pub ended: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Theme {
    #[default]
    Classic,
    HighContrast,
}

/// The board and pieces that a variant is played with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "camelCase")]
pub enum Kit {
    /// Red and white pieces on green squares.
    Club,
    /// Black and white pieces on the dark squares of a wooden board.
    DarkWood,
    /// The same on its light squares.
    LightWood,
}

impl Kit {
    pub fn of(variant: Variant) -> Self {
        match (
            variant.colour(variant.white().other()),
            variant.row().light_squares,
        ) {
            (_, true) => Self::LightWood,
            (Colour::Red, false) => Self::Club,
            (Colour::Black | Colour::White, false) => Self::DarkWood,
        }
    }
}

#[derive(Clone, Debug)]
pub enum Subject {
    Checkers(CheckersScene),
    Chinese(ChineseScene),
    Ratings(RatingsScene),
    Results(ResultsScene),
}

/// How a tournament went. Its entrants go by their places, from 1, since the font lacks most scripts.
#[derive(Clone, Debug)]
pub struct ResultsScene {
    pub title: String,
    /// Says what the numbers are.
    pub note: String,
    pub chart: Chart,
}

#[derive(Clone, Debug)]
pub enum Chart {
    CrossTable(CrossTable),
    /// The places in a knockout's slots, at its start and after each round. Neighbours meet for a slot in the next list.
    Bracket(Vec<Vec<Option<usize>>>),
}

#[derive(Clone, Debug)]
pub struct CrossTable {
    /// Over the places, over the numbered columns of cells, and over the points.
    pub heads: [String; 3],
    /// First place first, each with its points.
    pub rows: Vec<(Vec<Cell>, String)>,
    /// What each kind of cell means, with a cell of that kind.
    pub key: Vec<(Cell, String)>,
}

#[derive(Clone, Debug)]
pub struct Cell {
    pub fate: Fate,
    pub text: String,
}

/// What became of an entrant in one round, or against one opponent.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    Won,
    Drew,
    Lost,
    Bye,
    Unplayed,
}

#[derive(Clone, Debug)]
pub struct RatingsScene {
    /// A rating after each game, oldest first: one line, with its label, for each kind of game.
    pub lines: Vec<(String, Vec<f64>)>,
    pub captions: &'static Captions,
}

#[derive(Clone, Debug)]
pub struct CheckersScene {
    pub position: checkers::Position,
    pub bottom: checkers::Side,
    pub last: Option<checkers::Move>,
    /// What the last move took, and from where.
    pub taken: Vec<(checkers::Square, checkers::Piece)>,
    /// The pieces that must jump.
    pub must_jump: Vec<checkers::Square>,
    /// Moves drawn as arrows: a hint, the better move, or a lesson's examples.
    pub advice: Vec<checkers::Move>,
}

#[derive(Clone, Debug)]
pub struct ChineseScene {
    /// Gives the board, the homes and the goals.
    pub game: chinese::Game,
    /// Each player's pegs.
    pub pegs: Vec<Vec<chinese::Hole>>,
    /// On a flat board, the player whose home is at the bottom; `None` leaves it as its file has it.
    pub bottom: Option<usize>,
    /// On a solid, the player whose pegs the view starts at.
    pub facing: usize,
    pub spin: Spin,
    /// Recent moves, oldest first: who moved, and the whole chain.
    pub trails: Vec<(usize, Vec<chinese::Hole>)>,
    /// The chosen peg. Every hole that it can reach is marked.
    pub picked: Option<chinese::Hole>,
    /// The `spin` at which that peg was picked.
    pub picked_at: Spin,
    /// Chains drawn as arrows: a hint, the better move, or a lesson's examples.
    pub advice: Vec<Vec<chinese::Hole>>,
    pub opening: Option<OpeningPlan>,
    /// A solid is seen from one side throughout, wherever the pegs are.
    pub still: bool,
    pub captions: &'static Captions,
}

/// How far a solid has been turned from where its view starts, in steps of a full turn's [`Spin::STEPS`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Spin {
    pub right: u8,
    pub up: u8,
}

impl Spin {
    pub const STEPS: u8 = 8;

    /// The turns that have been made since `earlier`.
    pub fn since(self, earlier: Self) -> Self {
        Self {
            right: self.right.wrapping_sub(earlier.right) % Self::STEPS,
            up: self.up.wrapping_sub(earlier.up) % Self::STEPS,
        }
    }
}

/// The first player's best opening: its moves are numbered, and a line joins each peg to `centre`.
#[derive(Clone, Debug)]
pub struct OpeningPlan {
    pub routes: Vec<Vec<chinese::Hole>>,
    pub centre: [f64; 3],
}

/// How a game went.
#[derive(Clone, Debug)]
pub struct GameGraph {
    /// For each player, their prospects from 0 (lost) to 1 (won) after each number of plies.
    pub prospects: Vec<Vec<f32>>,
    /// The numbers of plies after which a mistake had just been made.
    pub mistakes: Vec<usize>,
    /// The number of plies that the board shows.
    pub cursor: usize,
}

/// A whole game as an animation: a frame for the start, and one for each move.
#[derive(Clone, Debug)]
pub struct Film {
    pub game: Game,
    pub theme: Theme,
    pub captions: &'static Captions,
}

/// How a side of Chinese checkers is told from the others, in words and in the picture alike.
pub struct PegLook {
    /// The `$side` by which a language file knows it.
    pub side: &'static str,
    pub emoji: &'static str,
    pub mark: &'static str,
}

/// By player, in turn order.
pub const PEG_LOOKS: [PegLook; 6] = [
    PegLook {
        side: "red",
        emoji: "🔴",
        mark: "●",
    },
    PegLook {
        side: "blue",
        emoji: "🔵",
        mark: "■",
    },
    PegLook {
        side: "yellow",
        emoji: "🟡",
        mark: "▲",
    },
    PegLook {
        side: "green",
        emoji: "🟢",
        mark: "◆",
    },
    PegLook {
        side: "purple",
        emoji: "🟣",
        mark: "★",
    },
    PegLook {
        side: "orange",
        emoji: "🟠",
        mark: "✚",
    },
];

impl Scene {
    pub fn new(subject: Subject, theme: Theme) -> Self {
        Self {
            subject,
            theme,
            graph: None,
            ended: false,
        }
    }
}

/// The words that are drawn in pictures. A scene has them in English until it is put in a message.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Captions {
    /// Beside each player's goal in the key of a solid.
    pub goals: [String; PEG_LOOKS.len()],
    /// Beside a pointer in that key.
    pub forward: String,
    /// Beside a dim hole in the key of a solid's map.
    pub repeat: String,
    /// Under the graph of ratings.
    pub ratings_axis: String,
    /// On the graph of ratings, when it has no line.
    pub no_ratings: String,
}

impl Captions {
    pub fn of(language: Language) -> &'static Self {
        static WORDED: [OnceLock<Captions>; Language::COUNT] = [const { OnceLock::new() }; _];
        let goal = |player: usize| say!(language, "caption-goal", side = PEG_LOOKS[player].side);
        WORDED[language.index()].get_or_init(|| Self {
            goals: std::array::from_fn(goal),
            forward: say!(language, "caption-forward"),
            repeat: say!(language, "caption-repeat"),
            ratings_axis: say!(language, "caption-ratings-axis"),
            no_ratings: say!(language, "caption-no-ratings"),
        })
    }
}
