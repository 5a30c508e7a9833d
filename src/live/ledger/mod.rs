//! Stores changes, enters results in their players' standings in the same write, and ranks those standings.
//!
//! A pair's lock is held from counting two people's rated games until their next one is stored. A server's lock is held
//! while its standings or finished games are read and rewritten, and while its ranking is first read. A remembered
//! ranking is changed only under it. The order is a room's lock, then a pair's, then a server's.

mod history;
mod rankings;

use std::{
    collections::{BTreeSet, HashMap},
    sync::Arc,
};

use tokio::sync::MutexGuard;

use self::{
    history::readable,
    rankings::{Ranking, Rankings},
};
use super::{Change, Stripes, Subscriber};
use crate::{
    rules::Discipline,
    store::{
        StoreError,
        records::{Listing, ReadError, Records, Write},
    },
    table::{self, GuildId, HeadToHead, Meeting, Period, Ranked, Stage, Standing, Table, UserId},
};

/// One game in one server, which has ratings of its own.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct League {
    guild: GuildId,
    discipline: Discipline,
}

impl League {
    fn of(table: &Table) -> Self {
        Self {
            guild: table.guild,
            discipline: table.game.discipline(),
        }
    }
}

pub struct Ledger {
    records: Arc<Records>,
    pairs: Stripes,
    guilds: Stripes,
    rankings: Rankings,
}

/// The two people whom a change brings together: one has challenged the other, or their game has begun.
fn newly_met(change: &Change) -> Option<[UserId; 2]> {
    let after = &change.after;
    let is_new =
        (change.before.as_ref()).is_none_or(|before| before.is_pending() && after.is_playing());
    after.pair().filter(|_| is_new && after.pairing.is_none())
}

impl Ledger {
    pub fn new(records: Arc<Records>) -> Self {
        Self {
            records,
            pairs: Stripes::default(),
            guilds: Stripes::default(),
            rankings: Rankings::default(),
        }
    }

    /// Everyone in a server who has a rated game of this kind in `period`, best first.
    pub async fn ranking(
        &self,
        guild: GuildId,
        discipline: Discipline,
        period: Period,
    ) -> Result<Ranking, StoreError> {
        let league = League { guild, discipline };
        if let Some(ranking) = self.rankings.get(league, period) {
            return Ok(ranking);
        }
        let _guild = self.guilds.lock(guild.0).await;
        self.rankings
            .get_or_read(&self.records, league, period)
            .await
    }

    /// A standing, recounted if it needs that. The recount is stored with the person's next result.
    pub async fn standing(
        &self,
        guild: GuildId,
        discipline: Discipline,
        user: UserId,
    ) -> Result<Standing, ReadError> {
        let mut standing = self.records.standing(guild, discipline, user).await?;
        if std::mem::take(&mut standing.needs_recount) {
            standing.meetings =
                history::recount(&self.records, League { guild, discipline }, user).await?;
        }
        Ok(standing)
    }

    /// Keeps results out of a server while something else rewrites its records.
    pub(super) async fn lock_for_rewriting(&self, guild: GuildId) -> MutexGuard<'_, ()> {
        let lock = self.guilds.lock(guild.0).await;
        self.rankings.discard(guild);
        lock
    }

    /// Adds to `write` the removal of `user` from the head-to-head scores of their opponents: those in `games`, which
    /// must still name them, and those in their own standings. The caller holds the lock for rewriting.
    pub(super) async fn forget_rival(
        &self,
        guild: GuildId,
        user: UserId,
        games: &[Listing],
        write: &mut Write,
    ) -> Result<(), StoreError> {
        let mut met: HashMap<Discipline, BTreeSet<UserId>> = HashMap::new();
        for listing in games {
            if let Some(game) = readable(self.records.summary(listing.table).await)?.flatten() {
                let opponent = Meeting::of(&game, user).map(|meeting| meeting.opponent);
                met.entry(game.discipline).or_default().extend(opponent);
            }
        }
        for discipline in Discipline::all() {
            let mut opponents = met.remove(&discipline).unwrap_or_default();
            let stored =
                async |user| readable(self.records.standing(guild, discipline, user).await);
            if let Some(mut own) = stored(user)
                .await?
                .filter(|own| !own.meetings.rivals.is_empty())
            {
                opponents.extend(std::mem::take(&mut own.meetings.rivals).into_keys());
                write.standing(guild, discipline, user, &own);
            }
            for &opponent in &opponents {
                if let Some(mut theirs) = stored(opponent).await?
                    && theirs.meetings.rivals.remove(&user).is_some()
                {
                    write.standing(guild, discipline, opponent, &theirs);
                }
            }
        }
        Ok(())
    }

    /// Stores `changes`, which are of one server, in one write.
    pub(super) async fn store(
        &self,
        changes: &mut [Change],
        subscribers: &[Arc<dyn Subscriber>],
    ) -> Result<(), StoreError> {
        for change in changes.iter_mut().filter(|change| change.before.is_none()) {
            self.suit(&mut change.after).await?;
        }
        let met =
            (changes.iter_mut()).find_map(|change| Some((newly_met(change)?, &mut change.after)));
        let _pair = match met {
            Some((pair, table)) => {
                let lock = self.pairs.lock(pair[0].0 ^ pair[1].0).await;
                self.introduce(table, pair).await?;
                Some(lock)
            }
            None => None,
        };
        let _guild = match changes.iter().find(|change| change.after.counts()) {
            Some(result) => Some(self.guilds.lock(result.after.guild.0).await),
            None => None,
        };
        let (mut write, mut lines) = (Write::default(), Vec::new());
        for change in changes {
            if change.after.counts() {
                let settled = self.settle(&mut change.after, &mut write).await?;
                lines.extend(
                    settled
                        .into_iter()
                        .map(|ranked| (League::of(&change.after), ranked)),
                );
            }
            write.table(change.before.as_deref(), &change.after);
            subscribers
                .iter()
                .for_each(|subscriber| subscriber.add_to(change, &mut write));
        }
        let stored = self.records.commit(write).await;
        for (league, ranked) in lines {
            match stored {
                Ok(()) => self.rankings.enter(league, &ranked),
                // It may have landed.
                Err(_) => self.rankings.discard(league.guild),
            }
        }
        stored
    }

    /// Gives a new table at `level:auto` its strength. A standing that cannot be read counts as a newcomer's.
    async fn suit(&self, table: &mut Table) -> Result<(), StoreError> {
        if let (None, Some(&user)) = (table.terms.fixed_level(), table.named().first()) {
            let League { guild, discipline } = League::of(table);
            let standing = readable(self.records.standing(guild, discipline, user).await)?;
            table.suit(&standing.unwrap_or_default().practice);
        }
        Ok(())
    }

    /// Notes on a table what its two people's earlier games mean for it.
    async fn introduce(&self, table: &mut Table, pair: [UserId; 2]) -> Result<(), StoreError> {
        let (records, League { guild, discipline }) = (&self.records, League::of(table));
        // What was so when the challenge was made need no longer be.
        table.over_daily_limit = false;
        if table.unrated().is_none() {
            table.over_daily_limit =
                history::reached_daily_limit(records, guild, pair, table.started).await?;
        }
        if table.follows.is_some() {
            let tournaments_won = [
                records.tournaments_won(guild, pair[0]).await?,
                records.tournaments_won(guild, pair[1]).await?,
            ];
            let first = readable(self.standing(guild, discipline, pair[0]).await)?;
            table.head_to_head = first.map(|first| HeadToHead {
                tally: first.meetings.against(pair[1]),
                tournaments_won,
            });
        }
        Ok(())
    }

    /// Gives the players' new lines. A standing that cannot be read is left as it is, and the game is then unrated.
    async fn settle(
        &self,
        table: &mut Table,
        write: &mut Write,
    ) -> Result<Vec<Ranked>, StoreError> {
        let (guild, discipline) = (table.guild, table.game.discipline());
        let mut users: Vec<_> = table.seats.iter().map(|seat| seat.user()).collect();
        let mut standings = vec![Standing::default(); users.len()];
        for (seat, standing) in users.iter_mut().zip(&mut standings) {
            let Some(user) = *seat else { continue };
            match self.standing(guild, discipline, user).await {
                Ok(read) => *standing = read,
                Err(ReadError::Unreadable) => (*seat, table.terms.rated) = (None, false),
                Err(ReadError::Store(cause)) => return Err(cause),
            }
        }
        table::settle(table, &mut standings);
        if let (true, Stage::Finished(outcome)) =
            (users.iter().all(Option::is_none), &mut table.stage)
        {
            outcome.practice = None;
        }
        let people = users
            .into_iter()
            .zip(&standings)
            .filter_map(|(user, standing)| Some((user?, standing)));
        let enter = |(user, standing)| {
            write.standing(guild, discipline, user, standing);
            Ranked::of(user, standing)
        };
        Ok(people.filter_map(enter).collect())
    }
}
