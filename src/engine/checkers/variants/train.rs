//! Learning a variant's network.

use std::sync::Arc;

use crate::{
    engine::{
        Plan,
        alphabeta::train::{self, Schooling},
        checkers::{Parent, endgames::VariantTables, parent::gentle_pace},
    },
    rules::checkers::{Position, Variant},
};

/// Learns a network, from nothing or from a parent, and gives its file. It reports the positions so far and the error.
pub fn train(
    variant: Variant,
    parent: Option<&Parent>,
    plan: Plan,
    progress: &mut dyn FnMut(usize, f32),
) -> Vec<u8> {
    let weights = parent.map(Parent::wide);
    let schooling = Schooling {
        start: Position::start(variant),
        weights: weights.as_deref(),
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
