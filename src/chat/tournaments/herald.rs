//! Draws a tournament's messages, puts them in its channel, and notes that it has.

use std::sync::Arc;

use tokio::time::sleep;

use crate::{
    chat::{
        Pictures, Profiles, STORE_RETRY, Setups, nonce,
        port::{Chat, Outgoing, Undelivered},
    },
    live::Tournaments,
    table::{Language, MessageId, TournamentId},
    tournament::{Action, Tournament},
    view,
};

pub struct Herald {
    tournaments: Arc<Tournaments>,
    chat: Arc<dyn Chat>,
    profiles: Arc<Profiles>,
    setups: Arc<Setups>,
    pictures: Pictures,
}

impl Herald {
    pub fn new(
        tournaments: Arc<Tournaments>,
        chat: Arc<dyn Chat>,
        profiles: Arc<Profiles>,
        setups: Arc<Setups>,
    ) -> Self {
        Self {
            tournaments,
            chat,
            profiles,
            setups,
            pictures: Pictures::new(1),
        }
    }

    pub fn is_congested(&self) -> bool {
        self.chat.is_congested()
    }

    /// Edits the tournament's message, or posts one if it has none.
    pub async fn refresh(&self, tournament: &Tournament) -> Result<(), Undelivered> {
        let (id, channel) = (tournament.id, tournament.channel);
        let shown = match self.edit(tournament).await {
            Ok(message) => Action::Shown(message, tournament.revision),
            Err(Undelivered::MessageGone) => {
                let nonce = nonce((id, tournament.shown.map(|(message, _)| message)));
                let posted = self
                    .chat
                    .post(channel, &self.draw(tournament).await, nonce)
                    .await?;
                // An earlier attempt may have got through unannounced, with an earlier revision.
                Action::Shown(posted, 1)
            }
            Err(cause) => return Err(cause),
        };
        self.note(id, shown).await;
        Ok(())
    }

    pub async fn edit(&self, tournament: &Tournament) -> Result<MessageId, Undelivered> {
        let (id, _) = tournament.shown.ok_or(Undelivered::MessageGone)?;
        let message = self.draw(tournament).await;
        self.chat.edit(tournament.channel, id, &message).await?;
        Ok(id)
    }

    /// The role comes first: handing it over may be repeated at any time, but the post only for a few minutes.
    pub async fn announce(&self, tournament: &Tournament) -> Result<(), Undelivered> {
        let mut message = view::tournament::ending(tournament.plan.terms.language, tournament);
        if let Some(champion) = tournament.champion() {
            if tournament.plan.repeat.is_some() {
                self.setups.crown(tournament.guild, champion).await?;
            }
            if self.profiles.get(champion).await.no_pings {
                message.pings.clear();
            }
        }
        let (message, nonce) = (
            self.pictures.draw(message).await,
            nonce((tournament.id, "end")),
        );
        self.chat.post(tournament.channel, &message, nonce).await?;
        Ok(())
    }

    pub async fn draw(&self, tournament: &Tournament) -> Outgoing {
        self.draw_in(tournament.plan.terms.language, tournament)
            .await
    }

    pub async fn draw_in(&self, language: Language, tournament: &Tournament) -> Outgoing {
        let message = view::tournament::message(language, tournament);
        self.pictures.draw(message).await
    }

    /// Waits for the store if it must, since what has been sent would otherwise be sent again.
    pub async fn note(&self, id: TournamentId, action: Action) {
        while self.tournaments.note(id, action.clone()).await.is_err() {
            sleep(STORE_RETRY).await;
        }
    }

    /// Makes `message` the tournament's own. Whether that was stored: if not, its keeper sends the message again.
    pub async fn adopt(&self, tournament: &Tournament, message: MessageId) -> bool {
        let shown = Action::Shown(message, tournament.revision);
        self.tournaments.note(tournament.id, shown).await.is_ok()
    }

    /// Deletes the message that the tournament has had until now, if it can.
    pub async fn delete(&self, tournament: &Tournament) {
        if let Some((old, _)) = tournament.shown {
            let _left_behind = self.chat.delete(tournament.channel, old).await;
        }
    }
}
