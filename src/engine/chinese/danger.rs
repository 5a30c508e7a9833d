//! The moves that lose at once or on the next move. They are ruled out before any search, so that avoiding them
//! depends on neither its depth nor its time.

use super::{graph::Occupancy, tables::Situation};
use crate::{
    engine::Level,
    rules::chinese::{Game, Move},
};

/// What a move exposes its player to, least first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Danger {
    Safe,
    /// A rival later in the round gets a finishing move that they did not have.
    Gift,
    /// The next player can end the game by the no-progress rule, with the mover behind.
    StallNext,
    /// The next player can finish.
    FinishNext,
    /// It finishes a rival, or ends the game with the mover behind.
    Loss,
}

/// The legal moves that are the least dangerous as far as a level sees, in their usual order.
pub fn safest_moves<const W: usize>(situation: &Situation<W>, level: Level) -> Vec<Move> {
    let overlooked = match level {
        Level::Beginner => Danger::FinishNext,
        _ => Danger::Safe,
    };
    let mut lookout = Lookout::new(situation);
    let moves = situation.game.legal_moves().into_iter();
    let judged: Vec<_> = moves
        .map(|played| (lookout.danger(played).max(overlooked), played))
        .collect();
    let least = judged.iter().map(|&(danger, _)| danger).min();
    (judged.into_iter())
        .filter_map(|(danger, played)| (Some(danger) == least).then_some(played))
        .collect()
}

struct Lookout<'a, const W: usize> {
    situation: &'a Situation<'a, W>,
    occupancy: Occupancy<'a, W>,
    /// By player, whether they have a finishing move already.
    threatening: [bool; 6],
}

impl<'a, const W: usize> Lookout<'a, W> {
    fn new(situation: &'a Situation<'a, W>) -> Self {
        let mut lookout = Self {
            situation,
            occupancy: Occupancy::new(&situation.tables.graph, situation.taken),
            threatening: [false; 6],
        };
        for rival in situation.playing().skip(1) {
            lookout.threatening[rival] = lookout.can_finish(rival);
        }
        lookout
    }

    fn danger(&mut self, played: Move) -> Danger {
        let Situation {
            game, mover, pegs, ..
        } = *self.situation;
        let empty = self.occupancy.empty().after(played);
        if (self.situation.seat(mover)).finished(pegs[mover].after(played), empty) {
            return Danger::Safe;
        }
        self.occupancy.shift(played);
        let danger = self.of_a_finish();
        self.occupancy.shift(played);
        if danger == Danger::Loss || game.moves_until_stall() > 2 {
            return danger;
        }

        let next = after(game, played);
        let loses = |game: &Game| game.stalled() && is_behind(game, mover);
        let mut replies = next.legal_moves().into_iter();
        match next.turn() {
            None if loses(&next) => Danger::Loss,
            None => Danger::Safe,
            Some(rival) if rival != mover && replies.any(|reply| loses(&after(&next, reply))) => {
                danger.max(Danger::StallNext)
            }
            Some(_) => danger,
        }
    }

    /// The danger that a rival finishes, just after the mover's move.
    fn of_a_finish(&mut self) -> Danger {
        let (situation, empty) = (self.situation, self.occupancy.empty());
        let (mut danger, mut is_next) = (Danger::Safe, true);
        for rival in situation.playing().skip(1) {
            let pegs = situation.pegs[rival];
            if situation.seat(rival).finished(pegs, empty) {
                return Danger::Loss;
            }
            if self.can_finish(rival) {
                danger = danger.max(match (is_next, self.threatening[rival]) {
                    (true, _) => Danger::FinishNext,
                    (false, false) => Danger::Gift,
                    (false, true) => Danger::Safe,
                });
            }
            // A player with no move is skipped.
            is_next = is_next && (pegs.holes()).all(|from| self.occupancy.reach(from).is_empty());
        }
        danger
    }

    fn can_finish(&mut self, rival: usize) -> bool {
        let (seat, pegs) = (self.situation.seat(rival), self.situation.pegs[rival]);
        seat.finishing_move(pegs, &mut self.occupancy).is_some()
    }
}

fn after(game: &Game, legal: Move) -> Game {
    let mut next = game.clone();
    next.play(legal).expect("the move is legal");
    next
}

/// Whether an unfinished player is placed below another.
fn is_behind(game: &Game, player: usize) -> bool {
    game.standings()[player] > game.finished().len() + 1
}
