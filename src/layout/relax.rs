//! Places holes by their distances along the surface, without looking at the mesh's own coordinates.

use std::f32::consts::SQRT_2;

use glam::{Vec2, Vec3};

use super::chart::Chart;
use crate::rules::chinese::Board;

/// How far each spot of a chart is from each other, with steps of 1.
pub struct Distances(Vec<Vec<f32>>);

impl Distances {
    /// The chart must have each hole once at most.
    pub fn on(chart: &Chart, board: &Board) -> Self {
        const FAR: f32 = 1000.0;
        let (count, neighbours) = (chart.spots.len(), chart.neighbours());
        let mut between = vec![vec![FAR; count]; count];
        let mut join = |a: usize, b: usize, length: f32| {
            between[a][b] = between[a][b].min(length);
            between[b][a] = between[a][b];
        };
        (0..count).for_each(|spot| join(spot, spot, 0.0));
        for &[a, b] in &chart.links {
            join(a, b, 1.0);
            // Straight across two triangles.
            let mut corners = neighbours[a].iter().filter(|c| neighbours[b].contains(c));
            if let (Some(&c), Some(&d)) = (corners.next(), corners.next()) {
                join(c, d, 3f32.sqrt());
            }
        }
        for quad in board.data().faces.iter().filter(|face| face.len() == 4) {
            let spot = |corner: usize| chart.spots.iter().position(|s| s.hole == quad[corner]);
            for (a, b) in [0, 1].into_iter().filter_map(|i| spot(i).zip(spot(i + 2))) {
                join(a, b, SQRT_2);
            }
        }
        for via in 0..count {
            let onwards = between[via].clone();
            for row in &mut between {
                let first = row[via];
                for (known, rest) in row.iter_mut().zip(&onwards) {
                    *known = if first + rest < *known {
                        first + rest
                    } else {
                        *known
                    };
                }
            }
        }
        Self(between)
    }

    /// Points in space about these distances apart, most spread out along x and least along z
    /// (classical multidimensional scaling, by power iteration).
    pub fn embed(&self) -> Vec<Vec3> {
        let count = self.0.len();
        let dot = |a: &[f32], b: &[f32]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f32>();
        let squares: Vec<Vec<f32>> = (self.0.iter())
            .map(|row| {
                row.iter()
                    .map(|distance| -0.5 * distance * distance)
                    .collect()
            })
            .collect();
        let mut found = vec![vec![(count as f32).sqrt().recip(); count]];
        let mut points = vec![Vec3::ZERO; count];
        let mut random = fastrand::Rng::with_seed(1);
        // Shifting by the last eigenvalue's size keeps negative ones from taking over.
        let mut shift = 0.0;
        for axis in 0..3 {
            let mut vector: Vec<f32> = (0..count).map(|_| random.f32() - 0.5).collect();
            let mut value = 0.0;
            for round in 0..60 {
                if round > 0 {
                    let product = |(row, own): (&Vec<f32>, &f32)| dot(row, &vector) + shift * own;
                    vector = squares.iter().zip(&vector).map(product).collect();
                }
                for earlier in &found {
                    let along = dot(earlier, &vector);
                    vector
                        .iter_mut()
                        .zip(earlier)
                        .for_each(|(x, e)| *x -= along * e);
                }
                value = dot(&vector, &vector).sqrt().max(1e-9);
                vector.iter_mut().for_each(|x| *x /= value);
            }
            value = (value - shift).max(0.01);
            shift = 0.25 * value;
            for (point, x) in points.iter_mut().zip(&vector) {
                point[axis] = x * value.sqrt();
            }
            found.push(vector);
        }
        points
    }
}

impl Chart {
    /// Lays the spots out flat, as near to their distances on the surface as they will go (stress majorisation).
    pub fn relaxed(mut self, board: &Board) -> Self {
        let distances = Distances::on(&self, board);
        let mut points: Vec<Vec2> = distances.embed().iter().map(|p| p.truncate()).collect();
        // Far pairs untangle the whole, and then near pairs straighten the lattice.
        for (horizon, rounds) in [(f32::MAX, 30), (1.8, 300)] {
            let within = |row: &Vec<f32>| -> Vec<(usize, f32)> {
                let others = row.iter().copied().enumerate();
                others
                    .filter(|&(_, wanted)| wanted > 0.0 && wanted < horizon)
                    .collect()
            };
            let springs: Vec<_> = distances.0.iter().map(within).collect();
            for (spot, springs) in (0..rounds).flat_map(|_| springs.iter().enumerate()) {
                let (mut sum, mut weights) = (Vec2::ZERO, 0.0);
                for &(other, wanted) in springs {
                    let away = (points[spot] - points[other]).normalize_or(Vec2::X);
                    sum += (points[other] + away * wanted) / (wanted * wanted);
                    weights += 1.0 / (wanted * wanted);
                }
                points[spot] = sum / weights;
            }
        }
        self.spots
            .iter_mut()
            .zip(points)
            .for_each(|(spot, at)| spot.at = at);
        self.spread();
        self
    }

    /// Pushes spots apart until none is nearer than 1 to another, or nearly so.
    pub fn spread(&mut self) {
        for _ in 0..200 {
            let mut pushes = vec![Vec2::ZERO; self.spots.len()];
            for (a, b) in (0..pushes.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
                let apart = self.spots[a].at - self.spots[b].at;
                if apart.length_squared() < 0.97 {
                    let push = apart.normalize_or(Vec2::X) * (1.0 - apart.length()) * 0.4;
                    pushes[a] += push;
                    pushes[b] -= push;
                }
            }
            if pushes.iter().all(|&push| push == Vec2::ZERO) {
                break;
            }
            self.spots
                .iter_mut()
                .zip(pushes)
                .for_each(|(spot, push)| spot.at += push);
        }
    }
}
