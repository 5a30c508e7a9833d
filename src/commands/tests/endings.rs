//! Draw offers to a bot, and games that a moderator ends.

use super::rig::*;
use crate::{chat::port::Value, table::testing::*};

#[tokio::test]
async fn a_bot_that_is_ahead_declines_a_draw_and_one_that_is_behind_accepts() {
    let rig = Rig::new().await;
    rig.slash(ANN, "checkers", &[("position", text("B:W17-32:B1-3"))])
        .await;
    let declined = rig.slash(ANN, "draw", &[]).await;
    assert!(
        declined.private && declined.text().contains("No draw"),
        "{}",
        declined.text()
    );
    assert!(
        rig.slash(ANN, "draw", &[])
            .await
            .text()
            .contains("5 more moves")
    );

    let board = rig
        .slash(BOB, "checkers", &[("position", text("B:W29:B1-8,K22,K23"))])
        .await;
    let drawn = rig.press(BOB, &board, "Offer draw").await;
    assert!(
        drawn.id == board.id && drawn.text().contains("I accept the draw") && drawn.has("Rematch")
    );
}

#[tokio::test]
async fn a_bots_consent_to_a_draw_does_not_outlast_its_position() {
    let rig = Rig::new().await;
    // The bot is lost, unless Red gives three men away.
    rig.slash(
        ANN,
        "checkers",
        &[
            ("position", text("B:W26,27,28,29,31,32:B1,2,4,7,12,14,22")),
            ("level", text("master")),
        ],
    )
    .await;
    let blunder = [("move", text("1-5"))];
    // The move takes the channel's lock as soon as the offer has let go of it to be judged.
    let (offer, _) = tokio::join!(
        rig.slash(ANN, "draw", &[]),
        rig.slash(ANN, "move", &blunder)
    );
    assert!(offer.text().contains("No draw"), "{}", offer.text());
    assert!(rig.stored().contains("1-5") && !rig.stored().contains("agreement"));
}

#[tokio::test]
async fn a_moderator_ends_the_game_of_the_player_named_and_nobody_is_rated() {
    let rig = Rig::new().await;
    rig.game("11-15 23-19 8-11 22-17 4-8 17-13").await;
    rig.slash(CAT, "checkers", &[]).await;
    let bob = [("player", Value::Person(person(BOB)))];
    assert!(
        rig.slash(CAT, "end-game", &bob)
            .await
            .text()
            .contains("Manage Messages")
    );
    let mut moderated = rig.clone();
    moderated.moderator = true;
    assert!(
        moderated
            .slash(ANN, "end-game", &bob)
            .await
            .text()
            .contains("You are playing")
    );
    let ended = moderated.slash(CAT, "end-game", &bob).await;
    assert!(
        !ended.private
            && ended.text().contains(&format!("<@{CAT}> ended this game"))
            && ended.has("Rematch")
    );
    assert!(rig.stored().contains("abandoned") && !rig.stored().contains("standing/"));
    assert!(rig.slash(CAT, "board", &[]).await.has("11-15"));
}

#[tokio::test]
async fn a_new_game_of_chinese_checkers_is_not_won_with_one_peg() {
    let rig = Rig::new().await;
    let options = [
        ("board", text("torus")),
        ("opponent", Value::Person(person(ANN))),
    ];
    let mut board = rig.slash(ANN, "chinese-checkers", &options).await;
    for typed in crate::rules::chinese::testing::TORUS_TRICK.split(' ') {
        board = rig.slash(ANN, "move", &[("move", text(typed))]).await;
    }
    assert!(
        board.has("Resign") && !board.has("Rematch"),
        "{}",
        board.text()
    );
    assert!(rig.stored().contains("most"));
}
