//! Everything that is done at a live table.

use std::{sync::Arc, time::Duration};

use crate::{
    engine::{DrawAnswer, Limits},
    host::{
        Host,
        call::{Call, Handled, Options, Pressed},
        commit::Change,
        pool::Task,
        port::Value,
        rooms::{Live, Room, RoomGuard},
        screen::{Answer, Way},
    },
    table::{Action, Event, Guard, MessageId, Refusal, Table, TableId},
    view::{self, Focus, Look, Message, Plain, Problem, TablePress, notice, scene::Spin},
};

const HINT_TIME: Duration = Duration::from_millis(700);
/// For all the bots at a table together, leaving room within the promised 100 ms.
const DRAW_TIME: Duration = Duration::from_millis(80);

impl Host {
    pub(in crate::host) async fn press_on_table(
        self: &Arc<Self>,
        call: &Call,
        id: TableId,
        press: TablePress,
    ) -> Handled {
        let handled = match press {
            TablePress::Plain(plain) => self.plain(call, Some(id), plain).await,
            TablePress::Move(guard, typed) => {
                self.act(
                    call,
                    Some(id),
                    Action::Move {
                        typed,
                        guard: Some(guard),
                    },
                )
                .await
            }
            TablePress::AnswerDraw(offer, accept) => {
                self.act(call, Some(id), Action::AnswerDraw { offer, accept })
                    .await
            }
            TablePress::AnswerUndo(request, allow) => {
                self.act(call, Some(id), Action::AnswerUndo { request, allow })
                    .await
            }
            TablePress::Focus(guard, focus) => self.refocus(call, id, guard, focus).await,
            TablePress::Peek(spin) => self.peek(call, id, spin).await,
            TablePress::Turn(guard, focus) => match self.refocus(call, id, guard, focus).await {
                Err(Problem::Refused(_)) => self.peek(call, id, focus.spin).await,
                turned => turned,
            },
        };
        match (handled, call.pressed) {
            (
                Err(problem @ Problem::Refused(_)),
                Some(Pressed {
                    message,
                    private: false,
                }),
            ) => self.refuse_and_catch_up(call, id, message, problem).await,
            (handled, _) => handled,
        }
    }

    /// A refused press may come from a board that the bot had no way to update. The press itself is such a way.
    async fn refuse_and_catch_up(
        self: &Arc<Self>,
        call: &Call,
        id: TableId,
        pressed: MessageId,
        problem: Problem,
    ) -> Handled {
        let room = self.room(call.place.guild, call.place.channel).await?;
        if let Some(live) = room.get(id) {
            if !live.screen.is_stuck() {
                return Err(problem);
            }
            let mut answer = Answer::new(call, Way::Update(pressed));
            answer.aside = Some(problem.message());
            return self.show(live, answer);
        }
        drop(room);
        let Some(table) = self.records.table(id).await? else {
            return Err(problem);
        };
        self.replace(call, view::table_message(&table, &Look::default()))
            .await?;
        Err(Refusal::GameOver.into())
    }

    /// A button on table `id`, or the command that does the same in the caller's own game.
    pub(in crate::host) async fn plain(
        self: &Arc<Self>,
        call: &Call,
        id: Option<TableId>,
        plain: Plain,
    ) -> Handled {
        let action = match plain {
            Plain::AskResign => return self.ask_to_resign(call, id).await,
            Plain::Draw => return self.offer_draw(call, id).await,
            Plain::Hint => return self.hint(call, id).await,
            Plain::Resign => {
                return self
                    .leave(call, id, Action::Resign, notice::resigned())
                    .await;
            }
            Plain::LeaveUnfinished => {
                return self
                    .leave(call, id, Action::LeaveUnfinished, notice::left_unfinished())
                    .await;
            }
            Plain::Rematch => return self.rematch(call, id.ok_or(Problem::NoGame)?).await,
            Plain::Review => return self.review_stored(call, id.ok_or(Problem::NoGame)?).await,
            Plain::Replay => return self.replay(call, id.ok_or(Problem::NoGame)?).await,
            Plain::Accept => Action::Accept,
            Plain::Decline => Action::Decline,
            Plain::Cancel => Action::Cancel,
            Plain::Join => Action::Join,
            Plain::Leave => Action::Leave,
            Plain::AddBot => Action::AddBot,
            Plain::Start => Action::Start,
            Plain::Undo => Action::Undo,
            Plain::Stop => Action::Stop,
        };
        self.act(call, id, action).await
    }

    /// Takes an action that is answered with the board.
    pub(in crate::host) async fn act(
        self: &Arc<Self>,
        call: &Call,
        id: Option<TableId>,
        action: Action,
    ) -> Handled {
        let room = self.room(call.place.guild, call.place.channel).await?;
        let invited = matches!(
            action,
            Action::Accept
                | Action::Decline
                | Action::Cancel
                | Action::Join
                | Action::Leave
                | Action::AddBot
                | Action::Start
        );
        let table = match locate(&room, call, id) {
            Err(_) if invited => return Err(Refusal::NoLongerOpen.into()),
            live => live?.table.clone(),
        };
        let changes = match action {
            Action::Accept | Action::Join => self.take_seat(call, &room, &table, action.clone())?,
            _ => vec![self.step(&table, &call.actor(), action.clone())?],
        };
        if matches!(action, Action::Decline) {
            self.note_answered(call, &table);
        }
        let remark = match action {
            _ if changes[0].after.position.plies() < table.position.plies() => {
                Some(notice::taken_back())
            }
            Action::AnswerDraw { accept: false, .. } => Some(notice::draw_declined(call.who.id)),
            Action::AnswerUndo { allow: false, .. } => Some(notice::undo_refused(call.who.id)),
            Action::End => Some(notice::ended_by(call.who.id)),
            _ => None,
        };
        self.commit_for(call, room, changes, remark).await
    }

    async fn offer_draw(self: &Arc<Self>, call: &Call, id: Option<TableId>) -> Handled {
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
                judged = Some(self.judge_draw(call, change.after, seats.clone()).await?);
                continue;
            }
            return match judged.filter(|_| change.after.is_playing()) {
                Some(declined) => {
                    self.commit(&mut room, vec![change], None).await?;
                    drop(room);
                    self.whisper(call, Message::new(notice::bot_on_draw(declined)))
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
                        .map(notice::bot_on_draw);
                    self.commit_for(call, room, vec![change], remark).await
                }
            };
        }
    }

    /// The first refusal among the bots in `seats`, or else the last one's consent.
    async fn judge_draw(
        &self,
        call: &Call,
        table: Table,
        seats: Vec<usize>,
    ) -> Result<DrawAnswer, Problem> {
        let _chore = self.limits.chore(call.who.id)?;
        self.pools.prepare_for(&table.position);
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
                    answer = bots.judge_draw(&table.position, seat, &each);
                    if !answer.accepts() {
                        break;
                    }
                }
                answer
            });
        judged.await.ok_or(Problem::Fault)
    }

    /// Commits the caller's changes, and answers with the first one's table.
    async fn commit_for(
        self: &Arc<Self>,
        call: &Call,
        mut room: RoomGuard<'_>,
        changes: Vec<Change>,
        remark: Option<String>,
    ) -> Handled {
        let way = match call.pressed {
            Some(pressed) => Way::Update(pressed.message),
            None if hides_board(call, &changes[0].after) => Way::InPlace,
            None => Way::Post,
        };
        let mut answer = Answer::new(call, way);
        answer.remark = remark;
        self.commit(&mut room, changes, Some(answer)).await?;
        drop(room);
        if way == Way::InPlace {
            self.whisper(call, notice::done_elsewhere()).await
        } else {
            Ok(())
        }
    }

    async fn ask_to_resign(self: &Arc<Self>, call: &Call, id: Option<TableId>) -> Handled {
        let room = self.room(call.place.guild, call.place.channel).await?;
        let table = locate(&room, call, id)?.table.clone();
        drop(room);
        self.whisper(
            call,
            notice::resign_question(&table, table.require_seat(call.who.id)?),
        )
        .await
    }

    /// Acts on the answer to the resign question, which is a private message apart from the board.
    async fn leave(
        self: &Arc<Self>,
        call: &Call,
        id: Option<TableId>,
        action: Action,
        confirmation: Message,
    ) -> Handled {
        let mut room = self.room(call.place.guild, call.place.channel).await?;
        let change = self.step(&locate(&room, call, id)?.table, &call.actor(), action)?;
        let mut answer = Answer::new(call, Way::InPlace);
        answer.confirmation = Some(confirmation);
        Ok(self.commit(&mut room, vec![change], Some(answer)).await?)
    }

    async fn hint(self: &Arc<Self>, call: &Call, id: Option<TableId>) -> Handled {
        let _chore = self.limits.chore(call.who.id)?;
        let mut room = self.room(call.place.guild, call.place.channel).await?;
        let change = self.step(&locate(&room, call, id)?.table, &call.actor(), Action::Hint)?;
        let table = Arc::new(change.after.clone());
        self.commit(&mut room, vec![change], None).await?;
        drop(room);

        self.pools.prepare_for(&table.position);
        let searched = table.clone();
        let thought = self
            .pools
            .moves
            .run(Task::lasting(HINT_TIME), move |bots, limits| {
                bots.analyse(&searched.position, &limits)
            });
        call.responder.defer(true).await;
        let thought = thought.await.flatten().ok_or(Problem::Fault)?;
        self.whisper(
            call,
            notice::hint(&table, &self.profile(call.who.id).await, &thought),
        )
        .await?;
        if table.people().len() > 1 && self.memory.hinted.get(&table.id) != Some(table.counter) {
            self.memory.hinted.put(table.id, table.counter);
            self.announce(call, notice::hint_taken(call.who.id)).await?;
        }
        Ok(())
    }

    /// Changes what the live board offers: another peg, page or view.
    async fn refocus(
        self: &Arc<Self>,
        call: &Call,
        id: TableId,
        guard: Guard,
        focus: Focus,
    ) -> Handled {
        let room = self.room(call.place.guild, call.place.channel).await?;
        let live = locate(&room, call, Some(id))?;
        live.table.require_turn(call.who.id, Some(guard))?;
        let mut answer = Answer::new(
            call,
            call.pressed
                .map_or(Way::Post, |pressed| Way::Update(pressed.message)),
        );
        answer.focus = Some((guard.counter, focus));
        self.show(live, answer)
    }

    async fn peek(self: &Arc<Self>, call: &Call, id: TableId, spin: Spin) -> Handled {
        let table = self.game(call, id).await?;
        let copy = view::private_board(&table, &self.profile(call.who.id).await, spin);
        // Where every reply is private, the pressed message may be the live board itself.
        if call.place.forced_private {
            self.whisper(call, copy).await
        } else {
            self.turn_page(call, copy).await
        }
    }

    pub(in crate::host) async fn repost(
        self: &Arc<Self>,
        call: &Call,
        options: &Options,
    ) -> Handled {
        let room = self.room(call.place.guild, call.place.channel).await?;
        let live = chosen(&room, call, options)?;
        let table = live.table.clone();
        if !hides_board(call, &table)
            && (table.named().contains(&call.who.id) || live.screen.onlooker_may_repost())
        {
            let mut answer = Answer::new(call, Way::Post);
            answer.focus = Some((table.counter, Focus::default()));
            return self.show(live, answer);
        }
        drop(room);
        if table.is_pending() {
            return Err(Refusal::NotStarted.into());
        }
        self.whisper(
            call,
            view::private_board(&table, &self.profile(call.who.id).await, Spin::default()),
        )
        .await
    }

    pub(in crate::host) async fn end_game(
        self: &Arc<Self>,
        call: &Call,
        options: &Options,
    ) -> Handled {
        if !call.moderator {
            return Err(Refusal::NotModerator.into());
        }
        let id = chosen(
            &*self.room(call.place.guild, call.place.channel).await?,
            call,
            options,
        )?
        .table
        .id;
        self.act(call, Some(id), Action::End).await
    }

    /// Answers with the table as it stands.
    fn show(self: &Arc<Self>, live: &Live, answer: Answer) -> Handled {
        live.screen.queue(answer);
        self.deliver(&live.screen);
        Ok(())
    }
}

/// Whether a board posted in answer to the caller would be hidden from others who need it.
fn hides_board(call: &Call, table: &Table) -> bool {
    call.place.forced_private && table.named() != [call.who.id]
}

/// The table that a button names, or for a command the caller's own.
fn locate<'a>(room: &'a Room, call: &Call, id: Option<TableId>) -> Result<&'a Live, Problem> {
    match id {
        Some(id) => room.get(id).ok_or(Refusal::GameOver.into()),
        None => room.table_of(call.who.id).ok_or(Problem::NoGame),
    }
}

/// The table of the `player` option; without it the caller's own, or the only one there is.
fn chosen<'a>(room: &'a Room, call: &Call, options: &Options) -> Result<&'a Live, Problem> {
    match (options.get("player"), &room.tables[..]) {
        (Some(Value::Person(player)), _) => {
            room.table_of(player.id).ok_or(Problem::NoGameOf(player.id))
        }
        (Some(_), _) => room.find(|table| table.watched).ok_or(Problem::WhichGame),
        (None, []) => Err(Problem::NoGame),
        (None, [only]) => Ok(only),
        (None, _) => room.table_of(call.who.id).ok_or(Problem::WhichGame),
    }
}
