//! `/puzzle`. A puzzle's whole state is in its buttons.

use std::sync::Arc;

use async_trait::async_trait;

use super::support::{Call, Command, Handled, Handler, Parts};
use crate::{
    chat::{DailyPuzzles, Profiles},
    engine::checkers::puzzles::{self, Difficulty, Puzzle},
    view::{
        Press, Problem, PuzzlePress, PuzzleSpot,
        command::Heading,
        puzzle::{Progress, message},
    },
};

pub const COMMAND: Command = Command::new("puzzle", Heading::More, &[], build);

struct Puzzles {
    profiles: Arc<Profiles>,
    daily: Arc<DailyPuzzles>,
}

fn build(parts: &Parts) -> Box<dyn Handler> {
    Box::new(Puzzles {
        profiles: parts.profiles.clone(),
        daily: parts.daily.clone(),
    })
}

#[async_trait]
impl Handler for Puzzles {
    async fn run(&self, call: &Call) -> Handled {
        let day = self.daily.today();
        self.pose(call, puzzles::of_day(day), day, false).await
    }

    async fn press(&self, call: &Call, press: &Press) -> Option<Handled> {
        Some(match press {
            Press::Puzzle(spot, press) => self.solve(call, *spot, press).await,
            Press::NewPuzzle(difficulty) => self.extra(call, *difficulty).await,
            Press::Solve { day } => self.pose(call, puzzles::of_day(*day), *day, true).await,
            _ => return None,
        })
    }
}

impl Puzzles {
    async fn extra(&self, call: &Call, difficulty: usize) -> Handled {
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
            false,
        )
        .await
    }

    async fn pose(&self, call: &Call, puzzle: &Puzzle, day: u32, posted: bool) -> Handled {
        let spot = PuzzleSpot {
            puzzle: puzzle.fingerprint,
            ply: 0,
            day,
            posted,
        };
        call.turn_page(message(
            call.language,
            puzzle,
            spot,
            Progress::Asking(0),
            &call.profile().await,
            self.daily.today(),
        ))
        .await
    }

    async fn solve(&self, call: &Call, mut spot: PuzzleSpot, press: &PuzzlePress) -> Handled {
        let puzzle = puzzles::find(spot.puzzle).ok_or(Problem::PuzzleGone)?;
        let winning = puzzle.line.get(spot.ply).ok_or(Problem::PuzzleGone)?;
        let progress = match press {
            PuzzlePress::Skip(skipped) => Progress::Asking(*skipped),
            PuzzlePress::Reveal => Progress::Revealed,
            PuzzlePress::Try(tried) if *tried != winning.to_string() => Progress::Wrong,
            PuzzlePress::Try(_) => {
                spot.ply = puzzle.line.len().min(spot.ply + 2);
                if spot.ply == puzzle.line.len() {
                    Progress::Solved
                } else {
                    Progress::Asking(0)
                }
            }
        };
        if progress == Progress::Solved && spot.posted {
            self.daily
                .note_solver(call.place.guild, spot.day, call.who.id)
                .await?;
        }
        // Someone who began just before midnight may finish just after it.
        let profile = if progress == Progress::Solved
            && spot.day > 0
            && self.daily.today().abs_diff(spot.day) <= 1
        {
            self.profiles
                .edit(call.who.id, |profile| profile.solve_daily_puzzle(spot.day))
                .await?
        } else {
            call.profile().await
        };
        call.turn_page(message(
            call.language,
            puzzle,
            spot,
            progress,
            &profile,
            self.daily.today(),
        ))
        .await
    }
}
