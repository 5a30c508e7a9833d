//! A tournament's cross-table or bracket.
//!
//! A phone shows the picture about 390 pixels wide, so each is laid out to be little over twice that, and grows downwards.

mod bracket;
mod cross_table;

use glam::{Vec2, vec2};

use super::{
    canvas::{Align, Canvas},
    colours::Results,
    palette::Rgb,
    sprite::{Shape, width_in_ems},
};
use crate::view::scene::{Cell, Chart, ResultsScene, Theme};

const LEAST_WIDTH: f32 = 840.0;
const MARGIN: f32 = 28.0;
/// Where the chart begins, under the title and the note.
const TOP: f32 = 136.0;
/// Between two tiles.
const GAP: f32 = 5.0;

struct Sheet {
    canvas: Canvas,
    colours: Results,
}

pub fn draw(scene: &ResultsScene, theme: Theme) -> Canvas {
    let mut sheet = match &scene.chart {
        Chart::CrossTable(table) => cross_table::draw(table, theme),
        Chart::Bracket(slots) => bracket::draw(slots, theme),
    };
    let (middle, paper) = (sheet.canvas.width as f32 / 2.0, &sheet.colours.paper);
    let (text, faint) = (paper.text, paper.faint);
    sheet.sentence(&scene.title, vec2(middle, 50.0), 44.0, text);
    sheet.sentence(&scene.note, vec2(middle, 102.0), 27.0, faint);
    sheet.canvas
}

impl Sheet {
    fn new(size: Vec2, theme: Theme) -> Self {
        let (colours, palette) = (Results::of(theme), Results::palette(theme));
        let ground = colours.paper.ground;
        let canvas = Canvas::new(size.x as usize, size.y as usize, palette, ground);
        Self { canvas, colours }
    }

    /// A centred line, shrunk to fit.
    fn sentence(&mut self, words: &str, centre: Vec2, em: f32, colour: Rgb) {
        let em = em.min((self.canvas.width as f32 - 2.0 * MARGIN) / width_in_ems(words));
        self.canvas.write(words, centre, Align::Centre, em, colour);
    }

    /// A box with round corners that fills `size` but for a gap, and words that fit inside it.
    fn tile(&mut self, centre: Vec2, size: Vec2, words: &str, (ground, ink): (Rgb, Rgb)) {
        let (centre, half) = (centre.round(), ((size - GAP) / 2.0).round());
        let radius = (half.min_element() / 3.0).round();
        for inset in [vec2(radius, 0.0), vec2(0.0, radius)] {
            (self.canvas).rectangle(centre - half + inset, centre + half - inset, ground);
        }
        for corner in [Vec2::ONE, Vec2::NEG_ONE, vec2(1.0, -1.0), vec2(-1.0, 1.0)] {
            let at = centre + (half - radius) * corner;
            self.canvas.stamp(Shape::disc(radius - 0.25), at, ground);
        }
        self.label(centre, size, words, ink);
    }

    fn label(&mut self, centre: Vec2, size: Vec2, words: &str, ink: Rgb) {
        if !words.is_empty() {
            let shape = Shape::text(words, 0.64 * size.y, size.x - 2.6 * GAP);
            self.canvas.stamp(shape, centre, ink);
        }
    }

    fn cell(&mut self, centre: Vec2, size: Vec2, cell: &Cell) {
        let colours = (self.colours.cell(cell.fate), self.colours.paper.text);
        self.tile(centre, size, &cell.text, colours);
    }

    /// A place, in its medal's colour if it has one.
    fn place(&mut self, centre: Vec2, size: Vec2, place: usize) {
        let paper = &self.colours.paper;
        let colours = match self.colours.medals.get(place.wrapping_sub(1)) {
            Some(medal) => (*medal, paper.ground),
            None => (paper.grid, paper.text),
        };
        self.tile(centre, size, &place.to_string(), colours);
    }

    /// Each kind of cell with its meaning, in one centred line.
    fn key(&mut self, key: &[(Cell, String)], y: f32) {
        let (size, space) = (vec2(58.0, 42.0), 26.0);
        let room = self.canvas.width as f32 - MARGIN - (size.x + 8.0 + space) * key.len() as f32;
        let ems: f32 = key.iter().map(|(_, words)| width_in_ems(words)).sum();
        let em = (room / ems).min(26.0);
        let width = |words: &str| size.x + 8.0 + width_in_ems(words) * em + space;
        let whole = key.iter().map(|(_, words)| width(words)).sum::<f32>() - space;
        let mut x = (self.canvas.width as f32 - whole) / 2.0;
        for (cell, words) in key {
            self.cell(vec2(x + size.x / 2.0, y), size, cell);
            let (at, faint) = (vec2(x + size.x + 8.0, y), self.colours.paper.faint);
            self.canvas.write(words, at, Align::Left, em, faint);
            x += width(words);
        }
    }
}
