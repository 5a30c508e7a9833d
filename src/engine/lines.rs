//! Lines of play: what the engine expects to follow a move.

use super::{Bots, Limits, Thought, Verdict, thought::WON};
use crate::rules::{Game, GameKind, Move};

/// A line that is in the middle of an exchange goes on for at most this many more plies.
const EXCHANGE_PLIES: usize = 6;

/// The line that comes with an answer is filled out to this many plies, by glances of this many nodes.
const ANSWER_PLIES: usize = 4;
const GLANCE_NODES: u64 = 128;
const BEST_LINES: usize = 3;

/// What a position or a move is worth to the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Worth {
    pub score: i32,
    pub verdict: Option<Verdict>,
}

impl Worth {
    pub fn of<M>(thought: &Thought<M>) -> Self {
        Self {
            score: thought.score,
            verdict: thought.verdict,
        }
    }

    /// The most moves that the winner needs, if a win or a loss is proved. It is exact where the tables have the position.
    pub fn moves_to_win(self) -> Option<u32> {
        let is_decided = matches!(self.verdict, Some(Verdict::Win | Verdict::Loss));
        is_decided.then(|| WON.abs_diff(self.score.abs()).div_ceil(2))
    }

    /// The same for the other of two players, one ply earlier.
    fn earlier(self) -> Self {
        let (verdict, longer) = match self.verdict {
            Some(Verdict::Win) => (Some(Verdict::Loss), 1),
            Some(Verdict::Loss) => (Some(Verdict::Win), -1),
            undecided => (undecided, 0),
        };
        let score = longer - self.score;
        Self { score, verdict }
    }
}

#[derive(Clone, Debug)]
pub struct Line {
    pub moves: Vec<Move>,
    /// `None` among three or more, where one move hardly shows in the score.
    pub worth: Option<Worth>,
}

/// The engine's opinion of a position.
#[derive(Clone, Debug)]
pub struct Appraisal {
    pub worth: Worth,
    /// Each starts with a different move, the best first.
    pub lines: Vec<Line>,
}

/// `None` once the game is over.
pub fn appraise(bots: &mut Bots, game: &Game) -> Option<Appraisal> {
    let nodes = study_nodes(game.kind());
    let (deep, quick) = (Limits::nodes(nodes / 2), Limits::nodes(nodes / 16));
    let (mut left, mut lines) = (game.legal_moves(), Vec::new());
    while lines.len() < BEST_LINES
        && let Some((first, worth)) = bots.best_among(game, &left, &deep)
    {
        left.retain(|&legal| legal != first);
        lines.push(Line {
            worth: worth.or_else(|| worth_of(bots, game, first, &Limits::nodes(nodes / 4))),
            moves: extend(bots, game, vec![first], telling_plies(game), &quick),
        });
    }
    lines.sort_by_key(|line| line.worth.map(|worth| -worth.score));
    let worth = match lines.first()?.worth {
        Some(best) => best,
        None => Worth::of(&bots.analyse(game, &quick)?),
    };
    Some(Appraisal { worth, lines })
}

/// What a move is worth between two, by the position after it.
fn worth_of(bots: &mut Bots, game: &Game, chosen: Move, limits: &Limits) -> Option<Worth> {
    let mover = game.turn().filter(|_| game.players() == 2)?;
    let after = played(game, &[chosen]);
    let (score, verdict) = match after.places() {
        None => return Some(Worth::of(&bots.analyse(&after, limits)?).earlier()),
        Some(places) if places[0] == places[1] => (0, Verdict::Draw),
        Some(places) if places[mover] == 1 => (WON - 1, Verdict::Win),
        Some(_) => (1 - WON, Verdict::Loss),
    };
    let verdict = Some(verdict);
    Some(Worth { score, verdict })
}

/// The moves that the engine expects, starting with `first`, which it has just chosen. It takes next to no time.
pub fn expected(bots: &mut Bots, game: &Game, first: Move) -> Vec<Move> {
    let recalled = bots.recall(game, first);
    extend(
        bots,
        game,
        recalled,
        ANSWER_PLIES,
        &Limits::nodes(GLANCE_NODES),
    )
}

/// How hard a position is studied for someone who waits: a fraction of a second. It counts nodes and not time, so that
/// on a busy machine the answer comes later and no worse.
pub fn study_nodes(kind: GameKind) -> u64 {
    let nodes = match kind {
        GameKind::Checkers => 220_000,
        GameKind::ChineseCheckers => 45_000,
    };
    // An unoptimised build would take minutes over a review.
    if cfg!(debug_assertions) {
        nodes / 16
    } else {
        nodes
    }
}

/// `game` after some legal moves.
pub fn played(game: &Game, moves: &[Move]) -> Game {
    let mut game = game.clone();
    for &next in moves {
        game.play(next).expect("the line is legal");
    }
    game
}

/// `line`, with the engine's moves after it until it has `plies` and no jump is due, or the game is over.
pub fn extend(
    bots: &mut Bots,
    game: &Game,
    mut line: Vec<Move>,
    plies: usize,
    limits: &Limits,
) -> Vec<Move> {
    let mut game = played(game, &line);
    while (line.len() < plies || game.must_jump() && line.len() < plies + EXCHANGE_PLIES)
        && let Some(thought) = bots.analyse(&game, limits)
    {
        game.play(thought.best).expect("the engine's move is legal");
        line.push(thought.best);
    }
    line
}

/// How many plies show what a move leads to: a few moves each, or one round in a crowd.
pub fn telling_plies(game: &Game) -> usize {
    match game.kind() {
        GameKind::Checkers => 6,
        GameKind::ChineseCheckers => 4.max(game.players() + 1),
    }
}

/// The move that goes furthest, and the first of equals.
pub fn longest_hop(game: &Game) -> Option<Move> {
    (game.legal_moves().into_iter()).min_by_key(|&legal| -game.gain(legal))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        engine::checkers::Endgames,
        rules::{
            checkers::{self, Position, Variant},
            chinese::testing::start,
        },
    };

    fn bots() -> Bots {
        Bots::new(Endgames::new(std::path::Path::new("unused")))
    }

    #[test]
    fn each_of_the_best_lines_has_its_own_first_move_and_worth() {
        let position = Position::from_fen(Variant::American, "B:W18:BK14,1").unwrap();
        let game = Game::Checkers(checkers::Game::new(position));
        assert_eq!(
            appraise(&mut bots(), &game).unwrap().worth.moves_to_win(),
            Some(1)
        );

        let position = Position::from_fen(Variant::American, "W:WK14:BK6").unwrap();
        let game = Game::Checkers(checkers::Game::new(position));
        let lines = appraise(&mut bots(), &game).unwrap().lines;
        let lost = |line: &Line| line.worth.unwrap().moves_to_win();
        assert_eq!((lost(&lines[0]), lost(&lines[2])), (None, Some(1)));
        assert_ne!(lines[0].moves[0], lines[1].moves[0]);
        assert_eq!(played(&game, &lines[2].moves).places(), Some(vec![1, 2]));
    }

    #[test]
    fn an_answer_has_a_legal_line_in_every_game() {
        let checkers = |variant| Game::Checkers(checkers::Game::new(Position::start(variant)));
        let chinese = [2, 6].map(|players| Game::Chinese(start("star", players)));
        let mut bots = bots();
        for game in Variant::ALL.map(checkers).into_iter().chain(chinese) {
            let first = bots.analyse(&game, &Limits::nodes(3000)).unwrap().best;
            let line = expected(&mut bots, &game, first);
            assert!(line[0] == first && played(&game, &line).plies() >= ANSWER_PLIES);
        }
    }
}
