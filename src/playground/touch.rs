//! Opening the touch board, which here needs no button: the page asks for a link when a board's picture is tapped.

use axum::{Json, extract::State};
use serde::Deserialize;
use serde_json::json;

use super::{
    GUILD,
    routes::{Answer, App, Shared, refused},
    seats::Seat,
};
use crate::{
    commands::touch::Asker,
    table::{MessageId, TableId},
    view::Language,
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
pub async fn open(State(app): Shared, Json(Wanted { seat, game }): Json<Wanted>) -> Answer {
    app.seats.require(seat).map_err(refused)?;
    let touch = app.site.touch();
    let unopened = |_| refused("That game cannot be opened.");
    let id = match game {
        Which::Game(id) => Some(id),
        Which::Beside(token) => touch.admit(&token).await.map_err(unopened)?.link.table(),
        Which::Study(message) => return study(&app, seat, MessageId(message)).await,
    };
    let Some(id) = id else {
        return Ok(Json(json!(null)));
    };
    let token = touch.issue(seat.id(), id).await.map_err(unopened)?;
    Ok(Json(json!(token.expose())))
}

async fn study(app: &App, seat: Seat, message: MessageId) -> Answer {
    let found = (app.room.get(message, seat))
        .and_then(|posted| Some((posted.channel, posted.content?.reopens.clone()?)));
    let (channel, shown) = found.ok_or_else(|| refused("That message cannot be opened."))?;
    let (user, guild) = (seat.id(), GUILD);
    let token = app
        .site
        .touch()
        .studies
        .issue(
            Asker {
                user,
                guild,
                channel,
            },
            &shown,
        )
        .await;
    let token = token.map_err(|problem| refused(problem.message(Language::default()).text))?;
    Ok(Json(json!(token.expose())))
}
