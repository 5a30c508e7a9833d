//! The shape of a solid, for whatever draws it in the round.

use std::collections::HashSet;

use glam::Vec3;

use super::{Chart, Distances, point};
use crate::rules::chinese::{Board, Hole};

/// The holes' own positions or, if those are too crumpled to show anything, a shape made from the steps.
pub fn shape(board: &Board) -> Vec<Vec3> {
    let own: Vec<Vec3> = board.holes().map(|hole| point(board, hole)).collect();
    let faces = &board.data().faces;
    let sliver = |face: &&Vec<Hole>| {
        let [a, b, c] = [0, 1, 2].map(|corner| own[usize::from(face[corner])]);
        (b - a).cross(c - a).length() < 0.06
    };
    if 3 * faces.iter().filter(sliver).count() < faces.len() {
        return own;
    }
    Distances::on(&Chart::flat(board), board).embed()
}

/// The way out of the surface at each of the `points` of its [`shape`]. A face counts by its angle there.
pub fn normals(board: &Board, points: &[Vec3]) -> Vec<Vec3> {
    let mut sums = vec![Vec3::ZERO; points.len()];
    for face in &board.data().faces {
        for last in 2..face.len() {
            let [a, b, c] = [face[0], face[last - 1], face[last]].map(usize::from);
            for [a, b, c] in [[a, b, c], [b, c, a], [c, a, b]] {
                let (one, other) = (points[b] - points[a], points[c] - points[a]);
                if let Some(normal) = one.cross(other).try_normalize() {
                    sums[a] += normal * one.angle_between(other);
                }
            }
        }
    }
    sums.iter().map(|sum| sum.normalize_or(Vec3::Z)).collect()
}

/// Whether a solid has an inside: each side of a face is then met by another that runs the other way.
pub fn is_closed(board: &Board) -> bool {
    let faces = board.data().faces.iter();
    let sides: HashSet<[Hole; 2]> = faces
        .flat_map(|face| (0..face.len()).map(|i| [face[i], face[(i + 1) % face.len()]]))
        .collect();
    board.is_solid() && sides.iter().all(|&[a, b]| sides.contains(&[b, a]))
}
