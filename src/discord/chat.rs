//! Speaking in a channel unasked.

use std::{num::NonZero, sync::Arc};

use async_trait::async_trait;
use serde::Deserialize;
use serde_json::json;
use serenity::{
    all::ChannelType,
    http::{LightMethod, Request, Route},
};

use super::{
    notice::Named,
    payload::{Body, Payload, Posted},
    sender::{Lane, Sender, code},
    survey,
};
use crate::{
    chat::port::{Chat, EmptyThread, Outgoing, Survey, Undelivered},
    table::{ChannelId, GuildId, MessageId, Millis, RoleId, UserId},
};

/// A thread is archived after this many idle minutes: a week, which is the most, and the longest clock.
const THREAD_LIFE: u32 = 10_080;

/// An id holds the time at which it was made, counted from this moment, above its lowest 22 bits.
const EPOCH: Millis = 1_420_070_400_000;

pub struct Channels(pub Arc<Sender>);

#[derive(Deserialize)]
struct ActiveThreads {
    threads: Vec<ActiveThread>,
}

#[derive(Deserialize)]
struct ActiveThread {
    id: ChannelId,
    r#type: ChannelType,
    parent_id: Option<ChannelId>,
    name: String,
    message_count: Option<u64>,
}

impl ActiveThread {
    fn if_empty(self) -> Option<EmptyThread> {
        let empty = self.r#type != ChannelType::PrivateThread && self.message_count == Some(0);
        Some(EmptyThread {
            id: self.id,
            parent: self.parent_id.filter(|_| empty)?,
            name: self.name,
            made: EPOCH + (self.id.0 >> 22),
        })
    }
}

#[async_trait]
impl Chat for Channels {
    async fn post(
        &self,
        channel: ChannelId,
        message: &Outgoing,
        nonce: u64,
    ) -> Result<MessageId, Undelivered> {
        let route = Route::ChannelMessages {
            channel_id: id(channel.0, Undelivered::ChannelGone)?,
        };
        let sent = self
            .0
            .uploads()
            .send(channel, message, |message| async move {
                let body = Body::new(
                    &Payload::new(&message).once(nonce),
                    message.attachment.as_ref(),
                );
                self.0
                    .send(Lane::Post(channel.0), || {
                        body.on(Request::new(route, LightMethod::Post))
                    })
                    .await
            });
        Ok(sent.await.json::<Posted>()?.id)
    }

    async fn edit(
        &self,
        channel: ChannelId,
        id: MessageId,
        message: &Outgoing,
    ) -> Result<(), Undelivered> {
        let route = message_route(channel, id)?;
        let sent = self
            .0
            .uploads()
            .send(channel, message, |message| async move {
                let body = Body::new(&Payload::new(&message), message.attachment.as_ref());
                self.0
                    .send(Lane::Edit(channel.0), || {
                        body.on(Request::new(route, LightMethod::Patch))
                    })
                    .await
            });
        sent.await.outcome?;
        Ok(())
    }

    async fn delete(&self, channel: ChannelId, id: MessageId) -> Result<(), Undelivered> {
        let route = message_route(channel, id)?;
        let sent = self.0.send(Lane::Delete(channel.0), || {
            Request::new(route, LightMethod::Delete)
        });
        Ok(sent.await.deleted()?)
    }

    async fn open_thread(
        &self,
        channel: ChannelId,
        on: Option<MessageId>,
        name: &str,
    ) -> Result<ChannelId, Undelivered> {
        let channel_id = id(channel.0, Undelivered::ChannelGone)?;
        let mut thread = json!({"name": name, "auto_archive_duration": THREAD_LIFE});
        let route = match on {
            Some(message) => Route::ChannelMessageThreads {
                channel_id,
                message_id: id(message.0, Undelivered::MessageGone)?,
            },
            None => {
                thread["type"] = u8::from(ChannelType::PublicThread).into();
                Route::ChannelThreads { channel_id }
            }
        };
        let body = Body::new(&thread, None);
        let sent = self.0.send(Lane::Thread(channel.0), || {
            body.on(Request::new(route, LightMethod::Post))
        });
        match (sent.await.json::<Named<ChannelId>>(), on) {
            (Err(failure), Some(message)) if failure.has_code(code::HAS_THREAD) => {
                Ok(ChannelId(message.0))
            }
            (made, _) => Ok(made?.id),
        }
    }

    async fn empty_threads(&self, guild: GuildId) -> Result<Vec<EmptyThread>, Undelivered> {
        let route = Route::GuildThreadsActive {
            guild_id: id(guild.0, Undelivered::ChannelGone)?,
        };
        let lane = Lane::Survey("look up the threads", guild.0);
        let sent = self.0.send(lane, || Request::new(route, LightMethod::Get));
        let threads = sent.await.json::<ActiveThreads>()?.threads.into_iter();
        Ok(threads.filter_map(ActiveThread::if_empty).collect())
    }

    async fn set_role(
        &self,
        guild: GuildId,
        user: UserId,
        role: RoleId,
        held: bool,
    ) -> Result<(), Undelivered> {
        let route = Route::GuildMemberRole {
            guild_id: id(guild.0, Undelivered::ChannelGone)?,
            user_id: id(user.0, Undelivered::ChannelGone)?,
            role_id: id(role.0, Undelivered::ChannelGone)?,
        };
        let method = if held {
            LightMethod::Put
        } else {
            LightMethod::Delete
        };
        let sent = self
            .0
            .send(Lane::Role(guild.0), || Request::new(route, method));
        match sent.await.outcome {
            // Someone who has left the server holds no role.
            Err(failure) if held || !failure.has_code(code::UNKNOWN_MEMBER) => Err(failure.into()),
            _ => Ok(()),
        }
    }

    async fn survey(&self, guild: GuildId) -> Result<Box<dyn Survey>, Undelivered> {
        Ok(Box::new(
            survey::take(&self.0, id(guild.0, Undelivered::ChannelGone)?).await?,
        ))
    }

    fn is_congested(&self) -> bool {
        self.0.is_congested()
    }
}

fn message_route(channel: ChannelId, message: MessageId) -> Result<Route<'static>, Undelivered> {
    Ok(Route::ChannelMessage {
        channel_id: id(channel.0, Undelivered::ChannelGone)?,
        message_id: id(message.0, Undelivered::MessageGone)?,
    })
}

/// serenity's ids panic on zero.
fn id<Id: From<NonZero<u64>>>(number: u64, gone: Undelivered) -> Result<Id, Undelivered> {
    NonZero::new(number).map(Id::from).ok_or(gone)
}
