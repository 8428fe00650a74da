//! Passing a game from one build to the next, under `adventure watch`.
//!
//! The watcher names a folder. It leaves orders there, and the game leaves a [`Note`] there: as it makes way, and each
//! second in case it hangs or panics.

mod journal;
mod resuming;

pub(super) use journal::Journal;

use super::errand::Errand;
use super::inspect::Focus;
use super::saver::Standing;
use super::{Session, Source};
use crate::base::{Result, hash_name};
use crate::formats::saves::{Envelope, Save, pack, unpack};
use crate::formats::storage;
use crate::sim::Givens;
use serde::{Deserialize, Serialize};
use std::path::{Path, PathBuf};
use std::time::Duration;
use web_time::Instant;

/// The variable that names the folder. A game that ends in `run` has no command line to be told by.
pub(crate) const WATCH_FOLDER: &str = "ADVENTURE_WATCH";

/// What surrounds a note, and the file that it is in.
const NOTE: Envelope = Envelope { magic: b"ADV-NEXT", noun: "note of the last build", version: 1 };
const NOTE_FILE: &str = "note";
/// The file of the latest order.
const ORDER_FILE: &str = "order";
/// The most bytes in either.
const LONGEST: u64 = 1 << 30;
/// The time between two notes.
const BETWEEN_NOTES: Duration = Duration::from_secs(1);

/// What the watcher tells the game.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Order {
    /// Show these words.
    Say(String),
    /// Show them until there is something else to say.
    Keep(String),
    /// Leave a note, and end.
    MakeWay,
}

impl Order {
    /// Leaves it in `folder`, in place of any that has not been taken.
    pub fn give(&self, folder: &Path) -> Result<()> {
        storage::write_atomically(&folder.join(ORDER_FILE), serde_json::json!(self).to_string().as_bytes())
    }

    /// Takes the one that is in `folder`, if any is.
    pub fn take(folder: &Path) -> Option<Order> {
        let (given, taken) = (folder.join(ORDER_FILE), folder.join(ORDER_FILE).with_extension("taken"));
        // By way of another name, so that one which comes meanwhile is not lost.
        storage::rename(&given, &taken).ok()?;
        serde_json::from_slice(&storage::read(&taken, LONGEST).ok()?).ok()
    }
}

/// Where a window is, in device pixels.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Placement {
    pub position: Option<[i32; 2]>,
    pub size: [u32; 2],
}

/// All that a build needs to play on from the one before.
#[derive(Serialize, Deserialize)]
struct Note {
    /// The hash of what the program sets up that a save would hide.
    set_up: u64,
    /// The game, and what the code had given it, if it can be saved.
    saved: Option<(Save, Givens)>,
    journal: Journal,
    standing: Standing,
    is_frozen: bool,
    focus: Focus,
    placement: Option<Placement>,
}

/// A game's side of a watch.
pub(super) struct Handover {
    folder: PathBuf,
    noted_at: Instant,
    writing: Errand,
    placement: Option<Placement>,
}

impl Session {
    /// Puts the game under the watch whose folder this is. It plays on from the build before, if there was one.
    pub fn come_under_watch(&mut self, folder: PathBuf) {
        let Source::Live(live) = &mut self.source else { return };
        live.begin_journal(&mut self.stage);
        let (path, mut placement) = (folder.join(NOTE_FILE), None);
        if storage::exists(&path) {
            match storage::read(&path, LONGEST).and_then(|bytes| unpack::<Note>(NOTE.open(&bytes)?)) {
                Ok(note) => {
                    (self.pace.frozen, self.inspector.focus, placement) = (note.is_frozen, note.focus, note.placement);
                    live.resume(&mut self.stage, note);
                }
                Err(error) => self.stage.notice.fail("The game begins again", &error),
            }
        }
        self.handover = Some(Handover { folder, noted_at: Instant::now(), writing: Errand::default(), placement });
    }

    /// Where the window of the build before was.
    pub fn placement(&self) -> Option<Placement> {
        self.handover.as_ref()?.placement
    }

    /// Does what the watcher has ordered, if there is one. Says whether the game is to end.
    pub fn follow_watch(&mut self, placement: Option<Placement>) -> bool {
        let (Some(handover), Source::Live(live)) = (&mut self.handover, &self.source) else { return false };
        let order = Order::take(&handover.folder);
        match &order {
            Some(Order::Say(words)) => self.stage.notice.say(words),
            Some(Order::Keep(words)) => self.stage.notice.keep(words),
            _ => {}
        }
        if let Some(Err(error)) = handover.writing.take_outcome() {
            self.stage.notice.fail_once("The next build cannot play on from here", &error);
        }
        let makes_way = order == Some(Order::MakeWay);
        if makes_way || handover.noted_at.elapsed() >= BETWEEN_NOTES && !handover.writing.is_busy() {
            let (game, path) = (&self.stage.game, handover.folder.join(NOTE_FILE));
            let note = Note {
                set_up: hash_name(&live.first.world().set_up()),
                saved: game.stored().ok().map(|save| (save, game.cx.givens(live.first.world()))),
                journal: live.journal.iter().map(Journal::since_last_beginning).next().unwrap_or_default(),
                standing: live.saver.standing(),
                is_frozen: self.pace.frozen,
                focus: self.inspector.focus,
                placement,
            };
            handover.writing.start(move || storage::write_atomically(&path, &NOTE.seal(&pack(&note)?)));
            handover.noted_at = Instant::now();
        }
        makes_way
    }
}
