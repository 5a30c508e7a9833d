//! Backups, from and into each back end.

use std::{fs, path::PathBuf};

use super::*;
use crate::store::backup::back_up;

on_both! {
    a_backup_restores_every_value_exactly_and_only_into_an_empty_store,
    a_damaged_backup_is_refused_and_leaves_nothing,
    a_backup_that_has_been_through_windows_still_restores,
}

/// The first value fills a page, so that damage is found only after something has been written.
fn awkward() -> Vec<Entry> {
    let long = format!("\"{}\"", "long".repeat(300_000));
    let values = [
        &long,
        r#"{"id":18446744073709551615,"x":1.50}"#,
        "null",
        "{ \"a\":\r\n1 }",
        " 1",
        "not json",
        "",
    ];
    let mut entries: Vec<_> = (0..)
        .zip(values)
        .map(|(number, value)| entry(&format!("key/{number}"), value))
        .collect();
    entries.push(entry(r#"quote"\"#, "\"♛\""));
    entries
}

async fn back_up_awkward(home: &Home) -> (TempDir, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let (opened, file) = (home.open().await, folder.path().join("all.jsonl"));
    opened
        .store
        .commit(
            awkward()
                .iter()
                .map(|(key, value)| put(key, value))
                .collect(),
        )
        .await
        .unwrap();
    let snapshot = opened.snapshots.snapshot().await.unwrap();
    let backup = back_up(snapshot, &file, &file, &drop).await.unwrap();
    assert_eq!((backup.records, backup.losses.len()), (8, 0));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    (folder, file)
}

/// PostgreSQL sees a closed connection a moment later.
fn let_go(home: &Home) {
    if let Home::Schema(schema) = home {
        schema.cut_connections();
    }
}

async fn a_backup_restores_every_value_exactly_and_only_into_an_empty_store(home: Home) {
    let (_folder, file) = back_up_awkward(&Home::folder()).await;
    let text = fs::read_to_string(&file).unwrap();
    assert!(text.contains(r#"{"key":"key/1","value":{"id":18446744073709551615,"x":1.50}}"#));
    let unused_bot = home.open().await;
    unused_bot
        .store
        .commit(vec![put("uptime/0-0/1", "5")])
        .await
        .unwrap();
    assert!(
        matches!(home.restore(&file).await, Err(BackupError::Open(_))),
        "the bot is running"
    );
    drop(unused_bot);
    let_go(&home);
    assert_eq!(home.restore(&file).await.unwrap(), 8);
    assert!(matches!(
        home.restore(&file).await,
        Err(BackupError::NotEmpty)
    ));
    assert!(home.contents().await == awkward());
    let (_folder, again) = back_up_awkward(&home).await;
    assert!(fs::read_to_string(again).unwrap() == text);
}

async fn a_damaged_backup_is_refused_and_leaves_nothing(home: Home) {
    let (folder, file) = back_up_awkward(&Home::folder()).await;
    let text = fs::read_to_string(&file).unwrap();
    let lines: Vec<_> = text.lines().collect();
    for (damaged, cause) in [
        (
            text[..text.len() - 5].to_owned(),
            "line 10: a line is cut short",
        ),
        (lines[..9].join("\n"), "ends too early"),
        (text.replace("1.50", "1.51"), "checksum"),
        ([&lines[..3], &lines[4..]].concat().join("\n"), "checksum"),
        (
            [&lines[..4], &lines[3..]].concat().join("\n"),
            "line 5: a record is out of place",
        ),
        (text.repeat(2), "more after its end"),
        (
            text.replacen(&format!(r#""format":{FORMAT}"#), r#""format":99"#, 1),
            "upgrade kingme",
        ),
        (String::new(), "not a kingme backup"),
    ] {
        let spoilt = folder.path().join("spoilt.jsonl");
        fs::write(&spoilt, damaged).unwrap();
        let refusal = home.restore(&spoilt).await.unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
    assert_eq!(home.contents().await, []);
}

async fn a_backup_that_has_been_through_windows_still_restores(home: Home) {
    let (_folder, file) = back_up_awkward(&Home::folder()).await;
    let text = fs::read_to_string(&file).unwrap();
    fs::write(&file, format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"))).unwrap();
    home.restore(&file).await.unwrap();
    assert!(home.contents().await == awkward());
}
