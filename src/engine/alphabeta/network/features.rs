//! The form of what a network is told, and the counts that every network is told of.

/// The later layers have separate weights for each stage of the game.
pub const STAGES: usize = 4;

/// A position as the side to move sees it.
#[derive(Clone, Copy)]
pub struct Features<Words> {
    /// Each bit of each word is an input.
    pub words: Words,
    pub stage: usize,
    /// Half the worth of the material lead. The network learns what to add to it.
    pub material: i32,
}

/// Counts as inputs. Each sets that many bits, so that near counts share their weights.
#[derive(Default)]
pub struct Tally(pub u64);

impl Tally {
    #[inline(always)]
    pub fn add(&mut self, count: i32, most: i32) {
        self.0 = self.0 << most | ((1 << count.clamp(0, most)) - 1);
    }
}

/// The sets that are counted. In each pair the mover's comes first.
pub struct Counts {
    pub sides: [u64; 2],
    pub kings: u64,
    /// Where each side can step safely.
    pub safe: [u64; 2],
    pub threatened: bool,
}

#[inline(always)]
fn count(set: u64) -> i32 {
    set.count_ones() as i32
}

impl Counts {
    /// How many more of these squares the mover holds.
    #[inline(always)]
    pub fn lead(&self, among: u64) -> i32 {
        count(self.sides[0] & among) - count(self.sides[1] & among)
    }

    /// One word of inputs. Each side began with `men`, and the pieces on `system` decide who has the opposition.
    #[inline(always)]
    pub fn summary(&self, men: i32, system: u64) -> u64 {
        let ([own, theirs], lead) = (self.sides, self.lead(!0));
        let opposition = count((own | theirs) & system) & 1;
        let mut tally = Tally::default();
        tally.add(men - count(own), 11);
        tally.add(men - count(theirs), 11);
        tally.add(men / 2 - count(self.safe[0]), 6);
        tally.add(men / 2 - count(self.safe[1]), 6);
        tally.add(count(own & self.kings), 4);
        tally.add(count(theirs & self.kings), 4);
        tally.add(lead, 3);
        tally.add(-lead, 3);
        tally.add(self.threatened.into(), 1);
        tally.add(i32::from(lead == 0) & opposition, 1);
        tally.add(i32::from(lead == 0) & !opposition, 1);
        tally.0
    }
}
