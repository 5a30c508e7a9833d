//! What earlier searches found, by position. Keys include the set-up, so it is never cleared.

use crate::rules::chinese::Move;

/// Enough to fill 4 MB.
const SLOTS: usize = 1 << 18;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy)]
pub struct Entry {
    /// Relative to the position's own evaluation, unless the game is decided.
    pub score: i32,
    pub best: Move,
    pub depth: u8,
    pub bound: Bound,
}

/// Holds plain numbers, so that memory is only touched as it is used.
#[derive(Default)]
pub struct Transpositions(Vec<[u64; 2]>);

impl Transpositions {
    #[inline]
    pub fn get(&self, key: u64) -> Option<Entry> {
        let &[stored, data] = self.0.get(key as usize % SLOTS)?;
        let [from, to, depth, bound, ..] = data.to_le_bytes();
        (stored == key).then(|| Entry {
            score: (data >> 32) as i32,
            best: Move { from, to },
            depth,
            bound: [Bound::Exact, Bound::AtLeast, Bound::AtMost][usize::from(bound)],
        })
    }

    #[inline]
    pub fn put(&mut self, key: u64, entry: Entry) {
        if self.0.is_empty() {
            self.0 = vec![[0; 2]; SLOTS];
        }
        let Entry {
            score,
            best,
            depth,
            bound,
        } = entry;
        let low = u32::from_le_bytes([best.from, best.to, depth, bound as u8]);
        self.0[key as usize % SLOTS] = [key, (score as u64) << 32 | u64::from(low)];
    }
}
