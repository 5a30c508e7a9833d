//! Takes each request to its handler, and sees that it is answered in time whatever happens there.

use std::{panic::AssertUnwindSafe, pin::pin, sync::Arc, time::Duration};

use futures::FutureExt;

use super::{
    Host,
    call::{Call, Handled, Options, Pressed},
    port::{Input, Reply, Request},
    responder::Responder,
};
use crate::{
    rules::GameKind,
    table::Action,
    view::{Plain, Press, Problem, Suggestion, club, help::help, suggest},
};

/// Discord wants a response in 3 seconds. Whatever has none by now is deferred.
const PATIENCE: Duration = Duration::from_millis(2000);

impl Host {
    /// Returns once the request has been answered.
    pub async fn handle(self: &Arc<Self>, request: Request, reply: Arc<dyn Reply>) {
        self.resume_once();
        let Request {
            who,
            moderator,
            place,
            input,
        } = request;
        let pressed = match input {
            Input::Press {
                message, private, ..
            } => Some(Pressed { message, private }),
            _ => None,
        };
        let completing = matches!(input, Input::Autocomplete { .. });
        let call = Call {
            who,
            moderator,
            place,
            pressed,
            responder: Responder::new(reply, self.metrics.answer_seconds.clone()),
        };
        let responder = &call.responder;

        let mut work = pin!(async {
            let admitted = self.limits.admit(call.who.id, responder.received);
            let (_place, handled) = match admitted {
                Ok(place) => (
                    Some(place),
                    AssertUnwindSafe(self.route(&call, input))
                        .catch_unwind()
                        .await,
                ),
                Err(problem) => {
                    self.metrics.turned_away.inc();
                    (None, Ok(Err(problem)))
                }
            };
            match handled
                .inspect_err(|_| _ = self.metrics.panics.inc())
                .unwrap_or(Err(Problem::Fault))
            {
                Ok(()) => responder.promises_kept().await,
                Err(_) if completing => responder.suggest(&[]).await,
                Err(problem) => drop(
                    self.whisper(&call, problem.message(Default::default()))
                        .await,
                ),
            }
        });
        if tokio::time::timeout(PATIENCE, &mut work).await.is_err() {
            let stall = async {
                match pressed {
                    Some(_) => responder.acknowledge().await,
                    None if completing => responder.suggest(&[]).await,
                    // It may yet be a refusal, and those are private.
                    None => responder.defer(true).await,
                }
            };
            tokio::join!(stall, work);
        }
    }

    async fn route(self: &Arc<Self>, call: &Call, input: Input) -> Handled {
        // Boxed, or every request's future would be as large as the largest handler's.
        match input {
            Input::Command { name, options } => {
                Box::pin(self.command(call, &name, &Options(options))).await
            }
            Input::Press { button, .. } => {
                Box::pin(self.press(call, Press::read(&button).ok_or(Problem::UnknownButton)?))
                    .await
            }
            Input::Autocomplete {
                name,
                focused,
                options,
            } => {
                let options = Options(options);
                let suggestions = Box::pin(self.complete(
                    call,
                    &name,
                    &focused,
                    options.text(&focused).unwrap_or(""),
                ))
                .await?;
                call.responder.suggest(&suggestions).await;
                Ok(())
            }
        }
    }

    async fn command(self: &Arc<Self>, call: &Call, name: &str, options: &Options) -> Handled {
        if let Some(kind) = GameKind::named(name) {
            return self.start_game(call, kind, options).await;
        }
        match name {
            "watch" => self.watch(call, options).await,
            "move" => {
                let typed = options.text("move").unwrap_or_default().to_owned();
                self.act(call, None, Action::Move { typed, guard: None })
                    .await
            }
            "draw" => self.plain(call, None, Plain::Draw).await,
            "resign" => self.plain(call, None, Plain::AskResign).await,
            "hint" => self.plain(call, None, Plain::Hint).await,
            "undo" => self.act(call, None, Action::Undo { guard: None }).await,
            "board" => self.repost(call, options).await,
            "end-game" => self.end_game(call, options).await,
            "export" => self.export(call, options).await,
            "review" => self.review(call, options).await,
            "opening" => self.opening(call, options).await,
            "puzzle" => self.daily_puzzle(call).await,
            "games" => self.games(call, 0).await,
            "stats" => self.stats(call, options).await,
            "leaderboard" => {
                self.leaderboard(
                    call,
                    options
                        .choice("game", GameKind::named)?
                        .unwrap_or(GameKind::Checkers),
                    0,
                )
                .await
            }
            "settings" => {
                self.whisper(
                    call,
                    club::settings(
                        Default::default(),
                        &self.records.profile(call.who.id).await?,
                    ),
                )
                .await
            }
            "forget-me" => {
                self.whisper(call, club::forget_question(Default::default()))
                    .await
            }
            "help" => {
                self.help(call, options.text("topic").unwrap_or_default(), 0)
                    .await
            }
            _ => Err(Problem::UnknownButton),
        }
    }

    async fn press(self: &Arc<Self>, call: &Call, press: Press) -> Handled {
        match press {
            Press::Table(id, press) => self.press_on_table(call, id, press).await,
            Press::Review { source, ply, spin } => self.step_through(call, source, ply, spin).await,
            Press::Contents { file, page } => self.contents(call, file, page).await,
            Press::Puzzle(spot, press) => self.solve(call, spot, press).await,
            Press::NewPuzzle(difficulty) => self.extra_puzzle(call, difficulty).await,
            Press::Leaderboard { kind, page } => self.leaderboard(call, kind, page).await,
            Press::Games { page } => self.games(call, page).await,
            Press::Setting(setting, on) => self.change_setting(call, setting, on).await,
            Press::ForgetMe => self.forget(call).await,
            Press::Help { topic, page } => self.help(call, &topic, page).await,
            Press::Play(kind) => self.first_game(call, kind).await,
        }
    }

    async fn help(&self, call: &Call, topic: &str, page: usize) -> Handled {
        self.turn_page(
            call,
            help(
                Default::default(),
                topic,
                page,
                &self.boards,
                &self.profile(call.who.id).await,
                &super::commands::COMMANDS
                    .iter()
                    .map(|command| (crate::view::command::Heading::More, command.name))
                    .collect::<Vec<_>>(),
            ),
        )
        .await
    }

    async fn complete(
        self: &Arc<Self>,
        call: &Call,
        command: &str,
        option: &str,
        typed: &str,
    ) -> Result<Vec<Suggestion>, Problem> {
        Ok(match option {
            "board" => suggest::boards(Default::default(), &self.boards, typed),
            "game" => self.suggest_games(call, command == "export", typed).await?,
            "move" => {
                let room = self.room(call.place.guild, call.place.channel).await?;
                let waiting = room.find(|table| table.mover() == Some(call.who.id));
                waiting
                    .map(|live| suggest::moves(Default::default(), &live.table.game, typed))
                    .unwrap_or_default()
            }
            _ => Vec::new(),
        })
    }
}
