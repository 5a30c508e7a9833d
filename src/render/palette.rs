//! The 255 colours of a picture, and how they blend.

use std::sync::OnceLock;

/// Full coverage of a pixel. Edges are smoothed in this many steps.
pub const OPAQUE: u8 = 4;
/// No colour has this index, so that a GIF can use it for pixels that stay as they were.
pub const UNUSED: u8 = u8::MAX;

/// A colour as `0xRRGGBB`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgb(pub u32);

impl Rgb {
    pub const BLACK: Self = Self(0);
    pub const WHITE: Self = Self(0xff_ffff);

    pub const fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// This colour, moved `share` of the way to `other`.
    pub const fn mix(self, other: Self, share: f32) -> Self {
        let (from, to) = (self.channels(), other.channels());
        let (mut mixed, mut channel) = (0, 0);
        while channel < 3 {
            let (from, to) = (from[channel] as f32, to[channel] as f32);
            mixed = mixed << 8 | (from + (to - from) * share + 0.5) as u32;
            channel += 1;
        }
        Self(mixed)
    }

    /// Squared, and weighted as the eye weighs the channels.
    fn distance(self, other: Self) -> i32 {
        let (ours, theirs) = (self.channels(), other.channels());
        let gap = |channel: usize| (i32::from(ours[channel]) - i32::from(theirs[channel])).pow(2);
        3 * gap(0) + 6 * gap(1) + gap(2)
    }
}

/// For each coverage and each index underneath, the index that results.
type Blends = [[u8; 256]; OPAQUE as usize];

pub struct Palette {
    colours: Vec<Rgb>,
    blends: Vec<OnceLock<Box<Blends>>>,
}

/// A colour that is ready to paint with.
#[derive(Clone, Copy)]
pub struct Ink<'a> {
    pub index: u8,
    blends: &'a Blends,
}

impl Palette {
    /// Holds `flats` and `shades` exactly. The spare places go to the mixtures that edges between flats need most.
    pub fn new(flats: &[Rgb], shades: &[Rgb]) -> Self {
        let mut colours = Vec::new();
        for colour in flats.iter().chain(shades) {
            if !colours.contains(colour) {
                colours.push(*colour);
            }
        }
        let pairs = (0..flats.len()).flat_map(|a| (0..a).map(move |b| (flats[a], flats[b])));
        let mixtures = pairs.flat_map(|(a, b)| [0.25, 0.5, 0.75].map(|share| a.mix(b, share)));
        let mut errors: Vec<(Rgb, i32)> = mixtures.map(|mixture| (mixture, i32::MAX)).collect();
        for place in 0..usize::from(UNUSED) {
            if place == colours.len() {
                let worst = errors.iter().max_by_key(|(_, error)| *error);
                colours.push(worst.map_or(Rgb::BLACK, |(mixture, _)| *mixture));
            }
            for (mixture, error) in &mut errors {
                *error = mixture.distance(colours[place]).min(*error);
            }
        }
        colours.truncate(UNUSED.into());
        let blends = colours.iter().map(|_| OnceLock::new()).collect();
        Self { colours, blends }
    }

    /// The index of the nearest colour.
    pub fn index(&self, colour: Rgb) -> u8 {
        let exact = self.colours.iter().position(|&own| own == colour);
        exact.map_or_else(|| self.nearest(colour), |index| index as u8)
    }

    fn nearest(&self, colour: Rgb) -> u8 {
        // With the index in the low byte the search is a plain minimum, which vectorises.
        let ranks = (self.colours.iter().zip(0..)).map(|(own, i)| own.distance(colour) << 8 | i);
        ranks.min().unwrap_or(0) as u8
    }

    pub fn ink(&self, colour: Rgb) -> Ink<'_> {
        let index = self.index(colour);
        let blends = self.blends[usize::from(index)].get_or_init(|| {
            let colour = self.colours[usize::from(index)];
            Box::new(std::array::from_fn(|coverage| {
                std::array::from_fn(|under| match self.colours.get(under) {
                    Some(under) if coverage > 0 => {
                        self.nearest(under.mix(colour, coverage as f32 / f32::from(OPAQUE)))
                    }
                    _ => under as u8,
                })
            }))
        });
        Ink { index, blends }
    }

    /// Red, green and blue for each index, as PNG and GIF store them.
    pub fn bytes(&self) -> Vec<u8> {
        self.colours.iter().flat_map(|c| c.channels()).collect()
    }
}

impl Ink<'_> {
    /// The index that results where this ink covers a pixel by `coverage` out of [`OPAQUE`].
    pub fn over(self, under: u8, coverage: u8) -> u8 {
        let blends = self.blends.get(usize::from(coverage));
        blends.map_or(self.index, |blends| blends[usize::from(under)])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn flats_are_exact_and_their_edges_are_near() {
        let flats = [Rgb::BLACK, Rgb::WHITE, Rgb(0xe0_4030), Rgb(0x20_60f0)];
        let palette = Palette::new(&flats, &[]);
        let colour = |index: u8| palette.colours[usize::from(index)];
        for (under, over) in flats.into_iter().zip(flats.into_iter().rev()) {
            let blend = |share| colour(palette.ink(over).over(palette.index(under), share));
            assert_eq!(blend(0), under);
            assert_eq!(blend(OPAQUE), over);
            assert!(blend(OPAQUE / 2).distance(under.mix(over, 0.5)) <= 10);
        }
        assert_eq!(palette.bytes().len(), 3 * usize::from(UNUSED));
    }
}
