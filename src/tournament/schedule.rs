//! What time brings: a start, a lapse, and the next tournament of a series.

use time::{Date, Month, OffsetDateTime};

use super::{Closure, Repeat, Stage, Tournament};
use crate::table::{DAY, Millis, SECOND, TournamentId};

/// How long a tournament without a set time waits for somebody to start it.
const PATIENCE: Millis = 30 * DAY;
/// The least time that people get to join the next of a series.
const LEAST_NOTICE: Millis = DAY;

impl Tournament {
    /// When it starts or lapses, if nobody acts. Derived from the tournament alone, so a restart forgets nothing.
    pub fn due(&self) -> Option<Millis> {
        (self.stage == Stage::Open).then(|| self.starts.unwrap_or(self.opened + PATIENCE))
    }

    /// Whether it is over, and its series goes on. Cancelling a tournament ends its series.
    pub fn has_sequel(&self) -> bool {
        let ran_its_course = matches!(self.stage, Stage::Finished | Stage::Closed(Closure::TooFew));
        ran_its_course && self.plan.repeat.is_some()
    }

    /// The next of its series, open for entries. A date that this one has overrun is left out.
    pub fn sequel(&self, id: TournamentId, now: Millis) -> Option<Self> {
        let (repeat, starts) = (
            self.plan.repeat?,
            self.starts.filter(|_| self.has_sequel())?,
        );
        let first = self.series_began.unwrap_or(starts);
        let mut dates = (1..).map_while(|count| later(first, repeat, count));
        let next = dates.find(|date| *date > starts && *date >= now + LEAST_NOTICE)?;
        let (venue, plan) = ((self.guild, self.channel), self.plan.clone());
        Some(Self {
            series_began: Some(first),
            ..Self::open(id, venue, plan, self.creator, now, Some(next))
        })
    }
}

/// `count` weeks or months after `moment`, at the same time of day in UTC. A month that is too short gives its last day.
fn later(moment: Millis, repeat: Repeat, count: u32) -> Option<Millis> {
    if repeat == Repeat::Weekly {
        return moment.checked_add(7 * DAY * Millis::from(count));
    }
    let seconds = i64::try_from(moment / SECOND).ok()?;
    let date = OffsetDateTime::from_unix_timestamp(seconds).ok()?.date();
    let months = u32::from(u8::from(date.month())) - 1 + count;
    let year = date.year() + i32::try_from(months / 12).ok()?;
    let month = Month::January.nth_next((months % 12) as u8);
    let then = Date::from_calendar_date(year, month, date.day().min(month.length(year))).ok()?;
    Some(moment + DAY * (then - date).whole_days().unsigned_abs())
}
