//! A solid in the round: a smooth, shaded body, and the holes that can be seen on it.

use std::{
    collections::BTreeMap,
    f32::consts::TAU,
    sync::{Arc, LazyLock},
};

use glam::{Mat3, Vec2, Vec3, Vec3Swizzles, vec3};

use super::{
    depths::Depths,
    surface::{Vertex, blend, shape, smooth},
};
use crate::layout::{Chart, Spot, best, spiral};
use crate::render::{
    cache::{self, Cache, Weigh},
    canvas::Canvas,
    colours::{Chinese as Colours, SHADES},
};
use crate::rules::chinese::{Board, Hole};
use crate::view::scene::{ChineseScene, Spin};

/// The number of directions that the view may start from.
const VIEWPOINTS: usize = 150;
/// How squarely a hole must face the viewer to be read.
const IN_VIEW: f32 = 0.6;
/// Towards the light, on the screen.
const LIGHT: Vec3 = vec3(-0.46, -0.6, 0.655);

pub struct Solid {
    /// The holes, and then the points between them that round the body off.
    vertices: Vec<Vertex>,
    facets: Vec<[usize; 3]>,
    /// Each side of a facet, with the facets on it: the same one twice at an edge.
    sides: Vec<([usize; 2], [usize; 2])>,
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

impl Weigh for Solid {
    fn bytes(&self) -> usize {
        size_of_val(&self.vertices[..])
            + size_of_val(&self.facets[..])
            + size_of_val(&self.sides[..])
            + VIEWPOINTS * size_of_val(&self.pitches[..])
    }
}

impl Solid {
    pub fn of(board: &Board) -> Arc<Self> {
        static SOLIDS: LazyLock<Cache<String, Solid>> =
            LazyLock::new(|| cache::bounded(20, 8 << 20));
        cache::get(&SOLIDS, &board.hash().to_owned(), || Self::new(board))
    }

    fn new(board: &Board) -> Self {
        let points = shape(board);
        let (vertices, facets) = smooth(board, &points);
        let mut sides: BTreeMap<[usize; 2], [usize; 2]> = BTreeMap::new();
        for (facet, &[a, b, c]) in facets.iter().enumerate() {
            for [from, to] in [[a, b], [b, c], [c, a]] {
                sides
                    .entry([from.min(to), from.max(to)])
                    .or_insert([facet; 2])[1] = facet;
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

    fn depths(&self, camera: &Camera) -> Depths {
        Depths::new(
            camera.centre,
            self.radius * camera.scale,
            0.3 * camera.scale,
        )
    }

    fn seen_from(&self, from: Vec3) -> Vec<f32> {
        let camera = self.look(from, Vec3::Y, Vec2::splat(40.0), 40.0);
        let screen = self.on_screen(&camera);
        let mut depths = self.depths(&camera);
        for &facet in &self.facets {
            depths.fill(facet.map(|corner| (screen[corner].at, 0.0)), |_, _, _| {});
        }
        let seen = |hole: &Vertex| f32::from(depths.shows(hole.at)) * hole.normal.z.abs();
        screen[..self.pitches.len()].iter().map(seen).collect()
    }

    /// Looks at the facing player's pegs. Picking one leaves the solid as it is, unless that peg is out of view.
    pub fn camera(&self, scene: &ChineseScene, map: &Chart, centre: Vec2, radius: f32) -> Camera {
        let game = &scene.game;
        let away = |hole: &Hole| !game.home(0).contains(hole) && !game.goal(0).contains(hole);
        let pegs: Vec<Hole> = match scene.still {
            true => game.board().holes().filter(away).collect(),
            false => scene.pegs.get(scene.facing).cloned().unwrap_or_default(),
        };
        let mut camera = self.look_at(&pegs, map, centre, radius);
        let mut spin = scene.spin;
        let towards_viewer = (rotation(scene.picked_at) * camera.rotation).row(2);
        if let Some(picked) = scene.picked.filter(|&peg| !self.shows(peg, towards_viewer)) {
            let ends = scene.reach().into_iter().flat_map(|hole| [hole, picked]);
            camera = self.look_at(
                &ends.chain([picked]).collect::<Vec<_>>(),
                map,
                centre,
                radius,
            );
            spin = spin.since(scene.picked_at);
        }
        camera.rotation = rotation(spin) * camera.rotation;
        camera
    }

    fn shows(&self, hole: Hole, from: Vec3) -> bool {
        let nearest = best(&self.viewpoints, |(viewpoint, _)| viewpoint.dot(from));
        nearest.and_then(|(_, seen)| seen.get(usize::from(hole))) >= Some(&IN_VIEW)
    }

    /// Looks at some holes from where the whole shape shows well.
    fn look_at(&self, focus: &[Hole], map: &Chart, centre: Vec2, radius: f32) -> Camera {
        let total = |seen: &[f32]| seen.iter().sum::<f32>();
        let fullest = self
            .viewpoints
            .iter()
            .map(|(_, seen)| total(seen))
            .fold(1e-6, f32::max);
        let score = |(from, seen): &&(Vec3, Vec<f32>)| {
            let wanted: f32 = focus
                .iter()
                .filter_map(|&hole| seen.get(usize::from(hole)))
                .sum();
            // Seen from straight above or from the side, a flattish solid does not look solid.
            let askew = self
                .thin
                .map_or(0.0, |axis| (axis.dot(*from).abs() - 0.72).abs());
            wanted / focus.len().max(1) as f32 + 0.7 * total(seen) / fullest - 1.5 * askew
        };
        let (from, seen) = best(&self.viewpoints, score).unwrap_or(&self.viewpoints[0]);
        let up = match self.thin {
            Some(axis) => axis * axis.dot(*from).signum(),
            None => self.up_on(map, seen),
        };
        self.look(*from, up, centre, radius)
    }

    /// The direction that is upwards on the map at the hole that is seen most squarely, so that the two views agree.
    fn up_on(&self, map: &Chart, seen: &[f32]) -> Vec3 {
        let middle = best(0..seen.len(), |&hole| seen[hole]);
        let is_middle = |spot: &Spot| !spot.borrowed && Some(spot.hole.into()) == middle;
        let own = map.spots.iter().position(is_middle).unwrap_or(0);
        let rise = |link: &[usize; 2]| {
            let [a, b] = link.map(|end| &map.spots[end]);
            let [from, to] = [a, b].map(|spot| self.vertices[usize::from(spot.hole)].at);
            (to - from).normalize_or_zero() * (a.at - b.at).normalize_or_zero().y
        };
        map.links
            .iter()
            .filter(|link| link.contains(&own))
            .map(rise)
            .sum()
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
        let mut depths = self.depths(camera);
        let faces_us = |&[a, b, c]: &[usize; 3]| {
            (screen[b].at - screen[a].at)
                .xy()
                .perp_dot((screen[c].at - screen[a].at).xy())
                < 0.0
        };
        let fronts: Vec<bool> = self.facets.iter().map(faces_us).collect();
        let closed =
            self.sides.iter().all(|(_, facets)| facets[0] != facets[1]) && fronts.contains(&true);
        for (facet, &front) in self
            .facets
            .iter()
            .zip(&fronts)
            .filter(|(_, front)| **front || !closed)
        {
            let lit = |corner: usize| {
                let Vertex { at, normal } = screen[corner];
                // The back of an open surface is darker, to tell it from the front.
                (
                    at,
                    if front {
                        shade(normal)
                    } else {
                        0.6 * shade(-normal)
                    },
                )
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
            let outlines = facets[0] == facets[1] || fronts[facets[0]] != fronts[facets[1]];
            if outlines && depths.shows(a.midpoint(b)) {
                canvas.line(&[a.xy(), b.xy()], 3.5, colours.rim);
            }
        }
        for &[a, b] in &self.steps {
            let along = |share: f32| {
                blend(&[(self.vertices[a], 1.0 - share), (self.vertices[b], share)]).at
            };
            let points = [0.08, 0.5, 0.92].map(|share| camera.project(along(share)));
            let facing = screen[a].normal.z + screen[b].normal.z > 0.0 || !closed;
            for [from, to] in points.array_windows() {
                if facing && depths.shows(from.midpoint(*to)) {
                    canvas.bar(
                        from.xy(),
                        to.xy(),
                        0.03 * camera.scale,
                        colours.shades[SHADES / 5],
                    );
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
        let shown = |hole: &usize| facing(*hole) > 0.08 && depths.shows(screen[*hole].at);
        let mut holes: Vec<usize> = (0..self.pitches.len()).filter(shown).collect();
        holes.sort_by(|&a, &b| screen[a].at.z.total_cmp(&screen[b].at.z));
        // A hole just behind an edge passes the test of depth, but its name would collide with the nearer one's.
        let hides = |near: usize, far: usize| {
            let apart = screen[near].at - screen[far].at;
            facing(far) > 0.5
                && apart.z > 0.0
                && apart.xy().length() < 0.5 * self.pitches[near] * camera.scale
        };
        let all = holes.clone();
        holes.retain(|&far| !all.iter().any(|&near| hides(near, far)));
        let spot = |&hole: &usize| Spot {
            // Coarse sizes keep the sprites few.
            pitch: ((0.88 * self.pitches[hole] * camera.scale / 8.0).round() * 8.0)
                .clamp(16.0, 96.0),
            normal: Some(screen[hole].normal * screen[hole].normal.z.signum()),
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

fn rotation(spin: Spin) -> Mat3 {
    let angle = |steps: u8| TAU * f32::from(steps % Spin::STEPS) / f32::from(Spin::STEPS);
    Mat3::from_rotation_x(angle(spin.up)) * Mat3::from_rotation_y(angle(spin.right))
}

/// How brightly a surface is lit, from 0 to [`SHADES`].
pub fn shade(normal: Vec3) -> f32 {
    let light = normal.dot(LIGHT).midpoint(1.0);
    (0.55 * light.powi(2) + 0.45 * light.powi(8)) * SHADES as f32
}
