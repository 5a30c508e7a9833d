//! Offers, requests and the question before resigning.

use super::rig::*;
use crate::{chat::port::Value, table::testing::*};

/// The question as the first release sent it, with no seat in its button.
fn of_the_first_release(mut question: Posted) -> Posted {
    let yes = &mut question.message.rows[0][0].id;
    yes.truncate(yes.rfind(':').unwrap());
    assert!(yes.ends_with(":resign"));
    question
}

#[tokio::test]
async fn on_one_device_the_side_that_was_named_resigns_whatever_is_played_meanwhile() {
    let rig = Rig::new().await;
    let board = rig
        .slash(ANN, "checkers", &[("opponent", Value::Person(person(ANN)))])
        .await;
    let question = rig.press(ANN, &board, "Resign").await;
    assert!(question.text().starts_with("Resign for Red?"));
    rig.press(ANN, &board, "11-15").await;
    let again = rig
        .press(ANN, &of_the_first_release(question.clone()), "Yes, resign")
        .await;
    assert!(again.text().starts_with("Resign for White?"));
    rig.press(ANN, &question, "Yes, resign").await;
    rig.expect(|posted| posted.text().contains("Red resigned"))
        .await;
}

#[tokio::test]
async fn between_people_a_question_of_the_first_release_still_resigns() {
    let rig = Rig::new().await;
    let question = rig.press(BOB, &rig.game("").await, "Resign").await;
    rig.press(BOB, &of_the_first_release(question), "Yes, resign")
        .await;
    rig.expect(|posted| posted.text().contains(&format!("<@{BOB}> resigned")))
        .await;
}

#[tokio::test]
async fn an_asker_who_asks_again_or_answers_can_withdraw() {
    for (ask, yes, no) in [
        ("Offer draw", "Accept draw", "Decline draw"),
        ("Undo", "Allow undo", "Refuse undo"),
    ] {
        let rig = Rig::new().await;
        let asked = rig.press(ANN, &rig.game("11-15").await, ask).await;
        for label in [ask, yes, no] {
            let own = rig.press(ANN, &asked, label).await;
            assert!(own.private && own.labels() == ["Withdraw"], "{label}");
        }
        assert!(!rig.press(CAT, &asked, yes).await.has("Withdraw"));
        rig.press(ANN, &rig.press(ANN, &asked, yes).await, "Withdraw")
            .await;
        rig.expect(|posted| {
            posted.id == asked.id && posted.text().contains("took back") && !posted.has(yes)
        })
        .await;
        assert!(
            rig.press(BOB, &asked, yes)
                .await
                .text()
                .contains("too late")
        );
    }
}

#[tokio::test]
async fn undo_asks_for_its_presser_even_while_the_other_has_picked_a_peg() {
    let rig = Rig::new().await;
    let options = [
        ("opponent", Value::Person(person(BOB))),
        ("first", text("me")),
    ];
    rig.press(
        BOB,
        &rig.slash(ANN, "chinese-checkers", &options).await,
        "Accept",
    )
    .await;
    let board = rig.slash(ANN, "move", &[("move", text("d1-e5"))]).await;
    assert!(
        rig.press(BOB, &board, "Undo")
            .await
            .text()
            .contains("no move to take back")
    );
    let picked = rig.press(BOB, &board, "n1").await;
    let asked = rig.press(ANN, &picked, "Undo").await;
    assert_eq!(asked.message.rows[0], picked.message.rows[0]);
    assert!(
        rig.slash(BOB, "draw", &[])
            .await
            .text()
            .contains("One question at a time")
    );
    assert!(
        rig.press(BOB, &asked, "Allow undo")
            .await
            .text()
            .contains("Red to move")
    );
}

#[tokio::test]
async fn a_question_that_lapses_says_so_until_the_next_move() {
    for (ask, lapsed) in [
        ("Undo", "request to undo from <@1001> got no answer"),
        ("Offer draw", "draw offer from <@1001> got no answer"),
    ] {
        let rig = Rig::new().await;
        let asked = rig.press(ANN, &rig.game("11-15").await, ask).await;
        assert!(
            rig.press(BOB, &asked, "23-19")
                .await
                .text()
                .contains(lapsed)
        );
        let rig = rig.restart(|_| ()).await;
        let board = rig.slash(ANN, "board", &[]).await;
        assert!(board.text().contains(lapsed));
        assert!(
            !rig.press(ANN, &board, "8-11")
                .await
                .text()
                .contains("got no answer")
        );
    }
}

#[tokio::test]
async fn on_one_device_a_second_tap_on_offer_draw_ends_nothing() {
    let rig = Rig::new().await;
    let oneself = [("opponent", Value::Person(person(ANN)))];
    let board = rig.slash(ANN, "checkers", &oneself).await;
    rig.press(ANN, &board, "Offer draw").await;
    assert_eq!(
        rig.press(ANN, &board, "Offer draw").await.labels(),
        ["Withdraw"]
    );
    assert!(rig.slash(ANN, "draw", &[]).await.has("Rematch"));
}

#[tokio::test]
async fn an_offer_after_a_restart_leaves_the_picked_pegs_holes_in_place() {
    let rig = Rig::new().await;
    let holes = rig.press(ANN, &rig.lobby(3, &[BOB, CAT]).await, "c3").await;
    let rig = rig.restart(|_| ()).await;
    let offered = rig.press(BOB, &holes, "Offer draw").await;
    assert!(offered.has("Accept draw"));
    assert_eq!(offered.message.rows[0], holes.message.rows[0]);
}
