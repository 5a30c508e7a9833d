//! Tournaments, from the command to the last word, through restarts and faults.

use std::{sync::Arc, time::Duration};

use super::{
    languages::{is_russian, russian},
    rig::*,
    setup::set_up,
    wall::Thread,
};
use crate::{
    chat::port::{Permission, Place, Undelivered, Value},
    live::Venue,
    table::{Action, Actor, ChannelId, DAY, GuildId, HOUR, Table, UserId, testing::*},
    view::{Language, thread},
};

const FOUR: [UserId; 4] = [ANN, BOB, CAT, DAN];

impl Rig {
    /// The message of a tournament that `ANN` has opened, and that `people` have joined.
    async fn tournament(&self, options: &[(&str, Value)], people: &[UserId]) -> Posted {
        let notice = self.slash(ANN, "tournament", options).await;
        for user in people {
            self.press(*user, &notice, "Join").await;
        }
        notice
    }

    async fn start_tournament(&self, options: &[(&str, Value)], people: &[UserId]) -> Posted {
        let notice = self.tournament(options, people).await;
        self.press(ANN, &notice, "Start").await;
        (self.expect(|posted| posted.id == notice.id && posted.has("Standings"))).await
    }

    /// The `count` games of a round, once each has its thread.
    async fn round(&self, round: u32, count: usize) -> Vec<Arc<Table>> {
        let live = self.service.insides().0;
        let games = async {
            loop {
                let mut games = Vec::new();
                for venue in live.venues() {
                    games.extend(live.tables_in(venue).await.unwrap());
                }
                games.retain(|game| {
                    !game.needs_thread() && game.pairing.as_ref().unwrap().round == round
                });
                if games.len() == count {
                    games.sort_by_key(|game| game.people());
                    return games;
                }
                tokio::time::sleep(Duration::from_millis(5)).await;
            }
        };
        let guard = Duration::from_secs(60);
        tokio::time::timeout(guard, games).await.expect("a round")
    }

    /// Each side moves, and then whoever has the higher id resigns.
    async fn play_out(&self, game: &Table) {
        let (live, people) = (self.service.insides().0, game.people());
        let actions = [typed("11-15"), typed("24-20"), Action::Resign];
        let actors = [people[0], people[1], people[0].max(people[1])];
        for (user, action) in actors.into_iter().zip(actions) {
            let (person, moderator) = (person(user), false);
            let actor = Actor::Person { person, moderator };
            (live.apply(Venue::of(game), game.id, &actor, action).await).unwrap();
        }
    }

    async fn play_round(&self, round: u32, count: usize) {
        for game in self.round(round, count).await {
            self.play_out(&game).await;
        }
    }

    async fn ending(&self) -> Posted {
        self.expect(|posted| posted.text().contains('🥇')).await
    }

    async fn standings(&self, on: &Posted) -> String {
        let answer = self.press(BOB, on, "Standings").await;
        answer.message.embed.expect("an embed")
    }

    fn keys_under(&self, prefix: &str) -> usize {
        let entries = self.shelf.entries.lock();
        entries.keys().filter(|key| key.starts_with(prefix)).count()
    }

    async fn all_done(&self) {
        until(|| (self.keys_under("tournament/live/") == 0).then_some(())).await;
    }

    fn count(&self, wanted: impl Fn(&Posted) -> bool) -> usize {
        let messages = self.wall.messages.lock();
        messages.iter().filter(|posted| wanted(posted)).count()
    }
}

#[tokio::test]
async fn it_runs_to_its_end_through_restarts_and_can_be_read_afterwards() {
    let rig = Rig::new().await;
    rig.tournament(&[("name", text("Autumn \"cup\""))], &FOUR)
        .await;
    let rig = rig.restart(|_| ()).await;
    rig.press(ANN, &rig.expect(|it| it.has("Start")).await, "Start")
        .await;
    let games = rig.round(1, 2).await;
    rig.play_out(&games[0]).await;
    let rig = rig.restart(|_| ()).await;
    rig.play_round(1, 1).await;
    rig.play_round(2, 2).await;
    assert_eq!(rig.ending().await.message.pings, [ANN]);
    rig.all_done().await;

    let rig = rig.restart(|_| ()).await;
    let (ending, records) = (rig.ending().await, &rig.service.insides().1.records);
    let lines = rig.standings(&ending).await;
    assert!(
        lines.starts_with(&format!("1. <@{ANN}> 2\n"))
            && lines.ends_with(&format!("4. <@{DAN}> 0"))
    );
    let file = rig.press(CAT, &ending, "Export").await.message.attachment;
    let file = String::from_utf8(file.unwrap().bytes).unwrap();
    let tags = [
        r#"[Event "Autumn \"cup\""]"#,
        r#"[Round "1"]"#,
        r#"[Round "2"]"#,
    ];
    assert_eq!(tags.map(|tag| file.matches(tag).count()), [4, 2, 2]);
    for (user, won) in [(ANN, 1), (BOB, 0)] {
        assert_eq!(records.tournaments_won(HERE.guild, user).await, Ok(won));
    }
    assert_eq!(rig.count(|posted| posted.text().contains('🥇')), 1);
    assert_eq!(
        ["game/", "live/", "tournament/"].map(|it| rig.keys_under(it)),
        [4, 0, 1]
    );
    assert_eq!(rig.wall.threads.lock().len(), 4);
}

#[tokio::test]
async fn a_result_that_was_stored_just_before_a_crash_is_scored_and_not_played_again() {
    let rig = Rig::new().await;
    rig.start_tournament(&[], &[ANN, BOB]).await;
    let games = rig.round(1, 1).await;
    rig.service.shut_down().await;
    rig.play_out(&games[0]).await;
    assert_eq!(rig.keys_under("tournament/notice/"), 1);
    let rig = rig.restart(|_| ()).await;
    assert_eq!(rig.ending().await.message.pings, [ANN]);
    assert_eq!(
        ["game/", "live/", "tournament/notice/"].map(|it| rig.keys_under(it)),
        [1, 0, 0]
    );
}

#[tokio::test]
async fn a_thread_that_was_made_just_before_a_crash_is_not_made_again() {
    let rig = Rig::new().await;
    (rig.wall.server.lock().withheld).push(Permission::CreateThreads);
    rig.start_tournament(&[], &FOUR).await;
    until(|| (rig.keys_under("live/") == 2).then_some(())).await;
    let waiting = rig.service.insides().0.tables_in(HERE.venue()).await;
    let game = waiting.unwrap()[0].clone();
    let made = [(ChannelId(90), ChannelId(9)), (ChannelId(91), HERE.channel)];
    let made = made.map(|(id, parent)| Thread {
        id,
        parent,
        name: thread::name(Language::default(), &game),
    });
    let rig = rig.restart(|rig| {
        rig.wall.server.lock().withheld.clear();
        rig.wall.threads.lock().extend(made);
    });
    let rig = rig.await;
    let games = rig.round(1, 2).await;
    let moved = games.iter().find(|moved| moved.id == game.id).unwrap();
    assert_eq!(
        (moved.channel, rig.wall.threads.lock().len()),
        (ChannelId(91), 3)
    );
}

#[tokio::test]
async fn a_thread_that_was_deleted_while_the_bot_was_away_is_made_again_at_once() {
    let rig = Rig::new().await;
    rig.start_tournament(&[], &FOUR).await;
    let games = rig.round(1, 2).await;
    until(|| (rig.count(|posted| posted.text().contains("has begun")) == 4).then_some(())).await;
    let rig = (rig.restart(|rig| rig.wall.server.lock().deleted.push(games[0].channel))).await;
    (rig.service).confirm_threads(HERE.guild, &[games[1].channel].into());
    let thread = until(|| rig.wall.threads.lock().get(2).map(|thread| thread.id)).await;
    (rig.expect(|posted| posted.channel == Some(thread) && posted.has("Resign"))).await;
    let channels = Vec::from_iter(rig.round(1, 2).await.iter().map(|game| game.channel));
    assert_eq!(channels, [thread, games[1].channel]);
}

#[tokio::test(flavor = "multi_thread")]
async fn a_thread_that_is_deleted_while_its_board_is_drawn_leaves_no_board_in_the_channel() {
    let rig = Rig::new().await;
    rig.start_tournament(&[], &[ANN, BOB]).await;
    for _ in 0..5 {
        let thread = rig.round(1, 1).await[0].channel;
        rig.wall.server.lock().deleted.push(thread);
        rig.service.channel_deleted(thread).await;
    }
    let thread = rig.round(1, 1).await[0].channel;
    (rig.expect(|posted| posted.channel == Some(thread) && posted.has("Resign"))).await;
    let astray = |posted: &Posted| posted.channel == Some(HERE.channel) && !posted.has("Leave");
    assert_eq!(rig.count(|it| astray(it) && it.message.pings.is_empty()), 0);
}

#[tokio::test]
async fn a_game_that_a_moderator_ends_says_that_it_is_a_draw_and_where_the_standings_are() {
    let mut rig = Rig::new().await;
    let notice = rig.start_tournament(&[], &[ANN, BOB]).await;
    let channel = rig.round(1, 1).await[0].channel;
    rig.moderator = true;
    (rig.at(Place { channel, ..HERE })
        .slash(CAT, "end-game", &[]))
    .await;
    let board = rig
        .expect(|it| it.text().contains("counts as a draw"))
        .await;
    assert!(board.text().contains(&format!("<#{}>", HERE.channel)));
    assert!((rig.standings(&notice).await).starts_with(&format!("1. <@{ANN}> ½")));
}

#[tokio::test]
async fn a_review_is_no_way_to_get_a_hint_even_in_a_casual_one() {
    let rig = Rig::new().await;
    (rig.start_tournament(&[("rated", Value::Flag(false))], &[ANN, BOB])).await;
    let game = &rig.round(1, 1).await[0];
    let thread = rig.at(Place {
        channel: game.channel,
        ..HERE
    });
    for (user, typed) in game.people().into_iter().zip(["11-15", "23-19"]) {
        thread.slash(user, "move", &[("move", text(typed))]).await;
    }
    let pasted = [("pdn", text("1. 11-15 23-19"))];
    let refusal = rig.slash(ANN, "review", &pasted).await;
    assert!(refusal.text().contains("still playing"));
}

#[tokio::test]
async fn a_start_whose_commit_fails_happens_once_or_not_at_all() {
    let rig = Rig::new().await;
    let notice = rig.tournament(&[], &FOUR).await;
    for (commits, started) in [(Commits::Fail, false), (Commits::FailAfterLanding, true)] {
        *rig.shelf.commits.lock() = commits;
        assert!(rig.press(ANN, &notice, "Start").await.private);
        *rig.shelf.commits.lock() = Commits::Work;
        let late = rig.press(ANN, &notice, "Join").await;
        assert_eq!(late.text().contains("started already"), started);
    }
    rig.round(1, 2).await;
    rig.expect(|posted| posted.has("Standings")).await;
    assert_eq!(rig.keys_under("live/"), 2);
}

#[tokio::test]
async fn a_timed_one_starts_by_itself_and_a_series_opens_its_next_after_the_end() {
    let mut rig = Rig::new().await;
    let options = [("starts", text("1h")), ("repeat", text("weekly"))];
    let refusal = rig.slash(ANN, "tournament", &options).await;
    assert!(refusal.private && refusal.text().contains("Manage Server"));
    rig.manager = true;
    let first = rig.tournament(&options, &[BOB, CAT]).await;
    let tournaments = &rig.service.insides().1.tournaments;
    let starts = || tournaments.held_in(HERE.channel).unwrap().starts.unwrap();
    let (began, is_next) = (starts(), |posted: &Posted| posted.has("Join"));
    rig.time.pass(HOUR);
    rig.play_round(1, 1).await;
    rig.ending().await;
    let second = rig.expect(|it| is_next(it) && it.id != first.id).await;
    assert_eq!(starts(), began + 7 * DAY);

    rig.time.pass(7 * DAY);
    let third = (rig.expect(|it| is_next(it) && it.id != second.id)).await;
    rig.expect(|it| it.id == second.id && it.text().contains("fewer than two"))
        .await;
    assert_eq!(starts(), began + 14 * DAY);
    rig.press(ANN, &third, "Cancel").await;
    rig.all_done().await;
    assert_eq!((rig.count(is_next), rig.keys_under("tournament/")), (0, 1));
}

#[tokio::test]
async fn cancelling_after_the_start_asks_first_and_then_ends_the_games() {
    let rig = Rig::new().await;
    let notice = rig.start_tournament(&[], &FOUR).await;
    rig.play_out(&rig.round(1, 2).await[0]).await;
    assert!(!rig.press(BOB, &notice, "Cancel").await.has("Yes, cancel"));
    let question = rig.press(ANN, &notice, "Cancel").await;
    assert!(question.private && rig.keys_under("live/") == 1);
    rig.press(ANN, &question, "Yes, cancel").await;
    rig.all_done().await;
    let notice = rig.expect(|it| it.text().contains("cancelled")).await;
    assert_eq!(notice.labels(), ["Standings", "Export"]);
    let lines = rig.standings(&notice).await;
    assert!(lines.starts_with(&format!("1. <@{ANN}> 1\n")) && !lines.contains('½'));
    assert_eq!(
        ["live/", "tournament/notice/"].map(|it| rig.keys_under(it)),
        [0, 0]
    );
}

#[tokio::test]
async fn someone_who_never_moves_forfeits_and_the_second_time_withdraws() {
    let rig = Rig::new().await;
    let options = [("format", text("round-robin"))];
    let notice = rig.start_tournament(&options, &FOUR).await;
    for round in [1, 2] {
        let (theirs, others): (Vec<_>, Vec<_>) =
            (rig.round(round, 2).await.into_iter()).partition(|game| game.people().contains(&DAN));
        rig.play_out(&others[0]).await;
        let thread = rig.at(Place {
            channel: theirs[0].channel,
            ..HERE
        });
        if let Some(mover) = theirs[0].mover().filter(|mover| *mover != DAN) {
            thread
                .slash(mover, "move", &[("move", text("11-15"))])
                .await;
        }
        let (live, game) = (rig.service.insides().0, &theirs[0]);
        while let Some(game) = live.get(Venue::of(game), game.id).await.unwrap() {
            if game.clock_runs() {
                rig.time.pass(DAY);
                until(|| (rig.keys_under(&format!("game/{}", game.id)) == 1).then_some(())).await;
            }
            tokio::time::sleep(Duration::from_millis(5)).await;
        }
    }
    assert!(!rig.round(3, 1).await[0].people().contains(&DAN));
    assert!((rig.standings(&notice).await).ends_with(&format!("4. <@{DAN}> 0 · left")));
}

#[tokio::test]
async fn being_forgotten_withdraws_and_leaves_no_trace_in_any_tournament() {
    let rig = Rig::new().await;
    rig.start_tournament(&[], &[ANN, BOB]).await;
    rig.play_round(1, 1).await;
    let ending = rig.ending().await;
    let running = rig.start_tournament(&[], &FOUR).await;
    let elsewhere = rig.at(Place {
        guild: GuildId(70),
        channel: ChannelId(80),
        ..HERE
    });
    elsewhere.tournament(&[], &[ANN]).await;
    rig.round(1, 2).await;
    rig.press(
        ANN,
        &rig.slash(ANN, "forget-me", &[]).await,
        "Yes, forget me",
    )
    .await;
    for trace in [
        format!("\\\"{ANN}\\\""),
        format!("player {ANN}"),
        format!("/{ANN}/"),
    ] {
        assert!(
            !rig.stored().contains(&trace),
            "{trace} in {}",
            rig.stored()
        );
    }
    assert!(rig.standings(&ending).await.starts_with("1. Anonymous 1\n"));
    assert!(
        rig.standings(&running)
            .await
            .ends_with("4. Anonymous 0 · left")
    );
    rig.play_round(1, 1).await;
    rig.round(2, 1).await;
}

#[tokio::test]
async fn an_unreadable_tournament_is_left_alone_but_still_forgets() {
    let rig = Rig::new().await;
    let notice = rig.tournament(&[], &[ANN, BOB]).await;
    let rig = (rig.restart(|rig| rig.tamper("tournament/", "swiss", "arena"))).await;
    let refusal = rig.press(CAT, &notice, "Join").await;
    assert!(refusal.private && !refusal.text().contains("is over"));
    rig.service.insides().1.eraser.forget(ANN).await.unwrap();
    assert!(!rig.stored().contains(&format!("player {ANN}")) && rig.stored().contains("arena"));
    let rig = (rig.restart(|rig| rig.tamper("tournament/", "arena", "swiss"))).await;
    assert!(!rig.press(CAT, &notice, "Join").await.private);
}

#[tokio::test]
async fn it_ends_with_its_channel_and_is_erased_with_its_server() {
    let rig = Rig::new().await;
    rig.start_tournament(&[], &FOUR).await;
    rig.round(1, 2).await;
    rig.service.channel_deleted(HERE.channel).await;
    assert_eq!(
        ["live/", "tournament/live/", "game/"].map(|it| rig.keys_under(it)),
        [0, 0, 2]
    );

    rig.start_tournament(&[], &FOUR).await;
    rig.round(1, 2).await;
    let eraser = &rig.service.insides().1.eraser;
    eraser.erase_server(HERE.guild).await.unwrap();
    assert_eq!(
        ["live/", "tournament/", "person/"].map(|it| rig.keys_under(it)),
        [0, 0, 0]
    );
}

#[tokio::test]
async fn a_channel_that_went_while_the_bot_was_away_ends_it_too() {
    let rig = Rig::new().await;
    rig.tournament(&[("starts", text("15m"))], &FOUR).await;
    *rig.wall.refusing.lock() = Some(Undelivered::ChannelGone);
    rig.time.pass(HOUR);
    rig.all_done().await;
    assert_eq!(rig.keys_under("live/"), 0);
    let entries = rig.shelf.entries.lock();
    assert!((entries.values()).any(|json| json.contains(r#""stage":"gone""#)));
}

#[tokio::test]
async fn asking_again_brings_its_message_down_and_a_deleted_one_comes_back() {
    let rig = Rig::new().await;
    let first = rig.tournament(&[], &[BOB]).await;
    let second = rig.slash(CAT, "tournament", &[]).await;
    assert!(!second.private && rig.find(|posted| posted.id == first.id).is_none());
    let copy = rig.slash(DAN, "tournament", &[]).await;
    assert!(
        copy.private
            && rig
                .press(DAN, &copy, "Join")
                .await
                .text()
                .contains("2 of 64")
    );
    (rig.expect(|it| it.id == second.id && it.text().contains("2 of 64"))).await;
    rig.wall.messages.lock().retain(|it| it.id != second.id);
    rig.press(DAN, &copy, "Leave").await;
    (rig.expect(|it| it.has("Join") && it.text().contains("1 of 64"))).await;
}

#[tokio::test]
async fn options_and_places_that_will_not_do_are_refused_by_name() {
    let rig = Rig::new().await;
    let (chinese, two) = (("game", text("chinese-checkers")), Value::Integer(2));
    let no_threads = Place {
        may_thread: false,
        ..HERE
    };
    let no_channel = Place {
        text_channel: false,
        ..HERE
    };
    for (place, options, words) in [
        (no_threads, vec![], "Create Public Threads"),
        (no_channel, vec![], "text channel"),
        (HERE, vec![("name", text(&"n".repeat(61)))], "`name`"),
        (HERE, vec![("rounds", Value::Integer(0))], "`rounds` must"),
        (
            HERE,
            vec![("rounds", two), ("format", text("knockout"))],
            "only for a Swiss",
        ),
        (
            HERE,
            vec![("game", text("checkers")), ("board", text("star"))],
            "`board`",
        ),
        (
            HERE,
            vec![chinese, ("rules", text("tournament"))],
            "`rules`",
        ),
    ] {
        let refusal = rig.at(place).slash(ANN, "tournament", &options).await;
        assert!(
            refusal.private && refusal.text().contains(words),
            "{}",
            refusal.text()
        );
    }
    assert_eq!(rig.keys_under("tournament/"), 0);
}

#[tokio::test]
async fn a_server_holds_a_hundred_and_each_keeps_its_board() {
    let rig = Rig::new().await;
    let open = async |rig: &Rig, number: u64| {
        let place = Place {
            channel: ChannelId(number),
            ..HERE
        };
        let options = [("board", text("ring"))];
        rig.at(place)
            .slash(UserId(number), "tournament", &options)
            .await
    };
    for number in 100..200 {
        assert!(open(&rig, number).await.has("Join"));
    }
    let rig = rig.restart(|_| ()).await;
    assert!(open(&rig, 200).await.text().contains("100 tournaments"));
    let kept = rig.service.insides().1.tournaments.held_in(ChannelId(100));
    assert_eq!(kept.unwrap().plan.game.board_name(), Some("ring"));
}

#[tokio::test]
async fn a_tournament_and_its_games_keep_its_language_and_the_next_takes_the_servers() {
    let mut rig = Rig::new().await;
    rig.manager = true;
    let (russian, options) = (
        rig.speaking(russian()),
        [("starts", text("1h")), ("repeat", text("weekly"))],
    );
    russian.slash(ANN, "tournament", &options).await;
    let notice = russian.slash(ANN, "tournament", &[]).await;
    let copy = rig.slash(BOB, "tournament", &[]).await;
    let copy = rig.press(BOB, &copy, "Join").await;
    assert!(copy.private && !is_russian(&copy));
    rig.press(CAT, &notice, notice.labels()[0]).await;
    set_up(&rig, &[("language", text("en"))]).await;
    let rig = rig.restart(|_| ()).await;
    rig.time.pass(HOUR);
    let game = rig.round(1, 1).await.remove(0);
    rig.expect(|it| it.channel == Some(game.channel) && !it.message.pings.is_empty())
        .await;
    rig.play_out(&game).await;
    rig.ending().await;
    let next = rig.expect(|it| it.has("Join")).await;
    assert_eq!(
        rig.count(|it| !it.private && !is_russian(it) && it.id != next.id),
        0
    );
    assert!(
        rig.wall.threads.lock()[0]
            .name
            .contains(|c| ('а'..='я').contains(&c))
    );
}
