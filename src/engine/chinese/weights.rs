//! The evaluation's weights, and their files: a line for each group, in ten-thousandths of a move.

use std::{fmt, sync::LazyLock};

use super::features::{FEATURES, GROUPS, Group};

const SCALE: f32 = 10_000.0;

static DUEL: LazyLock<Weights> =
    LazyLock::new(|| embedded(include_str!("../../../assets/chinese/duel.txt")));
static CROWD: LazyLock<Weights> =
    LazyLock::new(|| embedded(include_str!("../../../assets/chinese/crowd.txt")));

/// Reads an embedded file, with stand-in weights if it does not fit the terms: after a change to those, kingme must
/// still run in order to train new ones.
fn embedded(text: &str) -> Weights {
    Weights::read(text).unwrap_or_else(Weights::untrained)
}

/// In moves, one for each feature.
#[derive(Clone, Debug, PartialEq)]
pub struct Weights(pub(super) Vec<f32>);

impl Weights {
    /// The weights that kingme plays with.
    pub(super) fn for_players(players: usize) -> &'static Self {
        if players == 2 { &DUEL } else { &CROWD }
    }

    /// The same, but blind to other players' pegs.
    pub(super) fn without_others(&self) -> Self {
        let mut weights = self.clone();
        weights.0[Group::OtherShape.at(0)..].fill(0.0);
        weights
    }

    /// Where training starts: a move is worth about three steps.
    pub(super) fn untrained() -> Self {
        let mut weights = vec![0.0; FEATURES];
        weights[Group::Pace.at(0)] = 0.3;
        Self(weights)
    }

    /// `None` unless the text has exactly the groups of this version.
    pub(super) fn read(text: &str) -> Option<Self> {
        let mut lines = text.lines();
        let mut weights = Vec::with_capacity(FEATURES);
        for (name, size) in GROUPS {
            let numbers = lines.next()?.strip_prefix(name)?.split_whitespace();
            let numbers: Vec<i32> = numbers.map(|n| n.parse().ok()).collect::<Option<_>>()?;
            (numbers.len() == size).then_some(())?;
            weights.extend(numbers.iter().map(|&number| number as f32 / SCALE));
        }
        Some(Self(weights))
    }
}

impl fmt::Display for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut weights = self.0.iter();
        for (name, size) in GROUPS {
            f.write_str(name)?;
            for weight in weights.by_ref().take(size) {
                write!(f, " {}", (weight * SCALE).round() as i32)?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}
