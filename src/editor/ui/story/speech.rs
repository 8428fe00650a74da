//! Words for the dialogue box: their text, their marks, who says them and what can be answered.

use super::drafts::Draft;
use super::preview::Said;
use super::typing::{put_cursor, selection};
use super::widgets::{self, beside, note};
use crate::editor::model::Subject;
use crate::editor::model::keys::Kind;
use crate::editor::model::story::{Answer, Speech, cast};
use crate::editor::ui::editor::Editor;
use crate::editor::ui::style;
use crate::kit::Person;
use eframe::egui::{Frame, TextEdit, Ui};
use std::ops::Range;

/// The colours that the menu offers.
const COLORS: [&str; 9] = ["red", "orange", "yellow", "gold", "green", "blue", "purple", "pink", "grey"];
/// The buttons that it offers.
const BUTTONS: [&str; 7] = ["attack", "interact", "item", "next_item", "inventory", "pause", "move"];

impl Editor {
    /// Words for the dialogue box, in the whole width.
    pub fn speech_box(&mut self, ui: &mut Ui, subject: &Subject, text: &mut String) {
        ui.vertical(|ui| {
            self.words_input(ui, text, true, false);
            if !text.trim().is_empty() {
                let person = self.person_of(subject).unwrap_or_else(nobody);
                let (speaker, portrait) = (person.name, person.portrait);
                self.dialogue_preview(ui, Said { speaker, portrait, words: text.clone(), answers: Vec::new() }, true);
            }
        });
    }

    /// What a step says, and its answers if it `asks`.
    pub(super) fn speech_part(
        &mut self,
        ui: &mut Ui,
        subject: &Subject,
        asks: bool,
        text: &mut String,
        is_fresh: bool,
    ) {
        let (id, owner) = (ui.make_persistent_id("speech"), self.person_of(subject));
        let resumed = self.story.kept.resume(id, text);
        let read = || Speech::read(text, asks, &|name| self.person_called(name).is_some());
        let mut draft = resumed.unwrap_or_else(|| Draft::new(id, text, read()));
        let (before, speech) = (draft.value.clone(), &mut draft.value);
        self.speaker_input(ui, speech, owner.as_ref());
        let label = ui.label("Words").id;
        ui.label_inputs_by(label, |ui| self.words_input(ui, &mut speech.words, false, is_fresh));
        let is_a_person = |name: &str| self.person_called(name).is_some();
        speech.caveat(&is_a_person).inspect(|caveat| note(ui, caveat, style::DOUBTFUL));

        // The preview is of what the game will read, which is not always what was typed.
        let owner = owner.unwrap_or_else(nobody);
        let read = Speech::read(&speech.text(&owner.name, &is_a_person), asks, &is_a_person);
        let (speaker, portrait) = match self.person_called(&read.speaker) {
            None if read.speaker.is_empty() && !read.is_narrated => (owner.name.clone(), owner.portrait),
            person => (read.speaker, person.map(|person| person.portrait).unwrap_or_default()),
        };
        let answers = read.answers.into_iter().map(|answer| answer.label).collect();
        self.dialogue_preview(ui, Said { speaker, portrait, words: read.words, answers }, true);
        if asks {
            self.answer_rows(ui, subject, &mut speech.answers);
        }
        let changed = (*speech != before).then(|| speech.text(&owner.name, &|name| self.person_called(name).is_some()));
        self.story.kept.hand_back(ui, draft, text, changed);
    }

    /// Who speaks, in a script that may have an `owner`.
    fn speaker_input(&mut self, ui: &mut Ui, speech: &mut Speech, owner: Option<&Person>) {
        let mut is_narrated = speech.is_narrated;
        let nobody = |ui: &mut Ui| {
            let tip = "Show no name and no portrait";
            (owner.is_some() || is_narrated).then(|| ui.checkbox(&mut is_narrated, "Nobody").on_hover_text(tip))
        };
        beside(ui, nobody, |ui| {
            let label = ui.label("Speaker").id;
            ui.add_enabled_ui(!speech.is_narrated, |ui| {
                ui.label_inputs_by(label, |ui| self.name_box(ui, Kind::Thing, &mut speech.speaker));
            });
        });
        speech.is_narrated = is_narrated;
    }

    /// The answers of a question.
    fn answer_rows(&mut self, ui: &mut Ui, subject: &Subject, answers: &mut Vec<Answer>) {
        let (mut removed, mut raised, count) = (None, None, answers.len());
        for (index, answer) in answers.iter_mut().enumerate() {
            let name = format!("Answer {}", index + 1);
            let contents = |ui: &mut Ui| {
                let buttons = |ui: &mut Ui| {
                    removed = (count > 1 && style::cross(ui, &format!("Remove {name}"))).then_some(index).or(removed);
                    let raise =
                        index > 0 && ui.small_button("Raise").accessible_name(format!("Raise {name}")).clicked();
                    raised = raise.then_some(index).or(raised);
                };
                beside(ui, buttons, |ui| {
                    let label = ui.label(&name).id;
                    let edit = TextEdit::singleline(&mut answer.label).id_salt("label").desired_width(f32::INFINITY);
                    ui.add(edit).labelled_by(label);
                });
                ui.horizontal(|ui| {
                    ui.weak("Sets the flag");
                    ui.name_inputs(format!("{name} sets"), |ui| self.name_box(ui, Kind::Flag, &mut answer.flag));
                });
                ui.horizontal_top(|ui| {
                    ui.weak("Only if");
                    ui.name_inputs(format!("{name} only if"), |ui| self.condition_box(ui, subject, &mut answer.when));
                });
            };
            ui.push_id(index, |ui| Frame::group(ui.style()).show(ui, contents));
        }
        removed.into_iter().for_each(|index| _ = answers.remove(index));
        raised.into_iter().for_each(|index| answers.swap(index - 1, index));
        if ui.button("Add an answer").clicked() {
            answers.push(Answer { label: "Maybe".to_owned(), ..Answer::default() });
        }
    }

    /// A box for `words`, which may have `paragraphs`, and the buttons that put marks in at its cursor.
    pub(super) fn words_input(&mut self, ui: &mut Ui, words: &mut String, paragraphs: bool, takes_focus: bool) {
        let id = ui.make_persistent_id("words");
        let edit = TextEdit::multiline(words).id(id).desired_rows(2).desired_width(f32::INFINITY);
        let edit = ui.add(if paragraphs { edit } else { edit.return_key(None) });
        // A box lets go of its selection when a menu takes the keys.
        let last = self
            .story
            .kept
            .take::<Range<usize>>(id)
            .filter(|last| !edit.has_focus() && words.get(last.clone()).is_some());
        let range = last.unwrap_or_else(|| selection(ui, id, words));
        self.story.kept.keep(id, range.clone());
        let mark = ui.horizontal(|ui| self.dialogue_marks(ui)).inner;
        if let Some((mark, closer)) = &mark {
            words.insert_str(range.end, closer);
            words.insert_str(range.start, mark);
            put_cursor(ui, id, words, range.end + mark.len() + if range.is_empty() { 0 } else { closer.len() });
        }
        if takes_focus || mark.is_some() {
            edit.request_focus();
        }
    }

    /// The menus of marks. Gives the one that is chosen, and what closes it.
    fn dialogue_marks(&mut self, ui: &mut Ui) -> Option<(String, &'static str)> {
        let menus = [
            ("Colour", "color", "[/color]", "Colour the selected words"),
            ("Item", "item", "", "Put in an item's icon"),
            ("Button", "button", "", "Put in the name of the player's key"),
        ];
        let mut chosen = None;
        for (label, mark, closer, tip) in menus {
            let button = ui.small_button(format!("+ {label}")).on_hover_text(tip);
            let value = widgets::menu(&button, "Search marks", |ui, typed, is_entered| {
                let values = match mark {
                    "color" => COLORS.map(str::to_owned).to_vec(),
                    "button" => BUTTONS.map(str::to_owned).to_vec(),
                    _ => self.names(Kind::Item),
                };
                let entries = Vec::from_iter(values.iter().map(|value| ("", value.as_str(), "")));
                widgets::entries(ui, &entries, typed, is_entered).map(|index| values[index].clone())
            });
            chosen = value.map(|value| (format!("[{mark}={value}]"), closer)).or(chosen);
        }
        chosen
    }

    /// The person that `subject` is, if it is one.
    fn person_of(&self, subject: &Subject) -> Option<Person> {
        cast::of(self.game.world(), self.project.document.source(), subject)
    }

    /// The person who is called `name`, if the world has one.
    pub(super) fn person_called(&self, name: &str) -> Option<Person> {
        cast::called(self.game.world(), self.reading.0.plan.as_ref(), name)
    }
}

/// A person with no name and no portrait.
fn nobody() -> Person {
    Person::new("", "")
}
