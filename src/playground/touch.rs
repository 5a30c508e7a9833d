//! Opening the touch board, which here needs no button: the page asks for a link when a board's picture is tapped.

use axum::{Json, extract::State};
use serde::Deserialize;
use serde_json::json;

use super::{
    routes::{Answer, Reader, Shared},
    seats::Seat,
};
use crate::{table::TableId, view::playground::Slip};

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
}

/// Gives the token.
pub async fn open(
    State(app): Shared,
    reader: Reader,
    Json(Wanted { seat, game }): Json<Wanted>,
) -> Answer {
    app.seats
        .require(seat)
        .map_err(|slip| reader.refusal(slip))?;
    let touch = app.site.touch();
    let token = async {
        let id = match game {
            Which::Game(id) => id,
            Which::Beside(token) => touch.admit(&token).await?.link.table,
        };
        touch.issue(seat.id(), reader.0, id).await
    };
    let token = (token.await).map_err(|_| reader.refusal(Slip::CannotOpen))?;
    Ok(Json(json!(token.expose())))
}
