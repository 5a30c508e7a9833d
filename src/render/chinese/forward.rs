//! Shows which way is forward on a solid, where the goal may be out of sight. Lengths are in pitches.

use glam::{Vec2, vec2};

use super::painter::ChartPainter;
use crate::layout::{Chart, best};

impl ChartPainter<'_> {
    /// Gives a pointer to the picked peg, or else to each of the guided player's pegs that is not yet in the goal.
    pub fn pointers(&mut self, chart: &Chart) {
        let scene = self.scene;
        let Some(player) = scene.guided() else { return };
        let to_goal = scene.game.board().steps_from(scene.game.goal(player));
        for (index, spot) in chart.spots.iter().enumerate() {
            let is_picked = scene.picked == Some(spot.hole);
            if self.on(spot.hole).owner == Some(player)
                && (is_picked || scene.picked.is_none())
                && !spot.borrowed
                && spot.is_named()
                && let Some(way) = forward(chart, index, &to_goal)
            {
                let rim = if is_picked { 0.5 } else { 0.37 };
                self.pointer(spot.at + way * rim * spot.size(), way, spot.size());
            }
        }
    }

    /// A white chevron that opens on `at`. A triangle would look like a peg.
    pub fn pointer(&mut self, at: Vec2, way: Vec2, pitch: f32) {
        let paper = &self.colours.paper;
        let corners = [vec2(0.03, -0.18), vec2(0.22, 0.0), vec2(0.03, 0.18)];
        let corners = corners.map(|corner| at + way.rotate(corner) * pitch);
        for (width, colour) in [(0.17, paper.ground), (0.1, paper.text)] {
            self.canvas.line(&corners, width * pitch, colour);
        }
    }
}

/// The way from a spot towards its neighbours that are nearer the goal. Where those lie to opposite sides, it is the
/// way to one of them.
pub fn forward(chart: &Chart, spot: usize, to_goal: &[u8]) -> Option<Vec2> {
    let here = &chart.spots[spot];
    let links = chart.links.iter().filter(|link| link.contains(&spot));
    let ways: Vec<Vec2> = links
        .map(|&[a, b]| &chart.spots[if a == spot { b } else { a }])
        .filter(|other| to_goal[usize::from(other.hole)] < to_goal[usize::from(here.hole)])
        .map(|other| (other.at - here.at).normalize_or_zero())
        .collect();
    let mean = ways.iter().sum::<Vec2>() / ways.len().max(1) as f32;
    match mean.length() > 0.6 {
        true => Some(mean.normalize()),
        false => best(ways, |way| way.dot(mean)),
    }
}
