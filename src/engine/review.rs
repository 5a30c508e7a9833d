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

/// Analyses every position of a game. `pause` is called before each, so that the caller can make it wait.
pub fn analyse(bots: &mut Bots, game: &Game, pause: impl FnMut()) -> Analysis {
    // Nodes and not time, so that on a busy machine the analysis comes later and no worse.
    let nodes = match game.kind() {
        GameKind::Checkers => 220_000,
        GameKind::ChineseCheckers => 45_000,
    };
    let positions = FULL_POSITIONS.max(game.plies() as u64);
    analyse_within(
        bots,
        game,
        &Limits::nodes(nodes * FULL_POSITIONS / positions),
        pause,
    )
}

fn analyse_within(
    bots: &mut Bots,
    game: &Game,
    limits: &Limits,
    mut pause: impl FnMut(),
) -> Analysis {
    let (moves, players) = (game.moves(), game.players());
    let (mut position, mut standing) = (game.after(0), vec![0.5; players]);
    let (mut opinions, mut prospects, mut suspects) =
        (Vec::new(), vec![Vec::new(); players], Vec::new());
    for ply in 0..=moves.len() {
        pause();
        if let Some((turn, thought)) = position.turn().zip(bots.analyse(&position, limits)) {
            standing[turn] = chance(game.kind(), thought.score);
            if players == 2 {
                standing[1 - turn] = 1.0 - standing[turn];
            }
            opinions.push((thought.best, thought.score));
            if moves
                .get(ply)
                .is_some_and(|played| differs(&position, *played, thought.best))
            {
                suspects.push((ply, turn, thought.best));
            }
        } else if let Some(places) = position.places() {
            for (standing, place) in standing.iter_mut().zip(&places) {
                let beaten: f32 = places
                    .iter()
                    .map(|other| f32::from(other.cmp(place) as i8 + 1) / 2.0)
                    .sum();
                *standing = (beaten - 0.5) / (players - 1) as f32;
            }
        }
        prospects
            .iter_mut()
            .zip(&standing)
            .for_each(|(line, standing)| line.push(*standing));
        if moves
            .get(ply)
            .is_some_and(|played| position.play(*played).is_err())
        {
            break;
        }
    }
    let mistakes = suspects.into_iter().filter_map(|(ply, player, better)| {
        let next_known =
            (ply + 1..moves.len()).find(|later| players == 2 || game.mover(*later) == player);
        let lost =
            prospects[player][ply] - prospects[player].get(next_known.unwrap_or(moves.len()))?;
        let severity = if lost >= BLUNDER {
            Severity::Blunder
        } else {
            Severity::Mistake
        };
        (lost >= MISTAKE).then_some(Mistake {
            after: ply + 1,
            player,
            better,
            severity,
        })
    });
    Analysis {
        mistakes: mistakes.collect(),
        opinions,
        prospects,
    }
}

fn differs(position: &Game, played: Move, best: Move) -> bool {
    match (position, played, best) {
        (Game::Chinese(game), Move::Chinese(played), Move::Chinese(best)) if game.players() > 2 => {
            game.gain(best) - game.gain(played) >= STEPS_GIVEN_UP
        }
        _ => played != best,
    }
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
        let mut game = Game::Checkers(checkers::Game::new(
            checkers::Position::from_fen(fen).unwrap(),
        ));
        moves
            .split(' ')
            .for_each(|name| game.play_typed(name).unwrap());
        let mut bots = Bots::new(Endgames::new(std::path::Path::new("unused")));
        let analysis = analyse_within(&mut bots, &game, &Limits::nodes(20_000), || ());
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
