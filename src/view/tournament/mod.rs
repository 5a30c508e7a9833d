//! A tournament's own message, and what is said to those who press its buttons.

mod chart;
mod refusal;
mod results;
#[cfg(test)]
mod tests;

pub use refusal::{Unfit, refusal};
pub use results::{Export, ending, standings};

use super::{
    Button, Language, MAX_TEXT, Message, Press, Style, TournamentPress,
    markup::{self, mention, plain},
    say, variants, words,
};
use crate::{
    table::{Occupant, SECOND, TournamentId},
    tournament::{Bout, Closure, LONGEST_NAME, Score, Stage, Tournament},
};

/// The most games of a round that its message lists, so that it fits a phone's screen.
const GAMES_LISTED: usize = 8;

/// The message that a tournament keeps in its channel.
pub fn message(language: Language, tournament: &Tournament) -> Message {
    let text = |most: usize| {
        let mut lines = vec![format!("### 🏆 {}", title(language, tournament))];
        lines.extend(match tournament.stage {
            Stage::Open => entries(language, tournament, most),
            Stage::Running => round(language, tournament, most),
            Stage::Finished => vec![results::verdict(language, tournament)],
            Stage::Closed(closure) => vec![closed(language, closure)],
        });
        lines.push(format!("-# {}", terms(language, tournament)));
        lines.join("\n")
    };
    let mut texts = [usize::MAX, 40].into_iter().map(text);
    let fitting = texts.find(|text| text.encode_utf16().count() <= MAX_TEXT);
    use TournamentPress::{Cancel, Export, Join, Leave, Standings, Start};
    let presses: &[_] = match tournament.stage {
        Stage::Open => &[Join, Leave, Start, Cancel],
        // `Leave` keeps its place, so that a second tap on `Start` withdraws nobody.
        Stage::Running => &[Standings, Leave, Export, Cancel],
        _ if tournament.has_started() => &[Standings, Export],
        _ => &[],
    };
    let buttons = (presses.iter()).map(|press| button(language, tournament.id, *press));
    Message::new(fitting.unwrap_or_else(|| text(10))).row(buttons)
}

/// For someone who asked for a new tournament, and was shown the one that is there.
pub fn one_at_a_time(language: Language) -> Message {
    Message::new(say!(language, "tournament-one-at-a-time"))
}

/// For someone who has just withdrawn, and may still be `playing`.
pub fn withdrawn(language: Language, playing: bool) -> Message {
    Message::new(match playing {
        true => say!(language, "tournament-withdrawn-playing"),
        false => say!(language, "tournament-withdrawn"),
    })
}

pub fn cancelled(language: Language) -> Message {
    Message::new(closed(language, Closure::Cancelled))
}

fn button(language: Language, id: TournamentId, press: TournamentPress) -> Button {
    let (label, style) = match press {
        TournamentPress::Join => (say!(language, "button-join"), Style::Success),
        TournamentPress::Leave => (say!(language, "button-leave"), Style::Secondary),
        TournamentPress::Start => (say!(language, "button-start"), Style::Primary),
        TournamentPress::Cancel => (say!(language, "button-cancel"), Style::Secondary),
        TournamentPress::YesCancel => (say!(language, "button-yes-cancel"), Style::Danger),
        TournamentPress::Standings => (say!(language, "button-standings"), Style::Primary),
        TournamentPress::Export => (say!(language, "button-export"), Style::Secondary),
    };
    Button::new(label, &Press::Tournament(id, press), style)
}

fn title(language: Language, tournament: &Tournament) -> String {
    let game = tournament.plan.game.discipline().name();
    match &tournament.plan.name {
        Some(name) => plain(name, LONGEST_NAME),
        None => say!(language, "tournament-nameless", game = game),
    }
}

fn entrant(language: Language, tournament: &Tournament, entrant: usize) -> String {
    let person = tournament.entrants[entrant].person.clone();
    let occupant = person.map_or(Occupant::Anonymous, Occupant::Person);
    words::mentioned(language, &occupant, tournament.plan.terms.level)
}

/// Up to `most` of these entrants, and how many more there are.
fn some_of(language: Language, tournament: &Tournament, all: &[usize], most: usize) -> String {
    let named = (all.iter().take(most)).map(|each| entrant(language, tournament, *each));
    let items = words::series(language, &Vec::from_iter(named));
    match all.len().saturating_sub(most) {
        0 => items,
        more => say!(language, "list-and-more", items = items, count = more),
    }
}

fn entries(language: Language, tournament: &Tournament, most: usize) -> Vec<String> {
    let (format, count) = (tournament.plan.format, tournament.entrants.len());
    let start = match (tournament.starts, tournament.creator) {
        (Some(at), _) => {
            let (date, when) = (format!("<t:{}:f>", at / SECOND), markup::relative(at));
            say!(language, "tournament-starts", date = date, when = when)
        }
        (None, Some(user)) => say!(language, "tournament-waits", creator = mention(user)),
        (None, None) => say!(language, "tournament-waits-for-moderator"),
    };
    let players = some_of(language, tournament, &Vec::from_iter(0..count), most);
    let mut lines = Vec::from_iter(variants::rules_line(language, &tournament.plan.game));
    lines.extend([
        say!(language, "tournament-explained", format = format.name()),
        start,
        say!(
            language,
            "tournament-entrants",
            count = count,
            most = format.most_entrants(),
            players = players
        ),
    ]);
    lines
}

/// The newest round, with the games that are still running first.
fn round(language: Language, tournament: &Tournament, most: usize) -> Vec<String> {
    let Some(last) = tournament.rounds.last() else {
        return Vec::new();
    };
    let mut lines = vec![say!(
        language,
        "tournament-round",
        round = tournament.rounds.len(),
        rounds = tournament.planned_rounds(),
        count = tournament.unscored().count()
    )];
    let mut bouts: Vec<&Bout> = last.bouts.iter().collect();
    bouts.sort_by_key(|bout| bout.score.is_some());
    let listed = bouts.iter().take(GAMES_LISTED);
    lines.extend(listed.map(|bout| format!("- {}", game(language, tournament, bout))));
    if let more @ 1.. = bouts.len().saturating_sub(GAMES_LISTED) {
        lines.push(say!(language, "tournament-more-games", count = more));
    }
    if !last.byes.is_empty() {
        let (players, count) = (
            some_of(language, tournament, &last.byes, most),
            last.byes.len(),
        );
        lines.push(say!(
            language,
            "tournament-byes",
            players = players,
            count = count
        ));
    }
    lines.push(say!(language, "tournament-find-game"));
    lines
}

fn game(language: Language, tournament: &Tournament, bout: &Bout) -> String {
    let [first, second] = (bout.players).map(|player| entrant(language, tournament, player));
    match bout.score.and_then(Score::points) {
        None => say!(language, "tournament-game", first = first, second = second),
        Some(points) => {
            let [one, other] = points.map(results::points);
            format!("{first} **{one}–{other}** {second}")
        }
    }
}

fn closed(language: Language, closure: Closure) -> String {
    match closure {
        Closure::Cancelled | Closure::Gone => say!(language, "tournament-cancelled"),
        Closure::TooFew => say!(language, "tournament-too-few"),
        Closure::Lapsed => say!(language, "tournament-lapsed"),
    }
}

fn terms(language: Language, tournament: &Tournament) -> String {
    let plan = &tournament.plan;
    let mut parts = vec![
        words::title(language, &plan.game),
        say!(language, "tournament-format", format = plan.format.name()),
    ];
    let rounds = plan.rounds.filter(|_| !tournament.has_started());
    parts.extend(rounds.map(|count| say!(language, "tournament-rounds", count = count)));
    parts.extend((plan.terms.tournament).then(|| say!(language, "terms-tournament")));
    parts.push(words::clock(language, plan.terms.clock));
    parts.push(match plan.terms.rated {
        true => say!(language, "terms-rated"),
        false => say!(language, "terms-casual"),
    });
    let repeat = (plan.repeat).filter(|_| !tournament.is_over() || tournament.has_sequel());
    parts.extend(repeat.map(|every| say!(language, "tournament-repeats", repeat = every.name())));
    parts.join(" · ")
}
