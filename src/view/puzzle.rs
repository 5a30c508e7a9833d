//! Checkers puzzles.

use super::{
    Button, Language, MAX_ROWS, Message, Press, PuzzlePress, PuzzleSpot, Style, board,
    directory::at_most,
    keypad,
    markup::mention,
    say,
    scene::{CheckersScene, Scene, Subject, Theme},
    words::checkers_side,
};
use crate::{
    engine::checkers::puzzles::{Difficulty, Puzzle},
    rules::checkers::{Game, Variant},
    table::{Profile, UserId},
};

/// How many of yesterday's solvers a post names.
const MOST_SOLVERS: usize = 50;

/// What has just happened in a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    /// Waiting for a move, with this many choices passed over.
    Asking(usize),
    Wrong,
    Solved,
    Revealed,
}

pub fn message(
    language: Language,
    puzzle: &Puzzle,
    spot: PuzzleSpot,
    progress: Progress,
    profile: &Profile,
    today: u32,
) -> Message {
    let mut game = Game::new(puzzle.position.into());
    for played in puzzle.line.iter().take(spot.ply) {
        game.play(*played).expect("a solution is legal");
    }
    let difficulty = puzzle.difficulty.name();
    let heading = match spot.day {
        0 => say!(language, "puzzle-extra", difficulty = difficulty),
        _ => say!(language, "puzzle-daily", difficulty = difficulty),
    };
    let mut lines = vec![heading, verdict(language, puzzle, &game, progress)];
    if spot.day > 0 && profile.best_puzzle_streak > 0 {
        lines.push(streak(language, profile, today));
    }
    let bottom = match profile.fixed_board {
        true => Variant::American.white(),
        false => puzzle.position.turn(),
    };
    let mut scene = CheckersScene::of(&game, bottom);
    let rows = match progress {
        Progress::Asking(skipped) => choices(language, &game, spot, skipped),
        Progress::Wrong => choices(language, &game, spot, 0),
        Progress::Solved | Progress::Revealed => {
            let next = puzzle.line.get(spot.ply);
            scene.advice.extend(next);
            vec![others(language)]
        }
    };
    let scene = Scene::new(Subject::Checkers(scene), board::theme(profile));
    let picture = Message::new(lines.join("\n")).picture(language, scene);
    rows.into_iter().fold(picture, Message::row)
}

/// A server's post of a day's puzzle, which names those who solved the one before.
pub fn post(language: Language, puzzle: &Puzzle, day: u32, solvers: &[UserId]) -> Message {
    let (game, difficulty) = (Game::new(puzzle.position.into()), puzzle.difficulty.name());
    let mut lines = vec![
        say!(language, "puzzle-daily", difficulty = difficulty),
        verdict(language, puzzle, &game, Progress::Asking(0)),
        say!(language, "puzzle-post"),
    ];
    if !solvers.is_empty() {
        let names = at_most(
            language,
            solvers.iter().copied().map(mention).collect(),
            MOST_SOLVERS,
        );
        lines.push(say!(language, "puzzle-solvers", players = names));
    }
    let subject = Subject::Checkers(CheckersScene::of(&game, puzzle.position.turn()));
    let solve = Button::new(
        say!(language, "button-solve"),
        &Press::Solve { day },
        Style::Primary,
    );
    (Message::new(lines.join("\n")).picture(language, Scene::new(subject, Theme::Classic)))
        .row([solve])
}

/// The task, or how the last try went.
fn verdict(language: Language, puzzle: &Puzzle, game: &Game, progress: Progress) -> String {
    let solver = puzzle.position.turn();
    let [side, other] = [solver, solver.other()].map(|side| checkers_side(Variant::American, side));
    let solution: Vec<_> = puzzle.line.iter().map(ToString::to_string).collect();
    let solution = solution.join("  ");
    match (progress, game.last_move().map(|last| last.to_string())) {
        (Progress::Asking(_), None) => say!(language, "puzzle-task", side = side),
        (Progress::Asking(_), Some(reply)) => {
            say!(language, "puzzle-right", side = other, move = reply)
        }
        (Progress::Wrong, _) => say!(language, "puzzle-wrong", side = side),
        (Progress::Solved, _) => say!(language, "puzzle-solved", side = side, moves = solution),
        (Progress::Revealed, _) => say!(language, "puzzle-revealed", moves = solution),
    }
}

fn streak(language: Language, profile: &Profile, today: u32) -> String {
    let (days, best) = (profile.streak_on(today), profile.best_puzzle_streak);
    match profile.puzzle_day == today {
        true => say!(language, "puzzle-streak-done", count = days, best = best),
        false => say!(language, "puzzle-streak", count = days, best = best),
    }
}

fn choices(language: Language, game: &Game, spot: PuzzleSpot, skipped: usize) -> Vec<Vec<Button>> {
    let button =
        |label: String, press, style| Button::new(label, &Press::Puzzle(spot, press), style);
    let attempt = |name: String| button(name.clone(), PuzzlePress::Try(name), Style::Primary);
    let moves = game.position().legal_moves();
    let attempts = moves.iter().map(ToString::to_string).map(attempt).collect();
    let (mut rows, more) = keypad::page(attempts, skipped, MAX_ROWS - 1);
    let more = more.map(|skipped| {
        (
            say!(language, "button-more-moves"),
            PuzzlePress::Skip(skipped),
        )
    });
    let reveal = (say!(language, "button-show-solution"), PuzzlePress::Reveal);
    let last = more.into_iter().chain([reveal]);
    rows.push(
        last.map(|(label, press)| button(label, press, Style::Secondary))
            .collect(),
    );
    rows
}

/// A button for another puzzle of each difficulty.
fn others(language: Language) -> Vec<Button> {
    let another = |(index, difficulty): (usize, &Difficulty)| {
        let label = say!(
            language,
            "button-another-puzzle",
            difficulty = difficulty.name()
        );
        Button::new(label, &Press::NewPuzzle(index), Style::Secondary)
    };
    Difficulty::ALL.iter().enumerate().map(another).collect()
}
