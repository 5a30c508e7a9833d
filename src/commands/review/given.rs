//! Pasted and uploaded records. They are held in memory only, and never stored.

use std::sync::Arc;

use quick_cache::{Weighter, sync::Cache};

use crate::{
    chat::port::Upload,
    commands::support::{Call, Chores, Quota, Slot},
    rules::{Game, checkers::Variant, chinese::Boards, pdn, text},
    table::{MOST_PLIES, TableId, UserId},
    view::{
        Message, Problem,
        review::{self, Entry},
    },
};

const MAX_FILE: usize = 1 << 20;
/// The most memory for all texts together.
const BUDGET: u64 = 32 << 20;

pub struct Given {
    chores: Arc<Chores>,
    boards: Arc<Boards>,
    /// For fetching and reading texts, each of which takes up to [`MAX_FILE`] meanwhile.
    quota: Quota,
    texts: Cache<TableId, Arc<Text>, ByBytes>,
}

/// A text, with an entry for each of its games.
struct Text {
    pdn: String,
    /// The caller's word for the variant of the games that name none.
    assumed: Option<Variant>,
    entries: Vec<Entry>,
    bytes: usize,
}

impl Text {
    /// Refuses a file with no checkers game in it. A game that goes wrong on the way counts as one.
    fn read(file: &[u8], boards: &Boards, assumed: Option<Variant>) -> Result<Self, Problem> {
        let pdn = text::decode(file).into_owned();
        if pdn::is_binary(&pdn, boards) {
            return Err(Problem::NotText);
        }
        let is_game = |game: &Result<pdn::Record, pdn::GameError>| match game {
            Ok(record) => !record.is_blank(),
            Err(error) => !error.may_be_no_game(),
        };
        let mut has_game = false;
        let mut entries: Vec<Entry> = pdn::read(&pdn, boards, assumed)
            .inspect(|game| has_game |= is_game(game))
            .map(|game| review::entry(&game))
            .collect();
        if !has_game {
            return Err(match entries.into_iter().next() {
                Some(Entry::Unreadable(cause)) => Problem::OtherRecord(*cause),
                Some(Entry::Readable { .. }) | None => Problem::NoGameInText,
            });
        }
        entries.shrink_to_fit();
        Ok(Self {
            bytes: pdn.len() + entries.iter().map(Entry::bytes).sum::<usize>(),
            pdn,
            assumed,
            entries,
        })
    }
}

#[derive(Clone)]
struct ByBytes;

impl Weighter<TableId, Arc<Text>> for ByBytes {
    fn weight(&self, _: &TableId, text: &Arc<Text>) -> u64 {
        // However large, the newest must fit.
        (BUDGET / 2).min(256 + text.bytes as u64)
    }
}

impl Given {
    pub fn new(chores: Arc<Chores>, boards: Arc<Boards>) -> Self {
        // So few expected items make it one shard, in which the largest text fits.
        Self {
            chores,
            boards,
            quota: Quota::new(4, 32),
            texts: Cache::with_weighter(32, BUDGET, ByBytes),
        }
    }

    /// Gives the id that the text is held under, and its number of games.
    pub async fn paste(
        &self,
        call: &Call,
        pasted: String,
        assumed: Option<Variant>,
    ) -> Result<(TableId, usize), Problem> {
        self.keep(&self.quota.take(call.who.id)?, pasted.into_bytes(), assumed)
            .await
    }

    pub async fn upload(
        &self,
        call: &Call,
        upload: &Upload,
        assumed: Option<Variant>,
    ) -> Result<(TableId, usize), Problem> {
        if upload.size > MAX_FILE as u64 {
            return Err(Problem::TooLarge);
        }
        let slot = self.quota.take(call.who.id)?;
        call.responder.defer(true).await;
        let bytes = call
            .responder
            .download(upload, MAX_FILE)
            .await
            .map_err(|_| Problem::NotDownloaded)?;
        self.keep(&slot, bytes, assumed).await
    }

    pub fn contents(&self, call: &Call, file: TableId, page: usize) -> Result<Message, Problem> {
        Ok(review::contents(
            call.language,
            file,
            &self.text(file)?.entries,
            page,
        ))
    }

    /// One game of a text, unless it is too long or `forbidden`.
    pub async fn record(
        &self,
        user: UserId,
        file: TableId,
        index: usize,
        forbidden: impl FnOnce(&Game) -> bool + Send + 'static,
    ) -> Result<pdn::Record, Problem> {
        let (slot, text, boards) = (
            self.quota.take(user)?,
            self.text(file)?,
            self.boards.clone(),
        );
        let read = self.chores.short(&slot, move |_| {
            let record = pdn::read(&text.pdn, &boards, text.assumed)
                .nth(index)
                .ok_or(Problem::ReviewExpired)?
                .map_err(Problem::BadRecord)?;
            if record.game.plies() > MOST_PLIES {
                Err(Problem::TooLong(MOST_PLIES))
            } else if forbidden(&record.game) {
                Err(Problem::OwnRunningGame)
            } else {
                Ok(record)
            }
        });
        read.await.ok_or(Problem::Fault)?
    }

    fn text(&self, file: TableId) -> Result<Arc<Text>, Problem> {
        self.texts.get(&file).ok_or(Problem::ReviewExpired)
    }

    async fn keep(
        &self,
        slot: &Slot,
        file: Vec<u8>,
        assumed: Option<Variant>,
    ) -> Result<(TableId, usize), Problem> {
        let boards = self.boards.clone();
        let read = self
            .chores
            .short(slot, move |_| Text::read(&file, &boards, assumed));
        let (id, text) = (
            TableId::from_random(fastrand::u64(..)),
            read.await.ok_or(Problem::Fault)??,
        );
        let games = text.entries.len();
        self.texts.insert(id, Arc::new(text));
        Ok((id, games))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(file: &[u8]) -> String {
        match Text::read(file, &Boards::built_in(), None) {
            Ok(text) => format!("{} listed", text.entries.len()),
            Err(problem) => format!("{problem:?}"),
        }
    }

    #[test]
    fn only_a_file_with_a_checkers_game_is_kept() {
        let chess = "[White \"Alder\"]\n1. e4 e5 2. Nf3 Nc6 1-0\n";
        for (file, expected) in [
            (chess, r#"OtherRecord(Variant(Some("chess")))"#),
            (&chess.repeat(3), r#"OtherRecord(Variant(Some("chess")))"#),
            ("1. e2-e4 e7-e5", "OtherRecord(FirstMove"),
            (
                "<svg><path d=\"M1.5 10-20z\"/></svg>",
                "OtherRecord(FirstMove",
            ),
            ("1. e4 e5", "NoGameInText"),
            ("[Event \"a\"] *\n[Event \"b\"] *", "NoGameInText"),
            ("", "NoGameInText"),
            ("GIF89a\0[a 'b'] 9-13", "NotText"),
            ("1. 9-13 22-18 *\0\0", "1 listed"),
            ("1. 9-13", "1 listed"),
            ("1. 9-13 22-13", "1 listed"),
            ("[FEN \"B:W21:B1\"] *", "1 listed"),
            (&format!("{chess}1. 9-13 *"), "2 listed"),
        ] {
            let found = read(file.as_bytes());
            assert!(found.starts_with(expected), "{file}: {found}");
        }
    }
}
