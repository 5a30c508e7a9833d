//! The gateway: sessions, events, and resumes.

use std::collections::VecDeque;

use axum::{
    extract::{
        State, WebSocketUpgrade,
        ws::{CloseFrame, Message as Frame, WebSocket},
    },
    http::Uri,
    response::Response,
};
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::{APPLICATION, Discord, TOKEN, World, snowflake, world::bot_user};

/// How many events a resume can replay.
const REPLAYABLE: usize = 64;

/// Something to do to a socket.
#[derive(Clone)]
pub enum Order {
    Send(String),
    /// With a close code, or without.
    Close(Option<u16>),
    Cut,
}

pub struct Session {
    id: String,
    /// Its number, and the total.
    pub shard: [u64; 2],
    pub resumes: u32,
    socket: mpsc::UnboundedSender<Order>,
    sequence: u64,
    recent: VecDeque<(u64, String)>,
}

impl Session {
    pub fn is_open(&self) -> bool {
        !self.socket.is_closed()
    }

    pub fn order(&self, order: Order) {
        let _ = self.socket.send(order);
    }

    fn emit(&mut self, name: &str, data: &Value) {
        self.sequence += 1;
        let event = format!(
            r#"{{"op":0,"s":{},"t":"{name}","d":{data}}}"#,
            self.sequence
        );
        if self.recent.len() == REPLAYABLE {
            self.recent.pop_front();
        }
        self.recent.push_back((self.sequence, event.clone()));
        self.order(Order::Send(event));
    }
}

impl World {
    /// Sends an event to the shard that has `guild`.
    pub fn dispatch(&mut self, guild: u64, name: &str, mut data: Value) {
        self.tamper.inspect(|tamper| tamper(&mut data));
        let owners = (self.sessions.iter_mut()).filter(|session| owns(session.shard, guild));
        owners.for_each(|session| session.emit(name, &data));
    }

    pub fn add_bot(&mut self, guild: u64) {
        if self.members.insert(guild) {
            self.dispatch(guild, "GUILD_CREATE", json!({"id": guild.to_string()}));
        }
    }
}

fn owns([number, total]: [u64; 2], guild: u64) -> bool {
    (guild >> 22) % total == number
}

pub async fn upgrade(
    State(discord): State<Discord>,
    uri: Uri,
    upgrade: WebSocketUpgrade,
) -> Response {
    upgrade.on_upgrade(move |socket| converse(discord, uri, socket))
}

async fn converse(discord: Discord, uri: Uri, mut socket: WebSocket) {
    let (orders, mut queue) = mpsc::unbounded_channel();
    orders
        .send(Order::Send(
            json!({"op": 10, "d": {"heartbeat_interval": 41250}}).to_string(),
        ))
        .unwrap();
    loop {
        tokio::select! {
            frame = socket.recv() => match frame {
                Some(Ok(Frame::Text(text))) => hear(&discord, &uri, &serde_json::from_str(&text).unwrap(), &orders),
                Some(Ok(_)) => {}
                _ => return,
            },
            Some(order) = queue.recv() => {
                let frame = match order {
                    Order::Send(text) => Frame::text(text),
                    Order::Close(code) => Frame::Close(code.map(|code| CloseFrame { code, reason: "".into() })),
                    Order::Cut => return,
                };
                if socket.send(frame).await.is_err() {
                    return;
                }
            }
        }
    }
}

fn hear(discord: &Discord, uri: &Uri, frame: &Value, socket: &mpsc::UnboundedSender<Order>) {
    let (mut world, data) = (discord.world(), &frame["d"]);
    let say = |value: Value| drop(socket.send(Order::Send(value.to_string())));
    match frame["op"].as_u64() {
        Some(1) => say(json!({"op": 11})),
        Some(2 | 6) if data["token"] != format!("Bot {TOKEN}") => {
            drop(socket.send(Order::Close(Some(4004))))
        }
        Some(2) => {
            let shard = serde_json::from_value(data["shard"].clone()).unwrap();
            let (id, socket) = (snowflake().to_string(), socket.clone());
            let own = world.members.iter().filter(|guild| owns(shard, **guild));
            let guilds =
                Vec::from_iter(own.map(|id| json!({"id": id.to_string(), "unavailable": true})));
            let mut ready = json!({
                "v": 10, "user": bot_user(), "guilds": guilds, "session_id": id, "shard": shard,
                "resume_gateway_url": discord.url("ws") + "/resume",
                "application": {"id": APPLICATION.to_string(), "flags": 0},
            });
            let mut session = Session {
                id,
                shard,
                resumes: 0,
                socket,
                sequence: 0,
                recent: VecDeque::new(),
            };
            world.tamper.inspect(|tamper| tamper(&mut ready));
            session.emit("READY", &ready);
            world
                .sessions
                .retain(|other| other.is_open() || other.shard != shard);
            world.sessions.push(session);
            world.identifies_used += 1;
        }
        Some(6) if uri.path() != "/resume" => world
            .violations
            .push("it resumed at the wrong address".into()),
        Some(6) => match world
            .sessions
            .iter_mut()
            .find(|session| data["session_id"] == session.id)
        {
            Some(session) => {
                (session.socket, session.resumes) = (socket.clone(), session.resumes + 1);
                let missed = session
                    .recent
                    .iter()
                    .filter(|(number, _)| Some(*number) > data["seq"].as_u64());
                missed.for_each(|(_, event)| session.order(Order::Send(event.clone())));
                session.emit("RESUMED", &json!({}));
            }
            None => say(json!({"op": 9, "d": false})),
        },
        _ => {}
    }
}
