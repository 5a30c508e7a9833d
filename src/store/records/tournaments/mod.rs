//! Tournaments in the store: their own records, people's lists of them, and the notices of their games' results.

mod record;

use serde::{Deserialize, Serialize};

use self::record::{ScoreRecord, TournamentRecord};
use super::{ALL, ReadError, Records, Write, games::guild_of, redact, write::entry};
use crate::{
    store::{Shards, StoreError},
    table::{GuildId, TableId, TournamentId, UserId},
    tournament::{Score, Tournament},
};

const FORMAT: u32 = 2;
const LIVE: &str = "tournament/live/";

/// Where a tournament is kept while it is live, and afterwards.
fn keys(id: TournamentId) -> [String; 2] {
    [format!("{LIVE}{id}"), format!("tournament/past/{id}")]
}

fn notices(id: TournamentId) -> String {
    format!("tournament/notice/{id}/")
}

fn list(user: UserId) -> String {
    format!("person/{user}/tournament/")
}

fn list_in(user: UserId, guild: GuildId) -> String {
    format!("{}{guild}/", list(user))
}

fn listed(user: UserId, guild: GuildId, id: TournamentId) -> String {
    format!("{}{id}", list_in(user, guild))
}

/// An entry in a person's list of the tournaments that name them.
#[derive(PartialEq, Serialize, Deserialize)]
struct Listing {
    guild: GuildId,
    won: bool,
}

/// A result that its tournament has yet to take in.
#[derive(Serialize, Deserialize)]
struct Notice {
    guild: GuildId,
    table: TableId,
    score: ScoreRecord,
}

impl Records {
    /// The live tournaments of these shards. One that cannot be read is logged and left.
    pub async fn live_tournaments(&self, shards: Shards) -> Result<Vec<Tournament>, StoreError> {
        let (mut found, mut pages) = (Vec::new(), self.reader.pages(LIVE));
        while let Some(page) = pages.next().await? {
            let ours = |json: &str| guild_of(json).is_none_or(|guild| shards.owns(guild));
            for (key, json) in page.iter().filter(|(_, json)| ours(json)) {
                match self.read_tournament(key, json).await {
                    Ok(tournament) => found.push(tournament),
                    Err(ReadError::Unreadable) => {}
                    Err(ReadError::Store(cause)) => return Err(cause),
                }
            }
        }
        Ok(found)
    }

    /// A tournament, live or over.
    pub async fn tournament(&self, id: TournamentId) -> Result<Option<Tournament>, ReadError> {
        for key in keys(id) {
            if let Some(json) = self.reader.text(&key).await? {
                return self.read_tournament(&key, &json).await.map(Some);
            }
        }
        Ok(None)
    }

    /// The results that a tournament has yet to take in.
    pub async fn notices(&self, id: TournamentId) -> Result<Vec<(TableId, Score)>, StoreError> {
        let result = |notice: Notice| Some((notice.table, notice.score.into()));
        self.reader.collect(&notices(id), ALL, result).await
    }

    /// The tournaments that `user` has entered or opened, in every server. It goes by keys, and so misses none.
    pub async fn tournaments_of(
        &self,
        user: UserId,
    ) -> Result<Vec<(GuildId, TournamentId)>, StoreError> {
        let (list, mut found) = (list(user), Vec::new());
        let mut pages = self.reader.pages(&list);
        while let Some(page) = pages.next().await? {
            found.extend(page.iter().filter_map(|(key, _)| {
                let (guild, id) = key[list.len()..].split_once('/')?;
                let (guild, id) = (GuildId(guild.parse().ok()?), id.parse().ok()?);
                (*key == listed(user, guild, id)).then_some((guild, id))
            }));
        }
        Ok(found)
    }

    pub async fn tournaments_won(&self, guild: GuildId, user: UserId) -> Result<usize, StoreError> {
        let won = |listing: Listing| listing.won.then_some(());
        let wins = self.reader.collect(&list_in(user, guild), ALL, won).await?;
        Ok(wins.len())
    }

    /// Adds to `write` the removal of this person from a tournament that cannot be read.
    pub async fn redact_tournament(
        &self,
        id: TournamentId,
        user: UserId,
        write: &mut Write,
    ) -> Result<(), StoreError> {
        redact::records(&self.reader, keys(id), user, write).await
    }

    async fn read_tournament(&self, key: &str, json: &str) -> Result<Tournament, ReadError> {
        let record: TournamentRecord = self.reader.decode(key, json)?;
        let board = match record.board() {
            Some((hash, name)) => self.games.stored_board(hash, name).await?,
            None => None,
        };
        (record.restore(board)).map_err(|cause| self.reader.unreadable(key, cause))
    }
}

impl Write {
    /// Replaces `before` with `after`, in people's lists too. One that never started leaves no trace in the end.
    pub fn tournament(&mut self, before: Option<&Tournament>, after: &Tournament) {
        let [live, past] = keys(after.id);
        let record = |key| entry(key, FORMAT, &TournamentRecord::of(after));
        if after.is_live() {
            self.batch.push(record(live));
        } else {
            self.batch.push((live, None));
            self.batch.extend(after.has_started().then(|| record(past)));
        }
        let (old, new) = (before.map(listings).unwrap_or_default(), listings(after));
        for (key, _) in old.iter().filter(|listing| !new.contains(listing)) {
            self.batch.push((key.clone(), None));
        }
        for (key, listing) in new.iter().filter(|listing| !old.contains(listing)) {
            self.batch.push(entry(key.clone(), FORMAT, listing));
        }
        let board = after.plan.game.board().filter(|_| before.is_none());
        self.boards.extend(board.cloned());
    }

    pub fn unlist_tournament(&mut self, user: UserId, guild: GuildId, id: TournamentId) {
        self.batch.push((listed(user, guild, id), None));
    }

    /// Leaves word of a game's result for its tournament.
    pub fn notice(&mut self, id: TournamentId, guild: GuildId, table: TableId, score: Score) {
        let notice = Notice {
            guild,
            table,
            score: score.into(),
        };
        (self.batch).push(entry(format!("{}{table}", notices(id)), FORMAT, &notice));
    }

    pub fn drop_notice(&mut self, id: TournamentId, table: TableId) {
        self.batch.push((format!("{}{table}", notices(id)), None));
    }
}

/// A tournament's entries in people's lists, each under its key.
fn listings(tournament: &Tournament) -> Vec<(String, Listing)> {
    let (guild, champion) = (tournament.guild, tournament.champion());
    let listing = |user| {
        let won = champion == Some(user);
        (listed(user, guild, tournament.id), Listing { guild, won })
    };
    let kept = tournament.is_live() || tournament.has_started();
    let named = tournament.named().into_iter().filter(|_| kept);
    named.map(listing).collect()
}
