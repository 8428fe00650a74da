//! The names by which saves, world files and the editor know a game's types.

use crate::base::{Data, Error, Result, did_you_mean, loose_name};
use crate::codec::cbor;
use crate::codec::digest::{Coverage, digest};
use crate::codec::fields::{Fault, Lenient};
use crate::content::Item;
use crate::sim::Pickup;
use crate::sim::{Ability, Behavior, BoxedState, Entity, Menu, Monster, Player, Rules};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::any::{Any, TypeId};

/// Makes a built-in pickup from a game's row of its item, if that row is one that it can stand for.
type UnderRow = fn(&Item) -> Option<Box<dyn Entity>>;

/// How the names begin that the framework's own types are saved under.
const BUILT_IN: &str = "adventure:";

/// A value of any type that can be registered.
pub(crate) enum Thing {
    Behavior(Behavior),
    Rules(Box<dyn Rules>),
    Menu(Box<dyn Menu>),
    State(BoxedState),
    Ability(Box<dyn Ability>),
}

/// One name, and how to write and read its type.
#[derive(Clone)]
struct Entry {
    name: String,
    type_id: TypeId,
    prototype: Option<Behavior>,
    /// Whether it is one of the framework's names for world files. No save has those, and a game's alias wins.
    for_worlds_only: bool,
    /// The key that names the screen which it leads to. A type that takes over the name keeps this.
    link_key: Option<&'static str>,
    /// Whether the first release lacked it, so that a map for another engine does not mean it by this name.
    is_later: bool,
    /// Whether a game's own item of this name takes its place: it is only picked up, or came later than such items.
    yields_to_item: bool,
    /// What it becomes under a game's row of that name, if it can follow that row and stay the type that it is.
    under_row: Option<UnderRow>,
    encode: fn(&dyn Any) -> Result<Vec<u8>>,
    /// The same, but it refuses a value that would not come back as it is.
    store: fn(&dyn Any) -> Result<Vec<u8>>,
    decode: fn(&[u8]) -> Result<Thing>,
    digest: fn(&str, &dyn Any, &mut Coverage) -> u64,
    /// Only a type with a prototype has fields that a file sets.
    configure: Option<fn(Lenient) -> Result<Thing, Fault>>,
}

/// The registered types, in the order given.
#[derive(Clone, Default)]
pub(crate) struct Registry {
    entries: Vec<Entry>,
    /// Former names, each with the name that it has now.
    aliases: Vec<(String, String)>,
    /// Each ability under its name, and whether every player has it.
    abilities: Vec<(String, Box<dyn Ability>, bool)>,
    pub kit: super::KitHooks,
}

/// Defines a method that registers a type, with `$wrap` to turn one into a [`Thing`].
macro_rules! adder {
    ($(#[$doc:meta])* $method:ident<$($bound:ident),+>($($prototype:ident: $variant:ident)?), $wrap:expr) => {
        $(#[$doc])*
        pub fn $method<T: $($bound+)+ Serialize + DeserializeOwned>(&mut self, name: &str $(, $prototype: T)?) {
            self.insert(Entry {
                name: name.to_owned(),
                type_id: TypeId::of::<T>(),
                prototype: None$(.or(Some(Behavior::$variant($prototype.into()))))?,
                for_worlds_only: false,
                link_key: None,
                is_later: false, yields_to_item: false, under_row: None,
                encode: |value| cbor::encode(typed::<T>(value)),
                store: |value| cbor::encode_checked(typed::<T>(value)),
                decode: |bytes| cbor::decode::<T>(bytes).map($wrap),
                digest: |name, value, coverage| digest(name, typed::<T>(value), coverage),
                configure: None$(.or(Some((|fields| {
                    T::deserialize(fields).map(|value| Thing::Behavior(Behavior::$variant(value.into())))
                }) as fn(Lenient) -> _)))?,
            });
        }
    };
}

/// `value`, which is a `T`.
fn typed<T: 'static>(value: &dyn Any) -> &T {
    value.downcast_ref().expect("an entry is found by its type")
}

impl Registry {
    adder!(
        /// Names a player.
        add_player<Player>(prototype: Player),
        |value| Thing::Behavior(Behavior::Player(value.into()))
    );
    adder!(
        /// Names a monster.
        add_monster<Monster>(prototype: Monster),
        |value| Thing::Behavior(Behavior::Monster(value.into()))
    );
    adder!(
        /// Names an entity.
        add_entity<Entity>(prototype: Entity),
        |value| Thing::Behavior(Behavior::Entity(value.into()))
    );
    adder!(
        /// Names a type of rules.
        add_rules<Rules>(),
        |value| Thing::Rules(value.into())
    );
    adder!(
        /// Names a type of menu.
        add_menu<Menu>(),
        |value| Thing::Menu(value.into())
    );
    adder!(
        /// Names a type of game-wide state.
        add_state<Data, Clone>(),
        |value| Thing::State(BoxedState(Box::new(value)))
    );

    adder!(
        /// Names the state of an ability.
        add_ability_type<Ability>(),
        |value| Thing::Ability(value.into())
    );

    /// Names an ability, which an item can then grant unless it is `innate`. No type's name gets in its way.
    pub fn add_ability<T: Ability + Serialize + DeserializeOwned>(&mut self, name: &str, prototype: T, innate: bool) {
        let is_a_games = self.entries.first().is_some_and(|entry| entry.name.starts_with(BUILT_IN));
        self.add_ability_type::<T>(&format!("{}ability {name}", if is_a_games { "" } else { "~" }));
        let replaced = self.abilities.iter().position(|(old, ..)| loose_name(old) == loose_name(name));
        let innate = replaced.map_or(innate, |index| self.abilities.remove(index).2);
        self.abilities.push((name.to_owned(), prototype.into(), innate));
    }

    /// Each ability: its name, its prototype, and whether every player has it.
    pub fn abilities(&self) -> impl Iterator<Item = (&str, &dyn Ability, bool)> {
        self.abilities.iter().map(|(name, prototype, innate)| (name.as_str(), &**prototype, *innate))
    }

    /// The name and the prototype of the one that is spelt `name`, or nearly so.
    pub fn ability(&self, name: &str) -> Option<(&str, &dyn Ability)> {
        let found = self.abilities().find(|(known, ..)| *known == name);
        found.or_else(|| self.abilities().find(|it| loose_name(it.0) == loose_name(name))).map(|it| (it.0, it.1))
    }

    /// Lets `former` stand for `name` in saves and world files.
    pub fn add_alias(&mut self, former: &str, name: &str) {
        self.aliases.push((former.to_owned(), name.to_owned()));
    }

    /// Names an entity that is only picked up. A game's own item of that name takes its place.
    pub fn add_loot<T: Entity + Serialize + DeserializeOwned>(&mut self, name: &str, prototype: T) {
        self.add_entity(name, prototype);
        self.entries.last_mut().into_iter().for_each(|entry| entry.yields_to_item = true);
    }

    /// Names such a pickup that has a type of its own, which `under_row` fits to the game's row of that name.
    pub fn add_special_loot<T>(&mut self, name: &str, prototype: T, under_row: UnderRow)
    where
        T: Entity + Serialize + DeserializeOwned,
    {
        self.add_loot(name, prototype);
        self.entries.last_mut().into_iter().for_each(|entry| entry.under_row = Some(under_row));
    }

    /// Names a built-in entity that the first release lacked.
    pub fn add_later<T: Entity + Serialize + DeserializeOwned>(&mut self, name: &str, prototype: T) {
        self.add_entity(name, prototype);
        self.entries.last_mut().into_iter().for_each(|entry| (entry.is_later, entry.yields_to_item) = (true, true));
    }

    /// Has the type that was named last keep its name from an item of a game's own.
    pub fn keep_name_from_items(&mut self) {
        self.entries.last_mut().into_iter().for_each(|entry| entry.yields_to_item = false);
    }

    /// Whether `name` is that of such an entity.
    pub fn is_later(&self, name: &str) -> bool {
        let name = loose_name(name);
        self.entries.iter().any(|entry| entry.is_later && loose_name(&entry.name) == name)
    }

    /// Names an entity whose field `key` is a screen that must be there.
    pub fn add_link<T: Entity + Serialize + DeserializeOwned>(&mut self, name: &str, prototype: T, key: &'static str) {
        self.add_entity(name, prototype);
        self.entries.last_mut().into_iter().for_each(|entry| entry.link_key = Some(key));
    }

    /// Has each type so far saved under a name that is the framework's alone: its first, after [`BUILT_IN`].
    ///
    /// So a game can call its own door `door`, and the built-in doors of its earlier saves are still that.
    /// And a later release can add a `wolf`, which is not taken for a game's own.
    pub fn reserve_names(&mut self) {
        let mut reserved: Vec<Entry> = Vec::new();
        for entry in &self.entries {
            if reserved.iter().all(|known| known.type_id != entry.type_id) {
                let name = format!("{BUILT_IN}{}", entry.name.trim_start_matches('~'));
                reserved.push(Entry { name, prototype: None, ..*entry });
            }
        }
        self.entries.retain(|entry| !entry.name.starts_with('~'));
        self.entries.iter_mut().for_each(|entry| entry.for_worlds_only = true);
        self.entries.splice(..0, reserved);
    }

    /// The names that the framework's own types are saved under.
    #[cfg(test)]
    pub fn reserved_names(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().map(|entry| entry.name.as_str()).filter(|name| name.starts_with(BUILT_IN))
    }

    /// Adds an entry in place of any of the same name.
    ///
    /// A type that would lose its only name keeps it with a `~` in front, so that it still saves.
    fn insert(&mut self, mut entry: Entry) {
        if let Some(index) = self.entries.iter().position(|old| loose_name(&old.name) == loose_name(&entry.name)) {
            let old = self.entries.remove(index);
            entry.link_key = old.link_key;
            if old.type_id != entry.type_id && self.entry_of(old.type_id).is_none() {
                self.insert(Entry { name: format!("~{}", old.name), prototype: None, ..old });
            }
        }
        self.entries.push(entry);
    }

    fn entry_of(&self, type_id: TypeId) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.type_id == type_id)
    }

    /// The entry called `name`, however that is spelt.
    fn named(&self, name: &str) -> Option<&Entry> {
        self.entries.iter().find(|entry| entry.name == name).or_else(|| {
            let name = loose_name(name);
            self.entries.iter().find(|entry| loose_name(&entry.name) == name)
        })
    }

    /// The entry that a save means by `name`, which may be an alias.
    fn saved_as(&self, name: &str) -> Option<&Entry> {
        self.named(name).filter(|entry| !entry.for_worlds_only).or_else(|| {
            let mut aliases = self.aliases.iter().filter(|(former, _)| loose_name(former) == loose_name(name));
            aliases.find_map(|(_, now)| self.named(now))
        })
    }

    /// The names of the monsters and entities that a world can place.
    pub fn placeable(&self) -> impl Iterator<Item = &str> {
        let placeable = |entry: &&Entry| matches!(entry.prototype, Some(Behavior::Monster(_) | Behavior::Entity(_)));
        self.entries.iter().filter(placeable).map(|entry| entry.name.as_str()).filter(|name| !name.starts_with('~'))
    }

    /// The names of the players.
    pub fn players(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().filter(|it| matches!(it.prototype, Some(Behavior::Player(_)))).map(|it| it.name.as_str())
    }

    /// Whether the name `name` is free for the pickup of a game's own item.
    pub fn gives_way_to_item(&self, name: &str) -> bool {
        self.placed_as(name).is_none_or(|entry| entry.yields_to_item || entry.prototype.is_none())
    }

    /// What lies on the floor for the game's own item called `name`, whose row is `row`.
    pub fn pickup_of(&self, name: &str, row: &Item) -> Box<dyn Entity> {
        let special = self.placed_as(name).and_then(|entry| entry.under_row?(row));
        special.unwrap_or_else(|| Pickup::item(name, row.bundle.unwrap_or(1)).into())
    }

    /// The key of the type called `name` that must name a screen, if it was registered with one.
    pub fn link_key(&self, name: &str) -> Option<&'static str> {
        self.placed_as(name)?.link_key
    }

    /// Whether a type has a name.
    pub fn knows(&self, type_id: TypeId) -> bool {
        self.entry_of(type_id).is_some()
    }

    /// What messages call a type, if it has a name.
    pub fn name_of(&self, type_id: TypeId) -> Option<&str> {
        self.entry_of(type_id).map(|entry| entry.name.trim_start_matches(BUILT_IN).trim_start_matches('~'))
    }

    /// Whether a type is the framework's.
    pub fn is_built_in(&self, type_id: TypeId) -> bool {
        self.entry_of(type_id).is_some_and(|entry| entry.name.starts_with(BUILT_IN))
    }

    /// Whether it is the game that has registered `name`.
    pub fn is_own_name(&self, name: &str) -> bool {
        self.placed_as(name).is_some_and(|entry| !entry.for_worlds_only)
    }

    /// The prototypes that the game has registered.
    pub fn own_prototypes(&self) -> impl Iterator<Item = &Behavior> {
        self.entries.iter().filter(|entry| !entry.for_worlds_only).filter_map(|entry| entry.prototype.as_ref())
    }

    /// Whether the game has registered a type of its own that has no prototype to ask.
    pub fn has_own_menus_or_rules(&self) -> bool {
        self.entries.iter().any(|entry| entry.prototype.is_none() && !self.is_built_in(entry.type_id))
    }

    /// The entry that a world file means by `name`.
    fn placed_as(&self, name: &str) -> Option<&Entry> {
        self.saved_as(name).or_else(|| self.named(name))
    }

    /// The name that the type called `name` has now, which is another if that is an alias.
    pub fn present_name<'a>(&'a self, name: &'a str) -> &'a str {
        self.placed_as(name).map_or(name, |entry| &entry.name)
    }

    /// The former names that aliases keep alive.
    pub fn former_names(&self) -> impl Iterator<Item = &str> {
        self.aliases.iter().map(|(former, _)| former.as_str())
    }

    /// The prototype that was registered as `name`.
    pub fn prototype(&self, name: &str) -> Option<&Behavior> {
        self.placed_as(name)?.prototype.as_ref()
    }

    /// The function that reads a value of this type from a file's keys, if it has a prototype.
    pub(super) fn reader_of(&self, type_id: TypeId) -> Option<fn(Lenient) -> Result<Thing, Fault>> {
        self.entries.iter().filter(|entry| entry.type_id == type_id).find_map(|entry| entry.configure)
    }

    /// The first name of `value`'s type and its fields as CBOR, or `None` if the type has no name.
    pub fn encode(&self, value: &dyn Any) -> Option<Result<(&str, Vec<u8>)>> {
        let entry = self.entry_of(value.type_id())?;
        Some((entry.encode)(value).map(|bytes| (entry.name.as_str(), bytes)))
    }

    /// The same for a save, where it is an error if `value` would not come back as it is.
    pub fn store(&self, value: &dyn Any) -> Option<Result<(&str, Vec<u8>)>> {
        let entry = self.entry_of(value.type_id())?;
        Some((entry.store)(value).map(|bytes| (entry.name.as_str(), bytes)))
    }

    /// The function that hashes the fields of a type. One that has no name hashes to 0.
    pub fn hasher_of(&self, type_id: TypeId) -> impl Fn(&dyn Any, &mut Coverage) -> u64 {
        let entry = self.entry_of(type_id);
        move |value, coverage| entry.map_or(0, |entry| (entry.digest)(&entry.name, value, coverage))
    }

    /// The names that types are saved under.
    pub fn saved_names(&self) -> impl Iterator<Item = &str> {
        self.entries.iter().filter(|entry| !entry.for_worlds_only).map(|entry| entry.name.as_str())
    }

    /// The value that `encode` wrote.
    pub fn decode(&self, name: &str, bytes: &[u8]) -> Result<Thing> {
        let entry = self.saved_as(name).ok_or_else(|| {
            let hint = if name.starts_with(BUILT_IN) {
                "; open it with a newer release of the game".to_owned()
            } else {
                did_you_mean(name, self.saved_names())
            };
            Error::new(format!("this game has no type called {name:?}{hint}"))
        })?;
        (entry.decode)(bytes).map_err(|error| Error::new(format!("a {name:?} cannot be read: {error}")))
    }
}
