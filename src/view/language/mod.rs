//! The languages that players read, each one Fluent file in `assets/languages/`.
//!
//! A view asks for a whole sentence and hands over its facts: `say!(language, "played", side = "red", move = "11-15")`.
//! Word order, plurals and the names of things are the file's business. Whatever a file cannot say is said in English.
//! A file is parsed once, when it is first needed.

#[cfg(test)]
pub mod tests;

use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};

/// Each language's code and file. English is first.
const FILES: [(&str, &str); 1] = [("en", include_str!("../../../assets/languages/en.ftl"))];

/// The language that something is said in. The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Language(u8);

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
    pub(super) const COUNT: usize = FILES.len();

    #[cfg(test)]
    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT as u8).map(Self)
    }

    /// Below [`Self::COUNT`].
    pub(super) fn index(self) -> usize {
        self.0.into()
    }

    pub(super) fn code(self) -> &'static str {
        FILES[self.index()].0
    }

    /// The whole of its file.
    pub(super) fn source(self) -> &'static str {
        FILES[self.index()].1
    }

    pub(super) fn text(self, key: &str, variables: &FluentArgs) -> String {
        self.part(key, None, variables)
    }

    /// A message's value, or one of its attributes.
    pub(super) fn part(self, key: &str, attribute: Option<&str>, variables: &FluentArgs) -> String {
        let bundles = [self, Self::default()].into_iter().map(Self::bundle);
        first_to_say(bundles, key, attribute, variables).unwrap_or_else(|| {
            tracing::error!(key, attribute, "the English language file cannot say this");
            key.to_owned()
        })
    }

    fn bundle(self) -> &'static Bundle {
        static BUNDLES: [OnceLock<Bundle>; Language::COUNT] = [const { OnceLock::new() }; _];
        BUNDLES[self.index()].get_or_init(|| parse(FILES[self.index()]))
    }
}

type Bundle = FluentBundle<FluentResource>;

/// A message that does not parse is left out.
fn parse((code, source): (&str, &str)) -> Bundle {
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
