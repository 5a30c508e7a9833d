//! Ratings, lists of games, settings and privacy.

use super::{
    Button, Message, Press, Setting, Style, Whereabouts, board,
    keypad::Leaf,
    scene::{Scene, Subject},
    words::{self, capitalised, counted, game_name, mention},
};
use crate::{
    rules::GameKind,
    table::{DAY, Millis, Profile, Stage, Standing, Table, Tally, UserId},
};

const LEADERS_A_PAGE: usize = 15;
const GAMES_A_PAGE: usize = 6;

fn rating(standing: &Standing, now: Millis) -> String {
    format!(
        "**{}{}**",
        standing.points(),
        if standing.is_provisional(now) {
            "?"
        } else {
            ""
        }
    )
}

fn results(
    Tally {
        wins,
        draws,
        losses,
    }: Tally,
) -> String {
    format!("{wins} won, {draws} drawn, {losses} lost")
}

pub fn leaderboard(
    kind: GameKind,
    mut rated: Vec<(UserId, Standing)>,
    page: usize,
    now: Millis,
) -> Message {
    rated.sort_by(|(_, one), (_, other)| other.rating.rating.total_cmp(&one.rating.rating));
    let leaf = Leaf::of(&rated, page, LEADERS_A_PAGE);
    let mut lines = vec![format!("### {} leaderboard", capitalised(game_name(kind)))];
    lines.extend(
        leaf.items
            .iter()
            .zip(leaf.skipped + 1..)
            .map(|((user, standing), rank)| {
                let rank = ["🥇", "🥈", "🥉"]
                    .get(rank - 1)
                    .map_or_else(|| format!("`{rank}`"), |medal| (*medal).to_owned());
                format!(
                    "{rank} {} {} · {}",
                    rating(standing, now),
                    mention(*user),
                    counted(standing.rated.games(), "game")
                )
            }),
    );
    lines.push(match rated.len() {
        0 => format!(
            "Nobody here has a rated game yet. Challenge someone with `/{}`!",
            kind.name()
        ),
        players => format!(
            "-# {}. A rating with ? is provisional: it needs more games.",
            counted(players, "player")
        ),
    });
    let other = GameKind::ALL.into_iter().filter(|other| *other != kind);
    let switch = other.map(|kind| {
        Button::new(
            capitalised(game_name(kind)),
            &Press::Leaderboard { kind, page: 0 },
            Style::Secondary,
        )
    });
    Message::new(lines.join("\n")).row(
        leaf.buttons(|page| Press::Leaderboard { kind, page })
            .into_iter()
            .chain(switch),
    )
}

/// `profile` is the player's, and `viewer` the settings of whoever asked.
pub fn stats(
    user: UserId,
    standings: &[(GameKind, Standing)],
    profile: &Profile,
    viewer: &Profile,
    now: Millis,
) -> Message {
    let mut lines = vec![format!("### Stats for {}", mention(user))];
    for (kind, standing) in standings {
        let tallies = [
            ("Rated", standing.rated),
            ("Unrated", standing.casual),
            ("Against bots", standing.against_bots),
        ];
        let played: Vec<_> = tallies
            .into_iter()
            .filter(|(_, tally)| tally.games() > 0)
            .collect();
        let headline = match (standing.rated.games(), played.len()) {
            (_, 0) => "no games here yet".to_owned(),
            (0, _) => "no rating yet".to_owned(),
            _ => format!("rated {}", rating(standing, now)),
        };
        lines.push(format!("**{}**: {headline}", capitalised(game_name(*kind))));
        lines.extend(
            played
                .iter()
                .map(|(name, tally)| format!("- {name}: {}", results(*tally))),
        );
        if standing.best_streak > 0 {
            lines.push(format!(
                "- Wins in a row: {} now, {} at best",
                standing.streak, standing.best_streak
            ));
        }
        lines.extend(
            standing
                .best_bot
                .map(|level| format!("- Strongest bot beaten: {level}")),
        );
    }
    if profile.best_puzzle_streak > 0 {
        let streak = counted(profile.streak_on((now / DAY) as u32), "day");
        lines.push(format!(
            "**Daily puzzle**: {streak} in a row now, {} at best",
            profile.best_puzzle_streak
        ));
    }
    let graphed = standings
        .iter()
        .filter(|(_, standing)| !standing.history.is_empty());
    let graphs: Vec<_> = graphed
        .map(|(kind, standing)| (game_name(*kind), standing.history.clone()))
        .collect();
    let message = Message::new(lines.join("\n"));
    if graphs.is_empty() {
        message
    } else {
        message.picture(Scene::new(Subject::Ratings(graphs), board::theme(viewer)))
    }
}

/// A person's running games and standing invitations, with those that wait on them first.
pub fn games(user: UserId, mut tables: Vec<(Table, Whereabouts)>, page: usize) -> Message {
    tables.sort_by_key(|(table, _)| {
        (
            !waits_on(table, user),
            !table.is_playing(),
            table.deadline(),
        )
    });
    let leaf = Leaf::of(&tables, page, GAMES_A_PAGE);
    let mut lines = vec![match tables.len() {
        0 => "You have no running games. Start one with `/checkers` or `/chinese-checkers`."
            .to_owned(),
        1 => "### Your game".to_owned(),
        count => format!("### Your {count} games"),
    }];
    lines.extend(leaf.items.iter().map(|(table, whereabouts)| {
        let other = (0..table.seats.len()).find(|seat| table.seats[*seat].user() != Some(user));
        let company = match other {
            _ if table.game.players() > 2 => format!(" for {}", table.game.players()),
            Some(seat) => format!(" with {}", words::occupant(table, seat)),
            None => String::new(),
        };
        let time = words::relative(table.deadline());
        let state = match (waits_on(table, user), table.is_playing()) {
            (true, true) => format!("🟢 **Your move**, time runs out {time}"),
            (true, false) => "🟢 **A challenge for you**".to_owned(),
            (false, true) if table.bot_to_move() => "⏳ The bot is thinking".to_owned(),
            (false, true) => format!("⏳ Their move, time runs out {time}"),
            (false, false) => "⏳ Waiting for players".to_owned(),
        };
        format!(
            "{state}\n{}{company}: {}",
            words::title(&table.game),
            whereabouts.link()
        )
    }));
    Message::new(lines.join("\n")).row(leaf.buttons(|page| Press::Games { page }))
}

fn waits_on(table: &Table, user: UserId) -> bool {
    table.mover() == Some(user)
        || matches!(&table.stage, Stage::Challenge { target: Some(target), .. } if target.id == user)
}

pub fn settings(profile: &Profile) -> Message {
    // Each setting with its value, and the state and the button for when it is off and when it is on.
    let settings = [
        (
            Setting::FixedBoard,
            profile.fixed_board,
            [
                (
                    "The board **turns** so that the side to move is at the bottom.",
                    "Never turn the board",
                ),
                ("The board **never turns**.", "Turn the board"),
            ],
        ),
        (
            Setting::NoPings,
            profile.no_pings,
            [
                (
                    "You are **pinged** when challenged, or when a game waits for you.",
                    "Turn pings off",
                ),
                (
                    "You are **never pinged**. `/games` shows what waits for you.",
                    "Turn pings on",
                ),
            ],
        ),
        (
            Setting::HighContrast,
            profile.high_contrast,
            [
                (
                    "Pictures have the **classic** colours.",
                    "Use high contrast",
                ),
                ("Pictures have **high contrast**.", "Use classic colours"),
            ],
        ),
    ];
    let mut message = Message::new("### Your settings");
    for (setting, on, states) in settings {
        let (state, label) = states[usize::from(on)];
        message.text += &format!("\n- {state}");
        message = message.row([Button::new(
            label,
            &Press::Setting(setting, !on),
            Style::Secondary,
        )]);
    }
    message.text += "\n-# They hold in every server, from the next board that is drawn for you.";
    message
}

pub fn forget_question() -> Message {
    Message::new(
        "Forget you? **This cannot be undone.**\n\
         - You resign your running games, and your challenges are withdrawn.\n\
         - Your ratings, results, streaks and settings are deleted, in every server.\n\
         - Your opponents keep their games, with \"Anonymous\" in place of your name.\n\
         -# Messages already in Discord stay there. Daily backups age out within a week. To keep everything, dismiss this.",
    )
    .row([Button::new("Yes, forget me", &Press::ForgetMe, Style::Danger)])
}

pub fn forgotten() -> Message {
    Message::new("You are forgotten. If you play again, you start afresh.")
}
