//! The names by which saves, world files and the editor know a game's types.

use crate::base::{Data, Error, Result, Value, did_you_mean, loose_name};
use crate::codec::cbor;
use crate::codec::fields::{self, Fault, Lenient};
use crate::content::MapObject;
use crate::sim::{Behavior, BoxedState, Entity, Menu, Monster, Player, Rules, World};
use serde::Serialize;
use serde::de::DeserializeOwned;
use std::any::{Any, TypeId};

/// The type name that always means the prototype monster.
const PROTOTYPE: &str = "monster";
/// How the names begin that the framework's own types are saved under.
const BUILT_IN: &str = "adventure:";

/// A value of any type that can be registered.
pub(crate) enum Thing {
    Behavior(Behavior),
    Rules(Box<dyn Rules>),
    Menu(Box<dyn Menu>),
    State(BoxedState),
}

/// One name, and how to write and read its type.
#[derive(Clone)]
struct Entry {
    name: String,
    type_id: TypeId,
    prototype: Option<Behavior>,
    /// Whether it is one of the framework's names for world files. No save has those, and a game's alias wins.
    for_worlds_only: bool,
    encode: fn(&dyn Any) -> Result<Vec<u8>>,
    /// The same, but it refuses a value that would not come back as it is.
    store: fn(&dyn Any) -> Result<Vec<u8>>,
    decode: fn(&[u8]) -> Result<Thing>,
    configure: fn(Lenient) -> Result<Thing, Fault>,
}

/// The registered types, in the order given.
#[derive(Clone, Default)]
pub(crate) struct Registry {
    entries: Vec<Entry>,
    /// Former names, each with the name that it has now.
    aliases: Vec<(String, String)>,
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
                encode: |value| cbor::encode(typed::<T>(value)),
                store: |value| cbor::encode_checked(typed::<T>(value)),
                decode: |bytes| cbor::decode::<T>(bytes).map($wrap),
                configure: |fields| T::deserialize(fields).map($wrap),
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

    /// Lets `former` stand for `name` in saves and world files.
    pub fn add_alias(&mut self, former: &str, name: &str) {
        self.aliases.push((former.to_owned(), name.to_owned()));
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
    fn insert(&mut self, entry: Entry) {
        if let Some(index) = self.entries.iter().position(|old| loose_name(&old.name) == loose_name(&entry.name)) {
            let old = self.entries.remove(index);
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

    /// The names of the monsters and entities that a world can place, `monster` first.
    pub fn placeable(&self) -> Vec<String> {
        let placeable = |entry: &&Entry| matches!(entry.prototype, Some(Behavior::Monster(_) | Behavior::Entity(_)));
        let names = self
            .entries
            .iter()
            .filter(placeable)
            .map(|entry| entry.name.as_str())
            .filter(|&name| loose_name(name) != PROTOTYPE && !name.starts_with('~'));
        [PROTOTYPE].into_iter().chain(names).map(str::to_owned).collect()
    }

    /// The former names that aliases keep alive.
    pub fn former_names(&self) -> impl Iterator<Item = &str> {
        self.aliases.iter().map(|(former, _)| former.as_str())
    }

    /// The prototype that was registered as `name`.
    pub fn prototype(&self, name: &str) -> Option<&Behavior> {
        self.saved_as(name).or_else(|| self.named(name))?.prototype.as_ref()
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

    /// The value that `encode` wrote.
    pub fn decode(&self, name: &str, bytes: &[u8]) -> Result<Thing> {
        let entry = self.saved_as(name).ok_or_else(|| {
            let hint = if name.starts_with(BUILT_IN) {
                "; open it with a newer release of the game".to_owned()
            } else {
                did_you_mean(name, self.entries.iter().filter(|entry| !entry.for_worlds_only).map(|entry| &entry.name))
            };
            Error::new(format!("this game has no type called {name:?}{hint}"))
        })?;
        (entry.decode)(bytes).map_err(|error| Error::new(format!("a {name:?} cannot be read: {error}")))
    }
}

impl World {
    /// The prototype of what a world file calls `name`.
    fn prototype(&self, name: &str) -> Option<Behavior> {
        if loose_name(name) == PROTOTYPE {
            return Some(Behavior::Monster(self.prototype_monster()));
        }
        self.registry.prototype(name).filter(|prototype| !matches!(prototype, Behavior::Player(_))).cloned()
    }

    /// Whether a world can place something called `name`.
    pub(crate) fn can_make(&self, name: &str) -> bool {
        self.prototype(name).is_some()
    }

    /// A clone of the prototype called `name`, with `properties` in place of its fields of those names.
    pub(crate) fn make(&self, name: &str, properties: &[(String, Value)]) -> Result<Behavior, Fault> {
        let prototype = self.prototype(name).ok_or_else(|| {
            Fault::new(format!("no entity type is called {name:?}{}", did_you_mean(name, self.registry.placeable())))
        })?;
        let Some((first_key, _)) = properties.first() else { return Ok(prototype) };
        let Some(entry) = self.registry.entry_of(prototype.as_any().type_id()) else {
            let message = format!("{first_key:?} cannot be set, because {} is not registered", prototype.type_name());
            return Err(Fault::new(message));
        };
        let tree = (entry.encode)(prototype.as_any())
            .and_then(|bytes| fields::tree(&bytes))
            .map_err(|error| Fault::new(error.to_string()))?;
        match (entry.configure)(Lenient::new(&fields::merged(tree, properties))) {
            Ok(Thing::Behavior(behavior)) if behavior.kind() == prototype.kind() => Ok(behavior),
            Ok(_) => Err(Fault::new(format!("the type of {name:?} is registered as two kinds of thing"))),
            Err(fault) => Err(fault.of_type(name)),
        }
    }

    /// Each of `properties` that the type called `name` cannot take, with the reason.
    pub(crate) fn faults(&self, name: &str, properties: &[(String, Value)]) -> Vec<(String, String)> {
        if self.make(name, properties).is_ok() {
            return Vec::new();
        }
        let fault = |property: &(String, Value)| {
            Some((property.0.clone(), self.make(name, std::slice::from_ref(property)).err()?.message))
        };
        properties.iter().filter_map(fault).collect()
    }

    /// What a world's file places. If `forgiving`, the properties that its type cannot take are left out.
    pub(crate) fn make_placed(&self, object: &MapObject, forgiving: bool) -> Result<Behavior, Fault> {
        self.make(&object.class, &object.properties).or_else(|fault| {
            let faults = self.faults(&object.class, &object.properties);
            let good = object.properties.iter().filter(|(key, _)| faults.iter().all(|(bad, _)| bad != key));
            if forgiving { self.make(&object.class, &good.cloned().collect::<Vec<_>>()) } else { Err(fault) }
        })
    }

    /// The fields of the prototype called `name`, as a world file would give them.
    pub(crate) fn fields(&self, name: &str) -> Vec<(String, Value)> {
        self.prototype(name).map_or(Vec::new(), |prototype| self.fields_of(&prototype))
    }

    /// The fields of `behavior`, as a world file would give them.
    pub(crate) fn fields_of(&self, behavior: &Behavior) -> Vec<(String, Value)> {
        let encoded = self.registry.encode(behavior.as_any()).and_then(|encoded| Some(encoded.ok()?.1));
        match encoded.and_then(|bytes| fields::tree(&bytes).ok()).map(|tree| fields::plain(&tree)) {
            Some(Value::Table(fields)) => fields,
            _ => Vec::new(),
        }
    }

    /// The variants that a field can take, if it is an enum.
    pub(crate) fn choices(&self, name: &str, key: &str) -> &'static [&'static str] {
        self.make(name, &[(key.to_owned(), Value::Text("\0".to_owned()))]).err().map_or(&[], |fault| fault.variants)
    }
}
