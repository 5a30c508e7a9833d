//! `kingme doctor`.

use std::net::SocketAddr;

use anyhow::{Result, ensure};

use super::{Settings, library::Library, logging, monitor, runtime, settings::Survey, touch};
use crate::{
    discord::{Discord, Finding, Grade},
    store::{Database, SledStore, backup},
};

/// Checks the whole set-up, and says how to cure each fault
///
/// Each line starts with ok, warn or fail, and the exit status is 1 if one fails. It changes nothing and does not join
/// the gateway, so the bot may be running.
#[derive(clap::Args)]
pub struct Args {}

pub fn run() -> Result<()> {
    let mut report = Report::default();
    match Settings::survey() {
        Ok(survey) => runtime::block_on(examine(survey, &mut report))?,
        Err(error) => report.add(fail(error)),
    }
    ensure!(
        report.failures == 0,
        "the set-up is not ready: see the lines that start with fail"
    );
    Ok(())
}

/// Prints each finding as it comes, since the network may be slow.
#[derive(Default)]
struct Report {
    failures: usize,
}

impl Report {
    fn add(&mut self, findings: impl IntoIterator<Item = Finding>) {
        for Finding { grade, text } in findings {
            self.failures += usize::from(grade == Grade::Fail);
            let grade = match grade {
                Grade::Ok => "ok",
                Grade::Warn => "warn",
                Grade::Fail => "fail",
            };
            // The exit status must be true even if nobody reads to the end.
            let _unread = say!("{grade:4} {}", text.replace('\n', " "));
        }
    }
}

async fn examine(Survey { settings, faults }: Survey, report: &mut Report) -> Result<()> {
    let is_sound = |name| faults.iter().all(|(bad, _)| *bad != name);
    report.add(faults.iter().flat_map(|(_, fault)| fail(fault)));
    report.add(match settings.log_filter.as_deref().map(logging::filter) {
        Some(Err(error)) => fail(error),
        Some(Ok(None)) => vec![Finding::new(Grade::Warn, logging::STRAY_WORD)],
        _ if faults.is_empty() => ok("the settings are understood"),
        _ => Vec::new(),
    });
    report.add(check_folder(&settings, is_sound("DATABASE_URL")).unwrap_or_else(fail));
    if let Some(url) = &settings.database_url {
        report.add(check_database(url.expose()).await.unwrap_or_else(fail));
    }
    if let Some(address) = settings.http_addr {
        report.add(check_address(address).await.unwrap_or_else(fail));
    }
    if let Some(url) = (settings.public_url.as_ref()).filter(|_| is_sound("WEB_ADDR")) {
        report.add(
            touch::check(url, settings.web_addr)
                .await
                .unwrap_or_else(fail),
        );
    }
    report.add(Library::load(&settings).findings);
    // Without its own address, the token would go to Discord's.
    if is_sound("DISCORD_TOKEN") && is_sound("DISCORD_API_URL") {
        report.add(check_discord(&settings).await.unwrap_or_else(fail));
    }
    Ok(())
}

/// With a database, the folder still holds the backups and the endgame tables.
fn check_folder(settings: &Settings, database_is_known: bool) -> Result<Vec<Finding>> {
    let folder = &settings.data_dir;
    let mut warnings = Vec::from_iter(backup::space_warning(folder));
    match settings.database_url.is_none() && database_is_known {
        true => warnings.extend(SledStore::inspect(folder)?),
        false => SledStore::inspect_folder(folder)?,
    }
    let mut found = ok(format!("the data folder {} can be used", folder.display()));
    found.extend(warnings.iter().map(|text| Finding::new(Grade::Warn, text)));
    Ok(found)
}

async fn check_database(url: &str) -> Result<Vec<Finding>> {
    Database::new(url)?.inspect().await?;
    Ok(ok("the database in DATABASE_URL can be used"))
}

async fn check_address(address: SocketAddr) -> Result<Vec<Finding>> {
    match monitor::listen(address).await {
        Err(error) if !monitor::answers_at(address).await => Err(error),
        _ => Ok(ok(format!("HTTP_ADDR {address} can be used"))),
    }
}

async fn check_discord(settings: &Settings) -> Result<Vec<Finding>> {
    Ok(Discord::new(settings.discord()?)?.check().await)
}

fn ok(text: impl std::fmt::Display) -> Vec<Finding> {
    vec![Finding::new(Grade::Ok, text)]
}

fn fail(error: impl std::fmt::Display) -> Vec<Finding> {
    vec![Finding::new(Grade::Fail, format!("{error:#}"))]
}
