use super::*;
use crate::render::sprite::Shape;
use crate::rules::chinese::testing::start;
use crate::view::scene::Spin;

fn scene(board: &str, players: usize) -> ChineseScene {
    ChineseScene::of(&start(board, players), None)
}

/// The holes that show on the ball.
fn view(scene: &ChineseScene) -> Chart {
    Backdrop::new(scene, Theme::Classic, 1.0).charts.remove(1).0
}

#[test]
fn the_view_starts_at_the_facing_pegs_and_turns_the_way_it_is_asked() {
    let mut scene = scene("sphere", 2);
    for player in [1, 0] {
        scene.facing = player;
        let view = view(&scene);
        let seen = |player: usize| {
            let pegs = scene.pegs[player].iter();
            pegs.filter_map(|&peg| view.spots_of(peg).next()).count()
        };
        assert_eq!((seen(player), seen(1 - player)), (11, 0));
    }
    scene.picked = Some(0);
    let mut pole = |right, up| {
        scene.spin = Spin { right, up };
        view(&scene).spots_of(0).next().unwrap().at
    };
    assert!(pole(1, 0).x > pole(0, 0).x + 80.0 && pole(0, 1).y < pole(0, 0).y - 80.0);
}

#[test]
fn picking_a_peg_moves_the_ball_only_if_the_peg_is_out_of_view() {
    let places = |view: Chart| view.spots.iter().map(|spot| spot.at).collect::<Vec<_>>();
    for (right, stays) in [(0, true), (1, true), (4, false)] {
        let mut scene = scene("sphere", 2);
        scene.spin = Spin { right, up: 0 };
        let before = view(&scene);
        (scene.picked, scene.picked_at) = (Some(0), scene.spin);
        let after = view(&scene);
        assert!(after.spots_of(0).any(|spot| spot.is_named()), "{right}");
        assert_eq!(places(before) == places(after), stays, "{right}");
    }
}

#[test]
fn from_every_hole_of_a_map_the_pointer_leads_nearer_the_goal() {
    for (board, players) in [("sphere", 2), ("six-sphere", 6), ("torus", 2)] {
        let game = start(board, players);
        let chart = &Layout::of(&game, None).chart;
        for player in 0..players {
            let to_goal = game.board().steps_from(game.goal(player));
            let steps = |spot: usize| to_goal[usize::from(chart.spots[spot].hole)];
            for (spot, around) in chart.neighbours().into_iter().enumerate() {
                let (here, way) = (&chart.spots[spot], forward::forward(chart, spot, &to_goal));
                let aim = |&other: &usize| {
                    let towards = (chart.spots[other].at - here.at).normalize();
                    way.map_or(0.0, |way| way.dot(towards))
                };
                if !here.borrowed && steps(spot) > 0 {
                    let aimed_at = crate::layout::best(around, aim).unwrap();
                    assert!(
                        way.is_some() && steps(aimed_at) < steps(spot),
                        "{board} {spot}"
                    );
                }
            }
        }
    }
}

#[test]
fn only_the_facing_players_goal_has_a_bright_edge() {
    let (mut scene, colours) = (scene("six-sphere", 6), Colours::of(Theme::Classic));
    for facing in 0..6 {
        scene.facing = facing;
        let canvas = Backdrop::new(&scene, Theme::Classic, 1.0).canvas;
        let is_bright = |player: &usize| {
            let shine = canvas.palette.index(colours.pegs[*player].shine);
            canvas
                .pixels
                .iter()
                .filter(|&&pixel| pixel == shine)
                .count()
                > 2000
        };
        assert_eq!((0..6).filter(is_bright).collect::<Vec<_>>(), [facing]);
    }
}

/// The star's names are 31 px to the em, and a phone shows about one row of pixels in three.
#[test]
fn the_i_of_a_name_has_a_dot_that_a_phone_can_show_and_the_l_has_a_foot() {
    let widths = |letter: &str| {
        let sprite = Shape::name(letter, 31.0, 60.0).sprite();
        let width = |y| {
            sprite
                .runs
                .iter()
                .filter(|run| run.1 == y)
                .map(|run| run.2)
                .sum()
        };
        let rows: Vec<u16> = (-30..30)
            .map(width)
            .skip_while(|&width| width == 0)
            .collect();
        rows[..=rows.iter().rposition(|&width| width > 0).unwrap()].to_vec()
    };
    assert!(widths("i").iter().filter(|&&width| width == 0).count() >= 5);
    let l = widths("l");
    assert!(l[l.len() - 2] >= l[2] + 6);
}
