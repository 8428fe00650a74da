//! Sessions, driven as the window drives them.

mod handover;
mod homes;
mod inspecting;
mod menus;
mod playing;
mod recording;
mod store;
mod words;

use super::slots::Home;
use super::{Command, Session, Slot, Source};
use crate::formats::replays::Replay;
use crate::prelude::*;
use crate::session::Playback;
use crate::testing::auto_input;
use std::path::PathBuf;

const WORLD: &str = r#"
format = 1
[screens.yard]
map = """
##########
#@.......#
#........#
##########
"""
entities = [{ type = "coin", at = [8, 1] }]
"#;

/// A monster as a beginner writes one: `Clone`, and no more.
#[derive(Clone)]
struct Beginner;

impl Monster for Beginner {}

fn beginners_game() -> Game {
    let mut game = Game::new();
    game.set_prototype_monster(Beginner);
    game
}

/// A session with the debug tools, whose files are in a folder of its own.
struct Bench {
    session: Session,
    folder: tempfile::TempDir,
}

impl Bench {
    fn new(game: Game) -> Self {
        Bench::in_folder(game, tempfile::tempdir().unwrap())
    }

    fn in_folder(game: Game, folder: tempfile::TempDir) -> Self {
        let session = Session::at(Ok(Home::at(folder.path().to_owned())), game.with_debug_tools(true));
        Bench { session, folder }
    }

    /// The same, in `WORLD`, which is the file `world.toml`.
    fn in_world(mut game: Game) -> Self {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("world.toml"), WORLD).unwrap();
        game.load_world(folder.path().join("world.toml")).unwrap();
        Bench::in_folder(game, folder)
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn edit_world(&mut self, text: &str) {
        std::fs::write(self.path("world.toml"), text).unwrap();
        self.session.poll_files();
    }

    fn play(&mut self, beats: u32) {
        (0..beats).for_each(|_| self.session.tick(&auto_input(self.world())));
    }

    fn idle(&mut self, beats: u32) {
        (0..beats).for_each(|_| self.session.tick(&Input::new()));
    }

    fn hold(&mut self, input: Input, beats: u32) {
        (0..beats).for_each(|_| self.session.tick(&input));
    }

    /// Holds `input` for a tenth of a second, and lets go.
    fn press(&mut self, input: Input) {
        self.hold(input, 6);
        self.idle(1);
    }

    /// Clicks an entry, long enough after the last click.
    fn click(&mut self, entry: usize) {
        self.live().latch.deaf = 0;
        self.hold(Input::new().with_click(entry), 1);
    }

    /// Chooses an answer to the question that is open.
    fn answer(&mut self, label: &str) {
        let answers = &self.live().screens.question.as_ref().expect("a question is open").answers;
        let entry = answers.iter().position(|(known, _)| known.starts_with(label)).expect(label);
        self.click(entry);
    }

    fn question(&mut self) -> String {
        self.live().screens.question.as_ref().map_or(String::new(), |question| question.title.clone())
    }

    fn live(&mut self) -> &mut super::Live {
        let Source::Live(live) = &mut self.session.source else { panic!("it is a replay") };
        live
    }

    /// Each slot that is in use, and the game's clock in it.
    fn slots(&mut self) -> Vec<(Slot, u64)> {
        self.live().saver.slots().unwrap().list().into_iter().map(|(slot, save)| (slot, save.ticks)).collect()
    }

    /// Ends this run, and starts `game` with the same folder.
    fn again(self, game: Game) -> Self {
        drop(self.session);
        // Dates are kept to the millisecond.
        std::thread::sleep(std::time::Duration::from_millis(2));
        Bench::in_folder(game, self.folder)
    }

    fn rewind(&mut self, beats: u32) {
        self.session.command(Command::Rewind(true));
        self.idle(beats);
        self.session.command(Command::Rewind(false));
    }

    fn world(&self) -> &World {
        self.session.game().world()
    }

    fn hash(&self) -> u64 {
        self.session.game().state_hash()
    }

    fn notice(&self) -> &str {
        self.session.stage.notice.text().unwrap_or("")
    }

    fn recording(mut self) -> Self {
        self.session.record_to(&self.path("run.replay")).unwrap();
        self
    }

    /// Closes the session, and gives its recording and its last hash.
    fn finish(self) -> (Replay, u64) {
        let (path, hash) = (self.path("run.replay"), self.hash());
        drop(self.session);
        (Replay::open(&path).unwrap(), hash)
    }
}

/// Plays `replay` in `game`, and gives the first tick that differs, how often it caught up, and the last hash.
fn play_back(replay: Replay, mut game: Game) -> (Option<u64>, usize, u64) {
    let mut playback = Playback::start(replay, &mut game).unwrap();
    let (mut first, mut caught_up) = (playback.began_astray().then_some(0), 0);
    while !playback.is_over() {
        let passed = playback.advance(&mut game).unwrap();
        (first, caught_up) = (first.or(passed.differed), caught_up + usize::from(passed.caught_up));
    }
    (first, caught_up, game.state_hash())
}
