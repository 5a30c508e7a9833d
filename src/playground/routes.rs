//! The page's requests. These routes serve the embedded page alone, and may change with it.

use std::{collections::BTreeMap, convert::Infallible, sync::Arc, time::Duration};

use axum::{
    Json, Router,
    extract::{DefaultBodyLimit, FromRequestParts, Query, State},
    http::{StatusCode, header::CONTENT_TYPE, request::Parts},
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
    view::{Language, playground::Slip},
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
type Outcome = serde_json::Value;
pub type Answer = Result<Json<Outcome>, Refused>;

/// `room` must be the service's chat.
pub fn router(service: Arc<Service>, site: Arc<Site>, room: Arc<Room>, seats: Seats) -> Router {
    page::files()
        .route(
            "/api/commands",
            get(async |Reader(language)| Json(page::commands(language))),
        )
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

/// The language of the browser that asks.
#[derive(Clone, Copy)]
pub struct Reader(pub Language);

impl<S: Sync> FromRequestParts<S> for Reader {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        Ok(Self(web::browser_language(&parts.headers)))
    }
}

impl Reader {
    pub fn refusal(self, slip: Slip) -> Refused {
        let status = match slip {
            Slip::MessageGone | Slip::NoFile => StatusCode::NOT_FOUND,
            Slip::NoAnswer => StatusCode::INTERNAL_SERVER_ERROR,
            _ => StatusCode::BAD_REQUEST,
        };
        (status, slip.text(self.0))
    }

    /// What `work` gives, or its slip in words.
    pub async fn answer(self, work: impl Future<Output = Result<Outcome, Slip>>) -> Answer {
        work.await.map(Json).map_err(|slip| self.refusal(slip))
    }
}

impl App {
    fn asker(&self, Reader(language): Reader, seat: Seat) -> Asker<'_> {
        let seats = &self.seats;
        Asker {
            seat,
            seats,
            language,
        }
    }

    fn message(&self, id: MessageId, seat: Seat) -> Result<Posted, Slip> {
        self.room.get(id, seat).ok_or(Slip::MessageGone)
    }

    /// Hands an input to the service, and waits for its first answer: any messages arrive as news.
    async fn ask(
        &self,
        Asker { seat, language, .. }: Asker<'_>,
        channel: ChannelId,
        input: Input,
        origin: Origin,
    ) -> Result<Outcome, Slip> {
        self.seats.require(seat)?;
        let parent = (self.room.channels.get(channel))
            .ok_or(Slip::ThreadGone)?
            .parent;
        let request = Request {
            who: self.seats.person(language, seat),
            locale: language,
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
            return Err(Slip::NoAnswer);
        };
        let choices = suggestions
            .iter()
            .map(|choice| json!({ "value": choice.value, "label": choice.label }));
        Ok(choices.collect())
    }

    async fn run(
        &self,
        asker: Asker<'_>,
        channel: ChannelId,
        draft: Draft,
        file: Option<Attached>,
    ) -> Result<Outcome, Slip> {
        let mut options = draft.values(asker)?;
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
        self.ask(asker, channel, Input::Command { name, options }, origin)
            .await
    }
}

#[derive(Deserialize)]
struct Since {
    seat: Seat,
    after: u64,
}

/// Answers as soon as there is any, so the page asks again at once.
async fn news(
    State(app): Shared,
    Reader(language): Reader,
    Query(Since { seat, after }): Query<Since>,
) -> impl IntoResponse {
    // Running out of patience is no fault: the answer is then that nothing has changed.
    let _ = timeout(PATIENCE, app.room.changed_since(after)).await;
    Json(page::news(language, &app.room, &app.seats, seat, after))
}

#[derive(Deserialize)]
struct About {
    seat: Seat,
    #[serde(deserialize_with = "message_id")]
    message: MessageId,
}

async fn file(
    State(app): Shared,
    reader: Reader,
    Query(about): Query<About>,
) -> Result<impl IntoResponse, Refused> {
    let posted = app.message(about.message, about.seat);
    let content = posted.map_err(|slip| reader.refusal(slip))?.content;
    let file = content
        .as_ref()
        .and_then(|content| content.attachment.as_ref());
    let file = file.ok_or_else(|| reader.refusal(Slip::NoFile))?;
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
    reader: Reader,
    Json(Typed {
        seat,
        channel,
        line,
    }): Json<Typed>,
) -> Answer {
    let (asker, channel) = (app.asker(reader, seat), channel.map_or(CHANNEL, ChannelId));
    let work = async {
        app.run(asker, channel, Draft::typed(&line, asker)?, None)
            .await
    };
    reader.answer(work).await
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

async fn command(State(app): Shared, reader: Reader, Json(form): Json<FilledIn>) -> Answer {
    let (asker, channel) = (
        app.asker(reader, form.seat),
        form.channel.map_or(CHANNEL, ChannelId),
    );
    let work = async {
        let draft = Draft::filled_in(asker.language, &form.name, form.options)?;
        let Some(focused) = form.focused else {
            return app.run(asker, channel, draft, form.file).await;
        };
        let input = Input::Autocomplete {
            name: draft.command.name.to_owned(),
            focused,
            options: draft.values_so_far(asker),
        };
        app.ask(asker, channel, input, Origin::default()).await
    };
    reader.answer(work).await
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
    reader: Reader,
    Json(Pressed {
        seat,
        message,
        button,
    }): Json<Pressed>,
) -> Answer {
    let work = async {
        let posted = app.message(message, seat)?;
        let private = posted.only_for.is_some();
        let origin = Origin {
            pressed: Some(message),
            ..Origin::default()
        };
        let input = Input::Press {
            button,
            message,
            private,
        };
        app.ask(app.asker(reader, seat), posted.channel, input, origin)
            .await
    };
    reader.answer(work).await
}

async fn dismiss(State(app): Shared, reader: Reader, Json(about): Json<About>) -> Answer {
    let work = async {
        (app.message(about.message, about.seat)?.only_for).ok_or(Slip::NotPrivate)?;
        (app.room.remove(about.message)).map_err(|_| Slip::MessageGone)?;
        Ok(json!(null))
    };
    reader.answer(work).await
}

#[derive(Deserialize)]
struct Renamed {
    seat: Seat,
    name: String,
}

async fn rename(
    State(app): Shared,
    reader: Reader,
    Json(Renamed { seat, name }): Json<Renamed>,
) -> Answer {
    app.seats
        .rename(seat, &name)
        .map_err(|slip| reader.refusal(slip))?;
    app.room.touch();
    Ok(Json(json!(null)))
}

#[derive(Deserialize)]
struct Added {
    count: usize,
}

async fn add_seats(
    State(app): Shared,
    reader: Reader,
    Json(Added { count }): Json<Added>,
) -> Answer {
    app.seats.add(count).map_err(|slip| reader.refusal(slip))?;
    app.room.touch();
    Ok(Json(json!(null)))
}

/// The page gives a message's id as a number.
fn message_id<'de, D: serde::Deserializer<'de>>(number: D) -> Result<MessageId, D::Error> {
    u64::deserialize(number).map(MessageId)
}
