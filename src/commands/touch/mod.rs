//! What a page of the touch board may see and do. It acts through [`Live`], as the chat's buttons do, and knows nothing
//! of sockets.

mod deeds;
mod rematch;
mod studies;
mod viewers;

use std::{borrow::Cow, sync::Arc};

pub use deeds::Deed;
pub use studies::{Desk, Pace, Studies, Turned};
pub use viewers::InView;

use self::viewers::Viewers;
pub use super::support::{Asker, Quota, Slot};
use super::{
    practice::Endings,
    review::Reviews,
    support::{Parts, Play, Starter},
};
use crate::{
    chat::{Presence, Profiles, Setups},
    live::{Links, Live, Pass, Subscriber, Thinkers, Timekeeper, Token, Venue},
    store::{
        StoreError,
        records::{Link, ReadError, Records},
    },
    table::{Action, Actor, Language, Millis, Profile, Table, TableId, UserId},
    view::touch::Shut,
};

pub struct Touch {
    live: Arc<Live>,
    links: Arc<Links>,
    presence: Arc<Presence>,
    records: Arc<Records>,
    time: Arc<Timekeeper>,
    thinkers: Arc<Thinkers>,
    profiles: Arc<Profiles>,
    setups: Arc<Setups>,
    play: Arc<Play>,
    starter: Arc<Starter>,
    hints: Arc<Quota>,
    reviews: Arc<Reviews>,
    endings: Arc<Endings>,
    viewers: Viewers,
    pub studies: Studies,
}

/// The store's own health has logged the cause.
impl From<StoreError> for Shut {
    fn from(_: StoreError) -> Self {
        Self::Unavailable
    }
}

impl From<ReadError> for Shut {
    fn from(_: ReadError) -> Self {
        Self::Unavailable
    }
}

impl Touch {
    pub fn new(parts: &Parts) -> Self {
        Self {
            live: parts.live.clone(),
            links: parts.links.clone(),
            presence: parts.presence.clone(),
            records: parts.records.clone(),
            time: parts.time.clone(),
            thinkers: parts.thinkers.clone(),
            profiles: parts.profiles.clone(),
            setups: parts.setups.clone(),
            play: parts.play.clone(),
            starter: parts.starter.clone(),
            hints: parts.hints.clone(),
            reviews: parts.reviews.clone(),
            endings: parts.endings.clone(),
            viewers: Viewers::default(),
            studies: Studies::new(parts),
        }
    }

    pub async fn subscribe(&self, subscriber: Arc<dyn Subscriber>) {
        self.live.subscribe(subscriber).await;
    }

    /// A link to a game, for an adapter that has no `Open board`.
    pub async fn issue(
        &self,
        user: UserId,
        language: Language,
        id: TableId,
    ) -> Result<Token, Shut> {
        let table = self.records.table(id).await?.filter(|it| !it.is_pending());
        Ok(self
            .links
            .issue(user, language, &table.ok_or(Shut::Unknown)?)
            .await?)
    }

    pub async fn admit(&self, token: &str) -> Result<Arc<Pass>, Shut> {
        if token.is_empty() {
            return Err(Shut::NoToken);
        }
        let pass = self.links.admit(token).await?.ok_or(Shut::Unknown)?;
        (self.links.serves(&pass.link).then_some(pass)).ok_or(Shut::Elsewhere)
    }

    /// The table of a link. `None` if it has just ended or moved, and so has been published since this was called.
    pub async fn table(&self, link: &Link) -> Result<Option<Arc<Table>>, Shut> {
        let id = link.table().ok_or(Shut::Unknown)?;
        let stored = self.records.table(id).await?.ok_or(Shut::Unknown)?;
        match stored.is_live() {
            true => Ok(self.live.get(Venue::of(&stored), stored.id).await?),
            false => Ok(Some(Arc::new(stored))),
        }
    }

    pub fn has_expired(&self, table: &Table) -> bool {
        self.links.have_expired(table)
    }

    pub async fn profile(&self, user: UserId) -> Profile {
        self.profiles.get(user).await
    }

    pub fn now(&self) -> Millis {
        self.time.wall()
    }

    /// The table with its true clocks.
    pub fn credited<'a>(&self, table: &'a Table) -> Cow<'a, Table> {
        self.time.credited(table)
    }

    /// Holds back a person's pings for as long as they look at their page.
    pub fn watch(&self, id: TableId, user: UserId) -> InView {
        self.viewers.add((id, user), self.presence.watch(id, user))
    }

    /// Starts the clock of a table that was waiting for its mover to see it.
    pub async fn note_seen(&self, table: &Table) {
        let (venue, counter) = (Venue::of(table), table.counter);
        // The chat may have been first. If it fails, the chat's own board starts the clock.
        let _needless = (self.live)
            .apply(venue, table.id, &Actor::Host, Action::Seen { counter })
            .await;
    }
}
