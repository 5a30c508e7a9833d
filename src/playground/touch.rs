//! Opening the touch board, which here needs no button: the page asks for a link when a board's picture is tapped.

use axum::{Json, extract::State, http::StatusCode};
use serde::Deserialize;
use serde_json::json;

use super::{
    GUILD,
    routes::{Answer, App, Reader, Shared},
    seats::Seat,
};
use crate::{
    commands::touch::Asker,
    table::{MessageId, TableId},
    view::{playground::Slip, touch},
};

#[derive(Deserialize)]
pub struct Wanted {
    seat: Seat,
    #[serde(flatten)]
    game: Which,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Which {
    Game(TableId),
    /// The game that another seat's token is for, which may be a rematch that the page has moved to.
    Beside(String),
    /// The review, analysis or puzzle in this message.
    Study(u64),
}

/// Gives the token, or `null` beside a study, which is one seat's own.
pub async fn open(
    State(app): Shared,
    reader: Reader,
    Json(Wanted { seat, game }): Json<Wanted>,
) -> Answer {
    app.seats
        .require(seat)
        .map_err(|slip| reader.refusal(slip))?;
    let touch = app.site.touch();
    let unopened = |_| reader.refusal(Slip::CannotOpen);
    let id = match game {
        Which::Game(id) => Some(id),
        Which::Beside(token) => touch.admit(&token).await.map_err(unopened)?.link.table(),
        Which::Study(message) => return study(&app, reader, seat, MessageId(message)).await,
    };
    let Some(id) = id else {
        return Ok(Json(json!(null)));
    };
    let token = touch
        .issue(seat.id(), reader.0, id)
        .await
        .map_err(unopened)?;
    Ok(Json(json!(token.expose())))
}

async fn study(app: &App, reader: Reader, seat: Seat, message: MessageId) -> Answer {
    let found = (app.room.get(message, seat))
        .and_then(|posted| Some((posted.channel, posted.content?.reopens.clone()?)));
    let (channel, shown) = found.ok_or_else(|| reader.refusal(Slip::MessageGone))?;
    let (studies, Reader(language)) = (&app.site.touch().studies, reader);
    let asker = Asker {
        user: seat.id(),
        guild: GUILD,
        channel,
    };
    let token = studies.issue(asker, language, &shown).await;
    let token =
        token.map_err(|problem| (StatusCode::BAD_REQUEST, touch::plainly(language, &problem)))?;
    Ok(Json(json!(token.expose())))
}
