//! The checkerboard.

use std::sync::{Arc, LazyLock};

use glam::{Vec2, vec2};

use super::{
    cache::{self, Cache},
    canvas::Canvas,
    colours::Checkers as Colours,
    palette::Rgb,
    sprite::{Figure, Shape},
};
use crate::layout::MIN_SIDE;
use crate::rules::checkers::{Piece, Side, Square, Variant};
use crate::view::scene::{CheckersScene, Theme};

/// The side of a square at full size, in pixels. The other lengths here are hundredths of a square.
const SQUARE: f32 = 100.0;
const PIECE: f32 = 40.0;

/// All that a tile's look depends on: the theme, its side in pixels, its number, its piece and its ground.
type TileKey = (Theme, usize, Square, Option<Piece>, Rgb);

/// A tile is a finished square that no arrow touches. Copying one costs far less than stamping its piece's eight shapes.
static TILES: LazyLock<Cache<TileKey, Canvas>> = LazyLock::new(|| cache::bounded(400, 4 << 20));

/// Draws the board at `scale` times its usual size, or as near to that as [`MIN_SIDE`] allows.
pub fn draw(scene: &CheckersScene, theme: Theme, scale: f32) -> Canvas {
    let square = ((SQUARE * scale / 2.0).round() * 2.0).max(MIN_SIDE as f32 / 8.0);
    let (side, colours) = (8 * square as usize, Colours::of(theme));
    let mut painter = BoardPainter {
        canvas: Canvas::new(side, side, Colours::palette(theme), colours.light),
        origin: Vec2::ZERO,
        unit: square / 100.0,
        theme,
        colours,
        scene,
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
    theme: Theme,
    colours: Colours,
    scene: &'a CheckersScene,
}

impl BoardPainter<'_> {
    fn board(&mut self) {
        let scene = self.scene;
        let (clear, marked): (Vec<_>, Vec<_>) = (1..=32).partition(|square| {
            let taken = scene.taken.iter().any(|(from, _)| from == square);
            scene.advice.is_empty() && !scene.trail.contains(square) && !taken
        });
        for square in clear {
            let tile = self.tile(square);
            self.canvas.paste(&tile, self.corner(square));
        }
        for &square in &marked {
            let corner = self.corner(square);
            (self.canvas).rectangle(corner, corner + SQUARE * self.unit, self.ground(square));
        }
        self.path(&scene.trail, 9.0, self.colours.trail);
        for path in &scene.advice {
            self.path(path, 13.0, self.colours.advice);
        }
        for square in marked {
            self.contents(square);
        }
    }

    fn tile(&self, square: Square) -> Arc<Canvas> {
        let (side, ground) = (self.canvas.width / 8, self.ground(square));
        let piece = self.scene.position.piece(square);
        cache::get(&TILES, &(self.theme, side, square, piece, ground), || {
            let mut painter = BoardPainter {
                canvas: Canvas::new(side, side, self.canvas.palette, ground),
                origin: self.corner(square),
                colours: Colours::of(self.theme),
                ..*self
            };
            painter.contents(square);
            painter.canvas
        })
    }

    fn contents(&mut self, square: Square) {
        let taken = self.scene.taken.iter().find(|(from, _)| *from == square);
        match (self.scene.position.piece(square), taken) {
            (Some(piece), _) => self.piece(square, piece),
            (None, Some(&(_, piece))) => self.ghost(square, piece),
            (None, None) => self.vacancy(square),
        }
    }

    fn corner(&self, square: Square) -> Vec2 {
        (self.centre(square) - 50.0 * self.unit).round()
    }

    fn centre(&self, square: Square) -> Vec2 {
        let (row, column) = Variant::American.cell(match self.scene.bottom {
            Side::White => square,
            Side::Red => 33 - square,
        });
        (vec2(column as f32, row as f32) + 0.5) * 100.0 * self.unit - self.origin
    }

    fn ground(&self, square: Square) -> Rgb {
        if self.scene.must_jump.contains(&square) {
            self.colours.must_jump
        } else if self.scene.trail.contains(&square) {
            self.colours.visited
        } else {
            self.colours.dark
        }
    }

    /// An arrow for each leg, which stops short of the numbers and pieces at its ends.
    fn path(&mut self, path: &[Square], width: f32, colour: Rgb) {
        if !path.iter().all(|square| (1..=32).contains(square)) {
            return;
        }
        for &[from, to] in path.array_windows() {
            let clearance = |square| match self.scene.position.piece(square) {
                Some(_) => PIECE + 5.0,
                None => 31.0,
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
        let shape = Shape::text(&square.to_string(), em * self.unit, SQUARE);
        let centre = self.centre(square) + Vec2::Y * down * self.unit;
        self.canvas.stamp(shape, centre, colour);
    }

    fn vacancy(&mut self, square: Square) {
        let (scene, centre) = (self.scene, self.centre(square));
        let advised = scene.advice.iter().any(|path| path.contains(&square));
        if advised {
            let ring = Shape::ring(29.0 * self.unit, 5.0 * self.unit);
            self.canvas.stamp(ring, centre, self.colours.advice);
        }
        let marked = advised || scene.trail.contains(&square);
        let colour = if marked {
            Rgb::WHITE
        } else {
            self.colours.number
        };
        self.number(square, 0.0, 30.0, colour);
    }

    fn piece(&mut self, square: Square, piece: Piece) {
        let (centre, man) = (self.centre(square), self.colours.sides[piece.side.index()]);
        let advised = |path: &Vec<Square>| path.first() == Some(&square);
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
            let crown = Shape::filled(Figure::Crown, 28.0 * self.unit, margin * self.unit);
            self.canvas.stamp(crown, centre, colour);
        }
        self.number(square, 2.0, 27.0, outline);
    }

    /// What is left of a piece that the last move took.
    fn ghost(&mut self, square: Square, piece: Piece) {
        let (centre, man) = (self.centre(square), self.colours.sides[piece.side.index()]);
        let faded = self.colours.ghost(&man);
        self.disc(centre, 0.0, 33.0, faded);
        for dash in 0..10 {
            let turn = |share: f32| (dash as f32 + share) * std::f32::consts::TAU / 10.0;
            let ends = [0.25, 0.5, 0.75]
                .map(|share| centre + Vec2::from_angle(turn(share)) * 33.0 * self.unit);
            self.canvas.line(&ends, 4.5 * self.unit, man.shine);
        }
        if piece.king {
            let crown = Shape::outlined(Figure::Crown, 23.0 * self.unit, 0.0, 2.0 * self.unit);
            (self.canvas).stamp(crown, centre - Vec2::Y * 2.0 * self.unit, self.colours.gold);
            self.number(square, 3.0, 24.0, Rgb::WHITE);
        } else {
            self.number(square, 0.0, 30.0, Rgb::WHITE);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::checkers::Position;

    #[test]
    fn tiles_give_the_same_picture_as_drawing_in_place() {
        for (scale, bottom) in [(1.0, Side::Red), (1.0, Side::White), (0.5, Side::White)] {
            let mut scene = CheckersScene {
                position: Position::START,
                bottom,
                trail: vec![14, 23],
                taken: Vec::new(),
                must_jump: vec![9],
                advice: Vec::new(),
            };
            let man = scene.position.piece(1).unwrap();
            scene.taken.push((18, man));
            let tiled = draw(&scene, Theme::default(), scale);
            // An empty piece of advice shows nothing, but turns the tiles off.
            scene.advice.push(Vec::new());
            assert!(tiled.pixels == draw(&scene, Theme::default(), scale).pixels);
        }
    }
}
