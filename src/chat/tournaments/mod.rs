//! Keeps each tournament's message in step with it, and announces its end.
//!
//! Each live tournament has a *keeper*, a task that sends whatever the stored tournament says is unsent, and notes that
//! back as one more action. Whoever changes its message takes the screen's `turn`, which is held across the call to
//! Discord and taken before a tournament's own lock. `screens` is held only to look a tournament up.

mod herald;

use std::{
    collections::HashMap,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use backon::BackoffBuilder;
use parking_lot::Mutex;
use tokio::{
    sync::{Notify, OwnedMutexGuard, watch},
    time::timeout,
};

use self::herald::Herald;
use super::{
    Profiles, RETRIES, Responder, Setups,
    port::{Chat, Undelivered},
};
use crate::{
    live::{Background, TournamentSubscriber, Tournaments},
    table::{Language, MessageId, TournamentId},
    tournament::{Action, Stage, Tournament},
};

const JOB: &str = "showing tournaments";
/// The least time between two unasked edits of one message, and the same while games' messages are waiting.
const PACE: Duration = Duration::from_secs(2);
const CONGESTED_PACE: Duration = Duration::from_secs(20);
/// How long a request waits for the turn. In a rush of entries the rest are left to the keeper's next edit.
const WAIT_FOR_TURN: Duration = Duration::from_millis(250);
/// Between two attempts, once a passing fault has outlasted the usual retries.
const LONGEST_PAUSE: Duration = Duration::from_secs(1800);

pub struct TournamentScreens {
    tournaments: Arc<Tournaments>,
    herald: Herald,
    background: Arc<Background>,
    screens: Mutex<HashMap<TournamentId, Arc<Screen>>>,
    phase: watch::Sender<Phase>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    /// Only answers are sent, since nobody can be reached yet.
    Asleep,
    Awake,
    Stopped,
}

#[derive(Default)]
struct Screen {
    turn: Arc<tokio::sync::Mutex<()>>,
    changed: Notify,
    /// Whether the message must be sent again, whatever it is said to show.
    doubted: AtomicBool,
}

/// Taken before an action whose request will be answered with the tournament, so that no edit goes out ahead of that.
pub struct TournamentHold {
    screens: Arc<TournamentScreens>,
    /// `None` if somebody else is sending.
    turn: Option<OwnedMutexGuard<()>>,
}

impl TournamentSubscriber for TournamentScreens {
    fn publish(self: Arc<Self>, id: TournamentId) {
        let mut screens = self.screens.lock();
        let screen = (screens.entry(id)).or_insert_with(|| self.begin(id, Arc::default()));
        screen.changed.notify_one();
    }
}

impl TournamentScreens {
    pub fn start(
        tournaments: Arc<Tournaments>,
        chat: Arc<dyn Chat>,
        profiles: Arc<Profiles>,
        setups: Arc<Setups>,
        background: Arc<Background>,
    ) -> Arc<Self> {
        let screens = Arc::new(Self {
            herald: Herald::new(tournaments.clone(), chat, profiles, setups),
            tournaments,
            background,
            screens: Mutex::default(),
            phase: watch::Sender::new(Phase::Asleep),
        });
        screens.tournaments.subscribe(screens.clone());
        screens
    }

    /// Takes up whatever was unsent when the process last stopped.
    pub fn wake(&self) {
        self.phase.send_if_modified(|phase| {
            *phase == Phase::Asleep && std::mem::replace(phase, Phase::Awake) == Phase::Asleep
        });
    }

    pub fn stop(&self) {
        self.phase.send_replace(Phase::Stopped);
    }

    /// Takes it that no message shows anything, for an adapter whose messages did not outlive the last process.
    pub fn doubt_all(&self) {
        let screens = self.screens.lock();
        (screens.values()).for_each(|screen| screen.doubted.store(true, Ordering::Relaxed));
    }

    pub fn is_idle(&self) -> bool {
        (self.screens.lock().values()).all(|screen| screen.turn.try_lock().is_ok())
    }

    /// It may be taken for a tournament that is about to be opened.
    pub async fn hold(self: &Arc<Self>, id: TournamentId) -> TournamentHold {
        let (turn, taken) = {
            let mut screens = self.screens.lock();
            let screen = screens.get(&id).cloned().unwrap_or_default();
            // Before a new keeper begins, which would find no tournament yet and let the screen go.
            let (turn, taken) = (screen.turn.clone(), screen.turn.clone().try_lock_owned());
            screens.entry(id).or_insert_with(|| self.begin(id, screen));
            (turn, taken)
        };
        let turn = match taken {
            Ok(taken) => Some(taken),
            Err(_) => timeout(WAIT_FOR_TURN, turn.lock_owned()).await.ok(),
        };
        let screens = self.clone();
        TournamentHold { screens, turn }
    }

    /// Starts a screen's keeper. The screen lasts as long as that does.
    fn begin(self: &Arc<Self>, id: TournamentId, screen: Arc<Screen>) -> Arc<Screen> {
        let (screens, kept, mut phase) = (self.clone(), screen.clone(), self.phase.subscribe());
        self.background.spawn(JOB, async move {
            drop(phase.wait_for(|phase| *phase != Phase::Asleep).await);
            tokio::select! {
                biased;
                _ = phase.wait_for(|phase| *phase == Phase::Stopped) => {}
                () = screens.keep(id, &kept) => {}
            }
        });
        screen
    }

    async fn keep(&self, id: TournamentId, screen: &Screen) {
        let mut pauses = RETRIES.build();
        loop {
            let turn = screen.turn.lock().await;
            let Some(tournament) = self.live_or_let_go(id) else {
                return;
            };
            let sent = self.catch_up(&tournament, screen).await;
            drop(turn);
            let pause = match sent {
                Ok(edited) => {
                    pauses = RETRIES.build();
                    if edited {
                        self.pace(id, screen).await;
                        continue;
                    }
                    None
                }
                Err(cause) => self.after_failure(&tournament, cause, pauses.next()).await,
            };
            let _either = timeout(pause.unwrap_or(Duration::MAX), screen.changed.notified()).await;
        }
    }

    fn live_or_let_go(&self, id: TournamentId) -> Option<Arc<Tournament>> {
        let mut screens = self.screens.lock();
        let tournament = self.tournaments.get(id);
        if tournament.is_none() {
            screens.remove(&id);
        }
        tournament
    }

    /// Waits between two edits, but not past the tournament's end.
    async fn pace(&self, id: TournamentId, screen: &Screen) {
        let ended = async {
            while self.tournaments.get(id).is_some_and(|it| !it.is_over()) {
                screen.changed.notified().await;
            }
        };
        let congested = self.herald.is_congested();
        let _either = timeout(if congested { CONGESTED_PACE } else { PACE }, ended).await;
    }

    /// Gives the pause before the next attempt, or `None` if that waits for a change.
    async fn after_failure(
        &self,
        tournament: &Tournament,
        cause: Undelivered,
        pause: Option<Duration>,
    ) -> Option<Duration> {
        let id = tournament.id;
        tracing::debug!("a message of tournament {id} was not delivered: {cause}");
        match (&cause, pause) {
            (Undelivered::ChannelGone, _) => self.herald.note(id, Action::CallOff).await,
            (_, Some(pause)) => return Some(pause),
            (_, None) if cause.may_pass() => return Some(LONGEST_PAUSE),
            (_, None) if tournament.is_over() => {
                tracing::warn!("the end of tournament {id} could not be announced: {cause}");
                self.herald.note(id, Action::Announced).await;
            }
            (_, None) => {}
        }
        None
    }

    /// Whether it had anything to send.
    async fn catch_up(
        &self,
        tournament: &Tournament,
        screen: &Screen,
    ) -> Result<bool, Undelivered> {
        let behind = tournament
            .shown
            .is_none_or(|(_, shown)| shown < tournament.revision)
            || screen.doubted.load(Ordering::Relaxed);
        if tournament.announced || !(behind || tournament.is_over()) {
            return Ok(false);
        }
        if !tournament.is_over() {
            self.herald.refresh(tournament).await?;
            screen.doubted.store(false, Ordering::Relaxed);
            return Ok(true);
        }
        // A message that is gone or closed to the bot must not keep the end from being announced.
        if behind && let Err(cause @ Undelivered::Failed(_)) = self.herald.edit(tournament).await {
            return Err(cause);
        }
        if tournament.stage == Stage::Finished {
            self.herald.announce(tournament).await?;
        }
        self.herald.note(tournament.id, Action::Announced).await;
        Ok(true)
    }
}

impl TournamentHold {
    /// Whether the tournament's message is this request's to change.
    pub fn has_turn(&self) -> bool {
        self.turn.is_some()
    }

    /// Answers with a new message, which takes the place of the tournament's old one.
    pub async fn post(self, responder: &Responder, tournament: &Tournament) {
        let herald = &self.screens.herald;
        let placed = responder.send(&herald.draw(tournament).await, false).await;
        let seen = placed.ok().filter(|_| !responder.was_hidden());
        if let Some(message) = seen.and_then(|placed| placed.id)
            && herald.adopt(tournament, message).await
        {
            herald.delete(tournament).await;
        }
    }

    /// Answers a press on the tournament's message, or on a copy of it that has been left behind or is `private` to
    /// a reader of that language.
    pub async fn update(
        self,
        responder: &Responder,
        tournament: &Tournament,
        pressed: MessageId,
        private: Option<Language>,
    ) {
        let own = private.is_none() && tournament.shown.is_none_or(|(own, _)| own == pressed);
        if own && !self.has_turn() {
            return responder.acknowledge().await;
        }
        let language = private.unwrap_or(tournament.plan.terms.language);
        let message = self.screens.herald.draw_in(language, tournament).await;
        let updated = responder.update(&message).await;
        if own && updated.is_ok() {
            self.screens.herald.adopt(tournament, pressed).await;
        }
    }
}
