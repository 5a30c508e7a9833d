//! The playground's server, asked as its page asks it.

use std::time::Duration;

use serde_json::{Value, json};

use super::{Home, Running, http};

pub const GUARD: Duration = Duration::from_secs(60);

pub struct Playground {
    _process: Running,
    pub port: u16,
}

impl Playground {
    pub fn start(home: &Home) -> Self {
        let mut process = Running::start(&mut home.command(&["playground", "--port", "0"]));
        let port = process.port_after("http://127.0.0.1:");
        Self {
            _process: process,
            port,
        }
    }

    pub fn url(&self, path: &str) -> String {
        format!("http://127.0.0.1:{}{path}", self.port)
    }

    async fn post(&self, route: &str, body: Value) -> u16 {
        let request = http().post(self.url(&format!("/api/{route}"))).json(&body);
        request.send().await.unwrap().status().as_u16()
    }

    async fn news(&self, seat: usize, after: u64) -> Value {
        let request = http().get(self.url(&format!("/api/news?seat={seat}&after={after}")));
        request.send().await.unwrap().json().await.unwrap()
    }

    pub async fn say(&self, seat: usize, line: &str) {
        let typed = json!({"seat": seat, "line": line});
        assert_eq!(self.post("type", typed).await, 200, "{line}");
    }

    /// The seat's link to the touch board of the newest game.
    pub async fn link(&self, seat: usize) -> String {
        self.button(seat, "Resign").await;
        let news = self.news(seat, 0).await;
        let mut messages = news["changed"].as_array().unwrap().iter();
        let game = &messages.rfind(|it| it["game"].is_string()).unwrap()["game"];
        let request =
            (http().post(self.url("/api/open"))).json(&json!({"seat": seat, "game": game}));
        let token: String = request.send().await.unwrap().json().await.unwrap();
        self.url(&format!("/board#{token}"))
    }

    async fn next_change(&self, seat: usize) {
        let now = self.news(seat, 0).await["revision"].as_u64().unwrap();
        assert_ne!(self.news(seat, now).await["changed"], json!([]));
    }

    /// Waits until the seat sees a button, and gives the request that presses it.
    pub async fn button(&self, seat: usize, label: &str) -> Value {
        let list = |value: &Value| value.as_array().cloned().unwrap_or_default();
        let search = async {
            let mut after = 0;
            loop {
                let news = self.news(seat, after).await;
                for message in list(&news["changed"]) {
                    let buttons =
                        Vec::from_iter(list(&message["content"]["rows"]).iter().flat_map(list));
                    if let Some(button) = buttons.iter().find(|button| button["label"] == label) {
                        return json!({"seat": seat, "message": message["id"], "button": button["id"]});
                    }
                }
                after = news["revision"].as_u64().unwrap();
            }
        };
        tokio::time::timeout(GUARD, search).await.expect(label)
    }

    pub async fn press(&self, seat: usize, label: &str) {
        assert_eq!(
            self.post("press", self.button(seat, label).await).await,
            200
        );
    }
}

#[tokio::test]
async fn other_sites_and_other_names_are_refused() {
    let home = Home::new();
    let playground = Playground::start(&home);
    let own = playground.url("");
    for (header, value, status) in [
        ("origin", own.as_str(), 200),
        ("host", "localhost:9", 200),
        ("host", "localhost.example", 403),
        ("origin", "http://127.0.0.1:9", 403),
        ("origin", "null", 403),
        ("sec-fetch-site", "cross-site", 403),
    ] {
        let request = http()
            .get(playground.url("/api/commands"))
            .header(header, value);
        let response = request.send().await.unwrap();
        assert_eq!(response.status(), status, "{header}: {value}");
        assert!(response.headers().contains_key("content-security-policy"));
    }
    let port = playground.port.to_string();
    home.refuses(&["playground", "--port", &port], &format!("port {port}"));
}

#[tokio::test]
async fn the_page_the_commands_and_the_refusals_are_in_the_browsers_language() {
    let home = Home::new();
    let playground = Playground::start(&home);
    let russian = async |request: reqwest::RequestBuilder| {
        let response = request.header("accept-language", "ru-RU,en;q=0.5").send();
        response.await.unwrap().text().await.unwrap()
    };
    let get = |path| http().get(playground.url(path));
    let html = russian(get("/")).await;
    assert!(
        html.contains(r#"<html lang="ru">"#) && !html.contains("{{") && !html.contains("Rename")
    );
    let commands: Value = serde_json::from_str(&russian(get("/api/commands")).await).unwrap();
    assert_eq!(
        [&commands[0]["name"], &commands[0]["localName"]],
        ["checkers", "шашки"]
    );
    let typed = |line| {
        http()
            .post(playground.url("/api/type"))
            .json(&json!({"seat": 0, "line": line}))
    };
    assert!(!russian(typed("/chess")).await.is_ascii());
    assert_eq!(russian(typed("/шашки")).await, "[]");
    let news = russian(get("/api/news?seat=0&after=0")).await;
    assert!(news.contains("11-15") && !news.contains("Seat") && !news.contains("Resign"));
}

#[tokio::test]
async fn a_challenge_is_played_on_after_a_crash() {
    let home = Home::new();
    let playground = Playground::start(&home);
    let challenge = json!({"seat": 0, "line": "/checkers Seat 2 first:me"});
    assert_eq!(playground.post("type", challenge).await, 200);
    assert_eq!(
        playground.news(1, 0).await["changed"][0]["pinged"],
        json!([1])
    );
    playground.press(1, "Accept").await;
    playground.press(0, "11-15").await;
    let before = playground.button(1, "22-18").await;
    drop(playground);

    let playground = Playground::start(&home);
    let after = playground.button(1, "22-18").await;
    assert!(after["message"].as_u64() > before["message"].as_u64());
    assert_eq!(playground.post("press", before).await, 404);
    playground.press(1, "22-18").await;
    playground.button(0, "15x22").await;
}

#[tokio::test]
async fn a_watched_game_goes_on_after_a_crash() {
    let home = Home::new();
    let playground = Playground::start(&home);
    playground.say(0, "/watch level:beginner").await;
    let before = playground.button(0, "Stop").await;
    // By the second move, which message shows the game has been stored.
    playground.next_change(0).await;
    playground.next_change(0).await;
    drop(playground);

    let playground = Playground::start(&home);
    assert_eq!(
        playground.button(0, "Stop").await["button"],
        before["button"]
    );
    playground.next_change(0).await;
    playground.press(0, "Stop").await;
    playground.button(0, "Review").await;
}

#[tokio::test]
async fn an_uploaded_game_is_reviewed_for_its_seat_alone() {
    let home = Home::new();
    let playground = Playground::start(&home);
    let bytes = b"1. 11-15 22-18 1-0";
    let file = json!({"size": bytes.len(), "bytes": bytes});
    let review = json!({"seat": 2, "name": "review", "options": {}, "file": file});
    assert_eq!(playground.post("command", review).await, 200);
    let mut press = playground.button(2, "Next").await;
    assert_eq!(playground.news(0, 0).await["order"], json!([]));
    press["seat"] = json!(0);
    assert_eq!(playground.post("press", press).await, 404);
}
