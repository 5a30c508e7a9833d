//! Whole games through the binary, against a stand-in for Discord.

mod delivery;
mod doctor;
mod first_day;
mod formats;
mod gateway;
mod playing;
mod process;
pub mod stand_in;
mod touch;
pub mod touch_page;

use serde_json::json;
use stand_in::{Bot, Discord, Game, Home};

/// A running bot on an empty data folder.
async fn start() -> (Discord, Home, Bot) {
    let discord = Discord::start().await;
    let home = Home::new(&discord);
    let bot = home.serve().await;
    (discord, home, bot)
}

/// Checkers between two people, in a channel of their own.
async fn checkers(discord: &Discord) -> Game {
    discord.duel(discord.room(), "checkers", json!({})).await
}

/// The status and text of one of the bot's own pages.
async fn fetch(base: &str, path: &str) -> (u16, String) {
    let client = reqwest::Client::builder().no_proxy().build().unwrap();
    let response = client.get(format!("{base}{path}")).send().await.unwrap();
    (response.status().as_u16(), response.text().await.unwrap())
}

async fn await_health(base: &str, status: u16, text: &str) {
    let polling = async {
        while fetch(base, "/healthz").await != (status, text.into()) {
            tokio::time::sleep(std::time::Duration::from_millis(20)).await;
        }
    };
    assert!(
        tokio::time::timeout(stand_in::GUARD, polling).await.is_ok(),
        "/healthz never said {text:?}"
    );
}
