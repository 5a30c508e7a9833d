//! The clocks that a game can be played on.

use super::{DAY, HOUR, MINUTE, Millis, SECOND};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Clock {
    PerMove(Millis),
    /// Each side has `time` for the whole game, and gains `increment` with each move.
    PerGame {
        time: Millis,
        increment: Millis,
    },
}

const UNITS: [(char, Millis); 4] = [('d', DAY), ('h', HOUR), ('m', MINUTE), ('s', SECOND)];

impl Clock {
    pub const BETWEEN_PEOPLE: Self = Self::PerMove(DAY);
    pub const AGAINST_BOTS: Self = Self::PerMove(7 * DAY);
    /// Those that people can choose.
    pub const NAMES: &[&str] = &[
        "3+2", "5+3", "10+5", "15s", "30s", "1m", "5m", "1h", "1d", "3d", "7d",
    ];

    pub fn named(name: &str) -> Option<Self> {
        let name = Self::NAMES.iter().find(|known| **known == name)?;
        let times = |count: &str, unit: Millis| Some(count.parse::<Millis>().ok()? * unit);
        match name.split_once('+') {
            Some((minutes, seconds)) => Some(Self::PerGame {
                time: times(minutes, MINUTE)?,
                increment: times(seconds, SECOND)?,
            }),
            None => (UNITS.into_iter())
                .find_map(|(letter, unit)| times(name.strip_suffix(letter)?, unit))
                .map(Self::PerMove),
        }
    }

    pub fn name(self) -> String {
        match self {
            Self::PerGame { time, increment } => {
                format!("{}+{}", time / MINUTE, increment / SECOND)
            }
            Self::PerMove(time) => {
                let whole = UNITS.into_iter().find(|(_, unit)| time % unit == 0);
                let (letter, unit) = whole.unwrap_or(('s', SECOND));
                format!("{}{letter}", time / unit)
            }
        }
    }

    /// The time for each move, or for the game at its start.
    pub fn time(self) -> Millis {
        let (Self::PerMove(time) | Self::PerGame { time, .. }) = self;
        time
    }

    pub fn increment(self) -> Option<Millis> {
        match self {
            Self::PerMove(_) => None,
            Self::PerGame { increment, .. } => Some(increment),
        }
    }

    /// Whether seconds matter. A turn then waits for its board to be seen, and each side has a minute for its first move.
    pub fn is_fast(self) -> bool {
        self.increment().is_some() || self.time() < MINUTE
    }

    /// The `TimeControl` tag of a record, in seconds. `1/15` is one move in 15 seconds.
    pub fn time_control(self) -> String {
        match self {
            Self::PerMove(time) => format!("1/{}", time / SECOND),
            Self::PerGame { time, increment } => {
                format!("{}+{}", time / SECOND, increment / SECOND)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_clock_has_its_name_its_speed_and_its_tag() {
        let expected = [
            (true, "180+2"),
            (true, "300+3"),
            (true, "600+5"),
            (true, "1/15"),
            (true, "1/30"),
            (false, "1/60"),
            (false, "1/300"),
            (false, "1/3600"),
            (false, "1/86400"),
            (false, "1/259200"),
            (false, "1/604800"),
        ];
        assert_eq!(Clock::NAMES.len(), expected.len());
        for (name, (fast, tag)) in Clock::NAMES.iter().zip(expected) {
            let clock = Clock::named(name).unwrap();
            assert_eq!(
                (&*clock.name(), clock.is_fast(), &*clock.time_control()),
                (*name, fast, tag)
            );
        }
        assert_eq!(["", "0s", "3+0", "2d"].map(Clock::named), [None; 4]);
    }
}
