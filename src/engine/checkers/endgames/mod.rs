//! Endgame tables, with the distance to the win.
//!
//! One [`Endgames`] is shared by every thread. It starts empty, then gains the small tables, then the large ones as
//! they appear on disk. Every other variant has small tables only. Each is set once and never changes, so a search reads
//! whatever is there without waiting. While building, it holds a file lock that other processes wait for; the only locks
//! in memory are those of [`large`].

mod file;
mod index;
mod large;
mod solvable;
mod solve;
#[cfg(test)]
mod tests;
mod variants;

use std::{
    io,
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

pub use self::variants::VariantTables;
use self::{
    file::Writer,
    index::{MOST_A_SIDE, Material},
    large::Shelf,
    solvable::Solvable,
    solve::Tables,
};
use super::score::{self, WIN};
use crate::{
    engine::alphabeta,
    rules::{american::Position, checkers::Variant},
};

/// The most pieces in the tables that are built unasked.
pub(super) const SMALL: usize = 4;
/// These go with the six-piece tables. Games often come down to them, and the win lies deeper than a search sees.
const FOUR_KINGS_AGAINST_THREE: [Material; 2] = [Material([0, 0, 4, 3]), Material([0, 0, 3, 4])];

/// The tables that are built on request.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    Five,
    Six,
}

/// The tables that every engine of a process shares. Searches use whatever is ready.
pub struct Endgames {
    folder: PathBuf,
    /// Always `SMALL`, except in tests. Each of the large tables has one piece more than the last.
    small_pieces: usize,
    small: OnceLock<Tables>,
    /// By extent.
    large: [Shelf; 2],
    /// By variant. American's stays empty.
    variants: [Arc<VariantTables>; Variant::ALL.len()],
}

/// Large tables could not be stored.
#[derive(Debug, thiserror::Error)]
#[error("cannot write the endgame tables to {}", path.display())]
pub struct StoreError {
    path: PathBuf,
    source: io::Error,
}

impl Endgames {
    /// Empty until [`Self::prepare`] is called.
    pub fn new(data_dir: impl AsRef<Path>) -> Arc<Self> {
        Self::with_small(data_dir.as_ref(), SMALL)
    }

    /// Like [`Self::new`], with three pieces at most, which a test can afford to build.
    #[cfg(test)]
    pub fn of_three(data_dir: &Path) -> Arc<Self> {
        Self::with_small(data_dir, 3)
    }

    fn with_small(data_dir: &Path, small_pieces: usize) -> Arc<Self> {
        let folder = data_dir.join("endgames");
        let shelf = |pieces, slowest| {
            let mut materials = Material::all(pieces);
            materials.extend(FOUR_KINGS_AGAINST_THREE.iter().filter(|_| pieces == 6));
            Shelf::new(path(&folder, pieces), materials, slowest)
        };
        Arc::new(Self {
            large: [shelf(small_pieces + 1, 199), shelf(small_pieces + 2, 399)],
            folder,
            small_pieces,
            small: OnceLock::new(),
            variants: Default::default(),
        })
    }

    /// Whether [`Self::prepare`] has given this variant its tables.
    pub fn is_ready(&self, variant: Variant) -> bool {
        match variant {
            Variant::American => self.small.get().is_some(),
            other => self.of(other).is_ready(),
        }
    }

    /// Loads a variant's small tables, or builds and caches them. American also loads the five-piece ones if they are
    /// there. It blocks for a few seconds at most.
    pub fn prepare(&self, variant: Variant) {
        if variant != Variant::American {
            return self
                .of(variant)
                .prepare(&self.folder, variant, self.small_pieces);
        }
        self.small();
        self.large[0].look();
    }

    /// Loads the large tables that have appeared, once American's small ones are ready, and says whether it read a file.
    /// Otherwise it costs next to nothing, but six pieces take as long as 2 GB does to read.
    pub fn look_for_large(&self) -> bool {
        let [five, six] = &self.large;
        (self.is_ready(Variant::American) && five.look()) | (five.is_loaded() && six.look())
    }

    /// Makes sure that sound tables of this extent, and all below it, are stored and loaded, and says where. While
    /// building a file, it reports the entries done and their total.
    pub fn complete(
        &self,
        extent: Extent,
        progress: &mut dyn FnMut(u64, u64),
    ) -> Result<PathBuf, StoreError> {
        self.small();
        for (below, shelf) in self.large[..=extent as usize].iter().enumerate() {
            let stored = shelf.load().or_else(|_| {
                let writer = Writer::wait_for(&shelf.path)?;
                // Another process may have built them meanwhile.
                shelf.load().or_else(|_| {
                    writer.write(&shelf.materials, &self.solve(below, progress)?)?;
                    shelf.load()
                })
            });
            let path = shelf.path.clone();
            stored.map_err(|source| StoreError { path, source })?;
        }
        Ok(self.large[extent as usize].path.clone())
    }

    /// The tables of a shelf, with those of all the stored ones before it.
    fn solve(&self, shelf: usize, progress: &mut dyn FnMut(u64, u64)) -> io::Result<Tables> {
        let (rules, mut tables) = (&Position::START, self.small().clone());
        for below in &self.large[..shelf] {
            tables = file::load(&below.path, rules, &below.materials, tables)?;
        }
        let materials = &self.large[shelf].materials;
        let (mut done, total) = (0, materials.iter().map(|it| it.size(rules) as u64).sum());
        progress(done, total);
        tables.solve(rules, materials, &mut |more| {
            done += more;
            progress(done, total);
        });
        Ok(tables)
    }

    /// The large tables that could hold a position with more pieces than the small ones.
    #[inline(always)]
    fn shelf(&self, position: &Position) -> Option<&Shelf> {
        let sides = [position.own(), position.theirs()].map(|side| side.count_ones() as usize);
        match (sides[0] + sides[1]).checked_sub(self.small_pieces + 1)? {
            _ if sides.iter().any(|side| !(1..=MOST_A_SIDE).contains(side)) => None,
            2 if position.kings() == position.own() | position.theirs() => self.large.last(),
            beyond => self.large.get(beyond),
        }
    }

    fn small(&self) -> &Tables {
        self.small.get_or_init(|| {
            let materials = Material::up_to(self.small_pieces);
            file::cached(
                &path(&self.folder, self.small_pieces),
                &Position::START,
                &materials,
            )
        })
    }

    /// The tables of a variant other than American.
    pub(super) fn of(&self, variant: Variant) -> Arc<VariantTables> {
        self.variants[variant as usize].clone()
    }
}

fn path(folder: &Path, pieces: usize) -> PathBuf {
    folder.join(format!("checkers-{pieces}.bin"))
}

impl alphabeta::Tables<Position> for Endgames {
    fn pieces(&self) -> u32 {
        let largest = self.large.iter().rfind(|shelf| shelf.is_loaded());
        match largest.and_then(|shelf| shelf.materials.last()) {
            Some(material) => material.pieces() as u32,
            None => self.small.get().map_or(0, |_| self.small_pieces as u32),
        }
    }

    /// The score for the side to move, from memory. A win in the large tables may be quicker than it says.
    #[inline(always)]
    fn probe(&self, position: &Position) -> Option<i32> {
        match position {
            _ if position.own() == 0 => Some(-WIN),
            _ if position.theirs() == 0 => None,
            _ if position.count() as usize <= self.small_pieces => {
                Some(solve::score(self.small.get()?.entry(position)))
            }
            _ => self.shelf(position)?.rough(position),
        }
    }

    /// The exact score for the side to move, if the position is in the tables or every line of
    /// forced jumps leads there.
    fn exact(&self, position: &Position) -> Option<i32> {
        let stored = match self.shelf(position) {
            Some(shelf) => shelf.exact(position),
            None => self.probe(position),
        };
        if stored.is_some() || position.jumpers() == 0 || position.count() > self.pieces() + 6 {
            return stored;
        }
        position.legal_moves().iter().try_fold(-WIN, |best, jump| {
            Some(best.max(score::earlier(-self.exact(&position.after(jump))?, 1)))
        })
    }
}
