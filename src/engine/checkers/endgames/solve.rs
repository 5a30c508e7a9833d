//! Retrograde analysis: from the lost positions backward, one ply at a time.

use super::index::{Material, locate};
use crate::{
    engine::checkers::{
        cpu::{self, Avx2},
        score::WIN,
    },
    rules::american::{
        Position, Side, Stride,
        bits::{self, BOARD},
    },
};

/// An entry is 0 for a draw, or else one more than the plies until the loser has no move. So an
/// even entry is a win for the side to move, and an odd one a loss.
pub type Entry = u8;
pub const DRAW: Entry = 0;
const LOST: Entry = 1;

#[inline(always)]
pub fn is_win(entry: Entry) -> bool {
    entry != DRAW && entry.is_multiple_of(2)
}

#[inline(always)]
pub fn score(entry: Entry) -> i32 {
    match entry {
        DRAW => 0,
        _ if is_win(entry) => WIN + 1 - i32::from(entry),
        _ => i32::from(entry) - WIN - 1,
    }
}

/// The entries of each material, by its slot.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tables(pub Vec<Vec<Entry>>);

impl Default for Tables {
    fn default() -> Self {
        Self(vec![Vec::new(); Material::SLOTS])
    }
}

/// What a position's captures and crownings lead to. Those tables are finished already.
struct Exits {
    /// The entry that the best of them would give.
    best: Entry,
    /// How many other moves there are.
    staying: u8,
}

impl Tables {
    #[inline(always)]
    pub fn entry(&self, position: &Position) -> Entry {
        if position.own() == 0 {
            return LOST;
        }
        let (material, index) = locate(position);
        self.0[material.slot()][index]
    }

    /// Adds the tables of this many pieces to those of fewer. Reports each number of entries done.
    pub fn solve(&mut self, pieces: usize, progress: &mut dyn FnMut(u64)) {
        for material in Material::all(pieces) {
            if self.0[material.slot()].is_empty() {
                let mut pair = vec![material, material.swapped()];
                pair.dedup();
                cpu::with(
                    Avx2::detect(),
                    #[inline(always)]
                    || self.solve_pair(&pair),
                );
                progress(pair.iter().map(|material| material.size() as u64).sum());
            }
        }
    }

    /// Solves a material for both sides to move, since each leads to the other.
    #[inline(always)]
    fn solve_pair(&mut self, pair: &[Material]) {
        let mut work = Vec::new();
        for &material in pair {
            work.push(self.begin(material));
        }
        let mut longest = work
            .iter()
            .flat_map(|(entries, _)| entries)
            .fold(LOST, |a, &b| a.max(b));
        let (mut current, mut found) = (LOST, Vec::new());
        while current <= longest {
            for (side, material) in pair.iter().enumerate() {
                find_all(&work[side].0, current, &mut found);
                let (entries, open) = &mut work[pair.len() - 1 - side];
                for &index in &found {
                    let Some(position) = material.position(index) else {
                        continue;
                    };
                    each_predecessor(
                        &position,
                        #[inline(always)]
                        |before| {
                            let index = locate(&before).1;
                            let entry = &mut entries[index];
                            if !is_win(current) {
                                if *entry == DRAW || *entry > current + 1 {
                                    *entry = current + 1;
                                }
                            } else if *entry == DRAW {
                                open[index] -= 1;
                                if open[index] == 0 {
                                    *entry = self.exits(&before).best.max(current + 1);
                                }
                            }
                            longest = longest.max(*entry);
                        },
                    );
                }
            }
            current += 1;
        }
        for (material, (entries, _)) in pair.iter().zip(work) {
            self.0[material.slot()] = entries;
        }
    }

    /// The entries that the exits alone give, and how many moves of each position are not yet
    /// known to lose. A win may still be shortened.
    #[inline(always)]
    fn begin(&self, material: Material) -> (Vec<Entry>, Vec<u8>) {
        let (mut entries, mut open) = (vec![DRAW; material.size()], vec![0; material.size()]);
        for index in 0..material.size() {
            let Some(position) = material.position(index) else {
                continue;
            };
            let exits = self.exits(&position);
            open[index] = exits.staying + u8::from(exits.best == DRAW);
            if exits.staying == 0 || is_win(exits.best) {
                entries[index] = exits.best;
            }
        }
        (entries, open)
    }

    #[inline(always)]
    fn exits(&self, position: &Position) -> Exits {
        let mut exits = Exits {
            best: LOST,
            staying: 0,
        };
        position.each_stride(
            #[inline(always)]
            |stride: Stride| {
                let after = position.make(stride);
                if stride.captured == 0
                    && after.kings().count_ones() == position.kings().count_ones()
                {
                    exits.staying += 1;
                    return;
                }
                let entry = self.entry(&after);
                let entry = entry + u8::from(entry != DRAW);
                if score(entry) > score(exits.best) {
                    exits.best = entry;
                }
            },
        );
        exits
    }
}

#[inline(always)]
fn find_all(entries: &[Entry], wanted: Entry, found: &mut Vec<usize>) {
    found.clear();
    for (number, block) in entries.chunks(64).enumerate() {
        if block
            .iter()
            .fold(false, |any, &entry| any | (entry == wanted))
        {
            found.extend(
                (0..block.len())
                    .filter(|&at| block[at] == wanted)
                    .map(|at| 64 * number + at),
            );
        }
    }
}

/// Visits the positions from which White reaches this one by a step that does not crown.
#[inline(always)]
fn each_predecessor(position: &Position, mut visit: impl FnMut(Position)) {
    let (red, white, kings) = (position.own(), position.theirs(), position.kings());
    for index in bits::each(white) {
        let to = 1 << index;
        let king = to & kings;
        for from in bits::each((to << 4 | to << 5 | king >> 4 | king >> 5) & BOARD & !(red | white))
        {
            let moved = to | 1 << from;
            let kings = if king == 0 { kings } else { kings ^ moved };
            let before = Position::from_sets(red, white ^ moved, kings, Side::White);
            if before.jumpers() == 0 {
                visit(before);
            }
        }
    }
}
