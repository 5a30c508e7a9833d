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
    let (mut rest, mut text) = (line.trim_start_matches("-# "), String::new());
    while let Some(at) = rest.find(['\\', '*', '`', '<']) {
        text += &rest[..at];
        let (mark, after) = rest[at..].split_at(1);
        rest = after;
        if mark == "\\" {
            let mut escaped = after.chars();
            text.extend(escaped.next());
            rest = escaped.as_str();
        } else if mark == "<" {
            let (name, after) = mentioned(table, after).unwrap_or((mark, after));
            text += name;
            rest = after;
        }
    }
    text + rest
}

/// The name in `@ID>`, and what follows that.
fn mentioned<'a>(table: &'a Table, text: &'a str) -> Option<(&'a str, &'a str)> {
    let (id, rest) = text.strip_prefix('@')?.split_once('>')?;
    let user = UserId(id.parse().ok()?);
    let mut people = table.seats.iter().filter_map(Seat::person);
    Some((&people.find(|person| person.id == user)?.name, rest))
}
