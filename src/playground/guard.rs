//! Keeps other web sites out. Any page that a person visits can send requests to 127.0.0.1.

use axum::{
    extract::Request,
    http::{HeaderValue, StatusCode},
    middleware::Next,
    response::{IntoResponse, Response},
};

const HEADERS: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; frame-src 'self'; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("cross-origin-resource-policy", "same-origin"),
    ("referrer-policy", "same-origin"),
    ("cache-control", "no-cache"),
];

pub async fn guard(request: Request, next: Next) -> Response {
    let mut response = match refusal(&request) {
        Some(reason) => (StatusCode::FORBIDDEN, reason).into_response(),
        None => next.run(request).await,
    };
    // The touch board has headers of its own.
    for (name, value) in HEADERS {
        let header = response.headers_mut().entry(name);
        header.or_insert(HeaderValue::from_static(value));
    }
    response
}

fn refusal(request: &Request) -> Option<&'static str> {
    let header = |name: &str| {
        request
            .headers()
            .get(name)
            .map(|value| value.to_str().unwrap_or_default())
    };
    // Another name could be a site's own, pointed at this address. The port may differ, as through an SSH tunnel.
    let host = header("host").unwrap_or_default().to_ascii_lowercase();
    let (name, port) = host.split_once(':').unwrap_or((&host, "80"));
    if !matches!(name, "127.0.0.1" | "localhost") || port.parse::<u16>().is_err() {
        return Some("The playground answers only to the names 127.0.0.1 and localhost.");
    }
    let own_origin =
        header("origin").is_none_or(|origin| origin.strip_prefix("http://") == Some(&host));
    let own_site =
        header("sec-fetch-site").is_none_or(|site| matches!(site, "same-origin" | "none"));
    let follows_link = request.uri().path() == "/" && header("sec-fetch-dest") == Some("document");
    (!own_origin || !(own_site || follows_link))
        .then_some("The playground answers only to its own page.")
}
