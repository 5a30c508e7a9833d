//! The touch board's links and guards, through the binary.

use std::time::Duration;

use futures::SinkExt;
use serde_json::{Value, json};
use tokio::{
    io::{AsyncReadExt, AsyncWriteExt},
    net::TcpStream,
    time::timeout,
};
use tokio_tungstenite::tungstenite::{Error, Message};

use crate::{
    checkers, fetch,
    stand_in::{Bot, Discord, GUARD, Game, Home, User},
    touch_page::{Page, link, with_board},
};

async fn start(settings: impl FnOnce(Home) -> Home) -> (Game, Home, Bot, String) {
    let discord = Discord::start().await;
    let (home, url) = with_board(settings(Home::new(&discord)), "/games/");
    let bot = home.serve().await;
    (checkers(&discord).await, home, bot, url)
}

async fn both_pages(game: &Game) -> [Page; 2] {
    let first = Page::open(&link(game, game.players[0]).await).await;
    [first, Page::open(&link(game, game.players[1]).await).await]
}

impl Page {
    /// Gives the reply.
    async fn play(&mut self, squares: &[u8]) -> Value {
        self.send_move(squares.iter().map(|square| square - 1).collect())
            .await;
        self.until("reply").await
    }

    async fn press_id(&mut self, id: &Value) -> Value {
        self.send(json!({"type": "press", "n": 0, "id": id})).await;
        self.until("reply").await
    }

    /// Waits for the button, and gives its id.
    async fn button(&mut self, label: &str) -> Value {
        loop {
            let mut buttons = self.state["you"]["buttons"].as_array().unwrap().iter();
            if let Some(button) = buttons.find(|it| it["label"] == label && it["disabled"] == false)
            {
                return button["id"].clone();
            }
            self.until("state").await;
        }
    }

    async fn press(&mut self, label: &str) -> Value {
        let id = self.button(label).await;
        self.press_id(&id).await
    }

    async fn resign(&mut self) {
        let question = self.press("Resign").await;
        assert_eq!(
            self.press_id(&question["buttons"][0]["id"]).await["ok"],
            true
        );
    }

    async fn closed(&mut self) -> String {
        loop {
            if let Err(reason) = self.text().await {
                return reason;
            }
        }
    }

    /// Its next frame is its last, and says `why`.
    async fn is_ended(&mut self, why: &str) {
        let frame = self.next().await;
        assert!(
            frame["type"] == "ended" && frame["text"].as_str().unwrap().contains(why),
            "{frame}"
        );
        assert!(self.text().await.is_err());
    }
}

#[tokio::test]
async fn a_link_plays_its_own_seat_in_its_own_game_and_nothing_else() {
    let (game, _home, _bot, _) = start(|home| home).await;
    let [mut red, mut white] = both_pages(&game).await;
    let mut onlooker = Page::open(&link(&game, User::fresh()).await).await;
    let [mut elsewhere, _] = both_pages(&checkers(&game.discord).await).await;
    let resign = red.press("Resign").await["buttons"][0]["id"].clone();
    for refusal in [
        white.play(&[11, 15]).await,
        onlooker.play(&[11, 15]).await,
        red.play(&[11, 19]).await,
        red.play(&[255]).await,
        red.play(&[]).await,
        white.press_id(&resign).await,
        onlooker.press_id(&resign).await,
        elsewhere.press_id(&resign).await,
        red.press_id(&"nonsense".into()).await,
    ] {
        assert!(
            refusal["ok"] == false && refusal["text"].is_string(),
            "{refusal}"
        );
    }
    assert_eq!(red.play(&[11, 15]).await["ok"], true);
    assert_eq!(
        white.play(&[24, 20]).await["ok"],
        false,
        "it was chosen in the old position"
    );
    let state = onlooker.until("state").await;
    assert_eq!(
        (&state["played"][0]["name"], &state["you"]),
        (&json!("11-15"), &Value::Null)
    );
    assert_eq!(game.record().await.moves(), ["11-15"]);
    game.discord.assert_well_behaved();
}

#[tokio::test]
async fn a_link_outlasts_a_crash_until_it_is_replaced_or_forgotten_and_is_never_logged_or_stored() {
    let (game, home, bot, _) = start(|home| home.with("RUST_LOG", "trace")).await;
    let (discord, [red, white]) = (&game.discord, [game.players[0], game.players[1]]);
    let (old, forgotten) = (link(&game, red).await, link(&game, white).await);
    let mut log = bot.log();
    drop(bot);
    let bot = home.serve().await;
    let (mut stale, mut leaving) = (Page::open(&old).await, Page::open(&forgotten).await);
    let new = link(&game, red).await;
    stale.is_ended("opened this game again").await;

    let question = discord
        .command(white, game.room, "forget-me", json!({}))
        .await;
    discord
        .press(
            white,
            game.room,
            &question.message.unwrap(),
            "Yes, forget me",
        )
        .await;
    leaving.is_ended("forget you").await;
    for bad in [&old, &forgotten, &new[..new.len() - 1]] {
        Page::sign_in(bad, true).await.is_ended("has ended").await;
    }
    let kept = Page::open(&new).await;
    assert_eq!(kept.state["game"]["players"][1]["name"], "Anonymous");

    log += &bot.log();
    drop(bot);
    home.run(&["backup", "all.jsonl"]).await;
    let stored = std::fs::read_to_string(home.path("all.jsonl")).unwrap();
    assert_eq!(stored.matches(r#""key":"link/"#).count(), 1);
    for link in [old, forgotten, new] {
        let secret = link.rsplit('_').next().unwrap();
        assert!(!log.contains(secret) && !stored.contains(secret));
    }
}

#[tokio::test]
async fn open_pages_move_to_a_rematch_but_the_old_link_does_not_open_it() {
    let (game, home, bot, url) = start(|home| home).await;
    let (first, second) = (
        link(&game, game.players[0]).await,
        link(&game, game.players[1]).await,
    );
    let mut red = Page::open(&first).await;
    red.resign().await;
    assert_eq!(red.press("Rematch").await["ok"], true);
    let challenge = game.discord.with_button(game.room, "Accept").await;
    assert_eq!(challenge.pinged, [game.players[1].0]);
    game.discord
        .press(game.players[1], game.room, &challenge, "Accept")
        .await;
    let moved = async |page: &mut Page| {
        let token = page.until("moved").await["token"].clone();
        Page::open(&format!("{url}board#{}", token.as_str().unwrap())).await
    };
    assert_eq!(moved(&mut red).await.state["you"]["seat"], 1);

    drop(bot);
    let _bot = home.serve().await;
    assert_eq!(Page::open(&second).await.state["game"]["over"], true);
    let mut was_cut_off = moved(&mut Page::sign_in(&second, true).await).await;
    assert_eq!(was_cut_off.play(&[11, 15]).await["ok"], true);
    // Their link to the rematch is not ended by whoever has the old one.
    let mut again = Page::sign_in(&second, true).await;
    assert_eq!(again.until("state").await["game"]["over"], true);
}

#[tokio::test]
async fn a_rematch_between_two_pages_in_view_pings_nobody() {
    let (game, _home, _bot, _) = start(|home| home).await;
    let [mut red, mut white] = both_pages(&game).await;
    red.resign().await;
    red.press("Rematch").await;
    let challenge = game.discord.with_button(game.room, "Accept").await;
    assert!(challenge.pinged.is_empty());
    let id = white.button("Rematch").await;
    white.send(json!({"type": "press", "n": 0, "id": id})).await;
    white.until("moved").await;
    red.until("moved").await;
}

#[tokio::test]
async fn offers_hints_and_takebacks_pass_between_two_pages() {
    let (game, _home, _bot, _) = start(|home| home).await;
    let [mut red, mut white] = both_pages(&game).await;
    let hint = red.press("Hint").await["hint"]["move"].clone();
    assert!(red.moves().contains(&hint));
    red.play(&[11, 15]).await;
    red.press("Undo").await;
    white.press("Allow undo").await;
    assert_eq!(
        (&white.state["kept"], &white.state["played"]),
        (&json!(0), &json!([]))
    );
    white.press("Offer draw").await;
    assert_eq!(
        white.press("Offer draw").await["buttons"][0]["label"],
        "Withdraw"
    );
    red.press("Decline draw").await;
    assert_eq!(
        white.until("state").await["game"]["notes"][0],
        "The draw was declined."
    );
    let says_so = |world: &crate::stand_in::World| {
        world
            .public(game.room.id)
            .any(|it| it.text.contains("declined the draw"))
            .then_some(())
    };
    game.discord
        .watch(game.room.id, "the remark", says_so)
        .await;
}

#[tokio::test]
async fn strangers_long_frames_floods_and_idlers_are_closed_and_a_player_plays_on() {
    let mut metrics = String::new();
    let (game, _home, _bot, url) = start(|home| {
        let (home, base) = home.monitored();
        metrics = base;
        home
    })
    .await;
    let [mut red, _white] = both_pages(&game).await;
    let (link, origin) = (
        link(&game, User::fresh()).await,
        url.strip_suffix("/games/").unwrap(),
    );
    let mut idle = Page::connect(&link, Some(origin)).await.unwrap();
    let mut slow = TcpStream::connect(&origin["http://".len()..])
        .await
        .unwrap();
    slow.write_all(b"GET /board HTTP/1.1\r\n").await.unwrap();

    for other in [
        "null",
        "http://127.0.0.1:9",
        &origin.replace("http", "https"),
    ] {
        let refusal = Page::connect(&link, Some(other)).await.err().unwrap();
        assert!(matches!(*refusal, Error::Http(answer) if answer.status() == 403));
    }
    let padded = |length: usize| Message::Text(format!("{:length$}", r#"{"type":"ping"}"#));
    for bad in [
        padded(4097),
        Message::Text("{".into()),
        Message::Binary(vec![1]),
    ] {
        let mut page = Page::open(&link).await;
        page.socket.send(padded(4096)).await.unwrap();
        assert_eq!(page.next().await["type"], "pong");
        page.socket.send(bad).await.unwrap();
        assert!(page.text().await.is_err());
    }
    let mut flood = Page::open(&link).await;
    let mut pings = futures::stream::iter((0..1000).map(|_| Ok(Message::Ping(Vec::new()))));
    let _cut_short = flood.socket.send_all(&mut pings).await;
    flood.closed().await;
    assert_eq!(idle.closed().await, "silence");
    let _reset = timeout(GUARD, slow.read_to_end(&mut Vec::new()))
        .await
        .unwrap();

    let mut many = Vec::new();
    for _ in 0..32 {
        many.push(Page::open(&link).await);
    }
    assert_eq!(
        Page::sign_in(&link, false).await.next().await["type"],
        "busy"
    );
    assert_eq!(red.play(&[11, 15]).await["ok"], true);
    let counted = async {
        let closed =
            |cause, count| format!("kingme_touch_closed_total{{cause=\"{cause}\"}} {count}\n");
        let wanted = [
            closed("origin", 3),
            closed("frame", 3),
            closed("flood", 1),
            closed("silence", 1),
            closed("crowd", 1),
        ];
        loop {
            let text = fetch(&metrics, "/metrics").await.1;
            if wanted.iter().all(|line| text.contains(line)) {
                break;
            }
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
    };
    timeout(GUARD, counted)
        .await
        .expect("each cause to be counted");
}

#[tokio::test]
async fn the_page_is_served_with_or_without_the_path_and_nothing_else_is() {
    let (_game, _home, _bot, url) = start(|home| home).await;
    let origin = url.strip_suffix("/games/").unwrap();
    for path in [
        "/board",
        "/games/board",
        "/board/main.js",
        "/games/board/style.css",
    ] {
        let (status, text) = fetch(origin, path).await;
        assert!(status == 200 && !text.contains("{{lang}}"), "{path}");
    }
    for path in [
        "/",
        "/metrics",
        "/boardmain.js",
        "/board/",
        "/board/%2e%2e%2fCargo.toml",
        "/other/board",
    ] {
        assert_eq!(fetch(origin, path).await.0, 404, "{path}");
    }
}

#[tokio::test]
async fn the_doctor_follows_the_public_address_whether_or_not_the_bot_runs() {
    let (game, home, bot, url) = start(|home| home).await;
    let verdict = async |home: &Home| {
        let mut doctor = home.spawn(&["doctor"]);
        doctor.ended().await;
        let log = doctor.log();
        log.lines()
            .find(|line| line.contains(" PUBLIC_URL "))
            .expect(&log)
            .to_owned()
    };
    let elsewhere = |url: &str| {
        with_board(Home::new(&game.discord), "")
            .0
            .with("PUBLIC_URL", url)
    };
    assert!(verdict(&home).await.starts_with("ok"));
    let other = verdict(&elsewhere(&url)).await;
    assert!(
        other.starts_with("fail") && other.contains("another kingme"),
        "{other}"
    );
    drop(bot);
    assert!(verdict(&home).await.starts_with("ok"));
    assert!(verdict(&elsewhere(&url)).await.starts_with("warn"));
    let stranger = verdict(&elsewhere(&game.discord.url("http"))).await;
    assert!(
        stranger.starts_with("fail") && stranger.contains("not by kingme"),
        "{stranger}"
    );
}

#[tokio::test]
async fn a_studys_page_does_only_what_it_is_offered_and_stops_with_its_link() {
    let (game, _home, _bot, _) = start(|home| home).await;
    let (discord, user) = (&game.discord, game.players[0]);
    let posed = discord.command(user, game.room, "puzzle", json!({})).await;
    let posed = posed.message.unwrap();
    let open = async || {
        let answer = discord.press(user, game.room, &posed, "Open board").await;
        assert!(answer.is_private());
        Page::open(&answer.message.unwrap().rows[0][0].custom_id).await
    };
    let mut page = open().await;
    let legal = page.moves()[0]["path"].clone();
    for request in [
        json!({"type": "press", "n": 1, "id": posed.rows[0][0].custom_id}),
        json!({"type": "step", "n": 2, "ply": 1}),
        json!({"type": "move", "n": 3, "counter": 0, "path": [255]}),
        json!({"type": "move", "n": 4, "counter": 9, "path": legal}),
    ] {
        page.send(request.clone()).await;
        let reply = page.next().await;
        assert_eq!((&reply["n"], &reply["ok"]), (&request["n"], &json!(false)));
    }
    let mut newer = open().await;
    page.is_ended("newer board").await;
    let asked = discord
        .command(user, game.room, "forget-me", json!({}))
        .await;
    (discord.press(user, game.room, &asked.message.unwrap(), "Yes, forget me")).await;
    newer.is_ended("forget you").await;
    discord.assert_well_behaved();
}

#[tokio::test]
async fn an_onlooker_is_offered_the_review_once_the_game_is_over() {
    let (game, _home, _bot, url) = start(|home| home).await;
    let [mut red, _] = both_pages(&game).await;
    let mut onlooker = Page::open(&link(&game, User::fresh()).await).await;
    assert_eq!(red.play(&[11, 15]).await["ok"], true);
    assert_eq!(red.state["game"]["buttons"], json!([]));
    red.resign().await;
    while onlooker.state["game"]["over"] == false {
        onlooker.until("state").await;
    }
    let id = onlooker.state["game"]["buttons"][0]["id"].clone();
    let reply = onlooker.press_id(&id).await;
    let review = Page::open(&format!("{url}board#{}", reply["opens"].as_str().unwrap())).await;
    assert_eq!(review.state["played"][0]["name"], "11-15");
    assert_eq!(
        review.state["game"]["players"],
        json!(Vec::from_iter((0..2).map(
            |seat| json!({"name": onlooker.state["game"]["players"][seat]["name"], "bot": false})
        )))
    );
}

#[tokio::test]
async fn each_page_of_one_game_is_in_its_readers_language_even_once_its_link_has_ended() {
    let (game, _home, _bot, _) = start(|home| home).await;
    let is_russian = |frame: &Value| frame.to_string().contains(|c| ('а'..='я').contains(&c));
    let (irina, ann) = (User::fresh(), User::fresh());
    game.discord.world().locales.insert(irina.0, "ru");
    let hers = link(&game, irina).await;
    for (link, language) in [(&hers, "ru"), (&link(&game, ann).await, "en")] {
        let mut page = Page::sign_in(link, false).await;
        assert_eq!(page.next().await["language"], language);
        assert_eq!(is_russian(&page.next().await), language == "ru");
    }
    link(&game, irina).await;
    let ended = Page::sign_in(&hers, false).await.until("ended").await;
    assert!(ended["language"] == "ru" && is_russian(&ended));

    let page = reqwest::Client::builder()
        .no_proxy()
        .build()
        .unwrap()
        .get(&hers);
    let page = page
        .header("accept-language", "ru-RU,en;q=0.5")
        .send()
        .await
        .unwrap();
    let html = page.text().await.unwrap();
    assert!(html.contains(r#"<html lang="ru">"#) && !html.contains("Connecting"));
}
