//! What a live game asks of the bots, each on the threads and with the time that suit it.

use std::{
    sync::{Arc, Once, atomic::AtomicBool},
    time::Duration,
};

use prometheus_client::registry::Registry;
use tokio::{sync::Mutex, task::spawn_blocking};

use super::{Pool, Task, pool::spawn};
use crate::{
    engine::{
        DrawAnswer, Level, Limits, Options, Thought,
        checkers::{Endgames, practice::Outlook},
    },
    rules::{Game, Move, checkers::Variant},
    table::{Coaching, Table},
};

const HINT_TIME: Duration = Duration::from_millis(700);
/// For all the bots at a table together, leaving room within the promised 100 ms.
const DRAW_TIME: Duration = Duration::from_millis(80);
/// A bot spends at most this part of the time on its clock, which leaves the rest for a queue and the commit.
const CLOCK_PART: u32 = 4;
/// Between two looks for tables that `kingme endgames` has built.
const LOOK_GAP: Duration = Duration::from_secs(1);

fn thinking_time(table: &Table, level: Level) -> Duration {
    let spare = Duration::from_millis(table.turn_time()) / CLOCK_PART;
    level.time().min(spare)
}

/// Picks up large tables as they appear, for as long as anybody else holds `endgames`.
fn keep_looking(endgames: Arc<Endgames>) {
    while Arc::strong_count(&endgames) > 1 {
        endgames.look_for_large();
        std::thread::sleep(LOOK_GAP);
    }
}

pub struct Thinkers {
    /// Bots' moves, and hints.
    moves: Pool,
    /// Draw offers, on a thread of their own so that they never wait for a move.
    draws: Pool,
    endgames: Arc<Endgames>,
    /// Each thread that is preparing tables holds a clone.
    preparing: Arc<()>,
    prepared: [Once; Variant::ALL.len()],
    /// Held by whoever waits for the American tables, so that a crowd takes only one thread.
    /// Only the tables' own locks are taken under it.
    awaited: Mutex<()>,
}

impl Thinkers {
    pub fn start(threads: usize, endgames: Arc<Endgames>) -> Self {
        Self {
            preparing: Arc::default(),
            moves: Pool::start("bot", threads.max(1), 7, &endgames),
            draws: Pool::start("draws", 1, 0, &endgames),
            endgames,
            prepared: [const { Once::new() }; _],
            awaited: Mutex::default(),
        }
    }

    /// The move of the bot whose turn it is; `None` after a fault. A watched game's search gives way to any other.
    pub(super) fn choose(
        &self,
        table: Arc<Table>,
        stop: Arc<AtomicBool>,
    ) -> impl Future<Output = Option<Move>> + use<> {
        self.prepare_for(&table.game);
        let level = table.terms.strength().draw(&mut fastrand::Rng::new());
        let task = Task {
            wanted: thinking_time(&table, level),
            yields: table.watched,
            stop,
        };
        let endgames = table.terms.ending().map(|_| self.endgames.clone());
        let thought = self.moves.run(task, move |bots, limits| {
            // Just after a restart, the defence would not be perfect without this.
            if let Some(endgames) = endgames.filter(|it| !it.is_ready(Variant::American)) {
                endgames.prepare(Variant::American);
            }
            bots.think(
                &table.game,
                &Options {
                    level,
                    limits,
                    seed: fastrand::u64(..),
                    book: true,
                },
            )
        });
        async { Some(thought.await??.best) }
    }

    /// The best move at full strength. The search is queued at once.
    pub fn hint(&self, table: Arc<Table>) -> impl Future<Output = Option<Thought<Move>>> + use<> {
        self.prepare_for(&table.game);
        let thought = self
            .moves
            .run(Task::lasting(HINT_TIME), move |bots, limits| {
                bots.analyse(&table.game, &limits)
            });
        async { thought.await? }
    }

    /// The first refusal among the bots in `seats`, or else the last one's consent.
    pub(super) async fn judge_draw(
        &self,
        table: Arc<Table>,
        seats: Vec<usize>,
    ) -> Option<DrawAnswer> {
        self.prepare_for(&table.game);
        let judged = self
            .draws
            .run(Task::lasting(DRAW_TIME), move |bots, limits| {
                let each = Limits {
                    time: limits.time.map(|time| time / seats.len().max(1) as u32),
                    ..limits
                };
                let mut answer = DrawAnswer::StillPlay;
                for seat in seats {
                    answer = bots.judge_draw(&table.game, seat, &each);
                    if !answer.accepts() {
                        break;
                    }
                }
                answer
            });
        judged.await
    }

    /// Has a variant's endgame tables made ready in the background, the first time that a game needs them.
    pub fn prepare_for(&self, game: &Game) {
        if let Some(variant) = game.variant() {
            self.prepared[variant as usize].call_once(|| {
                let endgames = self.endgames.clone();
                let preparing = self.preparing.clone();
                spawn("endgames", 10, move || {
                    endgames.prepare(variant);
                    drop(preparing);
                    if variant == Variant::American {
                        keep_looking(endgames);
                    }
                });
            });
        }
    }

    /// The tables, once American's are ready. On a new installation that takes a few seconds.
    pub async fn american_tables(&self) -> Arc<Endgames> {
        let endgames = self.endgames.clone();
        let _turn = self.awaited.lock().await;
        if let Err(cause) = spawn_blocking(move || endgames.prepare(Variant::American)).await {
            tracing::error!("the endgame tables could not be prepared: {cause}");
        }
        self.endgames.clone()
    }

    /// Notes on the table of an ending for practice how it now stands.
    pub(super) async fn appraise(&self, table: &mut Table) {
        if let (Some(Coaching::Ending(_, outlook)), Game::Checkers(game)) =
            (&mut table.terms.coaching, &table.game)
        {
            let position = game.position().into();
            *outlook = match Outlook::of(&self.endgames, &position) {
                Outlook::Unknown => Outlook::of(&*self.american_tables().await, &position),
                known => known,
            };
        }
    }

    /// Whether the tables of `game`, which [`Self::prepare_for`] has asked for, are still on their way.
    pub fn awaits_tables(&self, game: &Game) -> bool {
        Arc::strong_count(&self.preparing) > 1
            && (game.variant()).is_some_and(|variant| !self.endgames.is_ready(variant))
    }

    /// The tables take seconds to build.
    #[cfg(test)]
    pub fn do_without_endgames(&self) {
        self.prepared.iter().for_each(|once| once.call_once(|| ()));
    }

    /// Whether searches are waiting for a thread.
    pub fn is_behind(&self) -> bool {
        self.moves.backlog() > 0
    }

    pub(super) fn has_idle_thread(&self) -> bool {
        self.moves.has_idle_thread()
    }

    /// Cuts every running search short.
    pub fn hurry(&self) {
        self.moves.hurry();
        self.draws.hurry();
    }

    pub fn register_metrics(&self, registry: &mut Registry) {
        registry.register(
            "bot_queue",
            "Searches that wait for a thread",
            self.moves.queued(),
        );
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::{Invitation, testing::*};

    #[test]
    fn a_bot_that_is_short_of_time_thinks_for_less() {
        let mut game = Sitting::open(proposal(Invitation::Bot, checkers_start())).on_clock("3+2");
        game.play(3);
        assert_eq!(
            thinking_time(&game.table, Level::Master),
            Level::Master.time()
        );
        game.table.seats[1].time = Some(2000);
        assert_eq!(
            thinking_time(&game.table, Level::Master),
            Duration::from_millis(500)
        );
    }
}
