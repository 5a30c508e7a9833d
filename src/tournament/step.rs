//! The one entrance to a tournament.

use std::cmp::Reverse;

use super::{
    Bout, Closure, Entrant, Format, Round, Score, Stage, Tournament,
    knockout::{self, Verdict},
    round_robin, swiss,
};
use crate::table::{Actor, MessageId, Millis, Person, TableId, UserId};

/// This many forfeits withdraw an entrant.
const FORFEITS: usize = 2;

#[derive(Clone, Debug)]
pub enum Action {
    Join,
    /// After the start it withdraws, and a game that is running goes on.
    Leave,
    /// With the entrants' ratings, by which they are seeded.
    Start(Vec<i32>),
    /// After the start it must be `confirmed`.
    Cancel {
        confirmed: bool,
    },

    // The host's own.
    /// Does what time has made due. It has the ratings, in case that is the start.
    Tick(Vec<i32>),
    /// A game has ended. Only the first word of it counts.
    Score(TableId, Score),
    /// Withdraws someone, and takes their id and name out.
    Forget(UserId),
    /// Its channel can no longer be reached.
    CallOff,
    /// This message shows this revision.
    Shown(MessageId, u32),
    Announced,
}

/// Why a tournament will not do what a person asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Started,
    Over,
    AlreadyJoined,
    NotJoined,
    /// It holds this many.
    Full(usize),
    TooFew,
    /// Only this person may, and moderators.
    NotCreator(Option<UserId>),
    AlreadyWithdrawn,
    /// They would not be paired again anyway, and withdrawing could only cost them their place.
    NothingToLeave,
    Unconfirmed,
}

/// Applies `action` to a copy of `tournament`. `seed` gives the ids of new games.
pub fn step(
    tournament: &Tournament,
    actor: &Actor,
    action: Action,
    now: Millis,
    seed: u64,
) -> Result<Tournament, Refusal> {
    let mut step = Step {
        tournament: tournament.clone(),
        now,
        dice: fastrand::Rng::with_seed(seed),
    };
    match actor {
        Actor::Person { person, moderator } => step.by_person(person, *moderator, action)?,
        Actor::Host => step.by_host(action)?,
    }
    Ok(step.tournament)
}

/// Who plays whom in a new round, player 1 first, and who has a bye.
#[derive(Default)]
pub(super) struct Draw {
    pub pairs: Vec<[usize; 2]>,
    pub byes: Vec<usize>,
}

impl Draw {
    /// For a format whose meetings are fixed beforehand: whoever finds their opponent missing or withdrawn has a bye.
    pub fn of(tournament: &Tournament, meetings: impl Iterator<Item = [Option<usize>; 2]>) -> Self {
        let present = |entrant: &usize| !tournament.entrants[*entrant].withdrawn;
        let mut draw = Self::default();
        for meeting in meetings {
            match meeting.map(|entrant| entrant.filter(present)) {
                [Some(first), Some(second)] => draw.pairs.push([first, second]),
                [first, second] => draw.byes.extend(first.or(second)),
            }
        }
        draw
    }
}

/// A change in the making.
struct Step {
    tournament: Tournament,
    now: Millis,
    dice: fastrand::Rng,
}

impl Step {
    fn by_person(
        &mut self,
        person: &Person,
        moderator: bool,
        action: Action,
    ) -> Result<(), Refusal> {
        let Tournament { creator, stage, .. } = self.tournament;
        let (in_charge, open) = (
            moderator || creator == Some(person.id),
            stage == Stage::Open,
        );
        match action {
            _ if self.tournament.is_over() => return Err(Refusal::Over),
            Action::Join | Action::Start(_) if !open => return Err(Refusal::Started),
            Action::Join => self.join(person)?,
            Action::Leave => self.leave(person.id)?,
            Action::Start(ratings) if in_charge => self.start(&ratings)?,
            Action::Cancel { confirmed } if in_charge => match open || confirmed {
                true => self.tournament.stage = Stage::Closed(Closure::Cancelled),
                false => return Err(Refusal::Unconfirmed),
            },
            _ => return Err(Refusal::NotCreator(creator)),
        }
        self.tournament.revision += 1;
        Ok(())
    }

    fn by_host(&mut self, action: Action) -> Result<(), Refusal> {
        let tournament = &mut self.tournament;
        match action {
            Action::Tick(ratings) => self.tick(&ratings),
            Action::Score(table, score) => self.score(table, score),
            Action::Forget(user) => self.forget(user),
            Action::CallOff => {
                if !tournament.is_over() {
                    tournament.stage = Stage::Closed(Closure::Gone);
                }
                (tournament.announced, tournament.plan.repeat) = (true, None);
            }
            Action::Shown(message, revision) => tournament.shown = Some((message, revision)),
            Action::Announced => tournament.announced = tournament.is_over(),
            _ => return Err(Refusal::NotCreator(tournament.creator)),
        }
        Ok(())
    }

    fn join(&mut self, person: &Person) -> Result<(), Refusal> {
        let tournament = &mut self.tournament;
        let most = tournament.plan.format.most_entrants();
        if tournament.entrant_of(person.id).is_some() {
            return Err(Refusal::AlreadyJoined);
        } else if tournament.entrants.len() >= most {
            return Err(Refusal::Full(most));
        }
        tournament.entrants.push(Entrant {
            person: Some(person.clone()),
            withdrawn: false,
        });
        Ok(())
    }

    fn leave(&mut self, user: UserId) -> Result<(), Refusal> {
        let tournament = &mut self.tournament;
        let entrant = tournament.entrant_of(user).ok_or(Refusal::NotJoined)?;
        if !tournament.has_started() {
            tournament.entrants.remove(entrant);
        } else if tournament.entrants[entrant].withdrawn {
            return Err(Refusal::AlreadyWithdrawn);
        } else if tournament.has_more_for(entrant) {
            tournament.entrants[entrant].withdrawn = true;
        } else {
            return Err(Refusal::NothingToLeave);
        }
        Ok(())
    }

    /// The places of a tournament that is over stay as they are.
    fn forget(&mut self, user: UserId) {
        let tournament = &mut self.tournament;
        tournament.creator.take_if(|creator| *creator == user);
        tournament.revision += 1;
        match tournament.entrant_of(user) {
            Some(entrant) if tournament.has_started() => {
                tournament.entrants[entrant].person = None;
                tournament.entrants[entrant].withdrawn |= !tournament.is_over();
            }
            Some(entrant) => drop(tournament.entrants.remove(entrant)),
            None => {}
        }
    }

    fn tick(&mut self, ratings: &[i32]) {
        if self.tournament.due().is_none_or(|due| due > self.now) {
            return;
        }
        if self.tournament.starts.is_none() {
            self.tournament.stage = Stage::Closed(Closure::Lapsed);
        } else if self.start(ratings).is_err() {
            self.tournament.stage = Stage::Closed(Closure::TooFew);
        }
        self.tournament.revision += 1;
    }

    /// Of equal ratings, whoever joined first is seeded higher.
    fn start(&mut self, ratings: &[i32]) -> Result<(), Refusal> {
        let tournament = &mut self.tournament;
        if tournament.entrants.len() < 2 {
            return Err(Refusal::TooFew);
        }
        let mut seeded: Vec<_> = tournament.entrants.drain(..).enumerate().collect();
        seeded.sort_by_key(|(joined, _)| Reverse(ratings.get(*joined)));
        tournament.entrants = seeded.into_iter().map(|(_, entrant)| entrant).collect();
        tournament.starts.get_or_insert(self.now);
        tournament.stage = Stage::Running;
        self.move_on();
        Ok(())
    }

    fn score(&mut self, table: TableId, score: Score) {
        let tournament = &mut self.tournament;
        let running = tournament.stage == Stage::Running;
        let mut bouts = (tournament.rounds.last_mut().into_iter()).flat_map(|last| &mut last.bouts);
        let Some(bout) = bouts.find(|bout| bout.table == table && bout.score.is_none()) else {
            return;
        };
        let cut_short = !running && score == Score::Unfinished;
        bout.score = Some(if cut_short { Score::Void } else { score });
        let bout = *bout;
        tournament.revision += 1;
        if !running {
            return;
        }
        if let Score::Forfeited(seat) = score {
            self.note_forfeit(bout.players[seat]);
        }
        if self.tournament.plan.format == Format::Knockout {
            self.decide_tie(&bout);
        }
        self.move_on();
    }

    fn note_forfeit(&mut self, entrant: usize) {
        let theirs = |bout: &&Bout| matches!(bout.score, Some(Score::Forfeited(seat)) if bout.players[seat] == entrant);
        if self.tournament.bouts().filter(theirs).count() >= FORFEITS {
            self.tournament.entrants[entrant].withdrawn = true;
        }
    }

    fn decide_tie(&mut self, bout: &Bout) {
        let verdict = knockout::verdict(&self.tournament, bout);
        let replay = self.bout([bout.players[1], bout.players[0]]);
        match (verdict, self.tournament.rounds.last_mut()) {
            (Verdict::Through(entrant), Some(round)) => round.through.extend(entrant),
            (Verdict::Replay, Some(round)) => round.bouts.push(replay),
            (_, None) => {}
        }
    }

    /// Once no game is left to wait for, begins the next round that has one, or ends the tournament.
    fn move_on(&mut self) {
        while self.tournament.unscored().next().is_none() {
            let (tournament, format) = (&self.tournament, self.tournament.plan.format);
            let draw = match format {
                _ if tournament.rounds.len() >= tournament.planned_rounds() => None,
                Format::Knockout => Some(knockout::draw(tournament)),
                _ if tournament.present().count() < 2 => None,
                Format::RoundRobin => Some(round_robin::draw(tournament)),
                Format::Swiss => swiss::draw(tournament),
            };
            let Some(Draw { pairs, byes }) = draw else {
                self.tournament.stage = Stage::Finished;
                return;
            };
            let round = Round {
                bouts: pairs.into_iter().map(|pair| self.bout(pair)).collect(),
                through: match format {
                    Format::Knockout => byes.clone(),
                    Format::Swiss | Format::RoundRobin => Vec::new(),
                },
                byes,
            };
            self.tournament.rounds.push(round);
        }
    }

    fn bout(&mut self, players: [usize; 2]) -> Bout {
        Bout {
            table: TableId::from_random(self.dice.u64(..)),
            players,
            score: None,
        }
    }
}
