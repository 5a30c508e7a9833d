//! What a game against the bot says in order to teach.

use super::{Language, Suggestion, say, typed::folded, words};
use crate::{
    engine::{
        Level,
        checkers::practice::{Ending, Outlook},
    },
    table::{Outcome, Table},
};

fn title(language: Language, ending: Ending) -> String {
    say!(language, "practice-theme", theme = ending.name())
}

/// The ending whose name or title has been typed.
pub fn ending_named(language: Language, typed: &str) -> Option<Ending> {
    let is_meant = |ending: &Ending| {
        let titles = [language, Language::default()].map(|language| title(language, *ending));
        (titles.iter().map(String::as_str).chain([ending.name()]))
            .any(|it| folded(it) == folded(typed))
    };
    Ending::ALL.into_iter().find(is_meant)
}

pub fn suggest_endings(language: Language, offered: &[Ending], typed: &str) -> Vec<Suggestion> {
    let all = offered.iter().map(|ending| Suggestion {
        label: title(language, *ending),
        value: ending.name().to_owned(),
    });
    let fits = |it: &Suggestion| {
        [&it.label, &it.value]
            .iter()
            .any(|text| folded(text).contains(&folded(typed)))
    };
    all.filter(fits).collect()
}

pub(super) fn unknown_ending(language: Language, offered: &[Ending]) -> String {
    let names = Vec::from_iter(offered.iter().map(|it| format!("`{}`", it.name())));
    say!(
        language,
        "problem-unknown-ending",
        themes = words::one_of(language, &names)
    )
}

/// What takes the place of a set-up among a table's terms.
pub(super) fn practice_terms(language: Language, table: &Table) -> Option<String> {
    let (ending, _) = table.terms.ending()?;
    Some(say!(language, "terms-practice", theme = ending.name()))
}

/// How an ending for practice stands, and at its start how such endings are won.
pub(super) fn outlook(language: Language, table: &Table) -> Vec<String> {
    let Some((ending, outlook)) = table.terms.ending() else {
        return Vec::new();
    };
    let begun = table.game.plies() > 0;
    let mut lines = Vec::from_iter(match outlook {
        Outlook::Win(count) if begun => Some(say!(language, "practice-winning", count = count)),
        Outlook::Win(count) => Some(say!(language, "practice-task", count = count)),
        Outlook::Draw => Some(say!(language, "practice-drawn")),
        Outlook::Loss => Some(say!(language, "practice-lost")),
        Outlook::Unknown => None,
    });
    lines.extend((!begun).then(|| say!(language, "practice-tip", theme = ending.name())));
    lines
}

/// How strong `level:auto` has come out.
pub(super) fn auto_strength(language: Language, table: &Table) -> Option<String> {
    (table.terms.fixed_level().is_none() && table.has_bots()).then(|| {
        let [weaker, stronger] = table.terms.strength().levels();
        let name = |level: Level| say!(language, "level", level = level.name());
        match weaker == stronger {
            true => say!(language, "auto-level", level = weaker.name()),
            false => say!(
                language,
                "auto-between",
                weaker = name(weaker),
                stronger = name(stronger)
            ),
        }
    })
}

/// What a game has done to its player's practice rating.
pub(super) fn rating_change(language: Language, outcome: &Outcome) -> Option<String> {
    let [before, after] = outcome.practice?.map(i32::from);
    let change = format!("{:+}", after - before);
    Some(say!(
        language,
        "practice-rating-change",
        before = before,
        after = after,
        change = change
    ))
}
