//! The map of a solid that a lathe could turn, such as a globe of meridians and parallels: rings of one size round a
//! pole. That pole need not be one of the board's own.

use std::f32::consts::TAU;

use glam::{Vec2, vec2};

use super::{
    chart::{Chart, best},
    globe,
    maps::{Map, from_outside},
};
use crate::rules::chinese::{Board, Hole};

/// A band of more holes than this is too wide for a phone.
const WIDEST_BAND: f32 = 18.0;

pub struct Lathe<'a> {
    board: &'a Board,
    /// For each hole, how many holes round its ring it lies, and its steps from the pole.
    places: Vec<Vec2>,
    /// The holes in each ring.
    around: f32,
    /// The rings, without the poles.
    rings: f32,
}

impl<'a> Lathe<'a> {
    pub fn of(board: &'a Board) -> Option<Self> {
        board.holes().find_map(|pole| Self::round(board, pole))
    }

    fn round(board: &'a Board, pole: Hole) -> Option<Self> {
        let (steps, count) = (board.steps_from(&[pole]), board.neighbours(pole).len());
        let mut rings = vec![Vec::new(); usize::from(*steps.iter().max()?)];
        for hole in board.holes().filter(|&hole| hole != pole) {
            rings[usize::from(steps[usize::from(hole)]) - 1].push(hole);
        }
        rings.pop_if(|far_pole| far_pole.len() == 1);
        if rings.iter().any(|ring| ring.len() != count) {
            return None;
        }

        let around = count as f32;
        let mut places: Vec<Vec2> = steps.iter().map(|&y| vec2(0.0, y.into())).collect();
        for (x, hole) in cycle(board, rings.first()?)?.into_iter().enumerate() {
            places[usize::from(hole)].x = x as f32;
        }
        // Each further ring lies beneath its neighbours in the one before, evenly spaced.
        for [above, ring] in rings.array_windows() {
            let beneath = |&hole: &Hole| {
                let parents = board.neighbours(hole).iter().filter(|n| above.contains(n));
                let xs = parents.map(|&parent| places[usize::from(parent)].x);
                (mean_round(xs, around), hole)
            };
            let mut ring: Vec<(f32, Hole)> = ring.iter().map(beneath).collect();
            ring.sort_by(|a, b| a.0.total_cmp(&b.0));
            let lags = ring.iter().enumerate().map(|(i, (x, _))| x - i as f32);
            let start = (2.0 * mean_round(lags, around)).round() / 2.0;
            for (i, (_, hole)) in ring.into_iter().enumerate() {
                places[usize::from(hole)].x = start + i as f32;
            }
        }
        Some(Self {
            board,
            places,
            around,
            rings: rings.len() as f32,
        })
    }

    /// A band where one fits, since on discs the outer rings are stretched.
    pub fn map(&self, whole: &Chart) -> Option<Map> {
        let squat = self.around > WIDEST_BAND.max(3.0 * self.rings);
        let discs = squat.then(|| self.discs(whole)).flatten();
        (discs.map(Map::Globe)).or_else(|| self.band().map(Map::Single))
    }

    fn is_pole(&self, place: Vec2) -> bool {
        place.y < 1.0 || place.y > self.rings
    }

    /// The rings as rows, cut open far from the homes, with each pole at the point of a fan.
    fn band(&self) -> Option<Chart> {
        let (around, data) = (self.around, self.board.data());
        // In a flatter fan the outer links would run under the holes of the first row.
        let fan = (0.28 * around).max(1.0);
        let cut_at = |cut: usize| -> Vec<Vec2> {
            let at = |&place: &Vec2| match self.is_pole(place) {
                true if place.y < 1.0 => vec2(0.0, 1.0 - fan),
                true => vec2(0.0, self.rings + fan),
                false => {
                    place.with_x((place.x - cut as f32).rem_euclid(around) - (around - 1.0) / 2.0)
                }
            };
            self.places.iter().map(at).collect()
        };
        let at = best((0..around as usize).map(cut_at), |at| {
            let homes = data.homes.iter().flatten();
            -homes.map(|&h| at[usize::from(h)].x.powi(6)).sum::<f32>()
        })?;
        let way = |step: &[Hole; 2]| {
            let [a, b] = step.map(usize::from);
            let mut way = at[b] - at[a];
            if !self.is_pole(self.places[a]) && !self.is_pole(self.places[b]) {
                way.x -= around * (way.x / around).round();
            }
            ([a, b], way)
        };
        let steps: Vec<_> = data.steps.iter().map(way).collect();
        Some(from_outside(Chart::cut_open(&at, &steps), self.board)).filter(Chart::is_clear)
    }

    /// The rings as circles round each pole.
    fn discs(&self, whole: &Chart) -> Option<[Chart; 2]> {
        let (equator, first) = (
            self.rings.midpoint(1.0),
            0.51 / (TAU / 2.0 / self.around).sin(),
        );
        let place = |hole: Hole| self.places[usize::from(hole)];
        let at = |side: usize, hole: Hole| {
            let ring = [place(hole).y, self.rings + 1.0 - place(hole).y][side];
            let radius = if ring < 1.0 { 0.0 } else { first + ring - 1.0 };
            Vec2::from_angle(TAU * place(hole).x / self.around) * radius
        };
        let halves = globe::halves(self.board, whole, |hole| equator - place(hole).y, at);
        halves
            .iter()
            .all(Chart::is_clear)
            .then(|| halves.map(globe::plated))
    }
}

/// The holes of a ring in an order that goes round it.
fn cycle(board: &Board, ring: &[Hole]) -> Option<Vec<Hole>> {
    let mut order = vec![*ring.first()?];
    while order.len() < ring.len() {
        let mut next = board.neighbours(*order.last()?).iter();
        order.push(*next.find(|hole| ring.contains(hole) && !order.contains(hole))?);
    }
    Some(order)
}

/// The mean of places on a circle that is `around` long.
fn mean_round(places: impl Iterator<Item = f32>, around: f32) -> f32 {
    let sum: Vec2 = places.map(|x| Vec2::from_angle(TAU * x / around)).sum();
    sum.to_angle() / TAU * around
}
