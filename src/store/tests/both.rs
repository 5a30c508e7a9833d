//! What the `Store` trait promises.

use std::collections::BTreeMap;

use super::*;

on_both! {
    any_changes_read_back_as_from_an_ordered_map_even_after_reopening,
    commits_made_at_once_all_land_and_a_reader_never_sees_half_of_one,
    a_snapshot_ignores_what_is_committed_while_it_is_read,
    a_key_that_cannot_be_stored_fails_only_its_own_batch,
    a_second_process_is_turned_away,
    asking_for_a_scrub_stores_nothing,
    an_older_format_is_raised_by_a_bot_and_not_by_a_backup_or_an_inspection,
    a_newer_format_is_refused_and_stays_as_it_is,
}

/// Keys that are prefixes of one another, with marks that a locale or a `LIKE` would treat specially.
fn random_key(dice: &mut fastrand::Rng) -> String {
    (0..dice.usize(1..4))
        .map(|_| char::from(dice.choice(*b"aB/_%~ '").unwrap()))
        .collect()
}

/// Often longer than one of sled's pieces, and split inside a character.
fn random_batch(dice: &mut fastrand::Rng) -> Batch {
    let change = |_| {
        let length = dice.choice([0, 1, 1, 7, 1166, 1167, 4000]).unwrap();
        let value = format!("{}{}", "♛".repeat(length), "x".repeat(dice.usize(..3)));
        (random_key(dice), (dice.u8(..4) > 0).then_some(value))
    };
    (0..20).map(change).collect()
}

fn apply(model: &mut BTreeMap<String, String>, batch: &Batch) {
    for (key, value) in batch.clone() {
        match value {
            Some(value) => model.insert(key, value),
            None => model.remove(&key),
        };
    }
}

async fn any_changes_read_back_as_from_an_ordered_map_even_after_reopening(home: Home) {
    let (mut dice, mut model) = (fastrand::Rng::with_seed(1), BTreeMap::new());
    let store = home.open().await.store;
    for _ in 0..60 {
        let batch = random_batch(&mut dice);
        apply(&mut model, &batch);
        store.commit(batch).await.unwrap();
        let key = random_key(&mut dice);
        assert_eq!(store.get(&key).await.unwrap().as_ref(), model.get(&key));
        let (prefix, limit) = (&key[..dice.usize(..=1)], dice.usize(..9));
        let after = dice.bool().then(|| random_key(&mut dice));
        let wanted = model
            .iter()
            .filter(|(key, _)| key.starts_with(prefix) && Some(*key) > after.as_ref());
        let wanted: Vec<_> = wanted
            .take(limit)
            .map(|(key, value)| entry(key, value))
            .collect();
        assert_eq!(
            store.scan(prefix, after.as_deref(), limit).await.unwrap(),
            wanted
        );
    }
    drop(store);
    assert_eq!(home.contents().await, Vec::from_iter(model));
    if let Home::Folder(folder) = home {
        let blobs = std::fs::read_dir(folder.path().join("store/blobs")).unwrap();
        assert_eq!(blobs.count(), 0, "sled never syncs its blobs");
    }
}

async fn commits_made_at_once_all_land_and_a_reader_never_sees_half_of_one(home: Home) {
    let store = &home.open().await.store;
    let commits = (0..200).map(|number| async move {
        let value = format!("{number:5}").repeat(1000);
        store
            .commit(vec![
                put("pair/a", &value),
                put(&format!("own/{number}"), "1"),
                put("pair/b", &value),
            ])
            .await
            .unwrap();
        let pair = store.scan("pair/", None, 2).await.unwrap();
        assert!(pair[0].1 == pair[1].1 && pair[0].1 == pair[0].1[..5].repeat(1000));
    });
    futures::future::join_all(commits).await;
    assert_eq!(store.scan("own/", None, 999).await.unwrap().len(), 200);
}

async fn a_snapshot_ignores_what_is_committed_while_it_is_read(home: Home) {
    let (mut dice, mut model) = (fastrand::Rng::with_seed(2), BTreeMap::new());
    let Opened { store, snapshots } = home.open().await;
    let first: Batch = (0..1500)
        .map(|number| put(&format!("{:04}", 2 * number), "\"old\""))
        .collect();
    apply(&mut model, &first);
    store.commit(first).await.unwrap();
    let (mut snapshot, mut read) = (snapshots.snapshot().await.unwrap(), Vec::new());
    loop {
        let change = |_| {
            (
                format!("{:04}", dice.u32(..3400)),
                dice.bool().then(|| "\"new\"".into()),
            )
        };
        store.commit((0..600).map(change).collect()).await.unwrap();
        match snapshot.next_page().await.unwrap() {
            page if page.is_empty() => break,
            page => read.extend(page),
        }
    }
    assert_eq!(read, Vec::from_iter(model));
}

async fn a_key_that_cannot_be_stored_fails_only_its_own_batch(home: Home) {
    let store = home.open().await.store;
    for key in ["", "a\0b", "é", &"k".repeat(257)] {
        let (bad, good) = tokio::join!(
            store.commit(vec![put("bad", "1"), put(key, "1")]),
            store.commit(vec![put("good", "1")])
        );
        assert!(bad.is_err() && good.is_ok());
        assert_eq!(store.get(key).await.unwrap(), None);
    }
    assert_eq!(store.scan("", None, 9).await.unwrap(), [entry("good", "1")]);
}

async fn a_second_process_is_turned_away(home: Home) {
    let first = home.open().await;
    let refusal = home
        .try_open(Duration::ZERO)
        .await
        .err()
        .unwrap()
        .to_string();
    assert!(refusal.contains("another kingme"), "{refusal}");
    first.store.commit(vec![put("still", "1")]).await.unwrap();
}

async fn a_newer_format_is_refused_and_stays_as_it_is(home: Home) {
    let mark = |format: u32| match &home {
        Home::Folder(folder) => {
            std::fs::write(folder.path().join("store/format"), format.to_string()).unwrap()
        }
        Home::Schema(schema) => {
            schema.execute(&format!("UPDATE kingme_version SET format = {format}"))
        }
    };
    home.open()
        .await
        .store
        .commit(vec![put("kept", "1")])
        .await
        .unwrap();
    home.inspect().await.unwrap();
    mark(FORMAT + 1);
    assert!(home.inspect().await.is_err());
    for _ in 0..2 {
        let refusal = home.try_open(Duration::ZERO).await.err();
        assert!(
            matches!(refusal, Some(OpenError::Store(StoreError::NewerFormat { found })) if found == FORMAT + 1)
        );
    }
    mark(FORMAT);
    assert_eq!(home.contents().await, [entry("kept", "1")]);
}

async fn asking_for_a_scrub_stores_nothing(home: Home) {
    let store = home.open().await.store;
    store
        .commit(vec![put("kept", "1"), put(SCRUB, "{}")])
        .await
        .unwrap();
    assert_eq!(store.scan("", None, 9).await.unwrap(), [entry("kept", "1")]);
}

async fn an_older_format_is_raised_by_a_bot_and_not_by_a_backup_or_an_inspection(home: Home) {
    let expect = |format: u32| match &home {
        Home::Folder(folder) => {
            let marker = std::fs::read_to_string(folder.path().join("store/format"));
            assert_eq!(marker.unwrap().trim(), format.to_string());
        }
        Home::Schema(schema) => schema.execute(&format!(
            "DO $$ BEGIN ASSERT (SELECT format FROM kingme_version) = {format}; END $$"
        )),
    };
    home.inspect().await.unwrap();
    match &home {
        Home::Folder(folder) => {
            let store = folder.path().join("store");
            assert!(!store.exists());
            std::fs::create_dir(&store).unwrap();
            std::fs::write(store.join("format"), "1\n").unwrap();
            StoppedStore::open(folder.path()).unwrap();
        }
        Home::Schema(schema) => {
            schema.execute("DO $$ BEGIN ASSERT to_regclass('kingme_version') IS NULL; END $$");
            schema.database.snapshot().await.unwrap();
        }
    }
    home.inspect().await.unwrap();
    expect(1);
    let _running = home.open().await;
    home.inspect().await.unwrap();
    expect(FORMAT);
}
