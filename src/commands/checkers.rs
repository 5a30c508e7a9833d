//! `/checkers`.

use std::sync::Arc;

use async_trait::async_trait;

use super::{
    review::Reviews,
    support::{
        Call, Command, Handled, Handler, Opt, Parts, Starter,
        options::{CLOCK, FIRST, LEVEL_OR_AUTO, OPEN, OPPONENT, RATED, TOURNAMENT_RULES, VARIANT},
    },
};
use crate::{
    rules::{
        Game,
        checkers::{self, Position, Side, Variant},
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
    reviews: Arc<Reviews>,
}

fn build(parts: &Parts) -> Box<dyn Handler> {
    Box::new(Checkers {
        starter: parts.starter.clone(),
        reviews: parts.reviews.clone(),
    })
}

#[async_trait]
impl Handler for Checkers {
    async fn run(&self, call: &Call) -> Handled {
        let variant = self.starter.variant(call).await?;
        let game = match call.option(&POSITION)? {
            Some(fen) => {
                let game = set_up(variant, &fen)?;
                self.reviews.allow_help(call.who.id, &game, None).await?;
                game
            }
            None => from(Position::start(variant)),
        };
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

/// A game from a position that somebody has typed.
pub(super) fn set_up(variant: Variant, fen: &str) -> Result<Game, Problem> {
    let start = Position::from_fen(variant, fen).map_err(Problem::BadFen)?;
    match (Side::BOTH.into_iter()).find(|side| start.pieces(*side) == 0) {
        Some(side) => Err(Problem::NoPieces(variant.colour(side))),
        None => Ok(from(start)),
    }
}

fn from(start: Position) -> Game {
    Game::Checkers(checkers::Game::new(start))
}
