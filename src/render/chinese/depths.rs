//! Hides the far side of a solid.

use glam::{Vec2, Vec3, Vec3Swizzles, vec2};

/// The nearest depth so far at each pixel of a square.
pub struct Depths {
    corner: Vec2,
    side: usize,
    depths: Vec<f32>,
    /// How far behind the surface a point may be and still show.
    slack: f32,
}

impl Depths {
    pub fn new(centre: Vec2, radius: f32, slack: f32) -> Self {
        let side = 2 * radius as usize + 4;
        Self {
            corner: (centre - radius - 1.0).floor().max(Vec2::ZERO),
            side,
            depths: vec![f32::MIN; side * side],
            slack,
        }
    }

    /// Whether a point on the surface is not well behind what has been drawn.
    pub fn shows(&self, point: Vec3) -> bool {
        let at = point.xy() - self.corner;
        let depth = self.depths.get(at.y as usize * self.side + at.x as usize);
        depth.is_none_or(|depth| point.z > depth - self.slack)
    }

    /// Calls `plot` on each pixel where a triangle is nearest so far, with a value blended from its corners'.
    pub fn fill(&mut self, mut corners: [(Vec3, f32); 3], mut plot: impl FnMut(usize, usize, f32)) {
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
