//! What every page of a study has: a position seen from some angle, and buttons that act on it.

use crate::{
    rules::{Game, Move, pdn},
    table::Profile,
    view::{
        Act, Angle, Button, Choosing, Language, MAX_ROWS, Message, Press, ROW_WIDTH, Study, Style,
        advice, board, choices, keypad, long_moves, say,
        scene::{Scene, Subject},
        touch, words,
    },
};

/// Whom a page is for, and the press that asked for it.
#[derive(Clone, Copy)]
pub struct Easel<'a> {
    pub language: Language,
    pub profile: &'a Profile,
    pub study: &'a Study,
    /// Whether the touch board is served.
    pub offers_board: bool,
}

impl Easel<'_> {
    pub(super) fn scene(&self, game: &Game, arrow: Option<Move>) -> Scene {
        let mut subject = Subject::of(game, self.bottom(game));
        match &mut subject {
            Subject::Chinese(scene) => {
                (scene.spin, scene.picked) = (self.study.angle.spin, self.choosing(game).peg);
            }
            Subject::Checkers(_) | Subject::Ratings(_) | Subject::Results(_) => {}
        }
        if let Some(arrow) = arrow {
            advice::draw(&mut subject, game, arrow);
        }
        Scene::new(subject, board::theme(self.profile))
    }

    pub(super) fn bottom(&self, game: &Game) -> Option<usize> {
        self.study.angle.flipped.then(|| match game {
            Game::Checkers(game) => game.variant().white().other().index(),
            Game::Chinese(_) => 0,
        })
    }

    /// Without a peg that the mover cannot pick.
    pub(super) fn choosing(&self, game: &Game) -> Choosing {
        let Act::Choose(Choosing { peg, skipped }) = self.study.act else {
            return Choosing::default();
        };
        let mut movable = game.legal_moves().into_iter().filter_map(Move::chinese);
        let peg = peg.filter(|&peg| movable.any(|legal| legal.from == peg));
        Choosing { peg, skipped }
    }

    /// A page of `game`, whose `rows` leave room for the one that turns a solid.
    pub(super) fn page(
        &self,
        game: &Game,
        lines: &[String],
        scene: Scene,
        rows: Vec<Vec<Button>>,
    ) -> Message {
        let Study { angle, .. } = *self.study;
        let turn = |spin| self.study.seen_from(Angle { spin, ..angle });
        let text = Message::new(lines.join("\n")).reopened_by(self.again());
        let picture = text.picture(self.language, scene);
        (rows.into_iter().fold(picture, Message::row)).row(keypad::turn_row(
            self.language,
            game,
            angle.spin,
            turn,
        ))
    }

    fn again(&self) -> Press {
        Press::Study(self.study.clone())
    }

    pub(super) fn open_board(&self) -> Option<Button> {
        (self.offers_board).then(|| touch::open_button(self.language, self.again()))
    }

    /// A solid is turned instead.
    pub(super) fn flip(&self, game: &Game) -> Option<Button> {
        let Angle { flipped, spin } = self.study.angle;
        let flipped = !flipped;
        let press = self.study.seen_from(Angle { flipped, spin });
        (!game.is_solid()).then(|| grey(say!(self.language, "button-flip"), &press))
    }

    pub(super) fn explore(&self) -> Button {
        grey(
            say!(self.language, "button-explore"),
            &self.study.with(Act::Explore),
        )
    }

    pub(super) fn play(&self, game: &Game) -> Button {
        let label = say!(self.language, "button-play-from-here");
        grey(label, &self.study.with(Act::Play)).unless(game.turn().is_none())
    }

    /// The rows that offer `game`'s moves. After them come `More moves` and `Back` where needed, `others` and `Open board`.
    pub(super) fn keypad(
        &self,
        game: &Game,
        others: impl IntoIterator<Item = Button>,
    ) -> Vec<Vec<Button>> {
        let (language, Choosing { peg, skipped }) = (self.language, self.choosing(game));
        let choose = |peg, skipped| self.study.with(Act::Choose(Choosing { peg, skipped }));
        let make = |name: &str| self.study.with(Act::Move(long_moves::digest(name)));
        let bottom = self.bottom(game);
        let offered: Vec<Button> = match (game, peg) {
            (Game::Checkers(_), _) => (game.legal_moves().into_iter())
                .map(|legal| game.move_name(legal))
                .map(|name| Button::new(long_moves::label(&name), &make(&name), Style::Primary))
                .collect(),
            (Game::Chinese(game), None) => (choices::pegs(game, bottom).into_iter())
                .map(|(peg, style)| {
                    Button::new(game.board().hole_name(peg), &choose(Some(peg), 0), style)
                })
                .collect(),
            (Game::Chinese(game), Some(peg)) => (choices::holes(game, bottom, peg).into_iter())
                .map(|(legal, style)| {
                    let press = make(&game.move_name(legal));
                    Button::new(game.board().hole_name(legal.to), &press, style)
                })
                .collect(),
        };
        let back = peg.map(|_| grey(say!(language, "button-back"), &choose(None, 0)));
        let tools = Vec::from_iter(back.into_iter().chain(others).chain(self.open_board()));
        let mut room =
            MAX_ROWS - usize::from(game.is_solid()) - tools.len().div_ceil(ROW_WIDTH).max(1);
        // `More moves` may need a row that the tools do not.
        room -= usize::from(offered.len() > room * ROW_WIDTH && tools.len() == ROW_WIDTH);
        let (mut rows, more) = keypad::page(offered, skipped, room);
        let more = more.map(|next| grey(say!(language, "button-more-moves"), &choose(peg, next)));
        let tools = Vec::from_iter(more.into_iter().chain(tools));
        rows.extend(tools.chunks(ROW_WIDTH).map(<[Button]>::to_vec));
        rows
    }

    /// Asks where a picked peg goes.
    pub(super) fn guidance(&self, game: &Game) -> Option<String> {
        let peg = game.board()?.hole_name(self.choosing(game).peg?);
        Some(say!(self.language, "guide-hole", peg = peg))
    }
}

pub(super) fn grey(label: String, press: &Press) -> Button {
    Button::new(label, press, Style::Secondary)
}

/// The side that made the move at `ply`, and that move with its number.
pub(super) fn numbered(game: &Game, ply: usize) -> (&'static str, String) {
    let side = words::side(game.discipline(), game.mover(ply));
    (side, pdn::numbered(game, ply..ply + 1).join(" "))
}
