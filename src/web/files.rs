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
    "gauge.js",
    "gestures.js",
    "graph.js",
    "history.js",
    "icon.svg",
    "icons.js",
    "ink.js",
    "inquiry.js",
    "lens.js",
    "main.js",
    "match.js",
    "mesh.js",
    "pace.js",
    "painter.js",
    "places.js",
    "players.js",
    "pointers.js",
    "position.js",
    "proposals.js",
    "solid.js",
    "sound.js",
    "space.js",
    "spin.js",
    "sprites.js",
    "stage.js",
    "study.css",
    "study.js",
    "style.css",
    "surface.js",
    "table.js",
    "talk.js",
    "viewpoint.js",
    "words.js",
];

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_file_that_the_page_asks_for_is_served() {
        let between = |text: &'static str, before, after| {
            (text.split(before).skip(1)).filter_map(move |rest| rest.split(after).next())
        };
        for (name, text) in FILES {
            let code = text.lines().filter(|line| !line.contains("@import"));
            let imported = code.flat_map(|line| between(line, "from \"./", '"'));
            for wanted in imported.chain(between(text, "=\"board/", '"')) {
                let is_served = FILES.iter().any(|(name, _)| *name == wanted);
                assert!(is_served, "{name} asks for {wanted}");
            }
        }
    }
}
