//! Stepping through a finished game, with the engine's opinion of it.

use super::{
    Button, Message, Press, ROW_WIDTH, ReviewSource, Style, board,
    keypad::{self, Leaf},
    scene::{GameGraph, Scene, Spin, Subject},
    words::{self, colour, counted, plain},
};
use crate::{
    engine::review::{Analysis, PROVED, Severity},
    rules::{Game, GameKind, Move, pdn},
    table::{Profile, Table, TableId},
};

const GAMES_A_PAGE: usize = 10;

/// A game to step through.
#[derive(Clone, Debug)]
pub struct Reviewed {
    /// Who played, ready to show.
    caption: String,
    pub game: Game,
}

impl Reviewed {
    pub fn of_table(table: &Table) -> Self {
        let players = (0..table.seats.len()).map(|seat| words::player(table, seat));
        Self {
            caption: players.collect::<Vec<_>>().join("  "),
            game: table.game.clone(),
        }
    }

    pub fn of_record(record: pdn::Record) -> Self {
        let kind = record.game.kind();
        let players = (0..record.game.players())
            .map(|player| format!("{} {}", words::badge(kind, player), named(&record, player)));
        Self {
            caption: players.collect::<Vec<_>>().join("  "),
            game: record.game,
        }
    }
}

fn named(record: &pdn::Record, player: usize) -> String {
    let kind = record.game.kind();
    let tag = match kind {
        GameKind::Checkers => ["Black", "White"][player].to_owned(),
        GameKind::ChineseCheckers => format!("Player{}", player + 1),
    };
    plain(record.tag(&tag).unwrap_or(colour(kind, player)), 20)
}

/// A game's line in the contents of a file, and whether it can be reviewed.
pub fn entry(game: &Result<pdn::Record, pdn::GameError>) -> (String, bool) {
    match game {
        Ok(record) => {
            let moves = counted(record.game.plies(), "turn");
            let event = record
                .tag("Event")
                .map(|event| format!(" ({})", plain(event, 20)))
                .unwrap_or_default();
            (
                format!(
                    "{} v {}, {moves}, {}{event}",
                    named(record, 0),
                    named(record, 1),
                    plain(&record.result, 8)
                ),
                true,
            )
        }
        Err(cause) => (
            format!("unreadable: {}", plain(&cause.to_string(), 70)),
            false,
        ),
    }
}

pub fn contents(file: TableId, entries: &[(String, bool)], page: usize) -> Message {
    let leaf = Leaf::of(entries, page, GAMES_A_PAGE);
    let numbered = || (leaf.skipped..).zip(leaf.items);
    let mut lines = vec![format!(
        "That holds {}. Which one?",
        counted(entries.len(), "game")
    )];
    lines.extend(numbered().map(|(index, (line, _))| format!("`{}` {line}", index + 1)));
    let choose = |(index, (_, readable)): (usize, &(String, bool))| {
        let open = Press::Review {
            source: ReviewSource::Given(file, index),
            ply: 0,
            spin: Spin::default(),
        };
        Button::new(format!("Game {}", index + 1), &open, Style::Primary).unless(!readable)
    };
    let choices: Vec<Button> = numbered().map(choose).collect();
    let mut paging = leaf.buttons(|page| Press::Contents { file, page });
    if entries.len() > 10 * GAMES_A_PAGE {
        let page = leaf.skipped / GAMES_A_PAGE;
        let leaps = [("100 back", page.saturating_sub(10)), ("100 on", page + 10)];
        paging.extend(leaps.map(|(label, page)| {
            Button::new(label, &Press::Contents { file, page }, Style::Secondary)
        }));
    }
    choices
        .chunks(ROW_WIDTH)
        .map(<[Button]>::to_vec)
        .chain([paging])
        .fold(Message::new(lines.join("\n")), Message::row)
}

/// Which moment of which game a stepper shows.
#[derive(Clone, Copy, Debug)]
pub struct Bookmark {
    pub source: ReviewSource,
    pub ply: usize,
    pub spin: Spin,
}

pub fn stepper(
    game: &Reviewed,
    analysis: Option<&Analysis>,
    at: Bookmark,
    profile: &Profile,
) -> Message {
    let (source, plies) = (at.source, game.game.plies());
    let ply = at.ply.min(plies);
    let position = game.game.after(ply);
    let mut scene = Scene::new(Subject::of(&position, None), board::theme(profile));
    if let Subject::Chinese(scene) = &mut scene.subject {
        scene.spin = at.spin;
    }

    let mut lines = vec![
        format!("-# Review · {}", words::title(&position)),
        game.caption.clone(),
    ];
    lines.push(match position.moves().last() {
        Some(played) => {
            let side = colour(position.kind(), position.mover(ply - 1));
            format!(
                "Turn {ply} of {plies}: {side} played **{}**.",
                position.move_name(*played)
            )
        }
        None => format!("The start. The game has {}.", counted(plies, "turn")),
    });
    match analysis {
        Some(analysis) => lines.extend(annotate(&position, analysis, &mut scene)),
        None => {
            lines.push("-# The analysis is still being made. It will appear as you step on.".into())
        }
    }

    let go = |label: &str, to: usize, style: Style| {
        Button::new(
            label,
            &Press::Review {
                source,
                ply: to,
                spin: Spin::default(),
            },
            style,
        )
        .unless(to == ply)
    };
    let steps = [
        ("First", 0),
        ("Previous", ply.saturating_sub(1)),
        ("Next", plies.min(ply + 1)),
        ("Last", plies),
    ];
    let mut message = Message::new(lines.join("\n"))
        .picture(scene)
        .row(steps.map(|(label, to)| go(label, to, Style::Primary)));
    let mistakes = || {
        analysis
            .into_iter()
            .flat_map(|analysis| &analysis.mistakes)
            .map(|mistake| mistake.after)
    };
    if mistakes().next().is_some() {
        message = message.row([
            go(
                "Previous mistake",
                mistakes().rfind(|after| *after < ply).unwrap_or(ply),
                Style::Secondary,
            ),
            go(
                "Next mistake",
                mistakes().find(|after| *after > ply).unwrap_or(ply),
                Style::Secondary,
            ),
        ]);
    }
    if board::is_solid(&position) {
        message = message.row(keypad::turn_row(at.spin, |spin| Press::Review {
            source,
            ply,
            spin,
        }));
    }
    message
}

/// Adds the graph and the better move to `scene`, and gives the same in words.
fn annotate(position: &Game, analysis: &Analysis, scene: &mut Scene) -> Vec<String> {
    let (ply, mut lines) = (position.plies(), Vec::new());
    let marks = analysis
        .mistakes
        .iter()
        .map(|mistake| mistake.after)
        .collect();
    scene.graph = Some(GameGraph {
        prospects: analysis.prospects.clone(),
        mistakes: marks,
        cursor: ply,
    });
    if let Some(mistake) = analysis
        .mistakes
        .iter()
        .find(|mistake| mistake.after == ply)
    {
        let verdict = match mistake.severity {
            Severity::Mistake => "❓ **A mistake.**",
            Severity::Blunder => "‼️ **A blunder.**",
        };
        lines.push(format!(
            "{verdict} Better was **{}**, as the arrow shows.",
            position.move_name(mistake.better)
        ));
        advise(&mut scene.subject, &position.after(ply - 1), mistake.better);
    }
    match analysis.opinions.get(ply) {
        Some((best, score)) => {
            lines.push(format!(
                "{} The engine would go on with {}.",
                assessment(position, *score),
                position.move_name(*best)
            ));
        }
        None => lines.push("The game is over.".into()),
    }
    if ply == 0 {
        let count = |player| {
            analysis
                .mistakes
                .iter()
                .filter(|mistake| mistake.player == player)
                .count()
        };
        let counts = (0..position.players())
            .map(|player| format!("{} {}", colour(position.kind(), player), count(player)));
        lines.push(format!(
            "Mistakes: {}.",
            counts.collect::<Vec<_>>().join(", ")
        ));
    }
    lines
}

/// Draws `advised`, a move in `position`, as an arrow.
pub(super) fn advise(subject: &mut Subject, position: &Game, advised: Move) {
    match (subject, position, advised) {
        (Subject::Checkers(scene), _, Move::Checkers(advised)) => {
            scene.advice.push(advised.path().to_vec())
        }
        (Subject::Chinese(scene), Game::Chinese(game), Move::Chinese(advised)) => {
            scene.advice.push(game.route(advised))
        }
        _ => {}
    }
}

/// A score for the side to move, in words.
pub(super) fn assessment(position: &Game, score: i32) -> String {
    let (kind, turn) = (position.kind(), position.turn().unwrap_or(0));
    let two = position.players() == 2;
    let side = colour(kind, if score < 0 && two { 1 - turn } else { turn });
    let leads = score > 0 || two;
    let size = f64::from(score.abs()) / 100.0;
    match (score.abs(), kind) {
        (PROVED.., _) if leads => format!("{side} can force a win."),
        (PROVED.., _) => format!("{side} cannot come first."),
        (..25, _) => "The game is about level.".to_owned(),
        (_, GameKind::Checkers) => format!("{side} is ahead by about {size:.1} men."),
        _ => format!(
            "{side} is {} by about {size:.1} moves.",
            if leads { "ahead" } else { "behind" }
        ),
    }
}
