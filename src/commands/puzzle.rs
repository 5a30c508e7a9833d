//! `/puzzle`. Where someone stands in a puzzle is in its buttons, and only the ends of their tries are stored.
//!
//! A person's lock is held while their puzzle ratings are rewritten, and no other lock is taken under it.

use std::sync::Arc;

use async_trait::async_trait;

use super::support::{
    Asker, Call, Chores, Command, Handled, Handler, Opt, Parts, Quota,
    options::{GAME_KIND, text},
};
use crate::{
    chat::{DailyPuzzles, Profiles},
    engine::puzzles::{Difficulty, Puzzle, Theme},
    live::Stripes,
    rules::GameKind,
    store::records::{ReadError, Records, Write},
    table::UserId,
    view::{
        Press, Problem, PuzzlePress, PuzzleSpot,
        command::Heading,
        puzzle::{Progress, Sitting, Solver},
    },
};

pub const COMMAND: Command = Command::new(
    "puzzle",
    Heading::More,
    &[GAME_KIND.offered, THEME.offered],
    build,
);

const THEME: Opt<Theme> = Opt::choice("theme", &Theme::NAMES, |value| Theme::named(text(value)?));

struct PuzzleCommand {
    puzzles: Arc<Puzzles>,
    offers_board: bool,
}

fn build(parts: &Parts) -> Box<dyn Handler> {
    Box::new(PuzzleCommand {
        puzzles: parts.puzzles.clone(),
        offers_board: parts.public_url.is_some(),
    })
}

#[async_trait]
impl Handler for PuzzleCommand {
    async fn run(&self, call: &Call) -> Handled {
        let (puzzles, user) = (&self.puzzles, call.who.id);
        let sitting = match (call.option(&GAME_KIND)?, call.option(&THEME)?) {
            (None, None) => Ok(puzzles.of_day(user, puzzles.daily.today(), false).await),
            (Some(kind), None) => puzzles.next(user, kind, None, None).await,
            (Some(kind), Some(theme)) if kind != theme.kind() => {
                Err(Problem::ThemeOfOtherGame(theme.kind()))
            }
            (_, Some(theme)) => puzzles.next(user, theme.kind(), Some(theme), None).await,
        };
        self.show(call, sitting).await
    }

    async fn press(&self, call: &Call, press: &Press) -> Option<Handled> {
        let sitting = self.puzzles.press(call.asker(), press).await?;
        Some(self.show(call, sitting).await)
    }
}

impl PuzzleCommand {
    async fn show(&self, call: &Call, sitting: Result<Sitting, Problem>) -> Handled {
        let message = sitting?.message(call.language, self.offers_board);
        call.turn_page(message).await
    }
}

/// Poses puzzles and judges tries, for the chat and the touch board alike.
pub struct Puzzles {
    records: Arc<Records>,
    profiles: Arc<Profiles>,
    daily: Arc<DailyPuzzles>,
    chores: Arc<Chores>,
    refutations: Quota,
    people: Stripes,
}

impl Puzzles {
    pub fn new(
        records: Arc<Records>,
        profiles: Arc<Profiles>,
        daily: Arc<DailyPuzzles>,
        chores: Arc<Chores>,
    ) -> Self {
        Self {
            records,
            profiles,
            daily,
            chores,
            refutations: Quota::new(4, 256),
            people: Stripes::default(),
        }
    }

    /// `None` for a button that is no puzzle's.
    pub async fn press(&self, asker: Asker, press: &Press) -> Option<Result<Sitting, Problem>> {
        let user = asker.user;
        Some(match press {
            Press::Puzzle(spot, press) => self.solve(asker, *spot, press).await,
            Press::NewPuzzle(difficulty) => match Difficulty::ALL.get(*difficulty) {
                Some(wanted) => {
                    self.next(user, GameKind::Checkers, None, Some(*wanted))
                        .await
                }
                None => Err(Problem::UnknownButton),
            },
            Press::NextPuzzle(kind, theme) => self.next(user, *kind, *theme, None).await,
            Press::Solve { day } => Ok(self.of_day(user, *day, true).await),
            _ => return None,
        })
    }

    /// For showing only: without the store, a newcomer's ratings do.
    async fn solver(&self, user: UserId) -> Solver {
        let solving = match self.records.health().writes_work() {
            true => self.records.solving(user).await.ok(),
            false => None,
        };
        Solver {
            profile: self.profiles.get(user).await,
            solving: solving.unwrap_or_default(),
            change: None,
            today: self.daily.today(),
        }
    }

    async fn of_day(&self, user: UserId, day: u32, posted: bool) -> Sitting {
        let puzzle = Puzzle::of_day(day);
        let spot = PuzzleSpot {
            day,
            posted,
            ..start(puzzle)
        };
        let solver = self.solver(user).await;
        Sitting {
            puzzle,
            spot,
            progress: Progress::Asking(0),
            solver,
        }
    }

    async fn next(
        &self,
        user: UserId,
        kind: GameKind,
        theme: Option<Theme>,
        difficulty: Option<Difficulty>,
    ) -> Result<Sitting, Problem> {
        let (solver, mut puzzles) = (self.solver(user).await, Puzzle::all(kind));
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
        Ok(Sitting {
            puzzle,
            spot,
            progress: Progress::Asking(0),
            solver,
        })
    }

    async fn solve(
        &self,
        asker: Asker,
        mut spot: PuzzleSpot,
        press: &PuzzlePress,
    ) -> Result<Sitting, Problem> {
        let user = asker.user;
        let puzzle = Puzzle::find(spot.puzzle).ok_or(Problem::PuzzleGone)?;
        let solution = puzzle.solution();
        let progress = match (press, solution.get(spot.ply)) {
            (PuzzlePress::Reveal, _) if spot.ply <= solution.len() => Progress::Revealed,
            (PuzzlePress::Skip(_), None) if spot.ply == solution.len() => Progress::Solved,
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
                let (slot, tried) = (self.refutations.take(user)?, tried.clone());
                let refute = move |bots: &mut _| puzzle.refute(bots, spot.ply, &tried);
                let refutation = self
                    .chores
                    .short(&slot, refute)
                    .await
                    .ok_or(Problem::Fault)?;
                Progress::Wrong(refutation.ok_or(Problem::UnknownButton)?)
            }
        };
        let solver = match (press, &progress) {
            // A solved puzzle that is only shown again is not counted again.
            (PuzzlePress::Skip(_), _) | (_, Progress::Asking(_) | Progress::Picked(_)) => {
                self.solver(user).await
            }
            (_, Progress::Wrong(_) | Progress::Revealed | Progress::Solved) => {
                self.end_try(asker, puzzle, spot, &progress).await?
            }
        };
        Ok(Sitting {
            puzzle,
            spot,
            progress,
            solver,
        })
    }

    /// Stores what the end of a try does to the rating and the streak.
    async fn end_try(
        &self,
        asker: Asker,
        puzzle: Puzzle,
        spot: PuzzleSpot,
        progress: &Progress,
    ) -> Result<Solver, Problem> {
        let (user, today, solved) = (
            asker.user,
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
            self.daily.note_solver(asker.guild, spot.day, user).await?;
        }
        // Someone who began just before midnight may finish just after it.
        let profile = match earned && today.abs_diff(spot.day) <= 1 {
            true => {
                self.profiles
                    .edit(user, |profile| profile.solve_daily_puzzle(spot.day))
                    .await?
            }
            false => self.profiles.get(user).await,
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
