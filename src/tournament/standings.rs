//! Points, tie-breaks and places.

use std::{cmp::Reverse, ops::AddAssign};

use super::{Format, Stage, Tournament};
use crate::table::UserId;

/// A score, kept in halves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(u32);

impl Points {
    pub const WIN: Self = Self(2);
    pub const DRAW: Self = Self(1);
    pub const LOSS: Self = Self(0);

    pub fn halves(self) -> u32 {
        self.0
    }
}

impl AddAssign for Points {
    fn add_assign(&mut self, more: Self) {
        self.0 += more.0;
    }
}

/// One entrant's results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Line {
    pub entrant: usize,
    pub points: Points,
    /// The sum of their opponents' points.
    pub buchholz: Points,
    /// The points of those whom they beat and half the points of those with whom they drew, in quarters.
    pub sonneborn_berger: u32,
}

impl Tournament {
    /// Every entrant, first place first. No place is shared: the last tie-break is the seed.
    ///
    /// A knockout goes by how far each has come. Otherwise those who have withdrawn follow all those who have stayed.
    pub fn standings(&self) -> Vec<Line> {
        let mut lines = self.lines();
        lines.sort_by_cached_key(|line| {
            let stayed = !self.entrants[line.entrant].withdrawn;
            Reverse(match self.plan.format {
                Format::Knockout => {
                    let still_in = self.is_playing(line.entrant);
                    let progress = 2 * self.ties_won(line.entrant) + usize::from(still_in);
                    (progress, stayed, line.points, Points::LOSS, 0)
                }
                Format::Swiss | Format::RoundRobin => {
                    (0, stayed, line.points, line.buchholz, line.sonneborn_berger)
                }
            })
        });
        lines
    }

    /// The entrant who has won it. There is none if all who might have done so withdrew.
    pub fn winner(&self) -> Option<usize> {
        let last = self
            .rounds
            .last()
            .filter(|_| self.stage == Stage::Finished)?;
        match self.plan.format {
            Format::Knockout => last.through.first().copied(),
            Format::Swiss | Format::RoundRobin => {
                let first = self.standings().first()?.entrant;
                (!self.entrants[first].withdrawn).then_some(first)
            }
        }
    }

    /// The winner, unless they have been forgotten.
    pub fn champion(&self) -> Option<UserId> {
        self.entrants[self.winner()?].user()
    }

    fn ties_won(&self, entrant: usize) -> usize {
        let rounds = self.rounds.iter();
        rounds
            .filter(|round| round.through.contains(&entrant))
            .count()
    }

    /// By seed.
    fn lines(&self) -> Vec<Line> {
        let blank = |entrant| Line {
            entrant,
            ..Line::default()
        };
        let mut lines: Vec<Line> = (0..self.entrants.len()).map(blank).collect();
        let mut results = Vec::new();
        for bout in self.bouts() {
            if let Some(points) = bout.score.and_then(|score| score.points()) {
                let [first, second] = bout.players;
                results.extend([(first, second, points[0]), (second, first, points[1])]);
            }
        }
        for &entrant in self.rounds.iter().flat_map(|round| &round.byes) {
            lines[entrant].points += Points::WIN;
        }
        for &(entrant, _, points) in &results {
            lines[entrant].points += points;
        }
        for (entrant, opponent, points) in results {
            let theirs = lines[opponent].points;
            lines[entrant].buchholz += theirs;
            lines[entrant].sonneborn_berger += points.0 * theirs.0;
        }
        lines
    }
}
