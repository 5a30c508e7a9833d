//! The engine's opinion of a whole game: how it swung, and where it was thrown away.

mod hops;
mod lesson;

pub use lesson::{Attempt, Explanation, attempt, explain};

use super::{Bots, Limits, lines};
use crate::rules::{Game, GameKind, Move};

/// A score this far from 0 is a proved result.
pub const PROVED: i32 = 5000;
/// A longer game shares the work of this many positions, so that any analysis takes a few seconds of a core.
const FULL_POSITIONS: u64 = 60;
/// The share of their prospects that a player must throw away for a mistake, and for a blunder.
const MISTAKE: f32 = 0.12;
const BLUNDER: f32 = 0.25;

#[derive(Clone, Debug)]
pub struct Analysis {
    /// The best move and the mover's score after each number of plies, except once the game is over.
    pub opinions: Vec<(Move, i32)>,
    /// For each player, from 0 (lost) to 1 (won) after each number of plies.
    pub prospects: Vec<Vec<f32>>,
    pub mistakes: Vec<Mistake>,
}

impl Analysis {
    /// The mistake that was made after `ply` plies.
    pub fn mistake_at(&self, ply: usize) -> Option<&Mistake> {
        self.mistakes.iter().find(|mistake| mistake.ply == ply)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The number of plies before it.
    pub ply: usize,
    pub player: usize,
    pub played: Move,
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
    mistakes: Vec<Mistake>,
}

impl Analyser {
    pub fn new(game: Game) -> Self {
        let nodes = lines::study_nodes(game.kind());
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
            mistakes: Vec::new(),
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
                mistakes: self.mistakes.clone(),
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
            if game.players() > 2
                && let Some(&played) = self.moves.get(ply)
                && let Some((better, severity)) = hops::missed(game, played, thought.best)
            {
                self.note(ply, better, severity);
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
        if self.game.players() == 2 && ply > 0 {
            self.weigh(ply - 1);
        }
    }

    /// Between two, notes the move at `ply` if it left its player's prospects much worse.
    fn weigh(&mut self, ply: usize) {
        let prospects = &self.prospects[self.game.mover(ply)];
        let severity = match prospects[ply] - prospects[ply + 1] {
            BLUNDER.. => Severity::Blunder,
            MISTAKE.. => Severity::Mistake,
            _ => return,
        };
        let (best, _) = self.opinions[ply];
        if best != self.moves[ply] {
            self.note(ply, best, severity);
        }
    }

    fn note(&mut self, ply: usize, better: Move, severity: Severity) {
        self.mistakes.push(Mistake {
            ply,
            player: self.game.mover(ply),
            played: self.moves[ply],
            better,
            severity,
        });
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

/// The share of the other players who were placed below `place`. A tie counts as half.
pub fn share_beaten(place: usize, places: &[usize]) -> f32 {
    let points = places
        .iter()
        .map(|other| f32::from(other.cmp(&place) as i8 + 1) / 2.0);
    (points.sum::<f32>() - 0.5) / (places.len() - 1) as f32
}

/// A score as prospects. A man in checkers all but wins; a race takes a lead of a few moves.
pub fn chance(kind: GameKind, score: i32) -> f32 {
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

    fn bots() -> Bots {
        Bots::new(Endgames::new(std::path::Path::new("unused")))
    }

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
        let mut bots = bots();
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
            .map(|mistake| (mistake.ply, mistake.player))
            .collect();
        assert_eq!(marked, [(4, 0)]);
    }

    #[test]
    fn a_variant_is_reviewed_by_its_own_rules() {
        let start = checkers::Position::start(checkers::Variant::International);
        let (game, analysis) = analysed_from(start, "32-28 18-23 37-32 23-29");
        let [mistake] = analysis.mistakes[..] else {
            panic!("{:?}", analysis.mistakes)
        };
        assert_eq!((mistake.ply, mistake.player), (2, 0));
        assert_eq!(game.after(3).move_name(analysis.opinions[3].0), "23-29");
    }

    #[test]
    fn walking_into_the_last_capture_is_a_blunder_and_the_end_is_certain() {
        let (game, analysis) = analysed("B:WK14:BK6", "6-10 14x7");
        let [mistake] = analysis.mistakes[..] else {
            panic!("{:?}", analysis.mistakes)
        };
        assert_eq!(
            (mistake.ply, mistake.player, mistake.severity),
            (0, 0, Severity::Blunder)
        );
        assert!(["6-1", "6-2"].contains(&game.move_name(mistake.better).as_str()));
        assert_eq!(
            (analysis.prospects[0][2], analysis.prospects[1][2]),
            (0.0, 1.0)
        );
    }

    #[test]
    fn a_blunder_is_punished_and_only_a_safe_move_cures_it() {
        let (game, analysis) = analysed("B:WK14:BK6", "6-10 14x7");
        let (before, mistake) = (game.after(0), &analysis.mistakes[0]);
        let explanation = explain(&mut bots(), &before, mistake);
        assert_eq!(explanation.punishment, game.moves());
        assert_eq!(explanation.better[0], mistake.better);
        let tried = |name| {
            attempt(
                &mut bots(),
                &before,
                mistake,
                before.read_move(name).unwrap(),
            )
        };
        assert_eq!(tried("6-10"), Attempt::Same);
        let Attempt::Poor(Some(reply)) = tried("6-9") else {
            panic!("6-9 is taken")
        };
        assert_eq!(game.move_name(reply), "14x5");
        assert_eq!(tried(&game.move_name(mistake.better)), Attempt::Best);
    }

    /// The mistakes in the first rounds of a game of three in which each move is `chosen`.
    fn among_three(chosen: impl Fn(&Game) -> Move) -> (Game, Vec<Mistake>) {
        let mut game = Game::Chinese(crate::rules::chinese::testing::start("star", 3));
        for _ in 0..36 {
            let next = chosen(&game);
            game.play(next).unwrap();
        }
        let (mut analyser, mut bots) =
            (Analyser::within(game.clone(), Limits::nodes(5000)), bots());
        let analysis = std::iter::repeat_with(|| analyser.step(&mut bots)).find_map(|done| done);
        (game, analysis.unwrap().mistakes)
    }

    #[test]
    fn among_three_a_step_in_place_of_a_long_hop_is_a_mistake() {
        let (game, mistakes) = among_three(|game| match game.plies() {
            ..18 => lines::longest_hop(game).unwrap(),
            _ => (game
                .legal_moves()
                .into_iter()
                .find(|&it| game.gain(it) == 1))
            .unwrap(),
        });
        let is_plain = |it: &Mistake| game.after(it.ply).gain(it.better) >= 4 && it.ply >= 18;
        assert!(mistakes.iter().any(is_plain), "{mistakes:?}");
    }

    #[test]
    fn among_three_the_longest_hop_is_a_mistake_where_it_passes_up_a_ladder() {
        let (game, mistakes) = among_three(|game| lines::longest_hop(game).unwrap());
        assert!((1..12).contains(&mistakes.len()), "{mistakes:?}");
        for mistake in mistakes {
            assert!(hops::given_up(&game.after(mistake.ply), mistake.played, mistake.better) >= 4);
        }
    }
}
