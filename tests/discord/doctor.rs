//! Setting up: `kingme doctor`, the same warnings from `serve`, registration and TLS.

use std::fs;

use serde_json::{Value, json};

use crate::{
    checkers,
    stand_in::{APPLICATION, Discord, Fault, Home, Schema, TOKEN, until},
};

/// The doctor's lines that start with `grade`.
async fn doctor(home: &Home, grade: &str) -> Vec<String> {
    let mut doctor = home.spawn(&["doctor"]);
    let (status, log) = (doctor.ended().await.code(), doctor.log());
    let lines = |grade: &str| {
        Vec::from_iter(
            log.lines()
                .filter(|line| line.starts_with(grade))
                .map(String::from),
        )
    };
    assert_eq!(status, Some((!lines("fail ").is_empty()).into()), "{log}");
    assert!(!log.contains(TOKEN) && !log.contains("hunter2"), "{log}");
    lines(grade)
}

#[track_caller]
fn assert_name(lines: &[String], words: &[&str]) {
    assert_eq!(lines.len(), words.len(), "{lines:#?}");
    for (line, word) in lines.iter().zip(words) {
        assert!(line.contains(word), "no {word} in {line}");
    }
}

#[tokio::test]
async fn a_sound_set_up_passes_with_nothing_changed_and_also_beside_the_bot() {
    let discord = Discord::start().await;
    let home = Home::new(&discord);
    let passed = doctor(&home, "ok").await.join("\n");
    assert!(
        passed.contains(&format!("client_id={APPLICATION}&scope=bot"))
            && passed.contains("1000 of")
    );
    assert!(!home.path("data").exists() && discord.world().sessions.is_empty());
    let reads = discord.world().count_requests("GET", 200);
    assert_eq!(reads, discord.world().requests.len());

    let _bot = home.serve().await;
    let mut game = checkers(&discord).await;
    assert_name(&doctor(&home, "warn").await, &[]);
    assert_name(&doctor(&home, "fail").await, &[]);
    game.play(2).await;
    discord.assert_well_behaved();
}

#[tokio::test]
async fn the_doctor_and_the_bot_name_each_fault_in_the_developer_portal_in_the_same_words() {
    let install = "/integration_types_config/0/oauth2_install_params";
    for (field, value, grade, word) in [
        (
            "/interactions_endpoint_url".into(),
            json!("https://example.invalid"),
            "fail",
            "Endpoint URL",
        ),
        (
            "/bot_require_code_grant".into(),
            json!(true),
            "fail",
            "Code Grant",
        ),
        (
            format!("{install}/scopes"),
            json!(["applications.commands"]),
            "warn",
            "scope bot",
        ),
        (
            format!("{install}/permissions"),
            json!("3072"),
            "warn",
            "Attach Files",
        ),
        (install.into(), Value::Null, "warn", "scope bot"),
        (
            "/integration_types_config".into(),
            json!({"1": {}}),
            "warn",
            "tick Guild Install",
        ),
        (
            "/privacy_policy_url".into(),
            Value::Null,
            "warn",
            "Privacy Policy",
        ),
        ("/description".into(), json!(""), "warn", "description"),
    ] {
        let discord = Discord::start().await;
        *discord.world().application.pointer_mut(&field).unwrap() = value;
        let home = Home::new(&discord);
        let found = doctor(&home, grade).await;
        assert_name(&found, &[word]);
        assert!(home.serve().await.log().contains(&found[0][grade.len()..]));
    }
}

#[tokio::test]
async fn every_bad_setting_and_board_gets_a_line_of_its_own() {
    let discord = Discord::start().await;
    let home = Home::new(&discord)
        .with("BOT_THREADS", "many")
        .with("DATABASE_URL", "mysql://me:hunter2@db")
        .with("DATA_DIR", "torn.txt/data")
        .with("BOARDS_DIR", ".")
        .with("DISCORD_GUILD_ID", "77")
        .with("RUST_LOG", "warning");
    fs::write(home.path("torn.txt"), "1 . .     . . 2").unwrap();
    assert_name(
        &doctor(&home, "fail").await,
        &["BOT_THREADS", "DATABASE_URL", "DATA_DIR"],
    );
    assert_name(
        &doctor(&home, "warn").await,
        &["RUST_LOG", "torn.txt", "not in the server 77"],
    );

    let rejected = Home::new(&discord).with("DISCORD_TOKEN", "hunter2");
    assert_name(&doctor(&rejected, "fail").await, &["Reset Token"]);
}

#[tokio::test]
async fn a_gateway_that_is_out_of_reach_and_used_up_identifies_fail() {
    let discord = Discord::start().await;
    let home = Home::new(&discord);
    discord.world().identifies_used = 600;
    assert_name(&doctor(&home, "warn").await, &["400 of"]);
    discord.world().identifies_used = 1000;
    discord.world().gateway_down = true;
    assert_name(
        &doctor(&home, "fail").await,
        &["cannot reach the gateway", "0 of"],
    );
}

#[tokio::test]
async fn the_monitors_address_must_be_free_or_the_running_bots() {
    let discord = Discord::start().await;
    let other = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let home = Home::new(&discord).with("HTTP_ADDR", &other.local_addr().unwrap().to_string());
    assert_name(&doctor(&home, "fail").await, &["HTTP_ADDR"]);
    drop(other);
    let _bot = home.serve().await;
    assert_name(&doctor(&home, "fail").await, &[]);
}

#[tokio::test]
async fn the_doctor_checks_a_database() {
    let Some(schema) = Schema::new("the doctor on PostgreSQL").await else {
        return;
    };
    let discord = Discord::start().await;
    let with = |url: &str| Home::new(&discord).with("DATABASE_URL", url);
    assert_name(&doctor(&with(&schema.url), "fail").await, &[]);
    let missing = format!("{}&dbname=no_such_database", schema.url);
    assert_name(
        &doctor(&with(&missing), "fail").await,
        &["no_such_database"],
    );
    schema.remove().await;
}

#[tokio::test]
async fn a_game_is_played_over_https_and_wss_but_only_with_a_certificate_that_is_trusted() {
    let discord = Discord::start_with_tls().await;
    let home = Home::new(&discord);
    assert_name(&doctor(&home, "fail").await, &["certificate"]);
    assert!(discord.world().requests.is_empty());

    fs::write(home.path("trusted.pem"), discord.certificate().unwrap()).unwrap();
    let home = home.with("SSL_CERT_FILE", "trusted.pem");
    let passed = doctor(&home, "ok").await;
    assert_eq!(
        passed
            .iter()
            .filter(|line| line.contains("over TLS"))
            .count(),
        2
    );
    let _bot = home.serve().await;
    let mut game = checkers(&discord).await;
    game.play(4).await;
    game.check().await;
    discord.assert_well_behaved();
}

#[tokio::test]
async fn a_stray_word_in_the_log_filter_is_named_and_silences_nothing() {
    let discord = Discord::start().await;
    let home = Home::new(&discord).with("RUST_LOG", "warning");
    let log = home.serve().await.log();
    assert!(
        log.contains("RUST_LOG") && log.contains("client_id="),
        "{log}"
    );
}

#[tokio::test]
async fn registration_keeps_an_entry_point() {
    let discord = Discord::start().await;
    let launch = json!({"id": "9", "name": "launch", "type": 4, "handler": 2, "name_localizations": {"de": "start"}});
    discord.world().commands = vec![launch.clone()];
    discord.world().commands[0]["version"] = "1".into();
    let home = Home::new(&discord);
    let _bot = home.serve().await;
    assert!(discord.world().commands.contains(&launch));
    discord.assert_well_behaved();
}

#[tokio::test]
async fn registration_gives_up_on_a_400_and_says_why() {
    let discord = Discord::start().await;
    discord.world().faults = vec![Fault {
        route: "PUT",
        status: 400,
        applied: false,
        times: 2,
    }];
    let home = Home::new(&discord);
    let bot = home.spawn(&["serve"]);
    until("the error", || {
        bot.log().contains("so they stay as they were")
    })
    .await;
    assert!(bot.log().contains("data.content: NO_GOOD"));
    assert_eq!(discord.world().count_requests("PUT", 400), 1);
}
