//! What one table's message shows, and what is still to be sent for it.
//!
//! A screen is *idle* or has one *sender*, which takes jobs until there are none. Every job follows from the newest
//! table and from what has been shown, so nothing is queued but answers. `state` may be taken under the registry's
//! lock in `screens`, and no lock is taken under it.

mod jobs;
mod pages;

use std::{
    collections::VecDeque,
    sync::Arc,
    time::{Duration, Instant},
};

use backon::BackoffBuilder;
use parking_lot::Mutex;
use tokio::sync::{Notify, futures::Notified};

pub use self::jobs::Job;
use self::pages::Pages;
use super::{
    Answer, PAIRED_RETRIES, RETRIES, Responder, Way,
    port::{Obstacle, Undelivered},
};
use crate::{
    store::records::Shown,
    table::{ChannelId, GuildId, MessageId, PingMark, Table},
    view::{Focus, Look, Press, TablePress},
};

/// How many deleted messages are remembered, for presses that were already on their way.
const DISCARDS_KEPT: usize = 8;
const ONLOOKER_PAUSE: Duration = Duration::from_secs(30);

pub struct Screen {
    /// Its table's. It is kept out of `state`, so that all screens can be looked over quickly at a READY.
    pub guild: GuildId,
    state: Mutex<State>,
    /// Woken whenever the table changes, an answer is queued or a viewer leaves.
    changed: Notify,
}

struct State {
    /// The newest table, which is the only one worth sending.
    table: Arc<Table>,
    shown: Shown,
    /// The latest request that owns the message. Its token edits it without any permission or global rate limit.
    handle: Option<Arc<Responder>>,
    /// The mover's, with the table's counter when it was set.
    focus: (u32, Focus),
    /// As the latest request saw it.
    obstacle: Option<Obstacle>,
    /// A refusal by Discord that the players have yet to be told of.
    refused: Option<Obstacle>,
    /// What a lack of access means in this channel.
    no_access: Obstacle,
    /// Whether the channel's own routes are worth trying.
    reachable: bool,
    /// The revision that sending was last tried for, so that a refusal is not repeated.
    attempted: u32,
    /// Passing faults in a row.
    failures: usize,
    /// The pings up to here have been sent or are on their way.
    pings_begun: PingMark,
    pings_on_their_way: u8,
    answers: VecDeque<Answer>,
    /// Messages to delete, each with the request whose token can.
    litter: Vec<(MessageId, Option<Arc<Responder>>)>,
    discards: VecDeque<MessageId>,
    sending: bool,
    onlooker_repost: Option<Instant>,
    /// The revision for which a thread was last made, a clock started or a result shown.
    errand_run: u32,
    /// Boxed, since most tables never have a touch board.
    pages: Option<Box<Pages>>,
}

/// A table's message, as it has just been sent.
pub struct Placement {
    pub id: Option<MessageId>,
    /// The request whose token can edit it.
    pub handle: Option<Arc<Responder>>,
    pub hidden: bool,
    pub revision: u32,
    /// Whether it tells the players of an obstacle.
    pub warns: bool,
}

impl Screen {
    pub fn new(table: Arc<Table>, mut shown: Shown) -> Arc<Self> {
        let focus = match shown.focus.as_deref().and_then(Press::read) {
            Some(Press::Table(_, TablePress::Turn(guard, focus))) if guard == table.guard() => {
                (table.counter, focus)
            }
            _ => Default::default(),
        };
        // The message that a thread began from has the thread's id, and is not in it.
        shown
            .message
            .take_if(|message| table.thread_under.is_some() && message.0 == table.channel.0);
        let guild = table.guild;
        let state = State {
            reachable: table.can_post,
            pings_begun: *shown.pinged.get_or_insert(table.ping_mark()),
            table,
            shown,
            handle: None,
            focus,
            obstacle: None,
            refused: None,
            no_access: Obstacle::ViewChannel,
            attempted: 0,
            failures: 0,
            pings_on_their_way: 0,
            answers: VecDeque::new(),
            litter: Vec::new(),
            discards: VecDeque::new(),
            sending: false,
            onlooker_repost: None,
            errand_run: 0,
            pages: None,
        };
        Arc::new(Self {
            guild,
            state: Mutex::new(state),
            changed: Notify::new(),
        })
    }

    pub fn table(&self) -> Arc<Table> {
        self.state.lock().table.clone()
    }

    pub fn shown(&self) -> Shown {
        self.state.lock().shown.clone()
    }

    pub fn message(&self) -> Option<MessageId> {
        self.state.lock().shown.message
    }

    /// The request whose token can still edit the message.
    pub fn handle(&self) -> Option<Arc<Responder>> {
        let mut state = self.state.lock();
        state.handle.take_if(|handle| !handle.is_usable());
        state.handle.clone()
    }

    pub fn drop_handle(&self) {
        self.state.lock().handle = None;
    }

    /// The channel, if the bot may be able to speak there.
    pub fn channel(&self) -> Result<ChannelId, Undelivered> {
        let state = self.state.lock();
        state
            .reachable
            .then_some(state.table.channel)
            .ok_or(Undelivered::Blocked(Obstacle::NotInstalled))
    }

    /// What the screen knows of how `table` is to look.
    pub fn look(&self, table: &Table) -> Look {
        let state = self.state.lock();
        let focus = if state.focus.0 == table.counter {
            state.focus.1
        } else {
            Focus::default()
        };
        let refused = state.refused.filter(|_| state.lack_of_access().is_none());
        Look {
            language: table.terms.language,
            focus,
            obstacle: state.obstacle.or(refused),
            ..Look::default()
        }
    }

    /// An obstacle whose cure deserves a message that outlasts the board. It is given once.
    pub fn take_advice(&self) -> Option<Obstacle> {
        let mut state = self.state.lock();
        let absent = state
            .obstacle
            .filter(|obstacle| matches!(obstacle, Obstacle::NoBot(_)));
        let advice = absent
            .or(state.lack_of_access())
            .filter(|_| state.table.is_live())?;
        (!std::mem::replace(&mut state.shown.advised, true)).then_some(advice)
    }

    pub fn changed(&self) -> Notified<'_> {
        self.changed.notified()
    }

    /// Waits for something that holds only after a change.
    pub async fn until(&self, holds: impl Fn(&Self) -> bool) {
        loop {
            let changed = self.changed();
            if holds(self) {
                return;
            }
            changed.await;
        }
    }

    pub fn advance(&self, table: Arc<Table>) {
        let mut state = self.state.lock();
        if table.channel != state.table.channel {
            (
                state.shown.message,
                state.shown.ping,
                state.shown.hidden,
                state.handle,
            ) = (None, None, false, None);
            (state.obstacle, state.refused, state.failures) = (None, None, 0);
        }
        state.table = table;
        drop(state);
        self.changed.notify_waiters();
    }

    pub fn queue(&self, answer: Answer) {
        self.state.lock().answers.push_back(answer);
        self.changed.notify_waiters();
    }

    pub fn has_answers_waiting(&self) -> bool {
        !self.state.lock().answers.is_empty()
    }

    /// Whether there is a job that should not wait behind an unasked edit.
    pub fn has_urgent_job(&self) -> bool {
        let state = self.state.lock();
        !state.answers.is_empty() || state.ping_comes_first()
    }

    /// Learns what `answer`'s request knows, and says how to answer it now: `None` if a later press on the same
    /// message is waiting, whose update will do for both.
    pub fn take_up(&self, answer: &Answer) -> Option<Way> {
        let mut state = self.state.lock();
        state.pages.iter_mut().for_each(|pages| pages.paced = false);
        state.obstacle = answer.place.obstacle;
        state.no_access = answer.place.no_access;
        state.reachable = !answer.place.obstacle.is_some_and(Obstacle::is_absence);
        if let Some(focus) = answer.focus {
            state.set_focus(focus);
        }
        let Way::Update(pressed) = answer.way else {
            return Some(answer.way);
        };
        if state.discards.contains(&pressed) {
            // Its deletion may land at any moment, and would take the game's only board with it.
            return Some(Way::Post);
        }
        let superseded = state.answers.iter().any(|later| later.way == answer.way);
        (!superseded || answer.remark.is_some() || answer.aside.is_some()).then_some(answer.way)
    }

    /// Notes that the table's message is now `placed`. The one that it replaces is to be deleted. A hidden message never
    /// replaces one that everyone sees, which then stays behind until it is refreshed.
    pub fn adopt(&self, placed: Placement) {
        let (mut state, id) = (self.state.lock(), placed.id);
        if placed.hidden
            && !state.shown.hidden
            && state.shown.message.is_some_and(|old| Some(old) != id)
        {
            return;
        }
        let old_handle = std::mem::replace(&mut state.handle, placed.handle);
        (state.shown.revision, state.shown.hidden, state.failures) =
            (placed.revision, placed.hidden, 0);
        state.refused.take_if(|_| placed.warns);
        (state.pages.iter_mut()).for_each(|pages| pages.edited = Some(Instant::now()));
        if let Some(old) =
            std::mem::replace(&mut state.shown.message, id).filter(|old| Some(*old) != id)
        {
            state.discards.truncate(DISCARDS_KEPT - 1);
            state.discards.push_front(old);
            state.litter.push((old, old_handle));
        }
    }

    /// Counts a refresh that failed, and gives the pause before the next if its fault may pass.
    pub fn note_failure(&self, cause: &Undelivered) -> Option<Duration> {
        let mut state = self.state.lock();
        let table = &state.table;
        let pause = match table.pairing.is_some() && (table.needs_thread() || table.awaits_sight())
        {
            true => PAIRED_RETRIES.build().nth(state.failures),
            false => (RETRIES.build().nth(state.failures)).filter(|_| cause.may_pass()),
        };
        state.failures = pause.map_or(0, |_| state.failures + 1);
        pause
    }

    /// Whether the last refresh met a passing fault.
    pub fn is_retrying(&self) -> bool {
        self.state.lock().failures > 0
    }

    pub fn note_refusal(&self, obstacle: Obstacle) {
        self.state.lock().refused = Some(obstacle);
    }

    /// Lets the newest revision be tried once more.
    pub fn try_again(&self) {
        let mut state = self.state.lock();
        (state.attempted, state.errand_run) = (0, 0);
    }

    /// Takes it that there is no message yet, which is not the same as one that somebody deleted.
    pub fn doubt(&self) {
        let mut state = self.state.lock();
        (state.shown.message, state.shown.revision, state.attempted) = (None, 0, 0);
    }

    /// Takes it that the message shows nothing.
    pub fn fall_behind(&self) {
        let mut state = self.state.lock();
        (state.shown.revision, state.attempted) = (0, 0);
    }

    /// The bot is not in the server, so only a request's token can reach the message.
    pub fn keep_out(&self) {
        self.state.lock().reachable = false;
    }

    /// The channel is gone, so nothing more can be sent.
    pub fn cut_off(&self) {
        let mut state = self.state.lock();
        (state.reachable, state.handle) = (false, None);
    }

    pub fn turn_is_over(&self, counter: u32) -> bool {
        self.state.lock().turn_is_over(counter)
    }

    /// Notes that the pings of a [`Job::Ping`] have been sent or given up, and the one to delete when its turn ends.
    pub fn note_pings(&self, mark: PingMark, to_tidy: Option<MessageId>) {
        let mut state = self.state.lock();
        state.pings_on_their_way -= 1;
        state.shown.pinged = state.shown.pinged.max(Some(mark));
        let needless = match to_tidy {
            Some(id) if !state.turn_is_over(mark.counter) => state
                .shown
                .ping
                .replace((id, mark.counter))
                .map(|(earlier, _)| earlier),
            late => late,
        };
        state.litter.extend(needless.map(|id| (id, None)));
    }

    /// Whether the message is behind its game with nothing on its way to mend that.
    pub fn is_stuck(&self) -> bool {
        let state = self.state.lock();
        state.is_behind() && !state.sending
    }

    /// Takes the onlookers' one repost in 30 seconds, if it is free.
    pub fn onlooker_may_repost(&self) -> bool {
        let mut state = self.state.lock();
        let free = state
            .onlooker_repost
            .is_none_or(|last| last.elapsed() >= ONLOOKER_PAUSE);
        if free {
            state.onlooker_repost = Some(Instant::now());
        }
        free
    }

    /// Makes the caller the sender and gives its first job, unless there is a sender or no job.
    pub fn first_job(&self, only_answers: bool) -> Option<Job> {
        let mut state = self.state.lock();
        (!state.sending).then(|| state.next_job(only_answers))?
    }

    /// The sender's next job. With `None` it has stopped being the sender.
    pub fn next_job(&self, only_answers: bool) -> Option<Job> {
        self.state.lock().next_job(only_answers)
    }

    /// Whether nothing is being sent, or waits to be tried again.
    pub fn is_at_rest(&self) -> bool {
        let state = self.state.lock();
        !state.sending && state.failures == 0 && state.pings_on_their_way == 0
    }
}

impl State {
    fn set_focus(&mut self, (counter, focus): (u32, Focus)) {
        let table = &self.table;
        let press = || Press::Table(table.id, TablePress::Turn(table.guard(), focus)).to_string();
        self.shown.focus = (counter == table.counter).then(press);
        self.focus = (counter, focus);
    }

    /// What Discord's refusal means in a channel where no permission in a request could have foretold it.
    fn lack_of_access(&self) -> Option<Obstacle> {
        (self.refused == Some(Obstacle::ViewChannel) && self.no_access != Obstacle::ViewChannel)
            .then_some(self.no_access)
    }

    fn is_behind(&self) -> bool {
        self.shown.revision < self.table.revision
    }

    fn turn_is_over(&self, counter: u32) -> bool {
        counter != self.table.counter || self.table.mover().is_none()
    }
}
