//! Ratings, lists of games, settings and privacy.

use super::{
    Button, Language, Message, Press, Setting, Style, Whereabouts, board,
    keypad::Leaf,
    markup::{self, mention},
    say,
    scene::{RatingsScene, Scene, Subject},
    words,
};
use crate::{
    rules::GameKind,
    table::{DAY, Millis, Occupant, Placings, Profile, Ranked, Stage, Standing, Summary, UserId},
};

const LEADERS_A_PAGE: usize = 15;
const GAMES_A_PAGE: usize = 6;

fn rating(standing: &Standing, now: Millis) -> String {
    match standing.is_provisional(now) {
        true => format!("**{}?**", standing.points()),
        false => format!("**{}**", standing.points()),
    }
}

/// A page of `ranking`, which has the best first.
pub fn leaderboard(
    language: Language,
    kind: GameKind,
    ranking: &[Ranked],
    page: usize,
    now: Millis,
) -> Message {
    let leaf = Leaf::of(ranking, page, LEADERS_A_PAGE);
    let mut lines = vec![say!(language, "leaderboard", game = kind.name())];
    lines.extend((leaf.skipped..).zip(leaf.items).map(|(above, ranked)| {
        let rank = match ["🥇", "🥈", "🥉"].get(above) {
            Some(medal) => (*medal).to_owned(),
            None => format!("`{}`", above + 1),
        };
        let (rating, player) = (rating(&ranked.standing(), now), mention(ranked.user));
        let games = say!(language, "leaderboard-games", count = ranked.games);
        format!("{rank} {rating} {player} · {games}")
    }));
    lines.push(match ranking.len() {
        0 => say!(language, "leaderboard-empty", game = kind.name()),
        count => say!(language, "leaderboard-players", count = count),
    });
    let mut row = leaf.buttons(language, |page| Press::Leaderboard { kind, page });
    let others = GameKind::ALL.into_iter().filter(|other| *other != kind);
    row.extend(others.map(|kind| {
        let label = say!(language, "game-title", game = kind.name());
        Button::new(
            label,
            &Press::Leaderboard { kind, page: 0 },
            Style::Secondary,
        )
    }));
    Message::new(lines.join("\n")).row(row)
}

/// `profile` is the player's, and `viewer` the settings of whoever asked.
pub fn stats(
    language: Language,
    user: UserId,
    standings: &[(GameKind, Standing)],
    profile: &Profile,
    viewer: &Profile,
    now: Millis,
) -> Message {
    let mut lines = vec![say!(language, "stats", player = mention(user))];
    let mut graphs = Vec::new();
    for (kind, standing) in standings {
        lines.extend(results(language, *kind, standing, now));
        if !standing.history.is_empty() {
            graphs.push((
                say!(language, "game", game = kind.name()),
                standing.history.clone(),
            ));
        }
    }
    let (streak, best) = (
        profile.streak_on((now / DAY) as u32),
        profile.best_puzzle_streak,
    );
    if best > 0 {
        lines.push(say!(language, "stats-puzzles", count = streak, best = best));
    }
    let message = Message::new(lines.join("\n"));
    if graphs.is_empty() {
        return message;
    }
    let subject = Subject::Ratings(RatingsScene::of(graphs));
    message.picture(language, Scene::new(subject, board::theme(viewer)))
}

/// The lines about one kind of game.
fn results(language: Language, kind: GameKind, standing: &Standing, now: Millis) -> Vec<String> {
    let mut tallies = vec![
        ("rated", standing.rated),
        ("unrated", standing.casual),
        ("bots", standing.against_bots),
    ];
    tallies.retain(|(_, tally)| tally.games() > 0);
    let game = kind.name();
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
            rating = rating(standing, now)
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
    if let Some(level) = standing.best_bot {
        lines.push(say!(language, "stats-best-bot", level = level.name()));
    }
    lines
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
    let title = words::title_on(language, game.kind, game.board.as_deref());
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

pub fn settings(language: Language, profile: &Profile) -> Message {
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
    message.text += &format!("\n{}", say!(language, "settings-scope"));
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
