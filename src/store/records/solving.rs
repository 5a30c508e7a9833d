//! A person's puzzle ratings. They are apart from the profile, which every board reads and an older kingme rewrites.

use serde::{Deserialize, Serialize};

use super::{ReadError, Records, Write, keys, write::entry};
use crate::table::{PuzzleRating, Solving, UserId};

#[derive(Serialize, Deserialize)]
struct SolvingRecord {
    /// The rating, and the first tries that have moved it.
    checkers: (i32, u32),
    chinese_checkers: (i32, u32),
    tried: Vec<u32>,
    shown_day: u32,
}

impl Records {
    pub async fn solving(&self, user: UserId) -> Result<Solving, ReadError> {
        let record: Option<SolvingRecord> = self.reader.get(&keys::solving(user)).await?;
        let rating = |(points, tries)| PuzzleRating { points, tries };
        Ok(record.map_or_else(Solving::default, |record| Solving {
            ratings: [record.checkers, record.chinese_checkers].map(rating),
            tried: record.tried,
            shown_day: record.shown_day,
        }))
    }
}

impl Write {
    pub fn solving(&mut self, user: UserId, solving: &Solving) {
        let [checkers, chinese_checkers] = solving.ratings.map(|it| (it.points, it.tries));
        let record = SolvingRecord {
            checkers,
            chinese_checkers,
            tried: solving.tried.clone(),
            shown_day: solving.shown_day,
        };
        self.batch.push(entry(keys::solving(user), 2, &record));
    }
}
