//! A cross-table: a row for each place, and a column for each round or opponent.

use glam::{Vec2, vec2};

use super::{LEAST_WIDTH, MARGIN, Sheet, TOP};
use crate::view::scene::{CrossTable, Theme};

/// A cross-table with more rows than this stands in two halves side by side, if it has few enough columns.
const MOST_IN_ONE_PANEL: usize = 20;
const MOST_COLUMNS_OF_TWO_PANELS: usize = 8;
/// The width of the points, in columns.
const POINTS: f32 = 1.2;
/// The height of the columns' heads.
const HEADS: f32 = TOP + 50.0;

/// How a cross-table is divided up.
struct Grid {
    columns: usize,
    panels: usize,
    /// The rows in a panel.
    depth: usize,
    cell: Vec2,
}

impl Grid {
    fn of(table: &CrossTable) -> Self {
        let rows = table.rows.len();
        let columns = table.rows.first().map_or(0, |(cells, _)| cells.len());
        let panels =
            1 + usize::from(rows > MOST_IN_ONE_PANEL && columns <= MOST_COLUMNS_OF_TWO_PANELS);
        let depth = rows.div_ceil(panels).max(1);
        let room = LEAST_WIDTH - MARGIN * (panels + 1) as f32;
        let fitting = room / ((columns as f32 + 1.0 + POINTS) * panels as f32);
        let mut cells = table.rows.iter().flat_map(|(cells, _)| cells);
        let has_words = cells.any(|cell| cell.text.chars().count() > 1);
        let wide = fitting.clamp(if has_words { 60.0 } else { 46.0 }, 150.0);
        let high = (0.7 * wide).min(1400.0 / depth as f32).clamp(42.0, 72.0);
        Self {
            columns,
            panels,
            depth,
            cell: vec2(wide, high).floor(),
        }
    }

    fn panel_width(&self) -> f32 {
        self.cell.x * (self.columns as f32 + 1.0 + POINTS)
    }

    /// The middle of a row of a panel.
    fn y(&self, row: usize) -> f32 {
        HEADS + self.cell.y * (row + 1) as f32
    }
}

pub fn draw(table: &CrossTable, theme: Theme) -> Sheet {
    let grid = Grid::of(table);
    let pitch = grid.panel_width() + MARGIN;
    let whole = pitch * grid.panels as f32 - MARGIN;
    let (width, key) = (
        LEAST_WIDTH.max(whole + 2.0 * MARGIN),
        grid.y(grid.depth) + 20.0,
    );
    let mut sheet = Sheet::new(vec2(width, key + 44.0), theme);
    for number in 0..grid.panels {
        let left = (width - whole) / 2.0 + pitch * number as f32;
        panel(&mut sheet, table, &grid, left, number * grid.depth);
    }
    sheet.key(&table.key, key);
    sheet
}

/// The heads, and the rows from `first` on.
fn panel(sheet: &mut Sheet, table: &CrossTable, grid: &Grid, left: f32, first: usize) {
    let (faint, text) = (sheet.colours.paper.faint, sheet.colours.paper.text);
    let x = |column: usize| left + grid.cell.x * (column as f32 + 0.5);
    let points_x = left + grid.panel_width() - grid.cell.x * POINTS / 2.0;
    let (head, [places, cells, points]) = (vec2(grid.cell.x * 1.3, 40.0), &table.heads);
    sheet.label(vec2(x(0), HEADS), head, places, faint);
    sheet.label(vec2(points_x, HEADS), head, points, faint);
    let over_cells = vec2((x(1) + x(grid.columns)) / 2.0, HEADS - 36.0);
    sheet.label(over_cells, head.with_x(grid.panel_width()), cells, faint);
    for column in 1..=grid.columns {
        sheet.label(vec2(x(column), HEADS), head, &column.to_string(), faint);
    }
    for (row, (cells, points)) in table.rows.iter().skip(first).take(grid.depth).enumerate() {
        let y = grid.y(row);
        sheet.place(vec2(x(0), y), grid.cell, first + row + 1);
        for (cell, column) in cells.iter().zip(1..) {
            sheet.cell(vec2(x(column), y), grid.cell, cell);
        }
        sheet.label(
            vec2(points_x, y),
            grid.cell * vec2(POINTS, 1.0),
            points,
            text,
        );
    }
}
