//! Who starts where, and where they are going.

use std::{cmp::Reverse, sync::Arc};

use super::{
    Board, BoardError, FinishRule, Hole, SetupError,
    board::{distinct, require},
};

/// What stays the same throughout a game.
#[derive(Clone, Debug)]
pub struct Setup {
    pub board: Arc<Board>,
    /// By player.
    pub journeys: Vec<Arc<Journey>>,
    pub finish: FinishRule,
}

/// Where one player's pegs start, and where they are going.
#[derive(Debug)]
pub struct Journey {
    pub home: Vec<Hole>,
    pub goal: Vec<Hole>,
    /// For each hole, the steps to the nearest goal hole.
    pub to_goal: Vec<u8>,
}

impl Setup {
    /// Seats the players in the board's homes, each facing the opposite one.
    pub fn new(board: Arc<Board>, players: usize, pegs: Option<usize>) -> Result<Self, SetupError> {
        if !board.player_counts().contains(&players) {
            return Err(SetupError::Players {
                asked: players,
                seats: board.player_counts().to_vec(),
                fitting: Vec::new(),
            });
        }
        let mut homes = board.data().homes.clone();
        let opposite = homes.len() / 2;
        if let Some(pegs) = pegs.filter(|&pegs| pegs != homes[0].len()) {
            if players != 2 {
                return Err(SetupError::PegsNeedTwoPlayers);
            }
            [homes[0], homes[opposite]] = resized(&board, [&homes[0], &homes[opposite]], pegs)?;
        }
        let numbers: &[usize] = match players {
            2 => &[0, opposite],
            3 => &[0, 2, 4],
            4 => &[0, 1, 3, 4],
            _ => &[0, 1, 2, 3, 4, 5],
        };
        let journey =
            |&home: &usize| board.journey(&homes[home], &homes[(home + opposite) % homes.len()]);
        let journeys = numbers.iter().map(journey).collect();
        Ok(Self {
            board,
            journeys,
            finish: FinishRule::default(),
        })
    }

    /// Checks `homes` and `goals`, which may come from anywhere.
    pub fn with_homes(
        board: Arc<Board>,
        homes: &[Vec<Hole>],
        goals: &[Vec<Hole>],
    ) -> Result<Self, BoardError> {
        require(
            (2..=6).contains(&homes.len()) && goals.len() == homes.len(),
            "a game needs a home and a goal for each of two to six players",
        )?;
        let (pegs, sets) = (homes[0].len(), || homes.iter().chain(goals));
        require(
            pegs > 0 && sets().all(|holes| holes.len() == pegs),
            "a game's homes and goals are empty, or differ in size",
        )?;
        require(
            sets()
                .flatten()
                .all(|&hole| usize::from(hole) < board.len()),
            "a game mentions a hole that its board does not have",
        )?;
        let pairs = || homes.iter().zip(goals);
        let apart =
            |(home, goal): (&Vec<Hole>, &Vec<Hole>)| !home.iter().any(|hole| goal.contains(hole));
        require(
            distinct(&homes.concat()) && distinct(&goals.concat()) && pairs().all(apart),
            "a game's homes or goals overlap",
        )?;
        if homes.len() * pegs == board.len() {
            return Err(BoardError::NoFirstMove);
        }
        let journeys = pairs()
            .map(|(home, goal)| board.journey(home, goal))
            .collect();
        Ok(Self {
            board,
            journeys,
            finish: FinishRule::default(),
        })
    }
}

/// Two opposite homes with `pegs` holes each. PDN and format-1 records give only the number, so its choices can never
/// change.
fn resized(board: &Board, homes: [&[Hole]; 2], pegs: usize) -> Result<[Vec<Hole>; 2], SetupError> {
    if !(1..=board.most_pegs()).contains(&pegs) {
        return Err(SetupError::Pegs(board.most_pegs()));
    }
    let tips = |side: usize| {
        let pole = board.data().poles.map(|poles| poles[side]);
        if let Some(pole) = pole.filter(|pole| homes[side].contains(pole)) {
            return vec![pole];
        }
        let to_goal = board.steps_from(homes[1 - side]);
        let mut tips = homes[side].to_vec();
        tips.sort_by_key(|&hole| (Reverse(to_goal[usize::from(hole)]), hole));
        let farthest = to_goal[usize::from(tips[0])];
        tips.retain(|&hole| to_goal[usize::from(hole)] == farthest);
        tips
    };
    let nearest = |tip: Hole, mut holes: Vec<Hole>| {
        let steps = board.steps_from(&[tip]);
        holes.sort_by_key(|&hole| steps[usize::from(hole)]);
        holes.truncate(pegs);
        holes
    };
    let (first_tip, second_tips) = (tips(0)[0], tips(1));
    let mut first = nearest(first_tip, board.holes().collect());

    // The sides are equal if a symmetry swaps the two new homes.
    let mirrors = board.symmetries(&[(homes[0], homes[1]), (homes[1], homes[0])], 32);
    let mirrored = mirrors.iter().filter_map(|mirror| {
        let image = |hole: &Hole| mirror[usize::from(*hole)];
        let second: Vec<Hole> = first.iter().map(image).collect();
        let apart = second.iter().all(|hole| !first.contains(hole));
        let swaps = second.iter().all(|hole| first.contains(&image(hole)));
        (apart && second_tips.contains(&image(&first_tip))).then_some((!swaps, second))
    });
    let mut second = match mirrored.min_by_key(|&(unequal, _)| unequal) {
        Some((_, second)) => second,
        None => nearest(
            second_tips[second_tips.len() - 1],
            board.holes().rev().collect(),
        ),
    };
    if second.iter().any(|hole| first.contains(hole)) {
        return Err(SetupError::HomesOverlap(pegs));
    }
    first.sort_unstable();
    second.sort_unstable();
    Ok([first, second])
}
