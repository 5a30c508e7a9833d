//! A picture in words, for people who cannot see it.

use super::{
    Language, MAX_ALT, markup, say,
    scene::{Chart, CheckersScene, ChineseScene, GameGraph, PEG_LOOKS, Scene, Subject},
    variants,
    words::{self, checkers_side},
};
use crate::rules::{
    checkers::{Piece, Side, Square},
    chinese::Hole,
};

/// Items in a list before "and 5 more", tried in turn until the text fits.
const LIST_LIMITS: [usize; 7] = [usize::MAX, 60, 40, 25, 15, 8, 3];

impl Scene {
    /// The picture's alt text, of at most [`MAX_ALT`] characters. If need be, the longest lists are cut short.
    pub fn alt(&self, language: Language) -> String {
        let mut text = String::new();
        for limit in LIST_LIMITS {
            let mut prose = Prose {
                language,
                sentences: Vec::new(),
                limit,
                ended: self.ended,
            };
            match &self.subject {
                Subject::Checkers(scene) => prose.checkers(scene),
                Subject::Chinese(scene) => prose.chinese(scene),
                Subject::Ratings(scene) => prose.ratings(&scene.lines),
                Subject::Results(scene) => prose.results(&scene.chart),
            }
            if let Some(graph) = &self.graph {
                prose.graph(graph);
            }
            text = prose.sentences.join(" ");
            if text.chars().count() <= MAX_ALT {
                return text;
            }
        }
        markup::cut(&text, MAX_ALT)
    }
}

struct Prose {
    language: Language,
    sentences: Vec<String>,
    limit: usize,
    ended: bool,
}

impl Prose {
    fn add(&mut self, sentence: String) {
        self.sentences.push(sentence);
    }

    /// Adds a sentence about a list, unless the list is empty.
    fn list(
        &mut self,
        items: impl IntoIterator<Item: ToString>,
        sentence: impl FnOnce(String) -> String,
    ) {
        let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        if items.is_empty() {
            return;
        }
        let (language, more) = (self.language, items.len().saturating_sub(self.limit));
        let shown = words::series(language, &items[..items.len() - more]);
        self.add(sentence(match more {
            0 => shown,
            _ => say!(language, "list-and-more", items = shown, count = more),
        }));
    }

    fn checkers(&mut self, scene: &CheckersScene) {
        let (language, position) = (self.language, &scene.position);
        let (variant, game) = (position.variant(), variants::game(position.variant()));
        let [bottom, turn] =
            [scene.bottom, position.turn()].map(|side| checkers_side(variant, side));
        let name = |square: &Square| variant.square_name(*square);
        self.add(say!(language, "alt-checkers", game = game, side = bottom));
        self.add(match position.is_over() {
            true => say!(language, "alt-no-move", side = turn),
            false if self.ended => say!(language, "alt-over"),
            false => say!(language, "alt-turn", side = turn),
        });
        for side in Side::BOTH {
            let squares = |king| {
                let holds =
                    move |square: &Square| position.piece(*square) == Some(Piece { side, king });
                variant.squares().filter(holds).map(|square| name(&square))
            };
            let side = checkers_side(variant, side);
            self.list(squares(false), |men| {
                say!(language, "alt-men", side = side, squares = men)
            });
            self.list(squares(true), |kings| {
                say!(language, "alt-kings", side = side, squares = kings)
            });
        }
        if let Some(last) = scene.last {
            self.add(say!(language, "alt-last-move", move = last.to_string()));
        }
        let victims = scene.taken.iter().map(|(square, piece)| match piece.king {
            true => say!(language, "alt-taken-king", square = name(square)),
            false => say!(language, "alt-taken-man", square = name(square)),
        });
        self.list(victims, |all| say!(language, "alt-taken", pieces = all));
        self.list(scene.must_jump.iter().map(name), |all| {
            say!(language, "alt-must-jump", side = turn, squares = all)
        });
        self.list(&scene.advice, |all| {
            say!(language, "alt-arrows", moves = all)
        });
    }

    fn chinese(&mut self, scene: &ChineseScene) {
        let (language, board) = (self.language, scene.game.board());
        let known = |hole: &&Hole| usize::from(**hole) < board.len();
        let names = |holes: &[Hole]| -> Vec<&str> {
            holes
                .iter()
                .filter(known)
                .map(|&hole| board.hole_name(hole))
                .collect()
        };
        let side = |player: usize| PEG_LOOKS[player % PEG_LOOKS.len()].side;
        let chain = |holes: &Vec<Hole>| names(holes).join("-");
        self.add(say!(
            language,
            "alt-chinese",
            board = words::board(language, board.name())
        ));
        let turn = scene.game.turn().filter(|_| !self.ended);
        match (&scene.opening, turn) {
            (Some(plan), _) => self.list(plan.routes.iter().map(chain), |all| {
                say!(language, "alt-opening", moves = all)
            }),
            (None, Some(player)) => self.add(say!(language, "alt-turn", side = side(player))),
            (None, None) => self.add(say!(language, "alt-over")),
        }
        if let Some(&picked) = names(scene.picked.as_slice()).first() {
            self.add(say!(language, "alt-picked", peg = picked));
            self.list(names(&scene.reach()), |all| {
                say!(language, "alt-reach", holes = all)
            });
        }
        for (player, pegs) in scene.pegs.iter().enumerate() {
            self.list(names(pegs), |all| {
                say!(language, "alt-pegs", side = side(player), holes = all)
            });
        }
        let trails = scene.trails.iter().map(|(player, holes)| say!(language, "alt-trail", side = side(*player), move = chain(holes)));
        let count = scene.trails.len();
        self.list(trails, |all| {
            say!(language, "alt-trails", count = count, moves = all)
        });
        let arrows = scene.advice.iter().map(chain);
        self.list(arrows, |all| say!(language, "alt-arrows", moves = all));
        if let Some(player) = turn {
            self.list(names(scene.game.goal(player)), |all| {
                say!(language, "alt-goal", side = side(player), holes = all)
            });
        }
    }

    fn ratings(&mut self, lines: &[(String, Vec<f64>)]) {
        let language = self.language;
        self.add(say!(language, "alt-ratings"));
        for (label, ratings) in lines {
            let whole = |rating: f64| format!("{rating:.0}");
            let best = whole(ratings.iter().copied().fold(f64::MIN, f64::max));
            self.add(match ratings[..] {
                [] => continue,
                [now] => say!(language, "alt-rating", label = label, now = whole(now)),
                [first, .., now] => say!(
                    language,
                    "alt-rating-line",
                    label = label,
                    first = whole(first),
                    now = whole(now),
                    best = best
                ),
            });
        }
        if lines.iter().all(|(_, ratings)| ratings.is_empty()) {
            self.add(say!(language, "alt-no-ratings"));
        }
    }

    fn results(&mut self, chart: &Chart) {
        let language = self.language;
        match chart {
            Chart::CrossTable(table) => {
                let points = table.rows.iter().map(|(_, points)| points);
                self.list(points, |all| {
                    say!(language, "alt-cross-table", points = all)
                });
            }
            Chart::Bracket(slots) => {
                self.add(say!(language, "alt-bracket"));
                // The last rounds come first, so that they are never cut off.
                for (round, after) in slots.iter().enumerate().skip(1).rev() {
                    self.list(after.iter().flatten(), |all| {
                        say!(language, "alt-bracket-round", round = round, places = all)
                    });
                }
            }
        }
    }

    fn graph(&mut self, graph: &GameGraph) {
        let language = self.language;
        self.add(say!(language, "alt-graph", number = graph.cursor));
        self.list(&graph.mistakes, |all| {
            say!(language, "alt-mistakes", numbers = all)
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Game, checkers, chinese};
    use crate::view::scene::Theme;

    fn alt(subject: Subject) -> String {
        Scene::new(subject, Theme::Classic).alt(Language::default())
    }

    #[test]
    fn checkers_gives_the_turn_every_piece_and_every_mark() {
        let start =
            checkers::Position::from_fen(checkers::Variant::American, "W:W32,K4:B27,K19,12,1")
                .unwrap();
        let mut game = Game::Checkers(checkers::Game::new(start));
        game.play_typed("32x16").unwrap();
        assert_eq!(
            alt(Subject::of(&game, Some(0))),
            "American checkers board, Red at the bottom. Red to move. Red men on 1, 12. White men on 16. \
             White kings on 4. Last move 32x23x16. It took a man on 27, a king on 19. Red must jump from 12."
        );
    }

    fn picked(picture: &str) -> String {
        let board = chinese::read_board("line", chinese::BoardKind::Picture, picture.as_bytes());
        let game = chinese::Game::new(board.unwrap().into(), 2, None).unwrap();
        let mut scene = ChineseScene::of(&game, None);
        scene.picked = Some(0);
        scene.advice = vec![vec![0, 2]];
        alt(Subject::Chinese(scene))
    }

    #[test]
    fn chinese_checkers_gives_the_pegs_and_what_the_picked_one_can_reach() {
        assert_eq!(
            picked("1 1 . . 2 2"),
            "Chinese checkers on the line board. Red to move. The peg on a1 is picked. It can reach a3. \
             Red on a1, a2. Blue on a5, a6. Arrows show a1-a3. Red’s goal is a5, a6."
        );
    }

    #[test]
    fn a_crowded_board_cuts_its_lists_short_and_keeps_the_rest() {
        let text = picked(&format!("{}. . {}", "1 ".repeat(127), "2 ".repeat(127)));
        assert!(text.chars().count() <= MAX_ALT);
        assert!(text.contains("a40 and 87 more. Blue on a130,") && text.contains("Arrows show"));
    }
}
