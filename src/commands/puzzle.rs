//! `/puzzle`. Where someone stands in a puzzle is in its buttons, and only the ends of their tries are stored.
//!
//! A person's lock is held while their puzzle ratings are rewritten, and no other lock is taken under it.

use std::sync::Arc;

use async_trait::async_trait;

use super::support::{
    Call, Chores, Command, Handled, Handler, Opt, Parts, Quota,
    options::{GAME_KIND, text},
};
use crate::{
    chat::{DailyPuzzles, Profiles},
    engine::puzzles::{Difficulty, Puzzle, Theme},
    live::Stripes,
    rules::GameKind,
    store::records::{ReadError, Records, Write},
    view::{
        Press, Problem, PuzzlePress, PuzzleSpot,
        command::Heading,
        puzzle::{Progress, Solver, message},
    },
};

pub const COMMAND: Command = Command::new(
    "puzzle",
    Heading::More,
    &[GAME_KIND.offered, THEME.offered],
    build,
);

const THEME: Opt<Theme> = Opt::choice("theme", &Theme::NAMES, |value| Theme::named(text(value)?));

struct Puzzles {
    records: Arc<Records>,
    profiles: Arc<Profiles>,
    daily: Arc<DailyPuzzles>,
    chores: Arc<Chores>,
    refutations: Quota,
    people: Stripes,
}

fn build(parts: &Parts) -> Box<dyn Handler> {
    Box::new(Puzzles {
        records: parts.records.clone(),
        profiles: parts.profiles.clone(),
        daily: parts.daily.clone(),
        chores: parts.chores.clone(),
        refutations: Quota::new(4, 256),
        people: Stripes::default(),
    })
}

#[async_trait]
impl Handler for Puzzles {
    async fn run(&self, call: &Call) -> Handled {
        match (call.option(&GAME_KIND)?, call.option(&THEME)?) {
            (None, None) => self.of_day(call, self.daily.today(), false).await,
            (Some(kind), None) => self.next(call, kind, None, None).await,
            (Some(kind), Some(theme)) if kind != theme.kind() => {
                Err(Problem::ThemeOfOtherGame(theme.kind()))
            }
            (_, Some(theme)) => self.next(call, theme.kind(), Some(theme), None).await,
        }
    }

    async fn press(&self, call: &Call, press: &Press) -> Option<Handled> {
        Some(match press {
            Press::Puzzle(spot, press) => self.solve(call, *spot, press).await,
            Press::NewPuzzle(difficulty) => match Difficulty::ALL.get(*difficulty) {
                Some(wanted) => {
                    self.next(call, GameKind::Checkers, None, Some(*wanted))
                        .await
                }
                None => Err(Problem::UnknownButton),
            },
            Press::NextPuzzle(kind, theme) => self.next(call, *kind, *theme, None).await,
            Press::Solve { day } => self.of_day(call, *day, true).await,
            _ => return None,
        })
    }
}

impl Puzzles {
    /// For showing only: without the store, a newcomer's ratings do.
    async fn solver(&self, call: &Call) -> Solver {
        let solving = match self.records.health().writes_work() {
            true => self.records.solving(call.who.id).await.ok(),
            false => None,
        };
        Solver {
            profile: call.profile().await,
            solving: solving.unwrap_or_default(),
            change: None,
            today: self.daily.today(),
        }
    }

    async fn of_day(&self, call: &Call, day: u32, posted: bool) -> Handled {
        let puzzle = Puzzle::of_day(day);
        let spot = PuzzleSpot {
            day,
            posted,
            ..start(puzzle)
        };
        let solver = self.solver(call).await;
        call.turn_page(message(
            call.language,
            puzzle,
            spot,
            &Progress::Asking(0),
            &solver,
        ))
        .await
    }

    async fn next(
        &self,
        call: &Call,
        kind: GameKind,
        theme: Option<Theme>,
        difficulty: Option<Difficulty>,
    ) -> Handled {
        let (solver, mut puzzles) = (self.solver(call).await, Puzzle::all(kind));
        // Their solutions would spoil a streak.
        let days = solver.today.saturating_sub(1)..=solver.today + 1;
        let dailies = Vec::from_iter(days.map(|day| Puzzle::of_day(day).fingerprint()));
        puzzles.retain(|puzzle| {
            theme.is_none_or(|theme| puzzle.themes().contains(&theme))
                && difficulty.is_none_or(|wanted| puzzle.difficulty() == wanted)
                && !dailies.contains(&puzzle.fingerprint())
        });
        let (rating, tried) = (solver.solving.rating(kind).points, &solver.solving.tried);
        let puzzle = Puzzle::pick(puzzles, rating, tried, &mut fastrand::Rng::new());
        let puzzle = puzzle.ok_or(Problem::PuzzleGone)?;
        let spot = PuzzleSpot {
            theme,
            ..start(puzzle)
        };
        call.turn_page(message(
            call.language,
            puzzle,
            spot,
            &Progress::Asking(0),
            &solver,
        ))
        .await
    }

    async fn solve(&self, call: &Call, mut spot: PuzzleSpot, press: &PuzzlePress) -> Handled {
        let puzzle = Puzzle::find(spot.puzzle).ok_or(Problem::PuzzleGone)?;
        let solution = puzzle.solution();
        let progress = match (press, solution.get(spot.ply)) {
            (PuzzlePress::Reveal, _) if spot.ply <= solution.len() => Progress::Revealed,
            (PuzzlePress::Reveal, _) | (_, None) => return Err(Problem::PuzzleGone),
            (PuzzlePress::Skip(skipped), _) => Progress::Asking(*skipped),
            (PuzzlePress::Pick(peg), _) => match puzzle {
                Puzzle::Chinese(own) if own.after(spot.ply).has(*peg) => Progress::Picked(*peg),
                Puzzle::Chinese(_) | Puzzle::Checkers(_) => return Err(Problem::UnknownButton),
            },
            (PuzzlePress::Try(tried), Some(right)) if tried == right => {
                spot.ply = puzzle.ply_after(spot.ply);
                if spot.ply == solution.len() {
                    Progress::Solved
                } else {
                    Progress::Asking(0)
                }
            }
            (PuzzlePress::Try(tried), _) => {
                let (slot, tried) = (self.refutations.take(call.who.id)?, tried.clone());
                let refute = move |bots: &mut _| puzzle.refute(bots, spot.ply, &tried);
                let refutation = self
                    .chores
                    .short(&slot, refute)
                    .await
                    .ok_or(Problem::Fault)?;
                Progress::Wrong(refutation.ok_or(Problem::UnknownButton)?)
            }
        };
        let solver = match progress {
            Progress::Asking(_) | Progress::Picked(_) => self.solver(call).await,
            Progress::Wrong(_) | Progress::Revealed | Progress::Solved => {
                self.end_try(call, puzzle, spot, &progress).await?
            }
        };
        call.turn_page(message(call.language, puzzle, spot, &progress, &solver))
            .await
    }

    /// Stores what the end of a try does to the rating and the streak.
    async fn end_try(
        &self,
        call: &Call,
        puzzle: Puzzle,
        spot: PuzzleSpot,
        progress: &Progress,
    ) -> Result<Solver, Problem> {
        let (user, today, solved) = (
            call.who.id,
            self.daily.today(),
            matches!(progress, Progress::Solved),
        );
        let person = self.people.lock(user.0).await;
        let stored = match self.records.solving(user).await {
            Ok(stored) => Some(stored),
            // It is left as it is, and the puzzle goes on unrated.
            Err(ReadError::Unreadable) => None,
            Err(ReadError::Store(cause)) => return Err(cause.into()),
        };
        let mut solving = stored.clone().unwrap_or_default();
        let change = stored.as_ref().and_then(|_| solving.enter(puzzle, solved));
        if matches!(progress, Progress::Revealed) {
            // An old message may hold the same puzzle as another day's, or as an extra one.
            let day = if puzzle == Puzzle::of_day(today) {
                today
            } else {
                spot.day.min(today)
            };
            solving.shown_day = solving.shown_day.max(day);
        }
        if stored.is_some_and(|stored| stored != solving) {
            let mut write = Write::default();
            write.solving(user, &solving);
            self.records.commit(write).await?;
        }
        drop(person);
        let earned = solved && solving.earns(spot.day);
        if earned && spot.posted {
            self.daily
                .note_solver(call.place.guild, spot.day, user)
                .await?;
        }
        // Someone who began just before midnight may finish just after it.
        let profile = match earned && today.abs_diff(spot.day) <= 1 {
            true => {
                self.profiles
                    .edit(user, |profile| profile.solve_daily_puzzle(spot.day))
                    .await?
            }
            false => call.profile().await,
        };
        Ok(Solver {
            profile,
            solving,
            change,
            today,
        })
    }
}

/// The start of an extra puzzle.
fn start(puzzle: Puzzle) -> PuzzleSpot {
    PuzzleSpot {
        puzzle: puzzle.fingerprint(),
        ply: 0,
        day: 0,
        posted: false,
        theme: None,
    }
}
