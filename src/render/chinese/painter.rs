//! Draws the plate, the holes and the pegs of a chart. Lengths are in pitches.

use glam::{Mat2, Vec2, Vec3Swizzles};

use super::chart::{Chart, Spot};
use crate::render::{
    canvas::{Align, Canvas},
    colours::Chinese as Colours,
    palette::Rgb,
    sprite::{Figure, Shape},
};
use crate::rules::chinese::Hole;
use crate::view::scene::{ChineseScene, PEG_LOOKS, REPEAT_CAPTION};

pub const PEG: f32 = 0.45;
const HOLE: f32 = 0.41;
const PLATE: f32 = 0.62;

/// What is on a hole.
#[derive(Clone, Copy, Default)]
pub struct Contents {
    pub owner: Option<usize>,
    /// The player whose goal it is in.
    goal: Option<usize>,
    reachable: bool,
}

pub struct Painter<'a> {
    pub canvas: &'a mut Canvas,
    pub colours: &'a Colours,
    pub scene: &'a ChineseScene,
    contents: [Contents; 256],
}

impl Spot {
    /// Borrowed holes are smaller, and so are those that turn away from the viewer.
    pub fn size(&self) -> f32 {
        match self.normal.z {
            _ if self.borrowed => 0.88 * self.pitch,
            0.72.. => self.pitch,
            0.45.. => 0.86 * self.pitch,
            _ => 0.66 * self.pitch,
        }
    }

    fn is_named(&self) -> bool {
        self.normal.z >= 0.45 && (self.normal.z == 1.0 || self.size() > 36.0)
    }
}

impl<'a> Painter<'a> {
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

    /// The board itself, with its goals tinted and its steps drawn in.
    pub fn plate(&mut self, chart: &Chart) {
        let (colours, neighbours) = (self.colours, chart.neighbours());
        let pitch = chart.spots.first().map_or(1.0, |spot| spot.pitch);
        for (margin, colour) in [(0.05, colours.rim), (0.0, colours.plate)] {
            for &(centre, radius) in &chart.discs {
                let axes = Mat2::IDENTITY * (radius + margin * pitch);
                self.canvas.ellipse(centre, axes, colour);
            }
            if chart.discs.is_empty() {
                let reach = if chart.spots.iter().any(|spot| spot.borrowed) {
                    0.52
                } else {
                    PLATE
                };
                self.region(chart, &neighbours, reach + margin, colour, |_| true);
            }
        }
        for player in 0..self.scene.game.players() {
            let goal = self.scene.game.goal(player);
            let reach = if chart.discs.is_empty() { 0.53 } else { 0.5 };
            self.region(
                chart,
                &neighbours,
                reach,
                colours.pegs[player].goal,
                |hole| goal.contains(&hole),
            );
        }
        for link in &chart.links {
            let [a, b] = link.map(|end| &chart.spots[end]);
            let hidden = (b.at - a.at).normalize_or_zero() * 0.3 * pitch;
            self.canvas
                .bar(a.at + hidden, b.at - hidden, 0.05 * pitch, colours.link);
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
        let inside = |spot: &usize| !chart.spots[*spot].borrowed && within(chart.spots[*spot].hole);
        for spot in (0..chart.spots.len())
            .filter(inside)
            .map(|spot| &chart.spots[spot])
        {
            self.canvas
                .stamp(Shape::disc(reach * spot.pitch), spot.at, colour);
        }
        for &[a, b] in chart.links.iter().filter(|link| link.iter().all(inside)) {
            let (from, to) = (&chart.spots[a], &chart.spots[b]);
            let corners = neighbours[a]
                .iter()
                .filter(|&c| inside(c) && neighbours[b].contains(c));
            // Between small triangles the discs have left no gap.
            if corners.count() < 2
                || from.at.distance(to.at) > 1.7 * reach * from.pitch + 0.12 * from.pitch
            {
                self.canvas
                    .bar(from.at, to.at, 2.0 * reach * from.pitch, colour);
            }
        }
    }

    /// The holes, the pegs and all that is marked on them. `centre` is where an opening's lines meet.
    pub fn play(&mut self, chart: &Chart, centre: Option<Vec2>) {
        for spot in &chart.spots {
            if self.on(spot.hole).owner.is_none() {
                self.vacancy(spot, self.on(spot.hole));
            }
        }
        if let Some(centre) = centre {
            self.lines_to_goal(chart, centre);
        }
        self.rings(chart);
        for spot in &chart.spots {
            if let Some(player) = self.on(spot.hole).owner {
                self.peg(spot, player);
            }
        }
        self.arrows(chart);
        for spot in chart.spots.iter().filter(|spot| spot.is_named()) {
            self.name(spot);
        }
        self.numbers(chart, centre);
    }

    /// A hole of a goal has the shape of the pegs that belong in it.
    fn vacancy(&mut self, spot: &Spot, contents: Contents) {
        let (colours, size) = (self.colours, spot.size());
        let goal = contents
            .goal
            .map(|player| (Figure::PEGS[player], &colours.pegs[player]));
        let mover = self.scene.picked.and_then(|picked| self.on(picked).owner);
        let (figure, radius, fill, rim) = match (goal, mover) {
            (_, Some(mover)) if contents.reachable => (
                Figure::Circle,
                0.49,
                colours.paper.text,
                Some((0.07, colours.pegs[mover].face)),
            ),
            (Some((figure, peg)), _) => (figure, HOLE, peg.socket, Some((0.035, peg.face))),
            _ if spot.borrowed => (
                Figure::Circle,
                0.45,
                colours.paper.ground,
                Some((0.035, colours.rim)),
            ),
            _ => (Figure::Circle, HOLE, colours.hole, None),
        };
        let layers = rim.map(|(_, colour)| (0.0, colour)).into_iter();
        for (inset, colour) in layers.chain([(rim.map_or(0.0, |(width, _)| width), fill)]) {
            if spot.normal.z < 0.93 && !contents.reachable {
                let tilt = spot.normal.xy().normalize_or(Vec2::X);
                let axes = Mat2::from_cols(tilt * spot.normal.z, tilt.perp());
                self.canvas
                    .ellipse(spot.at, axes * (radius - inset) * spot.pitch, colour);
            } else {
                let shape = Shape::filled(figure, radius * size, -inset * size);
                self.canvas.stamp(shape, spot.at, colour);
            }
        }
    }

    /// A peg has the shape of its side's mark.
    fn peg(&mut self, spot: &Spot, player: usize) {
        let (look, size) = (&self.colours.pegs[player], spot.size());
        let mut layer = |margin: f32, down: f32, colour: Rgb| {
            let shape = Shape::filled(Figure::PEGS[player], PEG * size, margin * size);
            self.canvas
                .stamp(shape, spot.at + Vec2::Y * down * size, colour);
        };
        if self.scene.picked == Some(spot.hole) {
            layer(0.2, 0.0, self.colours.paper.ground);
            layer(0.15, 0.0, self.colours.paper.accent);
        }
        layer(0.035, 0.01, self.colours.paper.ground);
        if spot.borrowed {
            layer(0.0, 0.0, look.face);
            layer(-0.06, 0.0, look.edge);
        } else {
            layer(-0.02, 0.035, look.edge);
            layer(-0.02, -0.035, look.shine);
            layer(-0.025, -0.005, look.face);
        }
    }

    fn name(&mut self, spot: &Spot) {
        let (colours, contents, size) = (self.colours, self.on(spot.hole), spot.size());
        let colour = match contents.owner {
            Some(player) if !spot.borrowed => colours.pegs[player].name,
            Some(_) => colours.paper.text,
            None if contents.reachable => colours.paper.ground,
            None if spot.borrowed => colours.borrowed,
            None => colours.paper.faint,
        };
        let shaped = contents
            .owner
            .or(contents.goal.filter(|_| !contents.reachable));
        let (em, widest, down) = match shaped.map(|player| Figure::PEGS[player]) {
            Some(Figure::Triangle) => (0.40, 0.66, 0.03),
            Some(Figure::Star | Figure::Diamond) => (0.40, 0.66, -0.01),
            _ => (0.43, 0.72, -0.01),
        };
        let text = Shape::text(
            self.scene.game.board().hole_name(spot.hole),
            em * size,
            widest * size,
        );
        self.canvas
            .stamp(text, spot.at + Vec2::Y * down * size, colour);
    }

    /// Says what the tints and the dim holes of a solid's map mean.
    pub fn key(&mut self, places: [Vec2; 3], scale: f32, chart: &Chart) {
        let repeats = chart.spots.iter().any(|spot| spot.borrowed);
        for (entry, at) in places
            .into_iter()
            .enumerate()
            .take(2 + usize::from(repeats))
        {
            let goal = (entry < 2).then_some(entry);
            let spot = Spot {
                pitch: 52.0 * scale,
                ..Spot::new(0, at, goal.is_none())
            };
            self.vacancy(
                &spot,
                Contents {
                    goal,
                    ..Contents::default()
                },
            );
            let caption = goal.map_or(REPEAT_CAPTION.into(), |player| {
                PEG_LOOKS[player].goal_caption()
            });
            let beside = at + Vec2::X * 36.0 * scale;
            (self.canvas).write(
                &caption,
                beside,
                Align::Left,
                31.0 * scale,
                self.colours.paper.faint,
            );
        }
    }
}
