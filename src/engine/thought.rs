//! What a bot is asked, and what it answers, in either game.

use std::{
    sync::{Arc, atomic::AtomicBool},
    time::Duration,
};

use serde::{Deserialize, Serialize};

use super::Level;

/// A proved win scores this, less the plies to it.
pub const WON: i32 = 10_000;

/// When a search ends: at whichever of these comes first.
#[derive(Clone, Debug, Default)]
pub struct Limits {
    pub time: Option<Duration>,
    pub nodes: Option<u64>,
    pub depth: Option<u32>,
    pub stop: Arc<AtomicBool>,
}

impl Limits {
    pub fn time(time: Duration) -> Self {
        Self {
            time: Some(time),
            ..Self::default()
        }
    }

    pub fn nodes(nodes: u64) -> Self {
        Self {
            nodes: Some(nodes),
            ..Self::default()
        }
    }
}

/// How to choose a move.
#[derive(Clone, Debug)]
pub struct Options {
    pub level: Level,
    pub limits: Limits,
    /// Decides between equal moves, so that games vary.
    pub seed: u64,
    /// Whether checkers may use its opening book.
    pub book: bool,
}

/// A proved outcome for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Win,
    Draw,
    Loss,
}

/// A chosen move, and what the search found on the way. It speaks for the side to move.
#[derive(Clone, Debug)]
pub struct Thought<Move> {
    pub best: Move,
    /// In checkers a man is 100. In Chinese checkers a lead of one move in the race is 100.
    pub score: i32,
    pub depth: u32,
    pub nodes: u64,
    pub verdict: Option<Verdict>,
}

/// A bot's answer to a draw offer, named by its reason.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrawAnswer {
    Claimable,
    ProvedWin,
    ProvedDraw,
    ProvedLoss,
    TooEarly,
    Ahead,
    /// Level, with play left in the position.
    StillPlay,
    Behind,
    GoingNowhere,
}

impl DrawAnswer {
    pub fn accepts(self) -> bool {
        !matches!(
            self,
            Self::ProvedWin | Self::TooEarly | Self::Ahead | Self::StillPlay
        )
    }
}
