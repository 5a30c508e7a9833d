//! The service's messages, into the room.

use std::sync::Arc;

use async_trait::async_trait;
use parking_lot::Mutex;
use tokio::sync::oneshot;

use super::{Room, channels::Channel, room::Asked, seats::Seat};
use crate::{
    chat::port::{Chat, Outgoing, Permission, Reply, RoleFault, Survey, Undelivered, Upload},
    table::{ChannelId, GuildId, MessageId, RoleId, UserId},
    view::Suggestion,
};

#[async_trait]
impl Chat for Room {
    async fn post(
        &self,
        channel: ChannelId,
        message: &Outgoing,
        _nonce: u64,
    ) -> Result<MessageId, Undelivered> {
        self.channels.get(channel).ok_or(Undelivered::ChannelGone)?;
        Ok(self.add(channel, Some(message), None, None))
    }

    async fn edit(
        &self,
        _: ChannelId,
        id: MessageId,
        message: &Outgoing,
    ) -> Result<(), Undelivered> {
        self.replace(id, message)
    }

    async fn delete(&self, _: ChannelId, id: MessageId) -> Result<(), Undelivered> {
        self.remove(id)
    }

    async fn open_thread(
        &self,
        channel: ChannelId,
        on: Option<MessageId>,
        name: &str,
    ) -> Result<ChannelId, Undelivered> {
        let parent = self.channels.get(channel).ok_or(Undelivered::ChannelGone)?;
        if parent.parent.is_some() {
            return Err(Undelivered::Rejected("a thread has no threads".into()));
        }
        // As on Discord, one that is on no message gets a line of its own in the channel.
        let on = on.unwrap_or_else(|| self.add(channel, Some(&Outgoing::new("")), None, None));
        let (id, name) = (ChannelId(on.0), name.to_owned());
        self.channels.add(Channel {
            id,
            name,
            parent: Some(channel),
        });
        self.touch();
        Ok(id)
    }

    async fn set_role(
        &self,
        _: GuildId,
        user: UserId,
        _: RoleId,
        held: bool,
    ) -> Result<(), Undelivered> {
        match held {
            true => self.champions.lock().insert(user),
            false => self.champions.lock().remove(&user),
        };
        self.touch();
        Ok(())
    }

    async fn survey(&self, _: GuildId) -> Result<Box<dyn Survey>, Undelivered> {
        Ok(Box::new(AllAllowed))
    }
}

/// Every seat sees every channel, the bot may do anything, and the role carries no permission.
struct AllAllowed;

impl Survey for AllAllowed {
    fn has(&self, _: ChannelId) -> bool {
        true
    }

    fn shows(&self, _: ChannelId, _: UserId, _: &[RoleId]) -> bool {
        true
    }

    fn allows(&self, _: Option<ChannelId>, _: Permission) -> bool {
        true
    }

    fn fault_of(&self, _: RoleId) -> Option<RoleFault> {
        None
    }
}

/// What a request brings besides its input.
#[derive(Default)]
pub struct Origin {
    pub command: Option<String>,
    pub pressed: Option<MessageId>,
    pub upload: Vec<u8>,
}

/// The answers to one request from the page.
pub struct PageReply {
    room: Arc<Room>,
    seat: Seat,
    channel: ChannelId,
    origin: Origin,
    /// The message that `send` or `defer` made.
    made: Mutex<Option<MessageId>>,
    answered: Mutex<Option<oneshot::Sender<Vec<Suggestion>>>>,
}

impl PageReply {
    /// The receiver hears of the first answer, and gets its suggestions if it had any.
    pub fn new(
        room: Arc<Room>,
        seat: Seat,
        channel: ChannelId,
        origin: Origin,
    ) -> (Self, oneshot::Receiver<Vec<Suggestion>>) {
        let (sender, receiver) = oneshot::channel();
        let (made, answered) = (Mutex::new(None), Mutex::new(Some(sender)));
        (
            Self {
                room,
                seat,
                channel,
                origin,
                made,
                answered,
            },
            receiver,
        )
    }

    fn answer(&self, suggestions: &[Suggestion]) {
        if let Some(sender) = self.answered.lock().take() {
            // The page may have been closed.
            let _ = sender.send(suggestions.to_vec());
        }
    }

    fn answer_with(&self, message: Option<&Outgoing>, private: bool) -> MessageId {
        let seat = self.seat;
        let asked = self
            .origin
            .command
            .clone()
            .map(|command| Asked { seat, command });
        let id = self
            .room
            .add(self.channel, message, private.then_some(seat), asked);
        *self.made.lock() = Some(id);
        self.answer(&[]);
        id
    }

    fn own_message(&self) -> Result<MessageId, Undelivered> {
        self.made
            .lock()
            .or(self.origin.pressed)
            .ok_or(Undelivered::MessageGone)
    }
}

#[async_trait]
impl Reply for PageReply {
    async fn send(
        &self,
        message: &Outgoing,
        private: bool,
    ) -> Result<Option<MessageId>, Undelivered> {
        Ok(Some(self.answer_with(Some(message), private)))
    }

    async fn update(&self, message: &Outgoing) -> Result<(), Undelivered> {
        self.edit(message).await?;
        self.acknowledge().await
    }

    async fn defer(&self, private: bool) -> Result<(), Undelivered> {
        self.answer_with(None, private);
        Ok(())
    }

    async fn acknowledge(&self) -> Result<(), Undelivered> {
        self.suggest(&[]).await
    }

    async fn suggest(&self, suggestions: &[Suggestion]) -> Result<(), Undelivered> {
        self.answer(suggestions);
        Ok(())
    }

    async fn edit(&self, message: &Outgoing) -> Result<MessageId, Undelivered> {
        let id = self.own_message()?;
        self.room.replace(id, message).map(|()| id)
    }

    async fn delete(&self) -> Result<(), Undelivered> {
        self.room.remove(self.own_message()?)
    }

    async fn follow_up(&self, message: &Outgoing, private: bool) -> Result<MessageId, Undelivered> {
        Ok(self.room.add(
            self.channel,
            Some(message),
            private.then_some(self.seat),
            None,
        ))
    }

    async fn download(&self, upload: &Upload, limit: usize) -> Result<Vec<u8>, Undelivered> {
        let bytes = &self.origin.upload;
        // The page sends only the size of a large file.
        if bytes.len() > limit || bytes.len() as u64 != upload.size {
            return Err(Undelivered::Failed("the file is too large".into()));
        }
        Ok(bytes.clone())
    }
}
