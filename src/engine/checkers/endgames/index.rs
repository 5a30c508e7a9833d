//! Numbers the placings of a set of pieces, always with the first player to move.

use super::Solvable;

/// The most pieces that one side has in any table. Five against one need no table: a search soon proves the result.
pub const MOST_A_SIDE: usize = 4;
/// How many different counts there are of one kind of piece.
const COUNTS: usize = MOST_A_SIDE + 1;
/// One more than the most squares that a set can hold.
const SIZES: usize = 65;

/// `CHOOSE[k][n]` is the number of ways to choose `k` of `n`.
const CHOOSE: [[u32; SIZES]; COUNTS] = {
    let mut table = [[0; SIZES]; COUNTS];
    table[0] = [1; SIZES];
    let mut at = SIZES;
    while at < SIZES * COUNTS {
        let (k, n) = (at / SIZES, at % SIZES);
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
    pub const SLOTS: usize = COUNTS.pow(4);

    /// Every material of this many pieces in which each side has from one to `MOST_A_SIDE`, fewest men first, so
    /// that crowning always leads to an earlier one.
    pub fn all(pieces: usize) -> Vec<Self> {
        let digits =
            |slot: usize| Self([3, 2, 1, 0].map(|place| slot / COUNTS.pow(place) % COUNTS));
        let mut all: Vec<_> = (0..Self::SLOTS).map(digits).collect();
        let allowed = |side| (1..=MOST_A_SIDE).contains(&side);
        all.retain(|Self([a, b, c, d])| {
            a + b + c + d == pieces && allowed(a + c) && allowed(b + d)
        });
        all.sort_by_key(|material| material.men());
        all
    }

    /// Every material of at most this many pieces, in an order in which they can be solved.
    pub fn up_to(pieces: usize) -> Vec<Self> {
        (2..=pieces).flat_map(Self::all).collect()
    }

    #[inline(always)]
    pub fn slot(self) -> usize {
        self.0.iter().fold(0, |slot, count| slot * COUNTS + count)
    }

    /// The same pieces with the other side to move.
    pub fn swapped(self) -> Self {
        let [own_men, their_men, own_kings, their_kings] = self.0;
        Self([their_men, own_men, their_kings, own_kings])
    }

    pub fn pieces(self) -> usize {
        self.0.iter().sum()
    }

    pub fn men(self) -> usize {
        self.0[0] + self.0[1]
    }

    /// The ways to place each kind of piece. A man stands anywhere but on its crowning row, and kings take the
    /// squares that are left.
    #[inline(always)]
    fn ways(self, rules: &impl Solvable) -> [u32; 4] {
        let [own_men, their_men, own_kings, their_kings] = self.0;
        let (for_men, left) = (
            squares(rules) - rules.row_length(),
            squares(rules) - self.men(),
        );
        [
            CHOOSE[own_men][for_men],
            CHOOSE[their_men][for_men],
            CHOOSE[own_kings][left],
            CHOOSE[their_kings][left - own_kings],
        ]
    }

    pub fn size(self, rules: &impl Solvable) -> usize {
        self.ways(rules).iter().product::<u32>() as usize
    }

    /// The position with this number, unless it would put two men on one square.
    #[inline(always)]
    pub fn position<B: Solvable>(self, rules: &B, index: usize) -> Option<B> {
        let (mut index, ways, mut ranks) = (index as u32, self.ways(rules), [0; 4]);
        for kind in (0..4).rev() {
            (index, ranks[kind]) = (index / ways[kind], index % ways[kind]);
        }
        let set = |kind: usize, taken| unrank(ranks[kind], self.0[kind], taken, squares(rules));
        let (own_men, their_men) = (set(0, 0), set(1, 0) << rules.row_length());
        let own_kings = set(2, own_men | their_men);
        let their_kings = set(3, own_men | their_men | own_kings);
        let sets = [
            own_men | own_kings,
            their_men | their_kings,
            own_kings | their_kings,
        ];
        (own_men & their_men == 0).then(|| rules.with_dense(sets))
    }
}

#[inline(always)]
fn squares(rules: &impl Solvable) -> usize {
    2 * rules.row_length().pow(2)
}

/// The table and the place in it of a position in which both sides have pieces.
#[inline(always)]
pub fn locate(position: &impl Solvable) -> (Material, usize) {
    let [own, theirs, kings] = position.dense();
    let sets = [own & !kings, theirs & !kings, own & kings, theirs & kings];
    let count = |kind: usize| sets[kind].count_ones() as usize;
    let material = Material([count(0), count(1), count(2), count(3)]);
    let (men, ways) = (sets[0] | sets[1], material.ways(position));
    let mut index = rank(sets[0], 0) * ways[1] + rank(sets[1] >> position.row_length(), 0);
    index = index * ways[2] + rank(sets[2], men);
    index = index * ways[3] + rank(sets[3], men | sets[2]);
    (material, index as usize)
}

/// The place of a set among all those of its size that avoid the `taken` squares.
#[inline(always)]
fn rank(mut set: u64, taken: u64) -> u32 {
    let (mut rank, mut nth) = (0, 1);
    while set != 0 {
        let below = !set & (set - 1);
        rank += CHOOSE[nth][(below & !taken).count_ones() as usize];
        (set, nth) = (set & (set - 1), nth + 1);
    }
    rank
}

#[inline(always)]
fn unrank(mut rank: u32, count: usize, taken: u64, squares: usize) -> u64 {
    let mut set = 0;
    for nth in (1..=count).rev() {
        let mut place = match nth {
            1 => rank as usize,
            _ => CHOOSE[nth][1..=squares]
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
