//! What a page shows of a review, an analysis or a puzzle at one moment, and where each thing on it leads.
//!
//! The page names only a button's place, a move's path or a ply. What those mean stays here, so it can ask for nothing
//! that it has not been offered.

use std::sync::Arc;

use serde::Serialize;
use serde_json::{Value, json};

use super::{
    Course, Gauge, Graph, Place, Step, hello::greeting, state::Control, text::unmarked_among,
};
use crate::{
    rules::{Game, Move},
    table::{Millis, Profile, Seat, TableId},
    view::{Button, Language, Press, long_moves, review::Exploration, say, words},
};

/// Something to be shown.
#[derive(Clone)]
pub enum Wish {
    /// As by a button of the chat's.
    Press(Press),
    /// A new exploration, after the move whose name has this digest.
    Explore(Arc<Exploration>, Option<u32>),
    /// So many plies of the exploration that ends at this position.
    Rewind(TableId, usize),
    /// The page's puzzle as it stands, after so many of its plies.
    Puzzle(usize),
}

pub struct Slide {
    pub course: Course,
    /// How many of its moves lead to the position that is shown.
    pub ply: usize,
    /// Shows it again.
    pub here: Wish,
    /// Whether the engine has more to say of it.
    pub is_unfinished: bool,
    pub is_puzzle: bool,
    /// The side to have at the bottom, if not the usual one.
    pub bottom: Option<usize>,
    pub cast: Option<Cast>,
    /// These three are worded as for the chat.
    pub heading: String,
    pub terms: Option<String>,
    pub comments: Vec<String>,
    /// Where each ply of the course leads, from 0.
    pub steps: Vec<Option<Wish>>,
    /// How many of its moves come before those that were made up.
    pub branch: Option<usize>,
    pub moves: Vec<(Step, Wish)>,
    buttons: Vec<(Control, Wish)>,
    pub arrow: Option<Step>,
    pub gauge: Option<Gauge>,
    pub graph: Option<Graph>,
    pub proposals: Vec<Proposal>,
    pub fen: Option<String>,
}

/// Who played a reviewed game.
#[derive(Clone)]
pub struct Cast {
    /// One that is empty gives way to its side's.
    pub names: Vec<String>,
    /// Those whom the comments may mention.
    pub seats: Vec<Seat>,
}

/// A line of the engine's or a move of the book's, which a tap begins to play.
#[derive(Serialize)]
pub struct Proposal {
    path: Vec<Place>,
    worth: String,
    text: String,
}

impl Proposal {
    pub fn new(game: &Game, first: Move, worth: Option<String>, text: &str) -> Self {
        Self {
            path: Step::of(game, first).path,
            worth: worth.unwrap_or_default(),
            text: unmarked_among(&[], text.trim_start_matches("▸ ")),
        }
    }
}

impl Slide {
    pub fn of(game: Game, ply: usize, heading: String, here: Wish) -> Self {
        Self::new(Course::Game(game), ply, heading, here)
    }

    pub fn new(course: Course, ply: usize, heading: String, here: Wish) -> Self {
        Self {
            course,
            ply,
            here,
            is_unfinished: false,
            is_puzzle: false,
            bottom: None,
            cast: None,
            heading,
            terms: None,
            comments: Vec::new(),
            steps: Vec::new(),
            branch: None,
            moves: Vec::new(),
            buttons: Vec::new(),
            arrow: None,
            gauge: None,
            graph: None,
            proposals: Vec::new(),
            fen: None,
        }
    }

    /// Adds a button of the chat's, as a `ButtonKind` of the page's.
    pub fn offer(&mut self, kind: &'static str, button: &Button) {
        let press = Press::read(&button.id).expect("it was made from a press");
        self.add(
            kind,
            button.label.clone(),
            button.disabled,
            Wish::Press(press),
        );
    }

    pub fn offer_moves(&mut self, game: &Game, wish: impl Fn(Move) -> Wish) {
        let described = |legal| (Step::of(game, legal), wish(legal));
        self.moves = game.legal_moves().into_iter().map(described).collect();
    }

    /// Has `Explore`, or any move, begin `exploration`.
    pub fn offer_exploring(&mut self, language: Language, exploration: &Arc<Exploration>) {
        let (game, begin) = (&exploration.game, |then| {
            Wish::Explore(exploration.clone(), then)
        });
        self.offer_moves(game, |legal| {
            begin(Some(long_moves::digest(&game.move_name(legal))))
        });
        self.add(
            "explore",
            say!(language, "button-explore"),
            false,
            begin(None),
        );
    }

    /// For an exploration that began at a puzzle, which stands at `ply`.
    pub fn offer_puzzle(&mut self, language: Language, ply: usize) {
        self.is_puzzle = true;
        let label = say!(language, "button-back-to-puzzle");
        self.add("back", label, false, Wish::Puzzle(ply));
    }

    /// Draws an arrow for a move in `game`.
    pub fn point(&mut self, game: &Game, advised: Option<Move>) {
        self.arrow = advised.map(|advised| Step::of(game, advised));
    }

    /// A button's id is the same on every slide, so a press that comes after a step still means what it said.
    fn add(&mut self, kind: &'static str, label: String, disabled: bool, wish: Wish) {
        let id = format!("{kind} {label}");
        self.buttons.push((
            Control {
                id,
                kind,
                label,
                disabled,
            },
            wish,
        ));
    }

    pub fn pressed(&self, id: &str) -> Option<&Wish> {
        let found = self.buttons.iter().find(|(button, _)| button.id == id);
        found.map(|(_, wish)| wish)
    }

    pub fn moved(&self, path: &[Place]) -> Option<&Wish> {
        let found = self.moves.iter().find(|(step, _)| step.path == path);
        found.map(|(_, wish)| wish)
    }

    pub fn stepped(&self, ply: usize) -> Option<&Wish> {
        self.steps.get(ply)?.as_ref()
    }

    /// Whether a page that shows `other` has the board and the start for this one.
    pub fn continues(&self, other: &Self) -> bool {
        self.course.id() == other.course.id()
    }

    pub fn hello(
        &self,
        language: Language,
        profile: &Profile,
        now: Millis,
    ) -> impl Serialize + use<> {
        let (course, game) = (&self.course, self.course.game());
        let usual = game.variant().map_or(0, |variant| variant.white().index());
        let bottom = vec![self.bottom.unwrap_or(usual)];
        greeting(
            language,
            game,
            course.id(),
            course.start(),
            bottom,
            profile,
            now,
        )
    }

    /// The frame that brings a page from `seen`, which this [`continues`](Self::continues). `counter` is the number of
    /// the page's request that led here.
    pub fn frame(&self, language: Language, seen: Option<&Self>, counter: u64) -> Value {
        let (game, cast) = (self.course.game(), self.cast.as_ref());
        let plain = |line: &str| unmarked_among(cast.map_or(&[], |cast| &cast.seats), line);
        let mut comments = self.comments.iter().flat_map(|it| it.lines()).map(plain);
        let player = |seat: usize| {
            let name = cast
                .map(|cast| cast.names[seat].clone())
                .filter(|it| !it.is_empty());
            let side = || {
                say!(
                    language,
                    "side",
                    side = words::side(game.discipline(), seat)
                )
            };
            json!({"name": name.unwrap_or_else(side), "bot": false})
        };
        let (kept, played) = self.course.since(language, seen.map(|seen| &seen.course));
        let turn = self.course.turn(self.ply);
        json!({
            "type": "state",
            "kept": kept,
            "played": played,
            "game": {
                "counter": counter,
                "pieces": "",
                "turn": turn,
                "players": Value::from_iter((0..game.players()).map(player)),
                "clock": null,
                "terms": plain(self.terms.as_deref().unwrap_or_default()),
                "status": comments.next().unwrap_or_default(),
                "notes": Value::from_iter(comments),
                "over": false,
                "buttons": [],
            },
            "you": {
                "seat": turn.filter(|_| !self.moves.is_empty()),
                "moves": Vec::from_iter(self.moves.iter().map(|(step, _)| step)),
                "queueable": [],
                "status": null,
                "buttons": Vec::from_iter(self.buttons.iter().map(|(button, _)| button)),
            },
            "study": {
                "heading": plain(&self.heading),
                "puzzle": self.is_puzzle,
                "ply": self.ply,
                "first": self.steps.iter().position(Option::is_some).unwrap_or(self.ply),
                "branch": self.branch,
                "unfinished": self.is_unfinished,
                "arrow": self.arrow,
                "gauge": self.gauge,
                "graph": self.graph,
                "proposals": self.proposals,
                "fen": self.fen,
            },
        })
    }
}
