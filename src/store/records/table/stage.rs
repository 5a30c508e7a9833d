//! A stored table's stage: whom it waits for, or how it ended.

use serde::{Deserialize, Serialize};

use super::{Unsound, seat::PersonRecord};
use crate::table::{
    Guests, Millis, Outcome, Person, RatingChange, Stage, TableId, Termination, UserId,
};

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum StageRecord {
    Challenge {
        target: Option<PersonRecord>,
        rematch_of: Option<TableId>,
    },
    Lobby,
    /// A lobby that only `guests` may join.
    KeptLobby {
        guests: Vec<UserId>,
        rematch_of: Option<TableId>,
    },
    Playing,
    /// `ratings` holds each seat's before and after.
    Finished {
        places: Option<Vec<usize>>,
        termination: String,
        ended: Millis,
        ratings: Vec<[i32; 2]>,
        #[serde(skip_serializing_if = "Option::is_none")]
        practice: Option<[i16; 2]>,
    },
}

impl StageRecord {
    pub fn of(stage: &Stage) -> Self {
        match stage {
            Stage::Challenge { target, rematch_of } => Self::Challenge {
                target: target.as_ref().map(PersonRecord::of),
                rematch_of: *rematch_of,
            },
            Stage::Lobby(None) | Stage::Closed(_) => Self::Lobby,
            Stage::Lobby(Some(guests)) => Self::KeptLobby {
                guests: guests.people.clone(),
                rematch_of: guests.rematch_of,
            },
            Stage::Playing => Self::Playing,
            Stage::Finished(outcome) => Self::Finished {
                places: outcome.places.clone(),
                termination: outcome.termination.name().to_owned(),
                ended: outcome.ended,
                practice: outcome.practice,
                ratings: outcome
                    .ratings
                    .iter()
                    .map(|change| [change.before, change.after])
                    .collect(),
            },
        }
    }

    pub fn restore(self) -> Result<Stage, Unsound> {
        Ok(match self {
            Self::Challenge { target, rematch_of } => Stage::Challenge {
                target: target.map(Person::from),
                rematch_of,
            },
            Self::Lobby => Stage::Lobby(None),
            Self::KeptLobby { guests, rematch_of } => Stage::Lobby(Some(Guests {
                people: guests,
                rematch_of,
            })),
            Self::Playing => Stage::Playing,
            Self::Finished {
                places,
                termination,
                ended,
                ratings,
                practice,
            } => Stage::Finished(Outcome {
                places,
                termination: Termination::named(&termination)
                    .ok_or(Unsound::Field("termination"))?,
                ended,
                practice,
                ratings: ratings
                    .into_iter()
                    .map(|[before, after]| RatingChange { before, after })
                    .collect(),
            }),
        })
    }
}
