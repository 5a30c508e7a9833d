//! Stepping through a finished game, with the engine's opinion of it.

use super::{shown_name, tagged_name};
use crate::{
    engine::{
        Level,
        review::{Analysis, Severity},
    },
    rules::{Game, pdn},
    table::{Occupant, Profile, Table},
    view::{
        Button, Language, Message, Press, ReviewSource, Style, advice, board, keypad, say,
        scene::{GameGraph, Scene, Spin, Subject},
        words,
    },
};

/// A game to step through. It holds no wording, so readers of any language can share one.
#[derive(Clone, Debug)]
pub struct Reviewed {
    players: Vec<Player>,
    pub game: Game,
}

#[derive(Clone, Debug)]
enum Player {
    Seated(Occupant, Level),
    Tagged(String),
}

impl Reviewed {
    pub fn of_table(table: &Table) -> Self {
        let seats = table.seats.iter();
        Self {
            players: seats
                .map(|seat| Player::Seated(seat.occupant.clone(), table.terms.level))
                .collect(),
            game: table.game.clone(),
        }
    }

    pub fn of_record(record: pdn::Record) -> Self {
        let names = (0..record.game.players()).map(|player| tagged_name(&record, player));
        Self {
            players: names.map(Player::Tagged).collect(),
            game: record.game,
        }
    }

    fn line_up(&self, language: Language) -> String {
        let discipline = self.game.discipline();
        let players = self.players.iter().enumerate().map(|(seat, player)| {
            let name = match player {
                Player::Seated(occupant, level) => words::mentioned(language, occupant, *level),
                Player::Tagged(name) => shown_name(language, discipline, seat, name),
            };
            format!("{} {name}", words::badge(discipline, seat))
        });
        players.collect::<Vec<_>>().join("  ")
    }
}

/// Which moment of which game a stepper shows.
#[derive(Clone, Copy, Debug)]
pub struct Bookmark {
    pub source: ReviewSource,
    pub ply: usize,
    pub spin: Spin,
}

pub fn stepper(
    language: Language,
    reviewed: &Reviewed,
    analysis: Option<&Analysis>,
    at: Bookmark,
    profile: &Profile,
) -> Message {
    let (source, plies) = (at.source, reviewed.game.plies());
    let ply = at.ply.min(plies);
    let game = reviewed.game.after(ply);
    let mut scene = Scene::new(Subject::of(&game, None), board::theme(profile));
    match &mut scene.subject {
        Subject::Chinese(scene) => scene.spin = at.spin,
        Subject::Checkers(_) | Subject::Ratings(_) | Subject::Results(_) => {}
    }
    let mut lines = vec![
        say!(
            language,
            "review-heading",
            title = words::title(language, &game)
        ),
        reviewed.line_up(language),
        last_move(language, &game, plies),
    ];
    match analysis {
        Some(analysis) => lines.extend(annotate(language, &game, analysis, &mut scene)),
        None => lines.push(say!(language, "review-waiting")),
    }

    let go = |label: String, to: usize, style| {
        let press = Press::Review {
            source,
            ply: to,
            spin: Spin::default(),
        };
        Button::new(label, &press, style).unless(to == ply)
    };
    let steps = [
        (say!(language, "button-first"), 0),
        (say!(language, "button-previous"), ply.saturating_sub(1)),
        (say!(language, "button-next"), plies.min(ply + 1)),
        (say!(language, "button-last"), plies),
    ];
    let mut message = Message::new(lines.join("\n"))
        .picture(language, scene)
        .row(steps.map(|(label, to)| go(label, to, Style::Primary)));
    let mistakes = analysis.map(marks).unwrap_or_default();
    if !mistakes.is_empty() {
        let earlier = mistakes.iter().rfind(|after| **after < ply);
        let later = mistakes.iter().find(|after| **after > ply);
        let leaps = [
            (say!(language, "button-previous-mistake"), earlier),
            (say!(language, "button-next-mistake"), later),
        ];
        message =
            message.row(leaps.map(|(label, to)| go(label, *to.unwrap_or(&ply), Style::Secondary)));
    }
    let turn = |spin| Press::Review { source, ply, spin };
    message.row(keypad::turn_row(language, &game, at.spin, turn))
}

/// What led to `game`, which is the start of one that has `plies` in all.
fn last_move(language: Language, game: &Game, plies: usize) -> String {
    let Some(&played) = game.moves().last() else {
        return say!(language, "review-start", count = plies);
    };
    let (ply, name) = (game.plies(), game.move_name(played));
    let side = words::side(game.discipline(), game.mover(ply - 1));
    say!(language, "review-turn", number = ply, count = plies, side = side, move = name)
}

/// The numbers of plies after which a mistake had just been made.
fn marks(analysis: &Analysis) -> Vec<usize> {
    (analysis.mistakes.iter())
        .map(|mistake| mistake.after)
        .collect()
}

/// Adds the graph and the better move to `scene`, and gives the same in words.
fn annotate(
    language: Language,
    game: &Game,
    analysis: &Analysis,
    scene: &mut Scene,
) -> Vec<String> {
    let (ply, mut lines) = (game.plies(), Vec::new());
    scene.graph = Some(GameGraph {
        prospects: analysis.prospects.clone(),
        mistakes: marks(analysis),
        cursor: ply,
    });
    if let Some(mistake) = (analysis.mistakes.iter()).find(|mistake| mistake.after == ply) {
        let better = game.move_name(mistake.better);
        lines.push(match mistake.severity {
            Severity::Mistake => say!(language, "review-mistake", move = better),
            Severity::Blunder => say!(language, "review-blunder", move = better),
        });
        advice::draw(&mut scene.subject, &game.after(ply - 1), mistake.better);
    }
    lines.push(match analysis.opinions.get(ply) {
        Some(&(best, score)) => {
            let next = say!(language, "review-next", move = game.move_name(best));
            format!("{} {next}", advice::assessment(language, game, score))
        }
        None => say!(language, "review-over"),
    });
    if ply == 0 {
        lines.push(tallies(language, game, analysis));
    }
    lines
}

/// How many mistakes each player made.
fn tallies(language: Language, game: &Game, analysis: &Analysis) -> String {
    let tally = |player| {
        let own = (analysis.mistakes.iter()).filter(|mistake| mistake.player == player);
        let side = words::side(game.discipline(), player);
        say!(language, "review-tally", side = side, count = own.count())
    };
    let tallies: Vec<_> = (0..game.players()).map(tally).collect();
    say!(
        language,
        "review-mistakes",
        tallies = words::series(language, &tallies)
    )
}
