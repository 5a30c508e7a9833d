//! sled's files, damaged. A store either holds everything, or says what it has lost.

use std::{fs, path::PathBuf};

use super::*;

const SEGMENT: usize = 512 << 10;

fn game(number: usize) -> Entry {
    let value = format!("\"moves of game {number:04} {}\"", "x".repeat(700));
    (format!("game/{number:04}"), value)
}

fn games(count: usize) -> Vec<Entry> {
    (0..count).map(game).collect()
}

async fn commit(folder: &Path, entries: &[Entry]) {
    let store = SledStore::open(folder).unwrap();
    for some in entries.chunks(entries.len().div_ceil(10)) {
        let batch = some.iter().map(|(key, value)| put(key, value));
        store.commit(batch.collect()).await.unwrap();
    }
}

/// A data folder whose games sled will read from its log at the next start.
async fn with_games(count: usize) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    commit(folder.path(), &games(count)).await;
    folder
}

/// One whose games are older than sled's snapshot.
async fn with_old_games(count: usize) -> TempDir {
    let folder = with_games(count).await;
    drop(SledStore::open(folder.path()).unwrap());
    folder
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder.join("store")).unwrap();
    let mut paths = Vec::from_iter(entries.map(|entry| entry.unwrap().path()));
    paths.retain(|path| path.is_file());
    paths.sort();
    paths
}

fn copy(folder: &Path) -> TempDir {
    let copy = tempfile::tempdir().unwrap();
    fs::create_dir(copy.path().join("store")).unwrap();
    for file in files(folder) {
        fs::copy(&file, copy.path().join(file.strip_prefix(folder).unwrap())).unwrap();
    }
    copy
}

fn edit(file: &Path, change: impl FnOnce(&mut Vec<u8>)) {
    let mut bytes = fs::read(file).unwrap();
    change(&mut bytes);
    fs::write(file, bytes).unwrap();
}

/// Flips a bit in every copy of these games, in place.
fn spoil(folder: &Path, numbers: &[usize]) {
    use std::io::{Seek, SeekFrom};
    let path = folder.join("store/db");
    let bytes = fs::read(&path).unwrap();
    let mut file = fs::File::options().write(true).open(path).unwrap();
    for number in numbers {
        let text = format!("moves of game {number:04}").into_bytes();
        for at in (0..bytes.len()).filter(|&at| bytes[at] == b'm' && bytes[at..].starts_with(&text))
        {
            file.seek(SeekFrom::Start(at as u64)).unwrap();
            file.write_all(b"i").unwrap();
        }
    }
}

async fn rescue(folder: &Path) -> Result<(Vec<Entry>, Vec<String>), OpenError> {
    let (mut store, mut entries) = (StoppedStore::open(folder)?, Vec::new());
    loop {
        match store.next_page().await.unwrap() {
            page if page.is_empty() => return Ok((entries, store.losses())),
            page => entries.extend(page),
        }
    }
}

fn refusal(folder: &Path) -> String {
    match SledStore::open(folder) {
        Err(error @ OpenError::Damaged { .. }) => error.to_string(),
        other => panic!("{:?}", other.err()),
    }
}

#[tokio::test]
async fn a_store_that_is_behind_its_count_is_refused_every_time_and_its_beginning_can_be_rescued() {
    let folder = with_games(10).await;
    spoil(folder.path(), &[6]);
    for _ in 0..2 {
        let refusal = refusal(folder.path());
        for part in ["data folder", "first 7 of the 11 commits", "kingme restore"] {
            assert!(refusal.contains(part), "{refusal}");
        }
        let (entries, losses) = rescue(folder.path()).await.unwrap();
        assert_eq!((entries, losses.len()), (games(6), 1));
    }
}

#[tokio::test]
async fn a_segment_that_sled_passes_over_is_noticed() {
    let folder = with_games(40).await;
    let store = SledStore::open(folder.path()).unwrap();
    for round in 0..24 {
        let filler = "f".repeat(60_000);
        let mut batch = vec![put("zz/filler", &filler)];
        batch.push(put(&game(round).0, "changed"));
        store.commit(batch).await.unwrap();
    }
    let wanted = store.scan("", None, 99).await.unwrap();
    drop(store);
    let length = folder.path().join("store/db").metadata().unwrap().len();
    let mut refused = 0;
    for header in (0..length as usize).step_by(SEGMENT) {
        let copy = copy(folder.path());
        edit(&copy.path().join("store/db"), |bytes| bytes[header] ^= 1);
        refused += usize::from(!is_whole_or_says_so(copy.path(), &wanted).await);
    }
    assert!(refused > 0);
}

/// Gives whether it was whole.
async fn is_whole_or_says_so(folder: &Path, wanted: &[Entry]) -> bool {
    let whole = match SledStore::open(folder) {
        Ok(store) => {
            let whole = store.scan("", None, 9999).await.unwrap() == wanted;
            assert_eq!(whole, SledStore::inspect(folder).unwrap().is_empty());
            whole
        }
        Err(OpenError::Damaged { .. } | OpenError::Store(StoreError::NewerFormat { .. })) => false,
        Err(other) => panic!("{other}"),
    };
    if let Ok((entries, losses)) = rescue(folder).await {
        assert!(entries == wanted || !losses.is_empty());
    }
    whole
}

#[tokio::test]
async fn no_flip_or_cut_or_missing_file_loses_anything_in_silence() {
    let (mut dice, wanted) = (fastrand::Rng::with_seed(3), games(60));
    let folder = with_old_games(40).await;
    commit(folder.path(), &wanted[40..]).await;
    for file in files(folder.path()) {
        let rounds = if file.ends_with("db") { 30 } else { 5 };
        for round in 0..rounds {
            let copy = copy(folder.path());
            let file = copy.path().join(file.strip_prefix(&folder).unwrap());
            edit(&file, |bytes| {
                let at = dice.usize(..=bytes.iter().rposition(|&byte| byte != 0).unwrap());
                match round % 3 {
                    0 => bytes.truncate(at),
                    _ => bytes[at] ^= 1 << dice.u8(..8),
                }
            });
            if round == 0 {
                fs::remove_file(&file).unwrap();
            }
            is_whole_or_says_so(copy.path(), &wanted).await;
        }
    }
}

#[tokio::test]
async fn everything_is_rescued_when_only_sleds_own_notes_are_damaged() {
    let folder = with_old_games(30).await;
    for file in files(folder.path())
        .iter()
        .filter(|file| !file.ends_with("db"))
    {
        edit(file, |bytes| bytes[0] ^= 0x40);
    }
    refusal(folder.path());
    assert_eq!(rescue(folder.path()).await.unwrap(), (games(30), vec![]));
    assert_eq!(
        fs::read_dir(&folder).unwrap().count(),
        2,
        "the copy is gone"
    );
}

#[tokio::test]
async fn unreadable_old_games_cost_only_their_pages() {
    let (folder, spoilt) = (with_old_games(300).await, [0, 100, 140]);
    spoil(folder.path(), &spoilt);
    let (rescued, losses) = rescue(folder.path()).await.unwrap();
    assert_eq!(losses.len(), 3, "{losses:?}");
    for number in 0..300 {
        let distance = spoilt.map(|other| other.abs_diff(number)).into_iter().min();
        match distance.unwrap() {
            0 => assert!(!rescued.contains(&game(number))),
            17.. => assert!(rescued.contains(&game(number)), "{number}"),
            _ => {}
        }
    }
    for _ in 0..2 {
        let store = SledStore::open(folder.path()).unwrap();
        assert!(store.scan("", None, 999).await.unwrap() == rescued);
        assert_eq!(store.snapshot().await.unwrap().losses().len(), 1);
    }
    assert!(folder.path().join("damaged/store-1/db").exists());
}

#[tokio::test]
async fn a_store_that_has_lost_many_pages_is_left_to_the_operator() {
    let folder = with_old_games(300).await;
    spoil(folder.path(), &Vec::from_iter((0..200).step_by(8)));
    assert!(refusal(folder.path()).contains("of its 300 records are lost"));
}
