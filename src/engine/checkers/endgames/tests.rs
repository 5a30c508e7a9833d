use std::{fs, sync::LazyLock};

use super::{index::locate, *};
use crate::{
    engine::{
        Limits,
        alphabeta::{Tables as _, budget::Budget},
    },
    rules::american::Game,
};

impl Endgames {
    /// Tables of up to three pieces, which are quick to build.
    pub(in super::super) fn for_tests() -> Arc<Self> {
        static TABLES: LazyLock<Arc<Endgames>> =
            LazyLock::new(|| prepared(tempfile::tempdir().unwrap().path(), 3));
        TABLES.clone()
    }
}

fn prepared(folder: &Path, pieces: usize) -> Arc<Endgames> {
    let endgames = Endgames::with_small(folder, pieces);
    endgames.prepare(Variant::American);
    endgames
}

fn positions(material: Material) -> impl Iterator<Item = Position> {
    (0..material.size(&Position::START))
        .filter_map(move |index| material.position(&Position::START, index))
}

#[test]
fn a_position_is_found_at_its_own_number() {
    let mut random = fastrand::Rng::with_seed(1);
    for material in Material::up_to(6)
        .into_iter()
        .chain(FOUR_KINGS_AGAINST_THREE)
    {
        for index in (0..100).map(|_| random.usize(..material.size(&Position::START))) {
            if let Some(position) = material.position(&Position::START, index) {
                assert_eq!(locate(&position), (material, index));
            }
        }
    }
}

#[test]
fn every_entry_follows_from_those_after_its_moves() {
    let endgames = Endgames::for_tests();
    for position in (2..=3).flat_map(Material::all).flat_map(positions) {
        let replies = position
            .legal_moves()
            .into_iter()
            .map(|played| endgames.probe(&position.after(&played)).unwrap());
        let best = replies
            .map(|reply| score::earlier(-reply, 1))
            .max()
            .unwrap_or(-WIN);
        assert_eq!(endgames.probe(&position), Some(best), "{position:?}");
    }
}

#[test]
fn two_kings_beat_one_in_at_most_33_plies() {
    let endgames = Endgames::for_tests();
    let scores: Vec<_> = positions(Material([0, 0, 2, 1]))
        .filter_map(|position| endgames.probe(&position))
        .collect();
    let wins = scores.iter().filter(|&&score| score > 0);
    assert_eq!(
        (scores.len(), wins.clone().count(), wins.min()),
        (14880, 14846, Some(&(WIN - 33)))
    );
}

#[test]
fn a_damaged_or_half_written_file_is_rebuilt() {
    let folder = tempfile::tempdir().unwrap();
    let first = prepared(folder.path(), 2);
    let sound = fs::read(path(&first.folder, 2)).unwrap();
    let flipped = |at: usize| [&sound[..at], &[sound[at] ^ 1], &sound[at + 1..]].concat();
    for damaged in [flipped(3), flipped(500), sound[..900].to_vec(), Vec::new()] {
        fs::write(path(&first.folder, 2), damaged).unwrap();
        assert_eq!(prepared(folder.path(), 2).small(), first.small());
        assert_eq!(fs::read(path(&first.folder, 2)).unwrap(), sound);
    }
}

#[test]
fn several_users_of_one_folder_get_the_same_tables() {
    let folder = tempfile::tempdir().unwrap();
    std::thread::scope(|scope| {
        let users = [(); 4].map(|()| scope.spawn(|| prepared(folder.path(), 2)));
        let tables = users.map(|user| user.join().unwrap());
        assert!(
            tables
                .iter()
                .all(|each| each.pieces() == 2 && each.small() == tables[0].small())
        );
    });
}

#[test]
fn a_folder_that_cannot_be_written_costs_only_the_cache() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let endgames = prepared(file.path(), 2);
    assert_eq!(endgames.pieces(), 2);
    assert!(endgames.complete(Extent::Five, &mut |_, _| ()).is_err());
}

#[test]
fn the_large_tables_give_verdicts_from_memory_and_distances_from_the_file() {
    let (folder, whole) = (tempfile::tempdir().unwrap(), Endgames::for_tests());
    prepared(folder.path(), 2)
        .complete(Extent::Five, &mut |_, _| ())
        .unwrap();
    let loaded = prepared(folder.path(), 2);
    for position in Material::all(3).into_iter().flat_map(positions).step_by(7) {
        let (exact, rough) = (
            whole.probe(&position).unwrap(),
            loaded.probe(&position).unwrap(),
        );
        assert_eq!(loaded.exact(&position), Some(exact));
        assert!(score::verdict(rough) == score::verdict(exact) && rough.abs() <= exact.abs());
    }
}

#[test]
fn damaged_large_tables_are_left_out_until_they_are_rebuilt() {
    let folder = tempfile::tempdir().unwrap();
    let path = prepared(folder.path(), 2)
        .complete(Extent::Five, &mut |_, _| ())
        .unwrap();
    let mut bytes = fs::read(&path).unwrap();
    bytes[5000] ^= 1;
    fs::write(path, bytes).unwrap();
    let endgames = prepared(folder.path(), 2);
    assert_eq!(endgames.pieces(), 2);
    endgames.complete(Extent::Five, &mut |_, _| ()).unwrap();
    assert_eq!(
        (endgames.pieces(), prepared(folder.path(), 2).pieces()),
        (3, 3)
    );
}

#[test]
fn tables_that_another_process_builds_or_mends_are_picked_up_at_the_next_look() {
    let folder = tempfile::tempdir().unwrap();
    let (running, builder) = (prepared(folder.path(), 1), prepared(folder.path(), 1));
    assert!(!running.look_for_large());
    fs::write(&running.large[0].path, "half a file").unwrap();
    let long_ago = std::time::UNIX_EPOCH;
    fs::File::open(&running.large[0].path)
        .unwrap()
        .set_modified(long_ago)
        .unwrap();
    assert!(running.look_for_large() && !running.look_for_large());
    assert_eq!(running.pieces(), 1);

    builder.complete(Extent::Six, &mut |_, _| ()).unwrap();
    assert!(running.look_for_large() && !running.look_for_large());
    assert_eq!(running.pieces(), 3);
    let whole = Endgames::for_tests();
    for position in Material::up_to(3)
        .into_iter()
        .flat_map(positions)
        .step_by(31)
    {
        assert_eq!(running.exact(&position), whole.exact(&position));
    }
}

#[test]
fn a_win_too_long_for_an_entry_keeps_its_verdict() {
    let (rules, whole) = (Position::START, Endgames::for_tests());
    // Every ending without men is made to last until just short of the limit, and one with a man goes past it.
    let mut stretched = Tables::default();
    for material in Material::up_to(3)
        .into_iter()
        .filter(|it| it.men() == 0 || it.pieces() == 2)
    {
        let stretch = |&entry: &u8| if entry == 0 { 0 } else { 250 + entry % 2 };
        let entries = whole.small().0[material.slot()].iter();
        stretched.0[material.slot()] = entries.map(stretch).collect();
    }
    let longer = Material([1, 0, 1, 1]);
    stretched.solve(&rules, &[longer], &mut |_| ());
    assert!(stretched.0[longer.slot()].contains(&solve::LONG_WIN));
    for position in positions(longer).chain(positions(longer.swapped())) {
        let verdict = |tables: &Tables| solve::score(tables.entry(&position)).signum();
        assert_eq!(verdict(&stretched), verdict(whole.small()), "{position:?}");
    }
}

#[test]
fn only_positions_that_have_a_table_are_looked_up() {
    let endgames = Endgames::new("");
    for (fen, pieces) in [
        ("B:W21,22:B1,2,3", Some(5)),
        ("B:W21,22:B1,2,3,4", Some(6)),
        ("B:WK21,K22,K23:BK1,K2,K3,K4", Some(6)),
        ("B:W21,K22,K23:BK1,K2,K3,K4", None),
        ("B:WK21:BK1,K2,K3,K4,K5", None),
        ("B:WK21,K22,K23,K24:BK1,K2,K3,K4", None),
    ] {
        let shelf = endgames.shelf(&Position::from_fen(fen).unwrap());
        assert_eq!(shelf.map(|it| it.materials[0].pieces()), pieces, "{fen}");
    }
}

#[test]
fn in_a_drawn_ending_it_leaves_the_opponent_ways_to_go_wrong() {
    let endgames = Endgames::for_tests();
    let losing = |position: Position| {
        let replies = position.legal_moves().into_iter();
        replies
            .filter(|reply| endgames.probe(&position.after(reply)) > Some(0))
            .count() as f32
    };
    let (mut chosen, mut average) = (0.0, 0.0);
    for position in positions(Material([0, 0, 1, 1])).filter(|each| endgames.probe(each) == Some(0))
    {
        let mut moves = position.legal_moves();
        let found = endgames
            .best(
                &Game::new(position),
                &moves,
                &mut Budget::new(&Limits::default()),
            )
            .unwrap();
        moves.retain(|played| endgames.probe(&position.after(played)) == Some(0));
        assert!(moves.contains(&found.best));
        chosen += losing(position.after(&found.best));
        average += moves
            .iter()
            .map(|played| losing(position.after(played)))
            .sum::<f32>()
            / moves.len() as f32;
    }
    assert!(chosen > 1.2 * average, "{chosen} against {average}");
}
