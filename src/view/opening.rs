//! The best opening on a board, and the name of a game's opening.

use super::{
    Language, Message, board,
    markup::plain,
    say,
    scene::{ChineseScene, OpeningPlan, Scene, Subject},
    words::{board, decimal},
};
use crate::{
    engine::chinese::opening::Opening,
    rules::{self, american::openings, chinese::Game},
    table::Profile,
};

pub fn best_opening(
    language: Language,
    start: &Game,
    opening: &Opening,
    profile: &Profile,
) -> Message {
    let moves = (opening.moves.iter().zip(1..))
        .map(|(played, number)| format!("`{number}` **{}**", start.move_name(*played)));
    let (count, name) = (
        opening.moves.len(),
        plain(&board(language, start.board().name()), 40),
    );
    let [before, after] = [opening.start, opening.sum].map(|sum| decimal(language, sum, 2));
    let lines = [
        say!(language, "opening-heading", count = count, board = name),
        moves.collect::<Vec<_>>().join("  "),
        say!(language, "opening-gain", count = count),
        say!(language, "opening-figures", before = before, after = after),
    ];
    let mut scene = ChineseScene::of(start, Some(0));
    scene.pegs[0].clone_from(&opening.pegs);
    scene.opening = Some(OpeningPlan {
        routes: opening.routes.clone(),
        centre: opening.centre,
    });
    let scene = Scene::new(Subject::Chinese(scene), board::theme(profile));
    Message::new(lines.join("\n")).picture(language, scene)
}

/// What a game's opening is called, with its ballot if that is wanted and it has one.
pub(super) fn name(language: Language, game: &rules::Game, with_ballot: bool) -> Option<String> {
    let game = match game {
        rules::Game::Checkers(game) => game,
        rules::Game::Chinese(_) => return None,
    };
    let opening = openings::of(game)?;
    Some(match openings::ballot_of(game).filter(|_| with_ballot) {
        Some(moves) => say!(
            language,
            "opening-balloted",
            opening = opening,
            moves = moves
        ),
        None => say!(language, "opening-named", opening = opening),
    })
}
