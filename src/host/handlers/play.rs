//! Actions at a live table.

use std::sync::Arc;

use super::showing::posting;
use crate::{
    host::{
        Host,
        call::{Call, Handled, Options, Pressed},
        commit::Change,
        port::Value,
        rooms::{Live, Room, RoomGuard},
        screen::{Answer, Way},
    },
    table::{Action, Refusal, TableId},
    view::{Message, Plain, Problem, Remark, TablePress, notice},
};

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
            TablePress::Undo(guard) => {
                self.act(call, Some(id), Action::Undo { guard: Some(guard) })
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
                    .leave(
                        call,
                        id,
                        Action::Resign,
                        notice::resigned(Default::default()),
                    )
                    .await;
            }
            Plain::LeaveUnfinished => {
                return self
                    .leave(
                        call,
                        id,
                        Action::LeaveUnfinished,
                        notice::left_unfinished(Default::default()),
                    )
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
            _ if changes[0].after.game.plies() < table.game.plies() => Some(Remark::TakenBack),
            Action::AnswerDraw { accept: false, .. } => Some(Remark::DrawDeclined(call.who.id)),
            Action::AnswerUndo { allow: false, .. } => Some(Remark::UndoRefused(call.who.id)),
            Action::End => Some(Remark::EndedBy(call.who.id)),
            _ => None,
        };
        self.commit_for(call, room, changes, remark).await
    }

    /// Commits the caller's changes, and answers with the first one's table.
    pub(super) async fn commit_for(
        self: &Arc<Self>,
        call: &Call,
        mut room: RoomGuard<'_>,
        changes: Vec<Change>,
        remark: Option<crate::view::Remark>,
    ) -> Handled {
        let way = call
            .pressed
            .map_or(posting(call, &changes[0].after), |pressed| {
                Way::Update(pressed.message)
            });
        let mut answer = Answer::new(call, way);
        answer.remark = remark;
        Ok(self.commit(&mut room, changes, Some(answer)).await?)
    }

    async fn ask_to_resign(self: &Arc<Self>, call: &Call, id: Option<TableId>) -> Handled {
        let room = self.room(call.place.guild, call.place.channel).await?;
        let table = locate(&room, call, id)?.table.clone();
        drop(room);
        self.whisper(
            call,
            notice::resign_question(Default::default(), &table, table.require_seat(call.who.id)?),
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
}

/// The table that a button names, or for a command the caller's own.
pub(super) fn locate<'a>(
    room: &'a Room,
    call: &Call,
    id: Option<TableId>,
) -> Result<&'a Live, Problem> {
    match id {
        Some(id) => room.get(id).ok_or(Refusal::GameOver.into()),
        None => room.table_of(call.who.id).ok_or(Problem::NoGame),
    }
}

/// The table of the `player` option; without it the caller's own, or the only one there is.
pub(super) fn chosen<'a>(
    room: &'a Room,
    call: &Call,
    options: &Options,
) -> Result<&'a Live, Problem> {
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
