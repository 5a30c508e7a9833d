//! The checkerboard.

use std::sync::{Arc, LazyLock};

use glam::{Vec2, vec2};

use super::{
    cache::{self, Cache},
    canvas::Canvas,
    colours::{Checkers as Colours, Man},
    palette::Rgb,
    sprite::{Figure, Shape},
};
use crate::layout::MIN_SIDE;
use crate::rules::checkers::{Move, Piece, Square, Variant};
use crate::view::scene::{CheckersScene, Kit, Theme};

/// The side of the board at full size, in pixels. The other lengths here are hundredths of a square.
const BOARD: f32 = 800.0;
const SQUARE: f32 = 100.0;
const PIECE: f32 = 40.0;

/// All that a tile's look depends on: the variant, the theme, its side in pixels, its square, its piece and its ground.
type TileKey = (Variant, Theme, usize, Square, Option<Piece>, Rgb);

/// A tile is a finished square that no arrow touches. Copying one costs far less than stamping its piece's eight shapes.
static TILES: LazyLock<Cache<TileKey, Canvas>> = LazyLock::new(|| cache::bounded(1600, 16 << 20));

/// Draws the board at `scale` times its usual size, or as near to that as [`MIN_SIDE`] allows.
pub fn draw(scene: &CheckersScene, theme: Theme, scale: f32) -> Canvas {
    let variant = scene.position.variant();
    let (size, kit) = (variant.row().size, Kit::of(variant));
    let square = ((BOARD * scale / size as f32 / 2.0).round() * 2.0)
        .max(MIN_SIDE.div_ceil(size as _) as f32);
    let (side, colours) = (size * square as usize, Colours::of(theme, kit));
    let mut painter = BoardPainter {
        canvas: Canvas::new(side, side, Colours::palette(theme, kit), colours.idle),
        origin: Vec2::ZERO,
        unit: square / 100.0,
        // Smaller squares get larger numbers, so that a phone shows them nearly as large as on 8x8.
        print: (size as f32 / 8.0).min(1.2),
        variant,
        theme,
        colours,
        scene,
        trail: scene.last.as_ref().map_or(&[], Move::path),
    };
    painter.board();
    painter.canvas
}

struct BoardPainter<'a> {
    canvas: Canvas,
    /// Where the canvas's top left corner lies on the board.
    origin: Vec2,
    /// Pixels in a hundredth of a square.
    unit: f32,
    /// The size of numbers, as a multiple of the usual.
    print: f32,
    variant: Variant,
    theme: Theme,
    colours: Colours,
    scene: &'a CheckersScene,
    /// The last move's path.
    trail: &'a [Square],
}

impl BoardPainter<'_> {
    fn board(&mut self) {
        let scene = self.scene;
        let crossed = self.crossed();
        let (clear, marked): (Vec<_>, Vec<_>) = self.variant.squares().partition(|square| {
            scene.advice.is_empty() && !self.trail.contains(square) && !crossed.contains(square)
        });
        for square in clear {
            let tile = self.tile(square);
            self.canvas.paste(&tile, self.corner(square));
        }
        for &square in &marked {
            let corner = self.corner(square);
            (self.canvas).rectangle(corner, corner + SQUARE * self.unit, self.ground(square));
        }
        self.path(self.trail, 9.0, self.colours.trail);
        for advised in &scene.advice {
            self.path(advised.path(), 13.0, self.colours.advice);
        }
        for square in marked {
            self.contents(square, crossed.contains(&square));
        }
    }

    /// The squares that an arrow passes over.
    fn crossed(&self) -> Vec<Square> {
        let moves = self.scene.last.iter().chain(&self.scene.advice);
        let legs = moves.flat_map(|shown| shown.path().array_windows());
        legs.flat_map(|&[from, to]| self.variant.between(from, to))
            .collect()
    }

    fn tile(&self, square: Square) -> Arc<Canvas> {
        let (side, ground) = (
            self.canvas.width / self.variant.row().size,
            self.ground(square),
        );
        let piece = self.scene.position.piece(square);
        let key = (self.variant, self.theme, side, square, piece, ground);
        cache::get(&TILES, &key, || {
            let mut painter = BoardPainter {
                canvas: Canvas::new(side, side, self.canvas.palette, ground),
                origin: self.corner(square),
                ..*self
            };
            painter.contents(square, false);
            painter.canvas
        })
    }

    fn contents(&mut self, square: Square, crossed: bool) {
        let taken = self.scene.taken.iter().find(|(from, _)| *from == square);
        match (self.scene.position.piece(square), taken) {
            (Some(piece), _) => self.piece(square, piece),
            (None, Some(&(_, piece))) => self.ghost(square, piece),
            (None, None) => self.vacancy(square, crossed),
        }
    }

    fn corner(&self, square: Square) -> Vec2 {
        (self.centre(square) - 50.0 * self.unit).round()
    }

    fn centre(&self, square: Square) -> Vec2 {
        let (row, column) = self.scene.cell(square);
        (vec2(column as f32, row as f32) + 0.5) * 100.0 * self.unit - self.origin
    }

    fn ground(&self, square: Square) -> Rgb {
        if self.scene.must_jump.contains(&square) {
            self.colours.must_jump
        } else if self.trail.contains(&square) {
            self.colours.visited
        } else {
            self.colours.square
        }
    }

    /// An arrow for each leg, which stops short of the numbers and pieces at its ends.
    fn path(&mut self, path: &[Square], width: f32, colour: Rgb) {
        for &[from, to] in path.array_windows() {
            let clearance = |square| match self.scene.position.piece(square) {
                Some(_) => PIECE + 5.0,
                None => 31.0 * self.print,
            };
            let (start, end) = (self.centre(from), self.centre(to));
            let way = (end - start).normalize_or_zero() * self.unit;
            let ends = [start + way * clearance(from), end - way * clearance(to)];
            (self.canvas).arrow(&ends, width * self.unit, colour, self.colours.outline);
        }
    }

    fn disc(&mut self, centre: Vec2, down: f32, radius: f32, colour: Rgb) {
        let centre = centre + Vec2::Y * down * self.unit;
        (self.canvas).stamp(Shape::disc(radius * self.unit), centre, colour);
    }

    fn number(&mut self, square: Square, down: f32, em: f32, colour: Rgb) {
        let shape = Shape::text(
            &self.variant.square_name(square),
            em * self.print * self.unit,
            SQUARE,
        );
        let centre = self.centre(square) + Vec2::Y * down * self.unit;
        self.canvas.stamp(shape, centre, colour);
    }

    fn vacancy(&mut self, square: Square, crossed: bool) {
        let (scene, centre) = (self.scene, self.centre(square));
        if crossed {
            // A flying king's arrow breaks for each number on its way.
            self.disc(centre, 0.0, 21.0 * self.print, self.ground(square));
        }
        let advised = scene.advice.iter().any(|it| it.path().contains(&square));
        if advised {
            let ring = Shape::ring(29.0 * self.print * self.unit, 5.0 * self.unit);
            self.canvas.stamp(ring, centre, self.colours.advice);
        }
        let marked = advised || self.trail.contains(&square);
        let colour = if marked {
            self.colours.marked_number
        } else {
            self.colours.number
        };
        self.number(square, 0.0, 30.0, colour);
    }

    fn man(&self, piece: Piece) -> Man {
        self.colours.man(self.variant.colour(piece.side))
    }

    fn piece(&mut self, square: Square, piece: Piece) {
        let (centre, man) = (self.centre(square), self.man(piece));
        let advised = |it: &Move| it.origin() == square;
        if self.scene.advice.iter().any(advised) {
            self.disc(centre, 0.0, 49.0, self.colours.advice);
        } else {
            self.disc(
                centre,
                5.0,
                PIECE + 2.5,
                Colours::shadow(self.ground(square)),
            );
        }
        if let Some(rim) = man.rim {
            self.disc(centre, 3.0, PIECE + 2.5, rim);
            self.disc(centre, -3.0, PIECE + 2.5, rim);
        }
        self.disc(centre, 3.0, PIECE, man.edge);
        self.disc(centre, -3.0, PIECE, man.shine);
        self.disc(centre, -2.0, PIECE - 1.2, man.face);
        if piece.king {
            self.crown(square, self.colours.gold, self.colours.outline);
        } else {
            self.disc(centre, -2.0, 30.5, man.shine);
            self.disc(centre, -3.0, 30.5, man.groove);
            self.disc(centre, -2.0, 27.5, man.face);
            self.number(square, -2.0, 31.0, man.number);
        }
    }

    /// A crown that bears the square's number.
    fn crown(&mut self, square: Square, body: Rgb, outline: Rgb) {
        let centre = self.centre(square) - Vec2::Y * 4.0 * self.unit;
        for (margin, colour) in [(2.0, outline), (0.0, body)] {
            let crown = Shape::filled(
                Figure::Crown,
                28.0 * self.print.sqrt() * self.unit,
                margin * self.unit,
            );
            self.canvas.stamp(crown, centre, colour);
        }
        self.number(square, 2.0, 27.0, outline);
    }

    /// What is left of a piece that the last move took.
    fn ghost(&mut self, square: Square, piece: Piece) {
        let (centre, man) = (self.centre(square), self.man(piece));
        let (faded, radius) = (self.colours.ghost(&man), 33.0 * self.print.sqrt());
        self.disc(centre, 0.0, radius, faded);
        for dash in 0..10 {
            let turn = |share: f32| (dash as f32 + share) * std::f32::consts::TAU / 10.0;
            let ends = [0.25, 0.5, 0.75]
                .map(|share| centre + Vec2::from_angle(turn(share)) * radius * self.unit);
            self.canvas.line(&ends, 4.5 * self.unit, man.dashes);
        }
        if piece.king {
            let crown = Shape::outlined(Figure::Crown, 23.0 * self.unit, 0.0, 2.0 * self.unit);
            (self.canvas).stamp(crown, centre - Vec2::Y * 2.0 * self.unit, self.colours.gold);
            self.number(square, 3.0, 24.0, self.colours.marked_number);
        } else {
            self.number(square, 0.0, 30.0, self.colours.marked_number);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::checkers::{Game, Position, Side};

    #[test]
    fn tiles_give_the_same_picture_as_drawing_in_place() {
        for (variant, scale, bottom) in [
            (Variant::American, 1.0, Side::First),
            (Variant::American, 0.5, Side::Second),
            (Variant::International, 1.0, Side::Second),
            (Variant::Russian, 0.8, Side::First),
            (Variant::Spanish, 0.8, Side::First),
        ] {
            let start = Position::start(variant);
            let mut scene = CheckersScene::of(&Game::new(start), bottom);
            let tiled = draw(&scene, Theme::default(), scale);
            // Advice turns the tiles off. This is in the middle rows, so the outer two at each end must stay the same.
            scene.advice.push(start.legal_moves()[0]);
            let (drawn, all) = (draw(&scene, Theme::default(), scale), tiled.pixels.len());
            let rows = 2 * all / variant.row().size;
            for part in [0..rows, all - rows..all] {
                assert!(
                    tiled.pixels[part.clone()] == drawn.pixels[part],
                    "{variant}"
                );
            }
        }
    }
}
