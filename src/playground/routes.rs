//! The page's requests. These routes serve the embedded page alone, and may change with it.

use std::{collections::BTreeMap, fmt::Display, sync::Arc, time::Duration};

use axum::{
    Json, Router,
    extract::{DefaultBodyLimit, Query, State},
    http::{StatusCode, header::CONTENT_TYPE},
    middleware,
    response::IntoResponse,
    routing::{get, post},
};
use serde::Deserialize;
use serde_json::json;
use tokio::time::timeout;

use super::{
    CHANNEL, GUILD, Room, Seats,
    delivery::{Origin, PageReply},
    guard::guard,
    options::{Asker, Draft},
    page,
    room::Posted,
    seats::Seat,
    touch,
};
use crate::{
    chat::port::{Input, Obstacle, Place, Request, Upload, Value},
    commands::{OptionKind, Service},
    table::{ChannelId, MessageId},
    web::{self, Site},
};

/// An upload comes as a JSON list of its bytes, which takes up to four times its size.
const MAX_BODY_BYTES: usize = 10 << 20;
/// How long a request waits for news, or for the service's first answer.
const PATIENCE: Duration = Duration::from_secs(25);

pub struct App {
    service: Arc<Service>,
    pub site: Arc<Site>,
    pub room: Arc<Room>,
    pub seats: Seats,
}

pub type Shared = State<Arc<App>>;
/// The page shows the text.
type Refused = (StatusCode, String);
pub type Answer = Result<Json<serde_json::Value>, Refused>;

/// `room` must be the service's chat.
pub fn router(service: Arc<Service>, site: Arc<Site>, room: Arc<Room>, seats: Seats) -> Router {
    page::files()
        .route("/api/commands", get(async || Json(page::commands())))
        .route("/api/news", get(news))
        .route("/api/file", get(file))
        .route("/api/type", post(type_line))
        .route("/api/command", post(command))
        .route("/api/press", post(press))
        .route("/api/dismiss", post(dismiss))
        .route("/api/rename", post(rename))
        .route("/api/add-seats", post(add_seats))
        .route("/api/open", post(touch::open))
        .fallback_service(web::router(site.clone()))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(middleware::from_fn(guard))
        .with_state(Arc::new(App {
            service,
            site,
            room,
            seats,
        }))
}

pub fn refused(reason: impl Display) -> Refused {
    (StatusCode::BAD_REQUEST, reason.to_string())
}

impl App {
    fn asker(&self, seat: Seat) -> Asker<'_> {
        let seats = &self.seats;
        Asker { seat, seats }
    }

    fn message(&self, id: MessageId, seat: Seat) -> Result<Posted, Refused> {
        let gone = || (StatusCode::NOT_FOUND, "That message is gone.".to_owned());
        self.room.get(id, seat).ok_or_else(gone)
    }

    /// Hands an input to the service, and waits for its first answer: any messages arrive as news.
    async fn ask(&self, seat: Seat, channel: ChannelId, input: Input, origin: Origin) -> Answer {
        self.seats.require(seat).map_err(refused)?;
        let parent = (self.room.channels.get(channel))
            .ok_or_else(|| refused("That thread is gone."))?
            .parent;
        let request = Request {
            who: self.seats.person(seat),
            moderator: seat.moderates(),
            manager: seat.moderates(),
            roles: Vec::new(),
            place: Place {
                guild: GUILD,
                channel,
                obstacle: None,
                no_access: Obstacle::ViewChannel,
                forced_private: false,
                alone: false,
                parent,
                text_channel: parent.is_none(),
                may_thread: true,
            },
            input,
        };
        let (reply, answered) = PageReply::new(self.room.clone(), seat, channel, origin);
        let service = self.service.clone();
        // In a task of its own, so that closing the page cannot stop it halfway.
        tokio::spawn(async move { service.handle(request, Arc::new(reply)).await });
        let Ok(Ok(suggestions)) = timeout(PATIENCE, answered).await else {
            let apology = "kingme did not answer. Its log may say why.";
            return Err((StatusCode::INTERNAL_SERVER_ERROR, apology.to_owned()));
        };
        let choices = suggestions
            .iter()
            .map(|choice| json!({ "value": choice.value, "label": choice.label }));
        Ok(Json(choices.collect()))
    }

    async fn run(
        &self,
        seat: Seat,
        channel: ChannelId,
        draft: Draft,
        file: Option<Attached>,
    ) -> Answer {
        let mut options = draft.values(self.asker(seat)).map_err(refused)?;
        let mut origin = Origin {
            command: Some(draft.echo()),
            ..Origin::default()
        };
        let mut known = draft.command.options.iter();
        if let Some((Attached { size, bytes }, option)) =
            file.zip(known.find(|option| matches!(option.kind, OptionKind::Upload)))
        {
            let source = String::new();
            options.push((
                option.name.to_owned(),
                Value::Upload(Upload { size, source }),
            ));
            origin.upload = bytes;
        }
        let name = draft.command.name.to_owned();
        self.ask(seat, channel, Input::Command { name, options }, origin)
            .await
    }
}

#[derive(Deserialize)]
struct Since {
    seat: Seat,
    after: u64,
}

/// Answers as soon as there is any, so the page asks again at once.
async fn news(State(app): Shared, Query(Since { seat, after }): Query<Since>) -> impl IntoResponse {
    // Running out of patience is no fault: the answer is then that nothing has changed.
    let _ = timeout(PATIENCE, app.room.changed_since(after)).await;
    Json(page::news(&app.room, &app.seats, seat, after))
}

#[derive(Deserialize)]
struct About {
    seat: Seat,
    #[serde(deserialize_with = "message_id")]
    message: MessageId,
}

async fn file(
    State(app): Shared,
    Query(about): Query<About>,
) -> Result<impl IntoResponse, Refused> {
    let content = app.message(about.message, about.seat)?.content;
    let file = content
        .as_ref()
        .and_then(|content| content.attachment.as_ref());
    let file = file.ok_or((
        StatusCode::NOT_FOUND,
        "That message has no file.".to_owned(),
    ))?;
    Ok((
        [(CONTENT_TYPE, web::media_type(&file.name))],
        file.bytes.clone(),
    ))
}

#[derive(Deserialize)]
struct Typed {
    seat: Seat,
    channel: Option<u64>,
    line: String,
}

async fn type_line(
    State(app): Shared,
    Json(Typed {
        seat,
        channel,
        line,
    }): Json<Typed>,
) -> Answer {
    let draft = Draft::typed(&line, app.asker(seat)).map_err(refused)?;
    app.run(seat, channel.map_or(CHANNEL, ChannelId), draft, None)
        .await
}

#[derive(Deserialize)]
struct FilledIn {
    seat: Seat,
    channel: Option<u64>,
    name: String,
    options: BTreeMap<String, String>,
    file: Option<Attached>,
    /// Asks for this option's suggestions, and runs nothing.
    focused: Option<String>,
}

#[derive(Deserialize)]
struct Attached {
    size: u64,
    bytes: Vec<u8>,
}

async fn command(State(app): Shared, Json(form): Json<FilledIn>) -> Answer {
    let draft = Draft::filled_in(&form.name, form.options).map_err(refused)?;
    let channel = form.channel.map_or(CHANNEL, ChannelId);
    let Some(focused) = form.focused else {
        return app.run(form.seat, channel, draft, form.file).await;
    };
    let input = Input::Autocomplete {
        name: draft.command.name.to_owned(),
        focused,
        options: draft.values_so_far(app.asker(form.seat)),
    };
    app.ask(form.seat, channel, input, Origin::default()).await
}

#[derive(Deserialize)]
struct Pressed {
    seat: Seat,
    #[serde(deserialize_with = "message_id")]
    message: MessageId,
    button: String,
}

async fn press(
    State(app): Shared,
    Json(Pressed {
        seat,
        message,
        button,
    }): Json<Pressed>,
) -> Answer {
    let posted = app.message(message, seat)?;
    let private = posted.only_for.is_some();
    let origin = Origin {
        pressed: Some(message),
        ..Origin::default()
    };
    app.ask(
        seat,
        posted.channel,
        Input::Press {
            button,
            message,
            private,
        },
        origin,
    )
    .await
}

async fn dismiss(State(app): Shared, Json(about): Json<About>) -> Answer {
    if app.message(about.message, about.seat)?.only_for.is_none() {
        return Err(refused("Only a private message can be dismissed."));
    }
    app.room.remove(about.message).map_err(refused)?;
    Ok(Json(json!(null)))
}

#[derive(Deserialize)]
struct Renamed {
    seat: Seat,
    name: String,
}

async fn rename(State(app): Shared, Json(Renamed { seat, name }): Json<Renamed>) -> Answer {
    app.seats.rename(seat, &name).map_err(refused)?;
    app.room.touch();
    Ok(Json(json!(null)))
}

#[derive(Deserialize)]
struct Added {
    count: usize,
}

async fn add_seats(State(app): Shared, Json(Added { count }): Json<Added>) -> Answer {
    app.seats.add(count).map_err(refused)?;
    app.room.touch();
    Ok(Json(json!(null)))
}

/// The page gives a message's id as a number.
fn message_id<'de, D: serde::Deserializer<'de>>(number: D) -> Result<MessageId, D::Error> {
    u64::deserialize(number).map(MessageId)
}
