//! Ratings, lists of games, settings and privacy.

use std::cmp::Reverse;

use super::{
    Button, Language, MAX_TEXT, Message, Press, Setting, Style, Whereabouts, board,
    keypad::Leaf,
    markup::{self, mention},
    say,
    scene::{RatingsScene, Scene, Subject},
    words,
};
use crate::{
    rules::{Discipline, GameKind, checkers::Variant},
    table::{
        DAY, Form, Leader, MEDAL_GAMES, MEDAL_OPPONENTS, Meetings, Millis, Occupant, Period,
        Placings, Profile, PuzzleRating, Rivalry, Stage, Standing, Summary, UserId,
    },
};

const LEADERS_A_PAGE: usize = 15;
const RIVALS_SHOWN: usize = 3;
/// How many games' ratings fit in the graph.
const LINES_DRAWN: usize = 2;
const GAMES_A_PAGE: usize = 6;

fn rating(form: &Form, now: Millis) -> String {
    match form.is_provisional(now) {
        true => format!("**{}?**", form.points()),
        false => format!("**{}**", form.points()),
    }
}

/// A page of `ranking`, which has the best first. `usual` is the server's own variant.
pub fn leaderboard(
    language: Language,
    discipline: Discipline,
    usual: Variant,
    period: Period,
    ranking: &[Leader],
    page: usize,
    now: Millis,
) -> Message {
    let (leaf, game) = (Leaf::of(ranking, page, LEADERS_A_PAGE), discipline.name());
    let monthly = period != Period::AllTime;
    let mut lines = vec![match monthly {
        true => say!(language, "leaderboard-month", game = game),
        false => say!(language, "leaderboard", game = game),
    }];
    let qualified = ranking.partition_point(|leader| leader.form.qualifies_for_medal());
    for (above, leader) in (leaf.skipped..).zip(leaf.items) {
        if above == qualified && above > 0 {
            lines.push(say!(language, "leaderboard-unqualified"));
        }
        let place = leader.place_in(ranking);
        let rank = match ["🥇", "🥈", "🥉"].get(place - 1) {
            Some(medal) if above < qualified => (*medal).to_owned(),
            _ => format!("`{place}`"),
        };
        let (rating, player) = (rating(&leader.form, now), mention(leader.user));
        let games = say!(language, "leaderboard-games", count = leader.form.games);
        lines.push(format!("{rank} {rating} {player} · {games}"));
    }
    match (ranking.len(), monthly) {
        (0, true) => lines.push(say!(language, "leaderboard-month-empty", game = game)),
        (0, false) => lines.push(say!(language, "leaderboard-empty", game = game)),
        (count, _) => {
            lines.extend(monthly.then(|| say!(language, "leaderboard-month-rule")));
            lines.push(say!(
                language,
                "leaderboard-medals",
                games = MEDAL_GAMES,
                people = MEDAL_OPPONENTS
            ));
            lines.push(say!(language, "leaderboard-players", count = count));
        }
    }
    lines.extend(
        discipline
            .variant()
            .map(|_| say!(language, "leaderboard-variants")),
    );
    let press = |discipline, monthly, page| match monthly {
        true => Press::MonthLeaderboard { discipline, page },
        false => Press::Leaderboard { discipline, page },
    };
    let grey = |label, press| Button::new(label, &press, Style::Secondary);
    let mut row = leaf.buttons(language, |page| press(discipline, monthly, page));
    let other_period = match monthly {
        true => say!(language, "button-all-time"),
        false => say!(language, "button-this-month"),
    };
    row.push(grey(other_period, press(discipline, !monthly, 0)));
    let others = main_games(usual)
        .into_iter()
        .filter(|other| *other != discipline);
    row.extend(others.map(|discipline| {
        grey(
            say!(language, "game-title", game = discipline.name()),
            press(discipline, monthly, 0),
        )
    }));
    Message::new(lines.join("\n")).row(row)
}

/// The games that a server is always shown.
fn main_games(usual: Variant) -> [Discipline; 2] {
    [Discipline::Checkers(usual), Discipline::ChineseCheckers]
}

/// All that `/stats` tells of one person in one server.
pub struct Career {
    pub user: UserId,
    pub standings: Vec<(Discipline, Standing)>,
    /// The server's own variant.
    pub usual: Variant,
    pub tournaments_won: usize,
    pub profile: Profile,
    /// In the order of [`GameKind::ALL`].
    pub puzzle_ratings: [PuzzleRating; 2],
}

/// `viewer` holds the settings of `asker`.
pub fn stats(
    language: Language,
    career: &Career,
    asker: UserId,
    viewer: &Profile,
    now: Millis,
) -> Message {
    let Career {
        user,
        ref standings,
        usual,
        tournaments_won,
        profile,
        puzzle_ratings,
    } = *career;
    let mut lines = vec![say!(language, "stats", player = mention(user))];
    if tournaments_won > 0 {
        lines.push(say!(language, "stats-tournaments", count = tournaments_won));
    }
    let is_shown = |(discipline, standing): &&(Discipline, Standing)| {
        main_games(usual).contains(discipline) || games_played(standing) > 0
    };
    let shown = Vec::from_iter(standings.iter().filter(is_shown));
    let mut most_played = shown.clone();
    most_played.sort_by_key(|(_, standing)| Reverse(games_played(standing)));
    let (streak, best) = (
        profile.streak_on((now / DAY) as u32),
        profile.best_puzzle_streak,
    );
    // Someone who plays many variants gets just the rating of those that they play least.
    let text = |in_full: usize| {
        let mut lines = lines.clone();
        for (discipline, standing) in &shown {
            let mut own = results(language, *discipline, standing, now);
            own.extend(head_to_heads(language, &standing.meetings, user, asker));
            if most_played[in_full..]
                .iter()
                .any(|(it, _)| it == discipline)
            {
                own.truncate(1);
            }
            lines.extend(own);
        }
        for (kind, PuzzleRating { points, tries }) in GameKind::ALL.into_iter().zip(puzzle_ratings)
        {
            lines.extend((tries > 0).then(|| {
                say!(
                    language,
                    "stats-puzzle-rating",
                    kind = kind.name(),
                    rating = points,
                    count = tries
                )
            }));
        }
        if best > 0 {
            lines.push(say!(language, "stats-puzzles", count = streak, best = best));
        }
        lines.join("\n")
    };
    let mut texts = (1..=shown.len()).rev().map(text);
    let fitting = texts.find(|text| text.encode_utf16().count() <= MAX_TEXT);
    let message = Message::new(fitting.unwrap_or_else(|| text(0)));
    let mut graphs = Vec::new();
    for (discipline, standing) in shown {
        let game = discipline.name();
        let practice = standing.practice.history.iter().copied().map(f64::from);
        graphs.push((
            say!(language, "game-short", game = game),
            standing.history.clone(),
        ));
        graphs.push((
            say!(language, "stats-practice-line", game = game),
            practice.collect(),
        ));
    }
    graphs.retain(|(_, history)| !history.is_empty());
    if graphs.is_empty() {
        return message;
    }
    graphs.sort_by_key(|(_, history)| Reverse(history.len()));
    graphs.truncate(LINES_DRAWN);
    let subject = Subject::Ratings(RatingsScene::of(graphs));
    message.picture(language, Scene::new(subject, board::theme(viewer)))
}

fn games_played(standing: &Standing) -> u32 {
    let pairs = [standing.rated, standing.casual, standing.against_bots].map(|tally| tally.games());
    let crowds = (standing.crowds.values()).map(|it| it.places.values().sum::<u32>() + it.draws);
    pairs.into_iter().chain(crowds).sum()
}

/// The lines about one kind of game.
fn results(
    language: Language,
    discipline: Discipline,
    standing: &Standing,
    now: Millis,
) -> Vec<String> {
    let mut tallies = vec![
        ("rated", standing.rated),
        ("unrated", standing.casual),
        ("bots", standing.against_bots),
    ];
    tallies.retain(|(_, tally)| tally.games() > 0);
    let game = discipline.name();
    let mut lines = vec![match (
        standing.rated.games(),
        tallies.len() + standing.crowds.len(),
    ) {
        (_, 0) => say!(language, "stats-no-games", game = game),
        (0, _) => say!(language, "stats-no-rating", game = game),
        _ => say!(
            language,
            "stats-rating",
            game = game,
            rating = rating(&standing.form(), now)
        ),
    }];
    lines.extend(tallies.into_iter().map(|(company, tally)| {
        say!(
            language,
            "stats-results",
            company = company,
            wins = tally.wins,
            draws = tally.draws,
            losses = tally.losses
        )
    }));
    lines.extend(
        (standing.crowds.iter()).map(|(players, taken)| placings(language, *players, taken)),
    );
    let (streak, best) = (standing.streak, standing.best_streak);
    if best > 0 {
        lines.push(say!(language, "stats-streak", count = streak, best = best));
    }
    if let Some(&rating) = standing.practice.history.last() {
        let level = standing.practice.opponent().nearest().name();
        lines.push(say!(
            language,
            "stats-practice",
            rating = rating,
            level = level
        ));
    }
    if let Some(level) = standing.best_bot {
        lines.push(say!(language, "stats-best-bot", level = level.name()));
    }
    lines
}

/// The score against whoever asks, or in one's own stats against those whom one has played most.
fn head_to_heads(
    language: Language,
    meetings: &Meetings,
    user: UserId,
    asker: UserId,
) -> Vec<String> {
    let mut rivals = Vec::from_iter(
        meetings
            .rivals
            .iter()
            .filter(|(rival, _)| asker == user || **rival == asker),
    );
    rivals.sort_by_key(|(_, rivalry)| Reverse(rivalry.tally.games()));
    let line = |(rival, Rivalry { tally, .. }): (&UserId, &Rivalry)| {
        say!(
            language,
            "stats-head-to-head",
            player = mention(*rival),
            score = words::score(*tally),
            wins = tally.wins,
            draws = tally.draws,
            losses = tally.losses
        )
    };
    rivals.into_iter().take(RIVALS_SHOWN).map(line).collect()
}

fn placings(language: Language, players: usize, placings: &Placings) -> String {
    let taken = |(place, count): (&usize, &u32)| {
        say!(language, "stats-place", place = *place, count = *count)
    };
    let mut parts: Vec<_> = placings.places.iter().map(taken).collect();
    if placings.draws > 0 {
        parts.push(say!(language, "stats-shared", count = placings.draws));
    }
    say!(
        language,
        "stats-crowd",
        count = players,
        places = words::series(language, &parts)
    )
}

/// A person's running games and standing invitations, with those that wait on them first. `unreadable` counts the
/// others, whose records are not understood.
pub fn games(
    language: Language,
    user: UserId,
    mut games: Vec<(Summary, Whereabouts)>,
    unreadable: usize,
    page: usize,
) -> Message {
    games.sort_by_key(|(game, _)| {
        (
            !waits_on(game, user),
            game.stage != Stage::Playing,
            game.deadline,
        )
    });
    let leaf = Leaf::of(&games, page, GAMES_A_PAGE);
    let mut lines = Vec::new();
    match (games.len(), unreadable) {
        (0, 0) => lines.push(say!(language, "games-none")),
        (0, _) => {}
        (count, _) => lines.push(say!(language, "games", count = count)),
    }
    for (game, whereabouts) in leaf.items {
        lines.push(state(language, game, user));
        lines.push(company(language, game, user, whereabouts.link()));
    }
    if unreadable > 0 {
        lines.push(say!(language, "games-unreadable", count = unreadable));
    }
    Message::new(lines.join("\n")).row(leaf.buttons(language, |page| Press::Games { page }))
}

fn waits_on(game: &Summary, user: UserId) -> bool {
    let seated =
        |occupant: &Occupant| matches!(occupant, Occupant::Person(person) if person.id == user);
    game.mover == Some(user)
        || game.stage.invited().contains(&user) && !game.occupants.iter().any(seated)
}

fn state(language: Language, game: &Summary, user: UserId) -> String {
    let when = markup::relative(game.deadline);
    match (waits_on(game, user), game.stage == Stage::Playing) {
        (true, true) => say!(language, "games-your-move", when = when),
        (true, false) if game.players > 2 => say!(language, "games-invited"),
        (true, false) => say!(language, "games-challenge"),
        (false, true) if game.mover.is_none() => say!(language, "games-bot-thinking"),
        (false, true) => say!(language, "games-their-move", when = when),
        (false, false) => say!(language, "games-waiting"),
    }
}

/// The game, who else is in it, and its link.
fn company(language: Language, game: &Summary, user: UserId, link: String) -> String {
    let title = words::title_on(language, game.discipline, game.board.as_deref());
    let is_other =
        |occupant: &&Occupant| !matches!(occupant, Occupant::Person(person) if person.id == user);
    match (game.players, game.occupants.iter().find(is_other)) {
        (count @ 3.., _) => say!(
            language,
            "games-crowd",
            title = title,
            count = count,
            link = link
        ),
        (_, Some(other)) => {
            let player = words::mentioned(language, other, game.level);
            say!(
                language,
                "games-pair",
                title = title,
                player = player,
                link = link
            )
        }
        (_, None) => say!(language, "games-alone", title = title, link = link),
    }
}

/// `locale` is the language of the reader's Discord.
pub fn settings(locale: Language, profile: &Profile) -> Message {
    let language = profile.language.unwrap_or(locale);
    let settings = [
        (Setting::FixedBoard, profile.fixed_board),
        (Setting::NoPings, profile.no_pings),
        (Setting::HighContrast, profile.high_contrast),
    ];
    let mut message = Message::new(say!(language, "settings"));
    for (setting, on) in settings {
        let state = match (setting, on) {
            (Setting::FixedBoard, false) => say!(language, "settings-board-turns"),
            (Setting::FixedBoard, true) => say!(language, "settings-board-fixed"),
            (Setting::NoPings, false) => say!(language, "settings-pings"),
            (Setting::NoPings, true) => say!(language, "settings-no-pings"),
            (Setting::HighContrast, false) => say!(language, "settings-classic"),
            (Setting::HighContrast, true) => say!(language, "settings-high-contrast"),
        };
        message.text += &format!("\n- {state}");
        message = message.row([switch(language, setting, !on)]);
    }
    let chosen = match profile.language {
        Some(_) => say!(language, "settings-language", language = language.name()),
        None => say!(
            language,
            "settings-language-auto",
            language = language.name()
        ),
    };
    message.text += &format!("\n- {chosen}\n{}", say!(language, "settings-scope"));
    message
}

/// The button that turns a setting on or off.
fn switch(language: Language, setting: Setting, on: bool) -> Button {
    let label = match (setting, on) {
        (Setting::FixedBoard, false) => say!(language, "button-board-turns"),
        (Setting::FixedBoard, true) => say!(language, "button-board-fixed"),
        (Setting::NoPings, false) => say!(language, "button-pings"),
        (Setting::NoPings, true) => say!(language, "button-no-pings"),
        (Setting::HighContrast, false) => say!(language, "button-classic"),
        (Setting::HighContrast, true) => say!(language, "button-high-contrast"),
    };
    Button::new(label, &Press::Setting(setting, on), Style::Secondary)
}

pub fn forget_question(language: Language) -> Message {
    let yes = say!(language, "button-forget-me");
    Message::new(say!(language, "forget-question")).row([Button::new(
        yes,
        &Press::ForgetMe,
        Style::Danger,
    )])
}

pub fn forgotten(language: Language) -> Message {
    Message::new(say!(language, "forgotten"))
}
