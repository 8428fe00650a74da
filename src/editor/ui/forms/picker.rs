//! Choosing a name from a list that can be searched, with pictures and sounds.

use super::choices::{Choice, has_picture, is_open};
use crate::base::loose_name;
use crate::editor::model::keys::{Holds, Key, Kind};
use crate::editor::ui::editor::Editor;
use crate::editor::ui::style::{self, icons};
use eframe::egui::{self, Align2, FontId, Id, Modifiers, Popup, PopupCloseBehavior, Rect, Response, Role, ScrollArea};
use eframe::egui::{Sense, TextEdit, Ui, WidgetInfo, vec2};
use std::path::Path;

/// The height of a line of the list.
const LINE: f32 = 30.0;

/// What a name is to be chosen from.
pub struct Pick<'a> {
    pub kind: Kind,
    /// Whether it is the file of a picture that is named, and not the sprite.
    pub is_file: bool,
    /// Other words that will do.
    pub words: &'a [&'static str],
    /// What the box says while it has no name.
    pub hint: &'a str,
    /// Whether the name is the file's, and so can be renamed from here.
    pub can_rename: bool,
}

impl<'a> Pick<'a> {
    /// For a `key` that `holds` a name.
    pub fn of(holds: Holds, key: &'a Key) -> Option<Pick<'a>> {
        let (kind, is_file) = match holds {
            // That is a name to give, and not one to choose.
            Holds::Gives(Kind::Thing) => return None,
            Holds::Name(kind) | Holds::Gives(kind) => (kind, false),
            Holds::File => (Kind::Sprite, true),
            _ => return None,
        };
        let can_rename = !matches!(kind, Kind::Tile | Kind::Theme);
        Some(Pick {
            kind,
            is_file,
            can_rename,
            words: &key.words,
            hint: if key.usual.is_empty() { "none" } else { key.usual },
        })
    }

    /// The name by which `name` has its picture.
    fn pictured<'n>(&self, name: &'n str) -> &'n str {
        Path::new(name).file_stem().and_then(|stem| stem.to_str()).filter(|_| self.is_file).unwrap_or(name)
    }
}

/// The list that is open.
#[derive(Default)]
pub struct Picker {
    /// Its box, and the number of the frame in which that was last shown.
    open: Option<(Id, u64)>,
    search: String,
    choices: Vec<Choice>,
    /// The line that Enter takes.
    marked: usize,
    /// The box that has asked for a file to be added.
    waiting: Option<Id>,
}

impl Picker {
    /// Whether one is open.
    pub fn is_open(&self) -> bool {
        self.open.is_some()
    }

    /// The lines for what is typed: a name that is just that, a new name where one may be made, and then the rest.
    fn lines(&self, pick: &Pick) -> Vec<(String, &'static str)> {
        let (typed, wanted) = (self.search.trim(), loose_name(&self.search));
        let fits =
            |name: &str| if wanted.is_empty() { name.contains(typed) } else { loose_name(name).contains(&wanted) };
        let found = self.choices.iter().filter(|(name, _)| fits(name));
        let mut lines = Vec::from_iter(found.map(|(name, own)| (name.clone(), if *own { "" } else { "built in" })));
        lines.sort_by_key(|(name, _)| !typed.is_empty() && (name != typed && loose_name(name) != wanted));
        let is_known = lines.first().is_some_and(|(name, _)| loose_name(name) == wanted);
        if is_open(pick.kind) && !is_known && !wanted.is_empty() {
            let word =
                if pick.kind == Kind::Thing { typed.to_owned() } else { crate::editor::model::rows::as_name(typed) };
            lines.push((word, "new"));
        }
        lines
    }
}

impl Editor {
    /// A name of a `kind`, with a list to search. It takes the width that is available.
    pub fn name_box(&mut self, ui: &mut Ui, kind: Kind, name: &mut String) {
        self.pick(ui, &Pick { kind, is_file: false, can_rename: false, words: &[], hint: "none" }, name);
    }

    /// Closes a list whose box is no longer shown.
    pub fn forms_frame(&mut self, ctx: &egui::Context) {
        self.forms.picker.open.take_if(|(_, seen)| *seen < ctx.cumulative_frame_nr());
    }

    /// The same as [`Editor::name_box`], for any `pick`.
    pub fn pick(&mut self, ui: &mut Ui, pick: &Pick, name: &mut String) {
        let button = self.closed_box(ui, pick, name);
        let (id, was_open) = (button.id, self.forms.picker.open.is_some_and(|(id, _)| id == button.id));
        if button.clicked() && !was_open {
            let names = if pick.is_file { self.picture_files() } else { self.choices(pick.kind) };
            let choices = Vec::from_iter(pick.words.iter().map(|&word| (word.to_owned(), true)).chain(names));
            let marked = choices.iter().position(|(known, _)| known == name).unwrap_or(0);
            self.forms.picker = Picker { open: None, search: String::new(), choices, marked, waiting: None };
        }
        if self.forms.picker.waiting == Some(id)
            && let Some((_, added)) = self.take_added_asset()
        {
            let files = if pick.is_file { self.picture_files() } else { Vec::new() };
            *name = files.into_iter().map(|(file, _)| file).find(|file| pick.pictured(file) == added).unwrap_or(added);
            self.forms.picker.waiting = None;
        }
        let mut open = was_open != button.clicked();
        let popup =
            Popup::from_response(&button).open_bool(&mut open).close_behavior(PopupCloseBehavior::CloseOnClickOutside);
        let width = button.rect.width().clamp(270.0, 400.0);
        let chosen = popup.width(width).show(|ui| {
            ui.set_width(width);
            self.open_list(ui, id, pick, name, !was_open)
        });
        let chosen = chosen.and_then(|popup| popup.inner);
        if open && chosen.is_none() {
            self.forms.picker.open = Some((id, ui.ctx().cumulative_frame_nr()));
        } else if was_open {
            self.forms.picker.open = None;
        }
        chosen.into_iter().for_each(|chosen| *name = chosen);
    }

    /// The box with the name and its picture, or a button to hear it.
    fn closed_box(&mut self, ui: &mut Ui, pick: &Pick, name: &str) -> Response {
        let width = if ui.available_width().is_finite() { ui.available_width().clamp(60.0, 420.0) } else { 160.0 };
        let (rect, response) = ui.allocate_exact_size(vec2(width, 24.0), Sense::click());
        response.widget_info(|| WidgetInfo {
            current_text_value: Some(name.to_owned()),
            ..WidgetInfo::new(Role::ComboBox)
        });
        let look = *ui.style().interact(&response);
        ui.painter().rect_filled(rect, 4.0, look.weak_bg_fill);
        let corner = rect.right_center() - vec2(11.0, 0.0);
        let arrow = [vec2(-4.0, -2.5), vec2(4.0, -2.5), vec2(0.0, 3.0)].map(|point| corner + point);
        ui.painter().add(egui::Shape::convex_polygon(arrow.to_vec(), look.text_color(), egui::Stroke::NONE));
        let room = Rect::from_min_max(rect.min, rect.max - vec2(20.0, 0.0));
        match name {
            "" => {
                _ = ui.painter_at(room).text(
                    room.left_center() + vec2(7.0, 0.0),
                    Align2::LEFT_CENTER,
                    pick.hint,
                    FontId::proportional(13.0),
                    style::FAINT,
                )
            }
            _ => self.name_line(ui, pick, name, room, &response),
        }
        response
    }

    /// `name` in `rect` of `line`, after its picture or the button that plays it.
    fn name_line(&mut self, ui: &Ui, pick: &Pick, name: &str, rect: Rect, line: &Response) {
        let (square, is_word) =
            (Rect::from_min_size(rect.min, egui::Vec2::splat(rect.height())).shrink(1.0), pick.words.contains(&name));
        if pick.kind == Kind::Sound {
            let play = ui.interact(square, line.id.with("hear"), Sense::click());
            play.widget_info(|| WidgetInfo::labeled(Role::Button, true, format!("Hear {name}")));
            style::icon(
                ui.painter(),
                icons::PLAY,
                square.center(),
                1.0,
                if play.hovered() { style::ACCENT } else { style::GOOD },
            );
            if play.clicked() {
                self.hear(name);
            }
        } else if !is_word {
            self.paint_name(ui, pick.kind, pick.pictured(name), square, line.hovered());
        }
        let indent =
            if pick.kind == Kind::Sound || has_picture(pick.kind) && !is_word { rect.height() + 4.0 } else { 7.0 };
        let color = ui.visuals().widgets.inactive.text_color();
        ui.painter_at(rect).text(
            rect.left_center() + vec2(indent, 0.0),
            Align2::LEFT_CENTER,
            name,
            FontId::proportional(13.0),
            color,
        );
    }

    /// The search box and the list of the box `id`, which now has `name`. Gives what is chosen.
    fn open_list(&mut self, ui: &mut Ui, id: Id, pick: &Pick, name: &str, is_new: bool) -> Option<String> {
        let pressed = |key| ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
        let (up, down, enter) =
            (pressed(egui::Key::ArrowUp), pressed(egui::Key::ArrowDown), !is_new && pressed(egui::Key::Enter));
        let picker = &mut self.forms.picker;
        let hint = if is_open(pick.kind) { "Search, or type a new name" } else { "Search" };
        let search = ui
            .add(TextEdit::singleline(&mut picker.search).hint_text(hint).desired_width(f32::INFINITY))
            .accessible_name("Search the names");
        if !search.has_focus() && !ui.is_sizing_pass() {
            search.request_focus();
        }
        let lines = picker.lines(pick);
        let marked =
            if search.changed() { 0 } else { (picker.marked + usize::from(down)).saturating_sub(usize::from(up)) };
        picker.marked = marked.min(lines.len().saturating_sub(1));
        let (marked, mut chosen) =
            (picker.marked, lines.get(picker.marked).filter(|_| enter).map(|line| line.0.clone()));
        ui.spacing_mut().item_spacing.y = 0.0;
        let height = (picker.choices.len() as f32 + 1.0).clamp(3.0, 9.0) * LINE;
        let mut list = ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink(false);
        if is_new || up || down || search.changed() {
            list = list.vertical_scroll_offset(((marked as f32 + 0.5) * LINE - height / 2.0).max(0.0));
        }
        list.show_rows(ui, LINE, lines.len(), |ui, shown| {
            for (index, (name, note)) in lines.iter().enumerate().take(shown.end).skip(shown.start) {
                let (rect, line) = ui.allocate_exact_size(vec2(ui.available_width(), LINE), Sense::click());
                line.widget_info(|| WidgetInfo::selected(Role::Button, true, index == marked, name));
                if index == marked || line.hovered() {
                    ui.painter().rect_filled(
                        rect,
                        4.0,
                        ui.style().interact_selectable(&line, index == marked).weak_bg_fill,
                    );
                }
                ui.painter().text(
                    rect.right_center() - vec2(6.0, 0.0),
                    Align2::RIGHT_CENTER,
                    note,
                    FontId::proportional(11.0),
                    style::FAINT,
                );
                self.name_line(
                    ui,
                    pick,
                    name,
                    rect.with_max_x(rect.right() - if note.is_empty() { 0.0 } else { 48.0 }),
                    &line,
                );
                chosen = chosen.take().or(line.clicked().then(|| name.clone()));
            }
            if lines.is_empty() {
                ui.weak(if self.forms.picker.search.is_empty() {
                    "There is none yet."
                } else {
                    "None is called that."
                });
            }
        });
        ui.add_space(6.0);
        ui.horizontal(|ui| {
            if matches!(pick.kind, Kind::Sprite | Kind::Sound | Kind::Font) && ui.button("Add a file…").clicked() {
                self.ask_for_asset(Some(pick.kind));
                (self.forms.picker.waiting, chosen) = (Some(id), Some(name.to_owned()));
            }
            if !name.is_empty() && ui.button("None").clicked() {
                chosen = Some(String::new());
            }
            let is_own = self.forms.picker.choices.iter().any(|it| it.0 == name && it.1) && !pick.words.contains(&name);
            if is_own
                && !pick.is_file
                && pick.can_rename
                && ui.button("Rename…").on_hover_text("Everywhere that it is used").clicked()
            {
                self.ask_to_rename(pick.kind, name);
                chosen = Some(name.to_owned());
            }
        });
        chosen
    }
}
