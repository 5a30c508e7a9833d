//! Chinese checkers on any board.
//!
//! The [`painter`] draws a scene on any chart alike: a flat board, the map of a solid, or the holes that show in the
//! view of a [`solid`].

mod depths;
mod forward;
mod key;
mod painter;
mod paths;
mod solid;
mod surface;
#[cfg(test)]
mod tests;

use std::sync::{Arc, LazyLock};

use glam::{Vec2, Vec3};

use super::{
    cache::{self, Cache},
    canvas::Canvas,
    colours::Chinese as Colours,
};
use crate::layout::{Chart, Layout, MIN_SIDE};
use crate::view::scene::{Captions, ChineseScene, Theme};
use painter::ChartPainter;
use solid::Solid;

/// A board with nothing on it yet. The frames of a film share one.
#[derive(Clone)]
pub struct Backdrop {
    canvas: Canvas,
    theme: Theme,
    /// The map and any view, each with the point at which an opening's lines meet on it.
    charts: Vec<(Chart, Option<Vec2>)>,
}

impl Backdrop {
    pub fn new(scene: &ChineseScene, theme: Theme, scale: f32) -> Self {
        let layout = Layout::of(&scene.game, scene.bottom);
        let scale = scale.max(MIN_SIDE as f32 / layout.size.min_element());
        let colours = Colours::of(theme);
        let chart = layout.chart.clone().scaled(scale).on_whole_pixels();
        let mut canvas = Canvas::clone(&plate(scene, theme, &layout, &chart, scale));
        let centre = (scene.opening.as_ref()).map(|plan| Vec3::from(plan.centre.map(|x| x as f32)));
        let charts = if let Some(window) = &layout.window {
            let solid = Solid::of(scene.game.board());
            let camera = solid.camera(scene, &chart, window.centre * scale, window.radius * scale);
            let view = solid.draw(&mut canvas, &colours, &camera);
            let centre = centre.map(|centre| camera.project(centre).truncate());
            vec![(chart, None), (view, centre)]
        } else {
            let centre = centre.and_then(|centre| layout.place(scene.game.board(), centre));
            vec![(chart, centre.map(|at| at * scale))]
        };
        Self {
            canvas,
            theme,
            charts,
        }
    }

    /// Adds the holes, the pegs and the marks.
    pub fn play(mut self, scene: &ChineseScene) -> Canvas {
        let colours = Colours::of(self.theme);
        let mut painter = ChartPainter::new(&mut self.canvas, &colours, scene);
        for (chart, centre) in &self.charts {
            painter.play(chart, *centre);
        }
        self.canvas
    }
}

/// Everything that a plate depends on.
#[derive(Clone, PartialEq, Eq, Hash)]
struct PlateKey {
    board: String,
    homes: Vec<Vec<u8>>,
    goals: Vec<Vec<u8>>,
    /// Only a flat board is turned.
    bottom: Option<usize>,
    guided: Option<usize>,
    theme: Theme,
    many_colours: bool,
    scale_bits: u32,
    /// Only a solid has any, so every language shares a flat board's plate.
    captions: Option<&'static Captions>,
}

/// The part of the picture that no move changes: the board with its goals and links, and a solid's key.
fn plate(
    scene: &ChineseScene,
    theme: Theme,
    layout: &Layout,
    chart: &Chart,
    scale: f32,
) -> Arc<Canvas> {
    static PLATES: LazyLock<Cache<PlateKey, Canvas>> =
        LazyLock::new(|| cache::bounded(30, 32 << 20));
    let game = &scene.game;
    let key = PlateKey {
        board: game.board().hash().to_owned(),
        homes: game.homes(),
        goals: game.goals(),
        bottom: scene.bottom.filter(|_| layout.window.is_none()),
        guided: scene.guided(),
        theme,
        many_colours: game.players() > 2 || scene.opening.is_some(),
        scale_bits: scale.to_bits(),
        captions: layout.window.is_some().then_some(scene.captions),
    };
    cache::get(&PLATES, &key, || {
        let (size, colours) = ((layout.size * scale).round(), Colours::of(theme));
        let palette = Colours::palette(theme, key.many_colours);
        let mut canvas = Canvas::new(
            size.x as usize,
            size.y as usize,
            palette,
            colours.paper.ground,
        );
        let mut painter = ChartPainter::new(&mut canvas, &colours, scene);
        painter.plate(chart);
        if let Some(window) = &layout.window {
            painter.key(window.key, scale, chart);
        }
        canvas
    })
}
