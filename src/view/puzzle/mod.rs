//! Puzzles.

mod slide;

use super::{
    Button, Language, MAX_ROWS, Message, Press, PuzzlePress, PuzzleSpot, Style, advice, board,
    directory::at_most,
    keypad,
    markup::mention,
    say,
    scene::{CheckersScene, ChineseScene, Scene, Subject, Theme},
    touch,
    words::{self, checkers_side},
};
use crate::{
    engine::{
        chinese::puzzles::{self as chinese, Pegs},
        puzzles::{Difficulty, Puzzle, Refutation},
    },
    layout::Layout,
    rules::{Game, GameKind, checkers::Variant, chinese::Hole},
    table::{Profile, RatingChange, Solving, UserId},
};

/// How many of yesterday's solvers a post names.
const MOST_SOLVERS: usize = 50;

/// What has just happened in a puzzle.
#[derive(Clone, Debug)]
pub enum Progress {
    /// Waiting for a move, with this many choices passed over.
    Asking(usize),
    /// Waiting for the hole that this peg goes to.
    Picked(Hole),
    Wrong(Refutation),
    Solved,
    Revealed,
}

/// The person who is solving.
#[derive(Clone)]
pub struct Solver {
    pub profile: Profile,
    pub solving: Solving,
    /// What this tap did to their rating.
    pub change: Option<RatingChange>,
    pub today: u32,
}

/// Where someone stands in a puzzle, before it is worded for the chat or for the touch board.
#[derive(Clone)]
pub struct Sitting {
    pub puzzle: Puzzle,
    pub spot: PuzzleSpot,
    pub progress: Progress,
    pub solver: Solver,
}

impl Sitting {
    /// `offers_board` tells that the touch board is served.
    pub fn message(&self, language: Language, offers_board: bool) -> Message {
        let (
            Self {
                puzzle,
                spot,
                solver,
                ..
            },
            page,
        ) = (self, self.page(language));
        let mut lines = vec![page.heading(), page.verdict()];
        if let Progress::Wrong(_) = self.progress {
            lines.push(say!(language, "puzzle-retry"));
        }
        lines.extend(self.small_print(language));
        let scene = Scene {
            ended: puzzle.kind() == GameKind::ChineseCheckers
                && spot.ply == puzzle.solution().len(),
            ..Scene::new(
                page.subject(solver.profile.fixed_board),
                board::theme(&solver.profile),
            )
        };
        let mut rows = page.rows();
        if let Some(last) = rows.last_mut().filter(|_| offers_board) {
            last.push(touch::open_button(language, self.again()));
        }
        let text = Message::new(lines.join("\n")).reopened_by(self.again());
        rows.into_iter()
            .fold(text.picture(language, scene), Message::row)
    }

    /// The press that comes back here, and is no new try.
    pub fn again(&self) -> Press {
        let press = match self.progress {
            Progress::Revealed => PuzzlePress::Reveal,
            _ => PuzzlePress::Skip(0),
        };
        Press::Puzzle(self.spot, press)
    }

    fn page(&self, language: Language) -> Page<'_> {
        Page {
            language,
            puzzle: self.puzzle,
            spot: self.spot,
            progress: &self.progress,
        }
    }

    fn small_print(&self, language: Language) -> Vec<String> {
        let mut lines = Vec::from_iter(self.page(language).themes());
        lines.push(rating(language, self.puzzle, &self.solver));
        lines.extend(streak(language, self.spot.day, &self.solver));
        lines
    }
}

/// A server's post of a day's puzzle, which names those who solved the one before.
pub fn post(language: Language, puzzle: Puzzle, day: u32, solvers: &[UserId]) -> Message {
    let spot = PuzzleSpot {
        puzzle: puzzle.fingerprint(),
        ply: 0,
        day,
        posted: true,
        theme: None,
    };
    let page = Page {
        language,
        puzzle,
        spot,
        progress: &Progress::Asking(0),
    };
    let mut lines = vec![
        page.heading(),
        page.verdict(),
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
    let solve = Button::new(
        say!(language, "button-solve"),
        &Press::Solve { day },
        Style::Primary,
    );
    let scene = Scene::new(page.subject(false), Theme::Classic);
    (Message::new(lines.join("\n")).picture(language, scene)).row([solve])
}

fn rating(language: Language, puzzle: Puzzle, solver: &Solver) -> String {
    let (own, rating) = (solver.solving.rating(puzzle.kind()).points, puzzle.rating());
    match solver.change {
        Some(RatingChange { before, after }) => {
            let change = format!("{:+}", after - before);
            say!(
                language,
                "puzzle-rating-change",
                before = before,
                after = after,
                change = change
            )
        }
        None => say!(language, "puzzle-rating", own = own, rating = rating),
    }
}

/// In the puzzle of `day`, which is 0 for any other.
fn streak(language: Language, day: u32, solver: &Solver) -> Option<String> {
    let Solver { profile, today, .. } = *solver;
    let (days, best) = (profile.streak_on(today), profile.best_puzzle_streak);
    match day {
        0 => None,
        _ if profile.puzzle_day == today => Some(say!(
            language,
            "puzzle-streak-done",
            count = days,
            best = best
        )),
        _ if !solver.solving.earns(day) => Some(say!(language, "puzzle-no-streak")),
        _ => (best > 0).then(|| say!(language, "puzzle-streak", count = days, best = best)),
    }
}

struct Page<'a> {
    language: Language,
    puzzle: Puzzle,
    spot: PuzzleSpot,
    progress: &'a Progress,
}

impl Page<'_> {
    fn heading(&self) -> String {
        let (language, difficulty) = (self.language, self.puzzle.difficulty().name());
        match self.spot.day {
            0 => say!(language, "puzzle-extra", difficulty = difficulty),
            _ => say!(language, "puzzle-daily", difficulty = difficulty),
        }
    }

    /// The task, or how the last try went.
    fn verdict(&self) -> String {
        let (language, ply, mut solution) = (self.language, self.spot.ply, self.puzzle.solution());
        let (left, moves) = (solution.len() - ply, solution.join("  "));
        let [side, other] = match self.puzzle {
            Puzzle::Checkers(own) => [own.position.turn(), own.position.turn().other()]
                .map(|side| checkers_side(Variant::American, side)),
            Puzzle::Chinese(_) => ["red"; 2],
        };
        match (self.progress, self.puzzle.kind()) {
            (Progress::Picked(peg), _) => say!(
                language,
                "guide-hole",
                peg = chinese::star().board().hole_name(*peg)
            ),
            (Progress::Asking(_), GameKind::Checkers) if ply == 0 => {
                say!(language, "puzzle-task", side = side)
            }
            (Progress::Asking(_), GameKind::Checkers) => {
                say!(language, "puzzle-right", side = other, move = &solution[ply - 1])
            }
            (Progress::Asking(_), GameKind::ChineseCheckers) if ply == 0 => {
                say!(language, "puzzle-fill", count = left)
            }
            (Progress::Asking(_), GameKind::ChineseCheckers) => {
                say!(language, "puzzle-fill-right", count = left)
            }
            (Progress::Wrong(Refutation::Answer { game, score }), _) => {
                let game = Game::Checkers(game.clone());
                let mut names = game.move_names();
                let (answer, tried) = (
                    names.pop().unwrap_or_default(),
                    names.pop().unwrap_or_default(),
                );
                let mut lines = vec![say!(
                    language,
                    "puzzle-refuted",
                    tried = tried,
                    side = other,
                    answer = answer
                )];
                lines.extend(
                    game.turn()
                        .map(|_| advice::assessment(language, &game, *score)),
                );
                lines.join(" ")
            }
            (Progress::Wrong(Refutation::Slower { tried, moves }), _) => {
                let tried = chinese::name(*tried);
                say!(
                    language,
                    "puzzle-slower",
                    tried = tried,
                    count = *moves,
                    extra = moves + 1 - left
                )
            }
            (Progress::Solved, GameKind::Checkers) => {
                say!(language, "puzzle-solved", side = side, moves = moves)
            }
            (Progress::Solved, GameKind::ChineseCheckers) => {
                say!(language, "puzzle-filled", moves = moves)
            }
            (Progress::Revealed, _) => {
                if let Some(next) = solution.get_mut(ply) {
                    *next = format!("▶{next}");
                }
                say!(language, "puzzle-revealed", moves = solution.join("  "))
            }
        }
    }

    /// They would give the solution away, so until the end there is only the one that was asked for.
    fn themes(&self) -> Option<String> {
        let themes = match self.progress {
            Progress::Solved | Progress::Revealed => self.puzzle.themes(),
            _ => self.spot.theme.as_slice(),
        };
        let language = self.language;
        let names = Vec::from_iter(
            themes
                .iter()
                .map(|it| say!(language, "puzzle-theme", theme = it.name())),
        );
        (!names.is_empty()).then(|| {
            say!(
                language,
                "puzzle-themes",
                themes = words::series(language, &names)
            )
        })
    }

    fn subject(&self, fixed_board: bool) -> Subject {
        let (ply, revealed) = (self.spot.ply, matches!(self.progress, Progress::Revealed));
        match self.puzzle {
            Puzzle::Checkers(own) => {
                let bottom = match fixed_board {
                    true => Variant::American.white(),
                    false => own.position.turn(),
                };
                let mut scene = match self.progress {
                    Progress::Wrong(Refutation::Answer { game, .. }) => {
                        CheckersScene::of(game, bottom)
                    }
                    _ => CheckersScene::of(&own.after(ply), bottom),
                };
                scene.advice.extend(own.line.get(ply).filter(|_| revealed));
                Subject::Checkers(scene)
            }
            Puzzle::Chinese(own) => {
                let last = match self.progress {
                    Progress::Wrong(Refutation::Slower { tried, .. }) => {
                        Some((own.after(ply), *tried))
                    }
                    _ => ply
                        .checked_sub(1)
                        .map(|last| (own.after(last), own.line[last])),
                };
                let pegs = last.map_or(own.after(0), |(before, played)| before.after(played));
                let next = own.line.get(ply).filter(|_| revealed);
                Subject::Chinese(ChineseScene {
                    pegs: vec![pegs.holes().collect()],
                    trails: Vec::from_iter(last.map(|(before, played)| (0, before.route(played)))),
                    advice: Vec::from_iter(next.map(|next| pegs.route(*next))),
                    picked: self.picked(),
                    ..ChineseScene::of(chinese::star(), Some(0))
                })
            }
        }
    }

    fn picked(&self) -> Option<Hole> {
        match self.progress {
            Progress::Picked(peg) => Some(*peg),
            _ => None,
        }
    }

    fn button(&self, label: impl Into<String>, press: PuzzlePress, style: Style) -> Button {
        Button::new(label, &Press::Puzzle(self.spot, press), style)
    }

    fn rows(&self) -> Vec<Vec<Button>> {
        let language = self.language;
        let (skipped, back) = match self.progress {
            Progress::Solved => return self.others(),
            Progress::Revealed => return [vec![self.stepper()], self.others()].concat(),
            Progress::Asking(skipped) => (*skipped, None),
            Progress::Picked(_) => (0, Some(say!(language, "button-back"))),
            Progress::Wrong(_) => (0, Some(say!(language, "button-puzzle-again"))),
        };
        let (mut rows, more) = keypad::page(self.choices(), skipped, MAX_ROWS - 1);
        let last = [
            back.map(|label| (label, PuzzlePress::Skip(0))),
            more.map(|skipped| {
                (
                    say!(language, "button-more-moves"),
                    PuzzlePress::Skip(skipped),
                )
            }),
            Some((say!(language, "button-show-solution"), PuzzlePress::Reveal)),
        ];
        let grey = |(label, press)| self.button(label, press, Style::Secondary);
        rows.push(last.into_iter().flatten().map(grey).collect());
        rows
    }

    /// Every next tap towards a move.
    fn choices(&self) -> Vec<Button> {
        match self.puzzle {
            Puzzle::Checkers(own) => {
                let attempt = |name: String| {
                    self.button(&name, PuzzlePress::Try(name.clone()), Style::Primary)
                };
                let moves = own.after(self.spot.ply).position().legal_moves();
                moves.iter().map(ToString::to_string).map(attempt).collect()
            }
            Puzzle::Chinese(own) => self.holes(own.after(self.spot.ply)),
        }
    }

    /// The pegs that can move, or where the picked one can go, in the picture's order.
    fn holes(&self, pegs: Pegs) -> Vec<Button> {
        let mut taps: Vec<_> = match self.picked() {
            Some(peg) => (pegs.moves_from(peg))
                .map(|legal| (legal.to, PuzzlePress::Try(chinese::name(legal))))
                .collect(),
            None => (pegs
                .holes()
                .filter(|peg| pegs.moves_from(*peg).next().is_some()))
            .map(|peg| (peg, PuzzlePress::Pick(peg)))
            .collect(),
        };
        let (star, order) = (
            chinese::star(),
            Layout::of(chinese::star(), Some(0)).chart.reading_order(),
        );
        taps.sort_by_key(|(hole, _)| order[usize::from(*hole)]);
        let button =
            |(hole, press)| self.button(star.board().hole_name(hole), press, Style::Primary);
        taps.into_iter().map(button).collect()
    }

    /// Through the solution, a move at a time.
    fn stepper(&self) -> Vec<Button> {
        let (language, now, end) = (self.language, self.spot.ply, self.puzzle.solution().len());
        let step = |label, ply| {
            let press = Press::Puzzle(PuzzleSpot { ply, ..self.spot }, PuzzlePress::Reveal);
            Button::new(label, &press, Style::Primary).unless(ply == now)
        };
        vec![
            step(say!(language, "button-previous"), now.saturating_sub(1)),
            step(say!(language, "button-next"), end.min(now + 1)),
        ]
    }

    /// The next puzzle, one of the other game, and in checkers one of each difficulty.
    fn others(&self) -> Vec<Vec<Button>> {
        let (language, kind) = (self.language, self.puzzle.kind());
        let grey = |label, press| Button::new(label, &press, Style::Secondary);
        let next = Press::NextPuzzle(kind, self.spot.theme);
        let mut first = vec![Button::new(
            say!(language, "button-next-puzzle"),
            &next,
            Style::Success,
        )];
        for other in GameKind::ALL.into_iter().filter(|other| *other != kind) {
            first.push(grey(
                say!(language, "button-other-puzzle", kind = other.name()),
                Press::NextPuzzle(other, None),
            ));
        }
        let graded = |(index, difficulty): (usize, &Difficulty)| {
            grey(
                say!(
                    language,
                    "button-another-puzzle",
                    difficulty = difficulty.name()
                ),
                Press::NewPuzzle(index),
            )
        };
        match kind {
            GameKind::Checkers => vec![
                first,
                Difficulty::ALL.iter().enumerate().map(graded).collect(),
            ],
            GameKind::ChineseCheckers => vec![first],
        }
    }
}
