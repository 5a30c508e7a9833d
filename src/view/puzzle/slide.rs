//! A puzzle on the touch board.

use std::sync::Arc;

use super::{Progress, Sitting};
use crate::{
    engine::{
        chinese::puzzles as chinese,
        puzzles::{Puzzle, Refutation},
    },
    rules::{Game, checkers::Variant},
    view::{
        Language, Press, PuzzlePress, PuzzleSpot, Style,
        review::Exploration,
        say,
        touch::{Course, Slide, Step, Wish},
    },
};

impl Sitting {
    /// Until then nothing that the engine thinks may be shown.
    fn is_over(&self) -> bool {
        matches!(self.progress, Progress::Solved | Progress::Revealed)
    }

    /// The moves that may be seen: those so far with any refutation, or the whole solution once it is shown.
    fn course(&self) -> Course {
        let plies = match self.progress {
            Progress::Revealed => usize::MAX,
            _ => self.spot.ply,
        };
        match (self.puzzle, &self.progress) {
            (_, Progress::Wrong(Refutation::Answer { game, .. })) => {
                Course::Game(Game::Checkers(game.clone()))
            }
            (Puzzle::Checkers(own), _) => Course::Game(Game::Checkers(own.after(plies))),
            (Puzzle::Chinese(own), progress) => {
                let mut moves = Vec::from_iter(own.line.iter().copied().take(plies));
                if let Progress::Wrong(Refutation::Slower { tried, .. }) = progress {
                    moves.push(*tried);
                }
                Course::alone(own.after(0), moves)
            }
        }
    }

    /// The ply that the last press has led to.
    pub fn ply(&self) -> usize {
        match self.progress {
            Progress::Revealed => self.spot.ply,
            _ => self.course().plies(),
        }
    }

    /// The position after `ply` plies, if it may be given to the engine.
    pub fn open_position(&self, ply: usize) -> Option<Game> {
        match self.course() {
            Course::Game(game) if self.is_over() => Some(game.after(ply)),
            _ => None,
        }
    }

    /// With the position after `ply` of the moves that may be seen, and with no bar yet.
    pub fn slide(&self, language: Language, ply: usize) -> Slide {
        let (page, course) = (self.page(language), self.course());
        let (plies, ply) = (course.plies(), ply.min(course.plies()));
        let mut slide = Slide::new(course, ply, page.heading(), Wish::Puzzle(ply));
        slide.is_puzzle = true;
        slide.comments = [vec![page.verdict()], self.small_print(language)].concat();
        slide.bottom = Some(match self.puzzle {
            Puzzle::Checkers(_) if self.solver.profile.fixed_board => {
                Variant::American.white().index()
            }
            Puzzle::Checkers(own) => own.position.turn().index(),
            Puzzle::Chinese(_) => 0,
        });
        let step = |ply| match self.progress {
            Progress::Revealed => {
                let spot = PuzzleSpot { ply, ..self.spot };
                Wish::Press(Press::Puzzle(spot, PuzzlePress::Reveal))
            }
            Progress::Wrong(_) if ply == self.spot.ply => Wish::Press(self.again()),
            _ => Wish::Puzzle(ply),
        };
        slide.steps = (0..=plies).map(|ply| Some(step(ply))).collect();

        let button = |label, press| page.button(label, press, Style::Secondary);
        let reveal = button(say!(language, "button-show-solution"), PuzzlePress::Reveal);
        match self.progress {
            Progress::Asking(_) | Progress::Picked(_) => {
                let attempt = |name| Wish::Press(Press::Puzzle(self.spot, PuzzlePress::Try(name)));
                let moves = self.moves(ply).into_iter().filter(|_| ply == plies);
                slide.moves = moves.map(|(step, name)| (step, attempt(name))).collect();
                slide.offer("hint", &reveal);
            }
            Progress::Wrong(_) => {
                let again = button(say!(language, "button-puzzle-again"), PuzzlePress::Skip(0));
                slide.branch = Some(self.spot.ply);
                slide.offer("yes", &again);
                slide.offer("hint", &reveal);
            }
            Progress::Solved | Progress::Revealed => {
                let next = self.puzzle.solution().into_iter().nth(ply);
                let mut moves = self.moves(ply).into_iter();
                slide.arrow = moves.find_map(|(step, name)| (Some(name) == next).then_some(step));
                for (kind, button) in ["yes", "puzzle"].into_iter().zip(&page.others()[0]) {
                    slide.offer(kind, button);
                }
            }
        }
        if let Some(game) = self.open_position(ply) {
            let (given, from) = (0, None);
            let exploration = Arc::new(Exploration { game, given, from });
            slide.offer_exploring(language, &exploration);
        }
        slide
    }

    /// The legal moves after `ply` plies of the solution, with their names.
    fn moves(&self, ply: usize) -> Vec<(Step, String)> {
        match self.puzzle {
            Puzzle::Checkers(own) => {
                let game = Game::Checkers(own.after(ply));
                let described = |legal| (Step::of(&game, legal), game.move_name(legal));
                game.legal_moves().into_iter().map(described).collect()
            }
            Puzzle::Chinese(own) => {
                let pegs = own.after(ply);
                let described = |legal| (Step::along(pegs.route(legal)), chinese::name(legal));
                let moves = pegs.holes().flat_map(|peg| pegs.moves_from(peg));
                moves.map(described).collect()
            }
        }
    }
}
