//! Finding games: for `/export`, `/games` and autocomplete.

use std::sync::Arc;

use crate::{
    host::{
        Host,
        call::{Call, Handled, Options},
        now,
    },
    store::records::Listing,
    table::{Table, TableId},
    view::{Problem, Suggestion, Whereabouts, club, notice, suggest},
};

/// The most tables that `/games` looks up.
const MOST_LISTED: usize = 300;

impl Host {
    /// A running or finished game that the caller played, or that was played in their channel.
    pub(super) async fn game(&self, call: &Call, id: TableId) -> Result<Table, Problem> {
        let visible = |table: &Table| {
            table.channel == call.place.channel || table.people().contains(&call.who.id)
        };
        self.records
            .table(id)
            .await?
            .filter(|table| !table.is_pending() && visible(table))
            .ok_or(Problem::UnknownGame)
    }

    pub(super) async fn game_named(&self, call: &Call, id: &str) -> Result<Table, Problem> {
        self.game(
            call,
            id.trim_end_matches(".pdn")
                .parse()
                .map_err(|_| Problem::UnknownGame)?,
        )
        .await
    }

    /// The caller's last finished game here.
    pub(super) async fn last_own(&self, call: &Call) -> Result<Option<Listing>, Problem> {
        let here = |listing: &Listing| listing.channel.0 == call.place.channel && !listing.watched;
        Ok(self.records.past_of(call.who.id, 1, here).await?.pop())
    }

    /// The games that are running in the caller's channel, newest first.
    pub(super) async fn running_here(
        self: &Arc<Self>,
        call: &Call,
    ) -> Result<Vec<Arc<Table>>, Problem> {
        let room = self.room(call.place.guild, call.place.channel).await?;
        let mut running: Vec<_> = room
            .tables
            .iter()
            .map(|live| live.table.clone())
            .filter(|table| table.is_playing())
            .collect();
        running.sort_by_key(|table| std::cmp::Reverse(table.started));
        Ok(running)
    }

    pub(in crate::host) async fn export(
        self: &Arc<Self>,
        call: &Call,
        options: &Options,
    ) -> Handled {
        if let Some(id) = options.text("game") {
            return self
                .whisper(
                    call,
                    notice::export(Default::default(), &self.game_named(call, id).await?),
                )
                .await;
        }
        let running = self.running_here(call).await?;
        if let Some(own) = running
            .iter()
            .find(|table| table.people().contains(&call.who.id))
        {
            return self
                .whisper(call, notice::export(Default::default(), own))
                .await;
        }
        let id = match self.last_own(call).await? {
            Some(own) => own.table,
            None => {
                let finished = self
                    .records
                    .past_in(call.place.channel, 1)
                    .await?
                    .pop()
                    .map(|listing| (listing.started, listing.table));
                let latest = finished.max(running.first().map(|table| (table.started, table.id)));
                latest.ok_or(Problem::NothingFinished)?.1
            }
        };
        self.whisper(
            call,
            notice::export(Default::default(), &self.game(call, id).await?),
        )
        .await
    }

    /// The caller's latest games, and then the channel's.
    pub(in crate::host) async fn suggest_games(
        self: &Arc<Self>,
        call: &Call,
        running_too: bool,
        typed: &str,
    ) -> Result<Vec<Suggestion>, Problem> {
        let mut tables = if running_too {
            self.running_here(call).await?
        } else {
            Vec::new()
        };
        let own = self
            .records
            .past_of(call.who.id, suggest::MAX_SUGGESTIONS, |listing| {
                !listing.watched
            })
            .await?;
        for listing in own.into_iter().chain(
            self.records
                .past_in(call.place.channel, suggest::MAX_SUGGESTIONS)
                .await?,
        ) {
            if tables.iter().all(|table| table.id != listing.table) {
                tables.extend(self.records.table(listing.table).await?.map(Arc::new));
            }
        }
        Ok(suggest::games(
            Default::default(),
            &tables
                .iter()
                .map(|table| crate::table::Summary::of(table))
                .collect::<Vec<_>>(),
            typed,
        ))
    }

    /// The live tables, on any shard, that the caller has a part in.
    pub(super) async fn live_tables_of(&self, call: &Call) -> Result<Vec<Table>, Problem> {
        let mut tables = Vec::new();
        for listing in self
            .records
            .live_of(call.who.id)
            .await?
            .iter()
            .filter(|listing| !listing.watched)
            .take(MOST_LISTED)
        {
            let table = self.records.table(listing.table).await?;
            tables.extend(
                table.filter(|table| table.is_pending() || table.seat_of(call.who.id).is_some()),
            );
        }
        Ok(tables)
    }

    pub(in crate::host) async fn games(&self, call: &Call, page: usize) -> Handled {
        let mut found = Vec::new();
        for mut table in self.live_tables_of(call).await? {
            if self.shards.owns(table.guild) {
                // Its record is credited with downtime only at its next change.
                table.turn_started +=
                    self.uptime
                        .downtime(table.guild, table.credited_until, now());
            }
            let message = self
                .records
                .shown(table.id)
                .await?
                .and_then(|shown| shown.message)
                .map(|id| id.0);
            let whereabouts = Whereabouts {
                table: table.id,
                guild: table.guild,
                channel: table.channel,
                message,
            };
            found.push((crate::table::Summary::of(&table), whereabouts));
        }
        self.turn_page(
            call,
            club::games(Default::default(), call.who.id, found, 0, page),
        )
        .await
    }
}
