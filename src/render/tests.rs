use std::{collections::HashSet, io::Cursor};

use super::{colours, palette::Rgb, *};
use crate::table::testing::{checkers_start, set_up as checkers, start_of};
use crate::view::scene::{
    Captions, CheckersScene, ChineseScene, Film, GameGraph, OpeningPlan, RatingsScene, Spin,
};

/// A PNG file as a decoder reads it.
#[derive(PartialEq)]
struct Decoded {
    width: usize,
    pixels: Vec<[u8; 3]>,
}

impl Decoded {
    /// Also checks the size, and that the file holds exactly what was drawn.
    fn of(scene: &Scene) -> Self {
        let mut decoder = ::png::Decoder::new(Cursor::new(png(scene).unwrap()));
        decoder.ignore_checksums(false);
        let mut reader = decoder.read_info().unwrap();
        let mut indices = vec![0; reader.output_buffer_size().unwrap()];
        let frame = reader.next_frame(&mut indices).unwrap();
        for side in [frame.width, frame.height] {
            assert!((400..=2000).contains(&side), "a side of {side}");
        }
        assert!(indices == draw(scene).pixels);
        let palette = reader.info().palette.as_ref().unwrap().as_chunks().0;
        Self {
            width: frame.width as usize,
            pixels: indices
                .iter()
                .map(|&index| palette[usize::from(index)])
                .collect(),
        }
    }

    fn at(&self, x: usize, y: usize) -> [u8; 3] {
        self.pixels[y * self.width + x]
    }

    /// How far down the picture a colour lies on average, from 0 to 1.
    fn depth_of(&self, colour: Rgb) -> f64 {
        let found = (0..self.pixels.len()).filter(|&i| self.pixels[i] == colour.channels());
        found.clone().sum::<usize>() as f64 / (found.count() * self.pixels.len()) as f64
    }
}

fn classic(subject: Subject) -> Scene {
    Scene::new(subject, Theme::Classic)
}

fn game(board: &str, players: usize) -> crate::rules::chinese::Game {
    crate::rules::chinese::Game::new(Boards::built_in().get(board).unwrap(), players, None).unwrap()
}

fn played(mut game: Game, plies: usize) -> Game {
    let mut random = fastrand::Rng::with_seed(7);
    for _ in 0..plies {
        let chosen = random.choice(game.legal_moves()).unwrap();
        game.play(chosen).unwrap();
    }
    game
}

#[test]
fn checkers_shows_each_side_at_the_bottom_when_asked() {
    let colours = colours::Checkers::of(Theme::Classic, Kit::Club);
    let red = |bottom| {
        let scene = classic(Subject::of(&checkers("B:W32:B1,2"), bottom));
        Decoded::of(&scene).depth_of(colours.dark.face)
    };
    assert!(red(Some(0)) > 0.85 && red(Some(1)) < 0.15 && red(None) < 0.15);
}

#[test]
fn checkers_marks_the_path_the_victims_a_king_and_who_must_jump() {
    let mut game = checkers("W:W32:B27,19,12");
    game.play_typed("32x23x16").unwrap();
    let picture = Decoded::of(&classic(Subject::of(&game, None)));
    let colours = colours::Checkers::of(Theme::Classic, Kit::Club);
    let within = |square, x, y| {
        let (row, column) = Variant::American.cell(square);
        picture.at(100 * column + x, 100 * row + y)
    };
    for square in [32, 23, 16] {
        assert_eq!(within(square, 50, 2), colours.visited.channels());
    }
    for square in [27, 19] {
        assert_eq!(
            within(square, 50, 28),
            colours.ghost(&colours.dark).channels()
        );
    }
    assert_eq!(within(12, 50, 2), colours.must_jump.channels());
    assert_eq!(within(1, 50, 2), colours.square.channels());

    let has_gold = |fen| {
        let picture = Decoded::of(&classic(Subject::of(&checkers(fen), None)));
        picture
            .pixels
            .iter()
            .filter(|&&pixel| pixel == colours.gold.channels())
            .count()
            > 500
    };
    assert!(has_gold("B:W32:BK10") && !has_gold("B:W32:B10"));
}

#[test]
fn every_variant_has_its_own_size_colours_and_corner() {
    for (variant, theme) in
        (Variant::ALL.into_iter()).zip([Theme::Classic, Theme::HighContrast].repeat(4))
    {
        let (rules, colours) = (
            variant.row(),
            colours::Checkers::of(theme, Kit::of(variant)),
        );
        let picture = Decoded::of(&Scene::new(Subject::of(&start_of(variant), Some(0)), theme));
        let square = 800 / rules.size;
        let [near, other] = if rules.mirrored { [799, 0] } else { [0, 799] };
        assert_eq!(
            picture.at(near, 800 - square),
            colours.square.channels(),
            "{variant}"
        );
        assert_eq!(
            picture.at(other, 800 - square),
            colours.idle.channels(),
            "{variant}"
        );
        assert_eq!(
            colours.square.channels() > colours.idle.channels(),
            rules.light_squares
        );
        let corner_man = picture.at(near.abs_diff(square / 2), 800 - square * 7 / 10);
        assert_eq!(
            corner_man,
            colours.man(rules.colours[0]).face.channels(),
            "{variant}"
        );
    }
}

#[test]
fn a_flying_capture_is_drawn_along_its_whole_way_and_leaves_the_numbers_clear() {
    let start = Position::from_fen(Variant::International, "W:WK46:B19,6").unwrap();
    let mut game = Game::Checkers(rules::Game::new(start));
    game.play_typed("46x5").unwrap();
    let picture = Decoded::of(&classic(Subject::of(&game, None)));
    let colours = colours::Checkers::of(Theme::Classic, Kit::DarkWood);
    for flown in [41, 37, 32, 28, 23] {
        let (row, column) = Variant::International.cell(flown);
        let within = |x, y| picture.at(80 * column + x, 80 * row + y);
        assert_eq!(within(70, 9), colours.trail.channels(), "{flown}");
        assert_ne!(within(40, 39), colours.trail.channels(), "{flown}");
    }
}

#[test]
fn the_star_turns_any_home_to_the_bottom() {
    let game = Game::Chinese(game("star", 6));
    for (player, peg) in colours::Chinese::of(Theme::Classic).pegs.iter().enumerate() {
        let picture = Decoded::of(&classic(Subject::of(&game, Some(player))));
        assert!(picture.depth_of(peg.face) > 0.8, "player {player}");
    }
}

#[test]
fn a_picture_is_the_same_whether_or_not_its_bands_were_kept() {
    let scene = classic(Subject::of(
        &played(Game::Chinese(game("ring", 2)), 9),
        None,
    ));
    assert!(png(&scene).unwrap() == png(&scene).unwrap());
    let contrast = Scene::new(scene.subject.clone(), Theme::HighContrast);
    assert!(Decoded::of(&scene) != Decoded::of(&contrast));
}

#[test]
fn every_step_of_a_turn_shows_something_new() {
    for board in ["sphere", "torus"] {
        let mut scene = ChineseScene::of(&game(board, 2), None);
        let spins =
            (0..Spin::STEPS).flat_map(|i| [Spin { right: i, up: 2 }, Spin { right: 1, up: i }]);
        let spins: HashSet<Spin> = spins.collect();
        let picture = |&spin: &Spin| {
            scene.spin = spin;
            draw(&classic(Subject::Chinese(scene.clone()))).pixels
        };
        assert_eq!(
            spins.iter().map(picture).collect::<HashSet<_>>().len(),
            spins.len()
        );
    }
}

#[test]
fn scenes_full_of_nonsense_are_still_drawn() {
    let mut random = fastrand::Rng::with_seed(3);
    let odd = [f64::NAN, f64::INFINITY, -1e30, 0.0, 0.4, 1500.0];
    for round in 0..16 {
        let mut chain = |most: u8| {
            (0..random.usize(..5))
                .map(|_| random.u8(..=most))
                .collect::<Vec<_>>()
        };
        let subject = match Boards::built_in().all().get(round % 8) {
            Some(board) => Subject::Chinese(ChineseScene {
                pegs: vec![chain(255); round],
                bottom: Some(round / 2),
                facing: round,
                spin: Spin { right: 255, up: 9 },
                trails: vec![(round, chain(40)), (0, chain(255))],
                picked: chain(130).pop(),
                advice: vec![chain(40), chain(255), vec![1, 1]],
                opening: (round > 7).then(|| OpeningPlan {
                    routes: vec![chain(40), chain(255), vec![0, 1]],
                    centre: [odd[round % 6]; 3],
                }),
                ..ChineseScene::of(&game(board.name(), 2), None)
            }),
            None => Subject::Checkers(CheckersScene {
                must_jump: chain(255),
                advice: Position::START.legal_moves(),
                ..CheckersScene::of(&rules::Game::new(Position::START), Side::First)
            }),
        };
        let mut scene = classic(subject);
        scene.graph = Some(GameGraph {
            prospects: vec![odd.map(|x| x as f32)[..round % 7].to_vec(); round % 9],
            mistakes: vec![0, 2, usize::MAX],
            cursor: [0, 3, usize::MAX][round % 3],
        });
        Decoded::of(&scene);
        assert!(scene.alt(Default::default()).chars().count() <= 1024);
    }
    for ratings in [vec![], vec![1500.0], odd.to_vec(), vec![1500.0; 5000]] {
        Decoded::of(&classic(Subject::Ratings(RatingsScene::of(vec![
            (
                "Checkers".into(),
                ratings
            );
            3
        ]))));
    }
}

#[test]
fn a_rising_rating_is_drawn_higher_than_a_falling_one() {
    let lines = vec![
        ("Up".into(), vec![1500.0, 1800.0]),
        ("Down".into(), vec![1500.0, 1200.0]),
    ];
    let picture = Decoded::of(&classic(Subject::Ratings(RatingsScene::of(lines))));
    let [up, down, ..] = colours::Chinese::of(Theme::Classic).pegs;
    assert!(picture.depth_of(up.face) + 0.1 < picture.depth_of(down.face));
}

#[test]
fn the_strip_gives_the_side_that_leads_more_of_its_height() {
    let mut scene = classic(Subject::of(&checkers("B:W32:B1"), None));
    scene.graph = Some(GameGraph {
        prospects: vec![vec![0.9, 0.9, 0.1, 0.1], vec![0.1, 0.1, 0.9, 0.9]],
        mistakes: vec![2],
        cursor: 0,
    });
    let (picture, sides) = (
        Decoded::of(&scene),
        colours::Checkers::of(Theme::Classic, Kit::Club),
    );
    assert_eq!(picture.at(150, 860), sides.dark.face.channels());
    assert_eq!(picture.at(700, 905), sides.white.face.channels());
}

#[test]
fn a_film_has_a_frame_for_each_move_and_adds_up_to_the_last_position() {
    let start = checkers_start();
    let others = [game("star", 3), game("torus", 2)].map(Game::Chinese);
    for game in others
        .into_iter()
        .chain([start, start_of(Variant::International)])
    {
        let game = played(game, 9);
        let film = Film {
            game: game.clone(),
            theme: Theme::Classic,
            captions: Captions::of(Default::default()),
        };
        let mut reader = ::gif::DecodeOptions::new()
            .read_info(Cursor::new(gif(&film).unwrap()))
            .unwrap();
        let width = usize::from(reader.width());
        let (mut screen, mut delays) = (vec![0; width * usize::from(reader.height())], Vec::new());
        while let Some(frame) = reader.read_next_frame().unwrap() {
            assert_eq!(frame.buffer.len() == screen.len(), delays.is_empty());
            let [left, top, across] = [frame.left, frame.top, frame.width].map(usize::from);
            for (i, &index) in frame.buffer.iter().enumerate() {
                if Some(index) != frame.transparent {
                    screen[(top + i / across) * width + left + i % across] = index;
                }
            }
            delays.push(frame.delay);
        }
        assert!(delays.len() == 10 && delays[9] > 3 * delays[8]);
        let last = match Subject::of(&game, None) {
            Subject::Checkers(mut scene) => {
                scene.must_jump.clear();
                super::checkers::draw(&scene, Theme::Classic, 0.8)
            }
            Subject::Chinese(mut scene) => {
                scene.hold_still();
                chinese::Backdrop::new(&scene, Theme::Classic, 0.8).play(&scene)
            }
            Subject::Ratings(_) | Subject::Results(_) => unreachable!(),
        };
        assert!(screen == last.pixels);
    }
}

#[test]
fn the_busiest_pictures_of_a_solid_keep_within_their_size() {
    for (board, players) in [("sphere", 2), ("six-sphere", 6)] {
        let game = played(Game::Chinese(game(board, players)), 4 * players);
        let Subject::Chinese(mut scene) = Subject::of(&game, None) else {
            unreachable!()
        };
        let pegs = scene.pegs[scene.facing].iter().copied();
        for picked in [None, pegs.max_by_key(|&peg| scene.game.reach(peg).len())] {
            scene.picked = picked;
            let bytes = png(&classic(Subject::Chinese(scene.clone())))
                .unwrap()
                .len();
            assert!(bytes <= 150_000, "{board}: {bytes}");
        }
    }
}

#[test]
fn a_tournament_of_any_size_has_its_winner_in_gold_in_a_picture_that_a_phone_can_show() {
    use crate::tournament::{Format::*, testing::*};
    let sizes = [
        (Swiss, &[2, 5, 16, 21, 64][..]),
        (RoundRobin, &[2, 5, 16]),
        (Knockout, &[2, 5, 16, 64]),
    ];
    for (format, size) in (sizes.iter()).flat_map(|(format, all)| all.iter().map(|n| (*format, *n)))
    {
        let tournament = Cup::finished(plan(format), size).tournament;
        let ending = crate::view::tournament::ending(Default::default(), &tournament);
        let Some(crate::view::Attachment::Picture { scene, .. }) = ending.attachment else {
            panic!("no picture")
        };
        let (picture, gold) = (
            Decoded::of(&scene),
            colours::Results::of(scene.theme).medals[0],
        );
        assert!(picture.width <= 1080 && picture.pixels.contains(&gold.channels()));
    }
}

#[test]
fn a_caption_that_takes_several_sprites_is_drawn_to_its_end() {
    let ratings = |last: char| {
        let label = format!("Международные шашки с ботом {last}");
        let scene = RatingsScene::of(vec![(label, vec![1500.0, 1510.0])]);
        Decoded::of(&Scene::new(Subject::Ratings(scene), Theme::Classic))
    };
    assert!(ratings('А') != ratings('Б'));
}

#[test]
fn a_solid_has_its_own_captions_in_each_language_whichever_was_drawn_before() {
    let game = crate::table::testing::on_board("sphere", 2);
    let drawn = |language| {
        let mut subject = Subject::of(&game, None);
        if let Subject::Chinese(scene) = &mut subject {
            scene.captions = Captions::of(language);
        }
        draw(&Scene::new(subject, Theme::Classic)).pixels
    };
    let pictures: HashSet<_> = crate::view::Language::all().map(drawn).collect();
    assert_eq!(pictures.len(), crate::view::Language::COUNT);
}
