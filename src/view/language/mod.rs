//! The languages that players read, each one Fluent file in `assets/languages/`.
//!
//! A view asks for a whole sentence and hands over its facts: `say!(language, "review-played", side = "red", move = "11-15")`.
//! Word order, plurals and the names of things are the file's business. Whatever a file cannot say is said in English.
//! A file is parsed once, when it is first needed.

#[cfg(test)]
pub mod tests;

use std::{
    collections::BTreeMap,
    sync::{LazyLock, OnceLock},
};

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

use super::Language;

/// The files, by [`Language::index`].
static SOURCES: [&str; Language::COUNT] =
    include!(concat!(env!("OUT_DIR"), "/language_sources.rs"));

/// Every locale that a file claims. Finding one reads through the file, and registration asks for them thousands of times.
static LOCALES: LazyLock<Vec<(&str, Language)>> = LazyLock::new(|| {
    let pairs =
        |language: Language| (language.declared("language-locales")).map(move |it| (it, language));
    Language::all().flat_map(pairs).collect()
});

/// The text of a message, given its variables. A test reads these calls and checks them against every file.
macro_rules! say {
    ($language:expr, $key:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $language.text($key, &fluent_bundle::FluentArgs::from_iter::<[(&str, fluent_bundle::FluentValue); _]>([
            $((stringify!($name), $value.into())),*
        ]))
    };
}
pub(super) use say;

impl Language {
    /// As its speakers call it.
    pub fn name(self) -> String {
        self.text("language-name", &FluentArgs::new())
    }

    /// The locales of Discord's that get this language.
    pub fn locales(self) -> impl Iterator<Item = &'static str> {
        (LOCALES.iter()).filter_map(move |&(locale, language)| (language == self).then_some(locale))
    }

    /// The words that may stand before and between the squares of a typed move.
    pub(super) fn move_words(self) -> impl Iterator<Item = &'static str> {
        (self.declared("language-from")).chain(self.declared("language-to"))
    }

    /// The language of a locale of Discord's or of a browser. Failing its own, `pt-PT` gets that of `pt-BR`.
    pub fn of_locale(locale: &str) -> Option<Self> {
        let find = |part: fn(&str) -> &str| {
            (LOCALES.iter()).find(|(known, _)| part(known).eq_ignore_ascii_case(part(locale)))
        };
        let without_region = || find(|it| it.split_once('-').map_or(it, |(base, _)| base));
        Some(find(|whole| whole).or_else(without_region)?.1)
    }

    /// The messages whose keys begin with `prefix`, by the rest of the key, with `{name}` for each value that a page
    /// fills in.
    pub(super) fn page_words(self, prefix: &str) -> BTreeMap<&'static str, String> {
        let lines = Self::default().source().lines();
        let messages = Vec::from_iter(
            (lines.filter(|line| line.starts_with(prefix))).filter_map(|it| it.split_once(" = ")),
        );
        // Each message is given them all, since it may have its variable only through a helper.
        let holes = (messages.iter())
            .flat_map(|(_, pattern)| pattern.split("{ $").skip(1))
            .filter_map(|rest| rest.split_once(" }"))
            .map(|(variable, _)| (variable, format!("{{{variable}}}")));
        let holes = FluentArgs::from_iter(holes);
        let word = |(key, _): (&'static str, _)| (&key[prefix.len()..], self.text(key, &holes));
        messages.into_iter().map(word).collect()
    }

    fn source(self) -> &'static str {
        SOURCES[self.index()]
    }

    /// The words of a message of one line. It is read as it stands, so that asking every language parses no file.
    fn declared(self, key: &str) -> impl Iterator<Item = &'static str> + use<> {
        let value = |line: &'static str| line.strip_prefix(key)?.trim_start().strip_prefix('=');
        let found = self.source().lines().find_map(value);
        found.unwrap_or_default().split_whitespace()
    }

    pub(super) fn text(self, key: &str, variables: &FluentArgs) -> String {
        self.part(key, None, variables)
    }

    /// A message's value, or one of its attributes.
    pub(super) fn part(self, key: &str, attribute: Option<&str>, variables: &FluentArgs) -> String {
        self.try_part(key, attribute, variables).unwrap_or_else(|| {
            tracing::error!(key, attribute, "the English language file cannot say this");
            key.to_owned()
        })
    }

    /// The same, for one that there need not be.
    pub(super) fn try_part(
        self,
        key: &str,
        attribute: Option<&str>,
        variables: &FluentArgs,
    ) -> Option<String> {
        let bundles = [self, Self::default()].into_iter().map(Self::bundle);
        first_to_say(bundles, key, attribute, variables)
    }

    fn bundle(self) -> &'static Bundle {
        static BUNDLES: [OnceLock<Bundle>; Language::COUNT] = [const { OnceLock::new() }; _];
        BUNDLES[self.index()].get_or_init(|| parse(self.code(), self.source()))
    }
}

type Bundle = FluentBundle<FluentResource>;

/// A message that does not parse is left out.
fn parse(code: &str, source: &str) -> Bundle {
    let mut bundle = Bundle::new_concurrent(code.parse().into_iter().collect());
    // Isolation marks would break Discord's markdown and links, and be drawn as boxes in pictures.
    bundle.set_use_isolating(false);
    let resource = FluentResource::try_new(source.to_owned());
    bundle.add_resource_overriding(resource.unwrap_or_else(|(rest, _)| rest));
    bundle
}

/// The text from the first bundle that has the message and all that it refers to.
fn first_to_say<'a>(
    bundles: impl IntoIterator<Item = &'a Bundle>,
    key: &str,
    attribute: Option<&str>,
    variables: &FluentArgs,
) -> Option<String> {
    bundles.into_iter().find_map(|bundle| {
        let message = bundle.get_message(key)?;
        let pattern = match attribute {
            Some(name) => message.get_attribute(name)?.value(),
            None => message.value()?,
        };
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(variables), &mut errors);
        errors.is_empty().then(|| text.into_owned())
    })
}
