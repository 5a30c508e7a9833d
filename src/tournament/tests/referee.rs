//! Plays thousands of seeded tournaments, and checks every round against accounts that it keeps by itself.

use std::{cmp::Reverse, collections::HashSet};

use crate::{
    table::{TableId, testing::ANN},
    tournament::{testing::*, *},
};

/// The largest field in which every other pairing is tried, to see that none is better.
const SEARCHED: usize = 10;

/// What one entrant has done, by the referee's own count. Points are in halves.
#[derive(Clone, Default)]
struct Card {
    /// Each game's opponent, and the points from it.
    games: Vec<(usize, u32)>,
    balance: i32,
    byes: u32,
    forfeits: u32,
    gone: bool,
    /// In a knockout, the round in which they lost.
    out: Option<usize>,
}

impl Card {
    fn points(&self) -> u32 {
        2 * self.byes + self.games.iter().map(|(_, points)| points).sum::<u32>()
    }

    fn has_met(&self, other: usize) -> bool {
        self.games.iter().any(|(opponent, _)| *opponent == other)
    }
}

struct Referee {
    cup: Cup,
    format: Format,
    /// By seed.
    cards: Vec<Card>,
    rounds: usize,
    rounds_seen: usize,
    tables: HashSet<TableId>,
    /// Out of 100: how often a game is forfeited, and how often somebody leaves before one ends.
    mishaps: u32,
    seen: Seen,
}

/// How often the rarer things happened, so that the test cannot pass for want of them.
#[derive(Debug, Default)]
struct Seen {
    tournaments: u32,
    early_ends: u32,
    second_draws: u32,
    second_forfeits: u32,
    leavers: u32,
    decided_by: [u32; 2],
}

impl Referee {
    fn play(format: Format, size: usize, seed: u64, seen: Seen) -> Seen {
        let mut dice = fastrand::Rng::with_seed(seed);
        let asked = (format == Format::Swiss && dice.bool()).then(|| dice.usize(1..=9));
        let mut cup = Cup::open(
            Plan {
                rounds: asked,
                ..plan(format)
            },
            size,
        );
        let ratings: Vec<i32> = (0..size).map(|_| 1400 + 10 * dice.i32(0..20)).collect();
        cup.act(ANN, Action::Start(ratings.clone())).unwrap();
        let mut seeds = Vec::from_iter(0..size);
        seeds.sort_by_key(|joined| (-ratings[*joined], *joined));
        assert!(
            (cup.tournament.entrants.iter().map(|it| it.user().unwrap()))
                .eq(seeds.into_iter().map(user))
        );
        let log2 = (size as f64).log2().ceil() as usize;
        let mut referee = Self {
            rounds: match format {
                Format::RoundRobin => size - 1 + size % 2,
                _ => asked.unwrap_or(log2).min(size - 1 + size % 2),
            },
            mishaps: dice.choice([0, 0, 4, 25]).unwrap(),
            cup: Cup { dice, ..cup },
            format,
            cards: vec![Card::default(); size],
            rounds_seen: 0,
            tables: HashSet::new(),
            seen,
        };
        referee.check_new_rounds();
        while !referee.cup.tournament.is_over() {
            referee.maybe_withdraw_somebody();
            referee.end_a_game();
            referee.check_new_rounds();
        }
        referee.check_end();
        referee.seen.tournaments += 1;
        referee.seen
    }

    /// Those who are still to be paired.
    fn present(&self) -> Vec<usize> {
        let present = |seed: &usize| !self.cards[*seed].gone && self.cards[*seed].out.is_none();
        (0..self.cards.len()).filter(present).collect()
    }

    fn maybe_withdraw_somebody(&mut self) {
        let (seed, luck) = (
            self.cup.dice.usize(..self.cards.len()),
            self.cup.dice.u32(..200),
        );
        let Some(user) = self.cup.tournament.entrants[seed]
            .user()
            .filter(|_| luck < self.mishaps)
        else {
            return;
        };
        if luck % 2 == 0 {
            self.cup.host(Action::Forget(user));
            assert!(!self.cup.tournament.named().contains(&user));
        } else {
            let last_round = self.format != Format::Knockout && self.rounds_seen == self.rounds;
            let allowed = self.present().contains(&seed) && !last_round;
            assert_eq!(self.cup.act(user, Action::Leave).is_ok(), allowed);
            if !allowed {
                return;
            }
        }
        self.cards[seed].gone = true;
        self.seen.leavers += 1;
    }

    fn end_a_game(&mut self) {
        let running: Vec<Bout> = self.cup.tournament.unscored().copied().collect();
        let dice = &mut self.cup.dice;
        let (bout, seat) = (*dice.choice(&running).unwrap(), dice.usize(..2));
        let (score, winner) = match dice.u32(..100) {
            luck if luck < self.mishaps => (Score::Forfeited(seat), Some(1 - seat)),
            ..70 => (Score::Won(seat), Some(seat)),
            70..95 => (Score::Draw, None),
            _ => (Score::Unfinished, None),
        };
        assert!(self.tables.insert(bout.table), "two games have one table");
        let is_replay = self.cards[bout.players[0]].has_met(bout.players[1]);
        for (seat, side) in [(0, 1), (1, -1)] {
            let card = &mut self.cards[bout.players[seat]];
            let points = winner.map_or(1, |winner| 2 * u32::from(winner == seat));
            card.games.push((bout.players[1 - seat], points));
            card.balance += side;
            card.forfeits += u32::from(score == Score::Forfeited(seat));
            self.seen.second_forfeits += u32::from(card.forfeits == 2 && !card.gone);
            card.gone |= card.forfeits == 2;
            assert!(self.format != Format::Swiss || card.balance.abs() <= 2);
        }
        self.cup.host(Action::Score(bout.table, score));
        if running.len() > 1 {
            assert_eq!(
                self.cup.tournament.rounds.len(),
                self.rounds_seen,
                "a round began too soon"
            );
        }
        if self.cup.dice.u32(..10) == 0 {
            let before = self.cup.tournament.rounds.clone();
            self.cup.host(Action::Score(bout.table, Score::Won(0)));
            assert_eq!(
                self.cup.tournament.rounds, before,
                "a game was scored twice"
            );
        }
        if self.format == Format::Knockout {
            self.check_tie(bout.players, winner, is_replay);
        }
    }

    fn check_tie(&mut self, players: [usize; 2], winner: Option<usize>, is_replay: bool) {
        let stayed = Vec::from_iter(players.into_iter().filter(|seed| !self.cards[*seed].gone));
        let swapped = [players[1], players[0]];
        let replayed = (self.cup.tournament.unscored()).any(|bout| bout.players == swapped);
        assert_eq!(
            replayed,
            winner.is_none() && !is_replay && stayed.len() == 2
        );
        self.seen.second_draws += u32::from(winner.is_none() && is_replay);
        let through = winner
            .map(|seat| players[seat])
            .or(stayed.into_iter().min());
        for seed in players
            .into_iter()
            .filter(|seed| !replayed && Some(*seed) != through)
        {
            self.cards[seed].out = Some(self.rounds_seen);
        }
    }

    fn check_new_rounds(&mut self) {
        while let Some(round) = self.cup.tournament.rounds.get(self.rounds_seen).cloned() {
            let players = round.bouts.iter().flat_map(|bout| bout.players);
            let mut named: Vec<usize> = players.chain(round.byes.clone()).collect();
            named.sort_unstable();
            assert_eq!(named, self.present(), "each has one game or a bye");
            for &Bout {
                players: [one, other],
                ..
            } in &round.bouts
            {
                assert!(!self.cards[one].has_met(other), "a second meeting");
            }
            match self.format {
                Format::Swiss => self.check_swiss(&round),
                Format::Knockout => self.check_knockout(&round),
                Format::RoundRobin => {}
            }
            round
                .byes
                .iter()
                .for_each(|seed| self.cards[*seed].byes += 1);
            self.rounds_seen += 1;
        }
    }

    fn check_swiss(&self, round: &Round) {
        let present = self.present();
        assert_eq!(round.byes.len(), present.len() % 2);
        assert!(
            round.byes.iter().all(|seed| self.cards[*seed].byes == 0),
            "a second bye"
        );
        if present.len() <= SEARCHED {
            let bye = round
                .byes
                .first()
                .map_or(0, |seed| self.cards[*seed].points());
            let gaps = round.bouts.iter().map(|bout| self.gap(bout.players));
            assert_eq!(Some((bye, gaps.sum())), self.best_pairing(&present));
        }
    }

    fn gap(&self, [one, other]: [usize; 2]) -> u32 {
        (self.cards[one]
            .points()
            .abs_diff(self.cards[other].points()))
        .pow(2)
    }

    /// The least score of the bye, and with it the least sum of gaps, of all legal ways to pair `group`.
    fn best_pairing(&self, group: &[usize]) -> Option<(u32, u32)> {
        let without = |gone: [usize; 2]| {
            let rest = group.iter().copied().filter(|seed| !gone.contains(seed));
            self.best_pairing(&Vec::from_iter(rest))
        };
        let Some(&first) = group.first() else {
            return Some((0, 0));
        };
        let card = &self.cards[first];
        let with = |&other: &usize| {
            let stuck = card.balance.abs() == 2 && card.balance == self.cards[other].balance;
            (!stuck && !card.has_met(other)).then_some(())?;
            without([first, other]).map(|(bye, gaps)| (bye, gaps + self.gap([first, other])))
        };
        let bye = (group.len() % 2 == 1 && card.byes == 0).then(|| without([first; 2]));
        let bye = bye.flatten().map(|(_, gaps)| (card.points(), gaps));
        group[1..].iter().filter_map(with).chain(bye).min()
    }

    /// Each game is between the two halves of one branch, whose best seeds add up to one less than the slots left.
    fn check_knockout(&self, round: &Round) {
        let (size, slots) = (self.cards.len(), 1 << (self.rounds - self.rounds_seen));
        let best_of_branch = |seed: usize| {
            let larger = (self.rounds - self.rounds_seen + 1..=self.rounds).rev();
            larger.fold(seed, |seed, depth| seed.min((1 << depth) - 1 - seed))
        };
        for bout in &round.bouts {
            assert_eq!(
                bout.players.map(best_of_branch).iter().sum::<usize>(),
                slots - 1
            );
        }
        for &seed in &round.byes {
            let rival = |other: &usize| best_of_branch(*other) + best_of_branch(seed) == slots - 1;
            assert!(!self.present().iter().any(rival), "a needless bye");
            assert!(
                self.rounds_seen > 0 || seed < slots - size,
                "a bye for a low seed"
            );
        }
    }

    fn check_end(&mut self) {
        let (tournament, present) = (&self.cup.tournament, self.present());
        let lines = tournament.standings();
        assert_eq!(tournament.stage, Stage::Finished);
        assert_eq!(
            HashSet::<_>::from_iter(lines.iter().map(|it| it.entrant)).len(),
            self.cards.len()
        );
        for line in &lines {
            let card = &self.cards[line.entrant];
            assert_eq!(line.points.halves(), card.points());
            assert_eq!(tournament.entrants[line.entrant].withdrawn, card.gone);
        }
        assert!(self.rounds_seen <= self.rounds);
        if self.rounds_seen < self.rounds && present.len() >= 2 {
            assert_eq!(self.format, Format::Swiss);
            assert!(present.len() > SEARCHED + 4 || self.best_pairing(&present).is_none());
            self.seen.early_ends += 1;
        }
        let order: Vec<usize> = lines.iter().map(|line| line.entrant).collect();
        match self.format {
            Format::Knockout => self.check_bracket_order(&order),
            Format::Swiss => self.check_table_order(&order),
            Format::RoundRobin => {
                self.check_table_order(&order);
                for &seed in &present {
                    let card = &self.cards[seed];
                    assert!(
                        present
                            .iter()
                            .all(|other| *other == seed || card.has_met(*other))
                    );
                    assert!(present.len() < self.cards.len() || card.balance.abs() <= 1);
                }
            }
        }
    }

    fn check_table_order(&mut self, order: &[usize]) {
        let rank = |seed: usize| {
            let card = &self.cards[seed];
            let met = || (card.games.iter()).map(|(other, got)| (self.cards[*other].points(), got));
            let buchholz: u32 = met().map(|(theirs, _)| theirs).sum();
            let berger: u32 = met().map(|(theirs, got)| theirs * got).sum();
            (!card.gone, card.points(), buchholz, berger, Reverse(seed))
        };
        for &[above, below] in order.array_windows() {
            let (high, low) = (rank(above), rank(below));
            assert!(high > low, "{high:?} is listed above {low:?}");
            if high.1 == low.1 && (high.2, high.3) != (low.2, low.3) {
                self.seen.decided_by[usize::from(high.2 == low.2)] += 1;
            }
        }
        let winner = Some(order[0]).filter(|seed| !self.cards[*seed].gone);
        assert_eq!(self.cup.tournament.winner(), winner);
    }

    fn check_bracket_order(&self, order: &[usize]) {
        let (winner, present) = (self.cup.tournament.winner(), self.present());
        assert!(present.iter().all(|seed| Some(*seed) == winner));
        assert!(winner.is_none_or(|seed| seed == order[0] && self.cards[seed].out.is_none()));
        let beaten = order.iter().filter_map(|seed| self.cards[*seed].out);
        assert!(beaten.is_sorted_by(|above, below| above >= below));
    }
}

#[test]
fn every_rule_holds_in_every_format_and_size_through_draws_forfeits_and_withdrawals() {
    let (mut seen, mut seeds) = (Seen::default(), 1..);
    for format in Format::ALL {
        for size in 2..=format.most_entrants() {
            // The small fields are where pairings run out.
            for seed in seeds.by_ref().take(if size <= SEARCHED { 100 } else { 8 }) {
                println!("{format:?} of {size}, seed {seed}");
                seen = Referee::play(format, size, seed, seen);
            }
        }
    }
    let rare = [
        seen.early_ends,
        seen.second_draws,
        seen.second_forfeits,
        seen.leavers,
    ];
    let all_met = rare
        .iter()
        .chain(&seen.decided_by)
        .all(|count| *count >= 10);
    assert!(seen.tournaments > 3000 && all_met, "{seen:?}");
}
