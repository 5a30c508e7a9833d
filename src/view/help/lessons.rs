//! The pages of each lesson, and the positions that they show.

use crate::{
    rules::{
        Game, checkers,
        chinese::{self, Boards},
    },
    view::{Language, advice, say, scene::Subject},
};

pub struct Page {
    pub text: String,
    pub example: Option<Example>,
}

/// A position, and the moves to draw on it as arrows. Moves have spaces between them.
pub struct Example {
    start: Start,
    played: &'static str,
    arrows: &'static str,
}

enum Start {
    Fen(&'static str),
    Board(&'static str),
}

pub fn on(language: Language, topic: &str) -> Option<Vec<Page>> {
    use Start::{Board, Fen};
    let page = Page::text;
    Some(match topic {
        "checkers" => vec![
            page(say!(language, "help-checkers-moving")).showing(
                Fen("B:W21-32:B1-12"),
                "",
                "11-15 11-16",
            ),
            page(say!(language, "help-checkers-jumping")).showing(
                Fen("B:W14,23,28,29,30:B1,3,4,9,12"),
                "",
                "9x18x27",
            ),
            page(say!(language, "help-checkers-kings")).showing(
                Fen("B:WK4,21,32:BK18,26"),
                "",
                "18-14 18-15 18-22 18-23 26-31",
            ),
        ],
        "chinese-checkers" => vec![
            page(say!(language, "help-chinese-race")).showing(Board("star"), "", "d1-e5 d4-e9"),
            page(say!(language, "help-chinese-hops")).showing(
                Board("star"),
                "d1-e6 n1-m5 b1-f6 n4-m9 c3-e7 m5-l5 e7-g5 m9-l8",
                "d2-h5",
            ),
            page(say!(language, "help-chinese-finishing")),
        ],
        "boards" => vec![
            page(say!(language, "help-sphere")).showing(Board("sphere"), "", ""),
            page(say!(language, "help-other-boards")).showing(Board("ring"), "", ""),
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

impl Page {
    pub fn text(text: String) -> Self {
        Self {
            text,
            example: None,
        }
    }

    fn showing(self, start: Start, played: &'static str, arrows: &'static str) -> Self {
        let example = Some(Example {
            start,
            played,
            arrows,
        });
        Self { example, ..self }
    }

    pub fn subject(&self, boards: &Boards) -> Option<Subject> {
        let example = self.example.as_ref()?;
        let mut game = match example.start {
            Start::Fen(fen) => Game::Checkers(checkers::Game::new(
                checkers::Position::from_fen(checkers::Variant::American, fen).ok()?,
            )),
            Start::Board(name) => {
                Game::Chinese(chinese::Game::new(boards.get(name)?, 2, None).ok()?)
            }
        };
        for name in example.played.split_whitespace() {
            game.play_typed(name).ok()?;
        }
        let mut subject = Subject::of(&game, Some(0));
        match &mut subject {
            Subject::Chinese(scene) => scene.trails.clear(),
            Subject::Checkers(_) | Subject::Ratings(_) | Subject::Results(_) => {}
        }
        for name in example.arrows.split_whitespace() {
            advice::draw(&mut subject, &game, game.read_move(name).ok()?);
        }
        Some(subject)
    }
}
