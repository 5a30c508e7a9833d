//! Opening the touch board, which here needs no button: the page asks for a link when a board's picture is tapped.

use axum::{Json, extract::State};
use serde::Deserialize;
use serde_json::json;

use super::{
    routes::{Answer, Shared, refused},
    seats::Seat,
};
use crate::table::TableId;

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
pub async fn open(State(app): Shared, Json(Wanted { seat, game }): Json<Wanted>) -> Answer {
    app.seats.require(seat).map_err(refused)?;
    let touch = app.site.touch();
    let token = async {
        let id = match game {
            Which::Game(id) => id,
            Which::Beside(token) => touch.admit(&token).await?.link.table,
        };
        touch.issue(seat.id(), id).await
    };
    let token = (token.await).map_err(|_| refused("That game cannot be opened."))?;
    Ok(Json(json!(token.expose())))
}
