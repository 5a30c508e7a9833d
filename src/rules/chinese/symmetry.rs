//! Finds the ways in which a board maps onto itself.

use super::{Board, Hole};

/// How many placements a search may try, so that no board can make it hang.
const BUDGET: usize = 20_000;

impl Board {
    /// Up to `most` permutations of the holes that keep every step and hop, and that take each `from` set in
    /// `sets` onto its `to` set. Those that reverse the order of the holes tend to come first.
    pub fn symmetries(&self, sets: &[(&[Hole], &[Hole])], most: usize) -> Vec<Vec<Hole>> {
        let rings = self.steps_from(&[0]);
        let mut order: Vec<Hole> = self.holes().collect();
        order.sort_by_key(|&hole| rings[usize::from(hole)]);
        let profile =
            |&(from, to): &(&[Hole], &[Hole])| (self.steps_from(from), self.steps_from(to));
        let mut search = Search {
            board: self,
            order,
            profiles: sets.iter().map(profile).collect(),
            image: vec![None; self.len()],
            taken: vec![false; self.len()],
            budget: BUDGET,
            most,
            found: Vec::new(),
        };
        search.extend(0);
        search.found
    }
}

struct Search<'a> {
    board: &'a Board,
    /// Every hole but the first has a neighbour before it.
    order: Vec<Hole>,
    /// A hole is as far from a set as its image is from that set's image.
    profiles: Vec<(Vec<u8>, Vec<u8>)>,
    image: Vec<Option<Hole>>,
    taken: Vec<bool>,
    budget: usize,
    most: usize,
    found: Vec<Vec<Hole>>,
}

impl Search<'_> {
    fn extend(&mut self, placed: usize) {
        let board = self.board;
        let Some(&hole) = self.order.get(placed) else {
            return self.keep_if_hops_match();
        };
        let neighbours = board.neighbours(hole).iter();
        let anchors: Vec<Hole> = neighbours
            .filter_map(|&n| self.image[usize::from(n)])
            .collect();
        let candidates: Vec<Hole> = match anchors.first() {
            Some(&anchor) => board.neighbours(anchor).to_vec(),
            None => board.holes().collect(),
        };
        for image in candidates.into_iter().rev() {
            if self.budget == 0 || self.found.len() == self.most {
                return;
            }
            let (here, there) = (usize::from(hole), usize::from(image));
            if !self.taken[there]
                && self
                    .profiles
                    .iter()
                    .all(|(from, to)| from[here] == to[there])
                && board.neighbours(hole).len() == board.neighbours(image).len()
                && anchors
                    .iter()
                    .all(|anchor| board.neighbours(image).contains(anchor))
            {
                self.budget -= 1;
                (self.image[here], self.taken[there]) = (Some(image), true);
                self.extend(placed + 1);
                (self.image[here], self.taken[there]) = (None, false);
            }
        }
    }

    fn keep_if_hops_match(&mut self) {
        let image: Vec<Hole> = self.image.iter().flatten().copied().collect();
        let kept = |hop: &[Hole; 3]| {
            let [from, over, to] = hop.map(|hole| image[usize::from(hole)]);
            self.board.hops(from).contains(&(over, to))
        };
        if self.board.data().hops.iter().all(kept) {
            self.found.push(image);
        }
    }
}
