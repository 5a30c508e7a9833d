//! The tables that pages are open on. Each has a *gallery*, which holds only its newest [`Showing`], so a slow page skips
//! ahead and holds up nobody.
//!
//! A gallery exists while it has a [`Visitor`]. `open` may be taken under a room's lock, and a gallery's own under it.
//! A showing's `for_onlookers` is a leaf lock.

use std::{
    collections::HashMap,
    sync::{Arc, OnceLock},
};

use axum::extract::ws::Utf8Bytes;
use parking_lot::Mutex;
use serde_json::value::{RawValue, to_raw_value};
use tokio::sync::watch;

use super::socket::json;
use crate::{
    commands::touch::Touch,
    live::Subscriber,
    table::{Table, TableId, UserId},
    view::{
        Language,
        touch::{self, Aside, Frame},
    },
};

/// `None` until its table is first published or read.
type Gallery = watch::Sender<Option<Arc<Showing>>>;

#[derive(Default)]
pub struct Galleries {
    open: Mutex<HashMap<TableId, Gallery>>,
}

/// One state of a table. It is put into words by the first page that needs it, away from the room's lock.
pub struct Showing {
    pub table: Arc<Table>,
    /// The newest table that follows it.
    pub rematch: Option<Arc<Table>>,
    aside: Option<Aside>,
    /// By language.
    common: [OnceLock<Box<RawValue>>; Language::COUNT],
    /// By language, and by the counter of the position that a page had before, which is nearly always the same one.
    for_onlookers: Mutex<HashMap<(Language, Option<u32>), Utf8Bytes>>,
}

impl Showing {
    fn new(table: Arc<Table>, rematch: Option<Arc<Table>>, aside: Option<Aside>) -> Arc<Self> {
        Arc::new(Self {
            table,
            rematch,
            aside,
            common: [const { OnceLock::new() }; _],
            for_onlookers: Mutex::default(),
        })
    }

    /// The frame that brings a person's page from `seen` to this.
    pub fn frame(
        &self,
        source: &Touch,
        language: Language,
        user: UserId,
        seen: Option<&Table>,
    ) -> Utf8Bytes {
        let (table, rematch) = (&self.table, self.rematch.as_deref());
        let frame = |you| {
            let game = self.common[language.index()].get_or_init(|| {
                let (table, now) = (source.credited(table), source.now());
                let common = touch::common(language, &table, self.aside, rematch, now);
                to_raw_value(&common).expect("it has only string keys")
            });
            let (kept, played) = touch::since(language, seen.map(|seen| &seen.game), &table.game);
            json(&Frame::State {
                game,
                kept,
                played,
                you,
            })
        };
        match touch::own(language, table, rematch, user) {
            None => (self.for_onlookers.lock())
                .entry((language, seen.map(|seen| seen.counter)))
                .or_insert_with(|| frame(None))
                .clone(),
            own => frame(own),
        }
    }
}

impl Subscriber for Galleries {
    fn publish(self: Arc<Self>, table: &Arc<Table>) {
        // Copied out, so that waking a thousand onlookers holds up no other game.
        let gallery = |id| self.open.lock().get(&id).cloned();
        if let Some(gallery) = gallery(table.id) {
            gallery.send_modify(|showing| {
                let before = showing.as_deref().filter(|_| table.is_playing());
                let aside = before.and_then(|before| Aside::of(&before.table, table, before.aside));
                *showing = Some(Showing::new(table.clone(), None, aside));
            });
        }
        if let Some(gallery) = table.follows.and_then(gallery) {
            gallery.send_if_modified(|showing| follow(showing, table, true));
        }
    }
}

/// Gives a finished table its rematch. One that has only been read gives way to one that was `published`.
fn follow(showing: &mut Option<Arc<Showing>>, rematch: &Arc<Table>, published: bool) -> bool {
    let Some(showing) = showing else {
        return false;
    };
    let is_news = showing.rematch.as_ref().is_none_or(|known| {
        // Its moves are no business of the old game's pages.
        published && (known.id != rematch.id || known.is_pending() || !rematch.is_live())
    });
    if is_news {
        *showing = Showing::new(showing.table.clone(), Some(rematch.clone()), None);
    }
    is_news
}

/// One page's place in a gallery.
pub struct Visitor {
    gallery: Gallery,
    news: watch::Receiver<Option<Arc<Showing>>>,
    /// After `news`, so that it is dropped after it.
    _exit: Exit,
}

struct Exit(Arc<Galleries>, TableId);

impl Galleries {
    /// A page enters first and reads its table afterwards, so that it misses no change in between.
    pub fn enter(self: &Arc<Self>, id: TableId) -> Visitor {
        let mut open = self.open.lock();
        let gallery = open.entry(id).or_default();
        Visitor {
            gallery: gallery.clone(),
            news: gallery.subscribe(),
            _exit: Exit(self.clone(), id),
        }
    }
}

impl Visitor {
    /// Shows a table that has been read, unless one was published meanwhile.
    pub fn offer(&self, table: Arc<Table>) {
        self.gallery.send_if_modified(|showing| {
            // A finished table is not published again when one of its players is forgotten.
            let is_news = showing.as_ref().is_none_or(|known| {
                !known.table.is_live() && !table.is_live() && known.table.people() != table.people()
            });
            if is_news {
                *showing = Some(Showing::new(table, None, None));
            }
            is_news
        });
    }

    pub fn offer_rematch(&self, rematch: &Arc<Table>) {
        (self.gallery).send_if_modified(|showing| follow(showing, rematch, false));
    }

    pub fn newest(&self) -> Option<Arc<Showing>> {
        self.news.borrow().clone()
    }

    pub async fn changed(&mut self) {
        let _never_closed = self.news.changed().await;
    }
}

impl Drop for Exit {
    fn drop(&mut self) {
        let mut open = self.0.open.lock();
        if (open.get(&self.1)).is_some_and(|gallery| gallery.receiver_count() == 0) {
            open.remove(&self.1);
        }
    }
}
