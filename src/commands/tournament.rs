//! `/tournament`, and the buttons of its message.

use std::{sync::Arc, time::Duration};

use async_trait::async_trait;

use super::support::{
    Audience, Call, Command, Cooldown, Handled, Handler, Opt, OptionKind, Parts, Pressed, Quota,
    Starter,
    options::{BOARD, CLOCK, GAME_KIND, RATED, TOURNAMENT_RULES, VARIANT, text},
};
use crate::{
    chat::TournamentScreens,
    live::{Timekeeper, TournamentDenied, Tournaments},
    rules::{GameKind, chinese::Boards},
    store::records::{ReadError, Records},
    table::{DAY, HOUR, Invitation, MINUTE, Millis, TournamentId},
    tournament::{Action, Format, LONGEST_NAME, MOST_ROUNDS, Plan, Refusal, Repeat, Tournament},
    view::{
        self, Message, Press, Problem, Suggestion, TournamentPress,
        command::Heading,
        suggest,
        tournament::{Export, Unfit},
    },
};

pub const COMMAND: Command = Command {
    audience: Audience::Members,
    ..Command::new(
        "tournament",
        Heading::Start,
        &[
            FORMAT.offered,
            GAME_KIND.offered,
            VARIANT.offered,
            CLOCK.offered,
            NAME.offered,
            STARTS.offered,
            REPEAT.offered,
            ROUNDS.offered,
            RATED.offered,
            TOURNAMENT_RULES.offered,
            BOARD.offered,
        ],
        build,
    )
};

const FORMAT: Opt<Format> = Opt::choice("format", &["swiss", "round-robin", "knockout"], |value| {
    Format::named(text(value)?)
});
const NAME: Opt<String> = Opt::text("name");
const STARTS: Opt<Millis> = Opt::choice("starts", &["15m", "1h", "1d", "3d", "7d"], |value| {
    Some(match text(value)? {
        "15m" => 15 * MINUTE,
        "1h" => HOUR,
        "1d" => DAY,
        "3d" => 3 * DAY,
        "7d" => 7 * DAY,
        _ => return None,
    })
});
const REPEAT: Opt<Repeat> = Opt::choice("repeat", &["weekly", "monthly"], |value| {
    Repeat::named(text(value)?)
});
const ROUNDS: Opt<usize> = Opt::count(
    "rounds",
    OptionKind::Integer {
        min: 1,
        max: MOST_ROUNDS as i64,
    },
);

/// A tournament's message is brought down the chat no more often than this. In between, the asker gets a private copy.
const REPOST_PAUSE: Duration = Duration::from_secs(30);

struct Organiser {
    tournaments: Arc<Tournaments>,
    screens: Arc<TournamentScreens>,
    starter: Arc<Starter>,
    records: Arc<Records>,
    boards: Arc<Boards>,
    time: Arc<Timekeeper>,
    reposted: Cooldown<TournamentId>,
    exports: Quota,
}

fn build(parts: &Parts) -> Box<dyn Handler> {
    Box::new(Organiser {
        tournaments: parts.tournaments.clone(),
        screens: parts.tournament_screens.clone(),
        starter: parts.starter.clone(),
        records: parts.records.clone(),
        boards: parts.boards.clone(),
        time: parts.time.clone(),
        reposted: Cooldown::new(REPOST_PAUSE),
        exports: Quota::new(2, 64),
    })
}

#[async_trait]
impl Handler for Organiser {
    async fn run(&self, call: &Call) -> Handled {
        if let Some(tournament) = self.tournaments.held_in(call.place.channel) {
            return self.show(call, tournament.id).await;
        }
        let mut plan = self.plan(call).await?;
        if let Some(objection) = objection(call, &plan)? {
            return call.whisper(objection).await;
        }
        plan.terms.language = call.language_under(&self.starter.check_place(call).await?);
        self.open(call, plan).await
    }

    async fn complete(&self, call: &Call, typed: &str) -> Result<Vec<Suggestion>, Problem> {
        Ok(suggest::boards(call.language, &self.boards, typed))
    }

    async fn press(&self, call: &Call, press: &Press) -> Option<Handled> {
        let (&Press::Tournament(id, press), Some(pressed)) = (press, call.pressed) else {
            return None;
        };
        let action = match press {
            TournamentPress::Standings => return Some(self.standings(call, id).await),
            TournamentPress::Export => return Some(self.export(call, id).await),
            TournamentPress::Join => Action::Join,
            TournamentPress::Leave => Action::Leave,
            TournamentPress::Start => Action::Start(Vec::new()),
            TournamentPress::Cancel => Action::Cancel { confirmed: false },
            TournamentPress::YesCancel => Action::Cancel { confirmed: true },
        };
        Some(self.act(call, id, action, pressed).await)
    }
}

impl Organiser {
    /// A `board` without a `game` means Chinese checkers.
    async fn plan(&self, call: &Call) -> Result<Plan, Problem> {
        let game = match (call.option(&GAME_KIND)?, call.option(&BOARD)?) {
            (Some(GameKind::Checkers), _) | (None, None) => {
                self.starter.checkers_game(call).await?
            }
            _ => self.starter.chinese_game(call, None)?,
        };
        let mut proposal = Starter::proposal(call, Invitation::Oneself, game)?;
        proposal.terms.tournament = call.option(&TOURNAMENT_RULES)?.unwrap_or(false);
        Ok(Plan {
            name: call.option(&NAME)?.filter(|name| !name.is_empty()),
            format: call.option(&FORMAT)?.unwrap_or(Format::Swiss),
            rounds: call.option(&ROUNDS)?,
            game: proposal.game,
            terms: proposal.terms,
            repeat: call.option(&REPEAT)?,
        })
    }

    async fn open(&self, call: &Call, plan: Plan) -> Handled {
        let (id, now) = (
            TournamentId::from_random(fastrand::u64(..)),
            self.time.wall(),
        );
        let (venue, creator) = ((call.place.guild, call.place.channel), Some(call.who.id));
        let starts = call.option(&STARTS)?.map(|wait| now + wait);
        let tournament = Tournament::open(id, venue, plan, creator, now, starts);
        let hold = self.screens.hold(id).await;
        match self.tournaments.open(tournament.clone()).await {
            Ok(()) => hold.post(&call.responder, &tournament).await,
            Err(denied) => return self.refuse(call, id, denied).await,
        }
        Ok(())
    }

    /// Shows the tournament that is here already.
    async fn show(&self, call: &Call, id: TournamentId) -> Handled {
        let hold = self.screens.hold(id).await;
        let tournament = self.tournaments.get(id).ok_or(Problem::Busy)?;
        if hold.has_turn() && !call.place.forced_private && self.reposted.claim(id) {
            hold.post(&call.responder, &tournament).await;
        } else {
            drop(hold);
            (call.whisper(view::tournament::message(call.language, &tournament))).await?;
        }
        if !call.options.is_empty() {
            (call.whisper(view::tournament::one_at_a_time(call.language))).await?;
        }
        Ok(())
    }

    async fn act(&self, call: &Call, id: TournamentId, action: Action, on: Pressed) -> Handled {
        let here = |tournament: Arc<Tournament>| tournament.channel == call.place.channel;
        if !self.tournaments.get(id).is_some_and(here) {
            // One that is stored but cannot be read is not over.
            self.records.tournament(id).await?;
            let over = TournamentDenied::Refused(Refusal::Over);
            return self.refuse(call, id, over).await;
        }
        let hold = self.screens.hold(id).await;
        let after = match (self.tournaments.apply(id, &call.actor(), action.clone())).await {
            Ok(after) => after,
            Err(denied) => {
                drop(hold);
                return self.refuse(call, id, denied).await;
            }
        };
        if let Action::Cancel { confirmed: true } = action {
            drop(hold);
            return (call.turn_page(view::tournament::cancelled(call.language))).await;
        }
        let private = on.private.then_some(call.language);
        (hold.update(&call.responder, &after, on.message, private)).await;
        if let (Action::Leave, Some(entrant)) = (action, after.entrant_of(call.who.id)) {
            let playing = after.is_playing(entrant);
            (call.whisper(view::tournament::withdrawn(call.language, playing))).await?;
        }
        Ok(())
    }

    async fn refuse(&self, call: &Call, id: TournamentId, denied: TournamentDenied) -> Handled {
        let language = call.language;
        let message = match denied {
            TournamentDenied::Refused(refusal) => view::tournament::refusal(language, id, refusal),
            TournamentDenied::Occupied(other) => return self.show(call, other).await,
            TournamentDenied::ServerFull(most) => Unfit::ServerFull(most).message(language),
            TournamentDenied::TooMany => Unfit::TooMany.message(language),
            TournamentDenied::Store(cause) => return Err(cause.into()),
        };
        call.whisper(message).await
    }

    async fn standings(&self, call: &Call, id: TournamentId) -> Handled {
        let tournament = self.started(call, id).await?;
        (call.whisper(view::tournament::standings(call.language, &tournament))).await
    }

    async fn export(&self, call: &Call, id: TournamentId) -> Handled {
        let _slot = self.exports.take(call.who.id)?;
        let (tournament, mut export) = (self.started(call, id).await?, Export::default());
        for bout in tournament.bouts() {
            match self.records.table(bout.table).await {
                Err(ReadError::Unreadable) => export.add(None),
                table => table?.iter().for_each(|table| export.add(Some(table))),
            }
        }
        (call.whisper(export.message(call.language, &tournament))).await
    }

    /// A tournament of the caller's channel that has started, and may be over.
    async fn started(&self, call: &Call, id: TournamentId) -> Result<Arc<Tournament>, Problem> {
        let tournament = self.tournaments.read(id).await?;
        let shown = |it: &Arc<Tournament>| it.channel == call.place.channel && it.has_started();
        tournament.filter(shown).ok_or(Problem::UnknownButton)
    }
}

/// What is wrong with opening this tournament here, if anything.
fn objection(call: &Call, plan: &Plan) -> Result<Option<Message>, Problem> {
    let (place, kind, language) = (call.place, plan.game.kind(), call.language);
    let name = plan.name.as_deref().unwrap_or_default();
    let unfit = match (place.obstacle, plan.rounds) {
        _ if !place.text_channel => Unfit::NotTextChannel,
        (Some(obstacle), _) => return Ok(Some(view::advice(language, obstacle))),
        _ if !place.may_thread => Unfit::NoThreads,
        _ if place.forced_private => return Err(Problem::ForcedPrivate),
        _ if plan.repeat.is_some() && !call.manager => Unfit::NotManager,
        _ if name.chars().count() > LONGEST_NAME => Unfit::LongName,
        (_, Some(_)) if plan.format != Format::Swiss => Unfit::SwissOnly,
        (_, Some(rounds)) if !(1..=MOST_ROUNDS).contains(&rounds) => Unfit::Rounds,
        _ if plan.game.board().is_none() && call.option(&BOARD)?.is_some() => Unfit::ChineseOnly,
        _ if plan.terms.tournament && !kind.has_tournament_rules() => Unfit::CheckersOnly,
        _ => return Ok(None),
    };
    Ok(Some(unfit.message(language)))
}
