//! The engine's opinion of a whole game: how it swung, and where it was thrown away.

use super::{Bots, Limits};
use crate::rules::{Game, GameKind, Move};

/// A score this far from 0 is a proved result.
pub const PROVED: i32 = 5000;
/// A longer game shares the work of this many positions, so that any analysis takes a few seconds of a core.
const FULL_POSITIONS: u64 = 60;
/// The share of their prospects that a player must throw away for a mistake, and for a blunder.
const MISTAKE: f32 = 0.12;
const BLUNDER: f32 = 0.25;
/// In Chinese checkers, the steps that a move must give up beside the best one to count as a mistake among three or
/// more, where the next score also reflects what everybody else has done since.
const STEPS_GIVEN_UP: i32 = 3;

#[derive(Clone, Debug)]
pub struct Analysis {
    /// The best move and the mover's score after each number of plies, except once the game is over.
    pub opinions: Vec<(Move, i32)>,
    /// For each player, from 0 (lost) to 1 (won) after each number of plies.
    pub prospects: Vec<Vec<f32>>,
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The number of plies, the mistaken one included.
    pub after: usize,
    pub player: usize,
    pub better: Move,
    pub severity: Severity,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Severity {
    Mistake,
    Blunder,
}

/// An analysis under way. It takes one position at a time, so that a thread can take turns between several.
pub struct Analyser {
    game: Game,
    moves: Vec<Move>,
    limits: Limits,
    /// The game as far as the position to be analysed next.
    reached: Game,
    /// Each player's prospects when they were last judged.
    standing: Vec<f32>,
    opinions: Vec<(Move, i32)>,
    prospects: Vec<Vec<f32>>,
    /// The plies whose move fell short of the engine's. What follows shows whether they were mistakes.
    suspects: Vec<usize>,
}

impl Analyser {
    pub fn new(game: Game) -> Self {
        // Nodes and not time, so that on a busy machine the analysis comes later and no worse.
        let nodes = match game.kind() {
            GameKind::Checkers => 220_000,
            GameKind::ChineseCheckers => 45_000,
        };
        let positions = FULL_POSITIONS.max(game.plies() as u64);
        Self::within(game, Limits::nodes(nodes * FULL_POSITIONS / positions))
    }

    fn within(game: Game, limits: Limits) -> Self {
        Self {
            moves: game.moves(),
            limits,
            reached: game.restarted(),
            standing: vec![0.5; game.players()],
            opinions: Vec::new(),
            prospects: vec![Vec::new(); game.players()],
            suspects: Vec::new(),
            game,
        }
    }

    /// Analyses the next position. After the last, which is step `plies + 1`, it gives the whole analysis.
    pub fn step(&mut self, bots: &mut Bots) -> Option<Analysis> {
        let ply = self.prospects[0].len();
        if ply <= self.moves.len() {
            self.judge(ply, bots);
        }
        let Some(&played) = self.moves.get(ply) else {
            return Some(Analysis {
                opinions: self.opinions.clone(),
                prospects: self.prospects.clone(),
                mistakes: self
                    .suspects
                    .iter()
                    .filter_map(|&ply| self.mistake(ply))
                    .collect(),
            });
        };
        self.reached
            .play(played)
            .expect("the move has been played before");
        None
    }

    fn judge(&mut self, ply: usize, bots: &mut Bots) {
        let game = &self.reached;
        if let Some((turn, thought)) = game.turn().zip(bots.analyse(game, &self.limits)) {
            self.standing[turn] = chance(game.kind(), thought.score);
            if game.players() == 2 {
                self.standing[1 - turn] = 1.0 - self.standing[turn];
            }
            self.opinions.push((thought.best, thought.score));
            if self
                .moves
                .get(ply)
                .is_some_and(|&played| falls_short(game, played, thought.best))
            {
                self.suspects.push(ply);
            }
        } else if let Some(places) = game.places() {
            self.standing = places
                .iter()
                .map(|place| share_beaten(*place, &places))
                .collect();
        }
        for (line, standing) in self.prospects.iter_mut().zip(&self.standing) {
            line.push(*standing);
        }
    }

    /// The move at `ply`, if its player's prospects were much worse when they were next judged.
    fn mistake(&self, ply: usize) -> Option<Mistake> {
        let (game, player) = (&self.game, self.game.mover(ply));
        let next = (ply + 1..game.plies())
            .find(|&later| game.players() == 2 || game.mover(later) == player);
        let lost =
            self.prospects[player][ply] - self.prospects[player][next.unwrap_or(game.plies())];
        (lost >= MISTAKE).then_some(Mistake {
            after: ply + 1,
            player,
            better: self.opinions.get(ply)?.0,
            severity: if lost >= BLUNDER {
                Severity::Blunder
            } else {
                Severity::Mistake
            },
        })
    }
}

/// Analyses every position of a game.
pub fn analyse(bots: &mut Bots, game: &Game) -> Analysis {
    let mut analyser = Analyser::new(game.clone());
    loop {
        if let Some(analysis) = analyser.step(bots) {
            return analysis;
        }
    }
}

fn falls_short(game: &Game, played: Move, best: Move) -> bool {
    match game.players() {
        2 => played != best,
        _ => game.gain(best) - game.gain(played) >= STEPS_GIVEN_UP,
    }
}

/// The share of the other players who were placed below `place`. A tie counts as half.
fn share_beaten(place: usize, places: &[usize]) -> f32 {
    let points = places
        .iter()
        .map(|other| f32::from(other.cmp(&place) as i8 + 1) / 2.0);
    (points.sum::<f32>() - 0.5) / (places.len() - 1) as f32
}

/// A score as prospects. A man in checkers all but wins; a race takes a lead of a few moves.
fn chance(kind: GameKind, score: i32) -> f32 {
    let scale = match kind {
        GameKind::Checkers => 80.0,
        GameKind::ChineseCheckers => 200.0,
    };
    1.0 / (1.0 + (-score as f32 / scale).exp())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{engine::checkers::Endgames, rules::checkers};

    fn analysed(fen: &str, moves: &str) -> (Game, Analysis) {
        analysed_from(
            checkers::Position::from_fen(checkers::Variant::American, fen).unwrap(),
            moves,
        )
    }

    fn analysed_from(start: checkers::Position, moves: &str) -> (Game, Analysis) {
        let mut game = Game::Checkers(checkers::Game::new(start));
        moves
            .split(' ')
            .for_each(|name| game.play_typed(name).unwrap());
        let mut bots = Bots::new(Endgames::new(std::path::Path::new("unused")));
        let mut analyser = Analyser::within(game.clone(), Limits::nodes(20_000));
        assert!((0..game.plies()).all(|_| analyser.step(&mut bots).is_none()));
        let analysis = analyser.step(&mut bots).unwrap();
        assert_eq!(
            analyser.step(&mut bots).unwrap().prospects,
            analysis.prospects
        );
        (game, analysis)
    }

    #[test]
    fn giving_away_a_man_is_marked_and_the_sound_moves_before_it_are_not() {
        let (_, analysis) = analysed("B:W21-32:B1-12", "11-15 23-19 8-11 22-17 12-16 19x12");
        let marked: Vec<_> = analysis
            .mistakes
            .iter()
            .map(|mistake| (mistake.after, mistake.player))
            .collect();
        assert_eq!(marked, [(5, 0)]);
    }

    #[test]
    fn a_variant_is_reviewed_by_its_own_rules() {
        let start = checkers::Position::start(checkers::Variant::International);
        let (game, analysis) = analysed_from(start, "32-28 18-23 37-32 23-29");
        let [mistake] = analysis.mistakes[..] else {
            panic!("{:?}", analysis.mistakes)
        };
        assert_eq!((mistake.after, mistake.player), (3, 0));
        assert_eq!(game.after(3).move_name(analysis.opinions[3].0), "23-29");
    }

    #[test]
    fn walking_into_the_last_capture_is_a_blunder_and_the_end_is_certain() {
        let (game, analysis) = analysed("B:WK14:BK6", "6-10 14x7");
        let [mistake] = analysis.mistakes[..] else {
            panic!("{:?}", analysis.mistakes)
        };
        assert_eq!(
            (mistake.after, mistake.player, mistake.severity),
            (1, 0, Severity::Blunder)
        );
        assert!(["6-1", "6-2"].contains(&game.move_name(mistake.better).as_str()));
        assert_eq!(
            (analysis.prospects[0][2], analysis.prospects[1][2]),
            (0.0, 1.0)
        );
    }
}
