//! What a picture shows, as plain data.

use crate::rules::{Game, checkers, chinese};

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

#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "a message boxes its whole scene")]
pub enum Subject {
    Checkers(CheckersScene),
    Chinese(ChineseScene),
    /// A rating after each game, oldest first: one line, with its label, for each kind of game.
    Ratings(Vec<(&'static str, Vec<f64>)>),
}

#[derive(Clone, Debug)]
pub struct CheckersScene {
    pub position: checkers::Position,
    pub bottom: checkers::Side,
    /// The last move's whole path.
    pub trail: Vec<checkers::Square>,
    /// What the last move took, and from where.
    pub taken: Vec<(checkers::Square, checkers::Piece)>,
    /// The pieces that must jump.
    pub must_jump: Vec<checkers::Square>,
    /// Paths drawn as arrows: a hint, the better move, or a lesson's examples.
    pub advice: Vec<Vec<checkers::Square>>,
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
    /// Chains drawn as arrows: a hint, the better move, or a lesson's examples.
    pub advice: Vec<Vec<chinese::Hole>>,
    pub opening: Option<OpeningPlan>,
    /// A solid is seen from one side throughout, wherever the pegs are.
    pub still: bool,
}

/// How far a solid has been turned from where its view starts, in steps of a full turn's [`Spin::STEPS`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Spin {
    pub right: u8,
    pub up: u8,
}

impl Spin {
    pub const STEPS: u8 = 8;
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
}

/// How a side of Chinese checkers is told from the others, in words and in the picture alike.
pub struct PegLook {
    pub colour: &'static str,
    pub emoji: &'static str,
    pub mark: &'static str,
}

/// By player, in turn order.
pub const PEG_LOOKS: [PegLook; 6] = [
    PegLook {
        colour: "Red",
        emoji: "🔴",
        mark: "●",
    },
    PegLook {
        colour: "Blue",
        emoji: "🔵",
        mark: "■",
    },
    PegLook {
        colour: "Yellow",
        emoji: "🟡",
        mark: "▲",
    },
    PegLook {
        colour: "Green",
        emoji: "🟢",
        mark: "◆",
    },
    PegLook {
        colour: "Purple",
        emoji: "🟣",
        mark: "★",
    },
    PegLook {
        colour: "Orange",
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

impl PegLook {
    /// Beside a goal's hole in the key of a solid.
    pub fn goal_caption(&self) -> String {
        format!("{}’s goal", self.colour)
    }
}

/// Beside a dim hole in the key of a solid's map.
pub const REPEAT_CAPTION: &str = "Shown twice";
/// Under the graph of ratings.
pub const RATINGS_AXIS: &str = "From first rated game to latest";
/// On the graph of ratings, when it has no line.
pub const NO_RATINGS: &str = "No rated games yet";
