//! Reading the live tables at the start.

use std::collections::HashSet;

use super::Timekeeper;
use crate::{
    store::{
        Shards, StoreError,
        records::{LiveTables, Records, Write},
    },
    table::{MINUTE, Table},
};

/// The live tables of these shards. One that could not be played at an earlier start gives its mover a fresh turn, and
/// so does one whose turn a wrong clock has put in the future.
pub async fn load(
    records: &Records,
    time: &Timekeeper,
    shards: Shards,
) -> Result<Vec<Table>, StoreError> {
    // With a full disk the games can still be looked at, and the next start tries again.
    let brought_back = records.bring_back(shards).await;
    let LiveTables {
        mut tables,
        unreadable,
    } = records.live_tables(shards).await?;
    let (paused, mut write) = (
        HashSet::<_>::from_iter(records.paused().await?),
        Write::default(),
    );
    for id in unreadable.into_iter().filter(|id| !paused.contains(id)) {
        write.pause(id);
    }
    for table in &mut tables {
        if paused.contains(&table.id)
            || Timekeeper::steady_at(table, table.turn_started) > time.steady() + MINUTE
        {
            let restarted = time.restarted(table);
            write.table(Some(table), &restarted);
            write.unpause(table.id);
            *table = restarted;
        }
    }
    let stored = if write.is_empty() {
        Ok(())
    } else {
        records.commit(write).await
    };
    if let Err(cause) = brought_back.and(stored) {
        tracing::warn!("games that were unreadable could not be put in order: {cause}");
    }
    Ok(tables)
}
