//! What the stored games tell of their players. A game that cannot be read is left out.

use std::collections::BTreeSet;

use super::League;
use crate::{
    store::{
        StoreError,
        records::{Listing, ReadError, Records},
    },
    table::{
        DAY, GuildId, MEDAL_OPPONENTS, Meeting, Meetings, Millis, RATED_GAMES_A_DAY, TableId,
        UserId,
    },
};

/// How many of someone's latest games are looked at first, when not all are wanted.
const LATEST: usize = 32;

/// What `read` gave, if it was readable.
pub fn readable<T>(read: Result<T, ReadError>) -> Result<Option<T>, StoreError> {
    match read {
        Ok(found) => Ok(Some(found)),
        Err(ReadError::Unreadable) => Ok(None),
        Err(ReadError::Store(cause)) => Err(cause),
    }
}

pub async fn recount(
    records: &Records,
    league: League,
    user: UserId,
) -> Result<Meetings, StoreError> {
    let mut games = Vec::new();
    for listing in past(records, league.guild, user).await? {
        games.extend(meeting(records, league, user, listing.table).await?);
    }
    Ok(Meetings::of(games))
}

/// How many different people `user` has had a rated game with, counted as far as a medal needs.
pub async fn opponents_for_medal(
    records: &Records,
    league: League,
    user: UserId,
) -> Result<u32, StoreError> {
    let mut opponents = BTreeSet::new();
    for listing in past(records, league.guild, user).await? {
        let game = meeting(records, league, user, listing.table).await?;
        opponents.extend(game.and_then(|game| game.rated_against.and(Some(game.opponent))));
        if opponents.len() == MEDAL_OPPONENTS as usize {
            break;
        }
    }
    Ok(opponents.len() as u32)
}

/// Whether `pair` have begun their rated games for the UTC day of `now`. A running game counts for as long as it can
/// still be rated, and a tournament's never does.
pub async fn reached_daily_limit(
    records: &Records,
    guild: GuildId,
    pair: [UserId; 2],
    now: Millis,
) -> Result<bool, StoreError> {
    let midnight = now - now % DAY;
    let ones = games_since(records, guild, pair[0], midnight).await?;
    if ones.len() < RATED_GAMES_A_DAY {
        return Ok(false);
    }
    let (others, mut rated) = (games_since(records, guild, pair[1], midnight).await?, 0);
    for id in ones.intersection(&others) {
        rated += usize::from(uses_up_limit(records, *id, midnight).await?);
        if rated == RATED_GAMES_A_DAY {
            return Ok(true);
        }
    }
    Ok(false)
}

async fn uses_up_limit(
    records: &Records,
    id: TableId,
    midnight: Millis,
) -> Result<bool, StoreError> {
    let game = readable(records.summary(id).await)?.flatten();
    let Some(game) =
        game.filter(|game| game.started >= midnight && !game.paired && !game.stage.is_pending())
    else {
        return Ok(false);
    };
    Ok(match game.stage.outcome() {
        Some(outcome) => !outcome.ratings.is_empty(),
        None => readable(records.table(id).await)?
            .flatten()
            .is_some_and(|table| table.unrated().is_none()),
    })
}

/// All of their live tables in a server, and the finished games there that began at `since` or later. The live ones are
/// read first, so that one which ends meanwhile is not missed.
async fn games_since(
    records: &Records,
    guild: GuildId,
    user: UserId,
    since: Millis,
) -> Result<BTreeSet<TableId>, StoreError> {
    let (live, mut most) = (records.live_of(user).await?, LATEST);
    let past = loop {
        let past = records.past_of(user, most, |_| true).await?;
        if past.len() < most || past.last().is_some_and(|oldest| oldest.started < since) {
            break past;
        }
        most *= 4;
    };
    let recent = past.into_iter().filter(|listing| listing.started >= since);
    let here = recent.chain(live).filter(|listing| listing.guild == guild);
    Ok(here.map(|listing| listing.table).collect())
}

async fn past(records: &Records, guild: GuildId, user: UserId) -> Result<Vec<Listing>, StoreError> {
    let here = move |listing: &Listing| listing.guild == guild && !listing.watched;
    records.past_of(user, usize::MAX, here).await
}

async fn meeting(
    records: &Records,
    league: League,
    user: UserId,
    id: TableId,
) -> Result<Option<Meeting>, StoreError> {
    let game = readable(records.summary(id).await)?.flatten();
    Ok(game
        .filter(|game| game.discipline == league.discipline)
        .and_then(|game| Meeting::of(&game, user)))
}
