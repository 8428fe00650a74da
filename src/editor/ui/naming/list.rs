//! Lists of the places that have a name, each a link.

use super::super::editor::Editor;
use super::super::screen::shortened;
use super::super::style;
use crate::editor::model::WorldText;
use crate::editor::model::keys::Kind;
use crate::editor::model::uses::{Role, Use};
use eframe::egui::{Label, Link, RichText, Ui};
use std::rc::Rc;
use std::sync::Arc;

/// A list shows so many lines at first, and so many more for each click.
const PAGE: usize = 30;

/// Lists `uses` under `title`, and gives the path of one that is clicked.
pub fn links(ui: &mut Ui, source: &WorldText, title: &str, uses: &[&Use]) -> Option<Vec<String>> {
    let id = ui.scope_id().with((title, uses.first().map(|it| &it.name)));
    let shown = ui.data(|data| data.get_temp(id)).unwrap_or(PAGE);
    let mut clicked = None;
    style::heading(ui, title);
    for it in uses.iter().take(shown) {
        let (who, how) = it.describe(source);
        ui.horizontal(|ui| {
            let room = (ui.available_width() / 7.0) as usize;
            if ui.add(Link::new(RichText::new(shortened(&who, room.max(12))).color(style::MAGIC))).clicked() {
                clicked = Some(it.path.clone());
            }
            if !how.is_empty() && ui.available_width() > 40.0 {
                ui.add(Label::new(RichText::new(how).color(style::FAINT)).truncate());
            }
        });
    }
    if uses.len() > shown && ui.button(format!("Show more ({} left)", uses.len() - shown)).clicked() {
        ui.data_mut(|data| data.insert_temp(id, shown + PAGE));
    }
    clicked
}

/// Lists `uses` of a name of a `kind`: those that provide it, and then the rest.
pub fn grouped(ui: &mut Ui, source: &WorldText, kind: Kind, uses: &[Use]) -> Option<Vec<String>> {
    let titles = match kind {
        Kind::Flag => ["Set by", "Read by"],
        Kind::Item => ["Given by", "Used by"],
        Kind::Tag => ["Dealt by", "Heeded by"],
        _ => ["Name of", "Used by"],
    };
    let (providers, others): (Vec<_>, Vec<_>) = uses.iter().partition(|it| it.role != Role::Uses);
    let groups = titles.into_iter().zip([providers, others]).filter(|(_, uses)| !uses.is_empty());
    groups.fold(None, |clicked, (title, uses)| links(ui, source, title, &uses).or(clicked))
}

impl Editor {
    /// Lists what provides and what uses `name`. A click on one goes there.
    pub fn uses_list(&mut self, ui: &mut Ui, kind: Kind, name: &str) {
        let known = self.known_at_rest(ui);
        let key = (Rc::as_ptr(&known).addr(), known.revision, kind, name.to_owned());
        let id = ui.scope_id().with("uses");
        let kept = ui.data(|data| data.get_temp::<(_, Arc<[Use]>)>(id)).filter(|(of, _)| key == *of);
        let uses = kept.map_or_else(|| self.with_target(&known, kind, name, |it| it.users()).into(), |(_, uses)| uses);
        ui.data_mut(|data| data.insert_temp(id, (key, uses.clone())));
        if uses.is_empty() {
            ui.colored_label(style::FAINT, "Nothing uses it yet.");
        } else if let Some(path) = grouped(ui, &known.source, kind, &uses) {
            self.go_to(&path);
        }
    }
}
