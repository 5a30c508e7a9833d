//! A request that is answered with a table's message.

use std::sync::Arc;

use super::{Responder, port::Place, responder::Promise};
use crate::{
    table::{MessageId, UserId},
    view::{Focus, Language, Message, Remark},
};

pub struct Answer {
    pub responder: Arc<Responder>,
    pub way: Way,
    pub place: Place,
    /// The caller's, for what is said to them alone.
    pub language: Language,
    /// A line for the board about what was just done.
    pub remark: Option<Remark>,
    /// The people whom a new challenge or lobby notifies.
    pub pings: Vec<UserId>,
    /// Whether the pressed message is one that only the caller sees.
    pub pressed_private: bool,
    /// For this counter.
    pub focus: Option<(u32, Focus)>,
    /// Said privately to the caller as well.
    pub aside: Option<Message>,
    /// Replaces the pressed private question, before anything else is sent.
    pub confirmation: Option<Message>,
    _promise: Promise,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// The pressed message becomes the table's.
    Update(MessageId),
    /// A new message does.
    Post,
    /// The caller is answered privately, and the table's message is edited where it is.
    InPlace,
}

impl Answer {
    pub fn new(responder: Arc<Responder>, place: Place, language: Language, way: Way) -> Self {
        Self {
            _promise: responder.promise(),
            responder,
            way,
            place,
            language,
            remark: None,
            pings: Vec::new(),
            pressed_private: false,
            focus: None,
            aside: None,
            confirmation: None,
        }
    }
}
