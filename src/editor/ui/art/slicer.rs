//! Cutting a sprite's picture into frames, and saying which way they face.

use super::previews::{Sheet, SpriteFile};
use super::sheet_view::{Cutting, Shown};
use super::widgets;
use crate::base::{Error, Result, loose_name};
use crate::editor::model::art::{Facings, Slicing};
use crate::editor::model::keys::Kind;
use crate::editor::model::{Area, Cell, spell};
use crate::editor::ui::editor::Editor;
use crate::editor::ui::style;
use crate::formats::assets::guess;
use eframe::egui::{Align2, ComboBox, FontId, Grid, Ui, Vec2, vec2};
use std::rc::Rc;

/// The facings that a column or a row can have.
const WAYS: [&str; 5] = ["down", "up", "left", "right", ""];
/// The most columns or rows that are offered a facing.
const MOST_LINES: usize = 8;

/// What is in hand in the slicer.
#[derive(Default)]
pub struct Slicer {
    pub animation: String,
    /// Whether the next click on the sheet takes the place of all its frames.
    pub afresh: bool,
    /// Whether a click gives that very frame to every facing.
    pub unfaced: bool,
    /// Whether the fields are the animation's own, and not the sheet's.
    apart: bool,
    /// The name of a new animation, and a new name for this one, as they are typed.
    pub typed: [String; 2],
}

/// The animation in hand, and the picture that it is cut from.
pub struct Cut<'s> {
    pub slicing: &'s Slicing,
    pub animation: String,
    pub sheet: Rc<Sheet>,
    cutting: Cutting,
    pub grid: Cell,
}

impl Editor {
    /// The page of the sprite `name`.
    pub(super) fn sprite_page(&mut self, ui: &mut Ui, name: &str) {
        let file = self.previews().sprite_file(name);
        let names = file.slicing.as_ref().map_or_else(|| file.animations.clone(), Slicing::animations);
        let known = names.iter().find(|it| loose_name(it) == loose_name(&self.art.slicer.animation));
        let usual = || names.iter().find(|it| *it == "walk").or(names.first());
        self.art.slicer.animation = known.or_else(usual).cloned().unwrap_or_default();
        let cut = file.slicing.as_ref().and_then(|slicing| self.cut(ui, slicing));
        self.details(ui, Kind::Sprite, name, |editor, ui| {
            editor.animation_list(ui, name, &file, &names);
            if let Some(cut) = &cut {
                editor.animation_fields(ui, name, cut);
                ui.separator();
                editor.frame_fields(ui, cut);
                editor.facing_fields(ui, cut);
            }
            ui.separator();
        });
        self.middle(ui, Kind::Sprite, name, |editor, ui| {
            match (&file.fault, &cut) {
                (Some(fault), _) => ui.colored_label(style::BAD, fault.message()).on_hover_text(fault.to_string()),
                (None, Some(cut)) if editor.art.slicer.afresh => {
                    ui.colored_label(style::ACCENT, format!("Click the frames of {}, in order.", cut.animation))
                }
                (None, Some(cut)) => {
                    ui.weak(format!("Click a frame to add it to {}, or to take it out.", cut.animation))
                }
                (None, None) => ui.weak("Its frames and animations come from its own file."),
            };
            match &cut {
                Some(cut) => editor.frame_sheet(ui, name, cut),
                None => editor.whole_picture(ui, name, &file),
            }
        });
    }

    /// Changes a sheet's file, as one step.
    pub(super) fn slice(&mut self, label: &str, cut: &Cut, change: impl FnOnce(&mut Slicing) -> Result<()>) -> bool {
        let mut slicing = cut.slicing.clone();
        let result =
            change(&mut slicing).and_then(|()| self.project.document.edit_files(label, |_, files| slicing.save(files)));
        let is_done = result.is_ok();
        self.report(result);
        is_done
    }

    /// How the animation in hand is cut, unless its picture cannot be read.
    fn cut<'s>(&mut self, ui: &Ui, slicing: &'s Slicing) -> Option<Cut<'s>> {
        let animation = self.art.slicer.animation.clone();
        let sheet = self.previews().picture(ui.ctx(), &slicing.picture(&animation)).ok()?;
        let pair = |key| slicing.pair(&animation, key).map(|[x, y]| vec2(x as f32, y as f32).max(Vec2::ZERO));
        let size = pair("frame_size").unwrap_or(Vec2::splat(sheet.size().min_elem())).max(Vec2::splat(1.0));
        let cutting =
            Cutting { size, margin: pair("margin").unwrap_or_default(), spacing: pair("spacing").unwrap_or_default() };
        Some(Cut { slicing, grid: cutting.grid(&sheet), animation, sheet, cutting })
    }

    /// The picture of a sprite that is not cut here.
    fn whole_picture(&mut self, ui: &mut Ui, name: &str, file: &SpriteFile) {
        let sprite = file.sprite(name, &self.art.slicer.animation);
        let (_, room) = ui.allocate_space(ui.available_size().min(vec2(f32::INFINITY, 300.0)));
        ui.painter().rect_filled(room, 4.0, widgets::MAT);
        self.paint_sprite(ui, &sprite, room.shrink(16.0), true);
    }

    /// The picture, with the facings at its side and the frames of the animation in hand.
    fn frame_sheet(&mut self, ui: &mut Ui, name: &str, cut: &Cut) {
        let label = format!("Frames of {name}");
        let shown = self.art.view.show(ui, &label, &cut.sheet, cut.cutting, (vec2(44.0, 22.0), 0.0));
        draw_facings(&shown, cut);
        self.pick_frames(ui, &shown, cut);
    }

    /// Whose `key` a field changes: the animation's, or else the whole sheet's.
    fn owner<'c>(&self, cut: &'c Cut, keys: &[&str]) -> &'c str {
        let is_own = self.art.slicer.apart || keys.iter().any(|key| cut.slicing.says(&cut.animation, key));
        if is_own { &cut.animation } else { "" }
    }

    /// The size of the frames, their gaps, and their origin.
    fn frame_fields(&mut self, ui: &mut Ui, cut: &Cut) {
        ui.horizontal(|ui| {
            style::heading(ui, "Frames");
            ui.weak(format!("{} x {} of them", cut.grid[0], cut.grid[1]));
            if ui.button("Guess").on_hover_text("Looks for figures in the picture").clicked() {
                let owner = self.owner(cut, &["frame_size"]);
                self.slice("guess the frames", cut, |it| {
                    let none = || Error::new("no frames show in this picture; give their width and height");
                    let (size, _) = guess::frame_size(&cut.sheet.image).ok_or_else(none)?;
                    it.cut_as(owner, &cut.sheet.image, size)
                });
            }
        });
        let numbers = |size: Vec2| [size.x, size.y].map(f64::from);
        let (Cutting { size, margin, spacing }, origin) = (cut.cutting, cut.slicing.pair(&cut.animation, "origin"));
        let from = cut.slicing.from(&cut.animation).map(f64::from);
        let rows = [
            (
                "frame_size",
                "Size",
                "A frame's width and height, in pixels",
                ["Frame width", "Frame height"],
                numbers(size),
                1.0,
            ),
            ("margin", "Margin", "Pixels round all the frames", ["Margin x", "Margin y"], numbers(margin), 0.0),
            ("spacing", "Spacing", "Pixels between frames", ["Spacing x", "Spacing y"], numbers(spacing), 0.0),
            (
                "from",
                "Begin at",
                "The first column and row, on a sheet of several",
                ["First column", "First row"],
                from,
                0.0,
            ),
        ];
        let tip = "The pixel of a frame that lands where the thing is. Left alone, a character stands on its shadow.";
        let by_hand = origin.map(|origin| ("origin", "Origin", tip, ["Origin x", "Origin y"], origin, -4096.0));
        Grid::new("frames").min_col_width(56.0).show(ui, |ui| {
            for (key, label, tip, names, old, least) in rows.into_iter().chain(by_hand) {
                if let Some(new) = widgets::two_numbers(ui, (label, tip), names, old, least..=16_384.0) {
                    let owner = self.owner(cut, &[key]);
                    let is_usual = new == [0.0; 2] && owner.is_empty() && key != "origin";
                    let spelt = (!is_usual).then(|| spell::value(&spell::spot(new)));
                    self.slice("cut a sheet", cut, |it| it.set(owner, key, spelt));
                }
            }
        });
        if ui.checkbox(&mut origin.is_some(), "Set the origin myself").on_hover_text(tip).changed() {
            let middle = origin.is_none().then(|| spell::value(&spell::spot(numbers((size / 2.0).floor()))));
            let owner = self.owner(cut, &["origin"]);
            self.slice("move the origin", cut, |it| it.set(owner, "origin", middle));
        }
        if cut.slicing.animations().len() > 1 {
            ui.checkbox(&mut self.art.slicer.apart, format!("Change these for {} alone", cut.animation))
                .on_hover_text("For an animation with larger frames, or with a block of its own");
        }
    }

    /// Whether columns or rows are facings, and in what order.
    fn facing_fields(&mut self, ui: &mut Ui, cut: &Cut) {
        style::heading(ui, "Facings");
        let old = cut.slicing.facings(&cut.animation);
        let mut new = old.clone();
        ui.horizontal(|ui| {
            for (label, by_columns) in [("None", None), ("Columns", Some(true)), ("Rows", Some(false))] {
                let is_it = old.as_ref().map(|it| it.by_columns) == by_columns;
                if ui.radio(is_it, label).clicked() && !is_it {
                    new = by_columns.map(Facings::usual);
                    new.iter_mut().for_each(|it| it.ways.truncate(cut.grid[it.across()].max(1) as usize));
                }
            }
        });
        if let Some(facings) = new.as_mut().filter(|new| Some(&**new) == old.as_ref()) {
            let room = (cut.grid[facings.across()] - cut.slicing.from(&cut.animation)[facings.across()]).max(0);
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing.x = 3.0;
                ui.spacing_mut().button_padding.x = 4.0;
                (0..(room as usize).min(MOST_LINES).max(facings.ways.len()))
                    .for_each(|line| way_box(ui, facings, line));
            });
        }
        if new != old {
            let owner = self.owner(cut, &["columns", "rows"]);
            self.slice("change the facings", cut, |it| it.set_facings(owner, new.as_ref()));
        }
    }
}

/// The facing of one column or row. Taking another's gives that one this one's.
fn way_box(ui: &mut Ui, facings: &mut Facings, line: usize) {
    let shown = |way: &str| if way.is_empty() { "none".to_owned() } else { way.to_owned() };
    let old = facings.ways.get(line).cloned().unwrap_or_default();
    if line > 0 && line.is_multiple_of(4) {
        ui.end_row();
    }
    let list = ComboBox::from_id_salt(("way", line)).width(62.0).selected_text(shown(&old)).show_ui(ui, |ui| {
        WAYS.into_iter().filter(|way| ui.selectable_label(*way == old, shown(way)).clicked()).reduce(|first, _| first)
    });
    list.response.accessible_name(format!("Facing {}", line + 1));
    if let Some(way) = list.inner.flatten() {
        facings.ways.resize(facings.ways.len().max(line + 1), String::new());
        facings
            .ways
            .iter_mut()
            .filter(|other| *other == way && !way.is_empty())
            .for_each(|other| other.clone_from(&old));
        facings.ways[line] = way.to_owned();
        facings.ways.truncate(facings.ways.iter().rposition(|way| !way.is_empty()).map_or(0, |last| last + 1));
    }
}

/// Writes each facing over its column, or before its row.
fn draw_facings(shown: &Shown, cut: &Cut) {
    let Some(facings) = cut.slicing.facings_in(&cut.animation, cut.grid) else { return };
    for (line, way) in (cut.slicing.from(&cut.animation)[facings.across()]..).zip(&facings.ways) {
        let cell = if facings.by_columns { [line, 0] } else { [0, line] };
        let rect = shown.rect(Area::between(cell, cell));
        let (at, anchor) = match facings.by_columns {
            true => (rect.center_top() - vec2(0.0, 4.0), Align2::CENTER_BOTTOM),
            false => (rect.left_center() - vec2(5.0, 0.0), Align2::RIGHT_CENTER),
        };
        shown.painter.text(at, anchor, way, FontId::proportional(12.0), style::MAGIC);
    }
}
