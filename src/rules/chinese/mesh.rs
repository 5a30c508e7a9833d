//! Derives a solid board from a mesh: its steps, hops, poles, homes and names.

use std::{cmp::Reverse, collections::BTreeMap, f64::consts::TAU};

use super::{
    BoardData, BoardError, Hole,
    board::{MAX_ROWS, distance, neighbour_lists, rounded, sides, steps_from},
    error::LineFault,
    wavefront::{Mesh, OnLine},
};

type Point = [f64; 3];
/// For each side, lower hole first, the one or two faces on it.
type Sides = BTreeMap<[Hole; 2], Vec<usize>>;

pub fn derive(mesh: Mesh) -> Result<BoardData, BoardError> {
    let faces_on = faces_on_sides(&mesh.faces)?;
    let steps: Vec<[Hole; 2]> = faces_on.keys().copied().collect();
    let neighbours = neighbour_lists(mesh.vertices.len(), &steps);
    let rings = steps_from(&neighbours, &[0]);
    let cut_off = |face: &&OnLine<Vec<Hole>>| rings[usize::from(face.value[0])].is_none();
    if let Some(face) = mesh.faces.iter().find(cut_off) {
        return Err(LineFault::FaceCutOff.at(face.line));
    }
    let rings: Vec<u8> = rings.into_iter().flatten().collect();

    let faces: Vec<Vec<Hole>> = mesh.faces.into_iter().map(|face| face.value).collect();
    let mut hops = Vec::new();
    for (over, vertex) in (0..=Hole::MAX).zip(&mesh.vertices) {
        let fan = Fan::round(over, &faces).ok_or(LineFault::Pinched.at(vertex.line))?;
        hops.extend(
            fan.straight()
                .into_iter()
                .map(|(from, to)| [from, over, to]),
        );
    }

    let far = (0..rings.len()).min_by_key(|&hole| Reverse(rings[hole]));
    let far = far.ok_or(BoardError::NoFaces)?;
    if usize::from(rings[far]) >= MAX_ROWS {
        return Err(BoardError::TooManyRows(usize::from(rings[far]) + 1));
    }
    let poles = [0, far as Hole];
    let homes = if mesh.homes.is_empty() {
        let size = neighbours[0].len().min(neighbours[far].len());
        let cap = |pole: Hole| [&[pole], &neighbours[usize::from(pole)][..size]].concat();
        poles.map(cap).into()
    } else {
        mesh.homes
    };
    let points = normalised(&mesh.vertices, &steps);
    let data = BoardData {
        names: Vec::new(),
        faces: wound(faces, &faces_on, &points),
        points,
        steps,
        hops,
        homes,
        poles: Some(poles),
    };
    let order = naming_order(&data.points, &rings, far, &neighbours[0]);
    Ok(named(data, &order, &rings))
}

fn faces_on_sides(faces: &[OnLine<Vec<Hole>>]) -> Result<Sides, BoardError> {
    let mut faces_on = Sides::new();
    for (number, face) in faces.iter().enumerate() {
        for side in sides(&face.value) {
            let on_side = faces_on.entry(ascending(side)).or_default();
            on_side.push(number);
            if on_side.len() > 2 {
                return Err(LineFault::ThirdFace.at(face.line));
            }
        }
    }
    Ok(faces_on)
}

/// The faces round one hole, in order.
struct Fan {
    /// Each neighbour with the degrees from the first. On an inner hole the first comes again at the end.
    spokes: Vec<(Hole, u32)>,
}

impl Fan {
    /// `None` if the hole's faces make more than one fan.
    fn round(hole: Hole, faces: &[Vec<Hole>]) -> Option<Self> {
        let corner = |face: &Vec<Hole>| {
            let (at, n) = (face.iter().position(|&h| h == hole)?, face.len());
            let degrees = if n == 3 { 60 } else { 90 };
            Some(([face[(at + 1) % n], face[(at + n - 1) % n]], degrees))
        };
        let mut corners: Vec<([Hole; 2], u32)> = faces.iter().filter_map(corner).collect();
        let ends: Vec<Hole> = corners.iter().flat_map(|corner| corner.0).collect();
        let on_edge = |end: &&Hole| ends.iter().filter(|other| other == end).count() == 1;
        let (mut here, mut angle) = (*ends.iter().find(on_edge).or(ends.first())?, 0);
        let mut spokes = vec![(here, angle)];
        while let Some(next) = corners.iter().position(|corner| corner.0.contains(&here)) {
            let ([a, b], degrees) = corners.swap_remove(next);
            (here, angle) = (if a == here { b } else { a }, angle + degrees);
            spokes.push((here, angle));
        }
        corners.is_empty().then_some(Self { spokes })
    }

    /// The ordered pairs of neighbours that a hop joins.
    fn straight(&self) -> Vec<(Hole, Hole)> {
        let inner = self.spokes[0].0 == self.spokes[self.spokes.len() - 1].0;
        let spokes = &self.spokes[usize::from(inner)..];
        let count = spokes.len();
        let joined = |&(i, j): &(usize, usize)| {
            if inner {
                count >= 4 && i.abs_diff(j).min(count - i.abs_diff(j)) == count / 2
            } else {
                spokes[i].1.abs_diff(spokes[j].1) == 180
            }
        };
        let pairs = (0..count).flat_map(|i| (0..count).map(move |j| (i, j)));
        pairs
            .filter(joined)
            .map(|(i, j)| (spokes[i].0, spokes[j].0))
            .collect()
    }
}

/// Centres the holes on the origin, with neighbours 1 apart on average.
fn normalised(vertices: &[OnLine<Point>], steps: &[[Hole; 2]]) -> Vec<Point> {
    let point = |hole: Hole| vertices[usize::from(hole)].value;
    let total: f64 = steps
        .iter()
        .map(|&[a, b]| distance(point(a), point(b)))
        .sum();
    let scale = steps.len() as f64 / total;
    let mean = |axis| vertices.iter().map(|v| v.value[axis]).sum::<f64>() / vertices.len() as f64;
    let centre = [0, 1, 2].map(mean);
    let place = |vertex: &OnLine<Point>| rounded(minus(vertex.value, centre).map(|x| x * scale));
    vertices.iter().map(place).collect()
}

/// Winds every face like its neighbours, and the whole mesh to face outwards.
fn wound(mut faces: Vec<Vec<Hole>>, faces_on: &Sides, points: &[Point]) -> Vec<Vec<Hole>> {
    let mut settled = vec![false; faces.len()];
    settled[0] = true;
    let mut pending = vec![0];
    while let Some(face) = pending.pop() {
        for side in sides(&faces[face].clone()) {
            for &other in &faces_on[&ascending(side)] {
                if !std::mem::replace(&mut settled[other], true) {
                    // Faces that agree run along their common side in opposite directions.
                    if sides(&faces[other]).any(|theirs| theirs == side) {
                        faces[other].reverse();
                    }
                    pending.push(other);
                }
            }
        }
    }
    let point = |hole: Hole| points[usize::from(hole)];
    let cone = |face: &Vec<Hole>| -> f64 {
        let slice = |[a, b]: [Hole; 2]| dot(point(face[0]), cross(point(a), point(b)));
        sides(face).map(slice).sum()
    };
    if faces.iter().map(cone).sum::<f64>() < -1e-3 {
        faces.iter_mut().for_each(|face| face.reverse());
    }
    faces
}

/// The holes ring by ring, and within a ring round the axis through the poles.
fn naming_order(points: &[Point], rings: &[u8], far: usize, first_ring: &[Hole]) -> Vec<usize> {
    const EPSILON: f64 = 1e-3;
    let offset = |hole: usize| minus(points[hole], points[0]);
    let unit = |v: Point| {
        let length = dot(v, v).sqrt();
        (length > EPSILON).then(|| v.map(|x| x / length))
    };
    let axis = unit(offset(far)).unwrap_or([0.0, 0.0, 1.0]);
    let mut neighbours = first_ring.iter().map(|&hole| offset(usize::from(hole)));
    let north = neighbours
        .find_map(|v| unit(cross(v, axis)))
        .unwrap_or_default();
    let east = cross(axis, north);
    let mut order: Vec<usize> = (0..points.len()).collect();
    order.sort_by_cached_key(|&hole| {
        let (x, y) = (dot(offset(hole), east), dot(offset(hole), north));
        let on_axis = x.hypot(y) < EPSILON;
        let turn = if on_axis { 0.0 } else { y.atan2(x) / TAU };
        // Holes at one angle, as on a sheet, are numbered straight across.
        let angle = ((turn * 720.0).round() as i64).rem_euclid(720);
        (rings[hole], angle, (-x / EPSILON).round() as i64)
    });
    order
}

/// Renumbers the holes into `order`, and names them.
fn named(mut data: BoardData, order: &[usize], rings: &[u8]) -> BoardData {
    let mut renumbered = vec![0; order.len()];
    let mut counts = [0; MAX_ROWS];
    for (new, &old) in (0..=Hole::MAX).zip(order) {
        renumbered[old] = new;
        let count = &mut counts[usize::from(rings[old])];
        *count += 1;
        data.names
            .push(format!("{}{count}", char::from(b'a' + rings[old])));
    }
    data.points = order.iter().map(|&old| data.points[old]).collect();
    (data.steps.iter_mut().flatten())
        .chain(data.hops.iter_mut().flatten())
        .chain(data.homes.iter_mut().flatten())
        .chain(data.faces.iter_mut().flatten())
        .chain(data.poles.iter_mut().flatten())
        .for_each(|hole| *hole = renumbered[usize::from(*hole)]);
    data.steps.iter_mut().for_each(|step| step.sort_unstable());
    data.steps.sort_unstable();
    data.hops.sort_unstable();
    data.homes.iter_mut().for_each(|home| home.sort_unstable());
    for face in &mut data.faces {
        let lowest = (0..face.len()).min_by_key(|&corner| face[corner]);
        face.rotate_left(lowest.unwrap_or(0));
    }
    data.faces.sort_unstable();
    data
}

fn ascending([a, b]: [Hole; 2]) -> [Hole; 2] {
    [a.min(b), a.max(b)]
}

fn minus(a: Point, b: Point) -> Point {
    [0, 1, 2].map(|i| a[i] - b[i])
}

fn dot(a: Point, b: Point) -> f64 {
    (0..3).map(|i| a[i] * b[i]).sum()
}

fn cross(a: Point, b: Point) -> Point {
    [(1, 2), (2, 0), (0, 1)].map(|(i, j)| a[i] * b[j] - a[j] * b[i])
}
