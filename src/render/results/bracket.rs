//! A knockout's bracket.

use glam::{Vec2, vec2};

use super::{LEAST_WIDTH, MARGIN, Sheet, TOP};
use crate::{
    render::sprite::{Figure, Shape},
    view::scene::Theme,
};

/// A bracket with more slots than this closes in on its final from both sides.
const MOST_ON_ONE_SIDE: usize = 8;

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
        let across = ((LEAST_WIDTH - 2.0 * MARGIN) / columns).max(72.0);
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

pub fn draw(slots: &[Vec<Option<usize>>], theme: Theme) -> Sheet {
    let tree = Tree::new(slots.len().saturating_sub(1));
    let mut sheet = Sheet::new(vec2(tree.width, TOP + tree.height() + MARGIN), theme);
    let size = (tree.pitch * vec2(0.76, 1.0)).min(vec2(116.0, 72.0));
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
