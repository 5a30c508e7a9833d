//! The transposition table.

use crate::rules::checkers::cpu;

/// Bit flags: what a stored score says of the true one.
pub const AT_LEAST: u8 = 1;
pub const AT_MOST: u8 = 2;

const FEWEST_BUCKETS: u64 = 1 << 13;

pub const NO_EVALUATION: i16 = i16::MIN;
pub const NO_MOVE: u8 = u8::MAX;

#[derive(Clone, Copy, Default)]
pub struct Entry {
    pub key: u64,
    pub score: i16,
    pub evaluation: i16,
    /// The best move's place in the generator's order.
    pub best: u8,
    pub depth: u8,
    pub bound: u8,
    pub age: u8,
}

/// The first entry keeps the deepest result of this search, and the second the latest.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
struct Bucket([Entry; 2]);

pub struct Transpositions {
    buckets: Vec<Bucket>,
    /// One less than the number of buckets in use.
    mask: usize,
    age: u8,
}

/// One round of hashing.
#[inline(always)]
pub fn mix(value: u64) -> u64 {
    let product = u128::from(value) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}

impl Transpositions {
    pub fn new(bytes: usize) -> Self {
        Self {
            buckets: vec![Bucket::default(); (bytes / size_of::<Bucket>()).next_power_of_two()],
            mask: 0,
            age: 0,
        }
    }

    /// Lets the entries of earlier searches be replaced. A short search uses only part of the
    /// table, which then stays in the processor's cache.
    pub fn begin(&mut self, expected_nodes: u64) {
        let wanted = (expected_nodes / 4)
            .max(FEWEST_BUCKETS)
            .min(self.buckets.len() as u64);
        self.mask = wanted.next_power_of_two() as usize - 1;
        self.age = self.age.wrapping_add(1);
    }

    #[inline(always)]
    fn place(&self, key: u64) -> usize {
        key as usize & self.mask
    }

    #[inline(always)]
    pub fn prefetch(&self, key: u64) {
        cpu::prefetch(&self.buckets[self.place(key)]);
    }

    #[inline(always)]
    pub fn find(&self, key: u64) -> Option<Entry> {
        let entries = &self.buckets[self.place(key)].0;
        let entry = entries[usize::from(entries[0].key != key)];
        (entry.key == key).then_some(entry)
    }

    #[inline(always)]
    pub fn store(&mut self, entry: Entry) {
        let (place, age) = (self.place(entry.key), self.age);
        let entries = &mut self.buckets[place].0;
        let first = entries[0];
        let keep_first =
            (first.key != entry.key) & (first.age == age) & (first.depth > entry.depth);
        entries[usize::from(keep_first)] = Entry { age, ..entry };
    }
}
