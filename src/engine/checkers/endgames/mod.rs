//! Endgame tables, with the distance to the win.
//!
//! One [`Endgames`] is shared by every thread. It starts empty, then gains the small tables, then the large ones if
//! they are on disk. Every other variant has small tables only. Each is set once and never changes, so a search reads whatever is there without waiting. While
//! building, it holds a file lock that other processes wait for; the only lock in memory is that of [`large`]'s file.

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
use self::{file::Writer, index::Material, large::Large, solvable::Solvable, solve::Tables};
use super::score::{self, WIN};
use crate::{
    engine::alphabeta,
    rules::{american::Position, checkers::Variant},
};

/// The most pieces in the tables that are built unasked.
pub(super) const SMALL: usize = 4;

/// The tables that every engine of a process shares. Searches use whatever is ready.
pub struct Endgames {
    folder: PathBuf,
    /// Always `SMALL`, except in tests. The large tables have one piece more.
    small_pieces: usize,
    small: OnceLock<Tables>,
    large: OnceLock<Large>,
    /// By variant. American's stays empty.
    variants: [Arc<VariantTables>; Variant::ALL.len()],
}

/// The five-piece tables could not be stored.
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
        Arc::new(Self {
            folder,
            small_pieces,
            small: OnceLock::new(),
            large: OnceLock::new(),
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
        if self.large.get().is_none()
            && let Err(error) = self.load_large()
            && error.kind() != io::ErrorKind::NotFound
        {
            let path = self.path(self.large_pieces());
            tracing::warn!(
                "cannot use {}: {error}. Run `kingme endgames` to rebuild it",
                path.display()
            );
        }
    }

    /// Makes sure that sound five-piece tables are stored and loaded, and says where. While
    /// building, it reports the entries done and their total.
    pub fn complete(&self, progress: &mut dyn FnMut(u64, u64)) -> Result<PathBuf, StoreError> {
        let (path, small) = (self.path(self.large_pieces()), self.small());
        let stored = self.load_large().or_else(|_| {
            let writer = Writer::wait_for(&path)?;
            // Another process may have built them meanwhile.
            self.load_large().or_else(|_| {
                let (mut tables, materials) = (small.clone(), Material::all(self.large_pieces()));
                let (mut done, total) = (
                    0,
                    materials
                        .iter()
                        .map(|material| material.size(&Position::START) as u64)
                        .sum(),
                );
                progress(done, total);
                tables.solve(&Position::START, &materials, &mut |more| {
                    done += more;
                    progress(done, total);
                });
                writer.write(&materials, &tables)?;
                drop(tables);
                self.load_large()
            })
        });
        match stored {
            Ok(()) => Ok(path),
            Err(source) => Err(StoreError { path, source }),
        }
    }

    fn large_pieces(&self) -> usize {
        self.small_pieces + 1
    }

    fn path(&self, pieces: usize) -> PathBuf {
        self.folder.join(format!("checkers-{pieces}.bin"))
    }

    fn load_large(&self) -> io::Result<()> {
        let large = Large::load(&self.path(self.large_pieces()), self.large_pieces())?;
        self.large.get_or_init(|| large);
        Ok(())
    }

    fn small(&self) -> &Tables {
        self.small.get_or_init(|| {
            let materials = Material::up_to(self.small_pieces);
            file::cached(&self.path(self.small_pieces), &Position::START, &materials)
        })
    }

    /// The tables of a variant other than American.
    pub(super) fn of(&self, variant: Variant) -> Arc<VariantTables> {
        self.variants[variant as usize].clone()
    }
}

impl alphabeta::Tables<Position> for Endgames {
    fn pieces(&self) -> u32 {
        match (self.small.get(), self.large.get()) {
            (None, _) => 0,
            (Some(_), None) => self.small_pieces as u32,
            (Some(_), Some(_)) => self.large_pieces() as u32,
        }
    }

    /// The score for the side to move, from memory. A five-piece win may be quicker than it says.
    #[inline(always)]
    fn probe(&self, position: &Position) -> Option<i32> {
        let count = position.count() as usize;
        match position {
            _ if position.own() == 0 => Some(-WIN),
            _ if position.theirs() == 0 || count > self.large_pieces() => None,
            _ if count <= self.small_pieces => {
                Some(solve::score(self.small.get()?.entry(position)))
            }
            _ => Some(solve::score(self.large.get()?.rough_entry(position))),
        }
    }

    /// The exact score for the side to move, if the position is in the tables or every line of
    /// forced jumps leads there.
    fn exact(&self, position: &Position) -> Option<i32> {
        match self.large.get() {
            _ if position.own() == 0 || position.theirs() == 0 => self.probe(position),
            Some(large) if position.count() as usize == self.large_pieces() => {
                Some(solve::score(large.entry(position)))
            }
            _ if position.count() <= self.pieces() => self.probe(position),
            _ if position.jumpers() == 0 || position.count() > self.pieces() + 6 => None,
            _ => position.legal_moves().iter().try_fold(-WIN, |best, jump| {
                Some(best.max(score::earlier(-self.exact(&position.after(jump))?, 1)))
            }),
        }
    }
}
