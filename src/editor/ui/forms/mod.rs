//! The fields of any table of the file, each with its meaning, its unit and its default.

mod choices;
mod picker;
mod rows;
mod values;

pub use picker::Pick;

use super::editor::{Editor, Page};
use super::style;
use crate::base::Value;
use crate::editor::model::keys::{HIDDEN, Kind};
use crate::editor::model::{Field, Form, Owner, Selection, Subject, Tool};
use crate::sim::Catalog;
use eframe::egui::{CollapsingHeader, RichText, Ui};
use std::rc::Rc;
use std::sync::Arc;

/// What forms keep between frames.
#[derive(Default)]
pub struct Forms {
    /// Those that have been shown since the text or the catalog last changed.
    known: Vec<Rc<Form>>,
    of: Option<(u64, Arc<Catalog>)>,
    picker: picker::Picker,
}

impl Forms {
    /// Whether a list of names is open.
    pub fn is_picking(&self) -> bool {
        self.picker.is_open()
    }
}

impl Editor {
    /// The fields of `subject` that are among `only`, or with none of those, all.
    pub fn form(&mut self, ui: &mut Ui, subject: &Subject, only: &[&str]) {
        let form = self.form_of(subject);
        ui.push_id(subject, |ui| {
            let asked = only.iter().filter_map(|name| form.fields.iter().find(|field| field.name() == *name));
            asked.for_each(|field| self.top_field(ui, &form, field));
            let mut groups = Vec::from_iter(only.is_empty().then_some(""));
            for field in form.fields.iter().filter(|field| only.is_empty() && field.key.group != HIDDEN) {
                groups.extend((!groups.contains(&field.key.group)).then_some(field.key.group));
            }
            for group in groups {
                let fields = || form.fields.iter().filter(|field| field.key.group == group);
                let is_used = fields().any(|field| field.written);
                grouped(ui, group, is_used, |ui| fields().for_each(|field| self.top_field(ui, &form, field)));
            }
        });
    }

    /// Shows the table that holds `path`: its page, or its screen with the thing selected.
    pub fn go_to(&mut self, path: &[String]) {
        let subject = Subject::holding(self.project.document.source().root(), path);
        match (subject.screen(), &subject.owner) {
            (Some(screen), _) => {
                self.open_screen(screen);
                self.tools.tool = Tool::Select;
                self.tools.selection = subject.thing().map(|(_, index)| Selection::Thing(index));
                let (source, tile) = (self.project.document.source(), self.board().tile);
                if let Some(thing) = subject.thing().and_then(|(screen, index)| source.thing(screen, index)) {
                    let [x, y] = thing.at.map(|along| (along as f32 + 0.5) * tile);
                    self.screen_camera.reveal(eframe::egui::pos2(x, y));
                }
            }
            (_, Owner::Tileset | Owner::Tile) => {
                self.page = Page::Art;
                self.choose_asset(
                    if subject.owner == Owner::Tile { Kind::Tile } else { Kind::Tileset },
                    &subject.path[1],
                );
            }
            _ => self.show_content(subject),
        }
    }

    /// The form of `subject` as the file now stands.
    pub fn form_of(&mut self, subject: &Subject) -> Rc<Form> {
        let (document, catalog) = (&self.project.document, &self.game.cx.catalog);
        if !self
            .forms
            .of
            .as_ref()
            .is_some_and(|(revision, of)| *revision == document.revision() && Arc::ptr_eq(of, catalog))
        {
            self.forms.of = Some((document.revision(), catalog.clone()));
            self.forms.known.clear();
        }
        let known = &mut self.forms.known;
        let index = known.iter().position(|form| form.subject == *subject).unwrap_or_else(|| {
            known.push(Form::of(&self.game, document.source(), subject).into());
            known.len() - 1
        });
        known[index].clone()
    }

    /// A key of the table itself, and what is wrong with it.
    fn top_field(&mut self, ui: &mut Ui, form: &Form, field: &Field) {
        self.field(ui, form, field);
        // They stay until the next check is done, so that the form does not jump at each key.
        let id = ui.scope_id().with((field.name(), "problems"));
        if self.checking.is_current(&self.reading.0) {
            let problems = self.problems_in(form, field);
            ui.data_mut(|data| data.insert_temp(id, problems));
        }
        let problems = ui.data(|data| data.get_temp::<Vec<(String, bool)>>(id)).unwrap_or_default();
        for fault in field.fault.clone().map_or(problems, |fault| vec![(fault, true)]) {
            ui.label(RichText::new(fault.0).size(12.0).color(if fault.1 { style::BAD } else { style::DOUBTFUL }));
        }
    }

    /// What the checker has found where the file has `field`, and whether each is an error.
    fn problems_in(&self, form: &Form, field: &Field) -> Vec<(String, bool)> {
        let source = self.project.document.source();
        let table = source.root().find(&form.subject.keys()).filter(|_| field.written);
        let Some(node) = table.and_then(|table| table.get_loosely(field.name())) else { return Vec::new() };
        let span = (**source).place(node.key_at)..(**source).place(node.span.end);
        let here = self
            .checking
            .problems()
            .iter()
            .filter(|it| it.line().zip(it.problem.error.column()).is_some_and(|at| span.contains(&at)));
        here.map(|it| (it.message().to_owned(), it.is_error())).collect()
    }

    /// Gives the field at `path` of `form` a `value`, or takes it out.
    fn set_field(&mut self, form: &Form, path: &[String], value: Option<Value>) {
        let label = format!("change {}", path[0].replace('_', " "));
        self.change(|_, document| document.extend(&label, |source, _| form.change(source, path, value)));
    }
}

/// Shows `fields` under a heading that folds them away, unless their `group` has no name.
fn grouped(ui: &mut Ui, group: &str, is_used: bool, fields: impl FnOnce(&mut Ui)) {
    if group.is_empty() {
        return fields(ui);
    }
    let heading = RichText::new(group).size(13.5).color(eframe::egui::Color32::WHITE);
    CollapsingHeader::new(heading).default_open(is_used).show_unindented(ui, fields);
}
