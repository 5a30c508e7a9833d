//! Examples of each rule. `referee` checks them all over thousands of tournaments.

mod referee;

use super::{testing::*, *};
use crate::table::{
    Actor, DAY, HOUR, Millis, TournamentId,
    testing::{ANN, BOB, person},
};

fn pairs(cup: &Cup) -> Vec<[usize; 2]> {
    cup.tournament.unscored().map(|bout| bout.players).collect()
}

fn order(cup: &Cup) -> Vec<usize> {
    let lines = cup.tournament.standings();
    lines.iter().map(|line| line.entrant).collect()
}

#[test]
fn people_join_once_up_to_the_limit_and_only_those_in_charge_start_or_cancel() {
    let mut cup = Cup::open(plan(Format::RoundRobin), 1);
    let (start, cancel) = (Action::Start(Vec::new()), |confirmed| Action::Cancel {
        confirmed,
    });
    assert_eq!(cup.act(ANN, start.clone()), Err(Refusal::TooFew));
    assert_eq!(cup.act(user(0), Action::Join), Err(Refusal::AlreadyJoined));
    assert_eq!(cup.act(BOB, Action::Leave), Err(Refusal::NotJoined));
    (1..16).for_each(|number| cup.act(user(number), Action::Join).unwrap());
    assert_eq!(cup.act(BOB, Action::Join), Err(Refusal::Full(16)));
    cup.act(user(3), Action::Leave).unwrap();
    cup.act(BOB, Action::Join).unwrap();
    for action in [start.clone(), cancel(true), Action::CallOff] {
        assert_eq!(cup.act(BOB, action), Err(Refusal::NotCreator(Some(ANN))));
    }
    let (person, moderator) = (person(BOB), true);
    (cup.step(&Actor::Person { person, moderator }, start.clone())).unwrap();
    assert_eq!(cup.act(ANN, start), Err(Refusal::Started));
    assert_eq!(cup.act(user(3), Action::Join), Err(Refusal::Started));
    assert_eq!(cup.act(ANN, cancel(false)), Err(Refusal::Unconfirmed));
    cup.act(ANN, cancel(true)).unwrap();
    assert_eq!(cup.act(BOB, Action::Leave), Err(Refusal::Over));
}

#[test]
fn the_games_that_a_cancellation_cuts_short_count_for_nothing() {
    let mut cup = Cup::started(plan(Format::Swiss), 4);
    cup.act(ANN, Action::Cancel { confirmed: true }).unwrap();
    cup.host(Action::Announced);
    cup.score_next(Score::Won(0));
    assert!(cup.tournament.is_live());
    cup.score_next(Score::Unfinished);
    let points = cup.tournament.standings().into_iter();
    assert_eq!(
        Vec::from_iter(points.map(|line| line.points.halves())),
        [2, 0, 0, 0]
    );
    assert!(!cup.tournament.is_live() && cup.tournament.winner().is_none());
}

#[test]
fn a_swiss_opens_with_top_half_against_bottom_half_on_alternate_sides() {
    let cup = Cup::started(plan(Format::Swiss), 9);
    assert_eq!(pairs(&cup), [[0, 4], [5, 1], [2, 6], [7, 3]]);
    assert_eq!(cup.tournament.rounds[0].byes, [8]);
}

#[test]
fn a_knockout_is_seeded_by_rating_and_then_by_order_of_joining() {
    let mut cup = Cup::open(plan(Format::Knockout), 6);
    let ratings = vec![1400, 1500, 1700, 1500, 1600, 1300];
    cup.act(ANN, Action::Start(ratings)).unwrap();
    let seeds = cup.tournament.entrants.iter().map(|it| it.user().unwrap());
    assert!(seeds.eq([2, 4, 1, 3, 0, 5].map(user)));
    assert_eq!(cup.tournament.rounds[0].byes, [0, 1]);
    assert_eq!(pairs(&cup), [[3, 4], [2, 5]]);
}

#[test]
fn leaving_in_the_last_round_is_refused_and_earlier_it_costs_the_lead() {
    let mut cup = Cup::started(plan(Format::Swiss), 4);
    cup.score_next(Score::Won(0));
    cup.act(user(0), Action::Leave).unwrap();
    assert_eq!(
        cup.act(user(0), Action::Leave),
        Err(Refusal::AlreadyWithdrawn)
    );
    cup.score_next(Score::Draw);
    assert_eq!(
        cup.act(user(1), Action::Leave),
        Err(Refusal::NothingToLeave)
    );
    assert_eq!(order(&cup)[3], 0);
}

#[test]
fn being_forgotten_after_the_end_takes_the_name_and_leaves_the_places() {
    let mut cup = Cup::finished(plan(Format::Swiss), 8);
    let (before, champion) = (order(&cup), cup.tournament.champion().unwrap());
    cup.host(Action::Forget(champion));
    cup.host(Action::Forget(ANN));
    assert_eq!((order(&cup), cup.tournament.champion()), (before, None));
    assert_eq!(
        (cup.tournament.named().len(), cup.tournament.creator),
        (7, None)
    );
}

#[test]
fn time_starts_it_or_closes_it() {
    for (entrants, starts, due, stage) in [
        (2, Some(HOUR), HOUR, Stage::Running),
        (1, Some(HOUR), HOUR, Stage::Closed(Closure::TooFew)),
        (2, None, 30 * DAY, Stage::Closed(Closure::Lapsed)),
    ] {
        let mut cup = Cup::open(plan(Format::Swiss), entrants);
        cup.tournament.starts = starts;
        for (now, stage) in [(due - 1, Stage::Open), (due, stage)] {
            cup.now = now;
            cup.host(Action::Tick(Vec::new()));
            assert_eq!(cup.tournament.stage, stage);
        }
        assert_eq!(cup.tournament.due(), None);
    }
}

/// The days after `first` on which a series starts, if nobody comes and each edition is closed `late`.
fn series(repeat: Repeat, first: Millis, late: Millis) -> [Millis; 4] {
    let mut cup = Cup::open(plan(Format::Swiss), 0);
    (cup.tournament.plan.repeat, cup.tournament.starts) = (Some(repeat), Some(first));
    [(); 4].map(|()| {
        cup.now = cup.tournament.due().unwrap() + late;
        cup.host(Action::Tick(Vec::new()));
        cup.tournament = (cup.tournament.sequel(TournamentId::from_random(0), cup.now)).unwrap();
        let after = cup.tournament.starts.unwrap() - first;
        assert_eq!(after % DAY, 0);
        after / DAY
    })
}

#[test]
fn a_series_keeps_its_day_and_hour_and_leaves_out_a_date_that_it_overruns() {
    // 31 December 1971, at 19:00. The next year is a leap year.
    let first = 729 * DAY + 19 * HOUR;
    assert_eq!(series(Repeat::Weekly, first, HOUR), [7, 14, 21, 28]);
    assert_eq!(
        series(Repeat::Weekly, first, 6 * DAY + HOUR),
        [14, 28, 42, 56]
    );
    assert_eq!(series(Repeat::Monthly, first, HOUR), [31, 60, 91, 121]);
}

#[test]
fn cancelling_a_tournament_ends_its_series() {
    let repeating = || Plan {
        repeat: Some(Repeat::Weekly),
        ..plan(Format::Swiss)
    };
    let mut cancelled = Cup::open(repeating(), 2);
    (cancelled.act(ANN, Action::Cancel { confirmed: false })).unwrap();
    let mut gone = Cup::finished(repeating(), 2);
    assert!(gone.tournament.has_sequel() && gone.tournament.holds_channel());
    gone.host(Action::CallOff);
    for cup in [cancelled, gone] {
        assert!(!cup.tournament.has_sequel() && !cup.tournament.holds_channel());
    }
}
