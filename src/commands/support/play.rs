//! Acting at a live table for a caller, and answering them with its board.

use std::sync::Arc;

use super::{
    Call, Handled, Pressed,
    options::{PLAYER, Somebody},
};
use crate::{
    chat::{Answer, Hold, Screens, Way},
    live::{Applied, Denied, Live, Venue},
    store::records::{ReadError, Records},
    table::{Action, MessageId, Proposal, Refusal, Table, TableId, UserId},
    view::{self, Look, Message, Problem, Remark, Whereabouts},
};

pub struct Play {
    live: Arc<Live>,
    screens: Arc<Screens>,
    records: Arc<Records>,
}

impl Play {
    pub fn new(live: Arc<Live>, screens: Arc<Screens>, records: Arc<Records>) -> Self {
        Self {
            live,
            screens,
            records,
        }
    }

    pub async fn tables_here(&self, call: &Call) -> Result<Vec<Arc<Table>>, Problem> {
        Ok(self.live.tables_in(call.place.venue()).await?)
    }

    /// The live table that a button names.
    pub async fn table(&self, call: &Call, id: TableId) -> Result<Arc<Table>, Problem> {
        Ok(self
            .live
            .get(call.place.venue(), id)
            .await?
            .ok_or(Refusal::GameOver)?)
    }

    /// The caller's own table here.
    pub async fn own(&self, call: &Call) -> Result<TableId, Problem> {
        match table_of(&self.tables_here(call).await?, call.who.id) {
            Some(table) => Ok(table.id),
            None => Err(self.unless_unreadable(call, Problem::NoGame).await),
        }
    }

    /// The table of the `player` option; without it the caller's own, or the only one there is.
    pub async fn chosen(&self, call: &Call) -> Result<Arc<Table>, Problem> {
        let tables = self.tables_here(call).await?;
        let chosen = match (call.option(&PLAYER)?, &tables[..]) {
            (Some(Somebody::Person(player)), _) => {
                table_of(&tables, player.id).ok_or(Problem::NoGameOf(player.id))
            }
            (_, []) => Err(self.unless_unreadable(call, Problem::NoGame).await),
            (None, [only]) => Ok(only),
            (Some(_), [only]) => (only.has_bots().then_some(only)).ok_or(Problem::NoGameOfBot),
            (Some(_), _) => tables
                .iter()
                .find(|table| table.watched)
                .ok_or(Problem::WhichGame),
            (None, _) => table_of(&tables, call.who.id).ok_or(Problem::WhichGame),
        };
        chosen.cloned()
    }

    /// `problem`, unless the caller has a game here that is missing only because it cannot be read.
    async fn unless_unreadable(&self, call: &Call, problem: Problem) -> Problem {
        for listing in self.records.live_of(call.who.id).await.unwrap_or_default() {
            if listing.channel == call.place.channel
                && matches!(
                    self.records.table(listing.table).await,
                    Err(ReadError::Unreadable)
                )
            {
                return Problem::Unreadable;
            }
        }
        problem
    }

    /// Takes an action that is answered with the board.
    pub async fn act(&self, call: &Call, id: TableId, action: Action) -> Handled {
        self.act_with_remark(call, id, action, None).await
    }

    pub async fn act_with_remark(
        &self,
        call: &Call,
        id: TableId,
        action: Action,
        remark: Option<Remark>,
    ) -> Handled {
        let hold = self.hold(id);
        let applied = self.apply(call, id, action).await?;
        Self::show(hold, Self::answer(call, &applied, remark))
    }

    /// Takes the action that a private question asked about. `confirmation` replaces the question, and the board is
    /// edited where it is.
    pub async fn confirm(
        &self,
        call: &Call,
        id: TableId,
        action: Action,
        remark: Option<Remark>,
        confirmation: impl FnOnce(&Table) -> Message,
    ) -> Handled {
        let hold = self.hold(id);
        let applied = self.apply(call, id, action).await?;
        let mut answer = call.answer(Way::InPlace);
        (answer.confirmation, answer.remark) = (Some(confirmation(&applied.after)), remark);
        Self::show(hold, answer)
    }

    /// Takes an action. Unless its table is held, the board is then edited where it is.
    pub async fn apply(
        &self,
        call: &Call,
        id: TableId,
        action: Action,
    ) -> Result<Applied, Problem> {
        let applied = self
            .live
            .apply(call.place.venue(), id, &call.actor(), action)
            .await;
        applied.map_err(|denied| self.explain(call.place.venue(), denied))
    }

    pub(super) async fn open(
        &self,
        call: &Call,
        id: TableId,
        proposal: Proposal,
    ) -> Result<Arc<Table>, Denied> {
        self.live.open(&call.actor(), id, proposal).await
    }

    /// The message that shows a live table.
    pub fn message(&self, id: TableId) -> Option<MessageId> {
        self.screens.message(id)
    }

    pub fn hold(&self, id: TableId) -> Hold {
        self.screens.hold(id)
    }

    /// Answers with the held table as it stands.
    pub fn show(hold: Hold, answer: Answer) -> Handled {
        hold.answer(answer)
            .then_some(())
            .ok_or(Refusal::GameOver.into())
    }

    /// The usual answer to an action: the pressed message is updated, or a command posts the board anew.
    pub fn answer(call: &Call, applied: &Applied, remark: Option<Remark>) -> Answer {
        let way = call
            .pressed
            .map_or(Self::posting(call, &applied.after), |pressed| {
                Way::Update(pressed.message)
            });
        let mut answer = call.answer(way);
        let taken_back = applied.after.game.plies() < applied.before.game.plies();
        answer.remark = taken_back.then_some(Remark::TakenBack).or(remark);
        answer
    }

    /// How to answer a command with the board: a new message, unless that would be hidden from others who need it.
    pub fn posting(call: &Call, table: &Table) -> Way {
        if call.place.forced_private && table.named() != [call.who.id] {
            Way::InPlace
        } else {
            Way::Post
        }
    }

    /// Whether the caller may post the board anew now. For an onlooker this uses up their turn.
    pub fn may_repost(&self, call: &Call, table: &Table) -> bool {
        Self::posting(call, table) == Way::Post
            && self
                .screens
                .may_repost(table.id, !table.named().contains(&call.who.id))
    }

    /// A refused press may come from a board that the bot had no way to update. The press itself is such a way.
    pub async fn refuse_press(&self, call: &Call, id: TableId, problem: Problem) -> Handled {
        let shared = call.pressed.filter(|pressed| !pressed.private);
        if self.live.get(call.place.venue(), id).await?.is_some() {
            let Some(Pressed { message, .. }) = shared.filter(|_| self.screens.is_stuck(id)) else {
                return Err(problem);
            };
            let mut answer = call.answer(Way::Update(message));
            answer.aside = Some(problem.message(call.language));
            return Self::show(self.hold(id), answer);
        }
        let here = |table: &Table| shared.is_some() && table.channel == call.place.channel;
        let Some(table) = self.records.table(id).await?.filter(here) else {
            return Err(problem);
        };
        let mut look = Look {
            language: table.terms.language,
            ..Look::default()
        };
        if let Some(viewer) = view::viewer(&table) {
            look.profile = call.profile_of(viewer).await;
        }
        call.replace(view::table_message(&table, &look)).await?;
        Err(Refusal::GameOver.into())
    }

    pub(super) fn whereabouts(&self, venue: Venue, table: TableId) -> Whereabouts {
        Whereabouts {
            table,
            guild: venue.guild,
            channel: venue.channel,
            message: self.screens.message(table),
        }
    }

    pub fn explain(&self, venue: Venue, denied: Denied) -> Problem {
        let whereabouts = |table| self.whereabouts(venue, table);
        match denied {
            Denied::Refused(refusal) => refusal.into(),
            Denied::Seated(table) => Problem::Seated(whereabouts(table)),
            Denied::AlreadyWatching(table) => Problem::AlreadyWatching(whereabouts(table)),
            Denied::RematchStands(_) => Problem::RematchPending,
            Denied::Matched(_) => Refusal::NoLongerOpen.into(),
            Denied::ChannelFull(most) => Problem::ChannelFull(most),
            Denied::TooManyOwn(most) => Problem::TooManyOwnGames(most),
            Denied::TooMany => Problem::TooManyGames,
            Denied::Store(cause) => cause.into(),
            Denied::Fault => Problem::Fault,
        }
    }
}

/// The game in which `user` is still playing, or else any table where they have or had a seat.
fn table_of(tables: &[Arc<Table>], user: UserId) -> Option<&Arc<Table>> {
    let playing = tables.iter().find(|table| table.seat_of(user).is_some());
    playing.or_else(|| tables.iter().find(|table| table.people().contains(&user)))
}
