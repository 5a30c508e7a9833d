//! Learning a variant's network.

use std::sync::Arc;

use crate::{
    engine::{
        Plan,
        alphabeta::{
            network::{Network, WIDTH},
            train::{self, Schooling},
        },
        checkers::endgames::VariantTables,
    },
    rules::{
        american,
        checkers::{Position, Variant},
    },
};

const ROW_BYTES: usize = 2 * WIDTH;
/// From fewer positions than this, a parent would learn their accidents at the full pace.
const AMPLE_POSITIONS: f32 = 800_000.0;

/// A network to go on from.
pub struct Parent(Vec<u8>);

/// A file that is no network.
#[derive(Debug, thiserror::Error)]
#[error("it is not a network that `kingme train checkers` wrote")]
pub struct NoNetwork;

impl Parent {
    /// Reads the network of any variant, American included.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, NoNetwork> {
        match bytes.len() {
            length if length == Network::file_size::<Position>() => Ok(Self(bytes.to_vec())),
            length if length == Network::file_size::<american::Position>() => {
                Ok(Self(widened(bytes)))
            }
            _ => Err(NoNetwork),
        }
    }
}

/// The American network with each input in its place among a variant's. The inputs that it lacks count for nothing.
pub(super) fn widened(american: &[u8]) -> Vec<u8> {
    // Six sets of 32 squares come first, and then the counts.
    let (sets, rest) = american.split_at(6 * 32 * ROW_BYTES);
    let (counts, later_layers) = rest.split_at(64 * ROW_BYTES);
    let mut wide = vec![0; 6 * 64 * ROW_BYTES];
    for (input, row) in sets.chunks(ROW_BYTES).enumerate() {
        let index = usize::from(Variant::American.index(input as u8 % 32 + 1));
        wide[(input / 32 * 64 + index) * ROW_BYTES..][..ROW_BYTES].copy_from_slice(row);
    }
    [&wide, counts, &[0; 64 * ROW_BYTES], later_layers].concat()
}

/// Learns a network, from nothing or from a parent, and gives its file. It reports the positions so far and the error.
pub fn train(
    variant: Variant,
    parent: Option<&Parent>,
    plan: Plan,
    progress: &mut dyn FnMut(usize, f32),
) -> Vec<u8> {
    let schooling = Schooling {
        start: Position::start(variant),
        weights: parent.map(|parent| &parent.0[..]),
        pace: parent.map_or(1.0, |_| gentle_pace(plan)),
        final_passes: if parent.is_some() { 4 } else { 7 },
    };
    train::train(
        &Arc::new(VariantTables::whole(variant)),
        &schooling,
        plan,
        progress,
    )
}

/// A parent is taught gently, so that it keeps what still holds.
fn gentle_pace(plan: Plan) -> f32 {
    0.4 * (plan.positions as f32 / AMPLE_POSITIONS).min(1.0).powi(2)
}
