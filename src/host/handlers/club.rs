//! Ratings and settings.

use crate::{
    host::{
        Host,
        call::{Call, Handled, Options},
        now,
        port::Value,
    },
    rules::GameKind,
    view::{Problem, Setting, club},
};

impl Host {
    pub(in crate::host) async fn leaderboard(
        &self,
        call: &Call,
        kind: GameKind,
        page: usize,
    ) -> Handled {
        if call.place.guild == 0 {
            return Err(Problem::NeedsServer);
        }
        let rated = self.records.rated(call.place.guild, kind).await?;
        let mut ranking: Vec<_> = rated
            .iter()
            .filter_map(|(user, standing)| crate::table::Ranked::of(*user, standing))
            .collect();
        ranking.sort_by(|one, other| other.rating.rating.total_cmp(&one.rating.rating));
        let message = club::leaderboard(Default::default(), kind, &ranking, page, now());
        if call.pressed.is_some() {
            self.replace(call, message).await
        } else {
            self.announce(call, message).await
        }
    }

    pub(in crate::host) async fn stats(&self, call: &Call, options: &Options) -> Handled {
        let user = match options.get("player") {
            None => call.who.id,
            Some(Value::Person(player)) => player.id,
            Some(_) => return Err(Problem::NotAPerson),
        };
        // Results from direct messages are nobody else's business.
        if call.place.guild == 0 && user != call.who.id {
            return Err(Problem::NeedsServer);
        }
        let mut standings = Vec::new();
        for kind in GameKind::ALL {
            standings.push((
                kind,
                self.records.standing(call.place.guild, kind, user).await?,
            ));
        }
        let (profile, viewer) = (self.profile(user).await, self.profile(call.who.id).await);
        self.announce(
            call,
            club::stats(
                Default::default(),
                user,
                &standings,
                &profile,
                &viewer,
                now(),
            ),
        )
        .await
    }

    pub(in crate::host) async fn change_setting(
        &self,
        call: &Call,
        setting: Setting,
        on: bool,
    ) -> Handled {
        let profile = self.edit_profile(call.who.id, |profile| match setting {
            Setting::FixedBoard => profile.fixed_board = on,
            Setting::NoPings => profile.no_pings = on,
            Setting::HighContrast => profile.high_contrast = on,
        });
        self.turn_page(call, club::settings(Default::default(), &profile.await?))
            .await
    }
}
