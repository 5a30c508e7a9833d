//! The open challenges and running games of a whole server, as far as a caller may see them.

use std::{
    cmp::Reverse,
    sync::Arc,
    time::{Duration, Instant},
};

use quick_cache::sync::Cache;

use super::{Call, Quota};
use crate::{
    chat::{Setups, port::Survey},
    live::Live,
    table::{GuildId, Table},
    view::Problem,
};

/// A survey costs requests that pings need. So a server has this many in a `WINDOW`, and then its last is used again.
const SURVEYS: u8 = 6;
const WINDOW: Duration = Duration::from_secs(30);
const REMEMBERED: usize = 64;

pub struct Overview {
    live: Arc<Live>,
    setups: Arc<Setups>,
    /// A server's last survey, with when its window began and how many that has had.
    surveys: Cache<GuildId, (Arc<dyn Survey>, Instant, u8)>,
    quota: Quota,
}

impl Overview {
    pub fn new(live: Arc<Live>, setups: Arc<Setups>) -> Self {
        Self {
            live,
            setups,
            surveys: Cache::new(REMEMBERED),
            quota: Quota::new(2, 16),
        }
    }

    /// Challenges first, and then the newest. Also tells whether Discord said which channels the caller can see.
    pub async fn tables(&self, call: &Call) -> Result<(Vec<Arc<Table>>, bool), Problem> {
        let (_slot, mut tables) = (self.quota.take(call.who.id)?, Vec::new());
        for venue in self.live.venues_in(call.place.guild) {
            tables.extend(self.live.tables_in(venue).await?);
        }
        let plainly_seen = |table: &Table| {
            table.channel == call.place.channel || table.people().contains(&call.who.id)
        };
        tables.retain(|table| !table.watched && table.stage.invited().is_empty());
        let survey = match tables.iter().all(|table| plainly_seen(table)) {
            true => Ok(None),
            false => self.survey(call.place.guild).await.map(Some).ok_or(()),
        };
        if let Ok(Some(survey)) = &survey {
            // A game's own thread is as public as its channel, even once it has been archived.
            let place = |table: &Table| table.thread_under.unwrap_or(table.channel);
            tables.retain(|table| {
                plainly_seen(table) || survey.shows(place(table), call.who.id, &call.roles)
            });
        } else {
            tables.retain(|table| plainly_seen(table));
        }
        tables.sort_by_key(|table| (table.is_playing(), Reverse(table.started), table.id));
        Ok((tables, survey.is_ok()))
    }

    async fn survey(&self, guild: GuildId) -> Option<Arc<dyn Survey>> {
        let (began, count) = match self
            .surveys
            .get(&guild)
            .filter(|(_, began, _)| began.elapsed() < WINDOW)
        {
            Some((last, _, SURVEYS..)) => return Some(last),
            Some((_, began, count)) => (began, count),
            None => (Instant::now(), 0),
        };
        let survey = Arc::<dyn Survey>::from(self.setups.survey(guild).await.ok()?);
        self.surveys
            .insert(guild, (survey.clone(), began, count + 1));
        Some(survey)
    }
}
