//! Small pieces of wording that many views share.

use std::fmt::Display;

use super::{Obstacle, scene::PEG_LOOKS};
use crate::{
    rules::{Game, GameKind},
    table::{
        ChannelId, Clock, DAY, GuildId, HOUR, MINUTE, MessageId, Millis, Occupant, SECOND, Table,
        Unrated, UserId,
    },
};

pub fn mention(user: UserId) -> String {
    format!("<@{user}>")
}

/// A moment that each reader's app shows as "in 5 minutes" or the like.
pub fn relative(moment: Millis) -> String {
    format!("<t:{}:R>", moment / SECOND)
}

pub fn date(moment: Millis) -> time::Date {
    time::OffsetDateTime::from_unix_timestamp((moment / SECOND) as i64)
        .map_or(time::Date::MAX, |moment| moment.date())
}

pub fn link(guild: GuildId, channel: ChannelId, message: Option<MessageId>) -> String {
    let guild = if guild == 0 {
        "@me".to_owned()
    } else {
        guild.to_string()
    };
    let message = message.map(|id| format!("/{id}")).unwrap_or_default();
    format!("https://discord.com/channels/{guild}/{channel}{message}")
}

/// At most `most` characters of `text`, on one line.
pub fn cut(text: &str, most: usize) -> String {
    let mut kept: String = text
        .chars()
        .take(most)
        .map(|c| if c.is_control() { ' ' } else { c })
        .collect();
    if text.chars().nth(most).is_some() {
        kept.pop();
        kept.push('…');
    }
    kept
}

/// Somebody's own text, made so that it can neither format nor mention.
pub fn plain(text: &str, most: usize) -> String {
    let mut escaped = String::new();
    for c in cut(text, most).chars() {
        if "\\*_~`|<>@#[]():".contains(c) {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

/// A clause as a sentence.
pub fn sentence(clause: impl Display) -> String {
    let clause = clause.to_string();
    // A hole's name keeps its small letter.
    let begins_with_word = clause
        .chars()
        .nth(1)
        .is_some_and(|second| !second.is_ascii_digit());
    format!(
        "{}.",
        if begins_with_word {
            capitalised(&clause)
        } else {
            clause
        }
    )
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters
        .next()
        .into_iter()
        .flat_map(char::to_uppercase)
        .chain(letters)
        .collect()
}

pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// "a, b and c".
pub fn listed(items: impl IntoIterator<Item = String>) -> String {
    let items: Vec<String> = items.into_iter().collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

pub fn ordinal(place: usize) -> String {
    format!(
        "{place}{}",
        ["st", "nd", "rd"]
            .get(place.wrapping_sub(1))
            .unwrap_or(&"th")
    )
}

pub fn game_name(kind: GameKind) -> &'static str {
    match kind {
        GameKind::Checkers => "checkers",
        GameKind::ChineseCheckers => "Chinese checkers",
    }
}

/// The game, with its board unless that is the usual one.
pub fn title(position: &Game) -> String {
    match position {
        Game::Chinese(game) if game.board().name() != "star" => {
            format!("Chinese checkers on {}", plain(game.board().name(), 40))
        }
        _ => capitalised(game_name(position.kind())),
    }
}

pub fn colour(kind: GameKind, player: usize) -> &'static str {
    match kind {
        GameKind::Checkers => ["Red", "White"][player],
        GameKind::ChineseCheckers => PEG_LOOKS[player].colour,
    }
}

/// A side as it looks on the board.
pub fn badge(kind: GameKind, player: usize) -> String {
    match kind {
        GameKind::Checkers => ["🔴", "⚪"][player].to_owned(),
        GameKind::ChineseCheckers => {
            format!("{} {}", PEG_LOOKS[player].emoji, PEG_LOOKS[player].mark)
        }
    }
}

/// Who sits in a seat, by mention.
pub fn occupant(table: &Table, seat: usize) -> String {
    match &table.seats[seat].occupant {
        Occupant::Person(person) => mention(person.id),
        _ => name(table, seat),
    }
}

/// Who sits in a seat, as unescaped text for records and autocomplete.
pub fn name(table: &Table, seat: usize) -> String {
    match &table.seats[seat].occupant {
        Occupant::Person(person) => person.name.clone(),
        Occupant::Bot => format!("kingme ({})", table.terms.level),
        Occupant::Anonymous => "Anonymous".to_owned(),
    }
}

/// A side with its player.
pub fn player(table: &Table, seat: usize) -> String {
    format!(
        "{} {}",
        badge(table.game.kind(), seat),
        occupant(table, seat)
    )
}

fn clock(Clock(time): Clock) -> String {
    match time {
        DAY.. => counted(time / DAY, "day"),
        HOUR.. => counted(time / HOUR, "hour"),
        _ => counted(time / MINUTE, "minute"),
    }
}

/// The game and its terms, on one line.
pub fn terms(table: &Table) -> String {
    let mut parts = vec![title(&table.game)];
    match &table.game {
        Game::Checkers(_) if table.is_set_up() => parts.push("from a set-up".into()),
        Game::Chinese(game) if table.is_set_up() => {
            parts.push(format!("{} each", counted(game.pegs_each(), "peg")))
        }
        _ => {}
    }
    if table.terms.tournament {
        parts.push("tournament rules".into());
    }
    if !table.watched {
        parts.push(format!("{} a move", clock(table.terms.clock)));
        parts.push(rated(table).into());
    }
    parts.join(" · ")
}

fn rated(table: &Table) -> &'static str {
    match table.unrated() {
        None => "rated",
        Some(
            Unrated::NotTwoPeople
            | Unrated::NotInServer
            | Unrated::CannotPost
            | Unrated::SetUp
            | Unrated::NoResult,
        ) => "unrated",
        Some(Unrated::Casual) => "casual, unrated",
        Some(Unrated::Takeback) => "unrated after a takeback",
        Some(Unrated::Hint) => "unrated after a hint",
        Some(Unrated::TooShort) => "unrated: under three moves each",
    }
}

/// What keeps the bot from posting, and what would mend it.
pub fn obstacle(obstacle: Obstacle) -> String {
    let permission = match obstacle {
        Obstacle::NotInstalled => {
            return "I have not been added here, so pings may not arrive.".into();
        }
        Obstacle::ThreadClosed => {
            return "This thread was archived or locked, so I could not post in it.".into();
        }
        Obstacle::ViewChannel => "View Channel",
        Obstacle::SendMessages => "Send Messages",
        Obstacle::SendMessagesInThreads => "Send Messages in Threads",
        Obstacle::AttachFiles => "Attach Files",
        Obstacle::SomePermission => "View Channel, Send Messages or Attach Files",
    };
    format!(
        "I lack the {permission} permission here, so pings may not arrive until a moderator grants it."
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_can_neither_format_nor_mention_nor_break_a_line() {
        assert_eq!(
            plain("@everyone _a_ <@1>\n# [x](y)\\", 99),
            r"\@everyone \_a\_ \<\@1\> \# \[x\]\(y\)\\"
        );
        assert_eq!(plain("象棋象棋象棋", 3), "象棋…");
    }

    #[test]
    fn a_sentence_keeps_the_name_of_a_hole() {
        assert_eq!(sentence("you must jump: 14x23"), "You must jump: 14x23.");
        assert_eq!(sentence("e5 is taken"), "e5 is taken.");
    }
}
