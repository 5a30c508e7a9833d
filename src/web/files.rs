//! The page's files, by their names in `assets/board/`.

macro_rules! assets {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../assets/board/", $name)))),*]
    };
}

pub const FILES: &[(&str, &str)] = assets![
    "index.html",
    "animation.js",
    "ball.js",
    "buttons.js",
    "colours.js",
    "connection.js",
    "dom.js",
    "flat.js",
    "gestures.js",
    "history.js",
    "icon.svg",
    "icons.js",
    "ink.js",
    "lens.js",
    "main.js",
    "match.js",
    "mesh.js",
    "painter.js",
    "places.js",
    "players.js",
    "pointers.js",
    "position.js",
    "solid.js",
    "sound.js",
    "space.js",
    "spin.js",
    "sprites.js",
    "stage.js",
    "style.css",
    "surface.js",
    "table.js",
    "talk.js",
    "viewpoint.js",
    "words.js",
];
