//! The three kinds of request: the page, one of its files, and its socket.

use std::sync::{Arc, LazyLock};

use axum::{
    Router,
    extract::{State, WebSocketUpgrade, ws::rejection::WebSocketUpgradeRejection},
    http::{HeaderMap, StatusCode, Uri, header::ORIGIN},
    response::{IntoResponse, Response},
    routing::get,
};

use super::{
    Site, browser_language,
    limits::{Cause, MOST_FRAME_BYTES},
    page::INDEX,
    session,
};

/// Is on every answer from the socket's address, with a value that is this process's own. By it `kingme doctor` knows
/// that a public address leads to this process and to no other.
pub const MARK_HEADER: &str = "x-kingme";

static MARK: LazyLock<String> = LazyLock::new(|| format!("{:016x}", fastrand::u64(..)));

/// A page's frames are short, and the library's own 128 KB would be most of a socket's memory.
const READ_BUFFER_BYTES: usize = 512;

type Upgrade = Result<WebSocketUpgrade, WebSocketUpgradeRejection>;

/// Answers every path that has no route of its own.
pub fn router(site: Arc<Site>) -> Router {
    Router::new().fallback(get(answer)).with_state(site)
}

/// Stands in for a bot that is not running, so that the way to it can be tried. It hangs up on every socket.
pub fn probe() -> Router {
    let hang_up = async |upgrade: Upgrade| marked(upgrade.map(|it| it.on_upgrade(async |_| ())));
    Router::new().fallback(get(hang_up))
}

async fn answer(
    State(site): State<Arc<Site>>,
    uri: Uri,
    headers: HeaderMap,
    upgrade: Upgrade,
) -> Response {
    // A proxy may or may not take the path of PUBLIC_URL off.
    let base = (site.public_url.as_ref()).map_or("", |url| url.path().trim_end_matches('/'));
    let mut paths = uri
        .path()
        .strip_prefix(base)
        .into_iter()
        .chain([uri.path()]);
    let file = match paths.find_map(|path| path.strip_prefix("/board")) {
        Some("/socket") => return marked(open_socket(site, &headers, upgrade)),
        Some("") => Some(INDEX),
        rest => (rest.and_then(|rest| rest.strip_prefix('/'))).filter(|name| *name != INDEX),
    };
    let found = file.and_then(|name| site.page.file(name, &headers));
    found.unwrap_or_else(|| StatusCode::NOT_FOUND.into_response())
}

fn marked(response: impl IntoResponse) -> Response {
    ([(MARK_HEADER, MARK.as_str())], response).into_response()
}

fn open_socket(site: Arc<Site>, headers: &HeaderMap, upgrade: Upgrade) -> Response {
    // Every browser names the origin. Anything else could name whichever it liked.
    if let (Some(url), Some(origin)) = (&site.public_url, headers.get(ORIGIN))
        && *origin != url.origin().ascii_serialization()
    {
        site.limits.count(Cause::Origin);
        let reason = "This socket is only for the page at PUBLIC_URL.";
        return (StatusCode::FORBIDDEN, reason).into_response();
    }
    let language = browser_language(headers);
    let accept = |upgrade: WebSocketUpgrade| {
        upgrade
            .read_buffer_size(READ_BUFFER_BYTES)
            .max_frame_size(MOST_FRAME_BYTES)
            .max_message_size(MOST_FRAME_BYTES)
            .on_upgrade(move |socket| session::run(site, socket, language))
    };
    upgrade.map(accept).into_response()
}
