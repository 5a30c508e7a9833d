//! Shapes and words. imageproc does not smooth edges, so each is drawn once at four times its size and shrunk.

use std::{
    f32::consts::{FRAC_PI_2, TAU},
    sync::{Arc, LazyLock},
};

use ab_glyph::{Font, FontRef};
use arrayvec::ArrayString;
use glam::{Vec2, vec2};
use image::{GrayImage, Luma};
use imageproc::{
    drawing::{draw_filled_circle_mut, draw_polygon_mut, draw_text_mut},
    point::Point,
};

use super::{
    cache::{self, Cache, Weigh},
    palette::OPAQUE,
};

/// How many times larger than life a sprite is drawn.
const FINE: usize = 4;
/// The height of a digit, in ems.
const DIGIT_HEIGHT: f32 = 0.714;

/// In a sprite's text, an `i` whose dot is drawn here and not by the font.
const LARGE_DOTTED_I: char = '\u{e000}';

static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::try_from_slice(include_bytes!("../../fonts/OpenSans-Bold.ttf"))
        .expect("the embedded font is valid")
});

static SPRITES: LazyLock<Cache<Shape, Sprite>> = LazyLock::new(|| cache::bounded(4000, 8 << 20));

/// An outline that fills about a circle of radius 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Figure {
    Circle,
    Square,
    Triangle,
    Diamond,
    Star,
    Cross,
    Crown,
}

impl Figure {
    /// The marks of `PEG_LOOKS`, in their order.
    pub const PEGS: [Self; 6] = [
        Self::Circle,
        Self::Square,
        Self::Triangle,
        Self::Diamond,
        Self::Star,
        Self::Cross,
    ];

    /// The corners, clockwise, and the radius of the pen that runs round them.
    fn skeleton(self) -> (Vec<Vec2>, f32) {
        let round = |radii: &[f32], first: f32| {
            let angle =
                |corner: usize| first - FRAC_PI_2 + TAU * corner as f32 / radii.len() as f32;
            let corner = |(corner, radius): (usize, &f32)| Vec2::from_angle(angle(corner)) * radius;
            radii.iter().enumerate().map(corner).collect::<Vec<_>>()
        };
        let lowered =
            |corners: Vec<Vec2>, by: f32| corners.iter().map(|c| c + Vec2::Y * by).collect();
        match self {
            Self::Circle => (Vec::new(), 1.0),
            Self::Square => (round(&[0.92; 4], TAU / 8.0), 0.24),
            Self::Triangle => (lowered(round(&[0.96; 3], 0.0), 0.02), 0.28),
            Self::Diamond => (round(&[0.88; 4], 0.0), 0.22),
            Self::Star => (round(&[1.02, 0.58].repeat(5), 0.0), 0.14),
            Self::Cross => {
                let arm = [vec2(-0.32, -0.84), vec2(0.32, -0.84), vec2(0.32, -0.32)];
                let turns = [Vec2::X, Vec2::Y, Vec2::NEG_X, Vec2::NEG_Y];
                let corners = turns.map(|turn| arm.map(|corner| turn.rotate(corner)));
                (corners.concat(), 0.16)
            }
            Self::Crown => {
                let right = [vec2(0.42, -0.3), vec2(0.98, -0.72), vec2(0.72, 0.66)];
                let left = right.iter().rev().map(|corner| corner * vec2(-1.0, 1.0));
                let peak = [vec2(0.0, -1.0)];
                (peak.into_iter().chain(right).chain(left).collect(), 0.06)
            }
        }
    }

    /// The outline at a radius, moved outwards by `margin`. Not for a circle.
    fn outline(self, radius: f32, margin: f32) -> Vec<Vec2> {
        let (corners, pen) = self.skeleton();
        let (count, pen) = (corners.len(), pen * radius + margin);
        let mut outline = Vec::new();
        for (i, corner) in corners.iter().map(|corner| corner * radius).enumerate() {
            let outwards = |from: usize| {
                -(corners[(from + 1) % count] - corners[from])
                    .perp()
                    .normalize()
            };
            let (before, after) = (outwards((i + count - 1) % count), outwards(i));
            let turn = before.angle_to(after);
            if turn > 0.0 && pen > 0.0 {
                let spoke =
                    |step: u8| Vec2::from_angle(turn * f32::from(step) / 8.0).rotate(before);
                outline.extend((0..=8).map(|step| corner + spoke(step) * pen));
            } else {
                outline.push(corner + (before + after) * pen / (1.0 + before.dot(after)));
            }
        }
        outline
    }
}

/// Longer text takes several sprites.
pub const MOST_TEXT_BYTES: usize = 32;

/// What a sprite shows. Lengths are in quarters of a pixel, and the centre is at the origin.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// The part of a figure between two margins round its outline.
    Figure {
        figure: Figure,
        radius: i16,
        outer: i16,
        inner: Option<i16>,
    },
    Text {
        text: ArrayString<MOST_TEXT_BYTES>,
        em: i16,
        widest: i16,
    },
}

fn fine(pixels: f32) -> i16 {
    (pixels * FINE as f32).round() as i16
}

impl Shape {
    /// A filled figure, `margin` larger all round than it is at `radius`.
    pub fn filled(figure: Figure, radius: f32, margin: f32) -> Self {
        Self::Figure {
            figure,
            radius: fine(radius),
            outer: fine(margin),
            inner: None,
        }
    }

    /// A line round a figure, from `margin` outside it to `width` further out.
    pub fn outlined(figure: Figure, radius: f32, margin: f32, width: f32) -> Self {
        Self::Figure {
            figure,
            radius: fine(radius),
            outer: fine(margin + width),
            inner: Some(fine(margin)),
        }
    }

    pub fn disc(radius: f32) -> Self {
        Self::filled(Figure::Circle, radius, 0.0)
    }

    pub fn ring(radius: f32, width: f32) -> Self {
        Self::outlined(Figure::Circle, radius, -width, width)
    }

    /// Words at a size of `em`, or smaller if they would be wider than `widest`.
    pub fn text(words: &str, em: f32, widest: f32) -> Self {
        let mut text = ArrayString::new();
        let _cut_short = words.chars().try_for_each(|letter| text.try_push(letter));
        Self::Text {
            text,
            em: fine(em),
            widest: fine(widest),
        }
    }

    /// The name of a hole. On a phone the font's `l` and `i` look like each other and like `1`, so the first is a
    /// capital, and the second has a larger dot that stands well clear.
    pub fn name(name: &str, em: f32, widest: f32) -> Self {
        let mut shape = Self::text("", em, widest);
        if let Self::Text { text, .. } = &mut shape {
            let _cut_short = name.chars().try_for_each(|letter| {
                text.try_push(match letter {
                    'l' => 'L',
                    'i' => LARGE_DOTTED_I,
                    other => other,
                })
            });
        }
        shape
    }

    pub fn sprite(self) -> Arc<Sprite> {
        cache::get(&SPRITES, &self, || Sprite::shrunk(&self.enlarged()))
    }

    fn enlarged(self) -> GrayImage {
        // Whole pixels lie on each side of the centre.
        let sheet = |reach: Vec2| {
            let side = |reach: f32| (2 * FINE * (reach.max(0.0) as usize / FINE + 2)) as u32;
            let image = GrayImage::new(side(reach.x), side(reach.y));
            let centre = vec2(image.width() as f32, image.height() as f32) / 2.0;
            (image, centre)
        };
        match self {
            Self::Figure {
                figure,
                radius,
                outer,
                inner,
            } => {
                let radius = f32::from(radius);
                let (mut image, centre) = sheet(Vec2::splat(1.3 * radius + f32::from(outer)));
                let layers = [(outer, u8::MAX)].into_iter().chain(inner.zip(Some(0)));
                for (margin, paint) in layers {
                    fill(&mut image, figure, centre, radius, margin.into(), paint);
                }
                image
            }
            Self::Text { text, em, widest } => {
                let dotted = text.starts_with(LARGE_DOTTED_I);
                let text = text.replace(LARGE_DOTTED_I, "ı");
                let ems = width_in_ems(&text);
                let em = f32::from(em).min(f32::from(widest) / ems).max(1.0);
                let (mut image, centre) = sheet(vec2(em * ems / 2.0, em * 0.7));
                // The font's scale is its line height, not its em.
                let unit = em / FONT.units_per_em().unwrap_or(1.0);
                let top = centre.y + em * DIGIT_HEIGHT / 2.0 - FONT.ascent_unscaled() * unit;
                let (x, y) = ((centre.x - em * ems / 2.0) as i32, top as i32);
                let scale = FONT.height_unscaled() * unit;
                draw_text_mut(&mut image, Luma([u8::MAX]), x, y, scale, &*FONT, &text);
                if dotted {
                    let dot = centre + vec2(width_in_ems("ı") - ems, -0.96) * em / 2.0;
                    fill(&mut image, Figure::Circle, dot, 0.125 * em, 0.0, u8::MAX);
                }
                image
            }
        }
    }
}

fn fill(image: &mut GrayImage, figure: Figure, centre: Vec2, radius: f32, margin: f32, paint: u8) {
    if figure == Figure::Circle {
        let radius = (radius + margin).max(0.0) as i32;
        return draw_filled_circle_mut(image, centre.as_ivec2().into(), radius, Luma([paint]));
    }
    let outline = figure.outline(radius, margin).into_iter();
    let mut corners: Vec<_> = (outline.map(|corner| centre + corner))
        .map(|corner| Point::new(corner.x as i32, corner.y as i32))
        .collect();
    // imageproc panics on an outline that ends where it began.
    while corners.len() > 1 && corners.first() == corners.last() {
        corners.pop();
    }
    if corners.len() > 2 {
        draw_polygon_mut(image, &corners, Luma([paint]));
    }
}

pub fn width_in_ems(text: &str) -> f32 {
    let advances = (text.chars()).map(|letter| FONT.h_advance_unscaled(FONT.glyph_id(letter)));
    advances.sum::<f32>() / FONT.units_per_em().unwrap_or(1.0)
}

/// How much of each pixel a shape covers, with its inside and its edge apart so that both stamp quickly.
pub struct Sprite {
    /// The greatest distance of any pixel from the centre, across and down.
    pub reach: [i32; 2],
    /// Wholly covered stretches of a row: x, y and length.
    pub runs: Vec<(i16, i16, u16)>,
    /// Partly covered pixels: x, y and coverage.
    pub edge: Vec<(i16, i16, u8)>,
}

impl Weigh for Sprite {
    fn bytes(&self) -> usize {
        size_of_val(&self.runs[..]) + size_of_val(&self.edge[..])
    }
}

impl Sprite {
    fn shrunk(image: &GrayImage) -> Self {
        let stride = image.width() as usize;
        let (width, height) = (stride / FINE, image.height() as usize / FINE);
        let (mut runs, mut edge) = (Vec::<(i16, i16, u16)>::new(), Vec::new());
        for (y, rows) in (-(height as i16) / 2..).zip(image.chunks(stride * FINE)) {
            let mut sums = vec![0; width];
            for row in rows.chunks(stride) {
                for (sum, cell) in sums.iter_mut().zip(row.as_chunks::<FINE>().0) {
                    *sum += cell.iter().map(|&paint| usize::from(paint)).sum::<usize>();
                }
            }
            let full = FINE * FINE * usize::from(u8::MAX);
            for (x, sum) in (-(width as i16) / 2..).zip(sums) {
                match (
                    ((sum * usize::from(OPAQUE) + full / 2) / full) as u8,
                    runs.last_mut(),
                ) {
                    (0, _) => {}
                    (OPAQUE, Some(run)) if (run.0 + run.2 as i16, run.1) == (x, y) => run.2 += 1,
                    (OPAQUE, _) => runs.push((x, y, 1)),
                    (coverage, _) => edge.push((x, y, coverage)),
                }
            }
        }
        runs.shrink_to_fit();
        edge.shrink_to_fit();
        Self {
            reach: [width, height].map(|side| side as i32 / 2),
            runs,
            edge,
        }
    }
}

#[test]
fn the_font_has_every_letter_of_every_caption() {
    for (language, caption) in crate::view::drawn_texts() {
        let lacking = caption.chars().find(|letter| FONT.glyph_id(*letter).0 == 0);
        assert_eq!(lacking, None, "in {}: {caption}", language.code());
    }
}
