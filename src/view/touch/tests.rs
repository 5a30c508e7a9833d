use proptest::prelude::*;
use serde_json::{Value, json, to_value};

use super::{moves::pieces, typed, *};
use crate::table::{Action, Occupant, Profile, UserId, testing::*};

const ENGLISH: fn() -> Language = Language::default;

fn labels(table: &Table, user: UserId) -> Vec<String> {
    let buttons = own(ENGLISH(), table, None, user)
        .unwrap()
        .buttons
        .into_iter();
    (buttons.filter(|it| !it.disabled).map(|it| it.label)).collect()
}

/// All that a page does to know the next position.
fn after(pieces: &str, step: &Step) -> String {
    let mut places = pieces.as_bytes().to_vec();
    let piece = std::mem::replace(&mut places[usize::from(step.path[0])], b'.');
    (step.taken.iter()).for_each(|taken| places[usize::from(*taken)] = b'.');
    places[usize::from(*step.path.last().unwrap())] = piece + u8::from(step.crowns) * (b'A' - b'1');
    String::from_utf8(places).unwrap()
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_page_that_skips_states_still_has_every_position_and_only_legal_moves(seed: u64, stride in 1..4usize) {
        let history = random_history(seed);
        let (mut positions, mut seen) = (vec![pieces(&history[0].game.restarted())], None);
        for table in history.iter().filter(|table| table.is_playing() || table.outcome().is_some()).step_by(stride) {
            let (kept, played) = since(ENGLISH(), seen.replace(&table.game), &table.game);
            positions.truncate(kept + 1);
            for Played { step, .. } in &played {
                positions.push(after(positions.last().unwrap(), step));
            }
            prop_assert_eq!((positions.len() - 1, positions.last()), (table.game.plies(), Some(&pieces(&table.game))));
            let mut shown = to_value(common(ENGLISH(), table, None, None, 0)).unwrap();
            // A tournament's name may be all asterisks.
            shown["terms"].take();
            prop_assert!(shown["status"] != "" && !shown.to_string().contains(['*', '<']), "{}", shown);
            for user in table.people() {
                let moves = own(ENGLISH(), table, None, user).unwrap().moves;
                prop_assert_eq!(moves.is_empty(), table.mover() != Some(user));
                for (step, legal) in moves.iter().zip(table.game.legal_moves()).take(8) {
                    prop_assert_eq!(table.game.read_move(&typed(&table.game, &step.path)).ok(), Some(legal));
                }
            }
        }
    }
}

#[test]
fn in_every_variant_a_page_follows_a_whole_game_and_its_paths_are_read_as_their_moves() {
    let mut random = fastrand::Rng::with_seed(1);
    for variant in crate::rules::checkers::Variant::ALL {
        let mut game = start_of(variant);
        while let Some(legal) = random
            .choice(game.legal_moves())
            .filter(|_| game.plies() < 120)
        {
            let (before, step) = (pieces(&game), Step::of(&game, legal));
            let astray = [&step.path[..1], &[200], &step.path[1..]].concat();
            assert!(game.read_move(&typed(&game, &astray)).is_err(), "{variant}");
            let sent = typed(&game, &step.path);
            game.play_typed(&sent).unwrap();
            assert_eq!(
                (game.moves().last(), after(&before, &step)),
                (Some(&legal), pieces(&game))
            );
        }
    }
}

#[test]
fn a_recapture_can_be_queued_before_the_capture() {
    let mut game = Sitting::between_people(checkers_start());
    ["11-15", "22-18"]
        .into_iter()
        .for_each(|name| game.make(name));
    let queueable = own(ENGLISH(), &game.table, None, BOB).unwrap().queueable;
    let recapture = queueable.iter().find(|step| step.path == [24, 17]).unwrap();
    assert_eq!(recapture.taken, [21]);
    assert!(own(ENGLISH(), &game.table, None, CAT).is_none());
}

#[test]
fn an_answer_is_offered_only_to_those_who_have_yet_to_give_it() {
    let mut game = Sitting::seated(&[ANN, BOB, CAT], star(3));
    game.act(ANN, Action::Draw { bots_agree: None }).unwrap();
    game.act(BOB, Action::Draw { bots_agree: None }).unwrap();
    let may_answer = |user| labels(&game.table, user).contains(&"Accept draw".into());
    assert_eq!([ANN, BOB, CAT].map(may_answer), [false, false, true]);
}

#[test]
fn a_tournament_game_has_no_help_and_no_rematch() {
    let mut game = Sitting::open(proposal(paired("Cup"), checkers_start()));
    assert_eq!(labels(&game.table, ANN), ["Offer draw", "Resign"]);
    let shown = to_value(common(ENGLISH(), &game.table, None, None, 0)).unwrap();
    let terms = shown["terms"].as_str().unwrap();
    assert!(
        terms.contains("Cup") && !terms.contains("Checkers"),
        "{terms}"
    );
    game.act(ANN, Action::Resign).unwrap();
    assert!(labels(&game.table, ANN).is_empty());
}

#[test]
fn a_name_is_kept_as_it_is_whatever_markup_it_looks_like() {
    let (mut game, name) = (
        Sitting::between_people(checkers_start()),
        r"**<@1002>** \`é",
    );
    if let Occupant::Person(person) = &mut game.table.seats[0].occupant {
        person.name = name.into();
    }
    let line = format!(r"-# **<@{ANN}>** on a\_\é < <@7> \");
    assert_eq!(
        unmarked(&game.table, &line),
        format!("{name} on a_é < <@7> ")
    );
}

#[test]
fn a_solid_has_unit_normals_that_point_outwards_and_a_flat_board_has_each_home_at_the_bottom() {
    let greeting = |board, players| {
        let table = Sitting::seated(&[ANN, BOB], on_board(board, players)).table;
        let hello = serde_json::to_string(&hello(ENGLISH(), &table, ANN, &Profile::default(), 0));
        serde_json::from_str::<Value>(&hello.unwrap()).unwrap()
    };
    let point =
        |point: &Value| glam::Vec3::from_array(serde_json::from_value(point.clone()).unwrap());
    let sphere = &greeting("sphere", 2)["board"];
    assert_eq!(
        (&sphere["shape"], &sphere["closed"]),
        (&json!("solid"), &json!(true))
    );
    for (hole, at) in sphere["points"].as_array().unwrap().iter().enumerate() {
        assert!(
            point(at)
                .normalize()
                .distance(point(&sphere["normals"][hole]))
                < 0.1
        );
    }
    let star = greeting("star", 6);
    for side in star["sides"].as_array().unwrap() {
        let at = |hole: &Value| point(&star["board"]["points"][hole.as_u64().unwrap() as usize]);
        let home: glam::Vec3 = side["home"].as_array().unwrap().iter().map(at).sum();
        let turn = glam::Vec2::from_angle(side["turn"].as_f64().unwrap() as f32);
        assert!(turn.rotate(home.truncate().normalize()).y > 0.99, "{side}");
    }
}

#[test]
fn the_pages_words_keep_their_holes() {
    let words = words(ENGLISH());
    assert_eq!(words["flip"], "Flip");
    assert!(words.values().any(|word| word.contains("{place}")));
    assert!(
        !words
            .values()
            .any(|word| word.starts_with("page-") || word.contains('$'))
    );
}
