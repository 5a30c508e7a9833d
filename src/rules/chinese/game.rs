//! A game in progress: its moves, its turns and its end.

use std::sync::Arc;

use arrayvec::ArrayVec;

use super::{
    Board, BoardError, FinishRule, Hole, MoveError, SetupError, board::MAX_HOLES, setup::Setup,
};

/// Moves without progress, per unfinished player, that end a game.
pub const PATIENCE: usize = 20;

/// A move is its two ends, whichever chain of hops joins them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    pub from: Hole,
    pub to: Hole,
}

/// A game from its start. Players count from 0, in turn order.
#[derive(Clone, Debug)]
pub struct Game {
    setup: Arc<Setup>,
    /// Boxed, or a game of every other kind would take as much room.
    state: Box<State>,
    moves: Vec<Move>,
    movers: Vec<u8>,
}

/// All that the rest of the game depends on.
#[derive(Clone, Debug)]
struct State {
    /// For each hole, 0 if it is empty, or else its player counted from 1.
    owners: [u8; MAX_HOLES],
    distances: [u32; 6],
    lowest: [u32; 6],
    /// Moves since anybody got below their lowest distance.
    idle: usize,
    finished: ArrayVec<usize, 6>,
    turn: Option<usize>,
}

impl Game {
    /// `pegs` sets another number of pegs for a two-player game. The board's own number gives its own homes.
    pub fn new(board: Arc<Board>, players: usize, pegs: Option<usize>) -> Result<Self, SetupError> {
        Ok(Self::start(Arc::new(Setup::new(board, players, pegs)?)))
    }

    /// A game with the [`homes`](Self::homes) and [`goals`](Self::goals) that another had, however players are
    /// seated today.
    pub fn with_homes(
        board: Arc<Board>,
        homes: &[Vec<Hole>],
        goals: &[Vec<Hole>],
    ) -> Result<Self, BoardError> {
        Ok(Self::start(Arc::new(Setup::with_homes(
            board, homes, goals,
        )?)))
    }

    /// The same game before its first move.
    pub fn restarted(&self) -> Self {
        Self::start(self.setup.clone())
    }

    /// The start of the same game under a finishing rule.
    pub fn restarted_under(&self, finish: FinishRule) -> Self {
        Self::start(Arc::new(Setup {
            finish,
            ..Setup::clone(&self.setup)
        }))
    }

    fn start(setup: Arc<Setup>) -> Self {
        Self {
            state: Box::new(State::new(&setup)),
            setup,
            moves: Vec::new(),
            movers: Vec::new(),
        }
    }

    pub fn board(&self) -> &Arc<Board> {
        &self.setup.board
    }

    pub fn players(&self) -> usize {
        self.setup.journeys.len()
    }

    pub fn pegs_each(&self) -> usize {
        self.home(0).len()
    }

    /// The number of pegs, if it is not the board's own.
    pub fn custom_pegs(&self) -> Option<usize> {
        Some(self.pegs_each()).filter(|&pegs| pegs != self.board().data().homes[0].len())
    }

    pub fn finish_rule(&self) -> FinishRule {
        self.setup.finish
    }

    pub fn home(&self, player: usize) -> &[Hole] {
        &self.setup.journeys[player].home
    }

    pub fn goal(&self, player: usize) -> &[Hole] {
        &self.setup.journeys[player].goal
    }

    /// By player, the holes that their pegs started on.
    pub fn homes(&self) -> Vec<Vec<Hole>> {
        let players = 0..self.players();
        players.map(|player| self.home(player).to_vec()).collect()
    }

    /// By player, the holes that they must fill.
    pub fn goals(&self) -> Vec<Vec<Hole>> {
        let players = 0..self.players();
        players.map(|player| self.goal(player).to_vec()).collect()
    }

    /// The holes that a player's pegs are on, ascending.
    pub fn pegs(&self, player: usize) -> Vec<Hole> {
        self.state.pegs(self.board(), player).collect()
    }

    pub fn owner(&self, hole: Hole) -> Option<usize> {
        self.state.owner(hole)
    }

    /// `None` once the game is over.
    pub fn turn(&self) -> Option<usize> {
        self.state.turn
    }

    /// In the order of their holes.
    pub fn legal_moves(&self) -> Vec<Move> {
        self.state.legal_moves(self.board())
    }

    /// Where the peg on a hole could go in one move, ascending, whoever is to move.
    pub fn reach(&self, hole: Hole) -> Vec<Hole> {
        match self.owner(hole) {
            Some(_) => self.state.reach(self.board(), hole),
            None => Vec::new(),
        }
    }

    /// How many steps nearer its goal a move takes the peg.
    pub fn gain(&self, Move { from, to }: Move) -> i32 {
        self.owner(from).map_or(0, |player| {
            let to_goal = &self.setup.journeys[player].to_goal;
            let steps = |hole: Hole| to_goal.get(usize::from(hole)).map_or(0, |&n| i32::from(n));
            steps(from) - steps(to)
        })
    }

    /// The holes that a move lands on by a shortest way, both ends included. Ask before it is played.
    pub fn route(&self, chosen: Move) -> Vec<Hole> {
        self.board()
            .route(chosen, |hole| self.owner(hole).is_some())
    }

    /// Plays a move, or says why not and changes nothing.
    pub fn play(&mut self, chosen: Move) -> Result<(), MoveError> {
        let mover = self.check(chosen)?;
        self.state.play(&self.setup, mover, chosen);
        self.moves.push(chosen);
        self.movers.push(mover as u8);
        Ok(())
    }

    /// The mover, if the move is legal.
    pub(super) fn check(&self, Move { from, to }: Move) -> Result<usize, MoveError> {
        let mover = self.turn().ok_or(MoveError::GameOver)?;
        let board = self.board();
        if usize::from(from.max(to)) >= board.len() {
            return Err(MoveError::NoSuchHole(format!("number {}", from.max(to))));
        }
        let name = |hole: Hole| board.hole_name(hole).to_owned();
        let reach = self.reach(from);
        match self.owner(from) {
            None => Err(MoveError::NoPeg(name(from))),
            Some(owner) if owner != mover => Err(MoveError::NotYours(name(from))),
            _ if reach.contains(&to) => Ok(mover),
            _ if from == to => Err(MoveError::SameHole(name(from))),
            _ if reach.is_empty() => Err(MoveError::Blocked(name(from))),
            _ => {
                let taken = self.owner(to).is_some();
                let (from, to) = (name(from), name(to));
                let reach = reach.into_iter().map(name).collect();
                Err(if taken {
                    MoveError::Taken { from, to, reach }
                } else {
                    MoveError::OutOfReach { from, to, reach }
                })
            }
        }
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// Who made each move. A player who cannot move is skipped, so this does not follow from the count.
    pub fn movers(&self) -> &[u8] {
        &self.movers
    }

    /// The players who have finished, in that order.
    pub fn finished(&self) -> &[usize] {
        &self.state.finished
    }

    /// The sum over a player's pegs of the steps to the nearest goal hole.
    pub fn distance(&self, player: usize) -> u32 {
        self.state.distances[player]
    }

    /// The distance that a player must get below to make progress.
    pub fn lowest_distance(&self, player: usize) -> u32 {
        self.state.lowest[player]
    }

    /// How many more moves without progress would end the game.
    pub fn moves_until_stall(&self) -> usize {
        (PATIENCE * self.unfinished()).saturating_sub(self.state.idle)
    }

    /// Whether the game ended for lack of progress, or because nobody left in it could move.
    pub fn stalled(&self) -> bool {
        self.turn().is_none() && self.unfinished() > 1
    }

    fn unfinished(&self) -> usize {
        self.players() - self.finished().len()
    }

    /// Each player's place, from 1, if the game ended now: those who have finished, then the rest by distance.
    pub fn standings(&self) -> Vec<usize> {
        let rank = |player| match self.finished().iter().position(|&p| p == player) {
            Some(order) => (order, 0),
            None => (usize::MAX, self.distance(player)),
        };
        let players = || 0..self.players();
        let ahead = |player| {
            players()
                .filter(|&other| rank(other) < rank(player))
                .count()
        };
        players().map(|player| 1 + ahead(player)).collect()
    }

    /// The number of move sequences of this length.
    pub fn perft(&self, depth: u32) -> u64 {
        self.state.perft(&self.setup, depth)
    }
}

impl State {
    fn new(setup: &Setup) -> Self {
        let (mut owners, mut distances) = ([0; MAX_HOLES], [0; 6]);
        for (player, journey) in setup.journeys.iter().enumerate() {
            for hole in journey.home.iter().map(|&hole| usize::from(hole)) {
                owners[hole] = player as u8 + 1;
                distances[player] += u32::from(journey.to_goal[hole]);
            }
        }
        let mut state = Self {
            owners,
            distances,
            lowest: distances,
            idle: 0,
            finished: ArrayVec::new(),
            turn: None,
        };
        state.pass_turn(setup, 0);
        state
    }

    fn owner(&self, hole: Hole) -> Option<usize> {
        usize::from(self.owners[usize::from(hole)]).checked_sub(1)
    }

    fn pegs(&self, board: &Board, player: usize) -> impl Iterator<Item = Hole> {
        board
            .holes()
            .filter(move |&hole| self.owner(hole) == Some(player))
    }

    fn reach(&self, board: &Board, from: Hole) -> Vec<Hole> {
        let taken = |hole: Hole| self.owner(hole).is_some();
        let landings = board.landings(from, taken).into_iter().skip(1);
        let steps = board
            .neighbours(from)
            .iter()
            .copied()
            .filter(|&to| !taken(to));
        let mut reach: Vec<Hole> = landings.map(|(to, _)| to).chain(steps).collect();
        reach.sort_unstable();
        reach.dedup();
        reach
    }

    fn legal_moves(&self, board: &Board) -> Vec<Move> {
        let pegs = self
            .turn
            .into_iter()
            .flat_map(|mover| self.pegs(board, mover));
        pegs.flat_map(|from| {
            self.reach(board, from)
                .into_iter()
                .map(move |to| Move { from, to })
        })
        .collect()
    }

    fn play(&mut self, setup: &Setup, mover: usize, Move { from, to }: Move) {
        let (from, to) = (usize::from(from), usize::from(to));
        self.owners.swap(from, to);
        let to_goal = &setup.journeys[mover].to_goal;
        self.distances[mover] += u32::from(to_goal[to]);
        self.distances[mover] -= u32::from(to_goal[from]);
        self.idle += 1;
        if self.distances[mover] < self.lowest[mover] {
            (self.lowest[mover], self.idle) = (self.distances[mover], 0);
        }

        let players = setup.journeys.len();
        for player in (mover..players).chain(0..mover) {
            let goal = &setup.journeys[player].goal;
            let owners = || goal.iter().map(|&hole| self.owner(hole));
            if !self.finished.contains(&player)
                && owners().all(|owner| owner.is_some())
                && owners().filter(|&owner| owner == Some(player)).count()
                    >= setup.finish.pegs_needed(goal.len())
            {
                self.finished.push(player);
            }
        }
        let unfinished = players - self.finished.len();
        self.turn = None;
        if unfinished > 1 && self.idle < PATIENCE * unfinished {
            self.pass_turn(setup, mover + 1);
        }
    }

    /// Gives the turn to the first player from `next` on who is still playing and has a move.
    fn pass_turn(&mut self, setup: &Setup, next: usize) {
        let board = &*setup.board;
        let empty = |hole: Hole| self.owner(hole).is_none();
        // If no neighbour is empty, every hop has a peg to go over.
        let can_move = |hole: Hole| {
            board.neighbours(hole).iter().any(|&to| empty(to))
                || board.hops(hole).iter().any(|&(_, to)| empty(to))
        };
        self.turn = (next..setup.journeys.len()).chain(0..next).find(|player| {
            !self.finished.contains(player) && self.pegs(board, *player).any(can_move)
        });
    }

    fn perft(&self, setup: &Setup, depth: u32) -> u64 {
        let (Some(mover), 1..) = (self.turn, depth) else {
            return u64::from(depth == 0);
        };
        let moves = self.legal_moves(&setup.board);
        if depth == 1 {
            return moves.len() as u64;
        }
        let after = |chosen| {
            let mut next = self.clone();
            next.play(setup, mover, chosen);
            next.perft(setup, depth - 1)
        };
        moves.into_iter().map(after).sum()
    }
}
