//! The dialog for a new row: a fresh one, a copy, or a type made of a placed thing.

use super::list::GROUPS;
use super::row_of;
use crate::base::Value;
use crate::editor::model::keys::Kind;
use crate::editor::model::rows::{self, Starter};
use crate::editor::model::{Subject, Thing};
use crate::editor::ui::editor::Editor;
use crate::editor::ui::style;
use eframe::egui::{self, Button, Id, Key, Modal, TextEdit, Ui};

/// A row that is being named.
pub struct Adding {
    kind: Kind,
    name: String,
    /// What it begins as.
    starter: Starter,
    origin: Origin,
    focused: bool,
}

/// Where a new row comes from.
enum Origin {
    Fresh,
    Copy,
    /// This thing on this screen.
    Thing(String, Thing),
}

impl Editor {
    /// Asks what a new row of a `kind` is to be.
    pub fn ask_for_row(&mut self, kind: Kind) {
        let first = Starter::all(rows::table_of(kind).unwrap_or_default()).into_iter().next();
        self.content.adding = first.map(|starter| Adding::new(kind, starter, Origin::Fresh));
    }

    /// Asks for the name of a copy of the row `subject`.
    pub(super) fn ask_for_copy(&mut self, subject: &Subject) {
        let (Some((kind, name)), Some(row)) =
            (row_of(subject), self.project.document.source().root().find(&subject.keys()))
        else {
            return;
        };
        // A row with no `like` changes the built-in one of its name, so its copy starts from it.
        let like = row.get_loosely("like").is_none().then(|| ("like".to_owned(), Value::Text(name.to_owned())));
        let keys = like.map_or_else(
            || row.entries(),
            |like| if kind == Kind::Quest || kind == Kind::Loot { row.entries() } else { vec![like] },
        );
        self.content.adding = Some(Adding::new(kind, Starter { label: name.to_owned(), keys }, Origin::Copy));
    }

    /// Asks for the name of the type that `thing` on `screen` is to become.
    pub fn ask_for_type(&mut self, screen: &str, thing: &Thing) {
        let starter = Starter { label: thing.class.clone(), keys: Vec::new() };
        self.content.adding = Some(Adding::new(Kind::Type, starter, Origin::Thing(screen.to_owned(), thing.clone())));
    }

    /// Shows the dialog, if it is open.
    pub(super) fn adding_dialog(&mut self, ctx: &egui::Context) {
        let Some(mut adding) = self.content.adding.take() else { return };
        let was_picking = self.forms.is_picking();
        let modal = Modal::new(Id::unique("new row"))
            .frame(style::dialog(ctx))
            .show(ctx, |ui| self.adding_contents(ui, &mut adding));
        if !(modal.inner || !was_picking && modal.should_close()) {
            self.content.adding = Some(adding);
        }
    }

    /// Its fields and buttons. Returns whether it is over.
    fn adding_contents(&mut self, ui: &mut Ui, adding: &mut Adding) -> bool {
        ui.set_width(400.0);
        let (table, one) = (
            rows::table_of(adding.kind).unwrap_or_default(),
            GROUPS.iter().find(|it| it.0 == adding.kind).map_or("", |it| it.2),
        );
        ui.heading(match adding.origin {
            Origin::Fresh => format!("A new {one}"),
            Origin::Copy => format!("A copy of {}", adding.starter.label),
            Origin::Thing(..) => "Make it a type".to_owned(),
        });
        if matches!(adding.origin, Origin::Thing(..)) {
            ui.weak(
                "The type gets this thing's fields, and joins the palette. A change to the type changes all of them.",
            );
        }
        let label = ui.label(format!("Name of the {one}"));
        let field = ui.add(TextEdit::singleline(&mut adding.name).desired_width(f32::INFINITY)).labelled_by(label.id);
        let entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        if !ui.is_sizing_pass() && !std::mem::replace(&mut adding.focused, true) {
            field.request_focus();
        }
        if matches!(adding.origin, Origin::Fresh) {
            self.starters(ui, table, adding);
        }
        let name = rows::as_name(&adding.name);
        let allowed = rows::check_name(self.game.world(), self.project.document.source(), table, &name);
        let is_built_in = self.names(adding.kind).contains(&name) && !self.names_in_use(adding.kind).contains(&name);
        match &allowed {
            Err(error) if !adding.name.is_empty() => _ = ui.colored_label(style::BAD, error.message()),
            Ok(()) if is_built_in => {
                _ = ui.colored_label(style::DOUBTFUL, format!("It takes the place of the built-in {name}."))
            }
            _ => _ = ui.label(""),
        }
        let buttons = ui.horizontal(|ui| {
            (ui.add_enabled(allowed.is_ok(), Button::new("Create")).clicked(), ui.button("Cancel").clicked())
        });
        let create = allowed.is_ok() && (entered || buttons.inner.0);
        if create {
            self.change(|_, document| {
                document.edit(&format!("add the {one} {name}"), |source, _| match &adding.origin {
                    Origin::Thing(screen, thing) => source.make_type(screen, thing, &name),
                    Origin::Fresh => source.add_row(table, &name, &adding.starter.keys_for(&name)),
                    Origin::Copy => source.add_row(table, &name, &adding.starter.keys),
                })
            });
            if !matches!(adding.origin, Origin::Thing(..)) {
                self.show_content(Subject::at(&[table, &name]));
            }
        }
        create || buttons.inner.1
    }

    /// What the row of `table` can begin as.
    fn starters(&mut self, ui: &mut Ui, table: &str, adding: &mut Adding) {
        let all = Starter::all(table);
        if all.len() < 2 {
            return;
        }
        ui.label("It begins as");
        ui.horizontal_wrapped(|ui| {
            for starter in all {
                if ui
                    .add(Button::new(&starter.label).selected(starter == adding.starter))
                    .accessible_name(format!("Begin as {}", starter.label))
                    .clicked()
                {
                    adding.starter = starter;
                }
            }
        });
        let like = adding.starter.keys.iter().find(|(key, _)| key == "like").and_then(|(_, like)| like.as_text());
        let (old, mut like) = (like.unwrap_or_default().to_owned(), like.unwrap_or_default().to_owned());
        ui.horizontal(|ui| {
            let label = ui.label("or is like");
            ui.label_inputs_by(label.id, |ui| self.name_box(ui, adding.kind, &mut like));
        });
        if like != old && !like.is_empty() {
            adding.starter = Starter { label: like.clone(), keys: vec![("like".to_owned(), Value::Text(like))] };
        }
    }
}

impl Adding {
    /// One that has no name yet.
    fn new(kind: Kind, starter: Starter, origin: Origin) -> Adding {
        Adding { kind, name: String::new(), starter, origin, focused: false }
    }
}
