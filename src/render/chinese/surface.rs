//! The smooth surface through the holes of a solid.

use std::collections::BTreeMap;

use glam::Vec3;

use crate::layout::{Chart, Distances, point};
use crate::rules::chinese::{Board, Hole};

/// About how many triangles make a smooth body.
const FACETS: usize = 2400;

#[derive(Clone, Copy)]
pub struct Vertex {
    pub at: Vec3,
    pub normal: Vec3,
}

/// The holes and then the points between them that round the body off, and the triangles that join all these.
pub fn smooth(board: &Board, points: &[Vec3]) -> (Vec<Vertex>, Vec<[usize; 3]>) {
    let fans = board.data().faces.iter().flat_map(|face| {
        (2..face.len()).map(|last| [face[0], face[last - 1], face[last]].map(usize::from))
    });
    let triangles: Vec<[usize; 3]> = fans.collect();
    let mut vertices: Vec<_> = points
        .iter()
        .map(|&at| Vertex {
            at,
            normal: Vec3::ZERO,
        })
        .collect();
    for (&[a, b, c], turn) in triangles
        .iter()
        .flat_map(|t| (0..3).map(move |turn| (t, turn)))
    {
        let [a, b, c] = [[a, b, c], [b, c, a], [c, a, b]][turn];
        let (one, other) = (points[b] - points[a], points[c] - points[a]);
        if let Some(normal) = one.cross(other).try_normalize() {
            vertices[a].normal += normal * one.angle_between(other);
        }
    }
    vertices
        .iter_mut()
        .for_each(|v| v.normal = v.normal.normalize_or(Vec3::Z));
    let facets = round_off(&mut vertices, &triangles);
    (vertices, facets)
}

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

/// A point between corners, lifted half way to their tangent planes so that it lies on a curve (Phong tessellation).
pub fn blend(corners: &[(Vertex, f32)]) -> Vertex {
    let mean =
        |of: &dyn Fn(&Vertex) -> Vec3| corners.iter().map(|(v, share)| of(v) * share).sum::<Vec3>();
    let flat = mean(&|v| v.at);
    Vertex {
        at: flat + 0.55 * mean(&|v| (v.at - flat).project_onto_normalized(v.normal)),
        normal: mean(&|v| v.normal).normalize_or(Vec3::Z),
    }
}

/// Splits each triangle into facets that follow the surface's curve, and adds their corners to `vertices`.
fn round_off(vertices: &mut Vec<Vertex>, triangles: &[[usize; 3]]) -> Vec<[usize; 3]> {
    let cuts = (FACETS / triangles.len().max(1)).isqrt().clamp(2, 6);
    let mut made: BTreeMap<Vec<(usize, usize)>, usize> =
        (0..vertices.len()).map(|v| (vec![(v, cuts)], v)).collect();
    let mut facets = Vec::new();
    for &[a, b, c] in triangles {
        let mut corner = |(i, j): (usize, usize)| {
            let mut shares = vec![(a, cuts - i - j), (b, i), (c, j)];
            shares.retain(|&(_, share)| share > 0);
            shares.sort_unstable();
            *made.entry(shares).or_insert_with_key(|shares| {
                let part = |&(v, share): &(usize, usize)| (vertices[v], share as f32 / cuts as f32);
                vertices.push(blend(&shares.iter().map(part).collect::<Vec<_>>()));
                vertices.len() - 1
            })
        };
        for (i, j) in (0..cuts).flat_map(|i| (0..cuts - i).map(move |j| (i, j))) {
            facets.push([(i, j), (i + 1, j), (i, j + 1)].map(&mut corner));
            if i + j + 1 < cuts {
                facets.push([(i + 1, j), (i + 1, j + 1), (i, j + 1)].map(&mut corner));
            }
        }
    }
    facets
}
