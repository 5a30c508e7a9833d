//! The one entrance to a table.

use super::{Action, Actor, Event, Millis, Person, Refusal, Table};

/// Applies `action` to a copy of `table`. `seed` decides whatever is left to chance.
pub fn step(
    table: &Table,
    actor: &Actor,
    action: Action,
    now: Millis,
    seed: u64,
) -> Result<(Table, Vec<Event>), Refusal> {
    let mut step = Step {
        table: table.clone(),
        events: Vec::new(),
        now,
        seed,
    };
    match actor {
        Actor::Person { person, moderator } => step.by_person(person, *moderator, action)?,
        Actor::Host => step.by_host(action)?,
    }
    Ok((step.table, step.events))
}

/// A change in the making. Each subject's file adds its own methods.
pub(super) struct Step {
    pub table: Table,
    pub events: Vec<Event>,
    pub now: Millis,
    pub seed: u64,
}

impl Step {
    fn by_person(
        &mut self,
        person: &Person,
        moderator: bool,
        action: Action,
    ) -> Result<(), Refusal> {
        let user = person.id;
        for seat in self
            .table
            .seats
            .iter_mut()
            .filter(|seat| seat.user() == Some(user))
        {
            seat.last_acted = self.now;
        }
        match action {
            Action::Accept => self.accept(person),
            Action::Decline => self.decline(user),
            Action::Cancel => self.cancel(user),
            Action::Join => self.join(person),
            Action::Leave => self.leave(user),
            Action::Disband => self.disband(user),
            Action::Remove => self.remove(user),
            Action::AddBot => self.add_bots(user, 1),
            Action::Start => self.add_bots(user, usize::MAX),
            Action::Move { typed, guard } => self.play_typed(user, &typed, guard),
            Action::Draw { bots_agree } => self.draw(user, bots_agree),
            Action::TapDraw { bots_agree } => self.tap_draw(user, bots_agree),
            Action::AnswerDraw { offer, accept } => self.answer_draw(user, offer, accept),
            Action::Undo { guard } => self.undo(user, guard),
            Action::AnswerUndo { request, allow } => self.answer_undo(user, request, allow),
            Action::Hint => self.hint(user),
            Action::Retract(id) => self.retract(user, id),
            Action::Resign => self.resign(user, None),
            Action::ResignSeat(seat) => self.resign(user, Some(seat)),
            Action::LeaveUnfinished => self.leave_unfinished(user),
            Action::End => self.end_as_moderator(user, moderator),
            Action::Stop => self.stop(user, moderator),
            _ => Err(Refusal::NotPlaying),
        }
    }

    fn by_host(&mut self, action: Action) -> Result<(), Refusal> {
        match action {
            Action::BotMove { chosen, guard } => self.play_for_bot(chosen, guard)?,
            Action::Seen { counter } => self.see(counter)?,
            Action::Relocate(channel) => self.relocate(channel)?,
            Action::StayInChannel => self.stay_in_channel()?,
            Action::Tick => self.tick(),
            Action::Credit { downtime, skew } => self.credit(downtime, skew),
            Action::Withdraw(user) => self.withdraw(user),
            Action::Unseen => self.close_unseen()?,
            Action::Abandon => self.abandon(),
            Action::Forget(user) => self.forget(user),
            _ => return Err(Refusal::NotPlaying),
        }
        Ok(())
    }
}
