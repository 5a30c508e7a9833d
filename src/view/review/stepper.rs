//! Stepping through a game, with the engine's opinion of it.
//!
//! A step shows the position after so many plies. A mistake is told at two steps: just before it, where the better move
//! can be drawn, and just after.

use std::sync::Arc;

use super::{
    Easel, Reviewed,
    easel::{grey, numbered},
};
use crate::{
    engine::review::{Analysis, Mistake, Severity},
    rules::Game,
    view::{
        Act, Angle, Button, Choosing, Language, Message, Press, ReviewSource, Spot, Study, Style,
        advice, opening, say,
        scene::{GameGraph, Spin},
        words,
    },
};

/// The long steps, each offered in a game of more than twice its plies.
const STRIDES: [usize; 2] = [10, 50];

/// What the engine has to say of a game.
pub enum Opinion {
    Ready(Arc<Analysis>),
    Awaited,
    Failed,
    /// This step would be advice on a game that the reader is playing.
    Withheld,
}

impl Opinion {
    pub fn analysis(&self) -> Option<&Analysis> {
        match self {
            Self::Ready(analysis) => Some(analysis),
            Self::Awaited | Self::Failed | Self::Withheld => None,
        }
    }
}

pub(super) fn stepper(
    easel: Easel,
    reviewed: &Reviewed,
    opinion: &Opinion,
    (source, ply): (ReviewSource, usize),
) -> Message {
    let (language, plies) = (easel.language, reviewed.game.plies());
    let game = reviewed.game.after(ply);
    let mut lines = vec![heading(language, &game), reviewed.line_up(language)];
    lines.extend(opening::name(language, &reviewed.game, true));
    let analysis = opinion.analysis();
    lines.extend(comments(language, reviewed, &game, analysis));
    lines.extend(match opinion {
        Opinion::Ready(_) => None,
        Opinion::Awaited | Opinion::Failed => Some(say!(language, "review-waiting")),
        Opinion::Withheld => Some(say!(language, "review-withheld")),
    });
    let coming = analysis.and_then(|analysis| analysis.mistake_at(ply));
    let mut scene = easel.scene(&game, coming.map(|mistake| mistake.better));
    scene.graph = analysis.map(|analysis| GameGraph {
        prospects: analysis.prospects.clone(),
        mistakes: analysis.mistakes.iter().map(|it| it.ply + 1).collect(),
        cursor: ply,
    });

    let steps = Steps {
        easel,
        source,
        ply,
        plies,
    };
    let tools = easel
        .flip(&game)
        .into_iter()
        .chain([easel.explore(), easel.play(&game)])
        .chain(easel.open_board());
    let rows = vec![
        steps.short(),
        steps.long(),
        analysis.map_or_else(Vec::new, |all| steps.mistakes(all)),
        tools.collect(),
    ];
    easel.page(&game, &lines, scene, rows)
}

/// What is said at the step that `game` has reached, beginning with the move that led there.
pub(super) fn comments(
    language: Language,
    reviewed: &Reviewed,
    game: &Game,
    analysis: Option<&Analysis>,
) -> Vec<String> {
    let (ply, plies) = (game.plies(), reviewed.game.plies());
    let mut lines = vec![last_move(language, game, plies)];
    if let Some(analysis) = analysis {
        let made = ply.checked_sub(1).and_then(|ply| analysis.mistake_at(ply));
        lines.extend(made.map(|mistake| was_made(language, game, mistake)));
        if let Some(&(best, score)) = analysis.opinions.get(ply) {
            let outlook = advice::assessment(language, game, score);
            lines.push(match analysis.mistake_at(ply) {
                _ if ply == plies => outlook,
                Some(mistake) => format!("{outlook}\n{}", is_coming(language, reviewed, mistake)),
                None => {
                    let next = say!(language, "review-next", move = game.move_name(best));
                    format!("{outlook} {next}")
                }
            });
        }
        lines.extend((ply == 0).then(|| tallies(language, game, analysis)));
    }
    lines.extend((ply == plies).then(|| reviewed.result(language)));
    lines
}

pub(super) fn heading(language: Language, game: &Game) -> String {
    let title = words::title(language, game);
    say!(language, "review-heading", title = title)
}

/// The buttons that lead from one step to others.
pub(super) struct Steps<'a> {
    pub easel: Easel<'a>,
    pub source: ReviewSource,
    pub ply: usize,
    pub plies: usize,
}

impl Steps<'_> {
    /// A solid's view starts at the mover's pegs, so how it was turned is forgotten.
    fn press(&self, ply: usize, act: Act) -> Press {
        let angle = Angle {
            spin: Spin::default(),
            ..self.easel.study.angle
        };
        let spot = Spot::Step(self.source, ply);
        Press::Study(Study { spot, act, angle })
    }

    fn go(&self, label: String, to: usize, style: Style) -> Button {
        let to = to.min(self.plies);
        Button::new(label, &self.press(to, Act::Show), style).unless(to == self.ply)
    }

    fn short(&self) -> Vec<Button> {
        let (language, ply) = (self.easel.language, self.ply);
        let steps = [
            (say!(language, "button-first"), 0),
            (say!(language, "button-previous"), ply.saturating_sub(1)),
            (say!(language, "button-next"), ply + 1),
            (say!(language, "button-last"), self.plies),
        ];
        (steps.map(|(label, to)| self.go(label, to, Style::Primary))).into()
    }

    fn long(&self) -> Vec<Button> {
        let (language, ply) = (self.easel.language, self.ply);
        let strides = STRIDES.into_iter().filter(|stride| self.plies > 2 * stride);
        let back = strides.clone().rev().map(|count| {
            let label = say!(language, "button-steps-back", count = count);
            (label, ply.saturating_sub(count))
        });
        let on = strides.map(|count| {
            (
                say!(language, "button-steps-on", count = count),
                ply + count,
            )
        });
        (back.chain(on))
            .map(|(label, to)| self.go(label, to, Style::Secondary))
            .collect()
    }

    /// The leaps between mistakes, and the lessons of the one that this step tells of.
    pub fn mistakes(&self, analysis: &Analysis) -> Vec<Button> {
        if analysis.mistakes.is_empty() {
            return Vec::new();
        }
        let (language, ply) = (self.easel.language, self.ply);
        // A review opens just before its first move, so a mistake there is leapt to once it is made.
        let mut stops = analysis.mistakes.iter().map(|mistake| mistake.ply.max(1));
        let earlier = stops.clone().rfind(|stop| *stop < ply);
        let later = stops.find(|stop| *stop > ply);
        let leaps = [
            (say!(language, "button-previous-mistake"), earlier),
            (say!(language, "button-next-mistake"), later),
        ];
        let leaps = leaps.map(|(label, to)| self.go(label, to.unwrap_or(ply), Style::Secondary));
        let told = (analysis.mistake_at(ply)).or_else(|| analysis.mistake_at(ply.checked_sub(1)?));
        let lessons = told.into_iter().flat_map(|mistake| {
            let again = self.press(mistake.ply, Act::Choose(Choosing::default()));
            let why = self.press(mistake.ply, Act::Why(0));
            [
                Button::new(say!(language, "button-why"), &why, Style::Success),
                grey(say!(language, "button-try-again"), &again),
            ]
        });
        leaps.into_iter().chain(lessons).collect()
    }
}

/// What led to `game`, which is the start of one that has `plies` in all.
fn last_move(language: Language, game: &Game, plies: usize) -> String {
    let Some(ply) = game.plies().checked_sub(1) else {
        return say!(language, "review-start", count = plies);
    };
    let (side, played) = numbered(game, ply);
    say!(language, "review-played", side = side, move = played)
}

fn was_made(language: Language, game: &Game, mistake: &Mistake) -> String {
    let better = game.move_name(mistake.better);
    match mistake.severity {
        Severity::Mistake => say!(language, "review-mistake", move = better),
        Severity::Blunder => say!(language, "review-blunder", move = better),
    }
}

fn is_coming(language: Language, Reviewed { game, .. }: &Reviewed, mistake: &Mistake) -> String {
    let ((side, played), better) = (numbered(game, mistake.ply), game.move_name(mistake.better));
    match mistake.severity {
        Severity::Mistake => {
            say!(language, "review-mistake-next", side = side, move = played, better = better)
        }
        Severity::Blunder => {
            say!(language, "review-blunder-next", side = side, move = played, better = better)
        }
    }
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
