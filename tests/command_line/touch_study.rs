//! Reviews, analysis and puzzles on the touch board, in a real browser.

use super::{
    Home,
    browser::Browser,
    playground::Playground,
    touch_board::{MY_TURN, OVER, Phone, button, place},
};

const LEFT: char = '\u{e012}';
const RIGHT: char = '\u{e014}';
const HOME: char = '\u{e011}';
const BAR: &str = "//*[@id='gauge'][@aria-hidden='false']";

impl Phone {
    /// The first seat types `line` in the playground, and taps the picture that answers. `None` if the test is to skip.
    async fn study(line: &str) -> Option<Self> {
        let (browser, home) = (Browser::open().await?, Home::new());
        let playground = Playground::start(&home);
        playground.say(0, line).await;
        browser.visit_calmly(&playground.url("/")).await;
        browser.click("//article//a[img]").await;
        browser.see("//iframe").await;
        // By itself, so that a finger's place on the screen is its place on the board.
        let link = browser
            .evaluate("document.querySelector('iframe').src")
            .await;
        browser.visit_calmly(link.as_str().unwrap()).await;
        browser.see(MY_TURN).await;
        Some(Self {
            browser,
            playground,
            home,
        })
    }

    async fn press(&self, label: &str) {
        self.browser.click(&button(label)).await;
    }

    /// Waits until the server has answered for the position after so many moves.
    async fn stands_at(&self, ply: usize) {
        let step = format!("//*[@id='moves']/li[{ply}][@aria-current]");
        self.browser.see(&step).await;
        self.browser.see(MY_TURN).await;
    }

    async fn play(&self, name: &str) {
        self.browser.see(MY_TURN).await;
        let path = Vec::from_iter(name.split(['-', 'x']));
        self.tap_both(path[0], path[path.len() - 1]).await;
        if !self.list("#answers .way", "textContent").await.is_empty() {
            self.press(name).await;
        }
    }
}

#[tokio::test]
async fn a_review_is_stepped_through_learnt_from_and_explored() {
    let line = r#"/review pdn:[FEN "B:WK14:BK1"] 1. 1-6 14-10 2. 6x15"#;
    let Some(phone) = Phone::study(line).await else {
        return;
    };
    let marked = "//li[@class='blunder']/button[contains(@aria-label, 'That was a big mistake')]";
    phone.browser.see(marked).await;
    phone.browser.press_keys(&[RIGHT, RIGHT, RIGHT]).await;
    phone.says("Red wins").await;
    assert_eq!(phone.list("#gauge i", "style.flexGrow").await, ["0", "100"]);
    phone.browser.press_keys(&[HOME]).await;
    phone.says("The start").await;
    phone.press("Next mistake").await;
    phone.press("Why?").await;
    phone.says("What goes wrong").await;
    phone.press("Try again").await;
    phone.says("Find a better move").await;
    phone.drag("14", "9").await;
    phone.says("the answer would be 6x13").await;
    phone.browser.see(&(place("14") + "[@data-piece]")).await;
    phone.press("Back to review").await;
    phone.is_listed(3, "6x15").await;

    phone.play("14-18").await;
    phone.browser.see("//*[@id='fen'][.='B:WK18:BK6']").await;
    phone.browser.see(BAR).await;
    phone.browser.click("//*[@id='proposals']/button[3]").await;
    phone.stands_at(3).await;
    let explored = phone.list("#moves li", "textContent").await;
    phone.browser.press_keys(&[LEFT]).await;
    phone.browser.see("//*[@id='fen'][.='B:WK18:BK6']").await;
    phone
        .browser
        .evaluate("(document.body.id = 'old', location.reload())")
        .await;
    phone.browser.see("//body[not(@id)]").await;
    phone.stands_at(2).await;
    assert_eq!(phone.list("#moves li", "textContent").await, explored);
    phone.finish().await;
}

#[tokio::test]
async fn a_held_key_steps_through_a_game_without_losing_the_socket() {
    let moves = "1-5 32-28 5-1 28-32 ".repeat(2);
    let Some(phone) = Phone::study(&format!(r#"/review pdn:[FEN "B:WK32:BK1"] {moves}"#)).await
    else {
        return;
    };
    let rush = "(document.querySelector('#talk').dataset.lost = '', new MutationObserver(() => {
        if (talk.className === 'trouble') talk.dataset.lost = 'yes';
    }).observe(talk, {attributes: true, attributeFilter: ['class']}),
    [...Array(201).keys()].forEach((n) => dispatchEvent(new KeyboardEvent('keydown', {key: n % 2 ? 'ArrowLeft' : 'ArrowRight'}))))";
    phone.browser.evaluate(rush).await;
    phone.stands_at(1).await;
    phone.says("Red played 1. 1-5").await;
    assert_eq!(phone.list("#talk", "dataset.lost").await, [""]);
    phone.finish().await;
}

#[tokio::test]
async fn a_puzzle_of_each_game_is_shown_and_then_solved_by_touch() {
    for game in ["checkers", "chinese-checkers"] {
        let Some(phone) = Phone::study(&format!("/puzzle game:{game}")).await else {
            return;
        };
        assert!(phone.list("#gauge:not(.blank)", "id").await.is_empty());
        phone.press("Show solution").await;
        phone.says("Puzzle rating: 1000 →").await;
        let solution = phone.list("#moves li", "textContent").await;

        // The chat's message still asks for the first move.
        phone.browser.visit_calmly(&phone.playground.url("/")).await;
        phone.browser.click("//article//a[img]").await;
        phone.browser.see("//iframe").await;
        let link = phone
            .browser
            .evaluate("document.querySelector('iframe').src")
            .await;
        phone.browser.visit_calmly(link.as_str().unwrap()).await;
        let stride = if game == "checkers" { 2 } else { 1 };
        for (ply, name) in solution.iter().enumerate().step_by(stride) {
            if ply > 0 {
                phone.stands_at(ply).await;
            }
            phone.play(name).await;
        }
        phone.says("Solved!").await;
        assert!(!phone.list("#notes", "textContent").await[0].contains('→'));
        if game == "checkers" {
            phone.browser.see(BAR).await;
        }
        phone.press("Next puzzle").await;
        phone.browser.see(&button("Show solution")).await;
        assert!(phone.list("#gauge:not(.blank)", "id").await.is_empty());
        phone.finish().await;
    }
}

#[tokio::test]
async fn a_practised_ending_tells_how_it_stands_and_leads_to_its_review_and_to_the_next() {
    let Some(phone) = Phone::begin("/practice theme:trap").await else {
        return;
    };
    phone.says("You can win in").await;
    phone.press("Hint").await;
    phone.says("can win for sure").await;
    let notes = phone.list("#notes", "textContent").await.remove(0);
    let is_move = |word: &&str| word.contains('-') && word.starts_with(char::is_numeric);
    let advised = notes.split([' ', '.']).find(is_move).expect(&notes);
    phone.play(advised).await;
    phone.says("You are still winning").await;
    phone.press("Resign").await;
    phone.press("Yes, resign").await;

    phone.press("Review").await;
    phone.browser.see(BAR).await;
    phone.is_listed(1, advised).await;
    phone.press("Back to the game").await;
    phone.browser.see(OVER).await;
    phone.press("Next ending").await;
    phone.says("You can win in").await;
    assert_eq!(phone.list("[data-piece]", "dataset.piece").await.len(), 4);
    phone.finish().await;
}

#[tokio::test]
async fn a_win_over_a_level_leads_to_the_next() {
    let Some(phone) = Phone::begin("/checkers level:beginner position:B:W15:B11").await else {
        return;
    };
    phone.play("11x18").await;
    phone.press("Next level").await;
    phone
        .browser
        .see("//*[@id='far'][contains(., 'easy')]")
        .await;
    phone.browser.see(MY_TURN).await;
    phone.finish().await;
}
