//! What a table's message shows, and what is still to be sent for it. `delivery` does the sending.

use std::{
    collections::VecDeque,
    sync::Arc,
    time::{Duration, Instant},
};

use parking_lot::{Mutex, MutexGuard};
use tokio::sync::Notify;

use super::{
    call::Call,
    port::{Obstacle, Place, Undelivered},
    responder::{Promise, Responder},
};
use crate::{
    store::records::{Id, Shown},
    table::{ChannelId, Event, MessageId, PingKind, Table, UserId},
    view::{Focus, Message},
};

/// How many deleted messages are remembered, for presses that were already on their way.
const DISCARDS_KEPT: usize = 8;
const ONLOOKER_PAUSE: Duration = Duration::from_secs(30);

pub struct Screen {
    state: Mutex<State>,
    /// Woken whenever the table changes or an answer is queued.
    pub changed: Notify,
}

pub struct State {
    /// The newest table, which is the only one worth sending.
    pub table: Arc<Table>,
    pub shown: Shown,
    /// The latest request that owns the message. Its token edits it without any permission or global rate limit.
    pub handle: Option<Arc<Responder>>,
    /// The mover's, with the table's counter when it was set.
    pub focus: (u32, Focus),
    /// As the latest request saw it.
    pub obstacle: Option<Obstacle>,
    /// A refusal by Discord that the players have yet to be told of.
    pub refused: Option<Obstacle>,
    /// Whether the channel's own routes are worth trying.
    pub reachable: bool,
    /// The revision that sending was last tried for, so that a refusal is not repeated.
    pub attempted: u32,
    /// Passing faults in a row.
    pub failures: u32,
    answers: VecDeque<Answer>,
    pings: Vec<Ping>,
    discards: VecDeque<MessageId>,
    sending: bool,
    onlooker_repost: Option<Instant>,
}

/// A request that is answered with the table's message.
pub struct Answer {
    pub responder: Arc<Responder>,
    pub way: Way,
    pub place: Place,
    /// A line for the board about what was just done.
    pub remark: Option<crate::view::Remark>,
    pub ping: Option<UserId>,
    /// For this counter.
    pub focus: Option<(u32, Focus)>,
    /// Said privately to the caller as well.
    pub aside: Option<Message>,
    /// Replaces the pressed private question, before anything else is sent.
    pub confirmation: Option<Message>,
    _promise: Promise,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// The pressed message becomes the table's.
    Update(MessageId),
    /// A new message does.
    Post,
    /// The caller is answered privately, and the table's message is edited where it is.
    InPlace,
}

impl Answer {
    pub fn new(call: &Call, way: Way) -> Self {
        let (responder, _promise) = (call.responder.clone(), call.responder.promise());
        Self {
            responder,
            way,
            place: call.place,
            remark: None,
            ping: None,
            focus: None,
            aside: None,
            confirmation: None,
            _promise,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Ping {
    pub user: UserId,
    pub kind: PingKind,
    pub counter: u32,
}

pub enum Job {
    Answer(Box<Answer>),
    Refresh,
    Ping(Ping),
    /// Delete a ping whose turn is over.
    Tidy(MessageId),
}

impl Screen {
    pub fn new(table: Arc<Table>, shown: Shown) -> Arc<Self> {
        let state = State {
            reachable: table.can_post,
            table,
            shown,
            handle: None,
            focus: Default::default(),
            obstacle: None,
            refused: None,
            attempted: 0,
            failures: 0,
            answers: VecDeque::new(),
            pings: Vec::new(),
            discards: VecDeque::new(),
            sending: false,
            onlooker_repost: None,
        };
        Arc::new(Self {
            state: Mutex::new(state),
            changed: Notify::new(),
        })
    }

    pub fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock()
    }

    pub fn table(&self) -> Arc<Table> {
        self.state().table.clone()
    }

    pub fn message(&self) -> Option<MessageId> {
        self.state().shown.message.map(|id| id.0)
    }

    /// The table and its answer arrive together, or an edit could be sent that the answer makes needless.
    pub fn advance(&self, table: Arc<Table>, events: &[Event], answer: Option<Answer>) {
        let mut state = self.state();
        state
            .pings
            .extend(events.iter().filter_map(|event| match *event {
                Event::Ping(user, kind) => Some(Ping {
                    user,
                    kind,
                    counter: table.counter,
                }),
                _ => None,
            }));
        state.answers.extend(answer);
        state.table = table;
        self.changed.notify_waiters();
    }

    pub fn queue(&self, answer: Answer) {
        self.state().answers.push_back(answer);
        self.changed.notify_waiters();
    }

    pub fn has_answers_waiting(&self) -> bool {
        !self.state().answers.is_empty()
    }

    /// Learns what `answer`'s request knows, and says how to answer it now: `None` if a later press on the same
    /// message is waiting, whose update will do for both.
    pub fn take_up(&self, answer: &Answer) -> Option<Way> {
        let mut state = self.state();
        state.obstacle = answer.place.obstacle;
        state.reachable = answer.place.obstacle != Some(Obstacle::NotInstalled);
        state.focus = answer.focus.unwrap_or(state.focus);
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

    /// The channel, if the bot may be able to speak there.
    pub fn channel(&self) -> Result<ChannelId, Undelivered> {
        let state = self.state();
        state
            .reachable
            .then_some(state.table.channel)
            .ok_or(Undelivered::Blocked(Obstacle::NotInstalled))
    }

    pub fn is_behind(&self) -> bool {
        self.state().is_behind()
    }

    /// Whether the message is behind its game with nothing on its way to mend that.
    pub fn is_stuck(&self) -> bool {
        let state = self.state();
        state.is_behind() && !state.sending
    }

    /// Takes it that the message shows nothing.
    pub fn doubt(&self) {
        let mut state = self.state();
        (state.shown.revision, state.attempted) = (0, 0);
    }

    /// The channel is gone, so nothing more can be sent.
    pub fn cut_off(&self) {
        let mut state = self.state();
        (state.reachable, state.handle) = (false, None);
    }

    /// Takes the onlookers' one repost in 30 seconds, if it is free.
    pub fn onlooker_may_repost(&self) -> bool {
        let mut state = self.state();
        let free = state
            .onlooker_repost
            .is_none_or(|last| last.elapsed() >= ONLOOKER_PAUSE);
        if free {
            state.onlooker_repost = Some(Instant::now());
        }
        free
    }

    /// Makes the caller the one sender, if there is none and there may be something to send.
    pub fn begin_sending(&self) -> bool {
        let mut state = self.state();
        let has_work = state.is_behind()
            || !(state.answers.is_empty()
                && state.pings.is_empty()
                && state.shown.ping.is_none()
                && state.table.is_live());
        has_work && !std::mem::replace(&mut state.sending, true)
    }

    /// The sender's next job. With `None` it has stopped being the sender.
    pub fn next_job(&self) -> Option<Job> {
        let mut state = self.state();
        let job = state.next_job();
        state.sending = job.is_some();
        job
    }
}

impl State {
    pub fn is_behind(&self) -> bool {
        self.shown.revision < self.table.revision
    }

    pub fn discarded(&mut self, message: MessageId) {
        self.discards.truncate(DISCARDS_KEPT - 1);
        self.discards.push_front(message);
    }

    pub fn turn_is_over(&self, counter: u32) -> bool {
        counter != self.table.counter || self.table.mover().is_none()
    }

    fn next_job(&mut self) -> Option<Job> {
        if let Some(answer) = self.answers.pop_front() {
            return Some(Job::Answer(Box::new(answer)));
        }
        if self.is_behind() && self.attempted < self.table.revision {
            self.attempted = self.table.revision;
            return Some(Job::Refresh);
        }
        if let Some((Id(ping), _)) = self
            .shown
            .ping
            .filter(|(_, counter)| self.turn_is_over(*counter))
        {
            self.shown.ping = None;
            return Some(Job::Tidy(ping));
        }
        self.pings.pop().map(Job::Ping)
    }
}
