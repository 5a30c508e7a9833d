//! A bracket, in which the best seeds have the byes and meet as late as they can.

use super::{Bout, Score, Tournament, step::Draw, swiss::Sides};

/// What follows from a knockout's game.
pub(super) enum Verdict {
    /// Nobody, if it was drawn and both have withdrawn.
    Through(Option<usize>),
    Replay,
}

impl Tournament {
    /// A knockout's entrants in their slots, at the start and after each round. Neighbours in one list meet for a slot
    /// in the next.
    pub fn bracket(&self) -> Vec<Vec<Option<usize>>> {
        let mut seeds = vec![0];
        while seeds.len() < self.entrants.len() {
            let last = 2 * seeds.len() - 1;
            seeds = seeds.iter().flat_map(|seed| [*seed, last - seed]).collect();
        }
        let taken = |seed| (seed < self.entrants.len()).then_some(seed);
        let mut bracket = vec![Vec::from_iter(seeds.into_iter().map(taken))];
        for (before, round) in self.rounds.iter().enumerate() {
            let through = |pair: &[Option<usize>]| {
                (pair.iter().flatten().copied()).find(|entrant| round.through.contains(entrant))
            };
            bracket.push(bracket[before].chunks(2).map(through).collect());
        }
        bracket
    }
}

pub(super) fn draw(tournament: &Tournament) -> Draw {
    let slots = tournament.bracket().pop().unwrap_or_default();
    let mut draw = Draw::of(tournament, slots.as_chunks().0.iter().copied());
    let sides = Sides::of(tournament);
    for pair in &mut draw.pairs {
        *pair = sides.seat([pair[0].min(pair[1]), pair[0].max(pair[1])]);
    }
    draw
}

/// For a bout of the newest round that has just been scored. Nobody who has withdrawn is given a replay.
pub(super) fn verdict(tournament: &Tournament, bout: &Bout) -> Verdict {
    if let Some(seat) = bout.score.and_then(Score::winner) {
        return Verdict::Through(Some(bout.players[seat]));
    }
    let theirs = |other: &&Bout| other.players.contains(&bout.players[0]);
    let games =
        (tournament.rounds.last()).map_or(0, |last| last.bouts.iter().filter(theirs).count());
    let mut present = (tournament.present()).filter(|entrant| bout.players.contains(entrant));
    match (present.next(), present.next(), games) {
        (Some(_), Some(_), 1) => Verdict::Replay,
        (higher_seed, ..) => Verdict::Through(higher_seed),
    }
}
