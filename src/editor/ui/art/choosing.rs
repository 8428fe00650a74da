//! Choosing files to add, among small pictures of them.

use super::previews::{fitted, texture_of};
use super::widgets::{self, MAT};
use crate::editor::model::art::extensions_of;
use crate::editor::model::keys::Kind;
use crate::editor::ui::browser::entries;
use crate::editor::ui::editor::Editor;
use crate::editor::ui::screen::shortened;
use crate::editor::ui::style;
use crate::formats::assets;
use eframe::egui::{self, Align2, Button, FontId, Key, Rect, Role, ScrollArea, Sense, TextEdit, TextureHandle};
use eframe::egui::{Ui, WidgetInfo, vec2};
use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};

/// The size of one file's card, and how many are in a row.
const CARD: egui::Vec2 = vec2(104.0, 100.0);
const COLUMNS: usize = 6;

/// A folder's files, and which of them are ticked.
#[derive(Default)]
pub struct Choosing {
    pub wanted: Option<Kind>,
    folder: PathBuf,
    /// The folder's path, or another that is being typed.
    typed: String,
    /// Whether each is a file, and its name.
    entries: Vec<(bool, String)>,
    pictures: HashMap<String, Option<TextureHandle>>,
    ticked: BTreeSet<PathBuf>,
    complaint: String,
    /// The sound that has just been clicked.
    heard: Option<PathBuf>,
}

impl Editor {
    /// Asks for a file of this kind to copy into the project, or of any kind.
    pub fn ask_for_asset(&mut self, kind: Option<Kind>) {
        let whole = std::path::absolute(self.project.path()).unwrap_or_default();
        let mut folders = self.art.folder.as_deref().into_iter().chain(whole.ancestors());
        let mut choosing = Choosing { wanted: kind, ..Choosing::default() };
        choosing.enter(folders.find(|folder| folder.is_dir()).unwrap_or(Path::new(".")));
        (self.art.choosing, self.art.added) = (Some(choosing), None);
    }

    /// Shows the dialog, if it is open.
    pub(super) fn choosing_dialog(&mut self, ctx: &egui::Context) {
        let Some(mut choosing) = self.art.choosing.take() else { return };
        let width = (CARD.x + 4.0) * COLUMNS as f32 + 26.0;
        let (answer, dismissed) = widgets::dialog(ctx, "choosing files", width, |ui| choosing.show(ui));
        if let Some(sound) = choosing.heard.take() {
            self.hear(&sound.to_string_lossy());
        }
        self.art.folder = Some(choosing.folder.clone());
        match answer.or(dismissed.then(Vec::new)) {
            None => self.art.choosing = Some(choosing),
            Some(paths) => {
                self.art.hearing = None;
                self.begin_adding(&paths, choosing.wanted);
            }
        }
    }
}

impl Choosing {
    /// Shows it, and gives the paths once they are chosen. With none, it was cancelled.
    fn show(&mut self, ui: &mut Ui) -> Option<Vec<PathBuf>> {
        ui.heading(match self.wanted {
            Some(Kind::Tileset) => "Choose a tileset's picture",
            Some(Kind::Sprite) => "Choose a picture, or a folder of strips",
            Some(Kind::Sound) => "Choose a sound",
            Some(Kind::Font) => "Choose a font",
            _ => "Choose pictures, sounds and fonts",
        });
        let mut answer = ui.horizontal(|ui| self.path_bar(ui)).inner;
        let height = (ui.ctx().content_rect().height() - 220.0).clamp(110.0, 330.0);
        egui::Frame::new().fill(style::DESK).inner_margin(6).show(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
            let area = ScrollArea::vertical().id_salt(&self.folder).max_height(height).min_scrolled_height(height);
            let rows = self.entries.len().div_ceil(COLUMNS);
            area.auto_shrink(false).show_rows(ui, CARD.y, rows, |ui, rows| {
                if self.entries.is_empty() {
                    ui.weak("Nothing here can be added.");
                }
                let shown = self.entries.iter().skip(rows.start * COLUMNS).take(rows.len() * COLUMNS);
                let mut may_read = true;
                for row in Vec::from_iter(shown.cloned()).chunks(COLUMNS) {
                    ui.horizontal(|ui| {
                        for (is_file, name) in row {
                            answer = self.card(ui, *is_file, name, &mut may_read).or(answer.take());
                        }
                    });
                }
            });
        });
        ui.horizontal(|ui| {
            if ui.add_enabled(!self.ticked.is_empty(), widgets::main_button("Add")).clicked() {
                answer = Some(self.ticked.iter().cloned().collect());
            }
            let tip = "All that is in it, and in its folders. Idle.png, Walk.png and the like make one character.";
            if ui.button("Add this folder").on_hover_text(tip).clicked() {
                answer = Some(vec![self.folder.clone()]);
            }
            if ui.button("Cancel").clicked() {
                answer = Some(Vec::new());
            }
            match self.ticked.len() {
                _ if !self.complaint.is_empty() => ui.colored_label(style::BAD, &self.complaint),
                0 => ui.weak("Click one or more. Each is copied into the game."),
                count => ui.weak(format!("{count} chosen")),
            };
        });
        answer
    }

    /// The ways to another folder. A file's path that is typed there is the answer.
    fn path_bar(&mut self, ui: &mut Ui) -> Option<Vec<PathBuf>> {
        if ui.add_enabled(self.folder.parent().is_some(), Button::new("Up")).clicked() {
            self.enter(&self.folder.join(".."));
        }
        if let Some(home) = std::env::home_dir().filter(|_| ui.button("Home").clicked()) {
            self.enter(&home);
        }
        let field = ui.add(TextEdit::singleline(&mut self.typed).desired_width(f32::INFINITY));
        let field = field.accessible_name("Folder").on_hover_text("Type or paste a folder or a file, and press Enter");
        (field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter))).then_some(())?;
        let path = self.folder.join(self.typed.trim().trim_matches('"'));
        if path.is_dir() {
            self.enter(&path);
        } else if !path.is_file() {
            self.complaint = "There is no such file or folder.".to_owned();
        }
        path.is_file().then(|| vec![path])
    }

    /// One file or folder. A double click on a file is the answer. One picture is read in a frame, if one `may` be.
    fn card(&mut self, ui: &mut Ui, is_file: bool, name: &str, may_read: &mut bool) -> Option<Vec<PathBuf>> {
        let (path, (rect, response)) = (self.folder.join(name), ui.allocate_exact_size(CARD, Sense::click()));
        let (ticked, label) = (self.ticked.contains(&path), if is_file { name.to_owned() } else { format!("{name}/") });
        response.widget_info(|| WidgetInfo::selected(Role::Button, true, ticked, &label));
        let (look, painter) = (ui.style().interact_selectable(&response, ticked), ui.painter_at(rect));
        if ticked || response.hovered() {
            painter.rect_filled(rect, 5.0, look.weak_bg_fill);
        }
        let (at, font) = (rect.center_bottom() - vec2(0.0, 11.0), FontId::proportional(11.5));
        painter.text(at, Align2::CENTER_CENTER, shortened(name, 17), font, look.text_color());
        let room = Rect::from_min_max(rect.min + vec2(8.0, 5.0), rect.max - vec2(8.0, 23.0));
        let is = |kind| {
            extensions_of(Some(kind)).iter().any(|it| path.extension().is_some_and(|its| its.eq_ignore_ascii_case(it)))
        };
        if !is_file {
            let body = Rect::from_center_size(room.center() + vec2(0.0, 4.0), vec2(56.0, 40.0));
            let color = style::ACCENT.lerp_to_gamma(style::DESK, 0.3);
            painter.rect_filled(Rect::from_min_size(body.min - vec2(0.0, 6.0), vec2(24.0, 12.0)), 3.0, color);
            painter.rect_filled(body, 4.0, color);
        } else if is(Kind::Sound) {
            widgets::sound_sign(&painter, room.shrink(10.0));
        } else if is(Kind::Font) {
            painter.text(room.center(), Align2::CENTER_CENTER, "Aa", FontId::proportional(34.0), style::FAINT);
        } else {
            if !self.pictures.contains_key(name) && std::mem::take(may_read) {
                let picture = assets::read_picture(&path).ok().map(|image| texture_of(ui.ctx(), &image, 256));
                self.pictures.insert(name.to_owned(), picture);
                ui.ctx().request_repaint();
            }
            painter.rect_filled(room, 3.0, MAT);
            if let Some(Some(texture)) = self.pictures.get(name) {
                style::picture(&painter, texture.id(), fitted(ui, texture.resolution_vec2(), room), 1.0);
            }
        }
        let response = response.on_hover_text(name);
        if response.clicked() && !is_file {
            self.enter(&path);
        } else if response.double_clicked() && ticked {
            return Some(self.ticked.iter().cloned().collect());
        } else if response.clicked() && !self.ticked.remove(&path) {
            self.heard = is(Kind::Sound).then(|| path.clone());
            self.ticked.insert(path);
        }
        None
    }

    /// Lists `folder`.
    fn enter(&mut self, folder: &Path) {
        self.folder = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
        (self.entries, self.complaint) = entries(&self.folder, extensions_of(self.wanted));
        self.typed = self.folder.display().to_string();
        self.pictures.clear();
    }
}
