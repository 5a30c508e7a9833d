//! A two-player game as its players see it: by its buttons and its `/export`, never by its wording.

use serde_json::{Value, json};

use super::{Answer, Discord, Message, Room, User, World};

pub struct Game {
    pub discord: Discord,
    pub room: Room,
    /// In turn order. Against the bot there is one.
    pub players: Vec<User>,
    /// The board as it was last seen.
    pub board: Message,
    /// The people's moves that have been shown.
    pub shown: Vec<String>,
    /// A move whose button has been pressed, but which has not been seen yet.
    pub pending: Option<String>,
    pub dice: fastrand::Rng,
}

/// What `/export` sent.
#[derive(Debug, PartialEq)]
pub struct Record(pub String);

impl Record {
    pub fn tag(&self, name: &str) -> Option<&str> {
        self.0.lines().find_map(|line| {
            line.strip_prefix(&format!("[{name} \""))?
                .strip_suffix("\"]")
        })
    }

    pub fn moves(&self) -> Vec<&str> {
        let words = self
            .0
            .lines()
            .filter(|line| !line.starts_with('['))
            .flat_map(str::split_whitespace);
        let is_result = |word: &str| ["1-0", "0-1", "1/2-1/2"].contains(&word);
        words
            .filter(|word| word.contains(['-', 'x']) && !is_result(word))
            .collect()
    }
}

impl Discord {
    /// A game between two new people, from the challenge.
    pub async fn duel(&self, room: Room, command: &str, mut options: Value) -> Game {
        let (first, second) = (User::fresh(), User::fresh());
        (options["first"], options["opponent"]) = ("me".into(), second.json());
        let challenge = self
            .command(first, room, command, options)
            .await
            .message
            .unwrap();
        self.press(second, room, &challenge, "Accept").await;
        self.seated(room, vec![first, second]).await
    }

    /// A game in which a new person moves first against the bot.
    pub async fn against_bot(&self, room: Room, command: &str, options: Value) -> Game {
        let person = User::fresh();
        self.command(person, room, command, options).await;
        self.seated(room, vec![person]).await
    }

    pub async fn seated(&self, room: Room, players: Vec<User>) -> Game {
        let (discord, board, dice) = (
            self.clone(),
            Message::default(),
            fastrand::Rng::with_seed(1),
        );
        let mut game = Game {
            discord,
            room,
            players,
            board,
            shown: Vec::new(),
            pending: None,
            dice,
        };
        game.await_next_board().await;
        game
    }
}

impl Game {
    pub fn is_over(&self) -> bool {
        self.board.has("Review")
    }

    pub fn mover(&self) -> User {
        self.players[self.shown.len() % self.players.len()]
    }

    /// The newest board that has other moves to offer than the one last seen, or that shows the end.
    fn next_board<'w>(&self, world: &'w World) -> Option<&'w Message> {
        let first_choice = |board: &Message| {
            board
                .choices()
                .next()
                .map(|button| button.custom_id.clone())
        };
        let ours = |board: &&Message| {
            self.players
                .iter()
                .any(|player| board.text.contains(&format!("<@{}>", player.0)))
        };
        let boards = world
            .public(self.room.id)
            .filter(|board| board.has_picture())
            .filter(ours);
        let newest = boards.max_by_key(|board| board.written)?;
        let moved_on = first_choice(newest).is_some_and(|id| Some(id) != first_choice(&self.board));
        (moved_on || newest.has("Review")).then_some(newest)
    }

    pub async fn await_next_board(&mut self) {
        self.board = self
            .discord
            .watch(self.room.id, "the next board", |world| {
                self.next_board(world).cloned()
            })
            .await;
        self.shown.extend(self.pending.take());
    }

    pub fn any_choice(&mut self) -> String {
        let labels: Vec<_> = self
            .board
            .choices()
            .map(|button| button.label.clone())
            .collect();
        self.dice.choice(labels).expect("a move to make")
    }

    /// Presses any move's button, and waits for the next board unless the move is refused.
    ///
    /// In Chinese checkers that is any peg, and then the hole that makes the most progress.
    pub async fn tap(&mut self) -> Answer {
        let mut label = self.any_choice();
        let mut name = label.clone();
        if label.starts_with(char::is_alphabetic) {
            self.discord
                .press(self.mover(), self.room, &self.board, &label)
                .await;
            self.await_next_board().await;
            label.clone_from(&self.board.choices().next().unwrap().label);
            name = format!("{name}-{label}");
        }
        self.pending = Some(name);
        let answer = self
            .discord
            .press(self.mover(), self.room, &self.board, &label)
            .await;
        if !answer.is_private() {
            self.await_next_board().await;
        }
        answer
    }

    pub async fn play(&mut self, moves: usize) {
        for _ in 0..moves {
            if !self.is_over() {
                let answer = self.tap().await;
                assert!(
                    !answer.is_private(),
                    "a move was refused: {:?}",
                    answer.message
                );
            }
        }
    }

    pub async fn type_move(&mut self, name: &str) {
        self.pending = Some(name.into());
        self.discord
            .command(self.mover(), self.room, "move", json!({"move": name}))
            .await;
        self.await_next_board().await;
    }

    pub async fn resign(&mut self, player: User) {
        let question = self
            .discord
            .command(player, self.room, "resign", json!({}))
            .await
            .message
            .unwrap();
        self.discord
            .press(player, self.room, &question, "Yes, resign")
            .await;
        self.board = self.discord.with_button(self.room, "Review").await;
    }

    pub async fn record(&self) -> Record {
        let answer = self
            .discord
            .command(self.players[0], self.room, "export", json!({}))
            .await;
        let message = answer.message.unwrap();
        Record(
            message
                .file
                .unwrap_or_else(|| panic!("/export said: {}", message.text))
                .text,
        )
    }

    /// Checks that the record has just the moves that were shown, with the bot's between them.
    pub async fn check(&self) -> Record {
        let record = self.record().await;
        let by_people: Vec<_> = record
            .moves()
            .into_iter()
            .step_by(3 - self.players.len())
            .collect();
        assert_eq!(by_people, self.shown);
        record
    }

    /// After a crash between people: no shown move is lost, and the only other is the one that was on its way.
    pub async fn recover(&mut self) {
        let seen = self.next_board(&self.discord.world()).is_some();
        if self.pending.is_some() && (seen || self.record().await.moves().len() > self.shown.len())
        {
            self.await_next_board().await;
        }
        self.pending = None;
        self.check().await;
    }
}
