//! Holes laid out in a plane.

use glam::{Affine2, Mat2, Vec2, Vec3, vec2};

use crate::rules::chinese::{Board, Hole};

/// From a spot to the edge of its chart, in pitches.
pub const BORDER: f32 = 0.72;
/// Spots nearer in height than this, in pitches, are in one row.
const ROW: f32 = 0.45;

/// One appearance of a hole.
#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub hole: Hole,
    pub at: Vec2,
    /// The room that it has: about the distance to the nearest spot.
    pub pitch: f32,
    /// In the view of a solid, the way that the surface faces here, with z towards the viewer.
    pub normal: Option<Vec3>,
    /// A dim repeat of a hole from elsewhere, so that every hop over this chart's own holes shows whole.
    pub borrowed: bool,
}

impl Spot {
    pub fn new(hole: Hole, at: Vec2, borrowed: bool) -> Self {
        Self {
            hole,
            at,
            pitch: 1.0,
            normal: None,
            borrowed,
        }
    }
}

#[derive(Clone, Debug, Default)]
pub struct Chart {
    pub spots: Vec<Spot>,
    /// Steps, as pairs of spots.
    pub links: Vec<[usize; 2]>,
    /// Round plates, each a centre and a radius. Without them the plate follows the outline of the holes.
    pub discs: Vec<(Vec2, f32)>,
}

impl Chart {
    /// The holes at their own x and y.
    pub fn flat(board: &Board) -> Self {
        let spots = board.holes().zip(&board.data().points);
        let spot = |(hole, &[x, y, _]): (Hole, &[f64; 3])| {
            Spot::new(hole, vec2(x as f32, y as f32), false)
        };
        Self {
            spots: spots.map(spot).collect(),
            links: board
                .data()
                .steps
                .iter()
                .map(|step| step.map(usize::from))
                .collect(),
            discs: Vec::new(),
        }
    }

    /// The spots that `own` picks, and the others that they are linked to as borrowed ones.
    pub fn part(&self, own: impl Fn(&Spot) -> bool) -> Self {
        let kept = |spot: usize| own(&self.spots[spot]);
        let mut part = Self::default();
        let mut places = vec![None; self.spots.len()];
        for link in &self.links {
            if link
                .iter()
                .any(|&end| kept(end) && !self.spots[end].borrowed)
            {
                let link = link.map(|end| {
                    *places[end].get_or_insert_with(|| {
                        let spot = self.spots[end];
                        let borrowed = spot.borrowed || !kept(end);
                        part.spots.push(Spot { borrowed, ..spot });
                        part.spots.len() - 1
                    })
                });
                part.links.push(link);
            }
        }
        part
    }

    /// For each spot, those that it is linked to.
    pub fn neighbours(&self) -> Vec<Vec<usize>> {
        let mut neighbours = vec![Vec::new(); self.spots.len()];
        for &[a, b] in &self.links {
            neighbours[a].push(b);
            neighbours[b].push(a);
        }
        neighbours
    }

    pub fn borrows(&self) -> bool {
        self.spots.iter().any(|spot| spot.borrowed)
    }

    pub fn spots_of(&self, hole: Hole) -> impl Iterator<Item = &Spot> {
        self.spots.iter().filter(move |spot| spot.hole == hole)
    }

    /// The top left and bottom right corners, border included.
    fn bounds(&self) -> (Vec2, Vec2) {
        let reach = |spot: &Spot| [spot.at - BORDER * spot.pitch, spot.at + BORDER * spot.pitch];
        let corners = self.spots.iter().flat_map(reach);
        corners.fold((Vec2::MAX, Vec2::MIN), |(low, high), at| {
            (low.min(at), high.max(at))
        })
    }

    pub fn size(&self) -> Vec2 {
        let (low, high) = self.bounds();
        high - low
    }

    /// The scale at which it just fits a frame.
    pub fn fit(&self, frame: Vec2) -> f32 {
        (frame / self.size()).min_element()
    }

    /// Moves the spots without changing their size.
    pub fn moved(mut self, by: Affine2) -> Self {
        let places = self.spots.iter_mut().map(|spot| &mut spot.at);
        for at in places.chain(self.discs.iter_mut().map(|disc| &mut disc.0)) {
            *at = by.transform_point2(*at);
        }
        self
    }

    /// Turns it so that its x axis lies along the unit vector `turn`.
    pub fn turned(self, turn: Vec2) -> Self {
        self.moved(Affine2::from_mat2(Mat2::from_cols(turn, turn.perp())))
    }

    pub fn centred_on(self, centre: Vec2) -> Self {
        let (low, high) = self.bounds();
        self.moved(Affine2::from_translation(centre - low.midpoint(high)))
    }

    pub fn scaled(mut self, scale: f32) -> Self {
        self.spots.iter_mut().for_each(|spot| spot.pitch *= scale);
        self.discs.iter_mut().for_each(|disc| disc.1 *= scale);
        self.moved(Affine2::from_scale(Vec2::splat(scale)))
    }

    /// Sprites land on whole pixels, so lines between spots must too.
    pub fn on_whole_pixels(mut self) -> Self {
        self.spots
            .iter_mut()
            .for_each(|spot| spot.at = spot.at.round());
        self
    }

    pub fn add(&mut self, other: Self) {
        let first = self.spots.len();
        (self.links).extend(other.links.iter().map(|link| link.map(|end| first + end)));
        self.spots.extend(other.spots);
        self.discs.extend(other.discs);
    }

    /// Sets charts out like words, in lines of the length that fits `frame` best.
    pub fn table(parts: &[Self], frame: Vec2) -> Self {
        let sizes: Vec<Vec2> = parts.iter().map(Self::size).collect();
        let set = |width: f32| {
            let (mut centres, mut next, mut extent) = (Vec::new(), Vec2::ZERO, Vec2::ZERO);
            for &size in &sizes {
                if next.x + size.x > width + 0.01 {
                    next = vec2(0.0, extent.y);
                }
                centres.push(next + size / 2.0);
                extent = extent.max(next + size);
                next.x += size.x;
            }
            (centres, (frame / extent).min_element())
        };
        let widths = (1..=sizes.len()).map(|count| sizes[..count].iter().map(|size| size.x).sum());
        let (centres, _) = best(widths.map(set), |(_, fit)| *fit).unwrap_or_default();
        let mut table = Self::default();
        for (part, centre) in parts.iter().zip(centres) {
            table.add(part.clone().centred_on(centre));
        }
        table
    }

    /// Cuts a long chart into strips, like a line of text, if its holes would otherwise be smaller than `legible`.
    pub fn wrapped(self, frame: Vec2, legible: f32) -> Self {
        if self.fit(frame) >= legible {
            return self;
        }
        let (start, size) = (self.bounds().0 + BORDER, self.size() - 2.0 * BORDER);
        let axis = (size / frame).max_position();
        let cut = |strips: usize| {
            let length = (size[axis] + 0.01) / strips as f32;
            let strip = |spot: &Spot| ((spot.at - start)[axis] / length) as usize;
            let parts = (0..strips).map(|number| self.part(|spot| strip(spot) == number));
            let parts: Vec<_> = parts.filter(|part| !part.spots.is_empty()).collect();
            Self::table(&parts, frame)
        };
        // Every cut is one more seam to read across, so it must pay for itself.
        let worth =
            |(strips, chart): &(usize, Self)| chart.fit(frame) * 0.985f32.powi(*strips as i32);
        match best((2..=20).map(|strips| (strips, cut(strips))), worth) {
            Some((_, wrapped)) if wrapped.fit(frame) > 1.2 * self.fit(frame) => wrapped,
            _ => self,
        }
    }

    /// For each hole, its place when the chart's own spots are read like a page: row by row, from the left.
    pub fn reading_order(&self) -> Vec<usize> {
        let mut unread: Vec<&Spot> = self.spots.iter().filter(|spot| !spot.borrowed).collect();
        unread.sort_by(|a, b| a.at.y.total_cmp(&b.at.y));
        let (mut order, mut read) = (vec![0; unread.len()], 0);
        while let Some(&&Spot { at, pitch, .. }) = unread.get(read) {
            let end = unread.partition_point(|spot| spot.at.y < at.y + ROW * pitch);
            let end = end.max(read + 1);
            let mut row = unread[read..end].to_vec();
            row.sort_by(|a, b| a.at.x.total_cmp(&b.at.x));
            for (place, spot) in (read..).zip(row) {
                order[usize::from(spot.hole)] = place;
            }
            read = end;
        }
        order
    }

    /// The least distance between two spots.
    pub fn closest(&self) -> f32 {
        let spots = &self.spots;
        let pairs =
            (0..spots.len()).flat_map(|a| (0..a).map(move |b| spots[a].at.distance(spots[b].at)));
        pairs.fold(f32::MAX, f32::min)
    }

    pub fn link_lengths(&self) -> impl Iterator<Item = f32> {
        (self.links.iter()).map(|&[a, b]| self.spots[a].at.distance(self.spots[b].at))
    }

    /// Whether the spots have their room, and no link crosses another or runs under a third spot.
    pub fn is_clear(&self) -> bool {
        let ends = |link: &[usize; 2]| link.map(|end| self.spots[end].at);
        let parts = |[a, b]: [Vec2; 2], [c, d]: [Vec2; 2]| {
            (b - a).perp_dot(c - a) * (b - a).perp_dot(d - a) < -1e-4
        };
        let clear = |(i, link): (usize, &[usize; 2])| {
            let [a, b] = ends(link);
            let crosses = |other| parts([a, b], ends(other)) && parts(ends(other), [a, b]);
            let grazes = |(spot, Spot { at, .. }): (usize, &Spot)| {
                let along = ((at - a).dot(b - a) / a.distance_squared(b)).clamp(0.0, 1.0);
                !link.contains(&spot) && a.lerp(b, along).distance(*at) < 0.42
            };
            !self.links[..i].iter().any(crosses) && !self.spots.iter().enumerate().any(grazes)
        };
        self.spots.iter().all(|spot| spot.at.is_finite())
            && self.closest() > 0.95
            && self.links.iter().enumerate().all(clear)
    }
}

/// The first item with the highest score.
pub fn best<T>(items: impl IntoIterator<Item = T>, score: impl Fn(&T) -> f32) -> Option<T> {
    let scored = items.into_iter().map(|item| (-score(&item), item));
    scored
        .min_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, item)| item)
}
