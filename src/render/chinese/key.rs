//! Says what the tints, the pointers and the dim holes of a solid's picture mean.

use glam::Vec2;

use super::painter::{ChartPainter, Contents};
use crate::layout::{Chart, Key, Spot};
use crate::render::{
    canvas::Align,
    sprite::{Figure, Shape, width_in_ems},
};

/// From the middle of a mark to its words, in pixels at full size.
const INDENT: f32 = 36.0;

impl ChartPainter<'_> {
    pub fn key(&mut self, key: Key, scale: f32, chart: &Chart) {
        let (game, captions, guided) = (&self.scene.game, self.scene.captions, self.scene.guided());
        // There is room for two goals. Among more players, one stands for all.
        let first = guided.unwrap_or(0);
        let players = [first]
            .into_iter()
            .chain((game.players() == 2).then(|| 1 - first));
        let mut places = key.goals.map(|at| at * scale);
        if let Some(spot) = chart
            .spots_of(game.goal(first)[0])
            .find(|spot| !spot.borrowed)
        {
            places.sort_by(|a, b| a.distance(spot.at).total_cmp(&b.distance(spot.at)));
        }
        for (player, at) in players.zip(places) {
            let (look, figure) = (&self.colours.pegs[player], Figure::PEGS[player]);
            let figure = if game.players() == 2 {
                figure
            } else {
                Figure::Circle
            };
            if Some(player) == guided {
                (self.canvas).stamp(
                    Shape::filled(figure, 24.0 * scale, 5.0 * scale),
                    at,
                    look.shine,
                );
            }
            (self.canvas).stamp(Shape::filled(figure, 24.0 * scale, 0.0), at, look.goal);
            self.sample(at, 36.0 * scale, Some(player));
            self.caption(&captions.goals[player], at, scale);
        }
        if guided.is_some() {
            let at = key.forward * scale;
            self.pointer(at - Vec2::X * 12.0 * scale, Vec2::X, 90.0 * scale);
            self.caption(&captions.forward, at, scale);
        }
        if chart.borrows() {
            self.sample(key.borrowed * scale, 46.0 * scale, None);
            self.caption(&captions.repeat, key.borrowed * scale, scale);
        }
    }

    /// An empty hole of a goal, or else a borrowed one.
    fn sample(&mut self, at: Vec2, pitch: f32, goal: Option<usize>) {
        let spot = Spot {
            pitch,
            ..Spot::new(0, at, goal.is_none())
        };
        let contents = Contents {
            goal,
            ..Contents::default()
        };
        self.vacancy(&spot, contents);
    }

    fn caption(&mut self, words: &str, mark: Vec2, scale: f32) {
        let em = ((Key::WIDTH - INDENT) / width_in_ems(words)).min(29.0);
        let at = mark + Vec2::X * INDENT * scale;
        (self.canvas).write(words, at, Align::Left, em * scale, self.colours.paper.faint);
    }
}
