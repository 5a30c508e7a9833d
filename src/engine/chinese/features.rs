//! The terms of the evaluation, which estimates the moves that a player still needs.
//!
//! Each term belongs to one peg or to a pair, and is told by distances in the graph, so one set of weights serves
//! every board.

use super::course::Course;
use crate::rules::chinese::Hole;

/// The goal, and four marks from its edge back to the home. A hole between two marks belongs partly to each.
const ZONES: usize = 5;
/// Numbers that describe the whole board; see `Features::new`.
const TRAITS: usize = 6;
/// Pairs up to this many steps apart are told apart exactly.
const NEAR: i32 = 6;
/// Ways for a near pair to stand: by steps apart, levels apart, and how hops join them.
const SHAPES: usize = (NEAR * (NEAR + 2)) as usize * 4;
/// Each shape has a weight for each zone, and for the first three traits.
const SHAPE_VARIANTS: usize = ZONES + 3;
const STAGES: usize = 9;

/// A run of weights with one meaning.
#[derive(Clone, Copy)]
pub enum Group {
    Pace,
    Level,
    Home,
    Lane,
    OwnShape,
    OwnGap,
    OwnStages,
    OtherShape,
    OtherGap,
    OtherStages,
}

/// The name and size of each group, in order.
pub const GROUPS: [(&str, usize); 10] = [
    ("pace", 3 * TRAITS),
    ("level", 12 * TRAITS),
    ("home", 4 * TRAITS),
    ("lane", 10 * (ZONES + TRAITS)),
    ("own-shape", SHAPES * SHAPE_VARIANTS),
    ("own-gap", 22 * (ZONES + TRAITS)),
    ("own-stages", STAGES * STAGES),
    ("other-shape", SHAPES * SHAPE_VARIANTS),
    ("other-gap", 22 * (ZONES + TRAITS)),
    ("other-stages", STAGES * STAGES),
];

const STARTS: [usize; GROUPS.len() + 1] = {
    let mut starts = [0; GROUPS.len() + 1];
    let mut group = 0;
    while group < GROUPS.len() {
        starts[group + 1] = starts[group] + GROUPS[group].1;
        group += 1;
    }
    starts
};

/// The number of weights.
pub const FEATURES: usize = STARTS[GROUPS.len()];

impl Group {
    pub fn at(self, index: usize) -> usize {
        debug_assert!(index < GROUPS[self as usize].1);
        STARTS[self as usize] + index
    }
}

/// Lists the terms on one player's course. Each is passed to `emit` as a weight's index and an amount.
pub struct Features<'a> {
    course: &'a Course,
    traits: [f32; TRAITS],
    /// Keeps terms that count every pair in proportion to the number of pegs.
    per_peg: f32,
}

impl<'a> Features<'a> {
    pub fn new(course: &'a Course) -> Self {
        let per_peg = 1.0 / course.pegs as f32;
        // Each is near 0 on a middling board, and bounded so that no board is far from those trained on.
        let traits = [
            1.0,
            (course.breadth.min(5.0) - 2.0) / 2.0,
            (course.degree.clamp(3.0, 6.0) - 5.0) / 2.0,
            3.0 * per_peg.sqrt().max(0.2) - 1.0,
            8.0 / course.length.clamp(4.0, 20.0) - 1.0,
            3.0 * per_peg.max(0.04) - 0.3,
        ];
        Self {
            course,
            traits,
            per_peg,
        }
    }

    /// The terms of one peg.
    pub fn single(&self, hole: Hole, emit: &mut impl FnMut(usize, f32)) {
        let place = self.course.place(hole);
        let mut by_board = |group: Group, kind: usize, amount: f32| {
            for (index, value) in self.traits.iter().enumerate() {
                emit(group.at(kind * TRAITS + index), amount * value);
            }
        };
        let level = place.level as f32;
        by_board(Group::Pace, 0, level);
        by_board(Group::Pace, 1, f32::from(place.level > 0));
        by_board(
            Group::Pace,
            2,
            level.max(0.0) * (level / self.course.length).min(1.5),
        );
        if place.level <= 8 {
            by_board(Group::Level, (place.level.max(-3) + 3) as usize, 1.0);
        }
        if place.home_depth > 0 {
            by_board(Group::Home, place.home_depth.min(4) as usize - 1, 1.0);
        }
        let lanes = [
            place.slant,
            place.aside,
            place.aside.min(4.0).powi(2) / 4.0,
            f32::from(place.steps_on <= 1),
            f32::from(place.steps_on >= 3),
            f32::from(place.hops_on == 0),
            f32::from(place.hops_on == 1),
            f32::from(place.hops_on >= 3),
            place.goal_share,
            f32::from(place.goal_share == 0.0),
        ];
        for (kind, amount) in lanes.into_iter().enumerate() {
            self.varied::<TRAITS>(Group::Lane, kind, hole, amount, emit);
        }
    }

    /// The terms of two of the player's pegs, in either order.
    pub fn own_pair(&self, a: Hole, b: Hole, emit: &mut impl FnMut(usize, f32)) {
        let groups = [Group::OwnShape, Group::OwnGap, Group::OwnStages];
        match self.course.level(a).cmp(&self.course.level(b)) {
            std::cmp::Ordering::Greater => self.pair(groups, a, b, 1.0, emit),
            std::cmp::Ordering::Less => self.pair(groups, b, a, 1.0, emit),
            std::cmp::Ordering::Equal => {
                self.pair(groups, a, b, 0.5, emit);
                self.pair(groups, b, a, 0.5, emit);
            }
        }
    }

    /// The terms of one of the player's pegs and somebody else's.
    pub fn other_pair(&self, own: Hole, other: Hole, emit: &mut impl FnMut(usize, f32)) {
        let groups = [Group::OtherShape, Group::OtherGap, Group::OtherStages];
        self.pair(groups, own, other, 1.0, emit);
    }

    /// What the peg on `b` means to the peg on `a`.
    fn pair(
        &self,
        [shapes, gaps, stages]: [Group; 3],
        a: Hole,
        b: Hole,
        amount: f32,
        emit: &mut impl FnMut(usize, f32),
    ) {
        let (course, distances) = (self.course, &self.course.distances);
        let steps = distances.steps(a, b);
        let ahead = (course.level(a) - course.level(b)).clamp(-steps, steps);
        if steps <= NEAR && (ahead >= 0 || steps <= 3) {
            let shape = (steps * steps - 1 + steps + ahead) as usize * 4 + self.link(a, b, steps);
            self.varied::<3>(shapes, shape, a, amount, emit);
        }
        let amount = amount * self.per_peg;
        emit(stages.at(self.stage(a) * STAGES + self.stage(b)), amount);
        if ahead >= 0 {
            let mut gap = |kind: i32, size: f32| {
                self.varied::<TRAITS>(gaps, kind as usize, a, amount * size, emit);
            };
            gap(ahead.min(11), 1.0 + (ahead - 11).max(0) as f32 / 8.0);
            gap(12 + (steps - ahead).min(8), 1.0);
            if distances.hops(a, b).is_some() {
                gap(21, 1.0);
            }
        }
    }

    /// 0 if the straightest chain of hops from `a` misses `b`. Otherwise `b` is a landing (1), or is hopped over
    /// for no gain (1), one level (2) or two (3).
    fn link(&self, a: Hole, b: Hole, steps: i32) -> usize {
        let (course, distances) = (self.course, &self.course.distances);
        let direct = |hole: Hole| distances.hops(a, hole) == Some(steps / 2);
        if steps % 2 == 0 {
            return usize::from(direct(b));
        }
        let hops = distances.hops_over(b).iter().filter(|hop| direct(hop.0));
        let gain = hops
            .map(|&(from, to)| course.level(from) - course.level(to))
            .max();
        gain.map_or(0, |gain| 1 + gain.clamp(0, 2) as usize)
    }

    /// Emits a term for the hole's zones and for the board's first `N` traits.
    fn varied<const N: usize>(
        &self,
        group: Group,
        kind: usize,
        hole: Hole,
        amount: f32,
        emit: &mut impl FnMut(usize, f32),
    ) {
        let start = group.at(kind * (ZONES + N));
        let level = self.course.level(hole);
        if level <= 0 {
            emit(start, amount);
        } else {
            let mark = (3.0 * (level - 1) as f32 / self.course.length).min(2.999);
            let (zone, beyond) = (start + 1 + mark as usize, mark - (mark as usize) as f32);
            emit(zone, amount * (1.0 - beyond));
            emit(zone + 1, amount * beyond);
        }
        for (index, value) in self.traits[..N].iter().enumerate() {
            emit(start + ZONES + index, amount * value);
        }
    }

    /// How far along a hole is: deep in the goal, at its edge, five stretches of the way, the home's edge, deep in it.
    fn stage(&self, hole: Hole) -> usize {
        let place = self.course.place(hole);
        match (place.level, place.home_depth) {
            (..0, _) => 0,
            (0, _) => 1,
            (level, 0) => 2 + ((6.0 * (level - 1) as f32 / self.course.length) as usize).min(4),
            (_, 1) => 7,
            _ => 8,
        }
    }
}
