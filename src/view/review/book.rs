//! Exploring the opening book of American checkers.

use super::{Easel, easel::grey};
use crate::{
    engine::checkers::book,
    rules::{
        Game,
        american::{self, openings},
        checkers::{self, Position},
        pdn,
    },
    view::{
        Act, Button, Language, MAX_ROWS, Message, Spot, Style, advice, keypad, opening, say, words,
    },
};

/// As many plies as a button's id has room for, and as many moves in a position as it has letters for.
const LONGEST: usize = 60;
const WIDEST: u8 = 26;

/// Some moves from the start.
pub struct BookLine {
    places: Vec<u8>,
    position: Position,
    pub game: Game,
}

impl BookLine {
    /// The line of a [`Spot::Book`], as far as it is legal.
    pub fn of(wanted: &[u8]) -> Self {
        let (mut game, mut places) = (checkers::Game::new(Position::START), Vec::new());
        for &place in wanted.iter().take(LONGEST) {
            let Some(&played) = game.position().legal_moves().get(usize::from(place)) else {
                break;
            };
            game.play(played).expect("the move is legal");
            places.push(place);
        }
        Self {
            places,
            position: *game.position(),
            game: Game::Checkers(game),
        }
    }

    /// The moves to offer, each with the line that it makes and whether the book plays it, and the book's score.
    pub(super) fn entry(&self) -> (Vec<(checkers::Move, Spot, bool)>, Option<i32>) {
        let position = &self.position;
        let (sound, score) = book::look_up(&american::Position::from(position)).unzip();
        let sound = sound.unwrap_or_default();
        let mut offered = Vec::from_iter((0..WIDEST).zip(position.legal_moves()));
        offered.retain(|(_, legal)| sound.contains(legal) || openings::is_known(position, legal));
        offered.retain(|_| self.places.len() < LONGEST);
        let described = offered.into_iter().map(|(place, legal)| {
            let line = Spot::Book([&self.places[..], &[place]].concat());
            (legal, line, sound.contains(&legal))
        });
        (described.collect(), score)
    }

    /// Names the opening that a move makes, if it makes one.
    pub(super) fn leads_to(&self, language: Language, legal: &checkers::Move) -> Option<String> {
        let opening = openings::name(&self.position.after(legal))?;
        Some(say!(language, "book-leads-to", move = legal.to_string(), opening = opening))
    }

    pub(super) fn heading(&self, language: Language) -> String {
        let title = words::title(language, &self.game);
        say!(language, "book-heading", title = title)
    }

    pub fn page(&self, easel: Easel) -> Message {
        let (language, game, (offered, score)) = (easel.language, &self.game, self.entry());
        let mut lines = vec![self.heading(language)];
        lines.extend(opening::name(language, game, true));
        lines.push(match &pdn::numbered(game, 0..game.plies())[..] {
            [] => say!(language, "book-start"),
            moves => say!(language, "book-line", moves = moves.join(" ")),
        });
        lines.extend(score.map(|score| advice::assessment(language, game, score)));
        lines.extend((offered.iter()).filter_map(|(legal, ..)| self.leads_to(language, legal)));
        lines.extend(match offered.is_empty() {
            true => Some(say!(language, "book-ends")),
            false => (offered.iter().any(|(.., is_sound)| *is_sound))
                .then(|| say!(language, "book-sound")),
        });

        let to = |places: &[u8]| easel.study.at(Spot::Book(places.to_vec()), Act::Show);
        let moves = offered.into_iter().map(|(legal, line, is_sound)| {
            let style = if is_sound {
                Style::Success
            } else {
                Style::Primary
            };
            Button::new(legal.to_string(), &easel.study.at(line, Act::Show), style)
        });
        let (mut rows, _) = keypad::page(moves.collect(), 0, MAX_ROWS - 2);
        let earlier = [
            (say!(language, "button-first"), 0),
            (
                say!(language, "button-previous"),
                game.plies().saturating_sub(1),
            ),
        ];
        let earlier = earlier.map(|(label, plies)| {
            grey(label, &to(&self.places[..plies])).unless(game.plies() == 0)
        });
        rows.push(earlier.into_iter().chain(easel.flip(game)).collect());
        let tools = [easel.explore(), easel.play(game)].into_iter();
        rows.push(tools.chain(easel.open_board()).collect());
        easel.page(game, &lines, easel.scene(game, None), rows)
    }
}
