//! Requests that show a board and change no game.

use std::sync::Arc;

use super::play::{chosen, locate};
use crate::{
    host::{
        Host,
        call::{Call, Handled, Options},
        rooms::Live,
        screen::{Answer, Way},
    },
    table::{Guard, MessageId, Refusal, Table, TableId},
    view::{self, Focus, Look, Problem, scene::Spin},
};

impl Host {
    /// A refused press may come from a board that the bot had no way to update. The press itself is such a way.
    pub(super) async fn refuse_and_catch_up(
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
            answer.aside = Some(problem.message(Default::default()));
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

    /// Changes what the live board offers: another peg, page or view.
    pub(super) async fn refocus(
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

    pub(super) async fn peek(self: &Arc<Self>, call: &Call, id: TableId, spin: Spin) -> Handled {
        let table = self.game(call, id).await?;
        let copy = view::private_board(
            Default::default(),
            &table,
            &self.profile(call.who.id).await,
            spin,
        );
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
        let open = posting(call, &table) == Way::Post && !live.screen.has_answers_waiting();
        if open && (table.named().contains(&call.who.id) || live.screen.onlooker_may_repost()) {
            let mut answer = Answer::new(call, Way::Post);
            answer.focus =
                (table.mover() == Some(call.who.id)).then_some((table.counter, Focus::default()));
            return self.show(live, answer);
        }
        drop(room);
        if table.is_pending() {
            return Err(Refusal::NotStarted.into());
        }
        self.whisper(
            call,
            view::private_board(
                Default::default(),
                &table,
                &self.profile(call.who.id).await,
                Spin::default(),
            ),
        )
        .await
    }

    /// Answers with the table as it stands.
    fn show(self: &Arc<Self>, live: &Live, answer: Answer) -> Handled {
        live.screen.queue(answer);
        self.deliver(&live.screen);
        Ok(())
    }
}

/// How to answer a command with the board: a new message, unless that would be hidden from others who need it.
pub(super) fn posting(call: &Call, table: &Table) -> Way {
    if call.place.forced_private && table.named() != [call.who.id] {
        Way::InPlace
    } else {
        Way::Post
    }
}
