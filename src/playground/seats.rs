//! The people whom the page can act as.

use std::{fs, io, path::PathBuf};

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tracing::warn;

use super::save;
use crate::{
    rules::text,
    table::{Person, UserId},
    view::{
        Language,
        playground::{self, Slip},
    },
};

/// How many there are at first, and how many there can be: a full tournament.
const FEWEST: usize = 4;
pub const MOST_SEATS: usize = 64;
/// As on Discord.
pub const LONGEST_NAME: usize = 32;
/// Long, like Discord's ids, and yet exact in JavaScript.
const FIRST_ID: u64 = 1_000_000_000_000_001;

/// One of the seats, by its index.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "usize")]
pub struct Seat(usize);

impl TryFrom<usize> for Seat {
    type Error = &'static str;

    fn try_from(index: usize) -> Result<Self, Self::Error> {
        (index < MOST_SEATS)
            .then_some(Self(index))
            .ok_or("there is no such seat")
    }
}

impl Seat {
    /// Every seat that there could be.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..MOST_SEATS).map(Self)
    }

    pub fn id(self) -> UserId {
        UserId(FIRST_ID + self.0 as u64)
    }

    /// Whether it has Manage Messages and Manage Server. It is not the first, since a moderator can end only other
    /// people's games.
    pub fn moderates(self) -> bool {
        self.0 == FEWEST - 1
    }

    fn label(self, language: Language) -> String {
        playground::seat(language, self.0 + 1)
    }
}

/// The seats' names, kept a line each in a file. A seat with an empty line goes by its label.
pub struct Seats {
    file: PathBuf,
    names: Mutex<Vec<String>>,
}

impl Seats {
    pub fn load(file: PathBuf) -> Self {
        let saved = fs::read(&file).unwrap_or_else(|error| {
            if error.kind() != io::ErrorKind::NotFound {
                warn!("cannot read {}: {error}", file.display());
            }
            Vec::new()
        });
        let saved = text::decode(&saved);
        // The last line's end begins no further seat.
        let lines = text::lines(&saved).take(saved.lines().count().min(MOST_SEATS));
        let mut names: Vec<String> = lines.map(|line| fit(line).unwrap_or_default()).collect();
        names.resize(names.len().max(FEWEST), String::new());
        Self {
            file,
            names: Mutex::new(names),
        }
    }

    pub fn all(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::all().take(self.names.lock().len())
    }

    pub fn require(&self, seat: Seat) -> Result<(), Slip> {
        (self.all().any(|known| known == seat).then_some(())).ok_or(Slip::NoSuchSeat)
    }

    pub fn person(&self, language: Language, seat: Seat) -> Person {
        let name = self.names.lock().get(seat.0).cloned().unwrap_or_default();
        Person {
            id: seat.id(),
            name: if name.is_empty() {
                seat.label(language)
            } else {
                name
            },
        }
    }

    /// The seat with that label, in `language` or in English, or else that name.
    pub fn find(&self, language: Language, typed: &str) -> Option<Seat> {
        let plain = |name: &str| name.replace([' ', ',', '@'], "").to_lowercase();
        let find = |name: &dyn Fn(Seat) -> String| {
            self.all().find(|&seat| plain(&name(seat)) == plain(typed))
        };
        (find(&|seat| seat.label(language)))
            .or_else(|| find(&|seat| seat.label(Language::default())))
            .or_else(|| find(&|seat| self.person(language, seat).name))
    }

    pub fn rename(&self, seat: Seat, name: &str) -> Result<(), Slip> {
        self.change(|names| {
            *names.get_mut(seat.0).ok_or(Slip::NoSuchSeat)? =
                fit(name).ok_or(Slip::UnfitName(LONGEST_NAME))?;
            Ok(())
        })
    }

    pub fn add(&self, count: usize) -> Result<(), Slip> {
        self.change(|names| {
            if count > MOST_SEATS - names.len() {
                return Err(Slip::TooManySeats(MOST_SEATS));
            }
            names.resize(names.len() + count, String::new());
            Ok(())
        })
    }

    fn change(
        &self,
        change: impl FnOnce(&mut Vec<String>) -> Result<(), Slip>,
    ) -> Result<(), Slip> {
        let mut names = self.names.lock();
        let mut changed = names.clone();
        change(&mut changed)?;
        save(&self.file, &(changed.join("\n") + "\n"))
            .map_err(|cause| Slip::Unsaved(cause.to_string()))?;
        *names = changed;
        Ok(())
    }
}

fn fit(name: &str) -> Option<String> {
    let name = name.trim();
    (name.chars().count() <= LONGEST_NAME && !name.contains(char::is_control))
        .then(|| name.to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_outlasts_a_restart_and_an_unfit_one_changes_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let load = || Seats::load(folder.path().join("seats.txt"));
        load().rename(Seat(1), " Zoë ").unwrap();
        for unfit in ["two\nlines", &"a".repeat(33)] {
            assert!(load().rename(Seat(1), unfit).is_err());
        }
        let names: Vec<String> = load()
            .all()
            .map(|seat| load().person(Language::default(), seat).name)
            .collect();
        assert_eq!(names, ["Seat 1", "Zoë", "Seat 3", "Seat 4"]);
        assert_eq!(
            ["@zoË", "seat2", "Seat 5"].map(|typed| load().find(Language::default(), typed)),
            [Some(Seat(1)), Some(Seat(1)), None]
        );
    }

    #[test]
    fn added_seats_outlast_a_restart_and_stop_at_a_full_tournament() {
        let folder = tempfile::tempdir().unwrap();
        let load = || Seats::load(folder.path().join("seats.txt"));
        assert!(load().rename(Seat(4), "Nobody").is_err());
        load().add(1).unwrap();
        assert_eq!(load().find(Language::default(), "Seat 5"), Some(Seat(4)));
        assert!(load().add(60).is_err() && load().add(usize::MAX).is_err());
        load().add(59).unwrap();
        assert_eq!(load().all().count(), 64);
    }
}
