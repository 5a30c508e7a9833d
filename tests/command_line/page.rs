//! The playground's page, in a real browser.

use serde_json::Value;

use super::{
    Home,
    browser::{Browser, ENTER},
    playground::Playground,
};

const LINE: &str = "//input[@id='line']";
const NAME: &str = "<img src=x> **a** _b_";

fn button(label: &str) -> String {
    format!("(//article//button[.='{label}'])[last()]")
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
