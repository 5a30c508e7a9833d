//! Finding the games that a caller may see, running or finished.

use std::{cmp::Reverse, sync::Arc};

use super::{Asker, Call};
use crate::{
    live::{Live, Timekeeper, Venue},
    rules::Game,
    store::{
        Shards,
        records::{Listing, ReadError, Records},
    },
    table::{Stage, Summary, Table, TableId, UserId},
    view::{Problem, Suggestion, suggest},
};

/// The most live tables of one person that are looked up.
const MOST_LISTED: usize = 300;

pub struct Lookup {
    live: Arc<Live>,
    records: Arc<Records>,
    time: Arc<Timekeeper>,
    shards: Shards,
}

impl Lookup {
    pub fn new(
        live: Arc<Live>,
        records: Arc<Records>,
        time: Arc<Timekeeper>,
        shards: Shards,
    ) -> Self {
        Self {
            live,
            records,
            time,
            shards,
        }
    }

    /// A running or finished game that the asker played, or that was played in their channel.
    pub async fn game(&self, asker: Asker, id: TableId) -> Result<Table, Problem> {
        let visible =
            |table: &Table| table.channel == asker.channel || table.people().contains(&asker.user);
        let table = self.records.table(id).await?;
        table
            .filter(|table| !table.is_pending() && visible(table))
            .ok_or(Problem::UnknownGame)
    }

    /// The id in a `game` option.
    pub fn id(typed: &str) -> Result<TableId, Problem> {
        typed
            .trim_end_matches(".pdn")
            .parse()
            .map_err(|_| Problem::UnknownGame)
    }

    /// The caller's last finished game here.
    pub async fn last_own(&self, call: &Call) -> Result<Option<Listing>, Problem> {
        let channel = call.place.channel;
        let here = move |listing: &Listing| listing.channel == channel && !listing.watched;
        Ok(self.records.past_of(call.who.id, 1, here).await?.pop())
    }

    /// The channel's last finished game.
    pub async fn last_here(&self, call: &Call) -> Result<Option<Listing>, Problem> {
        Ok(self.records.past_in(call.place.channel, 1).await?.pop())
    }

    /// The games that are running in the caller's channel, newest first.
    pub async fn running_here(&self, call: &Call) -> Result<Vec<Arc<Table>>, Problem> {
        let mut running = self.live.tables_in(call.place.venue()).await?;
        running.retain(|table| table.is_playing());
        running.sort_by_key(|table| Reverse(table.started));
        Ok(running)
    }

    /// `first`, then the caller's latest games, and then the channel's.
    pub async fn suggest(
        &self,
        call: &Call,
        first: &[Arc<Table>],
        typed: &str,
    ) -> Result<Vec<Suggestion>, Problem> {
        let mut games: Vec<Summary> = first.iter().map(|table| Summary::of(table)).collect();
        let mut listings = self
            .records
            .past_of(call.who.id, suggest::MAX_SUGGESTIONS, |listing| {
                !listing.watched
            })
            .await?;
        listings.extend(
            self.records
                .past_in(call.place.channel, suggest::MAX_SUGGESTIONS)
                .await?,
        );
        for listing in listings {
            if games.iter().all(|game| game.id != listing.table) {
                match self.records.summary(listing.table).await {
                    Err(ReadError::Unreadable) => {}
                    summary => games.extend(summary?),
                }
            }
        }
        Ok(suggest::games(call.language, &games, typed))
    }

    /// The live tables, on any shard, that `user` has a part in, and how many more cannot be read.
    pub async fn live_of(&self, user: UserId) -> Result<(Vec<Summary>, usize), Problem> {
        let (mut games, mut unreadable) = (Vec::new(), 0);
        let mut listings = self.records.live_of(user).await?;
        listings.retain(|listing| !listing.watched);
        listings.truncate(MOST_LISTED);
        for listing in listings {
            match self.summary(&listing).await {
                Err(ReadError::Unreadable) => unreadable += 1,
                summary => games.extend(summary?),
            }
        }
        games.retain(|game| {
            game.stage.is_pending()
                || (game.stage == Stage::Playing && game.playing.contains(&user))
        });
        Ok((games, unreadable))
    }

    /// The rated games and tournament games that `user` is playing, on any shard. Only another process's need a replay.
    pub async fn serious_games(
        &self,
        user: UserId,
        except: Option<TableId>,
    ) -> Result<Vec<Game>, Problem> {
        let mut games = Vec::new();
        for Summary {
            id, guild, channel, ..
        } in self.live_of(user).await?.0
        {
            let table = match self.shards.owns(guild) {
                true => self.live.get(Venue { guild, channel }, id).await?,
                false => match self.records.table(id).await {
                    Err(ReadError::Unreadable) => None,
                    table => table?.map(Arc::new),
                },
            };
            let serious = |table: &Table| table.unrated().is_none() || !table.allows_help();
            let table =
                table.filter(|table| table.is_playing() && serious(table) && Some(id) != except);
            games.extend(table.map(|table| table.game.clone()));
        }
        Ok(games)
    }

    async fn summary(&self, listing: &Listing) -> Result<Option<Summary>, ReadError> {
        if !self.shards.owns(listing.guild) {
            return self.records.summary(listing.table).await;
        }
        match self
            .live
            .get(
                Venue {
                    guild: listing.guild,
                    channel: listing.channel,
                },
                listing.table,
            )
            .await?
        {
            Some(table) => Ok(Some(Summary::of(&self.time.credited(&table)))),
            // It has just ended, or cannot be read.
            None => self.records.table(listing.table).await.map(|_| None),
        }
    }
}
