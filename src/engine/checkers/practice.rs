//! Won endings to play out, drawn from the tables. Red always has the move and the win.

use std::ops::RangeInclusive;

use fastrand::Rng;
use serde::{Deserialize, Serialize};

use super::{Endgames, endgames::SMALL, score::WIN};
use crate::{
    engine::alphabeta::Tables,
    rules::american::{Position, Side, Square, bits},
};

/// How many random placings are tried for a win that is long enough.
const TRIES: usize = 200_000;

/// A kind of ending.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ending {
    TwoKings,
    KingAndMan,
    Trap,
    TwoAgainstTwo,
    Race,
    FirstPosition,
    ThreeKings,
    ExtraMan,
    ThirdPosition,
}

/// What perfect play would bring Red.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outlook {
    /// In so many more moves of Red's.
    Win(u8),
    Draw,
    Loss,
    /// The tables have no word on it, as when the five-piece ones have been deleted.
    Unknown,
}

/// A piece, and the squares on which it may start.
struct Placing {
    side: Side,
    king: bool,
    squares: RangeInclusive<Square>,
}

const fn king(side: Side) -> Placing {
    Placing {
        side,
        king: true,
        squares: 1..=32,
    }
}

const fn man(side: Side, squares: RangeInclusive<Square>) -> Placing {
    Placing {
        side,
        king: false,
        squares,
    }
}

impl Ending {
    /// Easiest first, among those of up to four pieces and then among those of five.
    pub const ALL: [Self; 9] = [
        Self::TwoKings,
        Self::KingAndMan,
        Self::Trap,
        Self::TwoAgainstTwo,
        Self::Race,
        Self::FirstPosition,
        Self::ThreeKings,
        Self::ExtraMan,
        Self::ThirdPosition,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::TwoKings => "two-kings",
            Self::KingAndMan => "king-and-man",
            Self::Trap => "trap",
            Self::TwoAgainstTwo => "two-against-two",
            Self::Race => "race",
            Self::FirstPosition => "first-position",
            Self::ThreeKings => "three-kings",
            Self::ExtraMan => "extra-man",
            Self::ThirdPosition => "third-position",
        }
    }

    /// Whether the tables that are loaded hold it.
    pub fn is_in(self, endgames: &Endgames) -> bool {
        self.recipe().0.len() <= endgames.pieces() as usize
    }

    /// Whether the tables that are built unasked hold it.
    pub fn is_built_in(self) -> bool {
        self.recipe().0.len() <= SMALL
    }

    /// A quiet position of this kind, in which Red has a choice. `None` if the tables lack it.
    pub fn deal(self, endgames: &Endgames, random: &mut Rng) -> Option<Position> {
        let (pieces, fewest_moves) = self.recipe();
        let suits = |position: &Position| {
            position.jumpers() == 0
                && position.passed().jumpers() == 0
                // This is from memory, where the length may need the disk.
                && endgames.probe(position).is_some_and(|score| score > 0)
                && position.legal_moves().len() > 1
                && matches!(Outlook::of(endgames, position), Outlook::Win(moves) if moves >= fewest_moves)
        };
        self.is_in(endgames).then_some(())?;
        (0..TRIES).find_map(|_| place(&pieces, random).filter(suits))
    }

    /// Its pieces, and the fewest moves that the win must take for it to be more than a slip of White's.
    fn recipe(self) -> (Vec<Placing>, u8) {
        use Side::{First as Red, Second as White};
        match self {
            Self::TwoKings => (vec![king(Red), king(Red), king(White)], 10),
            Self::KingAndMan => (vec![king(Red), man(Red, 1..=24), king(White)], 12),
            Self::Trap => (vec![king(Red), king(White)], 4),
            Self::TwoAgainstTwo => (vec![king(Red), king(Red), king(White), king(White)], 7),
            Self::Race => {
                let men = [
                    (Red, 1..=20),
                    (Red, 1..=20),
                    (White, 13..=32),
                    (White, 13..=32),
                ];
                (men.map(|(side, squares)| man(side, squares)).into(), 14)
            }
            // White's king keeps to the double corner on the side where its man is held.
            Self::FirstPosition => {
                let cornered = Placing {
                    squares: 1..=1,
                    ..king(White)
                };
                (
                    vec![king(Red), king(Red), cornered, man(White, 21..=21)],
                    20,
                )
            }
            Self::ThreeKings => (
                vec![king(Red), king(Red), king(Red), king(White), king(White)],
                16,
            ),
            Self::ExtraMan => (
                vec![
                    king(Red),
                    king(Red),
                    man(Red, 9..=24),
                    king(White),
                    king(White),
                ],
                18,
            ),
            Self::ThirdPosition => (
                vec![
                    king(Red),
                    king(Red),
                    man(Red, 5..=5),
                    king(White),
                    king(White),
                ],
                32,
            ),
        }
    }
}

/// `None` if two pieces fell on one square.
fn place(pieces: &[Placing], random: &mut Rng) -> Option<Position> {
    let (mut sides, mut kings) = ([0; 2], 0);
    for piece in pieces {
        let bit = bits::bit(random.u8(piece.squares.clone()));
        if (sides[0] | sides[1]) & bit != 0 {
            return None;
        }
        sides[piece.side.index()] |= bit;
        kings |= if piece.king { bit } else { 0 };
    }
    Some(Position::from_sets(sides[0], sides[1], kings, Side::First))
}

impl Outlook {
    pub fn of(endgames: &Endgames, position: &Position) -> Self {
        let Some(score) = endgames.exact(position) else {
            return Self::Unknown;
        };
        let plies = (WIN - score.abs()).unsigned_abs();
        match (score > 0) == (position.turn() == Side::First) {
            _ if score == 0 => Self::Draw,
            true => Self::Win(u8::try_from(plies.div_ceil(2)).unwrap_or(u8::MAX)),
            false => Self::Loss,
        }
    }

    pub fn is_thrown_away(self) -> bool {
        matches!(self, Self::Draw | Self::Loss)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_ending_is_won_in_just_the_moves_that_it_promises() {
        let (endgames, mut random) = (Endgames::for_tests(), Rng::with_seed(1));
        let (known, unknown): (Vec<_>, Vec<_>) =
            (Ending::ALL.into_iter()).partition(|ending| ending.is_in(&endgames));
        assert!(known.len() >= 3 && unknown.len() >= 3);
        assert!((unknown.iter()).all(|ending| ending.deal(&endgames, &mut random).is_none()));
        for ending in known {
            let mut position = ending.deal(&endgames, &mut random).unwrap();
            let (promised, mut plies) = (Outlook::of(&endgames, &position), 0u8);
            while !position.is_over() {
                let next = (position.legal_moves().into_iter()).map(|legal| position.after(&legal));
                position = next.min_by_key(|next| endgames.exact(next)).unwrap();
                plies += 1;
            }
            assert_eq!(position.turn(), Side::Second, "{ending:?}");
            assert_eq!(promised, Outlook::Win(plies.div_ceil(2)), "{ending:?}");
        }
    }

    #[test]
    fn an_outlook_is_reds_whoever_is_to_move() {
        let endgames = Endgames::for_tests();
        for (fen, outlook) in [
            ("B:W14:B9", Outlook::Win(1)),
            ("W:W14:B9", Outlook::Loss),
            ("W:W29:BK22", Outlook::Win(1)),
            ("B:WK32:BK1", Outlook::Draw),
            ("B:W21-32:B1-12", Outlook::Unknown),
        ] {
            let position = Position::from_fen(fen).unwrap();
            assert_eq!(Outlook::of(&endgames, &position), outlook, "{fen}");
        }
    }

    #[test]
    fn an_ending_is_stored_by_its_name() {
        for ending in Ending::ALL {
            assert_eq!(serde_json::to_value(ending).unwrap(), ending.name());
        }
    }
}
