//! The leaderboards that are remembered. The ledger reads and changes one only under its server's lock.

use std::sync::Arc;

use futures::{StreamExt, TryStreamExt, stream};
use quick_cache::{Weighter, sync::Cache};

use super::{League, history};
use crate::{
    store::{StoreError, records::Records},
    table::{GuildId, Leader, MEDAL_GAMES, Month, Period, Ranked},
};

/// How many lines are remembered, of 48 bytes each.
const REMEMBERED_LINES: u64 = 500_000;
/// How many people's games are read at once, where their standings need a recount.
const RECOUNTS_AT_ONCE: usize = 8;

/// The best first.
pub type Ranking = Arc<Vec<Leader>>;

#[derive(Clone)]
struct ByLines;

impl Weighter<(League, Period), Ranking> for ByLines {
    fn weight(&self, _: &(League, Period), ranking: &Ranking) -> u64 {
        4 + ranking.len() as u64
    }
}

pub struct Rankings(Cache<(League, Period), Ranking, ByLines>);

impl Default for Rankings {
    fn default() -> Self {
        // So few expected items make it one shard, in which a large server's ranking fits.
        Self(Cache::with_weighter(32, REMEMBERED_LINES, ByLines))
    }
}

impl Rankings {
    pub fn get(&self, league: League, period: Period) -> Option<Ranking> {
        self.0.get(&(league, period))
    }

    pub async fn get_or_read(
        &self,
        records: &Records,
        league: League,
        period: Period,
    ) -> Result<Ranking, StoreError> {
        let read = read(records, league, period);
        self.0.get_or_insert_async(&(league, period), read).await
    }

    /// Moves a person to their new places.
    pub fn enter(&self, league: League, ranked: &Ranked) {
        for period in [
            Period::AllTime,
            Period::Month(Month::of(ranked.month.last_rated)),
        ] {
            if let Some(line) = ranked.line(period)
                && let Some((key, mut ranking)) = self.0.remove(&(league, period))
            {
                let lines = Arc::make_mut(&mut ranking);
                lines.retain(|other| other.user != line.user);
                lines.insert(
                    lines.partition_point(|other| other.best_first(&line).is_lt()),
                    line,
                );
                self.0.insert(key, ranking);
            }
        }
    }

    /// Has a server's rankings read again.
    pub fn discard(&self, guild: GuildId) {
        self.0.retain(|(league, _), _| league.guild != guild);
    }
}

async fn read(records: &Records, league: League, period: Period) -> Result<Ranking, StoreError> {
    let everyone = records.ranked(league.guild, league.discipline).await?;
    let mut ranking: Vec<Leader> = stream::iter(everyone)
        .map(|ranked| line(records, league, period, ranked))
        .buffer_unordered(RECOUNTS_AT_ONCE)
        .try_filter_map(|line| std::future::ready(Ok(line)))
        .try_collect()
        .await?;
    ranking.sort_unstable_by(Leader::best_first);
    Ok(Arc::new(ranking))
}

/// Of a standing that needs a recount, it reads no more games than decide the line.
async fn line(
    records: &Records,
    league: League,
    period: Period,
    mut ranked: Ranked,
) -> Result<Option<Leader>, StoreError> {
    let (user, form) = (ranked.user, &mut ranked.all_time);
    match period {
        _ if !ranked.needs_recount => {}
        Period::AllTime if form.games >= MEDAL_GAMES => {
            form.opponents = history::opponents_for_medal(records, league, user).await?;
        }
        Period::Month(month) if month == Month::of(form.last_rated) => {
            ranked.month = history::recount(records, league, user).await?.month;
        }
        _ => {}
    }
    Ok(ranked.line(period))
}
