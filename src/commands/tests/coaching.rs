//! Endings for practice.

use std::sync::Arc;

use super::{rig::*, wall::Posted};
use crate::{
    engine::checkers::practice::Outlook,
    rules::{Game, american::Position},
    table::{Table, testing::*},
};

async fn table(rig: &Rig) -> Arc<Table> {
    let tables = rig.service.insides().0.tables_in(rig.place.venue()).await;
    tables.unwrap().remove(0)
}

/// The moves at the table here, each with the outlook that it would leave.
async fn outlooks(rig: &Rig) -> Vec<(String, Outlook)> {
    let endgames = rig.service.parts().thinkers.american_tables().await;
    let table = table(rig).await;
    let Game::Checkers(game) = &table.game else {
        panic!("an ending is checkers")
    };
    let position = Position::from(game.position());
    let outlook = |legal| Outlook::of(&endgames, &position.after(legal));
    let moves = position.legal_moves();
    Vec::from_iter(
        moves
            .iter()
            .map(|legal| (legal.to_string(), outlook(legal))),
    )
}

/// Plays `name`, and gives the board on which the bot has answered.
async fn answered(rig: &Rig, board: &Posted, name: &str) -> Posted {
    rig.press(ANN, board, name).await;
    let waits = |it: &Posted| it.id == board.id && !it.text().contains("is thinking");
    rig.expect(waits).await
}

#[tokio::test]
async fn an_ending_counts_down_to_its_win_through_a_restart_and_leads_to_the_next() {
    let mut rig = Rig::new().await;
    let mut board = (rig.slash(
        ANN,
        "practice",
        &[("theme", text(" One king traps ANOTHER"))],
    ))
    .await;
    let Some((_, Outlook::Win(moves))) = table(&rig).await.terms.ending() else {
        panic!("{}", board.text())
    };
    rig = rig.restart(|_| ()).await;
    for left in (0..moves).rev() {
        assert!(
            board.text().contains(&format!("**{} move", left + 1)),
            "{}",
            board.text()
        );
        let mut all = outlooks(&rig).await.into_iter();
        let (best, _) = all.find(|(_, it)| *it == Outlook::Win(left)).unwrap();
        board = answered(&rig, &board, &best).await;
    }
    assert!(!rig.stored().contains("standing/"));
    let again = rig.press(ANN, &board, "Rematch").await;
    assert!(again.text().contains(&format!("win in **{moves} moves")));
    assert_eq!(table(&rig).await.mover(), Some(ANN));
    rig.resign(ANN).await;
    let next = rig.press(ANN, &board, "Next ending").await;
    assert!(next.text().contains("Two kings against one"));
}

#[tokio::test]
async fn a_win_that_is_thrown_away_is_told_at_once_and_can_be_taken_back() {
    let rig = Rig::new().await;
    let (board, slip) = loop {
        let board = rig.slash(ANN, "practice", &[("theme", text("trap"))]).await;
        match (outlooks(&rig).await.into_iter()).find(|(_, it)| *it == Outlook::Draw) {
            Some((slip, _)) => break (board, slip),
            None => rig.resign(ANN).await,
        }
    };
    assert!(
        rig.press(ANN, &board, &slip)
            .await
            .text()
            .contains("The win is gone")
    );
    let drawn = rig.expect(|it| it.text().contains("White played")).await;
    assert!(drawn.text().contains("The win is gone"));
    assert!(
        rig.press(ANN, &drawn, "Undo")
            .await
            .text()
            .contains("You can win in")
    );
}

#[tokio::test]
async fn only_the_themes_that_the_tables_hold_are_offered() {
    let rig = Rig::new().await;
    let offered = rig.complete(ANN, "practice", "theme").await;
    assert!(
        offered
            .iter()
            .map(|it| &it.value)
            .eq(["two-kings", "king-and-man", "trap"])
    );
    for theme in ["three-kings", "no such"] {
        let refusal = rig.slash(ANN, "practice", &[("theme", text(theme))]).await;
        assert!(refusal.private && refusal.text().contains("`king-and-man` or `trap`"));
    }
}
