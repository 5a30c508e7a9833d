//! A person's settings and puzzle streak.

use super::Language;

/// What belongs to a person in every server.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Profile {
    pub fixed_board: bool,
    pub no_pings: bool,
    pub high_contrast: bool,
    /// Without one, their Discord's.
    pub language: Option<Language>,
    /// The last day, counted from 1970, whose puzzle they solved.
    pub puzzle_day: u32,
    /// The days in a row up to `puzzle_day`.
    pub puzzle_streak: u32,
    pub best_puzzle_streak: u32,
}

impl Profile {
    /// The streak as it stands: it lasts through the day after the last solution.
    pub fn streak_on(&self, day: u32) -> u32 {
        if day <= self.puzzle_day + 1 {
            self.puzzle_streak
        } else {
            0
        }
    }

    pub fn solve_daily_puzzle(&mut self, day: u32) {
        if day > self.puzzle_day {
            self.puzzle_streak = self.streak_on(day) + 1;
            self.puzzle_day = day;
            self.best_puzzle_streak = self.best_puzzle_streak.max(self.puzzle_streak);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_puzzle_streak_counts_each_day_once_and_breaks_on_a_missed_day() {
        let mut profile = Profile::default();
        [10, 11, 11, 12]
            .into_iter()
            .for_each(|day| profile.solve_daily_puzzle(day));
        assert_eq!([12, 13, 14].map(|day| profile.streak_on(day)), [3, 3, 0]);
        profile.solve_daily_puzzle(14);
        assert_eq!((profile.puzzle_streak, profile.best_puzzle_streak), (1, 3));
    }
}
