//! Discord's markup, and other text that is the same in every language.

use crate::table::{ChannelId, GuildId, MessageId, Millis, SECOND, UserId};

pub fn mention(user: UserId) -> String {
    format!("<@{user}>")
}

pub fn channel(channel: ChannelId) -> String {
    format!("<#{channel}>")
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
    let guild = if guild == GuildId::DMS {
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
}
