//! Retrograde analysis: from the lost positions backward, one ply at a time.

use super::{
    Solvable,
    index::{Material, locate},
};
use crate::engine::checkers::{
    cpu::{self, Avx2},
    score::WIN,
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
    pub fn entry(&self, position: &impl Solvable) -> Entry {
        if position.own() == 0 {
            return LOST;
        }
        let (material, index) = locate(position);
        self.0[material.slot()][index]
    }

    /// The entry, if this material has been solved.
    #[inline(always)]
    pub fn find(&self, position: &impl Solvable) -> Option<Entry> {
        let (material, index) = locate(position);
        self.0[material.slot()].get(index).copied()
    }

    /// Adds these tables, in order. Whatever one leads to must come before it. Reports each number of entries done.
    pub fn solve(
        &mut self,
        rules: &impl Solvable,
        materials: &[Material],
        progress: &mut dyn FnMut(u64),
    ) {
        for &material in materials {
            if self.0[material.slot()].is_empty() {
                let mut pair = vec![material, material.swapped()];
                pair.dedup();
                cpu::with(
                    Avx2::detect(),
                    #[inline(always)]
                    || self.solve_pair(rules, &pair),
                );
                progress(
                    pair.iter()
                        .map(|material| material.size(rules) as u64)
                        .sum(),
                );
            }
        }
    }

    /// Solves a material for both sides to move, since each leads to the other.
    #[inline(always)]
    fn solve_pair(&mut self, rules: &impl Solvable, pair: &[Material]) {
        let mut work = Vec::new();
        for &material in pair {
            work.push(self.begin(rules, material));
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
                    let Some(position) = material.position(rules, index) else {
                        continue;
                    };
                    position.each_predecessor(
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
    fn begin(&self, rules: &impl Solvable, material: Material) -> (Vec<Entry>, Vec<u8>) {
        let size = material.size(rules);
        let (mut entries, mut open) = (vec![DRAW; size], vec![0; size]);
        for index in 0..size {
            let Some(position) = material.position(rules, index) else {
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
    fn exits<B: Solvable>(&self, position: &B) -> Exits {
        let mut exits = Exits {
            best: LOST,
            staying: 0,
        };
        position.each_stride(
            #[inline(always)]
            |stride| {
                let after = position.make(stride);
                if B::captured(stride) == 0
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
