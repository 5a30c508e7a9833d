//! A board as a checked graph of holes, steps, hops and homes.

use std::{collections::HashSet, sync::Arc};

use sha2::{Digest, Sha256};

use super::{BoardError, setup::Journey};

/// A hole's index on its board. Holes are in the order of their names.
pub type Hole = u8;

pub(super) const MAX_HOLES: usize = 256;
pub(super) const MAX_ROWS: usize = 26;
pub(super) const MAX_NAME: usize = 100;
/// No connected board within the limits reaches this far from the origin, with steps of 1 on average.
const MAX_COORDINATE: f64 = 10_000.0;

/// Everything that a reader derives from a file. The store keeps it, so an old game never depends on a reader.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct BoardData {
    pub names: Vec<String>,
    /// Neighbours are 1 apart (on a solid, on average). A flat board has z = 0, and y grows downwards.
    pub points: Vec<[f64; 3]>,
    /// Each pair of neighbours, once.
    pub steps: Vec<[Hole; 2]>,
    /// From, over and to, in each direction.
    pub hops: Vec<[Hole; 3]>,
    pub homes: Vec<Vec<Hole>>,
    /// Empty on a flat board. Anticlockwise seen from outside, where the mesh has an outside.
    pub faces: Vec<Vec<Hole>>,
    /// Only on a solid.
    pub poles: Option<[Hole; 2]>,
}

/// A board that is known to be playable.
#[derive(Debug)]
pub struct Board {
    name: String,
    data: BoardData,
    hash: String,
    neighbours: Vec<Vec<Hole>>,
    hops: Vec<Vec<(Hole, Hole)>>,
    player_counts: Vec<usize>,
    /// From each home to the opposite one. Games share these, since they would be most of each game's memory.
    journeys: Vec<Arc<Journey>>,
}

impl Board {
    /// Checks `data`, which may come from anywhere.
    pub fn new(name: impl Into<String>, data: BoardData) -> Result<Self, BoardError> {
        let name = name.into();
        if name.trim().is_empty()
            || name.chars().count() > MAX_NAME
            || name.contains(char::is_control)
        {
            return Err(BoardError::BadName);
        }
        data.check_holes()?;
        data.check_links()?;
        data.check_homes()?;

        let holes = data.names.len();
        let neighbours = neighbour_lists(holes, &data.steps);
        if steps_from(&neighbours, &[0]).contains(&None) {
            return Err(BoardError::Damaged("it is in pieces"));
        }
        let mut hops = vec![Vec::new(); holes];
        for &[from, over, to] in &data.hops {
            hops[usize::from(from)].push((over, to));
        }
        // On a connected board somebody can move exactly when a hole is empty.
        let player_counts: Vec<usize> = [2, 3, 4, 6]
            .into_iter()
            .filter(|&players| players <= data.homes.len())
            .filter(|&players| players * data.homes[0].len() < holes)
            .collect();
        if player_counts.is_empty() {
            return Err(BoardError::NoFirstMove);
        }
        let mut board = Self {
            name,
            hash: data.hash(),
            data,
            neighbours,
            hops,
            player_counts,
            journeys: Vec::new(),
        };
        let homes = &board.data.homes;
        let goals = homes.iter().cycle().skip(homes.len() / 2);
        let journeys = homes
            .iter()
            .zip(goals)
            .map(|(home, goal)| board.journey(home, goal));
        board.journeys = journeys.collect();
        Ok(board)
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn data(&self) -> &BoardData {
        &self.data
    }

    /// Sixteen hex digits that identify the data, whatever the board is called.
    pub fn hash(&self) -> &str {
        &self.hash
    }

    pub fn is_solid(&self) -> bool {
        self.data.poles.is_some()
    }

    /// The number of holes.
    pub fn len(&self) -> usize {
        self.data.names.len()
    }

    pub fn holes(&self) -> impl DoubleEndedIterator<Item = Hole> + Clone + use<> {
        (0..self.len()).map(|hole| hole as Hole)
    }

    pub fn hole_name(&self, hole: Hole) -> &str {
        &self.data.names[usize::from(hole)]
    }

    /// The hole of that name, in either case.
    pub fn hole_named(&self, name: &str) -> Option<Hole> {
        self.holes()
            .find(|&hole| self.hole_name(hole).eq_ignore_ascii_case(name))
    }

    pub fn neighbours(&self, hole: Hole) -> &[Hole] {
        &self.neighbours[usize::from(hole)]
    }

    /// The hops from a hole, each as (over, to).
    pub fn hops(&self, hole: Hole) -> &[(Hole, Hole)] {
        &self.hops[usize::from(hole)]
    }

    /// For each hole, the steps on the empty board to the nearest of `holes`.
    pub fn steps_from(&self, holes: &[Hole]) -> Vec<u8> {
        let steps = steps_from(&self.neighbours, holes).into_iter();
        steps.map(|steps| steps.unwrap_or(u8::MAX)).collect()
    }

    pub(super) fn journey(&self, home: &[Hole], goal: &[Hole]) -> Arc<Journey> {
        let mut usual = self.journeys.iter();
        let shared = usual.find(|journey| journey.home == home && journey.goal == goal);
        shared.cloned().unwrap_or_else(|| {
            Arc::new(Journey {
                home: home.to_vec(),
                goal: goal.to_vec(),
                to_goal: self.steps_from(goal),
            })
        })
    }

    /// How many may play, ascending.
    pub fn player_counts(&self) -> &[usize] {
        &self.player_counts
    }

    /// The most pegs that each of two players may ask for.
    pub fn most_pegs(&self) -> usize {
        (self.len() / 5).max(1)
    }

    /// The mean position of some holes.
    pub fn centre(&self, holes: &[Hole]) -> [f64; 3] {
        let points = || holes.iter().map(|&h| self.data.points[usize::from(h)]);
        [0, 1, 2].map(|axis| points().map(|point| point[axis]).sum::<f64>() / holes.len() as f64)
    }

    /// For each hole, the straight-line distance to the mean position of `holes`.
    pub fn lines_to(&self, holes: &[Hole]) -> Vec<f64> {
        let centre = self.centre(holes);
        let points = self.data.points.iter();
        points.map(|&point| distance(point, centre)).collect()
    }
}

impl BoardData {
    fn check_holes(&self) -> Result<(), BoardError> {
        match self.names.len() {
            0 => return Err(BoardError::NoHoles),
            1..=MAX_HOLES => {}
            _ => return Err(BoardError::TooManyHoles),
        }
        let well_formed = |name: &String| matches!(name.as_bytes(), [b'a'..=b'z', b'1'..=b'9', rest @ ..] if rest.len() < 3 && rest.iter().all(u8::is_ascii_digit));
        require(
            self.names.iter().all(well_formed) && distinct(&self.names),
            "the holes' names are not distinct letters and numbers",
        )?;
        let mut coordinates = self.points.iter().flatten();
        require(
            self.points.len() == self.names.len() && coordinates.all(|x| x.abs() <= MAX_COORDINATE),
            "a hole has no proper position",
        )
    }

    fn check_links(&self) -> Result<(), BoardError> {
        let mut mentioned = (self.steps.iter().flatten())
            .chain(self.hops.iter().flatten())
            .chain(self.homes.iter().flatten())
            .chain(self.faces.iter().flatten())
            .chain(self.poles.iter().flatten());
        require(
            mentioned.all(|&hole| usize::from(hole) < self.names.len()),
            "it mentions a hole that it does not have",
        )?;
        let both_ways = self.steps.iter().flat_map(|&[a, b]| [[a, b], [b, a]]);
        let steps: HashSet<[Hole; 2]> = both_ways.collect();
        require(
            steps.len() == 2 * self.steps.len(),
            "a step is repeated or goes nowhere",
        )?;
        let hops: HashSet<[Hole; 3]> = self.hops.iter().copied().collect();
        let sound = |&[from, over, to]: &[Hole; 3]| {
            from != to && steps.contains(&[from, over]) && hops.contains(&[to, over, from])
        };
        require(
            hops.len() == self.hops.len() && self.hops.iter().all(sound),
            "a hop is repeated, one-way or not over a neighbour",
        )?;
        let closed = |face: &Vec<Hole>| {
            matches!(face.len(), 3 | 4) && sides(face).all(|side| steps.contains(&side))
        };
        require(
            self.faces.iter().all(closed),
            "a face is not bounded by steps",
        )?;
        require(
            self.poles.is_some_and(|[a, b]| a != b) != self.faces.is_empty()
                && self.poles.is_some() != self.faces.is_empty(),
            "a solid needs both faces and two poles",
        )
    }

    fn check_homes(&self) -> Result<(), BoardError> {
        require(self.homes.len() <= 6, "it has more than six homes")?;
        let wanted = if self.homes.len() <= 2 { 2 } else { 6 };
        if let Some(home) = (0..wanted).find(|&n| self.homes.get(n).is_none_or(Vec::is_empty)) {
            return Err(BoardError::MissingHome(home + 1));
        }
        let first = self.homes[0].len();
        for (number, home) in (1..).zip(&self.homes) {
            require(distinct(home), "a home has a hole twice")?;
            if home.len() != first {
                return Err(BoardError::UnequalHomes {
                    first,
                    home: number,
                    size: home.len(),
                });
            }
            let overlaps = |other: &Vec<Hole>| other.iter().any(|hole| home.contains(hole));
            if let Some(earlier) = self.homes[..number - 1].iter().position(overlaps) {
                return Err(BoardError::HomesOverlap(earlier + 1, number));
            }
        }
        Ok(())
    }

    /// Stored games and records name a board by this, so the recipe can never change.
    fn hash(&self) -> String {
        fn add<T: AsRef<[u8]>>(digest: &mut Sha256, items: &[T]) {
            digest.update((items.len() as u32).to_le_bytes());
            for item in items.iter().map(AsRef::as_ref) {
                digest.update((item.len() as u32).to_le_bytes());
                digest.update(item);
            }
        }
        let coordinates = self.points.iter().flatten();
        let nanos = coordinates.map(|x| ((x * 1e9).round() as i64).to_le_bytes());
        let mut digest = Sha256::new();
        add(&mut digest, &self.names);
        add(&mut digest, &nanos.collect::<Vec<_>>());
        add(&mut digest, &self.steps);
        add(&mut digest, &self.hops);
        add(&mut digest, &self.homes);
        add(&mut digest, &self.faces);
        add(&mut digest, self.poles.as_slice());
        let bytes = digest.finalize();
        bytes[..8]
            .iter()
            .map(|byte| format!("{byte:02x}"))
            .collect()
    }
}

pub(super) fn require(holds: bool, otherwise: &'static str) -> Result<(), BoardError> {
    holds.then_some(()).ok_or(BoardError::Damaged(otherwise))
}

pub(super) fn distinct<T: Eq + std::hash::Hash>(items: &[T]) -> bool {
    items.iter().collect::<HashSet<_>>().len() == items.len()
}

/// The sides of a face, in its winding order.
pub(super) fn sides(face: &[Hole]) -> impl Iterator<Item = [Hole; 2]> {
    (0..face.len()).map(|i| [face[i], face[(i + 1) % face.len()]])
}

pub(super) fn neighbour_lists(holes: usize, steps: &[[Hole; 2]]) -> Vec<Vec<Hole>> {
    let mut neighbours = vec![Vec::new(); holes];
    for &[a, b] in steps {
        neighbours[usize::from(a)].push(b);
        neighbours[usize::from(b)].push(a);
    }
    neighbours.iter_mut().for_each(|list| list.sort_unstable());
    neighbours
}

/// Breadth-first distances to the nearest source; `None` where no steps lead.
pub(super) fn steps_from(neighbours: &[Vec<Hole>], sources: &[Hole]) -> Vec<Option<u8>> {
    let mut steps = vec![None; neighbours.len()];
    let mut ring = sources.to_vec();
    for distance in 0..=u8::MAX {
        ring.retain(|&hole| {
            let known = &mut steps[usize::from(hole)];
            known.is_none() && known.replace(distance).is_none()
        });
        if ring.is_empty() {
            break;
        }
        let next = ring.iter().flat_map(|&hole| &neighbours[usize::from(hole)]);
        ring = next.copied().collect();
    }
    steps
}

pub(super) fn distance(a: [f64; 3], b: [f64; 3]) -> f64 {
    (0..3).map(|i| (a[i] - b[i]).powi(2)).sum::<f64>().sqrt()
}

/// Rounds a position so that it survives being written as decimal text.
pub(super) fn rounded(point: [f64; 3]) -> [f64; 3] {
    point.map(|x| (x * 1e9).round() / 1e9 + 0.0)
}
