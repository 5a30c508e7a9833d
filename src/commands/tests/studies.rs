//! Reviews, analysis and puzzles on the touch board, as its sockets ask for them.

use std::sync::Arc;

use serde_json::{Value as Json, json};

use super::rig::*;
use crate::{
    chat::port::Value,
    commands::touch::{Desk, Pace, Touch},
    engine::puzzles::Puzzle,
    live::{Pass, Revoked},
    rules::{Game, chinese::testing::start, pdn},
    table::{DAY, MINUTE, UserId, testing::*},
    view::{
        Language, Press, Problem,
        touch::{Shut, Slide, Wish},
    },
};

/// White's first move walks into a capture, which ends the game.
const THROWN: &str = r#"[FEN "B:WK14:BK1"] 1. 1-6 14-10 2. 6x15"#;

struct Page {
    touch: Touch,
    pass: Arc<Pass>,
    desk: Desk,
    slide: Slide,
}

impl Rig {
    async fn token(&self, user: UserId, on: &Posted) -> String {
        let answer = self.press(user, on, "Open board").await;
        assert!(answer.private);
        let url = &answer.message.rows[0][0].id;
        let token = url.strip_prefix("https://play.example/board#");
        token.expect(url).to_owned()
    }

    async fn page(&self, user: UserId, on: &Posted) -> Page {
        let touch = Touch::new(self.service.parts());
        let pass = touch.admit(&self.token(user, on).await).await.unwrap();
        let opened = touch.studies.open(Language::default(), &pass.link).await;
        let (desk, slide) = opened.unwrap();
        let mut page = Page {
            touch,
            pass,
            desk,
            slide,
        };
        page.finish().await;
        page
    }

    async fn page_of(&self, user: UserId, command: &str, options: &[(&str, Value)]) -> Page {
        self.page(user, &self.slash(user, command, options).await)
            .await
    }
}

impl Page {
    async fn finish(&mut self) {
        while self.slide.is_unfinished {
            let (desk, here) = (self.desk.clone(), self.slide.here.clone());
            let turned = self.touch.studies.turn(desk, here, Pace::Patient).await;
            (self.desk, self.slide) = turned.unwrap();
        }
    }

    async fn ask(&mut self, wish: Option<Wish>) -> Result<(), Problem> {
        let (desk, wish) = (self.desk.clone(), wish.ok_or(Problem::UnknownButton)?);
        (self.desk, self.slide) = self.touch.studies.turn(desk, wish, Pace::Prompt).await?;
        (self.touch.studies).bookmark(&self.pass.link, &self.desk, &self.slide);
        self.finish().await;
        Ok(())
    }

    async fn press(&mut self, label: &str) -> Result<(), Problem> {
        let buttons = self.list("/you/buttons");
        let button = buttons.iter().find(|it| it["label"] == label).expect(label);
        let wish = self.slide.pressed(button["id"].as_str().unwrap());
        self.ask(wish.cloned()).await
    }

    async fn step(&mut self, ply: usize) -> Result<(), Problem> {
        self.ask(self.slide.stepped(ply).cloned()).await
    }

    async fn play(&mut self, name: &str) -> Result<(), Problem> {
        let hello = json!(
            self.slide
                .hello(Language::default(), &Default::default(), 0)
        );
        let place = |place: &Json| {
            hello["board"]["names"][place.as_u64().unwrap() as usize]
                .as_str()
                .unwrap()
        };
        let is_meant = |legal: &&Json| {
            let path = legal["path"].as_array().unwrap();
            let ends = [place(&path[0]), place(&path[path.len() - 1])].join("-");
            legal["name"].as_str().unwrap_or(&ends) == name
        };
        let moves = self.list("/you/moves");
        let path = moves.iter().find(is_meant).expect(name)["path"].clone();
        let path: Vec<u8> = serde_json::from_value(path).unwrap();
        self.ask(self.slide.moved(&path).cloned()).await
    }

    fn at(&self, pointer: &str) -> Json {
        let frame = self.slide.frame(Language::default(), None, 0);
        frame.pointer(pointer).cloned().unwrap_or_default()
    }

    fn list(&self, pointer: &str) -> Vec<Json> {
        self.at(pointer).as_array().expect(pointer).clone()
    }

    fn line(&self) -> Vec<String> {
        let name = |played: &Json| played["name"].as_str().unwrap().to_owned();
        self.list("/played").iter().map(name).collect()
    }

    fn text(&self) -> String {
        format!("{} {}", self.at("/game/status"), self.at("/game/notes"))
    }

    #[track_caller]
    fn says(&self, words: &str) {
        assert!(self.text().contains(words), "{}", self.text());
    }

    #[track_caller]
    fn has_no_opinion(&self) {
        for part in ["gauge", "graph", "arrow", "proposals/0"] {
            assert_eq!(self.at(&format!("/study/{part}")), Json::Null, "{part}");
        }
    }
}

fn puzzle_of(posted: &Posted) -> Puzzle {
    match posted.message.reopens.as_deref() {
        Some(Press::Puzzle(spot, _)) => Puzzle::find(spot.puzzle).unwrap(),
        other => panic!("{other:?}"),
    }
}

#[tokio::test]
async fn a_mistake_is_marked_explained_and_tried_again() {
    let rig = Rig::with_board().await;
    let mut page = rig.page_of(ANN, "review", &[("pdn", text(THROWN))]).await;
    assert_eq!(
        page.at("/study/graph/marks"),
        json!([{"ply": 1, "kind": "blunder"}])
    );
    page.press("Next mistake").await.unwrap();
    page.says("A big mistake comes next: White played 1... 14-10");
    assert_eq!(page.at("/study/arrow/path/0"), 13);

    page.press("Why?").await.unwrap();
    page.step(3).await.unwrap();
    page.says("Red wins");
    assert_eq!(page.at("/study/gauge/shares"), json!([100, 0]));
    page.press("Better move").await.unwrap();
    assert_ne!(page.line()[1], "14-10");

    page.press("Try again").await.unwrap();
    assert_eq!(
        (page.at("/study/arrow"), page.line().len()),
        (Json::Null, 1)
    );
    page.play("14-9").await.unwrap();
    page.says("the answer would be 6x13");
    page.play("14-18").await.unwrap();
    page.says("Yes!");
    page.press("Back to review").await.unwrap();
    assert_eq!(page.line(), ["1-6", "14-10", "6x15"]);
}

#[tokio::test]
async fn a_move_begins_an_exploration_whose_line_is_kept_until_another_is_played() {
    let rig = Rig::with_board().await;
    let mut page = rig.page_of(ANN, "review", &[("pdn", text(THROWN))]).await;
    page.step(1).await.unwrap();
    page.play("14-9").await.unwrap();
    page.says("Red wins in 1");
    assert_eq!(page.at("/study/fen"), "B:WK9:BK6");
    assert_eq!(page.at("/study/proposals/0/worth"), "wins in 1");
    page.play("6x13").await.unwrap();
    assert_eq!(page.at("/study/gauge/shares"), json!([100, 0]));

    page.step(1).await.unwrap();
    assert_eq!(page.list("/study/proposals").len(), 3);
    page.play("14-9").await.unwrap();
    assert_eq!(page.line(), ["1-6", "14-9", "6x13"]);
    let again = page
        .touch
        .studies
        .open(Language::default(), &page.pass.link)
        .await;
    assert_eq!(
        again
            .map(|(_, slide)| (slide.ply, slide.course.plies()))
            .unwrap(),
        (2, 3)
    );
    page.step(1).await.unwrap();
    page.play("14-18").await.unwrap();
    assert_eq!(page.line(), ["1-6", "14-18"]);
    page.step(0).await.unwrap();
    assert_eq!(page.line(), ["1-6", "14-10", "6x15"]);
    assert!(matches!(page.step(4).await, Err(Problem::UnknownButton)));
}

#[tokio::test]
async fn every_kind_of_game_is_explored_and_its_message_has_room_for_the_button() {
    let rig = Rig::with_board().await;
    let record = |board, players| {
        let mut game = Game::Chinese(start(board, players));
        let first = game.legal_moves()[0];
        game.play(first).unwrap();
        let tags = game
            .defining_tags()
            .into_iter()
            .map(|(name, value)| format!("[{name} \"{value}\"] "));
        String::from_iter(tags) + &pdn::numbered(&game, 0..1).join(" ")
    };
    // Its kings have more moves than one message holds.
    let crowded = r#"[GameType "20"] [FEN "B:WK46,K47,K48,K49,K50:B15"] 1... 15-20"#.to_owned();
    for (user, pasted) in [
        (ANN, record("star", 6)),
        (BOB, record("sphere", 2)),
        (CAT, crowded),
    ] {
        let review = rig.slash(user, "review", &[("pdn", text(&pasted))]).await;
        let explored = rig
            .press(user, &rig.press(user, &review, "Last").await, "Explore")
            .await;
        let rows = &explored.message.rows;
        assert!(
            rows.len() <= 5 && rows.iter().all(|row| row.len() <= 5),
            "{:?}",
            explored.labels()
        );
        assert!(explored.has("Back to review") && explored.has("Play from here"));
        let mut page = rig.page(user, &explored).await;
        let first = serde_json::from_value::<Vec<u8>>(page.at("/study/proposals/0/path")).unwrap();
        page.ask(page.slide.moved(&first).cloned()).await.unwrap();
        assert_eq!((page.line().len(), page.at("/study/branch")), (2, json!(1)));
        assert_eq!(
            page.list("/study/gauge/shares").len(),
            page.list("/game/players").len()
        );
    }
}

#[tokio::test]
async fn the_book_is_followed_and_left() {
    let rig = Rig::with_board().await;
    let mut page = rig
        .page_of(ANN, "opening", &[("game", text("checkers"))])
        .await;
    for name in ["11-15", "22-18"] {
        page.play(name).await.unwrap();
    }
    page.says("Single Corner");
    page.press("Explore").await.unwrap();
    assert!(page.at("/study/fen").is_string());
    page.press("Back to book").await.unwrap();
    page.says("Single Corner");
}

#[tokio::test]
async fn a_page_that_was_open_before_a_rated_game_gives_no_help_with_it() {
    let rig = Rig::with_board().await;
    let moves = "11-15 23-19 8-11 22-17 4-8 17-13";
    let review = rig.slash(ANN, "review", &[("pdn", text(moves))]).await;
    let mut page = rig.page(ANN, &review).await;
    page.step(6).await.unwrap();
    page.press("Explore").await.unwrap();
    let chat = rig
        .press(ANN, &rig.press(ANN, &review, "Last").await, "Explore")
        .await;
    rig.game(moves).await;

    let is_refused = |asked| matches!(asked, Err(Problem::OwnRunningPosition));
    assert!(is_refused(page.play("15-18").await) && is_refused(page.step(6).await));
    let refusal = rig.press(ANN, &chat, "Open board").await;
    assert!(refusal.text().contains("That would be help"));
    page.press("Back to review").await.unwrap();
    page.says("I say nothing about it");
    page.has_no_opinion();
    assert!(is_refused(page.press("Explore").await) && is_refused(page.play("15-18").await));

    page.step(4).await.unwrap();
    assert!(page.at("/study/gauge").is_object());
    assert!(is_refused(page.play("4-8").await));
    rig.resign(BOB).await;
    page.play("4-8").await.unwrap();
}

#[tokio::test]
async fn a_puzzle_gives_nothing_away_and_counts_once_between_the_page_and_the_chat() {
    let rig = Rig::with_board().await;
    for (user, kind) in [(ANN, "checkers"), (BOB, "chinese-checkers")] {
        let posed = rig.slash(user, "puzzle", &[("game", text(kind))]).await;
        let (puzzle, mut page) = (puzzle_of(&posed), rig.page(user, &posed).await);
        let (solution, mut ply) = (puzzle.solution(), 0);
        while ply < solution.len() {
            page.has_no_opinion();
            assert_eq!(page.line(), solution[..ply]);
            page.play(&solution[ply]).await.unwrap();
            ply = puzzle.ply_after(ply);
        }
        page.says("Solved!");
        page.says("Puzzle rating: 1000 → 1");
        assert_eq!(page.at("/study/gauge").is_object(), kind == "checkers");

        let again = page
            .touch
            .studies
            .open(Language::default(), &page.pass.link)
            .await;
        (page.desk, page.slide) = again.unwrap();
        page.says("Solved!");
        let shown = rig.press(user, &posed, "Show solution").await;
        assert!(!shown.text().contains('→') && !page.text().contains('→'));
        let solving = rig.service.parts().records.solving(user).await.unwrap();
        assert_eq!(solving.rating(puzzle.kind()).tries, 1);
        page.press("Next puzzle").await.unwrap();
        assert!(page.line().is_empty());
        page.has_no_opinion();
    }
}

#[tokio::test]
async fn a_wrong_move_is_refuted_on_the_board_and_the_days_puzzle_keeps_the_streak() {
    let rig = Rig::with_board().await;
    let posed = rig.slash(ANN, "puzzle", &[]).await;
    let (solution, mut page) = (puzzle_of(&posed).solution(), rig.page(ANN, &posed).await);
    let mut labels = posed.message.rows[0].iter().map(|button| &button.label);
    let wrong = labels.find(|label| **label != solution[0]).unwrap();
    for is_first in [true, false] {
        page.play(wrong).await.unwrap();
        assert_eq!((&page.line()[0], page.line().len()), (wrong, 2));
        assert_eq!(page.text().contains("Puzzle rating: 1000 →"), is_first);
        assert!(page.list("/you/moves").is_empty());
        page.has_no_opinion();
        page.press("Try again").await.unwrap();
    }
    for name in solution.iter().step_by(2) {
        page.play(name).await.unwrap();
    }
    page.says("daily puzzle 1 day in a row");
    page.press("Explore").await.unwrap();
    page.press("Back to puzzle").await.unwrap();
    page.says("Solved!");
    assert!(
        rig.slash(ANN, "puzzle", &[])
            .await
            .text()
            .contains("daily puzzle 1 day in a row")
    );
}

#[tokio::test]
async fn a_person_has_one_link_of_each_kind_for_a_day_or_until_they_are_forgotten() {
    let rig = Rig::with_board().await;
    let (parts, touch) = (rig.service.parts(), Touch::new(rig.service.parts()));
    let puzzle = rig.slash(ANN, "puzzle", &[]).await;
    let book = rig
        .slash(ANN, "opening", &[("game", text("checkers"))])
        .await;
    let admit = async |on| touch.admit(&rig.token(ANN, on).await).await.unwrap();
    let (old, other, new) = (
        admit(&puzzle).await,
        admit(&book).await,
        admit(&puzzle).await,
    );
    let ends = || [&old, &other, &new].map(|pass| *pass.revoked().borrow());
    assert_eq!(ends(), [Some(Revoked::Replaced), None, None]);
    assert_eq!(parts.records.links().await.unwrap().len(), 2);

    for (wait, has_lapsed) in [(DAY - MINUTE, false), (MINUTE, true)] {
        rig.time.pass(wait);
        parts.links.sweep().await.unwrap();
        assert_eq!(touch.studies.has_lapsed(&new.link), has_lapsed);
        assert_eq!(rig.stored().contains("link/"), !has_lapsed);
    }

    let token = rig.token(ANN, &book).await;
    let pass = touch.admit(&token).await.unwrap();
    assert!(!rig.stored().contains(&token));
    parts.eraser.forget(ANN).await.unwrap();
    assert_eq!(*pass.revoked().borrow(), Some(Revoked::Forgotten));
    assert_eq!(touch.admit(&token).await.err(), Some(Shut::Unknown));

    let pass = admit(&puzzle).await;
    parts.eraser.erase_server(HERE.guild).await.unwrap();
    assert_eq!(*pass.revoked().borrow(), Some(Revoked::Erased));
    assert!(!rig.stored().contains("link/"));
}

#[tokio::test]
async fn without_a_public_url_there_is_no_button() {
    let rig = Rig::new().await;
    assert!(!rig.slash(ANN, "puzzle", &[]).await.has("Open board"));
    assert!(
        !rig.slash(ANN, "review", &[("pdn", text(THROWN))])
            .await
            .has("Open board")
    );
}
