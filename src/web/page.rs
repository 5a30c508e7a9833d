//! The page's files as they are sent: packed once, and under a policy that lets nothing else run or load.

use std::sync::OnceLock;

use axum::{
    body::Bytes,
    http::{HeaderMap, HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use reqwest::Url;
use zlib_rs::{DeflateConfig, compress_bound, compress_slice};

use super::{browser_language, files::FILES, worded};
use crate::view::{Language, touch};

pub const INDEX: &str = "index.html";

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; \
    base-uri 'none'; form-action 'none'; require-trusted-types-for 'script'; trusted-types 'none'";

pub struct Page {
    policy: HeaderValue,
    /// Made at the first request, so that a start does not wait for them.
    files: OnceLock<Vec<File>>,
    /// The page itself, by language. It is in the browser's until its socket has said whose link it is.
    indexes: [OnceLock<File>; Language::COUNT],
}

struct File {
    name: &'static str,
    plain: Bytes,
    gzipped: Bytes,
    etag: String,
}

impl Page {
    pub fn new(public_url: Option<&Url>) -> Self {
        let rest = match public_url.map(|url| url.origin().ascii_serialization()) {
            // Older versions of Safari do not take a WebSocket for 'self'.
            Some(origin) => format!(
                "connect-src 'self' {}; frame-ancestors 'none'",
                origin.replacen("http", "ws", 1)
            ),
            None => "connect-src 'self'; frame-ancestors 'self'".to_owned(),
        };
        Self {
            policy: HeaderValue::try_from(format!("{POLICY}; {rest}")).expect("an origin is ASCII"),
            files: OnceLock::new(),
            indexes: [const { OnceLock::new() }; _],
        }
    }

    /// The file of that name, in the form that the request's headers ask for.
    pub fn file(&self, name: &str, asked: &HeaderMap) -> Option<Response> {
        let files = self.files.get_or_init(pack_all);
        let (mut file, mut vary) = (
            files.iter().find(|file| file.name == name)?,
            "accept-encoding",
        );
        if name == INDEX {
            let language = browser_language(asked);
            file = self.indexes[language.index()].get_or_init(|| index(file, language));
            vary = "accept-encoding, accept-language";
        }
        let mentions = |name, text: &str| {
            let value = asked.get(name).and_then(|value| value.to_str().ok());
            value.is_some_and(|value| value.contains(text))
        };
        let headers = [
            ("content-type", media_type(name)),
            ("etag", &file.etag),
            ("cache-control", "no-cache"),
            ("vary", vary),
            ("x-content-type-options", "nosniff"),
            ("cross-origin-opener-policy", "same-origin"),
            ("cross-origin-resource-policy", "same-origin"),
            ("referrer-policy", "same-origin"),
            ("x-robots-tag", "noindex"),
        ];
        let body = if mentions(header::IF_NONE_MATCH, &file.etag) {
            StatusCode::NOT_MODIFIED.into_response()
        } else if mentions(header::ACCEPT_ENCODING, "gzip") {
            ([(header::CONTENT_ENCODING, "gzip")], file.gzipped.clone()).into_response()
        } else {
            file.plain.clone().into_response()
        };
        let policy = [(header::CONTENT_SECURITY_POLICY, self.policy.clone())];
        Some((headers, policy, body).into_response())
    }
}

fn pack_all() -> Vec<File> {
    let pack = |&(name, text): &(&'static str, &'static str)| File::new(name, text.into());
    FILES.iter().map(pack).collect()
}

fn index(template: &File, language: Language) -> File {
    let html = String::from_utf8_lossy(&template.plain).replace("<!-- preloads -->", &preloads());
    File::new(
        INDEX,
        worded(&html, language, &touch::words(language)).into(),
    )
}

impl File {
    fn new(name: &'static str, plain: Bytes) -> Self {
        let gzip = DeflateConfig {
            // 16 more than the window's size asks for gzip's header.
            window_bits: 15 + 16,
            ..DeflateConfig::default()
        };
        let mut room = vec![0; compress_bound(plain.len()) + 32];
        Self {
            name,
            gzipped: Bytes::copy_from_slice(compress_slice(&mut room, &plain, gzip).0),
            etag: format!("W/\"{:08x}\"", crc32fast::hash(&plain)),
            plain,
        }
    }
}

/// Has a browser ask for every script at once. It would otherwise wait for each to learn what that imports.
fn preloads() -> String {
    let scripts = FILES.iter().filter(|(name, _)| name.ends_with(".js"));
    let link = |(name, _): &(_, _)| format!(r#"<link rel="modulepreload" href="board/{name}">"#);
    scripts.map(link).collect()
}

pub fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("gif") => "image/gif",
        _ => "application/octet-stream",
    }
}
