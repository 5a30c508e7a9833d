//! A stored table's seats.

use serde::{Deserialize, Serialize};

use crate::table::{Millis, Occupant, Person, Seat, UserId};

#[derive(Serialize, Deserialize)]
pub struct PersonRecord {
    id: UserId,
    name: String,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum OccupantRecord {
    Person(PersonRecord),
    Bot,
    Anonymous,
}

#[derive(Serialize, Deserialize)]
pub struct SeatRecord {
    occupant: OccupantRecord,
    left: Option<usize>,
    #[serde(default)]
    timed_out: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    time: Option<Millis>,
    last_acted: Millis,
    hinted: bool,
    draw_wait: u8,
    undo_wait: u8,
}

impl PersonRecord {
    pub fn of(person: &Person) -> Self {
        Self {
            id: person.id,
            name: person.name.clone(),
        }
    }
}

impl From<PersonRecord> for Person {
    fn from(record: PersonRecord) -> Self {
        Self {
            id: record.id,
            name: record.name,
        }
    }
}

impl SeatRecord {
    pub fn of(seat: &Seat) -> Self {
        let Seat {
            left,
            timed_out,
            time,
            last_acted,
            hinted,
            draw_wait,
            undo_wait,
            ..
        } = *seat;
        let occupant = match &seat.occupant {
            Occupant::Person(person) => OccupantRecord::Person(PersonRecord::of(person)),
            Occupant::Bot => OccupantRecord::Bot,
            Occupant::Anonymous => OccupantRecord::Anonymous,
        };
        Self {
            occupant,
            left,
            timed_out,
            time,
            last_acted,
            hinted,
            draw_wait,
            undo_wait,
        }
    }
}

impl From<SeatRecord> for Seat {
    fn from(
        SeatRecord {
            occupant,
            left,
            timed_out,
            time,
            last_acted,
            hinted,
            draw_wait,
            undo_wait,
        }: SeatRecord,
    ) -> Self {
        let occupant = match occupant {
            OccupantRecord::Person(person) => Occupant::Person(person.into()),
            OccupantRecord::Bot => Occupant::Bot,
            OccupantRecord::Anonymous => Occupant::Anonymous,
        };
        Self {
            occupant,
            left,
            timed_out,
            time,
            last_acted,
            hinted,
            draw_wait,
            undo_wait,
        }
    }
}
