use std::{f64::consts::TAU, sync::Arc};

use super::*;
use crate::rules::chinese::{Board, BoardKind, Boards, Game, read_board};

/// A mesh of quads on a grid. Corners that `place` puts together are welded.
fn mesh(across: usize, down: usize, place: impl Fn(f64, f64) -> [f64; 3]) -> Arc<Board> {
    let mut text = String::new();
    for (i, j) in (0..down).flat_map(|j| (0..across).map(move |i| (i, j))) {
        for (i, j) in [(i, j), (i + 1, j), (i + 1, j + 1), (i, j + 1)] {
            let [x, y, z] = place(i as f64 / across as f64, j as f64 / down as f64);
            text += &format!("v {x:.5} {y:.5} {z:.5}\n");
        }
        text += "f -4 -3 -2 -1\n";
    }
    Arc::new(read_board("mesh", BoardKind::Mesh, text.as_bytes()).unwrap())
}

fn round(turn: f64, radius: f64, z: f64) -> [f64; 3] {
    [radius * (TAU * turn).cos(), radius * (TAU * turn).sin(), z]
}

fn picture(text: &str) -> Arc<Board> {
    Arc::new(read_board("picture", BoardKind::Picture, text.as_bytes()).unwrap())
}

fn built_in(name: &str) -> Arc<Board> {
    Boards::built_in().get(name).unwrap()
}

/// Checks that every hole has room in the picture and every hop shows whole, and gives the layout.
fn assert_playable(board: &Arc<Board>) -> Arc<Layout> {
    let layout = Layout::of(&Game::new(board.clone(), 2, None).unwrap(), Some(0));
    let (chart, neighbours) = (&layout.chart, layout.chart.neighbours());
    assert!(layout.size.min_element() >= 400.0 && layout.size.max_element() <= 1780.0);
    let own = chart.spots.iter().filter(|spot| !spot.borrowed);
    assert_eq!(own.count(), board.len());
    let pitch = chart.spots[0].pitch;
    assert!(
        pitch >= 40.0 && chart.closest() >= 0.94 * pitch,
        "a pitch of {pitch}"
    );
    for spot in &chart.spots {
        assert!(spot.at.min(layout.size - spot.at).min_element() > 0.4 * pitch);
    }
    for &[from, over, to] in &board.data().hops {
        let whole = |(spot, around): (&chart::Spot, &Vec<usize>)| {
            let linked = |hole| around.iter().any(|&other| chart.spots[other].hole == hole);
            spot.hole == over && !spot.borrowed && linked(from) && linked(to)
        };
        assert!(chart.spots.iter().zip(&neighbours).any(whole));
    }
    layout
}

fn is_untangled(layout: &Layout) -> bool {
    let chart = &layout.chart;
    chart
        .clone()
        .scaled(chart.spots[0].pitch.recip())
        .is_clear()
}

#[test]
fn the_spheres_are_two_discs_beside_the_ball() {
    for board in ["sphere", "six-sphere"].map(built_in) {
        let layout = assert_playable(&board);
        assert!(layout.chart.discs.len() == 2 && is_untangled(&layout));
        assert!(has_whole_homes(&board, &layout.chart));
        let window = layout.window.as_ref().unwrap();
        for spot in &layout.chart.spots {
            assert!(spot.at.distance(window.centre) > window.radius + 0.35 * spot.pitch);
        }
    }
}

#[test]
fn a_torus_and_a_tube_unroll_without_distortion() {
    let torus = mesh(10, 6, |u, v| {
        round(u, 2.0 + (TAU * v).cos(), (TAU * v).sin())
    });
    let tube = mesh(8, 6, |u, v| round(u, 1.0, 5.0 * v));
    for board in [built_in("torus"), torus, tube] {
        let layout = assert_playable(&board);
        let (chart, pitch) = (&layout.chart, layout.chart.spots[0].pitch);
        assert!(
            chart
                .link_lengths()
                .all(|length| (length / pitch - 1.0).abs() < 0.1)
        );
        assert!(chart.borrows() && is_untangled(&layout));
    }
}

#[test]
fn a_sheet_lies_flat_in_one_piece_whatever_its_coordinates() {
    let folded = mesh(7, 5, |u, v| {
        [(9.0 * u).sin(), (9.0 * u).cos() * (1.0 + u), v]
    });
    let on_a_line = mesh(7, 5, |u, v| [u + 8.0 * v, 0.0, 0.0]);
    for board in [folded, on_a_line] {
        let layout = assert_playable(&board);
        assert!(!layout.chart.borrows() && is_untangled(&layout));
    }
}

#[test]
fn a_one_sided_band_is_cut_into_patches() {
    let twist = |u: f64, v: f64| round(u / 2.0, v - 0.5, 0.0);
    let band = mesh(14, 3, |u, v| round(u, 2.0 + twist(u, v)[0], twist(u, v)[1]));
    assert!(is_untangled(&assert_playable(&band)));
}

#[test]
fn long_flat_boards_wrap_so_that_their_names_stay_legible() {
    let row = picture(&format!("1 {}2", ". ".repeat(254)));
    assert!(assert_playable(&row).chart.borrows());
    let rows: String = (0..24)
        .map(|row| [". . .\n", " . . .\n"][row % 2])
        .collect();
    for board in [
        picture(&format!(" 1 1 1\n{rows}2 2 2")),
        picture("1 . 2"),
        built_in("star"),
    ] {
        assert!(!assert_playable(&board).chart.borrows());
    }
}

/// A globe of meridians and parallels as modelling tools make one, whose first vertex is `first` rings from a pole.
fn uv_sphere(around: usize, rings: usize, first: usize, triangles: bool) -> Arc<Board> {
    let mut text = String::new();
    for (i, j) in (0..rings).flat_map(|j| (0..around).map(move |i| (i, (j + first) % rings))) {
        for (i, j) in [(i, j), (i + 1, j), (i + 1, j + 1), (i, j + 1)] {
            let down = TAU / 2.0 * j as f64 / rings as f64;
            let [x, y, z] = round(i as f64 / around as f64, down.sin(), down.cos());
            text += &format!("v {x:.5} {y:.5} {z:.5}\n");
        }
        text += match triangles {
            true if (i + j) % 3 == 0 => "f -4 -3 -2\nf -4 -2 -1\n",
            true => "f -4 -3 -1\nf -3 -2 -1\n",
            false => "f -4 -3 -2 -1\n",
        };
    }
    Arc::new(read_board("globe", BoardKind::Mesh, text.as_bytes()).unwrap())
}

/// Whether the links between each home's own spots join it into one patch.
fn has_whole_homes(board: &Board, chart: &Chart) -> bool {
    let neighbours = chart.neighbours();
    board.data().homes.iter().all(|home| {
        let within =
            |&spot: &usize| !chart.spots[spot].borrowed && home.contains(&chart.spots[spot].hole);
        let mut patch: Vec<usize> = (0..chart.spots.len()).filter(within).take(1).collect();
        for next in 0..home.len() {
            let around = patch.get(next).map_or(&[][..], |&spot| &neighbours[spot]);
            let new: Vec<_> = around
                .iter()
                .filter(|s| within(s) && !patch.contains(s))
                .collect();
            patch.extend(new);
        }
        patch.len() == home.len()
    })
}

#[test]
fn a_globe_has_neighbours_side_by_side_and_whole_homes_wherever_its_first_vertex_is() {
    for (around, rings) in [(16, 8), (12, 6), (8, 14), (20, 10), (24, 6)] {
        for (first, triangles) in (0..=rings / 2).flat_map(|first| [(first, false), (first, true)])
        {
            let board = uv_sphere(around, rings, first, triangles);
            let layout = assert_playable(&board);
            let (chart, pitch) = (&layout.chart, layout.chart.spots[0].pitch);
            let case = format!("{around} by {rings} from {first}, {triangles}");
            assert!(
                is_untangled(&layout) && has_whole_homes(&board, chart),
                "{case}"
            );
            // Only the links of the two poles are long.
            let long = chart.link_lengths().filter(|length| *length > 2.2 * pitch);
            assert!(long.count() <= 2 * around, "{case}");
        }
    }
}

#[test]
fn a_ball_is_two_discs_with_whole_homes_whichever_vertex_is_first() {
    let (vertices, faces): (Vec<&str>, Vec<&str>) = include_str!("../../assets/boards/sphere.obj")
        .lines()
        .filter(|line| line.starts_with(['v', 'f']))
        .partition(|line| line.starts_with('v'));
    for first in [1, 6, 7, 40] {
        let shifted = |word: &str| {
            word.parse()
                .map_or(word.into(), |i: usize| (i + 1).to_string())
        };
        let mut lines = vec![vertices[first].to_owned()];
        lines.extend(vertices.iter().map(|&line| line.to_owned()));
        for face in &faces {
            let words = face.split(' ').map(shifted);
            let words = words.map(|word| {
                if word == (first + 2).to_string() {
                    "1".into()
                } else {
                    word
                }
            });
            lines.push(words.collect::<Vec<_>>().join(" "));
        }
        let board =
            Arc::new(read_board("ball", BoardKind::Mesh, lines.join("\n").as_bytes()).unwrap());
        let layout = assert_playable(&board);
        assert!(
            layout.chart.discs.len() == 2 && is_untangled(&layout),
            "{first}"
        );
        assert!(has_whole_homes(&board, &layout.chart), "{first}");
    }
}

#[test]
fn the_reading_order_goes_down_the_picture_and_along_its_rows() {
    for board in Boards::built_in().all() {
        let players = board.player_counts()[board.player_counts().len() - 1];
        let game = Game::new(board.clone(), players, None).unwrap();
        for bottom in 0..players {
            let chart = &Layout::of(&game, Some(bottom)).chart;
            let order = chart.reading_order();
            let mut own: Vec<_> = chart.spots.iter().filter(|spot| !spot.borrowed).collect();
            own.sort_by_key(|spot| order[usize::from(spot.hole)]);
            for [before, after] in own.array_windows() {
                let way = (after.at - before.at) / before.pitch;
                assert!(
                    way.y > 0.0 || way.y > -0.45 && way.x > 0.0,
                    "{}",
                    board.name()
                );
            }
        }
    }
}
