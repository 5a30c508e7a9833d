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

fn scene(board: &Arc<Board>) -> ChineseScene {
    ChineseScene::of(&Game::new(board.clone(), 2, None).unwrap(), Some(0))
}

/// Checks that every hole has room in the picture and every hop shows whole, and gives the layout.
fn assert_playable(board: &Arc<Board>) -> Arc<Layout> {
    let scene = scene(board);
    let layout = Layout::of(&scene);
    let (chart, neighbours) = (&layout.chart, layout.chart.neighbours());
    let canvas = Backdrop::new(&scene, Theme::Classic, 1.0).play(&scene);
    assert!(canvas.width.min(canvas.height()) >= 400 && canvas.width.max(canvas.height()) <= 1780);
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
fn the_sphere_is_two_discs_beside_the_ball() {
    let layout = assert_playable(&built_in("sphere"));
    assert!(layout.chart.discs.len() == 2 && is_untangled(&layout));
    let window = layout.window.as_ref().unwrap();
    for spot in &layout.chart.spots {
        assert!(spot.at.distance(window.centre) > window.radius + 0.35 * spot.pitch);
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
        assert_eq!(
            chart.spots.iter().filter(|spot| !spot.borrowed).count(),
            board.len()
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

#[test]
fn the_view_starts_at_the_facing_pegs_or_the_picked_one_and_turns_the_way_it_is_asked() {
    let view = |scene: &ChineseScene| Backdrop::new(scene, Theme::Classic, 1.0).charts.remove(1).0;
    let mut scene = scene(&built_in("sphere"));
    for player in [0, 1] {
        scene.facing = player;
        let view = view(&scene);
        let seen = |player: usize| {
            scene.pegs[player]
                .iter()
                .filter_map(|&peg| view.spots_of(peg).next())
                .count()
        };
        assert_eq!((seen(player), seen(1 - player)), (11, 0));
    }
    scene.picked = Some(0);
    let mut pole = |right, up| {
        scene.spin = crate::view::scene::Spin { right, up };
        view(&scene).spots_of(0).next().unwrap().at
    };
    assert!(pole(1, 0).x > pole(0, 0).x + 80.0 && pole(0, 1).y < pole(0, 0).y - 80.0);
}
