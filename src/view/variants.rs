//! What the views say of a variant of checkers: its name, its rules in a line, and examples of its notation.

use super::{Language, say};
use crate::rules::{
    Discipline, Game,
    checkers::{Priority, Variant},
};

/// The `$game` by which a language file knows a variant.
pub fn game(variant: Variant) -> &'static str {
    Discipline::Checkers(variant).name()
}

/// The name of a game's rules, and what is special about them.
pub fn rules_line(language: Language, played: &Game) -> Option<String> {
    Some(say!(
        language,
        "variant-line",
        game = game(played.variant()?)
    ))
}

/// Why a shorter jump is not on offer, where the player to move has to take several pieces.
pub fn most_pieces(language: Language, played: &Game) -> Option<String> {
    let priorities = played.variant()?.row().priorities;
    (priorities.contains(&Priority::MostPieces) && played.must_jump()).then_some(())?;
    let count = played.captures(*played.legal_moves().first()?);
    (count > 1).then(|| say!(language, "guide-most-pieces", count = count))
}

/// How many moves each side makes with its kings before a draw can be claimed. Only checkers has such a count.
pub fn king_moves(played: &Game) -> usize {
    (played.variant()).map_or(0, |variant| variant.row().king_moves)
}

/// Examples for someone who has written a move or a FEN wrongly.
pub struct Notation {
    /// The `$squares` of a language file.
    pub squares: &'static str,
    pub step: &'static str,
    pub jump: &'static str,
    pub fen: &'static str,
    /// Items of a FEN's list: a man and a king.
    pub items: [&'static str; 2],
}

impl Notation {
    pub fn of(variant: Variant) -> Self {
        match (variant.is_lettered(), variant.row().size) {
            (true, _) => Self {
                squares: "letters",
                step: "c3-d4",
                jump: "c3xe5xg7",
                fen: "W:Wa1,Kc3:Bb8,h6",
                items: ["a1", "Kc3"],
            },
            (false, 8) => Self {
                squares: "numbers",
                step: "11-15",
                jump: "9x18x27",
                fen: "B:W21,22,K23:B9,10",
                items: ["9", "K14"],
            },
            (false, _) => Self {
                squares: "numbers",
                step: "32-28",
                jump: "32x23x14",
                fen: "W:W31,32,K33:B9,10",
                items: ["9", "K14"],
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        rules::checkers::{self, Position},
        table::{Invitation, Profile, Rivalry, Standing, Tally, UserId, testing::*},
        view::{
            Problem, club, diagram,
            scene::{Scene, Subject, Theme},
            suggest,
            tests::{assert_fits, reachable},
        },
    };

    fn set_up_in(variant: Variant, fen: &str) -> Game {
        Game::Checkers(checkers::Game::new(
            Position::from_fen(variant, fen).unwrap(),
        ))
    }

    #[test]
    fn hundreds_of_captures_all_have_buttons_and_overflow_no_message() {
        let fen = "W:WK1,K2,K15,K32,K35,K41,K45,K46,K47,K50:B5,11,12,13,14,16,19,21,24,27,28,30,37,38,40,43,44";
        let (language, game) = (Language::default(), set_up_in(Variant::International, fen));
        let table = Sitting::open(proposal(Invitation::Oneself, game.clone())).table;
        assert_eq!(reachable(language, &table).len(), 272);
        let refusal = crate::table::Refusal::Illegal(game.read_move("1-6").unwrap_err());
        assert_fits(&Problem::Refused(refusal).message(language));
        assert_eq!(
            suggest::moves(language, &game, "").len(),
            suggest::MAX_SUGGESTIONS
        );
    }

    #[test]
    fn a_move_in_letters_is_suggested_however_its_beginning_is_typed() {
        let game = set_up_in(Variant::Russian, "W:Wa3,g3:Bb4,f4,f6,h8");
        for typed in ["g", "G3", "g3x", "g3:e", "g3xe5xg", "g3 g7", "g3e5"] {
            let found = suggest::moves(Language::default(), &game, typed);
            assert_eq!(
                Vec::from_iter(found.iter().map(|it| &it.value)),
                ["g3xe5xg7"],
                "{typed}"
            );
        }
    }

    #[test]
    fn a_board_as_text_has_its_variants_squares_and_colours() {
        let text = |variant| {
            let scene = Scene::new(Subject::of(&start_of(variant), None), Theme::Classic);
            diagram::of(Language::default(), &scene).unwrap()
        };
        assert!(text(Variant::Russian).contains("\noa1   oc1   oe1   og1\n```\n-# `x` is Black"));
        assert!(text(Variant::Spanish).contains("\n   o4    o3    o2    o1\n"));
        assert!(text(Variant::International).contains("\no46   o47   o48   o49   o50\n"));
    }

    #[test]
    fn the_stats_of_someone_who_plays_everything_fit_and_name_every_game() {
        let tally = Tally::from([1000, 1000, 1000]);
        let mut standing = Standing {
            rated: tally,
            casual: tally,
            against_bots: tally,
            ..Standing::default()
        };
        let rivalry = Rivalry {
            tally,
            last_rated: None,
        };
        (standing.meetings.rivals).extend((0..3).map(|rival| (UserId(u64::MAX - rival), rivalry)));
        let career = club::Career {
            puzzle_ratings: Default::default(),
            user: ANN,
            standings: Vec::from_iter(Discipline::all().map(|each| (each, standing.clone()))),
            usual: Variant::American,
            tournaments_won: 0,
            profile: Profile::default(),
        };
        let stats = |language| club::stats(language, &career, ANN, &career.profile, 0);
        Language::all().for_each(|language| assert_fits(&stats(language)));
        let message = stats(Language::default());
        assert_eq!(
            message.text.matches("**: rated").count(),
            Discipline::all().count()
        );
        assert!(message.text.contains("Games against"));
    }

    #[test]
    fn every_variant_has_its_own_name_and_line_and_can_read_its_examples() {
        let mut lines = std::collections::HashSet::new();
        for variant in Variant::ALL {
            let start = start_of(variant);
            let line = rules_line(Language::default(), &start).unwrap();
            assert!(line.to_lowercase().contains(variant.name()), "{line}");
            assert!(lines.insert(line.split_once(':').unwrap().1.to_owned()));
            let Notation { fen, .. } = Notation::of(variant);
            assert_eq!(Position::from_fen(variant, fen).unwrap().fen(), fen);
        }
    }
}
