//! Names, lists and other small pieces that many views share.

use super::{
    Language, coaching,
    markup::{mention, plain},
    say,
    scene::PEG_LOOKS,
};
use crate::{
    engine::Level,
    rules::{
        Discipline, Game,
        checkers::{Colour, Side, Variant},
        chinese::DEFAULT_BOARD,
    },
    table::{
        Clock, DAY, HOUR, MINUTE, Occupant, Pairing, RATED_GAMES_A_DAY, SECOND, Seat, Table, Tally,
        Unrated,
    },
    tournament::NAMELESS,
};

/// A list with no word before its last item.
pub fn series(language: Language, items: &[String]) -> String {
    items.join(&say!(language, "list-separator"))
}

/// A list of which every item is meant.
pub fn all_of(language: Language, items: impl IntoIterator<Item = String>) -> String {
    match &items.into_iter().collect::<Vec<_>>()[..] {
        [rest @ .., last] if !rest.is_empty() => say!(
            language,
            "list-and",
            items = series(language, rest),
            last = last
        ),
        few => few.concat(),
    }
}

/// A list to choose from.
pub fn one_of(language: Language, items: &[String]) -> String {
    match items {
        [rest @ .., last] if !rest.is_empty() => say!(
            language,
            "list-or",
            items = series(language, rest),
            last = last
        ),
        few => few.concat(),
    }
}

pub fn decimal(language: Language, number: f64, places: usize) -> String {
    format!("{number:.places$}").replace('.', &say!(language, "decimal-mark"))
}

/// What a board is called. One that has been added has its own name in every language.
pub fn board(language: Language, name: &str) -> String {
    let known = language.try_part("name-of-board", Some(name), &Default::default());
    known.unwrap_or_else(|| name.to_owned())
}

/// The game, with its board unless that is the usual one.
pub fn title_on(language: Language, discipline: Discipline, board: Option<&str>) -> String {
    match board.filter(|board| *board != DEFAULT_BOARD) {
        Some(board) => say!(
            language,
            "title-on-board",
            game = discipline.name(),
            board = plain(&self::board(language, board), 40)
        ),
        None => say!(language, "game-title", game = discipline.name()),
    }
}

pub fn title(language: Language, game: &Game) -> String {
    title_on(language, game.discipline(), game.board_name())
}

/// The `$side` by which a language file knows a player.
pub fn side(discipline: Discipline, player: usize) -> &'static str {
    match discipline {
        Discipline::Checkers(variant) => checkers_side(variant, Side::BOTH[player]),
        Discipline::ChineseCheckers => PEG_LOOKS[player].side,
    }
}

pub fn checkers_side(variant: Variant, side: Side) -> &'static str {
    colour(variant.colour(side))
}

pub fn colour(colour: Colour) -> &'static str {
    match colour {
        Colour::Red => "red",
        Colour::Black => "black",
        Colour::White => "white",
    }
}

/// A side as it looks on the board.
pub fn badge(discipline: Discipline, player: usize) -> String {
    match discipline {
        Discipline::Checkers(variant) => match variant.colour(Side::BOTH[player]) {
            Colour::Red => "🔴",
            Colour::Black => "⚫",
            Colour::White => "⚪",
        }
        .to_owned(),
        Discipline::ChineseCheckers => {
            format!("{} {}", PEG_LOOKS[player].emoji, PEG_LOOKS[player].mark)
        }
    }
}

/// An occupant as unescaped text, for records and autocomplete. A bot with no `level` is at `level:auto`.
pub fn name(language: Language, occupant: &Occupant, level: impl Into<Option<Level>>) -> String {
    match occupant {
        Occupant::Person(person) => person.name.clone(),
        Occupant::Bot => match level.into() {
            Some(level) => say!(language, "name-bot", level = level.name()),
            None => say!(language, "name-bot-auto"),
        },
        Occupant::Anonymous => say!(language, "name-anonymous"),
    }
}

/// An occupant in a message, where a person is mentioned.
pub fn mentioned(
    language: Language,
    occupant: &Occupant,
    level: impl Into<Option<Level>>,
) -> String {
    match occupant {
        Occupant::Person(person) => mention(person.id),
        Occupant::Bot | Occupant::Anonymous => name(language, occupant, level),
    }
}

/// Who sits in a seat.
pub fn occupant(language: Language, table: &Table, seat: usize) -> String {
    mentioned(
        language,
        &table.seats[seat].occupant,
        table.terms.fixed_level(),
    )
}

/// What a sentence about a seat needs: its `$who`, `$player` and `$side`.
///
/// It names the player, unless another seat has the same name.
pub fn named(
    language: Language,
    table: &Table,
    seat: usize,
) -> (&'static str, String, &'static str) {
    let occupant = &table.seats[seat].occupant;
    let namesakes = table.seats.iter().filter(|it| it.occupant == *occupant);
    let who = if namesakes.count() > 1 {
        "side"
    } else {
        "player"
    };
    let player = match occupant {
        Occupant::Bot => say!(language, "name-kingme"),
        Occupant::Person(_) | Occupant::Anonymous => mentioned(language, occupant, None),
    };
    (who, player, side(table.game.discipline(), seat))
}

/// That a move was played, by somebody as [`named`] gives them.
pub fn played(
    language: Language,
    (who, player, side): (&str, String, &str),
    name: &str,
    captures: usize,
) -> String {
    match captures {
        0 => say!(language, "played", who = who, player = player, side = side, move = name),
        count => {
            say!(language, "played-jump", who = who, player = player, side = side, move = name, count = count)
        }
    }
}

/// A side with its player.
pub fn player(language: Language, table: &Table, seat: usize) -> String {
    format!(
        "{} {}",
        badge(table.game.discipline(), seat),
        occupant(language, table, seat)
    )
}

/// The `$how` of a seat whose person has left the game.
pub fn departure(seat: &Seat) -> Option<&'static str> {
    seat.left
        .map(|_| if seat.timed_out { "time" } else { "left" })
}

/// The game and its terms, on one line.
pub fn terms(language: Language, table: &Table) -> String {
    let mut parts = vec![title(language, &table.game)];
    if let Some(practice) = coaching::practice_terms(language, table) {
        parts.push(practice);
    } else if table.is_set_up() {
        parts.push(match &table.game {
            Game::Chinese(game) if !table.is_taken_up() => {
                say!(language, "terms-pegs", count = game.pegs_each())
            }
            Game::Checkers(_) | Game::Chinese(_) => say!(language, "terms-set-up"),
        });
    }
    if table.terms.tournament {
        parts.push(say!(language, "terms-tournament"));
    }
    if !table.watched {
        parts.extend([clock(language, table.terms.clock), rated(language, table)]);
    }
    parts.join(" · ")
}

pub fn clock(language: Language, clock: Clock) -> String {
    match clock {
        Clock::PerGame { time, increment } => say!(
            language,
            "terms-game-clock",
            minutes = time / MINUTE,
            seconds = increment / SECOND
        ),
        Clock::PerMove(time @ DAY..) => say!(language, "terms-days", count = time / DAY),
        Clock::PerMove(time @ HOUR..) => say!(language, "terms-hours", count = time / HOUR),
        Clock::PerMove(time @ MINUTE..) => say!(language, "terms-minutes", count = time / MINUTE),
        Clock::PerMove(time) => say!(language, "terms-seconds", count = time / SECOND),
    }
}

/// A tournament's name, as text that cannot format or mention.
pub fn event(language: Language, table: &Table, pairing: &Pairing) -> String {
    match pairing.event.as_str() {
        NAMELESS => say!(
            language,
            "tournament-nameless",
            game = table.game.discipline().name()
        ),
        name => plain(name, 60),
    }
}

/// Both sides' points, as in `2½–1½`.
pub fn score(
    Tally {
        wins,
        draws,
        losses,
    }: Tally,
) -> String {
    let points = |wins: u32| match (wins + draws / 2, draws % 2) {
        (whole, 0) => whole.to_string(),
        (0, _) => "½".to_owned(),
        (whole, _) => format!("{whole}½"),
    };
    format!("{}–{}", points(wins), points(losses))
}

/// What the two players of a rematch have done before it.
pub fn head_to_head(language: Language, table: &Table) -> Vec<String> {
    let Some((past, pair)) = table.head_to_head.zip(table.pair()) else {
        return Vec::new();
    };
    let [first, second] = pair.map(mention);
    let mut lines = Vec::from_iter((past.tally.games() > 0).then(|| {
        say!(
            language,
            "head-to-head",
            first = first,
            score = score(past.tally),
            second = second
        )
    }));
    for (user, count) in pair.into_iter().zip(past.tournaments_won) {
        lines.extend((count > 0).then(|| {
            say!(
                language,
                "tournaments-won",
                player = mention(user),
                count = count
            )
        }));
    }
    lines
}

/// Why a game that would be rated is not, if its players have had enough of those today.
pub fn daily_limit(language: Language, table: &Table) -> Option<String> {
    (table.unrated() == Some(Unrated::DailyLimit))
        .then(|| say!(language, "daily-limit", count = RATED_GAMES_A_DAY))
}

fn rated(language: Language, table: &Table) -> String {
    match table.unrated() {
        None => say!(language, "terms-rated"),
        Some(
            Unrated::NotTwoPeople
            | Unrated::NotInServer
            | Unrated::CannotPost
            | Unrated::SetUp
            | Unrated::DailyLimit
            | Unrated::NoResult,
        ) => say!(language, "terms-unrated"),
        Some(Unrated::Casual) => say!(language, "terms-casual"),
        Some(Unrated::Takeback) => say!(language, "terms-takeback"),
        Some(Unrated::Hint) => say!(language, "terms-hint"),
        Some(Unrated::Forfeit) => say!(language, "terms-forfeit"),
        Some(Unrated::TooShort) => say!(language, "terms-too-short"),
    }
}
