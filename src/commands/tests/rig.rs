//! The whole service, on a chat, a store and a clock that tests control.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use tempfile::TempDir;

pub use super::{
    clock::TestTime,
    shelf::{Commits, Shelf},
    wall::{Posted, Token, Wall},
};
use crate::{
    chat::port::{Input, Obstacle, Place, Request, Undelivered, Value},
    commands::{Config, Service},
    engine::checkers::Endgames,
    rules::chinese::Boards,
    store::Shards,
    table::{ChannelId, GuildId, MessageId, UserId, testing::*},
    view::{Language, Suggestion},
};

pub const HERE: Place = Place {
    guild: GuildId(7),
    channel: ChannelId(8),
    obstacle: None,
    no_access: Obstacle::ViewChannel,
    forced_private: false,
    alone: false,
    parent: None,
    text_channel: true,
    may_thread: true,
};

#[derive(Clone)]
pub struct Rig {
    pub service: Arc<Service>,
    pub time: Arc<TestTime>,
    pub wall: Arc<Wall>,
    pub shelf: Arc<Shelf>,
    pub place: Place,
    pub moderator: bool,
    pub manager: bool,
    pub locale: Language,
    _folder: Arc<TempDir>,
}

pub fn text(value: &str) -> Value {
    Value::Text(value.into())
}

impl Rig {
    pub async fn new() -> Self {
        Self::on(Arc::default(), Arc::default(), Arc::default(), Shards::ALL).await
    }

    pub async fn on(
        shelf: Arc<Shelf>,
        wall: Arc<Wall>,
        time: Arc<TestTime>,
        shards: Shards,
    ) -> Self {
        Self::start(shelf, wall, time, shards, None).await
    }

    /// With the touch board switched on.
    pub async fn with_board() -> Self {
        let url = Some("https://play.example".to_owned());
        Self::start(
            Arc::default(),
            Arc::default(),
            Arc::default(),
            Shards::ALL,
            url,
        )
        .await
    }

    async fn start(
        shelf: Arc<Shelf>,
        wall: Arc<Wall>,
        time: Arc<TestTime>,
        shards: Shards,
        public_url: Option<String>,
    ) -> Self {
        let folder = tempfile::tempdir().unwrap();
        let config = Config {
            store: shelf.clone(),
            chat: wall.clone(),
            time: time.clone(),
            boards: Boards::built_in(),
            endgames: Endgames::of_three(folder.path()),
            bot_threads: 1,
            shards,
            public_url,
        };
        let service = Service::start(config).await.unwrap();
        let rig = Self {
            service,
            time,
            wall,
            shelf,
            place: HERE,
            moderator: false,
            manager: false,
            locale: Language::default(),
            _folder: Arc::new(folder),
        };
        rig.service.insides().1.thinkers.do_without_endgames();
        rig.connect(shards, true).await;
        rig
    }

    pub async fn connect(&self, shards: Shards, connected: bool) {
        self.service.set_connected(shards, connected);
        self.service.insides().1.time.beat().await;
    }

    /// Stops the service, does `meanwhile`, and starts another.
    pub async fn restart(self, meanwhile: impl FnOnce(&Self)) -> Self {
        self.service.shut_down().await;
        meanwhile(&self);
        Self {
            place: self.place,
            ..Self::on(self.shelf, self.wall, self.time, Shards::ALL).await
        }
    }

    /// Replaces `old` with `new` in the stored values under `prefix`, where it must occur.
    pub fn tamper(&self, prefix: &str, old: &str, new: &str) {
        let mut entries = self.shelf.entries.lock();
        let mut found = entries
            .iter_mut()
            .filter(|(key, json)| key.starts_with(prefix) && json.contains(old))
            .peekable();
        assert!(found.peek().is_some(), "no {old} under {prefix}");
        found.for_each(|(_, json)| *json = json.replace(old, new));
    }

    /// The same service, asked from another place.
    pub fn at(&self, place: Place) -> Self {
        Self {
            place,
            ..self.clone()
        }
    }

    /// The same service, asked from a Discord in another language.
    pub fn speaking(&self, locale: Language) -> Self {
        Self {
            locale,
            ..self.clone()
        }
    }

    pub fn without_posting(&mut self) {
        self.place.obstacle = Some(Obstacle::NotInstalled);
        *self.wall.refusing.lock() = Some(Undelivered::Blocked(Obstacle::NotInstalled));
    }

    async fn send(&self, user: UserId, input: Input, pressed: Option<MessageId>) -> Arc<Token> {
        let token = Arc::new(Token::new(self.wall.clone(), pressed));
        let request = Request {
            who: person(user),
            locale: self.locale,
            moderator: self.moderator,
            manager: self.manager,
            roles: Vec::new(),
            place: self.place,
            input,
        };
        self.service.handle(request, token.clone()).await;
        token
    }

    /// The last message that the request made or changed.
    async fn ask(&self, user: UserId, input: Input, pressed: Option<MessageId>) -> Posted {
        let id = self.send(user, input, pressed).await.last();
        self.find(|posted| posted.id == id)
            .expect("the answer is there")
    }

    pub async fn complete(&self, user: UserId, name: &str, option: &str) -> Vec<Suggestion> {
        let input = Input::Autocomplete {
            name: name.into(),
            focused: option.into(),
            options: Vec::new(),
        };
        self.send(user, input, None).await.suggested.lock().clone()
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

    /// A lobby that `ANN` has opened, and that `joiners` have joined in order.
    pub async fn lobby(&self, players: i64, joiners: &[UserId]) -> Posted {
        let options = [
            ("players", Value::Integer(players)),
            ("level", text("beginner")),
        ];
        let mut lobby = self.slash(ANN, "chinese-checkers", &options).await;
        for user in joiners {
            lobby = self.press(*user, &lobby, "Join").await;
        }
        lobby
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
