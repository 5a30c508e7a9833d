//! Games of three or more: invitations, lobbies, one device and rematches.

use super::rig::*;
use crate::{
    chat::port::{Place, Value},
    table::{UserId, testing::*},
};

fn names(posted: &Posted, user: UserId) -> bool {
    posted.text().contains(&format!("<@{user}>"))
}

async fn invite(rig: &Rig, guests: &str) -> Posted {
    rig.slash(ANN, "chinese-checkers", &[("invite", text(guests))])
        .await
}

async fn forget(rig: &Rig, user: UserId) {
    rig.press(
        user,
        &rig.slash(user, "forget-me", &[]).await,
        "Yes, forget me",
    )
    .await;
}

/// The last board of a game of four among `ANN`, `BOB`, `CAT` and a bot.
async fn drawn(rig: &Rig) -> Posted {
    rig.press(ANN, &rig.lobby(4, &[BOB, CAT]).await, "Start")
        .await;
    rig.slash(ANN, "draw", &[]).await;
    rig.slash(BOB, "draw", &[]).await;
    rig.slash(CAT, "draw", &[]).await
}

#[tokio::test]
async fn guests_are_pinged_once_and_alone_may_join_even_after_a_restart() {
    let rig = Rig::new().await;
    let lobby = invite(&rig, &format!("<@{BOB}>, <@!{CAT}> and <@{BOB}><@{ANN}>")).await;
    assert!(lobby.text().contains("**3 players**") && names(&lobby, CAT));
    assert_eq!(lobby.message.pings, [BOB, CAT]);
    assert!(
        rig.slash(CAT, "games", &[])
            .await
            .text()
            .contains("You are invited")
    );

    let rig = rig.restart(|_| ()).await;
    let refusal = rig.press(DAN, &lobby, "Join").await;
    assert!(refusal.private && refusal.text().contains("only for the people invited"));
    assert!(
        rig.press(CAT, &lobby, "Join")
            .await
            .message
            .pings
            .is_empty()
    );
    assert!(
        rig.slash(CAT, "games", &[])
            .await
            .text()
            .contains("Waiting for players")
    );
    assert!(rig.press(BOB, &lobby, "Join").await.has("Resign"));
}

#[tokio::test]
async fn an_invitation_spares_those_who_want_quiet_or_ignored_the_last_and_drops_the_forgotten() {
    let (rig, guests) = (Rig::new().await, format!("<@{BOB}> <@{CAT}>"));
    rig.press(
        CAT,
        &rig.slash(CAT, "settings", &[]).await,
        "Turn pings off",
    )
    .await;
    assert_eq!(invite(&rig, &guests).await.message.pings, [BOB]);
    assert_eq!(invite(&rig, &guests).await.message.pings, []);
    forget(&rig, BOB).await;
    assert!(!rig.stored().contains(&format!(r#"\"{BOB}\""#)));
    assert!(rig.stored().contains(&format!(r#"\"{CAT}\""#)));
}

#[tokio::test]
async fn an_invitation_that_cannot_work_is_refused_with_its_cause() {
    let (rig, two) = (Rig::new().await, format!("<@{BOB}> <@{CAT}>"));
    let crowd: String = (1..12).map(|id| format!("<@{id}>")).collect();
    for (guests, cause) in [
        ("bob cat", "Type @"),
        ("<@1002> @cat", "Type @"),
        ("@everyone <@1002>", "Type @"),
        ("<@&5> <@1002>", "Type @"),
        ("<@0> <@1002>", "Type @"),
        ("<@99999999999999999999> <@", "Type @"),
        ("<@1001>", "Type @"),
        ("<@1002>", "name them as `opponent`"),
        (&crowd, "up to 10"),
    ] {
        let refusal = invite(&rig, guests).await;
        assert!(
            refusal.private && refusal.text().contains(cause),
            "{guests}"
        );
    }
    for other in [
        ("open", Value::Flag(true)),
        ("opponent", Value::Person(person(ANN))),
    ] {
        let refusal = rig
            .slash(ANN, "chinese-checkers", &[("invite", text(&two)), other])
            .await;
        assert!(refusal.text().contains("leave out"));
    }
    let hushed = rig.at(Place {
        forced_private: true,
        ..HERE
    });
    assert!(invite(&hushed, &two).await.text().contains("you alone"));
    assert!(!rig.stored().contains("live/"));
}

#[tokio::test]
async fn the_creator_frees_seats_and_is_asked_before_closing_the_lobby_on_others() {
    let rig = Rig::new().await;
    let lobby = rig.lobby(4, &[BOB, CAT]).await;
    assert!(rig.press(BOB, &lobby, "Remove").await.private);
    let freed = rig.press(ANN, &lobby, "Remove").await;
    assert!(names(&freed, BOB) && !names(&freed, CAT));

    let question = rig.press(ANN, &lobby, "Leave").await;
    assert!(question.private && names(&rig.press(CAT, &lobby, "Join").await, CAT));
    rig.press(ANN, &question, "Yes, leave").await;
    rig.expect(|posted| posted.id == lobby.id && posted.text().contains("taken back"))
        .await;

    let alone = rig.press(ANN, &rig.lobby(3, &[]).await, "Leave").await;
    assert!(!alone.private && alone.text().contains("taken back"));
}

#[tokio::test]
async fn a_late_yes_leave_does_nothing_to_a_game_that_has_begun() {
    let rig = Rig::new().await;
    let lobby = rig.lobby(3, &[BOB]).await;
    let question = rig.press(ANN, &lobby, "Leave").await;
    let board = rig.press(CAT, &lobby, "Join").await;
    assert!(
        rig.press(ANN, &question, "Yes, leave")
            .await
            .text()
            .contains("no longer open")
    );
    assert!(rig.press(ANN, &board, "d1").await.has("Back"));
}

#[tokio::test]
async fn one_device_plays_every_side_and_its_game_is_in_nobodys_stats() {
    for players in [3, 4, 6] {
        let rig = Rig::new().await;
        let options = [
            ("opponent", Value::Person(person(ANN))),
            ("players", Value::Integer(players)),
        ];
        let mut board = rig.slash(ANN, "chinese-checkers", &options).await;
        for _ in 0..2 * players {
            board = rig.press(ANN, &board, board.labels()[0]).await;
        }
        assert!(board.text().contains("Red to move"));
        let offered = rig.press(ANN, &board, "Offer draw").await;
        let drawn = rig.press(ANN, &offered, "Accept draw").await;
        assert!(drawn.text().contains("A draw") && !rig.stored().contains("standing/"));
        assert!(
            rig.press(ANN, &drawn, "Rematch")
                .await
                .text()
                .contains("Red to move")
        );
    }
}

#[tokio::test]
async fn rematches_pressed_at_once_meet_in_one_lobby_that_has_its_bot() {
    let rig = Rig::new().await;
    let last = drawn(&rig).await;
    tokio::join!(
        rig.press(BOB, &last, "Rematch"),
        rig.press(ANN, &last, "Rematch")
    );
    let lobby = rig
        .expect(|posted| posted.has("Join") && posted.text().matches("(empty seat)").count() == 1)
        .await;
    assert!(lobby.text().contains("kingme (beginner)"));
    assert!(
        rig.find(|posted| posted.has("Join") && posted.id != lobby.id)
            .is_none()
    );
    assert!(rig.press(DAN, &lobby, "Join").await.private);
    for user in [ANN, BOB] {
        assert!(
            rig.press(user, &last, "Rematch")
                .await
                .text()
                .contains("asked for a rematch already")
        );
    }
    let rig = rig.restart(|_| ()).await;
    let board = rig.press(CAT, &last, "Rematch").await;
    assert!(board.has("Resign") && [ANN, BOB, CAT].iter().all(|user| names(&board, *user)));
}

#[tokio::test]
async fn a_rematch_says_who_has_gone() {
    let rig = Rig::new().await;
    let last = drawn(&rig).await;
    forget(&rig, CAT).await;
    let aside = rig.press(ANN, &last, "Rematch").await;
    assert!(aside.private && aside.text().contains("a bot takes their seat"));
    let lobby = rig.expect(|posted| posted.has("Join")).await;
    assert_eq!(lobby.text().matches("kingme").count(), 2);
    forget(&rig, BOB).await;
    assert!(
        rig.press(ANN, &last, "Rematch")
            .await
            .text()
            .contains("no rematch")
    );
}

#[tokio::test]
async fn a_rematch_does_not_wait_for_a_guest_who_is_forgotten_meanwhile() {
    let rig = Rig::new().await;
    let last = drawn(&rig).await;
    rig.press(ANN, &last, "Rematch").await;
    forget(&rig, CAT).await;
    assert!(rig.press(BOB, &last, "Rematch").await.has("Resign"));
}
