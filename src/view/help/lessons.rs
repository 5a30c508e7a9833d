//! The pages of each lesson, and the positions that they show.

use super::checkers;
use crate::{
    rules::{
        Discipline, Game,
        checkers::Variant,
        chinese::{self, Boards},
    },
    view::{
        Language, advice, say,
        scene::{CheckersScene, Subject},
        variants,
    },
};

pub struct Page {
    pub text: String,
    pub example: Option<Example>,
}

pub enum Example {
    Squares(CheckersScene),
    /// A game on a board, and the moves to draw on it as arrows. Moves have spaces between them.
    Holes {
        board: &'static str,
        played: &'static str,
        arrows: &'static str,
    },
}

/// The game that a topic teaches.
pub fn taught(topic: &str) -> Option<Discipline> {
    Discipline::named(topic).or(Variant::named(topic).map(Discipline::Checkers))
}

pub fn on(language: Language, topic: &str) -> Option<Vec<Page>> {
    if let Some(Discipline::Checkers(variant)) = taught(topic) {
        return Some(checkers::pages(language, variant));
    }
    let page = Page::text;
    Some(match topic {
        "variants" => vec![page(overview(language))],
        "chinese-checkers" => vec![
            page(say!(language, "help-chinese-race")).showing("star", "", "d1-e5 d4-e9"),
            page(say!(language, "help-chinese-hops")).showing(
                "star",
                "d1-e6 n1-m5 b1-f6 n4-m9 c3-e7 m5-l5 e7-g5 m9-l8",
                "d2-h5",
            ),
            page(say!(language, "help-chinese-finishing")),
        ],
        "boards" => vec![
            page(say!(language, "help-sphere")).showing("sphere", "", ""),
            page(say!(language, "help-other-boards")).showing("ring", "", ""),
        ],
        "draws" => vec![page(say!(language, "help-draws"))],
        "ratings" => vec![page(say!(language, "help-ratings"))],
        "club" => vec![
            page(say!(language, "help-tournaments")),
            page(say!(language, "help-setup")),
        ],
        "privacy" => vec![page(say!(language, "help-privacy"))],
        _ => return None,
    })
}

fn overview(language: Language) -> String {
    let line = |variant| say!(language, "help-variant", game = variants::game(variant));
    say!(
        language,
        "help-variants",
        lines = Variant::ALL.map(line).join("\n")
    )
}

impl Page {
    pub fn text(text: String) -> Self {
        Self {
            text,
            example: None,
        }
    }

    pub fn on_squares(text: String, scene: CheckersScene) -> Self {
        let example = Some(Example::Squares(scene));
        Self { text, example }
    }

    fn showing(self, board: &'static str, played: &'static str, arrows: &'static str) -> Self {
        let example = Some(Example::Holes {
            board,
            played,
            arrows,
        });
        Self { example, ..self }
    }

    pub fn subject(&self, boards: &Boards) -> Option<Subject> {
        let (board, played, arrows) = match *self.example.as_ref()? {
            Example::Squares(ref scene) => return Some(Subject::Checkers(scene.clone())),
            Example::Holes {
                board,
                played,
                arrows,
            } => (board, played, arrows),
        };
        let mut game = Game::Chinese(chinese::Game::new(boards.get(board)?, 2, None).ok()?);
        for name in played.split_whitespace() {
            game.play_typed(name).ok()?;
        }
        let mut subject = Subject::of(&game, Some(0));
        match &mut subject {
            Subject::Chinese(scene) => scene.trails.clear(),
            Subject::Checkers(_) | Subject::Ratings(_) | Subject::Results(_) => {}
        }
        for name in arrows.split_whitespace() {
            advice::draw(&mut subject, &game, game.read_move(name).ok()?);
        }
        Some(subject)
    }
}
