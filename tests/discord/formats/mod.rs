//! Data that a released kingme wrote must keep working for good.
//!
//! Each `tests/format-N/` holds a store and its backup, with every lasting kind of record, and what the players had
//! seen. Never change a released one: a later format adds a folder of its own, made by `cargo test make_a_fixture --
//! --ignored`.

mod club;
mod languages;

use std::{
    fs,
    path::{Path, PathBuf},
    time::Duration,
};

use serde::{Deserialize, Serialize};
use serde_json::json;

use self::{club::Club, languages::Languages};
use crate::{
    stand_in::{Discord, Game, Home, Message, Room, Schema, User, World},
    touch_page::with_board,
};

const KINDS: [&str; 12] = [
    "aside/",
    "board/",
    "channel/",
    "forget/",
    "game/",
    "live/",
    "/live/",
    "/past/",
    "/profile",
    "shown/",
    "standing/",
    "uptime/",
];

/// Each format, with the kinds of record that it added to [`KINDS`].
const FORMATS: [(u32, &[&str]); 2] = [
    (1, &[]),
    (
        2,
        &[
            "champion/",
            "daily/",
            "/international/",
            "link/",
            "/link/",
            "paused/",
            "/puzzles",
            "setup/",
            "/tournament/",
            "tournament/live/",
            "tournament/past/",
            "visit/",
        ],
    ),
];
/// The game whose record is unreadable on purpose.
const UNREADABLE: &str = "live/000000000000";

#[derive(Serialize, Deserialize)]
struct Seen {
    /// Rated. Its winner has changed a setting.
    finished: Table,
    /// Its first player has asked to be forgotten, in a process that did not own this server.
    half_forgotten: Table,
    draw_offered: Table,
    undo_asked: Table,
    against_bot: Table,
    challenge: Table,
    lobby: Table,
    /// Since format 2.
    club: Option<Club>,
    languages: Option<Languages>,
}

#[derive(Serialize, Deserialize)]
struct Table {
    room: Room,
    players: Vec<User>,
    messages: Vec<Message>,
    moves: Vec<String>,
}

impl Table {
    fn new(discord: &Discord, room: Room, players: Vec<User>, moves: Vec<String>) -> Self {
        let messages = discord.world().public(room.id).cloned().collect();
        Self {
            room,
            players,
            messages,
            moves,
        }
    }

    fn of(game: Game) -> Self {
        Self::new(&game.discord, game.room, game.players, game.shown)
    }

    fn put_back(&self, discord: &Discord) {
        let mut world = discord.world();
        world.add_bot(self.room.guild);
        world.channels.insert(self.room.id, self.messages.clone());
    }

    async fn game(&self, discord: &Discord) -> Game {
        let game = discord.seated(self.room, self.players.clone()).await;
        Game {
            shown: self.moves.clone(),
            ..game
        }
    }

    async fn press(&self, discord: &Discord, player: User, label: &str) {
        let message = self
            .messages
            .iter()
            .find(|message| message.has(label))
            .unwrap();
        assert!(
            !discord
                .press(player, self.room, message, label)
                .await
                .is_private(),
            "{label} was refused"
        );
    }
}

fn fixture(format: u32, name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join(format!("tests/format-{format}"))
        .join(name)
}

fn copy_files(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for file in fs::read_dir(from)
        .unwrap()
        .map(Result::unwrap)
        .filter(|entry| entry.path().is_file())
    {
        fs::copy(file.path(), to.join(file.file_name())).unwrap();
    }
}

#[tokio::test]
async fn a_store_of_each_format_plays_on() {
    for (format, _) in FORMATS {
        let discord = Discord::start().await;
        let home = Home::new(&discord);
        copy_files(&fixture(format, "store"), &home.path("data/store"));
        everything_goes_on(&discord, home, format).await;
    }
}

#[tokio::test]
async fn a_backup_of_each_format_restores_and_plays_on() {
    for (format, added) in FORMATS {
        let path = fixture(format, "backup.jsonl");
        let backup = fs::read_to_string(&path).unwrap();
        let keys: Vec<_> = backup
            .lines()
            .filter_map(|line| line.split('"').nth(3))
            .collect();
        for kind in KINDS.iter().chain(added) {
            assert!(
                keys.iter().any(|key| key.contains(kind)),
                "no {kind} record"
            );
        }
        let discord = Discord::start().await;
        let home = Home::new(&discord);
        home.run(&["restore", path.to_str().unwrap()]).await;
        everything_goes_on(&discord, home, format).await;
    }
}

#[tokio::test]
async fn a_database_of_each_format_plays_on() {
    for (format, _) in FORMATS {
        let Some(schema) = Schema::new("the formats on PostgreSQL").await else {
            return;
        };
        let discord = Discord::start().await;
        let home = Home::new(&discord).with("DATABASE_URL", &schema.url);
        let path = fixture(format, "backup.jsonl");
        home.run(&["restore", path.to_str().unwrap()]).await;
        schema.mark_format(format).await;
        everything_goes_on(&discord, home, format).await;
        schema.remove().await;
    }
}

async fn everything_goes_on(discord: &Discord, home: Home, format: u32) {
    let seen: Seen =
        serde_json::from_slice(&fs::read(fixture(format, "seen.json")).unwrap()).unwrap();
    let Seen {
        finished,
        half_forgotten,
        draw_offered,
        undo_asked,
        against_bot,
        challenge,
        lobby,
        club,
        languages,
    } = &seen;
    for table in [
        finished,
        half_forgotten,
        draw_offered,
        undo_asked,
        against_bot,
        challenge,
        lobby,
    ]
    .into_iter()
    .chain(club.iter().flat_map(Club::tables))
    .chain(languages.iter().flat_map(Languages::tables))
    {
        table.put_back(discord);
    }
    let (home, url) = with_board(home, "");
    let bot = home.serve().await;
    if let Some(club) = club {
        club.goes_on(discord, &url).await;
    }
    if let Some(languages) = languages {
        languages.go_on(discord).await;
    }

    assert_eq!(
        finished.game(discord).await.check().await.tag("Result"),
        Some("1-0")
    );
    let (winner, room) = (finished.players[0], finished.room);
    let ask = async |user, command| {
        discord
            .command(user, room, command, json!({}))
            .await
            .message
            .unwrap()
    };
    assert!(
        ask(winner, "leaderboard")
            .await
            .text
            .contains(&winner.0.to_string())
    );
    let look = |page: Message| {
        (
            page.text.clone(),
            Vec::from_iter(page.buttons().map(|button| button.label.clone())),
        )
    };
    assert_ne!(
        look(ask(winner, "settings").await),
        look(ask(User::fresh(), "settings").await)
    );

    let game = draw_offered.game(discord).await;
    draw_offered
        .press(discord, game.players[1], "Accept draw")
        .await;
    assert_eq!(game.check().await.tag("Termination"), Some("agreement"));

    let mut game = undo_asked.game(discord).await;
    undo_asked
        .press(discord, game.players[1], "Allow undo")
        .await;
    game.shown.pop();
    game.check().await;

    let mut game = against_bot.game(discord).await;
    game.play(1).await;
    game.check().await;

    // These lapse a day after they were made, and until then they start. Either way their buttons go.
    for (table, player, label) in [(challenge, 1, "Accept"), (lobby, 0, "Start")] {
        discord
            .press(table.players[player], table.room, &table.messages[0], label)
            .await;
        let gone = |world: &World| {
            world
                .public(table.room.id)
                .all(|message| !message.has(label))
                .then_some(())
        };
        discord
            .watch(table.room.id, "the start or the lapse", gone)
            .await;
    }

    let mut game = half_forgotten.game(discord).await;
    let name = game.players.remove(0).json()["username"].clone();
    let mut tries = 0..300;
    while game.record().await.tag("Black") == name.as_str() {
        assert!(
            tries.next().is_some(),
            "the request to be forgotten was dropped"
        );
        tokio::time::sleep(Duration::from_millis(200)).await;
    }
    let log = bot.log();
    assert!(
        log.lines()
            .all(|line| !line.contains("unreadable") || line.contains(UNREADABLE)),
        "{log}"
    );
    discord.assert_well_behaved();
}

#[cfg(unix)]
#[tokio::test]
#[ignore = "writes a fixture of the current format to target/tmp/fixture"]
async fn make_a_fixture() {
    let discord = Discord::start().await;
    let (home, _) = with_board(Home::new(&discord), "");
    let aside = format!("aside/{UNREADABLE}");
    let crc32 = crc32fast::hash(format!("{aside}\n{{}}\n{UNREADABLE}\n{{}}\n").as_bytes());
    let lines = [
        json!({"kingme": "backup", "format": 1}),
        json!({"key": aside, "value": {}}),
        json!({"key": UNREADABLE, "value": {}}),
        json!({"records": 2, "crc32": crc32}),
    ];
    fs::write(
        home.path("unreadable.jsonl"),
        lines.map(|line| format!("{line}\n")).concat(),
    )
    .unwrap();
    home.run(&["restore", "unreadable.jsonl"]).await;
    let mut bot = home.serve().await;
    let seen = play_everything(&discord).await;
    bot.signal(libc::SIGTERM);
    bot.ended().await;

    let home = home.with("SHARDS", "0-0/2");
    let (mut bot, leaver, room) = (
        home.serve().await,
        seen.half_forgotten.players[0],
        discord.room(),
    );
    let question = discord
        .command(leaver, room, "forget-me", json!({}))
        .await
        .message
        .unwrap();
    discord
        .press(leaver, room, &question, "Yes, forget me")
        .await;
    bot.signal(libc::SIGTERM);
    bot.ended().await;

    let out = Path::new(env!("CARGO_TARGET_TMPDIR")).join("fixture");
    let _ = fs::remove_dir_all(&out);
    copy_files(&home.path("data/store"), &out.join("store"));
    home.run(&["backup", out.join("backup.jsonl").to_str().unwrap()])
        .await;
    fs::write(out.join("seen.json"), serde_json::to_vec(&seen).unwrap()).unwrap();
}

#[cfg(unix)]
async fn play_everything(discord: &Discord) -> Seen {
    let say = async |game: &Game, command| {
        discord
            .command(game.players[0], game.room, command, json!({}))
            .await
    };
    let mut ended = Vec::new();
    for room in [discord.room(), discord.room_in(1 << 60 | 1 << 22)] {
        let mut game = discord.duel(room, "checkers", json!({})).await;
        game.play(12).await;
        game.resign(game.players[1]).await;
        ended.push(game);
    }
    let settings = say(&ended[0], "settings").await.message.unwrap();
    discord
        .press(
            ended[0].players[0],
            ended[0].room,
            &settings,
            &settings.rows[0][0].label,
        )
        .await;

    let mut draw_offered = discord
        .duel(discord.room(), "chinese-checkers", json!({}))
        .await;
    draw_offered.play(4).await;
    say(&draw_offered, "draw").await;
    let mut undo_asked = discord
        .duel(
            discord.room(),
            "checkers",
            json!({"rated": false, "clock": "7d"}),
        )
        .await;
    undo_asked.play(3).await;
    say(&undo_asked, "undo").await;
    let options = json!({"level": "beginner", "position": "B:W29,30,31,K32:BK1,2,3,4"});
    let mut against_bot = discord
        .against_bot(discord.room(), "checkers", options)
        .await;
    against_bot.play(1).await;

    let (host, guest, rooms) = (
        User::fresh(),
        User::fresh(),
        [discord.room(), discord.room()],
    );
    discord
        .command(
            host,
            rooms[0],
            "checkers",
            json!({"opponent": guest.json(), "first": "me"}),
        )
        .await;
    let options = json!({"players": 3, "first": "me", "level": "beginner", "invite": format!("<@{}>", guest.0)});
    discord
        .command(host, rooms[1], "chinese-checkers", options)
        .await;
    Seen {
        half_forgotten: Table::of(ended.remove(1)),
        finished: Table::of(ended.remove(0)),
        draw_offered: Table::of(draw_offered),
        undo_asked: Table::of(undo_asked),
        against_bot: Table::of(against_bot),
        challenge: Table::new(discord, rooms[0], vec![host, guest], Vec::new()),
        lobby: Table::new(discord, rooms[1], vec![host], Vec::new()),
        club: Some(Club::play(discord).await),
        languages: Some(Languages::play(discord).await),
    }
}
