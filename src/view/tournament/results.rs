//! A tournament's standings, its records and its end.

use super::{button, chart, entrant, title};
use crate::{
    table::Table,
    tournament::{Format, Line, Points, Stage, Tournament},
    view::{
        Attachment, File, Language, MAX_EMBED, Message, TournamentPress, diagram, notice, say,
        scene::{Scene, Subject, Theme},
    },
};

const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];

/// Every entrant, in one embed. Those who are level on points have their tie-breaks beside them, if there is room.
pub fn standings(language: Language, tournament: &Tournament) -> Message {
    let lines = tournament.standings();
    let stayed = |line: &Line| !tournament.entrants[line.entrant].withdrawn;
    let is_level = |line: &Line| {
        let level = |other: &&Line| other.points == line.points && stayed(other);
        tournament.plan.format != Format::Knockout
            && line.buchholz > Points::LOSS
            && lines.iter().filter(level).count() > 1
    };
    let list = |tie_breaks: bool| {
        let worded = lines.iter().zip(1..).map(|(line, place): (_, usize)| {
            let score = format!("{place}. {}", score(language, tournament, line));
            match stayed(line) {
                false => say!(language, "standings-withdrawn", line = score),
                true if tie_breaks && is_level(line) => {
                    let (first, second) = (points(line.buchholz), quarters(line.sonneborn_berger));
                    format!("{score} ({first} · {second})")
                }
                true => score,
            }
        });
        Vec::from_iter(worded).join("\n")
    };
    let tie_breaks = lines.iter().any(|line| stayed(line) && is_level(line))
        && list(true).encode_utf16().count() <= MAX_EMBED;
    let (round, rounds) = (tournament.rounds.len(), tournament.planned_rounds());
    let mut text = vec![
        format!("### 🏆 {}", title(language, tournament)),
        match tournament.stage {
            Stage::Finished => say!(language, "standings-final"),
            Stage::Closed(_) => say!(language, "standings-cancelled", round = round),
            _ => say!(language, "standings", round = round, rounds = rounds),
        },
    ];
    text.extend(tie_breaks.then(|| format!("-# {}", say!(language, "standings-tie-breaks"))));
    Message {
        embed: Some(list(tie_breaks)),
        ..Message::new(text.join("\n"))
    }
}

/// The announcement of a finished tournament. It pings the winner.
pub fn ending(language: Language, tournament: &Tournament) -> Message {
    let mut text = vec![
        format!("### 🏆 {}", title(language, tournament)),
        verdict(language, tournament),
    ];
    if tournament.winner().is_some() {
        let first_three = MEDALS.into_iter().zip(tournament.standings());
        let line = |(medal, line)| format!("{medal} {}", score(language, tournament, &line));
        text.extend(first_three.map(line));
    }
    text.push(say!(language, "tournament-picture"));
    let scene = Scene::new(
        Subject::Results(chart::of(language, tournament)),
        Theme::Classic,
    );
    let presses = [TournamentPress::Standings, TournamentPress::Export];
    let message = Message {
        pings: Vec::from_iter(tournament.champion()),
        ..Message::new(text.join("\n"))
    };
    (message.picture(language, scene)).row(presses.map(|it| button(language, tournament.id, it)))
}

/// Gathers a tournament's games into one file, a game at a time so that they need not all be in memory.
#[derive(Default)]
pub struct Export {
    records: Vec<String>,
    unreadable: usize,
}

impl Export {
    /// `None` is a game that cannot be read.
    pub fn add(&mut self, table: Option<&Table>) {
        self.records.extend(table.map(notice::record));
        self.unreadable += usize::from(table.is_none());
    }

    pub fn message(self, language: Language, tournament: &Tournament) -> Message {
        let (title, count) = (title(language, tournament), self.records.len());
        let mut text = vec![say!(
            language,
            "tournament-export",
            title = title,
            count = count
        )];
        let lost = (self.unreadable > 0).then_some(self.unreadable);
        text.extend(lost.map(|count| say!(language, "tournament-export-lacks", count = count)));
        let records = self.records.join("\n");
        let file = File {
            name: format!("tournament-{}.pdn", tournament.id),
            instead: diagram::substitutes(language, [diagram::block(&records)]),
            bytes: records.into_bytes(),
            alt: None,
        };
        Message {
            attachment: (count > 0).then_some(Attachment::File(file)),
            ..Message::new(text.join("\n"))
        }
    }
}

/// Who has won a finished tournament.
pub(super) fn verdict(language: Language, tournament: &Tournament) -> String {
    match tournament.winner() {
        Some(winner) => {
            let winner = entrant(language, tournament, winner);
            say!(language, "tournament-won", winner = winner)
        }
        None => say!(language, "tournament-no-winner"),
    }
}

fn score(language: Language, tournament: &Tournament, line: &Line) -> String {
    let name = entrant(language, tournament, line.entrant);
    format!("{name} {}", points(line.points))
}

/// Such as `0`, `½` or `2½`.
pub(super) fn points(points: Points) -> String {
    quarters(2 * points.halves())
}

fn quarters(count: u32) -> String {
    match (count / 4, ["", "¼", "½", "¾"][count as usize % 4]) {
        (0, part) if !part.is_empty() => part.to_owned(),
        (whole, part) => format!("{whole}{part}"),
    }
}
