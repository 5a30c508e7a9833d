//! `/puzzle`. A puzzle's whole state is in its buttons.

use crate::{
    engine::checkers::puzzles::{self, Difficulty, Puzzle},
    host::{
        Host,
        call::{Call, Handled},
        now,
    },
    table::DAY,
    view::{
        Problem, PuzzlePress, PuzzleSpot,
        puzzle::{Progress, message},
    },
};

fn today() -> u32 {
    (now() / DAY) as u32
}

fn fingerprint(puzzle: &Puzzle) -> u32 {
    crc32fast::hash(puzzle.position.fen().as_bytes())
}

impl Host {
    pub(in crate::host) async fn daily_puzzle(&self, call: &Call) -> Handled {
        let (all, day) = (puzzles::all(), today());
        self.pose(call, &all[day as usize % all.len()], day).await
    }

    pub(in crate::host) async fn extra_puzzle(&self, call: &Call, difficulty: usize) -> Handled {
        let wanted = Difficulty::ALL
            .get(difficulty)
            .ok_or(Problem::UnknownButton)?;
        let graded: Vec<&Puzzle> = puzzles::all()
            .iter()
            .filter(|puzzle| puzzle.difficulty == *wanted)
            .collect();
        self.pose(
            call,
            fastrand::choice(graded).ok_or(Problem::PuzzleGone)?,
            0,
        )
        .await
    }

    async fn pose(&self, call: &Call, puzzle: &Puzzle, day: u32) -> Handled {
        let spot = PuzzleSpot {
            puzzle: fingerprint(puzzle),
            ply: 0,
            day,
        };
        self.turn_page(
            call,
            message(
                Default::default(),
                puzzle,
                spot,
                Progress::Asking(0),
                &self.profile(call.who.id).await,
                today(),
            ),
        )
        .await
    }

    pub(in crate::host) async fn solve(
        &self,
        call: &Call,
        mut spot: PuzzleSpot,
        press: PuzzlePress,
    ) -> Handled {
        let puzzle = puzzles::all()
            .iter()
            .find(|puzzle| fingerprint(puzzle) == spot.puzzle)
            .ok_or(Problem::PuzzleGone)?;
        let winning = puzzle.line.get(spot.ply).ok_or(Problem::PuzzleGone)?;
        let progress = match press {
            PuzzlePress::Skip(skipped) => Progress::Asking(skipped),
            PuzzlePress::Reveal => Progress::Revealed,
            PuzzlePress::Try(tried) if tried != winning.to_string() => Progress::Wrong,
            PuzzlePress::Try(_) => {
                spot.ply = puzzle.line.len().min(spot.ply + 2);
                if spot.ply == puzzle.line.len() {
                    Progress::Solved
                } else {
                    Progress::Asking(0)
                }
            }
        };
        // Someone who began just before midnight may finish just after it.
        let profile =
            if progress == Progress::Solved && spot.day > 0 && today().abs_diff(spot.day) <= 1 {
                self.edit_profile(call.who.id, |profile| profile.solve_daily_puzzle(spot.day))
                    .await?
            } else {
                self.profile(call.who.id).await
            };
        self.turn_page(
            call,
            message(
                Default::default(),
                puzzle,
                spot,
                progress,
                &profile,
                today(),
            ),
        )
        .await
    }
}
