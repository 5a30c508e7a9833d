//! Where everything goes in the picture of a Chinese checkers board, in pixels at full size. The picture is drawn from
//! this, and the buttons under it follow its order.
//!
//! A flat board is one [`Chart`]. A solid is a chart in one of the forms of [`maps`], and a [`Window`] for its view.
//! Layouts are made once and shared. Threads that want the same one wait for the first, and hold no lock meanwhile.

mod chart;
mod globe;
mod lathe;
mod maps;
mod relax;
mod solid;
#[cfg(test)]
mod tests;
mod unroll;

use std::{
    convert::Infallible,
    f32::consts::TAU,
    sync::{Arc, LazyLock},
};

use glam::{Affine2, Vec2, Vec3, vec2};
use quick_cache::sync::Cache;

use crate::rules::chinese::{Board, Game, Hole};
pub use chart::{Chart, Spot, best};
use maps::Map;
pub use relax::Distances;
pub use solid::{is_closed, normals, shape};

/// The shortest side of any picture.
pub const MIN_SIDE: usize = 400;
/// The most room for a flat board, and for the map of a solid.
const FLAT_FRAME: Vec2 = vec2(940.0, 1400.0);
const MAP_FRAME: Vec2 = vec2(980.0, 820.0);
const SOLID_WIDTH: f32 = 1000.0;
/// Pixels between holes: below the first their names are hard to read on a phone, and above the second is waste.
const LEGIBLE_PITCH: f32 = 48.0;
const WIDEST_PITCH: f32 = 110.0;
const MARGIN: f32 = 10.0;

/// By a board's hash and its turn in twelfths. Each takes some 30 KB at most.
static LAYOUTS: LazyLock<Cache<(String, u8), Arc<Layout>>> = LazyLock::new(|| Cache::new(256));

pub struct Layout {
    pub size: Vec2,
    /// It has one spot of its own for each hole.
    pub chart: Chart,
    /// How a flat board has been turned.
    turn: Vec2,
    pub window: Option<Window>,
}

/// Where a solid is seen in the round.
pub struct Window {
    pub centre: Vec2,
    pub radius: f32,
    pub key: Key,
}

/// The places for the entries of a solid's key.
#[derive(Clone, Copy)]
pub struct Key {
    pub goals: [Vec2; 2],
    pub forward: Vec2,
    pub borrowed: Vec2,
}

impl Key {
    /// From the middle of an entry's mark to the end of its words.
    pub const WIDTH: f32 = 240.0;
    const RIGHT: f32 = SOLID_WIDTH - MARGIN - Self::WIDTH;
}

impl Layout {
    /// On a flat board, `bottom` is the player whose home is at the bottom; `None` leaves it as its file has it.
    pub fn of(game: &Game, bottom: Option<usize>) -> Arc<Self> {
        let (board, twelfths) = (game.board(), twelfths(game, bottom));
        let Ok(layout) = LAYOUTS.get_or_insert_with(&(board.hash().to_owned(), twelfths), || {
            Ok::<_, Infallible>(Arc::new(match board.is_solid() {
                true => Self::solid(board),
                false => Self::flat(board, turn(twelfths)),
            }))
        });
        layout
    }

    fn flat(board: &Board, turn: Vec2) -> Self {
        let chart = Chart::flat(board)
            .turned(turn)
            .wrapped(FLAT_FRAME, LEGIBLE_PITCH);
        let chart = fitted(chart, FLAT_FRAME);
        let size = (chart.size() + 2.0 * MARGIN).max(Vec2::splat(MIN_SIDE as f32));
        // Discord crops a picture that is much longer than it is wide.
        let size = size.max(Vec2::splat(size.max_element() / 1.8)).round();
        Self {
            size,
            chart: chart.centred_on(size / 2.0),
            turn,
            window: None,
        }
    }

    fn solid(board: &Board) -> Self {
        let (height, chart, window) = match Map::of(board, MAP_FRAME) {
            Map::Globe(halves) => beside_globe(halves),
            Map::Single(chart) => above_map(chart),
        };
        Self {
            size: vec2(SOLID_WIDTH, height.round()),
            chart,
            turn: Vec2::X,
            window: Some(window),
        }
    }

    /// Where a point of a flat board is drawn, going by the hole nearest to it.
    pub fn place(&self, board: &Board, target: Vec3) -> Option<Vec2> {
        let offset = |hole: Hole| (target - point(board, hole)).truncate();
        let own = self.chart.spots.iter().filter(|spot| !spot.borrowed);
        let spot = best(own, |spot| -offset(spot.hole).length())?;
        Some(spot.at + self.turn.rotate(offset(spot.hole)) * spot.pitch)
    }
}

/// Where a hole is in its board's own space.
pub fn point(board: &Board, hole: Hole) -> Vec3 {
    Vec3::from(board.data().points[usize::from(hole)].map(|x| x as f32))
}

/// Directions spread evenly all round.
pub fn spiral(count: usize) -> impl Iterator<Item = Vec3> {
    (0..count).map(move |i| {
        let z = 1.0 - (2 * i + 1) as f32 / count as f32;
        (Vec2::from_angle(TAU * 0.381_966 * i as f32) * (1.0 - z * z).sqrt()).extend(z)
    })
}

fn fitted(chart: Chart, frame: Vec2) -> Chart {
    let pitch = chart.fit(frame).min(WIDEST_PITCH);
    chart.scaled(pitch)
}

/// One disc above the other, and the ball in the notch between them.
fn beside_globe(halves: [Chart; 2]) -> (f32, Chart, Window) {
    const DISC: f32 = 356.0;
    let spots = halves.iter().flat_map(|half| &half.spots);
    let reach = spots.map(|spot| spot.at.length()).fold(0.0, f32::max) + 0.45;
    let height = 1530.0;
    let first = Vec2::splat(DISC + MARGIN);
    let mut chart = Chart::default();
    for (mut half, centre) in halves
        .into_iter()
        .zip([first, first.with_y(height - first.y)])
    {
        half = half
            .scaled(DISC / reach)
            .moved(Affine2::from_translation(centre));
        half.spots
            .iter_mut()
            .for_each(|spot| spot.pitch = spot.pitch.min(WIDEST_PITCH));
        chart.add(half);
    }
    // The circle that touches both discs and the right margin.
    let corner = vec2(SOLID_WIDTH - MARGIN, height / 2.0) - first;
    let radius = (corner.length_squared() - DISC * DISC) / (2.0 * (corner.x + DISC));
    let window = Window {
        centre: first + corner - Vec2::X * radius,
        radius,
        key: Key {
            goals: [56.0, height - 56.0].map(|y| vec2(Key::RIGHT, y)),
            forward: vec2(Key::RIGHT, 120.0),
            borrowed: vec2(Key::RIGHT, height - 120.0),
        },
    };
    (height, chart, window)
}

fn above_map(chart: Chart) -> (f32, Chart, Window) {
    const VIEW: f32 = 600.0;
    // A crowded map may take more of the height.
    let tall = MAP_FRAME.with_y(1120.0);
    let chart = chart.wrapped(tall, LEGIBLE_PITCH);
    let frame = if chart.fit(MAP_FRAME) < 1.3 * LEGIBLE_PITCH {
        tall
    } else {
        MAP_FRAME
    };
    let chart = fitted(chart, frame);
    let height = VIEW + chart.size().y + MARGIN;
    let window = Window {
        centre: vec2(SOLID_WIDTH, VIEW) / 2.0,
        radius: VIEW / 2.0 - 2.0 * MARGIN,
        key: Key {
            goals: [48.0, Key::RIGHT].map(|x| vec2(x, 50.0)),
            forward: vec2(Key::RIGHT, VIEW - 40.0),
            borrowed: vec2(48.0, VIEW - 40.0),
        },
    };
    (
        height,
        chart.centred_on(vec2(SOLID_WIDTH, VIEW + height - MARGIN) / 2.0),
        window,
    )
}

/// The angle that brings a player's home to the bottom of a flat board, as in its picture.
pub fn homeward_angle(game: &Game, player: usize) -> f32 {
    turn(twelfths(game, Some(player))).to_angle()
}

fn turn(twelfths: u8) -> Vec2 {
    Vec2::from_angle(TAU * f32::from(twelfths) / 12.0)
}

/// The turn that brings the chosen player's home to the bottom of a flat board. It keeps the rows level if it can.
fn twelfths(game: &Game, bottom: Option<usize>) -> u8 {
    let board = game.board();
    let Some(player) = bottom.filter(|&player| player < game.players() && !board.is_solid()) else {
        return 0;
    };
    let centre = |holes: &[Hole]| Vec3::from(board.centre(holes).map(|x| x as f32)).truncate();
    let homewards = (centre(game.home(player)) - centre(game.goal(player))).normalize_or_zero();
    let turns: &[u8] = if board.data().homes.len() == 2 {
        &[0, 6, 3, 9]
    } else {
        &[0, 2, 4, 6, 8, 10]
    };
    let score = |&twelfths: &u8| turn(twelfths).rotate(homewards).y - 0.4 * f32::from(twelfths % 2);
    best(turns.iter().copied(), score).unwrap_or(0)
}
