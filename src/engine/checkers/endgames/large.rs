//! The tables of five or six pieces. Only the verdicts stay in memory; distances are read from the file.
//!
//! A [`Shelf`] is empty until it has found a sound file, and never changes after that. Its mutex is held while it loads
//! one, and the file's for one seek and read. No other lock is taken under either.

use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom},
    path::PathBuf,
    sync::OnceLock,
    time::SystemTime,
};

use parking_lot::Mutex;

use super::{
    file,
    index::{Material, locate},
    solve::{self, DRAW, Entry, LONG_WIN},
};
use crate::{engine::checkers::score::WIN, rules::american::Position};

/// The place for one file of large tables, which may be built while the process runs.
pub struct Shelf {
    pub path: PathBuf,
    pub materials: Vec<Material>,
    /// No win takes as many plies. It stands for a length that was not looked up.
    slowest: i32,
    loaded: OnceLock<Large>,
    /// When the file that was last tried had been written.
    tried: Mutex<Option<SystemTime>>,
}

struct Large {
    /// For each slot, two bits an entry: 0 for a draw, 1 for a win, 2 for a loss.
    verdicts: Vec<Vec<u8>>,
    offsets: Vec<u64>,
    file: Mutex<File>,
}

#[inline(always)]
fn verdict(entry: Entry) -> u8 {
    u8::from(entry != DRAW) + (entry & 1)
}

impl Shelf {
    /// `slowest` must be odd, as every win's length is.
    pub fn new(path: PathBuf, materials: Vec<Material>, slowest: i32) -> Self {
        Self {
            path,
            materials,
            slowest,
            loaded: OnceLock::new(),
            tried: Mutex::default(),
        }
    }

    pub fn is_loaded(&self) -> bool {
        self.loaded.get().is_some()
    }

    /// Tries the file if it has appeared or changed since the last look, and says whether it did.
    pub fn look(&self) -> bool {
        let mut tried = self.tried.lock();
        if self.is_loaded() {
            return false;
        }
        let written = match File::open(&self.path).and_then(|file| file.metadata()?.modified()) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return false,
            // One that cannot be opened is warned of once, and counts as changed when it can.
            written => written.unwrap_or(SystemTime::UNIX_EPOCH),
        };
        if tried.replace(written) == Some(written) {
            return false;
        }
        let (path, pieces) = (self.path.display(), self.materials[0].pieces());
        match self.load() {
            Ok(()) => tracing::debug!("using the endgame tables in {path}"),
            Err(error) => tracing::warn!(
                "cannot use {path}: {error}. Run `kingme endgames --pieces {pieces}` to rebuild it"
            ),
        }
        true
    }

    pub fn load(&self) -> io::Result<()> {
        let (mut verdicts, mut offsets) =
            (vec![Vec::new(); Material::SLOTS], vec![0; Material::SLOTS]);
        let mut offset = file::HEADER.len() as u64;
        let file = file::read(
            &self.path,
            &Position::START,
            &self.materials,
            |material, mut entries| {
                offsets[material.slot()] = offset;
                offset += entries.len() as u64;
                entries.extend(std::iter::repeat_n(DRAW, entries.len().wrapping_neg() % 4));
                let pack = |&[a, b, c, d]: &[Entry; 4]| {
                    verdict(a) | verdict(b) << 2 | verdict(c) << 4 | verdict(d) << 6
                };
                verdicts[material.slot()] = entries.as_chunks().0.iter().map(pack).collect();
            },
        )?;
        self.loaded.get_or_init(|| Large {
            verdicts,
            offsets,
            file: Mutex::new(file),
        });
        Ok(())
    }

    /// The score from memory. Its verdict is right, but its length is only an upper bound.
    #[inline(always)]
    pub fn rough(&self, position: &Position) -> Option<i32> {
        let large = self.loaded.get()?;
        let (material, index) = locate(position);
        let verdict = large.verdicts[material.slot()].get(index / 4)? >> (index % 4 * 2) & 3;
        Some([0, WIN - self.slowest, self.slowest + 1 - WIN, 0][usize::from(verdict)])
    }

    /// The exact score. It is the rough one if the win is too long for an entry, or the file has gone bad.
    pub fn exact(&self, position: &Position) -> Option<i32> {
        let (large, rough) = (self.loaded.get()?, self.rough(position)?);
        let (material, index) = locate(position);
        let (mut file, mut entry) = (large.file.lock(), [DRAW]);
        let place = SeekFrom::Start(large.offsets[material.slot()] + index as u64);
        let read = file.seek(place).and_then(|_| file.read_exact(&mut entry));
        let score = solve::score(entry[0]);
        let sound = read.is_ok() && entry[0] < LONG_WIN && score.signum() == rough.signum();
        Some(if sound { score } else { rough })
    }
}
