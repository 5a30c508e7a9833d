//! A match's score, and the difference in strength that it suggests.

use std::{cmp::Ordering, fmt, time::Duration};

use serde::Serialize;

use super::round::Played;

/// Standard errors on each side of a 95% interval.
const Z: f64 = 1.96;

#[derive(Default)]
pub struct Scoreboard {
    /// Games in which the first entrant came first alone, shared first place, and did neither.
    outcomes: [u64; 3],
    /// Each opening's mean score. Its games are not independent, so the error comes from these.
    rounds: Moments,
    thinking: [(u64, Duration); 2],
}

#[derive(Default)]
struct Moments {
    count: f64,
    sum: f64,
    squares: f64,
}

/// An Elo figure is infinite, and `null` in JSON, where the score cannot bound it.
#[derive(Serialize)]
pub struct Summary {
    games: u64,
    wins: u64,
    draws: u64,
    losses: u64,
    score: f64,
    elo: f64,
    elo_low: f64,
    elo_high: f64,
    /// Each entrant's mean time for a move.
    ms: [f64; 2],
}

impl Scoreboard {
    pub fn add(&mut self, round: &[Played]) {
        for game in round {
            let winners = game.places.iter().filter(|&&place| place == 1).count();
            let outcome = match (game.places[game.seat], winners) {
                (1, 1) => 0,
                (1, _) => 1,
                _ => 2,
            };
            self.outcomes[outcome] += 1;
            for (total, (moves, time)) in self.thinking.iter_mut().zip(game.thinking) {
                *total = (total.0 + moves, total.1 + time);
            }
        }
        let scores = round.iter().map(|game| score(&game.places, game.seat));
        self.rounds.add(scores.sum::<f64>() / round.len() as f64);
    }

    pub fn summary(&self) -> Summary {
        let [wins, draws, losses] = self.outcomes;
        let [low, high] = self.rounds.interval();
        Summary {
            games: wins + draws + losses,
            wins,
            draws,
            losses,
            score: self.rounds.mean(),
            elo: elo(self.rounds.mean()),
            elo_low: elo(low),
            elo_high: elo(high),
            ms: (self.thinking)
                .map(|(moves, time)| time.as_secs_f64() * 1000.0 / moves.max(1) as f64),
        }
    }
}

impl Moments {
    fn add(&mut self, score: f64) {
        self.count += 1.0;
        self.sum += score;
        self.squares += score * score;
    }

    fn mean(&self) -> f64 {
        self.sum / self.count
    }

    /// The spread counts one imagined round won and one lost, so that a few equal results do not claim certainty.
    fn interval(&self) -> [f64; 2] {
        let (count, sum, squares) = (self.count + 2.0, self.sum + 1.0, self.squares + 1.0);
        let variance = (squares - sum * sum / count) / (count - 1.0);
        let margin = Z * (variance / self.count).sqrt();
        [self.mean() - margin, self.mean() + margin].map(|score| score.clamp(0.0, 1.0))
    }
}

/// The share of the others that the player in `seat` finished ahead of, a tie counting half.
fn score(places: &[usize], seat: usize) -> f64 {
    let others = places
        .iter()
        .enumerate()
        .filter(|&(other, _)| other != seat);
    let points = others.map(|(_, place)| match places[seat].cmp(place) {
        Ordering::Less => 1.0,
        Ordering::Equal => 0.5,
        Ordering::Greater => 0.0,
    });
    points.sum::<f64>() / (places.len() - 1) as f64
}

fn elo(score: f64) -> f64 {
    400.0 * (score / (1.0 - score)).log10()
}

impl Summary {
    pub fn counts(&self) -> String {
        let Self {
            wins,
            draws,
            losses,
            ..
        } = self;
        format!("{wins} won, {draws} drawn, {losses} lost")
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            games,
            score,
            elo,
            elo_low,
            elo_high,
            ms,
            ..
        } = self;
        writeln!(f, "Games  {games}: {}", self.counts())?;
        writeln!(f, "Score  {:.1}%", 100.0 * score)?;
        writeln!(f, "Elo    {elo:+.0} (95%: {elo_low:+.0} to {elo_high:+.0})")?;
        write!(f, "Time   {:.1} ms a move against {:.1} ms", ms[0], ms[1])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_score_is_the_share_of_opponents_beaten() {
        assert_eq!([0, 1].map(|seat| score(&[2, 1], seat)), [0.0, 1.0]);
        assert_eq!(
            [0, 1, 2].map(|seat| score(&[1, 1, 3], seat)),
            [0.75, 0.75, 0.0]
        );
    }

    #[test]
    fn three_points_in_four_are_191_elo() {
        assert_eq!(
            [0.25, 0.5, 0.75].map(|score| elo(score).round()),
            [-191.0, 0.0, 191.0]
        );
    }

    #[test]
    fn the_interval_follows_the_spread_of_the_rounds_and_is_never_empty() {
        let interval = |scores: &[f64]| {
            let mut rounds = Moments::default();
            scores.iter().for_each(|&score| rounds.add(score));
            rounds.interval().map(|bound| (1000.0 * bound).round())
        };
        assert_eq!(interval(&[0.25, 0.75].repeat(200)), [475.0, 525.0]);
        assert_eq!(interval(&[0.5; 4]), [190.0, 810.0]);
    }
}
