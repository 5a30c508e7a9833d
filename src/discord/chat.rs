//! Speaking in a channel unasked.

use std::{num::NonZero, sync::Arc};

use async_trait::async_trait;
use serenity::http::{LightMethod, Request, Route};

use super::{
    payload::{Body, Payload, Posted},
    sender::{Lane, Sender},
};
use crate::{
    chat::port::{Chat, Outgoing, Undelivered},
    table::{ChannelId, MessageId},
};

pub struct Channels(pub Arc<Sender>);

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
