//! Whether to accept a draw.

use super::{
    strategy::{Finding, evaluated_lead},
    tables::{MOVE, Situation},
};
use crate::{
    engine::{DrawAnswer, Verdict},
    rules::chinese::PATIENCE,
};

/// An estimated deficit that is seldom made up.
const CLEARLY_BEHIND: i32 = 2 * MOVE;

/// The answer of `bot`, given what a search found for the mover.
pub fn judge<const W: usize>(
    situation: &Situation<W>,
    bot: usize,
    finding: &Finding,
) -> DrawAnswer {
    let game = situation.game;
    let to_move = bot == situation.mover;
    if let Some((verdict, _)) = finding.proof {
        let wins = (verdict == Verdict::Win) == to_move;
        return if wins {
            DrawAnswer::ProvedWin
        } else {
            DrawAnswer::ProvedLoss
        };
    }
    let (lead, counted) = match (to_move, game.players()) {
        (true, _) => (finding.lead, finding.counted),
        (false, 2) => (-finding.lead, finding.counted),
        _ => (evaluated_lead(situation, bot), false),
    };

    if game.moves_until_stall() <= PATIENCE * game.players() / 2 {
        let rivals = situation.playing().filter(|&player| player != bot);
        let leads = rivals.map(|rival| game.distance(rival)).min() > Some(game.distance(bot));
        return if leads || lead > MOVE {
            DrawAnswer::Ahead
        } else {
            DrawAnswer::GoingNowhere
        };
    }
    let barely_started = |player: usize| {
        let steps = game
            .home(player)
            .iter()
            .map(|&hole| situation.seat(player).steps(hole));
        4 * game.distance(player) as i32 > 3 * steps.sum::<i32>()
    };
    if situation.playing().all(barely_started) {
        DrawAnswer::TooEarly
    } else if lead <= -CLEARLY_BEHIND || counted && lead < 0 {
        DrawAnswer::Behind
    } else if lead >= MOVE / 2 {
        DrawAnswer::Ahead
    } else {
        DrawAnswer::StillPlay
    }
}
