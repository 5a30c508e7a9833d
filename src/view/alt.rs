//! A picture in words, for people who cannot see it.

use super::{
    MAX_ALT,
    scene::{CheckersScene, ChineseScene, GameGraph, NO_RATINGS, PEG_LOOKS, Scene, Subject},
};
use crate::rules::{
    checkers::{Piece, Side, Square},
    chinese::Hole,
};

/// Items in a list before "and 5 more", tried in turn until the text fits.
const LIST_LIMITS: [usize; 7] = [usize::MAX, 60, 40, 25, 15, 8, 3];

impl Scene {
    /// The picture's alt text, of at most [`MAX_ALT`] characters. If need be, the longest lists are cut short.
    pub fn alt(&self) -> String {
        let mut text = String::new();
        for limit in LIST_LIMITS {
            let mut prose = Prose {
                sentences: Vec::new(),
                limit,
                ended: self.ended,
            };
            match &self.subject {
                Subject::Checkers(scene) => prose.checkers(scene),
                Subject::Chinese(scene) => prose.chinese(scene),
                Subject::Ratings(lines) => prose.ratings(lines),
            }
            if let Some(graph) = &self.graph {
                prose.graph(graph);
            }
            text = prose.sentences.join(". ") + ".";
            if text.chars().count() <= MAX_ALT {
                return text;
            }
        }
        text.chars().take(MAX_ALT - 1).chain(['…']).collect()
    }
}

struct Prose {
    sentences: Vec<String>,
    limit: usize,
    ended: bool,
}

impl Prose {
    fn say(&mut self, sentence: impl Into<String>) {
        self.sentences.push(sentence.into());
    }

    /// Says nothing of an empty list.
    fn list<T: ToString>(&mut self, heading: &str, items: impl IntoIterator<Item = T>) {
        let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        let more = items.len().saturating_sub(self.limit);
        items.truncate(self.limit);
        match (items.join(", "), more) {
            _ if items.is_empty() => {}
            (all, 0) => self.say(format!("{heading} {all}")),
            (some, more) => self.say(format!("{heading} {some} and {more} more")),
        }
    }

    fn checkers(&mut self, scene: &CheckersScene) {
        let (position, turn) = (&scene.position, scene.position.turn());
        self.say(format!("Checkers board, {} at the bottom", scene.bottom));
        self.say(match position.is_over() {
            true => format!("{turn} has no move"),
            false if self.ended => "The game is over".to_owned(),
            false => format!("{turn} to move"),
        });
        for side in [Side::Red, Side::White] {
            for (king, kind) in [(false, "men"), (true, "kings")] {
                let stands =
                    |square: &Square| position.piece(*square) == Some(Piece { side, king });
                self.list(&format!("{side} {kind} on"), (1..=32).filter(stands));
            }
        }
        if !scene.trail.is_empty() {
            self.say(format!("Last move {}", checkers_path(&scene.trail)));
        }
        let victim = |(square, piece): &(Square, Piece)| {
            format!("a {} on {square}", if piece.king { "king" } else { "man" })
        };
        self.list("It took", scene.taken.iter().map(victim));
        self.list(&format!("{turn} must jump from"), &scene.must_jump);
        self.list(
            "Arrows show",
            scene.advice.iter().map(|path| checkers_path(path)),
        );
    }

    fn chinese(&mut self, scene: &ChineseScene) {
        let board = scene.game.board();
        let known = |hole: &&Hole| usize::from(**hole) < board.len();
        let names = |holes: &[Hole]| -> Vec<&str> {
            holes
                .iter()
                .filter(known)
                .map(|&hole| board.hole_name(hole))
                .collect()
        };
        let colour = |player: usize| PEG_LOOKS[player % PEG_LOOKS.len()].colour;
        let chain = |holes: &Vec<Hole>| names(holes).join("-");
        self.say(format!("Chinese checkers on the {} board", board.name()));
        let turn = scene.game.turn().filter(|_| !self.ended);
        match (&scene.opening, turn) {
            (Some(plan), _) => self.list("The best opening is", plan.routes.iter().map(chain)),
            (None, Some(player)) => self.say(format!("{} to move", colour(player))),
            (None, None) => self.say("The game is over"),
        }
        if let Some(picked) = names(scene.picked.as_slice()).first() {
            self.say(format!("The peg on {picked} is picked"));
            self.list("It can reach", names(&scene.reach()));
        }
        for (player, pegs) in scene.pegs.iter().enumerate() {
            self.list(&format!("{} on", colour(player)), names(pegs));
        }
        let played =
            |(player, holes): &(usize, Vec<Hole>)| format!("{} {}", colour(*player), chain(holes));
        let heading = if scene.trails.len() == 1 {
            "Last move:"
        } else {
            "Last moves:"
        };
        self.list(heading, scene.trails.iter().map(played));
        self.list("Arrows show", scene.advice.iter().map(chain));
        if let Some(player) = turn {
            self.list(
                &format!("{}’s goal is", colour(player)),
                names(scene.game.goal(player)),
            );
        }
    }

    fn ratings(&mut self, lines: &[(&str, Vec<f64>)]) {
        self.say("A graph of ratings");
        for (label, ratings) in lines {
            let highest = ratings.iter().copied().fold(f64::MIN, f64::max);
            match ratings[..] {
                [] => {}
                [only] => self.say(format!("{label}: {only:.0}")),
                [first, .., now] => self.say(format!(
                    "{label}: from {first:.0} to {now:.0}, at best {highest:.0}"
                )),
            }
        }
        if lines.iter().all(|(_, ratings)| ratings.is_empty()) {
            self.say(NO_RATINGS);
        }
    }

    fn graph(&mut self, graph: &GameGraph) {
        self.say(format!(
            "Below, a graph of the game, marked after turn {}",
            graph.cursor
        ));
        self.list("Mistakes on turns", &graph.mistakes);
    }
}

/// A path as the buttons write it: `11-15` or `9x18x27`.
fn checkers_path(path: &[Square]) -> String {
    let jumps = matches!(path, [from, to, ..] if from.abs_diff(*to) > 5);
    let squares: Vec<_> = path.iter().map(Square::to_string).collect();
    squares.join(if jumps { "x" } else { "-" })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Game, checkers, chinese};
    use crate::view::scene::Theme;

    fn alt(subject: Subject) -> String {
        Scene::new(subject, Theme::Classic).alt()
    }

    #[test]
    fn checkers_gives_the_turn_every_piece_and_every_mark() {
        let start = checkers::Position::from_fen("W:W32,K4:B27,K19,12,1").unwrap();
        let mut position = Game::Checkers(checkers::Game::new(start));
        position.play_typed("32x16").unwrap();
        assert_eq!(
            alt(Subject::of(&position, Some(0))),
            "Checkers board, Red at the bottom. Red to move. Red men on 1, 12. White men on 16. \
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
