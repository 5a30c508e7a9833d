use super::*;

#[tokio::test]
async fn a_long_value_survives_reopening() {
    let folder = tempfile::tempdir().unwrap();
    let long = "é".repeat(9000);
    let store = SledStore::open(folder.path()).unwrap();
    store
        .commit(vec![
            ("a".into(), Some(long.clone())),
            ("a/b".into(), Some("1".into())),
        ])
        .await
        .unwrap();
    assert!(matches!(
        SledStore::open(folder.path()),
        Err(OpenError::FolderInUse(_))
    ));
    drop(store);
    let store = SledStore::open(folder.path()).unwrap();
    assert_eq!(
        store.scan("a", None, 9).await.unwrap(),
        [("a".into(), long), ("a/b".into(), "1".into())]
    );
}
