//! A picture while it is being drawn.

use std::{f32::consts::PI, ops::Range};

use glam::{Mat2, Vec2, Vec4, vec2};

use super::{
    cache::Weigh,
    palette::{OPAQUE, Palette, Rgb},
    sprite::{MOST_TEXT_BYTES, Shape, width_in_ems},
};

/// Rows of palette indices. Whatever is drawn outside it is cut off.
#[derive(Clone)]
pub struct Canvas {
    pub width: usize,
    pub pixels: Vec<u8>,
    pub palette: &'static Palette,
}

/// Where words stand in relation to their point.
#[derive(Clone, Copy)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Weigh for Canvas {
    fn bytes(&self) -> usize {
        self.pixels.len()
    }
}

impl Canvas {
    pub fn new(width: usize, height: usize, palette: &'static Palette, ground: Rgb) -> Self {
        Self {
            width,
            pixels: vec![palette.index(ground); width * height],
            palette,
        }
    }

    pub fn height(&self) -> usize {
        self.pixels.len() / self.width
    }

    /// Adds rows at the bottom.
    pub fn extend(&mut self, rows: usize, ground: Rgb) {
        let length = self.pixels.len() + rows * self.width;
        self.pixels.resize(length, self.palette.index(ground));
    }

    /// The pixels of a row that lie within the canvas.
    fn span(&mut self, y: i32, xs: Range<i32>) -> &mut [u8] {
        let [start, end] = [xs.start, xs.end].map(|x| x.clamp(0, self.width as i32) as usize);
        let row = usize::try_from(y).ok().map(|y| y * self.width);
        row.and_then(|row| self.pixels.get_mut(row + start..row + end))
            .unwrap_or_default()
    }

    /// Fills whole pixels between two corners.
    pub fn rectangle(&mut self, from: Vec2, to: Vec2, colour: Rgb) {
        let (from, to) = (from.round().as_ivec2(), to.round().as_ivec2());
        let index = self.palette.index(colour);
        for y in from.y.max(0)..to.y.min(self.height() as i32) {
            self.span(y, from.x..to.x).fill(index);
        }
    }

    /// Copies a canvas of the same palette, which must fit, with its top left on `corner`.
    pub fn paste(&mut self, other: &Self, corner: Vec2) {
        let rows = self.pixels.chunks_mut(self.width).skip(corner.y as usize);
        for (row, pixels) in rows.zip(other.pixels.chunks(other.width)) {
            row[corner.x as usize..][..other.width].copy_from_slice(pixels);
        }
    }

    /// Draws a shape with its centre on the nearest pixel.
    pub fn stamp(&mut self, shape: Shape, centre: Vec2, colour: Rgb) {
        let (sprite, ink) = (shape.sprite(), self.palette.ink(colour));
        let centre = centre.round().as_i16vec2().as_ivec2();
        let width = self.width as i32;
        for &(x, y, length) in &sprite.runs {
            let (x, y) = (centre.x + i32::from(x), centre.y + i32::from(y));
            self.span(y, x..x + i32::from(length)).fill(ink.index);
        }
        let inside = centre.x >= sprite.reach[0] && centre.x + sprite.reach[0] <= width;
        let pixels = self.pixels.as_mut_slice();
        for &(x, y, coverage) in &sprite.edge {
            let (x, y) = (centre.x + i32::from(x), centre.y + i32::from(y));
            if (inside || (0..width).contains(&x))
                && let Some(pixel) = pixels.get_mut((y * width + x) as usize)
            {
                *pixel = ink.over(*pixel, coverage);
            }
        }
    }

    /// Writes one line, centred on the height of `at`, and gives its width.
    pub fn write(&mut self, words: &str, at: Vec2, align: Align, em: f32, colour: Rgb) -> f32 {
        let width = width_in_ems(words) * em;
        let mut left = match align {
            Align::Left => 0.0,
            Align::Centre => -width / 2.0,
            Align::Right => -width,
        };
        let mut rest = words;
        while !rest.is_empty() {
            // A seam shows least at a space.
            let room = &rest[..rest.floor_char_boundary(MOST_TEXT_BYTES)];
            let space = room.rfind(' ').filter(|_| room.len() < rest.len());
            let (piece, after) = rest.split_at(space.map_or(room.len(), |at| at + 1));
            let wide = width_in_ems(piece) * em;
            self.stamp(
                Shape::text(piece, em, wide),
                at + Vec2::X * (left + wide / 2.0),
                colour,
            );
            (left, rest) = (left + wide, after);
        }
        width
    }

    /// Fills a convex polygon with smooth edges. This is for shapes that seldom recur, and so make no sprite.
    pub fn polygon(&mut self, corners: &[Vec2], colour: Rgb) {
        let ys = || corners.iter().map(|corner| corner.y);
        let top = ys().fold(f32::MAX, f32::min).max(0.0) as usize;
        let bottom = ((ys().fold(0.0, f32::max) + 1.0) as usize).min(self.height());
        // Where each of four lines through every row of pixels enters and leaves the polygon.
        let lines = 4 * bottom.saturating_sub(top);
        let (mut lefts, mut rights) = (vec![self.width as f32; lines], vec![0.0; lines]);
        for (a, b) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            let (a, b) = if a.y < b.y { (a, b) } else { (b, a) };
            let line = |y: f32| (((y - top as f32) * 4.0 + 0.5) as usize).min(lines);
            let (first, slope) = (line(a.y), (b.x - a.x) / (b.y - a.y));
            let last = line(b.y).max(first);
            let mut x = a.x + (top as f32 + (first as f32 + 0.5) / 4.0 - a.y) * slope;
            for (left, right) in lefts[first..last].iter_mut().zip(&mut rights[first..last]) {
                *left = if x < *left { x } else { *left };
                *right = if x > *right { x } else { *right };
                x += slope / 4.0;
            }
        }
        let ink = self.palette.ink(colour);
        let rows = self.pixels.chunks_mut(self.width).skip(top);
        let crossings = lefts.as_chunks().0.iter().zip(rights.as_chunks().0);
        for (row, (&left, &right)) in rows.zip(crossings) {
            let (left, right) = (Vec4::from_array(left), Vec4::from_array(right));
            let end = ((right.max_element() + 1.0) as usize).min(row.len());
            let start = (left.min_element() as usize).min(end);
            let from = ((left.max_element() + 1.0) as usize).clamp(start, end);
            let to = (right.min_element() as usize).clamp(from, end);
            row[from..to].fill(ink.index);
            for x in (start..from).chain(to..end) {
                let at = Vec4::splat(x as f32);
                let covered = (right.min(at + 1.0) - left.max(at)).max(Vec4::ZERO);
                let coverage = covered.element_sum() * f32::from(OPAQUE) / 4.0 + 0.5;
                row[x] = ink.over(row[x], coverage as u8);
            }
        }
    }

    /// Fills the unit circle as `axes` stretches it.
    pub fn ellipse(&mut self, centre: Vec2, axes: Mat2, colour: Rgb) {
        let longest = axes.x_axis.length().max(axes.y_axis.length());
        let count = (longest.sqrt() * 6.0).clamp(8.0, 160.0) as usize;
        let rim = spokes(Vec2::X, 2.0 * PI / count as f32).take(count);
        let corners: Vec<_> = rim.map(|spoke| centre + axes * spoke).collect();
        self.polygon(&corners, colour);
    }

    /// A line with square ends.
    pub fn bar(&mut self, from: Vec2, to: Vec2, width: f32, colour: Rgb) {
        let side = (to - from).normalize_or_zero().perp() * width / 2.0;
        self.polygon(&[from + side, to + side, to - side, from - side], colour);
    }

    /// A line with round ends through each of `points`.
    pub fn line(&mut self, points: &[Vec2], width: f32, colour: Rgb) {
        let count = (width.sqrt() * 2.0).clamp(2.0, 24.0) as usize;
        for &[from, to] in points.array_windows() {
            let side = (to - from).normalize_or(Vec2::X).perp() * width / 2.0;
            let cap = |centre: Vec2, first: Vec2| {
                (spokes(first, PI / count as f32).take(count + 1)).map(move |spoke| centre + spoke)
            };
            let corners: Vec<_> = cap(from, side).chain(cap(to, -side)).collect();
            self.polygon(&corners, colour);
        }
    }

    /// A line through `points` with its tip on the last, and a thin casing that sets it off from anything.
    pub fn arrow(&mut self, points: &[Vec2], width: f32, colour: Rgb, casing: Rgb) {
        let Some(&tip) = points.last() else { return };
        let head = 2.5 * width;
        let clear = points.iter().rposition(|point| point.distance(tip) > head);
        let way = (tip - points[clear.unwrap_or(0)]).normalize_or(Vec2::X);
        let neck = tip - way * head;
        let mut shaft = points[..clear.map_or(0, |last| last + 1)].to_vec();
        shaft.push(neck);
        for (margin, colour) in [(width * 0.24, casing), (0.0, colour)] {
            self.line(&shaft, width + 2.0 * margin, colour);
            let barb = vec2(-margin, head * 0.58 + 1.8 * margin);
            let corners = [vec2(head + 2.0 * margin, 0.0), barb, barb * vec2(1.0, -1.0)];
            self.polygon(&corners.map(|corner| neck + way.rotate(corner)), colour);
        }
    }
}

/// `first`, turned further by `step` each time.
fn spokes(first: Vec2, step: f32) -> impl Iterator<Item = Vec2> {
    let turn = Vec2::from_angle(step);
    std::iter::successors(Some(first), move |spoke| Some(turn.rotate(*spoke)))
}
