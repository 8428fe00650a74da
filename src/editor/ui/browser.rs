//! Choosing a file.

use super::dialogs::Answer;
use super::style;
use crate::editor::model::IMPORTED;
use eframe::egui::{self, Key, ScrollArea, TextEdit, Ui};
use std::path::{Path, PathBuf};

/// What the file is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Import,
    SaveAs,
    /// The folder in which a new game is made.
    Folder,
}

impl Purpose {
    /// The dialog's title, its button, and the extensions that it lists.
    fn words(self) -> (&'static str, &'static str, &'static [&'static str]) {
        match self {
            Purpose::Open => ("Open a world", "Open", &["toml"]),
            Purpose::Import => ("Import a Tiled map or an LDtk project", "Import", IMPORTED),
            Purpose::SaveAs => ("Save under another name", "Save there", &["toml"]),
            Purpose::Folder => ("Choose a folder", "Use this folder", &[]),
        }
    }
}

/// A folder's list, and a name to type.
pub struct Browser {
    purpose: Purpose,
    folder: PathBuf,
    /// Whether each is a file, and its name.
    entries: Vec<(bool, String)>,
    name: String,
    complaint: String,
    focused: bool,
}

impl Browser {
    /// Begins in the folder of `world`.
    pub fn new(purpose: Purpose, world: &Path) -> Browser {
        let (folder, entries, name, complaint) = Default::default();
        let mut browser = Browser { purpose, folder, entries, name, complaint, focused: false };
        let whole = std::path::absolute(world).unwrap_or_default();
        browser.enter(whole.ancestors().skip(1).find(|folder| folder.is_dir()).unwrap_or(Path::new(".")));
        browser
    }

    /// Shows it, and gives the answer once there is one.
    pub fn show(&mut self, ui: &mut Ui) -> Option<Answer> {
        let (title, verb, _) = self.purpose.words();
        ui.heading(title);
        ui.horizontal(|ui| {
            if ui.add_enabled(self.folder.parent().is_some(), egui::Button::new("Up")).clicked() {
                self.enter(&self.folder.join(".."));
            }
            ui.add(egui::Label::new(self.folder.display().to_string()).truncate());
        });
        let mut chosen = false;
        egui::Frame::new().fill(style::DESK).inner_margin(6).show(ui, |ui| {
            ScrollArea::vertical().max_height(240.0).min_scrolled_height(240.0).auto_shrink(false).show(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 1.0;
                for (is_file, name) in &self.entries {
                    let entry = ui
                        .selectable_label(*name == self.name, if *is_file { name.clone() } else { format!("{name}/") });
                    if entry.clicked() {
                        self.name.clone_from(name);
                        chosen = !is_file || entry.double_clicked();
                    }
                }
            });
        });
        let field = ui.add(
            TextEdit::singleline(&mut self.name)
                .hint_text(if self.purpose == Purpose::Folder { "A folder to go to" } else { "File name" })
                .desired_width(f32::INFINITY),
        );
        chosen |= field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if !ui.is_sizing_pass() && !std::mem::replace(&mut self.focused, true) {
            field.request_focus();
        }
        let buttons = ui.horizontal(|ui| {
            chosen |= ui.button(verb).clicked();
            let cancelled = ui.button("Cancel").clicked();
            ui.colored_label(style::BAD, &self.complaint);
            cancelled
        });
        if buttons.inner { Some(Answer::Dismiss) } else { chosen.then(|| self.choose()).flatten() }
    }

    /// Takes the name that is typed: enters a folder, gives a file, or complains.
    fn choose(&mut self) -> Option<Answer> {
        let (mut path, makes) = (self.folder.join(self.name.trim()), self.purpose == Purpose::SaveAs);
        self.focused = false;
        if self.purpose == Purpose::Folder && self.name.trim().is_empty() {
            return Some(Answer::Chose(self.purpose, self.folder.clone()));
        }
        if path.is_dir() {
            self.enter(&path);
            return None;
        }
        if makes && path.extension().is_none_or(|extension| !extension.eq_ignore_ascii_case("toml")) {
            path.as_mut_os_string().push(".toml");
        }
        if path.exists() == makes {
            self.complaint =
                if makes { "That file exists; choose another name." } else { "There is no such file." }.to_owned();
            return None;
        }
        Some(Answer::Chose(self.purpose, path))
    }

    /// Lists `folder`.
    fn enter(&mut self, folder: &Path) {
        self.folder = folder.canonicalize().unwrap_or_else(|_| folder.to_owned());
        (self.entries, self.complaint) = entries(&self.folder, self.purpose.words().2);
        self.name.clear();
    }
}

/// The folders in `folder` and then its files with these `extensions`, by whether each is a file, and any complaint.
pub fn entries(folder: &Path, extensions: &[&str]) -> (Vec<(bool, String)>, String) {
    let listing = std::fs::read_dir(folder);
    let complaint = listing.as_ref().err().map(ToString::to_string).unwrap_or_default();
    let wanted =
        |path: &Path| path.extension().is_some_and(|its| extensions.iter().any(|it| its.eq_ignore_ascii_case(it)));
    let paths = listing.into_iter().flatten().flatten().map(|entry| entry.path());
    let named = |path: PathBuf| Some((path.is_file(), path.file_name()?.to_str()?.to_owned()));
    let mut entries = Vec::from_iter(paths.filter(|path| path.is_dir() || wanted(path)).filter_map(named));
    entries.retain(|(_, name)| !name.starts_with('.'));
    entries.sort_by_key(|(is_file, name)| (*is_file, name.to_lowercase()));
    (entries, complaint)
}
