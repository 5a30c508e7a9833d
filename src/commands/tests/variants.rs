//! The variants of checkers, from the option to the stored ratings.

use std::collections::BTreeSet;

use super::{apart, rig::*, setup::set_up};
use crate::{
    chat::port::{Place, Value},
    rules::{
        Game,
        checkers::{self, Position, Variant},
        chinese::Boards,
        pdn,
    },
    table::{Action, Actor, GuildId, UserId, testing::*},
};

fn variant(name: &str) -> (&'static str, Value) {
    ("variant", text(name))
}

fn alt(posted: &Posted) -> &str {
    let file = posted.message.attachment.as_ref();
    (file.and_then(|file| file.alt.as_deref())).unwrap_or_else(|| panic!("{}", posted.text()))
}

#[track_caller]
fn assert_says(posted: &Posted, words: &str) {
    assert!(posted.text().contains(words), "{}", posted.text());
}

impl Rig {
    /// The first board of a game in which `first` is player 1.
    async fn pair(&self, [first, second]: [UserId; 2], options: &[(&str, Value)]) -> Posted {
        let sides = [
            ("opponent", Value::Person(person(second))),
            ("first", text("me")),
        ];
        let challenge = self
            .slash(first, "checkers", &[&sides, options].concat())
            .await;
        self.press(second, &challenge, "Accept").await
    }

    /// The first board of a set-up in which `user` plays both sides.
    async fn alone(&self, user: UserId, name: &str, fen: &str) -> Posted {
        let oneself = ("opponent", Value::Person(person(user)));
        (self.slash(
            user,
            "checkers",
            &[oneself, variant(name), ("position", text(fen))],
        ))
        .await
    }

    /// Does `action` for `user` at the only table here. It goes round the allowance of requests.
    async fn apply(&self, user: UserId, action: impl FnOnce(&Game) -> Action) {
        let (live, venue) = (self.service.insides().0, self.place.venue());
        let table = live.tables_in(venue).await.unwrap().remove(0);
        let (person, moderator) = (person(user), false);
        let actor = Actor::Person { person, moderator };
        (live
            .apply(venue, table.id, &actor, action(&table.game))
            .await)
            .unwrap();
    }

    /// A rated game that the first of `people` wins.
    async fn win(&self, people: [UserId; 2], options: &[(&str, Value)]) {
        self.pair(people, options).await;
        for user in people.repeat(3) {
            self.apply(user, |game| typed(&game.move_name(game.legal_moves()[0])))
                .await;
        }
        self.apply(people[1], |_| Action::Resign).await;
    }

    async fn record(&self, user: UserId) -> String {
        let file = self.slash(user, "export", &[]).await.message.attachment;
        String::from_utf8(file.unwrap().bytes).unwrap()
    }

    /// Those on a leaderboard, from the top.
    async fn ranked(&self, options: &[(&str, Value)]) -> Vec<UserId> {
        let board = self.slash(DAN, "leaderboard", options).await;
        let named = |line: &str| {
            [ANN, BOB]
                .into_iter()
                .find(|user| line.contains(&format!("<@{user}>")))
        };
        board.text().lines().filter_map(named).collect()
    }
}

#[tokio::test]
async fn every_variant_is_named_played_by_buttons_through_a_restart_exported_and_played_again() {
    for each in Variant::ALL {
        let (mut rig, mut game) = (Rig::new().await, start_of(each));
        let mut board = rig.pair([ANN, BOB], &[variant(each.name())]).await;
        assert!(
            board
                .text()
                .to_lowercase()
                .contains(&format!("📜 **{each}"))
        );
        let mut random = fastrand::Rng::with_seed(1);
        for (ply, user) in [ANN, BOB].repeat(3).into_iter().enumerate() {
            let legal = Vec::from_iter(game.legal_moves().iter().map(|it| game.move_name(*it)));
            assert_eq!(board.labels()[..legal.len()], legal);
            let chosen = random.choice(&legal).unwrap();
            game.play_typed(chosen).unwrap();
            if ply == 3 {
                rig = rig.restart(|_| ()).await;
            }
            board = rig.press(user, &board, chosen).await;
            assert!(alt(&board).contains(&format!("Last move {chosen}.")));
        }
        assert!(!board.text().contains('📜'));
        rig.resign(BOB).await;
        let (text, boards) = (rig.record(ANN).await, Boards::built_in());
        let record = pdn::read(&text, &boards, None).next().unwrap().unwrap();
        assert_eq!(
            (record.game.variant(), record.game.fen()),
            (Some(each), game.fen())
        );
        assert_eq!(record.result, each.row().results[0]);
        assert_eq!(record.player(0), Some(&*person(ANN).name));

        let finished = rig.expect(|posted| posted.has("Rematch")).await;
        let again = rig
            .press(BOB, &rig.press(ANN, &finished, "Rematch").await, "Accept")
            .await;
        assert!(
            again
                .text()
                .to_lowercase()
                .contains(&format!("📜 **{each}"))
        );
        assert_says(&again, "Your games so far");
    }
}

#[tokio::test]
async fn a_refusal_teaches_the_rule_in_the_variants_own_squares_and_colours() {
    let rig = Rig::new().await;
    let cases = [
        (
            "international",
            "W:W32,36:B28,19,31",
            "36x27",
            "You must take the most pieces: 32x23x14.",
        ),
        (
            "brazilian",
            "W:Wa3,g3:Bb4,f4,f6,h8",
            "A3:C5",
            "You must take the most pieces: g3xe5xg7.",
        ),
        (
            "russian",
            "W:Wc3:Bh8",
            "h8-g7",
            "The piece on h8 is Black's, and it is White's turn.",
        ),
        (
            "russian",
            "W:Wc3:Bh8",
            "c3-b2",
            "it goes backwards only to jump",
        ),
        ("russian", "W:Wc3:Bh8", "hello", "such as c3-d4"),
        ("russian", "W:Wc3:Bh8", "c3-c4", "only on the dark squares"),
        ("international", "W:W32:B1", "32-51", "from 1 to 50"),
        (
            "italian",
            "W:W22:BK18",
            "22x13",
            "A man cannot take a king.",
        ),
        (
            "italian",
            "W:WK21,24:B18,20",
            "24x15",
            "you must take with the king",
        ),
        (
            "spanish",
            "W:W9,12:B13,K15",
            "9x18",
            "you must take the most kings: 12x19.",
        ),
    ];
    for ((name, fen, typed, words), number) in cases.into_iter().zip(1..) {
        let (rig, user) = apart(&rig, number);
        rig.alone(user, name, fen).await;
        let refusal = rig.slash(user, "move", &[("move", text(typed))]).await;
        assert!(refusal.private, "{}", refusal.text());
        assert_says(&refusal, words);
    }
    for (name, fen, words) in [
        ("russian", "W:W50:B1", "In Russian draughts they"),
        ("american", "W:W31-50:B1-20", "they go from 1 to 32"),
        ("pool", "W:W21:B", "Black has no pieces"),
    ] {
        assert_says(&rig.alone(ANN, name, fen).await, words);
    }
}

#[tokio::test]
async fn a_board_says_why_the_shorter_jump_has_no_button() {
    for (name, is_told) in [("brazilian", true), ("russian", false)] {
        let board = Rig::new()
            .await
            .alone(ANN, name, "W:Wa3,g3:Bb4,f4,f6,h8")
            .await;
        assert_eq!(
            board.text().contains("most pieces. Here it takes 2."),
            is_told
        );
        assert_eq!(board.has("a3xc5"), !is_told);
    }
}

#[tokio::test]
async fn a_jump_in_free_jump_is_offered_but_not_demanded() {
    let rig = Rig::new().await;
    let board = rig.alone(ANN, "free-jump", "B:W18,30:B1,14").await;
    assert!(
        board.has("14x23") && !board.text().contains("must jump") && !alt(&board).contains("must")
    );
    assert_says(&rig.press(ANN, &board, "1-5").await, "White to move");
}

#[tokio::test]
async fn every_move_has_a_button_that_discord_takes_however_many_and_long_they_are() {
    let rig = Rig::new().await;
    let fen = "W:WK23,K28,K46,K47,K49,K50:B6";
    let (mut page, mut offered) = (rig.alone(ANN, "international", fen).await, BTreeSet::new());
    for _ in 0..4 {
        assert!(page.message.rows.len() <= 5);
        offered.extend(
            page.labels()
                .into_iter()
                .filter(|label| label.contains('-'))
                .map(str::to_owned),
        );
        page = rig.press(ANN, &page, "More moves").await;
    }
    let legal = Position::from_fen(Variant::International, fen)
        .unwrap()
        .legal_moves();
    assert!(legal.len() > 40);
    assert_eq!(
        offered,
        legal.iter().map(checkers::Move::to_string).collect()
    );

    let (rig, user) = apart(&rig, 99);
    let fen = "W:WK50:B7,8,9,10,18,19,20,21,27,28,29,32,34,37,38,40,41,43,44";
    let route = "50x33x24x15x4x13x2x11x33x47x36x22x13x30x39x48x26x12";
    let board = rig.alone(user, "international", fen).await;
    let ids = Vec::from_iter(board.message.rows.iter().flatten().map(|button| &button.id));
    assert!(ids.iter().all(|id| id.len() <= 100) && ids[0].contains(":long:"));
    assert_says(
        &rig.press(user, &board, route).await,
        &format!("**{route}** and took 17"),
    );
    assert_says(&rig.press(user, &board, route).await, "earlier position");
}

#[tokio::test]
async fn a_draw_is_claimed_on_the_variants_own_count() {
    let (rig, fen) = (Rig::new().await, "W:WKc1:BKh4");
    let options = [
        variant("russian"),
        ("rules", text("tournament")),
        ("position", text(fen)),
    ];
    rig.pair([ANN, BOB], &options).await;
    let mut seen = BTreeSet::new();
    for user in [ANN, BOB].repeat(15) {
        let fresh = |game: &Game| {
            assert_eq!(game.claim(), None);
            let is_fresh = |legal: &_| {
                let mut next = game.clone();
                next.play(*legal).is_ok() && !next.must_jump() && seen.insert(next.fen())
            };
            typed(&game.move_name(game.legal_moves().into_iter().find(is_fresh).unwrap()))
        };
        rig.apply(user, fresh).await;
    }
    rig.expect(|posted| posted.text().contains("For 15 moves each"))
        .await;
    assert_says(&rig.slash(BOB, "resign", &[]).await, "for 15 moves");
    assert_says(
        &rig.slash(ANN, "draw", &[]).await,
        "**A draw**: for 15 moves each",
    );
    let rig = rig.restart(|_| ()).await;
    assert!(
        rig.record(ANN)
            .await
            .contains(r#"[Termination "king-moves"]"#)
    );
}

#[tokio::test]
async fn each_variant_has_its_own_ratings_and_all_of_them_are_forgotten() {
    let rig = Rig::new().await;
    rig.win([ANN, BOB], &[variant("russian")]).await;
    rig.win([BOB, ANN], &[]).await;
    let rig = rig.restart(|_| ()).await;
    assert_eq!(rig.ranked(&[variant("russian")]).await, [ANN, BOB]);
    assert_eq!(rig.ranked(&[]).await, [BOB, ANN]);
    assert_eq!(rig.ranked(&[variant("pool")]).await, []);
    for key in ["checkers", "russian"] {
        assert!(
            rig.stored()
                .contains(&format!("standing/{}/{key}/{ANN}", HERE.guild))
        );
    }
    let russian = rig.slash(DAN, "leaderboard", &[variant("russian")]).await;
    assert_says(
        &rig.press(DAN, &russian, "This month").await,
        "Russian draughts leaderboard: this month",
    );
    let stats = rig.slash(ANN, "stats", &[]).await;
    assert_says(&stats, "**Russian draughts**: rated **1662?**");
    assert_says(&stats, "**American checkers**: rated **1338?**");
    assert!(!stats.text().contains("Pool") && alt(&stats).contains("Russian: "));

    let question = rig.slash(ANN, "forget-me", &[]).await;
    rig.press(ANN, &question, "Yes, forget me").await;
    until(|| (!rig.stored().contains(&ANN.to_string())).then_some(())).await;
    assert_eq!(rig.ranked(&[variant("russian")]).await, [BOB]);
}

#[tokio::test]
async fn a_servers_variant_is_meant_where_the_option_is_left_out() {
    let rig = Rig::new().await;
    assert_says(
        &set_up(&rig, &[variant("brazilian")]).await,
        "checkers means Brazilian draughts",
    );
    let rig = rig.restart(|_| ()).await;
    let commands: [(_, &[_]); 6] = [
        ("checkers", &[]),
        ("watch", &[]),
        ("tournament", &[]),
        ("leaderboard", &[]),
        ("stats", &[]),
        ("help", &[("topic", text("checkers"))]),
    ];
    for ((name, options), number) in commands.into_iter().zip(1..) {
        let (rig, user) = apart(&rig, number);
        assert_says(&rig.slash(user, name, options).await, "Brazilian draughts");
    }
    assert!(
        rig.slash(ANN, "checkers", &[variant("american")])
            .await
            .has("11-15")
    );
    let guild = GuildId(99);
    assert!(
        rig.at(Place { guild, ..HERE })
            .slash(BOB, "checkers", &[])
            .await
            .has("11-15")
    );
    set_up(&rig, &[("clear", text("variant"))]).await;
    assert!(rig.slash(DAN, "checkers", &[]).await.has("11-15"));
}

#[tokio::test]
async fn a_variant_is_refused_for_chinese_checkers() {
    let rig = Rig::new().await;
    for name in ["watch", "tournament", "leaderboard"] {
        let options = [("game", text("chinese-checkers")), variant("pool")];
        assert_says(
            &rig.slash(ANN, name, &options).await,
            "`variant` is for checkers only",
        );
    }
}

#[tokio::test]
async fn open_challenges_meet_only_in_the_same_variant() {
    let rig = Rig::new().await;
    let open = async |user, name| {
        (rig.slash(
            user,
            "checkers",
            &[("open", Value::Flag(true)), variant(name)],
        ))
        .await
    };
    // These three start from the same FEN.
    for (user, name) in [(ANN, "american"), (BOB, "free-jump"), (CAT, "pool")] {
        assert!(open(user, name).await.has("Accept"));
    }
    assert_says(&open(DAN, "pool").await, "Black to move");
    assert_says(&rig.slash(CAT, "games", &[]).await, "Pool checkers with");
}

#[tokio::test]
async fn a_tournament_keeps_its_variant_and_is_seeded_by_that_rating() {
    let rig = Rig::new().await;
    rig.win([CAT, ANN], &[variant("italian")]).await;
    rig.win([ANN, CAT], &[]).await;
    let notice = (rig.slash(
        ANN,
        "tournament",
        &[variant("italian"), ("format", text("knockout"))],
    ))
    .await;
    assert_says(&notice, "a man cannot take a king");
    assert!(
        rig.stored()
            .contains(r#"\"game\":{\"variant\":{\"rules\":\"italian\"}}"#)
    );
    let rig = rig.restart(|_| ()).await;
    for user in [ANN, BOB, CAT] {
        rig.press(user, &notice, "Join").await;
    }
    rig.press(ANN, &notice, "Start").await;
    rig.expect(|posted| {
        posted
            .text()
            .contains(&format!("<@{CAT}> has no game this round"))
    })
    .await;
    assert_says(
        &rig.expect(|posted| posted.has("22-18")).await,
        "Italian draughts",
    );
}

#[tokio::test]
async fn the_bot_answers_hints_and_reviews_with_white_at_the_bottom() {
    let rig = Rig::new().await;
    let options = [variant("pool"), ("level", text("beginner"))];
    let board = rig.slash(ANN, "checkers", &options).await;
    assert!(alt(&board).starts_with("Pool checkers board, Black at the bottom."));
    rig.press(ANN, &board, "11-15").await;
    rig.expect(|posted| posted.text().contains("kingme played"))
        .await;
    assert!(alt(&rig.slash(ANN, "hint", &[]).await).contains("Arrows show"));
    rig.resign(ANN).await;
    let finished = rig.expect(|posted| posted.has("Review")).await;
    assert!(alt(&finished).contains("Black at the bottom"));
    assert!(alt(&rig.press(ANN, &finished, "Review").await).contains("White at the bottom"));
    let film = rig.press(ANN, &finished, "Replay").await.message.attachment;
    assert!(film.unwrap().bytes.starts_with(b"GIF8"));
}

#[tokio::test]
async fn a_pasted_record_names_its_own_variant_before_the_option_does() {
    let rig = Rig::new().await;
    for (record, name, words) in [
        (
            "1. 32-28",
            "international",
            "Review · International draughts",
        ),
        (
            "[GameType \"25\"] 1. c3-d4",
            "international",
            "Review · Russian draughts",
        ),
        ("1. 32-28", "american", "name its variant"),
    ] {
        assert_says(
            &rig.slash(ANN, "review", &[("pdn", text(record)), variant(name)])
                .await,
            words,
        );
    }
}

#[tokio::test]
async fn a_record_that_names_no_variant_is_american_in_every_server_and_nothing_is_guessed() {
    let rig = Rig::new().await;
    set_up(&rig, &[variant("russian")]).await;
    for (record, words) in [
        ("1. 11-15", "Review · American checkers"),
        ("1. c3-d4 f6-g5", "variant"),
    ] {
        assert_says(
            &rig.slash(ANN, "review", &[("pdn", text(record))]).await,
            words,
        );
    }
}

#[tokio::test]
async fn help_leads_from_the_list_of_variants_to_a_first_game() {
    let rig = Rig::new().await;
    let list = rig.slash(ANN, "help", &[("topic", text("variants"))]).await;
    let lesson = rig
        .press(ANN, &rig.press(ANN, &list, "Spanish").await, "Next page")
        .await;
    assert_says(&lesson, "Spanish draughts, 2 of 6: jumping");
    assert!(alt(&lesson).contains("Arrows show"));
    assert_says(
        &rig.press(ANN, &lesson, "Play the beginner bot").await,
        "📜 **Spanish draughts**",
    );
    let topic = [("topic", text("checkers"))];
    assert_says(&rig.slash(ANN, "help", &topic).await, "Spanish draughts, 1");
    assert_says(
        &rig.slash(BOB, "help", &topic).await,
        "American checkers, 1",
    );
}
