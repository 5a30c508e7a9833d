//! How the chat follows a game that is played on the touch board.

use std::{sync::atomic::Ordering, time::Instant};

use super::{HERE, Rig};
use crate::table::{Action, Actor, MINUTE, TableId, UserId, testing::*};

async fn only_table(rig: &Rig) -> TableId {
    rig.service
        .parts()
        .live
        .tables_in(HERE.venue())
        .await
        .unwrap()[0]
        .id
}

async fn move_on_page(rig: &Rig, user: UserId, typed: &str) {
    let (parts, id) = (rig.service.parts(), only_table(rig).await);
    let actor = Actor::Person {
        person: person(user),
        moderator: false,
    };
    parts.presence.note_page_move(id);
    let action = Action::Move {
        typed: typed.into(),
        guard: None,
    };
    parts
        .live
        .apply(HERE.venue(), id, &actor, action)
        .await
        .unwrap();
}

#[tokio::test]
async fn the_message_skips_to_the_newest_position_with_at_most_one_edit_in_two_seconds() {
    let rig = Rig::new().await;
    rig.game("").await;
    let (began, before) = (Instant::now(), rig.wall.edits.load(Ordering::Relaxed));
    for (typed, user) in "11-15 23-19 8-11 22-17 4-8 17-13"
        .split(' ')
        .zip([ANN, BOB].into_iter().cycle())
    {
        move_on_page(&rig, user, typed).await;
        tokio::time::sleep(std::time::Duration::from_millis(80)).await;
    }
    rig.expect(|posted| posted.text().contains("17-13")).await;
    let edits = rig.wall.edits.load(Ordering::Relaxed) - before;
    assert!(edits as u64 <= 1 + began.elapsed().as_secs() / 2, "{edits}");
}

#[tokio::test]
async fn a_player_is_pinged_only_once_they_have_looked_away() {
    let rig = Rig::new().await;
    rig.game("11-15").await;
    let (presence, id) = (&rig.service.parts().presence, only_table(&rig).await);
    let [_anns, bobs] = [ANN, BOB].map(|user| presence.watch(id, user));
    for (user, typed) in [(BOB, "23-19"), (ANN, "8-11")] {
        rig.time.pass(5 * MINUTE);
        move_on_page(&rig, user, typed).await;
        rig.expect(|posted| posted.text().contains(typed)).await;
    }
    assert!(rig.wall.nonces.lock().is_empty());
    drop(bobs);
    rig.expect(|posted| posted.message.pings == [BOB]).await;
    assert_eq!(rig.wall.nonces.lock().len(), 1);
}
