//! The panel in which the chosen text is translated.

use super::preview::Said;
use super::widgets::note;
use crate::checker::texts::{Text, fault};
use crate::draw::Message;
use crate::editor::model::story::{Language, Phrasebook, PoFile, Progress, path_at};
use crate::editor::ui::editor::Editor;
use crate::editor::ui::style;
use eframe::egui::{self, ComboBox, Frame, Key, Label, Modifiers, Ui};
use std::path::PathBuf;

/// After so many seconds with no key, what has been typed is written.
const PAUSE: f64 = 0.8;

/// The text that is chosen, and its translation while that is typed.
pub struct Chosen {
    text: Text,
    /// The keys that lead to each place in the world's file that has it.
    places: Vec<Vec<String>>,
    /// The file that `forms` are for.
    path: PathBuf,
    forms: Vec<String>,
    /// When those last changed, unless they have been written since.
    typed_at: Option<f64>,
    takes_focus: bool,
}

impl Chosen {
    /// Whether it is `text`.
    pub fn is(&self, text: &Text) -> bool {
        self.text.words == text.words && self.text.context == text.context
    }
}

impl Editor {
    /// Shows `text` in the panel.
    pub(super) fn choose_text(&mut self, text: &Text) {
        self.write_translation();
        self.project.document.finish();
        let (path, forms) = Default::default();
        let chosen =
            Chosen { text: text.clone(), places: self.places_of(text), path, forms, typed_at: None, takes_focus: true };
        self.story.words.chosen = Some(chosen);
    }

    /// Where the world's file has `text`.
    fn places_of(&self, text: &Text) -> Vec<Vec<String>> {
        let lines = text.places.iter().filter(|(file, _)| !file.ends_with(".rs"));
        lines.filter_map(|&(_, line)| path_at(self.reading.0.document.as_ref()?, line)).collect()
    }

    /// The panel for the text at `index` of `book`, in `language`. Gives whether the next is asked for.
    pub(super) fn translation_panel(
        &mut self,
        ui: &mut Ui,
        book: &Phrasebook,
        language: Option<&Language>,
        index: Option<usize>,
    ) -> bool {
        let language = language.filter(|language| language.translation.is_ok());
        if self.story.words.chosen.as_ref().is_some_and(|it| language.is_none_or(|now| now.path != it.path)) {
            self.write_translation();
        }
        let Some((index, mut chosen)) = index.and_then(|index| Some((index, self.story.words.chosen.take()?))) else {
            let hint = if book.languages.is_empty() { " Add a language to translate the game." } else { "" };
            note(ui, &format!("Choose a text to see it as the player will.{hint}"), style::FAINT);
            return false;
        };
        if chosen.text != book.texts[index] {
            (chosen.text, chosen.places) = (book.texts[index].clone(), self.places_of(&book.texts[index]));
        }
        style::heading(ui, "Original");
        for words in [&chosen.text.words].into_iter().chain(&chosen.text.plural) {
            ui.add(Label::new(words).wrap().selectable(true));
        }
        chosen.text.comments.iter().for_each(|comment| note(ui, comment, style::FAINT));
        ui.horizontal_wrapped(|ui| {
            for path in &chosen.places {
                let name = if path[0] == "game" { "the title" } else { path.get(1).unwrap_or(&path[0]) };
                if ui.small_button(format!("Go to {name}")).clicked() {
                    self.go_to(path);
                }
            }
        });
        let wants_next = language.is_some_and(|language| self.translation_input(ui, language, index, &mut chosen));
        let typed = chosen.forms.first().filter(|form| language.is_some() && !form.trim().is_empty());
        let (words, speaker) = (typed.unwrap_or(&chosen.text.words).clone(), chosen.text.speaker.clone());
        let portrait = self.person_called(&speaker).map(|person| person.portrait).unwrap_or_default();
        style::heading(ui, "In the dialogue box");
        self.dialogue_preview(ui, Said { speaker, portrait, words, answers: Vec::new() }, false);
        self.story.words.chosen = Some(chosen);
        wants_next
    }

    /// The boxes for what `language` has for the text at `index`. Gives whether the next is asked for.
    fn translation_input(&mut self, ui: &mut Ui, language: &Language, index: usize, chosen: &mut Chosen) -> bool {
        let entry = &language.entries[index];
        let examples = if chosen.text.plural.is_some() { language.plural_examples() } else { vec![Vec::new()] };
        let filled =
            |forms: &[String]| Vec::from_iter((0..examples.len()).map(|at| forms.get(at).cloned().unwrap_or_default()));
        let known = filled(if entry.progress == Progress::Translated { &entry.forms } else { &[] });
        // An undo, or another program, may have changed the file.
        let differs = !known.iter().map(|it| it.trim()).eq(chosen.forms.iter().map(|it| it.trim()));
        if chosen.path != language.path || differs && chosen.typed_at.is_none() && self.has_current_words() {
            (chosen.path, chosen.forms) = (language.path.clone(), known);
        }
        let before = chosen.forms.clone();
        style::heading(ui, &Language::name(&language.tag));
        let is_entered = ui.input_mut(|input| input.consume_key(Modifiers::COMMAND, Key::Enter));
        for (form, (words, numbers)) in chosen.forms.iter_mut().zip(&examples).enumerate() {
            let numbers = Vec::from_iter(numbers.iter().map(u64::to_string)).join(", ");
            let name = if numbers.is_empty() { "Translation".to_owned() } else { format!("For {numbers}") };
            (!numbers.is_empty()).then(|| note(ui, &name, style::FAINT));
            let takes_focus = std::mem::take(&mut chosen.takes_focus);
            ui.push_id((index, form), |ui| ui.name_inputs(name, |ui| self.words_input(ui, words, true, takes_focus)));
        }
        if chosen.forms.iter().all(|form| form.trim().is_empty()) {
            let old = (entry.progress == Progress::Outdated).then_some(&entry.forms[..]);
            old_translations(ui, language, &chosen.text, old).inspect(|old| chosen.forms = filled(old));
        } else {
            let (original, original_plural) = (chosen.text.words.clone(), chosen.text.plural.clone());
            let message = Message { original, original_plural, forms: chosen.forms.clone(), ..Message::default() };
            let fault = language.translation.as_ref().ok().and_then(|file| fault(&message, file));
            fault.inspect(|fault| note(ui, fault.message(), style::DOUBTFUL));
        }
        if chosen.forms != before {
            chosen.typed_at = Some(ui.ctx().time());
        }
        ui.button("Next text").on_hover_text("Ctrl+Enter").clicked() || is_entered
    }

    /// Writes the translation that has been typed, once the typing rests or is over.
    pub(super) fn write_translation_when_due(&mut self, ctx: &egui::Context) {
        let Some(typed_at) = self.story.words.chosen.as_ref().and_then(|chosen| chosen.typed_at) else { return };
        if !ctx.text_edit_focused() || ctx.time() - typed_at >= PAUSE || ctx.input(|it| it.viewport().close_requested())
        {
            self.write_translation();
        }
        ctx.request_repaint_after_secs(PAUSE as f32);
    }

    /// Writes it now, into its file as that is on the disk.
    fn write_translation(&mut self) {
        let Some(chosen) = &mut self.story.words.chosen else { return };
        if chosen.typed_at.take().is_some() {
            let written = self.project.document.extend_files("translate", |_, files| {
                files.write(&chosen.path, &PoFile::open(&chosen.path)?.with(&chosen.text, &chosen.forms))
            });
            self.report(written);
        }
    }
}

/// Offers the `outdated` translation of `text`, and those that `language` has for words which are gone.
/// Gives the one that is taken.
fn old_translations(ui: &mut Ui, language: &Language, text: &Text, outdated: Option<&[String]>) -> Option<Vec<String>> {
    let mut taken = None;
    if let Some(forms) = outdated {
        Frame::group(ui.style()).show(ui, |ui| {
            ui.set_width(ui.available_width());
            note(ui, "Outdated: this was made for other words, and the game does not show it.", style::DOUBTFUL);
            let was = language.unused.iter().find(|message| message.forms == forms);
            was.inspect(|was| note(ui, &was.original, style::FAINT));
            ui.add(Label::new(forms.join("\n")).wrap());
            taken = ui.button("Use it").clicked().then(|| forms.to_vec());
        });
    }
    if !language.unused.is_empty() {
        let title = format!("Translations of words that are gone ({})", language.unused.len());
        let list = ComboBox::from_id_salt("unused").selected_text(title).show_ui(ui, |ui| {
            ui.set_max_width(340.0);
            for Message { original, forms, .. } in language.leftovers(text) {
                let words = forms.first().map(|form| form.replace('\n', " ")).unwrap_or_default();
                if ui.add(egui::Button::selectable(false, words).truncate()).on_hover_text(original).clicked() {
                    taken = Some(forms);
                }
            }
        });
        list.response.accessible_name("Unused translations");
    }
    taken
}
