//! The five-piece tables. Only the verdicts stay in memory; distances are read from the file.
//!
//! The file's mutex is held for one seek and read, and no other lock is taken under it.

use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom},
    path::Path,
};

use parking_lot::Mutex;

use super::{
    file,
    index::{Material, locate},
    solve::{DRAW, Entry},
};
use crate::rules::american::Position;

/// Stands for a win whose length was not looked up. No real one is as long.
const SLOW_WIN: Entry = 200;

pub struct Large {
    /// For each slot, two bits an entry: 0 for a draw, 1 for a win, 2 for a loss.
    verdicts: Vec<Vec<u8>>,
    offsets: Vec<u64>,
    file: Mutex<File>,
}

#[inline(always)]
fn verdict(entry: Entry) -> u8 {
    u8::from(entry != DRAW) + (entry & 1)
}

impl Large {
    pub fn load(path: &Path, pieces: usize) -> io::Result<Self> {
        let (mut verdicts, mut offsets) =
            (vec![Vec::new(); Material::SLOTS], vec![0; Material::SLOTS]);
        let mut offset = file::HEADER.len() as u64;
        let file = file::read(
            path,
            &Position::START,
            &Material::all(pieces),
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
        Ok(Self {
            verdicts,
            offsets,
            file: Mutex::new(file),
        })
    }

    /// An entry with the right verdict, but a length that is only an upper bound.
    #[inline(always)]
    pub fn rough_entry(&self, position: &Position) -> Entry {
        let (material, index) = locate(position);
        let verdict = self.verdicts[material.slot()][index / 4] >> (index % 4 * 2) & 3;
        [DRAW, SLOW_WIN, SLOW_WIN + 1, DRAW][usize::from(verdict)]
    }

    /// The exact entry, or the rough one if the file has gone bad since it was loaded.
    pub fn entry(&self, position: &Position) -> Entry {
        let ((material, index), rough) = (locate(position), self.rough_entry(position));
        let (mut file, mut entry) = (self.file.lock(), [DRAW]);
        let place = SeekFrom::Start(self.offsets[material.slot()] + index as u64);
        match file.seek(place).and_then(|_| file.read_exact(&mut entry)) {
            Ok(()) if verdict(entry[0]) == verdict(rough) => entry[0],
            _ => rough,
        }
    }
}
