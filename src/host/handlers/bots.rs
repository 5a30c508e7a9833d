//! Requests that wait for a bot's opinion: draw offers and hints.

use std::{sync::Arc, time::Duration};

use super::play::locate;
use crate::{
    engine::{DrawAnswer, Limits},
    host::{
        Host,
        call::{Call, Handled},
        limits::Effort,
        pool::Task,
    },
    table::{Action, Event, Table, TableId},
    view::{Problem, Remark, notice},
};

const HINT_TIME: Duration = Duration::from_millis(700);
/// For all the bots at a table together, leaving room within the promised 100 ms.
const DRAW_TIME: Duration = Duration::from_millis(80);

impl Host {
    pub(super) async fn offer_draw(self: &Arc<Self>, call: &Call, id: Option<TableId>) -> Handled {
        let (mut id, mut judged) = (id, None::<DrawAnswer>);
        loop {
            let mut room = self.room(call.place.guild, call.place.channel).await?;
            let action = Action::Draw {
                bots_agree: judged.map(DrawAnswer::accepts),
            };
            let change = self.step(&locate(&room, call, id)?.table, &call.actor(), action)?;
            if let [Event::AskBots(seats)] = &change.events[..] {
                drop(room);
                id = Some(change.after.id);
                judged = Some(self.judge_draw(change.after, seats.clone()).await?);
                continue;
            }
            return match judged.filter(|_| change.after.is_playing()) {
                Some(declined) => {
                    self.commit(&mut room, vec![change], None).await?;
                    drop(room);
                    self.whisper(call, notice::bot_on_draw(Default::default(), declined))
                        .await
                }
                None => {
                    let unasked = change
                        .after
                        .claim()
                        .filter(|_| change.after.has_bots())
                        .map(|_| DrawAnswer::Claimable);
                    let remark = judged
                        .filter(|answer| answer.accepts())
                        .or(unasked)
                        .map(Remark::BotOnDraw);
                    self.commit_for(call, room, vec![change], remark).await
                }
            };
        }
    }

    /// The first refusal among the bots in `seats`, or else the last one's consent.
    async fn judge_draw(&self, table: Table, seats: Vec<usize>) -> Result<DrawAnswer, Problem> {
        self.pools.prepare_for(&table.game);
        let judged = self
            .pools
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
        judged.await.ok_or(Problem::Fault)
    }

    pub(super) async fn hint(self: &Arc<Self>, call: &Call, id: Option<TableId>) -> Handled {
        let _turn = self.limits.begin(call.who.id, Effort::Hint)?;
        let mut room = self.room(call.place.guild, call.place.channel).await?;
        let change = self.step(&locate(&room, call, id)?.table, &call.actor(), Action::Hint)?;
        let table = Arc::new(change.after.clone());
        self.commit(&mut room, vec![change], None).await?;
        drop(room);

        self.pools.prepare_for(&table.game);
        let searched = table.clone();
        let thought = self
            .pools
            .moves
            .run(Task::lasting(HINT_TIME), move |bots, limits| {
                bots.analyse(&searched.game, &limits)
            });
        call.responder.defer(true).await;
        let thought = thought.await.flatten().ok_or(Problem::Fault)?;
        self.whisper(
            call,
            notice::hint(
                Default::default(),
                &table,
                &self.profile(call.who.id).await,
                &thought,
            ),
        )
        .await?;
        if table.people().len() > 1 && self.memory.hinted.get(&table.id) != Some(table.counter) {
            self.memory.hinted.put(table.id, table.counter);
            self.announce(call, notice::hint_taken(Default::default(), call.who.id))
                .await?;
        }
        Ok(())
    }
}
