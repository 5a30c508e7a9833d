//! A request as a handler sees it, and the ways to answer it with a message of its own.

use std::sync::Arc;

use super::Opt;
use crate::{
    chat::{
        Answer, Pictures, Profiles, Responder, Setups, Way,
        port::{Place, Undelivered, Value},
    },
    store::{StoreError, records::ReadError},
    table::{Actor, ChannelId, GuildId, MessageId, Person, Profile, RoleId, Setup, UserId},
    view::{Language, Message, Problem},
};

/// A handler either answers, or arranges for a screen to, or gives the reason why not.
pub type Handled = Result<(), Problem>;

/// The store's own health has logged the cause.
impl From<StoreError> for Problem {
    fn from(_: StoreError) -> Self {
        Self::StoreDown
    }
}

impl From<ReadError> for Problem {
    fn from(error: ReadError) -> Self {
        match error {
            ReadError::Unreadable => Self::Unreadable,
            ReadError::Store(cause) => cause.into(),
        }
    }
}

pub struct Call {
    pub who: Person,
    pub moderator: bool,
    pub manager: bool,
    pub roles: Vec<RoleId>,
    pub place: Place,
    /// The language of the caller's Discord.
    pub locale: Language,
    /// Of what is said to the caller alone: the one that they have chosen, or else `locale`.
    pub language: Language,
    pub pressed: Option<Pressed>,
    pub options: Vec<(String, Value)>,
    pub responder: Arc<Responder>,
    pub speaker: Arc<Speaker>,
}

/// Who asks and where, in the chat or on the touch board.
#[derive(Clone, Copy, Debug)]
pub struct Asker {
    pub user: UserId,
    pub guild: GuildId,
    pub channel: ChannelId,
}

/// What every call needs in order to answer.
pub struct Speaker {
    pictures: Pictures,
    profiles: Arc<Profiles>,
    setups: Arc<Setups>,
}

impl Speaker {
    pub fn new(pictures: Pictures, profiles: Arc<Profiles>, setups: Arc<Setups>) -> Self {
        Self {
            pictures,
            profiles,
            setups,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Pressed {
    pub message: MessageId,
    pub private: bool,
}

impl Call {
    pub fn asker(&self) -> Asker {
        Asker {
            user: self.who.id,
            guild: self.place.guild,
            channel: self.place.channel,
        }
    }

    pub fn actor(&self) -> Actor {
        Actor::Person {
            person: self.who.clone(),
            moderator: self.moderator,
        }
    }

    pub fn option<T>(&self, option: &Opt<T>) -> Result<Option<T>, Problem> {
        let name = option.offered.name;
        let given = self.options.iter().find(|(given, _)| given == name);
        given
            .map(|(_, value)| (option.read)(value).ok_or(Problem::BadOption(name)))
            .transpose()
    }

    /// Takes the caller's language from their settings as they were last read. Whether they ever were.
    pub fn recall_language(&mut self) -> bool {
        let known = self.speaker.profiles.last_known(self.who.id);
        self.language = known.and_then(|it| it.language).unwrap_or(self.locale);
        known.is_some()
    }

    pub async fn read_language(&mut self) {
        self.language = self.profile().await.language.unwrap_or(self.locale);
    }

    /// The language of an answer that everyone sees.
    pub async fn public_language(&self) -> Result<Language, Problem> {
        Ok(self.language_under(&self.speaker.setups.get(self.place.guild).await?))
    }

    /// The same, for a caller who has the server's set-up at hand.
    pub fn language_under(&self, setup: &Setup) -> Language {
        let is_seen = !self.place.forced_private;
        setup.language.filter(|_| is_seen).unwrap_or(self.language)
    }

    /// The caller's settings.
    pub async fn profile(&self) -> Profile {
        self.profile_of(self.who.id).await
    }

    pub async fn profile_of(&self, user: UserId) -> Profile {
        self.speaker.profiles.get(user).await
    }

    /// For a table's screen to answer with.
    pub fn answer(&self, way: Way) -> Answer {
        let mut answer = Answer::new(self.responder.clone(), self.place, self.language, way);
        answer.pressed_private = self.pressed.is_some_and(|pressed| pressed.private);
        answer
    }

    /// Answers with a new message that only the caller sees.
    pub async fn whisper(&self, message: Message) -> Handled {
        answered(
            self.responder
                .send(&self.speaker.pictures.draw(message).await, true)
                .await,
        )
    }

    /// Answers with a new message for everyone.
    pub async fn announce(&self, message: Message) -> Handled {
        answered(
            self.responder
                .send(&self.speaker.pictures.draw(message).await, false)
                .await,
        )
    }

    /// Answers a press by replacing its message.
    pub async fn replace(&self, message: Message) -> Handled {
        answered(
            self.responder
                .update(&self.speaker.pictures.draw(message).await)
                .await,
        )
    }

    /// Answers privately: in place of the pressed message if that is private itself.
    pub async fn turn_page(&self, message: Message) -> Handled {
        match self.pressed {
            Some(Pressed { private: true, .. }) => self.replace(message).await,
            _ => self.whisper(message).await,
        }
    }
}

fn answered<T>(sent: Result<T, Undelivered>) -> Handled {
    if let Err(cause) = sent {
        tracing::debug!("an answer was not delivered: {cause}");
    }
    Ok(())
}
