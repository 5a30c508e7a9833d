//! Draws a message's picture, off the async threads.

use tokio::sync::Semaphore;

use super::port::Outgoing;
use crate::{
    render,
    view::{Attachment, File, Message, scene::Subject},
};

/// A queue for pictures. Live boards have one to themselves, so that no crowd of other requests delays a move.
pub struct Pictures {
    at_once: Semaphore,
}

impl Pictures {
    pub fn new(at_once: usize) -> Self {
        Self {
            at_once: Semaphore::new(at_once),
        }
    }

    pub async fn draw(&self, message: Message) -> Outgoing {
        let Message {
            text,
            embed,
            rows,
            attachment,
            pings,
            reopens,
        } = message;
        let attachment = match attachment {
            None => None,
            Some(Attachment::File(file)) => Some(file),
            Some(undrawn) => {
                let _turn = self.at_once.acquire().await;
                tokio::task::spawn_blocking(|| draw_now(undrawn))
                    .await
                    .ok()
                    .flatten()
            }
        };
        Message {
            text,
            embed,
            rows,
            attachment,
            pings,
            reopens,
        }
    }
}

/// Draws on the caller's thread. `None` if it could not be drawn: the text and the buttons are still worth sending.
pub fn draw_now(attachment: Attachment) -> Option<File> {
    let (name, drawn, alt, instead) = match attachment {
        Attachment::File(file) => return Some(file),
        Attachment::Picture {
            scene,
            alt,
            instead,
        } => {
            let name = match scene.subject {
                Subject::Checkers(_) | Subject::Chinese(_) => "board.png",
                Subject::Ratings(_) => "ratings.png",
                Subject::Results(_) => "results.png",
            };
            (name, render::png(&scene), alt, instead)
        }
        Attachment::Film { film, alt, instead } => ("replay.gif", render::gif(&film), alt, instead),
    };
    let bytes = drawn
        .inspect_err(|error| tracing::error!("cannot draw a picture: {error}"))
        .ok()?;
    Some(File {
        name: name.to_owned(),
        bytes,
        alt: Some(alt),
        instead,
    })
}
