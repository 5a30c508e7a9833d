//! A tournament as it is stored: its plan, its entrants, and every pairing with its table's id.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{
    engine::Level,
    rules::{
        Game,
        checkers::{self, Position, Variant},
        chinese::{self, Board},
    },
    store::records::table::Unsound,
    table::{
        ChannelId, Clock, First, GuildId, Language, MessageId, Millis, Person, TableId, Terms,
        TournamentId, UserId,
    },
    tournament::{Bout, Closure, Entrant, Format, Plan, Repeat, Round, Score, Stage, Tournament},
};

#[derive(Serialize, Deserialize)]
pub struct TournamentRecord {
    id: TournamentId,
    guild: GuildId,
    channel: ChannelId,
    name: Option<String>,
    /// Its format, which is every record's name for its version.
    system: String,
    rounds_asked: Option<usize>,
    game: GameRecord,
    clock: String,
    rated: bool,
    tournament_rules: bool,
    #[serde(default, skip_serializing_if = "Language::is_english")]
    language: Language,
    repeat: Option<String>,
    creator: Option<UserId>,
    stage: String,
    opened: Millis,
    starts: Option<Millis>,
    series_began: Option<Millis>,
    entrants: Vec<EntrantRecord>,
    rounds: Vec<RoundRecord>,
    revision: u32,
    shown: Option<(MessageId, u32)>,
    announced: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum GameRecord {
    /// American checkers.
    Checkers {},
    /// Not a field of `Checkers`, which an older kingme would skip.
    Variant {
        rules: Variant,
    },
    ChineseCheckers {
        board: String,
        hash: String,
    },
}

#[derive(Serialize, Deserialize)]
struct EntrantRecord {
    person: Option<PersonRecord>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    withdrawn: bool,
}

#[derive(Serialize, Deserialize)]
struct PersonRecord {
    id: UserId,
    name: String,
}

#[derive(Serialize, Deserialize)]
struct RoundRecord {
    /// Each one's table, its players by seat, and its score.
    bouts: Vec<(TableId, [usize; 2], Option<ScoreRecord>)>,
    byes: Vec<usize>,
    through: Vec<usize>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum ScoreRecord {
    #[serde(rename = "1-0")]
    FirstWon,
    #[serde(rename = "0-1")]
    SecondWon,
    #[serde(rename = "F-1")]
    FirstForfeited,
    #[serde(rename = "1-F")]
    SecondForfeited,
    #[serde(rename = "draw")]
    Draw,
    #[serde(rename = "unfinished")]
    Unfinished,
    #[serde(rename = "void")]
    Void,
}

const STAGES: [(Stage, &str); 7] = [
    (Stage::Open, "open"),
    (Stage::Running, "running"),
    (Stage::Finished, "finished"),
    (Stage::Closed(Closure::Cancelled), "cancelled"),
    (Stage::Closed(Closure::TooFew), "too-few"),
    (Stage::Closed(Closure::Lapsed), "lapsed"),
    (Stage::Closed(Closure::Gone), "gone"),
];

impl TournamentRecord {
    pub fn of(tournament: &Tournament) -> Self {
        let plan = &tournament.plan;
        let stage = STAGES.iter().find(|(stage, _)| *stage == tournament.stage);
        Self {
            id: tournament.id,
            guild: tournament.guild,
            channel: tournament.channel,
            name: plan.name.clone(),
            system: plan.format.name().to_owned(),
            rounds_asked: plan.rounds,
            game: match &plan.game {
                Game::Checkers(game) => match game.variant() {
                    Variant::American => GameRecord::Checkers {},
                    rules => GameRecord::Variant { rules },
                },
                Game::Chinese(game) => GameRecord::ChineseCheckers {
                    board: game.board().name().to_owned(),
                    hash: game.board().hash().to_owned(),
                },
            },
            clock: plan.terms.clock.name(),
            rated: plan.terms.rated,
            tournament_rules: plan.terms.tournament,
            language: plan.terms.language,
            repeat: plan.repeat.map(|repeat| repeat.name().to_owned()),
            creator: tournament.creator,
            stage: stage.map_or("", |(_, name)| name).to_owned(),
            opened: tournament.opened,
            starts: tournament.starts,
            series_began: tournament.series_began,
            entrants: tournament.entrants.iter().map(EntrantRecord::of).collect(),
            rounds: tournament.rounds.iter().map(RoundRecord::of).collect(),
            revision: tournament.revision,
            shown: tournament.shown,
            announced: tournament.announced,
        }
    }

    /// The hash and name of the board that it needs.
    pub fn board(&self) -> Option<(&str, &str)> {
        match &self.game {
            GameRecord::Checkers {} | GameRecord::Variant { .. } => None,
            GameRecord::ChineseCheckers { board, hash } => Some((hash, board)),
        }
    }

    pub fn restore(self, board: Option<Arc<Board>>) -> Result<Tournament, Unsound> {
        let (plan, field) = (self.plan(board)?, self.entrants.len());
        if field > plan.format.most_entrants() {
            return Err(Unsound::Field("list of entrants"));
        } else if self.rounds.len() > plan.rounds_for(field)
            || !self.rounds.iter().all(|round| round.fits(field))
        {
            return Err(Unsound::Field("list of rounds"));
        }
        let stage = STAGES.iter().find(|(_, name)| *name == self.stage);
        Ok(Tournament {
            id: self.id,
            guild: self.guild,
            channel: self.channel,
            plan,
            creator: self.creator,
            stage: stage.ok_or(Unsound::Field("stage"))?.0,
            opened: self.opened,
            starts: self.starts,
            series_began: self.series_began,
            entrants: self.entrants.into_iter().map(Entrant::from).collect(),
            rounds: self.rounds.into_iter().map(Round::from).collect(),
            revision: self.revision,
            shown: self.shown,
            announced: self.announced,
        })
    }

    fn plan(&self, board: Option<Arc<Board>>) -> Result<Plan, Unsound> {
        let repeat = |name| Repeat::named(name).ok_or(Unsound::Field("repeat"));
        Ok(Plan {
            name: self.name.clone(),
            format: Format::named(&self.system).ok_or(Unsound::Field("system"))?,
            rounds: self.rounds_asked,
            game: match self.game {
                GameRecord::Checkers {} => Game::Checkers(checkers::Game::new(Position::START)),
                GameRecord::Variant { rules } => {
                    Game::Checkers(checkers::Game::new(Position::start(rules)))
                }
                GameRecord::ChineseCheckers { .. } => {
                    let game = chinese::Game::new(board.ok_or(Unsound::Board)?, 2, None);
                    Game::Chinese(game.map_err(Unsound::Setup)?).renewed()
                }
            },
            terms: Terms {
                clock: Clock::named(&self.clock).ok_or(Unsound::Field("clock"))?,
                level: Level::Medium,
                coaching: None,
                language: self.language,
                rated: self.rated,
                tournament: self.tournament_rules,
                first: First::Me,
            },
            repeat: self.repeat.as_deref().map(repeat).transpose()?,
        })
    }
}

impl EntrantRecord {
    fn of(entrant: &Entrant) -> Self {
        Self {
            person: (entrant.person.clone()).map(|Person { id, name }| PersonRecord { id, name }),
            withdrawn: entrant.withdrawn,
        }
    }
}

impl From<EntrantRecord> for Entrant {
    fn from(record: EntrantRecord) -> Self {
        Self {
            person: (record.person).map(|PersonRecord { id, name }| Person { id, name }),
            withdrawn: record.withdrawn,
        }
    }
}

impl RoundRecord {
    fn of(round: &Round) -> Self {
        let bout = |bout: &Bout| (bout.table, bout.players, bout.score.map(ScoreRecord::from));
        Self {
            bouts: round.bouts.iter().map(bout).collect(),
            byes: round.byes.clone(),
            through: round.through.clone(),
        }
    }

    /// Whether all whom it names are in a field of this size.
    fn fits(&self, field: usize) -> bool {
        let players = self.bouts.iter().flat_map(|(_, players, _)| players);
        (players.chain(&self.byes).chain(&self.through)).all(|entrant| *entrant < field)
    }
}

impl From<RoundRecord> for Round {
    fn from(record: RoundRecord) -> Self {
        let bout = |(table, players, score): (_, _, Option<ScoreRecord>)| Bout {
            table,
            players,
            score: score.map(Score::from),
        };
        Self {
            bouts: record.bouts.into_iter().map(bout).collect(),
            byes: record.byes,
            through: record.through,
        }
    }
}

impl From<Score> for ScoreRecord {
    fn from(score: Score) -> Self {
        match score {
            Score::Won(0) => Self::FirstWon,
            Score::Won(_) => Self::SecondWon,
            Score::Forfeited(0) => Self::FirstForfeited,
            Score::Forfeited(_) => Self::SecondForfeited,
            Score::Draw => Self::Draw,
            Score::Unfinished => Self::Unfinished,
            Score::Void => Self::Void,
        }
    }
}

impl From<ScoreRecord> for Score {
    fn from(record: ScoreRecord) -> Self {
        match record {
            ScoreRecord::FirstWon => Self::Won(0),
            ScoreRecord::SecondWon => Self::Won(1),
            ScoreRecord::FirstForfeited => Self::Forfeited(0),
            ScoreRecord::SecondForfeited => Self::Forfeited(1),
            ScoreRecord::Draw => Self::Draw,
            ScoreRecord::Unfinished => Self::Unfinished,
            ScoreRecord::Void => Self::Void,
        }
    }
}
