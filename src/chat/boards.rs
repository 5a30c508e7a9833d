//! Draws a table's message and puts it in place, in answer to a request or unasked.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use parking_lot::Mutex;
use tokio::sync::Semaphore;

use super::{
    Answer, Pictures, Profiles, Responder, Way, nonce,
    port::{Chat, Obstacle, Outgoing, Undelivered},
    responder::Placed,
    screen::{Placement, Screen},
};
use crate::{
    live::Thinkers,
    table::{MessageId, Profile, Table, UserId},
    view::{self, Look, Message, Remark, notice, thread},
};

/// How long the first response waits for the bot, so that one update usually shows both moves.
const WAIT_FOR_BOT: Duration = Duration::from_millis(150);
/// The least time between two edits of watched games, which keeps them all under 10 a second.
const WATCH_GAP: Duration = Duration::from_millis(120);
/// The least time between two edits that follow touch boards. It keeps them under 30 a second, of Discord's 50.
const SPARE_GAP: Duration = Duration::from_millis(34);
/// How many drawn boards may wait for Discord's limit on channel requests.
const UNASKED_AT_ONCE: usize = 128;

pub struct BoardSender {
    chat: Arc<dyn Chat>,
    profiles: Arc<Profiles>,
    thinkers: Arc<Thinkers>,
    pictures: Pictures,
    /// Whether there is a touch board to open.
    touch: bool,
    unasked: Semaphore,
    last_watch_slot: Mutex<Option<Instant>>,
    spare: tokio::sync::Mutex<()>,
}

/// A table's message, drawn.
struct Drawn {
    table: Arc<Table>,
    message: Outgoing,
    warns: bool,
}

impl Drawn {
    fn placed(
        &self,
        id: Option<MessageId>,
        handle: Option<Arc<Responder>>,
        hidden: bool,
    ) -> Placement {
        Placement {
            id,
            handle,
            hidden,
            revision: self.table.revision,
            warns: self.warns,
        }
    }
}

impl BoardSender {
    pub fn new(
        chat: Arc<dyn Chat>,
        profiles: Arc<Profiles>,
        thinkers: Arc<Thinkers>,
        pictures: Pictures,
        touch: bool,
    ) -> Self {
        let unasked = Semaphore::new(UNASKED_AT_ONCE);
        Self {
            chat,
            profiles,
            thinkers,
            pictures,
            touch,
            unasked,
            last_watch_slot: Mutex::default(),
            spare: Default::default(),
        }
    }

    pub(super) async fn answer(&self, screen: &Screen, mut answer: Answer) {
        let responder = answer.responder.clone();
        let channel = screen.table().channel;
        if channel != answer.place.channel {
            let pointer = Outgoing::new(thread::moved(answer.language, channel));
            return drop(responder.send(&pointer, true).await);
        }
        let Some(way) = screen.take_up(&answer) else {
            return responder.acknowledge().await;
        };
        if let Some(confirmation) = answer.confirmation.take() {
            let _undelivered = responder
                .update(&self.pictures.draw(confirmation).await)
                .await;
        }
        self.wait_for_bot(screen, responder.received() + WAIT_FOR_BOT)
            .await;
        let drawn = self.draw(screen, answer.remark.take(), &answer.pings).await;
        let shown = self.place(screen, &drawn, &answer, way).await;
        if let Err(cause) = &shown {
            tracing::debug!(
                "the answer for game {} was not delivered: {cause}",
                drawn.table.id
            );
        }
        if way == Way::InPlace && answer.place.forced_private {
            answer.aside = Some(notice::done_elsewhere(answer.language, shown.is_ok()));
        }
        let advice = screen
            .take_advice()
            .map(|obstacle| view::advice(answer.language, obstacle));
        for aside in answer.aside.take().into_iter().chain(advice) {
            let _undelivered = responder.send(&self.pictures.draw(aside).await, true).await;
        }
    }

    /// Brings the message up to date when there is no request to answer with it.
    pub(super) async fn catch_up(&self, screen: &Screen) -> Result<(), Undelivered> {
        let turn = async {
            let table = screen.table();
            if table.watched && table.is_live() {
                self.watch_slot().await;
            } else if let Some(moment) = screen.paced_until() {
                tokio::time::sleep_until(moment.into()).await;
                let awaited = screen
                    .table()
                    .mover()
                    .is_some_and(|mover| !screen.is_viewed_by(mover));
                if !awaited || screen.handle().is_none() {
                    self.spare_slot().await;
                }
            }
            // A request's token is under no shared limit.
            match screen.handle() {
                Some(_) => None,
                None => self.unasked.acquire().await.ok(),
            }
        };
        let _turn = tokio::select! {
            biased;
            () = screen.until(Screen::has_urgent_job) => {
                screen.try_again();
                return Ok(());
            }
            turn = turn => turn,
        };
        // Boxed, so that the many that may be waiting above are small.
        Box::pin(async {
            let ((remark, mut pings), table) = (screen.take_news(), screen.table());
            // A mention is what brings the players into a new thread. A tournament's get a ping of their own.
            if screen.message().is_none() && table.thread_under.is_some() && table.pairing.is_none()
            {
                for user in table.people() {
                    pings.extend((!self.profiles.get(user).await.no_pings).then_some(user));
                }
            }
            self.refresh(screen, &self.draw(screen, remark, &pings).await)
                .await
        })
        .await
    }

    /// Deletes a message if it can.
    pub(super) async fn delete(
        &self,
        screen: &Screen,
        message: MessageId,
        handle: Option<Arc<Responder>>,
    ) {
        let by_token = match handle.filter(|handle| handle.is_usable()) {
            Some(handle) => handle.delete().await,
            None => Err(Undelivered::Expired),
        };
        if let (Err(Undelivered::Expired), Ok(channel)) = (by_token, screen.channel())
            && let Err(Undelivered::Blocked(no_access @ Obstacle::ViewChannel)) =
                self.chat.delete(channel, message).await
        {
            screen.note_refusal(no_access);
        }
    }

    /// Waits for a watched game's turn, which never comes ahead of a real game's message.
    async fn watch_slot(&self) {
        loop {
            let slot = {
                let mut last = self.last_watch_slot.lock();
                let free = last.map_or(Instant::now(), |last| Instant::now().max(last + WATCH_GAP));
                *last.insert(free)
            };
            tokio::time::sleep_until(slot.into()).await;
            if !self.chat.is_congested() {
                return;
            }
        }
    }

    /// Waits in line for a request that Discord's limit has to spare.
    async fn spare_slot(&self) {
        let _first_in_line = self.spare.lock().await;
        tokio::time::sleep(SPARE_GAP).await;
        while self.chat.is_congested() {
            tokio::time::sleep(SPARE_GAP).await;
        }
    }

    async fn wait_for_bot(&self, screen: &Screen, until: Instant) {
        // Under load the bot would not be in time, and everybody's wait would only add up.
        while !self.thinkers.is_behind() {
            let (changed, table) = (screen.changed(), screen.table());
            if !table.bot_to_move()
                || table.bot_pause() > 0
                || tokio::time::timeout_at(until.into(), changed)
                    .await
                    .is_err()
            {
                break;
            }
        }
    }

    async fn draw(&self, screen: &Screen, remark: Option<Remark>, pings: &[UserId]) -> Drawn {
        let table = screen.table();
        let profile = match view::viewer(&table) {
            Some(user) => self.profiles.get(user).await,
            None => Profile::default(),
        };
        let look = Look {
            profile,
            remark,
            touch: self.touch,
            ..screen.look(&table)
        };
        let mut message = match table.needs_thread() {
            true => Message::new(thread::signpost(look.language, &table)),
            false => view::table_message(&table, &look),
        };
        message.pings.extend(pings);
        Drawn {
            message: self.pictures.draw(message).await,
            table,
            warns: look.obstacle.is_some(),
        }
    }

    async fn place(
        &self,
        screen: &Screen,
        drawn: &Drawn,
        answer: &Answer,
        way: Way,
    ) -> Result<(), Undelivered> {
        let responder = &answer.responder;
        let Placed { id, own } = match way {
            Way::Post => responder.send(&drawn.message, false).await?,
            Way::Update(pressed) => match responder.update(&drawn.message).await {
                Err(Undelivered::MessageGone) => responder.send(&drawn.message, false).await?,
                updated => updated.map(|()| Placed {
                    id: Some(pressed),
                    own: true,
                })?,
            },
            Way::InPlace => match self.refresh(screen, drawn).await {
                // The request's own token is the last way left to show everyone.
                Err(_) if !answer.place.forced_private => {
                    responder.send(&drawn.message, false).await?
                }
                refreshed => return refreshed,
            },
        };
        let hidden = responder.was_hidden()
            || (answer.pressed_private && id.is_some_and(|id| way == Way::Update(id)));
        screen.adopt(drawn.placed(id, own.then(|| responder.clone()), hidden));
        Ok(())
    }

    /// Edits the table's message, or posts it anew if it has been deleted or its thread has closed.
    async fn refresh(&self, screen: &Screen, drawn: &Drawn) -> Result<(), Undelivered> {
        let (id, handle) = match self.edit(screen, &drawn.message).await {
            Ok(id) => (id, screen.handle()),
            Err(Undelivered::MessageGone | Undelivered::Blocked(Obstacle::ThreadClosed))
                if deserves_new_message(screen, &drawn.table) =>
            {
                (self.post(screen, drawn).await?, None)
            }
            Err(cause) => return Err(cause),
        };
        let shown = screen.shown();
        screen.adopt(drawn.placed(Some(id), handle, shown.hidden && shown.message == Some(id)));
        Ok(())
    }

    async fn post(&self, screen: &Screen, drawn: &Drawn) -> Result<MessageId, Undelivered> {
        let channel = screen.channel()?;
        // Its thread was deleted meanwhile, and the channel above is no place for a board.
        if channel != drawn.table.channel || drawn.table.waits_for_own_thread() {
            return Err(Undelivered::ChannelGone);
        }
        let id = self
            .chat
            .post(
                channel,
                &drawn.message,
                nonce((drawn.table.id, channel, screen.message())),
            )
            .await?;
        if screen.is_retrying() {
            // An earlier attempt may have got through unannounced, and this would then be its message.
            self.chat.edit(channel, id, &drawn.message).await?;
        }
        Ok(id)
    }

    async fn edit(&self, screen: &Screen, message: &Outgoing) -> Result<MessageId, Undelivered> {
        if let Some(handle) = screen.handle() {
            match handle.edit(message).await {
                Err(Undelivered::Expired) => screen.drop_handle(),
                edited => return edited,
            }
        }
        let id = screen.message().ok_or(Undelivered::MessageGone)?;
        self.chat
            .edit(screen.channel()?, id, message)
            .await
            .map(|()| id)
    }
}

fn deserves_new_message(screen: &Screen, table: &Table) -> bool {
    // Deleting a watched game's message is how one stops it.
    let never_shown = screen.message().is_none() && table.is_live();
    let never_had_its_thread = table.pairing.is_some() && table.thread_under == Some(table.channel);
    never_shown
        || (!never_had_its_thread
            && !table.watched
            && (table.is_live() || table.outcome().is_some()))
}
