//! Cuts a torus or a tube open and rolls it out flat.

use glam::{Mat2, Vec2, vec2};

use super::chart::{BORDER, Chart, Spot, best};
use crate::rules::chinese::{Board, Hole};

/// Sets that can be merged.
struct Groups(Vec<usize>);

impl Groups {
    fn new(count: usize) -> Self {
        Self((0..count).collect())
    }

    /// Whether the two were apart.
    fn join(&mut self, a: usize, b: usize) -> bool {
        let (kept, gone) = (self.0[a], self.0[b]);
        self.0
            .iter_mut()
            .filter(|group| **group == gone)
            .for_each(|group| *group = kept);
        kept != gone
    }
}

/// A mesh, by the indices of its steps.
struct Surface {
    holes: usize,
    steps: Vec<[usize; 2]>,
    /// Each face's sides: the step, and 1 or -1 as the face runs along it or against it.
    faces: Vec<Vec<(usize, f32)>>,
    /// The faces beside each step.
    beside: Vec<Vec<usize>>,
}

impl Surface {
    fn of(board: &Board) -> Self {
        let data = board.data();
        let mut beside = vec![Vec::new(); data.steps.len()];
        let mut faces = Vec::new();
        for (number, face) in data.faces.iter().enumerate() {
            let side = |(&a, &b)| {
                let step = data
                    .steps
                    .iter()
                    .position(|&step| step == [a, b] || step == [b, a])?;
                beside[step].push(number);
                Some((step, if data.steps[step][0] == a { 1.0 } else { -1.0 }))
            };
            faces.push(
                face.iter()
                    .zip(face.iter().cycle().skip(1))
                    .filter_map(side)
                    .collect(),
            );
        }
        Self {
            holes: board.len(),
            steps: data
                .steps
                .iter()
                .map(|step| step.map(usize::from))
                .collect(),
            faces,
            beside,
        }
    }

    /// For each step, how often it crosses each of the cuts that open the surface, and the number of those cuts.
    ///
    /// A spanning tree of holes crosses no cut. The steps that a spanning tree of faces then leaves over start the
    /// cuts, and the rest follows because the crossings round a face add up to nothing.
    fn crossings(&self) -> Option<(Vec<Vec2>, usize)> {
        let outside = self.faces.len();
        let (mut holes, mut faces) = (Groups::new(self.holes), Groups::new(outside + 1));
        let (mut known, mut cuts) = (vec![None; self.steps.len()], 0);
        for (step, &[a, b]) in self.steps.iter().enumerate() {
            let face = |i: usize| self.beside[step].get(i).copied().unwrap_or(outside);
            if holes.join(a, b) {
                known[step] = Some(Vec2::ZERO);
            } else if !faces.join(face(0), face(1)) {
                known[step] = Some(*Vec2::AXES.get(cuts)?);
                cuts += 1;
            }
        }
        loop {
            let last_unknown = |face: &Vec<(usize, f32)>| {
                let mut unknown = face.iter().filter(|(step, _)| known[*step].is_none());
                let (&(step, sign), None) = (unknown.next()?, unknown.next()) else {
                    return None;
                };
                let rest: Vec2 = face
                    .iter()
                    .filter_map(|&(step, sign)| Some(known[step]? * sign))
                    .sum();
                Some((step, -rest * sign))
            };
            match self.faces.iter().find_map(last_unknown) {
                Some((step, crossing)) => known[step] = Some(crossing),
                None => return Some((known.into_iter().collect::<Option<_>>()?, cuts)),
            }
        }
    }

    /// 0 for the holes on one rim of a tube and 1 for those on the other.
    fn rims(&self) -> Vec<Option<f32>> {
        let edges = || (self.steps.iter().zip(&self.beside)).filter(|(_, faces)| faces.len() == 1);
        let mut loops = Groups::new(self.holes);
        for (&[a, b], _) in edges() {
            loops.join(a, b);
        }
        let (mut heights, mut first) = (vec![None; self.holes], None);
        for &hole in edges().flat_map(|(step, _)| step) {
            heights[hole] = Some(f32::from(
                *first.get_or_insert(loops.0[hole]) != loops.0[hole],
            ));
        }
        heights
    }
}

/// The surface repeated over the plane like wallpaper.
struct Wallpaper {
    points: Vec<Vec2>,
    /// Each step, with the way from its first hole to its second.
    steps: Vec<([usize; 2], Vec2)>,
    /// The shifts after which the pattern repeats. A tube's second is zero.
    periods: [Vec2; 2],
}

impl Wallpaper {
    /// Puts every hole at the mean of its neighbours, and stretches the whole to make steps equally long.
    fn of(surface: &Surface) -> Option<Self> {
        let (crossings, cuts) = surface.crossings()?;
        let rims = surface.rims();
        let mut around = vec![Vec::new(); surface.holes];
        for (&[a, b], &crossing) in surface.steps.iter().zip(&crossings) {
            around[a].push((b, crossing));
            around[b].push((a, -crossing));
        }
        let mut points = vec![Vec2::ZERO; surface.holes];
        for hole in (0..600).flat_map(|_| 0..surface.holes) {
            let sum: Vec2 = around[hole]
                .iter()
                .map(|&(other, crossing)| points[other] + crossing)
                .sum();
            // Overshooting converges in far fewer rounds.
            let next = points[hole].lerp(sum / around[hole].len() as f32, 1.7);
            points[hole] = next.with_y(rims[hole].unwrap_or(next.y));
        }
        let way = |step: usize| {
            let [a, b] = surface.steps[step];
            points[b] + crossings[step] - points[a]
        };
        let count = surface.steps.len();
        let mean =
            |f: fn(Vec2) -> f32| 2.0 * (0..count).map(way).map(f).sum::<f32>() / count as f32;
        let (xx, xy, yy) = (
            mean(|w| w.x * w.x),
            mean(|w| w.x * w.y),
            mean(|w| w.y * w.y),
        );
        let area: f32 = (surface.faces.iter())
            .map(|face| (way(face[0].0) * face[0].1).perp_dot(way(face[1].0) * face[1].1))
            .sum();
        // Faces wind anticlockwise seen from outside, and y grows downwards.
        let height = -area.signum() * (yy - xy * xy / xx).sqrt();
        let stretch = Mat2::from_cols(vec2(xx.sqrt(), xy / xx.sqrt()), vec2(0.0, height)).inverse();
        (cuts > 0 && stretch.is_finite()).then(|| Self {
            steps: (0..count)
                .map(|step| (surface.steps[step], stretch * way(step)))
                .collect(),
            points: points.iter().map(|&point| stretch * point).collect(),
            periods: [stretch.x_axis, stretch.y_axis * (cuts - 1) as f32],
        })
    }

    /// Turns it to repeat along x, by the period that gives straight rows and fits `frame` best.
    fn level(&mut self, frame: Vec2) {
        let [mut a, mut b] = self.periods;
        if b != Vec2::ZERO {
            // The two shortest periods, by Gauss's reduction.
            for _ in 0..32 {
                (a, b) = (b - a * (a.dot(b) / a.length_squared()).round(), a);
            }
            let pairs = [[a, b], [b, a], [a + b, a], [a - b, a]];
            let score = |&[across, down]: &[Vec2; 2]| {
                let size = vec2(across.length(), across.normalize().perp_dot(down).abs());
                let level =
                    |(_, way): &([usize; 2], Vec2)| way.perp_dot(across.normalize()).abs() < 0.05;
                let rows = if self.steps.iter().any(level) {
                    1.0
                } else {
                    0.6
                };
                rows * (frame / (size + 1.3 + 2.0 * BORDER)).min_element()
            };
            [a, b] = best(pairs, score).unwrap_or([a, b]);
        }
        let turn = a.normalize() * vec2(1.0, -1.0);
        self.periods = [a, b].map(|period| turn.rotate(period));
        let ways = self.steps.iter_mut().map(|step| &mut step.1);
        ways.chain(&mut self.points)
            .for_each(|v| *v = turn.rotate(*v));
    }

    /// Each hole's copy within the rectangle round `centre`, relative to that.
    fn window(&self, centre: Vec2) -> Vec<Vec2> {
        let [across, down] = self.periods;
        let within = |point: &Vec2| {
            let mut at = point - centre;
            if down != Vec2::ZERO {
                at -= down * (at.y / down.y).round();
            }
            at - across * (at.x / across.x).round()
        };
        self.points.iter().map(within).collect()
    }
}

impl Chart {
    /// Every hole `at` its place. Each step has the way from its first hole to its second, and where that leads off
    /// the edge, it ends on a borrowed spot.
    pub(super) fn cut_open(at: &[Vec2], steps: &[([usize; 2], Vec2)]) -> Self {
        let own = (0..=Hole::MAX).zip(at);
        let mut chart = Self {
            spots: own.map(|(hole, &at)| Spot::new(hole, at, false)).collect(),
            ..Self::default()
        };
        for &([a, b], way) in steps {
            if !is_cut(at, [a, b], way) {
                chart.links.push([a, b]);
                continue;
            }
            for (from, to, place) in [(a, b, at[a] + way), (b, a, at[b] - way)] {
                let copy = Spot::new(chart.spots[to].hole, place, true);
                let same = |spot: &Spot| spot.hole == copy.hole && spot.at.distance(place) < 0.1;
                let spot = chart.spots.iter().position(same).unwrap_or_else(|| {
                    chart.spots.push(copy);
                    chart.spots.len() - 1
                });
                chart.links.push([from, spot]);
            }
        }
        chart
    }
}

fn is_cut(at: &[Vec2], [a, b]: [usize; 2], way: Vec2) -> bool {
    at[b].distance(at[a] + way) > 0.1
}

/// A rectangle with every hole once, in a border of borrowed ones. `None` for other surfaces.
pub fn unrolled(board: &Board, frame: Vec2) -> Option<Chart> {
    let mut paper = Wallpaper::of(&Surface::of(board))?;
    paper.level(frame);

    // Cut as few steps as possible, and as far from the homes as possible.
    const TRIES: usize = 24;
    let size = vec2(paper.periods[0].x, paper.periods[1].y);
    let share = |i: usize| (vec2((i % TRIES) as f32, (i / TRIES) as f32) + 0.37) / TRIES as f32;
    let windows = (0..TRIES * TRIES).map(|i| paper.window(paper.points[0] + size * share(i)));
    let at = best(windows, |at| {
        let cuts = paper
            .steps
            .iter()
            .filter(|&&(step, way)| is_cut(at, step, way));
        let homes = board.data().homes.iter().flatten();
        let outwards =
            homes.map(|&hole| (at[usize::from(hole)] / size.abs().max(Vec2::ONE)).powf(4.0));
        -(cuts.count() as f32)
            - 200.0 * outwards.sum::<Vec2>().dot(vec2(1.0, size.y.abs().min(1.0)))
    })?;

    let mut chart = Chart::cut_open(&at, &paper.steps);
    chart.spread();
    Some(chart)
}
