//! The bots of every variant but American. `docs/variants-engine.md` explains how they work.

mod board;
mod features;
#[cfg(test)]
mod tests;
mod train;

use std::{
    sync::{Arc, OnceLock},
    time::{Duration, Instant},
};

pub use self::train::train;
use super::Endgames;
use crate::{
    engine::{
        Limits,
        alphabeta::{self, network::Network},
    },
    rules::checkers::{Game, Position, Variant},
};

/// One engine serves every variant in turn, so a thread's memory does not grow with their number.
pub type Engine = alphabeta::Engine<Position>;

impl Engine {
    pub fn new(endgames: &Endgames, variant: Variant) -> Self {
        Self::with(endgames.of(variant), network(variant))
    }

    /// Makes it ready for games of this variant.
    pub fn turn_to(&mut self, endgames: &Endgames, variant: Variant) {
        self.equip(endgames.of(variant), network(variant));
    }
}

fn weights(variant: Variant) -> &'static [u8] {
    macro_rules! embedded {
        ($name:literal) => {
            include_bytes!(concat!(
                "../../../../assets/checkers/variants/",
                $name,
                ".bin"
            ))
        };
    }
    match variant {
        // American has its own engine. Asked all the same, this one plays it as its nearest kin.
        Variant::American | Variant::Italian => embedded!("italian"),
        Variant::FreeJump => embedded!("free-jump"),
        Variant::International => embedded!("international"),
        Variant::Russian => embedded!("russian"),
        Variant::Brazilian => embedded!("brazilian"),
        Variant::Pool => embedded!("pool"),
        Variant::Spanish => embedded!("spanish"),
    }
}

fn network(variant: Variant) -> Arc<Network> {
    static EMBEDDED: [OnceLock<Arc<Network>>; Variant::ALL.len()] = [const { OnceLock::new() }; _];
    let read = || Arc::new(Network::from_bytes::<Position>(weights(variant)));
    EMBEDDED[variant as usize].get_or_init(read).clone()
}

/// Searches the positions of a short game to a fixed depth, without tables. The count of nodes changes whenever the
/// search or the variant's network does.
pub fn bench(variant: Variant) -> (u64, Duration) {
    let (mut engine, mut game) = (
        Engine::new(&Endgames::new(""), variant),
        Game::new(Position::start(variant)),
    );
    let limits = Limits {
        depth: Some(14),
        ..Limits::default()
    };
    let (started, mut nodes) = (Instant::now(), 0);
    while game.plies() < 3 * variant.men() as usize
        && let Some(thought) = engine.analyse(&game, &limits)
    {
        nodes += thought.nodes;
        game.advance(thought.best);
    }
    (nodes, started.elapsed())
}
