//! The lesson on a variant of checkers. Its pages follow from the variant's rules, and so do the arrows on them.

use super::lessons::Page;
use crate::{
    rules::checkers::{Colour, Game, Move, Position, Priority, Side, Square, Variant},
    view::{Language, say, scene::CheckersScene, variants, words},
};

/// The learner's pieces and then the other side's, as the learner sees an 8x8 board whose near left corner is `a1`.
#[derive(Clone, Copy)]
struct Sketch(&'static str, &'static str);

const JUMPS_FORWARD: Sketch = Sketch("a1 c1 c3", "d4 f6 b8 d8");
const JUMPS_BACKWARDS: Sketch = Sketch("a1 c1 c3", "d4 f4 b8 d8");
const ONE_OR_TWO: Sketch = Sketch("a3 g3", "b4 f4 f6 d8");
const MAN_OR_KING: Sketch = Sketch("a3 g3", "b4 Kf4 d8");
const BY_MAN_OR_KING: Sketch = Sketch("Ka3 g3", "b4 f4 d8");
const ON_AS_A_MAN: Sketch = Sketch("b6 e1", "c7 e7 h8");
const ON_AS_A_KING: Sketch = Sketch("b6 h4", "c7 f6 h8");
const LONE_KING: Sketch = Sketch("Kd4", "b8 h6");
const FLYING_JUMP: Sketch = Sketch("Ka1", "c3 e7 b8");

impl Sketch {
    /// Mirrored where the variant is, and on a larger board moved up to the far row.
    fn position(self, variant: Variant) -> Position {
        let (rules, last) = (variant.row(), variant.row().size - 1);
        let item = |item: &str| {
            let (crown, name) = item.split_at(item.len() - 2);
            let [file, rank] = [0, 1].map(|at| name.as_bytes()[at]);
            let (row, column) = (usize::from(b'8' - rank), usize::from(file - b'a'));
            let column = if rules.mirrored {
                last - column
            } else {
                column
            };
            let square = match variant.white() {
                Side::First => variant.square_at(row, column),
                Side::Second => variant.square_at(last - row, last - column),
            };
            crown.to_owned() + &variant.square_name(square.expect("it is in play"))
        };
        let [own, other] =
            [self.0, self.1].map(|list| Vec::from_iter(list.split(' ').map(item)).join(","));
        let fen = match variant.colour(Side::First) {
            Colour::White => format!("W:W{own}:B{other}"),
            Colour::Red | Colour::Black => format!("B:W{other}:B{own}"),
        };
        Position::from_fen(variant, &fen).expect("a sketch fits every board")
    }
}

/// A page before it has its number.
struct Part {
    /// The `$part` of its heading.
    name: &'static str,
    text: String,
    position: Position,
}

pub fn pages(language: Language, variant: Variant) -> Vec<Page> {
    let parts = parts(language, variant);
    let (game, pages) = (variants::game(variant), parts.len());
    let page = |(
        Part {
            name,
            text,
            position,
        },
        page,
    ): (Part, usize)| {
        let heading = say!(
            language,
            "lesson-heading",
            game = game,
            page = page,
            pages = pages,
            part = name
        );
        let mut scene = CheckersScene::of(&Game::new(position), Side::First);
        scene.advice = arrows(&position);
        Page::on_squares(format!("{heading}\n{text}"), scene)
    };
    parts.into_iter().zip(1..).map(page).collect()
}

fn parts(language: Language, variant: Variant) -> Vec<Part> {
    let (rules, mut parts) = (variant.row(), vec![moving(language, variant)]);
    // `text` is given the move that the picture shows.
    let mut add = |name, sketch: Sketch, text: &dyn Fn(String) -> String| {
        let position = sketch.position(variant);
        let text = text(arrows(&position)[0].to_string());
        parts.push(Part {
            name,
            text,
            position,
        });
    };
    let duty = match (rules.must_capture, rules.priorities) {
        (false, _) => say!(language, "lesson-may-jump"),
        (true, []) => say!(language, "lesson-must-jump-any"),
        (true, _) => say!(language, "lesson-must-jump"),
    };
    match rules.backward_captures {
        true => add(
            "jumping",
            JUMPS_BACKWARDS,
            &|shown| say!(language, "lesson-jumps-backwards", move = shown, duty = &duty),
        ),
        false => add(
            "jumping",
            JUMPS_FORWARD,
            &|shown| say!(language, "lesson-jumps-forward", move = shown, duty = &duty),
        ),
    }
    if !rules.men_take_kings {
        add(
            "safe-kings",
            MAN_OR_KING,
            &|shown| say!(language, "lesson-safe-kings", move = shown),
        );
    }
    for priority in rules.priorities {
        match priority {
            Priority::MostPieces => add(
                "most-pieces",
                ONE_OR_TWO,
                &|shown| say!(language, "lesson-most-pieces", move = shown),
            ),
            Priority::WithKing => add(
                "equal-jumps",
                BY_MAN_OR_KING,
                &|shown| say!(language, "lesson-with-king", move = shown),
            ),
            Priority::MostKings if rules.men_take_kings => add(
                "equal-jumps",
                MAN_OR_KING,
                &|shown| say!(language, "lesson-most-kings", move = shown),
            ),
            // The page on taking with a king tells of these.
            Priority::MostKings | Priority::KingSoonest => {}
        }
    }
    if rules.crowns_in_passing {
        add(
            "crowning",
            ON_AS_A_KING,
            &|shown| say!(language, "lesson-on-as-a-king", move = shown),
        );
    } else if rules.backward_captures {
        add(
            "crowning",
            ON_AS_A_MAN,
            &|shown| say!(language, "lesson-on-as-a-man", move = shown),
        );
    }
    let crowning = if rules.backward_captures {
        "told"
    } else {
        "stops"
    };
    let count = rules.king_moves;
    if rules.flying_kings {
        add("kings", LONE_KING, &|_| {
            say!(language, "lesson-flying-kings", crowning = crowning)
        });
        add(
            "king-jumps",
            FLYING_JUMP,
            &|shown| say!(language, "lesson-flying-jumps", move = shown, count = count),
        );
    } else {
        add("kings", LONE_KING, &|_| {
            say!(
                language,
                "lesson-short-kings",
                crowning = crowning,
                count = count
            )
        });
    }
    parts
}

fn moving(language: Language, variant: Variant) -> Part {
    let position = Position::start(variant);
    let shown = arrows(&position)[0];
    let text = say!(
        language,
        "lesson-moving",
        side = words::checkers_side(variant, Side::First),
        shade = if variant.row().light_squares { "light" } else { "dark" },
        squares = variants::Notation::of(variant).squares,
        move = shown.to_string(),
        from = variant.square_name(shown.origin()),
        to = variant.square_name(shown.destination()),
    );
    Part {
        name: "moving",
        text,
        position,
    }
}

/// Every jump. If there is none, how far one piece can go along each diagonal.
fn arrows(position: &Position) -> Vec<Move> {
    let mut moves = position.legal_moves();
    if position.can_capture() {
        moves.retain(Move::is_jump);
        return moves;
    }
    let (variant, piece) = (position.variant(), moves[moves.len() / 2].origin());
    moves.retain(|step| step.origin() == piece);
    let passed: Vec<Square> = (moves.iter())
        .flat_map(|step| variant.between(piece, step.destination()))
        .collect();
    moves.retain(|step| !passed.contains(&step.destination()));
    moves
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown(variant: Variant) -> Vec<String> {
        let line = |part: Part| {
            let names = Vec::from_iter(arrows(&part.position).iter().map(Move::to_string));
            format!("{}: {}", part.name, names.join(" "))
        };
        parts(Language::default(), variant)
            .into_iter()
            .map(line)
            .collect()
    }

    #[test]
    fn a_lesson_has_a_page_for_each_rule_and_its_picture_shows_that_rule() {
        assert_eq!(
            shown(Variant::Russian)[1..],
            [
                "jumping: c3xe5xg3",
                "crowning: b6xd8xg5",
                "kings: d4-a1 d4-a7 d4-g1 d4-h8",
                "king-jumps: a1xf6xd8"
            ]
        );
        assert_eq!(
            shown(Variant::Brazilian)[2..4],
            ["most-pieces: g3xe5xg7", "crowning: b6xd8xf6"]
        );
        assert_eq!(shown(Variant::American).len(), 3);
    }

    #[test]
    fn in_every_variant_a_page_that_names_its_jump_has_no_other_and_takes_what_it_says() {
        for variant in Variant::ALL {
            for Part { name, position, .. } in parts(Language::default(), variant) {
                let taken = Vec::from_iter(arrows(&position).iter().map(|it| it.captured().len()));
                let expected: &[usize] = match name {
                    "moving" => &[0; 2],
                    "kings" => &[0; 4],
                    "safe-kings" | "equal-jumps" => &[1],
                    _ => &[2],
                };
                assert_eq!(taken, expected, "{variant}: {name}");
            }
        }
    }
}
