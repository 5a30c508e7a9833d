//! The ends of a link that take time or another process.

use std::sync::Arc;

use super::{HERE, Rig, rig::until};
use crate::{
    commands::touch::Touch,
    live::{Pass, Revoked, Token},
    store::Shards,
    table::{DAY, MINUTE, UserId, testing::*},
    view::touch::Shut,
};

/// A link to the game that `ANN` is playing.
async fn open(rig: &Rig, user: UserId) -> (Touch, Token, Arc<Pass>) {
    let parts = rig.service.parts();
    let (touch, id) = (Touch::new(parts), parts.records.live_of(ANN).await.unwrap()[0].table);
    let token = touch.issue(user, Default::default(), id).await.unwrap();
    let pass = touch.admit(token.expose()).await.unwrap();
    (touch, token, pass)
}

#[tokio::test]
async fn a_link_ends_a_day_after_its_game_and_is_then_swept_away() {
    let rig = Rig::new().await;
    rig.game("11-15 24-20").await;
    let (touch, _, pass) = open(&rig, CAT).await;
    rig.resign(BOB).await;
    let table = touch.table(&pass.link).await.unwrap().unwrap();
    for (wait, has_ended) in [(DAY - MINUTE, false), (MINUTE, true)] {
        rig.time.pass(wait);
        rig.service.parts().links.sweep().await.unwrap();
        assert_eq!(touch.has_expired(&table), has_ended);
        assert_eq!(rig.stored().contains("link/"), !has_ended);
    }
}

#[tokio::test]
async fn another_process_serves_no_page_of_this_ones_but_its_forgetting_ends_them() {
    let rig = Rig::new().await;
    rig.game("").await;
    let ((touch, token, onlooker), (_, _, player)) = (open(&rig, CAT).await, open(&rig, ANN).await);
    let other = Rig::on(rig.shelf.clone(), Arc::default(), rig.time.clone(), Shards::NONE).await;
    let there = Touch::new(other.service.parts()).admit(token.expose()).await;
    assert_eq!(there.err(), Some(Shut::Elsewhere));

    other.service.parts().eraser.forget(CAT).await.unwrap();
    assert_eq!(touch.admit(token.expose()).await.err(), Some(Shut::Unknown));
    assert_eq!(until(|| *onlooker.revoked().borrow()).await, Revoked::Forgotten);
    assert_eq!(*player.revoked().borrow(), None);
    until(|| (!rig.stored().contains(&format!("/{CAT}"))).then_some(())).await;
}

#[tokio::test]
async fn erasing_a_server_ends_its_links() {
    let rig = Rig::new().await;
    rig.game("").await;
    let (_, _, pass) = open(&rig, CAT).await;
    (rig.service.parts().eraser.erase_server(HERE.guild).await).unwrap();
    assert_eq!(*pass.revoked().borrow(), Some(Revoked::Erased));
    assert!(!rig.stored().contains("link/"));
}
