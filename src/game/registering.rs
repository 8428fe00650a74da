//! Giving a game's types the names that saves, world files and the editor use.

use super::Game;
use crate::base::Data;
use crate::base::{Error, Result, Value};
use crate::content::{Definitions, Effect, GameInfo, GroundRow, Item, Loot, Quest, Row, Theme};
use crate::draw::{Skin, Weather};
use crate::sim::Catalog;
use crate::sim::{Ability, Entity, Menu, Monster, Player, Registry, Rules};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::sync::Arc;

/// A type plays and rewinds with `Clone` alone. To be saved, placed from a world file or shown in the
/// editor, it also derives serde's traits and gets a name here. A name that is taken is taken over.
/// One that begins with `~` is for saves alone, and is not offered in the editor. Those that begin with
/// `adventure:` are the framework's own.
impl Game {
    /// Names a monster. What a world file places under that name is a clone of `prototype`.
    pub fn register_monster<T: Monster + Serialize + DeserializeOwned>(&mut self, name: &str, prototype: T) {
        self.register(|registry| registry.add_monster(name, prototype));
    }

    /// Names an entity. What a world file places under that name is a clone of `prototype`.
    pub fn register_entity<T: Entity + Serialize + DeserializeOwned>(&mut self, name: &str, prototype: T) {
        self.register(|registry| registry.add_entity(name, prototype));
    }

    /// Names a player. This does not put it in play: `set_prototype_player` does.
    pub fn register_player<T: Player + Serialize + DeserializeOwned>(&mut self, name: &str, prototype: T) {
        self.register(|registry| registry.add_player(name, prototype));
    }

    /// Has the editor show this `meaning` and `unit` beside the field `key` of a `T`. The unit may be empty.
    pub fn explain_field<T: 'static>(&mut self, key: &str, meaning: &str, unit: &str) {
        let [key, meaning, unit] = [key, meaning, unit].map(str::to_owned);
        self.setup.explanations.push(super::Explanation { of: std::any::TypeId::of::<T>(), key, meaning, unit });
    }

    /// Names a type of rules. This does not put them in force: `set_rules` does.
    pub fn register_rules<T: Rules + Serialize + DeserializeOwned>(&mut self, name: &str) {
        self.register(|registry| registry.add_rules::<T>(name));
    }

    /// Names a type of menu, so that the game can be saved while one is open.
    pub fn register_menu<T: Menu + Serialize + DeserializeOwned>(&mut self, name: &str) {
        self.register(|registry| registry.add_menu::<T>(name));
    }

    /// Names a type that is kept with [`Context::state_mut`](crate::Context::state_mut).
    pub fn register_state<T: Data + Clone + Serialize + DeserializeOwned>(&mut self, name: &str) {
        self.register(|registry| registry.add_state::<T>(name));
    }

    /// Names an ability, so that an item's `grants` can. One with a built-in name takes that one's place.
    pub fn register_ability<T: Ability + Serialize + DeserializeOwned>(&mut self, name: &str, prototype: T) {
        self.register(|registry| registry.add_ability(name, prototype, false));
    }

    /// Lets older saves and world files say `former` for the type that is now called `name`.
    pub fn register_alias(&mut self, former: &str, name: &str) {
        self.register(|registry| registry.add_alias(former, name));
    }

    /// Changes the registered types.
    fn register(&mut self, change: impl FnOnce(&mut Registry)) {
        let Catalog { mut registry, program, file, .. } =
            Arc::unwrap_or_clone(std::mem::take(&mut self.cx.world.catalog));
        change(Arc::make_mut(&mut registry));
        self.cx.world.catalog = Arc::new(Catalog::new(registry, program, file));
    }
}

/// The rows that a world file can have. Define them before a world is loaded. The file's rows win over these.
impl Game {
    /// Adds a row of `[items]`, in place of any of that name. Its pickup can then be placed under the name too.
    pub fn define_item(&mut self, name: &str, item: Item) -> Result<()> {
        if let Some(why) = item.fault().map(|(_, why)| why).or_else(|| self.cx.catalog.grant_fault(&item)) {
            return Err(Error::new(format!("the item {name:?}: {why}")));
        }
        self.define(Definitions { items: vec![(name.to_owned(), item)], ..Definitions::default() });
        Ok(())
    }

    /// Adds a row of `[types]`: the type `like`, with `fields` set. Unlike a registered name, it can be a drop.
    pub fn define_type(&mut self, name: &str, like: &str, fields: &[(&str, Value)]) -> Result<()> {
        let fields: Vec<_> = fields.iter().map(|(key, value)| ((*key).to_owned(), value.clone())).collect();
        self.cx.make(like, &fields).map_err(|fault| Error::new(format!("the type {name:?}: {}", fault.message)))?;
        let types = Vec::from_iter(self.cx.catalog.row_like(like).map(|base| base.derive(name, fields)));
        self.define(Definitions { types, ..Definitions::default() });
        self.cx.world.adopt(self.cx.catalog.file.clone());
        Ok(())
    }

    /// Adds a row of `[weathers]`, in place of any of that name.
    pub fn define_weather(&mut self, name: &str, weather: Weather) -> Result<()> {
        if let Some((_, why)) = weather.fault() {
            return Err(Error::new(format!("the weather {name:?}: {why}")));
        }
        self.define(Definitions { weathers: vec![(name.to_owned(), weather)], ..Definitions::default() });
        Ok(())
    }

    /// Adds a row of `[grounds]`, in place of any of that name.
    pub fn define_ground(&mut self, name: &str, ground: GroundRow) -> Result<()> {
        self.define_row(name, ground)
    }

    /// Adds a row of `[effects]`, in place of any of that name.
    pub fn define_effect(&mut self, name: &str, effect: Effect) -> Result<()> {
        self.define_row(name, effect)
    }

    /// Adds a row of `[loot]`, in place of any of that name.
    pub fn define_loot(&mut self, name: &str, loot: Loot) -> Result<()> {
        self.define_row(name, loot)
    }

    /// Adds a row of `[quests]`, in place of any of that name.
    pub fn define_quest(&mut self, name: &str, quest: Quest) -> Result<()> {
        self.define_row(name, quest)
    }

    /// Adds a row of a plain table.
    fn define_row<T: Row>(&mut self, name: &str, row: T) -> Result<()> {
        if let Some((_, why)) = row.fault() {
            return Err(Error::new(format!("the {} {name:?}: {why}", T::ONE)));
        }
        let Catalog { registry, program, file, .. } = &*self.cx.catalog;
        let mut program = Definitions::clone(program);
        T::among_mut(&mut program).retain(|(other, _)| other != name);
        T::among_mut(&mut program).push((name.to_owned(), row));
        self.cx.world.catalog = Arc::new(Catalog::new(registry.clone(), program.into(), file.clone()));
        Ok(())
    }

    /// Says what `[game]` does: the title, id, version, title screen, ending and credits.
    pub fn with_info(mut self, info: GameInfo) -> Self {
        let before = self.cx.catalog.clone();
        self.define(Definitions { game: Some(info), ..Definitions::default() });
        self.show_title_screen(&before);
        self
    }

    /// Says what `[ui]` does: how every box, menu and HUD looks. A key that a world's file has wins over the
    /// same one here.
    pub fn set_theme(&mut self, theme: Theme) -> Result<()> {
        for (key, value) in &theme.keys {
            Skin::default().set(key, value).map_err(|why| Error::new(format!("{key:?} of the theme: {why}")))?;
        }
        let Catalog { registry, program, file, .. } = &*self.cx.catalog;
        let program = Arc::new(Definitions { ui: theme.keys, ..Definitions::clone(program) });
        self.cx.world.catalog = Arc::new(Catalog::new(registry.clone(), program, file.clone()));
        Ok(())
    }

    /// Adds to the program's rows.
    fn define(&mut self, rows: Definitions) {
        let Catalog { registry, program, file, .. } = &*self.cx.catalog;
        let program = Arc::new(Definitions::clone(program).overlaid(rows));
        self.cx.world.catalog = Arc::new(Catalog::new(registry.clone(), program, file.clone()));
    }
}
