//! The touch board in a real browser, by finger and by keyboard, served by the playground.

use std::{io::Write, process::Stdio};

use serde_json::{Value, json};

use super::{
    Home, Running,
    browser::{Browser, ENTER, TAB},
    playground::Playground,
};

const ARROW_UP: char = '\u{e013}';
pub const MY_TURN: &str = "//*[@id='talk'][@class='yours']";
pub const OVER: &str = "//*[@id='talk'][@class='over']";

pub fn button(label: &str) -> String {
    format!("//button[.='{label}'][not(@disabled)]")
}

pub fn place(name: &str) -> String {
    format!("//*[@data-place='{name}']")
}

/// A phone with the first seat's board open.
pub struct Phone {
    pub browser: Browser,
    pub playground: Playground,
    pub home: Home,
}

impl Phone {
    /// The first seat types `line`, and the second accepts if it is asked to. `None` if the test is to skip.
    pub async fn begin(line: &str) -> Option<Self> {
        let (browser, home) = (Browser::open().await?, Home::new());
        let playground = Playground::start(&home);
        playground.say(0, line).await;
        if line.contains("Seat 2") {
            playground.press(1, "Accept").await;
        }
        browser.visit_calmly(&playground.link(0).await).await;
        browser.see("//*[@data-piece]").await;
        Some(Self {
            browser,
            playground,
            home,
        })
    }

    /// Where a place is on the screen. The focus turns a solid to it.
    async fn find(&self, name: &str) -> [f64; 2] {
        let middle = format!(
            "new Promise((found) => {{
                const place = document.querySelector('[data-place={name:?}]');
                place.blur();
                place.focus();
                requestAnimationFrame(() => requestAnimationFrame(() => {{
                    const {{x, y, width, height}} = place.getBoundingClientRect();
                    found('hidden' in place.dataset ? null : [x + width / 2, y + height / 2]);
                }}));
            }})"
        );
        serde_json::from_value(self.browser.evaluate(&middle).await).expect(name)
    }

    async fn tap(&self, name: &str) {
        self.browser.stroke(&[self.find(name).await]).await;
    }

    pub async fn tap_both(&self, from: &str, to: &str) {
        self.tap(from).await;
        self.browser.see(&(place(to) + "[@data-target]")).await;
        self.tap(to).await;
    }

    pub async fn drag(&self, from: &str, to: &str) {
        let (from, to) = (self.find(from).await, self.find(to).await);
        let halfway = [0, 1].map(|axis| from[axis].midpoint(to[axis]));
        self.browser.stroke(&[from, halfway, to]).await;
    }

    pub async fn list(&self, selector: &str, property: &str) -> Vec<String> {
        let all =
            format!("[...document.querySelectorAll({selector:?})].map((it) => it.{property})");
        serde_json::from_value(self.browser.evaluate(&all).await).unwrap()
    }

    pub async fn is_listed(&self, ply: usize, name: &str) {
        let item = format!("//*[@id='moves']/li[{ply}][.='{name}']");
        self.browser.see(&item).await;
    }

    pub async fn says(&self, words: &str) {
        let line = format!("//*[@id='lines']/p[contains(., '{words}')]");
        self.browser.see(&line).await;
    }

    /// Plays what an engine of its own advises until the game is over, dragging every other move on a flat board.
    async fn play_out(&self, mut question: Value) {
        let mut engine = Running::start(self.home.command(&["engine"]).stdin(Stdio::piped()));
        let is_flat = self.list("#stage.solid", "id").await.is_empty();
        question["nodes"] = 300.into();
        for turn in 0.. {
            self.browser.see(&format!("{MY_TURN} | {OVER}")).await;
            let moves = self.list("#moves li", "textContent").await;
            if !self.list("#talk.over", "id").await.is_empty() {
                break;
            }
            question["moves"] = json!(moves);
            writeln!(engine.process.stdin.as_mut().unwrap(), "{question}").unwrap();
            let advice: Value =
                serde_json::from_str(&engine.lines.next().unwrap().unwrap()).unwrap();
            let name = advice["move"].as_str().expect("a move");
            let path: Vec<&str> = name.split(['-', 'x']).collect();
            let (from, to) = (path[0], path[path.len() - 1]);
            match is_flat && turn % 2 == 1 && from != to {
                true => self.drag(from, to).await,
                false => self.tap_both(from, to).await,
            }
            if !self.list("#answers .way", "textContent").await.is_empty() {
                self.browser.click(&button(name)).await;
            }
            self.is_listed(moves.len() + 1, name).await;
        }
        self.browser.see(&button("Rematch")).await;
        self.playground.button(0, "Rematch").await;
    }

    pub async fn finish(self) {
        let spills = "document.documentElement.scrollWidth > innerWidth || document.documentElement.scrollHeight > innerHeight";
        assert_eq!(self.browser.evaluate(spills).await, false);
        assert_eq!(self.browser.close().await, Vec::<Value>::new());
    }
}

#[tokio::test]
async fn a_whole_game_of_checkers_and_the_move_to_its_rematch() {
    let Some(phone) = Phone::begin("/checkers level:beginner").await else {
        return;
    };
    phone.play_out(json!({})).await;
    phone.browser.click(&button("Rematch")).await;
    phone.browser.see(MY_TURN).await;
    let opening = phone.list("#moves li", "textContent").await;
    assert_eq!(opening.len(), 1, "the bot is Red now");
    assert!(phone.find("32").await[1] > phone.find("1").await[1]);
    phone.finish().await;
}

#[tokio::test]
async fn on_lettered_squares_a_man_is_crowned_in_a_jump_and_flies_on() {
    let line = "/checkers opponent:me variant:russian position:W:Wb6,h4:Bc7,f6,h8";
    let Some(phone) = Phone::begin(line).await else {
        return;
    };
    let ([left, near], [right, far]) = (phone.find("a1").await, phone.find("h8").await);
    assert!(left < right && near > far);
    phone.drag("b6", "g5").await;
    phone.is_listed(1, "b6xd8xg5").await;
    let king = place("g5") + "[contains(@aria-label, 'White king')]";
    phone.browser.see(&king).await;
    assert_eq!(
        phone.list("[data-piece='2']", "dataset.place").await,
        ["h8"]
    );
    phone.finish().await;
}

#[tokio::test]
async fn among_a_flying_kings_routes_a_tap_on_a_victim_chooses() {
    let fen =
        "W:WK1,K2,K15,K32,K35,K41,K45,K46,K47,K50:B5,11-14,16,19,21,24,27,28,30,37,38,40,43,44";
    let line = format!("/checkers opponent:me variant:international position:{fen}");
    let Some(phone) = Phone::begin(&line).await else {
        return;
    };
    let ways = |count: usize| format!("//*[@id='answers'][count(*[@class='way'])={count}]");
    phone.tap_both("45", "6").await;
    phone.browser.see(&ways(16)).await;
    phone.tap("24").await;
    phone.browser.see(&ways(8)).await;
    let route = "45x29x20x3x17x26x42x33x22x6";
    phone.browser.click(&button(route)).await;
    phone.is_listed(1, route).await;
    phone.finish().await;
}

async fn race_on(board: &str, pegs: usize) {
    let line = format!("/chinese-checkers board:{board} pegs:{pegs} level:beginner");
    let Some(phone) = Phone::begin(&line).await else {
        return;
    };
    let question = json!({"game": "chinese-checkers", "board": board, "pegs": pegs});
    phone.play_out(question).await;
    phone.finish().await;
}

#[tokio::test]
async fn a_whole_game_on_the_star() {
    race_on("star", 3).await;
}

#[tokio::test]
async fn a_whole_game_on_the_sphere() {
    race_on("sphere", 3).await;
}

#[tokio::test]
async fn a_whole_game_on_the_torus() {
    race_on("torus", 3).await;
}

#[tokio::test]
async fn a_drag_turns_a_solid_and_the_picked_peg_stays_picked() {
    let Some(phone) = Phone::begin("/chinese-checkers board:sphere").await else {
        return;
    };
    phone.tap("b1").await;
    phone.browser.see("//*[@data-target]").await;
    let names = async |selector| phone.list(selector, "dataset.place").await;
    let (targets, hidden) = (names("[data-target]").await, names("[data-hidden]").await);
    let [left, top, ..] = phone.browser.edges("//*[@id='stage']").await;
    let across = [5, 100, 300].map(|right| [(left + right) as f64, (top + 5) as f64]);
    phone.browser.stroke(&across).await;
    let now_seen = hidden
        .iter()
        .map(|name| place(name) + "[not(@data-hidden)]");
    phone.browser.see(&Vec::from_iter(now_seen).join("|")).await;
    assert_eq!(names("[data-target]").await, targets);
    phone.finish().await;
}

#[tokio::test]
async fn of_two_captures_with_the_same_ends_the_player_picks_one() {
    let line = "/checkers opponent:me position:B:W6,7,14,15,32:B2";
    let Some(phone) = Phone::begin(line).await else {
        return;
    };
    phone.tap_both("2", "18").await;
    phone.browser.see(&button("2x9x18")).await;
    phone.browser.click(&button("2x11x18")).await;
    phone.is_listed(1, "2x11x18").await;
    let white = phone.list("[data-piece='2']", "dataset.place").await;
    assert_eq!(white, ["6", "14", "32"]);
    phone.finish().await;
}

#[tokio::test]
async fn a_queued_move_is_played_or_else_dropped_and_an_offer_hides_behind_nothing() {
    let Some(phone) = Phone::begin("/checkers Seat 2 first:opponent").await else {
        return;
    };
    phone.tap_both("22", "18").await;
    phone.says("22 to 18").await;
    phone.playground.say(1, "9-13").await;
    phone.is_listed(2, "22-18").await;
    phone.tap_both("24", "20").await;
    phone.says("24 to 20").await;
    phone.playground.say(1, "10-14").await;
    phone.says("can no longer be played").await;

    phone.browser.click("//*[@id='first']").await;
    phone.browser.click(&button("Resign")).await;
    phone.browser.see(&button("Yes, resign")).await;
    phone.playground.say(1, "/draw").await;
    phone.browser.click(&button("Accept draw")).await;
    phone.browser.see(OVER).await;
    assert_eq!(phone.list("#moves li", "textContent").await.len(), 3);
    phone.finish().await;
}

#[tokio::test]
async fn the_keyboard_plays_and_a_screen_reader_is_told() {
    let Some(phone) = Phone::begin("/checkers opponent:me").await else {
        return;
    };
    let focused = async || {
        phone
            .browser
            .evaluate("document.activeElement.ariaLabel")
            .await
    };
    phone.browser.press_keys(&[TAB, ENTER]).await;
    assert_eq!(focused().await, "9, Red man");
    phone.browser.press_keys(&[ARROW_UP]).await;
    assert!(focused().await.as_str().unwrap().ends_with("move here"));
    phone.browser.press_keys(&[ENTER]).await;
    let told = "//*[@role='log']/p[starts-with(., 'Red played 9-1')]";
    phone.browser.see(told).await;
    phone.finish().await;
}

#[tokio::test]
async fn a_picture_in_the_playground_opens_its_board_in_place_for_each_seat() {
    let Some(Phone {
        browser,
        playground,
        home: _home,
    }) = Phone::begin("/checkers Seat 2 first:me").await
    else {
        return;
    };
    browser.visit_calmly(&playground.url("/")).await;
    browser.click("//article[@data-game]//a[img]").await;
    for (seat, from, to) in [(1, "11", "15"), (2, "24", "20")] {
        if seat > 1 {
            browser
                .evaluate("document.querySelector('iframe').id = 'old'")
                .await;
            browser
                .click(&format!("//*[@id='seats']/button[{seat}]"))
                .await;
        }
        browser.see("//iframe[not(@id)]").await;
        browser.enter_frame(true).await;
        browser.see(MY_TURN).await;
        browser.click(&place(from)).await;
        browser.click(&(place(to) + "[@data-target]")).await;
        browser.see(&format!("//*[@id='moves']/li[{seat}]")).await;
        browser.enter_frame(false).await;
    }
    browser.click("//*[@id='leave-touch']").await;
    browser.see("//*[@id='touch'][@hidden]").await;
    browser
        .see("//article[contains(., '24-20')]//button[.='8-11']")
        .await;
    assert_eq!(browser.close().await, Vec::<Value>::new());
}
