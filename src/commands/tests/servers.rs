//! A server's data is erased 30 days after the bot's removal, and in no other case.

use std::collections::HashSet;

use super::rig::*;
use crate::{
    chat::port::Place,
    store::{Shards, records::Write},
    table::{ChannelId, DAY, GuildId, testing::*},
};

const OURS: u64 = 5;
const GONE: GuildId = GuildId(771 << 22);
const NEVER: GuildId = GuildId(772 << 22);

/// A rated game and a running one in each of three servers, of which the bot is in `HERE` and `GONE`.
async fn three_servers() -> Rig {
    let rig = Rig::new().await;
    rig.service
        .servers()
        .confirm(OURS, Shards::ALL, HashSet::from([HERE.guild, GONE]));
    for guild in [HERE.guild, GONE, NEVER] {
        let there = rig.at(Place {
            guild,
            channel: ChannelId(guild.0 + 1),
            ..HERE
        });
        there.game("11-15 23-19 8-11 22-17 4-8 17-13").await;
        there.resign(BOB).await;
        there.game("").await;
    }
    rig
}

/// Restarts after `days`, with a READY for `shard` from `application`, and lets the erasing finish.
async fn ready_after(
    rig: Rig,
    days: u64,
    application: u64,
    shard: Shards,
    members: &[GuildId],
) -> Rig {
    let rig = rig.restart(|rig| rig.time.pass(days * DAY)).await;
    let servers = rig.service.servers();
    servers.confirm(application, shard, members.iter().copied().collect());
    servers.save().await.unwrap();
    servers.erase_due().await.unwrap();
    rig
}

fn kept(rig: &Rig) -> [bool; 3] {
    [HERE.guild, GONE, NEVER].map(|guild| rig.stored().contains(&format!("standing/{guild}/")))
}

#[tokio::test]
async fn a_removal_while_the_bot_was_down_ends_the_games_and_erases_thirty_days_later() {
    let rig = ready_after(three_servers().await, 40, OURS, Shards::ALL, &[HERE.guild]).await;
    assert!(kept(&rig) == [true; 3] && rig.stored().contains("abandoned"));
    let rig = ready_after(rig, 29, OURS, Shards::ALL, &[HERE.guild]).await;
    assert_eq!(kept(&rig), [true; 3]);
    until(|| {
        // The daily look.
        rig.time.pass(DAY);
        (!rig.stored().contains(&GONE.to_string())).then_some(())
    })
    .await;
    assert_eq!(kept(&rig), [true, false, true]);
    assert!(!rig.stored().contains(&(GONE.0 + 1).to_string()));
}

#[tokio::test]
async fn a_marked_server_is_erased_only_by_its_own_application_and_shard_and_not_if_the_bot_is_back()
 {
    let rig = three_servers().await;
    rig.service.servers().leave(OURS, GONE);
    assert!(!rig.service.servers().has_bot(GONE));
    let rig = ready_after(rig, 31, OURS + 1, Shards::ALL, &[]).await;
    let rig = ready_after(rig, 31, OURS, Shards::one(0, 2), &[HERE.guild]).await;
    assert_eq!(kept(&rig), [true; 3]);
    let rig = ready_after(rig, 31, OURS, Shards::ALL, &[HERE.guild, GONE]).await;
    let rig = ready_after(rig, 31, OURS, Shards::ALL, &[HERE.guild]).await;
    assert_eq!(kept(&rig), [true; 3]);
    assert_eq!(
        kept(&ready_after(rig, 30, OURS, Shards::ALL, &[HERE.guild]).await),
        [true, false, true]
    );
}

#[tokio::test]
async fn a_new_application_takes_over_the_servers_that_it_is_in() {
    let (new, both) = (OURS + 1, [HERE.guild, GONE]);
    let rig = ready_after(three_servers().await, 1, new, Shards::ALL, &both).await;
    let rig = ready_after(rig, 1, new, Shards::ALL, &[HERE.guild]).await;
    let rig = ready_after(rig, 30, new, Shards::ALL, &[HERE.guild]).await;
    assert_eq!(kept(&rig), [true, false, true]);
}

#[tokio::test]
async fn a_server_that_is_erased_on_request_keeps_its_visit_while_the_bot_is_there() {
    let rig = three_servers().await;
    let mut write = Write::default();
    write.request_erasing(GONE);
    rig.service.insides().1.records.commit(write).await.unwrap();
    until(|| (kept(&rig) == [true, false, true]).then_some(())).await;
    until(|| (!rig.stored().contains("erase/")).then_some(())).await;
    until(|| {
        rig.stored()
            .contains(&format!("visit/{GONE}"))
            .then_some(())
    })
    .await;
}
