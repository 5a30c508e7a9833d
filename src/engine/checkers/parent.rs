//! A network that training goes on from.

use crate::{
    engine::{
        Plan,
        alphabeta::network::{Network, WIDTH},
    },
    rules::{
        american,
        checkers::{Position, Variant},
    },
};

const ROW_BYTES: usize = 2 * WIDTH;
/// From fewer positions than this, a parent would learn their accidents at the full pace.
const AMPLE_POSITIONS: f32 = 800_000.0;

/// The file of any variant's network, American included.
pub struct Parent(pub(super) Vec<u8>);

/// A file that is no network.
#[derive(Debug, thiserror::Error)]
#[error("it is not a network that `kingme train checkers` wrote")]
pub struct NoNetwork;

impl Parent {
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, NoNetwork> {
        let parent = Self(bytes.to_vec());
        let sound = parent.is_american() || bytes.len() == Network::file_size::<Position>();
        sound.then_some(parent).ok_or(NoNetwork)
    }

    pub fn is_american(&self) -> bool {
        self.0.len() == Network::file_size::<american::Position>()
    }

    /// The file in the form that the variants other than American have.
    pub(super) fn wide(&self) -> Vec<u8> {
        if self.is_american() {
            widened(&self.0)
        } else {
            self.0.clone()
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

/// A parent is taught gently, so that it keeps what still holds.
pub(super) fn gentle_pace(plan: Plan) -> f32 {
    0.4 * (plan.positions as f32 / AMPLE_POSITIONS).min(1.0).powi(2)
}
