//! Words in the game's own dialogue box, page by page and in any of its languages.

use super::widgets::{beside, note};
use crate::base::Color;
use crate::draw::{Bookmark, Canvas, Skin};
use crate::editor::model::story::Language;
use crate::editor::ui::editor::Editor;
use crate::editor::ui::style;
use crate::formats::assets::{self, languages};
use crate::game::Game;
use crate::kit::Dialogue;
use crate::sim::{Menu, View};
use eframe::egui::{self, Button, Color32, ColorImage, ComboBox, Role, Sense, TextureHandle, TextureOptions, Ui};
use eframe::egui::{WidgetInfo, vec2};
use std::collections::BTreeSet;
use std::sync::Arc;

/// Behind the box.
const BACKDROP: Color = Color::rgb(52, 66, 62);
/// How many pixels of that show round it.
const RIM: usize = 4;
/// The most points in its width in the window.
const LARGEST: f32 = 520.0;
/// The most pixels in the width of the picture.
const WIDEST: f32 = 1024.0;

/// What a dialogue says.
#[derive(Clone, PartialEq)]
pub struct Said {
    pub speaker: String,
    pub portrait: String,
    pub words: String,
    pub answers: Vec<String>,
}

/// What previews are drawn with.
#[derive(Default)]
pub struct Stagehand {
    /// A canvas of their own, as it wears the game's theme, and the tags of the game's translations.
    props: Option<(Canvas, Vec<String>)>,
    /// The revision of the files that those are of.
    files: u64,
}

/// All that a picture depends on: the words, the page, the language, the theme, the files' revision and the scale.
type Recipe = (Said, usize, String, Arc<Skin>, u64, f32);

/// One preview.
struct Shown {
    recipe: Recipe,
    texture: TextureHandle,
    pages: usize,
    /// The words in its language.
    words: String,
    /// Those of their letters that show as boxes.
    lacking: String,
}

impl Editor {
    /// Shows `said` in the whole width. With a `choice` of language there is a list of the game's.
    pub(super) fn dialogue_preview(&mut self, ui: &mut Ui, said: Said, choice: bool) {
        let (id, files, hand) = (ui.make_persistent_id("preview"), self.files, &mut self.story.stagehand);
        if std::mem::replace(&mut hand.files, files) != files {
            hand.props = None;
        }
        let (last, mut page) = self.story.kept.take::<(Shown, usize)>(id).map_or((None, 0), |it| (Some(it.0), it.1));
        let (is_new, (canvas, tags)) =
            (hand.props.is_none() || last.is_none(), hand.props.get_or_insert_with(|| (assets::canvas(), Vec::new())));
        if is_new {
            // Another program may have been at the files.
            canvas.reload_changed();
            *tags = languages::in_folder(&self.project.assets()).into_iter().map(|(tag, _)| tag).collect();
        }
        let language = tags.iter().find(|&tag| *tag == self.story.language).cloned().unwrap_or_default();

        let (view, width) = (self.game.view_size(), ui.available_width().min(LARGEST));
        let scale = (width * ui.pixels_per_point() / view.x).ceil().max(1.0).min(WIDEST / view.x);
        let recipe = (said, page, language.clone(), self.game.world().catalog.skin.clone(), files, scale);
        let shown = last.filter(|it| it.recipe == recipe).unwrap_or_else(|| draw(ui.ctx(), canvas, &self.game, recipe));
        page = page.min(shown.pages - 1);

        let size = vec2(width, width / shown.texture.aspect_ratio());
        let (rect, picture) = ui.allocate_exact_size(size, Sense::hover());
        picture.widget_info(|| WidgetInfo::labeled(Role::Image, true, format!("Preview: {}", shown.words)));
        style::picture(ui.painter(), shown.texture.id(), rect, 1.0);
        if shown.pages > 1 || choice && !tags.is_empty() {
            let list = |ui: &mut Ui| (choice && !tags.is_empty()).then(|| language_list(ui, tags, language));
            let chosen = beside(ui, list, |ui| pager(ui, &mut page, shown.pages));
            chosen.into_iter().for_each(|tag| self.story.language = tag);
        }
        if !shown.lacking.is_empty() {
            note(ui, &format!("The font lacks {}. Choose another in the theme.", shown.lacking), style::DOUBTFUL);
        }
        self.story.kept.keep(id, (shown, page));
    }
}

/// The list of the original and the translations with `tags`. Gives the one that is chosen, which was `tag`.
fn language_list(ui: &mut Ui, tags: &[String], mut tag: String) -> String {
    let name = |tag: &str| if tag.is_empty() { "Original".to_owned() } else { Language::name(tag) };
    let list = ComboBox::from_id_salt("language").width(60.0).selected_text(name(&tag)).show_ui(ui, |ui| {
        for other in [String::new()].iter().chain(tags) {
            ui.selectable_value(&mut tag, other.clone(), name(other));
        }
    });
    list.response.accessible_name("Language of the preview");
    tag
}

/// The buttons that turn to another `page` of so many `pages`.
fn pager(ui: &mut Ui, page: &mut usize, pages: usize) {
    if pages > 1 {
        let turn = |ui: &mut Ui, can, sign: &str, name: &str| {
            usize::from(ui.add_enabled(can, Button::new(sign).small()).accessible_name(name).clicked())
        };
        *page -= turn(ui, *page > 0, "<", "Page before");
        note(ui, &format!("Page {} of {pages}", *page + 1), style::FAINT);
        *page += turn(ui, *page + 1 < pages, ">", "Next page");
    }
}

/// Has the game draw what `recipe` asks for.
fn draw(ctx: &egui::Context, canvas: &mut Canvas, game: &Game, recipe: Recipe) -> Shown {
    let (said, page, language, skin, _, scale) = &recipe;
    let dialogue = Dialogue::new(&said.words).with_speaker(&said.speaker).with_portrait(&said.portrait);
    let (dialogue, size) = (dialogue.with_choices(&said.answers), game.view_size());
    let view = View::new(game.world(), 1.0).with_controls(&game.setup.control_names);
    let target = [size.x, size.y].map(|side| (side * scale).round() as usize);
    // With the words shown at once, the bookmark says which page. A first drawing counts the pages.
    (canvas.comfort.text_speed, canvas.bookmark) = (f32::INFINITY, Some(Bookmark::default()));
    let mut pages = 1;
    for _ in 0..2 {
        canvas.begin(target.map(|side| side as u32), size, BACKDROP, 0.0);
        canvas.dress(skin, language);
        dialogue.draw(&view, canvas);
        if let Some(mark) = &mut canvas.bookmark {
            pages = mark.letters.len().max(1);
            mark.leaf = (*page).min(pages - 1);
        }
    }
    canvas.take_warnings();
    let words = canvas.translate_in(&said.speaker, &said.words);
    let others = String::from_iter(said.answers.iter().chain([&said.speaker]).map(|it| canvas.translate(it)));
    let lacking = BTreeSet::from_iter(words.chars().chain(others.chars()).filter(|&it| canvas.lacks_letter(it)));
    let lacking = Vec::from_iter(lacking.into_iter().take(10).map(String::from)).join(" ");
    let options = TextureOptions { minification: egui::TextureFilter::Linear, ..TextureOptions::NEAREST };
    let texture = ctx.load_texture("preview", drawn_part(canvas, target), options);
    Shown { recipe, texture, pages, words, lacking }
}

/// The part of the frame on `canvas`, which has this size, that has anything on it.
fn drawn_part(canvas: &mut Canvas, [width, height]: [usize; 2]) -> ColorImage {
    let mut pixels = vec![0; width * height];
    canvas.rasterise(&mut pixels);
    let is_drawn = |pixel: &u32| *pixel != pixels[0];
    let top = (pixels.iter().position(is_drawn).unwrap_or(0) / width).saturating_sub(RIM);
    let bottom = (pixels.iter().rposition(is_drawn).unwrap_or(0) / width + 1 + RIM).min(height);
    // The box is in the middle, so its margins are alike.
    let rows = pixels[top * width..bottom * width].chunks(width);
    let margin = rows.clone().filter_map(|row| row.iter().position(is_drawn)).min().unwrap_or(0);
    let margin = margin.min(width / 2).saturating_sub(RIM);
    let color = |&rgb: &u32| Color32::from_rgb((rgb >> 16) as u8, (rgb >> 8) as u8, rgb as u8);
    let colors = rows.flat_map(|row| &row[margin..width - margin]).map(color).collect();
    ColorImage::new([width - 2 * margin, bottom - top], colors)
}
