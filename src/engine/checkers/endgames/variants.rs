//! The tables of a variant other than American.

use std::{path::Path, sync::OnceLock};

use super::{
    SMALL, file,
    index::Material,
    solve::{self, Tables},
};
use crate::{
    engine::alphabeta::{self, score::WIN},
    rules::checkers::{Position, Variant},
};

/// Where the tables would have more entries than this, those of the most pieces are solved for kings only.
const MOST_ENTRIES: usize = 8_000_000;

/// Empty until they are prepared.
#[derive(Default)]
pub struct VariantTables(OnceLock<Tables>);

impl VariantTables {
    /// Every table of up to four pieces, whatever the size of the board, for a trainer that has the time.
    pub fn whole(variant: Variant) -> Self {
        let mut tables = Tables::default();
        tables.solve(
            &Position::start(variant),
            &Material::up_to(SMALL),
            &mut |_| (),
        );
        Self(tables.into())
    }

    pub(super) fn is_ready(&self) -> bool {
        self.0.get().is_some()
    }

    pub(super) fn prepare(&self, folder: &Path, variant: Variant, pieces: usize) {
        self.0.get_or_init(|| {
            let rules = Position::start(variant);
            let path = folder.join(format!("{variant}-{pieces}.bin"));
            file::cached(&path, &rules, &affordable(&rules, pieces))
        });
    }
}

fn affordable(rules: &Position, pieces: usize) -> Vec<Material> {
    let (mut materials, mut largest) = (Material::up_to(pieces - 1), Material::all(pieces));
    if largest.iter().map(|each| each.size(rules)).sum::<usize>() > MOST_ENTRIES {
        largest.retain(|material| material.men() == 0);
    }
    materials.extend(largest);
    materials
}

impl alphabeta::Tables<Position> for VariantTables {
    fn pieces(&self) -> u32 {
        self.0.get().map_or(0, |_| SMALL as u32)
    }

    #[inline(always)]
    fn probe(&self, position: &Position) -> Option<i32> {
        match position {
            _ if position.own() == 0 => Some(-WIN),
            _ if position.theirs() == 0 || position.count() as usize > SMALL => None,
            _ => self.0.get()?.find(position).map(solve::score),
        }
    }

    fn exact(&self, position: &Position) -> Option<i32> {
        self.probe(position)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::engine::{
        alphabeta::{Tables as _, score},
        checkers::Endgames,
    };

    impl Endgames {
        /// A variant's tables of up to three kings against one, which are quick to build.
        pub(in crate::engine::checkers) fn with_kings(variant: Variant) -> Arc<Self> {
            let (endgames, mut tables) = (Self::new(""), Tables::default());
            let materials = [1, 2, 3].map(|kings| Material([0, 0, kings, 1]));
            tables.solve(&Position::start(variant), &materials, &mut |_| ());
            endgames.of(variant).0.get_or_init(|| tables);
            endgames
        }
    }

    #[test]
    fn every_entry_follows_from_those_after_its_moves() {
        let folder = tempfile::tempdir().unwrap();
        for (variant, pieces) in [
            (Variant::Russian, 3),
            (Variant::Italian, 3),
            (Variant::FreeJump, 3),
            (Variant::International, 2),
        ] {
            let (endgames, rules) = (
                Endgames::with_small(folder.path(), pieces),
                Position::start(variant),
            );
            assert!(!endgames.is_ready(variant));
            endgames.prepare(variant);
            assert!(endgames.is_ready(variant) && !endgames.is_ready(Variant::American));
            let tables = endgames.of(variant);
            for material in Material::up_to(pieces) {
                let numbers = (0..material.size(&rules)).step_by(11);
                for position in numbers.filter_map(|index| material.position(&rules, index)) {
                    let moves = position.legal_moves();
                    let replies = moves
                        .iter()
                        .map(|played| tables.probe(&position.after(played)).unwrap());
                    let best = replies.map(|reply| score::earlier(-reply, 1)).max();
                    assert_eq!(tables.probe(&position), best.or(Some(-WIN)), "{position:?}");
                }
            }
        }
    }

    #[test]
    fn no_variants_tables_outgrow_the_bound_and_all_have_three_kings_against_one() {
        for variant in Variant::ALL {
            let rules = Position::start(variant);
            let materials = affordable(&rules, SMALL);
            assert!(
                materials
                    .iter()
                    .map(|each| each.size(&rules))
                    .sum::<usize>()
                    <= MOST_ENTRIES
            );
            assert!(materials.contains(&Material([0, 0, 3, 1])));
        }
    }
}
