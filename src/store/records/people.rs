//! Records about people: their settings, their standings, and the lists of their games.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use skillratings::glicko2::Glicko2Rating;

use crate::{
    engine::Level,
    table::{
        ChannelId, Form, GuildId, Language, Meetings, Millis, Placings, Profile, Ranked, Rivalry,
        Standing, Table, TableId, Tally, UserId, practice::Practice,
    },
};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct ProfileRecord {
    fixed_board: bool,
    no_pings: bool,
    high_contrast: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    language: Option<Language>,
    puzzle_day: u32,
    puzzle_streak: u32,
    best_puzzle_streak: u32,
}

impl ProfileRecord {
    pub fn of(profile: &Profile) -> Self {
        Self {
            fixed_board: profile.fixed_board,
            no_pings: profile.no_pings,
            high_contrast: profile.high_contrast,
            language: profile.language,
            puzzle_day: profile.puzzle_day,
            puzzle_streak: profile.puzzle_streak,
            best_puzzle_streak: profile.best_puzzle_streak,
        }
    }
}

impl From<ProfileRecord> for Profile {
    fn from(record: ProfileRecord) -> Self {
        Self {
            fixed_board: record.fixed_board,
            no_pings: record.no_pings,
            high_contrast: record.high_contrast,
            language: record.language,
            puzzle_day: record.puzzle_day,
            puzzle_streak: record.puzzle_streak,
            best_puzzle_streak: record.best_puzzle_streak,
        }
    }
}

/// An entry in a person's or a channel's list of games.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Listing {
    pub table: TableId,
    pub guild: GuildId,
    pub channel: ChannelId,
    pub started: Millis,
    pub watched: bool,
}

impl Listing {
    pub(super) fn of(table: &Table) -> Self {
        let Table {
            id,
            guild,
            channel,
            started,
            watched,
            ..
        } = *table;
        Self {
            table: id,
            guild,
            channel,
            started,
            watched,
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct ForgetRequest {
    pub guild: GuildId,
    pub user: UserId,
}

#[derive(Serialize, Deserialize)]
pub struct StandingRecord {
    pub user: UserId,
    rating: f64,
    deviation: f64,
    volatility: f64,
    last_rated: Millis,
    history: Vec<f64>,
    /// Wins, draws and losses.
    rated: [u32; 3],
    casual: [u32; 3],
    against_bots: [u32; 3],
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    crowds: Vec<PlacingsRecord>,
    streak: u32,
    best_streak: u32,
    best_bot: Option<Level>,
    /// The practice rating's history.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    practice: Vec<i32>,
    /// The first release neither writes nor keeps it.
    meetings: Option<MeetingsRecord>,
}

#[derive(Serialize, Deserialize)]
struct MeetingsRecord {
    /// Each opponent, the wins, draws and losses against them, and when the last rated game with them ended.
    rivals: Vec<(UserId, [u32; 3], Option<Millis>)>,
    rated_opponents: u32,
    month: FormRecord,
}

#[derive(Serialize, Deserialize)]
struct FormRecord {
    rating: f64,
    deviation: f64,
    volatility: f64,
    last_rated: Millis,
    games: u32,
    opponents: u32,
}

/// Someone's games of one size, from three players up.
#[derive(Serialize, Deserialize)]
struct PlacingsRecord {
    players: usize,
    /// Each place, and how often it was taken.
    places: Vec<(usize, u32)>,
    draws: u32,
}

impl StandingRecord {
    pub fn of(user: UserId, standing: &Standing) -> Self {
        let Glicko2Rating {
            rating,
            deviation,
            volatility,
        } = standing.rating;
        Self {
            user,
            rating,
            deviation,
            volatility,
            last_rated: standing.last_rated,
            history: standing.history.clone(),
            rated: standing.rated.into(),
            casual: standing.casual.into(),
            against_bots: standing.against_bots.into(),
            crowds: Vec::from_iter(standing.crowds.iter().map(|(&players, placings)| {
                PlacingsRecord {
                    players,
                    places: Vec::from_iter(placings.places.clone()),
                    draws: placings.draws,
                }
            })),
            streak: standing.streak,
            best_streak: standing.best_streak,
            best_bot: standing.best_bot,
            practice: standing.practice.history.clone(),
            meetings: (!standing.needs_recount).then(|| MeetingsRecord::of(&standing.meetings)),
        }
    }

    pub fn ranked(self) -> Option<Ranked> {
        Ranked::of(self.user, &self.into())
    }
}

impl From<StandingRecord> for Standing {
    fn from(record: StandingRecord) -> Self {
        let crowd = |PlacingsRecord {
                         players,
                         places,
                         draws,
                     }| {
            let places = BTreeMap::from_iter(places);
            (players, Placings { places, draws })
        };
        Self {
            rating: Glicko2Rating {
                rating: record.rating,
                deviation: record.deviation,
                volatility: record.volatility,
            },
            last_rated: record.last_rated,
            history: record.history,
            rated: record.rated.into(),
            casual: record.casual.into(),
            against_bots: record.against_bots.into(),
            crowds: record.crowds.into_iter().map(crowd).collect(),
            streak: record.streak,
            best_streak: record.best_streak,
            best_bot: record.best_bot,
            practice: Practice {
                history: record.practice,
            },
            needs_recount: record.meetings.is_none()
                && [record.rated, record.casual] != [[0; 3]; 2],
            meetings: record.meetings.map(Meetings::from).unwrap_or_default(),
        }
    }
}

impl MeetingsRecord {
    fn of(meetings: &Meetings) -> Self {
        let rival = |(user, rivalry): (&UserId, &Rivalry)| {
            (*user, rivalry.tally.into(), rivalry.last_rated)
        };
        let month = meetings.month;
        Self {
            rivals: meetings.rivals.iter().map(rival).collect(),
            rated_opponents: meetings.rated_opponents,
            month: FormRecord {
                rating: month.rating.rating,
                deviation: month.rating.deviation,
                volatility: month.rating.volatility,
                last_rated: month.last_rated,
                games: month.games,
                opponents: month.opponents,
            },
        }
    }
}

impl From<MeetingsRecord> for Meetings {
    fn from(record: MeetingsRecord) -> Self {
        let rival = |(user, counts, last_rated)| {
            let tally = Tally::from(counts);
            (user, Rivalry { tally, last_rated })
        };
        let month = record.month;
        Self {
            rivals: record.rivals.into_iter().map(rival).collect(),
            rated_opponents: record.rated_opponents,
            month: Form {
                rating: Glicko2Rating {
                    rating: month.rating,
                    deviation: month.deviation,
                    volatility: month.volatility,
                },
                last_rated: month.last_rated,
                games: month.games,
                opponents: month.opponents,
            },
        }
    }
}

impl From<Tally> for [u32; 3] {
    fn from(tally: Tally) -> Self {
        [tally.wins, tally.draws, tally.losses]
    }
}

impl From<[u32; 3]> for Tally {
    fn from([wins, draws, losses]: [u32; 3]) -> Self {
        Self {
            wins,
            draws,
            losses,
        }
    }
}
