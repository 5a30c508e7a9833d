//! The data folder, as a kill, a power cut or a scrub leaves it.

use std::{fs, path::PathBuf};

use super::*;

async fn commit(home: &Home, batch: Batch) {
    home.open().await.store.commit(batch).await.unwrap();
}

fn home() -> (Home, PathBuf) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().to_owned();
    (Home::Folder(folder), path)
}

fn holds(path: &Path, text: &str) -> bool {
    match fs::read_dir(path) {
        Ok(mut entries) => entries.any(|entry| holds(&entry.unwrap().path(), text)),
        Err(_) => String::from_utf8_lossy(&fs::read(path).unwrap()).contains(text),
    }
}

#[tokio::test]
async fn what_a_start_that_was_cut_short_leaves_is_ignored() {
    let (home, path) = home();
    fs::create_dir(path.join("store")).unwrap();
    fs::write(path.join("store/conf"), "segment_size: 52").unwrap();
    commit(&home, vec![put("kept", "1")]).await;
    fs::write(path.join("store/snap.00000000FFFFFFFF.generating"), "").unwrap();
    assert_eq!(home.contents().await, [entry("kept", "1")]);
}

#[tokio::test]
async fn a_count_that_a_power_cut_has_left_behind_or_empty_catches_up() {
    let (home, path) = home();
    let count = path.join("store/commits");
    commit(&home, vec![put("kept", "1")]).await;
    let earlier = fs::read(&count).unwrap();
    commit(&home, vec![put("kept", "2")]).await;
    let latest = fs::read(&count).unwrap();
    for left in [earlier, Vec::new(), vec![0; latest.len()]] {
        fs::write(&count, left).unwrap();
        assert_eq!(home.contents().await, [entry("kept", "2")]);
        assert_eq!(fs::read(&count).unwrap(), latest);
    }
}

#[tokio::test]
async fn a_scrub_leaves_what_was_deleted_in_no_file_after_the_next_start() {
    let (home, path) = home();
    commit(&home, vec![put("kept", "1"), put("person", "annika")]).await;
    commit(&home, vec![("person".into(), None)]).await;
    let store = home.open().await.store;
    store.commit(vec![(SCRUB.into(), None)]).await.unwrap();
    store.commit(vec![put("later", "2")]).await.unwrap();
    drop(store);
    assert!(holds(&path, "annika"));
    let wanted = [entry("kept", "1"), entry("later", "2")];
    assert_eq!(home.contents().await, wanted);
    assert!(!holds(&path, "annika"));
    fs::write(path.join("store/witness"), "").unwrap();
    assert_eq!(home.contents().await, wanted);
    assert!(path.join("store/witness").exists(), "it is done only once");
}

#[tokio::test]
async fn a_kill_at_any_step_of_a_swap_leaves_one_whole_store() {
    for (old_name, new_name, wanted) in [
        ("store", "store.restoring", "old"),
        ("store", "store.ready", "old"),
        ("store.replaced", "store.ready", "new"),
        ("store.replaced", "store", "new"),
    ] {
        let (killed, path) = home();
        for (name, value) in [(old_name, "old"), (new_name, "new")] {
            let (other, other_path) = home();
            commit(&other, vec![put("which", value)]).await;
            fs::rename(other_path.join("store"), path.join(name)).unwrap();
        }
        assert!(SledStore::exists(&path));
        assert_eq!(killed.contents().await, [entry("which", wanted)]);
        assert_eq!(fs::read_dir(path).unwrap().count(), 2, "store and lock");
    }
}

#[tokio::test]
async fn an_inspection_makes_no_file_and_names_what_is_wrong() {
    let (home, path) = home();
    assert!(
        SledStore::inspect(&path.join("new/data"))
            .unwrap()
            .is_empty()
    );
    assert_eq!(fs::read_dir(&path).unwrap().count(), 0);
    commit(&home, vec![put("kept", "1")]).await;
    let refusal = |path: &Path| SledStore::inspect(path).unwrap_err().to_string();
    assert!(refusal(&path.join("lock/data")).contains("is not a folder"));
    fs::remove_file(path.join("store/db")).unwrap();
    assert!(refusal(&path).contains("db is missing"));
}
