//! A page's moves and presses. The table judges each again, whatever the page was offered.

use super::{Touch, rematch::actor};
use crate::{
    live::{Applied, Pass, Venue},
    table::{Action, Guard, Person, Refusal, Seat, Table},
    view::{
        Language, Plain, Press, Problem, Remark, TablePress, notice,
        touch::{self, Place, Reply},
    },
};

pub enum Deed {
    Move {
        counter: u32,
        path: Vec<Place>,
    },
    /// By the button's id.
    Press(String),
}

/// A player at the table that their link is for.
struct Doer<'a> {
    touch: &'a Touch,
    language: Language,
    who: &'a Person,
    table: &'a Table,
}

type Done = Result<Reply, Problem>;

impl Touch {
    /// Acts for the holder of `pass` at `table`, as it was last published, or answers the `rematch` that has been offered after it.
    pub async fn perform(
        &self,
        language: Language,
        pass: &Pass,
        (table, rematch): (&Table, Option<&Table>),
        deed: Deed,
    ) -> Reply {
        let mut people = table.seats.iter().filter_map(Seat::person);
        let is_review =
            matches!(&deed, Deed::Press(id) if Press::read(id) == Some(Plain::Review.on(table.id)));
        let done = match people.find(|person| person.id == pass.link.user) {
            // The one thing that an onlooker may press.
            _ if is_review => {
                (self.studies.review(pass, table).await).map(|it| Reply::opening(&it))
            }
            None => Err(Refusal::NotPlaying.into()),
            Some(who) => {
                let doer = Doer {
                    touch: self,
                    language,
                    who,
                    table,
                };
                doer.perform(deed, rematch).await
            }
        };
        done.unwrap_or_else(|problem| Reply::refusing(table, &problem.message(language)))
    }
}

impl Doer<'_> {
    async fn perform(&self, deed: Deed, rematch: Option<&Table>) -> Done {
        let table = self.table;
        match deed {
            Deed::Move { counter, path } => {
                let typed = touch::typed(&table.game, &path);
                let guard = Some(Guard {
                    counter,
                    ..table.guard()
                });
                self.act(table, Action::Move { typed, guard }).await
            }
            Deed::Press(id) => match (Press::read(&id), rematch) {
                (Some(Press::Table(id, press)), _) if id == table.id => self.press(press).await,
                (Some(press), Some(rematch)) if press == Plain::Decline.on(rematch.id) => {
                    self.act(rematch, Action::Decline).await
                }
                (Some(press), Some(rematch)) if press == Plain::Cancel.on(rematch.id) => {
                    self.act(rematch, Action::Cancel).await
                }
                _ => Err(Problem::UnknownButton),
            },
        }
    }

    async fn press(&self, press: TablePress) -> Done {
        let (table, user) = (self.table, self.who.id);
        let (action, remark) = match press {
            TablePress::Plain(Plain::Hint) => return self.hint().await,
            TablePress::Plain(Plain::Draw) => return self.offer_draw().await,
            TablePress::Plain(sequel @ (Plain::Rematch | Plain::NextLevel | Plain::NextEnding)) => {
                let offered = self
                    .touch
                    .rematch(self.who, self.language, table.id, sequel)
                    .await;
                return offered.map(|()| Reply::done());
            }
            TablePress::Plain(Plain::AskResign) => {
                let question =
                    notice::resign_question(self.language, table, table.require_seat(user)?);
                return Ok(Reply::saying(table, &question));
            }
            TablePress::Resign(seat) => (Action::ResignSeat(seat), None),
            TablePress::Plain(Plain::LeaveUnfinished) => (Action::LeaveUnfinished, None),
            TablePress::Undo(guard) => (Action::Undo { guard: Some(guard) }, None),
            TablePress::AnswerDraw(offer, accept) => (
                Action::AnswerDraw { offer, accept },
                (!accept).then_some(Remark::DrawDeclined(user)),
            ),
            TablePress::AnswerUndo(request, allow) => (
                Action::AnswerUndo { request, allow },
                (!allow).then_some(Remark::UndoRefused(user)),
            ),
            TablePress::Retract(id) => (
                Action::Retract(id),
                (table.question()).map(|(question, _)| Remark::Retracted(user, question)),
            ),
            _ => return Err(Problem::UnknownButton),
        };
        self.act_with_remark(action, remark).await
    }

    async fn offer_draw(&self) -> Done {
        let (offer, hold) = (
            Action::TapDraw { bots_agree: None },
            self.touch.play.hold(self.table.id),
        );
        let Some(answer) = self.apply(self.table, offer).await?.judged else {
            return Ok(Reply::done());
        };
        hold.tell(
            answer.accepts().then_some(Remark::BotOnDraw(answer)),
            Vec::new(),
        );
        Ok(Reply::saying(
            self.table,
            &notice::bot_on_draw(self.language, answer),
        ))
    }

    async fn hint(&self) -> Done {
        let _slot = self.touch.hints.take(self.who.id)?;
        (self.touch.reviews)
            .allow_help(self.who.id, &self.table.game, Some(self.table.id))
            .await?;
        let table = self.apply(self.table, Action::Hint).await?.after;
        let thought = self.touch.thinkers.hint(table.clone()).await;
        let thought = thought.ok_or(Problem::Fault)?;
        Ok(Reply::hint(self.language, &table, &thought))
    }

    async fn act(&self, table: &Table, action: Action) -> Done {
        self.apply(table, action).await.map(|_| Reply::done())
    }

    /// Has the chat's message say what the table itself will not tell.
    async fn act_with_remark(&self, action: Action, remark: Option<Remark>) -> Done {
        let hold = self.touch.play.hold(self.table.id);
        let Applied { before, after, .. } = self.apply(self.table, action).await?;
        let taken_back = after.game.plies() < before.game.plies();
        hold.tell(
            taken_back.then_some(Remark::TakenBack).or(remark),
            Vec::new(),
        );
        Ok(Reply::done())
    }

    async fn apply(&self, table: &Table, action: Action) -> Result<Applied, Problem> {
        let (touch, venue) = (self.touch, Venue::of(table));
        touch.presence.note_page_move(table.id);
        let applied = touch
            .live
            .apply(venue, table.id, &actor(self.who), action)
            .await;
        applied.map_err(|denied| touch.play.explain(venue, denied))
    }
}
