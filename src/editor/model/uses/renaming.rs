//! Renaming anything, so that the game and its saves play as before.

use super::super::keys::Kind;
use super::super::{Files, WorldText};
use super::{Place, Target, Use, length_in, saved_as, splicing, translations};
use crate::base::{Error, Result, Value, loose_name};
use crate::formats::assets::listing;
use crate::formats::text::Encoding;
use crate::formats::toml::{Form, Node, spell};
use crate::sim::defaults::item_picture;

/// What a rename has to keep.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Care {
    /// Whether a save may hold the old name, which is then recorded.
    pub saves: bool,
    /// Whether players go on reading an item's old name.
    pub words: bool,
}

impl Target<'_> {
    /// Whether a save may hold it: the file on the disk may have it, or it is the new name of something.
    pub fn may_be_saved(self) -> bool {
        let in_file = match std::fs::read(self.path) {
            Ok(bytes) => Encoding::decode(&bytes).map_or(true, |(text, _)| {
                text.contains("\\u") || text.contains("\\U") || loose_name(&text).contains(&loose_name(self.name))
            }),
            Err(error) => error.kind() != std::io::ErrorKind::NotFound,
        };
        let renamed = &self.world.catalog.file.renamed;
        in_file
            || self.uses().any(|it| it.place == Place::Default)
            || renamed.iter().any(|(.., new)| length_in(self.kind, self.name, new).is_some())
    }

    /// The words that players read for it, if it is an item that is shown by its name.
    pub fn shown_name(self) -> Option<String> {
        let items = &self.world.catalog.items;
        let is_shown = self.kind == Kind::Item && items.get(self.name).is_none_or(|row| row.name.is_empty());
        is_shown.then(|| items.singular(self.name))
    }

    /// The text in which it is called `new`. Its files are moved, and translations follow.
    pub fn rename(self, new: &str, care: Care, files: &mut Files) -> Result<WorldText> {
        if let Some(why) = self.obstacle().or_else(|| self.fault(new)) {
            return Err(Error::new(why));
        }
        let uses = Vec::from_iter(self.uses());
        let mut text = splicing::respelt(self.source, &uses, self.name, new)?;
        for it in uses.iter().filter(|it| it.place == Place::Default) {
            let kept = length_in(self.kind, &it.name, self.name).map_or("", |length| &it.name[length..]);
            self.write_out(&mut text, it, &format!("{new}{kept}"))?;
        }
        self.keep_defaults(&mut text, new, care)?;
        if self.kind == Kind::Screen {
            text.rename_screen(self.name, new)?;
        } else {
            // An item that had no row may have just been given one.
            let rows = uses.iter().filter(|it| it.place == Place::Key && it.path.len() == 2).map(|it| it.keys());
            let added = (self.kind == Kind::Item && self.row().is_none()).then(|| vec!["items", self.name]);
            rows.chain(added).try_for_each(|row| text.rename(&row, new))?;
        }
        if care.saves {
            self.record(&mut text, new)?;
        }
        self.move_files(&mut text, new, files)?;
        translations::follow(self, new, files)?;
        Ok(text)
    }

    /// Gives the key of `default`, which was not written, the value `name`.
    fn write_out(self, text: &mut WorldText, default: &Use, name: &str) -> Result<()> {
        if default.path[0] == "effects" {
            // An effect that is like this one would inherit the tag in place of its own name.
            let rows = self.source.root().list(&["effects"]);
            let parent = |row: &&Node| {
                let like = loose_name(row.get_loosely("like")?.as_text()?);
                rows.iter().find(|other| loose_name(&other.key) == like)
            };
            for other in self.index.all(Kind::Tag).iter().filter(|it| it.place == Place::Default && *it != default) {
                let row = rows.iter().find(|row| other.path[0] == "effects" && row.key == other.path[1]);
                if std::iter::successors(row, parent).take(rows.len()).any(|row| row.key == default.path[1]) {
                    text.set(&other.keys(), &spell::text(&other.name))?;
                }
            }
        }
        let mut path = default.keys();
        let written = text.root().find(&path[..path.len() - 1]).and_then(|table| table.get_loosely(path.last()?));
        let key = written.map(|field| field.key.clone());
        path.last_mut().zip(key.as_deref()).into_iter().for_each(|(last, key)| *last = key);
        text.set(&path, &spell::text(name))
    }

    /// Writes out the tag, the sprite and the words that a row has by its old name, where they matter.
    fn keep_defaults(self, text: &mut WorldText, new: &str, care: Care) -> Result<()> {
        let Some(table) = super::table_of(self.kind).filter(|_| matches!(self.kind, Kind::Item | Kind::Effect)) else {
            return Ok(());
        };
        let row = self.row().unwrap_or([table, self.name]);
        let default = |kind| {
            self.index.uses(kind, self.name).find(|it| it.place == Place::Default && it.keys().starts_with(&row))
        };
        let is_meant =
            self.index.uses(Kind::Tag, self.name).count() > 1 || self.is_a_tag(new) || self.is_built_in_tag(self.name);
        if let Some(tag) = default(Kind::Tag).filter(|_| care.saves || is_meant) {
            self.write_out(text, tag, &tag.name)?;
        }
        if let Some(sprite) = default(Kind::Sprite) {
            let mut canvas = listing::canvas_in(self.assets.to_owned());
            let shown = item_picture(self.world, &mut canvas, self.name);
            if canvas.has_sprite(self.name) || care.words && shown != self.name && canvas.has_sprite(new) {
                self.write_out(text, sprite, shown)?;
            }
        }
        match self.shown_name().filter(|words| care.words && *words != new.replace('_', " ")) {
            Some(words) => text.set(&[row[0], row[1], "name"], &spell::text(&words)),
            None => Ok(()),
        }
    }

    /// Adds it to `[renamed]`, and a screen to its `was` too.
    fn record(self, text: &mut WorldText, new: &str) -> Result<()> {
        let Some(key) = saved_as(self.kind).map(|kind| kind.key()) else { return Ok(()) };
        if matches!(self.kind, Kind::Sprite | Kind::Sound) && self.uses().next().is_none() {
            return Ok(());
        }
        if self.kind == Kind::Screen {
            self.add_former_name(text, new)?;
        }
        let path = ["renamed", key];
        if let Some(table) = text.root().find(&path).filter(|it| it.elements().is_none()).map(Node::value) {
            text.set(&path, &format!("[\n  {},\n]", spell::value(&table)))?;
        }
        text.push(&path, &[(self.name, spell::text(new))], Form::List)
    }

    /// Has the `was` of the screen that is now `new` list its old name, unless another's does.
    fn add_former_name(self, text: &mut WorldText, new: &str) -> Result<()> {
        let former = |screen: &Node| {
            let was = screen.get("was").into_iter().flat_map(|was| was.elements().unwrap_or(std::slice::from_ref(was)));
            Vec::from_iter(was.filter_map(Node::as_text).map(str::to_owned))
        };
        let screens = text.root().list(&["screens"]);
        let before = screens.iter().find(|screen| screen.key == new).map(former).unwrap_or_default();
        let is_claimed = screens.iter().flat_map(former).any(|name| name == self.name);
        let names =
            before.iter().map(String::as_str).filter(|name| *name != new).chain((!is_claimed).then_some(self.name));
        let names = Vec::from_iter(names.map(|name| Value::Text(name.to_owned())));
        match names.is_empty() {
            true => text.remove(&["screens", new, "was"]),
            false => text.set(&["screens", new, "was"], &spell::value(&Value::List(names))),
        }
    }
}
