//! A touch board without the browser: the frames of `assets/board/protocol.js`. The load benchmark uses it too.

use std::net::{Ipv4Addr, TcpListener};

use futures::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::{net::TcpStream, time::timeout};
use tokio_tungstenite::{
    MaybeTlsStream, WebSocketStream, connect_async_with_config,
    tungstenite::{Error, Message, client::IntoClientRequest},
};

use crate::stand_in::{GUARD, Game, Home, User};

/// Turns the touch board on, and gives its `PUBLIC_URL`, which ends in `path`.
pub fn with_board(home: Home, path: &str) -> (Home, String) {
    let free = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let address = free.local_addr().unwrap().to_string();
    let url = format!("http://{address}{path}");
    (
        home.with("WEB_ADDR", &address).with("PUBLIC_URL", &url),
        url,
    )
}

/// Presses `Open board`.
pub async fn link(game: &Game, user: User) -> String {
    let answer = game
        .discord
        .press(user, game.room, &game.board, "Open board")
        .await;
    assert!(answer.is_private());
    answer.message.unwrap().rows[0][0].custom_id.clone()
}

pub struct Page {
    pub socket: WebSocketStream<MaybeTlsStream<TcpStream>>,
    /// The last that it has read.
    pub state: Value,
}

impl Page {
    /// A socket that has not signed in.
    pub async fn connect(link: &str, origin: Option<&str>) -> Result<Self, Box<Error>> {
        let url = link.split('#').next().unwrap().replacen("http", "ws", 1);
        let mut request = format!("{url}/socket").into_client_request()?;
        if let Some(origin) = origin {
            (request.headers_mut()).insert("origin", origin.parse().unwrap());
        }
        let (socket, _) = connect_async_with_config(request, None, true).await?;
        let state = Value::Null;
        Ok(Self { socket, state })
    }

    pub async fn sign_in(link: &str, resumed: bool) -> Self {
        let mut page = Self::connect(link, None).await.unwrap();
        let token = link.split_once('#').unwrap().1;
        page.send(json!({"type": "sign-in", "token": token, "visible": true, "resumed": resumed}))
            .await;
        page
    }

    pub async fn open(link: &str) -> Self {
        let mut page = Self::sign_in(link, false).await;
        assert_eq!(page.next().await["type"], "hello");
        assert_eq!(page.next().await["type"], "state");
        page
    }

    pub async fn send(&mut self, frame: Value) {
        self.socket
            .send(Message::Text(frame.to_string()))
            .await
            .unwrap();
    }

    /// The next frame's text, or the reason for which the socket was closed.
    pub async fn text(&mut self) -> Result<String, String> {
        loop {
            match timeout(GUARD, self.socket.next()).await.expect("a frame") {
                Some(Ok(Message::Text(text))) => return Ok(text),
                Some(Ok(Message::Close(frame))) => {
                    return Err(frame.map(|it| it.reason.into()).unwrap_or_default());
                }
                Some(Ok(_)) => {}
                None | Some(Err(_)) => return Err(String::new()),
            }
        }
    }

    pub async fn next(&mut self) -> Value {
        let frame: Value =
            serde_json::from_str(&self.text().await.expect("an open socket")).unwrap();
        if frame["type"] == "state" {
            self.state = frame.clone();
        }
        frame
    }

    pub async fn until(&mut self, kind: &str) -> Value {
        loop {
            let frame = self.next().await;
            if frame["type"] == kind {
                return frame;
            }
        }
    }

    pub fn counter(&self) -> u64 {
        self.state["game"]["counter"].as_u64().unwrap()
    }

    pub async fn reach(&mut self, counter: u64) {
        while self.counter() < counter {
            self.until("state").await;
        }
    }

    pub fn moves(&self) -> &[Value] {
        self.state["you"]["moves"].as_array().unwrap()
    }

    pub async fn send_move(&mut self, path: Value) {
        self.send(json!({"type": "move", "n": 0, "counter": self.counter(), "path": path}))
            .await;
    }
}
