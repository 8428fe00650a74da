//! Small widgets that several boxes share.

use crate::editor::model::story::Spot;
use crate::editor::ui::style;
use eframe::egui::text::{LayoutJob, TextFormat};
use eframe::egui::{Align, Button, Color32, ComboBox, DragValue, FontId, Key, Label, Layout, Popup};
use eframe::egui::{PopupCloseBehavior, Response, RichText, ScrollArea, TextEdit, Ui, vec2};

/// An entry of a menu: its heading, its title, and what it does.
pub type MenuEntry<'e> = (&'e str, &'e str, &'e str);

/// A line or two of small words.
pub fn note(ui: &mut Ui, text: &str, color: Color32) {
    ui.add(Label::new(RichText::new(text).size(12.0).color(color)).wrap());
}

/// `left` in the room that `right` leaves on one line.
pub fn beside<R>(ui: &mut Ui, right: impl FnOnce(&mut Ui) -> R, left: impl FnOnce(&mut Ui)) -> R {
    let both = |ui: &mut Ui| {
        let result = right(ui);
        ui.with_layout(Layout::left_to_right(Align::Center), left);
        result
    };
    ui.horizontal(|ui| ui.with_layout(Layout::right_to_left(Align::Center), both).inner).inner
}

/// The button that has a box typed in, and not built.
pub fn typing_switch(ui: &mut Ui, is_typed: &mut bool, name: &str) {
    let button = ui.add(Button::new("Text").small().selected(*is_typed)).accessible_name(name);
    *is_typed ^= button.on_hover_text("Type it, with completion").clicked();
}

/// A number of a `unit`, which a change keeps within `bounds`.
pub fn number(ui: &mut Ui, value: &mut f64, unit: &str, [least, most]: [f64; 2], is_whole: bool) -> Response {
    let suffix = if unit.is_empty() { String::new() } else { format!(" {unit}") };
    let mut new = *value;
    let drag = DragValue::new(&mut new).range(least..=most).clamp_existing_to_range(false).suffix(suffix);
    let response = ui.add(drag.speed(if is_whole { 0.2 } else { 0.02 }).custom_formatter(|it, _| it.to_string()));
    if response.changed() {
        *value = if is_whole { new.round() } else { (new * 100.0).round() / 100.0 };
    }
    response
}

/// A column and a row. Dragging gives whole tiles, and typing any.
pub fn column_and_row(ui: &mut Ui, spot: &mut Spot, name: Option<&str>) {
    for (along, axis) in spot.iter_mut().zip(["column", "row"]) {
        let response = number(ui, along, "", [-1e6, 1e6], ui.ctx().dragged_id().is_some());
        response.accessible_name(name.map(|name| format!("{name} {axis}")).unwrap_or_default());
    }
}

/// One of `words`.
pub fn one_of(ui: &mut Ui, value: &mut String, words: &[&str]) {
    ComboBox::from_id_salt("one of").selected_text(value.as_str()).show_ui(ui, |ui| {
        for &word in words {
            ui.selectable_value(value, word.to_owned(), word);
        }
    });
}

/// A `title` with what it is `about` after it, parted by `gap`.
pub fn titled(title: &str, color: Color32, gap: &str, about: &str, about_color: Color32) -> LayoutJob {
    let mut job = LayoutJob::default();
    job.append(title, 0.0, TextFormat::simple(FontId::proportional(13.5), color));
    if !about.is_empty() {
        job.append(&format!("{gap}{about}"), 0.0, TextFormat::simple(FontId::proportional(12.5), about_color));
    }
    job
}

/// The menu under `button`, with a box to search it. `choose` is given what is typed there, and lists the entries.
pub fn menu<R>(button: &Response, hint: &str, choose: impl FnOnce(&mut Ui, &str, bool) -> Option<R>) -> Option<R> {
    let popup = Popup::from_toggle_button_response(button).close_behavior(PopupCloseBehavior::CloseOnClickOutside);
    let (id, height) = (button.id.with("search"), (button.ctx.content_rect().height() * 0.55).min(400.0));
    let contents = |ui: &mut Ui| {
        let mut typed = ui.data(|data| data.get_temp::<String>(id)).filter(|_| !button.clicked()).unwrap_or_default();
        ui.set_width(340.0);
        let search = ui.add(TextEdit::singleline(&mut typed).id(id).hint_text(hint).desired_width(f32::INFINITY));
        let is_entered = search.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if !is_entered && ui.memory(|memory| memory.focused().is_none_or(|focused| focused == button.id)) {
            search.request_focus();
        }
        search.accessible_name(hint);
        let list = ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink([false, false]);
        let chosen = list.show(ui, |ui| choose(ui, typed.trim(), is_entered)).inner;
        ui.data_mut(|data| data.insert_temp(id, typed));
        chosen.inspect(|_| ui.close())
    };
    popup.show(contents)?.inner
}

/// Lists those of `entries` that hold what is `typed`, and gives the index of the one that is chosen.
/// Enter chooses the first.
pub fn entries(ui: &mut Ui, entries: &[MenuEntry], typed: &str, is_entered: bool) -> Option<usize> {
    let typed = typed.to_lowercase();
    let rank = |(_, title, about): &MenuEntry| {
        let (title, about) = (title.to_lowercase(), about.to_lowercase());
        let fits = [typed.is_empty() || title == typed, title.starts_with(&typed), title.contains(&typed)];
        fits.into_iter().chain([about.contains(&typed)]).position(|fits| fits)
    };
    let mut found = Vec::from_iter(entries.iter().enumerate().filter_map(|(index, it)| Some((rank(it)?, index))));
    found.sort();
    let (mut chosen, mut heading) = (found.first().filter(|_| is_entered).map(|&(_, index)| index), "");
    ui.spacing_mut().item_spacing.y = 2.0;
    for &(_, index) in &found {
        let (group, title, about) = entries[index];
        if typed.is_empty() && std::mem::replace(&mut heading, group) != group {
            ui.add_space(4.0);
            note(ui, group, style::ACCENT);
        }
        let button = Button::selectable(false, titled(title, Color32::WHITE, "\n", about, style::FAINT)).wrap();
        if ui.add(button.min_size(vec2(ui.available_width(), 0.0))).accessible_name(title).clicked() {
            chosen = Some(index);
        }
    }
    if found.is_empty() {
        note(ui, "Nothing is called that.", style::FAINT);
    }
    chosen
}
