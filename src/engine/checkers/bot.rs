//! The shared engine with American checkers' network and tables.

use std::{
    sync::{Arc, LazyLock},
    time::{Duration, Instant},
};

use super::{Endgames, Parent, parent::gentle_pace};
use crate::{
    engine::{
        Limits,
        alphabeta::{
            self,
            network::Network,
            train::{self, Plan, Schooling},
        },
    },
    rules::american::{Game, Position},
};

pub(super) const WEIGHTS: &[u8] = include_bytes!("../../../assets/checkers/network.bin");

pub type Engine = alphabeta::Engine<Position>;

impl Engine {
    pub fn new(endgames: Arc<Endgames>) -> Self {
        Self::with(endgames, network())
    }
}

pub(super) fn network() -> Arc<Network> {
    static EMBEDDED: LazyLock<Arc<Network>> =
        LazyLock::new(|| Arc::new(Network::from_bytes::<Position>(WEIGHTS)));
    EMBEDDED.clone()
}

/// Learns a network from nothing or from an American parent, and gives its file. It reports the positions so far and the error.
pub fn train(
    endgames: &Arc<Endgames>,
    parent: Option<&Parent>,
    plan: Plan,
    progress: &mut dyn FnMut(usize, f32),
) -> Vec<u8> {
    let schooling = Schooling {
        start: Position::START,
        weights: parent.map(|parent| &parent.0[..]),
        pace: parent.map_or(1.0, |_| 2.0 * gentle_pace(plan)),
        final_passes: if parent.is_some() { 8 } else { 12 },
    };
    train::train(endgames, &schooling, plan, progress)
}

/// Searches a few positions to a fixed depth, without tables. The count of nodes changes whenever
/// the search or the evaluation does.
pub fn bench() -> (u64, Duration) {
    let mut engine = Engine::new(Endgames::new(""));
    let (started, mut nodes) = (Instant::now(), 0);
    for fen in [
        "B:W21-32:B1-12",
        "W:W17,20,21,23,25,26,27,28,30,31,32:B1,2,3,5,6,7,10,11,12,14,15",
        "B:W13,19,21,22,23,27,28,30:B2,5,6,7,12,14,15,20",
        "W:WK7,17,21,24,28:B5,9,12,K26,15",
        "B:WK10,K14,28:BK19,K23,K27,12",
    ] {
        let game = Game::new(Position::from_fen(fen).expect("the FEN is sound"));
        let limits = Limits {
            depth: Some(28),
            ..Limits::default()
        };
        nodes += engine
            .analyse(&game, &limits)
            .map_or(0, |thought| thought.nodes);
    }
    (nodes, started.elapsed())
}
