//! A host with a chat and a store that tests can watch and break.

use std::{
    collections::BTreeMap,
    sync::{
        Arc,
        atomic::{AtomicUsize, Ordering},
    },
    time::{Duration, Instant},
};

use async_trait::async_trait;
use parking_lot::Mutex;
use tempfile::TempDir;

use crate::{
    host::{
        Config, Host,
        port::{
            Chat, Input, Obstacle, Outgoing, Place, Reply, Request, Undelivered, Upload, Value,
        },
    },
    rules::chinese::Boards,
    store::{Batch, Shards, Store, StoreError},
    table::{ChannelId, MessageId, UserId, testing::*},
    view::Suggestion,
};

pub const HERE: Place = Place {
    guild: 7,
    channel: 8,
    obstacle: None,
    forced_private: false,
    alone: false,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Commits {
    #[default]
    Work,
    Fail,
    /// They take effect, and only the answer is lost.
    FailAfterLanding,
}

#[derive(Default)]
pub struct Shelf {
    pub entries: Mutex<BTreeMap<String, String>>,
    pub commits: Mutex<Commits>,
}

#[async_trait]
impl Store for Shelf {
    async fn get(&self, key: &str) -> Result<Option<String>, StoreError> {
        Ok(self.entries.lock().get(key).cloned())
    }

    async fn scan(
        &self,
        prefix: &str,
        after: Option<&str>,
        limit: usize,
    ) -> Result<Vec<(String, String)>, StoreError> {
        let wanted =
            |(key, _): &(String, String)| key.starts_with(prefix) && Some(key.as_str()) > after;
        Ok(self
            .entries
            .lock()
            .clone()
            .into_iter()
            .filter(wanted)
            .take(limit)
            .collect())
    }

    async fn commit(&self, batch: Batch) -> Result<(), StoreError> {
        // As a real store does, it lets other requests run meanwhile.
        tokio::task::yield_now().await;
        let (commits, mut entries) = (*self.commits.lock(), self.entries.lock());
        for (key, value) in batch.into_iter().filter(|_| commits != Commits::Fail) {
            match value {
                Some(value) => entries.insert(key, value),
                None => entries.remove(&key),
            };
        }
        (commits == Commits::Work)
            .then_some(())
            .ok_or(StoreError::Unavailable("on purpose".into()))
    }
}

#[derive(Clone, Debug)]
pub struct Posted {
    pub id: MessageId,
    pub private: bool,
    pub message: Outgoing,
}

impl Posted {
    pub fn text(&self) -> &str {
        &self.message.text
    }

    pub fn labels(&self) -> Vec<&str> {
        self.message
            .rows
            .iter()
            .flatten()
            .filter(|button| !button.disabled)
            .map(|button| button.label.as_str())
            .collect()
    }

    pub fn has(&self, label: &str) -> bool {
        self.labels().contains(&label)
    }
}

#[derive(Default)]
pub struct Wall {
    pub messages: Mutex<Vec<Posted>>,
    /// While set, nothing but the first response to a request gets through.
    pub refusing: Mutex<Option<Undelivered>>,
    pub refusals: AtomicUsize,
    pub nonces: Mutex<Vec<u64>>,
}

impl Wall {
    fn add(&self, message: &Outgoing, private: bool) -> MessageId {
        let id = fastrand::u64(1..);
        self.messages.lock().push(Posted {
            id,
            private,
            message: message.clone(),
        });
        id
    }

    fn change(&self, id: MessageId, message: &Outgoing) -> Result<(), Undelivered> {
        let mut messages = self.messages.lock();
        messages
            .iter_mut()
            .find(|posted| posted.id == id)
            .ok_or(Undelivered::MessageGone)?
            .message = message.clone();
        Ok(())
    }

    fn allow(&self) -> Result<(), Undelivered> {
        let allowed = self.refusing.lock().clone().map_or(Ok(()), Err);
        self.refusals
            .fetch_add(allowed.is_err().into(), Ordering::Relaxed);
        allowed
    }
}

#[async_trait]
impl Chat for Wall {
    async fn post(
        &self,
        _: ChannelId,
        message: &Outgoing,
        nonce: u64,
    ) -> Result<MessageId, Undelivered> {
        self.nonces.lock().push(nonce);
        self.allow().map(|()| self.add(message, false))
    }

    async fn edit(
        &self,
        _: ChannelId,
        id: MessageId,
        message: &Outgoing,
    ) -> Result<(), Undelivered> {
        self.allow().and_then(|()| self.change(id, message))
    }

    async fn delete(&self, _: ChannelId, id: MessageId) -> Result<(), Undelivered> {
        self.allow()
            .map(|()| self.messages.lock().retain(|posted| posted.id != id))
    }
}

struct Token {
    wall: Arc<Wall>,
    own: Mutex<Option<MessageId>>,
    /// Every message that was made or changed with it.
    touched: Mutex<Vec<MessageId>>,
}

impl Token {
    fn touch(&self, id: MessageId) -> MessageId {
        self.touched.lock().push(id);
        id
    }

    fn own(&self) -> MessageId {
        self.own.lock().expect("the request has a message")
    }
}

#[async_trait]
impl Reply for Token {
    async fn send(
        &self,
        message: &Outgoing,
        private: bool,
    ) -> Result<Option<MessageId>, Undelivered> {
        Ok(Some(
            *self
                .own
                .lock()
                .insert(self.touch(self.wall.add(message, private))),
        ))
    }

    async fn update(&self, message: &Outgoing) -> Result<(), Undelivered> {
        self.wall.change(self.touch(self.own()), message)
    }

    async fn defer(&self, private: bool) -> Result<(), Undelivered> {
        self.send(&Outgoing::new("thinking"), private)
            .await
            .map(drop)
    }

    async fn acknowledge(&self) -> Result<(), Undelivered> {
        Ok(())
    }

    async fn suggest(&self, _: &[Suggestion]) -> Result<(), Undelivered> {
        Ok(())
    }

    async fn edit(&self, message: &Outgoing) -> Result<MessageId, Undelivered> {
        self.wall.allow().map_err(|_| Undelivered::Expired)?;
        self.update(message).await.map(|()| self.own())
    }

    async fn delete(&self) -> Result<(), Undelivered> {
        self.wall.delete(0, self.own()).await
    }

    async fn follow_up(&self, message: &Outgoing, private: bool) -> Result<MessageId, Undelivered> {
        Ok(self.touch(self.wall.add(message, private)))
    }

    async fn download(&self, upload: &Upload, _: usize) -> Result<Vec<u8>, Undelivered> {
        Ok(upload.source.clone().into_bytes())
    }
}

#[derive(Clone)]
pub struct Stage {
    pub host: Arc<Host>,
    pub wall: Arc<Wall>,
    pub shelf: Arc<Shelf>,
    pub place: Place,
    _folder: Arc<TempDir>,
}

pub fn text(value: &str) -> Value {
    Value::Text(value.into())
}

impl Stage {
    pub async fn new() -> Self {
        Self::on(Arc::default(), Arc::default(), Shards::ALL).await
    }

    pub async fn on(shelf: Arc<Shelf>, wall: Arc<Wall>, shards: Shards) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let (store, chat, data_dir) = (shelf.clone(), wall.clone(), folder.path().into());
        let host = Host::start(Config {
            store,
            chat,
            boards: Boards::built_in(),
            data_dir,
            bot_threads: 1,
            shards,
        })
        .await
        .unwrap();
        // No test here needs the endgame tables, which take seconds to build.
        host.pools.prepared.call_once(|| ());
        host.set_connected(true);
        Self {
            host,
            wall,
            shelf,
            place: HERE,
            _folder: Arc::new(folder),
        }
    }

    /// Stops the host, lets `meanwhile` edit every stored value, and starts another.
    pub async fn restart(self, meanwhile: impl Fn(&str, &mut serde_json::Value)) -> Self {
        self.host.shut_down().await;
        for (key, json) in self.shelf.entries.lock().iter_mut() {
            let mut value = serde_json::from_str(json).unwrap();
            meanwhile(key, &mut value);
            *json = value.to_string();
        }
        Self {
            place: self.place,
            ..Self::on(self.shelf, self.wall, Shards::ALL).await
        }
    }

    /// The same host, asked from another place.
    pub fn at(&self, place: Place) -> Self {
        Self {
            place,
            ..self.clone()
        }
    }

    pub fn without_posting(&mut self) {
        self.place.obstacle = Some(Obstacle::NotInstalled);
        *self.wall.refusing.lock() = Some(Undelivered::Blocked(Obstacle::NotInstalled));
    }

    /// The last message that the request made or changed.
    async fn ask(&self, user: UserId, input: Input, pressed: Option<MessageId>) -> Posted {
        let token = Arc::new(Token {
            wall: self.wall.clone(),
            own: Mutex::new(pressed),
            touched: Mutex::default(),
        });
        let request = Request {
            who: person(user),
            moderator: false,
            place: self.place,
            input,
        };
        self.host.handle(request, token.clone()).await;
        let id = *token
            .touched
            .lock()
            .last()
            .expect("every request is answered");
        self.find(|posted| posted.id == id)
            .expect("the answer is there")
    }

    pub async fn slash(&self, user: UserId, name: &str, options: &[(&str, Value)]) -> Posted {
        let options = options
            .iter()
            .map(|(name, value)| ((*name).to_owned(), value.clone()))
            .collect();
        self.ask(
            user,
            Input::Command {
                name: name.into(),
                options,
            },
            None,
        )
        .await
    }

    pub async fn press(&self, user: UserId, on: &Posted, label: &str) -> Posted {
        let found = on
            .message
            .rows
            .iter()
            .flatten()
            .find(|button| button.label == label);
        let button = found
            .unwrap_or_else(|| panic!("no {label} among {:?} under {}", on.labels(), on.text()))
            .id
            .clone();
        self.ask(
            user,
            Input::Press {
                button,
                message: on.id,
                private: on.private,
            },
            Some(on.id),
        )
        .await
    }

    pub async fn challenge(&self, from: UserId, to: UserId) -> Posted {
        self.slash(
            from,
            "checkers",
            &[
                ("opponent", Value::Person(person(to))),
                ("first", text("me")),
            ],
        )
        .await
    }

    /// The board of a game of checkers in which `ANN` and `BOB` have tapped `moves`.
    pub async fn game(&self, moves: &str) -> Posted {
        let mut board = self
            .press(BOB, &self.challenge(ANN, BOB).await, "Accept")
            .await;
        for (label, user) in moves.split_whitespace().zip([ANN, BOB].into_iter().cycle()) {
            board = self.press(user, &board, label).await;
        }
        board
    }

    pub async fn resign(&self, user: UserId) {
        self.press(user, &self.slash(user, "resign", &[]).await, "Yes, resign")
            .await;
    }

    pub fn find(&self, wanted: impl Fn(&Posted) -> bool) -> Option<Posted> {
        self.wall
            .messages
            .lock()
            .iter()
            .rfind(|posted| wanted(posted))
            .cloned()
    }

    /// The newest public message that is `wanted`, as soon as there is one.
    pub async fn expect(&self, wanted: impl Fn(&Posted) -> bool) -> Posted {
        until(|| self.find(|posted| !posted.private && wanted(posted))).await
    }

    pub fn stored(&self) -> String {
        format!("{:?}", self.shelf.entries.lock())
    }
}

/// The limit only turns a hang into a failure.
pub async fn until<T>(find: impl Fn() -> Option<T>) -> T {
    let started = Instant::now();
    loop {
        if let Some(found) = find() {
            return found;
        }
        assert!(
            started.elapsed() < Duration::from_secs(60),
            "waited in vain"
        );
        tokio::time::sleep(Duration::from_millis(5)).await;
    }
}
