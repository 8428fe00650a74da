//! Giving a game's types the names that saves, world files and the editor use.

use super::Game;
use crate::base::Data;
use crate::sim::{Entity, Menu, Monster, Player, Registry, Rules};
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
        self.registry().add_monster(name, prototype);
    }

    /// Names an entity. What a world file places under that name is a clone of `prototype`.
    pub fn register_entity<T: Entity + Serialize + DeserializeOwned>(&mut self, name: &str, prototype: T) {
        self.registry().add_entity(name, prototype);
    }

    /// Names a player. This does not put it in play: `set_prototype_player` does.
    pub fn register_player<T: Player + Serialize + DeserializeOwned>(&mut self, name: &str, prototype: T) {
        self.registry().add_player(name, prototype);
    }

    /// Names a type of rules. This does not put them in force: `set_rules` does.
    pub fn register_rules<T: Rules + Serialize + DeserializeOwned>(&mut self, name: &str) {
        self.registry().add_rules::<T>(name);
    }

    /// Names a type of menu, so that the game can be saved while one is open.
    pub fn register_menu<T: Menu + Serialize + DeserializeOwned>(&mut self, name: &str) {
        self.registry().add_menu::<T>(name);
    }

    /// Names a type that is kept with [`Context::state_mut`](crate::Context::state_mut).
    pub fn register_state<T: Data + Clone + Serialize + DeserializeOwned>(&mut self, name: &str) {
        self.registry().add_state::<T>(name);
    }

    /// Lets older saves and world files say `former` for the type that is now called `name`.
    pub fn register_alias(&mut self, former: &str, name: &str) {
        self.registry().add_alias(former, name);
    }

    fn registry(&mut self) -> &mut Registry {
        Arc::make_mut(&mut self.cx.world.registry)
    }
}
