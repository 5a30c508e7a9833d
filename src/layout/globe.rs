//! The map of a ball: two discs, each as a map of the world shows a pole.

use glam::{Affine2, Vec2, Vec3, vec2};

use super::{chart::Chart, maps::from_outside, point, relax::Distances, spiral};
use crate::rules::chinese::{Board, Hole};

/// How many other axes are tried when the one through the poles gives no clear map.
const AXES: usize = 8;

/// The ball is first taken in the shape that its steps give it, and then in the shape that its file does.
pub fn of(board: &Board, whole: &Chart) -> Option<[Chart; 2]> {
    let poles = board.data().poles?.map(usize::from);
    let own = board.holes().map(|hole| point(board, hole)).collect();
    let shapes: [Vec<Vec3>; 2] = [Distances::on(whole, board).embed(), own];
    shapes.into_iter().find_map(|shape| {
        let ball: Vec<Vec3> = shape.iter().map(|at| at.normalize_or(Vec3::X)).collect();
        let polar = (ball[poles[0]] - ball[poles[1]]).try_normalize();
        let mut axes = polar.into_iter().chain(spiral(2 * AXES).take(AXES));
        axes.find_map(|north| round_axis(board, whole, &ball, north))
    })
}

/// Distances from the middle of each disc are kept true.
fn round_axis(board: &Board, whole: &Chart, ball: &[Vec3], north: Vec3) -> Option<[Chart; 2]> {
    let direction = |hole: Hole| ball[usize::from(hole)];
    let first = board.neighbours(0).first()?;
    let down = direction(*first).reject_from(north).try_normalize()?;
    let at = |side: usize, hole: Hole| {
        let (direction, sign) = (direction(hole), [1.0, -1.0][side]);
        let bearing = vec2(direction.dot(down.cross(north)), sign * direction.dot(down));
        bearing.normalize_or_zero() * direction.angle_between(sign * north)
    };
    let [first, second] = halves(board, whole, |hole| direction(hole).dot(north), at);
    Some([packed(first)?, packed(second)?])
}

/// Parts the holes by their `height` above the equator, but never a home, and puts each `at` its place on its side.
pub fn halves(
    board: &Board,
    whole: &Chart,
    height: impl Fn(Hole) -> f32,
    at: impl Fn(usize, Hole) -> Vec2,
) -> [Chart; 2] {
    let side_of = |hole: Hole| {
        let home = board.data().homes.iter().find(|home| home.contains(&hole));
        let together = home.map_or(std::slice::from_ref(&hole), Vec::as_slice);
        // Holes on the equator itself all go north, whichever way they were rounded.
        usize::from(
            together
                .iter()
                .map(|&hole| height(hole) + 0.02)
                .sum::<f32>()
                < 0.0,
        )
    };
    [0, 1].map(|side| {
        let mut half = whole.part(|spot| side_of(spot.hole) == side);
        for spot in &mut half.spots {
            spot.at = at(side, spot.hole);
        }
        from_outside(half, board)
    })
}

/// Shrinks a disc for as long as its spots can make room for each other.
fn packed(disc: Chart) -> Option<Chart> {
    let resized = |chart: Chart, by: f32| chart.moved(Affine2::from_scale(Vec2::splat(by)));
    let radius = |chart: &Chart| {
        chart
            .spots
            .iter()
            .map(|spot| spot.at.length())
            .fold(0.0, f32::max)
    };
    let roomy = (0.0..=100.0)
        .contains(&disc.closest().recip())
        .then(|| disc.closest().recip())?;
    let mut disc = Some(resized(disc, roomy)).filter(Chart::is_clear)?;
    // A disc of this radius would hold the spots at a third of their densest.
    let loosest = (disc.spots.len() as f32).sqrt() * 0.9;
    let mut squeezes = 0;
    while squeezes < 4 {
        let mut tighter = resized(disc.clone(), 0.97);
        tighter.spread();
        if !tighter.is_clear() || radius(&tighter) > 0.995 * radius(&disc) {
            break;
        }
        squeezes += usize::from(radius(&disc) < loosest);
        disc = tighter;
    }
    (radius(&disc) < loosest).then(|| plated(disc))
}

/// Puts a round plate under a disc's own spots.
pub fn plated(mut disc: Chart) -> Chart {
    let own = disc.spots.iter().filter(|spot| !spot.borrowed);
    let reach = own.map(|spot| spot.at.length()).fold(0.0, f32::max);
    disc.discs = vec![(Vec2::ZERO, reach + 0.52)];
    disc
}
