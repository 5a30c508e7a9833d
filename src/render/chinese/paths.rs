//! Draws moves on a chart: trails, advice, the ways of a picked peg, and an opening. Lengths are in pitches.

use glam::Vec2;

use super::{
    chart::{Chart, Spot},
    painter::{PEG, Painter},
};
use crate::render::{
    canvas::Align,
    palette::Rgb,
    sprite::{Figure, Shape},
};
use crate::rules::chinese::{Hole, Move};

/// A chain of holes, and how it is drawn.
struct Path {
    holes: Vec<Hole>,
    colour: Rgb,
    width: f32,
    /// Whether every stop is ringed, or only the two ends.
    bold: bool,
}

impl Painter<'_> {
    /// Once a peg is picked, the past gives way to where it can go.
    fn paths(&self) -> Vec<Path> {
        let (scene, colours) = (self.scene, self.colours);
        let path = |holes: &Vec<Hole>, colour, width, bold| Path {
            holes: holes.clone(),
            colour,
            width,
            bold,
        };
        let mut paths = Vec::new();
        if let Some(plan) = &scene.opening {
            paths.extend(
                plan.routes
                    .iter()
                    .map(|route| path(route, colours.paper.accent, 0.07, false)),
            );
        } else if scene.picked.is_none() {
            for (age, (player, holes)) in scene.trails.iter().rev().enumerate().rev() {
                let colour = colours
                    .pegs
                    .get(*player)
                    .map_or(Rgb::WHITE, |peg| peg.shine);
                paths.push(path(
                    holes,
                    colour,
                    if age == 0 { 0.1 } else { 0.075 },
                    age == 0,
                ));
            }
        }
        paths.extend(
            scene
                .advice
                .iter()
                .map(|holes| path(holes, colours.advice, 0.11, true)),
        );
        paths.retain(|path| {
            path.holes
                .iter()
                .all(|&hole| usize::from(hole) < scene.game.board().len())
        });
        paths
    }

    /// Marks the holes that a path stops on, beneath any pegs.
    pub fn rings(&mut self, chart: &Chart) {
        for path in self.paths() {
            for (stop, &hole) in path.holes.iter().enumerate() {
                if !(path.bold || stop == 0 || stop + 1 == path.holes.len()) {
                    continue;
                }
                for spot in chart.spots_of(hole) {
                    let size = spot.size();
                    let (shape, colour) = match self.on(hole).owner {
                        Some(player) => {
                            let margin = if path.bold { 0.11 } else { 0.08 };
                            let advised = path.colour == self.colours.advice;
                            let colour = if advised {
                                path.colour
                            } else {
                                self.colours.paper.text
                            };
                            (
                                Shape::filled(Figure::PEGS[player], PEG * size, margin * size),
                                colour,
                            )
                        }
                        None if stop == 0 => (
                            Shape::ring(0.47 * size, 0.8 * path.width * size),
                            path.colour,
                        ),
                        None => (Shape::ring(0.46 * size, 0.06 * size), path.colour),
                    };
                    self.canvas.stamp(shape, spot.at, colour);
                }
            }
        }
    }

    pub fn arrows(&mut self, chart: &Chart) {
        let casing = self.colours.paper.ground;
        for [from, to] in self.hops_of_picked() {
            for (curve, pitch) in self.curves(chart, from, to) {
                self.canvas
                    .arrow(&curve, 0.06 * pitch, self.colours.paper.text, casing);
            }
        }
        for path in self.paths() {
            for &[from, to] in path.holes.array_windows() {
                for (curve, pitch) in self.curves(chart, from, to) {
                    self.canvas
                        .arrow(&curve, path.width * pitch, path.colour, casing);
                }
            }
        }
    }

    /// The last hop of a shortest chain to each hole that the picked peg can hop to.
    fn hops_of_picked(&self) -> Vec<[Hole; 2]> {
        let (game, Some(from)) = (&self.scene.game, self.scene.picked) else {
            return Vec::new();
        };
        let reach = self.scene.reach().into_iter();
        let hopped = reach.filter(|to| !game.board().neighbours(from).contains(to));
        hopped
            .filter_map(|to| game.route(Move { from, to }).last_chunk().copied())
            .collect()
    }

    /// Every place where a step or a hop shows whole on a chart, from rim to rim, with the pitch there.
    fn curves(&self, chart: &Chart, from: Hole, to: Hole) -> Vec<(Vec<Vec2>, f32)> {
        let board = self.scene.game.board();
        let linked = |to_hole: Hole, by: Hole| {
            let both_ways = chart.links.iter().flat_map(|&[a, b]| [[a, b], [b, a]]);
            both_ways.filter(move |link| link.map(|end| chart.spots[end].hole) == [by, to_hole])
        };
        let overs = board
            .hops(from)
            .iter()
            .filter(|hop| hop.1 == to)
            .map(|hop| hop.0);
        let over = overs.min_by_key(|&over| self.on(over).owner.is_none());
        let Some(over) = over.filter(|_| !board.neighbours(from).contains(&to)) else {
            let step = |link: [usize; 2]| {
                let [a, b] = link.map(|end| &chart.spots[end]);
                let way = (b.at - a.at).normalize_or_zero();
                (
                    vec![a.at + way * 0.3 * a.size(), b.at - way * 0.34 * b.size()],
                    a.size(),
                )
            };
            return linked(to, from).map(step).collect();
        };
        let mut curves = Vec::new();
        for [middle, start] in linked(from, over) {
            for [_, end] in linked(to, over).filter(|link| link[0] == middle) {
                let [start, middle, end] = [start, middle, end].map(|spot| &chart.spots[spot]);
                curves.push((arch(start, middle, end), middle.size()));
            }
        }
        curves
    }

    /// The lines whose sum is an opening's score.
    pub fn lines_to_goal(&mut self, chart: &Chart, centre: Vec2) {
        for spot in chart.spots.iter().filter(|spot| !spot.borrowed) {
            if self.on(spot.hole).owner == Some(0) {
                self.canvas
                    .bar(spot.at, centre, 2.0, self.colours.pegs[0].shine);
            }
        }
    }

    /// An opening's order of moves, and the point that its lines meet at.
    pub fn numbers(&mut self, chart: &Chart, centre: Option<Vec2>) {
        let (scene, paper) = (self.scene, &self.colours.paper);
        if let Some(centre) = centre {
            for (radius, colour) in [
                (17.0, paper.ground),
                (14.0, paper.text),
                (10.0, self.colours.pegs[0].face),
                (4.0, paper.text),
            ] {
                self.canvas.stamp(Shape::disc(radius), centre, colour);
            }
        }
        let mut placed: Vec<Vec2> = Vec::new();
        for (number, route) in (1..).zip(scene.opening.iter().flat_map(|plan| &plan.routes)) {
            let known = |leg: &&[Hole; 2]| {
                leg.iter()
                    .all(|&hole| usize::from(hole) < scene.game.board().len())
            };
            for &[from, to] in route.array_windows().filter(known) {
                for (curve, pitch) in self.curves(chart, from, to) {
                    // As near the middle of its arrow as other numbers allow.
                    let middle = curve[0].midpoint(curve[curve.len() - 1]);
                    let room = |at: &&Vec2| {
                        placed
                            .iter()
                            .map(|other| other.distance(**at))
                            .fold(0.45 * pitch, f32::min)
                    };
                    let score = |at: &&Vec2| {
                        4.0 * room(at)
                            - (at.distance(curve[0]) - at.distance(curve[curve.len() - 1])).abs()
                    };
                    let at = super::chart::best(&curve, score).map_or(middle, |at| *at);
                    self.canvas
                        .stamp(Shape::disc(0.245 * pitch), at, paper.ground);
                    self.canvas
                        .stamp(Shape::disc(0.21 * pitch), at, paper.accent);
                    self.canvas.write(
                        &number.to_string(),
                        at,
                        Align::Centre,
                        0.36 * pitch,
                        paper.ground,
                    );
                    placed.push(at);
                }
            }
        }
    }
}

/// A hop, bowed to one side so that it clears the name of the peg that it passes.
fn arch(start: &Spot, over: &Spot, end: &Spot) -> Vec<Vec2> {
    let middle = start.at.midpoint(end.at);
    let across = (end.at - start.at).normalize_or_zero().perp();
    // A bent hop cuts its corner, and a straight one arches upwards.
    let bend = (middle - over.at).dot(across) / over.pitch;
    let side = if bend.abs() > 0.15 {
        bend
    } else {
        0.01 * across.x - across.y
    };
    let crest = middle
        + across
            * (side.signum() * (0.42 * over.size()).max(bend.abs() * over.pitch)
                - bend * over.pitch);
    let control = 2.0 * crest - middle;
    let point = |share: f32| {
        start
            .at
            .lerp(control, share)
            .lerp(control.lerp(end.at, share), share)
    };
    let clear = |share: &f32| {
        [start, end]
            .iter()
            .all(|spot| point(*share).distance(spot.at) > 0.42 * spot.size())
    };
    let shares = || (0..=100u8).map(|step| f32::from(step) / 100.0);
    let (first, last) = (
        shares().find(clear).unwrap_or(0.0),
        shares().rfind(clear).unwrap_or(1.0),
    );
    (0..=10u8)
        .map(|step| point(first + (last - first) * f32::from(step) / 10.0))
        .collect()
}
