//! Deleting a row, a screen or an asset, and what that would leave without it.

use super::super::keys::Kind;
use super::super::{Files, WorldText};
use super::{Place, Role, Target, Use, noun};
use crate::base::{Error, Result};

impl Target<'_> {
    /// The places that have it, apart from what would go with it.
    pub fn users(self) -> Vec<Use> {
        let is_outside = |it: &&Use| self.row().is_none_or(|row| !it.keys().starts_with(&row));
        let mut users = Vec::from_iter(self.uses().filter(is_outside).cloned());
        if self.kind == Kind::Tile {
            let screens = self.source.screen_names().into_iter();
            let painted =
                screens.filter(|screen| self.source.map_texts(screen).iter().any(|map| map.contains(self.name)));
            users.extend(painted.map(|screen| Use {
                kind: Kind::Tile,
                name: self.name.to_owned(),
                role: Role::Uses,
                path: ["screens", screen, "map"].map(str::to_owned).to_vec(),
                place: Place::Elsewhere,
            }));
        }
        let sole_tileset = self.kind == Kind::Tileset && self.source.root().list(&["tilesets"]).len() == 1;
        for tile in self.source.root().list(&["tiles"]).iter().filter(|_| sole_tileset) {
            if tile.get("tileset").is_none() && tile.get("tile").or(tile.get("frames")).is_some() {
                let path = ["tiles", &tile.key, "tileset"].map(str::to_owned).to_vec();
                users.push(Use {
                    kind: self.kind,
                    name: self.name.to_owned(),
                    role: Role::Uses,
                    path,
                    place: Place::Default,
                });
            }
        }
        users
    }

    /// The text without it, and without the things of it that are placed if those go `too`. Its files are deleted.
    pub fn delete(self, too: bool, files: &mut Files) -> Result<WorldText> {
        let mut text = self.source.clone();
        match self.row() {
            Some(_) if self.kind == Kind::Screen => text.delete_screen(self.name)?,
            Some(row) => text.remove(&row)?,
            None if !self.files().is_empty() => self.remove_files(files)?,
            None => {
                let (noun, name) = (noun(self.kind), self.name);
                return Err(Error::new(format!("the {noun} {name:?} has no row or file of this game's to delete")));
            }
        }
        let placed = Vec::from_iter(self.uses().filter(|it| too && it.is_placement()));
        placed.into_iter().rev().try_for_each(|it| text.remove(&it.keys()[..4]))?;
        Ok(text)
    }
}
