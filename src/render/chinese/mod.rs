//! Chinese checkers on any board.
//!
//! A board is laid out once as a [`page`]: a flat board as one [`chart`], a solid as a [`maps`] chart and a window for
//! its [`solid`] view. The [`painter`] then draws a scene on any chart alike.

mod chart;
mod maps;
mod page;
mod painter;
mod paths;
mod relax;
mod solid;
mod unroll;

use glam::Vec2;

use super::{MIN_SIDE, canvas::Canvas, colours::Chinese as Colours};
use crate::view::scene::{ChineseScene, Theme};
use page::Page;
use painter::Painter;

pub fn draw(scene: &ChineseScene, theme: Theme, scale: f32) -> Canvas {
    let page = Page::of(scene);
    let scale = scale.max(MIN_SIDE as f32 / page.size.min_element());
    let (size, colours) = ((page.size * scale).round(), Colours::of(theme));
    let palette = Colours::palette(theme, scene.game.players());
    let mut canvas = Canvas::new(
        size.x as usize,
        size.y as usize,
        palette,
        colours.paper.ground,
    );
    let mut painter = Painter::new(&mut canvas, &colours, scene);

    let chart = page.chart.clone().scaled(scale);
    painter.plate(&chart);
    let centre =
        (scene.opening.as_ref()).map(|plan| glam::Vec3::from(plan.centre.map(|x| x as f32)));
    let Some(window) = &page.window else {
        painter.play(
            &chart,
            centre
                .and_then(|centre| page.place(scene, centre))
                .map(|at| at * scale),
        );
        return canvas;
    };
    painter.play(&chart, None);
    painter.key(window.key.map(|at: Vec2| at * scale), scale, &chart);
    let camera = (window.solid).camera(scene, window.centre * scale, window.radius * scale);
    let view = window.solid.draw(painter.canvas, &colours, &camera);
    painter.play(
        &view,
        centre.map(|centre| camera.project(centre).truncate()),
    );
    canvas
}
