//! A tournament's cross-table or bracket.
//!
//! A phone shows the picture about 390 pixels wide, so each is laid out to be little over twice that, and grows downwards.

use glam::{Vec2, vec2};

use super::{
    canvas::{Align, Canvas},
    colours::Results,
    palette::Rgb,
    sprite::{Figure, Shape, width_in_ems},
};
use crate::view::scene::{Cell, Chart, CrossTable, ResultsScene, Theme};

const LEAST_WIDTH: f32 = 840.0;
const MARGIN: f32 = 28.0;
/// Where the chart begins, under the title and the note.
const TOP: f32 = 136.0;
/// Between two tiles.
const GAP: f32 = 5.0;
/// A cross-table with more rows than this stands in two halves side by side, if it has few enough columns.
const MOST_IN_ONE_PANEL: usize = 20;
const MOST_COLUMNS_OF_TWO_PANELS: usize = 8;
/// A bracket with more slots than this closes in on its final from both sides.
const MOST_ON_ONE_SIDE: usize = 8;

struct Sheet {
    canvas: Canvas,
    colours: Results,
}

pub fn draw(scene: &ResultsScene, theme: Theme) -> Canvas {
    let mut sheet = match &scene.chart {
        Chart::CrossTable(table) => cross_table(table, theme),
        Chart::Bracket(slots) => bracket(slots, theme),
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

    /// A centred line, shrunk to fit. It goes word by word, since a sprite holds only a few.
    fn sentence(&mut self, words: &str, centre: Vec2, em: f32, colour: Rgb) {
        let em = em.min((self.canvas.width as f32 - 2.0 * MARGIN) / width_in_ems(words));
        let mut at = centre - Vec2::X * width_in_ems(words) * em / 2.0;
        for word in words.split_inclusive(' ') {
            at.x += self.canvas.write(word, at, Align::Left, em, colour);
        }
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
            let shape = Shape::text(words, 0.64 * size.y, size.x - 2.0 * GAP);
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
        let (size, em, space) = (vec2(58.0, 42.0), 26.0, 26.0);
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

fn cross_table(table: &CrossTable, theme: Theme) -> Sheet {
    let rows = table.rows.len();
    let columns = table.rows.first().map_or(0, |(cells, _)| cells.len());
    let panels = 1 + usize::from(rows > MOST_IN_ONE_PANEL && columns <= MOST_COLUMNS_OF_TWO_PANELS);
    let depth = rows.div_ceil(panels).max(1);
    // The points take a little more than a column, and the panels stand a margin apart.
    let (across, between) = (columns as f32 + 2.2, MARGIN * (panels - 1) as f32);
    let fitting = (LEAST_WIDTH - 2.0 * MARGIN - between) / (across * panels as f32);
    let letters = table.rows.iter().flat_map(|(cells, _)| cells);
    let letters = letters.map(|cell| cell.text.chars().count()).max();
    let wide = fitting.clamp(if letters > Some(1) { 60.0 } else { 46.0 }, 150.0);
    let size = vec2(
        wide,
        (0.7 * wide)
            .clamp(44.0, 72.0)
            .min(1400.0 / depth as f32)
            .max(40.0),
    )
    .round();
    let (panel, top) = (size.x * across, TOP + 50.0 + size.y);
    let whole = panel * panels as f32 + between;
    let width = LEAST_WIDTH.max(whole + 2.0 * MARGIN);
    let bottom = top + size.y * (depth as f32 - 0.5);
    let mut sheet = Sheet::new(vec2(width, bottom + 92.0), theme);
    let (faint, text) = (sheet.colours.paper.faint, sheet.colours.paper.text);
    for (number, rows) in table.rows.chunks(depth).enumerate() {
        let left = (width - whole) / 2.0 + (panel + MARGIN) * number as f32;
        let x = |column: f32| left + size.x * (column + 0.5);
        let (points_at, points_size) = (x(columns as f32 + 1.1), size * vec2(1.2, 1.0));
        let (heads, head) = (TOP + 50.0, vec2(size.x * 1.25, 40.0));
        let [places, cells, points] = &table.heads;
        sheet.label(vec2(x(0.0), heads), head, places, faint);
        sheet.label(vec2(points_at, heads), head, points, faint);
        let over_cells = vec2(x((columns as f32 + 1.0) / 2.0), heads - 36.0);
        sheet.label(over_cells, head.with_x(panel), cells, faint);
        for column in 1..=columns {
            sheet.label(
                vec2(x(column as f32), heads),
                head,
                &column.to_string(),
                faint,
            );
        }
        for (row, (cells, points)) in rows.iter().enumerate() {
            let y = top + size.y * row as f32;
            sheet.place(vec2(x(0.0), y), size, number * depth + row + 1);
            for (cell, column) in cells.iter().zip(1u8..) {
                sheet.cell(vec2(x(column.into()), y), size, cell);
            }
            sheet.label(vec2(points_at, y), points_size, points, text);
        }
    }
    sheet.key(&table.key, bottom + 48.0);
    sheet
}

/// Where a bracket's slots are.
struct Tree {
    /// The rounds that it has.
    rounds: usize,
    /// 1, or 2 if it closes in from both sides.
    sides: usize,
    /// From one column to the next, and from one of the first slots to the next.
    pitch: Vec2,
    width: f32,
}

impl Tree {
    fn new(rounds: usize) -> Self {
        let sides = 1 + usize::from(1 << rounds > MOST_ON_ONE_SIDE);
        let (columns, depth) = ((sides * rounds + 1) as f32, ((1 << rounds) / sides) as f32);
        let across = ((LEAST_WIDTH - 2.0 * MARGIN) / columns).max(80.0);
        Self {
            rounds,
            sides,
            pitch: vec2(across, (640.0 / depth).clamp(42.0, 120.0)).floor(),
            width: (across * columns + 2.0 * MARGIN).floor(),
        }
    }

    fn height(&self) -> f32 {
        self.pitch.y * ((1 << self.rounds) / self.sides) as f32
    }

    /// The centre of a slot, after so many rounds.
    fn at(&self, round: usize, slot: usize) -> Vec2 {
        let each_side = ((1 << self.rounds.saturating_sub(round)) / self.sides).max(1);
        let x = MARGIN + self.pitch.x * (round as f32 + 0.5);
        let y = self.height() * ((slot % each_side) as f32 + 0.5) / each_side as f32;
        vec2(if slot < each_side { x } else { self.width - x }, TOP + y).round()
    }
}

fn bracket(slots: &[Vec<Option<usize>>], theme: Theme) -> Sheet {
    let tree = Tree::new(slots.len().saturating_sub(1));
    let mut sheet = Sheet::new(vec2(tree.width, TOP + tree.height() + MARGIN), theme);
    let size = (tree.pitch * vec2(0.72, 1.0)).min(vec2(116.0, 72.0));
    let taken = |(round, slots): (usize, &Vec<Option<usize>>)| {
        let places = slots.iter().enumerate();
        Vec::from_iter(places.filter_map(|(slot, place)| Some((round, slot, (*place)?))))
    };
    let mut taken: Vec<_> = slots.iter().enumerate().flat_map(taken).collect();
    // The better place is drawn later, so that a winner's line lies over a loser's.
    taken.sort_by_key(|(.., place)| std::cmp::Reverse(*place));
    for &(round, slot, place) in taken.iter().filter(|(round, ..)| *round < tree.rounds) {
        let (from, to) = (tree.at(round, slot), tree.at(round + 1, slot / 2));
        let went_on = slots[round + 1].get(slot / 2) == Some(&Some(place));
        let (width, colour) = match sheet.colours.medals.get(place.wrapping_sub(1)) {
            _ if !went_on => (2.0, sheet.colours.line),
            Some(medal) => (6.0, *medal),
            None => (4.0, sheet.colours.paper.faint),
        };
        let bend = ((from.x + to.x) / 2.0).round();
        let path = [from, from.with_x(bend), to.with_x(bend), to];
        sheet.canvas.line(&path, width, colour);
    }
    for (round, slot, place) in taken {
        let at = tree.at(round, slot);
        sheet.place(at, size, place);
        if round == tree.rounds {
            let (radius, gold) = (0.42 * size.x.min(84.0), sheet.colours.medals[0]);
            let above = at - Vec2::Y * (size.y / 2.0 + radius);
            (sheet.canvas).stamp(Shape::filled(Figure::Crown, radius, 0.0), above, gold);
        }
    }
    sheet
}
