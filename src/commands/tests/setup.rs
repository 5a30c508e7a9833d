//! `/setup`: the games channel, the daily puzzle and the champion.

use super::{HERE, Rig, apart, text, wall::Posted};
use crate::{
    chat::port::{Permission, Place, RoleFault, Value},
    engine::checkers::puzzles,
    table::{ChannelId, DAY, GuildId, RoleId, UserId, testing::*},
};

const GAMES: ChannelId = ChannelId(50);
const ROLE: RoleId = RoleId(60);

pub fn everything() -> [(&'static str, Value); 5] {
    [
        ("channel", Value::Channel(GAMES)),
        ("threads", Value::Flag(true)),
        ("puzzle", Value::Channel(GAMES)),
        ("champion", Value::Role(ROLE)),
        ("variant", text("pool")),
    ]
}

pub async fn set_up(rig: &Rig, options: &[(&str, Value)]) -> Posted {
    let mut owner = rig.clone();
    owner.manager = true;
    owner.slash(CAT, "setup", options).await
}

#[tokio::test]
async fn games_start_only_in_the_games_channel_and_its_threads_while_it_exists() {
    let rig = Rig::new().await;
    let starts = async |rig: &Rig, place: Place| {
        let answer = rig
            .at(place)
            .slash(UserId(fastrand::u64(100..1 << 50)), "checkers", &[])
            .await;
        assert_eq!(answer.private, answer.text().contains("<#50>"));
        !answer.private
    };
    let option = [("channel", Value::Channel(GAMES))];
    assert!(
        rig.slash(ANN, "setup", &option)
            .await
            .text()
            .contains("Manage Server")
    );
    assert!(starts(&rig, HERE).await);
    set_up(&rig, &option).await;
    let rig = rig.restart(|_| {}).await;
    assert!(!starts(&rig, HERE).await);
    assert!(
        starts(
            &rig,
            Place {
                channel: GAMES,
                ..HERE
            }
        )
        .await
    );
    assert!(
        starts(
            &rig,
            Place {
                parent: Some(GAMES),
                ..HERE
            }
        )
        .await
    );
    assert!(
        starts(
            &rig,
            Place {
                guild: GuildId(9),
                channel: ChannelId(9),
                ..HERE
            }
        )
        .await
    );

    rig.wall.server.lock().deleted.push(GAMES);
    rig.service.channel_deleted(GAMES).await;
    assert!(starts(&rig, HERE).await);
    assert!(
        set_up(&rig, &[])
            .await
            .text()
            .contains("That channel is gone")
    );
    let both = [option[0].clone(), ("clear", text("channel"))];
    assert!(set_up(&rig, &both).await.text().contains("Choose one"));
    assert!(!set_up(&rig, &both[1..]).await.text().contains("<#50>"));
}

#[tokio::test]
async fn each_setting_names_the_permissions_that_it_lacks() {
    let rig = Rig::new().await;
    assert!(!set_up(&rig, &everything()[1..]).await.text().contains('⚠'));
    rig.wall.server.lock().withheld = vec![
        Permission::CreateThreads,
        Permission::AttachFiles,
        Permission::ManageRoles,
    ];
    let answer = set_up(&rig, &[]).await;
    for lack in [
        "**Create Public Threads** in <#8>",
        "**Attach Files** in <#50>",
        "**Manage Roles**,",
    ] {
        assert!(answer.text().contains(lack), "{}", answer.text());
    }
}

#[tokio::test]
async fn the_puzzle_is_posted_once_a_day_and_names_who_solved_the_last_from_its_post() {
    let rig = Rig::new().await;
    let daily = rig.service.parts().daily.clone();
    // To noon, so that midnight cannot come by itself.
    rig.time
        .pass(DAY * 3 / 2 - rig.service.parts().time.wall() % DAY);
    let solution = &puzzles::of_day(daily.today()).line;
    set_up(&rig, &[("puzzle", Value::Channel(GAMES))]).await;
    let post = rig.expect(|posted| posted.has("Solve")).await;
    assert_eq!(post.channel, Some(GAMES));
    for (user, from_post) in [(ANN, true), (BOB, false), (CAT, true)] {
        let mut attempt = match from_post {
            true => rig.press(user, &post, "Solve").await,
            false => rig.slash(user, "puzzle", &[]).await,
        };
        for right in solution.iter().step_by(2) {
            attempt = rig.press(user, &attempt, &right.to_string()).await;
        }
        assert!(attempt.private && attempt.text().contains("Solved"));
    }
    rig.press(
        CAT,
        &rig.slash(CAT, "forget-me", &[]).await,
        "Yes, forget me",
    )
    .await;
    let rig = rig.restart(|_| {}).await;
    set_up(&rig, &[]).await;
    rig.time.pass(DAY);
    let next = rig
        .expect(|posted| posted.has("Solve") && posted.id != post.id)
        .await;
    assert!(
        next.text().ends_with(&format!("solved by <@{ANN}>.")),
        "{}",
        next.text()
    );
    assert!(next.message.pings.is_empty());
    assert_eq!(rig.wall.nonces.lock().len(), 2);
}

#[tokio::test]
async fn the_champions_role_passes_on_but_never_while_it_carries_a_permission() {
    let (rig, _) = apart(&Rig::new().await, 8);
    let (setups, server) = (&rig.service.parts().setups, &rig.wall.server);
    let crown = async |user| {
        setups.crown(HERE.guild, user).await.unwrap();
        server.lock().holders.clone()
    };
    let option = [("champion", Value::Role(ROLE))];
    server.lock().role_fault = Some(RoleFault::PowerfulIn(GAMES));
    assert!(
        set_up(&rig, &option)
            .await
            .text()
            .contains("Nothing has changed")
    );
    server.lock().role_fault = None;
    assert_eq!(crown(ANN).await, []);
    set_up(&rig, &option).await;
    assert_eq!(crown(ANN).await, [(ANN, ROLE)]);
    assert_eq!(crown(BOB).await, [(BOB, ROLE)]);
    assert_eq!(crown(BOB).await, [(BOB, ROLE)]);
    server.lock().role_fault = Some(RoleFault::Powerful);
    assert_eq!(crown(ANN).await, [(BOB, ROLE)]);

    rig.press(
        BOB,
        &rig.slash(BOB, "forget-me", &[]).await,
        "Yes, forget me",
    )
    .await;
    assert_eq!(server.lock().holders, []);
    assert!(!rig.stored().contains("champion/"));
}
