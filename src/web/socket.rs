//! A WebSocket that carries the page's frames and nothing else, within the limits of one socket.

use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket, close_code};
use serde::{Deserialize, Serialize};
use tokio::time::{Instant, timeout};

use super::limits::{Allowance, Cause};
use crate::view::touch::{Place, Shut};

/// How long a page may leave a frame unread, when the system's buffers are full.
const SEND_TIME: Duration = Duration::from_secs(10);
const GOODBYE_TIME: Duration = Duration::from_secs(1);
/// A socket that has been silent for the first is pinged, and after the second it is given up.
const QUIET: Duration = Duration::from_secs(10);
const DEAD: Duration = Duration::from_secs(30);

/// What a page sends. It has no `Debug`, since it may hold a token.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum FromPage {
    SignIn {
        token: String,
        visible: bool,
        resumed: bool,
    },
    Visible {
        visible: bool,
    },
    Move {
        n: u64,
        counter: u32,
        path: Vec<Place>,
    },
    Press {
        n: u64,
        id: String,
    },
    /// Only in a study.
    Step {
        n: u64,
        ply: usize,
    },
    Ping,
}

/// Why a socket is at its end.
pub enum End {
    /// The page has gone, or has been sent on to a rematch, or has been told why its study cannot be opened.
    Left,
    Limit(Cause),
    Shut(Shut),
}

impl From<Shut> for End {
    fn from(shut: Shut) -> Self {
        Self::Shut(shut)
    }
}

pub struct Socket {
    socket: WebSocket,
    allowance: Allowance,
    last_heard: Instant,
}

pub fn json(frame: &impl Serialize) -> Utf8Bytes {
    let text = serde_json::to_string(frame);
    text.expect("a frame has only string keys").into()
}

impl Socket {
    pub fn new(socket: WebSocket) -> Self {
        let now = Instant::now();
        Self {
            socket,
            allowance: Allowance::new(now),
            last_heard: now,
        }
    }

    /// Nothing is lost if this is dropped unfinished.
    pub async fn receive(&mut self) -> Result<FromPage, End> {
        loop {
            let message = match self.socket.recv().await.ok_or(End::Left)? {
                Ok(message) => message,
                // axum does not export the type of its error.
                Err(error) if error.to_string().contains("too long") => {
                    return Err(End::Limit(Cause::Frame));
                }
                Err(_) => return Err(End::Left),
            };
            self.last_heard = Instant::now();
            if !self.allowance.spend(self.last_heard) {
                return Err(End::Limit(Cause::Flood));
            }
            match message {
                Message::Text(text) => {
                    return serde_json::from_str(&text).map_err(|_| End::Limit(Cause::Frame));
                }
                Message::Binary(_) => return Err(End::Limit(Cause::Frame)),
                Message::Close(_) => return Err(End::Left),
                Message::Ping(_) | Message::Pong(_) => {}
            }
        }
    }

    pub async fn send(&mut self, text: Utf8Bytes) -> Result<(), End> {
        self.put(Message::Text(text)).await
    }

    /// Finds out a phone that has lost its network without a word. A browser answers a ping by itself.
    pub async fn check_pulse(&mut self) -> Result<(), End> {
        match self.last_heard.elapsed() {
            silence if silence >= DEAD => Err(End::Limit(Cause::Silence)),
            silence if silence >= QUIET => self.put(Message::Ping(Vec::new().into())).await,
            _ => Ok(()),
        }
    }

    /// Sends any last words and closes. A page that has done no wrong gets a moment to close too, since what it was still
    /// sending would otherwise reset the connection, and could take those words with it.
    pub async fn close(mut self, last_words: Option<Utf8Bytes>, fault: Option<Cause>) {
        let goodbye = Message::Close(Some(CloseFrame {
            code: fault.map_or(close_code::NORMAL, |_| close_code::POLICY),
            reason: fault.map_or("", Cause::name).into(),
        }));
        let _gone = timeout(GOODBYE_TIME, async {
            for message in last_words.map(Message::Text).into_iter().chain([goodbye]) {
                self.put(message).await?;
            }
            while fault.is_none() {
                self.receive().await?;
            }
            Ok::<_, End>(())
        })
        .await;
    }

    async fn put(&mut self, message: Message) -> Result<(), End> {
        let sent = timeout(SEND_TIME, self.socket.send(message)).await;
        (sent.map_err(|_| End::Limit(Cause::Silence))?).map_err(|_| End::Left)
    }
}
