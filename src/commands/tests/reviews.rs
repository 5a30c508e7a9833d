//! Learning from a review.

use super::rig::*;
use crate::{
    engine::lines::longest_hop,
    rules::{Game, chinese::testing::start, pdn},
    table::{ChannelId, UserId, testing::*},
};

/// White's first move walks into a capture, which ends the game.
const THROWN: &str = r#"[FEN "B:WK14:BK1"] 1. 1-6 14-10 2. 6x15"#;

fn alt(posted: &Posted) -> &str {
    let picture = posted.message.attachment.as_ref();
    picture
        .and_then(|file| file.alt.as_deref())
        .expect("a picture")
}

fn assert_says(posted: &Posted, words: &str) {
    assert!(posted.text().contains(words), "{}", posted.text());
}

impl Rig {
    /// The first step of a pasted game, once its analysis is there.
    async fn review(&self, user: UserId, pasted: &str) -> Posted {
        let mut step = self.slash(user, "review", &[("pdn", text(pasted))]).await;
        while step.text().contains("still looking for mistakes") {
            tokio::time::sleep(std::time::Duration::from_millis(200)).await;
            step = self.press(user, &step, "First").await;
        }
        step
    }

    async fn presses(&self, user: UserId, mut on: Posted, labels: &[&str]) -> Posted {
        for label in labels {
            on = self.press(user, &on, label).await;
        }
        on
    }
}

#[tokio::test]
async fn a_mistake_is_met_where_the_better_move_could_be_played_and_then_explained() {
    let rig = Rig::new().await;
    let mistake = rig
        .press(ANN, &rig.review(ANN, THROWN).await, "Next mistake")
        .await;
    assert_says(&mistake, "Red played **1. 1-6**");
    assert_says(&mistake, "comes next:** White played 1... 14-10");
    assert!(alt(&mistake).contains("Arrows show"));
    let made = rig.press(ANN, &mistake, "Next").await;
    assert_says(&made, "That was a big mistake");
    assert!(!alt(&made).contains("Arrows show"));

    let why = rig.press(ANN, &made, "Why?").await;
    assert_says(&why, "**1... 14-10**  2. 6x15");
    let punished = rig.press(ANN, &why, "Next").await;
    assert_says(&punished, "**2. 6x15**\n🏆 **Red wins.**");
    let better = rig.press(ANN, &punished, "Next").await;
    assert_says(&better, "after the better move");
    assert!(alt(&mistake).starts_with(alt(&better)));
    let back = rig.press(ANN, &better, "Back to review").await;
    assert_eq!(back.text(), mistake.text());
}

#[tokio::test]
async fn another_try_is_refuted_or_praised() {
    let rig = Rig::new().await;
    let asked = rig
        .presses(
            ANN,
            rig.review(ANN, THROWN).await,
            &["Next mistake", "Try again"],
        )
        .await;
    assert!(!alt(&asked).contains("Arrows show"));
    assert_says(
        &rig.press(ANN, &asked, "14-10").await,
        "the move from the game",
    );
    let wrong = rig.press(ANN, &asked, "14-9").await;
    assert_says(&wrong, "the answer would be **6x13**");
    assert_says(&rig.press(ANN, &wrong, "14-18").await, "Yes!");
}

#[tokio::test]
async fn a_flip_lasts_and_a_game_starts_with_the_side_to_move() {
    let rig = Rig::new().await;
    let first = rig.review(ANN, THROWN).await;
    assert!(alt(&first).contains("White at the bottom"));
    let second = rig.presses(ANN, first, &["Flip", "Next"]).await;
    assert!(alt(&second).contains("Red at the bottom"));
    rig.press(ANN, &second, "Play from here").await;
    let board = rig.expect(|posted| posted.has("14-18")).await;
    assert_says(&board, "from a chosen position");
    assert!(rig.stored().contains("W:WK14:BK6"));
}

#[tokio::test]
async fn the_last_step_gives_the_result() {
    let rig = Rig::new().await;
    for (pasted, result, user) in [
        (THROWN, "Red wins", ANN),
        (r#"[FEN "B:WK14:BK1"] 1. 1-6 0-1"#, "White wins", BOB),
        (r#"[FEN "B:WK14:BK1"] 1. 1-6 1/2-1/2"#, "A draw", CAT),
        (
            r#"[White "Bo_"] [FEN "B:WK14:BK1"] 1. 1-6 0-1"#,
            r"Bo\_ wins",
            CAT,
        ),
        (r#"[FEN "B:WK14:BK1"] 1. 1-6 *"#, "no result", ANN),
        (
            r#"[GameType "20"] [FEN "W:W46:B5"] 1. 46-41 1-0"#,
            "White wins",
            BOB,
        ),
    ] {
        assert_says(
            &rig.press(user, &rig.review(user, pasted).await, "Last")
                .await,
            result,
        );
    }
    rig.game("11-15 23-19").await;
    rig.resign(BOB).await;
    let last = rig
        .press(ANN, &rig.slash(ANN, "review", &[]).await, "Last")
        .await;
    assert_says(&last, "White played **1... 23-19**");
    assert_says(&last, &format!("<@{BOB}> resigned"));
}

#[tokio::test]
async fn a_game_among_three_is_stepped_by_tens_and_taken_up_by_the_side_to_move() {
    let mut game = Game::Chinese(start("star", 3));
    for _ in 0..22 {
        let hop = longest_hop(&game).unwrap();
        game.play(hop).unwrap();
    }
    let rig = Rig::new().await;
    let first = rig
        .slash(
            ANN,
            "review",
            &[("pdn", text(&pdn::write(&[], &game, "*")))],
        )
        .await;
    let tenth = rig.press(ANN, &first, "Forward 10").await;
    assert_says(
        &tenth,
        &format!("Red played **4. {}**", game.move_names()[9]),
    );
    rig.press(ANN, &tenth, "Play from here").await;
    let board = rig.expect(|posted| posted.has("Resign")).await;
    assert_says(&board, &format!("🔵 ■ <@{}>", ANN.0));
    assert_says(&board, "Blue to move");
    assert!(board.text().contains("from a chosen position") && !board.text().contains("at random"));
}

#[tokio::test]
async fn an_open_review_falls_silent_where_a_rated_game_has_come_to_stand() {
    let rig = Rig::new().await;
    let first = rig.review(ANN, "11-15 23-19 8-11").await;
    rig.game("11-15 23-19").await;
    let there = rig.presses(ANN, first, &["Next", "Next"]).await;
    assert_says(&there, "I say nothing about it");
    assert!(!there.text().contains("I would play"));
    assert_says(
        &rig.press(ANN, &there, "Play from here").await,
        "still playing",
    );
}

#[tokio::test]
async fn a_position_is_explored_for_both_sides_and_back() {
    let rig = Rig::new().await;
    let first = rig
        .slash(ANN, "review", &[("position", text("W:WK14:BK6"))])
        .await;
    assert!(first.private && first.text().matches('▸').count() == 3 && !first.has("Previous"));
    assert_says(&first, "`W:WK14:BK6`");
    let second = rig.press(ANN, &first, "14-10").await;
    assert_says(&second, "**Red wins in 1 move**");
    assert_says(&second, "`B:WK10:BK6`");
    let over = rig.press(ANN, &second, "6x15").await;
    assert!(over.text().contains("Red wins.") && !over.has("Play from here"));
    let back = rig.presses(ANN, over, &["Previous", "Previous"]).await;
    assert_eq!(back.text(), first.text());
    let rig = rig.restart(|_| ()).await;
    assert_says(&rig.press(ANN, &back, "14-10").await, "have forgotten");
}

#[tokio::test]
async fn a_step_of_chinese_checkers_is_explored_by_peg_and_hole() {
    let rig = Rig::new().await;
    let mut game = Game::Chinese(start("star", 2));
    game.play_typed("d4-e8").unwrap();
    let record = pdn::write(&[], &game, "*");
    let step = rig.review(ANN, &record).await;
    let moved = rig
        .presses(ANN, step.clone(), &["Explore", "d1", "e5"])
        .await;
    assert_says(&moved, "Red played **1. d1-e5**");
    assert_eq!(moved.text().matches('▸').count(), 3);
    assert_eq!(
        rig.press(ANN, &moved, "Back to review").await.text(),
        step.text()
    );
}

#[tokio::test]
async fn no_way_leads_a_player_to_an_analysis_of_their_rated_game() {
    let rig = Rig::new().await;
    rig.game("11-15 23-19 8-11 22-17 4-8 17-13").await;
    for fen in [
        "B:W13,19,21,24-32:B1-3,5-12,15",
        // With the colours swapped, one move earlier, and one move later.
        "W:W18,21-28,30-32:B1-9,12,14,20",
        "W:W17,19,21,24-32:B1-3,5-12,15",
        "W:W13,19,21,24-32:B1-3,5-12,18",
    ] {
        let answer = rig.slash(ANN, "review", &[("position", text(fen))]).await;
        assert_says(&answer, "still playing");
    }
    let near = [("position", text("B:W17,19,21,24-32:B1-7,9-12,15"))];
    let near = rig.slash(BOB, "review", &near).await;
    assert_says(&rig.press(BOB, &near, "4-8").await, "still playing");
}

#[tokio::test]
async fn a_second_game_gives_no_help_with_a_rated_one() {
    let mut rig = Rig::new().await;
    let moves = "11-15 23-19 8-11 22-17 4-8 17-13";
    rig.game(moves).await;
    let rated = rig.clone();
    rig.place.channel = ChannelId(99);
    let copy = [("position", text("B:W13,19,21,24-32:B1-3,5-12,15"))];
    assert_says(&rig.slash(ANN, "checkers", &copy).await, "still playing");

    rig.game(moves).await;
    assert_says(&rig.slash(ANN, "hint", &[]).await, "still playing");
    rig.resign(ANN).await;
    assert_says(&rated.slash(ANN, "hint", &[]).await, "took a hint");
}

#[tokio::test]
async fn a_mistake_that_takes_fewer_pieces_is_not_praised_for_them() {
    let rig = Rig::new().await;
    let review = rig
        .review(ANN, r#"[FEN "B:W14,15,23,32:B10,1"] 1. 10x17 *"#)
        .await;
    let why = rig.presses(ANN, review, &["Next", "Why?"]).await;
    assert_says(&why, "What goes wrong");
    assert!(!why.text().contains("Red wins a piece"), "{}", why.text());
    let empty = [("position", text("B:W:B1"))];
    assert!(
        rig.slash(ANN, "review", &empty)
            .await
            .text()
            .contains("has no pieces")
    );
}

#[tokio::test]
async fn a_game_and_its_review_name_the_opening() {
    let rig = Rig::new().await;
    assert_says(&rig.game("11-15 23-18 8-11").await, "Opening: Cross\n");
    rig.resign(BOB).await;
    let review = rig.slash(ANN, "review", &[]).await;
    assert_says(&review, "Opening: Cross (first moves: 11-15 23-18 8-11)");
}

#[tokio::test]
async fn the_book_leads_to_the_classical_openings_but_not_through_a_rated_game() {
    let rig = Rig::new().await;
    rig.game("11-15 23-19").await;
    let book = [("game", text("checkers"))];
    let start = rig.slash(CAT, "opening", &book).await;
    let fourth = rig
        .presses(CAT, start, &["11-15", "23-19", "8-11", "22-17"])
        .await;
    assert_says(&fourth, "**4-8**: Old Fourteenth");
    assert_says(
        &rig.press(CAT, &fourth, "Previous").await,
        "1. 11-15 23-19 2. 8-11**",
    );
    let start = rig.slash(ANN, "opening", &book).await;
    assert_says(
        &rig.presses(ANN, start, &["11-15", "23-19"]).await,
        "still playing",
    );
}
