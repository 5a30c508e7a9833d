//! The one owner of the live tournaments, which opens and ends their games.
//!
//! What is due follows from the stored tournament alone. A pairing is stored with its table's id before that table is
//! opened, and a result is stored with a *notice* that is deleted in the write that scores it. So a restart takes the
//! ordinary path, and nothing is opened or scored twice.
//!
//! The `clerk` makes each change under its channel's lock, and the `register` holds what has been stored.

mod clerk;
mod register;

use std::sync::Arc;

use futures::{StreamExt, stream};

use self::{clerk::Clerk, register::Register};
use super::{Denied, Live, Timekeeper, Venue};
use crate::{
    store::{
        Shards, StoreError,
        records::{ReadError, Records, Write},
    },
    table::{self, Actor, ChannelId, GuildId, SECOND, TableId, TournamentId, UserId},
    tournament::{Action, Refusal, Score, Tournament},
};

/// The most live tournaments, in one server and in all.
const MOST_IN_A_SERVER: usize = 100;
const MOST: usize = 5000;
/// How many tournaments are attended to at once, so that people's moves do not wait behind a flood of new games.
const AT_ONCE: usize = 4;

pub struct Tournaments {
    records: Arc<Records>,
    time: Arc<Timekeeper>,
    live: Arc<Live>,
    clerk: Clerk,
    register: Arc<Register>,
}

/// Follows the live tournaments.
pub trait TournamentSubscriber: Send + Sync {
    /// This tournament has changed, or is live no more. It runs under the channel's lock, so it must only take note.
    fn publish(self: Arc<Self>, id: TournamentId);
}

/// Why nothing was done.
#[derive(Debug)]
pub enum TournamentDenied {
    Refused(Refusal),
    /// The channel has this tournament.
    Occupied(TournamentId),
    /// The server holds this many.
    ServerFull(usize),
    TooMany,
    /// The change may have been stored all the same, and is then published later.
    Store(StoreError),
}

impl From<StoreError> for TournamentDenied {
    fn from(error: StoreError) -> Self {
        Self::Store(error)
    }
}

impl Tournaments {
    /// Loads the live tournaments of `shards`, and has every result of theirs noticed from now on.
    pub async fn load(
        records: Arc<Records>,
        time: Arc<Timekeeper>,
        live: Arc<Live>,
        shards: Shards,
    ) -> Result<Arc<Self>, StoreError> {
        let register = Arc::<Register>::default();
        for tournament in records.live_tournaments(shards).await? {
            register.put(Arc::new(tournament));
        }
        live.subscribe(register.clone()).await;
        Ok(Arc::new(Self {
            clerk: Clerk::new(records.clone(), time.clone(), register.clone()),
            records,
            time,
            live,
            register,
        }))
    }

    /// Tells `subscriber` of every live tournament, and from then on of each change. There is room for one.
    pub fn subscribe(&self, subscriber: Arc<dyn TournamentSubscriber>) {
        self.clerk.subscribe(&subscriber);
        for tournament in self.register.all(|_| true) {
            subscriber.clone().publish(tournament.id);
        }
    }

    /// A live tournament.
    pub fn get(&self, id: TournamentId) -> Option<Arc<Tournament>> {
        self.register.get(id)
    }

    /// The tournament that is open or running in a channel.
    pub fn held_in(&self, channel: ChannelId) -> Option<Arc<Tournament>> {
        let holds = |it: &Tournament| it.channel == channel && it.holds_channel();
        self.register.all(holds).pop()
    }

    /// The running games of a server's tournaments, each with its channel.
    pub fn games_in(&self, guild: GuildId) -> Vec<(TableId, ChannelId)> {
        self.register.games_in(guild)
    }

    /// A tournament, live or over, with every result that has been stored.
    pub async fn read(&self, id: TournamentId) -> Result<Option<Arc<Tournament>>, ReadError> {
        if let Some(tournament) = self.get(id) {
            let _channel = self.clerk.enter(tournament.channel).await?;
            // While nothing can be stored, it can still be looked at as it was.
            let _tried_again_later = self.clerk.catch_up(id).await;
        }
        match self.get(id) {
            Some(tournament) => Ok(Some(tournament)),
            None => Ok(self.records.tournament(id).await?.map(Arc::new)),
        }
    }

    pub async fn open(&self, tournament: Tournament) -> Result<(), TournamentDenied> {
        let _channel = self.clerk.enter(tournament.channel).await?;
        let neighbours = self.register.all(|other| other.guild == tournament.guild);
        if let Some(other) = self.held_in(tournament.channel) {
            return Err(TournamentDenied::Occupied(other.id));
        } else if neighbours.len() >= MOST_IN_A_SERVER {
            return Err(TournamentDenied::ServerFull(MOST_IN_A_SERVER));
        } else if self.register.count() >= MOST {
            return Err(TournamentDenied::TooMany);
        }
        let mut write = Write::default();
        write.tournament(None, &tournament);
        Ok(self.clerk.commit(vec![tournament], write).await?)
    }

    /// Takes an action, and returns once it is stored and published. It fills in the ratings of a start.
    pub async fn apply(
        &self,
        id: TournamentId,
        actor: &Actor,
        mut action: Action,
    ) -> Result<Tournament, TournamentDenied> {
        let over = || TournamentDenied::Refused(Refusal::Over);
        let _channel = self
            .clerk
            .enter(self.get(id).ok_or_else(over)?.channel)
            .await?;
        self.clerk.catch_up(id).await?;
        let before = self.get(id).ok_or_else(over)?;
        if let Action::Start(ratings) = &mut action {
            *ratings = self.clerk.ratings(&before).await?;
        }
        let after = (self.clerk.step(&before, actor, action)).map_err(TournamentDenied::Refused)?;
        self.clerk
            .replace(&before, after.clone(), Write::default())
            .await?;
        Ok(after)
    }

    /// Takes an action of the program's own, unless the tournament is live no more.
    pub async fn note(&self, id: TournamentId, action: Action) -> Result<(), StoreError> {
        match self.apply(id, &Actor::Host, action).await {
            Err(TournamentDenied::Store(cause)) => Err(cause),
            _ => Ok(()),
        }
    }

    /// Ends, without a word, the tournaments of the channels that are `gone`, and their games.
    pub async fn call_off(&self, gone: impl Fn(Venue) -> bool) -> Result<(), StoreError> {
        let venue = |&Tournament { guild, channel, .. }: &Tournament| Venue { guild, channel };
        for tournament in self.register.all(|tournament| gone(venue(tournament))) {
            self.note(tournament.id, Action::CallOff).await?;
            self.attend_to(tournament.id).await?;
        }
        Ok(())
    }

    /// Takes someone out of a server's tournaments, live or over. No game of theirs is opened after it.
    pub async fn forget(&self, guild: GuildId, user: UserId) -> Result<(), StoreError> {
        loop {
            let mut listed = self.records.tournaments_of(user).await?;
            listed.retain(|(its, _)| *its == guild);
            // A series may hand its creator on to its next tournament meanwhile.
            if listed.is_empty() {
                return Ok(());
            }
            for (_, id) in listed {
                self.forget_in(guild, id, user).await?;
            }
        }
    }

    async fn forget_in(
        &self,
        guild: GuildId,
        id: TournamentId,
        user: UserId,
    ) -> Result<(), StoreError> {
        let mut write = Write::default();
        write.unlist_tournament(user, guild, id);
        let forgotten = async {
            let Some(Tournament { channel, .. }) = self.records.tournament(id).await? else {
                return Ok(());
            };
            let _channel = self.clerk.enter(channel).await?;
            self.clerk.catch_up(id).await?;
            if let Some(before) = self.records.tournament(id).await? {
                let after = self.clerk.host(&before, Action::Forget(user));
                self.clerk.replace(&before, after, Write::default()).await?;
            }
            Ok(())
        };
        match forgotten.await {
            Ok(()) => {}
            Err(ReadError::Unreadable) => {
                self.records.redact_tournament(id, user, &mut write).await?
            }
            Err(ReadError::Store(cause)) => return Err(cause),
        }
        self.records.commit(write).await
    }

    /// Waits for a change or for a second, and does what is due. What fails stays due.
    pub async fn attend(self: Arc<Self>) -> Result<(), StoreError> {
        tokio::select! {
            () = self.register.stirred() => {}
            () = self.time.sleep(SECOND) => {}
        }
        let attend = |id| {
            let tournaments = self.clone();
            async move {
                let attended = tournaments.attend_to(id).await;
                attended.inspect_err(|_| tournaments.register.put_off(id))
            }
        };
        let due = stream::iter(self.register.take_due(self.time.wall()));
        let outcomes: Vec<_> = due.map(attend).buffer_unordered(AT_ONCE).collect().await;
        outcomes.into_iter().collect()
    }

    /// It takes the lock anew for each game, so that a press need not wait for a whole round to be opened.
    async fn attend_to(&self, id: TournamentId) -> Result<(), StoreError> {
        let Some(channel) = self.register.channel_of(id) else {
            return Ok(());
        };
        let tournament = {
            let _channel = self.clerk.enter(channel).await?;
            self.clerk.catch_up(id).await?;
            self.get(id)
        };
        let Some(tournament) = tournament else {
            return Ok(());
        };
        for bout in tournament.unscored() {
            if tournament.is_over() || self.register.venue_of(bout.table).is_none() {
                let _channel = self.clerk.enter(channel).await?;
                self.see_to(id, bout.table).await?;
            }
        }
        Ok(())
    }

    /// Opens a game that has been paired, unless that has been done. If its tournament is over, ends it instead.
    async fn see_to(&self, id: TournamentId, table: TableId) -> Result<(), StoreError> {
        let Some(tournament) = self.get(id) else {
            return Ok(());
        };
        let Some(bout) = tournament.unscored().find(|bout| bout.table == table) else {
            return Ok(());
        };
        if tournament.is_over() {
            if let Some(venue) = self.register.venue_of(table) {
                let abandon = table::Action::Abandon;
                stored(self.live.apply(venue, table, &Actor::Host, abandon).await)?;
            }
            // It may have moved to its thread just now, and is then ended at the next look.
            return match self.register.venue_of(table) {
                Some(_) => Ok(()),
                None => self.clerk.score(&tournament, &[(table, Score::Void)]).await,
            };
        }
        // `Live::open` knows only the live tables, and this one may have been played out already.
        match self.records.summary(table).await {
            Ok(None) => {}
            Ok(Some(_)) | Err(ReadError::Unreadable) => return Ok(()),
            Err(ReadError::Store(cause)) => return Err(cause),
        }
        match tournament.proposal(bout) {
            Ok(proposal) => stored(self.live.open(&Actor::Host, table, proposal).await),
            Err(seat) => {
                (self
                    .clerk
                    .score(&tournament, &[(table, Score::Forfeited(seat))]))
                .await
            }
        }
    }
}

/// A table refuses the host only what has been done already.
fn stored<T>(outcome: Result<T, Denied>) -> Result<(), StoreError> {
    match outcome {
        Err(Denied::Store(cause)) => Err(cause),
        _ => Ok(()),
    }
}
