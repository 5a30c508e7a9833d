//! `kingme playground`.

use std::{net::Ipv4Addr, sync::Arc};

use anyhow::{Context, Result};
use axum::serve::ListenerExt;
use tokio::net::TcpListener;

use super::{Settings, library::Library, runtime};
use crate::{
    commands::{self, Service, touch::Touch},
    engine::checkers::Endgames,
    live::SystemTime,
    playground::{self, Channels, Room, Seats},
    store::{Shards, SledStore},
    web::Site,
};

const DEFAULT_PORT: u16 = 8064;

/// Play in a browser, with the same commands, buttons and pictures as on Discord
///
/// Serves a page on 127.0.0.1, to this computer alone. It needs no token and no network, and keeps its games apart
/// from the bot's, in DATA_DIR/playground.
#[derive(clap::Args)]
pub struct Args {
    /// The port to listen on; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = DEFAULT_PORT)]
    port: u16,
}

impl Default for Args {
    fn default() -> Self {
        Self { port: DEFAULT_PORT }
    }
}

pub fn run(Args { port }: Args, settings: &Settings) -> Result<()> {
    runtime::block_on(async {
        let stop = runtime::stop_signal()?;
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port))
            .await
            .with_context(|| {
                format!(
                    "cannot listen on port {port} (`kingme playground --port 0` picks a free one)"
                )
            })?;
        let folder = settings.data_dir.join("playground");
        let room = Arc::new(Room::new(Channels::load(folder.join("threads.json"))));
        let service = Service::start(commands::Config {
            store: Arc::new(SledStore::open(&folder)?),
            chat: room.clone(),
            boards: Library::load(settings).boards,
            endgames: Endgames::new(&settings.data_dir),
            time: Arc::new(SystemTime::default()),
            bot_threads: settings.bot_threads,
            shards: Shards::ALL,
            public_url: None,
        })
        .await?;
        // The chat is not stored, so every running game needs its board posted again.
        service.show_all_again();
        service.set_connected(Shards::ALL, true);

        let site = Site::start(Touch::new(service.parts()), None).await;
        let router = playground::router(
            service.clone(),
            site,
            room,
            Seats::load(folder.join("seats.txt")),
        );
        say!(
            "The playground is at http://{}/ (Ctrl-C stops it)",
            listener.local_addr()?
        )?;
        let served = tokio::select! {
            served = axum::serve(listener.tap_io(|stream| _ = stream.set_nodelay(true)), router) => served,
            () = stop => Ok(()),
        };
        service.shut_down().await;
        Ok(served?)
    })
}
