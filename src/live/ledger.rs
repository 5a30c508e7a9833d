//! Stores changes, enters results in their players' standings in the same write, and ranks those standings.
//!
//! A server's lock is held while its standings or finished games are read and rewritten, and while its ranking is first
//! read. It is taken after a room's, never before. A remembered ranking is changed only under it.

use std::{cmp::Ordering, sync::Arc};

use quick_cache::{Weighter, sync::Cache};
use tokio::sync::MutexGuard;

use super::{Change, Stripes, Subscriber};
use crate::{
    rules::GameKind,
    store::{
        StoreError,
        records::{ReadError, Records, Write},
    },
    table::{self, GuildId, Ranked, Standing, Table},
};

/// How many lines of rankings are remembered, of 48 bytes each.
const REMEMBERED_LINES: u64 = 500_000;

type League = (GuildId, GameKind);
type Ranking = Arc<Vec<Ranked>>;

#[derive(Clone)]
struct ByLines;

impl Weighter<League, Ranking> for ByLines {
    fn weight(&self, _: &League, ranking: &Ranking) -> u64 {
        4 + ranking.len() as u64
    }
}

pub struct Ledger {
    records: Arc<Records>,
    guilds: Stripes,
    rankings: Cache<League, Ranking, ByLines>,
}

fn best_first(one: &Ranked, other: &Ranked) -> Ordering {
    other
        .rating
        .rating
        .total_cmp(&one.rating.rating)
        .then(one.user.cmp(&other.user))
}

impl Ledger {
    pub fn new(records: Arc<Records>) -> Self {
        // So few expected items make it one shard, in which a large server's ranking fits.
        Self {
            records,
            guilds: Stripes::default(),
            rankings: Cache::with_weighter(32, REMEMBERED_LINES, ByLines),
        }
    }

    /// Everyone in a server who has a rated game of this kind, best first.
    pub async fn ranking(&self, guild: GuildId, kind: GameKind) -> Result<Ranking, StoreError> {
        if let Some(ranking) = self.rankings.get(&(guild, kind)) {
            return Ok(ranking);
        }
        let _guild = self.guilds.lock(guild.0).await;
        let read = async {
            let mut ranking = self.records.ranked(guild, kind).await?;
            ranking.sort_unstable_by(best_first);
            Ok(Arc::new(ranking))
        };
        self.rankings
            .get_or_insert_async(&(guild, kind), read)
            .await
    }

    /// Keeps results out of a server while something else rewrites its records.
    pub(super) async fn lock_for_rewriting(&self, guild: GuildId) -> MutexGuard<'_, ()> {
        let lock = self.guilds.lock(guild.0).await;
        GameKind::ALL
            .into_iter()
            .for_each(|kind| drop(self.rankings.remove(&(guild, kind))));
        lock
    }

    /// Stores `changes`, which are of one server, in one write.
    pub(super) async fn store(
        &self,
        changes: &mut [Change],
        subscribers: &[Arc<dyn Subscriber>],
    ) -> Result<(), StoreError> {
        let _guild = match changes.iter().find(|change| change.after.counts()) {
            Some(result) => Some(self.guilds.lock(result.after.guild.0).await),
            None => None,
        };
        let (mut write, mut lines) = (Write::default(), Vec::new());
        for change in changes {
            if change.after.counts() {
                let league = (change.after.guild, change.after.game.kind());
                lines.extend(
                    self.settle(&mut change.after, &mut write)
                        .await?
                        .into_iter()
                        .map(|line| (league, line)),
                );
            }
            write.table(change.before.as_deref(), &change.after);
            subscribers
                .iter()
                .for_each(|subscriber| subscriber.add_to(change, &mut write));
        }
        let stored = self.records.commit(write).await;
        for (league, line) in lines {
            // After a failure it stays out, to be read again.
            if let (Some((_, mut ranking)), Ok(())) = (self.rankings.remove(&league), &stored) {
                let lines = Arc::make_mut(&mut ranking);
                lines.retain(|other| other.user != line.user);
                lines.insert(
                    lines.partition_point(|other| best_first(other, &line).is_lt()),
                    line,
                );
                self.rankings.insert(league, ranking);
            }
        }
        stored
    }

    /// Gives the players' new lines. A standing that cannot be read is left as it is, and the game is then unrated.
    async fn settle(
        &self,
        table: &mut Table,
        write: &mut Write,
    ) -> Result<Vec<Ranked>, StoreError> {
        let (guild, kind) = (table.guild, table.game.kind());
        let mut users: Vec<_> = table.seats.iter().map(|seat| seat.user()).collect();
        let mut standings = vec![Standing::default(); users.len()];
        for (seat, standing) in users.iter_mut().zip(&mut standings) {
            let Some(user) = *seat else { continue };
            match self.records.standing(guild, kind, user).await {
                Ok(read) => *standing = read,
                Err(ReadError::Unreadable) => (*seat, table.terms.rated) = (None, false),
                Err(ReadError::Store(cause)) => return Err(cause),
            }
        }
        table::settle(table, &mut standings);
        let people = users
            .into_iter()
            .zip(&standings)
            .filter_map(|(user, standing)| Some((user?, standing)));
        let enter = |(user, standing)| {
            write.standing(guild, kind, user, standing);
            Ranked::of(user, standing)
        };
        Ok(people.filter_map(enter).collect())
    }
}
