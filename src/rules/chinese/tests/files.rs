//! Both readers, on good files and bad.

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use crate::rules::chinese::{
    BoardKind::{Mesh, Picture},
    error::LineFault::*,
    testing::*,
    *,
};

const RING: &str = include_str!("../../../../assets/boards/ring.txt");
const SPHERE: &str = include_str!("../../../../assets/boards/sphere.obj");

fn refusal(kind: BoardKind, text: &str) -> BoardError {
    read_board("test", kind, text.as_bytes()).unwrap_err()
}

#[test]
fn files_as_people_save_them_give_the_same_board() {
    for (kind, text) in [(Picture, RING), (Mesh, SPHERE)] {
        let utf16 = |text: String| {
            text.encode_utf16()
                .flat_map(u16::to_le_bytes)
                .collect::<Vec<u8>>()
        };
        let saved = [
            format!("\u{feff}{text}").into_bytes(),
            text.replace('\n', "  \r\n\r\n").into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            text.replace('\n', " # 3 . 4\n").into_bytes(),
            text.replace(' ', "\u{a0}").into_bytes(),
            text.replace('\n', "\n    ").into_bytes(),
            format!("{}\u{1a}", text.trim_end()).into_bytes(),
            utf16(format!("\u{feff}{text}")),
            [b"# Zo\xeb\n", text.as_bytes()].concat(),
            [b"# Zo\xeb\n", text.replace(' ', "\u{a0}").as_bytes()].concat(),
        ];
        let unmarked = read_board("test", kind, &utf16(text.to_owned()));
        assert_eq!(unmarked.unwrap_err(), BoardError::NotText);
        for (number, bytes) in saved.iter().enumerate() {
            let read = read_board("test", kind, bytes).unwrap();
            assert_eq!(read.hash(), board(kind, text).hash(), "{kind:?} {number}");
        }
    }
    assert_eq!(
        ["TXT", "Obj", "png"].map(BoardKind::of_extension),
        [Some(Picture), Some(Mesh), None]
    );
}

#[test]
fn a_mark_that_is_not_utf_8_is_named_and_not_guessed() {
    let refusal = read_board("test", Picture, b"1 \xb7 . 2").unwrap_err();
    assert_eq!(refusal, Undecoded(3).at(1));
}

#[test]
fn an_exporters_extras_and_seams_change_nothing() {
    let clean = sheet(4, 3, true);
    let exported = clean
        .replace(
            "f 1 2 7 6\n",
            "vt 0 0\nvn 0 0 1\nusemtl wood\ns off\nf 1/1/1 2//1 \\\n 7/1 6\n",
        )
        .replace(
            "f 14 15 20 19\n",
            "v 3,00001 2 0 0.5 0.5 0.5\nv 9 9 9\ng lid\nf -2 15 20 19\n",
        );
    let exported = format!("mtllib missing.mtl\no Plane\n{exported}");
    assert_eq!(board(Mesh, &exported).data(), board(Mesh, &clean).data());
}

#[test]
fn faces_of_no_area_repeated_faces_and_unknown_statements_are_skipped() {
    let clean = globe(7, 4);
    let faces = || clean.lines().filter_map(|line| line.strip_prefix("f "));
    let backwards = |face: &str| face.rsplit(' ').collect::<Vec<_>>().join(" ");
    let backs: String = faces().map(|f| format!("f {}\n", backwards(f))).collect();
    let added = [
        "f 1 1 2\nf 30 29 30\nf 1 1 1 1\nf 2 3 2 9\n".into(),
        "v 0 0.00001 1\nf 1 -1 2\n".into(),
        "f 1 1 1\n".repeat(500),
        "v 7 7 7\nv 8 8 8\nf -1 -1 -2\n".into(),
        clean.clone(),
        backs,
        "t crease 2/1/0 1 2 4.7\nvw 0 1 0.5\ncstype bspline\nend\n".into(),
    ];
    for added in added {
        let read = board(Mesh, &(clean.clone() + &added));
        assert_eq!(read.data(), board(Mesh, &clean).data(), "{added}");
    }
}

#[test]
fn faces_that_lie_on_others_and_slivers_in_line_are_skipped() {
    let quads = globe(8, 5);
    let with_quads_as = |pattern: &str| {
        let rewrite = |line: &str| match line.split(' ').collect::<Vec<_>>()[..] {
            ["f", a, b, c, d] => [('A', a), ('B', b), ('C', c), ('D', d)]
                .iter()
                .fold(pattern.to_owned(), |text, (mark, corner)| {
                    text.replace(*mark, corner)
                }),
            _ => format!("{line}\n"),
        };
        board(Mesh, &quads.lines().map(rewrite).collect::<String>())
    };
    let (whole, split, back) = ("f A B C D\n", "f A B C\nf A C D\n", "f D C B\nf D B A\n");
    assert_ne!(with_quads_as(whole).data(), with_quads_as(split).data());
    for (first, second) in [(split, back), (whole, split), (split, whole)] {
        let both = with_quads_as(&format!("{first}{second}"));
        assert_eq!(both.data(), with_quads_as(first).data(), "{first}{second}");
    }
    let clean = sheet(4, 3, true);
    assert_eq!(
        board(Mesh, &format!("{clean}f 6 7 8")).data(),
        board(Mesh, &clean).data()
    );
}

#[test]
fn a_vertex_that_only_a_skipped_face_uses_is_not_the_first_pole() {
    let square = "v 2 1 0\nv 0 0 0\nv 1 0 0\nv 2 0 0\nv 0 1 0\nv 1 1 0\nv 2 1 0\nv 3 0 0\nv 3 1 0\n\
                  f 2 3 6 5\nf 3 4 7 6\nf 4 8 9 7\n";
    for skipped in ["f 1 7 4", "f 3 4 1 6"] {
        let read = board(Mesh, &format!("{square}{skipped}"));
        assert_eq!(read.data(), board(Mesh, square).data(), "{skipped}");
    }
}

#[test]
fn faces_are_wound_outwards_whichever_way_the_file_has_them() {
    let flip = |(number, line): (usize, &str)| match line.split(' ').collect::<Vec<_>>()[..] {
        ["f", a, b, c] if number % 3 != 0 => format!("f {a} {c} {b}\n"),
        _ => format!("{line}\n"),
    };
    let mixed: String = SPHERE.lines().enumerate().map(flip).collect();
    assert_eq!(board(Mesh, &mixed).data(), board(Mesh, SPHERE).data());
}

#[test]
fn a_hop_goes_half_way_round_an_inner_hole_and_straight_along_an_edge() {
    let hops_over = |board: &Board, name| {
        let over = board.hole_named(name).unwrap();
        board
            .data()
            .hops
            .iter()
            .filter(|hop| hop[1] == over)
            .count()
    };
    for (around, hops) in [(3, 0), (4, 4), (5, 10), (6, 6), (7, 14)] {
        assert_eq!(
            hops_over(&board(Mesh, &globe(around, 4)), "a1"),
            hops,
            "{around} neighbours"
        );
    }
    // Five by four holes: three hops in each of four rows and two in each of five columns, both ways.
    assert_eq!(
        board(Mesh, &sheet(4, 3, true)).data().hops.len(),
        2 * (12 + 10)
    );
    assert_eq!(
        board(Mesh, &sheet(4, 3, false)).data().hops.len(),
        2 * (12 + 10 + 6)
    );
}

#[test]
fn homes_are_the_poles_and_their_neighbours_unless_the_file_names_them() {
    let sizes = |text: &str| {
        board(Mesh, text)
            .data()
            .homes
            .iter()
            .map(Vec::len)
            .collect::<Vec<_>>()
    };
    assert_eq!(sizes(&globe(7, 4)), [8, 8]);
    assert_eq!(
        sizes(&sheet(5, 5, false).replace("f 30 36 35\n", "")),
        [3, 3]
    );
    assert_eq!(
        sizes(&(sheet(4, 3, true) + "g home1\np 1 6\np 11 16\ng Home2\np 5 10 15 -1 20\n")),
        [4, 4]
    );
}

#[test]
fn a_bad_picture_is_refused_with_its_cause_and_line() {
    let cases = [
        ("# nothing\n".into(), BoardError::NoHoles),
        (". . .".into(), BoardError::MissingHome(1)),
        ("1 . .".into(), BoardError::MissingHome(2)),
        ("1 . 2 . 3".into(), BoardError::MissingHome(4)),
        (
            "1 . 2 2".into(),
            BoardError::UnequalHomes {
                first: 1,
                home: 2,
                size: 2,
            },
        ),
        ("1 2".into(), BoardError::NoFirstMove),
        ("\n1 . 2\n\t.".into(), Tab.at(3)),
        ("1 . 7".into(), StrangeMark(5).at(1)),
        ("1..2".into(), Crowded.at(1)),
        (".\n\n    1 . 2".into(), HoleCutOff(1).at(1)),
        ("1 \0 2".into(), BoardError::NotText),
        (rows(27, 2), BoardError::TooManyRows(27)),
        (rows(16, 16) + ".", BoardError::TooManyHoles),
        (
            RING.to_owned() + &"#".repeat(MAX_BOARD_BYTES),
            BoardError::TooLarge,
        ),
    ];
    for (text, error) in cases {
        assert_eq!(refusal(Picture, &text), error);
    }
    assert_eq!(
        [rows(26, 2), rows(16, 16)].map(|text| board(Picture, &text).len()),
        [52, 256]
    );
}

#[test]
fn a_bad_mesh_is_refused_with_its_cause_and_line() {
    // Twenty vertices and twelve faces, so what is added starts on line 33.
    let cases = [
        ("f 1 2 3 4 5", Corners(5).at(33)),
        ("f 1 2", TooFewCorners.at(33)),
        ("f 1 2 21", BadIndex.at(33)),
        ("f 1 2 -21", BadIndex.at(33)),
        ("f 0 1 2", BadIndex.at(33)),
        ("f 1 2 99999999999999999999999", BadIndex.at(33)),
        ("v nan 0 0", BadVertex.at(33)),
        ("v 1e999 0 0", BadVertex.at(33)),
        ("v 0 0", BadVertex.at(33)),
        ("v0.5 1 1", DamagedStatement.at(33)),
        ("\u{200b}v 0 1 1", DamagedStatement.at(33)),
        ("f,1,2,7", DamagedStatement.at(33)),
        ("f 1 2 7\n-1", DamagedStatement.at(34)),
        ("v 0 0 5\nf 2 7 -1", ThirdFace.at(34)),
        ("v 0 0 5\nv 1 0 5\nf 7 -1 -2", Pinched.at(7)),
        ("v 0 0 5\nv 1 0 5\nv 0 1 5\nf -1 -2 -3", FaceCutOff.at(36)),
        ("v 0 0 5\ng home1\np -1", LooseHome.at(35)),
        ("g home7\np 1", HomeNumber.at(34)),
        ("g home2\np 1", BoardError::MissingHome(1)),
        (
            "g home1\np 1 2\ng home2\np 2 3",
            BoardError::HomesOverlap(1, 2),
        ),
    ];
    for (added, error) in cases {
        assert_eq!(
            refusal(Mesh, &(sheet(4, 3, true) + added)),
            error,
            "{added}"
        );
    }
    for faceless in ["v 0 0 0", "hello", "v 0 0 0\nv 1 0 0\nf 1 2 1"] {
        assert_eq!(refusal(Mesh, faceless), BoardError::NoFaces);
    }
    assert_eq!(
        refusal(Mesh, &sheet(16, 15, true)),
        BoardError::TooManyHoles
    );
    assert_eq!(
        refusal(Mesh, &sheet(24, 2, true)),
        BoardError::TooManyRows(27)
    );
}

/// Each edit replaces a few bytes by some that mean something to a reader.
fn edits() -> impl Strategy<Value = Vec<(prop::sample::Index, usize, Vec<u8>)>> {
    let byte = prop::sample::select(b"0123456789  ..--/#fvpge\n\n\t\xc3".to_vec());
    prop::collection::vec(
        (
            any::<prop::sample::Index>(),
            0..4_usize,
            prop::collection::vec(byte, 0..3),
        ),
        1..4,
    )
}

proptest! {
    #![proptest_config(Config { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn a_damaged_file_is_refused_or_gives_a_board_that_plays(file in 0..3_usize, edits in edits(), seed: u64) {
        let files = [(Picture, RING.to_owned()), (Mesh, globe(5, 4)), (Mesh, sheet(4, 3, false))];
        let (kind, mut bytes) = (files[file].0, files[file].1.clone().into_bytes());
        for (at, removed, added) in edits {
            let at = at.index(bytes.len());
            bytes.splice(at..bytes.len().min(at + removed), added);
        }
        match read_board("test", kind, &bytes) {
            // A reader must name the cause itself, before the general check of the data does.
            Err(error) => prop_assert!(!matches!(error, BoardError::Damaged(_)), "{error}"),
            Ok(board) => {
                let mut game = Game::new(board.into(), 2, None).unwrap();
                let mut rng = fastrand::Rng::with_seed(seed);
                prop_assert!(wander(&mut game, &mut rng));
                while game.moves().len() < 10 && wander(&mut game, &mut rng) {}
                prop_assert_eq!(game.to_string().matches('1').count(), game.pegs_each());
            }
        }
    }
}
