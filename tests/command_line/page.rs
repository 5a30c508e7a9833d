//! The playground's page, in a real browser.

use serde_json::Value;

use super::{
    Home,
    browser::{Browser, ENTER, TAB},
    playground::Playground,
};

const LINE: &str = "//input[@id='line']";
const NAME: &str = "<img src=x> **a** _b_";

fn button(label: &str) -> String {
    format!("(//article//button[.='{label}'])[last()]")
}

/// A phone at a new playground, in which the first seat has typed `line`. `None` if the test is to skip.
async fn begin(line: &str) -> Option<(Browser, Playground, Home)> {
    let (browser, home) = (Browser::open().await?, Home::new());
    let playground = Playground::start(&home);
    playground.say(0, line).await;
    browser.visit(&playground.url("/")).await;
    browser.see("//article//button").await;
    Some((browser, playground, home))
}

#[tokio::test]
async fn a_double_tap_acts_once() {
    let Some((browser, playground, _home)) = begin("/checkers opponent:me").await else {
        return;
    };
    browser.tap(&button("9-13")).await;
    browser.see(&button("21-17")).await;
    browser.pause_before_taps(0).await;
    browser.tap_again().await;
    browser.pause_before_taps(399).await;
    browser.tap(&button("24-19")).await;
    assert_eq!(browser.sent().await, 1, "the buttons had just changed");
    browser.pause_before_taps(1).await;
    browser.tap_again().await;
    browser.see(&button("11-15")).await;

    // This button comes back as it was, and the answer is slow: the time counts from the change.
    playground.say(1, "/chinese-checkers players:6").await;
    browser.pause_before_taps(400).await;
    browser.click("//*[@id='seats']/button[2]").await;
    browser
        .see("//*[@id='seats']/button[2][@aria-pressed='true']")
        .await;
    browser.see(&button("Add bot")).await;
    let lobby = "[...document.querySelectorAll('article')].at(-1)";
    let revision = browser.evaluate(&format!("{lobby}.dataset.revision")).await;
    browser.click(&button("Add bot")).await;
    browser
        .see(&format!("//article[last()][@data-revision!={revision}]"))
        .await;
    browser.pause_before_taps(399).await;
    browser.tap(&button("Add bot")).await;
    assert_eq!(browser.sent().await, 3);
    assert_eq!(browser.close().await, Vec::<Value>::new());
}

#[tokio::test]
async fn tab_completes_and_only_enter_sends() {
    let Some((browser, _playground, _home)) = begin("/checkers opponent:me").await else {
        return;
    };
    for (typed, offered, completed, answer, sent) in [
        ("10-1", "10-14", "10-14", "22-18", 0),
        ("/move 23-1", "23-18", "/move 23-18", "14x23", 1),
        ("/resi", "/resign", "/resign ", "Yes, resign", 2),
    ] {
        browser.type_into(LINE, typed).await;
        browser
            .see(&format!("//*[@role='option'][1][b='{offered}']"))
            .await;
        browser.type_into(LINE, &TAB.to_string()).await;
        assert_eq!(browser.evaluate("line.value").await, completed);
        assert_eq!(browser.sent().await, sent);
        browser.type_into(LINE, &ENTER.to_string()).await;
        browser.see(&button(answer)).await;
        browser.see(&format!("{LINE}[not(@aria-busy)]")).await;
    }
    assert_eq!(browser.close().await, Vec::<Value>::new());
}

#[tokio::test]
async fn the_live_board_holds_still_through_notes_and_other_moves() {
    const PICTURE: &str = "(//article[@data-game]//img)[1]";
    let Some((browser, playground, _home)) = begin("/checkers Seat 2 first:me").await else {
        return;
    };
    playground.press(1, "Accept").await;
    browser.see(&button("11-15")).await;
    let place = browser.edges(PICTURE).await;
    let screen = browser.edges("//*[@id='scroller']").await;
    let is_on_screen = |[_, top, _, bottom]: [i64; 4]| screen[1] <= top && bottom <= screen[3];
    assert!(is_on_screen(place));
    let holds_still = async |when: &str| {
        let now = browser.edges(PICTURE).await;
        assert!(
            now[1].abs_diff(place[1]) <= 1,
            "{when}: {place:?} became {now:?}"
        );
    };

    for count in 1..=5 {
        browser.type_into(LINE, &format!("1-32{ENTER}")).await;
        let note = browser
            .edges(&format!(
                "(//article[contains(@class, 'private')])[{count}]"
            ))
            .await;
        assert!(is_on_screen(note), "note {count} is at {note:?}");
        holds_still("after a note").await;
        browser.see(&format!("{LINE}[not(@aria-busy)]")).await;
    }

    browser.tap(&button("11-15")).await;
    browser.see(&button("22-18")).await;
    playground.press(1, "22-18").await;
    browser.see(&button("15x22")).await;
    holds_still("after a pressed move").await;
    browser.tap(&button("15x22")).await;
    browser.see(&button("25x18")).await;
    playground.say(1, "25x18").await;
    browser.see(&button("8-11")).await;
    browser
        .see("//*[@id='feed'][count(article[@data-game])=1]")
        .await;
    holds_still("after a typed move").await;

    // Another game neither scrolls this one nor, since its buttons stay put, holds up a tap.
    browser.tap(LINE).await;
    playground.say(2, "/checkers").await;
    browser.see("//*[@id='jump'][not(@hidden)]").await;
    holds_still("after another game began").await;
    let sent = browser.sent().await;
    browser.pause_before_taps(0).await;
    browser.tap("//article//button[.='8-11']").await;
    assert_eq!(browser.sent().await, sent + 1);
    assert_eq!(browser.close().await, Vec::<Value>::new());
}

#[tokio::test]
async fn no_label_breaks_inside_a_word() {
    let long_jumps = "/checkers opponent:me position:B:W6,7,14,15,22,23:BK2";
    let Some((browser, _playground, _home)) = begin(long_jumps).await else {
        return;
    };
    let faults = "[...document.querySelectorAll('.row button')].filter((button) => {
        const lines = [...button.children].map((word) => word.getClientRects().length);
        return Math.max(...lines) !== 1 || button.scrollWidth > button.clientWidth || button.getBoundingClientRect().right > 360;
    }).map((button) => button.textContent)";
    assert_eq!(browser.evaluate(faults).await, serde_json::json!([]));
    assert_eq!(browser.close().await, Vec::<Value>::new());
}

#[tokio::test]
async fn two_seats_play_a_game_to_its_end_on_a_phone() {
    let Some(browser) = Browser::open().await else {
        return;
    };
    let home = Home::new();
    let playground = Playground::start(&home);
    let sit = async |seat: usize| {
        browser
            .click(&format!("//*[@id='seats']/button[{seat}]"))
            .await
    };
    browser.visit(&playground.url("/")).await;

    sit(1).await;
    browser.click("//button[.='Rename']").await;
    browser
        .type_into("//dialog//input", &format!("{NAME}{ENTER}"))
        .await;
    browser.see("//dialog[not(@open)]").await;

    browser.type_into(LINE, "/chec").await;
    browser.click("//*[@role='option'][b='/checkers']").await;
    browser
        .click("//select[@name='opponent']/option[.='Seat 2']")
        .await;
    browser
        .click("//select[@name='first']/option[.='Me']")
        .await;
    browser
        .type_into("//input[@name='position']", &format!("B:W22:B9,10{ENTER}"))
        .await;
    browser
        .see("//*[@id='seats']/button[2]/*[@class='badge']")
        .await;

    sit(2).await;
    browser.click(&button("Accept")).await;
    browser.see("//article//img[contains(@alt, '22')]").await;
    sit(1).await;
    browser.click(&button("9-14")).await;
    sit(2).await;
    browser.see(&button("22-18")).await;
    browser.type_into(LINE, &format!("22 to 18{ENTER}")).await;
    browser.see(&button("14x23")).await;
    sit(1).await;
    browser.click(&button("14x23")).await;
    browser.see(&button("Rematch")).await;
    browser
        .see(&format!("//article//*[@class='mention'][.='@{NAME}']"))
        .await;

    browser.type_into(LINE, &format!("/export{ENTER}")).await;
    browser
        .see("//article[contains(@class, 'private')]//a[contains(@download, '.pdn')]")
        .await;
    let record = "fetch(document.querySelector('[download]').href).then((file) => file.text())";
    let record = browser.evaluate(record).await;
    assert!(
        record
            .as_str()
            .unwrap()
            .contains("1. 9-14 22-18 2. 14x23 1-0"),
        "{record}"
    );
    let spills =
        "[...document.querySelectorAll('html, #scroller')].some((box) => box.scrollWidth > 360)";
    assert_eq!(browser.evaluate(spills).await, false);
    assert_eq!(browser.close().await, Vec::<Value>::new());
}
