//! `/healthz` and `/metrics`.

use std::{net::SocketAddr, sync::Arc, time::Duration};

use anyhow::{Context, Result};
use axum::{
    Router,
    extract::State,
    http::{StatusCode, header::CONTENT_TYPE},
    response::IntoResponse,
    routing::get,
};
use prometheus_client::{encoding::text::encode, registry::Registry};
use tokio::net::TcpListener;
use tracing::info;

const OPENMETRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";
const PATIENCE: Duration = Duration::from_secs(5);

pub struct Monitor {
    pub registry: Registry,
    pub gateway_is_up: Box<dyn Fn() -> bool + Send + Sync>,
    pub store_is_up: Box<dyn Fn() -> bool + Send + Sync>,
    pub failing_jobs: Box<dyn Fn() -> Vec<&'static str> + Send + Sync>,
}

pub async fn listen(address: SocketAddr) -> Result<TcpListener> {
    let listener = TcpListener::bind(address).await;
    listener.with_context(|| format!("cannot listen on {address} (HTTP_ADDR)"))
}

/// Whether a running kingme serves this address.
pub async fn answers_at(address: SocketAddr) -> bool {
    let health = async {
        let client = reqwest::Client::builder()
            .no_proxy()
            .timeout(PATIENCE)
            .build()?;
        let request = client.get(format!("http://{address}/healthz"));
        request.send().await?.text().await
    };
    health.await.is_ok_and(|text| text.starts_with("gateway: "))
}

impl Monitor {
    pub async fn serve(self, listener: TcpListener) -> std::io::Result<()> {
        info!(
            "serving /healthz and /metrics on http://{}",
            listener.local_addr()?
        );
        let routes = Router::new()
            .route("/healthz", get(health))
            .route("/metrics", get(metrics));
        axum::serve(listener, routes.with_state(Arc::new(self))).await
    }
}

async fn health(State(monitor): State<Arc<Monitor>>) -> impl IntoResponse {
    let (gateway, store) = ((monitor.gateway_is_up)(), (monitor.store_is_up)());
    let word = |up| if up { "ok" } else { "down" };
    let mut text = format!("gateway: {}\nstore: {}\n", word(gateway), word(store));
    // With the store down they all fail, and for no reason of their own.
    let failing = if store {
        (monitor.failing_jobs)()
    } else {
        Vec::new()
    };
    if !failing.is_empty() {
        text += &format!("failing: {}\n", failing.join(", "));
    }
    match gateway && store && failing.is_empty() {
        true => (StatusCode::OK, text),
        false => (StatusCode::SERVICE_UNAVAILABLE, text),
    }
}

async fn metrics(State(monitor): State<Arc<Monitor>>) -> impl IntoResponse {
    let mut text = String::new();
    let encoded = encode(&mut text, &monitor.registry);
    encoded
        .map(|()| ([(CONTENT_TYPE, OPENMETRICS)], text))
        .map_err(|_| StatusCode::INTERNAL_SERVER_ERROR)
}
