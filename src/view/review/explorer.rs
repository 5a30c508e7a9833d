//! Playing any moves for every side, with the engine's best lines.

use super::{
    Easel,
    easel::{grey, numbered},
    reviewed::placings,
};
use crate::{
    engine::{
        Verdict,
        lines::{Appraisal, Line, Worth, played},
    },
    rules::{Game, pdn},
    view::{Act, Button, Language, Message, Spot, advice, markup, say, words},
};

/// The most characters that are shown of a line. Three must fit in a message, and a jump's route can be very long.
const LONGEST_LINE: usize = 300;

/// A game, whose last moves someone has made up.
#[derive(Clone, Debug)]
pub struct Exploration {
    pub game: Game,
    /// How many plies it had when they began.
    pub given: usize,
    /// Where they began, unless it was a position of their own.
    pub from: Option<Spot>,
}

impl Exploration {
    /// One that begins where `game` stands.
    pub fn at(game: Game, from: Option<Spot>) -> Self {
        let given = game.plies();
        Self { game, given, from }
    }
}

/// `appraisal` is `None` once the game is over.
pub(super) fn explorer(
    easel: Easel,
    exploration: &Exploration,
    appraisal: Option<&Appraisal>,
) -> Message {
    let (language, Exploration { game, given, .. }) = (easel.language, exploration);
    let mut lines = vec![heading(language, game)];
    lines.extend(game.plies().checked_sub(1).map(|ply| {
        let (side, last) = numbered(game, ply);
        say!(language, "review-played", side = side, move = last)
    }));
    lines.extend((game.places()).map(|places| placings(language, game, &places, &[])));
    if let Some((turn, appraisal)) = game.turn().zip(appraisal) {
        let side = words::side(game.discipline(), turn);
        lines.push(outlook(language, game, turn, appraisal.worth));
        lines.push(say!(language, "explore-lines", side = side));
        lines.extend(appraisal.lines.iter().map(|it| line(language, game, it)));
    }
    lines.extend((game.fen()).map(|fen| say!(language, "explore-fen", fen = fen)));
    let is_choosing = easel.choosing(game).peg.is_some();
    lines.extend(match is_choosing {
        true => easel.guidance(game),
        false => (game.turn().filter(|_| game.plies() == *given))
            .map(|_| say!(language, "explore-guide")),
    });

    let previous = grey(
        say!(language, "button-previous"),
        &easel.study.with(Act::Back),
    );
    let mut tools = Vec::from_iter(easel.flip(game));
    if !is_choosing {
        tools.insert(0, previous.unless(game.plies() == *given));
        tools.push(easel.play(game));
        tools.extend(way_back(easel, exploration));
    }
    let best = appraisal.and_then(|it| it.lines.first()?.moves.first().copied());
    let scene = easel.scene(game, best.filter(|_| !is_choosing));
    easel.page(game, &lines, scene, easel.keypad(game, tools))
}

pub(super) fn heading(language: Language, game: &Game) -> String {
    let title = words::title(language, game);
    say!(language, "explore-heading", title = title)
}

pub(super) fn way_back(easel: Easel, exploration: &Exploration) -> Option<Button> {
    let (language, spot) = (easel.language, exploration.from.clone()?);
    let label = match spot {
        Spot::Book(_) => say!(language, "button-back-to-book"),
        Spot::Step(..) | Spot::Explored(_) => say!(language, "button-back-to-review"),
    };
    Some(grey(label, &easel.study.at(spot, Act::Show)))
}

pub(super) fn outlook(language: Language, game: &Game, turn: usize, worth: Worth) -> String {
    match (worth.moves_to_win(), worth.verdict) {
        (Some(count), _) if game.players() == 2 => {
            let winner = if worth.score > 0 { turn } else { 1 - turn };
            let side = words::side(game.discipline(), winner);
            say!(language, "explore-wins", side = side, count = count)
        }
        (_, Some(Verdict::Draw)) => say!(language, "explore-drawn"),
        _ => advice::assessment(language, game, worth.score),
    }
}

fn line(language: Language, game: &Game, line: &Line) -> String {
    let mut moves = numbered_line(game, line);
    moves[0] = format!("**{}**", moves[0]);
    let moves = markup::cut(&moves.join(" "), LONGEST_LINE);
    match line.worth.map(|it| worth(language, it)) {
        Some(worth) => say!(language, "explore-line", worth = worth, moves = moves),
        None => say!(language, "why-line", moves = moves),
    }
}

pub(super) fn numbered_line(game: &Game, line: &Line) -> Vec<String> {
    let end = played(game, &line.moves);
    pdn::numbered(&end, game.plies()..end.plies())
}

pub(super) fn worth(language: Language, worth: Worth) -> String {
    match (worth.moves_to_win(), worth.verdict) {
        (Some(count), Some(Verdict::Win)) => say!(language, "worth-wins", count = count),
        (Some(count), _) => say!(language, "worth-loses", count = count),
        (None, Some(_)) => say!(language, "worth-draws"),
        (None, None) => {
            let size = words::decimal(language, f64::from(worth.score.abs()) / 100.0, 2);
            format!("{}{size}", if worth.score < 0 { '−' } else { '+' })
        }
    }
}
