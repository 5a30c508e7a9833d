//! A request as the handlers see it.

use std::sync::Arc;

use super::{
    Host,
    port::{Place, Undelivered, Upload, Value},
    responder::Responder,
};
use crate::{
    store::StoreError,
    table::{Actor, MessageId, Person},
    view::{Message, Problem},
};

/// A handler either answers, or arranges for a screen to, or gives the reason why not.
pub type Handled = Result<(), Problem>;

impl From<StoreError> for Problem {
    fn from(error: StoreError) -> Self {
        tracing::debug!("a request is refused: {error}");
        Self::StoreDown
    }
}

pub struct Call {
    pub who: Person,
    pub moderator: bool,
    pub place: Place,
    pub pressed: Option<Pressed>,
    pub responder: Arc<Responder>,
}

#[derive(Clone, Copy, Debug)]
pub struct Pressed {
    pub message: MessageId,
    pub private: bool,
}

impl Call {
    pub fn actor(&self) -> Actor {
        Actor::Person {
            person: self.who.clone(),
            moderator: self.moderator,
        }
    }
}

impl Host {
    /// Answers with a new message that only the caller sees.
    pub(super) async fn whisper(&self, call: &Call, message: Message) -> Handled {
        note_failure(
            call.responder
                .send(&self.painter.draw(message).await, true)
                .await,
        );
        Ok(())
    }

    /// Answers with a new message for everyone.
    pub(super) async fn announce(&self, call: &Call, message: Message) -> Handled {
        note_failure(
            call.responder
                .send(&self.painter.draw(message).await, false)
                .await,
        );
        Ok(())
    }

    /// Answers a press by replacing its message.
    pub(super) async fn replace(&self, call: &Call, message: Message) -> Handled {
        note_failure(
            call.responder
                .update(&self.painter.draw(message).await)
                .await,
        );
        Ok(())
    }

    /// Answers privately: in place of the pressed message if that is private itself.
    pub(super) async fn turn_page(&self, call: &Call, message: Message) -> Handled {
        match call.pressed {
            Some(Pressed { private: true, .. }) => self.replace(call, message).await,
            _ => self.whisper(call, message).await,
        }
    }
}

fn note_failure<T>(sent: Result<T, Undelivered>) {
    if let Err(cause) = sent {
        tracing::debug!("an answer was not delivered: {cause}");
    }
}

/// The options that came with a command.
#[derive(Debug, Default)]
pub struct Options(pub Vec<(String, Value)>);

impl Options {
    pub fn get(&self, name: &str) -> Option<&Value> {
        self.0
            .iter()
            .find(|(given, _)| given == name)
            .map(|(_, value)| value)
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        match self.get(name)? {
            Value::Text(text) => Some(text.trim()),
            _ => None,
        }
    }

    pub fn flag(&self, name: &str) -> Option<bool> {
        match self.get(name)? {
            Value::Flag(flag) => Some(*flag),
            _ => None,
        }
    }

    pub fn upload(&self, name: &str) -> Option<&Upload> {
        match self.get(name)? {
            Value::Upload(upload) => Some(upload),
            _ => None,
        }
    }

    /// A negative number reads as 0, which no option allows.
    pub fn count(&self, name: &str) -> Option<usize> {
        match self.get(name)? {
            Value::Integer(number) => Some(usize::try_from(*number).unwrap_or(0)),
            _ => None,
        }
    }

    /// One of a fixed list of words, as `read` understands it.
    pub fn choice<T>(
        &self,
        name: &'static str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, Problem> {
        self.text(name)
            .map(|word| read(word).ok_or(Problem::BadOption(name)))
            .transpose()
    }
}
