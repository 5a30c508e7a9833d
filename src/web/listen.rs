//! Accepting connections. `axum::serve` would keep any number of them, for as long as they said nothing.

use std::{convert::Infallible, sync::Arc, time::Duration};

use axum::serve::Listener;
use hyper::server::conn::http1::Builder;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{net::TcpListener, time::timeout};

use super::{
    Site,
    limits::{Cause, SIGN_IN_TIME},
    router,
};

/// Room for a request's headers, with the cookies of whatever else is on the same host.
const MOST_HEADER_BYTES: usize = 32 << 10;
/// How long a connection may go on fetching files, or leave them unread. A socket outlives it.
const LONGEST_CONNECTION: Duration = Duration::from_secs(300);

pub async fn serve(site: Arc<Site>, mut listener: TcpListener) -> Infallible {
    let service = TowerToHyperService::new(router(site.clone()));
    let mut http = Builder::new();
    http.timer(TokioTimer::new())
        .header_read_timeout(SIGN_IN_TIME)
        .max_buf_size(MOST_HEADER_BYTES);
    loop {
        // This one waits and tries again after an error.
        let (stream, _) = Listener::accept(&mut listener).await;
        let _gone_already = stream.set_nodelay(true);
        let connection = http.serve_connection(TokioIo::new(stream), service.clone());
        let (site, mut ticket) = (site.clone(), site.limits.connections.enter());
        tokio::spawn(async move {
            tokio::select! {
                _ = timeout(LONGEST_CONNECTION, connection.with_upgrades()) => {}
                () = ticket.pushed_out() => site.limits.count(Cause::Crowd),
            }
        });
    }
}
