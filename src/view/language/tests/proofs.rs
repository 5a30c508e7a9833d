//! Proofreads a language file against English, from the two texts alone.

use std::collections::BTreeMap;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

use super::outline::{Names, Outline, Selector};

const PLURALS: [&str; 5] = ["zero", "one", "two", "few", "many"];
/// The most characters in the messages whose names begin so, and how many a variable takes there. The first to fit holds.
const LIMITS: &[(&str, usize, usize)] = &[
    ("button-", 80, 20),
    ("help-topic", 80, 0),
    ("game-short", 80, 0),
    ("command-", 100, 0),
    ("option-", 100, 0),
    ("choice-", 100, 0),
    ("language-name", 100, 0),
    ("practice-theme", 100, 0),
    ("name-of-", 32, 0),
    ("caption-goal", 20, 0),
    ("caption-forward", 20, 0),
    ("caption-repeat", 20, 0),
    ("caption-bye", 28, 0),
    ("caption-no-ratings", 28, 0),
    ("caption-", 80, 2),
    // A link to a message is the longest of names.
    ("", 2000, 91),
];
/// The heads and the key of a cross-table.
const SMALL_CAPTIONS: [&str; 7] = ["place", "round", "against", "points", "won", "drew", "lost"];

struct Proof<'a> {
    english: &'a Outline,
    own: &'a Outline,
    /// The plural categories of whole numbers, each with its greatest number below 200.
    plurals: BTreeMap<String, u32>,
    faults: Names,
}

/// All that is wrong with `source`, which is the file of the language `code`.
pub fn faults(code: &str, english: &str, source: &str) -> Names {
    let (english, own) = match (Outline::of(english), Outline::of(source)) {
        (Ok(english), Ok(own)) => (english, own),
        (_, Err(fault)) => return [fault].into(),
        (Err(fault), _) => return [format!("in English, {fault}")].into(),
    };
    if let Some(name) = own.0.keys().find(|name| own.refers_to_itself(name)) {
        return [format!("{name} refers to itself")].into();
    }
    let mut proof = Proof {
        english: &english,
        own: &own,
        plurals: plurals(code),
        faults: Names::new(),
    };
    proof.keys();
    for name in english.0.keys().filter(|name| own.0.contains_key(*name)) {
        proof.variables(name);
        proof.selector_values(name);
        proof.mentions(name);
        proof.length(name);
    }
    for (name, needs) in &own.0 {
        needs.selectors.iter().for_each(|it| proof.plural(name, it));
    }
    proof.command_names();
    proof.list_of_commands();
    proof.faults
}

fn plurals(code: &str) -> BTreeMap<String, u32> {
    let variants = PLURALS.map(|name| format!(" [{name}] {name}\n")).concat();
    let source = format!("category = {{ $n ->\n{variants} *[other] other\n}}");
    let mut bundle = FluentBundle::new(code.parse().into_iter().collect());
    bundle.add_resource_overriding(FluentResource::try_new(source).unwrap());
    let pattern = bundle.get_message("category").unwrap().value().unwrap();
    let category = |n: u32| {
        let n = FluentArgs::from_iter([("n", n)]);
        (bundle.format_pattern(pattern, Some(&n), &mut Vec::new())).into_owned()
    };
    (0..200).map(|n| (category(n), n)).collect()
}

fn is_plural(key: &str) -> bool {
    PLURALS.contains(&key)
}

fn is_number(key: &str) -> bool {
    key.parse::<u32>().is_ok()
}

/// The keys by which `name`, or what it refers to, selects on `variable`.
fn selected(file: &Outline, name: &str, variable: &str) -> Names {
    let selectors = file.parts(name).flat_map(|needs| &needs.selectors);
    let keys = (selectors.filter(|it| it.variable == variable)).flat_map(|it| it.variants.keys());
    keys.filter(|key| *key != "other").cloned().collect()
}

/// What stands between backticks.
fn code_spans(file: &Outline, name: &str) -> Names {
    let spans = (file.parts(name)).flat_map(|needs| needs.text.split('`').skip(1).step_by(2));
    spans.map(str::to_owned).collect()
}

impl Proof<'_> {
    fn fault(&mut self, fault: String) {
        self.faults.insert(fault);
    }

    fn keys(&mut self) {
        let reach = |name: &String| self.own.reach(name);
        let used: Names = self.english.0.keys().flat_map(reach).collect();
        let own: Names = self.own.0.keys().cloned().collect();
        (self.faults).extend((used.difference(&own)).map(|name| format!("{name} is missing")));
        (self.faults).extend((own.difference(&used)).map(|name| format!("{name} is unused")));
    }

    fn variables(&mut self, name: &str) {
        let (own, given) = (self.own.variables(name), self.english.variables(name));
        if own != given {
            self.fault(format!("{name} has {own:?} and is given {given:?}"));
        }
        let is_filled_by_page = name.starts_with("page-") || name.starts_with("playground-page-");
        if is_filled_by_page && self.own.parts(name).any(|it| !it.selectors.is_empty()) {
            self.fault(format!("{name} is filled in by a page, and cannot select"));
        }
    }

    fn selector_values(&mut self, name: &str) {
        for selector in self.own.parts(name).flat_map(|needs| &needs.selectors) {
            let variable = &selector.variable;
            let is_alike = |other: &&Selector| other.variable == *variable;
            let alike = (self.english.0.values().flat_map(|it| &it.selectors)).filter(is_alike);
            let known = Vec::from_iter(alike.flat_map(|it| it.variants.keys()));
            let is_general = |key: &str| key == "other" || is_plural(key) || is_number(key);
            for key in selector.variants.keys() {
                if !is_general(key) && !known.contains(&key) {
                    self.fault(format!("{name} has [{key}], which ${variable} never is"));
                }
            }
            // Without an [other], a value that is left out would pass for the default one.
            let is_whole = |it: &&Selector| !is_general(&it.default);
            let models = self.english.parts(name).flat_map(|it| &it.selectors);
            let lacking = (models.filter(is_alike).filter(is_whole)).map(|model| {
                Vec::from_iter(
                    (model.variants.keys()).filter(|it| !selector.variants.contains_key(*it)),
                )
            });
            let fewest = lacking.min_by_key(Vec::len).filter(|_| is_whole(&selector));
            for key in fewest.unwrap_or_default() {
                self.fault(format!("{name} lacks [{key}] for ${variable}"));
            }
        }
        for variable in self.english.variables(name) {
            let own = selected(self.own, name, &variable);
            for key in selected(self.english, name, &variable).difference(&own) {
                let is_needless = match is_plural(key) {
                    true => self.plurals.len() == 1 || own.iter().any(|key| is_plural(key)),
                    // English spells its first three ordinals out.
                    false => variable == "place",
                };
                if !is_needless {
                    self.fault(format!("{name} lacks [{key}] for ${variable}"));
                }
            }
        }
    }

    fn plural(
        &mut self,
        name: &str,
        Selector {
            variable,
            variants,
            default,
        }: &Selector,
    ) {
        if !variants.keys().any(|key| is_plural(key)) {
            return;
        }
        let mut lacking =
            Vec::from_iter(self.plurals.keys().filter(|it| !variants.contains_key(*it)));
        // An [other] that no whole number reaches by its category may stand for the last of those that they do.
        lacking.retain(|category| !(default == "other" && *category == "many"));
        let mut faults =
            Vec::from_iter(lacking.iter().map(|it| format!("lacks the plural [{it}]")));
        for (key, shows) in variants.iter().filter(|(key, _)| is_plural(key)) {
            match self.plurals.get(key) {
                None if key != "many" => {
                    faults.push(format!("has [{key}], which no whole number is"))
                }
                Some(number @ 3..) if !shows && variants[default] => {
                    faults.push(format!(
                        "must show ${variable} in [{key}], which is also {number}"
                    ));
                }
                _ => {}
            }
        }
        (self.faults).extend(faults.iter().map(|fault| format!("{name} {fault}")));
    }

    /// A command keeps its English name, which works in every Discord. An option has the name that its list shows.
    fn mentions(&mut self, name: &str) {
        let own = code_spans(self.own, name);
        let english = code_spans(self.english, name);
        for span in &english {
            let option = self.own.0.get(&format!("name-of-option.{span}"));
            let command = span.starts_with('/').then_some(span);
            if let Some(wanted) = command.or(option.map(|it| &it.text))
                && !own.contains(wanted)
            {
                self.fault(format!("{name} must mention `{wanted}`"));
            }
        }
    }

    fn length(&mut self, name: &str) {
        let key = if name.ends_with(".help") { "" } else { name };
        let (_, most, filled) = match name.strip_prefix("caption-") {
            Some(caption) if SMALL_CAPTIONS.contains(&caption) => ("", 10, 0),
            _ => *LIMITS
                .iter()
                .find(|(start, ..)| key.starts_with(start))
                .unwrap(),
        };
        let longest = self.own.longest(name, filled);
        if longest > most {
            self.fault(format!("{name} can take {longest} characters of {most}"));
        }
    }

    fn command_names(&mut self) {
        let under = |start: &str| -> Vec<String> {
            let names = self
                .english
                .0
                .keys()
                .filter_map(|it| it.strip_prefix(start));
            names.map(str::to_owned).collect()
        };
        let commands = under("name-of-command.");
        let mut families = vec![("name-of-command", commands.clone())];
        for command in commands {
            families.push(("name-of-option", under(&format!("command-{command}."))));
        }
        for (key, siblings) in families {
            let own = |english: &String| Some(&self.own.0.get(&format!("{key}.{english}"))?.text);
            for (english, name) in siblings.iter().filter_map(|it| Some((it, own(it)?))) {
                let fits = |c: char| c == '-' || (c.is_alphanumeric() && !c.is_uppercase());
                if !name.chars().all(fits) {
                    self.fault(format!(
                        "{key}.{english} may have only small letters, digits and hyphens"
                    ));
                }
                for other in siblings.iter().filter(|it| *it != english) {
                    if name == other || Some(name) == own(other) {
                        self.fault(format!("{key}.{english} is also a name of {other}"));
                    }
                }
            }
        }
    }

    /// `/help` has them all in one message, each after a dash.
    fn list_of_commands(&mut self) {
        let heads = ["commands", "start", "play", "more", "lessons"].map(|it| format!("help-{it}"));
        let lines = (self.own.0.keys()).filter(|it| it.ends_with(".help") || heads.contains(it));
        let length: usize = lines.map(|name| self.own.longest(name, 0) + 3).sum();
        if length > 2000 {
            self.fault(format!(
                "the commands in /help take {length} characters of 2000"
            ));
        }
    }
}
