//! Who may sit where in one channel, and which other tables must give way.

use std::sync::Arc;

use super::{Denied, Timekeeper, rooms::Room};
use crate::{
    rules::Game,
    table::{Action, First, HOUR, Invitation, Proposal, Stage, Table, TableId, Terms, UserId},
};

const MOST_TABLES: usize = 25;

/// What the host must do to other tables, in the same write.
pub type Displaced = Vec<(Arc<Table>, Action)>;

/// For a person to open `proposal`.
pub fn make_room(room: &Room, proposal: &Proposal, time: &Timekeeper) -> Result<Displaced, Denied> {
    let user = proposal.creator.id;
    if let game @ Some(_) = proposal.invitation.stage().rematch_of()
        && let Some(standing) = room.find(|table| table.stage.rematch_of() == game)
    {
        return Err(Denied::RematchStands(standing.id));
    }
    if let Some(waiting) = room.find(|table| is_match(table, proposal)) {
        return Err(Denied::Matched(waiting.id));
    }
    let mut displaced = match (&proposal.invitation, room.find(|table| table.watched)) {
        (Invitation::Watch, Some(watched)) => return Err(Denied::AlreadyWatching(watched.id)),
        (Invitation::Watch, None) => Vec::new(),
        _ => free(room, user, None)?,
    };
    let closing = displaced
        .iter()
        .filter(|(table, _)| table.creator() == Some(user))
        .count();
    if room.tables().len() - closing >= MOST_TABLES {
        let idle = idlest(room, &displaced, time).ok_or(Denied::ChannelFull(MOST_TABLES))?;
        displaced.push((idle, Action::Abandon));
    }
    Ok(displaced)
}

/// Whether `waiting` is somebody else's open challenge, which gives the proposer of another all that they ask for.
fn is_match(waiting: &Table, proposal: &Proposal) -> bool {
    let open = Stage::Challenge {
        target: None,
        rematch_of: None,
    };
    let terms = Terms {
        first: match proposal.terms.first {
            First::Me => First::Opponent,
            First::Opponent => First::Me,
            First::Random => First::Random,
        },
        // No bot plays in it.
        level: waiting.terms.level,
        coaching: waiting.terms.coaching,
        // People who read different languages can still play.
        language: waiting.terms.language,
        ..proposal.terms
    };
    let start = |game: &Game| (game.kind(), game.defining_tags(), game.fingerprint());
    waiting.stage == open
        && proposal.invitation.stage() == open
        && waiting.creator() != Some(proposal.creator.id)
        && waiting.terms == terms
        && start(&waiting.game) == start(&proposal.game)
}

/// For `user` to take a seat: they leave the room's other challenges and lobbies, and must not be playing there.
pub fn free(room: &Room, user: UserId, except: Option<TableId>) -> Result<Displaced, Denied> {
    if let Some(playing) = room.find(|table| table.seat_of(user).is_some()) {
        return Err(Denied::Seated(playing.id));
    }
    let waiting = |table: &&Arc<Table>| {
        table.is_pending() && Some(table.id) != except && table.people().contains(&user)
    };
    Ok(room
        .tables()
        .iter()
        .filter(waiting)
        .map(|table| (table.clone(), Action::Withdraw(user)))
        .collect())
}

/// The one-person table that has been idle longest, if that is over an hour.
fn idlest(room: &Room, except: &Displaced, time: &Timekeeper) -> Option<Arc<Table>> {
    let since = |table: &&Arc<Table>| time.credited(table).last_activity();
    let idle = |table: &&Arc<Table>| {
        table.people().len() == 1
            && since(table) + HOUR < time.wall()
            && except.iter().all(|(other, _)| other.id != table.id)
    };
    room.tables().iter().filter(idle).min_by_key(since).cloned()
}
