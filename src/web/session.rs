//! One open page, from its sign-in to its end.
//!
//! Its link is looked at again before each state is sent and each deed is done, so a link that has ended sees and does
//! nothing more.

use std::{sync::Arc, time::Duration};

use axum::extract::ws::WebSocket;
use futures::{FutureExt, StreamExt, future::BoxFuture, stream::FuturesUnordered};
use tokio::{
    sync::watch,
    time::{Instant, MissedTickBehavior, interval_at, timeout},
};

use super::{
    Site,
    gallery::{Showing, Visitor},
    limits::{Cause, Place, SIGN_IN_TIME},
    socket::{End, FromPage, Socket, json},
    study::Study,
};
use crate::{
    commands::touch::{Deed, InView},
    live::{Pass, Revoked, Token},
    table::TableId,
    view::{
        Language, Problem,
        touch::{self, Frame, Reply, Shut},
    },
};

/// How often a page's pulse and its link's age are looked at.
pub(super) const ROUND: Duration = Duration::from_secs(5);
pub(super) const MOST_DEEDS_AT_ONCE: usize = 8;

/// `language` is the browser's, for a page that is turned away before it is known whose it is.
pub async fn run(site: Arc<Site>, socket: WebSocket, mut language: Language) {
    let (mut socket, mut ticket) = (Socket::new(socket), Some(site.limits.strangers.enter()));
    let pushed_out = ticket.as_mut().expect("it was just made").pushed_out();
    let signed_in = tokio::select! {
        // Boxed, so that what a sign-in needs is not kept for as long as the page is open.
        session = Box::pin(timeout(SIGN_IN_TIME, Session::sign_in(&site, &mut socket, &mut language))) => {
            session.unwrap_or(Err(End::Limit(Cause::Silence)))
        }
        () = pushed_out => Err(End::Limit(Cause::Crowd)),
    };
    // Whichever place it has is held until it is closed.
    let (end, _place) = match signed_in {
        Ok((session, place)) => {
            ticket = None;
            let end = match session {
                SignedIn::Game(session) => session.follow(&mut socket).await,
                SignedIn::Study(study) => Box::pin(study.follow(&mut socket)).await,
            };
            (end, Some(place))
        }
        Err(end) => (end, None),
    };
    let (last_words, fault) = match end {
        End::Left => (None, None),
        End::Limit(cause) => (None, Some(cause)),
        End::Shut(shut) => (Some(json(&shut.frame(language))), None),
    };
    match end {
        End::Limit(cause) => site.limits.count(cause),
        End::Shut(Shut::NoToken | Shut::Unknown) => site.limits.count(Cause::Token),
        End::Shut(Shut::TooMany | Shut::TooManyOwn) => site.limits.count(Cause::Crowd),
        _ => {}
    }
    let closing = socket.close(last_words, fault);
    match (&mut ticket, fault) {
        (Some(ticket), None) => tokio::select! {
            biased;
            () = closing => {}
            () = ticket.pushed_out() => {}
        },
        _ => closing.await,
    }
}

#[expect(clippy::large_enum_variant, reason = "it is taken apart at once")]
enum SignedIn {
    Game(Session),
    Study(Study),
}

struct Session {
    site: Arc<Site>,
    table: TableId,
    language: Language,
    pass: Arc<Pass>,
    revoked: watch::Receiver<Option<Revoked>>,
    visitor: Visitor,
    /// What the page was last sent.
    shown: Option<Arc<Showing>>,
    /// While the page is in view.
    viewing: Option<InView>,
    /// A link is for one game, so only a page that was there before a rematch began is carried over to it.
    may_be_carried: bool,
    deeds: FuturesUnordered<BoxFuture<'static, (u64, Reply)>>,
}

impl Session {
    /// Corrects `language` as it learns of the reader.
    async fn sign_in(
        site: &Arc<Site>,
        socket: &mut Socket,
        language: &mut Language,
    ) -> Result<(SignedIn, Place), End> {
        let FromPage::SignIn {
            token,
            visible,
            resumed,
        } = socket.receive().await?
        else {
            return Err(End::Limit(Cause::Frame));
        };
        *language = Token::language(&token).unwrap_or(*language);
        let touch = &site.touch;
        let pass = touch.admit(&token).await?;
        let profile = touch.profile(pass.link.user).await;
        *language = profile.language.unwrap_or(pass.language);
        let Some(id) = pass.link.table() else {
            let place = site.limits.seat(pass.link.user, false)?;
            return Ok((SignedIn::Study(Study::new(site, *language, pass)), place));
        };
        let (link, visitor) = (&pass.link, site.galleries.enter(id));
        if visitor.newest().is_none_or(|known| !known.table.is_live())
            && let Some(table) = touch.table(link).await?
        {
            visitor.offer(table);
        }
        let table = visitor.newest().ok_or(Shut::Unavailable)?.table.clone();
        let place = (site.limits).seat(link.user, table.people().contains(&link.user))?;
        let mut has_begun = false;
        if !table.is_live()
            && let Some(rematch) = touch.rematch_of(&table).await.map_err(Shut::from)?
        {
            has_begun = rematch.is_playing();
            visitor.offer_rematch(&rematch);
        }
        let hello = touch::hello(*language, &table, link.user, &profile, touch.now());
        let session = Self {
            site: site.clone(),
            table: id,
            language: *language,
            revoked: pass.revoked(),
            visitor,
            shown: None,
            viewing: visible.then(|| touch.watch(id, link.user)),
            may_be_carried: resumed || !has_begun,
            deeds: FuturesUnordered::new(),
            pass,
        };
        session.newest()?;
        socket.send(json(&hello)).await?;
        Ok((SignedIn::Game(session), place))
    }

    async fn follow(mut self, socket: &mut Socket) -> End {
        let mut rounds = interval_at(Instant::now() + ROUND, ROUND);
        rounds.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let followed = async {
            loop {
                self.catch_up(socket).await?;
                tokio::select! {
                    () = self.visitor.changed() => {}
                    _ = self.revoked.changed() => {}
                    frame = socket.receive() => self.take(frame?, socket).await?,
                    Some((n, reply)) = self.deeds.next() => {
                        self.catch_up(socket).await?;
                        socket.send(json(&Frame::Reply { n, reply })).await?;
                    }
                    _ = rounds.tick() => socket.check_pulse().await?,
                }
            }
        };
        let Err::<std::convert::Infallible, _>(end) = followed.await;
        end
    }

    /// The table as it stands, if the link is still good. The link is read last, since it ends before the table goes on.
    fn newest(&self) -> Result<Arc<Showing>, Shut> {
        let showing = self.visitor.newest().ok_or(Shut::Unavailable)?;
        match *self.revoked.borrow() {
            Some(why) => Err(Shut::Revoked(why)),
            None if self.site.touch.has_expired(&showing.table) => Err(Shut::Expired),
            None => Ok(showing),
        }
    }

    async fn catch_up(&mut self, socket: &mut Socket) -> Result<(), End> {
        let (showing, touch, user) = (self.newest()?, &self.site.touch, self.pass.link.user);
        // A page that is out of view may be gone, and the new link would then be lost with it.
        if let Some(rematch) = showing.rematch.as_ref().filter(|it| it.is_playing())
            && self.may_be_carried
            && self.viewing.is_some()
        {
            self.may_be_carried = false;
            let carried = Box::pin(self.pass.carry_to(rematch)).await;
            if let Some(token) = carried.map_err(Shut::from)? {
                let token = token.expose();
                socket.send(json(&Frame::Moved { token })).await?;
                return Err(End::Left);
            }
        }
        if (self.shown.as_ref()).is_some_and(|shown| Arc::ptr_eq(shown, &showing)) {
            return Ok(());
        }
        let seen = self.shown.as_ref().map(|shown| &*shown.table);
        socket
            .send(showing.frame(touch, self.language, user, seen))
            .await?;
        if showing.table.awaits_sight() && showing.table.mover() == Some(user) {
            let (site, table) = (self.site.clone(), showing.table.clone());
            tokio::spawn(async move { site.touch.note_seen(&table).await });
        }
        self.shown = Some(showing);
        Ok(())
    }

    async fn take(&mut self, frame: FromPage, socket: &mut Socket) -> Result<(), End> {
        let touch = &self.site.touch;
        match frame {
            FromPage::Move { n, counter, path } => self.begin(n, Deed::Move { counter, path }),
            FromPage::Press { n, id } => self.begin(n, Deed::Press(id)),
            FromPage::Visible { visible } => {
                self.viewing = visible.then(|| touch.watch(self.table, self.pass.link.user));
                Ok(())
            }
            FromPage::Ping => socket.send(json(&Frame::Pong { now: touch.now() })).await,
            FromPage::SignIn { .. } | FromPage::Step { .. } => Err(End::Limit(Cause::Frame)),
        }
    }

    fn begin(&mut self, n: u64, deed: Deed) -> Result<(), End> {
        let (showing, site) = (self.newest()?, self.site.clone());
        let (language, pass, table) = (self.language, self.pass.clone(), showing.table.clone());
        let refusal = move |problem: Problem| Reply::refusing(&table, &problem.message(language));
        if self.deeds.len() >= MOST_DEEDS_AT_ONCE {
            let reply = refusal(Problem::TooFast);
            self.deeds.push(std::future::ready((n, reply)).boxed());
            return Ok(());
        }
        // In a task of its own, so that closing the page cannot stop it halfway.
        let done = tokio::spawn(async move {
            let tables = (&*showing.table, showing.rematch.as_deref());
            site.touch.perform(language, &pass, tables, deed).await
        });
        let reply = done.map(move |done| (n, done.unwrap_or_else(|_| refusal(Problem::Fault))));
        self.deeds.push(reply.boxed());
        Ok(())
    }
}
