//! The menus, the tool bar and the status line.

use super::actions::Action;
use super::editor::{Editor, Page};
use super::style::{self, Icon, icons};
use crate::editor::model::{Tool, title};
use eframe::egui::{self, Align, Button, Label, Layout, RichText, Ui};

/// Each menu and its entries.
const MENUS: &[(&str, &[(&str, Action)])] = &[
    (
        "File",
        &[
            ("New or recent…", Action::New),
            ("Open…", Action::Open),
            ("Import from Tiled or LDtk…", Action::Import),
            ("Save now", Action::Save),
            ("Save as…", Action::SaveAs),
            ("Quit", Action::Quit),
        ],
    ),
    (
        "Edit",
        &[
            ("Cut", Action::Cut),
            ("Copy", Action::Copy),
            ("Paste", Action::Paste),
            ("Delete", Action::Delete),
            ("Select all", Action::SelectAll),
        ],
    ),
    (
        "View",
        &[
            ("Zoom in", Action::ZoomIn),
            ("Zoom out", Action::ZoomOut),
            ("Fit", Action::Fit),
            ("Grid on or off", Action::Grid),
        ],
    ),
    ("Game", &[("Play from the pointer", Action::Play), ("Play from the start", Action::PlayFromStart)]),
    ("Help", &[("Quick guide", Action::Help)]),
];

/// Each page's tab.
const PAGES: [(Page, &str, &str); 6] = [
    (Page::Screen, "Screen", "Paint a screen, and place things on it"),
    (Page::Map, "World map", "See all the screens, and link them (M)"),
    (Page::Content, "Content", "Monsters, items, the player, the title and the theme"),
    (Page::Art, "Art", "Your own pictures, sounds and fonts"),
    (Page::Flags, "Flags", "What sets each flag, and what reads it"),
    (Page::Words, "Words", "All that the player reads, in each language"),
];

/// Each tool's button.
const TOOLS: [(Tool, Action, Icon, &str, &str); 6] = [
    (
        Tool::Select,
        Action::Select,
        icons::SELECT,
        "Select",
        "Click a thing to change or drag it, or drag round an area",
    ),
    (Tool::Pencil, Action::Pencil, icons::PENCIL, "Pencil", "Click or drag to paint the chosen tile"),
    (
        Tool::Rectangle,
        Action::Rectangle,
        icons::RECTANGLE,
        "Rectangle",
        "Drag to paint a rectangle; with Shift, its outline",
    ),
    (Tool::Fill, Action::Fill, icons::FILL, "Fill", "Click to paint all the like tiles that join up"),
    (Tool::Eraser, Action::Eraser, icons::ERASER, "Eraser", "Click or drag to take away things or tiles"),
    (Tool::Picker, Action::Picker, icons::PICKER, "Picker", "Click a tile or a thing to make more of it"),
];

impl Editor {
    /// The menus, and the tools below them.
    pub fn bars(&mut self, ui: &mut Ui) {
        if !self.play_fills_window() {
            egui::MenuBar::new().ui(ui, |ui| self.menus(ui));
        }
        ui.horizontal(|ui| {
            if !self.play_fills_window() {
                self.tool_bar(ui);
            } else {
                ui.label(RichText::new("Playing. Nothing that happens here changes the world.").color(style::GOOD));
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                self.play_bar(ui);
                if !self.play_fills_window() {
                    self.export_bar(ui);
                }
            });
        });
    }

    /// The line at the bottom: news, or else what the pointer will do.
    pub fn status(&mut self, ui: &mut Ui) {
        let (text, color) = self.notice.clone().unwrap_or_else(|| (self.hint(), style::FAINT));
        ui.add(Label::new(RichText::new(text.lines().next().unwrap_or_default()).color(color)).truncate());
    }

    /// What can be done now.
    fn hint(&self) -> String {
        match (&self.tools.tool, &self.play) {
            (_, Some(play)) if self.play_has_keys() => play.hint().to_owned(),
            (Tool::Aim(..), _) => {
                "Click where the teleporter leads: on any screen, or on the world map. Escape cancels.".into()
            }
            _ if self.page == Page::Map => {
                "Double-click a screen to edit it. Click a + to add a screen, or drag it to another to link them."
                    .into()
            }
            _ if self.page != Page::Screen => {
                PAGES.iter().find(|it| it.0 == self.page).map_or_else(String::new, |it| format!("{}.", it.2))
            }
            (Tool::Place(class), _) => format!("Click to place: {}. The right button takes things away.", title(class)),
            (Tool::Start, _) => "Click where the game begins.".into(),
            (Tool::Paste, _) => "Click to paste. Escape cancels.".into(),
            (tool, _) => {
                let tip = TOOLS.iter().find(|(known, ..)| known == tool).map_or("", |(.., tip)| tip);
                format!("{tip}. The right button erases. F1 shows the guide.")
            }
        }
    }

    /// The row of menus.
    fn menus(&mut self, ui: &mut Ui) {
        ui.spacing_mut().item_spacing.x = 12.0;
        for (name, entries) in MENUS {
            ui.menu_button(*name, |ui| {
                for &(label, action) in *entries {
                    let enabled = match action {
                        Action::Cut | Action::Copy | Action::Delete => self.tools.selection.is_some(),
                        Action::Paste => self.tools.clipboard.is_some(),
                        _ => true,
                    };
                    let button = Button::new(label).shortcut_text(action.shortcut(ui.ctx()));
                    self.asked.extend(ui.add_enabled(enabled, button).clicked().then_some(action));
                }
                match *name {
                    "View" => [Self::art_menu, Self::naming_menu].into_iter().for_each(|part| part(self, ui)),
                    "Game" => self.trying_menu(ui),
                    _ => {}
                }
            });
        }
        ui.add_space(24.0);
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.spacing_mut().button_padding = egui::vec2(10.0, 3.0);
        for (page, label, tip) in PAGES {
            let tab = Button::new(RichText::new(label).size(14.0)).selected(self.page == page);
            let is_drawn_here = self.has_screens() || !matches!(page, Page::Screen | Page::Map);
            let tab = ui
                .add_enabled(is_drawn_here, tab)
                .on_disabled_hover_text("This world's screens are not in its own file");
            if tab.on_hover_text(tip).clicked() {
                self.tools.release(&mut self.project.document);
                self.page = page;
            }
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let state = if self.project.is_unsaved() { " (not saved)" } else { "" };
            ui.weak(format!("{}{state}", self.project.path().file_name().unwrap_or_default().to_string_lossy()));
        });
    }

    /// The buttons that are always at hand.
    fn tool_bar(&mut self, ui: &mut Ui) {
        let document = &self.project.document;
        let [undo, redo] = [document.undo_label(), document.redo_label()].map(|label| label.map(str::to_owned));
        for (icon, verb, step, action) in
            [(icons::UNDO, "Undo", undo, Action::Undo), (icons::REDO, "Redo", redo, Action::Redo)]
        {
            let button = ui.add_enabled_ui(step.is_some(), |ui| style::icon_button(ui, icon, verb, false, None)).inner;
            self.offer(button, &format!("{verb}: {}", step.unwrap_or_default()), action);
        }
        let button = style::icon_button(ui, icons::SAVE, "Save", false, None);
        self.offer(button, "Write the world to its file", Action::Save);
        if matches!(self.page, Page::Screen | Page::Map) {
            ui.separator();
            for (tool, action, icon, label, tip) in TOOLS {
                let button =
                    style::icon_button(ui, icon, label, self.tools.tool == tool && self.page == Page::Screen, None);
                self.offer(button, tip, action);
            }
        }
    }

    /// Gives `button` a tooltip with the shortcut, and does `action` if it was clicked.
    pub fn offer(&mut self, button: egui::Response, tip: &str, action: Action) {
        let tip = format!("{tip} ({})", action.shortcut(&button.ctx));
        self.asked.extend(button.on_hover_text(tip).clicked().then_some(action));
    }
}
