//! The best opening on a board.

use super::{
    Message, board,
    scene::{ChineseScene, OpeningPlan, Scene, Subject},
    words::{counted, plain},
};
use crate::{engine::chinese::opening::Opening, rules::chinese::Game, table::Profile};

pub fn best_opening(start: &Game, opening: &Opening, profile: &Profile) -> Message {
    let moves = opening
        .moves
        .iter()
        .zip(1..)
        .map(|(played, number)| format!("`{number}` **{}**", start.move_name(*played)));
    let text = format!(
        "### The best {} on {}\n{}\nThey bring the sum of the lines from Red's pegs to the centre of its goal \
         from **{:.2}** down to **{:.2}**. No other moves get it lower while the other side stays at home.",
        counted(opening.moves.len(), "opening move"),
        plain(start.board().name(), 40),
        moves.collect::<Vec<_>>().join("  "),
        opening.start,
        opening.sum,
    );
    let mut scene = ChineseScene::of(start, Some(0));
    scene.pegs[0].clone_from(&opening.pegs);
    scene.opening = Some(OpeningPlan {
        routes: opening.routes.clone(),
        centre: opening.centre,
    });
    Message::new(text).picture(Scene::new(Subject::Chinese(scene), board::theme(profile)))
}
