//! Tables opened, played and followed with no request behind them.

use std::sync::Arc;

use parking_lot::Mutex;

use super::rig::*;
use crate::{
    live::{Change, Denied, Subscriber, Venue},
    store::records::Write,
    table::{Action, Actor, Invitation, Profile, Table, TableId, testing::*},
};

/// Notes each table that it is handed, and stores a mark with each result.
#[derive(Default)]
struct Follower {
    plies: Mutex<Vec<usize>>,
    results: Mutex<usize>,
}

impl Subscriber for Follower {
    fn add_to(&self, change: &Change, write: &mut Write) {
        if change.after.outcome().is_some() {
            *self.results.lock() += 1;
            write.profile(CAT, &Profile::default());
        }
    }

    fn publish(self: Arc<Self>, table: &Arc<Table>) {
        self.plies.lock().push(table.game.plies());
    }
}

#[tokio::test]
async fn every_subscriber_and_the_chat_follow_a_table_and_its_result_comes_once() {
    let rig = Rig::new().await;
    let (live, id) = (rig.service.insides().0, TableId::from_random(1 << 40));
    let (early, late) = (Arc::<Follower>::default(), Arc::<Follower>::default());
    live.subscribe(early.clone()).await;
    for _twice in 0..2 {
        live.open(
            &Actor::Host,
            id,
            proposal(Invitation::Oneself, checkers_start()),
        )
        .await
        .unwrap();
    }
    let (venue, ann): (Venue, _) = (
        HERE.venue(),
        Actor::Person {
            person: person(ANN),
            moderator: false,
        },
    );
    live.apply(venue, id, &ann, typed("11-15")).await.unwrap();
    live.subscribe(late.clone()).await;
    rig.expect(|posted| posted.has("23-19")).await;
    live.apply(venue, id, &ann, Action::Resign).await.unwrap();
    assert!(live.apply(venue, id, &ann, Action::Resign).await.is_err());
    assert_eq!(
        (&early.plies.lock()[..], &late.plies.lock()[..]),
        (&[0, 1, 1][..], &[1, 1][..])
    );
    assert_eq!([*early.results.lock(), *late.results.lock()], [1, 1]);
    assert!(rig.stored().contains(&format!("person/{CAT}/profile")));
    rig.expect(|posted| posted.has("Rematch")).await;
}

#[tokio::test]
async fn the_limits_refuse_a_person_but_not_the_host_or_a_stored_game() {
    let rig = Rig::new().await;
    let open = async |rig: &Rig, actor: &Actor, channel: u64| {
        let mut proposal = proposal(Invitation::Oneself, checkers_start());
        proposal.channel.0 = channel;
        let id = TableId::from_random(channel << 8);
        // Nothing is drawn for a table that is held.
        std::mem::forget(rig.service.insides().1.play.hold(id));
        rig.service.insides().0.open(actor, id, proposal).await
    };
    let ann = Actor::Person {
        person: person(ANN),
        moderator: false,
    };
    for channel in 100..300 {
        open(&rig, &ann, channel).await.unwrap();
    }
    assert!(matches!(
        open(&rig, &ann, 300).await,
        Err(Denied::TooManyOwn(200))
    ));
    open(&rig, &Actor::Host, 300).await.unwrap();
    assert!(rig.slash(ANN, "checkers", &[]).await.text().contains("200"));
    assert!(rig.slash(BOB, "checkers", &[]).await.has("11-15"));
    rig.tamper("shown/", "\"revision\":0", "\"revision\":9");
    let rig = rig.restart(|_| ()).await;
    assert_eq!(rig.service.insides().0.venues().len(), 202);
}
