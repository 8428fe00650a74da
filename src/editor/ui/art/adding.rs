//! Files that were dropped or chosen: what each is to be, and under what name.

use super::previews::{fitted, texture_of};
use super::widgets::{self, MAT};
use crate::base::Error;
use crate::editor::model::art::{Arrival, Names, Role};
use crate::editor::model::keys::Kind;
use crate::editor::ui::editor::{Editor, Page};
use crate::editor::ui::style;
use eframe::egui::{self, Align2, Color32, FontId, Id, Label, LayerId, Order, RichText, ScrollArea, Stroke};
use eframe::egui::{StrokeKind, TextEdit, TextureHandle, Ui, vec2};
use std::path::PathBuf;

/// What waits to be copied in.
#[derive(Default)]
pub struct Adding {
    /// The kind that a field has asked for.
    wanted: Option<Kind>,
    waiting: Vec<Waiting>,
    refusals: Vec<Error>,
}

/// One row of the dialog.
struct Waiting {
    arrival: Arrival,
    texture: Option<TextureHandle>,
    /// Why its name will not do.
    fault: Option<String>,
}

/// What a `role` is called, and what it is for.
fn words(role: Role) -> (&'static str, &'static str) {
    match role {
        Role::Sheet => ("Character or sheet", "Frames that are animated: a hero, a monster, a spinning coin"),
        Role::Tileset => ("Tileset", "Tiles to paint screens with"),
        Role::Picture => ("Plain picture", "One picture: an item, a portrait, a title, the frame of a box"),
        Role::Sound => ("Sound", "It plays once"),
        Role::Music => ("Music", "It loops"),
        Role::Font => ("Font", "Letters for the game's text"),
    }
}

impl Editor {
    /// Says where files can be dropped while they are over the window, and takes them when they are.
    pub(super) fn take_dropped_files(&mut self, ctx: &egui::Context) {
        let (hovering, dropped) = ctx.input(|input| {
            let dropped = input.raw.dropped_files.iter().map(|file| file.path().to_owned());
            (!input.raw.hovered_files.is_empty(), Vec::from_iter(dropped))
        });
        if hovering {
            let painter = ctx.layer_painter(LayerId::new(Order::Tooltip, Id::unique("where to drop")));
            let (whole, text) = (ctx.content_rect(), "Drop to add pictures, sounds and fonts to the game");
            painter.rect_filled(whole, 0.0, Color32::from_black_alpha(190));
            painter.rect_stroke(whole.shrink(24.0), 12.0, Stroke::new(3.0, style::ACCENT), StrokeKind::Inside);
            painter.text(whole.center(), Align2::CENTER_CENTER, text, FontId::proportional(24.0), style::ACCENT);
        }
        if !dropped.is_empty() {
            let wanted = self.art.choosing.take().and_then(|choosing| choosing.wanted);
            self.begin_adding(&dropped, wanted.or(self.art.adding.as_ref().and_then(|adding| adding.wanted)));
        }
    }

    /// Looks at `paths`, and asks about them along with any that are waiting.
    pub(super) fn begin_adding(&mut self, paths: &[PathBuf], wanted: Option<Kind>) {
        if paths.is_empty() {
            return;
        }
        let mut adding = self.art.adding.take().unwrap_or(Adding { wanted, ..Adding::default() });
        let ((arrivals, refusals), world) = (Arrival::all(paths, wanted), self.current().0);
        adding.refusals.extend(refusals);
        let shelf = &self.previews().shelf;
        for mut arrival in arrivals {
            if adding.waiting.iter().all(|other| other.arrival.source != arrival.source) {
                let names = Names { shelf, world: &world, others: adding.names(usize::MAX) };
                arrival.name = names.free(arrival.role.kind(), &arrival.name);
                adding.waiting.push(Waiting { arrival, texture: None, fault: None });
            }
        }
        self.art.adding = Some(adding);
    }

    /// Shows the dialog, if it is open.
    pub(super) fn arrivals_dialog(&mut self, ctx: &egui::Context) {
        let Some(mut adding) = self.art.adding.take() else { return };
        let (world, shelf) = (self.current().0, &self.previews().shelf);
        for index in 0..adding.waiting.len() {
            let names = Names { shelf, world: &world, others: adding.names(index) };
            let Waiting { arrival, fault, .. } = &mut adding.waiting[index];
            *fault = names.fault(arrival.role.kind(), &arrival.name);
        }
        // A click beside it must not throw away the names that were typed.
        let (answer, dismissed) = widgets::dialog(ctx, "adding files", 620.0, |ui| adding.show(ui));
        match answer.or((dismissed && !ctx.input(|input| input.pointer.any_click())).then_some(false)) {
            Some(true) => self.add_files(adding),
            Some(false) => {}
            None => self.art.adding = Some(adding),
        }
    }

    /// Copies them all in as one step, and shows the first where it is of use.
    fn add_files(&mut self, mut adding: Adding) {
        let (folder, assets) = (self.project.folder().to_owned(), self.project.assets());
        let arrivals = Vec::from_iter(adding.waiting.iter().map(|it| &it.arrival));
        let copied = self.project.document.edit_files("add files", |world, files| {
            arrivals.iter().try_for_each(|arrival| arrival.copy(world, files, &folder, &assets))
        });
        if let Err(error) = copied {
            adding.refusals = vec![error];
            self.art.adding = Some(adding);
            return;
        }
        self.catch_up();
        let Some(first) = arrivals.first() else { return };
        let (kind, name) = (first.role.kind(), &first.name);
        let more = if arrivals.len() > 1 { format!(" and {} more", arrivals.len() - 1) } else { String::new() };
        self.notice = Some((format!("Added {name}{more}."), style::GOOD));
        if kind == Kind::Tileset && self.page == Page::Screen {
            (self.palette.tileset, self.palette.on_things) = (Some(name.clone()), false);
            return;
        }
        self.art.added = adding.wanted.map(|_| (kind, name.clone()));
        if adding.wanted.is_none() || first.needs_slicing() {
            self.choose_asset(kind, name);
        }
    }
}

impl Adding {
    /// The names of the first `count` that are waiting.
    fn names(&self, count: usize) -> Vec<(Kind, String)> {
        self.waiting.iter().take(count).map(|it| (it.arrival.role.kind(), it.arrival.name.clone())).collect()
    }

    /// Shows it, and gives whether to add them once that is decided.
    fn show(&mut self, ui: &mut Ui) -> Option<bool> {
        ui.heading(if self.waiting.is_empty() { "Nothing can be added" } else { "Add to the game" });
        let height = ui.ctx().content_rect().height() - 190.0;
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).show(ui, |ui| {
            for error in &self.refusals {
                let name = error.file().and_then(|file| file.file_name());
                let (line, cause) =
                    (error.line().map(|it| format!(", line {it}")).unwrap_or_default(), error.message());
                let words = name.map_or(cause.to_owned(), |name| format!("{}{line}: {cause}", name.display()));
                ui.colored_label(style::BAD, words).on_hover_text(error.to_string());
            }
            let mut index = 0;
            self.waiting.retain_mut(|waiting| {
                index += 1;
                ui.separator();
                ui.push_id(index, |ui| ui.horizontal(|ui| waiting.show(ui)).inner).inner
            });
        });
        ui.separator();
        let buttons = ui.horizontal(|ui| {
            if self.waiting.is_empty() {
                return ui.button("Close").clicked().then_some(false);
            }
            let is_fit = self.waiting.iter().all(|it| it.fault.is_none());
            let add = ui.add_enabled(is_fit, widgets::main_button("Copy into the game")).clicked();
            add.then_some(true).or(ui.button("Cancel").clicked().then_some(false))
        });
        buttons.inner
    }
}

impl Waiting {
    /// Shows its row. Returns whether it is still wanted.
    fn show(&mut self, ui: &mut Ui) -> bool {
        let (arrival, (_, room)) = (&mut self.arrival, ui.allocate_space(vec2(84.0, 68.0)));
        ui.painter().rect_filled(room, 4.0, MAT);
        match &arrival.picture {
            Some(picture) if ui.is_rect_visible(room) => {
                let texture = self.texture.get_or_insert_with(|| texture_of(ui.ctx(), picture, 256));
                style::picture(
                    ui.painter(),
                    texture.id(),
                    fitted(ui, texture.resolution_vec2(), room.shrink(2.0)),
                    1.0,
                );
            }
            Some(_) => {}
            None => widgets::sound_sign(ui.painter(), room.shrink(10.0)),
        }
        let file = arrival.source.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let rows = ui.vertical(|ui| {
            let about = [file.clone(), arrival.summary()].into_iter().filter(|it| !it.is_empty());
            ui.add(Label::new(RichText::new(Vec::from_iter(about).join(", ")).weak()).truncate());
            ui.horizontal(|ui| {
                ui.label("Name");
                ui.add(TextEdit::singleline(&mut arrival.name).desired_width(190.0))
                    .accessible_name(format!("Name for {file}"));
                if let Some(fault) = &self.fault {
                    ui.colored_label(style::BAD, fault);
                } else if Names::is_built_in(arrival.role.kind(), &arrival.name) {
                    ui.colored_label(style::DOUBTFUL, "It takes the place of the built-in one.");
                }
            });
            let choices = ui.horizontal(|ui| {
                for &role in arrival.roles {
                    let (label, tip) = words(role);
                    ui.radio_value(&mut arrival.role, role, label).on_hover_text(tip);
                }
                let right = egui::Layout::right_to_left(egui::Align::Center);
                ui.with_layout(right, |ui| ui.button("Leave out").accessible_name(format!("Leave out {file}"))).inner
            });
            !choices.inner.clicked()
        });
        rows.inner
    }
}
