//! Strengths between the levels, on the scale of the practice rating.

use serde::{Deserialize, Serialize};

use super::Level;

/// The rating of `beginner`, and how much each level adds. That is about how they score against each other in checkers.
const WEAKEST: u16 = 600;
const STEP: u16 = 400;

/// A bot that makes each move at one of two neighbouring levels, in a fixed proportion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "i32", into = "i32")]
pub struct Strength(u16);

/// The strength nearest to a rating.
impl From<i32> for Strength {
    fn from(rating: i32) -> Self {
        Self(rating.clamp(WEAKEST.into(), Self::of(Level::Master).into()) as u16)
    }
}

/// Its rating.
impl From<Strength> for i32 {
    fn from(strength: Strength) -> Self {
        strength.0.into()
    }
}

impl Strength {
    pub const fn of(level: Level) -> Self {
        Self(WEAKEST + STEP * level as u16)
    }

    /// The weaker and the stronger of its levels, which are the same if it is no blend.
    pub fn levels(self) -> [Level; 2] {
        [0, STEP - 1].map(|raise| self.rounded(raise))
    }

    pub fn nearest(self) -> Level {
        self.rounded(STEP / 2)
    }

    /// The level for one move.
    pub fn draw(self, random: &mut fastrand::Rng) -> Level {
        self.rounded(random.u16(..STEP))
    }

    fn rounded(self, raise: u16) -> Level {
        Level::ALL[usize::from((self.0 - WEAKEST + raise) / STEP)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_level_is_never_blended_and_a_blend_keeps_its_proportion() {
        let mut random = fastrand::Rng::with_seed(1);
        for level in Level::ALL {
            assert_eq!(Strength::of(level).levels(), [level; 2]);
        }
        let blend = Strength::from(1100);
        assert_eq!(blend.levels(), [Level::Easy, Level::Medium]);
        let stronger = (0..4000).filter(|_| blend.draw(&mut random) == Level::Medium);
        assert!((900..1100).contains(&stronger.count()));
    }

    #[test]
    fn no_rating_leads_past_the_levels() {
        let ends = [i32::MIN, i32::MAX].map(|rating| Strength::from(rating).levels());
        assert_eq!(ends, [[Level::Beginner; 2], [Level::Master; 2]]);
    }
}
