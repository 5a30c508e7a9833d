//! The part of a fixture that is in Russian: a person's settings, a server's set-up, a game and a tournament.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::Table;
use crate::stand_in::{Discord, Message, User};

const GUILD: u64 = 1 << 58;

#[derive(Serialize, Deserialize)]
pub struct Languages {
    /// Its player has chosen Russian, tried a puzzle, and set the server up. It has the daily puzzle and a game.
    hall: Table,
    /// Has a tournament that starts long after it was opened.
    arena: Table,
}

fn is_russian(message: &Message) -> bool {
    message.text.contains(|c| ('а'..='я').contains(&c))
}

impl Languages {
    pub fn tables(&self) -> [&Table; 2] {
        [&self.hall, &self.arena]
    }

    #[cfg(unix)]
    pub async fn play(discord: &Discord) -> Self {
        let (hall, arena, user) = (
            discord.room_in(GUILD),
            discord.room_in(GUILD),
            User::fresh(),
        );
        discord.world().managers.insert(user.0);
        let say = async |room, name, options| discord.command(user, room, name, options).await;
        let puzzle = say(hall, "puzzle", json!({"game": "checkers"})).await;
        discord
            .press(user, hall, &puzzle.message.unwrap(), "Show solution")
            .await;
        say(hall, "settings", json!({"language": "ru"})).await;
        say(
            hall,
            "setup",
            json!({"language": "ru", "puzzle": hall.id.to_string()}),
        )
        .await;
        let posted = |world: &crate::stand_in::World| world.public(hall.id).next().map(drop);
        discord.watch(hall.id, "the daily puzzle", posted).await;
        say(hall, "checkers", json!({"level": "beginner"})).await;
        say(arena, "tournament", json!({"starts": "7d"})).await;
        Self {
            hall: Table::new(discord, hall, vec![user], Vec::new()),
            arena: Table::new(discord, arena, vec![user], Vec::new()),
        }
    }

    pub async fn go_on(&self, discord: &Discord) {
        let (hall, user) = (self.hall.room, self.hall.players[0]);
        let ask = async |user, name, options| {
            let answer = discord.command(user, hall, name, options).await;
            is_russian(&answer.message.unwrap())
        };
        assert!(ask(user, "help", json!({})).await);
        assert!(ask(User::fresh(), "leaderboard", json!({})).await);
        assert!(!ask(User::fresh(), "help", json!({})).await);
        assert!(!ask(user, "settings", json!({"language": "en"})).await);
        assert!(ask(user, "move", json!({"move": "11-15"})).await);
    }
}
