use super::*;
use crate::{
    table::testing::{ANN, star},
    tournament::{Action, Format, Plan, Repeat, testing::*},
    view::{
        Attachment, MAX_EMBED,
        scene::{Chart, Subject},
        tests::assert_fits,
    },
};

fn labels(message: &Message) -> Vec<&str> {
    let buttons = message.rows.iter().flatten();
    buttons.map(|button| button.label.as_str()).collect()
}

fn chart(tournament: &Tournament) -> Chart {
    match ending(Language::default(), tournament).attachment {
        Some(Attachment::Picture { scene, .. }) => match scene.subject {
            Subject::Results(results) => results.chart,
            other => panic!("{other:?}"),
        },
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_largest_fields_with_the_longest_names_fit_at_every_stage() {
    for (format, size) in [
        (Format::Swiss, 64),
        (Format::RoundRobin, 16),
        (Format::Knockout, 33),
    ] {
        let plan = Plan {
            name: Some("*😀".repeat(LONGEST_NAME / 2)),
            rounds: Some(7),
            game: star(2),
            repeat: Some(Repeat::Monthly),
            ..plan(format)
        };
        let (open, running) = (
            Cup::open(plan.clone(), size),
            Cup::started(plan.clone(), size),
        );
        let finished = Cup::finished(plan, size).tournament;
        for language in Language::all() {
            assert_fits(&ending(language, &finished));
            for tournament in [&open.tournament, &running.tournament, &finished] {
                assert_fits(&message(language, tournament));
                let list = standings(language, tournament).embed.unwrap();
                assert!(list.encode_utf16().count() <= MAX_EMBED);
                assert_eq!(list.lines().count(), size);
            }
        }
    }
}

#[test]
fn the_message_follows_the_round_and_offers_what_can_be_done() {
    let (language, mut cup) = (Language::default(), Cup::open(plan(Format::Swiss), 5));
    let name = |number| mention(user(number));
    let open = message(language, &cup.tournament);
    assert_eq!(labels(&open), ["Join", "Leave", "Start", "Cancel"]);
    assert!(open.text.contains("(5 of 64)") && (0..5).all(|it| open.text.contains(&name(it))));
    cup.act(ANN, Action::Start(Vec::new())).unwrap();
    cup.score_next(Score::Draw);
    let running = message(language, &cup.tournament);
    assert_eq!(labels(&running), ["Standings", "Leave", "Export", "Cancel"]);
    assert_eq!(
        Vec::from_iter(running.text.lines().skip(1).take(4)),
        [
            "**Round 1 of 3.** One game is being played, in its own thread.".to_owned(),
            format!("- {} plays {}", name(3), name(1)),
            format!("- {} **½–½** {}", name(0), name(2)),
            format!("{} has no game this round, and gets a free point.", name(4)),
        ]
    );
}

#[test]
fn the_standings_give_tie_breaks_only_where_points_are_level() {
    let mut cup = Cup::started(plan(Format::Swiss), 6);
    [Score::Won(0), Score::Draw]
        .into_iter()
        .for_each(|score| cup.score_next(score));
    cup.act(user(3), Action::Leave).unwrap();
    cup.host(Action::Forget(user(5)));
    let name = |number| mention(user(number));
    assert_eq!(
        Vec::from_iter(
            standings(Language::default(), &cup.tournament)
                .embed
                .unwrap()
                .lines()
        ),
        [
            format!("1. {} 1", name(0)),
            format!("2. {} ½ (½ · ¼)", name(1)),
            format!("3. {} ½ (½ · ¼)", name(4)),
            format!("4. {} 0", name(2)),
            format!("5. {} 0 · left", name(3)),
            "6. Anonymous 0 · left".to_owned(),
        ]
    );
}

#[test]
fn the_ending_pings_the_winner_alone_and_its_picture_goes_by_places() {
    let played = |format| {
        let mut cup = Cup::started(plan(format), 3);
        while let Some(&Bout { players, .. }) = { cup.tournament.unscored().next() } {
            // The lower seed always wins.
            cup.score_next(Score::Won(usize::from(players[1] > players[0])));
        }
        cup.tournament
    };
    let rows = |format| match chart(&played(format)) {
        Chart::CrossTable(table) => Vec::from_iter(table.rows.iter().map(|(cells, points)| {
            let cells = cells.iter().map(|cell| cell.text.as_str());
            format!("{} {points}", Vec::from_iter(cells).join("|"))
        })),
        Chart::Bracket(slots) => Vec::from_iter(slots.iter().map(|slots| format!("{slots:?}"))),
    };
    assert_eq!(rows(Format::Swiss), ["•|+2 2", "+3|−1 1", "−2|• 1"]);
    assert_eq!(rows(Format::RoundRobin), ["|1|1 3", "0||1 2", "0|0| 1"]);
    assert_eq!(
        rows(Format::Knockout),
        [
            "[Some(2), None, Some(3), Some(1)]",
            "[Some(2), Some(1)]",
            "[Some(1)]"
        ]
    );
    let end = ending(Language::default(), &played(Format::RoundRobin));
    assert_eq!(end.pings, [user(2)]);
    assert!(end.text.contains(&format!(
        "🥈 {} 2\n🥉 {} 1\n",
        mention(user(1)),
        mention(user(0))
    )));
}
