//! The text that is being edited, with every step that led to it.

use crate::base::Result;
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
}

/// A step that can still grow, such as a stroke whose button is held.
#[derive(Clone, Debug)]
struct Open {
    label: String,
    before: WorldText,
    screen: String,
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
}

impl Document {
    /// A document with nothing to undo, which shows the screen where the game starts.
    pub fn new(source: WorldText) -> Self {
        let screen = source.start_screen().unwrap_or_default().to_owned();
        Document { source, screen, done: Vec::new(), undone: Vec::new(), open: None, revision: 0 }
    }

    /// The text as it now stands.
    pub fn source(&self) -> &WorldText {
        &self.source
    }

    /// A number that changes whenever the text does.
    pub fn revision(&self) -> u64 {
        self.revision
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

    /// Makes a change in place of the last, if that has the same label and is not finished.
    pub fn revise<T>(&mut self, label: &str, change: impl FnOnce(&mut WorldText, &str) -> Result<T>) -> Result<T> {
        let before = self.begin(label).before.clone();
        self.apply(before, change)
    }

    /// Ends the step that is growing.
    pub fn finish(&mut self) {
        let Some(Open { label, before, screen }) = self.open.take() else { return };
        let (old, new) = (before.text(), self.source.text());
        if old == new {
            return;
        }
        let at = old.floor_char_boundary(old.bytes().zip(new.bytes()).take_while(|(a, b)| a == b).count());
        let (old, new) = (&old[at..], &new[at..]);
        let same = old.bytes().rev().zip(new.bytes().rev()).take_while(|(a, b)| a == b).count();
        let same = old.len() - old.ceil_char_boundary(old.len() - same);
        let texts = [old, new].map(|text| text[..text.len() - same].to_owned());
        self.done.push(Step { label, at, texts, screens: [screen, self.screen.clone()] });
        self.undone.clear();
    }

    /// What [`Document::undo`] would take back.
    pub fn undo_label(&self) -> Option<&str> {
        let open = self.open.as_ref().filter(|open| open.before.text() != self.source.text());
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
        self.source = WorldText::new(&text).expect("the text was valid when the step was made");
        self.revision += 1;
        self.show(&step.screens[side]);
    }

    /// The growing step called `label`, which is begun unless it has been.
    fn begin(&mut self, label: &str) -> &Open {
        if self.open.as_ref().is_some_and(|open| open.label != label) {
            self.finish();
        }
        let (before, screen) = (self.source.clone(), self.screen.clone());
        self.open.get_or_insert_with(|| Open { label: label.to_owned(), before, screen })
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
