//! Numbers the placings of a set of pieces, always with Red to move.

use crate::rules::american::{
    Position, Side,
    bits::{packed, unpacked},
};

/// The most pieces that any table has.
pub const MOST_PIECES: usize = 5;
/// A man stands anywhere but on its crowning row.
const MAN_SQUARES: usize = 28;

/// `CHOOSE[k][n]` is the number of ways to choose `k` of `n`.
const CHOOSE: [[u32; 33]; MOST_PIECES] = {
    let mut table = [[0; 33]; MOST_PIECES];
    table[0] = [1; 33];
    let mut at = 33;
    while at < 33 * MOST_PIECES {
        let (k, n) = (at / 33, at % 33);
        if n > 0 {
            table[k][n] = table[k][n - 1] + table[k - 1][n - 1];
        }
        at += 1;
    }
    table
};

/// How many there are of the mover's men, the other's men, the mover's kings and the other's kings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Material(pub [usize; 4]);

impl Material {
    /// One more than the greatest `slot`.
    pub const SLOTS: usize = MOST_PIECES.pow(4);

    /// Every material of this many pieces in which both sides have some, fewest men first, so
    /// that crowning always leads to an earlier one.
    pub fn all(pieces: usize) -> Vec<Self> {
        let digits = |slot: usize| {
            Self([3, 2, 1, 0].map(|place| slot / MOST_PIECES.pow(place) % MOST_PIECES))
        };
        let mut all: Vec<_> = (0..Self::SLOTS).map(digits).collect();
        all.retain(|Self([a, b, c, d])| a + b + c + d == pieces && a + c > 0 && b + d > 0);
        all.sort_by_key(|material| material.0[0] + material.0[1]);
        all
    }

    #[inline(always)]
    pub fn slot(self) -> usize {
        self.0
            .iter()
            .fold(0, |slot, count| slot * MOST_PIECES + count)
    }

    /// The same pieces with the other side to move.
    pub fn swapped(self) -> Self {
        let [own_men, their_men, own_kings, their_kings] = self.0;
        Self([their_men, own_men, their_kings, own_kings])
    }

    /// The ways to place each kind of piece. Kings take the squares that are left.
    #[inline(always)]
    fn ways(self) -> [u32; 4] {
        let [own_men, their_men, own_kings, their_kings] = self.0;
        let left = 32 - own_men - their_men;
        [
            CHOOSE[own_men][MAN_SQUARES],
            CHOOSE[their_men][MAN_SQUARES],
            CHOOSE[own_kings][left],
            CHOOSE[their_kings][left - own_kings],
        ]
    }

    pub fn size(self) -> usize {
        self.ways().iter().product::<u32>() as usize
    }

    /// The position with this number, unless it would put two men on one square.
    #[inline(always)]
    pub fn position(self, index: usize) -> Option<Position> {
        let (mut index, ways, mut ranks) = (index as u32, self.ways(), [0; 4]);
        for kind in (0..4).rev() {
            (index, ranks[kind]) = (index / ways[kind], index % ways[kind]);
        }
        let own_men = unrank(ranks[0], self.0[0], 0);
        let their_men = unrank(ranks[1], self.0[1], 0) << 4;
        let own_kings = unrank(ranks[2], self.0[2], own_men | their_men);
        let their_kings = unrank(ranks[3], self.0[3], own_men | their_men | own_kings);
        (own_men & their_men == 0).then(|| {
            let (own, theirs) = (
                unpacked(own_men | own_kings),
                unpacked(their_men | their_kings),
            );
            Position::from_sets(own, theirs, unpacked(own_kings | their_kings), Side::Red)
        })
    }
}

/// The table and the place in it of a position in which both sides have pieces.
#[inline(always)]
pub fn locate(position: &Position) -> (Material, usize) {
    let position = position.as_red();
    let (own, theirs, kings) = (
        packed(position.own()),
        packed(position.theirs()),
        packed(position.kings()),
    );
    let sets = [own & !kings, theirs & !kings, own & kings, theirs & kings];
    let count = |kind: usize| sets[kind].count_ones() as usize;
    let material = Material([count(0), count(1), count(2), count(3)]);
    let (men, ways) = (sets[0] | sets[1], material.ways());
    let mut index = rank(sets[0], 0) * ways[1] + rank(sets[1] >> 4, 0);
    index = index * ways[2] + rank(sets[2], men);
    index = index * ways[3] + rank(sets[3], men | sets[2]);
    (material, index as usize)
}

/// The place of a set among all those of its size that avoid the `taken` squares.
#[inline(always)]
fn rank(mut set: u32, taken: u32) -> u32 {
    let (mut rank, mut nth) = (0, 1);
    while set != 0 {
        let below = !set & (set - 1);
        rank += CHOOSE[nth][(below & !taken).count_ones() as usize];
        (set, nth) = (set & (set - 1), nth + 1);
    }
    rank
}

#[inline(always)]
fn unrank(mut rank: u32, count: usize, taken: u32) -> u32 {
    let mut set = 0;
    for nth in (1..=count).rev() {
        let mut place = match nth {
            1 => rank as usize,
            _ => CHOOSE[nth][1..]
                .iter()
                .filter(|&&ways| ways <= rank)
                .count(),
        };
        rank -= CHOOSE[nth][place];
        let mut skipped = taken;
        while skipped != 0 {
            place += usize::from(skipped.trailing_zeros() as usize <= place);
            skipped &= skipped - 1;
        }
        set |= 1 << place;
    }
    set
}
