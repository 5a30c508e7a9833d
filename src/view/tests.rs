//! What holds for every view.

use std::collections::{BTreeSet, HashSet};

use proptest::prelude::*;

use super::{scene::Subject, *};
use crate::{
    rules::checkers::Side,
    table::{
        Action, ChannelId, GuildId, Invitation, MessageId, PingKind, Profile, Summary, Table,
        UserId, testing::*,
    },
};

/// Panics unless Discord would take the message and every button can be read back.
pub fn assert_fits(message: &Message) {
    assert!(
        (1..=MAX_TEXT).contains(&message.text.encode_utf16().count()),
        "{}",
        message.text
    );
    assert!(
        message.rows.len() <= MAX_ROWS
            && message
                .rows
                .iter()
                .all(|row| (1..=ROW_WIDTH).contains(&row.len()))
    );
    let mut ids = HashSet::new();
    for button in message.rows.iter().flatten() {
        assert!(
            (1..=80).contains(&button.label.chars().count()) && button.id.len() <= 100,
            "{button:?}"
        );
        assert!(
            ids.insert(&button.id) && Press::read(&button.id).is_some(),
            "{button:?}"
        );
    }
    if let Some(Attachment::Picture { alt, .. } | Attachment::Film { alt, .. }) =
        &message.attachment
    {
        assert!((1..=MAX_ALT).contains(&alt.chars().count()));
    }
}

fn live(language: Language, table: &Table, focus: Focus) -> Message {
    table_message(
        table,
        &Look {
            language,
            focus,
            obstacle: Some(Obstacle::SomePermission),
            ..Look::default()
        },
    )
}

/// The moves that can be played by pressing buttons, starting from the plain board.
pub fn reachable(language: Language, table: &Table) -> BTreeSet<String> {
    let (mut seen, mut moves) = (vec![Focus::default()], BTreeSet::new());
    let mut next = 0;
    while let Some(&focus) = seen.get(next) {
        next += 1;
        let message = live(language, table, focus);
        assert_fits(&message);
        for button in message.rows.iter().flatten() {
            match Press::read(&button.id) {
                Some(Press::Table(_, TablePress::Move(_, name))) => drop(moves.insert(name)),
                Some(Press::Table(_, TablePress::Focus(_, focus))) if !seen.contains(&focus) => {
                    seen.push(focus)
                }
                _ => {}
            }
        }
    }
    moves
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn every_view_of_a_table_fits_and_offers_just_the_legal_moves(seed: u64) {
        let history = random_history(seed);
        let language = fastrand::Rng::with_seed(seed).choice(Vec::from_iter(Language::all())).unwrap();
        for table in history.iter().step_by(5).chain(history.last()) {
            let legal = table.mover().map(|_| table.game.legal_moves()).unwrap_or_default();
            prop_assert_eq!(reachable(language, table), legal.into_iter().map(|legal| table.game.move_name(legal)).collect());
            prop_assert!(live(language, table, Focus::default()).pings.is_empty());
            if table.is_playing() || table.outcome().is_some() {
                let profile = Profile::default();
                assert_fits(&private_board(language, table, &profile, Default::default()));
                assert_fits(&notice::export(language, table));
                assert_fits(&notice::replay(language, table, &profile));
                assert_fits(&notice::ping(language, table, Some(MessageId(u64::MAX)), UserId(u64::MAX), PingKind::Reminder));
            }
            let whereabouts = Whereabouts { table: table.id, guild: GuildId(u64::MAX), channel: ChannelId(u64::MAX), message: Some(MessageId(u64::MAX)) };
            assert_fits(&club::games(language, ANN, vec![(Summary::of(table), whereabouts); 20], 2, 1));
        }
    }
}

#[test]
fn the_longest_lists_and_the_most_crowded_board_fit_in_every_language() {
    let people = Vec::from_iter(
        [ANN]
            .into_iter()
            .chain((1..6).map(|it| UserId(u64::MAX - it))),
    );
    let mut game = Sitting::lobby(&people, 6);
    game.play(6);
    let playing = game.table.clone();
    people
        .iter()
        .for_each(|user| drop(game.act(*user, Action::Resign)));
    let whereabouts = Whereabouts {
        table: playing.id,
        guild: GuildId(u64::MAX),
        channel: ChannelId(u64::MAX),
        message: Some(MessageId(u64::MAX)),
    };
    for language in Language::all() {
        for table in [&playing, &game.table] {
            assert_fits(&live(language, table, Focus::default()));
            assert_fits(&Message::new(thread::signpost(language, table)));
        }
        let games = vec![(Summary::of(&playing), whereabouts); 20];
        assert_fits(&club::games(language, people[0], games, 2, 1));
    }
}

fn bottom(table: &Table, profile: Profile) -> Side {
    match table_message(
        table,
        &Look {
            profile,
            ..Look::default()
        },
    )
    .attachment
    {
        Some(Attachment::Picture { scene, .. }) => match scene.subject {
            Subject::Checkers(scene) => scene.bottom,
            other => panic!("{other:?}"),
        },
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_board_turns_between_people_but_not_against_the_bot() {
    let (usual, fixed) = (
        Profile::default(),
        Profile {
            fixed_board: true,
            ..Profile::default()
        },
    );
    let mut game = Sitting::between_people(checkers_start());
    assert_eq!(
        [bottom(&game.table, usual), bottom(&game.table, fixed)],
        [Side::First, Side::Second]
    );
    game.play(1);
    assert_eq!(
        [bottom(&game.table, usual), bottom(&game.table, fixed)],
        [Side::Second, Side::Second]
    );

    let mut game = Sitting::open(proposal(Invitation::Bot, checkers_start()));
    game.play(1);
    assert_eq!(bottom(&game.table, usual), Side::First);
    assert_eq!(bottom(&game.table, fixed), Side::First);
}

#[test]
fn the_last_picture_is_the_way_up_of_the_one_before_and_follows_the_same_settings() {
    let challenge = Invitation::Challenge {
        target: None,
        rematch_of: None,
    };
    for invitation in [Invitation::Bot, Invitation::Oneself, challenge] {
        for ending in [Action::Resign, typed("14x23")] {
            let mut game = Sitting::open(proposal(invitation.clone(), set_up("B:W18:B14")));
            let _only_in_a_challenge = game.act(BOB, Action::Accept);
            let before = game.table.clone();
            game.act(ANN, ending).unwrap();
            assert_eq!(
                (game.table.is_live(), viewer(&game.table)),
                (false, Some(ANN))
            );
            for fixed_board in [false, true] {
                let profile = Profile {
                    fixed_board,
                    ..Profile::default()
                };
                assert_eq!(bottom(&game.table, profile), bottom(&before, profile));
            }
        }
    }
}

fn text(table: &Table) -> String {
    live(Language::default(), table, Focus::default()).text
}

#[test]
fn a_question_changes_only_the_last_row_and_its_answers_keep_clear_of_back_and_more_moves() {
    let crowded = set_up("B:W32:BK5,K6,K7,K8,K13,K14,K15,K16,K21,K22");
    for start in [checkers_start(), crowded, star(2), on_board("sphere", 2)] {
        let mut game = Sitting::between_people(start);
        game.play(2);
        let pegs = game
            .table
            .game
            .legal_moves()
            .into_iter()
            .map(|legal| Some(game.table.game.path(legal)[0]));
        for peg in pegs.take(1).chain([None]) {
            let rows = |table: &Table| {
                live(
                    Language::default(),
                    table,
                    Focus {
                        peg,
                        ..Focus::default()
                    },
                )
                .rows
            };
            let before = rows(&game.table);
            let (usual, moves) = before.split_last().unwrap();
            assert!(
                usual
                    .iter()
                    .any(|button| button.label == "Undo" && !button.disabled)
            );
            for (ask, answers) in [
                (
                    Action::Draw { bots_agree: None },
                    ["Accept draw", "Decline draw"],
                ),
                (Action::Undo { guard: None }, ["Allow undo", "Refuse undo"]),
            ] {
                let mut asked = game.clone();
                asked.act(BOB, ask).unwrap();
                let after = rows(&asked.table);
                let (last, rest) = after.split_last().unwrap();
                assert_eq!(rest, moves);
                let mut wanted: Vec<&str> = usual.iter().map(|button| &*button.label).collect();
                for gives_way in ["Undo", "Offer draw"] {
                    if wanted.len() > 3 {
                        wanted.retain(|label| *label != gives_way);
                    }
                }
                wanted.extend(answers);
                assert_eq!(
                    Vec::from_iter(last.iter().map(|button| &*button.label)),
                    wanted
                );
            }
        }
    }
}

#[test]
fn one_person_among_bots_is_told_who_won_and_why() {
    let mut game = Sitting::seated(&[ANN], sprint());
    game.make("a1-b1");
    let won = format!("**<@{ANN}> wins**: their goal is full.");
    assert!(text(&game.table).contains(&won), "{}", text(&game.table));

    let mut game = Sitting::seated(&[ANN], sprint());
    for name in ["a1-b2", "q1-p1", "e1-e2", "m1-m2", "b2-b1"] {
        game.make(name);
    }
    let text = text(&game.table);
    assert!(
        text.contains("**Blue wins**") && text.contains(&format!("**2nd** 🔴 ● <@{ANN}>")),
        "{text}"
    );
}

#[test]
fn the_places_on_a_running_board_count_and_a_timeout_is_called_one() {
    let mut game = Sitting::seated(&[ANN, BOB, CAT], sprint());
    game.wait(crate::table::DAY);
    game.make("a1-b1");
    game.make("q1-p1");
    let running = text(&game.table);
    for told in [
        format!("<@{ANN}> (ran out of time and came 4th;"),
        format!("<@{BOB}> (finished 1st)"),
    ] {
        assert!(running.contains(&told), "{running}");
    }
    game.act(CAT, Action::Resign).unwrap();
    let over = text(&game.table);
    for told in [
        format!("<@{ANN}> (ran out of time)"),
        format!("<@{CAT}> (left)"),
        format!("<@{BOB}> wins**"),
    ] {
        assert!(over.contains(&told), "{over}");
    }
}

#[test]
fn a_ballot_is_named_until_both_sides_have_moved() {
    let mut proposal = proposal(Invitation::Bot, checkers_start());
    proposal.terms.tournament = true;
    let mut game = Sitting::open(proposal);
    let ballot = format!("at random: **{}**", game.table.game.move_names().join(" "));
    for shown in [true, true, false] {
        assert_eq!(text(&game.table).contains(&ballot), shown);
        game.play(1);
    }
}

#[test]
fn after_a_resignation_the_picture_has_nobody_to_move() {
    for start in [set_up("B:W18,29:B1,14"), star(2)] {
        let mut game = Sitting::between_people(start);
        game.act(ANN, Action::Resign).unwrap();
        let Some(Attachment::Picture { alt, .. }) =
            live(Language::default(), &game.table, Focus::default()).attachment
        else {
            panic!("no picture")
        };
        assert!(
            alt.contains("is over") && !alt.contains("to move") && !alt.contains("must jump"),
            "{alt}"
        );
    }
}

#[test]
fn back_keeps_every_turn_of_the_ball() {
    let game = Sitting::between_people(on_board("sphere", 2));
    let press = |focus, label: &str| {
        let mut buttons = live(Language::default(), &game.table, focus)
            .rows
            .into_iter()
            .flatten();
        match Press::read(&buttons.find(|button| button.label == label).unwrap().id) {
            Some(Press::Table(_, TablePress::Focus(_, focus) | TablePress::Turn(_, focus))) => {
                focus
            }
            other => panic!("{other:?}"),
        }
    };
    let after = |labels: &[&str]| labels.iter().copied().fold(Focus::default(), press);
    assert_eq!(after(&["Turn left", "c2", "Back"]), after(&["Turn left"]));
    assert_eq!(
        after(&["Turn left", "c2", "Turn up", "Back"]),
        after(&["Turn left", "Turn up"])
    );
}

#[test]
fn the_board_says_that_a_jump_is_forced() {
    let text = |start| {
        live(
            Language::default(),
            &Sitting::between_people(start).table,
            Focus::default(),
        )
        .text
    };
    assert!(text(set_up("B:W18,29:B1,14")).contains("must jump"));
    assert!(!text(checkers_start()).contains("must jump"));
}

#[test]
fn a_record_reads_back_whatever_the_players_are_called() {
    for (start, tag) in [(checkers_start(), "Black"), (star(2), "Player1")] {
        let name = r#""] [Result "0-1\"#;
        let mut proposal = proposal(Invitation::Bot, start);
        proposal.creator.name = name.into();
        let mut game = Sitting::open(proposal);
        game.play(4);
        let Some(Attachment::File(file)) =
            notice::export(Language::default(), &game.table).attachment
        else {
            panic!("no file")
        };
        let text = String::from_utf8(file.bytes).unwrap();
        let record =
            crate::rules::pdn::read(&text, &crate::rules::chinese::Boards::built_in(), None)
                .next()
                .unwrap()
                .unwrap();
        assert_eq!((record.tag(tag), record.result.as_str()), (Some(name), "*"));
        assert_eq!(record.game.moves(), game.table.game.moves());
    }
}

#[test]
fn games_that_cannot_be_read_are_not_called_none() {
    let text = |unreadable| club::games(Language::default(), ANN, Vec::new(), unreadable, 0).text;
    assert!(text(0).starts_with("You have no running games."));
    assert!(text(2).starts_with("⚠️ 2 of your games cannot be read just now."));
}

fn last_row(table: &Table, touch: bool) -> Vec<String> {
    let rows = table_message(
        table,
        &Look {
            touch,
            ..Look::default()
        },
    )
    .rows;
    Vec::from_iter(
        rows.last()
            .unwrap()
            .iter()
            .map(|button| button.label.clone()),
    )
}

#[test]
fn open_board_is_on_live_boards_and_outlasts_hint_and_undo() {
    let alone = Sitting::open(proposal(Invitation::Bot, checkers_start())).table;
    assert_eq!(
        last_row(&alone, false),
        ["Hint", "Undo", "Offer draw", "Resign"]
    );
    assert_eq!(
        last_row(&alone, true),
        ["Hint", "Undo", "Open board", "Offer draw", "Resign"]
    );
    let watched = Sitting::open(proposal(Invitation::Watch, checkers_start())).table;
    assert_eq!(last_row(&watched, true), ["Open board", "Stop"]);
    let mut game = Sitting::between_people(checkers_start());
    game.act(ANN, Action::Draw { bots_agree: None }).unwrap();
    assert_eq!(
        last_row(&game.table, true),
        [
            "Open board",
            "Offer draw",
            "Resign",
            "Accept draw",
            "Decline draw"
        ]
    );
    game.act(ANN, Action::Resign).unwrap();
    assert_eq!(last_row(&game.table, true), ["Rematch"]);
}

#[test]
fn a_paired_game_names_its_event_as_text_and_offers_no_help() {
    let event = r#"_a_ <@1> "] [Round "9"#;
    let mut game = Sitting::open(proposal(paired(event), checkers_start())).on_clock("3+2");
    game.play(1);
    assert!(text(&game.table).contains(r"**Round 2** · \_a\_ \<\@1\>"));
    assert_eq!(last_row(&game.table, false), ["Offer draw", "Resign"]);
    game.act(BOB, Action::Resign).unwrap();
    assert!(text(&game.table).contains(&format!("<@{BOB}> never moved")));
    assert_eq!(last_row(&game.table, false), ["Review", "Replay"]);
    let (written, boards) = (
        notice::record(&game.table),
        crate::rules::chinese::Boards::built_in(),
    );
    let record = crate::rules::pdn::read(&written, &boards, None)
        .next()
        .unwrap()
        .unwrap();
    assert_eq!(
        ["Event", "Round", "TimeControl"].map(|tag| record.tag(tag).unwrap()),
        [event, "2", "180+2"]
    );
}

#[test]
fn a_score_counts_a_draw_as_a_half() {
    let scores =
        [[2, 0, 1], [0, 1, 0], [1, 3, 0], [0, 2, 3]].map(|tally| words::score(tally.into()));
    assert_eq!(scores, ["2–1", "½–½", "2½–1½", "1–4"]);
}
