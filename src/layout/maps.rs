//! The map of a solid: every hole at once, in the best form that the mesh's topology allows.

use glam::{Affine2, Vec2, vec2};

use super::{
    chart::{Chart, Spot, best},
    globe,
    lathe::Lathe,
    unroll::unrolled,
};
use crate::rules::chinese::{Board, Hole};

/// More patches than this are harder to read than crossing lines.
const MOST_PATCHES: usize = 12;

pub enum Map {
    /// The two halves of a ball, each round the origin. The second opens from the first's bottom, like a locket.
    Globe([Chart; 2]),
    Single(Chart),
}

impl Map {
    /// In every form, spots are about 1 apart at least.
    pub fn of(board: &Board, frame: Vec2) -> Self {
        let (data, whole) = (board.data(), Chart::flat(board));
        let euler = (board.len() + data.faces.len()) as isize - data.steps.len() as isize;
        let turned = || Lathe::of(board)?.map(&whole);
        if euler == 2
            && let Some(map) = turned().or_else(|| globe::of(board, &whole).map(Self::Globe))
        {
            return map;
        }
        let sheet = upright(whole.clone().relaxed(board), board, frame);
        let undistorted = || sheet.link_lengths().all(|length| length < 1.3) && sheet.is_clear();
        let rolled = (euler == 0 && !undistorted()).then(|| unrolled(board, frame));
        let chart = (rolled.flatten().filter(Chart::is_clear))
            .or_else(|| sheet.is_clear().then(|| sheet.clone()));
        (chart.map(Self::Single).or_else(turned)).unwrap_or_else(|| {
            Self::Single(patches(board, &whole, frame).unwrap_or_else(|| on_grid(sheet, frame)))
        })
    }
}

/// Mirrors a chart if it shows the surface from inside, so that it matches the view.
pub fn from_outside(chart: Chart, board: &Board) -> Chart {
    let area = |face: &Vec<Hole>| {
        let at = |corner: usize| Some(chart.spots_of(face[corner]).next()?.at);
        Some((at(1)? - at(0)?).perp_dot(at(2)? - at(0)?).signum())
    };
    // Faces wind anticlockwise seen from outside, and y grows downwards.
    let inside_out = board.data().faces.iter().filter_map(area).sum::<f32>() > 0.0;
    chart.moved(Affine2::from_scale(vec2(
        if inside_out { -1.0 } else { 1.0 },
        1.0,
    )))
}

/// Turns a chart so that some of its steps are level, it fits `frame` well, and its first hole is near the top.
fn upright(chart: Chart, board: &Board, frame: Vec2) -> Chart {
    let chart = from_outside(chart, board).centred_on(Vec2::ZERO);
    let way = |&[a, b]: &[usize; 2]| (chart.spots[b].at - chart.spots[a].at).normalize_or(Vec2::X);
    let levelling = chart
        .links
        .iter()
        .step_by(chart.links.len() / 40 + 1)
        .map(way);
    let turns = levelling.flat_map(|way| [way * vec2(1.0, -1.0), way * vec2(-1.0, 1.0)]);
    let first = chart
        .spots
        .iter()
        .min_by_key(|spot| (spot.borrowed, spot.hole));
    let first = first.map_or(Vec2::ZERO, |spot| spot.at.normalize_or_zero());
    let score = |turn: &Vec2| {
        let turned = chart.clone().turned(*turn);
        turned.fit(frame) * (1.0 - 0.04 * turn.rotate(first).y)
            / turned.size().element_product().powf(0.2)
    };
    let turn = best(turns, score).unwrap_or(Vec2::X);
    chart.turned(turn)
}

/// Halves the surface, and then any part that will not lie flat, until every part does.
fn patches(board: &Board, whole: &Chart, frame: Vec2) -> Option<Chart> {
    let (mut parts, mut pending) = (
        Vec::new(),
        Vec::from(halves(board, board.holes().collect())?),
    );
    while let Some(holes) = pending.pop() {
        let patch = whole.part(|spot| holes.contains(&spot.hole)).relaxed(board);
        if patch.is_clear() {
            parts.push(upright(patch, board, frame));
        } else {
            pending.extend(halves(board, holes)?);
        }
        if parts.len() + pending.len() > MOST_PATCHES {
            return None;
        }
    }
    parts.sort_by(|a, b| b.size().y.total_cmp(&a.size().y));
    Some(Chart::table(&parts, frame))
}

/// Divides holes between two of them that are far apart.
fn halves(board: &Board, holes: Vec<Hole>) -> Option<[Vec<Hole>; 2]> {
    let from_farthest = |steps: &[u8]| {
        let farthest = holes.iter().max_by_key(|&&hole| steps[usize::from(hole)])?;
        Some(board.steps_from(&[*farthest]))
    };
    let one = from_farthest(&board.steps_from(holes.get(..1)?))?;
    let other = from_farthest(&one)?;
    // A home stays in one patch, with its first hole.
    let nearer = |hole: &Hole| {
        let home = board.data().homes.iter().find(|home| home.contains(hole));
        let hole = usize::from(*home.map_or(hole, |home| &home[0]));
        one[hole] <= other[hole]
    };
    let (first, second): (Vec<_>, Vec<_>) = holes.into_iter().partition(nearer);
    (!first.is_empty() && !second.is_empty()).then_some([first, second])
}

/// The last resort: rows and columns in the order of a tangled layout. Links cross, but no hole hides another.
fn on_grid(mut chart: Chart, frame: Vec2) -> Chart {
    const SPACING: f32 = 1.2;
    let columns = (chart.spots.len() as f32 * frame.x / frame.y).sqrt().ceil() as usize;
    let mut spots: Vec<&mut Spot> = chart.spots.iter_mut().collect();
    spots.sort_by(|a, b| a.at.y.total_cmp(&b.at.y));
    for (row, spots) in spots.chunks_mut(columns).enumerate() {
        spots.sort_by(|a, b| a.at.x.total_cmp(&b.at.x));
        for (column, spot) in spots.iter_mut().enumerate() {
            spot.at = vec2(column as f32 + (row % 2) as f32 / 2.0, row as f32 * 0.87) * SPACING;
        }
    }
    chart
}
