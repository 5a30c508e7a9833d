//! A table as it stands: the part that every page shows, and the part that is one player's own.

use serde::Serialize;

use super::{
    moves::{self, Step},
    text::unmarked,
};
use crate::{
    table::{Millis, Occupant, Question, Stage, Table, UserId},
    view::{
        Button, Language, Plain, Press, Remark, TablePress, coaching, commentary, ending, say,
        variants, words,
    },
};

/// Something that has just happened, which the table itself no longer tells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aside {
    TakenBack,
    Refused(Question),
    Withdrawn(Question, usize),
}

impl Aside {
    /// What the step to `after` leaves to be said. `standing` was said before it, and lasts until a move or a question.
    pub fn of(before: &Table, after: &Table, standing: Option<Self>) -> Option<Self> {
        if after.game.plies() < before.game.plies() {
            return Some(Self::TakenBack);
        } else if after.counter != before.counter || after.question().is_some() {
            return None;
        }
        let Some((question, offer)) = before.question() else {
            return standing;
        };
        let asker = &after.seats[offer.by];
        let wait = match question {
            Question::Draw => asker.draw_wait,
            Question::Undo => asker.undo_wait,
        };
        after.lapsed.is_none().then_some(match wait {
            0 => Self::Withdrawn(question, offer.by),
            _ => Self::Refused(question),
        })
    }

    fn text(self, language: Language, table: &Table) -> Option<String> {
        Some(match self {
            Self::TakenBack => Remark::TakenBack.text(language),
            Self::Refused(question) => say!(language, "touch-refused", question = question.name()),
            Self::Withdrawn(question, by) => {
                Remark::Retracted(table.seats[by].user()?, question).text(language)
            }
        })
    }
}

#[derive(Serialize)]
pub struct Common {
    counter: u32,
    pieces: String,
    turn: Option<usize>,
    players: Vec<Player>,
    clock: Option<Clock>,
    terms: String,
    status: String,
    notes: Vec<String>,
    over: bool,
    /// For players and onlookers alike.
    buttons: Vec<Control>,
}

#[derive(Serialize)]
struct Player {
    name: String,
    bot: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    place: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    note: Option<String>,
}

#[derive(Serialize)]
struct Clock {
    left: Vec<Millis>,
    running: Option<usize>,
    at: Millis,
}

/// `rematch` is the table of one that has been offered or has begun.
pub fn common(
    language: Language,
    table: &Table,
    aside: Option<Aside>,
    rematch: Option<&Table>,
    now: Millis,
) -> Common {
    let seats = 0..table.seats.len();
    let mut lines = match table.turn() {
        Some(turn) => during(language, table, turn, aside),
        None => afterwards(language, table, rematch),
    }
    .into_iter()
    .map(|line| unmarked(table, &line));
    Common {
        counter: table.counter,
        pieces: moves::pieces(&table.game),
        turn: table.turn(),
        clock: (table.is_playing() && !table.watched).then(|| Clock {
            left: (seats.clone().map(|seat| table.time_left(seat, now))).collect(),
            running: table.turn().filter(|_| table.clock_runs()),
            at: now,
        }),
        players: seats.map(|seat| player(language, table, seat)).collect(),
        terms: terms(language, table),
        status: lines.next().unwrap_or_default(),
        notes: lines.collect(),
        over: !table.is_playing(),
        buttons: Vec::from_iter(
            (table.outcome().is_some() && table.game.plies() > 0).then(|| {
                Control::new(say!(language, "button-review"), &Plain::Review.on(table.id))
            }),
        ),
    }
}

/// Under any tournament's round, and without the title that they begin with, which the page has over them.
fn terms(language: Language, table: &Table) -> String {
    let (all, title) = (
        words::terms(language, table),
        words::title(language, &table.game),
    );
    let rest = all.strip_prefix(&title).unwrap_or(&all);
    let rest = rest.trim_start_matches([' ', '·']);
    let round = table.pairing.as_ref().map(|pairing| {
        let event = words::event(language, table, pairing);
        say!(
            language,
            "paired-heading",
            event = event,
            round = pairing.round
        ) + "\n"
    });
    unmarked(table, &(round.unwrap_or_default() + rest))
}

fn player(language: Language, table: &Table, index: usize) -> Player {
    let (seat, is_crowd) = (&table.seats[index], table.seats.len() > 2);
    let place = match table.outcome() {
        Some(outcome) => outcome.places.as_ref().map(|places| places[index]),
        None => table.settled_place(index),
    };
    let note = |place: usize| match words::departure(seat) {
        Some(how) => say!(language, "touch-place-left", place = place, how = how),
        None => say!(language, "place", place = place),
    };
    Player {
        name: player_name(language, table, index),
        bot: seat.played_by_bot(),
        place,
        note: place.filter(|_| is_crowd).map(note),
    }
}

pub fn player_name(language: Language, table: &Table, index: usize) -> String {
    match &table.seats[index].occupant {
        // Five of them, cut short to fit a phone, would all read the same.
        Occupant::Bot if table.seats.len() > 2 => {
            let side = words::side(table.game.discipline(), index);
            say!(language, "touch-bot", side = side)
        }
        occupant => words::name(language, occupant, table.terms.fixed_level()),
    }
}

/// Whose turn it is, and then the notes, the most pressing first.
fn during(language: Language, table: &Table, turn: usize, aside: Option<Aside>) -> Vec<String> {
    let side = words::side(table.game.discipline(), turn);
    let mut lines = vec![match (table.bot_to_move(), table.game.must_jump()) {
        (true, _) => say!(language, "touch-turn-bot", side = side),
        (false, true) => say!(language, "touch-turn-jump", side = side),
        (false, false) => say!(language, "touch-turn", side = side),
    }];
    lines.retain(|_| !table.waits_for_undo());
    lines.extend(commentary::question(language, table));
    lines.extend(coaching::outlook(language, table));
    lines.extend(aside.and_then(|aside| aside.text(language, table)));
    lines.extend(commentary::first_move(language, table));
    lines.extend(commentary::lapse(language, table));
    lines.extend(commentary::claim(language, table));
    lines.extend(commentary::stall(language, &table.game));
    lines.extend(variants::most_pieces(language, &table.game));
    lines.extend(commentary::ballot(language, table));
    let starting = commentary::is_starting(table);
    lines.extend(variants::rules_line(language, &table.game).filter(|_| starting));
    lines.extend(commentary::hints(language, table));
    lines
}

/// The result, and then the notes.
fn afterwards(language: Language, table: &Table, rematch: Option<&Table>) -> Vec<String> {
    let Some(outcome) = table.outcome() else {
        return Vec::new();
    };
    let ending = ending::of(language, table, outcome);
    let mut lines: Vec<String> = ending.lines().map(str::to_owned).collect();
    // Among three or more it ends with a line for each place, which the page has beside the names.
    if outcome.places.is_some() && table.seats.len() > 2 {
        lines.truncate(lines.len().saturating_sub(table.seats.len()).max(1));
    }
    lines.extend(rematch.map(|rematch| {
        let player = words::occupant(language, rematch, 0);
        match rematch.stage {
            Stage::Playing | Stage::Finished(_) => say!(language, "touch-rematch-begun"),
            Stage::Closed(_) => say!(language, "touch-rematch-off"),
            _ => say!(language, "touch-rematch-offered", player = player),
        }
    }));
    lines.extend(ending::rating_changes(language, table, outcome));
    lines.extend(coaching::rating_change(language, outcome));
    lines
}

#[derive(Serialize)]
pub struct Own {
    seat: Option<usize>,
    pub(super) moves: Vec<Step>,
    pub(super) queueable: Vec<Step>,
    status: Option<String>,
    pub(super) buttons: Vec<Control>,
}

/// A button. Its id is that of the chat's button which does the same.
#[derive(Clone, Debug, Serialize)]
pub struct Control {
    pub(super) id: String,
    pub(super) kind: &'static str,
    pub(super) label: String,
    pub(super) disabled: bool,
}

impl Control {
    fn new(label: String, press: &Press) -> Self {
        let kind = match press {
            Press::Table(_, press) => match press {
                TablePress::Plain(Plain::Hint) => "hint",
                TablePress::Undo(_) => "undo",
                TablePress::Plain(Plain::Draw) => "draw",
                TablePress::Plain(Plain::AskResign) => "resign",
                TablePress::Plain(Plain::Rematch) => "rematch",
                TablePress::Plain(Plain::Review) => "review",
                TablePress::Plain(Plain::NextLevel | Plain::NextEnding) => "yes",
                TablePress::AnswerDraw(_, true) | TablePress::AnswerUndo(_, true) => "yes",
                TablePress::AnswerDraw(_, false) | TablePress::AnswerUndo(_, false) => "no",
                TablePress::Resign(_) => "danger",
                _ => "other",
            },
            _ => "other",
        };
        Self {
            id: press.to_string(),
            kind,
            label,
            disabled: false,
        }
    }

    /// `None` for a button of another table's, which a page cannot press.
    pub(super) fn of(table: &Table, button: &Button) -> Option<Self> {
        let press = Press::read(&button.id)?;
        matches!(press, Press::Table(id, _) if id == table.id)
            .then(|| Self::new(button.label.clone(), &press))
    }

    fn unless(self, disabled: bool) -> Self {
        Self { disabled, ..self }
    }
}

/// `None` for an onlooker.
pub fn own(
    language: Language,
    table: &Table,
    rematch: Option<&Table>,
    user: UserId,
) -> Option<Own> {
    table.people().contains(&user).then_some(())?;
    let seat = table.seat_of(user);
    let (mut moves, mut queueable, mut status) = (Vec::new(), Vec::new(), None);
    match seat {
        Some(_) if seat == table.turn() => {
            moves = moves::legal(&table.game);
            status = (!table.is_one_device()).then(|| match table.game.must_jump() {
                true => say!(language, "touch-your-jump"),
                false => say!(language, "touch-your-move"),
            });
        }
        Some(seat) => queueable = moves::queueable(&table.game, seat),
        None => {}
    }
    let buttons = match seat {
        Some(seat) => playing_buttons(language, table, user, seat),
        None if table.is_playing() || !table.allows_help() => Vec::new(),
        None => rematch_buttons(language, table, rematch, user),
    };
    Some(Own {
        seat,
        moves,
        queueable,
        status,
        buttons,
    })
}

fn playing_buttons(language: Language, table: &Table, user: UserId, seat: usize) -> Vec<Control> {
    let button = |label, press| Control::new(label, &Press::Table(table.id, press));
    let plain = |label, press| button(label, TablePress::Plain(press));
    let mut buttons = Vec::new();
    if table.allows_help() {
        let undo = TablePress::Undo(table.guard());
        let mut undo = button(say!(language, "button-undo"), undo);
        if (table.terms.ending()).is_some_and(|(_, outlook)| outlook.is_thrown_away()) {
            undo.kind = "mend";
        }
        buttons.extend([
            plain(say!(language, "button-hint"), Plain::Hint).unless(table.turn() != Some(seat)),
            undo.unless(table.undo_ply(seat).is_none()),
        ]);
    }
    buttons.push(plain(say!(language, "button-offer-draw"), Plain::Draw));
    buttons.push(plain(say!(language, "button-resign"), Plain::AskResign));
    let is_theirs = |seat: &usize| table.seats[*seat].user() == Some(user);
    let asked =
        (table.question()).filter(|(_, offer)| table.undecided(offer).iter().any(is_theirs));
    match asked.map(|(question, offer)| (question, offer.id)) {
        Some((Question::Draw, id)) => buttons.extend([
            button(
                say!(language, "button-accept-draw"),
                TablePress::AnswerDraw(id, true),
            ),
            button(
                say!(language, "button-decline-draw"),
                TablePress::AnswerDraw(id, false),
            ),
        ]),
        Some((Question::Undo, id)) => buttons.extend([
            button(
                say!(language, "button-allow-undo"),
                TablePress::AnswerUndo(id, true),
            ),
            button(
                say!(language, "button-refuse-undo"),
                TablePress::AnswerUndo(id, false),
            ),
        ]),
        None => {}
    }
    buttons
}

/// `Rematch` also accepts one, so a challenge needs only a way to say no.
fn rematch_buttons(
    language: Language,
    table: &Table,
    rematch: Option<&Table>,
    user: UserId,
) -> Vec<Control> {
    let standing = rematch.filter(|rematch| rematch.is_live());
    let is_seated = standing.is_some_and(|rematch| rematch.people().contains(&user));
    let again = Control::new(
        say!(language, "button-rematch"),
        &Plain::Rematch.on(table.id),
    );
    let challenge = standing.filter(|rematch| matches!(rematch.stage, Stage::Challenge { .. }));
    let no = challenge.map(|challenge| match is_seated {
        true => Control::new(
            say!(language, "button-withdraw"),
            &Plain::Cancel.on(challenge.id),
        ),
        false => Control::new(
            say!(language, "button-decline"),
            &Plain::Decline.on(challenge.id),
        ),
    });
    let onward = [
        (table.next_level()).map(|_| (say!(language, "button-next-level"), Plain::NextLevel)),
        (table.terms.ending()).map(|_| (say!(language, "button-next-ending"), Plain::NextEnding)),
    ];
    let onward = (onward.into_iter().flatten())
        .map(|(label, press)| Control::new(label, &press.on(table.id)).unless(is_seated));
    [again.unless(is_seated)]
        .into_iter()
        .chain(no)
        .chain(onward)
        .collect()
}
