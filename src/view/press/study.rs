//! The buttons with which a game is studied, and their ids.

use std::fmt;

use super::{
    Press, ReviewSource,
    id::{read, read_spin},
};
use crate::{rules::chinese::Hole, table::TableId, view::scene::Spin};

/// Something to do at one position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Study {
    pub spot: Spot,
    pub act: Act,
    pub angle: Angle,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Spot {
    /// A reviewed game, after so many plies.
    Step(ReviewSource, usize),
    /// A position that someone has explored to, which is held in memory.
    Explored(TableId),
    /// A line of the opening book: each move as its place among the legal ones, which an id spells as a letter.
    Book(Vec<u8>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Show,
    /// A frame of the explanation of the mistake that was made here.
    Why(usize),
    /// Offers the moves.
    Choose(Choosing),
    /// Makes the move whose name has this [`digest`](crate::view::long_moves::digest).
    Move(u32),
    /// Takes back an explored move.
    Back,
    Explore,
    /// Starts a game against the bot.
    Play,
}

/// How far someone has got towards a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Choosing {
    pub peg: Option<Hole>,
    /// How many choices come before those shown.
    pub skipped: usize,
}

/// Which way the board is seen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Angle {
    pub flipped: bool,
    pub spin: Spin,
}

impl Study {
    /// Shows a spot the usual way up.
    pub fn of(spot: Spot) -> Self {
        let (act, angle) = (Act::Show, Angle::default());
        Self { spot, act, angle }
    }

    /// Does `act` at the same spot.
    pub fn with(&self, act: Act) -> Press {
        self.at(self.spot.clone(), act)
    }

    /// Does `act` at another spot, with the board the same way up.
    pub fn at(&self, spot: Spot, act: Act) -> Press {
        let angle = self.angle;
        Press::Study(Self { spot, act, angle })
    }

    pub fn seen_from(&self, angle: Angle) -> Press {
        Press::Study(Self {
            angle,
            ..self.clone()
        })
    }

    pub(super) fn read(words: &[&str]) -> Option<Self> {
        let [flipped, right, up, act, spot @ ..] = words else {
            return None;
        };
        let act = match act.split('.').collect::<Vec<_>>()[..] {
            ["show"] => Act::Show,
            ["why", frame] => Act::Why(read(frame)?),
            ["choose", peg, skipped] => Act::Choose(Choosing {
                peg: match peg {
                    "" => None,
                    peg => Some(read(peg)?),
                },
                skipped: read(skipped)?,
            }),
            ["m", digest] => Act::Move(read(digest)?),
            ["back"] => Act::Back,
            ["explore"] => Act::Explore,
            ["play"] => Act::Play,
            _ => return None,
        };
        let spot = match *spot {
            ["book", line] => {
                let place = |letter: u8| letter.is_ascii_lowercase().then(|| letter - b'a');
                Spot::Book(line.bytes().map(place).collect::<Option<_>>()?)
            }
            ["explored", id] => Spot::Explored(read(id)?),
            ["step", ply, id] => Spot::Step(ReviewSource::Stored(read(id)?), read(ply)?),
            ["step", ply, file, game] => {
                Spot::Step(ReviewSource::Given(read(file)?, read(game)?), read(ply)?)
            }
            _ => return None,
        };
        let angle = Angle {
            flipped: read::<u8>(flipped)? > 0,
            spin: read_spin(right, up)?,
        };
        Some(Self { spot, act, angle })
    }
}

impl fmt::Display for Study {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Angle { flipped, spin } = self.angle;
        write!(f, "{}:{}:{}:", u8::from(flipped), spin.right, spin.up)?;
        match self.act {
            Act::Show => write!(f, "show"),
            Act::Why(frame) => write!(f, "why.{frame}"),
            Act::Choose(Choosing { peg, skipped }) => {
                let peg = peg.map(|hole| hole.to_string()).unwrap_or_default();
                write!(f, "choose.{peg}.{skipped}")
            }
            Act::Move(digest) => write!(f, "m.{digest}"),
            Act::Back => write!(f, "back"),
            Act::Explore => write!(f, "explore"),
            Act::Play => write!(f, "play"),
        }?;
        match &self.spot {
            Spot::Book(line) => {
                let letters = line.iter().map(|place| char::from(b'a' + place));
                write!(f, ":book:{}", String::from_iter(letters))
            }
            Spot::Explored(id) => write!(f, ":explored:{id}"),
            Spot::Step(ReviewSource::Stored(id), ply) => write!(f, ":step:{ply}:{id}"),
            Spot::Step(ReviewSource::Given(file, game), ply) => {
                write!(f, ":step:{ply}:{file}:{game}")
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ids_on_messages_already_sent_keep_their_meaning() {
        let id = "0123456789ab".parse().unwrap();
        let (stored, given) = (ReviewSource::Stored(id), ReviewSource::Given(id, 2));
        let picked = Choosing {
            peg: Some(4),
            skipped: 15,
        };
        let acts = [
            ("show", Act::Show),
            ("why.3", Act::Why(3)),
            ("choose..0", Act::Choose(Choosing::default())),
            ("choose.4.15", Act::Choose(picked)),
            ("m.99", Act::Move(99)),
            ("back", Act::Back),
            ("explore", Act::Explore),
            ("play", Act::Play),
        ];
        let spots = [
            ("book:", Spot::Book(Vec::new())),
            ("book:ea", Spot::Book(vec![4, 0])),
            ("explored:0123456789ab", Spot::Explored(id)),
            ("step:6:0123456789ab", Spot::Step(stored, 6)),
            ("step:6:0123456789ab:2", Spot::Step(given, 6)),
        ];
        let angle = Angle {
            flipped: true,
            spin: Spin { right: 2, up: 7 },
        };
        for (act_id, act) in acts {
            for (spot_id, spot) in spots.clone() {
                let id = format!("1:study:1:2:7:{act_id}:{spot_id}");
                let press = Press::Study(Study { spot, act, angle });
                assert_eq!(press.to_string(), id);
                assert_eq!(Press::read(&id), Some(press));
            }
        }
    }
}
