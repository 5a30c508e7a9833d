//! The scene that shows a game as it stands.

use super::{
    Language,
    scene::{Captions, CheckersScene, ChineseScene, RatingsScene, Spin, Subject},
};
use crate::rules::{
    Game,
    checkers::{self, Piece, Side, Square},
    chinese::{self, Hole},
};

impl Subject {
    /// `bottom` is the player whose side is at the bottom. `None` puts White at the bottom in checkers, and leaves any
    /// other board as its file has it.
    pub fn of(game: &Game, bottom: Option<usize>) -> Self {
        match game {
            Game::Checkers(game) => {
                let bottom = bottom.map_or(game.variant().white(), |player| Side::BOTH[player]);
                Self::Checkers(CheckersScene::of(game, bottom))
            }
            Game::Chinese(game) => Self::Chinese(ChineseScene::of(game, bottom)),
        }
    }
}

impl CheckersScene {
    /// The position with its last move, what that took, and the pieces that must jump.
    pub fn of(game: &checkers::Game, bottom: Side) -> Self {
        let position = *game.position();
        Self {
            position,
            bottom,
            last: game.last_move(),
            taken: taken(game),
            must_jump: match position.must_capture() {
                true => position.jumpers(),
                false => Vec::new(),
            },
            advice: Vec::new(),
        }
    }

    /// The row and column of a square, from the top left of the picture.
    pub fn cell(&self, square: Square) -> (usize, usize) {
        let variant = self.position.variant();
        let ((row, column), last) = (variant.cell(square), variant.row().size - 1);
        match self.bottom == variant.white() {
            true => (row, column),
            false => (last - row, last - column),
        }
    }
}

fn taken(game: &checkers::Game) -> Vec<(Square, Piece)> {
    let Some(last) = game.last_move().filter(checkers::Move::is_jump) else {
        return Vec::new();
    };
    let earlier = game.moves().take(game.plies() - 1);
    let before = earlier.fold(*game.start(), |position, played| position.after(&played));
    let victim = |square| Some((square, before.piece(square)?));
    last.captured().into_iter().filter_map(victim).collect()
}

impl ChineseScene {
    /// The position with the moves that the player to move has missed: the last, or with more players a round of them.
    pub fn of(game: &chinese::Game, bottom: Option<usize>) -> Self {
        let last_mover = game.movers().last().map(|&player| usize::from(player));
        Self {
            game: game.clone(),
            pegs: (0..game.players())
                .map(|player| game.pegs(player))
                .collect(),
            bottom,
            facing: game.turn().or(last_mover).unwrap_or(0),
            spin: Spin::default(),
            trails: last_round(game),
            picked: None,
            picked_at: Spin::default(),
            advice: Vec::new(),
            opening: None,
            still: false,
            captions: Captions::of(Language::default()),
        }
    }

    /// Makes this a frame of a film, in which only the last move changes the picture.
    pub fn hold_still(&mut self) {
        self.trails.drain(..self.trails.len().saturating_sub(1));
        self.still = true;
    }

    /// On a solid, the player who is shown the way to their goal.
    pub fn guided(&self) -> Option<usize> {
        let game = &self.game;
        let has_far_to_go = game.turn().is_some() && !game.finished().contains(&self.facing);
        let is_guided = game.board().is_solid() && !self.still && self.opening.is_none();
        (is_guided && has_far_to_go && self.facing < game.players()).then_some(self.facing)
    }

    /// The holes that the picked peg can reach.
    pub fn reach(&self) -> Vec<Hole> {
        let taken = |hole| self.pegs.iter().any(|pegs| pegs.contains(&hole));
        let picked = self.picked.filter(|&hole| taken(hole));
        picked.map_or_else(Vec::new, |hole| self.game.board().reach(hole, taken))
    }
}

impl RatingsScene {
    pub fn of(lines: Vec<(String, Vec<f64>)>) -> Self {
        Self {
            lines,
            captions: Captions::of(Language::default()),
        }
    }
}

/// The latest move of each player since the turn of the player to move, oldest first.
fn last_round(game: &chinese::Game) -> Vec<(usize, Vec<Hole>)> {
    let board = game.board();
    let mut taken: Vec<bool> = board
        .holes()
        .map(|hole| game.owner(hole).is_some())
        .collect();
    let mut trails: Vec<(usize, Vec<Hole>)> = Vec::new();
    for (&played, &mover) in game.moves().iter().zip(game.movers()).rev() {
        let mover = usize::from(mover);
        let round_is_over = game.turn().is_none_or(|turn| turn == mover)
            || trails.iter().any(|(player, _)| *player == mover);
        if round_is_over && !trails.is_empty() {
            break;
        }
        taken.swap(played.from.into(), played.to.into());
        trails.insert(
            0,
            (mover, board.route(played, |hole| taken[usize::from(hole)])),
        );
    }
    trails
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_jump_leaves_its_path_and_its_victims_as_they_were() {
        let start =
            checkers::Position::from_fen(checkers::Variant::American, "B:W32:B27,K15,12").unwrap();
        let mut game = checkers::Game::new(start);
        for typed in ["15-19", "32x16"] {
            game.play(game.position().read_move(typed).unwrap())
                .unwrap();
        }
        let scene = CheckersScene::of(&game, Side::First);
        let red = |king| Piece {
            side: Side::First,
            king,
        };
        assert_eq!(scene.last.unwrap().path(), [32, 23, 16]);
        assert_eq!(scene.taken, [(27, red(false)), (19, red(true))]);
        assert_eq!(scene.must_jump, [12]);
    }

    #[test]
    fn the_trails_are_the_moves_since_the_movers_own() {
        let mut random = fastrand::Rng::with_seed(1);
        for players in [2, 3, 6] {
            let star = chinese::Boards::built_in().get("star").unwrap();
            let mut game = chinese::Game::new(star, players, None).unwrap();
            let mut routes = Vec::new();
            for ply in 0..30 {
                let missed = &routes[routes.len().saturating_sub(players - 1)..];
                assert_eq!(ChineseScene::of(&game, None).trails, missed);
                let played = random.choice(game.legal_moves()).unwrap();
                routes.push((ply % players, game.route(played)));
                game.play(played).unwrap();
            }
        }
    }
}
