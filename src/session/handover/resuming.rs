//! Bringing a new build's game to where the last build's was.

use super::journal::Entry;
use super::{Journal, Note};
use crate::base::{Error, Result, TICKS_PER_SECOND, hash_name};
use crate::formats::replays::Cause;
use crate::formats::saves::Save;
use crate::session::notice::{clock, print};
use crate::session::{Live, Stage};
use crate::sim::Givens;

/// If the old inputs end the game under the new code, it is taken back by this many ticks.
const REPRIEVE: u64 = 5 * TICKS_PER_SECOND as u64;

impl Live {
    /// Begins to keep a journal, and turns on the debug tools. The game has not been ticked.
    pub(super) fn begin_journal(&mut self, stage: &mut Stage) {
        (self.first.setup.debug_tools, stage.game.setup.debug_tools) = (true, true);
        self.begin_history(&stage.game);
        let cause = if stage.game.world().now() == 0 { Cause::Start } else { Cause::Load };
        self.journal.insert(Journal::default()).begin(cause, &stage.game);
    }

    /// Plays on from `note`: from its save if that can show the edit, and else by its inputs.
    pub(super) fn resume(&mut self, stage: &mut Stage, note: Note) {
        let loaded = match note.saved {
            None => Err(Error::new("the game cannot be saved")),
            Some(_) if note.set_up != hash_name(&self.first.world().set_up()) => {
                Err(Error::new("its set-up has changed"))
            }
            Some((save, givens)) => self.load_and_follow(stage, save, &givens),
        };
        let words = match loaded {
            Ok(()) => {
                self.journal = Some(note.journal);
                "Rebuilt: playing on".to_owned()
            }
            Err(why) => {
                print("note", &format_args!("replaying the inputs, since {why}"));
                match self.follow_journal(stage, note.journal) {
                    Ok(words) => words,
                    Err(error) => return stage.notice.fail("The game begins again", &error),
                }
            }
        };
        self.saver.resume(note.standing);
        print("note", &format_args!("{} from tick {}", words.to_lowercase(), stage.game.world().now()));
        stage.notice.say(words);
    }

    /// Loads `save`, and has what play has not changed in it follow this build.
    fn load_and_follow(&mut self, stage: &mut Stage, save: Save, givens: &Givens) -> Result<()> {
        stage.game.load_save(save)?;
        stage.game.cx.follow_program(givens, self.first.world());
        self.jumped(stage, Cause::Load);
        // The journal does not lead back to before the load.
        self.forget_history(&stage.game);
        Ok(())
    }

    /// Does all that is in `journal` again, and says how that went.
    fn follow_journal(&mut self, stage: &mut Stage, journal: Journal) -> Result<String> {
        for entry in journal.0 {
            match entry {
                Entry::Start(seed, store) => {
                    stage.game.cx.world.outside.store = store;
                    self.restart_with(stage, seed);
                }
                Entry::Load(bytes, store) => {
                    stage.game.load(&bytes)?;
                    stage.game.cx.world.outside.store = store;
                    self.jumped(stage, Cause::Load);
                    print("note", &"the inputs begin at the save that was loaded, which keeps its own set-up");
                }
                // The body or the field may be no more.
                Entry::Change(change) => _ = self.change(stage, change),
                Entry::Held(input, steps) => {
                    for _ in 0..steps {
                        if stage.game.outcome().is_some() {
                            self.rewind(stage, REPRIEVE);
                            return Ok(
                                "Rebuilt: the same inputs now end the game, so playing on just before".to_owned()
                            );
                        }
                        self.advance(stage, input);
                    }
                }
            }
        }
        Ok(format!("Rebuilt: replayed {} of inputs, and playing on", clock(stage.game.world().now())))
    }
}
