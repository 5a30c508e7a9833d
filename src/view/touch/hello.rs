//! What a page is told once: the board's shape, the sides and the words.

use std::{
    convert::Infallible,
    f32::consts::PI,
    sync::{Arc, LazyLock},
};

use glam::Vec3;
use quick_cache::sync::Cache;
use serde::Serialize;
use serde_json::{
    Value, json,
    value::{RawValue, to_raw_value},
};

use super::{moves, text};
use crate::{
    layout,
    rules::{Game, checkers::Variant, chinese::Board},
    table::{Millis, Profile, Table, UserId},
    view::{
        Language, say,
        scene::{Kit, PEG_LOOKS},
        words,
    },
};

/// By a board's hash or a variant's name. A crumpled solid takes milliseconds to shape.
static BOARDS: LazyLock<Cache<String, Arc<RawValue>>> = LazyLock::new(|| Cache::new(64));

pub fn hello(
    language: Language,
    table: &Table,
    user: UserId,
    profile: &Profile,
    now: Millis,
) -> impl Serialize + use<> {
    let (game, seats) = (&table.game, 0..table.seats.len());
    let mine = seats.filter(|seat| table.seats[*seat].user() == Some(user));
    let start = moves::pieces(&game.restarted());
    greeting(
        language,
        game,
        table.id.to_string(),
        start,
        mine.collect(),
        profile,
        now,
    )
}

/// `id` tells a page whether it has this board already, and the first of `mine` is at the bottom.
pub(super) fn greeting(
    language: Language,
    game: &Game,
    id: String,
    start: String,
    mine: Vec<usize>,
    profile: &Profile,
    now: Millis,
) -> impl Serialize + use<> {
    #[derive(Serialize)]
    struct Hello {
        board: Arc<RawValue>,
        #[serde(flatten)]
        rest: Value,
    }
    Hello {
        board: board(game),
        rest: json!({
            "type": "hello",
            "game": id,
            "title": text::unmarked_among(&[], &words::title(language, game)),
            "language": language.code(),
            "words": text::words(language),
            "sides": Value::from_iter((0..game.players()).map(|seat| side(language, game, seat))),
            "start": start,
            "mine": mine,
            "highContrast": profile.high_contrast,
            "now": now,
        }),
    }
}

fn side(language: Language, game: &Game, seat: usize) -> Value {
    let colour = words::side(game.discipline(), seat);
    let name = say!(language, "side", side = colour);
    match game {
        Game::Checkers(game) => json!({
            "colour": colour, "name": name, "mark": "", "home": [], "goal": [],
            "man": say!(language, "touch-man", side = colour),
            "king": say!(language, "touch-king", side = colour),
            "turn": if seat == game.variant().white().index() { 0.0 } else { PI },
        }),
        Game::Chinese(game) => json!({
            "colour": colour, "name": name, "mark": PEG_LOOKS[seat].mark,
            "home": game.home(seat), "goal": game.goal(seat),
            "man": say!(language, "touch-peg", side = colour), "king": "",
            "turn": layout::homeward_angle(game, seat),
        }),
    }
}

fn board(game: &Game) -> Arc<RawValue> {
    let key = (game.board()).map_or(game.discipline().name(), |board| board.hash());
    let Ok(described) = BOARDS.get_or_insert_with(key, || {
        let described = match game {
            Game::Checkers(game) => squares(game.variant()),
            Game::Chinese(game) => holes(game.board()),
        };
        Ok::<_, Infallible>(to_raw_value(&described).expect("it is JSON").into())
    });
    described
}

fn squares(variant: Variant) -> Value {
    let cell = |square| {
        let (row, column) = variant.cell(square);
        Vec3::new(column as f32, row as f32, 0.0)
    };
    json!({
        "shape": "squares",
        "names": Value::from_iter(variant.squares().map(|square| variant.square_name(square))),
        "points": rounded(&centred(variant.squares().map(cell).collect())),
        "size": variant.row().size, "kit": Kit::of(variant),
        "links": [], "faces": [], "normals": [], "closed": false,
    })
}

fn holes(board: &Board) -> Value {
    let (shape, points, normals) = if board.is_solid() {
        let points = layout::shape(board);
        let normals = layout::normals(board, &points);
        ("solid", points, normals)
    } else {
        let points = board.holes().map(|hole| layout::point(board, hole));
        ("holes", points.collect(), Vec::new())
    };
    let data = board.data();
    json!({
        "shape": shape, "names": data.names, "points": rounded(&centred(points)), "size": 0,
        "links": data.steps, "faces": data.faces, "normals": rounded(&normals), "closed": layout::is_closed(board),
    })
}

/// With the middle of the box round them at 0.
fn centred(points: Vec<Vec3>) -> Vec<Vec3> {
    let corner = |pick| points.iter().copied().reduce(pick).unwrap_or_default();
    let middle = corner(Vec3::min as fn(_, _) -> _).midpoint(corner(Vec3::max));
    points.iter().map(|point| point - middle).collect()
}

fn rounded(points: &[Vec3]) -> Vec<[f64; 3]> {
    let round = |x: f32| (f64::from(x) * 1e3).round() / 1e3;
    let points = points.iter();
    points.map(|point| point.to_array().map(round)).collect()
}
