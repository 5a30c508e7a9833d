//! Retrograde analysis: from the lost positions backward, one ply at a time.

use std::collections::HashSet;

use super::{
    Solvable,
    index::{Material, locate},
};
use crate::{
    engine::checkers::{
        cpu::{self, Avx2},
        score::WIN,
    },
    rules::checkers::bits,
};

/// An entry is 0 for a draw, or else one more than the plies until the loser has no move. So an
/// even entry is a win for the side to move, and an odd one a loss.
pub type Entry = u8;
pub const DRAW: Entry = 0;
const LOST: Entry = 1;
/// This entry stands for every longer win too, and the next for every longer loss. Only six pieces have such.
pub const LONG_WIN: Entry = 254;
/// How many entries share a note of their greatest, so that the search for long wins can pass most of them by.
const STRETCH: usize = 512;
const BATCH: usize = 32;

/// The entry of a position whose best move leads to this one, which is no draw.
#[inline(always)]
fn earlier(entry: Entry) -> Entry {
    entry.checked_add(1).unwrap_or(LONG_WIN)
}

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

/// A table while it is being solved.
struct Draft {
    /// A win may still be shortened.
    entries: Vec<Entry>,
    /// How many moves of each position are not yet known to lose.
    open: Vec<u8>,
    /// The greatest entry that each stretch has had.
    greatest: Vec<Entry>,
    /// The long wins and losses that `find` has given.
    given: HashSet<usize>,
}

impl Draft {
    #[inline(always)]
    fn set(&mut self, index: usize, entry: Entry) {
        self.entries[index] = entry;
        self.greatest[index / STRETCH] = self.greatest[index / STRETCH].max(entry);
    }

    /// Lists the places that hold this entry. No place is ever given twice.
    #[inline(always)]
    fn find(&mut self, wanted: Entry, found: &mut Vec<usize>) {
        found.clear();
        for (number, block) in self.entries.chunks(64).enumerate() {
            if self.greatest[64 * number / STRETCH] >= wanted
                && block
                    .iter()
                    .fold(false, |any, &entry| any | (entry == wanted))
            {
                let bit = |&entry| u64::from(entry == wanted);
                let places = block.iter().rfold(0, |set, entry| set << 1 | bit(entry));
                found.extend(bits::each(places).map(|at| 64 * number + usize::from(at)));
            }
        }
        if wanted >= LONG_WIN {
            found.retain(|&index| self.given.insert(index));
        }
    }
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
        let mut drafts = Vec::new();
        for &material in pair {
            drafts.push(self.begin(rules, material));
        }
        let (mut current, mut found, mut predecessors) = (LOST, Vec::new(), Vec::new());
        loop {
            let (next, mut any) = (earlier(current), false);
            for (side, material) in pair.iter().enumerate() {
                drafts[side].find(current, &mut found);
                any |= !found.is_empty();
                let draft = &mut drafts[pair.len() - 1 - side];
                // A batch's entries are fetched from memory together, since few are in the cache.
                for batch in found.chunks(BATCH) {
                    for &index in batch {
                        if let Some(position) = material.position(rules, index) {
                            position.each_predecessor(
                                #[inline(always)]
                                |before| {
                                    let index = locate(&before).1;
                                    cpu::prefetch(&draft.entries[index]);
                                    cpu::prefetch(&draft.open[index]);
                                    predecessors.push((before, index));
                                },
                            );
                        }
                    }
                    for (before, index) in predecessors.drain(..) {
                        let entry = draft.entries[index];
                        if !is_win(current) {
                            if entry == DRAW || entry > next {
                                draft.set(index, next);
                            }
                        } else if entry == DRAW {
                            draft.open[index] -= 1;
                            if draft.open[index] == 0 {
                                draft.set(index, self.exits(&before).best.max(next));
                            }
                        }
                    }
                }
            }
            let mut greatest = drafts.iter().flat_map(|draft| &draft.greatest);
            if !any && greatest.all(|&entry| entry <= current) {
                break;
            }
            current = next;
        }
        for (material, draft) in pair.iter().zip(drafts) {
            self.0[material.slot()] = draft.entries;
        }
    }

    /// A table with the entries that the exits alone give.
    #[inline(always)]
    fn begin(&self, rules: &impl Solvable, material: Material) -> Draft {
        let size = material.size(rules);
        let mut draft = Draft {
            entries: vec![DRAW; size],
            open: vec![0; size],
            greatest: vec![DRAW; size.div_ceil(STRETCH)],
            given: HashSet::new(),
        };
        for index in 0..size {
            let Some(position) = material.position(rules, index) else {
                continue;
            };
            let exits = self.exits(&position);
            draft.open[index] = exits.staying + u8::from(exits.best == DRAW);
            if exits.staying == 0 || is_win(exits.best) {
                draft.set(index, exits.best);
            }
        }
        draft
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
                let entry = match self.entry(&after) {
                    DRAW => DRAW,
                    decided => earlier(decided),
                };
                if score(entry) > score(exits.best) {
                    exits.best = entry;
                }
            },
        );
        exits
    }
}
