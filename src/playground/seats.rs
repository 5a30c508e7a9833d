//! The people whom the page can act as.

use std::{fs, io, path::PathBuf};

use parking_lot::Mutex;
use serde::{Deserialize, Serialize};
use tracing::warn;

use crate::{
    rules::text,
    table::{Person, UserId},
};

const COUNT: usize = 4;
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
        (index < COUNT)
            .then_some(Self(index))
            .ok_or("there is no such seat")
    }
}

impl Seat {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..COUNT).map(Self)
    }

    pub fn id(self) -> UserId {
        UserId(FIRST_ID + self.0 as u64)
    }

    /// The last seat, since a moderator can end only other people's games.
    pub fn moderates(self) -> bool {
        self.0 == COUNT - 1
    }

    fn label(self) -> String {
        format!("Seat {}", self.0 + 1)
    }
}

#[derive(Debug, thiserror::Error)]
pub enum RenameError {
    #[error("A name has at most {LONGEST_NAME} characters, on one line.")]
    Unfit,
    #[error("The name could not be saved: {0}.")]
    Unsaved(#[from] io::Error),
}

/// The seats' names, kept a line each in a file. A seat with an empty line goes by its label.
pub struct Seats {
    file: PathBuf,
    names: Mutex<[String; COUNT]>,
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
        let mut lines = text::lines(&saved);
        let names = std::array::from_fn(|_| lines.next().and_then(fit).unwrap_or_default());
        Self {
            file,
            names: Mutex::new(names),
        }
    }

    pub fn person(&self, seat: Seat) -> Person {
        let name = self.names.lock()[seat.0].clone();
        Person {
            id: seat.id(),
            name: if name.is_empty() { seat.label() } else { name },
        }
    }

    /// The seat with that label, or else that name.
    pub fn find(&self, typed: &str) -> Option<Seat> {
        let plain = |name: &str| name.replace([' ', ',', '@'], "").to_lowercase();
        let find = |name: &dyn Fn(Seat) -> String| {
            Seat::all().find(|&seat| plain(&name(seat)) == plain(typed))
        };
        find(&Seat::label).or_else(|| find(&|seat| self.person(seat).name))
    }

    pub fn rename(&self, seat: Seat, name: &str) -> Result<(), RenameError> {
        let mut names = self.names.lock();
        let mut renamed = names.clone();
        renamed[seat.0] = fit(name).ok_or(RenameError::Unfit)?;
        let folder = self.file.parent().unwrap_or(&self.file);
        let draft = tempfile::Builder::new().make_in(folder, |path| fs::File::create_new(path))?;
        fs::write(&draft, renamed.join("\n") + "\n")?;
        draft.persist(&self.file).map_err(std::io::Error::from)?;
        *names = renamed;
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
        let names: Vec<String> = Seat::all().map(|seat| load().person(seat).name).collect();
        assert_eq!(names, ["Seat 1", "Zoë", "Seat 3", "Seat 4"]);
        assert_eq!(
            ["@zoË", "seat2", "Seat 5"].map(|typed| load().find(typed)),
            [Some(Seat(1)), Some(Seat(1)), None]
        );
    }
}
