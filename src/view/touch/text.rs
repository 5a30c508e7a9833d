//! The page's text, which is never markup.

use std::collections::BTreeMap;

use crate::{
    table::{Seat, Table, UserId},
    view::Language,
};

/// What the keys of the page's own messages begin with.
const PREFIX: &str = "page-";

/// The page's own words by name, with `{name}` for each value that it fills in.
pub fn words(language: Language) -> BTreeMap<&'static str, String> {
    language.page_words(PREFIX)
}

/// A line that was worded for the chat, without its markup, and with the players' names for their mentions.
///
/// Names are put in as the line is read, so no mark in one is taken for markup.
pub fn unmarked(table: &Table, line: &str) -> String {
    unmarked_among(&table.seats, line)
}

/// The same where there may be no table.
pub fn unmarked_among(seats: &[Seat], line: &str) -> String {
    let line = line.trim_start_matches("-# ").trim_start_matches("### ");
    let (mut rest, mut text) = (line, String::new());
    while let Some(at) = rest.find(['\\', '*', '`', '<']) {
        text += &rest[..at];
        let (mark, after) = rest[at..].split_at(1);
        rest = after;
        if mark == "\\" {
            let mut escaped = after.chars();
            text.extend(escaped.next());
            rest = escaped.as_str();
        } else if mark == "<" {
            let (name, after) = mentioned(seats, after).unwrap_or((mark, after));
            text += name;
            rest = after;
        }
    }
    text + rest
}

/// The name in `@ID>`, and what follows that.
fn mentioned<'a>(seats: &'a [Seat], text: &'a str) -> Option<(&'a str, &'a str)> {
    let (id, rest) = text.strip_prefix('@')?.split_once('>')?;
    let user = UserId(id.parse().ok()?);
    let mut people = seats.iter().filter_map(Seat::person);
    Some((&people.find(|person| person.id == user)?.name, rest))
}
