//! Draws the plate, the holes and the pegs of a chart. Lengths are in pitches.

use glam::{Mat2, Vec2, Vec3Swizzles};

use super::solid::shade;
use crate::layout::{Chart, Spot};
use crate::render::{
    canvas::Canvas,
    colours::Chinese as Colours,
    palette::Rgb,
    sprite::{Figure, Shape},
};
use crate::rules::chinese::Hole;
use crate::view::scene::ChineseScene;

pub const PEG: f32 = 0.45;
const HOLE: f32 = 0.42;
/// Discs of this radius just cover a lattice of triangles.
const COVER: f32 = 0.58;

/// What is on a hole.
#[derive(Clone, Copy, Default)]
pub struct Contents {
    pub owner: Option<usize>,
    /// The player whose goal it is in.
    pub goal: Option<usize>,
    pub reachable: bool,
}

pub struct ChartPainter<'a> {
    pub canvas: &'a mut Canvas,
    pub colours: &'a Colours,
    pub scene: &'a ChineseScene,
    contents: [Contents; 256],
}

impl Spot {
    /// Borrowed holes are smaller, and so are those that turn away from the viewer.
    pub fn size(&self) -> f32 {
        let share = match self.normal.map_or(1.0, |normal| normal.z) {
            _ if self.borrowed => 0.88,
            0.75.. => 1.0,
            0.52.. => 0.84,
            0.3.. => 0.6,
            _ => 0.46,
        };
        share * self.pitch
    }

    /// A map names every hole, and the view those that there is room for.
    pub fn is_named(&self) -> bool {
        self.normal
            .is_none_or(|normal| normal.z >= 0.52 && self.size() > 36.0)
    }
}

impl<'a> ChartPainter<'a> {
    pub fn new(canvas: &'a mut Canvas, colours: &'a Colours, scene: &'a ChineseScene) -> Self {
        let mut contents = [Contents::default(); 256];
        for player in 0..scene.game.players() {
            for &hole in scene.game.goal(player) {
                contents[usize::from(hole)].goal = Some(player);
            }
            for &hole in scene.pegs.get(player).into_iter().flatten() {
                contents[usize::from(hole)].owner = Some(player);
            }
        }
        for hole in scene.reach() {
            contents[usize::from(hole)].reachable = true;
        }
        Self {
            canvas,
            colours,
            scene,
            contents,
        }
    }

    pub fn on(&self, hole: Hole) -> Contents {
        self.contents[usize::from(hole)]
    }

    /// The board itself, with its goals tinted.
    pub fn plate(&mut self, chart: &Chart) {
        let (colours, game) = (self.colours, &self.scene.game);
        let pitch = chart.spots.first().map_or(1.0, |spot| spot.pitch);
        let neighbours = chart.neighbours();
        let reach = if chart.borrows() { COVER } else { 0.64 };
        for (margin, colour) in [(0.04, colours.rim), (0.0, colours.plate)] {
            for &(centre, radius) in &chart.discs {
                let axes = Mat2::IDENTITY * (radius + margin * pitch);
                self.canvas.ellipse(centre, axes, colour);
            }
            if chart.discs.is_empty() {
                self.region(chart, &neighbours, reach + margin, colour, |_| true);
            }
        }
        // The goal that the pointers lead to has a bright edge, which no other goal may cover.
        let guided = self.scene.guided();
        let others = (0..game.players()).filter(|&player| Some(player) != guided);
        for player in others.chain(guided) {
            let (peg, within) = (&colours.pegs[player], |hole| {
                game.goal(player).contains(&hole)
            });
            if Some(player) == guided {
                self.region(chart, &neighbours, COVER + 0.11, peg.shine, within);
            }
            self.region(chart, &neighbours, COVER, peg.goal, within);
        }
        // Where holes are packed in triangles, those that touch are neighbours, and lines would be clutter.
        let triangles = game.board().data().faces.iter().all(|face| face.len() == 3);
        if triangles && chart.link_lengths().all(|length| length < 1.1 * pitch) {
            return;
        }
        for link in &chart.links {
            let [a, b] = link.map(|end| chart.spots[end].at);
            let hidden = (b - a).normalize_or_zero() * 0.36 * pitch;
            self.canvas
                .bar(a + hidden, b - hidden, 0.06 * pitch, colours.link);
        }
    }

    /// Covers the chart's own spots of some holes, all that lies between them, and `reach` beyond.
    fn region(
        &mut self,
        chart: &Chart,
        neighbours: &[Vec<usize>],
        reach: f32,
        colour: Rgb,
        within: impl Fn(Hole) -> bool,
    ) {
        let inside = |spot: &Spot| !spot.borrowed && within(spot.hole);
        for spot in chart.spots.iter().filter(|spot| inside(spot)) {
            (self.canvas).stamp(Shape::disc(reach * spot.pitch), spot.at, colour);
        }
        for &[a, b] in &chart.links {
            let (from, to) = (&chart.spots[a], &chart.spots[b]);
            let corner = |c: &&usize| inside(&chart.spots[**c]) && neighbours[b].contains(c);
            // Between small triangles the discs have left no gap.
            let covered = || {
                from.at.distance(to.at) < 1.05 * from.pitch
                    && neighbours[a].iter().filter(corner).count() == 2
            };
            if inside(from) && inside(to) && !covered() {
                (self.canvas).bar(from.at, to.at, 2.0 * reach * from.pitch, colour);
            }
        }
    }

    /// The holes, the pegs and all that is marked on them. `centre` is where an opening's lines meet.
    pub fn play(&mut self, chart: &Chart, centre: Option<Vec2>) {
        let paths = self.paths(chart);
        for spot in &chart.spots {
            if self.on(spot.hole).owner.is_none() {
                self.vacancy(spot, self.on(spot.hole));
            }
        }
        if let Some(centre) = centre {
            self.lines_to_goal(chart, centre);
        }
        self.rings(chart, &paths);
        let (picked, others): (Vec<&Spot>, _) =
            (chart.spots.iter()).partition(|spot| Some(spot.hole) == self.scene.picked);
        for spot in others.into_iter().chain(picked) {
            if let Some(player) = self.on(spot.hole).owner {
                self.peg(spot, player);
            }
        }
        self.arrows(&paths);
        self.pointers(chart);
        for spot in &chart.spots {
            if spot.is_named() && self.deserves_name(spot) {
                self.name(spot);
            }
        }
        self.numbers(&paths);
        if let Some(centre) = centre {
            self.target(centre);
        }
    }

    pub fn vacancy(&mut self, spot: &Spot, contents: Contents) {
        let (colours, size) = (self.colours, spot.size());
        let mut layer = |figure: Figure, radius: f32, colour: Rgb| {
            (self.canvas).stamp(Shape::filled(figure, radius * size, 0.0), spot.at, colour);
        };
        let mover = self
            .scene
            .picked
            .and_then(|picked| self.contents[usize::from(picked)].owner);
        if let Some(mover) = mover.filter(|_| contents.reachable) {
            layer(Figure::Circle, 0.48, colours.pegs[mover].face);
            layer(Figure::Circle, 0.42, colours.paper.text);
        } else if let Some(normal) = spot.normal {
            let tilt = normal.xy().normalize_or(Vec2::X);
            let axes = Mat2::from_cols(tilt * normal.z, tilt.perp()) * 0.4 * spot.pitch;
            let dimple = colours.shades[(0.4 * shade(normal)) as usize];
            let colour = contents
                .goal
                .map_or(dimple, |player| colours.pegs[player].goal);
            self.canvas.ellipse(spot.at, axes, colour);
        } else {
            // Between two players, a goal's holes have the shape of the pegs that belong there.
            let shaped = contents.goal.filter(|_| self.scene.game.players() == 2);
            let figure = Figure::PEGS[shaped.unwrap_or(0)];
            let goal = contents.goal.map(|player| &colours.pegs[player]);
            if spot.borrowed {
                layer(figure, 0.46, goal.map_or(colours.rim, |peg| peg.goal));
                layer(figure, HOLE, colours.paper.ground);
            } else {
                layer(figure, HOLE, goal.map_or(colours.hole, |peg| peg.socket));
            }
        }
    }

    /// A peg has the shape of its side's mark.
    fn peg(&mut self, spot: &Spot, player: usize) {
        let (look, size) = (&self.colours.pegs[player], spot.size());
        let mut layer = |margin: f32, down: f32, colour: Rgb| {
            let shape = Shape::filled(Figure::PEGS[player], PEG * size, margin * size);
            (self.canvas).stamp(shape, spot.at + Vec2::Y * down * size, colour);
        };
        if self.scene.picked == Some(spot.hole) {
            layer(0.21, 0.0, self.colours.paper.ground);
            layer(0.17, 0.0, self.colours.paper.accent);
        }
        layer(0.03, 0.01, self.colours.paper.ground);
        if spot.borrowed {
            layer(0.0, 0.0, look.face);
            layer(-0.06, 0.0, look.edge);
        } else {
            layer(-0.02, 0.04, look.edge);
            layer(-0.02, -0.04, look.shine);
            layer(-0.025, -0.005, look.face);
        }
    }

    /// The view of a solid names an idle hole only where it faces the viewer, and until a peg is picked.
    fn deserves_name(&self, spot: &Spot) -> bool {
        let contents = self.on(spot.hole);
        let is_idle = contents.owner.is_none() && !contents.reachable;
        (spot.normal)
            .is_none_or(|normal| !is_idle || normal.z >= 0.75 && self.scene.picked.is_none())
    }

    fn name(&mut self, spot: &Spot) {
        let (colours, contents, size) = (self.colours, self.on(spot.hole), spot.size());
        let colour = match contents.owner {
            Some(player) if !spot.borrowed => colours.pegs[player].name,
            Some(_) => colours.paper.text,
            None if contents.reachable => colours.paper.ground,
            None if spot.normal.is_some() => colours.paper.text,
            None if spot.borrowed => colours.borrowed,
            None => colours.paper.faint,
        };
        let (em, widest, down) = match contents.owner.map(|player| Figure::PEGS[player]) {
            Some(Figure::Triangle) => (0.40, 0.66, 0.03),
            Some(Figure::Star | Figure::Diamond) => (0.40, 0.66, -0.01),
            _ => (0.44, 0.74, -0.01),
        };
        let name = self.scene.game.board().hole_name(spot.hole);
        let text = Shape::name(name, em * size, widest * size);
        (self.canvas).stamp(text, spot.at + Vec2::Y * down * size, colour);
    }
}
