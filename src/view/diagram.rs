//! Pictures and files as text, for places where Discord takes no uploads.

use super::{
    Language, say,
    scene::{CheckersScene, ChineseScene, PEG_LOOKS, Scene, Subject},
    words,
};
use crate::rules::chinese::Hole;

/// What may stand in for an attachment, best first. The last is short enough for any message.
pub type Substitutes = Vec<String>;

/// `texts`, each with the reason for it, and then that reason alone.
pub fn substitutes(language: Language, texts: impl IntoIterator<Item = String>) -> Substitutes {
    let reason = say!(language, "no-uploads");
    let mut all: Substitutes = texts
        .into_iter()
        .map(|text| format!("{text}\n{reason}"))
        .collect();
    all.push(reason);
    all
}

/// Text in letters of one width, which nothing in it can end.
pub fn block(text: &str) -> String {
    format!("```\n{}\n```", text.trim_end().replace('`', "'"))
}

/// A board, row by row, with its key.
pub fn of(language: Language, scene: &Scene) -> Option<String> {
    match &scene.subject {
        Subject::Checkers(scene) => Some(checkers(language, scene)),
        Subject::Chinese(scene) => Some(chinese(language, scene)),
        Subject::Ratings(_) | Subject::Results(_) => None,
    }
}

/// Each square in play is its piece and its name.
fn checkers(language: Language, scene: &CheckersScene) -> String {
    let variant = scene.position.variant();
    let size = variant.row().size;
    let mut rows = vec![vec!["   ".to_owned(); size]; size];
    for square in variant.squares() {
        let mark = scene.position.piece(square).map_or('.', |piece| {
            [['x', 'X'], ['o', 'O']][usize::from(piece.side == variant.white())]
                [usize::from(piece.king)]
        });
        let (row, column) = scene.cell(square);
        rows[row][column] = format!("{mark}{:<2}", variant.square_name(square));
    }
    let lines = Vec::from_iter(rows.iter().map(|row| row.concat().trim_end().to_owned()));
    let side = words::checkers_side(variant, variant.white().other());
    let key = say!(language, "diagram-checkers", side = side);
    format!("{}\n{key}", block(&lines.join("\n")))
}

fn chinese(language: Language, scene: &ChineseScene) -> String {
    let reach = scene.reach();
    let mark = |hole: Hole| match scene.pegs.iter().position(|pegs| pegs.contains(&hole)) {
        Some(_) if scene.picked == Some(hole) => '@',
        Some(player) => char::from(b'1' + player as u8),
        None if reach.contains(&hole) => '*',
        None => '.',
    };
    let side =
        |(look, number): (&super::scene::PegLook, usize)| format!("`{number}` {}", look.emoji);
    let sides: Vec<String> = PEG_LOOKS
        .iter()
        .zip(1..=scene.pegs.len())
        .map(side)
        .collect();
    let mut lines = vec![
        block(&scene.game.board().diagram(mark)),
        say!(
            language,
            "diagram-chinese",
            sides = words::series(language, &sides)
        ),
    ];
    lines.extend(scene.picked.map(|_| say!(language, "diagram-picked")));
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{table::testing::*, view::scene::Theme};

    fn lines(subject: Subject) -> Vec<String> {
        of(Language::default(), &Scene::new(subject, Theme::Classic))
            .unwrap()
            .lines()
            .map(str::to_owned)
            .collect()
    }

    #[test]
    fn checkers_names_every_square_and_turns_with_the_picture() {
        let game = set_up("B:W5,K32:B1,K8");
        let (white, red) = (
            lines(Subject::of(&game, Some(1))),
            lines(Subject::of(&game, Some(0))),
        );
        assert_eq!(
            white[1..3],
            ["   x1    .2    .3    .4", "o5    .6    .7    X8"]
        );
        assert_eq!(
            [&red[1], &red[8]],
            ["   O32   .31   .30   .29", ".4    .3    .2    x1"]
        );
    }

    #[test]
    fn chinese_checkers_marks_the_picked_peg_and_its_reach() {
        let mut subject = Subject::of(&star(2), None);
        if let Subject::Chinese(scene) = &mut subject {
            scene.picked = Some(6);
        }
        assert_eq!(
            lines(subject)[4..6],
            ["d           @ 1 1 1", "e  . . . . * * . . . . . . ."]
        );
    }
}
