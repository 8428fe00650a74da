//! Damaged saves, and saves on disk.

use super::*;
use std::fs;

fn game_at(ticks: u32) -> Game {
    let mut game = Game::new();
    (0..ticks).for_each(|_| game.tick(&Input::new()));
    game
}

fn tick_in(path: &Path) -> u64 {
    let mut game = Game::new();
    game.load_from(path).unwrap();
    game.world().now()
}

#[test]
fn a_save_cut_or_altered_anywhere_is_refused_and_the_game_stays_as_it_was() {
    let (save, mut game) = (game_at(200).save().unwrap(), game_at(7));
    let before = game.save().unwrap();
    for at in 1..save.len() {
        assert!(game.load(&save[..at]).unwrap_err().message().contains("cut short"));
        let mut altered = save.clone();
        altered[at] ^= 1 << (at % 8);
        assert!(game.load(&altered).is_err());
    }
    for (bytes, words) in
        [(&b""[..], "empty"), (b"format = 1", "not a save"), (&[&save[..], b"\n"].concat(), "checksum")]
    {
        assert!(game.load(bytes).unwrap_err().message().contains(words));
    }
    assert!(game.save().unwrap() == before);
}

#[test]
fn the_save_before_is_kept_and_a_damaged_one_never_takes_its_place() {
    let folder = tempfile::tempdir().unwrap();
    let [path, backup] = ["a.save", "a.save.bak"].map(|name| folder.path().join(name));
    (1..=3).for_each(|ticks| game_at(ticks).save_to(&path).unwrap());
    assert_eq!((tick_in(&path), tick_in(&backup)), (3, 2));
    fs::write(&path, "ADV").unwrap();
    let error = complaint(&adventure(folder.path(), "sim --load a.save"));
    assert!(error.starts_with("error: a.save: the save is cut short") && error.contains("a.save.bak"), "{error}");
    game_at(4).save_to(&path).unwrap();
    assert_eq!((tick_in(&path), tick_in(&backup)), (4, 2));
}

#[test]
fn a_run_in_two_halves_ends_as_one_whole_run_does() {
    let folder = tempfile::tempdir().unwrap();
    let run = |line| summary(&adventure(folder.path(), line));
    run("sim --seed 5 --input auto --ticks 400 --save half --json");
    assert_eq!(
        run("sim --input auto --ticks 400 --load half --json"),
        run("sim --seed 5 --input auto --ticks 800 --json")
    );
}

/// A limit on the size of a file stops a write at the byte of our choice. The system then kills the
/// writer or, if that ignores the signal, gives it the error that stands in for a full disk.
#[cfg(unix)]
#[test]
fn a_kill_or_a_full_disk_in_the_middle_of_any_write_loses_no_save() {
    let folder = tempfile::tempdir().unwrap();
    let [path, backup] = ["a.save", "a.save.bak"].map(|name| folder.path().join(name));
    (1..=2).for_each(|ticks| game_at(ticks).save_to(&path).unwrap());
    fs::copy(sample("save_1/game.save"), folder.path().join("large")).unwrap();
    let [old, new] = [&path, &folder.path().join("large")].map(|path| fs::metadata(path).unwrap().len() / 512);
    assert!(0 < old && old + 1 < new, "a write of the backup and one of the save must each be cut");
    for blocks in [0, old, old + 1, new - 1] {
        for (trap, code) in [("", None), ("trap '' XFSZ;", Some(1))] {
            let script =
                format!("{trap} ulimit -c 0; ulimit -f {blocks}; exec \"$0\" sim --load large --ticks 0 --save a.save");
            let mut shell = Command::new("sh");
            shell.env("POSIXLY_CORRECT", "1").args(["-c", &script, env!("CARGO_BIN_EXE_adventure")]);
            let output = shell.current_dir(folder.path()).output().unwrap();
            assert_eq!(output.status.code(), code, "with {blocks} blocks");
            assert!(code.is_none() || complaint(&output).contains("cannot be written"));
            assert_eq!((tick_in(&path), tick_in(&backup)), (2, 1));
        }
    }
}
