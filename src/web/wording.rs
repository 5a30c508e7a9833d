//! A page in its reader's language.

use std::collections::BTreeMap;

use axum::http::{HeaderMap, header::ACCEPT_LANGUAGE};

use crate::view::Language;

/// The first of a browser's languages that kingme has. Every browser lists them best first.
pub fn browser_language(asked: &HeaderMap) -> Language {
    let list = asked.get(ACCEPT_LANGUAGE).and_then(|it| it.to_str().ok());
    let mut locales = (list.unwrap_or_default().split(',')).filter_map(|it| it.split(';').next());
    (locales.find_map(|locale| Language::of_locale(locale.trim()))).unwrap_or_default()
}

/// Fills in `{{lang}}`, and `{{NAME}}` for each of the page's words.
pub fn worded(html: &str, language: Language, words: &BTreeMap<&str, String>) -> String {
    let html = html.replace("{{lang}}", language.code());
    words.iter().fold(html, |html, (name, word)| {
        let text = word.replace('&', "&amp;").replace('<', "&lt;");
        html.replace(&format!("{{{{{name}}}}}"), &text.replace('"', "&quot;"))
    })
}

#[test]
fn a_browser_gets_the_first_of_its_languages_that_there_is() {
    for (list, code) in [
        ("de-AT,de;q=0.9,en;q=0.8", "de"),
        ("ja, pt-PT;q=0.9, fr;q=0.8", "pt-BR"),
        ("ES-mx", "es"),
        ("en-AU,ru;q=0.5", "en"),
        ("*", "en"),
        (",;-", "en"),
    ] {
        let asked = HeaderMap::from_iter([(ACCEPT_LANGUAGE, list.parse().unwrap())]);
        assert_eq!(browser_language(&asked).code(), code, "{list}");
    }
}
