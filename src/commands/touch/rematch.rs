//! `Rematch`, `Next level` and `Next ending` on the page. There is no request to answer with the new table,
//! so its screen posts it unasked.

use std::sync::Arc;

use super::Touch;
use crate::{
    commands::invitations::a_level_up,
    live::{Denied, Venue},
    store::StoreError,
    table::{Action, Actor, Language, NoRematch, Person, Refusal, Stage, Table, TableId},
    view::{Plain, Problem},
};

impl Touch {
    /// The live table that follows a finished one.
    pub async fn rematch_of(&self, finished: &Table) -> Result<Option<Arc<Table>>, StoreError> {
        for player in finished.people() {
            let listings = self.records.live_of(player).await?;
            for listing in listings.iter().filter(|it| it.guild == finished.guild) {
                let (guild, channel) = (listing.guild, listing.channel);
                let table = self
                    .live
                    .get(Venue { guild, channel }, listing.table)
                    .await?;
                if table
                    .as_ref()
                    .is_some_and(|it| it.follows == Some(finished.id))
                {
                    return Ok(table);
                }
            }
        }
        Ok(None)
    }

    /// Offers a rematch or accepts the one that stands, or begins the `sequel` that takes its place.
    pub(super) async fn rematch(
        &self,
        who: &Person,
        language: Language,
        id: TableId,
        sequel: Plain,
    ) -> Result<(), Problem> {
        // Read again, since someone may have been forgotten after it was last published.
        let finished = (self.records.table(id).await?).filter(|table| table.outcome().is_some());
        let finished = finished.ok_or(Problem::NoRematch(NoRematch::NotAPlayer))?;
        let mut proposal =
            (finished.rematch(who, finished.can_post)).map_err(Problem::NoRematch)?;
        match sequel {
            Plain::NextLevel => proposal = a_level_up(&finished, proposal)?,
            Plain::NextEnding => {
                finished.terms.ending().ok_or(Problem::UnknownButton)?;
                let next = self.endings.after(Some(&finished)).await;
                let (game, coaching) = self.endings.deal(who.id, next).await?;
                (proposal.game, proposal.terms.coaching) = (game, Some(coaching));
            }
            _ => {}
        }
        let (stage, venue) = (proposal.invitation.stage(), Venue::of(&finished));
        let setup = self.setups.get(finished.guild).await?;
        proposal.terms.language = setup.language.unwrap_or(language);
        // After a game in a thread of its own, the next is played in the same one.
        proposal.in_thread = stage.is_pending()
            && finished.can_post
            && finished.thread_under.is_none()
            && setup.threads;
        let (id, actor) = (TableId::from_random(fastrand::u64(..)), actor(who));
        let hold = self.play.hold(id);
        let standing = match self.live.open(&actor, id, proposal).await {
            Ok(_) => {
                let mut pings = self.starter.to_ping(who.id, &stage).await;
                pings.retain(|user| !self.viewers.contains((finished.id, *user)));
                hold.tell(None, pings);
                return Ok(());
            }
            Err(Denied::RematchStands(standing)) => standing,
            Err(denied) => return Err(self.play.explain(venue, denied)),
        };
        let action = match stage {
            Stage::Lobby(_) => Action::Join,
            _ => Action::Accept,
        };
        match self.live.apply(venue, standing, &actor, action).await {
            Ok(applied) => {
                self.starter.note_answered(who.id, &applied.before);
                Ok(())
            }
            Err(Denied::Refused(Refusal::OwnChallenge | Refusal::AlreadyJoined)) => {
                Err(Problem::RematchPending)
            }
            Err(denied) => Err(self.play.explain(venue, denied)),
        }
    }
}

pub(super) fn actor(who: &Person) -> Actor {
    Actor::Person {
        person: who.clone(),
        moderator: false,
    }
}
