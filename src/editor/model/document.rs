//! The text that is being edited, with every step that led to it.

use super::files::Files;
use crate::base::{Error, Result};
use crate::formats::toml::Change;
use crate::formats::worlds::writing::WorldText;

/// One thing that can be undone: the stretch of text that it changed.
#[derive(Clone, Debug)]
struct Step {
    label: String,
    at: usize,
    /// The stretch before and after.
    texts: [String; 2],
    /// The screen that was shown before and after.
    screens: [String; 2],
    files: Files,
}

/// A step that can still grow, such as a stroke whose button is held.
#[derive(Clone, Debug)]
struct Open {
    label: String,
    before: WorldText,
    screen: String,
    files: Files,
}

/// A world's text, the screen that is shown, and unlimited undo.
#[derive(Clone, Debug)]
pub struct Document {
    source: WorldText,
    screen: String,
    done: Vec<Step>,
    undone: Vec<Step>,
    open: Option<Open>,
    revision: u64,
    /// What has been done to other files since the last save, and how often they have changed.
    unsaved_files: (Files, u64),
    /// Why a file was not put back, until that has been told.
    trouble: Option<Error>,
}

impl Document {
    /// A document with nothing to undo, which shows the screen where the game starts.
    pub fn new(source: WorldText) -> Self {
        let screen = source.start_screen().unwrap_or_default().to_owned();
        let (done, undone, unsaved_files) = Default::default();
        Document { source, screen, done, undone, open: None, revision: 0, unsaved_files, trouble: None }
    }

    /// The text as it now stands.
    pub fn source(&self) -> &WorldText {
        &self.source
    }

    /// A number that changes whenever the text does.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    /// Changes that number though the text is the same, so that all that is shown of it is made afresh.
    pub fn touch(&mut self) {
        self.revision += 1;
    }

    /// A number that changes whenever a step changes another file.
    pub fn files_revision(&self) -> u64 {
        self.unsaved_files.1
    }

    /// Whether other files have been changed since [`Document::keep_files`].
    pub fn has_changed_files(&self) -> bool {
        !self.unsaved_files.0.is_empty()
    }

    /// Those changes.
    pub fn changed_files(&self) -> &Files {
        &self.unsaved_files.0
    }

    /// Takes the other files, as they are now, for saved.
    pub fn keep_files(&mut self) {
        self.unsaved_files.0 = Files::default();
    }

    /// Puts the other files back as they were when they were last kept.
    pub fn put_back_files(&mut self) -> Result<()> {
        std::mem::take(&mut self.unsaved_files.0).turn(0, &mut Files::default())
    }

    /// Why the last undo or redo left a file as it was, if it did.
    pub fn take_trouble(&mut self) -> Option<Error> {
        self.trouble.take()
    }

    /// The name of the screen that is being edited.
    pub fn screen(&self) -> &str {
        &self.screen
    }

    /// Goes to the screen called `name`, or to the start if there is none.
    pub fn show(&mut self, name: &str) {
        let known = self.source.has_screen(name).then_some(name);
        self.screen = known.or_else(|| self.source.start_screen()).unwrap_or_default().to_owned();
    }

    /// Makes a change, as one step. It is given the name of the screen. One that fails changes nothing.
    pub fn edit<T>(&mut self, label: &str, change: impl FnOnce(&mut WorldText, &str) -> Result<T>) -> Result<T> {
        self.finish();
        let result = self.extend(label, change);
        self.finish();
        result
    }

    /// Makes a change that gives the name of a screen, and goes there, as one step.
    pub fn edit_and_show(
        &mut self,
        label: &str,
        change: impl FnOnce(&mut WorldText, &str) -> Result<String>,
    ) -> Result<()> {
        self.finish();
        let result = self.extend(label, change).map(|screen| self.show(&screen));
        self.finish();
        result
    }

    /// Makes a change that joins the last, if that has the same label and is not finished.
    pub fn extend<T>(&mut self, label: &str, change: impl FnOnce(&mut WorldText, &str) -> Result<T>) -> Result<T> {
        self.begin(label);
        self.apply(self.source.clone(), change)
    }

    /// Changes the text and other files, as one step. One that fails changes neither.
    pub fn edit_files<T>(
        &mut self,
        label: &str,
        change: impl FnOnce(&mut WorldText, &mut Files) -> Result<T>,
    ) -> Result<T> {
        self.finish();
        let result = self.extend_files(label, change);
        self.finish();
        result
    }

    /// The same, joining the last step if that has the same label and is not finished.
    pub fn extend_files<T>(
        &mut self,
        label: &str,
        change: impl FnOnce(&mut WorldText, &mut Files) -> Result<T>,
    ) -> Result<T> {
        let mut files = Files::default();
        let result = self.extend(label, |source, _| change(source, &mut files));
        self.unsaved_files.1 += u64::from(!files.is_empty());
        if result.is_err() {
            self.trouble = files.turn(0, &mut Files::default()).err();
        } else {
            self.unsaved_files.0.join(&files);
            self.open.iter_mut().for_each(|open| open.files.join(&files));
        }
        result
    }

    /// Makes a change in place of the last, if that has the same label and is not finished.
    pub fn revise<T>(&mut self, label: &str, change: impl FnOnce(&mut WorldText, &str) -> Result<T>) -> Result<T> {
        let before = self.begin(label).before.clone();
        self.apply(before, change)
    }

    /// Ends the step that is growing.
    pub fn finish(&mut self) {
        let Some(Open { label, before, screen, files }) = self.open.take() else { return };
        let (old, new) = (before.text(), self.source.text());
        if old == new && files.is_empty() {
            return;
        }
        let change = Change::between(old, new);
        let (at, texts) = (change.old.start, [&old[change.old.clone()], &new[change.new_stretch()]].map(str::to_owned));
        self.done.push(Step { label, at, texts, screens: [screen, self.screen.clone()], files });
        self.undone.clear();
    }

    /// What [`Document::undo`] would take back.
    pub fn undo_label(&self) -> Option<&str> {
        let open = self.open.as_ref().filter(|open| open.before.text() != self.source.text() || !open.files.is_empty());
        open.map(|open| &open.label).or(self.done.last().map(|step| &step.label)).map(String::as_str)
    }

    /// What [`Document::redo`] would do again.
    pub fn redo_label(&self) -> Option<&str> {
        self.undone.last().map(|step| step.label.as_str())
    }

    /// Takes back the last step, and shows where it was made. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        self.finish();
        let Some(step) = self.done.pop() else { return false };
        self.turn(&step, 0);
        self.undone.push(step);
        true
    }

    /// Does the last step that was undone again. Returns whether there was one.
    pub fn redo(&mut self) -> bool {
        self.finish();
        let Some(step) = self.undone.pop() else { return false };
        self.turn(&step, 1);
        self.done.push(step);
        true
    }

    /// Goes to before (0) or after (1) `step`.
    fn turn(&mut self, step: &Step, side: usize) {
        let mut text = self.source.text().to_owned();
        text.replace_range(step.at..step.at + step.texts[1 - side].len(), &step.texts[side]);
        self.source.rewrite(&text).expect("the text was valid when the step was made");
        self.revision += 1;
        self.unsaved_files.1 += u64::from(!step.files.is_empty());
        self.trouble = step.files.turn(side, &mut self.unsaved_files.0).err();
        self.show(&step.screens[side]);
    }

    /// The growing step called `label`, which is begun unless it has been.
    fn begin(&mut self, label: &str) -> &Open {
        if self.open.as_ref().is_some_and(|open| open.label != label) {
            self.finish();
        }
        let (before, screen) = (self.source.clone(), self.screen.clone());
        self.open.get_or_insert_with(|| Open { label: label.to_owned(), before, screen, files: Files::default() })
    }

    /// Takes what `change` makes of `source` for the text.
    fn apply<T>(&mut self, mut source: WorldText, change: impl FnOnce(&mut WorldText, &str) -> Result<T>) -> Result<T> {
        let result = change(&mut source, &self.screen)?;
        self.revision += u64::from(source.text() != self.source.text());
        self.source = source;
        self.show(&self.screen.clone());
        Ok(result)
    }
}
