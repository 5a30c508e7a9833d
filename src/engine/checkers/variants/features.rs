//! What a variant's network is told about a position.

use crate::{
    engine::alphabeta::{
        network::{Counts, Features, Tally},
        score::MAN,
    },
    rules::checkers::{
        Position, Side,
        bits::{self, Set, WAYS, WIDEST, opposite, shift, slide},
    },
};

/// Each side's men and kings, each side's safe steps, the counts that American has too, and the shape.
pub const WORDS: usize = 8;

/// Pieces are counted from this many down. More than that tell little that their squares do not.
const MOST_COUNTED: u32 = 14;

/// `ROW_BITS[n]` has the squares whose row, counted from 0 at the first side's edge, has bit `n` set.
const ROW_BITS: [Set; 4] = [rows_with(1), rows_with(2), rows_with(4), rows_with(8)];
/// The three columns along each side, by the size of the board.
const WINGS: [[Set; 2]; WIDEST + 1] = {
    let (mut wings, mut size) = ([[0; 2]; WIDEST + 1], 3);
    while size <= WIDEST {
        wings[size] = [area(!0, 0b111), area(!0, 0b111 << (size - 3))];
        size += 1;
    }
    wings
};

/// The squares in these rows and columns, each given as bits.
const fn area(rows: u32, columns: u32) -> Set {
    let (mut set, mut cell) = (0, 0);
    while cell < WIDEST * WIDEST {
        let (row, column) = (cell / WIDEST, cell % WIDEST);
        set |= ((rows >> row & columns >> column) as Set & (row + column) as Set & 1)
            << bits::index(row, column);
        cell += 1;
    }
    set
}

const fn rows_with(bit: usize) -> Set {
    let (mut set, mut row) = (0, 0);
    while row < WIDEST {
        set |= area(((row & bit != 0) as u32) << row, !0);
        row += 1;
    }
    set
}

#[inline(always)]
fn count(set: Set) -> i32 {
    set.count_ones() as i32
}

/// Where the mover could go without that piece being taken at once.
pub struct Landings {
    /// By men, and by kings that do not fly.
    pub steps: Set,
    pub flights: Set,
}

impl Landings {
    #[inline(always)]
    pub fn of(position: &Position) -> Self {
        let (row, empty) = (position.variant().row(), position.empty());
        let (own, theirs, kings) = (position.own(), position.theirs(), position.kings());
        let flying = if row.flying_kings { kings } else { 0 };
        let (mut foes, mut arrivals, mut flights) = ([0; 4], [0; 4], [0; 4]);
        for (at, way) in WAYS.into_iter().enumerate() {
            let ahead = (at >= 2) == (position.turn() == Side::First);
            let only_kings = |unless: bool| kings | Set::from(unless).wrapping_neg();
            foes[at] = shift(theirs & only_kings(row.backward_captures || !ahead), way);
            arrivals[at] = shift(own & !flying & only_kings(ahead), way);
        }
        if flying != 0 {
            for (at, way) in WAYS.into_iter().enumerate() {
                foes[at] |= slide(theirs & flying, way, empty);
                flights[at] = slide(own & flying, way, empty);
            }
        }
        // A foe that comes head on can always land where the piece came from. One from the side needs room.
        let exposed = |at: usize| foes[at] & shift(empty, opposite(WAYS[at]));
        let across = [exposed(1) | exposed(2), exposed(0) | exposed(3)];
        let danger = [
            foes[3] | across[0],
            foes[2] | across[1],
            foes[1] | across[1],
            foes[0] | across[0],
        ];
        let safe = |to: [Set; 4]| {
            empty
                & (to[0] & !danger[0]
                    | to[1] & !danger[1]
                    | to[2] & !danger[2]
                    | to[3] & !danger[3])
        };
        Self {
            steps: safe(arrivals),
            flights: safe(flights),
        }
    }
}

#[inline(always)]
pub fn of(position: &Position) -> Features<[u64; WORDS]> {
    let (position, variant) = (position.as_first(), position.variant());
    let (own, theirs, kings) = (position.own(), position.theirs(), position.kings());
    let landings = [Landings::of(&position), Landings::of(&position.passed())];
    let counts = Counts {
        sides: [own, theirs],
        kings,
        safe: [landings[0].steps, landings[1].steps],
        threatened: position.passed().can_capture(),
    };
    // The stages part where American's do, in proportion to the men.
    let above = |most: u32| usize::from(12 * position.count() > most * variant.men());
    let (stage, king) = match variant.row().flying_kings {
        true => (
            usize::from(kings == 0) * (1 + above(11) + above(16)),
            MAN / 2,
        ),
        false => (above(7) + above(11) + above(16), MAN / 8),
    };
    Features {
        words: [
            own & !kings,
            own & kings,
            theirs & !kings,
            theirs & kings,
            landings[0].steps,
            landings[1].steps,
            counts.summary(variant.men().min(MOST_COUNTED) as i32, !ROW_BITS[0]),
            shape(&position, &landings),
        ],
        stage,
        material: MAN / 2 * counts.lead(!0) + king * counts.lead(kings),
    }
}

/// Who is further forward, how each side's men are spread, whether one is getting through, and the kings' freedom.
#[inline(always)]
fn shape(position: &Position, landings: &[Landings; 2]) -> u64 {
    let (size, mut tally) = (position.variant().row().size, Tally::default());
    let men = [
        position.own() & !position.kings(),
        position.theirs() & !position.kings(),
    ];
    let rows = |bit: usize| count((men[0] | men[1]) & ROW_BITS[bit]) << bit;
    let tempo = rows(0) + rows(1) + rows(2) + rows(3) - (size as i32 - 1) * count(men[1]);
    tally.add((tempo + 1) / 2, 8);
    tally.add((1 - tempo) / 2, 8);
    for side in [0, 1] {
        let lean = count(men[side] & WINGS[size][0]) - count(men[side] & WINGS[size][1]);
        tally.add(lean, 5);
        tally.add(-lean, 5);
        tally.add((count(landings[side].flights) + 1) / 2, 6);
    }
    runners(position, Side::First, &mut tally);
    runners(position, Side::Second, &mut tally);
    tally.0
}

/// Whether a side has a man with a clear run of one, two or three steps to the far row, and with one of up to four
/// that the other side's men cannot even step up to.
#[inline(always)]
fn runners(position: &Position, side: Side, tally: &mut Tally) {
    let [left, right] = bits::forward(side.other());
    let back = |set| (shift(set, left) | shift(set, right)) & position.variant().board();
    let (men, guarded) = (
        position.pieces(side) & !position.kings(),
        back(position.pieces(side.other())),
    );
    let clear = position.empty() & !guarded;
    let mut run = |open: Set, steps| {
        let mut origins = position.variant().far_row(side);
        for _ in 0..steps {
            origins = back(origins & open);
            tally.add((origins & men != 0).into(), 1);
        }
    };
    run(clear, 3);
    run(clear & !back(guarded), 4);
}
