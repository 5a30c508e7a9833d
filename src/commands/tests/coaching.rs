//! Endings for practice, and the automatic level.

use std::sync::Arc;

use super::{rig::*, wall::Posted};
use crate::{
    engine::{Level, Strength, checkers::practice::Outlook},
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
    let drawn = rig.expect(|it| it.text().contains("kingme played")).await;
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
    rig.service.parts().thinkers.american_tables().await;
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

/// Makes three moves against the bot, and resigns.
async fn lose(rig: &Rig) -> Posted {
    for _ in 0..3 {
        let own_turn = loop {
            match table(rig).await {
                table if table.mover().is_some() => break table,
                _ => tokio::time::sleep(std::time::Duration::from_millis(5)).await,
            }
        };
        let name = own_turn.game.move_name(own_turn.game.legal_moves()[0]);
        rig.slash(ANN, "move", &[("move", text(&name))]).await;
    }
    rig.resign(ANN).await;
    rig.expect(|it| it.has("Rematch")).await
}

#[tokio::test]
async fn the_automatic_level_follows_the_practice_rating_of_its_own_game_until_that_is_forgotten() {
    let (rig, auto) = (Rig::new().await, [("level", text("auto"))]);
    let first = rig.slash(ANN, "checkers", &auto).await;
    assert!(first.text().contains("kingme (auto)") && first.text().contains("at **easy**"));
    let lost = lose(&rig).await;
    assert!(lost.text().contains("1000 → **800** (-200)") && !lost.has("Next level"));
    rig.press(ANN, &lost, "Rematch").await;
    let rig = rig.restart(|_| ()).await;
    assert_eq!(table(&rig).await.terms.strength(), Strength::from(800));
    rig.resign(ANN).await;
    let stats = rig.slash(ANN, "stats", &[]).await;
    assert!(
        stats.text().contains("Practice rating: **800**"),
        "too short a game counted"
    );

    let russian = [("variant", text("russian")), ("level", text("auto"))];
    for (command, options) in [("checkers", &russian[..]), ("chinese-checkers", &auto)] {
        assert!(
            rig.slash(ANN, command, options)
                .await
                .text()
                .contains("at **easy**")
        );
        rig.resign(ANN).await;
    }
    let question = rig.slash(ANN, "forget-me", &[]).await;
    rig.press(ANN, &question, "Yes, forget me").await;
    assert!(
        rig.slash(ANN, "checkers", &auto)
            .await
            .text()
            .contains("at **easy**")
    );
}

#[tokio::test]
async fn a_win_over_a_fixed_level_offers_the_one_above_to_its_winner() {
    let rig = Rig::new().await;
    for (level, offered) in [("master", false), ("auto", false), ("hard", true)] {
        let options = [("level", text(level)), ("position", text("B:W14:B9"))];
        let won = rig
            .press(ANN, &rig.slash(ANN, "checkers", &options).await, "9x18")
            .await;
        assert_eq!(won.has("Next level"), offered, "{level}");
        if offered {
            assert!(rig.press(BOB, &won, "Next level").await.private);
            assert!(rig.press(ANN, &won, "Next level").await.has("9x18"));
        }
    }
    assert_eq!(table(&rig).await.terms.level, Level::Expert);
}
