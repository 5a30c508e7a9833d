//! What a screen's sender does next.

use std::sync::Arc;

use super::State;
use crate::{
    chat::{Answer, Responder},
    table::{MessageId, PingKind, PingMark, UserId},
};

pub enum Job {
    Answer(Box<Answer>),
    Refresh,
    OpenThread,
    /// Starts the clock of the turn with this counter, whose board has been delivered.
    Seen(u32),
    /// On the message that the table's thread began from.
    ShowResult,
    Ping(PingMark, Vec<(UserId, PingKind)>),
    Delete(MessageId, Option<Arc<Responder>>),
}

impl State {
    pub fn next_job(&mut self, only_answers: bool) -> Option<Job> {
        let job = (self
            .litter
            .pop()
            .map(|(id, handle)| Job::Delete(id, handle)))
        .or_else(|| {
            self.answers
                .pop_front()
                .map(|answer| Job::Answer(Box::new(answer)))
        })
        .or_else(|| (!only_answers).then(|| self.unasked_job())?);
        self.sending = job.is_some();
        if !self.sending {
            // An answer is large, and most tables wait far longer than they are played.
            (self.answers, self.litter) = Default::default();
        }
        job
    }

    /// Whether a ping is owed that must not wait for a slow edit.
    pub fn ping_comes_first(&self) -> bool {
        self.pages.iter().any(|pages| pages.paced)
            && !self.table.pings_after(self.pings_begun).is_empty()
    }

    fn unasked_job(&mut self) -> Option<Job> {
        let table = self.table.clone();
        let has_no_message_yet = table.waits_for_own_thread();
        if self.is_behind() && self.attempted < table.revision && !self.ping_comes_first() {
            self.attempted = table.revision;
            return Some(if has_no_message_yet {
                Job::OpenThread
            } else {
                Job::Refresh
            });
        }
        // Each of these is tried once for a revision, and no two are due in the same one.
        let errand = match table.thread_under {
            _ if table.needs_thread() => (!has_no_message_yet).then_some(Job::OpenThread),
            _ if table.awaits_sight() => (!self.is_behind()).then_some(Job::Seen(table.counter)),
            Some(parent)
                if parent != table.channel && !table.is_live() && table.pairing.is_none() =>
            {
                Some(Job::ShowResult)
            }
            _ => None,
        };
        if errand.is_some() && self.errand_run < table.revision {
            self.errand_run = table.revision;
            return errand;
        }
        if let Some((ping, _)) = self
            .shown
            .ping
            .filter(|(_, counter)| self.turn_is_over(*counter))
        {
            self.shown.ping = None;
            return Some(Job::Delete(ping, None));
        }
        let owed =
            Some(self.table.pings_after(self.pings_begun)).filter(|owed| !owed.is_empty())?;
        self.pings_begun = self.table.ping_mark();
        self.pings_on_their_way += 1;
        Some(Job::Ping(self.pings_begun, owed))
    }
}
