//! A whole game as an animated GIF.

use std::borrow::Cow;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::{RenderError, canvas::Canvas, checkers, chinese::Backdrop, palette::UNUSED};
use crate::rules::Game;
use crate::view::scene::{CheckersScene, ChineseScene, Film};

/// Safely under the smallest upload limit that Discord has had.
const MAX_BYTES: usize = 7_500_000;
/// A longer game shows several moves in each frame.
const MAX_FRAMES: usize = 2000;
/// How long the first and last frames stay, in hundredths of a second.
const FIRST_DELAY: u16 = 120;
const LAST_DELAY: u16 = 500;

/// Draws the start and then each move, and rests on the last. A long game is drawn smaller and runs faster.
pub fn gif(film: &Film) -> Result<Vec<u8>, RenderError> {
    let plies = film.game.plies();
    let scale = (250.0 / plies.max(1) as f32).sqrt().clamp(0.45, 0.8);
    let mut stride = plies.div_ceil(MAX_FRAMES).max(1);
    loop {
        match encode(film, scale, stride)? {
            Some(file) => return Ok(file),
            None => stride *= 2,
        }
    }
}

/// Shows every `stride`th move and the last. Gives up as soon as the file is on course to be too large.
fn encode(film: &Film, scale: f32, stride: usize) -> Result<Option<Vec<u8>>, RenderError> {
    let (moves, mut game) = (film.game.moves(), film.game.after(0));
    let mut backdrop = None;
    // Only what a move changes may change, or frames would be large and the film restless.
    let mut picture = |game: &Game| match game {
        Game::Checkers(game) => {
            let mut scene = CheckersScene::of(game, game.variant().white());
            scene.must_jump.clear();
            checkers::draw(&scene, film.theme, scale)
        }
        Game::Chinese(game) => {
            let mut scene = ChineseScene::of(game, None);
            scene.hold_still();
            scene.captions = film.captions;
            let backdrop = backdrop.get_or_insert_with(|| Backdrop::new(&scene, film.theme, scale));
            backdrop.clone().play(&scene)
        }
    };
    let mut shown = picture(&game);
    let (width, height) = (shown.width as u16, shown.height() as u16);
    let mut encoder = Encoder::new(Vec::new(), width, height, &shown.palette.bytes())?;
    encoder.set_repeat(Repeat::Infinite)?;
    encoder.write_frame(&Frame {
        width,
        height,
        delay: FIRST_DELAY,
        buffer: Cow::Borrowed(&shown.pixels),
        ..Frame::default()
    })?;
    let frames = moves.len().div_ceil(stride);
    let pace = (12_000 / frames.max(1)).clamp(15, 90) as u16;
    for (done, moves) in (1..).zip(moves.chunks(stride)) {
        for &played in moves {
            game.play(played).expect("the move has been played before");
        }
        let next = picture(&game);
        let delay = if done == frames { LAST_DELAY } else { pace };
        encoder.write_frame(&Frame {
            delay,
            ..change(&shown, &next)
        })?;
        shown = next;
        // The first frames are no guide to the rest, so they are allowed a tenth of the file.
        if encoder.get_ref().len() > MAX_BYTES / 10 + MAX_BYTES / 10 * 9 / frames * done {
            return Ok(None);
        }
    }
    Ok(Some(encoder.into_inner()?))
}

/// The smallest frame that turns one picture into the next. Pixels that stay are transparent.
fn change(before: &Canvas, after: &Canvas) -> Frame<'static> {
    let rows = || (before.pixels.chunks(after.width)).zip(after.pixels.chunks(after.width));
    let (mut top, mut bottom, mut left, mut right) = (usize::MAX, 0, after.width - 1, 0);
    for (y, (old, new)) in rows().enumerate().filter(|(_, (old, new))| old != new) {
        let differs = |x: &usize| old[*x] != new[*x];
        (top, bottom) = (top.min(y), y);
        if old[..left] != new[..left] {
            left = (0..left).find(differs).unwrap_or(left);
        }
        if old[right + 1..] != new[right + 1..] {
            right = (right..after.width).rfind(differs).unwrap_or(right);
        }
    }
    let (top, left) = (top.min(bottom), left.min(right));
    let mut buffer = Vec::new();
    for (old, new) in rows().take(bottom + 1).skip(top) {
        let pixels = old[left..=right].iter().zip(&new[left..=right]);
        buffer.extend(pixels.map(|(old, &new)| if *old == new { UNUSED } else { new }));
    }
    Frame {
        left: left as u16,
        top: top as u16,
        width: (right + 1 - left) as u16,
        height: (bottom + 1 - top) as u16,
        dispose: DisposalMethod::Keep,
        transparent: Some(UNUSED),
        buffer: buffer.into(),
        ..Frame::default()
    }
}
