//! The picture of a finished tournament: a Swiss round by round, a round robin player by player, or a bracket.

use super::results::points;
use crate::{
    tournament::{Bout, Format, Points, Round, Score, Tournament},
    view::{
        Language, say,
        scene::{Cell, Chart, CrossTable, Fate, ResultsScene},
    },
};

pub fn of(language: Language, tournament: &Tournament) -> ResultsScene {
    let (lines, format) = (tournament.standings(), tournament.plan.format);
    let mut places = vec![0; lines.len()];
    (lines.iter().zip(1..)).for_each(|(line, place)| places[line.entrant] = place);
    let table = |over_cells: String, key: Vec<Cell>, cells: &dyn Fn(usize) -> Vec<Cell>| {
        let rows = (lines.iter()).map(|line| (cells(line.entrant), points(line.points)));
        let rows: Vec<_> = rows.collect();
        let occurs = |kind: &Cell| {
            let mut all = rows.iter().flat_map(|(cells, _)| cells);
            all.any(|cell| cell.fate == kind.fate)
        };
        let explained = |cell: Cell| (cell.clone(), meaning(language, cell.fate));
        Chart::CrossTable(CrossTable {
            heads: [
                say!(language, "caption-place"),
                over_cells,
                say!(language, "caption-points"),
            ],
            key: key.into_iter().filter(occurs).map(explained).collect(),
            rows,
        })
    };
    let results = [Points::WIN, Points::DRAW, Points::LOSS];
    let chart = match format {
        Format::Swiss => {
            let key = results.map(|scored| against(scored, "")).into_iter();
            let key = key.chain([bye()]).collect();
            table(say!(language, "caption-round"), key, &|entrant| {
                let cell = |round| in_round(round, entrant, &places);
                tournament.rounds.iter().map(cell).collect()
            })
        }
        Format::RoundRobin => {
            let key = results.map(scoring).to_vec();
            table(say!(language, "caption-against"), key, &|entrant| {
                let mut cells = vec![unplayed(); places.len()];
                for (opponent, scored) in tournament.bouts().filter_map(|it| result(it, entrant)) {
                    cells[places[opponent] - 1] = scoring(scored);
                }
                cells
            })
        }
        Format::Knockout => {
            let placed = |slots: Vec<Option<usize>>| {
                Vec::from_iter(slots.into_iter().map(|slot| Some(places[slot?])))
            };
            Chart::Bracket(tournament.bracket().into_iter().map(placed).collect())
        }
    };
    let has_byes = tournament.rounds.iter().any(|round| !round.byes.is_empty());
    ResultsScene {
        title: say!(
            language,
            "caption-results",
            format = format.name(),
            count = lines.len()
        ),
        note: match format {
            Format::Swiss => say!(language, "caption-swiss"),
            Format::RoundRobin if has_byes => say!(language, "caption-round-robin-byes"),
            Format::RoundRobin => say!(language, "caption-round-robin"),
            Format::Knockout => say!(language, "caption-bracket"),
        },
        chart,
    }
}

/// Whom `entrant` met in this game and what they scored, if they played it.
fn result(bout: &Bout, entrant: usize) -> Option<(usize, Points)> {
    let seat = bout.players.iter().position(|player| *player == entrant)?;
    Some((
        bout.players[1 - seat],
        bout.score.and_then(Score::points)?[seat],
    ))
}

fn in_round(round: &Round, entrant: usize, places: &[usize]) -> Cell {
    match round.bouts.iter().find_map(|bout| result(bout, entrant)) {
        Some((opponent, scored)) => against(scored, &places[opponent].to_string()),
        None if round.byes.contains(&entrant) => bye(),
        None => unplayed(),
    }
}

fn fate(scored: Points) -> (Fate, char) {
    match scored {
        Points::WIN => (Fate::Won, '+'),
        Points::DRAW => (Fate::Drew, '='),
        _ => (Fate::Lost, '−'),
    }
}

/// The sign tells the result to those who cannot tell the colours apart.
fn against(scored: Points, place: &str) -> Cell {
    let (fate, sign) = fate(scored);
    let text = format!("{sign}{place}");
    Cell { fate, text }
}

fn scoring(scored: Points) -> Cell {
    Cell {
        fate: fate(scored).0,
        text: points(scored),
    }
}

fn bye() -> Cell {
    Cell {
        fate: Fate::Bye,
        text: "•".to_owned(),
    }
}

fn unplayed() -> Cell {
    Cell {
        fate: Fate::Unplayed,
        text: String::new(),
    }
}

fn meaning(language: Language, fate: Fate) -> String {
    match fate {
        Fate::Won => say!(language, "caption-won"),
        Fate::Drew => say!(language, "caption-drew"),
        Fate::Lost => say!(language, "caption-lost"),
        Fate::Bye => say!(language, "caption-bye"),
        Fate::Unplayed => String::new(),
    }
}
