//! The dialogs that rename and delete.

use super::super::editor::Editor;
use super::super::style;
use super::list;
use crate::base::capitalised;
use crate::editor::model::keys::Kind;
use crate::editor::model::uses::{Care, Use, noun};
use eframe::egui::text::{CCursor, CCursorRange};
use eframe::egui::{self, Button, Id, Key, Modal, ScrollArea, TextEdit, Ui};

/// What is being asked about a name.
pub struct Question {
    kind: Kind,
    name: String,
    users: Vec<Use>,
    /// What the editor cannot mend.
    cautions: Vec<&'static str>,
    /// Why it cannot be done as things stand.
    refusal: Option<String>,
    form: Form,
}

/// What a question has of its own.
enum Form {
    /// It can only be closed.
    Refused,
    Rename {
        new: String,
        care: Care,
        /// What players read for an item, where that is its name.
        shown_as: Option<String>,
        is_fresh: bool,
    },
    Delete {
        files: Vec<String>,
    },
}

/// `count` of `noun`.
fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

impl Editor {
    /// Opens the dialog that renames `name` everywhere.
    pub fn ask_to_rename(&mut self, kind: Kind, name: &str) {
        self.catch_up();
        let (known, care) = (self.known(), self.usual_care(kind, name));
        self.naming.question = Some(self.with_target(&known, kind, name, |target| {
            let refusal = target.obstacle();
            let form = Form::Rename { new: name.to_owned(), care, shown_as: target.shown_name(), is_fresh: true };
            let form = if refusal.is_some() { Form::Refused } else { form };
            Question { kind, name: name.to_owned(), users: target.users(), cautions: target.cautions(), refusal, form }
        }));
    }

    /// Deletes `name`, after saying what uses it.
    pub fn ask_to_delete(&mut self, kind: Kind, name: &str) {
        self.catch_up();
        let known = self.known();
        let question = self.with_target(&known, kind, name, |target| {
            let files = target.files().iter().map(|file| crate::editor::model::relative(target.assets, file)).collect();
            let form = Form::Delete { files };
            Question { kind, name: name.to_owned(), users: target.users(), cautions: Vec::new(), refusal: None, form }
        });
        if question.users.is_empty() && matches!(&question.form, Form::Delete { files } if files.is_empty()) {
            let result = self.delete_named(kind, name, false);
            self.report(result);
        } else {
            self.naming.question = Some(question);
        }
    }

    /// Shows `question`, and gives it back unless it has been answered.
    pub(super) fn ask_about_name(&mut self, ctx: &egui::Context, mut question: Question) -> Option<Question> {
        let modal = Modal::new(Id::unique("naming")).frame(style::dialog(ctx)).show(ctx, |ui| {
            ui.set_width(460.0);
            let verb = if matches!(question.form, Form::Delete { .. }) { "Delete" } else { "Rename" };
            ui.heading(format!("{verb} the {} {}", noun(question.kind), question.name));
            ui.add_space(4.0);
            match question.form {
                Form::Refused => {
                    ui.label(format!("{}.", capitalised(question.refusal.clone().unwrap_or_default())));
                    ui.add_space(8.0);
                    ui.button("Close").clicked()
                }
                Form::Rename { .. } => self.rename_form(ui, &mut question),
                Form::Delete { .. } => self.delete_form(ui, &mut question),
            }
        });
        (!modal.inner && !modal.should_close()).then_some(question)
    }

    /// The contents of the dialog that renames. Returns whether it is done with.
    fn rename_form(&mut self, ui: &mut Ui, question: &mut Question) -> bool {
        let Question { kind, name, users, cautions, refusal, form } = question;
        let Form::Rename { new, care, shown_as, is_fresh } = form else { return true };
        let label = ui.label("New name");
        let mut typed = TextEdit::singleline(new).desired_width(f32::INFINITY).show(ui);
        let (id, changed) = (typed.response.id, typed.response.changed());
        let entered = typed.response.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        typed.response.response.clone().labelled_by(label.id);
        if *is_fresh {
            // A new dialog is unseen while it is measured, and cannot take the keys until then.
            *is_fresh = !ui.is_visible() || ui.is_sizing_pass();
            typed
                .state
                .cursor
                .set_char_range(Some(CCursorRange::two(CCursor::new(0), CCursor::new(new.chars().count()))));
            typed.state.store(ui.ctx(), id);
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        let wanted = new.trim();
        if changed {
            let known = self.known();
            *refusal = self.with_target(&known, *kind, name, |target| target.fault(wanted)).filter(|_| wanted != name);
        }
        let saves = if care.saves { " Old saves keep working." } else { "" };
        match (&refusal, users.len()) {
            (Some(why), _) => ui.colored_label(style::BAD, format!("{}.", capitalised(why.clone()))),
            (None, 0) => ui.colored_label(style::FAINT, format!("Nothing else uses it.{saves}")),
            (None, count) => {
                ui.colored_label(style::FAINT, format!("{} will be mended.{saves}", counted(count, "use")))
            }
        };
        if let Some(words) = shown_as {
            ui.checkbox(&mut care.words, format!("Players still read \"{words}\""));
        }
        cautions.iter().for_each(|caution| _ = ui.colored_label(style::DOUBTFUL, *caution));
        ui.add_space(8.0);
        let is_ready = refusal.is_none() && wanted != name;
        let buttons = ui.horizontal(|ui| {
            (ui.add_enabled(is_ready, Button::new("Rename everywhere")).clicked(), ui.button("Cancel").clicked())
        });
        let (asked, cancelled) = buttons.inner;
        if is_ready && (asked || entered) {
            *refusal = self.rename_with(*kind, name, wanted, *care).err().map(|error| error.to_string());
            return refusal.is_none();
        } else if entered {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        cancelled
    }

    /// The contents of the dialog that deletes. Returns whether it is done with.
    fn delete_form(&mut self, ui: &mut Ui, question: &mut Question) -> bool {
        let Question { kind, name, users, refusal, form, .. } = question;
        let Form::Delete { files } = form else { return true };
        let (source, placed) = (self.project.document.source(), users.iter().filter(|it| it.is_placement()).count());
        ui.label(match (users.len(), *kind) {
            (0, _) => "Nothing in this world uses it.".to_owned(),
            (count, Kind::Screen) => {
                format!("It has {}. Edges, holes and teleporters to it are unlinked.", counted(count, "use"))
            }
            (count, _) => {
                format!("It has {}. The checker will point out those that are left.", counted(count, "use"))
            }
        });
        if let [first, rest @ ..] = &files[..] {
            let others = if rest.len() > 3 {
                format!(" and {} more", rest.len())
            } else {
                rest.iter().map(|it| format!(", {it}")).collect()
            };
            ui.colored_label(style::FAINT, format!("Its files go too: {first}{others}. Undo brings them back."));
        }
        let list = ScrollArea::vertical().max_height(240.0).auto_shrink([false, true]);
        if let Some(path) = list.show(ui, |ui| list::grouped(ui, source, *kind, users)).inner {
            self.go_to(&path);
            return true;
        }
        refusal.iter().for_each(|why| _ = ui.colored_label(style::BAD, capitalised(why.clone())));
        ui.add_space(8.0);
        let buttons = ui.horizontal(|ui| {
            let too = placed > 0 && ui.button(format!("Delete with {}", counted(placed, "placed thing"))).clicked();
            let alone = ui.button(if users.is_empty() { "Delete it" } else { "Delete anyway" }).clicked();
            (too, alone, ui.button("Cancel").clicked())
        });
        let (too, alone, cancelled) = buttons.inner;
        if too || alone {
            *refusal = self.delete_named(*kind, name, too).err().map(|error| error.to_string());
            return refusal.is_none();
        }
        cancelled
    }
}
