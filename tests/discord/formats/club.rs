//! The part of a fixture that format 2 added: a server's set-up, tournaments in a variant, and a link to the touch board.

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::Table;
use crate::{
    stand_in::{Discord, Game, PLAIN_ROLE, Room, User, World, until},
    touch_page::{Page, link},
};

const GUILD: u64 = 1 << 59;

#[derive(Serialize, Deserialize)]
pub struct Club {
    /// The games channel, with the daily puzzle and a repeating tournament. Its player won the first, and has the role.
    hall: Table,
    /// The only game of the second, which has begun.
    decider: Table,
    /// Of that game's player to move.
    token: String,
}

impl Club {
    pub fn tables(&self) -> [&Table; 2] {
        [&self.hall, &self.decider]
    }

    #[cfg(unix)]
    pub async fn play(discord: &Discord) -> Self {
        let (hall, manager) = (discord.room_in(GUILD), User::fresh());
        discord.world().managers.insert(manager.0);
        let (here, role) = (hall.id.to_string(), PLAIN_ROLE.to_string());
        let options = json!({"channel": here, "threads": true, "puzzle": here, "champion": role, "variant": "international"});
        discord.command(manager, hall, "setup", options).await;
        discord.with_button(hall, "Solve").await;
        let options = json!({"repeat": "weekly", "clock": "7d", "name": "Winter cup"});
        discord.command(manager, hall, "tournament", options).await;

        let mut first = begin(discord, hall, manager).await;
        let champion = first.players[0];
        first.resign(first.players[1]).await;
        until("the role", || {
            discord.world().role_holders.contains(&champion.0)
        })
        .await;
        let second = begin(discord, hall, manager).await;
        let link = link(&second, second.mover()).await;
        Self {
            hall: Table::new(discord, hall, vec![champion], Vec::new()),
            decider: Table::of(second),
            token: link.split_once('#').unwrap().1.into(),
        }
    }

    pub async fn goes_on(&self, discord: &Discord, url: &str) {
        let (hall, champion) = (self.hall.room, self.hall.players[0]);
        discord.world().role_holders.insert(champion.0);
        let elsewhere = discord.room_in(GUILD);
        let refusal = discord
            .command(champion, elsewhere, "checkers", json!({}))
            .await;
        assert!(
            refusal
                .message
                .unwrap()
                .text
                .contains(&format!("<#{}>", hall.id))
        );
        let ending = self
            .hall
            .messages
            .iter()
            .find(|it| it.pinged == [champion.0]);
        let export = discord
            .press(champion, hall, ending.unwrap(), "Export")
            .await;
        assert!(
            export
                .message
                .unwrap()
                .file
                .unwrap()
                .text
                .contains("[Event \"Winter cup\"]")
        );

        let mut game = self.decider.game(discord).await;
        let page = Page::open(&format!("{url}/board#{}", self.token)).await;
        assert!(!page.moves().is_empty());
        game.play(1).await;
        game.check().await;
        game.resign(game.players[0]).await;
        until("the role to pass on", || {
            Vec::from_iter(&discord.world().role_holders) == [&game.players[1].0]
        })
        .await;
    }
}

/// Has two new people join the tournament that is open, and play enough to be rated.
#[cfg(unix)]
async fn begin(discord: &Discord, hall: Room, manager: User) -> Game {
    let (notice, mut players) = (
        discord.with_button(hall, "Join").await,
        vec![User::fresh(), User::fresh()],
    );
    for player in &players {
        discord.press(*player, hall, &notice, "Join").await;
    }
    let threads = |world: &World| world.threads.get(&hall.id).cloned().unwrap_or_default();
    let earlier = threads(&discord.world()).len();
    discord.press(manager, hall, &notice, "Start").await;
    let id = discord
        .watch(hall.id, "the thread", |world| {
            threads(world).get(earlier).copied()
        })
        .await;
    let mut game = discord.seated(Room { id, ..hall }, players.clone()).await;
    if game.record().await.tag("White") != players[0].json()["username"].as_str() {
        players.reverse();
    }
    game.players = players;
    game.play(6).await;
    game
}
