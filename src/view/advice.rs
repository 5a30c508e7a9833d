//! What the engine thinks, in a picture and in words.

use super::{Language, say, scene::Subject, words};
use crate::{
    engine::review::PROVED,
    rules::{Discipline, Game, Move, checkers::Variant},
};

/// In American checkers a lead that is sure to win scores high: up to 200 for one man, and about 340 for two.
const AMERICAN_MAN: i32 = 115;

/// Draws `advised`, a move in `game`, as an arrow.
pub fn draw(subject: &mut Subject, game: &Game, advised: Move) {
    match subject {
        Subject::Checkers(scene) => scene.advice.extend(advised.checkers()),
        Subject::Chinese(scene) => scene.advice.push(game.path(advised)),
        Subject::Ratings(_) | Subject::Results(_) => {}
    }
}

/// A score for the side to move, in words.
pub fn assessment(language: Language, game: &Game, score: i32) -> String {
    let (discipline, turn) = (game.discipline(), game.turn().unwrap_or(0));
    let two = game.players() == 2;
    let side = words::side(discipline, if score < 0 && two { 1 - turn } else { turn });
    let leads = score > 0 || two;
    // Whole men or moves. Under three quarters of one is a slight lead.
    let count = match discipline {
        _ if score.abs() < 75 => 0,
        Discipline::Checkers(Variant::American) => (score.abs() / AMERICAN_MAN).max(1),
        Discipline::Checkers(_) | Discipline::ChineseCheckers => (score.abs() + 50) / 100,
    };
    match score.abs() {
        PROVED.. if leads => say!(language, "assessment-wins", side = side),
        PROVED.. => say!(language, "assessment-cannot-win", side = side),
        ..25 => say!(language, "assessment-level"),
        _ => match discipline {
            Discipline::Checkers(_) => {
                say!(language, "assessment-men-ahead", side = side, count = count)
            }
            Discipline::ChineseCheckers if leads => {
                say!(
                    language,
                    "assessment-moves-ahead",
                    side = side,
                    count = count
                )
            }
            Discipline::ChineseCheckers => say!(
                language,
                "assessment-moves-behind",
                side = side,
                count = count
            ),
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::testing::checkers_start;

    #[test]
    fn a_man_that_is_sure_to_win_is_still_one_man() {
        let said = |score| assessment(Language::default(), &checkers_start(), score);
        assert_eq!(said(100), said(200));
        assert!(said(200) != said(320) && said(320).contains('2'));
    }
}
