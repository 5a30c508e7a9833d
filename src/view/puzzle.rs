//! Checkers puzzles.

use super::{
    Button, MAX_ROWS, Message, Press, PuzzlePress, PuzzleSpot, Style, board, keypad,
    scene::{CheckersScene, Scene, Subject},
    words::counted,
};
use crate::{
    engine::checkers::puzzles::{Difficulty, Puzzle},
    rules::checkers::{Game, Side},
    table::Profile,
};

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
    puzzle: &Puzzle,
    spot: PuzzleSpot,
    progress: Progress,
    profile: &Profile,
    today: u32,
) -> Message {
    let mut game = Game::new(puzzle.position);
    for played in puzzle.line.iter().take(spot.ply) {
        game.play(*played).expect("a solution is legal");
    }
    let solver = puzzle.position.turn();
    let mut scene = CheckersScene::of(
        &game,
        if profile.fixed_board {
            Side::White
        } else {
            solver
        },
    );
    let grade = puzzle.difficulty.name();
    let mut lines = vec![format!(
        "### {} ({grade})",
        if spot.day == 0 {
            "Puzzle"
        } else {
            "Puzzle of the day"
        }
    )];
    let solution = || {
        puzzle
            .line
            .iter()
            .map(ToString::to_string)
            .collect::<Vec<_>>()
            .join("  ")
    };
    let reply = game.moves().last().filter(|_| spot.ply > 0);
    lines.push(match (progress, reply) {
        (Progress::Asking(_), None) => {
            format!("**{solver} to move and win.** Only one move does it.")
        }
        (Progress::Asking(_), Some(reply)) => format!(
            "✅ Right! {} answers **{reply}**. What now?",
            solver.other()
        ),
        (Progress::Wrong, _) => {
            format!("❌ That lets the win slip. Try another move for **{solver}**.")
        }
        (Progress::Solved, _) => format!(
            "🎉 **Solved!** {solver} has a won game after {}.",
            solution()
        ),
        (Progress::Revealed, _) => format!("The solution is **{}**.", solution()),
    });
    if spot.day > 0 && profile.best_puzzle_streak > 0 {
        let done = if profile.puzzle_day == today {
            " Today's is done."
        } else {
            ""
        };
        let streak = counted(profile.streak_on(today), "day");
        lines.push(format!(
            "-# 🔥 Your streak: {streak}; your best: {}.{done}",
            profile.best_puzzle_streak
        ));
    }

    let button = |label: &str, press: PuzzlePress, style: Style| {
        Button::new(label, &Press::Puzzle(spot, press), style)
    };
    let rows = match progress {
        Progress::Asking(_) | Progress::Wrong => {
            let names = game
                .position()
                .legal_moves()
                .into_iter()
                .map(|legal| legal.to_string());
            let choices = names
                .map(|name| button(&name, PuzzlePress::Try(name.clone()), Style::Primary))
                .collect();
            let skipped = if let Progress::Asking(skipped) = progress {
                skipped
            } else {
                0
            };
            let (mut rows, more) = keypad::page(choices, skipped, MAX_ROWS - 1);
            let more = more
                .map(|skipped| button("More moves", PuzzlePress::Skip(skipped), Style::Secondary));
            rows.push(
                more.into_iter()
                    .chain([button(
                        "Show solution",
                        PuzzlePress::Reveal,
                        Style::Secondary,
                    )])
                    .collect(),
            );
            rows
        }
        Progress::Solved | Progress::Revealed => {
            scene
                .advice
                .extend(puzzle.line.get(spot.ply).map(|next| next.path().to_vec()));
            let another = |(index, difficulty): (usize, &Difficulty)| {
                Button::new(
                    format!("Another: {}", difficulty.name()),
                    &Press::NewPuzzle(index),
                    Style::Secondary,
                )
            };
            vec![Difficulty::ALL.iter().enumerate().map(another).collect()]
        }
    };
    let picture = Message::new(lines.join("\n"))
        .picture(Scene::new(Subject::Checkers(scene), board::theme(profile)));
    rows.into_iter().fold(picture, Message::row)
}
