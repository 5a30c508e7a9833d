//! A study on the touch board. It says what the chat says, and leaves the moves to the board and its list.

use std::sync::Arc;

use super::{
    BookLine, Easel, Exploration, Lesson, Opinion, Sight, Step, explorer,
    lesson::{self, Frame, Tried},
    reviewed::placings,
    stepper::{self, Steps},
};
use crate::{
    engine::{
        lines::{Appraisal, played},
        review::Mistake,
    },
    rules::{Game, Move},
    table::{TableId, UserId},
    view::{
        Act, Choosing, Spot, advice, long_moves, opening, say,
        touch::{Cast, Gauge, Graph, Proposal, Slide, Wish},
    },
};

impl Sight {
    /// `further` is the end of the exploration that `reader` has stepped back in, if they have.
    pub fn slide(&self, easel: Easel, reader: UserId, further: Option<(TableId, &Game)>) -> Slide {
        let mut slide = match self {
            Self::Step(step) => of_step(easel, step),
            Self::Lesson(step, _, Lesson::Why(explanation, frame)) => {
                of_why(easel, step, &Frame::new(&step.game, explanation, *frame))
            }
            Self::Lesson(step, mistake, Lesson::Retry(tried)) => {
                of_retry(easel, step, mistake, *tried)
            }
            Self::Explored(exploration, appraisal) => {
                of_exploration(easel, exploration, appraisal.as_ref(), further)
            }
            Self::Book(line) => of_book(easel, line),
        };
        slide.bottom = easel.bottom(slide.course.game());
        if let Self::Step(Step { reviewed, .. }) | Self::Lesson(Step { reviewed, .. }, ..) = self {
            let names =
                (0..reviewed.game.players()).map(|seat| reviewed.name(easel.language, seat));
            let own = (reviewed.seats().iter()).position(|seat| seat.user() == Some(reader));
            slide.bottom = slide.bottom.or(own);
            slide.terms = opening::name(easel.language, &reviewed.game, true);
            slide.cast = Some(Cast {
                names: names.collect(),
                seats: reviewed.seats().to_vec(),
            });
        }
        slide
    }
}

fn show(easel: Easel, spot: Spot) -> Wish {
    Wish::Press(easel.study.at(spot, Act::Show))
}

fn act(easel: Easel, act: Act) -> Wish {
    Wish::Press(easel.study.with(act))
}

fn digest(game: &Game, legal: Move) -> u32 {
    long_moves::digest(&game.move_name(legal))
}

/// What the first `count` positions of a review or a book line lead to, given any spot of it.
fn steps_from(easel: Easel, from: &Spot, count: usize) -> Vec<Option<Wish>> {
    let step = |ply| match from {
        Spot::Step(source, _) => Some(show(easel, Spot::Step(*source, ply))),
        Spot::Book(places) => Some(show(easel, Spot::Book(places.get(..ply)?.to_vec()))),
        Spot::Explored(_) => None,
    };
    (0..count).map(step).collect()
}

/// Has any move in `game` begin an exploration, which leaves the reviewed game or the book after `given` plies.
fn branching(easel: Easel, game: &Game, given: usize) -> impl Fn(Move) -> Wish + use<> {
    let exploration = Arc::new(Exploration {
        game: game.clone(),
        given,
        from: Some(easel.study.spot.clone()),
    });
    move |legal| Wish::Explore(exploration.clone(), Some(digest(&exploration.game, legal)))
}

/// The bar after `ply` plies of a reviewed game.
fn gauge_at(easel: Easel, step: &Step, ply: usize) -> Option<Gauge> {
    let analysis = step.opinion.analysis()?;
    let game = step.reviewed.game.after(ply);
    let score = analysis.opinions.get(ply).map(|&(_, score)| score);
    let prospects = analysis.prospects.iter().map(|line| line.get(ply).copied());
    Some(Gauge::new(
        easel.language,
        &game,
        score,
        prospects.collect::<Option<_>>()?,
    ))
}

fn of_step(easel: Easel, step: &Step) -> Slide {
    let Step {
        source,
        reviewed,
        opinion,
        game,
    } = step;
    let (language, ply, plies) = (easel.language, game.plies(), reviewed.game.plies());
    let (analysis, heading) = (opinion.analysis(), stepper::heading(language, game));
    let mut slide = Slide::of(reviewed.game.clone(), ply, heading, act(easel, Act::Show));
    slide.comments = stepper::comments(language, reviewed, game, analysis);
    slide.comments.extend(match opinion {
        Opinion::Awaited => Some(say!(language, "touch-finding-mistakes")),
        Opinion::Withheld => Some(say!(language, "review-withheld")),
        Opinion::Ready(_) | Opinion::Failed => {
            (ply == 0).then(|| say!(language, "touch-review-guide"))
        }
    });
    slide.is_unfinished = matches!(opinion, Opinion::Awaited);
    slide.steps = steps_from(easel, &easel.study.spot, plies + 1);
    slide.offer_moves(game, branching(easel, game, ply));
    slide.gauge = gauge_at(easel, step, ply);
    if let Some(analysis) = analysis {
        slide.graph = Some(Graph::of(analysis));
        slide.point(game, analysis.mistake_at(ply).map(|mistake| mistake.better));
        let steps = Steps {
            easel,
            source: *source,
            ply,
            plies,
        };
        let kinds = ["earlier", "later", "yes", "no"];
        (kinds.into_iter().zip(steps.mistakes(analysis)))
            .for_each(|(kind, it)| slide.offer(kind, &it));
    }
    slide.offer("explore", &easel.explore());
    slide
}

fn of_why(easel: Easel, step: &Step, frame: &Frame) -> Slide {
    let (language, before) = (easel.language, step.game.plies());
    let game = played(&step.game, &frame.line[..frame.shown]);
    let (heading, here) = (
        stepper::heading(language, &game),
        act(easel, easel.study.act),
    );
    let mut slide = Slide::of(played(&step.game, frame.line), game.plies(), heading, here);
    slide.comments = frame.comments(language);
    // The punishment's first frame is after the mistake, and the better line's before it.
    let (reviewed, frames) = match frame.punishes() {
        true => (before + 1, 0..frame.turning),
        false => (before, frame.turning..frame.turning + frame.line.len() + 1),
    };
    slide.steps = steps_from(easel, &easel.study.spot, reviewed);
    (slide.steps).extend(frames.map(|frame| Some(act(easel, Act::Why(frame)))));
    slide.branch = Some(reviewed);
    slide.gauge = gauge_at(easel, step, reviewed);
    slide.point(&game, frame.line.get(frame.shown).copied());
    slide.offer_moves(&game, branching(easel, &game, before));
    slide.offer("yes", &frame.switch(easel));
    slide.offer("no", &lesson::try_again(easel));
    slide.offer("back", &lesson::back(easel));
    slide
}

fn of_retry(easel: Easel, step: &Step, mistake: &Mistake, tried: Tried) -> Slide {
    let (language, before, found) = (easel.language, &step.game, lesson::found(tried));
    let (game, again) = (
        played(before, found.as_slice()),
        Act::Choose(Choosing::default()),
    );
    let (heading, here) = (
        stepper::heading(language, before),
        act(easel, easel.study.act),
    );
    let mut slide = Slide::of(game.clone(), game.plies(), heading, here.clone());
    slide.comments = lesson::verdict(language, before, mistake, tried);
    slide.steps = steps_from(easel, &easel.study.spot, before.plies());
    slide.steps.push(Some(act(easel, again)));
    slide.steps.extend(found.map(|_| Some(here)));
    slide.branch = Some(before.plies());
    slide.gauge = gauge_at(easel, step, before.plies());
    slide.offer("no", &lesson::ask_why(easel));
    if found.is_some() {
        slide.offer_moves(&game, branching(easel, &game, before.plies()));
        slide.offer("no", &lesson::try_again(easel));
    } else {
        slide.offer_moves(before, |legal| act(easel, Act::Move(digest(before, legal))));
    }
    slide.offer("back", &lesson::back(easel));
    slide
}

fn of_exploration(
    easel: Easel,
    exploration: &Exploration,
    appraisal: Option<&Appraisal>,
    further: Option<(TableId, &Game)>,
) -> Slide {
    let (language, Exploration { game, given, from }) = (easel.language, exploration);
    let Spot::Explored(id) = easel.study.spot else {
        unreachable!("an exploration is seen at its own spot");
    };
    let ((end, whole), ply) = (further.unwrap_or((id, game)), game.plies());
    let heading = explorer::heading(language, game);
    let mut slide = Slide::of(whole.clone(), ply, heading, Wish::Rewind(end, ply));
    slide.steps = match from {
        Some(from) => steps_from(easel, from, *given),
        None => vec![None; *given],
    };
    (slide.steps).extend((*given..=whole.plies()).map(|ply| Some(Wish::Rewind(end, ply))));
    slide.branch = from.as_ref().map(|_| *given);
    slide.fen = game.fen();
    let next = whole.moves().get(ply).copied();
    slide.offer_moves(game, |legal| match Some(legal) == next {
        // The rest of the line is kept.
        true => Wish::Rewind(end, ply + 1),
        false => act(easel, Act::Move(digest(game, legal))),
    });
    slide.comments = vec![match (game.places(), game.turn().zip(appraisal)) {
        (Some(places), _) => placings(language, game, &places, &[]),
        (None, Some((turn, it))) => explorer::outlook(language, game, turn, it.worth),
        (None, None) => say!(language, "touch-finding-lines"),
    }];
    slide.is_unfinished = appraisal.is_none() && game.turn().is_some();
    slide.gauge = Gauge::of(language, game, appraisal.map(|it| it.worth.score));
    let lines = appraisal.map_or(&[][..], |appraisal| &appraisal.lines);
    slide.point(game, lines.first().map(|line| line.moves[0]));
    slide.proposals = Vec::from_iter(lines.iter().map(|line| {
        let worth = line.worth.map(|it| explorer::worth(language, it));
        let moves = explorer::numbered_line(game, line).join(" ");
        Proposal::new(game, line.moves[0], worth, &moves)
    }));
    explorer::way_back(easel, exploration).inspect(|back| slide.offer("back", back));
    slide
}

fn of_book(easel: Easel, line: &BookLine) -> Slide {
    let (language, game, (offered, score)) = (easel.language, &line.game, line.entry());
    let (ply, here) = (game.plies(), act(easel, Act::Show));
    let mut slide = Slide::of(game.clone(), ply, line.heading(language), here);
    slide.comments.extend(opening::name(language, game, true));
    slide
        .comments
        .push(match (offered.is_empty(), score.filter(|_| ply > 0)) {
            (true, _) => say!(language, "book-ends"),
            (false, Some(score)) => advice::assessment(language, game, score),
            (false, None) => say!(language, "book-start"),
        });
    slide.steps = steps_from(easel, &easel.study.spot, ply + 1);
    slide.gauge = Gauge::of(language, game, score);
    let leaving = branching(easel, game, ply);
    slide.offer_moves(game, |legal| {
        let known = offered.iter().find(|(it, ..)| Move::Checkers(*it) == legal);
        known.map_or_else(|| leaving(legal), |(_, spot, _)| show(easel, spot.clone()))
    });
    slide.proposals = Vec::from_iter(offered.iter().map(|(legal, _, is_sound)| {
        let text = (line.leads_to(language, legal)).unwrap_or_else(|| legal.to_string());
        Proposal::new(
            game,
            Move::Checkers(*legal),
            is_sound.then(|| "✓".to_owned()),
            &text,
        )
    }));
    slide.offer("explore", &easel.explore());
    slide
}
