//! Endgame tables, and playing from them.

use super::{
    Board, Played,
    budget::Budget,
    score::{self, WIN},
    search::Found,
};

/// How many of the opponent's turns a trap may lie ahead.
const TRAP_TURNS: u32 = 3;
/// A loss this many plies off is as easy to walk into as a sound move is to find.
const HIDDEN_LOSS: f32 = 40.0;

/// Solved positions. Their scores speak for the side to move.
pub trait Tables<B: Board> {
    /// No position with more pieces is known.
    fn pieces(&self) -> u32;

    /// The score, quickly. A win may be shorter than it says.
    fn probe(&self, position: &B) -> Option<i32>;

    /// The score, with the exact length of a win.
    fn exact(&self, position: &B) -> Option<i32>;

    /// The shortest win, the longest loss, or the draw that is hardest for the opponent to hold.
    /// The earliest of equal `moves` is chosen.
    fn best(
        &self,
        game: &B::Game,
        moves: &[B::Move],
        budget: &mut Budget,
    ) -> Option<Found<B::Move>> {
        let position = game.position();
        let mut scored = Vec::new();
        for &played in moves.iter().rev() {
            budget.tick();
            scored.push((
                played,
                score::earlier(-self.exact(&position.after(&played))?, 1),
            ));
        }
        let &(mut best, score) = scored.iter().max_by_key(|(_, score)| score)?;
        scored.retain(|&(_, each)| each == score);
        for turns in (1..=TRAP_TURNS).take_while(|_| score == 0 && scored.len() > 1) {
            let promise = scored.iter().map(|&(played, _)| {
                let after = position.after(&played);
                // A trap that the opponent has already seen through is worth less.
                let seen = game
                    .reversible()
                    .iter()
                    .filter(|&&earlier| earlier == after)
                    .count();
                (
                    played,
                    (self.peril(&after, turns, budget) + 0.001) * 0.2f32.powi(seen as i32),
                )
            });
            match promise.max_by(|a, b| a.1.total_cmp(&b.1)) {
                Some((played, _)) if !budget.is_spent() => best = played,
                _ => break,
            }
        }
        let depth = if score == 0 {
            1
        } else {
            (WIN - score.abs()) as u32
        };
        Some(Found {
            best,
            score,
            depth,
            nodes: budget.nodes(),
        })
    }

    /// The chance that a fallible player, to move in a drawn position, goes wrong within `turns`.
    fn peril(&self, position: &B, turns: u32, budget: &mut Budget) -> f32 {
        let (mut peril, mut choices) = (0.0, f32::EPSILON);
        for reply in position.legal_moves() {
            budget.tick();
            let after = position.after(&reply);
            let loss = self.probe(&after).filter(|&score| score > 0);
            let appeal = loss.map_or(1.0, |score| ((WIN - score) as f32 / HIDDEN_LOSS).min(1.0));
            choices += appeal;
            if loss.is_some() {
                peril += appeal;
            } else if turns > 1 && !budget.is_spent() {
                let onward = after
                    .legal_moves()
                    .into_iter()
                    .map(|played| after.after(&played));
                let drawn = onward.filter(|next| self.probe(next) == Some(0));
                peril += 0.9
                    * drawn
                        .map(|next| self.peril(&next, turns - 1, budget))
                        .fold(0.0, f32::max);
            }
        }
        peril / choices
    }
}
