//! Several processes on one PostgreSQL. A process is a runtime here, and one that nobody drives is frozen.

use super::*;

fn shards(first: u32, last: u32, total: u32) -> Shards {
    Shards { first, last, total }
}

#[tokio::test]
async fn a_guild_has_one_owner_even_when_the_totals_differ() {
    let Some(schema) = Schema::new() else { return };
    let claim = |shards| schema.database.claim(shards, Duration::ZERO);
    let _even = claim(shards(0, 0, 2)).await.unwrap();
    let _odd_quarter = claim(shards(1, 1, 4)).await.unwrap();
    for taken in [
        Shards::ALL,
        shards(2, 2, 4),
        shards(5, 5, 8),
        shards(1, 1, 3),
    ] {
        assert!(
            matches!(claim(taken).await, Err(OpenError::ShardsInUse(_))),
            "{taken}"
        );
    }
    claim(shards(7, 7, 8)).await.unwrap();
}

#[tokio::test]
async fn a_cut_connection_is_replaced_and_the_claim_goes_on() {
    let Some(schema) = Schema::new() else { return };
    let store = schema
        .database
        .claim(Shards::ALL, Duration::ZERO)
        .await
        .unwrap();
    schema.cut_connections();
    assert!(store.commit(vec![put("refused", "1")]).await.is_err());
    while !store.is_connected() {
        tokio::time::sleep(Duration::from_millis(10)).await;
    }
    store.commit(vec![put("kept", "1")]).await.unwrap();
    assert_eq!(store.scan("", None, 9).await.unwrap(), [entry("kept", "1")]);
    assert!(
        schema
            .database
            .claim(Shards::ALL, Duration::ZERO)
            .await
            .is_err()
    );
}

#[test]
fn a_process_that_has_lost_its_claim_cannot_write_even_after_its_successor_has_gone() {
    let cut_off = Schema::cut_connections as fn(&Schema);
    let long_silent = |schema: &Schema| {
        schema.execute("UPDATE kingme_claims SET seen_at = now() - interval '16s'")
    };
    for lose_claim in [cut_off, long_silent] {
        let Some(schema) = Schema::new() else { return };
        let frozen = runtime();
        let old = frozen
            .block_on(schema.database.claim(shards(1, 1, 2), Duration::ZERO))
            .unwrap();
        lose_claim(&schema);
        runtime().block_on(async {
            let successor = schema
                .database
                .claim(Shards::ALL, Duration::ZERO)
                .await
                .unwrap();
            successor
                .commit(vec![put("game", "2"), put("other", "2")])
                .await
                .unwrap();
        });
        frozen.block_on(async {
            assert!(
                old.commit(vec![put("game", "1"), ("other".into(), None)])
                    .await
                    .is_err()
            );
            old.ousted().await;
            assert!(
                old.commit(vec![put("game", "1")]).await.is_err() && old.get("game").await.is_err()
            );
        });
        assert_eq!(
            runtime().block_on(Home::Schema(schema.into()).contents()),
            [entry("game", "2"), entry("other", "2")]
        );
    }
}
