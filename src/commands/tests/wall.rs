//! A chat that tests can read and break.

use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering},
};

use async_trait::async_trait;
use parking_lot::Mutex;

use crate::{
    chat::port::{
        Chat, EmptyThread, Obstacle, Outgoing, Permission, Reply, RoleFault, Survey, Undelivered,
        Upload,
    },
    table::{ChannelId, GuildId, MessageId, Millis, RoleId, UserId},
    view::Suggestion,
};

#[derive(Clone, Debug)]
pub struct Posted {
    pub id: MessageId,
    /// Where it was posted, unless it is the answer to a request.
    pub channel: Option<ChannelId>,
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
    pub acknowledged: AtomicUsize,
    pub threads: Mutex<Vec<Thread>>,
    pub server: Mutex<Server>,
    pub edits: AtomicUsize,
}

/// The ways in which a server differs from one where anybody may do anything.
#[derive(Clone, Default)]
pub struct Server {
    pub deleted: Vec<ChannelId>,
    pub hidden: Vec<ChannelId>,
    pub withheld: Vec<Permission>,
    pub role_fault: Option<RoleFault>,
    pub holders: Vec<(UserId, RoleId)>,
}

impl Survey for Server {
    fn has(&self, channel: ChannelId) -> bool {
        !self.deleted.contains(&channel)
    }

    fn shows(&self, channel: ChannelId, _: UserId, _: &[RoleId]) -> bool {
        self.has(channel) && !self.hidden.contains(&channel)
    }

    fn allows(&self, _: Option<ChannelId>, permission: Permission) -> bool {
        !self.withheld.contains(&permission)
    }

    fn fault_of(&self, _: RoleId) -> Option<RoleFault> {
        self.role_fault
    }
}

#[derive(Clone, Debug)]
pub struct Thread {
    pub id: ChannelId,
    pub parent: ChannelId,
    pub name: String,
}

impl Wall {
    fn add(&self, message: &Outgoing, private: bool) -> MessageId {
        self.add_to(None, message, private)
    }

    fn add_to(&self, channel: Option<ChannelId>, message: &Outgoing, private: bool) -> MessageId {
        let id = MessageId(fastrand::u64(1..));
        self.messages.lock().push(Posted {
            id,
            channel,
            private,
            message: message.clone(),
        });
        id
    }

    fn change(&self, id: MessageId, message: &Outgoing) -> Result<(), Undelivered> {
        self.edits.fetch_add(1, Ordering::Relaxed);
        let mut messages = self.messages.lock();
        messages
            .iter_mut()
            .find(|posted| posted.id == id)
            .ok_or(Undelivered::MessageGone)?
            .message = message.clone();
        Ok(())
    }

    fn reach(&self, channel: ChannelId) -> Result<(), Undelivered> {
        (self.server.lock().has(channel).then_some(())).ok_or(Undelivered::ChannelGone)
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
        channel: ChannelId,
        message: &Outgoing,
        nonce: u64,
    ) -> Result<MessageId, Undelivered> {
        self.nonces.lock().push(nonce);
        self.reach(channel)?;
        self.allow()
            .map(|()| self.add_to(Some(channel), message, false))
    }

    async fn edit(
        &self,
        channel: ChannelId,
        id: MessageId,
        message: &Outgoing,
    ) -> Result<(), Undelivered> {
        self.reach(channel)?;
        self.allow().and_then(|()| self.change(id, message))
    }

    async fn delete(&self, _: ChannelId, id: MessageId) -> Result<(), Undelivered> {
        self.allow()
            .map(|()| self.messages.lock().retain(|posted| posted.id != id))
    }

    async fn open_thread(
        &self,
        parent: ChannelId,
        on: Option<MessageId>,
        name: &str,
    ) -> Result<ChannelId, Undelivered> {
        self.allow()?;
        if !self.server.lock().allows(None, Permission::CreateThreads) {
            self.refusals.fetch_add(1, Ordering::Relaxed);
            return Err(Undelivered::Blocked(Obstacle::SomePermission));
        }
        let id = ChannelId(on.map_or_else(|| fastrand::u64(1..), |message| message.0));
        self.threads.lock().push(Thread {
            id,
            parent,
            name: name.into(),
        });
        Ok(id)
    }

    async fn empty_threads(&self, _: GuildId) -> Result<Vec<EmptyThread>, Undelivered> {
        let (mut threads, messages) = (self.threads.lock().clone(), self.messages.lock());
        threads.retain(|thread| messages.iter().all(|it| it.channel != Some(thread.id)));
        let empty = |Thread { id, parent, name }| EmptyThread {
            id,
            parent,
            name,
            made: Millis::MAX,
        };
        Ok(threads.into_iter().map(empty).collect())
    }

    async fn set_role(
        &self,
        _: GuildId,
        user: UserId,
        role: RoleId,
        held: bool,
    ) -> Result<(), Undelivered> {
        let holders = &mut self.server.lock().holders;
        holders.retain(|holder| *holder != (user, role));
        holders.extend(held.then_some((user, role)));
        Ok(())
    }

    async fn survey(&self, _: GuildId) -> Result<Box<dyn Survey>, Undelivered> {
        self.allow()?;
        Ok(Box::new(self.server.lock().clone()))
    }
}

pub struct Token {
    wall: Arc<Wall>,
    own: Mutex<Option<MessageId>>,
    /// Every message that was made or changed with it.
    touched: Mutex<Vec<MessageId>>,
    pub suggested: Mutex<Vec<Suggestion>>,
}

impl Token {
    pub fn new(wall: Arc<Wall>, pressed: Option<MessageId>) -> Self {
        Self {
            wall,
            own: Mutex::new(pressed),
            touched: Mutex::default(),
            suggested: Mutex::default(),
        }
    }

    /// The last message that the request made or changed.
    pub fn last(&self) -> MessageId {
        *self
            .touched
            .lock()
            .last()
            .expect("every request is answered")
    }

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
        self.wall.acknowledged.fetch_add(1, Ordering::Relaxed);
        Ok(())
    }

    async fn suggest(&self, suggestions: &[Suggestion]) -> Result<(), Undelivered> {
        *self.suggested.lock() = suggestions.to_vec();
        Ok(())
    }

    async fn edit(&self, message: &Outgoing) -> Result<MessageId, Undelivered> {
        self.wall.allow().map_err(|_| Undelivered::Expired)?;
        self.update(message).await.map(|()| self.own())
    }

    async fn delete(&self) -> Result<(), Undelivered> {
        self.wall.delete(ChannelId(0), self.own()).await
    }

    async fn follow_up(&self, message: &Outgoing, private: bool) -> Result<MessageId, Undelivered> {
        Ok(self.touch(self.wall.add(message, private)))
    }

    async fn download(&self, upload: &Upload, _: usize) -> Result<Vec<u8>, Undelivered> {
        Ok(upload.source.clone().into_bytes())
    }
}
