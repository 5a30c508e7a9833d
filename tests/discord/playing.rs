//! From the challenge to the result.

use serde_json::json;

use crate::{checkers, stand_in::User, start};

#[tokio::test]
async fn two_people_play_checkers_by_buttons_from_the_challenge_to_the_result() {
    let (discord, _home, _bot) = start().await;
    let mut game = checkers(&discord).await;
    let challenge_pinged = discord.world().messages(game.room.id)[0].pinged.clone();
    assert_eq!(challenge_pinged, [game.players[1].0]);
    game.play(500).await;
    let last_mover_won = if game.shown.len() % 2 == 1 {
        "1-0"
    } else {
        "0-1"
    };
    let record = game.check().await;
    assert_eq!(
        (record.tag("Result"), record.tag("Termination")),
        (Some(last_mover_won), Some("normal"))
    );
    discord.assert_well_behaved();
}

#[tokio::test]
async fn two_people_play_chinese_checkers_in_two_taps_to_the_result() {
    let (discord, _home, _bot) = start().await;
    let mut game = discord
        .duel(discord.room(), "chinese-checkers", json!({"pegs": 1}))
        .await;
    game.play(100).await;
    let record = game.check().await;
    assert_eq!(record.tag("Termination"), Some("normal"));
    assert!(record.tag("Places").is_some() && record.moves().len() > 10);
    discord.assert_well_behaved();
}

#[tokio::test]
async fn the_bot_plays_both_games_to_the_end_and_takes_a_rematch_at_once() {
    let (discord, _home, _bot) = start().await;
    for (command, options) in [
        (
            "checkers",
            json!({"level": "easy", "position": "B:WK18,K19,K22,K23,30,31:B1,4"}),
        ),
        ("chinese-checkers", json!({"level": "easy", "pegs": 1})),
    ] {
        let mut game = discord.against_bot(discord.room(), command, options).await;
        game.play(200).await;
        let first = game.check().await;
        assert_eq!(first.tag("Termination"), Some("normal"));
        discord
            .press(game.players[0], game.room, &game.board, "Rematch")
            .await;
        discord.with_button(game.room, "Resign").await;
        assert_ne!(game.record().await.tag("GameId"), first.tag("GameId"));
    }
    discord.assert_well_behaved();
}

#[tokio::test]
async fn a_typed_move_is_suggested_and_played_and_anything_else_is_refused_privately() {
    let (discord, _home, _bot) = start().await;
    let mut game = checkers(&discord).await;
    let (red, white, room, first_board) = (
        game.players[0],
        game.players[1],
        game.room,
        game.board.clone(),
    );
    assert_eq!(
        discord
            .suggestions(red, room, "move", "move", "")
            .await
            .len(),
        7
    );
    assert!(
        discord
            .command(red, room, "move", json!({"move": "@everyone"}))
            .await
            .is_private()
    );
    for person in [white, User::fresh()] {
        assert!(
            discord
                .press(person, room, &first_board, "11-15")
                .await
                .is_private()
        );
    }
    game.type_move("11-15").await;
    game.type_move("24-20").await;
    discord.press(red, room, &first_board, "9-13").await;
    game.resign(white).await;
    assert_eq!(game.check().await.tag("Result"), Some("1-0"));
    discord.assert_well_behaved();
}

#[tokio::test]
async fn an_uploaded_record_is_fetched_and_reviewed() {
    let (discord, _home, _bot) = start().await;
    let file = discord.upload("game.pdn", b"1. 11-15 23-19 2. 8-11 22-17 *");
    let answer = discord
        .command(
            User::fresh(),
            discord.room(),
            "review",
            json!({"file": file}),
        )
        .await;
    assert!(answer.message.unwrap().has_picture());
    discord.assert_well_behaved();
}
