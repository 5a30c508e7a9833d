//! The graph of a game under a review's board, and the graph of a person's ratings.

use glam::{Vec2, vec2};

use super::{
    canvas::{Align, Canvas},
    colours::{Chinese, Paper},
    palette::Rgb,
    sprite::{Figure, Shape, width_in_ems},
};
use crate::view::scene::{GameGraph, RatingsScene, Theme};

/// The part of a canvas that data is plotted in.
#[derive(Clone, Copy)]
struct Plot {
    from: Vec2,
    to: Vec2,
}

impl Plot {
    /// The point that is these shares of the way across and up. A share that is no number is a half.
    fn at(self, across: f32, up: f32) -> Vec2 {
        let share = |share: f32| {
            if share.is_nan() {
                0.5
            } else {
                share.clamp(0.0, 1.0)
            }
        };
        self.from + (self.to - self.from) * vec2(share(across), 1.0 - share(up))
    }

    /// The points of a series in which `last` is the index at the right edge: at most one for each pixel across.
    fn points(self, ups: &[f32], last: usize) -> Vec<Vec2> {
        let stride = ups
            .len()
            .div_ceil((self.to.x - self.from.x) as usize)
            .max(1);
        let kept = (0..ups.len()).filter(|i| i % stride == 0 || i + 1 == ups.len());
        kept.map(|i| self.at(i as f32 / last as f32, ups[i]))
            .collect()
    }

    /// Fills the plot beneath a line.
    fn fill_under(self, canvas: &mut Canvas, points: &[Vec2], colour: Rgb) {
        for &[a, b] in points.array_windows() {
            // Sides on whole pixels leave no seam between one slice and the next.
            let (left, right) = (a.x.round(), b.x.round());
            let floor = [vec2(right, self.to.y), vec2(left, self.to.y)];
            canvas.polygon(
                &[a.with_x(left), b.with_x(right), floor[0], floor[1]],
                colour,
            );
        }
    }
}

/// Adds the graph beneath a board. Two players share the height between them; more have a line each.
pub fn add_strip(canvas: &mut Canvas, graph: &GameGraph, sides: &[Rgb], theme: Theme) {
    let (paper, top) = (Paper::of(theme), canvas.height() as f32);
    let unit = canvas.width as f32 / 100.0;
    canvas.extend((21.0 * unit) as usize, paper.ground);
    let plot = Plot {
        from: vec2(2.5 * unit, top + 2.5 * unit).round(),
        to: vec2(97.5 * unit, top + 18.5 * unit).round(),
    };
    let longest = graph.prospects.iter().map(Vec::len).max().unwrap_or(0);
    let last = longest.saturating_sub(1).max(graph.cursor).max(1);
    let lines: Vec<_> = graph
        .prospects
        .iter()
        .map(|ups| plot.points(ups, last))
        .collect();
    let middle = [plot.at(0.0, 0.5), plot.at(1.0, 0.5)];
    if let [first, _] = &lines[..] {
        canvas.rectangle(plot.from, plot.to, paper.grid);
        let end = first.last().map_or(plot.from.x, |point| point.x);
        canvas.rectangle(plot.from, plot.to.with_x(end), sides[1]);
        plot.fill_under(canvas, first, sides[0]);
        canvas.line(&middle, 0.2 * unit, paper.ground);
        canvas.line(first, 0.45 * unit, paper.ground);
    } else {
        for up in [0.0, 0.5, 1.0] {
            canvas.line(
                &[plot.at(0.0, up), plot.at(1.0, up)],
                0.25 * unit,
                paper.grid,
            );
        }
        for ((points, &colour), figure) in lines.iter().zip(sides).zip(Figure::PEGS) {
            canvas.line(points, 0.6 * unit, colour);
            if let Some(&end) = points.last() {
                canvas.stamp(Shape::filled(figure, 1.4 * unit, 0.0), end, colour);
            }
        }
    }

    let across = |ply: usize| ply as f32 / last as f32;
    let cursor =
        [0.0, 1.0].map(|up| plot.at(across(graph.cursor), up) + Vec2::Y * (0.5 - up) * 2.4 * unit);
    canvas.line(&cursor, 1.2 * unit, paper.ground);
    canvas.line(&cursor, 0.6 * unit, paper.accent);
    for &ply in graph.mistakes.iter().filter(|&&ply| ply < longest) {
        let at = plot.at(across(ply), mistake_height(graph, ply));
        let radius = if ply == graph.cursor { 2.2 } else { 1.7 } * unit;
        canvas.stamp(Shape::disc(radius + 0.35 * unit), at, paper.ground);
        canvas.stamp(Shape::disc(radius), at, paper.accent);
        canvas.write("?", at, Align::Centre, 1.7 * radius, paper.ground);
    }
}

/// A mistake sits on the only line there is, or else on the line that fell furthest.
fn mistake_height(graph: &GameGraph, ply: usize) -> f32 {
    let drawn = if graph.prospects.len() == 2 {
        1
    } else {
        usize::MAX
    };
    let around = |ups: &Vec<f32>| Some((*ups.get(ply.saturating_sub(1))?, *ups.get(ply)?));
    let changes = graph.prospects.iter().take(drawn).filter_map(around);
    let worst = changes.min_by(|a, b| (a.1 - a.0).total_cmp(&(b.1 - b.0)));
    worst.map_or(0.5, |(_, after)| after)
}

/// The most kinds of game that fit in the legend.
const MOST_LINES: usize = 2;
/// From one of them to the next.
const LEGEND_PITCH: f32 = 430.0;

pub fn ratings(RatingsScene { lines, captions }: &RatingsScene, theme: Theme) -> Canvas {
    let colours = Chinese::of(theme);
    let paper = &colours.paper;
    let mut canvas = Canvas::new(900, 540, Chinese::palette(theme, false), paper.ground);
    let plot = Plot {
        from: vec2(124.0, 128.0),
        to: vec2(856.0, 456.0),
    };
    let sound = |ratings: &[f64]| -> Vec<f32> {
        let numbers = ratings.iter().filter(|rating| rating.is_finite());
        numbers
            .map(|rating| rating.clamp(-9999.0, 9999.0) as f32)
            .collect()
    };
    let lines: Vec<_> = (lines
        .iter()
        .zip(&colours.pegs)
        .zip(Figure::PEGS)
        .take(MOST_LINES))
    .map(|(((label, ratings), peg), figure)| (label.as_str(), sound(ratings), peg, figure))
    .filter(|(_, ratings, ..)| !ratings.is_empty())
    .collect();

    let ticks = ticks(lines.iter().flat_map(|(_, ratings, ..)| ratings).copied());
    let (low, high) = (ticks[0] as f32, ticks[ticks.len() - 1] as f32);
    let up = |rating: f32| (rating - low) / (high - low);
    for &tick in &ticks {
        let ends = [0.0, 1.0].map(|across| plot.at(across, up(tick as f32)).round());
        canvas.bar(
            ends[0] - Vec2::X * 12.0,
            ends[1] + Vec2::X * 12.0,
            2.0,
            paper.grid,
        );
        let beside = ends[0] - Vec2::X * 26.0;
        canvas.write(&tick.to_string(), beside, Align::Right, 28.0, paper.faint);
    }
    if lines.is_empty() {
        canvas.write(
            &captions.no_ratings,
            vec2(450.0, 60.0),
            Align::Centre,
            (840.0 / width_in_ems(&captions.no_ratings)).min(38.0),
            paper.text,
        );
        return canvas;
    }
    let under = plot.at(0.5, 0.0) + Vec2::Y * 44.0;
    canvas.write(
        &captions.ratings_axis,
        under,
        Align::Centre,
        (780.0 / width_in_ems(&captions.ratings_axis)).min(26.0),
        paper.faint,
    );

    for (place, (label, ratings, peg, figure)) in lines.iter().enumerate() {
        let ups: Vec<_> = ratings.iter().copied().map(up).collect();
        let points = plot.points(&ups, ups.len() - 1);
        let key = vec2(52.0 + LEGEND_PITCH * place as f32, 58.0);
        canvas.stamp(Shape::filled(*figure, 16.0, 0.0), key, peg.face);
        canvas.line(
            &points,
            if points.len() > 150 { 4.0 } else { 6.0 },
            peg.face,
        );
        let marked = if points.len() > 25 {
            points.len() - 1
        } else {
            0
        };
        for (i, &point) in points.iter().enumerate().skip(marked) {
            let radius = if i + 1 == points.len() { 13.0 } else { 8.0 };
            canvas.stamp(Shape::filled(*figure, radius, 3.0), point, paper.ground);
            canvas.stamp(Shape::filled(*figure, radius, 0.0), point, peg.face);
        }
        let now = format!("{:.0}", ratings[ratings.len() - 1]);
        let width = canvas.write(&now, key + Vec2::X * 28.0, Align::Left, 42.0, paper.text);
        canvas.write(
            label,
            key + vec2(42.0 + width, 4.0),
            Align::Left,
            ((LEGEND_PITCH - 72.0 - width) / width_in_ems(label)).min(27.0),
            paper.faint,
        );
    }
    canvas
}

/// Three to six round numbers, evenly spaced, with every rating strictly between the first and the last.
fn ticks(ratings: impl Iterator<Item = f32> + Clone) -> Vec<i32> {
    const UNRATED: f32 = 1500.0;
    let low = ratings.clone().reduce(f32::min).unwrap_or(UNRATED) - 15.0;
    let high = ratings.reduce(f32::max).unwrap_or(UNRATED) + 15.0;
    let ends = |step: i32| {
        (
            (low / step as f32).floor() as i32,
            (high / step as f32).ceil() as i32,
        )
    };
    let mut steps = [25, 50, 100, 200, 500, 1000, 2000].into_iter();
    let step = steps
        .find(|&step| ends(step).1 - ends(step).0 <= 5)
        .unwrap_or(10_000);
    (ends(step).0..=ends(step).1)
        .map(|tick| tick * step)
        .collect()
}
