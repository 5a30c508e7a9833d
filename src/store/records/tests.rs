use std::sync::Arc;

use tempfile::TempDir;

use super::*;
use crate::{
    store::SledStore,
    table::{Action, Stage, testing::*},
};

fn empty() -> (TempDir, Arc<dyn Store>) {
    let folder = tempfile::tempdir().unwrap();
    let store = SledStore::open(folder.path()).unwrap();
    (folder, Arc::new(store))
}

async fn save(records: &Records, before: Option<&Table>, after: &Table) {
    let mut write = Write::default();
    write.table(before, after);
    records.commit(write).await.unwrap();
}

#[tokio::test]
async fn any_table_reads_back_as_it_was_and_is_listed_where_it_belongs() {
    for seed in 0..25 {
        let (_folder, store) = empty();
        let (records, history) = (Records::new(store.clone()), random_history(seed));
        let mut before = None;
        for table in history.iter().step_by(12).chain(history.last()) {
            save(&records, before.replace(table), table).await;
            let read = Records::new(store.clone()).table(table.id).await.unwrap();
            if matches!(table.stage, Stage::Closed(_)) {
                let left = store.scan("", None, 9).await.unwrap();
                assert!(
                    left.iter().all(|(key, _)| key.starts_with("board/")),
                    "{left:?}"
                );
                continue;
            }
            let read = read.unwrap();
            assert_eq!(
                encode(&TableRecord::of(&read)),
                encode(&TableRecord::of(table))
            );
            assert_eq!(
                (&read.seats, &read.stage, read.guard()),
                (&table.seats, &table.stage, table.guard())
            );
            for user in [ANN, BOB, CAT] {
                let named = usize::from(table.named().contains(&user));
                let lists = (
                    records.live_of(user).await.unwrap(),
                    records.past_of(user, 9, |_| true).await.unwrap(),
                );
                assert_eq!(
                    (lists.0.len(), lists.1.len()),
                    if table.is_live() {
                        (named, 0)
                    } else {
                        (0, named)
                    }
                );
            }
        }
    }
}

#[tokio::test]
async fn finished_games_are_listed_newest_first() {
    let (_folder, store) = empty();
    let records = Records::new(store);
    let mut game = Sitting::between_people(checkers_start());
    game.act(ANN, Action::Resign).unwrap();
    for started in [2, 300, 1] {
        save(
            &records,
            None,
            &Table {
                id: TableId::from_random(started << 8),
                started,
                ..game.table.clone()
            },
        )
        .await;
    }
    let listed = records.past_in(game.table.channel, 2).await.unwrap();
    assert_eq!(
        listed
            .iter()
            .map(|listing| listing.started)
            .collect::<Vec<_>>(),
        [300, 2]
    );
}

#[tokio::test]
async fn an_unreadable_record_is_set_aside_and_the_others_load() {
    let (_folder, store) = empty();
    let records = Records::new(store.clone());
    let mut game = Sitting::between_people(checkers_start());
    game.play(1);
    save(&records, None, &game.table).await;
    let illegal = encode(&TableRecord::of(&game.table)).replace("9-13", "9-31");
    store
        .commit(vec![
            ("live/a".into(), Some("{}".into())),
            ("live/b".into(), Some(illegal)),
        ])
        .await
        .unwrap();
    assert_eq!(records.live_tables(Shards::ALL).await.unwrap().len(), 1);
    assert_eq!(store.scan("aside/live/", None, 9).await.unwrap().len(), 2);

    let mut write = Write::default();
    records.purge_aside(BOB, &mut write).await.unwrap();
    assert_eq!(write.batch, [("aside/live/b".to_owned(), None)]);
}

#[tokio::test]
async fn a_newer_record_is_refused_and_left_alone() {
    let (_folder, store) = empty();
    let newer = Some(format!(r#"{{"format":{}}}"#, FORMAT + 1));
    store
        .commit(vec![("live/a".into(), newer.clone())])
        .await
        .unwrap();
    let refused = Records::new(store.clone()).live_tables(Shards::ALL).await;
    assert!(matches!(refused, Err(StoreError::NewerFormat { .. })));
    assert_eq!(store.get("live/a").await.unwrap(), newer);
}
