//! Turns scenes into PNG and GIF files.
//!
//! Every picture is drawn straight into the indices of a fixed [`palette`], mostly by stamping [`sprite`]s that
//! imageproc drew once. That keeps drawing and compressing cheap, and the files small.

mod cache;
mod canvas;
mod checkers;
mod chinese;
mod colours;
mod encode;
mod film;
mod graphs;
mod palette;
mod results;
mod sprite;
#[cfg(test)]
mod tests;

pub use film::gif;

use crate::rules::{
    Game,
    checkers::{self as rules, Position, Side, Variant},
    chinese::{Boards, DEFAULT_BOARD},
};
use crate::view::scene::{Kit, Scene, Subject, Theme};
use canvas::Canvas;

/// An encoder failed.
#[derive(Debug, thiserror::Error)]
pub enum RenderError {
    #[error("could not encode the picture: {0}")]
    Png(#[from] png::EncodingError),
    #[error("could not compress the picture: {0}")]
    Deflate(&'static str),
    #[error("could not encode the animation: {0}")]
    Gif(#[from] gif::EncodingError),
}

/// Draws a scene. The same scene always gives the same file.
pub fn png(scene: &Scene) -> Result<Vec<u8>, RenderError> {
    let canvas = draw(scene);
    let band = match &scene.subject {
        Subject::Checkers(board) => canvas.width / board.position.variant().row().size,
        Subject::Chinese(_) | Subject::Ratings(_) | Subject::Results(_) => encode::BAND,
    };
    encode::png(&canvas, band)
}

/// Builds the sprites and maps of the common boards, so that the first players do not wait for them.
pub fn warm_up() {
    let boards = Boards::built_in();
    let games = (boards.all().iter())
        .flat_map(|board| {
            [2, 6].map(|players| crate::rules::chinese::Game::new(board.clone(), players, None))
        })
        .flatten();
    let checkers =
        Variant::ALL.map(|variant| Game::Checkers(rules::Game::new(Position::start(variant))));
    for game in checkers.into_iter().chain(games.map(Game::Chinese)) {
        // The star is seen from every seat, and most other boards are seldom seen at all.
        let is_star = game.board_name() == Some(DEFAULT_BOARD);
        let seats = (0..game.players()).filter(|_| is_star).map(Some);
        for bottom in seats.chain([None]) {
            draw(&Scene::new(Subject::of(&game, bottom), Theme::Classic));
        }
    }
}

fn draw(scene: &Scene) -> Canvas {
    let (mut canvas, sides) = match &scene.subject {
        Subject::Checkers(board) => {
            let variant = board.position.variant();
            let colours = colours::Checkers::of(scene.theme, Kit::of(variant));
            let face = |side| colours.man(variant.colour(side)).face;
            (
                checkers::draw(board, scene.theme, 1.0),
                Side::BOTH.map(face).to_vec(),
            )
        }
        Subject::Chinese(board) => (
            chinese::Backdrop::new(board, scene.theme, 1.0).play(board),
            colours::Chinese::of(scene.theme)
                .pegs
                .map(|peg| peg.face)
                .to_vec(),
        ),
        Subject::Ratings(graph) => return graphs::ratings(graph, scene.theme),
        Subject::Results(results) => return results::draw(results, scene.theme),
    };
    if let Some(graph) = &scene.graph {
        graphs::add_strip(&mut canvas, graph, &sides, scene.theme);
    }
    canvas
}
