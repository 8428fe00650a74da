//! The page of all the game's words, in each language.

use super::translating::Chosen;
use super::widgets::{self, note};
use crate::checker::texts::{Origin, Text};
use crate::editor::model::story::{Language, Phrasebook, PoFile, Progress, TONGUES};
use crate::editor::ui::editor::Editor;
use crate::editor::ui::style;
use crate::formats::assets::languages;
use eframe::egui::text::{LayoutJob, TextWrapping};
use eframe::egui::{self, CentralPanel, Color32, FontId, Frame, Panel, Rect, Role, ScrollArea, Sense, TextEdit, Ui};
use eframe::egui::{WidgetInfo, vec2};
use std::sync::Arc;
use std::thread::JoinHandle;

/// The height of a row of the table.
const ROW: f32 = 24.0;

/// What the page keeps between frames.
#[derive(Default)]
pub struct Words {
    book: Option<Arc<Phrasebook>>,
    /// The revisions of the world and of the files that the last book to be begun is of.
    asked: Option<(u64, u64)>,
    running: Option<JoinHandle<Phrasebook>>,
    filter: Filter,
    /// The indices of the texts that pass a filter in a language.
    found: Option<(Filter, String, Arc<[usize]>)>,
    pub(super) chosen: Option<Chosen>,
    is_shown: bool,
}

/// Which texts are listed.
#[derive(Clone, Default, PartialEq)]
struct Filter {
    search: String,
    only_to_do: bool,
    with_framework: bool,
}

impl Words {
    /// Has the files read again at the next visit, once the page is left: another program may change them.
    pub(super) fn end_frame(&mut self) {
        let was_shown = std::mem::take(&mut self.is_shown);
        self.asked.take_if(|_| !was_shown);
    }
}

impl Filter {
    /// The indices of those texts of `book` that pass, in `language`.
    fn apply(&self, book: &Phrasebook, language: Option<&Language>) -> Arc<[usize]> {
        let search = self.search.trim().to_lowercase();
        let passes = |&index: &usize| {
            let (text, entry) = (&book.texts[index], language.map(|it| &it.entries[index]));
            let mut all = [&text.words].into_iter().chain(&text.comments).chain(entry.iter().flat_map(|it| &it.forms));
            (self.with_framework || text.origin != Origin::Framework)
                && (!self.only_to_do || entry.is_none_or(|entry| entry.progress.is_to_do()))
                && (search.is_empty() || all.any(|words| words.to_lowercase().contains(&search)))
        };
        (0..book.texts.len()).filter(passes).collect()
    }
}

impl Editor {
    /// The page of all the game's words, in each language.
    pub fn words_page(&mut self, ui: &mut Ui) {
        let Some(book) = self.phrasebook(ui.ctx()) else {
            ui.centered_and_justified(Ui::spinner);
            return;
        };
        let frame = Frame::new().fill(ui.visuals().panel_fill).inner_margin(egui::Margin::symmetric(10, 8));
        Panel::top("languages").frame(frame).show(ui, |ui| self.language_bar(ui, &book));
        let (words, tag) = (&mut self.story.words, self.story.language.clone());
        let language = book.languages.iter().find(|language| language.tag == tag);
        words.found.take_if(|(filter, known, _)| *filter != words.filter || *known != tag);
        let found = words.found.get_or_insert_with(|| (words.filter.clone(), tag, words.filter.apply(&book, language)));
        let found = found.2.clone();
        let index = words.chosen.as_ref().and_then(|chosen| book.texts.iter().position(|text| chosen.is(text)));

        let panel = Panel::right("translation").frame(frame).default_size(380.0).size_range(300.0..=660.0);
        let wants_next = panel.show(ui, |ui| {
            ScrollArea::vertical().auto_shrink(false).show(ui, |ui| self.translation_panel(ui, &book, language, index))
        });
        let next = found.iter().copied().find(|&other| Some(other) > index).filter(|_| wants_next.inner.inner);
        let table = CentralPanel::no_frame().frame(Frame::new().inner_margin(10));
        let clicked = table.show(ui, |ui| table_of(ui, &book, language, &found, (index, next))).inner;
        if let Some(index) = clicked.or(next) {
            self.choose_text(&book.texts[index]);
        }
    }

    /// Whether the page's table is of the world and the files as they are now.
    pub fn has_current_words(&self) -> bool {
        let now = (self.reading.1, self.project.document.files_revision());
        self.story.words.running.is_none() && self.story.words.asked == Some(now)
    }

    /// The latest book. A new one is begun on a thread if the world or its files have changed.
    fn phrasebook(&mut self, ctx: &egui::Context) -> Option<Arc<Phrasebook>> {
        let (words, now) = (&mut self.story.words, (self.reading.1, self.project.document.files_revision()));
        words.is_shown = true;
        if let Some(done) = words.running.take_if(|running| running.is_finished()) {
            (words.book, words.found) = (done.join().ok().map(Arc::new), None);
        }
        if words.running.is_none() && words.asked != Some(now) && !self.reading.0.is_partial {
            let is_same_world = words.asked.replace(now).is_some_and(|(world, _)| world == now.0);
            let texts = words.book.as_ref().filter(|_| is_same_world).map(|book| book.texts.clone());
            let (game, reading, assets) = (self.game.clone(), self.reading.0.clone(), self.project.assets());
            let gather = move || {
                let texts = texts.unwrap_or_else(|| Phrasebook::texts(&game, &reading));
                Phrasebook::new(texts, game.world().catalog.skin.language(), &assets)
            };
            words.running = std::thread::Builder::new().spawn(gather).ok();
        }
        if words.running.is_some() {
            ctx.request_repaint_after_secs(0.05);
        }
        words.book.clone()
    }

    /// The languages, and the filter.
    fn language_bar(&mut self, ui: &mut Ui, book: &Phrasebook) {
        let with_framework = self.story.words.filter.with_framework;
        let all = book.texts.partition_point(|text| with_framework || text.origin != Origin::Framework);
        ui.horizontal_wrapped(|ui| {
            ui.selectable_value(&mut self.story.language, String::new(), "Original");
            for Language { tag, entries, .. } in &book.languages {
                let (name, done) =
                    (Language::name(tag), entries[..all].iter().filter(|it| !it.progress.is_to_do()).count());
                let label = format!("{name}  {done} of {all}");
                ui.selectable_value(&mut self.story.language, tag.clone(), label).accessible_name(name);
            }
            let tag = widgets::menu(&ui.button("Add a language"), "Search languages, or type a tag", language_menu);
            tag.into_iter().for_each(|tag| self.add_language(&tag));
        });
        let (filter, language) = (&mut self.story.words.filter, &self.story.language);
        ui.horizontal(|ui| {
            let search = TextEdit::singleline(&mut filter.search).hint_text("Search the words").desired_width(240.0);
            ui.add(search).accessible_name("Search the words");
            ui.add_enabled(
                !language.is_empty(),
                egui::Checkbox::new(&mut filter.only_to_do, "Only what is left to do"),
            );
            ui.checkbox(&mut filter.with_framework, "Menus and built-in words too");
        });
        let fault = book.languages.iter().find(|it| it.tag == *language).and_then(|it| it.translation.as_ref().err());
        fault.inspect(|error| note(ui, &error.to_string(), style::BAD));
    }

    /// Begins a translation into `tag`, and shows it.
    fn add_language(&mut self, tag: &str) {
        let added = languages::new_file(&self.project.assets(), tag).and_then(|(tag, path)| {
            self.project.document.edit_files("add a language", |_, files| files.write(&path, &PoFile::blank(&tag)))?;
            self.story.language = tag;
            Ok(())
        });
        self.report(added);
    }
}

/// The languages that can be added, and last whatever is `typed`, as a tag. Gives the tag that is chosen.
fn language_menu(ui: &mut Ui, typed: &str, is_entered: bool) -> Option<String> {
    let mut entries = Vec::from_iter(TONGUES.iter().map(|&(tag, name, _)| ("", name, tag)));
    entries.extend((!typed.is_empty()).then_some(("", "Another language, with the tag", typed)));
    widgets::entries(ui, &entries, typed, is_entered).map(|index| entries[index].2.to_owned())
}

/// The texts that were `found`, beside what `language` has for them. Gives the one that is clicked.
/// One is `chosen`, and one may be to come into view.
fn table_of(
    ui: &mut Ui,
    book: &Phrasebook,
    language: Option<&Language>,
    found: &[usize],
    (chosen, followed): (Option<usize>, Option<usize>),
) -> Option<usize> {
    let (head, _) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::hover());
    let (first, second) = (format!("Original ({})", found.len()), language.map(|it| Language::name(&it.tag)));
    cells(ui, head, [(&first, style::ACCENT), (second.as_deref().unwrap_or("Where"), style::ACCENT)]);
    ui.spacing_mut().item_spacing.y = 0.0;
    let (mut clicked, mut area) = (None, ScrollArea::vertical().auto_shrink(false));
    if let Some(row) = found.iter().position(|&index| Some(index) == followed) {
        area = area.vertical_scroll_offset((row as f32 * ROW - ui.available_height() / 2.0).max(0.0));
    }
    area.show_rows(ui, ROW, found.len(), |ui, rows| {
        for (row, &index) in rows.clone().zip(&found[rows]) {
            let (text, is_chosen) = (&book.texts[index], chosen == Some(index));
            let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), ROW), Sense::click());
            let (beside, color) = second_cell(text, language, index);
            let name = || format!("{}: {beside}", text.words);
            response.widget_info(|| WidgetInfo::selected(Role::Button, true, is_chosen, name()));
            let stripe =
                ui.visuals().panel_fill.gamma_multiply(if response.hovered() { 1.0 } else { (row % 2) as f32 * 0.5 });
            ui.painter().rect_filled(rect, 3.0, if is_chosen { ui.visuals().selection.bg_fill } else { stripe });
            cells(ui, rect, [(&text.words, Color32::from_gray(230)), (beside, color)]);
            clicked = response.clicked().then_some(index).or(clicked);
        }
    });
    clicked
}

/// What stands beside `text`, which is at `index`: what `language` has for it, or with none where it is.
fn second_cell<'c>(text: &'c Text, language: Option<&'c Language>, index: usize) -> (&'c str, Color32) {
    let first = |all: &'c [String]| all.first().map_or("", String::as_str);
    match language.map(|language| &language.entries[index]).map(|entry| (entry.progress, first(&entry.forms))) {
        None => (first(&text.comments), style::FAINT),
        Some((Progress::Translated, form)) => (form, style::GOOD),
        Some((Progress::Outdated, _)) => ("outdated", style::DOUBTFUL),
        Some((Progress::Untranslated, _)) => ("untranslated", style::FAINT),
        Some((Progress::Covered, _)) => ("needs none", style::FAINT),
    }
}

/// Two texts, side by side in `rect`, each cut to a line.
fn cells(ui: &Ui, rect: Rect, texts: [(&str, Color32); 2]) {
    for (column, (text, color)) in [0.0, 0.5].into_iter().zip(texts) {
        let mut job = LayoutJob::simple_singleline(text.replace('\n', " "), FontId::proportional(13.0), color);
        job.wrap = TextWrapping::truncate_at_width(rect.width() / 2.0 - 14.0);
        let line = ui.painter().layout_job(job);
        ui.painter().galley(rect.left_center() + vec2(rect.width() * column + 6.0, -line.size().y / 2.0), line, color);
    }
}
