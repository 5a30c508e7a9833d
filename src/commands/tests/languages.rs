//! Whose language each message is in. Russian stands for any other, because its letters give it away.

use super::{
    ANSWERS, COMMANDS, apart,
    rig::*,
    setup::{everything, set_up},
};
use crate::{
    chat::port::{Place, Value},
    commands::touch::Touch,
    table::{ChannelId, DAY, GuildId, UserId, testing::*},
    view::{Language, MAX_TEXT, command},
};

pub fn russian() -> Language {
    Language::named("ru").unwrap()
}

/// Panics if the text, the alt text and the buttons disagree.
pub fn is_russian(posted: &Posted) -> bool {
    let has_cyrillic = |text: &str| text.contains(|c| ('а'..='я').contains(&c));
    let alt = posted
        .message
        .attachment
        .as_ref()
        .and_then(|it| it.alt.clone());
    let mut labels = posted.labels();
    labels.retain(|label| !label.contains(|c: char| c.is_ascii_digit()));
    let verdict = has_cyrillic(posted.text());
    for other in alt.into_iter().chain([labels.concat()]) {
        assert!(
            other.is_empty() || has_cyrillic(&other) == verdict,
            "{other} under {}",
            posted.text()
        );
    }
    verdict
}

/// Presses the button whose id has `word`, whatever its label.
async fn press(rig: &Rig, user: UserId, on: &Posted, word: &str) -> Posted {
    let buttons = on.message.rows.concat();
    let button = buttons.iter().find(|it| it.id.contains(word));
    rig.press(
        user,
        on,
        &button
            .unwrap_or_else(|| panic!("no {word} in {buttons:?}"))
            .label,
    )
    .await
}

#[tokio::test]
async fn every_command_answers_privately_in_the_readers_language_and_publicly_in_the_servers() {
    let rig = Rig::new().await;
    let mut numbers = 100..;
    for (server, reader) in [
        (None, russian()),
        (Some("en"), russian()),
        (Some("ru"), Language::default()),
    ] {
        if let Some(code) = server {
            set_up(&rig, &[("language", text(code))]).await;
        }
        for ((name, private, _), number) in ANSWERS.into_iter().zip(&mut numbers) {
            let (rig, user) = apart(&rig.speaking(reader), number);
            let answer = rig.slash(user, name, &[("moves", Value::Integer(1))]).await;
            let wanted = server.filter(|_| !private).unwrap_or(reader.code());
            assert_eq!(
                is_russian(&answer),
                wanted == "ru",
                "/{name}: {}",
                answer.text()
            );
        }
    }
    let cleared = set_up(&rig, &[("clear", text("language"))]).await;
    assert!(cleared.text().contains("`language` is off"));
    assert!(!is_russian(&rig.slash(ANN, "leaderboard", &[]).await));
}

#[tokio::test]
async fn the_longest_answers_fit_and_a_bad_option_is_named_in_every_language() {
    let mut rig = Rig::new().await;
    rig.manager = true;
    for (language, number) in Language::all().zip(1..) {
        let (rig, user) = (rig.speaking(language), UserId(number));
        let help = rig.slash(user, "help", &[]).await;
        for command in COMMANDS {
            assert!(help.text().contains(&format!("`/{}`", command.name)));
        }
        let settings = rig.slash(user, "settings", &[]).await;
        for answer in [
            help,
            settings,
            rig.slash(user, "setup", &everything()).await,
        ] {
            assert!(
                answer.text().encode_utf16().count() <= MAX_TEXT,
                "{}",
                answer.text()
            );
        }
        let refusal = rig
            .slash(user, "settings", &[("language", text("xx"))])
            .await;
        assert!(
            refusal
                .text()
                .contains(&command::option_name(language, "language"))
        );
    }
}

#[tokio::test]
async fn a_chosen_language_wins_over_the_locale_until_it_is_auto_again_or_forgotten() {
    let rig = Rig::new().await;
    let choose = async |rig: &Rig, code| {
        rig.slash(ANN, "settings", &[("language", text(code))])
            .await
    };
    assert!(is_russian(&choose(&rig, "ru").await));
    let board = rig.speaking(Language::default()).challenge(BOB, ANN).await;
    let board = rig.press(ANN, &board, "Accept").await;
    let rig = rig.restart(|_| ()).await;
    for _read_and_then_remembered in 0..2 {
        let refusal = rig.press(ANN, &board, "11-15").await;
        assert!(refusal.private && is_russian(&refusal));
    }
    let elsewhere = rig.at(Place {
        guild: GuildId::DMS,
        channel: ChannelId(9),
        ..HERE
    });
    assert!(is_russian(&elsewhere.slash(ANN, "checkers", &[]).await));
    assert!(
        rig.complete(ANN, "practice", "theme").await[0]
            .label
            .contains(|c| ('а'..='я').contains(&c))
    );
    assert!(!is_russian(&choose(&rig, "auto").await));
    assert!(is_russian(
        &rig.speaking(russian()).slash(ANN, "help", &[]).await
    ));
    assert!(!is_russian(&choose(&rig.speaking(russian()), "en").await));

    choose(&rig, "ru").await;
    let question = rig.slash(ANN, "forget-me", &[]).await;
    assert!(is_russian(
        &rig.press(ANN, &question, question.labels()[0]).await
    ));
    assert!(!is_russian(&rig.slash(ANN, "help", &[]).await));
}

#[tokio::test]
async fn a_game_keeps_its_language_in_its_thread_and_pings_and_its_rematch_takes_the_askers() {
    let rig = Rig::new().await;
    set_up(&rig, &[("threads", Value::Flag(true))]).await;
    let challenge = rig.speaking(russian()).challenge(ANN, BOB).await;
    press(&rig, BOB, &challenge, "accept").await;
    let channel = ChannelId(challenge.id.0);
    let board = rig.expect(|it| it.channel == Some(channel)).await;
    let rig = rig.restart(|_| ()).await.at(Place {
        channel,
        parent: Some(HERE.channel),
        text_channel: false,
        ..HERE
    });
    rig.press(ANN, &board, "11-15").await;
    rig.slash(BOB, "hint", &[]).await;
    rig.time.pass(DAY / 2);
    rig.expect(|it| it.message.pings == [BOB]).await;
    rig.resign(BOB).await;
    let last = rig.expect(|it| it.id == board.id && !it.has("23-19")).await;
    let repaired = rig.press(BOB, &board, "11-15").await;
    assert!(repaired.private && !is_russian(&repaired));
    for posted in rig.wall.messages.lock().iter() {
        assert_eq!(is_russian(posted), !posted.private, "{}", posted.text());
    }
    assert!(!rig.wall.threads.lock()[0].name.is_ascii());
    let record = rig.speaking(russian()).slash(ANN, "export", &[]).await;
    assert!(record.message.attachment.unwrap().bytes.is_ascii());
    assert!(!is_russian(&press(&rig, BOB, &last, "rematch").await));
}

#[tokio::test]
async fn open_challenges_in_two_languages_match_and_only_other_languages_are_stored() {
    let (rig, open) = (Rig::new().await, [("open", Value::Flag(true))]);
    rig.slash(ANN, "checkers", &open).await;
    let board = rig.speaking(russian()).slash(BOB, "checkers", &open).await;
    assert!(board.has("11-15") && !is_russian(&board));
    assert!(!rig.stored().contains("language"));
}

#[tokio::test]
async fn a_game_in_a_language_that_this_kingme_lacks_plays_on_in_english() {
    let rig = Rig::new().await;
    rig.speaking(russian()).slash(ANN, "checkers", &[]).await;
    let rig =
        (rig.restart(|rig| rig.tamper("live/", r#""language":"ru""#, r#""language":"xx""#))).await;
    let board = rig
        .speaking(russian())
        .slash(ANN, "move", &[("move", text("11 на 15"))])
        .await;
    assert!(!board.private && !is_russian(&board));
}

#[tokio::test]
async fn the_daily_puzzle_is_in_the_servers_language_or_else_in_that_of_who_asked_for_it() {
    let rig = Rig::new().await;
    set_up(
        &rig.speaking(russian()),
        &[("puzzle", Value::Channel(HERE.channel))],
    )
    .await;
    let first = rig.expect(|_| true).await;
    assert!(is_russian(&first));
    assert!(!is_russian(
        &rig.press(ANN, &first, first.labels()[0]).await
    ));
    set_up(&rig, &[("language", text("en"))]).await;
    rig.time.pass(DAY);
    assert!(!is_russian(&rig.expect(|it| it.id != first.id).await));
}

#[tokio::test]
async fn a_link_carries_its_readers_language_into_the_rematch() {
    let rig = Rig::new().await;
    rig.game("").await;
    let (parts, touch) = (rig.service.parts(), Touch::new(rig.service.parts()));
    let id = parts.records.live_of(ANN).await.unwrap()[0].table;
    let token = touch.issue(ANN, russian(), id).await.unwrap();
    let pass = touch.admit(token.expose()).await.unwrap();
    let mut next = parts.records.table(id).await.unwrap().unwrap();
    next.id = crate::table::TableId::from_random(1 << 40);
    let heir = pass.carry_to(&next).await.unwrap().unwrap();
    assert_eq!(
        touch.admit(heir.expose()).await.unwrap().language,
        russian()
    );
}
