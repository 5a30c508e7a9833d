//! Checks every language file against what the views ask of it.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};

use super::*;

type Names = BTreeSet<String>;
/// Names such as `key` and `key.attribute`, each with the variables that it is given.
type Calls = Vec<(String, Names)>;

/// Every `say!` in the views. One that is said by a `voice` also needs its clause.
fn calls_under(path: &Path) -> Calls {
    if path.is_dir() {
        let entries = fs::read_dir(path).unwrap();
        let paths = entries.map(|entry| entry.unwrap().path());
        let views = paths.filter(|path| !path.ends_with("language"));
        return views.flat_map(|path| calls_under(&path)).collect();
    }
    let mut calls = Calls::new();
    for call in fs::read_to_string(path).unwrap().split("say!(").skip(1) {
        let arguments = arguments(call);
        let key = arguments[1].trim_matches('"');
        let name = |argument: &&str| argument.split(' ').next().unwrap().to_owned();
        let variables: Names = arguments[2..].iter().map(name).collect();
        if arguments[0] == "voice" {
            calls.push((format!("{key}.clause"), variables.clone()));
        }
        calls.push((key.to_owned(), variables));
    }
    calls
}

/// What stands between the commas, up to the bracket that closes a call.
fn arguments(call: &str) -> Vec<&str> {
    let (mut arguments, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, c) in call.char_indices() {
        if depth == 0 && ",)".contains(c) {
            arguments.push(call[start..at].trim());
            start = at + 1;
        }
        match c {
            ')' if depth == 0 => break,
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' => depth -= 1,
            _ => {}
        }
    }
    arguments.retain(|argument| !argument.is_empty());
    arguments
}

/// What a message's value or attribute names directly.
#[derive(Default)]
struct Needs {
    variables: Names,
    references: Names,
}

impl Needs {
    fn pattern(&mut self, pattern: &Pattern<&str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.expression(expression);
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&str>) {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { selector, variants } => {
                self.inline(selector);
                variants.iter().for_each(|each| self.pattern(&each.value));
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&str>) {
        match inline {
            InlineExpression::VariableReference { id } => {
                self.variables.insert(id.name.into());
            }
            InlineExpression::MessageReference { id, attribute } => {
                let attribute = attribute.as_ref().map(|attribute| attribute.name);
                self.references.insert(dotted(id.name, attribute));
            }
            InlineExpression::Placeable { expression } => self.expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
            other => panic!("use a helper message in place of {other:?}"),
        }
    }
}

fn dotted(key: &str, attribute: Option<&str>) -> String {
    attribute.map_or_else(|| key.to_owned(), |attribute| format!("{key}.{attribute}"))
}

fn needs(source: &str) -> BTreeMap<String, Needs> {
    let mut all = BTreeMap::new();
    for entry in fluent_syntax::parser::parse_runtime(source)
        .map_err(|(_, errors)| errors)
        .unwrap()
        .body
    {
        let Entry::Message(message) = entry else {
            panic!("use a helper message in place of {entry:?}")
        };
        let value = message.value.iter().map(|value| (None, value));
        let attributes = (message.attributes.iter()).map(|each| (Some(each.id.name), &each.value));
        for (attribute, pattern) in value.chain(attributes) {
            let (name, mut needs) = (dotted(message.id.name, attribute), Needs::default());
            needs.pattern(pattern);
            assert!(
                all.insert(name.clone(), needs).is_none(),
                "{name} is there twice"
            );
        }
    }
    all
}

/// What is missing from a file, what nothing uses, and what has other variables than it is given.
fn faults(source: &str, calls: &Calls) -> Names {
    let file = needs(source);
    let (mut faults, mut used) = (Names::new(), Names::new());
    for (key, given) in calls {
        let (mut next, mut seen, mut wanted) = (vec![key], Names::new(), Names::new());
        while let Some(name) = next.pop() {
            match file.get(name) {
                None => {
                    faults.insert(format!("{name} is missing"));
                }
                Some(needs) if seen.insert(name.clone()) => {
                    next.extend(&needs.references);
                    wanted.extend(needs.variables.iter().cloned());
                }
                Some(_) => {}
            }
        }
        if seen.contains(key) && wanted != *given {
            faults.insert(format!("{key} has {wanted:?} and is given {given:?}"));
        }
        used.extend(seen);
    }
    let unused = file.keys().filter(|name| !used.contains(*name));
    faults.extend(unused.map(|name| format!("{name} is unused")));
    faults
}

/// The commands' words as English has them. `assert_worded` checks those against the list of commands.
fn command_calls() -> Calls {
    let names = needs(FILES[0].1).into_keys();
    let call = |name: String| {
        let variable = name.ends_with(".choices").then(|| "choice".to_owned());
        (name, variable.into_iter().collect())
    };
    names
        .filter(|name| name.starts_with("command-"))
        .map(call)
        .collect()
}

/// The touch board's own words, which it is sent with the variables that English has.
fn page_calls() -> Calls {
    let own = needs(FILES[0].1).into_iter();
    own.filter(|(name, _)| name.starts_with("page-"))
        .map(|(name, needs)| (name, needs.variables))
        .collect()
}

/// A command, with each of its options and the values of that option's labelled choices.
pub type Outline<'a> = (&'a str, Vec<(&'a str, Vec<&'a str>)>);

/// Panics unless every language words just these commands, within Discord's limits.
pub fn assert_worded<'a>(commands: impl IntoIterator<Item = Outline<'a>>) {
    use crate::view::command::{about, choice_label, option_about};
    let mut names = Names::new();
    for (command, options) in commands {
        let name = |attribute| dotted(&format!("command-{command}"), attribute);
        names.extend([None, Some("help")].map(name));
        for (option, values) in &options {
            names.insert(name(Some(option)));
            names.extend(values.first().map(|_| name(Some("choices"))));
        }
        for language in Language::all() {
            let mut texts = vec![about(language, command)];
            for (option, values) in &options {
                texts.push(option_about(language, command, option));
                for value in values {
                    let label = choice_label(language, command, option, value);
                    assert_ne!(label, format!("{option}-{value}"), "no label in /{command}");
                    texts.push(label);
                }
            }
            for text in texts {
                assert!((1..=100).contains(&text.chars().count()), "{text}");
            }
        }
    }
    let worded: Names = command_calls().into_iter().map(|(name, _)| name).collect();
    let differences: Vec<_> = names.symmetric_difference(&worded).collect();
    assert!(differences.is_empty(), "missing or unused: {differences:?}");
}

#[test]
fn every_file_has_just_the_messages_and_variables_that_the_views_use() {
    let views = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/view");
    let calls = [calls_under(&views), command_calls(), page_calls()].concat();
    for (code, source) in FILES {
        assert_eq!(faults(source, &calls), Names::new(), "in {code}.ftl");
    }
}

#[test]
fn a_missing_or_unused_message_and_a_wrong_variable_are_found() {
    let source = "won = { side } won { gone }\nside = { $colour }\nspare = Spare\n";
    let calls = vec![
        ("won".into(), Names::from(["side".into()])),
        ("lost".into(), Names::new()),
    ];
    assert_eq!(
        Vec::from_iter(faults(source, &calls)),
        [
            "gone is missing",
            "lost is missing",
            "spare is unused",
            r#"won has {"colour"} and is given {"side"}"#
        ]
    );
}

#[test]
fn every_file_is_a_language() {
    let files = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/languages"));
    let name =
        |file: std::io::Result<fs::DirEntry>| file.unwrap().file_name().into_string().unwrap();
    let listed = FILES.map(|(code, _)| format!("{code}.ftl"));
    assert_eq!(files.unwrap().map(name).collect::<Names>(), listed.into());
}

#[test]
fn a_language_has_its_own_plurals_and_what_it_cannot_say_is_english() {
    let source = "days = { $count ->\n [one] день\n [few] дня\n *[many] дней\n}\n\
                  turns = { $wrong }\nmove-game-over = Конец.\nresigned = { broken\n";
    let bundles = [&parse(("ru", source)), Language::default().bundle()];
    let said = |key, attribute, count: u32| {
        first_to_say(
            bundles,
            key,
            attribute,
            &FluentArgs::from_iter([("count", count)]),
        )
        .unwrap()
    };
    assert_eq!(
        [21, 3, 11].map(|count| said("days", None, count)),
        ["день", "дня", "дней"]
    );
    assert_eq!(said("turns", None, 21), "21 turns");
    assert_eq!(said("resigned", None, 0), "You have resigned.");
    assert_eq!(
        said("move-game-over", Some("clause"), 0),
        "the game is over"
    );
    assert_eq!(said("leaderboard-games", None, 1), "1 game");
}

#[test]
fn what_is_given_stays_text() {
    let name = "{ $side } { resigned }";
    let text = say!(Language::default(), "stats", player = name);
    assert_eq!(text, format!("### Stats for {name}"));
}
