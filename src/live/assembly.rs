//! The parts of this layer, put together.

use std::sync::Arc;

use super::{Eraser, Ledger, Links, Live, Thinkers, TimeSource, Timekeeper, Tournaments};
use crate::store::{Shards, StoreError, records::Records};

/// The live tables of some shards, with no background work begun.
pub struct Assembly {
    pub time: Arc<Timekeeper>,
    pub ledger: Arc<Ledger>,
    pub live: Arc<Live>,
    pub tournaments: Arc<Tournaments>,
    pub links: Arc<Links>,
    pub eraser: Arc<Eraser>,
}

impl Assembly {
    pub async fn load(
        records: &Arc<Records>,
        time: Arc<dyn TimeSource>,
        thinkers: Arc<Thinkers>,
        shards: Shards,
    ) -> Result<Self, StoreError> {
        let time = Arc::new(Timekeeper::load(time, records.clone()).await?);
        let ledger = Arc::new(Ledger::new(records.clone()));
        let live = Arc::new(
            Live::load(
                records.clone(),
                time.clone(),
                ledger.clone(),
                thinkers,
                shards,
            )
            .await?,
        );
        let links = Arc::new(Links::new(records.clone(), time.clone(), shards));
        let tournaments =
            Tournaments::load(records.clone(), time.clone(), live.clone(), shards).await?;
        let eraser = Arc::new(Eraser::new(
            live.clone(),
            tournaments.clone(),
            links.clone(),
            ledger.clone(),
            time.clone(),
            records.clone(),
            shards,
        ));
        Ok(Self {
            time,
            ledger,
            live,
            tournaments,
            links,
            eraser,
        })
    }
}
