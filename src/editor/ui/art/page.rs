//! The Art page: the list of the game's assets, and the one that is chosen.

use super::previews::fitted;
use super::widgets::{self, MAT};
use crate::editor::model::art::Names;
use crate::editor::model::keys::Kind;
use crate::editor::model::spell;
use crate::editor::ui::editor::Editor;
use crate::editor::ui::style;
use eframe::egui::{self, Align, Align2, Button, FontId, Frame, Label, Layout, Panel, Rect, RichText, ScrollArea};
use eframe::egui::{TextEdit, Ui, vec2};

/// The parts of the list: what is in each, its heading, and the word for one.
const PARTS: [(Kind, &str, &str); 5] = [
    (Kind::Sprite, "Sprites", "Sprite"),
    (Kind::Tileset, "Tilesets", "Tileset"),
    (Kind::Sound, "Sounds and music", "Sound"),
    (Kind::Font, "Fonts", "Font"),
    (Kind::Tile, "Tiles with no tileset", "Tile"),
];

/// The frame of a panel at the side of the page.
fn side(ui: &Ui) -> Frame {
    Frame::new().fill(ui.visuals().panel_fill).inner_margin(egui::Margin::symmetric(10, 8))
}

impl Editor {
    /// The page.
    pub fn art_page(&mut self, ui: &mut Ui) {
        self.pictures.set_setting(self.project.document.source(), self.project.document.screen());
        self.list_assets();
        let list = Panel::left("assets").frame(side(ui)).default_size(210.0).size_range(170.0..=400.0);
        list.show(ui, |ui| self.asset_list(ui));
        match self.art.chosen.clone() {
            Some((Kind::Sprite, name)) => self.sprite_page(ui, &name),
            Some((Kind::Tileset, name)) => self.tileset_page(ui, &name),
            Some((Kind::Tile, symbol)) => self.tile_page(ui, &symbol),
            Some((Kind::Sound, name)) => self.sound_page(ui, &name),
            Some((Kind::Font, name)) => self.font_page(ui, &name),
            _ => self.welcome(ui),
        }
    }

    /// The panel on the right: `fields`, and then what uses the asset.
    pub(super) fn details(&mut self, ui: &mut Ui, kind: Kind, name: &str, fields: impl FnOnce(&mut Editor, &mut Ui)) {
        let panel = Panel::right("asset").frame(side(ui)).default_size(310.0).size_range(290.0..=560.0);
        panel.show(ui, |ui| {
            ScrollArea::vertical().id_salt((kind, name)).auto_shrink(false).show(ui, |ui| {
                fields(self, ui);
                style::heading(ui, "Where it is used");
                self.uses_list(ui, kind, name);
            });
        });
    }

    /// The middle of the page: the asset's name and buttons, and then its `body`.
    pub(super) fn middle(&mut self, ui: &mut Ui, kind: Kind, name: &str, body: impl FnOnce(&mut Editor, &mut Ui)) {
        let is_own = self.art.listed.iter().any(|(its, known)| *its == kind && known == name);
        Frame::new().inner_margin(egui::Margin::symmetric(12, 8)).show(ui, |ui| {
            ui.horizontal(|ui| {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    if is_own && matches!(kind, Kind::Sprite | Kind::Tileset) {
                        self.art.view.zoom_buttons(ui);
                        ui.add_space(8.0);
                    }
                    if !is_own {
                        ui.weak("Built in. Add a file of this name to replace it.");
                    } else if kind != Kind::Tile {
                        if ui.button("Delete…").clicked() {
                            self.ask_to_remove(kind, name);
                        }
                        if ui.button("Rename…").clicked() {
                            self.ask_to_rename(kind, name);
                        }
                    }
                    let title = RichText::new(self.asset_title(kind, name)).size(18.0).color(egui::Color32::WHITE);
                    ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(Label::new(title).truncate()));
                });
            });
            body(self, ui);
        });
    }

    /// What the page calls an asset.
    fn asset_title(&self, kind: Kind, name: &str) -> String {
        if kind == Kind::Tile { self.project.document.source().brush(name).label() } else { name.to_owned() }
    }

    /// Lists what there is. If what was chosen has gone, one that has just come is taken to be it, renamed.
    fn list_assets(&mut self) {
        let source = self.current().0;
        let shelf = &self.previews().shelf;
        let rows = |table| source.root().list(&[table]).iter();
        let names = |kind| match kind {
            Kind::Tileset => Vec::from_iter(rows("tilesets").map(|row| row.key.clone())),
            Kind::Tile => rows("tiles")
                .filter(|it| it.get("tile").or(it.get("frames")).is_none())
                .map(|it| it.key.clone())
                .collect(),
            _ => shelf.own(kind).keys().cloned().collect(),
        };
        let all =
            Vec::from_iter(PARTS.iter().flat_map(|&(kind, ..)| names(kind).into_iter().map(move |it| (kind, it))));
        let old = std::mem::replace(&mut self.art.listed, all);
        let (all, chosen) = (&self.art.listed, self.art.chosen.clone());
        let stays = |it: &(Kind, String)| all.contains(it) || !old.contains(it) && Names::is_built_in(it.0, &it.1);
        if !chosen.as_ref().is_some_and(stays) {
            let renamed = chosen.and_then(|(kind, _)| all.iter().find(|it| it.0 == kind && !old.contains(it)));
            self.art.chosen = renamed.or(all.iter().find(|it| it.0 != Kind::Tile)).cloned();
        }
    }

    /// The panel on the left.
    fn asset_list(&mut self, ui: &mut Ui) {
        let add = ui.add_sized([ui.available_width(), 28.0], widgets::main_button("Add files…"));
        if add.on_hover_text("Pictures, sounds and fonts. You can also drop them on the window.").clicked() {
            self.ask_for_asset(None);
        }
        ui.add(TextEdit::singleline(&mut self.art.search).hint_text("Search art").desired_width(f32::INFINITY));
        let (search, mut last) = (self.art.search.trim().to_lowercase(), None);
        ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            for (kind, name) in self.art.listed.clone() {
                let (title, part) = (self.asset_title(kind, &name), PARTS.iter().find(|part| part.0 == kind));
                let Some((_, heading, word)) = part.filter(|_| title.to_lowercase().contains(&search)) else {
                    continue;
                };
                if last.replace(kind) != Some(kind) {
                    ui.add_space(6.0);
                    ui.weak(*heading);
                }
                let asset = Some((kind, name.clone()));
                let (row, picture) = widgets::row(ui, &format!("{word} {name}"), &title, self.art.chosen == asset);
                if self.art.chosen == asset && std::mem::take(&mut self.art.reveal) {
                    row.scroll_to_me_animation(None, egui::style::ScrollAnimation::none());
                }
                if ui.is_rect_visible(picture) {
                    self.asset_picture(ui, (kind, &name), picture, row.hovered());
                }
                if row.clicked() {
                    (self.art.chosen, self.art.slicer, self.art.marker) =
                        (asset, Default::default(), Default::default());
                    self.art.hearing = None;
                    (kind == Kind::Sound).then(|| self.hear(&name));
                }
            }
        });
    }

    /// The small picture of an asset.
    fn asset_picture(&mut self, ui: &Ui, (kind, name): (Kind, &str), rect: Rect, moving: bool) {
        let (source, painter) = (self.current().0, ui.painter());
        match kind {
            Kind::Sprite => self.paint_sprite(ui, name, rect, moving),
            Kind::Sound => widgets::sound_sign(painter, rect.shrink(3.0)),
            Kind::Font => {
                _ = painter.text(rect.center(), Align2::CENTER_CENTER, "Aa", FontId::proportional(17.0), style::MAGIC)
            }
            Kind::Tile => {
                let texture = self.pictures.tile(ui.ctx(), &self.game, self.project.path(), &source.brush(name));
                style::picture(painter, texture, rect, 1.0);
            }
            _ => {
                let set = source.tilesets().into_iter().find(|set| set.name == name);
                if let Some(sheet) = set.and_then(|set| self.tileset_picture(ui.ctx(), &set).ok()) {
                    let corner = egui::Vec2::splat(sheet.size().min_elem().min(128.0));
                    sheet.paint_part(painter, Rect::from_min_size(egui::Pos2::ZERO, corner), rect, 1.0);
                }
            }
        }
    }

    /// What the page says while the game has no art.
    fn welcome(&mut self, ui: &mut Ui) {
        ui.vertical_centered(|ui| {
            ui.add_space(ui.available_height() / 4.0);
            ui.label(RichText::new("Drop your art here").size(24.0).color(egui::Color32::WHITE));
            ui.add_space(6.0);
            ui.label("Characters, tilesets and pictures: PNG or Aseprite, or a folder of strips.");
            ui.label("Sounds and music: WAV or Ogg Vorbis. Fonts: TrueType or OpenType.");
            ui.weak("Each is copied into the game's assets folder.");
            ui.add_space(10.0);
            if ui.add(Button::new("Choose files…").min_size(vec2(140.0, 30.0))).clicked() {
                self.ask_for_asset(None);
            }
        });
    }

    /// A sound, to hear.
    fn sound_page(&mut self, ui: &mut Ui, name: &str) {
        self.details(ui, Kind::Sound, name, |_, _| {});
        self.middle(ui, Kind::Sound, name, |editor, ui| {
            let (_, room) = ui.allocate_space(vec2(160.0, 100.0));
            widgets::sound_sign(ui.painter(), room);
            let playing = editor.art.hearing.as_ref().is_some_and(|hearing| hearing.name == name);
            let (icon, label) =
                if playing { (style::icons::STOP, "Stop the sound") } else { (style::icons::PLAY, "Hear it") };
            match style::icon_button(ui, icon, label, false, None).clicked() {
                true if playing => editor.art.hearing = None,
                true => editor.hear(name),
                false => {}
            }
        });
    }

    /// A font, in a few sizes.
    fn font_page(&mut self, ui: &mut Ui, name: &str) {
        self.details(ui, Kind::Font, name, |_, _| {});
        self.middle(ui, Kind::Font, name, |editor, ui| {
            let is_used = editor.current().0.root().text(&["ui", "font"]) == Some(name);
            if ui.add_enabled(!is_used, Button::new("Use it for the game's text")).clicked() {
                editor.change(|_, document| {
                    document.edit("change the font", |it, _| it.set(&["ui", "font"], &spell::text(name)))
                });
            }
            for words in ["The quick brown fox", "jumps over the lazy dog.", "ABCDEFGHIJKLM 0123456789"] {
                match editor.previews().font_sample(ui.ctx(), name, words) {
                    Ok(sample) => {
                        let (_, room) = ui.allocate_space(vec2(ui.available_width(), 56.0));
                        ui.painter().rect_filled(room, 4.0, MAT);
                        style::picture(
                            ui.painter(),
                            sample.texture.id(),
                            fitted(ui, sample.size(), room.shrink(4.0)),
                            1.0,
                        );
                    }
                    Err(error) => return drop(ui.colored_label(style::BAD, error.to_string())),
                }
            }
        });
    }
}
