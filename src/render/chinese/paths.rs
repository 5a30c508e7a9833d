//! Draws moves on a chart: trails, advice, the ways of a picked peg, and an opening. Lengths are in pitches.

use glam::Vec2;

use super::painter::{ChartPainter, PEG};
use crate::layout::{Chart, Spot, best};
use crate::render::{
    canvas::Align,
    palette::Rgb,
    sprite::{Figure, Shape},
};
use crate::rules::chinese::{Hole, Move};

/// Why a path is shown.
#[derive(Clone, Copy, PartialEq)]
enum Role {
    LastMove,
    EarlierMove,
    Advice,
    /// A hop that the picked peg can make.
    Way,
    /// A move of an opening, counting from 1.
    Numbered(usize),
}

/// A chain of holes as it shows on one chart.
pub struct Path {
    role: Role,
    holes: Vec<Hole>,
    colour: Rgb,
    legs: Vec<Leg>,
}

/// A step or a hop, from rim to rim.
struct Leg {
    points: Vec<Vec2>,
    pitch: f32,
}

impl Leg {
    fn crest(&self) -> Vec2 {
        let count = self.points.len();
        self.points[count / 2].midpoint(self.points[(count - 1) / 2])
    }
}

impl ChartPainter<'_> {
    /// From back to front. Once a peg is picked, the past gives way to where it can go.
    fn chains(&self) -> Vec<(Role, Rgb, Vec<Hole>)> {
        let (scene, colours, game) = (self.scene, self.colours, &self.scene.game);
        let mut chains = Vec::new();
        if let Some(plan) = &scene.opening {
            let inks = colours.series().into_iter().cycle();
            for ((number, route), colour) in (1..).zip(&plan.routes).zip(inks) {
                chains.push((Role::Numbered(number), colour, route.clone()));
            }
        } else if let Some(from) = scene.picked {
            let reach = scene.reach().into_iter();
            for to in reach.filter(|to| !game.board().neighbours(from).contains(to)) {
                let route = game.route(Move { from, to });
                chains.push((
                    Role::Way,
                    colours.paper.text,
                    route[route.len() - 2..].to_vec(),
                ));
            }
        } else {
            for (count, (player, holes)) in (1..).zip(&scene.trails) {
                let last = count == scene.trails.len();
                let role = if last {
                    Role::LastMove
                } else {
                    Role::EarlierMove
                };
                let colour = colours
                    .pegs
                    .get(*player)
                    .map_or(Rgb::WHITE, |peg| peg.shine);
                chains.push((role, colour, holes.clone()));
            }
        }
        let advice = scene.advice.iter().cloned();
        chains.extend(advice.map(|holes| (Role::Advice, colours.advice, holes)));
        chains.retain(|(.., holes)| {
            holes
                .iter()
                .all(|&hole| usize::from(hole) < game.board().len())
        });
        chains
    }

    pub fn paths(&self, chart: &Chart) -> Vec<Path> {
        let mut crests = Vec::new();
        let path = |(role, colour, holes): (Role, Rgb, Vec<Hole>)| {
            let legs = holes
                .array_windows()
                .flat_map(|&[from, to]| self.legs(chart, from, to, &mut crests));
            Path {
                role,
                colour,
                legs: legs.collect(),
                holes,
            }
        };
        // The view of a solid has no room for the ways or for earlier moves, and the map shows them.
        let is_map = chart.spots.iter().all(|spot| spot.normal.is_none());
        let shown = self
            .chains()
            .into_iter()
            .filter(|chain| is_map || !matches!(chain.0, Role::Way | Role::EarlierMove));
        shown.map(path).collect()
    }

    /// Every place where a step or a hop shows whole. Hops keep away from the `crests` of earlier ones.
    fn legs(&self, chart: &Chart, from: Hole, to: Hole, crests: &mut Vec<Vec2>) -> Vec<Leg> {
        let board = self.scene.game.board();
        let links = |holes: [Hole; 2]| {
            let both_ways = chart.links.iter().flat_map(|&[a, b]| [[a, b], [b, a]]);
            both_ways.filter(move |&[a, b]| {
                chart.spots[a].hole == holes[0] && chart.spots[b].hole == holes[1]
            })
        };
        if board.neighbours(from).contains(&to) {
            return links([from, to])
                .map(|[a, b]| step(&chart.spots[a], &chart.spots[b]))
                .collect();
        }
        let overs = board
            .hops(from)
            .iter()
            .filter(|hop| hop.1 == to)
            .map(|hop| hop.0);
        let mut legs = Vec::new();
        if let Some(over) = overs.min_by_key(|&over| self.on(over).owner.is_none()) {
            for [start, middle] in links([from, over]) {
                for [_, end] in links([over, to]).filter(|link| link[0] == middle) {
                    let leg = hop([start, middle, end].map(|spot| &chart.spots[spot]), crests);
                    crests.push(leg.crest());
                    legs.push(leg);
                }
            }
        }
        legs
    }

    /// Marks the holes that paths stop on, beneath any pegs.
    pub fn rings(&mut self, chart: &Chart, paths: &[Path]) {
        for path in paths {
            for (stop, &hole) in path.holes.iter().enumerate() {
                let (first, last) = (stop == 0, stop + 1 == path.holes.len());
                let (halo, width) = match path.role {
                    Role::LastMove => (self.colours.paper.text, 0.11),
                    Role::Advice => (path.colour, 0.12),
                    Role::EarlierMove if first || last => (self.colours.paper.text, 0.075),
                    Role::Numbered(_) if last => (path.colour, 0.1),
                    _ => continue,
                };
                for spot in chart.spots_of(hole) {
                    let size = spot.size();
                    let (shape, colour) = match self.on(hole).owner {
                        Some(player) if first || last => (
                            Shape::filled(Figure::PEGS[player], PEG * size, width * size),
                            halo,
                        ),
                        Some(_) => continue,
                        None => (Shape::ring(0.47 * size, 0.62 * width * size), path.colour),
                    };
                    self.canvas.stamp(shape, spot.at, colour);
                }
            }
        }
    }

    pub fn arrows(&mut self, paths: &[Path]) {
        for path in paths {
            let width = match path.role {
                Role::Way => 0.065,
                Role::EarlierMove | Role::Numbered(_) => 0.08,
                Role::LastMove | Role::Advice => 0.11,
            };
            for leg in &path.legs {
                let casing = self.colours.paper.ground;
                (self.canvas).arrow(&leg.points, width * leg.pitch, path.colour, casing);
            }
        }
    }

    /// Numbers each move of an opening on the leg that has most room.
    pub fn numbers(&mut self, paths: &[Path]) {
        let ground = self.colours.paper.ground;
        let mut placed: Vec<Vec2> = Vec::new();
        for path in paths {
            let Role::Numbered(number) = path.role else {
                continue;
            };
            let room = |leg: &&Leg| {
                let gaps = placed
                    .iter()
                    .map(|other| other.distance(leg.crest()) / leg.pitch);
                gaps.fold(0.8, f32::min)
            };
            let Some(leg) = best(path.legs.iter().rev(), room) else {
                continue;
            };
            // Beside the arrow, so as to hide neither it nor the name of the peg that it passes.
            let (start, end) = (leg.points[0], leg.points[leg.points.len() - 1]);
            let aside = (leg.crest() - start.midpoint(end)).try_normalize();
            let aside = aside.map_or((end - start).normalize_or_zero().perp() * 0.36, |aside| {
                aside * 0.1
            });
            let at = leg.crest() + aside * leg.pitch;
            self.canvas.stamp(Shape::disc(0.28 * leg.pitch), at, ground);
            self.canvas
                .stamp(Shape::disc(0.245 * leg.pitch), at, path.colour);
            (self.canvas).write(
                &number.to_string(),
                at,
                Align::Centre,
                0.42 * leg.pitch,
                ground,
            );
            placed.push(at);
        }
    }

    /// The lines whose sum is an opening's score.
    pub fn lines_to_goal(&mut self, chart: &Chart, centre: Vec2) {
        for spot in chart.spots.iter().filter(|spot| !spot.borrowed) {
            if self.on(spot.hole).owner == Some(0) {
                (self.canvas).bar(spot.at, centre, 2.5, self.colours.pegs[0].face);
            }
        }
    }

    /// The point at which those lines meet.
    pub fn target(&mut self, centre: Vec2) {
        let (paper, red) = (&self.colours.paper, self.colours.pegs[0].face);
        for (radius, colour) in [
            (19.0, paper.ground),
            (16.0, paper.text),
            (11.0, red),
            (5.0, paper.text),
        ] {
            self.canvas.stamp(Shape::disc(radius), centre, colour);
        }
    }
}

fn step(start: &Spot, end: &Spot) -> Leg {
    let way = (end.at - start.at).normalize_or_zero();
    Leg {
        points: vec![
            start.at + way * 0.32 * start.size(),
            end.at - way * 0.34 * end.size(),
        ],
        pitch: start.size(),
    }
}

/// A hop, bowed to one side so that it clears the name of the peg that it passes.
fn hop([start, over, end]: [&Spot; 3], crests: &[Vec2]) -> Leg {
    const SEGMENTS: u8 = 8;
    let (middle, pitch) = (start.at.midpoint(end.at), over.size());
    let across = (end.at - start.at).normalize_or_zero().perp();
    let bend = (middle - over.at).dot(across) / pitch;
    // A bent hop would rather cut its corner, and a straight one arch upwards.
    let crest = |side: f32| middle + across * pitch * (side * (side * bend).max(0.43) - bend);
    let appeal = |&side: &f32| {
        let crowded = crests
            .iter()
            .any(|other| other.distance(crest(side)) < 0.55 * pitch);
        side * (bend - 0.1 * across.y + 0.01 * across.x) - f32::from(crowded)
    };
    let control = 2.0 * crest(best([1.0, -1.0], appeal).unwrap_or(1.0)) - middle;
    let point = |share: f32| {
        start
            .at
            .lerp(control, share)
            .lerp(control.lerp(end.at, share), share)
    };
    let clear = |share: &f32| {
        let clears = |spot: &Spot| point(*share).distance(spot.at) > 0.42 * spot.size();
        clears(start) && clears(end)
    };
    let shares = || (0..=100u8).map(|step| f32::from(step) / 100.0);
    let (first, last) = (
        shares().find(clear).unwrap_or(0.0),
        shares().rfind(clear).unwrap_or(1.0),
    );
    let along = |step: u8| point(first + (last - first) * f32::from(step) / f32::from(SEGMENTS));
    Leg {
        points: (0..=SEGMENTS).map(along).collect(),
        pitch,
    }
}
