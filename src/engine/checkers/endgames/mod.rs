//! Endgame tables, with the distance to the win.
//!
//! One [`Endgames`] is shared by every thread. It starts empty, then gains the small tables, then the large ones if
//! they are on disk. Each is set once and never changes, so a search reads whatever is there without waiting. While
//! building, it holds a file lock that other processes wait for; the only lock in memory is that of [`large`]'s file.

mod file;
mod index;
mod large;
mod solve;
#[cfg(test)]
mod tests;

use std::{
    io,
    path::{Path, PathBuf},
    sync::{Arc, OnceLock},
};

use self::{file::Writer, index::Material, large::Large, solve::Tables};
use super::score::{self, WIN};
use crate::{engine::alphabeta, rules::american::Position};

/// The most pieces in the tables that are built unasked.
const SMALL: usize = 4;

/// The tables that every engine of a process shares. Searches use whatever is ready.
pub struct Endgames {
    folder: PathBuf,
    /// Always `SMALL`, except in tests. The large tables have one piece more.
    small_pieces: usize,
    small: OnceLock<Tables>,
    large: OnceLock<Large>,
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

    fn with_small(data_dir: &Path, small_pieces: usize) -> Arc<Self> {
        let folder = data_dir.join("endgames");
        Arc::new(Self {
            folder,
            small_pieces,
            small: OnceLock::new(),
            large: OnceLock::new(),
        })
    }

    /// Loads the four-piece tables, or builds and caches them, then loads the five-piece ones if
    /// they are there. It blocks for a few seconds at most.
    pub fn prepare(&self) {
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
                        .map(|material| material.size() as u64)
                        .sum(),
                );
                progress(done, total);
                tables.solve(self.large_pieces(), &mut |more| {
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
            let path = self.path(self.small_pieces);
            let materials: Vec<_> = (2..=self.small_pieces).flat_map(Material::all).collect();
            let load = || {
                let mut tables = Tables::default();
                file::read(&path, &materials, |material, entries| {
                    tables.0[material.slot()] = entries
                })
                .map(|_| tables)
            };
            load().unwrap_or_else(|_| {
                let writer = Writer::wait_for(&path);
                load().unwrap_or_else(|_| {
                    let mut tables = Tables::default();
                    (2..=self.small_pieces).for_each(|pieces| tables.solve(pieces, &mut |_| ()));
                    if let Err(error) = writer.and_then(|writer| writer.write(&materials, &tables))
                    {
                        tracing::warn!(
                            "cannot cache the endgame tables in {}: {error}",
                            path.display()
                        );
                    }
                    tables
                })
            })
        })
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
