//! The game as a contest between the mover and everybody else, with one number for who is ahead.

use super::{
    set::{Row, Set, mix},
    tables::{MOVE, Situation},
};
use crate::rules::chinese::Hole;

/// The evaluation's tables, added up from the mover's side: the rivals' mean cost less the mover's own.
///
/// A player's *field* holds what a peg of theirs would be worth to their side on each hole, given all other pegs.
/// So a move's worth takes three look-ups, and playing it changes each field by two rows.
pub struct Contest<const W: usize> {
    pub key: u64,
    /// The unfinished players, mover first. A *party* is an index into this.
    pub parties: Vec<usize>,
    holes: usize,
    /// What a peg adds to each party's field, by the peg's party and hole.
    rows: Vec<Row<W>>,
    /// How much each party's cost counts.
    shares: Vec<f32>,
}

impl<const W: usize> Contest<W> {
    pub fn key(situation: &Situation<W>) -> u64 {
        (situation.playing()).fold(situation.tables.key, |key, player| mix(key ^ player as u64))
    }

    pub fn new(situation: &Situation<W>) -> Self {
        Self::with(situation, false)
    }

    /// No sides: each party's field holds only that party's own cost.
    pub fn selfish(situation: &Situation<W>) -> Self {
        Self::with(situation, true)
    }

    fn with(situation: &Situation<W>, selfish: bool) -> Self {
        let parties: Vec<usize> = situation.playing().collect();
        let rivals = if selfish { 1 } else { parties.len() - 1 };
        let mut shares = vec![1.0 / rivals as f32; parties.len()];
        shares[0] = 1.0;
        let holes = situation.tables.holes;
        let mut rows = Vec::with_capacity(parties.len().pow(2) * holes);
        for (party, &player) in parties.iter().enumerate() {
            for hole in situation.game.board().holes() {
                for (viewer, &viewing) in parties.iter().enumerate() {
                    let (theirs, own) = (situation.seat(player), situation.seat(viewing));
                    let allied = if selfish {
                        0.0
                    } else if (party == 0) == (viewer == 0) {
                        1.0
                    } else {
                        -1.0
                    };
                    let cost = |to: Hole| {
                        if party == viewer {
                            return shares[viewer]
                                * f32::from(own.costs.pairs[usize::from(hole)][to]);
                        }
                        shares[viewer] * f32::from(own.others[usize::from(to)][hole])
                            + allied
                                * shares[party]
                                * f32::from(theirs.others[usize::from(hole)][to])
                    };
                    rows.push(Row::new(holes, 0, |to| -cost(to) as i16));
                }
            }
        }
        Self {
            key: Self::key(situation),
            parties,
            holes,
            rows,
            shares,
        }
    }

    /// What a party's peg on a hole adds to each party's field.
    #[inline]
    pub fn rows(&self, party: usize, hole: Hole) -> &[Row<W>] {
        let count = self.parties.len();
        &self.rows[(party * self.holes + usize::from(hole)) * count..][..count]
    }

    pub fn field(&self, situation: &Situation<W>, viewer: usize) -> Row<W> {
        let seat = situation.seat(self.parties[viewer]);
        let playing = self.parties.iter().map(|&player| situation.pegs[player]);
        let parked = playing.fold(situation.taken, |rest, pegs| rest ^ pegs);
        let mut field = Row::new(self.holes, 0, |hole| {
            let cost = seat.cost(Set::single(hole), parked);
            (-self.shares[viewer] * cost as f32) as i32 as i16
        });
        for (party, &player) in self.parties.iter().enumerate() {
            for hole in situation.pegs[player].holes() {
                field.add(&self.rows(party, hole)[viewer]);
            }
        }
        field
    }

    /// What a party's move is worth if it keeps pace.
    pub fn par(&self, party: usize) -> i32 {
        (self.shares[party] * MOVE as f32) as i32
    }
}
