//! Puzzle ratings, refutations and shown solutions.

use super::rig::*;
use crate::{
    engine::puzzles::{Puzzle, Theme},
    table::testing::*,
    view::Press,
};

/// The puzzle that a message's buttons belong to.
fn puzzle_of(posted: &Posted) -> Puzzle {
    match Press::read(&posted.message.rows[0][0].id) {
        Some(Press::Puzzle(spot, _)) => Puzzle::find(spot.puzzle).unwrap(),
        other => panic!("{other:?}"),
    }
}

async fn solve(rig: &Rig, mut shown: Posted) -> Posted {
    let puzzle = puzzle_of(&shown);
    let taps = match puzzle {
        Puzzle::Checkers(_) => puzzle.solution().into_iter().step_by(2).collect(),
        Puzzle::Chinese(_) => {
            Vec::from_iter(puzzle.solution().join("-").split('-').map(str::to_owned))
        }
    };
    for label in taps {
        shown = rig.press(ANN, &shown, &label).await;
    }
    assert!(shown.private && shown.text().contains("Solved"));
    shown
}

#[tokio::test]
async fn a_shown_solution_is_stepped_through_and_earns_no_streak_even_after_a_restart() {
    let rig = Rig::new().await;
    let posed = rig.slash(ANN, "puzzle", &[]).await;
    let mut shown = rig.press(ANN, &posed, "Show solution").await;
    for name in puzzle_of(&posed).solution() {
        assert!(shown.text().contains(&format!("▶{name}")));
        shown = rig.press(ANN, &shown, "Next").await;
    }
    assert!(!shown.text().contains('▶') && shown.has("Next puzzle"));
    let rig = rig.restart(|_| ()).await;
    let solved = solve(&rig, rig.slash(ANN, "puzzle", &[]).await).await;
    assert!(solved.text().contains("does not count") && !solved.text().contains('→'));
    assert!(!rig.stored().contains("puzzle_streak"));
}

#[tokio::test]
async fn a_wrong_move_is_answered_and_costs_rating_once() {
    let rig = Rig::new().await;
    let posed = rig
        .slash(ANN, "puzzle", &[("theme", text("two-for-one"))])
        .await;
    let right = &puzzle_of(&posed).solution()[0];
    let mut labels = posed.message.rows[0].iter().map(|button| &button.label);
    let wrong = labels.find(|label| *label != right).unwrap();
    let refuted = rig.press(ANN, &posed, wrong).await;
    assert!(refuted.text().contains(&format!("After **{wrong}**")));
    assert!(refuted.text().contains(" answers **") && refuted.text().contains("** (-"));
    assert!(!rig.press(ANN, &posed, wrong).await.text().contains('→'));
    let solved = solve(&rig, rig.press(ANN, &refuted, "Try again").await).await;
    assert!(!solved.text().contains('→'));
    let next = puzzle_of(&rig.press(ANN, &solved, "Next puzzle").await);
    assert!(next != puzzle_of(&posed) && next.themes().contains(&Theme::TwoForOne));
}

#[tokio::test]
async fn a_chinese_checkers_puzzle_has_a_rating_of_its_own_which_can_be_forgotten() {
    let (rig, game) = (Rig::new().await, ("game", text("chinese-checkers")));
    let clash = [game.clone(), ("theme", text("crowning"))];
    assert!(
        rig.slash(ANN, "puzzle", &clash)
            .await
            .text()
            .contains("other game")
    );
    let solved = solve(&rig, rig.slash(ANN, "puzzle", &[game]).await).await;
    assert!(solved.text().contains("** (+"));
    let stats = rig.slash(ANN, "stats", &[]).await;
    assert!(
        stats.text().contains("**Chinese checkers puzzles**")
            && !stats.text().contains("**Checkers puzzles")
    );
    assert!(rig.stored().contains(&format!("person/{ANN}/puzzles")));
    let question = rig.slash(ANN, "forget-me", &[]).await;
    rig.press(ANN, &question, "Yes, forget me").await;
    assert!(!rig.stored().contains("person/"));
}
