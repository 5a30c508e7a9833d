//! The strong levels: which search suits the position, and what its result means.

use super::{
    beam::Beam,
    contest::Contest,
    playouts, race,
    search::{DECIDED, MAX_DEPTH, Outcome, Search, WIN},
    set::{Set, mix},
    tables::{MOVE, Situation},
    timer::Timer,
    transpositions::Transpositions,
};
use crate::{engine::Verdict, rules::chinese::Move};

/// The sides cannot meet soon while every two of their pegs are this many steps apart.
const OPENING_GAP: i32 = 8;
const OPENING_MOVES: usize = 6;
/// Own moves without progress after which the bot insists on some.
const STUCK: usize = 4;
/// The moves for each player that are left before the no-progress rule, when the game counts as stalling.
const STALLING: usize = 12;
/// Proofs are tried this many plies from the end.
const PROOF_PLIES: usize = 7;

/// How hard to think, time permitting.
#[derive(Clone, Copy)]
pub struct Effort {
    pub depth: u32,
    /// Of the beams in the opening and the race.
    pub width: usize,
    /// Of each move in each stage, in a crowd. With none, a crowd is searched as three players are.
    pub playouts: usize,
}

impl Effort {
    pub const FULL: Self = Self {
        depth: MAX_DEPTH,
        width: 32_768,
        playouts: 2048,
    };
}

/// A move, and how the mover stands.
#[derive(Clone, Copy)]
pub struct Finding {
    pub best: Move,
    /// Over the nearest rival, in the evaluation's units. Having the move is worth half a move.
    pub lead: i32,
    pub depth: u32,
    /// Whether the lead comes from counting both sides' moves to the end.
    pub counted: bool,
    /// A proved result, and the plies within which it comes.
    pub proof: Option<(Verdict, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Opening,
    Middle,
    Race,
}

impl Phase {
    pub fn of<const W: usize>(situation: &Situation<W>) -> Self {
        let (mover, mut rivals) = (situation.mover, situation.playing().skip(1));
        let near_own_way = situation.tables.graph.around(ways(situation, mover));
        if rivals.all(|rival| !ways(situation, rival).meets(near_own_way)) {
            return Self::Race;
        }
        let distances = &situation.seat(mover).course.distances;
        let apart = |own| {
            (situation.others(mover).holes())
                .all(|other| distances.steps(own, other) >= OPENING_GAP)
        };
        if situation.pegs[mover].holes().all(apart) {
            Self::Opening
        } else {
            Self::Middle
        }
    }
}

/// The goal, and every hole on a shortest way there from one of a player's pegs.
fn ways<const W: usize>(situation: &Situation<W>, player: usize) -> Set<W> {
    let seat = situation.seat(player);
    let (mut ways, mut pending) = (seat.goal, situation.pegs[player]);
    while let Some(hole) = pending.pop() {
        ways = ways | Set::single(hole);
        let nearer = seat.onward[hole]
            .holes()
            .filter(|&to| seat.steps(to) < seat.steps(hole));
        pending = pending | nearer.collect::<Set<W>>() & !ways;
    }
    ways
}

/// A player's lead over the nearest rival, given what each player's remaining moves cost.
pub fn lead_by<const W: usize>(
    situation: &Situation<W>,
    player: usize,
    mut cost: impl FnMut(usize) -> Option<i32>,
) -> Option<i32> {
    let (mut own, mut nearest, mut passed) = (0, i32::MAX, false);
    for other in situation.playing() {
        if other == player {
            (own, passed) = (cost(player)?, true);
        } else {
            // Of two players who need the same number of moves, the earlier finishes first.
            nearest = nearest.min(cost(other)? + if passed { MOVE / 2 } else { -MOVE / 2 });
        }
    }
    Some(nearest - own)
}

/// A player's lead by the evaluation alone.
pub fn evaluated_lead<const W: usize>(situation: &Situation<W>, player: usize) -> i32 {
    let cost = |player: usize| {
        let seat = situation.seat(player);
        Some(seat.cost(situation.pegs[player], situation.others(player)) - seat.costs.of(seat.goal))
    };
    lead_by(situation, player, cost).unwrap_or(0)
}

pub struct Strategist<'a, 'c, const W: usize> {
    pub situation: &'a Situation<'a, W>,
    pub contest: &'a Contest<W>,
    /// The selfish contest, if the middle is to be played out and not searched.
    pub crowd: Option<&'a Contest<W>>,
    pub table: &'a mut Transpositions,
    pub timer: &'a mut Timer<'c>,
    pub effort: Effort,
    pub seed: u64,
}

impl<'c, const W: usize> Strategist<'_, 'c, W> {
    /// Chooses among `moves`. Any legal move that is left out must be no better than those.
    pub fn find(&mut self, moves: &[Move]) -> Finding {
        match Phase::of(self.situation) {
            // Only the alpha-beta search knows the no-progress rule.
            Phase::Opening if self.situation.idle_moves() < STUCK => self.opening(moves),
            Phase::Opening | Phase::Middle => self.middle(moves),
            Phase::Race => self.race(moves).unwrap_or_else(|| self.middle(moves)),
        }
    }

    fn opening(&mut self, moves: &[Move]) -> Finding {
        let situation = self.situation;
        let (seat, pegs) = (
            situation.seat(situation.mover),
            situation.pegs[situation.mover],
        );
        let outcome = self.deepen(moves, 0.2, self.effort.depth.min(4));
        let mut finding = self.finding(outcome);
        self.timer.allow(1.0, u64::MAX);
        let depth = OPENING_MOVES.min(self.effort.depth as usize);
        // Mirror-image plans cost the same, and the seed chooses between them.
        let mut costs = seat.costs.clone();
        for hole in situation.game.board().holes() {
            costs.single[hole] += (mix(self.seed ^ u64::from(hole)) % (MOVE as u64 / 50)) as i32;
        }
        let widths = std::iter::successors(Some(8), |width| Some(4 * width));
        for width in widths.take_while(|&width| width <= self.effort.width.clamp(8, 8192)) {
            let mut beam = Beam::new(
                &situation.tables.graph,
                &costs,
                pegs,
                situation.others(situation.mover),
                width,
            );
            if !(0..depth).all(|_| beam.advance(|pegs| (pegs, Set::ALL), self.timer)) {
                break;
            }
            let first = beam.line(depth, 0)[0];
            if moves.contains(&first) {
                (finding.best, finding.depth) = (first, depth as u32);
            }
        }
        finding
    }

    fn middle(&mut self, moves: &[Move]) -> Finding {
        let stuck = self.situation.idle_moves() >= STUCK;
        if let Some(crowd) = self.crowd.filter(|_| !stuck) {
            self.timer.allow(1.0, u64::MAX);
            let best = playouts::choose(
                self.situation,
                crowd,
                moves,
                self.effort.playouts,
                self.seed,
                self.timer,
            );
            return self.finding(Outcome {
                best,
                score: 0,
                depth: playouts::DEPTH,
            });
        }
        let outcome = self.deepen(moves, if stuck { 0.4 } else { 1.0 }, self.effort.depth);
        let mut finding = self.finding(outcome);
        if outcome.score.abs() > DECIDED {
            let plies = (WIN - outcome.score.abs()) as usize;
            self.prove(&mut finding, moves, plies, outcome.score > 0);
        } else if stuck {
            finding.best = self.progress(moves).unwrap_or(finding.best);
        }
        finding
    }

    /// A move that makes progress, for when the bot has long made none, as against pegs that are parked in the goal.
    fn progress(&mut self, moves: &[Move]) -> Option<Move> {
        let (game, mover) = (self.situation.game, self.situation.mover);
        let mut wanted = match self.solve(mover, 0.5, self.effort.width) {
            Some(line)
                if line.len() < game.moves_until_stall() / game.players()
                    && !self.stalling()
                    && moves.contains(&line[0]) =>
            {
                vec![line[0]]
            }
            _ => moves
                .iter()
                .copied()
                .filter(|&played| game.gain(played) > 0)
                .collect(),
        };
        let slack = (game.distance(mover) - game.lowest_distance(mover)) as i32;
        if wanted.iter().any(|&played| game.gain(played) > slack) {
            wanted.retain(|&played| game.gain(played) > slack);
        }
        self.safest(&wanted).or_else(|| {
            // In a stand-off, where every step forward loses at once, a step aside can still break it.
            let (situation, stalling) = (self.situation, self.stalling());
            let fresh = |played: &Move| {
                !situation.seat(mover).goal.has(played.from) && !situation.repeats(*played)
            };
            let aside: Vec<Move> = moves.iter().copied().filter(fresh).collect();
            stalling.then(|| self.safest(&aside))?
        })
    }

    /// The best of some moves, unless they all lose.
    fn safest(&mut self, moves: &[Move]) -> Option<Move> {
        let outcome = (!moves.is_empty()).then(|| self.deepen(moves, 1.0, self.effort.depth))?;
        (outcome.score > -DECIDED).then_some(outcome.best)
    }

    /// Whether nobody has got anywhere for long. A narrow beam can go round in circles, so it is then not trusted.
    fn stalling(&self) -> bool {
        self.situation.game.moves_until_stall() <= STALLING * self.contest.parties.len()
    }

    fn race(&mut self, moves: &[Move]) -> Option<Finding> {
        let (situation, width) = (self.situation, self.effort.width);
        let line = self.solve(situation.mover, 0.75, width)?;
        if line.len() > 1 && self.stalling() || !moves.contains(&line[0]) {
            return None;
        }
        let counted = lead_by(situation, situation.mover, |player| {
            match player == situation.mover {
                true => Some(MOVE * line.len() as i32),
                false => Some(MOVE * self.solve(player, 0.5, width.min(512))?.len() as i32),
            }
        });
        let mut finding = Finding {
            best: line[0],
            lead: counted.unwrap_or_else(|| evaluated_lead(situation, situation.mover)),
            depth: line.len() as u32,
            counted: counted.is_some(),
            proof: None,
        };
        if let Some(lead) = counted {
            let rival_moves = line.len() as i32 + (lead - MOVE / 2) / MOVE;
            let plies = if lead > 0 {
                2 * line.len() - 1
            } else {
                2 * rival_moves as usize
            };
            let mut moves = moves.to_vec();
            moves.sort_by_key(|&played| played != line[0]);
            self.prove(&mut finding, &moves, plies, lead > 0);
        }
        Some(finding)
    }

    /// Searches skip unlikely moves, so a result counts as proved only after every defence has been tried.
    fn prove(&mut self, finding: &mut Finding, moves: &[Move], plies: usize, win: bool) {
        if self.situation.game.players() == 2
            && plies <= PROOF_PLIES.min(self.effort.depth as usize)
        {
            self.timer.allow(1.0, 100_000);
            if let Some(best) = self.search().prove(moves, plies as u32, win) {
                finding.proof =
                    Some((if win { Verdict::Win } else { Verdict::Loss }, plies as u32));
                finding.best = if win { best } else { finding.best };
            }
        }
    }

    fn finding(&mut self, Outcome { best, score, depth }: Outcome) -> Finding {
        let (situation, mover) = (self.situation, self.situation.mover);
        let mut lead = evaluated_lead(situation, mover);
        if score.abs() > DECIDED {
            let count = |player| Some(MOVE * self.solve(player, 0.3, 8)?.len() as i32);
            lead = lead_by(situation, mover, count).unwrap_or(lead);
            if self.contest.parties.len() == 2 {
                lead = score.signum() * (score.signum() * lead).max(MOVE / 2);
            }
        } else if self.contest.parties.len() == 2 {
            lead += score;
        }
        Finding {
            best,
            lead,
            depth,
            counted: false,
            proof: None,
        }
    }

    fn solve(&mut self, player: usize, share: f64, width: usize) -> Option<Vec<Move>> {
        self.timer.allow(share, u64::MAX);
        race::solve(self.situation, player, width, self.timer)
    }

    fn deepen(&mut self, moves: &[Move], share: f64, depth: u32) -> Outcome {
        self.timer.allow(share, u64::MAX);
        let (depth, seed) = (
            if moves.len() == 1 {
                depth.min(4)
            } else {
                depth
            },
            self.seed,
        );
        self.search().deepen(moves, depth, seed)
    }

    fn search(&mut self) -> Search<'_, 'c, W> {
        Search::new(self.situation, self.contest, self.table, self.timer)
    }
}
