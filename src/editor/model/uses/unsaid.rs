//! The names that a world has without writing them: defaults, and what things inherit from their types.

use super::super::keys::{Holds, Kind};
use super::super::{Owner, WorldText};
use super::walk::{Walker, holds};
use super::{Place, Role, Use, table_of};
use crate::base::loose_name;
use crate::content::{Effect, Named};
use crate::formats::toml::{Node, spell};
use std::collections::BTreeSet;

impl Walker<'_> {
    /// What the type called `class`, which is no row, names by default.
    pub fn defaults(&self, class: &str) -> Vec<Use> {
        let catalog = &self.world.catalog;
        let is_pickup = catalog.meaning(Named::Type, class).0 == Named::Item;
        let fields = catalog.base_prototype(class).filter(|_| !is_pickup).map(|it| self.world.fields_of(&it));
        let uses = fields.into_iter().flatten().filter_map(|(key, value)| {
            let name = value.as_text().filter(|name| !name.is_empty())?;
            let (kind, role) = match holds(self.world, &Owner::Thing(class.to_owned()), &[&key]) {
                Holds::Name(kind) => (kind, Role::Uses),
                Holds::Gives(kind) => (kind, Role::Provides),
                _ => return None,
            };
            Some(Use { kind, name: name.to_owned(), role, path: vec![key], place: Place::Default })
        });
        uses.collect()
    }

    /// What a thing of the type called `class` names unless it has those keys: of a row, only the flags.
    pub fn inheritance(&self, class: &str) -> Vec<Use> {
        let file = &self.world.catalog.file;
        let Some(row) = file.types.iter().find(|row| loose_name(&row.name) == loose_name(class)) else {
            return self.defaults(class);
        };
        let mut own = Walker::new(self.world);
        let spelt = spell::lines(&spell::fields(&row.fields));
        if let Ok(table) = WorldText::new(&spelt) {
            own.fields(&Owner::Type(row.name.clone()), table.root());
            own.add_unsaid(table.root(), &self.defaults(&row.like));
        }
        let flags = own.found.into_iter().filter(|it| it.kind == Kind::Flag);
        flags.map(|it| Use { place: Place::Elsewhere, path: it.path[..1].to_vec(), ..it }).collect()
    }

    /// Notes each of `unsaid` whose key `table`, which is in hand, does not have.
    pub fn add_unsaid(&mut self, table: &Node, unsaid: &[Use]) {
        for it in unsaid.iter().filter(|it| table.get_loosely(&it.path[0]).is_none()) {
            self.within(&it.path[0], |walker| walker.add(it.kind, &it.name, it.role, it.place.clone()));
        }
    }

    /// Notes the flags of the types that are spawned and have no row, as those of the rows that they could have.
    pub fn add_defaults_of_spawned(&mut self) {
        let is_spawned = |it: &&Use| it.kind == Kind::Type && !it.is_placement() && !it.keys().ends_with(&["like"]);
        let spawned = self.found.iter().filter(is_spawned).map(|it| it.name.to_lowercase());
        for class in BTreeSet::from_iter(spawned.filter(|class| self.world.catalog.type_row(class).is_none())) {
            for it in self.defaults(&class).into_iter().filter(|it| it.kind == Kind::Flag) {
                self.add_default(Kind::Type, &class, &it.path[0], (it.kind, &it.name, it.role));
            }
        }
    }

    /// Notes the sprites and the tags that items and effects have by their own names.
    pub fn add_defaults_of_rows(&mut self) {
        let catalog = &self.world.catalog;
        let items = BTreeSet::from_iter(self.found.iter().filter(|it| it.kind == Kind::Item).map(|it| it.name.clone()));
        for name in &items {
            let row = catalog.items.get(name);
            if row.is_none_or(|row| row.sprite.is_empty()) {
                self.add_default(Kind::Item, name, "sprite", (Kind::Sprite, name, Role::Uses));
            }
            if row.is_some_and(|row| row.tag.is_empty()) && catalog.items.attack(name).is_some_and(|it| it.tag == *name)
            {
                self.add_default(Kind::Item, name, "tag", (Kind::Tag, name, Role::Provides));
            }
        }
        for (name, _) in catalog.rows::<Effect>().filter(|(_, effect)| effect.tag.is_empty()) {
            self.add_default(Kind::Effect, name, "tag", (Kind::Tag, name, Role::Uses));
        }
    }

    /// Notes what `key` of a `row` of the table of a kind names by default.
    fn add_default(&mut self, of: Kind, row: &str, key: &str, (kind, name, role): (Kind, &str, Role)) {
        let path = [table_of(of).unwrap_or_default(), row, key].map(str::to_owned).to_vec();
        self.found.push(Use { kind, name: name.to_owned(), role, path, place: Place::Default });
    }
}
