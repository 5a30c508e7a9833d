//! The text above a board: who plays, what was played, whose turn it is, and how it ended.

use super::words::{self, colour, counted, listed, occupant, player};
use crate::{
    rules::{Game, GameKind, Move, chinese::Hole},
    table::{Offer, Outcome, Table, Termination},
};

/// The no-progress rule is announced when this few moves are left.
const STALL_WARNING: usize = 12;

pub fn of(table: &Table, picked: Option<Hole>, remark: Option<&str>) -> String {
    let mut lines = vec![format!("-# {}", words::terms(table))];
    if table.is_playing() || table.seats.len() == 2 {
        lines.push(line_up(table));
    }
    lines.extend(last_moves(table));
    lines.extend(remark.map(str::to_owned));
    match (table.outcome(), table.turn()) {
        (Some(outcome), _) => {
            lines.push(ending(table, outcome));
            lines.extend(rating_changes(table, outcome));
        }
        (None, Some(turn)) => {
            lines.extend(notices(table));
            lines.push(whose_turn(table, turn));
            lines.extend(table.mover().and_then(|_| guidance(table, turn, picked)));
        }
        (None, None) => {}
    }
    lines.join("\n")
}

fn line_up(table: &Table) -> String {
    let pair = table.seats.len() == 2;
    let entry = |seat: usize| {
        let finished = table.finishers().iter().position(|done| *done == seat);
        match (table.seats[seat].left, finished) {
            (Some(_), _) if !pair => format!("{} (left; a bot plays on)", player(table, seat)),
            (_, Some(index)) if !pair => format!(
                "{} (finished {})",
                player(table, seat),
                words::ordinal(index + 1)
            ),
            _ => player(table, seat),
        }
    };
    (0..table.seats.len())
        .map(entry)
        .collect::<Vec<_>>()
        .join(if pair { "  vs  " } else { "  ·  " })
}

/// The last move and, where bots answer at once, those since the mover's own.
fn last_moves(table: &Table) -> Option<String> {
    let (position, plies) = (&table.game, table.game.plies());
    if plies > 0 && plies == table.ballot_plies {
        return Some(format!(
            "The ballot opened with **{}**.",
            position.move_names().join(" ")
        ));
    }
    let shown = if table.has_bots() && !table.watched {
        table.seats.len()
    } else {
        1
    };
    let moves = position.moves();
    let told = (plies.saturating_sub(shown).max(table.ballot_plies)..plies).map(|ply| {
        let (side, name) = (
            colour(position.kind(), position.mover(ply)),
            position.move_name(moves[ply]),
        );
        match moves[ply] {
            Move::Checkers(jump) if jump.is_jump() => {
                format!(
                    "{side} played **{name}**, taking {}.",
                    counted(jump.captured().len(), "piece")
                )
            }
            _ => format!("{side} played **{name}**."),
        }
    });
    Some(told.collect::<Vec<_>>().join(" ")).filter(|line| !line.is_empty())
}

fn whose_turn(table: &Table, turn: usize) -> String {
    let side = colour(table.game.kind(), turn);
    if table.bot_to_move() {
        return format!(
            "{} **{side}** is thinking…",
            words::badge(table.game.kind(), turn)
        );
    }
    let must_jump = matches!(&table.game, Game::Checkers(game) if game.position().jumpers() != 0);
    let duty = if must_jump { " and **must jump**" } else { "" };
    format!(
        "{}: **{side} to move**{duty}. Time runs out {}.",
        player(table, turn),
        words::relative(table.deadline())
    )
}

/// What to tap, for someone who has read nothing.
fn guidance(table: &Table, turn: usize, picked: Option<Hole>) -> Option<String> {
    match (&table.game, picked) {
        (Game::Chinese(game), Some(peg)) => {
            Some(format!("Where does **{}** go? It can reach every marked hole.", game.board().hole_name(peg)))
        }
        _ if table.moves_by(turn) >= 2 => None,
        (Game::Chinese(_), None) => {
            Some("-# Tap a peg's name below, then a hole. Race your pegs to the far side. `/help` has the rules.".into())
        }
        (Game::Checkers(_), _) => {
            Some("-# Tap a move below: its numbers are the squares it goes from and to. `/help` has the rules.".into())
        }
    }
}

fn notices(table: &Table) -> Vec<String> {
    let mut lines = Vec::new();
    if table.people().len() > 1 {
        let condition = if table.unrated().is_none() {
            ", so the game is rated only if they lose"
        } else {
            ""
        };
        let hinted = (0..table.seats.len()).filter(|seat| table.seats[*seat].hinted);
        lines.extend(
            hinted.map(|seat| format!("💡 {} took a hint{condition}.", occupant(table, seat))),
        );
    }
    if let Game::Chinese(game) = &table.game
        && game.moves_until_stall() <= STALL_WARNING
    {
        let moves = counted(game.moves_until_stall(), "move");
        lines.push(format!(
            "⏳ Unless someone gets nearer their goal than ever before, the game ends in {moves}."
        ));
    }
    let alone_with_bot = table.has_bots() && !table.watched;
    if let Some(claim) = table
        .claim()
        .filter(|_| table.terms.tournament || alone_with_bot)
    {
        lines.push(format!(
            "{}. **Offer draw** now ends the game in a draw.",
            words::capitalised(grounds(claim))
        ));
    }
    lines.extend(
        table
            .draw_offer
            .iter()
            .map(|offer| pending(table, offer, "🤝", "offers a draw")),
    );
    lines.extend(
        table
            .undo_request
            .iter()
            .map(|offer| pending(table, offer, "↩️", "asks to take back their last move")),
    );
    lines
}

fn pending(table: &Table, offer: &Offer, emoji: &str, asks: &str) -> String {
    if table.is_one_device() {
        return format!(
            "{emoji} **{}** {asks}.",
            colour(table.game.kind(), offer.by)
        );
    }
    let awaited = listed(
        table
            .undecided(offer)
            .into_iter()
            .map(|seat| occupant(table, seat)),
    );
    format!(
        "{emoji} {} **{asks}**. {awaited}, do you agree?",
        occupant(table, offer.by)
    )
}

fn grounds(claim: Termination) -> &'static str {
    match claim {
        Termination::Repetition => "the position has stood three times",
        _ => "40 moves each have passed with no capture and no man moved",
    }
}

/// How the game ended, and who came where.
pub fn ending(table: &Table, outcome: &Outcome) -> String {
    let kind = table.game.kind();
    let Some(places) = &outcome.places else {
        return match outcome.termination {
            Termination::Aborted => "**Aborted**: time ran out before both sides had moved.",
            _ if table.watched => "**Stopped** before the end.",
            _ => "**Left unfinished**, with no result.",
        }
        .into();
    };
    let loser = colour(
        kind,
        places.iter().position(|place| *place > 1).unwrap_or(0),
    );
    let no_progress = "nobody was making progress, so distance to the goal decides";
    if let [first, second] = places[..] {
        let reason = match (outcome.termination, &table.game) {
            (Termination::Resignation, _) => format!("{loser} resigned"),
            (Termination::Time, _) => format!("{loser} ran out of time"),
            (Termination::Agreement, _) => "both sides agreed".into(),
            (Termination::NoProgress, _) => no_progress.into(),
            (claim @ (Termination::Repetition | Termination::FortyMoves), _) => {
                grounds(claim).into()
            }
            (_, Game::Checkers(game)) if game.position().own() == 0 => {
                format!("{loser} has no pieces left")
            }
            _ if kind == GameKind::Checkers => format!("{loser} cannot move"),
            (_, Game::Chinese(game))
                if (game.finished().iter()).any(|&winner| {
                    game.goal(winner)
                        .iter()
                        .any(|&hole| game.owner(hole) != Some(winner))
                }) =>
            {
                format!("their goal is full, counting the pegs that {loser} left there")
            }
            _ => "their goal is full".into(),
        };
        return match first == second {
            true => format!("🤝 **Drawn**: {reason}."),
            false => {
                let winner = usize::from(second < first);
                format!(
                    "🏆 **{} wins** ({}): {reason}.",
                    colour(kind, winner),
                    occupant(table, winner)
                )
            }
        };
    }
    let mut lines = vec![match outcome.termination {
        Termination::Agreement => "🤝 **Drawn** by agreement.".to_owned(),
        Termination::NoProgress => format!("**Game over**: {no_progress}."),
        _ if table.game.turn().is_some() => {
            "**Game over**: only bots were left, so distance to the goal decides.".into()
        }
        _ => "🏆 **Game over.**".into(),
    }];
    let mut seats: Vec<usize> = (0..places.len()).collect();
    seats.sort_by_key(|seat| places[*seat]);
    lines.extend(seats.into_iter().map(|seat| {
        let left = if table.seats[seat].left.is_some() {
            " (left)"
        } else {
            ""
        };
        format!(
            "**{}** {}{left}",
            words::ordinal(places[seat]),
            player(table, seat)
        )
    }));
    lines.join("\n")
}

fn rating_changes(table: &Table, outcome: &Outcome) -> Option<String> {
    let changes = outcome
        .ratings
        .iter()
        .zip(0..table.seats.len())
        .map(|(change, seat)| {
            format!(
                "{} {} → **{}** ({:+})",
                occupant(table, seat),
                change.before,
                change.after,
                change.after - change.before
            )
        });
    (!outcome.ratings.is_empty()).then(|| changes.collect::<Vec<_>>().join("  ·  "))
}
