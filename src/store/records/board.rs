//! A board as it is stored.

use serde::{Deserialize, Serialize};

use crate::rules::chinese::{Board, BoardData, Hole};

/// A board as it was derived, so that no change to a reader alters an old game.
#[derive(Serialize, Deserialize)]
pub struct BoardRecord {
    names: Vec<String>,
    points: Vec<[f64; 3]>,
    steps: Vec<[Hole; 2]>,
    hops: Vec<[Hole; 3]>,
    homes: Vec<Vec<Hole>>,
    faces: Vec<Vec<Hole>>,
    poles: Option<[Hole; 2]>,
}

impl BoardRecord {
    pub fn of(board: &Board) -> Self {
        let BoardData {
            names,
            points,
            steps,
            hops,
            homes,
            faces,
            poles,
        } = board.data().clone();
        Self {
            names,
            points,
            steps,
            hops,
            homes,
            faces,
            poles,
        }
    }
}

impl From<BoardRecord> for BoardData {
    fn from(
        BoardRecord {
            names,
            points,
            steps,
            hops,
            homes,
            faces,
            poles,
        }: BoardRecord,
    ) -> Self {
        Self {
            names,
            points,
            steps,
            hops,
            homes,
            faces,
            poles,
        }
    }
}
