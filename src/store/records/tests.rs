use std::sync::Arc;

use tempfile::TempDir;

use super::{table::TableRecord, *};
use crate::{
    rules::{Game, chinese},
    store::SledStore,
    table::{Action, Stage, testing::*},
};

fn empty() -> (TempDir, Arc<dyn Store>) {
    let folder = tempfile::tempdir().unwrap();
    let store = SledStore::open(folder.path()).unwrap();
    (folder, Arc::new(store))
}

fn json(table: &Table) -> String {
    write::entry(String::new(), TableRecord::FORMAT, &TableRecord::of(table))
        .1
        .unwrap()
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
                records.summary(table.id).await.unwrap(),
                Some(Summary::of(table))
            );
            assert_eq!(json(&read), json(table));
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
async fn records_that_are_not_understood_are_left_and_the_others_load() {
    let (_folder, store) = empty();
    let records = Records::new(store.clone());
    let mut game = Sitting::between_people(checkers_start());
    game.play(1);
    save(&records, None, &game.table).await;
    let ids = [1, 2, 3].map(|number| TableId::from_random(number << 8));
    let newer = format!(r#"{{"format":{}}}"#, crate::store::FORMAT + 1);
    let texts = [
        "{}".into(),
        json(&game.table).replace("9-13", "9-31"),
        newer,
    ];
    store
        .commit(
            ids.map(keys::live)
                .into_iter()
                .zip(texts.map(Some))
                .collect(),
        )
        .await
        .unwrap();
    let before = store.scan("", None, 99).await.unwrap();
    let live = records.live_tables(Shards::ALL).await.unwrap();
    assert_eq!((live.tables.len(), &live.unreadable[..]), (1, &ids[..]));
    for id in ids {
        assert!(matches!(
            records.table(id).await,
            Err(ReadError::Unreadable)
        ));
    }
    assert_eq!(store.scan("", None, 99).await.unwrap(), before);
}

#[tokio::test]
async fn a_game_keeps_the_homes_that_it_was_stored_with() {
    let (_folder, store) = empty();
    let Game::Chinese(usual) = star(2) else {
        unreachable!()
    };
    let swapped =
        chinese::Game::with_homes(usual.board().clone(), &usual.goals(), &usual.homes()).unwrap();
    let mut game = Sitting::between_people(Game::Chinese(swapped));
    game.play(3);
    save(&Records::new(store.clone()), None, &game.table).await;
    let read = Records::new(store)
        .table(game.table.id)
        .await
        .unwrap()
        .unwrap();
    assert_eq!(read.guard(), game.table.guard());
}

#[tokio::test]
async fn a_game_keeps_its_finishing_rule() {
    for start in [star(2), star(2).renewed()] {
        let (_folder, store) = empty();
        let table = Sitting::between_people(start.clone()).table;
        save(&Records::new(store.clone()), None, &table).await;
        let read = Records::new(store).table(table.id).await.unwrap().unwrap();
        assert_eq!(read.game.defining_tags(), start.defining_tags());
    }
}
