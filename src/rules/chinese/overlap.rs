//! Finds the faces of a mesh that cover nothing new, though their corners are not those of another: the back of a quad
//! that was split along its other diagonal, or a sliver whose corners are in line.

use std::{array::from_fn, collections::HashMap};

type Vector = [f64; 3];
/// Its ends, the lower first.
type Side = [usize; 2];

/// Two faces that leave one side at under 30° lie on each other. This is the cosine.
const FOLDED: f64 = 0.866;

/// Whether some side has more than two faces, as no board's has.
pub fn is_crowded(faces: impl Iterator<Item = Vec<usize>>) -> bool {
    let mut counts = HashMap::<Side, usize>::new();
    for face in faces {
        sides(&face).for_each(|side| *counts.entry(side).or_default() += 1);
    }
    counts.values().any(|count| *count > 2)
}

/// The faces so far, as the directions in which they leave each side.
#[derive(Default)]
pub struct Cover(HashMap<Side, Vec<Vector>>);

impl Cover {
    /// Takes in a face, unless it is no wider than `tolerance` or lies on an earlier one.
    pub fn add(&mut self, face: &[usize], place: impl Fn(usize) -> Vector, tolerance: f64) -> bool {
        let mean =
            |axis| face.iter().map(|&hole| place(hole)[axis]).sum::<f64>() / face.len() as f64;
        let leaving =
            |side: Side| Some((side, inwards(side.map(&place), from_fn(mean), tolerance)?));
        let Some(ways) = sides(face).map(leaving).collect::<Option<Vec<_>>>() else {
            return false;
        };
        let is_new = ways.iter().all(|(side, way)| {
            let mut earlier = self.0.get(side).into_iter().flatten();
            earlier.all(|other| dot(*way, *other) < FOLDED)
        });
        for (side, way) in ways.into_iter().filter(|_| is_new) {
            self.0.entry(side).or_default().push(way);
        }
        is_new
    }
}

fn sides(face: &[usize]) -> impl Iterator<Item = Side> {
    let next = face.iter().cycle().skip(1);
    face.iter().zip(next).map(|(&a, &b)| [a.min(b), a.max(b)])
}

/// The unit vector from a side straight towards `centre`, unless that is on its line.
fn inwards([from, to]: [Vector; 2], centre: Vector, tolerance: f64) -> Option<Vector> {
    let [along, out]: [Vector; 2] = [to, centre].map(|end| from_fn(|axis| end[axis] - from[axis]));
    let share = dot(out, along) / dot(along, along);
    let across: Vector = from_fn(|axis| out[axis] - share * along[axis]);
    let width = dot(across, across).sqrt();
    (width > tolerance).then(|| across.map(|part| part / width))
}

fn dot(a: Vector, b: Vector) -> f64 {
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}
