//! Draws a message's picture, off the async threads.

use std::{num::NonZeroUsize, thread::available_parallelism};

use tokio::sync::Semaphore;

use super::port::Outgoing;
use crate::{
    render,
    view::{Attachment, File, Message, scene::Subject},
};

pub struct Painter {
    /// More pictures at once than there are cores would only make each one later.
    easels: Semaphore,
}

impl Painter {
    pub fn start() -> Self {
        tokio::task::spawn_blocking(render::warm_up);
        Self {
            easels: Semaphore::new(available_parallelism().map_or(1, NonZeroUsize::get)),
        }
    }

    pub async fn draw(&self, message: Message) -> Outgoing {
        let Message {
            text,
            rows,
            attachment,
            pings,
        } = message;
        let attachment = match attachment {
            None => None,
            Some(Attachment::File(file)) => Some(file),
            Some(undrawn) => {
                let _easel = self.easels.acquire().await;
                tokio::task::spawn_blocking(|| file(undrawn))
                    .await
                    .ok()
                    .flatten()
            }
        };
        Message {
            text,
            rows,
            attachment,
            pings,
        }
    }
}

/// `None` if it could not be drawn: the text and the buttons are still worth sending.
pub fn file(attachment: Attachment) -> Option<File> {
    let (name, drawn, alt) = match attachment {
        Attachment::File(file) => return Some(file),
        Attachment::Picture { scene, alt } => {
            let graph = matches!(scene.subject, Subject::Ratings(_));
            (
                if graph { "ratings.png" } else { "board.png" },
                render::png(&scene),
                alt,
            )
        }
        Attachment::Film { film, alt } => ("replay.gif", render::gif(&film), alt),
    };
    let bytes = drawn
        .inspect_err(|error| tracing::error!("cannot draw a picture: {error}"))
        .ok()?;
    Some(File {
        name: name.to_owned(),
        bytes,
        alt: Some(alt),
    })
}
