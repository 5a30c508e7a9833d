//! Sets of holes, and a number for each hole. `W` counts blocks of 128 holes, so most boards need one.

use std::{
    array,
    ops::{BitAnd, BitOr, BitXor, Index, IndexMut, Not},
};

use crate::rules::chinese::{Hole, Move};

/// The holes in one block.
pub const BLOCK: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Set<const W: usize>([u128; W]);

impl<const W: usize> Set<W> {
    pub const EMPTY: Self = Self([0; W]);
    pub const ALL: Self = Self([u128::MAX; W]);

    pub fn of(holes: &[Hole]) -> Self {
        holes.iter().copied().collect()
    }

    #[inline]
    pub fn single(hole: Hole) -> Self {
        let (block, bit) = place::<W>(hole);
        Self(array::from_fn(|i| u128::from(i == block) << bit))
    }

    #[inline]
    pub fn has(self, hole: Hole) -> bool {
        let (block, bit) = place::<W>(hole);
        self.0[block] >> bit & 1 == 1
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().all(|&block| block == 0)
    }

    #[inline]
    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn len(self) -> usize {
        self.0.iter().map(|block| block.count_ones() as usize).sum()
    }

    #[inline]
    pub fn at_most_one(mut self) -> bool {
        self.pop();
        self.is_empty()
    }

    /// Takes out the lowest hole.
    #[inline]
    pub fn pop(&mut self) -> Option<Hole> {
        let (index, block) = (self.0.iter_mut().enumerate()).find(|(_, block)| **block != 0)?;
        let bit = block.trailing_zeros() as usize;
        *block &= *block - 1;
        Some((index * BLOCK + bit) as Hole)
    }

    #[inline]
    pub fn holes(mut self) -> impl Iterator<Item = Hole> + Clone {
        std::iter::from_fn(move || self.pop())
    }

    #[inline]
    pub fn after(self, Move { from, to }: Move) -> Self {
        self ^ Self::single(from) ^ Self::single(to)
    }

    /// The move that turns these pegs into `next`.
    pub fn move_to(self, next: Self) -> Option<Move> {
        let (from, to) = ((self & !next).pop()?, (next & !self).pop()?);
        Some(Move { from, to })
    }

    /// Where a permutation of the holes takes this set.
    pub fn image(self, permutation: &[Hole]) -> Self {
        self.holes().map(|h| permutation[usize::from(h)]).collect()
    }

    #[inline]
    pub fn hash(self) -> u64 {
        let halves = self.0.iter().flat_map(|&b| [b as u64, (b >> 64) as u64]);
        halves.fold(1, |hash, half| mix(hash ^ half))
    }
}

/// The SplitMix64 finaliser: a bijection that scatters nearby numbers.
#[inline]
pub const fn mix(x: u64) -> u64 {
    let x = x.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let x = (x ^ x >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    x ^ x >> 31
}

/// The remainder lets the compiler drop every bounds check.
#[inline]
fn place<const W: usize>(hole: Hole) -> (usize, usize) {
    (usize::from(hole) / BLOCK % W, usize::from(hole) % BLOCK)
}

macro_rules! blockwise {
    ($($name:ident $method:ident),*) => {$(
        impl<const W: usize> $name for Set<W> {
            type Output = Self;

            #[inline]
            fn $method(self, other: Self) -> Self {
                Self(array::from_fn(|i| self.0[i].$method(other.0[i])))
            }
        }
    )*};
}
blockwise!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl<const W: usize> Not for Set<W> {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        self ^ Self::ALL
    }
}

impl<const W: usize> FromIterator<Hole> for Set<W> {
    fn from_iter<I: IntoIterator<Item = Hole>>(holes: I) -> Self {
        (holes.into_iter()).fold(Self::EMPTY, |set, hole| set | Self::single(hole))
    }
}

/// A value for each hole.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct PerHole<T, const W: usize>([[T; BLOCK]; W]);

impl<T: Copy, const W: usize> PerHole<T, W> {
    pub fn filled(value: T) -> Self {
        Self([[value; BLOCK]; W])
    }

    /// `value` for each of a board's first `holes`, and `rest` beyond them.
    pub fn new(holes: usize, rest: T, mut value: impl FnMut(Hole) -> T) -> Self {
        let mut values = Self::filled(rest);
        for hole in (0..=Hole::MAX).take(holes) {
            values[hole] = value(hole);
        }
        values
    }
}

impl<T, const W: usize> Index<Hole> for PerHole<T, W> {
    type Output = T;

    #[inline]
    fn index(&self, hole: Hole) -> &T {
        let (block, at) = place::<W>(hole);
        &self.0[block][at]
    }
}

impl<T, const W: usize> IndexMut<Hole> for PerHole<T, W> {
    #[inline]
    fn index_mut(&mut self, hole: Hole) -> &mut T {
        let (block, at) = place::<W>(hole);
        &mut self.0[block][at]
    }
}

/// Evaluation terms. Sums may wrap, since only the small differences between two holes are ever read.
pub type Row<const W: usize> = PerHole<i16, W>;

impl<const W: usize> Row<W> {
    #[inline]
    pub fn add(&mut self, row: &Self) {
        for (x, y) in self
            .0
            .as_flattened_mut()
            .iter_mut()
            .zip(row.0.as_flattened())
        {
            *x = x.wrapping_add(*y);
        }
    }

    #[inline]
    pub fn subtract(&mut self, row: &Self) {
        for (x, y) in self
            .0
            .as_flattened_mut()
            .iter_mut()
            .zip(row.0.as_flattened())
        {
            *x = x.wrapping_sub(*y);
        }
    }

    /// Becomes `base + plus - minus`.
    #[inline]
    pub fn set_sum(&mut self, base: &Self, plus: &Self, minus: &Self) {
        for block in 0..W {
            for i in 0..BLOCK {
                let sum = base.0[block][i].wrapping_add(plus.0[block][i]);
                self.0[block][i] = sum.wrapping_sub(minus.0[block][i]);
            }
        }
    }

    /// By how much a sum of such rows changes when a peg moves, given the row that the peg itself adds to it.
    #[inline]
    pub fn change(&self, own: &Self, from: Hole, to: Hole) -> i32 {
        i32::from(self[to].wrapping_sub(own[to]).wrapping_sub(self[from]))
    }
}
