//! Checks every language file against what the views ask of it.

mod outline;
mod proofs;

use std::{fs, path::Path};

use self::outline::{Names, Outline, dotted};
use super::*;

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

/// What is missing from a file, what nothing uses, and what has other variables than it is given.
fn faults(source: &str, calls: &Calls) -> Names {
    let file = Outline::of(source).unwrap();
    let (mut faults, mut used) = (Names::new(), Names::new());
    for (key, given) in calls {
        let (seen, missing): (Names, Names) =
            (file.reach(key).into_iter()).partition(|name| file.0.contains_key(name));
        faults.extend(missing.iter().map(|name| format!("{name} is missing")));
        let wanted = file.variables(key);
        if seen.contains(key) && wanted != *given {
            faults.insert(format!("{key} has {wanted:?} and is given {given:?}"));
        }
        used.extend(seen);
    }
    let unused = file.0.keys().filter(|name| !used.contains(*name));
    faults.extend(unused.map(|name| format!("{name} is unused")));
    faults
}

fn english() -> Outline {
    Outline::of(Language::default().source()).unwrap()
}

const COMMANDS_WORDS: [&str; 3] = ["command-", "name-of-command.", "name-of-option."];

/// The commands' words as English has them. `assert_worded` checks those against the list of commands.
fn command_calls() -> Calls {
    let names = english().0.into_keys();
    let call = |name: String| {
        let variable = name.ends_with(".choices").then(|| "choice".to_owned());
        (name, variable.into_iter().collect())
    };
    names
        .filter(|name| COMMANDS_WORDS.iter().any(|start| name.starts_with(start)))
        .map(call)
        .collect()
}

/// The pages' own words, which they are sent with the variables that English has.
fn page_calls() -> Calls {
    let english = english();
    let is_a_pages =
        |name: &&String| name.starts_with("page-") || name.starts_with("playground-page-");
    let call = |name: &String| (name.clone(), english.variables(name));
    english.0.keys().filter(is_a_pages).map(call).collect()
}

/// What is asked for by other means than `say!`.
fn other_calls() -> Calls {
    let own = ["name", "locales", "from", "to"].map(|it| format!("language-{it}"));
    let boards = crate::rules::chinese::Boards::built_in();
    let boards = (boards.all().iter()).map(|board| dotted("name-of-board", Some(board.name())));
    (boards.chain(own).map(|name| (name, Names::new()))).collect()
}

/// A command, with each of its options and the values of that option's labelled choices.
pub type Listing<'a> = (&'a str, Vec<(&'a str, Vec<&'a str>)>);

/// Panics unless every language words just these commands, within Discord's limits.
pub fn assert_worded<'a>(commands: impl IntoIterator<Item = Listing<'a>>) {
    use crate::view::command::{about, choice_label, option_about};
    let mut names = Names::new();
    for (command, options) in commands {
        let name = |attribute| dotted(&format!("command-{command}"), attribute);
        names.extend([None, Some("help")].map(name));
        names.insert(dotted("name-of-command", Some(command)));
        for (option, values) in &options {
            names.insert(dotted("name-of-option", Some(option)));
            names.insert(name(Some(option)));
            // A language labels itself.
            if *option != "language" {
                names.extend(values.first().map(|_| name(Some("choices"))));
            }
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

/// All the text of each language that can be drawn in a picture.
pub fn drawn_texts() -> Vec<(Language, String)> {
    let is_drawn = |name: &&String| {
        name.starts_with("caption-")
            || ["game-short", "stats-practice-line"].contains(&name.as_str())
    };
    let mut texts = Vec::new();
    for language in Language::all() {
        let file = Outline::of(language.source()).unwrap();
        let parts = (file.0.keys().filter(is_drawn)).flat_map(|name| file.parts(name));
        texts.extend(parts.map(|part| (language, part.text.replace('\n', " "))));
    }
    texts
}

#[test]
fn english_has_just_the_messages_and_variables_that_the_views_use() {
    let views = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/view");
    let calls = [
        calls_under(&views),
        command_calls(),
        page_calls(),
        other_calls(),
    ]
    .concat();
    assert_eq!(faults(Language::default().source(), &calls), Names::new());
}

#[test]
fn every_file_matches_english_and_keeps_to_the_limits() {
    let mut found = Vec::new();
    for language in Language::all() {
        let code = language.code();
        let faults = proofs::faults(code, Language::default().source(), language.source());
        found.extend(faults.iter().map(|fault| format!("{code}.ftl: {fault}")));
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn each_kind_of_fault_in_a_translation_is_found() {
    let english = "side = { $side ->\n *[red] Red\n [white] White\n}\nwon = { side } won\n\
        days = { $count ->\n [one] a day\n *[other] { $count } days\n}\nbutton-go = Go\npage-count = { $count }\n\
        advice = `/move` has `move`.\nname-of-option =\n .move = move\nname-of-command =\n .a = a\n .b = b\n";
    let sound = "side = { $side ->\n *[red] К\n [white] Б\n}\nwon = { side }!\n\
        days = { $count ->\n [one] { $count } день\n [few] { $count } дня\n *[many] { $count } дней\n}\n\
        button-go = Ход\npage-count = № { $count }\nadvice = `/move`, `ход`.\n\
        name-of-option =\n .move = ход\nname-of-command =\n .a = я\n .b = b\n";
    assert_eq!(proofs::faults("ru", english, sound), Names::new());
    let long = format!("= {}", "Ж".repeat(81));
    for (good, bad, fault) in [
        ("won =", "lost =", "won is missing"),
        ("won =", "lost =", "lost is unused"),
        (
            "{ side }!",
            "{ $player }",
            r#"won has {"player"} and is given {"side"}"#,
        ),
        ("{ side }!", "{ won }", "won refers to itself"),
        ("{ side }!", "{ side", "line 6: "),
        (" [white] Б\n", "", "side lacks [white] for $side"),
        ("[white]", "[whit]", "side has [whit], which $side never is"),
        (" [few] { $count } дня\n", "", "days lacks the plural [few]"),
        ("[few]", "[two]", "days has [two], which no whole number is"),
        ("{ $count } день", "день", "days must show $count in [one]"),
        ("= Ход", &long, "button-go can take 81 characters of 80"),
        (
            "№ { $count }",
            "{ days }",
            "page-count is filled in by a page",
        ),
        ("`/move`", "`/ход`", "advice must mention `/move`"),
        ("`ход`", "`move`", "advice must mention `ход`"),
        (".a = я", ".a = b", "name-of-command.a is also a name of b"),
        (".a = я", ".a = Я", "name-of-command.a may have only small"),
    ] {
        let found = proofs::faults("ru", english, &sound.replace(good, bad));
        assert!(
            found.iter().any(|it| it.starts_with(fault)),
            "{fault}: {found:?}"
        );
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
fn a_page_gets_each_of_its_words_with_a_hole_for_each_variable() {
    for language in Language::all() {
        let (touch, playground) = ("page-", "playground-page-");
        let pages = [touch, playground].map(|prefix| (prefix, language.page_words(prefix)));
        for (key, variables) in page_calls() {
            let (prefix, words) = pages.iter().find(|it| key.starts_with(it.0)).unwrap();
            let word = &words[&key[prefix.len()..]];
            let has_hole = |variable: &String| word.contains(&format!("{{{variable}}}"));
            assert!(
                *word != key && variables.iter().all(has_hole),
                "{key}: {word}"
            );
        }
    }
}

#[test]
fn a_locale_that_no_file_names_has_no_language() {
    let codes =
        ["en-GB", "es-419", "pt-BR", "uk", ""].map(|it| Some(Language::of_locale(it)?.code()));
    assert_eq!(codes, [Some("en"), Some("es"), Some("pt-BR"), None, None]);
}

#[test]
fn a_language_has_its_own_plurals_and_what_it_cannot_say_is_english() {
    let source = "days = { $count ->\n [one] день\n [few] дня\n *[many] дней\n}\n\
                  turns = { $wrong }\nmove-game-over = Конец.\nresigned = { broken\n";
    let bundles = [&parse("ru", source), Language::default().bundle()];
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
