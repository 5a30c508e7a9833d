//! A large store, made in seconds: a few games are really played, and their records are copied under new ids.

use std::{
    collections::BTreeMap,
    fs::{self, File},
    io::{BufWriter, Write},
    path::Path,
    time::UNIX_EPOCH,
};

use futures::future::join_all;
use serde_json::{json, value::RawValue};

use crate::stand_in::{Discord, Game, Home, User, snowflake};

/// The live ones are from 0 to 39 moves old.
const MODELS: usize = 40;
const GAMES_IN_A_SERVER: usize = 10;

type Records = BTreeMap<String, String>;

struct Model {
    game: Game,
    table: String,
    records: Records,
}

/// A data folder with these games of checkers, each with people and a channel of its own. Gives the live ones.
pub async fn populate(discord: &Discord, live: usize, finished: usize) -> (Home, Vec<Game>) {
    let (header, models) = play_models(discord, finished > 0).await;
    let (over, going): (Vec<_>, Vec<_>) = models.iter().partition(|model| model.game.is_over());
    let (mut records, mut games) = (Records::new(), Vec::new());
    let copies = going
        .iter()
        .cycle()
        .take(live)
        .chain(over.iter().cycle().take(finished));
    for (number, model) in copies.enumerate() {
        let guild = (1 + (number / GAMES_IN_A_SERVER) as u64) << 22 | 1 << 60;
        games.extend(model.copy(discord, guild, &mut records));
    }
    (restore(discord, &header, &records).await, games)
}

/// A data folder in which `people` have a rating of 30 games in `guild`, all played just now against ten people. With
/// `first_release` their standings are as that stored them, so that each person's games have to be looked for.
pub async fn rate_people(
    discord: &Discord,
    guild: u64,
    people: usize,
    first_release: bool,
) -> Home {
    let now = UNIX_EPOCH.elapsed().unwrap().as_secs() * 1000;
    let mut dice = fastrand::Rng::with_seed(1);
    let standing = |_| {
        let (user, history) = (
            snowflake(),
            [(); 31].map(|()| f64::from(dice.u32(1200..1800))),
        );
        let mut standing = json!({
            "format": 1, "user": user.to_string(), "rating": history[30] + dice.f64(), "deviation": 90.0,
            "volatility": 0.06, "last_rated": now, "history": history, "rated": [15, 0, 15], "casual": [0, 0, 0],
            "against_bots": [0, 0, 0], "streak": 1, "best_streak": 3, "best_bot": null,
        });
        if !first_release {
            let rivals = [(); 10].map(|()| json!([snowflake().to_string(), [1, 1, 1], now]));
            standing["meetings"] = json!({
                "rivals": rivals, "rated_opponents": 10,
                "month": {
                    "rating": history[15] + dice.f64(), "deviation": 90.0, "volatility": 0.06, "last_rated": now,
                    "games": 30, "opponents": 10,
                },
            });
        }
        (
            format!("standing/{guild}/checkers/{user}"),
            standing.to_string(),
        )
    };
    restore(
        discord,
        r#"{"kingme":"backup","format":1}"#,
        &(0..people).map(standing).collect(),
    )
    .await
}

async fn restore(discord: &Discord, header: &str, records: &Records) -> Home {
    let home = Home::new(discord);
    write_backup(&home.path("copies.jsonl"), header, records);
    home.run(&["restore", "copies.jsonl"]).await;
    home
}

async fn play_models(discord: &Discord, some_to_the_end: bool) -> (String, Vec<Model>) {
    let home = Home::new(discord);
    let mut bot = home.serve().await;
    let lengths = (0..MODELS).chain(vec![200; if some_to_the_end { MODELS } else { 0 }]);
    let games = join_all(lengths.zip(1..).map(async |(length, seed)| {
        let mut game = discord.duel(discord.room(), "checkers", json!({})).await;
        game.dice.seed(seed);
        game.play(length).await;
        (game.check().await.tag("GameId").unwrap().to_owned(), game)
    }))
    .await;
    bot.signal(libc::SIGTERM);
    assert!(bot.ended().await.success());
    home.run(&["backup", "models.jsonl"]).await;
    let backup = fs::read_to_string(home.path("models.jsonl")).unwrap();
    let models = games.into_iter().map(|(table, game)| {
        let marks = [
            table.clone(),
            game.players[0].0.to_string(),
            game.players[1].0.to_string(),
        ];
        let lines = backup
            .lines()
            .filter(|line| marks.iter().any(|mark| line.contains(mark)));
        Model {
            game,
            table,
            records: lines.map(record).collect(),
        }
    });
    (backup.lines().next().unwrap().into(), models.collect())
}

fn record(line: &str) -> (String, String) {
    let fields: BTreeMap<&str, &RawValue> = serde_json::from_str(line).unwrap();
    (
        serde_json::from_str(fields["key"].get()).unwrap(),
        fields["value"].get().into(),
    )
}

impl Model {
    /// Adds a copy's records, and gives the copy if it is live.
    fn copy(&self, discord: &Discord, guild: u64, records: &mut Records) -> Option<Game> {
        let (model, room) = (&self.game, discord.room_in(guild));
        let (players, message) = (vec![User::fresh(), User::fresh()], snowflake());
        let ids = [
            (model.room.guild, room.guild),
            (model.room.id, room.id),
            (model.board.id, message),
            (model.players[0].0, players[0].0),
            (model.players[1].0, players[1].0),
        ];
        let mut changes = Vec::from(ids.map(|(old, new)| (old.to_string(), new.to_string())));
        changes.push((self.table.clone(), another_id(&self.table)));
        let changed = |text: &String| {
            changes
                .iter()
                .fold(text.clone(), |text, (old, new)| text.replace(old, new))
        };
        records.extend(
            self.records
                .iter()
                .map(|(key, value)| (changed(key), changed(value))),
        );
        if model.is_over() {
            return None;
        }
        let mut board = model.board.clone();
        (board.id, board.channel, board.text) = (message, room.id, changed(&board.text));
        board
            .rows
            .iter_mut()
            .flatten()
            .for_each(|button| button.custom_id = changed(&button.custom_id));
        discord
            .world()
            .channels
            .insert(room.id, vec![board.clone()]);
        let (discord, shown, dice) = (
            discord.clone(),
            model.shown.clone(),
            fastrand::Rng::with_seed(room.id),
        );
        Some(Game {
            discord,
            room,
            players,
            board,
            shown,
            pending: None,
            dice,
        })
    }
}

/// Keeps the first character, and draws the others from those that every alphabet of ids has.
fn another_id(id: &str) -> String {
    let rest = id
        .chars()
        .skip(1)
        .map(|_| char::from(fastrand::choice(*b"23456789abcdef").unwrap()));
    id.chars().take(1).chain(rest).collect()
}

fn write_backup(path: &Path, header: &str, records: &Records) {
    let (mut file, mut checksum) = (
        BufWriter::new(File::create(path).unwrap()),
        crc32fast::Hasher::new(),
    );
    writeln!(file, "{header}").unwrap();
    for (key, value) in records {
        writeln!(file, r#"{{"key":{},"value":{value}}}"#, json!(key)).unwrap();
        checksum.update(format!("{key}\n{value}\n").as_bytes());
    }
    writeln!(
        file,
        "{}",
        json!({"records": records.len(), "crc32": checksum.finalize()})
    )
    .unwrap();
    file.flush().unwrap();
}
