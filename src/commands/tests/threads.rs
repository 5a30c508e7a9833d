//! Games in threads of their own.

use std::sync::atomic::Ordering;

use super::{HERE, Rig, rig::until, setup::set_up, wall::Posted};
use crate::{
    chat::port::{Permission, Place, Value},
    table::{Actor, ChannelId, Invitation, Pairing, Proposal, TableId, TournamentId, testing::*},
};

async fn with_threads() -> Rig {
    let rig = Rig::new().await;
    set_up(&rig, &[("threads", Value::Flag(true))]).await;
    rig
}

/// The service as seen from a thread, and the board there.
async fn enter(rig: &Rig, thread: ChannelId) -> (Rig, Posted) {
    let board = rig
        .expect(|posted| posted.channel == Some(thread) && posted.has("Resign"))
        .await;
    (
        rig.at(Place {
            channel: thread,
            parent: Some(HERE.channel),
            text_channel: false,
            ..HERE
        }),
        board,
    )
}

#[tokio::test]
async fn one_person_plays_many_games_and_each_challenge_then_shows_its_result() {
    let rig = with_threads().await;
    let mut challenges = Vec::new();
    for other in [BOB, CAT] {
        let challenge = rig.challenge(ANN, other).await;
        let signpost = rig.press(other, &challenge, "Accept").await;
        assert!(signpost.labels().is_empty() && signpost.text().contains("thread"));
        let (thread, board) = enter(&rig, ChannelId(challenge.id.0)).await;
        assert_eq!(board.message.pings, [ANN, other]);
        assert!(
            rig.press(other, &challenge, "Accept").await.private,
            "a second tap"
        );
        assert!(thread.press(ANN, &board, "11-15").await.has("23-19"));
        challenges.push(challenge.id);
    }
    assert_eq!(
        rig.wall.threads.lock()[0].name,
        format!(
            "American checkers: {} and {}",
            person(ANN).name,
            person(BOB).name
        )
    );
    let rig = rig.restart(|_| {}).await;
    let listed = rig.slash(ANN, "games", &[]).await;
    assert!((challenges.iter()).all(|thread| listed.text().contains(&format!("/7/{thread}/"))));
    let (thread, board) = enter(&rig, ChannelId(challenges[0].0)).await;
    thread.press(BOB, &board, "23-19").await;
    thread.resign(ANN).await;
    let result = rig
        .expect(|posted| posted.id == challenges[0] && posted.text().contains("resigned"))
        .await;
    assert!(result.labels().is_empty());
    assert!(
        !rig.slash(ANN, "checkers", &[]).await.private,
        "the channel itself is free"
    );
}

#[tokio::test]
async fn a_game_whose_thread_cannot_be_made_is_played_where_it_is() {
    let rig = with_threads().await;
    rig.wall
        .server
        .lock()
        .withheld
        .push(Permission::CreateThreads);
    let challenge = rig.challenge(ANN, BOB).await;
    rig.press(BOB, &challenge, "Accept").await;
    let board = rig
        .expect(|posted| posted.id == challenge.id && posted.has("11-15"))
        .await;
    assert!(rig.press(ANN, &board, "11-15").await.has("23-19"));
}

#[tokio::test]
async fn a_tournaments_game_waits_for_its_thread_and_gets_another_when_that_is_deleted() {
    let rig = Rig::new().await;
    rig.wall
        .server
        .lock()
        .withheld
        .push(Permission::CreateThreads);
    let pairing = Pairing {
        tournament: TournamentId::from_random(1),
        event: "Cup".into(),
        round: 1,
    };
    let paired = proposal(
        Invitation::Paired {
            opponent: person(BOB),
            pairing,
        },
        checkers_start(),
    );
    let paired = Proposal {
        guild: HERE.guild,
        channel: HERE.channel,
        ..paired
    };
    (rig.service
        .parts()
        .live
        .open(&Actor::Host, TableId::from_random(1), paired)
        .await)
        .unwrap();
    rig.expect(|posted| posted.text().contains("Create Public Threads"))
        .await;
    assert!(
        rig.wall.refusals.load(Ordering::Relaxed) > 0
            && rig.find(|posted| posted.has("Resign")).is_none()
    );
    rig.wall.server.lock().withheld.clear();
    for (number, (user, label)) in [(ANN, "11-15"), (BOB, "23-19")].into_iter().enumerate() {
        let id = until(|| rig.wall.threads.lock().get(number).map(|thread| thread.id)).await;
        let (thread, board) = enter(&rig, id).await;
        for user in [ANN, BOB] {
            rig.expect(|posted| posted.channel == Some(id) && posted.message.pings.contains(&user))
                .await;
        }
        assert!(!thread.press(user, &board, label).await.private);
        rig.service.channel_deleted(id).await;
    }
}
