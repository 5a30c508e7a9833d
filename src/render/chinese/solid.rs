//! A solid in the round: a smooth, shaded body, and the holes that can be seen on it.

use std::{collections::BTreeMap, f32::consts::TAU};

use glam::{Mat3, Vec2, Vec3, Vec3Swizzles, vec2, vec3};

use super::{
    chart::{Chart, Spot, best},
    relax::Distances,
};
use crate::render::{
    canvas::Canvas,
    colours::{Chinese as Colours, SHADES},
};
use crate::rules::chinese::{Board, Hole};
use crate::view::scene::{ChineseScene, Spin};

/// The number of directions that the view may start from.
const VIEWPOINTS: usize = 150;
/// About how many triangles make a smooth body.
const FACETS: usize = 2400;
/// Towards the light, on the screen.
const LIGHT: Vec3 = vec3(-0.46, -0.6, 0.655);

pub fn point(board: &Board, hole: Hole) -> Vec3 {
    Vec3::from(board.data().points[usize::from(hole)].map(|x| x as f32))
}

#[derive(Clone, Copy)]
struct Vertex {
    at: Vec3,
    normal: Vec3,
}

pub struct Solid {
    /// The holes, and then the points between them that round the body off.
    vertices: Vec<Vertex>,
    facets: Vec<[usize; 3]>,
    /// Each side of a facet, with the one or two facets on it.
    sides: Vec<([usize; 2], Vec<usize>)>,
    steps: Vec<[usize; 2]>,
    /// Each hole's distance from its neighbours.
    pitches: Vec<f32>,
    centre: Vec3,
    radius: f32,
    /// The axis of a flattish solid, such as a torus.
    thin: Option<Vec3>,
    /// Directions to look from, and how squarely each hole is seen from there.
    viewpoints: Vec<(Vec3, Vec<f32>)>,
}

/// From a solid's space to the screen: x rightwards, y downwards and z towards the viewer, in pixels.
pub struct Camera {
    rotation: Mat3,
    target: Vec3,
    centre: Vec2,
    scale: f32,
}

impl Camera {
    pub fn project(&self, point: Vec3) -> Vec3 {
        self.rotation * (point - self.target) * self.scale + self.centre.extend(0.0)
    }
}

/// The nearest depth so far at each pixel of a square.
struct Depths {
    corner: Vec2,
    side: usize,
    depths: Vec<f32>,
}

impl Solid {
    pub fn of(board: &Board) -> Self {
        let points = shape(board);
        let fans = board.data().faces.iter().flat_map(|face| {
            (2..face.len()).map(|last| [face[0], face[last - 1], face[last]].map(usize::from))
        });
        let triangles: Vec<[usize; 3]> = fans.collect();
        let mut vertices: Vec<_> = points
            .iter()
            .map(|&at| Vertex {
                at,
                normal: Vec3::ZERO,
            })
            .collect();
        for (&[a, b, c], turn) in triangles
            .iter()
            .flat_map(|t| (0..3).map(move |turn| (t, turn)))
        {
            let [a, b, c] = [[a, b, c], [b, c, a], [c, a, b]][turn];
            let (one, other) = (points[b] - points[a], points[c] - points[a]);
            if let Some(normal) = one.cross(other).try_normalize() {
                vertices[a].normal += normal * one.angle_between(other);
            }
        }
        vertices
            .iter_mut()
            .for_each(|v| v.normal = v.normal.normalize_or(Vec3::Z));
        let facets = round_off(&mut vertices, &triangles);
        let mut sides: BTreeMap<[usize; 2], Vec<usize>> = BTreeMap::new();
        for (facet, &[a, b, c]) in facets.iter().enumerate() {
            for [from, to] in [[a, b], [b, c], [c, a]] {
                sides
                    .entry([from.min(to), from.max(to)])
                    .or_default()
                    .push(facet);
            }
        }
        let pitch = |hole: Hole| {
            let gaps = || {
                (board.neighbours(hole).iter())
                    .map(|&other| points[usize::from(hole)].distance(points[usize::from(other)]))
            };
            gaps()
                .fold(f32::MAX, f32::min)
                .midpoint(gaps().sum::<f32>() / gaps().count() as f32)
        };
        let centre = points.iter().sum::<Vec3>() / points.len() as f32;
        let reach = vertices
            .iter()
            .map(|v| v.at.distance(centre))
            .fold(0.0, f32::max);
        let mut solid = Self {
            vertices,
            facets,
            sides: sides.into_iter().collect(),
            steps: board
                .data()
                .steps
                .iter()
                .map(|step| step.map(usize::from))
                .collect(),
            pitches: board.holes().map(pitch).collect(),
            centre,
            // Pegs stand out from the body.
            radius: reach + 0.12,
            thin: None,
            viewpoints: Vec::new(),
        };
        let width = |along: &Vec3| {
            points
                .iter()
                .map(|p| (p - centre).dot(*along).powi(2))
                .sum::<f32>()
        };
        let widest = best(spiral(VIEWPOINTS), width).map_or(0.0, |along| width(&along));
        solid.thin =
            best(spiral(2000), |along| -width(along)).filter(|along| width(along) < 0.6 * widest);
        solid.viewpoints = spiral(VIEWPOINTS)
            .map(|from| (from, solid.seen_from(from)))
            .collect();
        solid
    }

    fn look(&self, from: Vec3, up: Vec3, centre: Vec2, radius: f32) -> Camera {
        let up = up
            .reject_from(from)
            .try_normalize()
            .unwrap_or(from.any_orthonormal_vector());
        Camera {
            rotation: Mat3::from_cols(up.cross(from), -up, from).transpose(),
            target: self.centre,
            centre,
            scale: radius / self.radius,
        }
    }

    fn seen_from(&self, from: Vec3) -> Vec<f32> {
        let camera = self.look(from, Vec3::Y, Vec2::splat(40.0), 40.0);
        let screen = self.on_screen(&camera);
        let mut depths = Depths::new(&camera, self.radius);
        for &facet in &self.facets {
            depths.fill(facet.map(|corner| (screen[corner].at, 0.0)), |_, _, _| {});
        }
        let seen = |hole: &Vertex| f32::from(depths.shows(hole.at, &camera)) * hole.normal.z.abs();
        screen[..self.pitches.len()].iter().map(seen).collect()
    }

    /// Looks at the picked peg or else at the facing player's pegs, from where the whole shape shows well.
    pub fn camera(&self, scene: &ChineseScene, centre: Vec2, radius: f32) -> Camera {
        let (game, player) = (
            &scene.game,
            if scene.still { 0 } else { scene.facing.min(1) },
        );
        let focus: Vec<Hole> = match scene.picked {
            _ if scene.still => {
                let away =
                    |hole: &Hole| !game.home(0).contains(hole) && !game.goal(0).contains(hole);
                game.board().holes().filter(away).collect()
            }
            Some(picked) => scene
                .reach()
                .into_iter()
                .flat_map(|hole| [hole, picked])
                .chain([picked])
                .collect(),
            None => scene.pegs.get(scene.facing).cloned().unwrap_or_default(),
        };
        let total = |seen: &[f32]| seen.iter().sum::<f32>();
        let fullest = self
            .viewpoints
            .iter()
            .map(|(_, seen)| total(seen))
            .fold(1e-6, f32::max);
        let score = |(_, seen): &&(Vec3, Vec<f32>)| {
            let wanted: f32 = focus
                .iter()
                .filter_map(|&hole| seen.get(usize::from(hole)))
                .sum();
            wanted / focus.len().max(1) as f32 + 1.2 * total(seen) / fullest
        };
        let from = best(&self.viewpoints, score).map_or(Vec3::Z, |(from, _)| *from);
        let middle = |holes: &[Hole]| {
            holes
                .iter()
                .map(|&hole| self.vertices[usize::from(hole)].at)
                .sum::<Vec3>()
        };
        let up = match self.thin.filter(|axis| axis.dot(from).abs() < 0.95) {
            Some(axis) => axis * axis.dot(from).signum(),
            None => middle(game.goal(player)) - middle(game.home(player)),
        };
        let angle = |steps: u8| TAU * f32::from(steps % Spin::STEPS) / f32::from(Spin::STEPS);
        let spin = Mat3::from_rotation_x(angle(scene.spin.up))
            * Mat3::from_rotation_y(angle(scene.spin.right));
        let mut camera = self.look(from, up, centre, radius);
        camera.rotation = spin * camera.rotation;
        camera
    }

    fn on_screen(&self, camera: &Camera) -> Vec<Vertex> {
        let project = |vertex: &Vertex| Vertex {
            at: camera.project(vertex.at),
            normal: camera.rotation * vertex.normal,
        };
        self.vertices.iter().map(project).collect()
    }

    /// Draws the body and the lines of its steps, and gives the holes that show, farthest first.
    pub fn draw(&self, canvas: &mut Canvas, colours: &Colours, camera: &Camera) -> Chart {
        let screen = self.on_screen(camera);
        let shades = colours.shades.map(|shade| canvas.palette.index(shade));
        let mut depths = Depths::new(camera, self.radius);
        let faces_us = |&[a, b, c]: &[usize; 3]| {
            (screen[b].at - screen[a].at)
                .xy()
                .perp_dot((screen[c].at - screen[a].at).xy())
                < 0.0
        };
        let fronts: Vec<bool> = self.facets.iter().map(faces_us).collect();
        let closed =
            self.sides.iter().all(|(_, facets)| facets.len() == 2) && fronts.contains(&true);
        for (facet, &front) in self
            .facets
            .iter()
            .zip(&fronts)
            .filter(|(_, front)| **front || !closed)
        {
            let lit = |corner: usize| {
                let Vertex { at, normal } = screen[corner];
                let light = normal.dot(if front { LIGHT } else { -LIGHT }).midpoint(1.0);
                // The back of an open surface is darker, to tell it from the front.
                let light =
                    (0.55 * light.powi(2) + 0.45 * light.powi(8)) * if front { 1.0 } else { 0.6 };
                (at, light * SHADES as f32)
            };
            depths.fill(facet.map(lit), |x, y, shade| {
                if let Some(pixel) = canvas.pixels.get_mut(y * canvas.width + x) {
                    *pixel = shades[(shade as usize).min(SHADES - 1)];
                }
            });
        }
        // The outline also hides the steps of the body's edge, which is not smoothed.
        for (ends, facets) in &self.sides {
            let [a, b] = ends.map(|end| screen[end].at);
            let outlines = facets.len() == 1 || fronts[facets[0]] != fronts[facets[1]];
            if outlines && depths.shows(a.midpoint(b), camera) {
                canvas.line(&[a.xy(), b.xy()], 3.5, colours.link);
            }
        }
        for &[a, b] in &self.steps {
            let along = |share: f32| {
                blend(&[(self.vertices[a], 1.0 - share), (self.vertices[b], share)]).at
            };
            let points = [0.1, 0.37, 0.63, 0.9].map(|share| camera.project(along(share)));
            let facing = screen[a].normal.z + screen[b].normal.z > 0.0 || !closed;
            for [from, to] in points.array_windows() {
                if facing && depths.shows(from.midpoint(*to), camera) {
                    canvas.bar(from.xy(), to.xy(), 0.035 * camera.scale, colours.hole);
                }
            }
        }

        let facing = |hole: usize| {
            if closed {
                screen[hole].normal.z
            } else {
                screen[hole].normal.z.abs()
            }
        };
        let shown = |hole: &usize| facing(*hole) > 0.08 && depths.shows(screen[*hole].at, camera);
        let mut holes: Vec<usize> = (0..self.pitches.len()).filter(shown).collect();
        holes.sort_by(|&a, &b| screen[a].at.z.total_cmp(&screen[b].at.z));
        let spot = |&hole: &usize| Spot {
            // Coarse sizes keep the sprites few.
            pitch: ((0.88 * self.pitches[hole] * camera.scale / 8.0).round() * 8.0)
                .clamp(16.0, 96.0),
            normal: screen[hole].normal * screen[hole].normal.z.signum(),
            ..Spot::new(hole as Hole, screen[hole].at.xy(), false)
        };
        let place = |hole: usize| holes.iter().position(|&shown| shown == hole);
        Chart {
            spots: holes.iter().map(spot).collect(),
            links: self
                .steps
                .iter()
                .filter_map(|&[a, b]| Some([place(a)?, place(b)?]))
                .collect(),
            discs: Vec::new(),
        }
    }
}

/// The holes' own positions or, if those are too crumpled to show anything, a shape made from the steps.
fn shape(board: &Board) -> Vec<Vec3> {
    let own: Vec<Vec3> = board.holes().map(|hole| point(board, hole)).collect();
    let faces = &board.data().faces;
    let sliver = |face: &&Vec<Hole>| {
        let [a, b, c] = [0, 1, 2].map(|corner| own[usize::from(face[corner])]);
        (b - a).cross(c - a).length() < 0.06
    };
    if 3 * faces.iter().filter(sliver).count() < faces.len() {
        return own;
    }
    Distances::on(&Chart::flat(board), board).embed()
}

/// A point between corners, lifted half way to their tangent planes so that it lies on a curve (Phong tessellation).
fn blend(corners: &[(Vertex, f32)]) -> Vertex {
    let mean =
        |of: &dyn Fn(&Vertex) -> Vec3| corners.iter().map(|(v, share)| of(v) * share).sum::<Vec3>();
    let flat = mean(&|v| v.at);
    Vertex {
        at: flat + 0.55 * mean(&|v| (v.at - flat).project_onto_normalized(v.normal)),
        normal: mean(&|v| v.normal).normalize_or(Vec3::Z),
    }
}

/// Splits each triangle into facets that follow the surface's curve, and adds their corners to `vertices`.
fn round_off(vertices: &mut Vec<Vertex>, triangles: &[[usize; 3]]) -> Vec<[usize; 3]> {
    let cuts = (FACETS / triangles.len().max(1)).isqrt().clamp(2, 6);
    let mut made: BTreeMap<Vec<(usize, usize)>, usize> =
        (0..vertices.len()).map(|v| (vec![(v, cuts)], v)).collect();
    let mut facets = Vec::new();
    for &[a, b, c] in triangles {
        let mut corner = |(i, j): (usize, usize)| {
            let mut shares = vec![(a, cuts - i - j), (b, i), (c, j)];
            shares.retain(|&(_, share)| share > 0);
            shares.sort_unstable();
            *made.entry(shares).or_insert_with_key(|shares| {
                let part = |&(v, share): &(usize, usize)| (vertices[v], share as f32 / cuts as f32);
                vertices.push(blend(&shares.iter().map(part).collect::<Vec<_>>()));
                vertices.len() - 1
            })
        };
        for (i, j) in (0..cuts).flat_map(|i| (0..cuts - i).map(move |j| (i, j))) {
            facets.push([(i, j), (i + 1, j), (i, j + 1)].map(&mut corner));
            if i + j + 1 < cuts {
                facets.push([(i + 1, j), (i + 1, j + 1), (i, j + 1)].map(&mut corner));
            }
        }
    }
    facets
}

/// Directions spread evenly all round.
fn spiral(count: usize) -> impl Iterator<Item = Vec3> {
    (0..count).map(move |i| {
        let z = 1.0 - (2 * i + 1) as f32 / count as f32;
        (Vec2::from_angle(TAU * 0.381_966 * i as f32) * (1.0 - z * z).sqrt()).extend(z)
    })
}

impl Depths {
    fn new(camera: &Camera, radius: f32) -> Self {
        let reach = radius * camera.scale + 1.0;
        let side = 2 * reach as usize + 2;
        Self {
            corner: (camera.centre - reach).floor().max(Vec2::ZERO),
            side,
            depths: vec![f32::MIN; side * side],
        }
    }

    /// Whether a point on the surface is not well behind what has been drawn.
    fn shows(&self, point: Vec3, camera: &Camera) -> bool {
        let at = point.xy() - self.corner;
        let depth = self.depths.get(at.y as usize * self.side + at.x as usize);
        depth.is_none_or(|depth| point.z > depth - 0.3 * camera.scale)
    }

    /// Calls `plot` on each pixel where a triangle is nearest so far, with a value blended from its corners'.
    fn fill(&mut self, mut corners: [(Vec3, f32); 3], mut plot: impl FnMut(usize, usize, f32)) {
        corners.sort_by(|a, b| a.0.y.total_cmp(&b.0.y));
        let [a, b, c] = corners.map(|(at, _)| at.xy() - self.corner);
        let [first, second, third] = corners.map(|(at, value)| vec2(at.z, value));
        let area = (b - a).perp_dot(c - a);
        if area.abs() < 1e-4 {
            return;
        }
        let by_x = ((second - first) * (c.y - a.y) - (third - first) * (b.y - a.y)) / area;
        let by_y = ((third - first) * (b.x - a.x) - (second - first) * (c.x - a.x)) / area;
        let pixel = |at: f32| ((at + 0.5) as usize).min(self.side);
        let (left, top) = (self.corner.x as usize, self.corner.y as usize);
        for y in pixel(a.y)..pixel(c.y) {
            let level = y as f32 + 0.5;
            let crossing = |from: Vec2, to: Vec2| {
                from.x + (to.x - from.x) * (level - from.y) / (to.y - from.y)
            };
            let (long, short) = (
                crossing(a, c),
                if level <= b.y {
                    crossing(a, b)
                } else {
                    crossing(b, c)
                },
            );
            let (start, end) = (pixel(long.min(short)), pixel(long.max(short)));
            let mut here = first + by_x * (start as f32 + 0.5 - a.x) + by_y * (level - a.y);
            for (x, depth) in (start..end).zip(&mut self.depths[y * self.side + start..]) {
                if here.x > *depth {
                    *depth = here.x;
                    plot(left + x, top + y, here.y);
                }
                here += by_x;
            }
        }
    }
}
