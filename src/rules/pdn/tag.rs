//! Tags such as `[Event "The \"Old\" Fourteenth"]`, as they should be written and as they are.

use super::MAX_TAG_BYTES;
use crate::rules::text::UNDECODED;

const OTHER_QUOTES: [char; 8] = ['“', '”', '„', '‘', '’', '\'', '"', UNDECODED];

/// What a `[` starts, and how many bytes that takes.
pub enum Bracket {
    Tag(String, String, usize),
    /// A tag that never ends.
    Open(usize),
    /// A remark, or a stray bracket.
    Aside(usize),
}

pub fn find<'a>(tags: &'a [(String, String)], name: &str) -> Option<&'a str> {
    let named = tags.iter().filter(|tag| tag.0.eq_ignore_ascii_case(name));
    named
        .map(|tag| tag.1.trim())
        .find(|value| !value.is_empty())
}

pub fn write(name: &str, value: &str) -> String {
    let mut tag = format!("[{name} \"");
    for c in value.chars() {
        match c {
            '"' | '\\' => tag.extend(['\\', c]),
            // PDN has no escape for these, and other readers take a line break for the end of the tag.
            _ if c.is_control() || matches!(c, '\u{2028}' | '\u{2029}') => {
                tag.extend(c.escape_unicode());
            }
            _ => tag.push(c),
        }
    }
    tag + "\"]"
}

/// Whether `text` starts with `[Name "`.
pub fn starts(text: &str) -> bool {
    named(text).is_some_and(|(_, rest)| rest.starts_with('"'))
}

/// The name after a `[`, and what follows it.
fn named(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('[')?.trim_start();
    let rest = text.trim_start_matches(|c: char| c.is_alphanumeric() || "_-".contains(c));
    let name = &text[..text.len() - rest.len()];
    name.starts_with(char::is_alphabetic)
        .then(|| (name, rest.trim_start()))
}

/// Reads what starts at the `[` that `text` begins with.
pub fn read(text: &str, starts_line: bool) -> Bracket {
    let text = &text[..text.floor_char_boundary(MAX_TAG_BYTES)];
    if let Some((name, rest)) = named(text)
        && let Some(quoted) = rest.strip_prefix('"')
    {
        let before = text.len() - quoted.len();
        return match value_end(quoted) {
            Ok((end, len)) => Bracket::Tag(name.into(), unescape(&quoted[..end]), before + len),
            Err(len) => Bracket::Open(before + len),
        };
    }
    let end = 1 + text[1..].find(['[', ']', '\n', '\r']).unwrap_or(0);
    if !text[end..].starts_with(']') {
        return Bracket::Aside(1);
    }
    let loose = named(&text[..end]).filter(|(name, value)| {
        let unquoted = starts_line && name.starts_with(char::is_uppercase) && !value.is_empty();
        unquoted || value.starts_with(OTHER_QUOTES)
    });
    loose.map_or(Bracket::Aside(end + 1), |(name, value)| {
        let value = value.trim_end().trim_matches(OTHER_QUOTES);
        Bracket::Tag(name.into(), value.into(), end + 1)
    })
}

/// Where a value ends and where its tag does, or else how much to skip.
fn value_end(text: &str) -> Result<(usize, usize), usize> {
    let (mut escaped, mut line_start, mut bracket) = (false, 0, None);
    for (at, c) in text.char_indices().chain([(text.len(), '\n')]) {
        match c {
            // People leave quotes inside a value unescaped, so only one before a `]` ends it.
            '"' if !escaped => {
                if let Some(rest) = text[at + 1..].trim_start().strip_prefix(']') {
                    return Ok((at, text.len() - rest.len()));
                }
            }
            ']' => bracket = Some(at),
            '\n' | '\r' => {
                // The closing quote is missing, or follows a path's last backslash; or the `]` is missing.
                let line = text[line_start..at].trim_end();
                if let Some(end) = bracket.filter(|&end| end + 1 == line_start + line.len()) {
                    return Ok((text[..end].trim_end_matches('"').len(), end + 1));
                }
                if line.ends_with('"') {
                    return Ok((line_start + line.len() - 1, at));
                }
                if at == text.len() || text[at + 1..].starts_with('[') {
                    return Err(at);
                }
                line_start = at + 1;
            }
            _ => {}
        }
        escaped = c == '\\' && !escaped;
    }
    Err(text.len())
}

fn unescape(mut written: &str) -> String {
    let mut value = String::new();
    while let Some((plain, after)) = written.split_once('\\') {
        value += plain;
        let (meant, len) = match after.chars().next() {
            Some(mark @ ('"' | '\\')) => (mark, 1),
            _ => unicode_escape(after).unwrap_or(('\\', 0)),
        };
        value.push(meant);
        written = &after[len..];
    }
    value + written
}

/// The character that a leading `u{1b}` stands for, and that text's length.
fn unicode_escape(text: &str) -> Option<(char, usize)> {
    let digits = text.strip_prefix("u{")?;
    let len = digits.bytes().take(7).position(|byte| byte == b'}')?;
    let code = u32::from_str_radix(&digits[..len], 16).ok()?;
    Some((char::from_u32(code)?, len + 3))
}
