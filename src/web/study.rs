//! One open page of a review, an analysis or a puzzle.
//!
//! Its requests are *queued*, and *answered* one at a time from the slide that it was last sent. A slide goes out at once,
//! and if it is unfinished the engine is *pondering* it afterwards, for one slide at a time however fast the page steps.
//! Its link is looked at again before each request is begun and each frame is sent.

use std::{collections::VecDeque, convert::Infallible, sync::Arc, time::Duration};

use futures::{FutureExt, StreamExt, future::BoxFuture, stream::FuturesUnordered};
use tokio::{
    sync::watch,
    time::{Instant, MissedTickBehavior, interval_at, sleep},
};

use super::{
    Site,
    limits::Cause,
    session::{MOST_DEEDS_AT_ONCE, ROUND},
    socket::{End, FromPage, Socket, json},
};
use crate::{
    commands::touch::{Desk, Pace, Turned},
    live::{Pass, Revoked},
    view::{
        Language, Problem,
        touch::{self, Frame, Place, Reply, Shut, Slide, Wish},
    },
};

/// How long the engine is left alone when its quota is spent.
const RESPITE: Duration = Duration::from_secs(1);

pub struct Study {
    site: Arc<Site>,
    language: Language,
    pass: Arc<Pass>,
    revoked: watch::Receiver<Option<Revoked>>,
    shown: Option<Shown>,
    queued: VecDeque<(u64, Request)>,
    /// These two hold one piece of work at most, which gives the number of the request that it is for.
    answering: FuturesUnordered<BoxFuture<'static, (u64, Turned)>>,
    pondering: FuturesUnordered<BoxFuture<'static, (u64, Turned)>>,
}

/// What the page was last sent.
struct Shown {
    desk: Desk,
    slide: Slide,
    /// The number of the request that led to it, or 0.
    counter: u64,
}

enum Request {
    /// With the counter of the slide in which it was chosen.
    Move(u64, Vec<Place>),
    Press(String),
    Step(usize),
}

impl Study {
    pub fn new(site: &Arc<Site>, language: Language, pass: Arc<Pass>) -> Self {
        Self {
            site: site.clone(),
            language,
            revoked: pass.revoked(),
            pass,
            shown: None,
            queued: VecDeque::new(),
            answering: FuturesUnordered::new(),
            pondering: FuturesUnordered::new(),
        }
    }

    pub async fn follow(mut self, socket: &mut Socket) -> End {
        let mut rounds = interval_at(Instant::now() + ROUND, ROUND);
        rounds.set_missed_tick_behavior(MissedTickBehavior::Delay);
        let followed = async {
            self.check_link()?;
            let (site, language, pass) = (self.site.clone(), self.language, self.pass.clone());
            let opening = async move { site.touch.studies.open(language, &pass.link).await };
            self.answering.push(apart(0, opening));
            loop {
                tokio::select! {
                    _ = self.revoked.changed() => {}
                    frame = socket.receive() => self.take(frame?, socket).await?,
                    Some((n, turned)) = self.answering.next() => self.answer(n, turned, socket).await?,
                    Some((n, turned)) = self.pondering.next() => self.finish(n, turned, socket).await?,
                    _ = rounds.tick() => socket.check_pulse().await?,
                }
                self.check_link()?;
                self.go_on();
            }
        };
        let Err::<Infallible, _>(end) = followed.await;
        end
    }

    fn check_link(&self) -> Result<(), Shut> {
        match *self.revoked.borrow() {
            Some(Revoked::Replaced) => Err(Shut::Superseded),
            Some(why) => Err(Shut::Revoked(why)),
            None if self.site.touch.studies.has_lapsed(&self.pass.link) => Err(Shut::Lapsed),
            None => Ok(()),
        }
    }

    async fn take(&mut self, frame: FromPage, socket: &mut Socket) -> Result<(), End> {
        let (n, request) = match frame {
            FromPage::Move { n, counter, path } => (n, Request::Move(counter.into(), path)),
            FromPage::Press { n, id } => (n, Request::Press(id)),
            FromPage::Step { n, ply } => (n, Request::Step(ply)),
            FromPage::Visible { .. } => return Ok(()),
            FromPage::Ping => {
                let now = self.site.touch.now();
                return socket.send(json(&Frame::Pong { now })).await;
            }
            FromPage::SignIn { .. } => return Err(End::Limit(Cause::Frame)),
        };
        if let (Some((_, Request::Step(_))), Request::Step(_)) = (self.queued.back(), &request) {
            self.queued.pop_back();
        }
        if self.queued.len() >= MOST_DEEDS_AT_ONCE {
            return self.refuse(n, &Problem::TooFast, socket).await;
        }
        self.queued.push_back((n, request));
        Ok(())
    }

    /// Begins whatever work is next.
    fn go_on(&mut self) {
        let Some(shown) = self.shown.as_ref().filter(|_| self.answering.is_empty()) else {
            return;
        };
        let turn = |wish: Option<&Wish>, pace| {
            let (site, desk, wish) = (self.site.clone(), shown.desk.clone(), wish.cloned());
            async move {
                let wish = wish.ok_or(Problem::UnknownButton)?;
                let turned = site.touch.studies.turn(desk, wish, pace).await;
                if let (Pace::Patient, Err(Problem::TooFast | Problem::Busy)) = (pace, &turned) {
                    sleep(RESPITE).await;
                }
                turned
            }
        };
        let slide = &shown.slide;
        if let Some((n, request)) = self.queued.pop_front() {
            let wish = match request {
                Request::Move(counter, path) => {
                    slide.moved(&path).filter(|_| counter == shown.counter)
                }
                Request::Press(id) => slide.pressed(&id),
                Request::Step(ply) => slide.stepped(ply),
            };
            self.answering.push(apart(n, turn(wish, Pace::Prompt)));
        } else if slide.is_unfinished && self.pondering.is_empty() {
            let pondered = turn(Some(&slide.here), Pace::Patient);
            self.pondering.push(apart(shown.counter, pondered));
        }
    }

    async fn answer(&mut self, n: u64, turned: Turned, socket: &mut Socket) -> Result<(), End> {
        match turned {
            Ok((desk, slide)) => self.show(desk, slide, n, socket).await,
            Err(problem) if self.shown.is_some() => self.refuse(n, &problem, socket).await,
            Err(problem) => {
                (socket.send(json(&touch::unopened(self.language, &problem)))).await?;
                Err(End::Left)
            }
        }
    }

    /// Takes in what the engine has made of the slide `counter`, unless the page has left that.
    async fn finish(
        &mut self,
        counter: u64,
        turned: Turned,
        socket: &mut Socket,
    ) -> Result<(), End> {
        let Some(shown) = self.shown.as_mut().filter(|it| it.counter == counter) else {
            return Ok(());
        };
        match turned {
            Ok((desk, slide)) if !slide.is_unfinished => {
                self.show(desk, slide, counter, socket).await
            }
            Ok(_) | Err(Problem::TooFast | Problem::Busy) => Ok(()),
            Err(problem) => {
                shown.slide.is_unfinished = false;
                self.refuse(counter, &problem, socket).await
            }
        }
    }

    async fn show(
        &mut self,
        desk: Desk,
        slide: Slide,
        counter: u64,
        socket: &mut Socket,
    ) -> Result<(), End> {
        let (touch, language, link) = (&self.site.touch, self.language, &self.pass.link);
        let seen = (self.shown.as_ref().map(|it| &it.slide)).filter(|seen| slide.continues(seen));
        let hello = match seen {
            None => Some(slide.hello(language, &touch.profile(link.user).await, touch.now())),
            Some(_) => None,
        };
        let state = json(&slide.frame(language, seen, counter));
        self.check_link()?;
        touch.studies.bookmark(link, &desk, &slide);
        self.shown = Some(Shown {
            desk,
            slide,
            counter,
        });
        for frame in hello.as_ref().map(json).into_iter().chain([state]) {
            socket.send(frame).await?;
        }
        Ok(())
    }

    async fn refuse(&mut self, n: u64, problem: &Problem, socket: &mut Socket) -> Result<(), End> {
        let reply = Reply::failing(self.language, problem);
        socket.send(json(&Frame::Reply { n, reply })).await
    }
}

/// In a task of its own, so that closing the page can neither stop a try from being stored nor free a quota early.
fn apart(
    n: u64,
    work: impl Future<Output = Turned> + Send + 'static,
) -> BoxFuture<'static, (u64, Turned)> {
    let done = tokio::spawn(work);
    (done.map(move |done| (n, done.unwrap_or(Err(Problem::Fault))))).boxed()
}
