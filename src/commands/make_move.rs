//! `/move`, and the buttons that lead to a move.

use std::sync::Arc;

use async_trait::async_trait;

use super::support::{Call, Command, Handled, Handler, Lookup, Opt, Parts, Play};
use crate::{
    chat::{Way, port::Input},
    table::{Action, Guard, TableId},
    view::{
        self, Focus, Press, Problem, Suggestion, TablePress, command::Heading, long_moves,
        scene::Spin, suggest, typed,
    },
};

pub const COMMAND: Command = Command::new("move", Heading::Play, &[MOVE.offered], build);

const MOVE: Opt<String> = Opt::suggested("move").required();

struct MakeMove {
    play: Arc<Play>,
    lookup: Arc<Lookup>,
}

fn build(parts: &Parts) -> Box<dyn Handler> {
    Box::new(MakeMove {
        play: parts.play.clone(),
        lookup: parts.lookup.clone(),
    })
}

/// Whether a request, with its button as `press`, is a move or a step towards one.
pub fn is_move(input: &Input, press: Option<&Press>) -> bool {
    use TablePress::{Focus, LongMove, Move};
    match input {
        Input::Command { name, .. } | Input::Autocomplete { name, .. } => name == COMMAND.name,
        Input::Press { .. } => matches!(
            press,
            Some(Press::Table(_, Move(..) | LongMove(..) | Focus(..)))
        ),
    }
}

#[async_trait]
impl Handler for MakeMove {
    async fn run(&self, call: &Call) -> Handled {
        let action = Action::Move {
            typed: typed::in_notation(call.option(&MOVE)?.unwrap_or_default()),
            guard: None,
        };
        self.play
            .act(call, self.play.own(call).await?, action)
            .await
    }

    async fn complete(&self, call: &Call, typed: &str) -> Result<Vec<Suggestion>, Problem> {
        let tables = self.play.tables_here(call).await?;
        let waiting = tables
            .iter()
            .find(|table| table.mover() == Some(call.who.id));
        Ok(waiting
            .map(|table| suggest::moves(call.language, &table.game, typed))
            .unwrap_or_default())
    }

    async fn press(&self, call: &Call, press: &Press) -> Option<Handled> {
        let Press::Table(id, ref press) = *press else {
            return None;
        };
        Some(match *press {
            TablePress::Move(guard, ref name) => {
                self.play
                    .act(
                        call,
                        id,
                        Action::Move {
                            typed: name.clone(),
                            guard: Some(guard),
                        },
                    )
                    .await
            }
            TablePress::LongMove(guard, digest) => self.long_move(call, id, guard, digest).await,
            TablePress::Focus(guard, focus) => self.refocus(call, id, guard, focus).await,
            TablePress::Peek(spin) => self.peek(call, id, spin).await,
            TablePress::Turn(guard, focus) => match self.refocus(call, id, guard, focus).await {
                Err(Problem::Refused(_)) => self.peek(call, id, focus.spin).await,
                turned => turned,
            },
            _ => return None,
        })
    }
}

impl MakeMove {
    async fn long_move(&self, call: &Call, id: TableId, guard: Guard, digest: u32) -> Handled {
        // If no legal move has that digest then the position has changed, and the table says so by the guard.
        let table = self.play.table(call, id).await?;
        let action = Action::Move {
            typed: long_moves::named(&table.game, digest).unwrap_or_default(),
            guard: Some(guard),
        };
        self.play.act(call, id, action).await
    }

    /// Changes what the live board offers: another peg, page or view.
    async fn refocus(&self, call: &Call, id: TableId, guard: Guard, focus: Focus) -> Handled {
        self.play
            .table(call, id)
            .await?
            .require_turn(call.who.id, Some(guard))?;
        let mut answer = call.answer(
            call.pressed
                .map_or(Way::Post, |pressed| Way::Update(pressed.message)),
        );
        answer.focus = Some((guard.counter, focus));
        Play::show(self.play.hold(id), answer)
    }

    async fn peek(&self, call: &Call, id: TableId, spin: Spin) -> Handled {
        let copy = view::private_board(
            call.language,
            &self.lookup.game(call.asker(), id).await?,
            &call.profile().await,
            spin,
        );
        // Where every reply is private, the pressed message may be the live board itself.
        if call.place.forced_private {
            call.whisper(copy).await
        } else {
            call.turn_page(copy).await
        }
    }
}
