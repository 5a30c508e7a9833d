//! `/checkers`.

use std::sync::Arc;

use async_trait::async_trait;

use super::support::{
    Call, Command, Handled, Handler, Opt, Parts, Starter,
    options::{CLOCK, FIRST, LEVEL_OR_AUTO, OPEN, OPPONENT, RATED, TOURNAMENT_RULES, VARIANT},
};
use crate::{
    rules::{
        Game,
        checkers::{self, Position, Side},
    },
    view::{Press, Problem, command::Heading},
};

pub const COMMAND: Command = Command::new(
    "checkers",
    Heading::Start,
    &[
        OPPONENT.offered,
        VARIANT.offered,
        LEVEL_OR_AUTO.offered,
        FIRST.offered,
        CLOCK.offered,
        OPEN.offered,
        RATED.offered,
        TOURNAMENT_RULES.offered,
        POSITION.offered,
    ],
    build,
);

const POSITION: Opt<String> = Opt::text("position");

struct Checkers {
    starter: Arc<Starter>,
}

fn build(parts: &Parts) -> Box<dyn Handler> {
    Box::new(Checkers {
        starter: parts.starter.clone(),
    })
}

#[async_trait]
impl Handler for Checkers {
    async fn run(&self, call: &Call) -> Handled {
        let variant = self.starter.variant(call).await?;
        let start = match call.option(&POSITION)? {
            Some(fen) => Position::from_fen(variant, &fen).map_err(Problem::BadFen)?,
            None => Position::start(variant),
        };
        if let Some(side) = (Side::BOTH.into_iter()).find(|side| start.pieces(*side) == 0) {
            return Err(Problem::NoPieces(variant.colour(side)));
        }
        let game = from(start);
        let mut proposal = Starter::proposal(call, Starter::invitation(call, &game)?, game)?;
        proposal.terms.tournament = call.option(&TOURNAMENT_RULES)?.unwrap_or(false);
        self.starter.open(call, proposal).await
    }

    async fn press(&self, call: &Call, press: &Press) -> Option<Handled> {
        let Press::Play(discipline) = press else {
            return None;
        };
        let start = Position::start(discipline.variant()?);
        Some(self.starter.first_game(call, from(start)).await)
    }
}

fn from(start: Position) -> Game {
    Game::Checkers(checkers::Game::new(start))
}
