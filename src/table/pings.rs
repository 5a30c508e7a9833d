//! Whom a table has to ping. It follows from the table alone, so a ping that a crash cut off is still owed afterwards.

use serde::{Deserialize, Serialize};

use super::{Outcome, Seat, Table, Termination, Unseen, UserId, due::AWAY};

/// In the order in which they can come in one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum PingKind {
    /// Calls both players of a tournament's game to its thread. It stands for that turn's ping too.
    Start,
    Turn,
    Reminder,
    Ended,
}

impl PingKind {
    /// Whether it is wanted only until the turn ends.
    pub fn is_for_turn(self) -> bool {
        matches!(self, Self::Turn | Self::Reminder)
    }
}

/// How far a table's pings have got. It never falls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct PingMark {
    pub counter: u32,
    /// The latest that has come due in this turn.
    pub kind: Option<PingKind>,
}

impl Table {
    pub fn ping_mark(&self) -> PingMark {
        let due = [
            (self.pinged, PingKind::Turn),
            (self.reminded, PingKind::Reminder),
            (self.outcome().is_some(), PingKind::Ended),
        ];
        PingMark {
            counter: self.counter,
            kind: due.into_iter().rfind(|(due, _)| *due).map(|(_, kind)| kind),
        }
    }

    /// The pings owed by someone who has sent those up to `sent`.
    pub fn pings_after(&self, sent: PingMark) -> Vec<(UserId, PingKind)> {
        let mark = self.ping_mark();
        let summons = self.summoned.map(|counter| PingMark {
            counter,
            kind: Some(PingKind::Turn),
        });
        if summons > Some(sent) && self.is_playing() && self.unseen != Some(Unseen::Board) {
            return Vec::from_iter(
                self.people()
                    .into_iter()
                    .map(|user| (user, PingKind::Start)),
            );
        }
        let Some(kind) = mark.kind.filter(|_| mark > sent) else {
            return Vec::new();
        };
        let people = match self.outcome() {
            Some(outcome) => self.absent_at(outcome),
            None => Vec::from_iter(self.mover()),
        };
        people.into_iter().map(|user| (user, kind)).collect()
    }

    /// The players who were away when a game with company ended.
    fn absent_at(&self, outcome: &Outcome) -> Vec<UserId> {
        let departures = self.seats.iter().filter(|seat| seat.left.is_some()).count();
        // Someone who left while the others played on has been an onlooker since.
        let concerned = |seat: &&Seat| {
            seat.left
                .is_none_or(|order| outcome.termination == Termination::Time && order == departures)
        };
        let away =
            |seat: &&Seat| self.people().len() > 1 && seat.last_acted + AWAY <= outcome.ended;
        self.seats
            .iter()
            .filter(concerned)
            .filter(away)
            .filter_map(Seat::user)
            .collect()
    }
}
