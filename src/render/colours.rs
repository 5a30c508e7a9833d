//! The colours of each theme.

use std::sync::OnceLock;

use super::palette::{Palette, Rgb};
use crate::{
    rules::checkers::Colour,
    view::scene::{Fate, Kit, Theme},
};

/// What graphs and captions are drawn in. Every palette has these.
pub struct Paper {
    pub ground: Rgb,
    pub grid: Rgb,
    pub faint: Rgb,
    pub text: Rgb,
    pub accent: Rgb,
}

impl Paper {
    pub const fn of(theme: Theme) -> Self {
        match theme {
            Theme::Classic => Self {
                ground: Rgb(0x151922),
                grid: Rgb(0x323a4b),
                faint: Rgb(0xbac4d8),
                text: Rgb::WHITE,
                accent: Rgb(0xffd24a),
            },
            Theme::HighContrast => Self {
                ground: Rgb::BLACK,
                grid: Rgb(0x585858),
                faint: Rgb(0xe8e8e8),
                text: Rgb::WHITE,
                accent: Rgb(0xffee00),
            },
        }
    }

    fn all(&self) -> [Rgb; 5] {
        [self.ground, self.grid, self.faint, self.text, self.accent]
    }
}

/// One side's checkers.
#[derive(Clone, Copy)]
pub struct Man {
    pub face: Rgb,
    pub edge: Rgb,
    pub groove: Rgb,
    pub shine: Rgb,
    pub number: Rgb,
    /// The ring that is left where it was taken.
    pub dashes: Rgb,
    /// A line all round it, where its square is much like it.
    pub rim: Option<Rgb>,
}

#[derive(Clone, Copy)]
pub struct Checkers {
    /// A square that is not in play.
    pub idle: Rgb,
    pub square: Rgb,
    /// A square that the last move stood on.
    pub visited: Rgb,
    pub number: Rgb,
    /// The number of a square that an arrow stops on, or that a piece was taken from.
    pub marked_number: Rgb,
    pub outline: Rgb,
    /// Red's or Black's.
    pub dark: Man,
    pub white: Man,
    pub gold: Rgb,
    pub trail: Rgb,
    pub must_jump: Rgb,
    pub advice: Rgb,
}

impl Checkers {
    pub const fn of(theme: Theme, kit: Kit) -> Self {
        let club = Self::club(theme);
        let wood = club.on_dark_wood(theme);
        match kit {
            Kit::Club => club,
            Kit::DarkWood => wood,
            Kit::LightWood => wood.on_light_wood(theme),
        }
    }

    const fn club(theme: Theme) -> Self {
        match theme {
            Theme::Classic => Self {
                idle: Rgb(0xe2d1a7),
                square: Rgb(0x2c5a4f),
                visited: Rgb(0x66803a),
                number: Rgb(0xb5d3c3),
                marked_number: Rgb::WHITE,
                outline: Rgb(0x1b1a17),
                dark: Man {
                    face: Rgb(0xd9382f),
                    edge: Rgb(0x8f1c1a),
                    groove: Rgb(0xad2722),
                    shine: Rgb(0xf2715f),
                    number: Rgb::WHITE,
                    dashes: Rgb(0xf2715f),
                    rim: None,
                },
                white: Man {
                    face: Rgb(0xf5efe0),
                    edge: Rgb(0xb0a384),
                    groove: Rgb(0xd1c6aa),
                    shine: Rgb::WHITE,
                    number: Rgb(0x463e30),
                    dashes: Rgb::WHITE,
                    rim: None,
                },
                gold: Rgb(0xffc629),
                trail: Rgb(0xffe680),
                must_jump: Rgb(0xff9f1c),
                advice: Rgb(0x3fb6ff),
            },
            Theme::HighContrast => Self {
                idle: Rgb(0xb4b4b4),
                square: Rgb::BLACK,
                visited: Rgb(0x1636a8),
                number: Rgb::WHITE,
                marked_number: Rgb::WHITE,
                outline: Rgb::BLACK,
                dark: Man {
                    face: Rgb(0xe01010),
                    edge: Rgb(0xff8a80),
                    groove: Rgb(0xe01010),
                    shine: Rgb(0xff8a80),
                    number: Rgb::WHITE,
                    dashes: Rgb(0xff8a80),
                    rim: None,
                },
                white: Man {
                    face: Rgb::WHITE,
                    edge: Rgb(0xb4b4b4),
                    groove: Rgb::WHITE,
                    shine: Rgb::WHITE,
                    number: Rgb::BLACK,
                    dashes: Rgb::WHITE,
                    rim: None,
                },
                gold: Rgb(0xffd400),
                trail: Rgb(0xffee00),
                must_jump: Rgb(0xffb000),
                advice: Rgb(0x00e5ff),
            },
        }
    }

    const fn on_dark_wood(self, theme: Theme) -> Self {
        match theme {
            Theme::Classic => Self {
                idle: Rgb(0xecd5a8),
                square: Rgb(0x8c5d38),
                visited: Rgb(0x667f33),
                number: Rgb(0xf7e6c6),
                dark: Man {
                    face: Rgb(0x26262b),
                    edge: Rgb(0x0b0b0d),
                    groove: Rgb(0x121215),
                    shine: Rgb(0x6c6c78),
                    number: Rgb::WHITE,
                    dashes: Rgb(0x0b0b0d),
                    rim: None,
                },
                ..self
            },
            Theme::HighContrast => Self {
                idle: Rgb(0xd0d0d0),
                square: Rgb(0x585858),
                dark: Man {
                    face: Rgb::BLACK,
                    edge: Rgb::BLACK,
                    groove: Rgb::BLACK,
                    shine: Rgb::BLACK,
                    number: Rgb::WHITE,
                    dashes: Rgb::BLACK,
                    rim: Some(Rgb::WHITE),
                },
                ..self
            },
        }
    }

    const fn on_light_wood(self, theme: Theme) -> Self {
        let (idle, square, visited, ink) = match theme {
            Theme::Classic => (Rgb(0x744a2b), Rgb(0xdcbb84), Rgb(0xb4c566), Rgb(0x43290f)),
            Theme::HighContrast => (Rgb(0x404040), Rgb(0xc4c4c4), Rgb(0x8fb4ff), Rgb::BLACK),
        };
        Self {
            idle,
            square,
            visited,
            number: ink,
            marked_number: self.outline,
            dark: Man {
                rim: None,
                ..self.dark
            },
            white: Man {
                rim: Some(ink),
                ..self.white
            },
            must_jump: Rgb(0xff7a1c),
            advice: Rgb(0x1288f0),
            ..self
        }
    }

    pub fn man(&self, colour: Colour) -> Man {
        match colour {
            Colour::Red | Colour::Black => self.dark,
            Colour::White => self.white,
        }
    }

    pub const fn shadow(square: Rgb) -> Rgb {
        square.mix(Rgb::BLACK, 0.35)
    }

    /// A piece that has just been taken.
    pub const fn ghost(&self, man: &Man) -> Rgb {
        self.square.mix(man.face, 0.28)
    }

    pub fn palette(theme: Theme, kit: Kit) -> &'static Palette {
        static PALETTES: [[OnceLock<Palette>; 3]; 2] =
            [const { [const { OnceLock::new() }; 3] }; 2];
        PALETTES[theme as usize][kit as usize].get_or_init(|| {
            let own = Self::of(theme, kit);
            let mut flats = vec![own.idle, own.square, own.visited, own.number, own.outline];
            flats.extend([own.square, own.visited, own.must_jump].map(Self::shadow));
            flats.extend([own.gold, own.trail, own.must_jump, own.advice]);
            for man in &[own.dark, own.white] {
                flats.extend([man.face, man.edge, man.groove, man.shine, man.number]);
                flats.push(own.ghost(man));
            }
            flats.extend(Paper::of(theme).all());
            Palette::new(&flats, &[])
        })
    }
}

/// One player's pegs, and the goal that they make for.
#[derive(Clone, Copy)]
pub struct Peg {
    pub face: Rgb,
    pub edge: Rgb,
    pub shine: Rgb,
    pub name: Rgb,
    /// The board round the goal.
    pub goal: Rgb,
    /// An empty hole of the goal.
    pub socket: Rgb,
}

/// The number of steps from dark to light on a solid.
pub const SHADES: usize = 28;

pub struct Chinese {
    pub paper: Paper,
    pub plate: Rgb,
    pub rim: Rgb,
    pub link: Rgb,
    pub hole: Rgb,
    /// The name of a hole that a map repeats from elsewhere.
    pub borrowed: Rgb,
    pub advice: Rgb,
    pub pegs: [Peg; 6],
    pub shades: [Rgb; SHADES],
}

impl Chinese {
    pub fn of(theme: Theme) -> Self {
        let paper = Paper::of(theme);
        let (plate, rim, link, hole, borrowed, faces) = match theme {
            Theme::Classic => (
                0x3b4660,
                0x55627f,
                0x7d8db0,
                0x1f2533,
                0x929eb6,
                [0xe23b3b, 0x2478f0, 0xffd52e, 0x2fc56b, 0x9d4edd, 0xff8c24],
            ),
            Theme::HighContrast => (
                0x484848,
                0xe8e8e8,
                0xb4b4b4,
                0x000000,
                0xb4b4b4,
                [0xff6157, 0x5cb8ff, 0xffee00, 0x2eff8a, 0xdd99ff, 0xffa11f],
            ),
        };
        let (plate, hole) = (Rgb(plate), Rgb(hole));
        let peg = |face: Rgb| {
            let [red, green, blue] = face.channels().map(u32::from);
            let pale = theme == Theme::HighContrast || 3 * red + 6 * green + blue > 1350;
            Peg {
                face,
                edge: face.mix(Rgb::BLACK, 0.42),
                shine: face.mix(Rgb::WHITE, 0.45),
                name: if pale { paper.ground } else { paper.text },
                goal: plate.mix(face, 0.42),
                socket: hole.mix(face, 0.1),
            }
        };
        let (night, day) = match theme {
            Theme::Classic => (Rgb(0x1f2a44), Rgb(0xb4c8f0)),
            Theme::HighContrast => (Rgb(0x1c1c1c), Rgb(0xb0b0b0)),
        };
        Self {
            plate,
            rim: Rgb(rim),
            link: Rgb(link),
            hole,
            borrowed: Rgb(borrowed),
            advice: Rgb(0x4df0e0),
            pegs: faces.map(|face| peg(Rgb(face))),
            shades: std::array::from_fn(|step| night.mix(day, step as f32 / (SHADES - 1) as f32)),
            paper,
        }
    }

    /// Colours that tell the moves of an opening apart, and from both sides' pegs. They need the full palette.
    pub fn series(&self) -> [Rgb; 7] {
        let [_, _, yellow, green, purple, orange] = self.pegs;
        [
            yellow.face,
            self.advice,
            orange.face,
            purple.shine,
            green.face,
            self.paper.text,
            self.pegs[1].shine,
        ]
    }

    /// The first two players' colours alone leave more places for smooth edges than the `full` set.
    pub fn palette(theme: Theme, full: bool) -> &'static Palette {
        static PALETTES: [[OnceLock<Palette>; 2]; 2] =
            [const { [const { OnceLock::new() }; 2] }; 2];

        PALETTES[theme as usize][usize::from(full)].get_or_init(|| {
            let own = Self::of(theme);
            let mut flats = own.paper.all().to_vec();
            flats.extend([
                own.plate,
                own.rim,
                own.link,
                own.hole,
                own.borrowed,
                own.advice,
            ]);
            for peg in &own.pegs[..if full { 6 } else { 2 }] {
                flats.extend([peg.face, peg.edge, peg.shine, peg.goal, peg.socket]);
            }
            Palette::new(&flats, &own.shades)
        })
    }
}

/// A tournament's cross-table or bracket.
pub struct Results {
    pub paper: Paper,
    /// Of the first three places.
    pub medals: [Rgb; 3],
    pub line: Rgb,
    won: Rgb,
    drew: Rgb,
    lost: Rgb,
    bye: Rgb,
    unplayed: Rgb,
}

impl Results {
    pub const fn of(theme: Theme) -> Self {
        let paper = Paper::of(theme);
        Self {
            medals: [paper.accent, Rgb(0xd5dcea), Rgb(0xe0995a)],
            line: Rgb(0x6b7896),
            won: Rgb(0x1d8449),
            drew: Rgb(0x55627f),
            lost: Rgb(0x6e2429),
            bye: Rgb(0x1f5fb0),
            unplayed: paper.ground.mix(paper.grid, 0.4),
            paper,
        }
    }

    pub fn cell(&self, fate: Fate) -> Rgb {
        match fate {
            Fate::Won => self.won,
            Fate::Drew => self.drew,
            Fate::Lost => self.lost,
            Fate::Bye => self.bye,
            Fate::Unplayed => self.unplayed,
        }
    }

    pub fn palette(theme: Theme) -> &'static Palette {
        static PALETTES: [OnceLock<Palette>; 2] = [const { OnceLock::new() }; 2];
        PALETTES[theme as usize].get_or_init(|| {
            let own = Self::of(theme);
            let mut flats = own.paper.all().to_vec();
            flats.extend(own.medals);
            flats.extend([own.line, own.won, own.drew, own.lost, own.bye, own.unplayed]);
            Palette::new(&flats, &[])
        })
    }
}
