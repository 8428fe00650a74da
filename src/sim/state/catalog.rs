//! The one catalog of a game's types, items and player: the framework's rows, then the program's, then the world's.

use super::Registry;
use crate::base::{CompactCollect, did_you_mean, loose_name};
use crate::content::{Definitions, GameInfo, Items, PlayerRow, Row, TypeRow, built_in};
use crate::content::{Effect, Grant, GroundRow, Item, Loot, NameKind, Names, Quest};
use crate::draw::{Skin, Weather};
use crate::sim::Behavior;
use petgraph::{algo::kosaraju_scc, graph::DiGraph};
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

/// The type name that always means the prototype monster.
pub(crate) const PROTOTYPE: &str = "monster";

/// All that a game knows by name.
#[derive(Clone)]
pub(crate) struct Catalog {
    /// The types that are written in Rust.
    pub registry: Arc<Registry>,
    /// The rows that the program has added.
    pub program: Arc<Definitions>,
    /// The rows of the world's file. A save holds these.
    pub file: Arc<Definitions>,
    /// The rest follows from those three.
    pub items: Arc<Items>,
    /// What every player can do.
    innate: Vec<Grant>,
    /// The theme. It is only seen and heard.
    pub skin: Arc<Skin>,
    /// The rows of types, each with its prototype unless that cannot be made or is the prototype monster's.
    types: Vec<(TypeRow, Option<Behavior>)>,
    /// The index of each of those, by its loose name.
    type_index: BTreeMap<String, usize>,
    /// The items that the game has defined, by their loose names.
    own_items: BTreeMap<String, String>,
    /// The loose names of the rows of types that spawn or drop themselves, by way of other rows or not.
    breeders: BTreeSet<String>,
}

impl Default for Catalog {
    fn default() -> Self {
        Catalog::new(Arc::default(), Arc::default(), Arc::default())
    }
}

impl Catalog {
    /// The catalog of those types and rows.
    pub fn new(registry: Arc<Registry>, program: Arc<Definitions>, file: Arc<Definitions>) -> Catalog {
        let own = || program.items.iter().chain(&file.items);
        let own_items: BTreeMap<_, _> = own().map(|(name, _)| (loose_name(name), name.clone())).compact_collect();
        let items = built_in::items();
        let usual = |name: &str| registry.ability(name).map(|(name, state)| (name.to_owned(), state.tuning()));
        let items = match own_items.is_empty() {
            true => items,
            false => Arc::new(Arc::unwrap_or_clone(items).with(own().cloned()).with_grants(&usual)),
        };
        let innate = registry.abilities().filter(|&(.., innate)| innate);
        let innate =
            innate.map(|(name, it, _)| Grant { item: String::new(), ability: name.to_owned(), tuning: it.tuning() });
        let innate = innate.collect();
        let rows: Vec<TypeRow> = program.types.iter().chain(&file.types).cloned().collect();
        let (types, type_index) = (Vec::new(), BTreeMap::new());
        let skin = Arc::new(Skin::of(program.ui.iter().chain(&file.ui)));
        let mut catalog = Catalog {
            registry,
            program,
            file,
            items,
            innate,
            skin,
            types,
            type_index,
            own_items,
            breeders: BTreeSet::new(),
        };
        for row in rows {
            let base = catalog.base_prototype(&row.like);
            let prototype = base.and_then(|base| catalog.registry.configure(base, &row.name, &row.fields).ok());
            let next = catalog.types.len();
            match *catalog.type_index.entry(loose_name(&row.name)).or_insert(next) {
                index if index == next => catalog.types.push((row, prototype)),
                index => catalog.types[index] = (row, prototype),
            }
        }
        catalog.breeders = catalog.find_breeders();
        catalog
    }

    /// Which rows of types are on a circle of spawning and dropping.
    fn find_breeders(&self) -> BTreeSet<String> {
        let offspring = self.types.iter().enumerate().flat_map(|(parent, (_, made))| {
            let mentions = made.iter().flat_map(|made| made.names().mentions);
            let types = mentions.filter(|it| matches!(it.kind, NameKind::Type | NameKind::Drop));
            types.filter_map(move |it| Some((parent as u32, *self.type_index.get(&loose_name(&it.name))? as u32)))
        });
        let graph = DiGraph::<(), ()>::from_edges(offspring);
        let circles = kosaraju_scc(&graph).into_iter().filter(|it| it.len() > 1 || graph.contains_edge(it[0], it[0]));
        circles.flatten().map(|row| loose_name(&self.types[row.index()].0.name)).collect()
    }

    /// Whether the type called `name` spawns or drops itself.
    pub fn breeds(&self, name: &str) -> bool {
        !self.breeders.is_empty() && self.breeders.contains(&loose_name(name))
    }

    /// The same catalog, with `file` in place of its world's rows.
    pub fn with_file(self: &Arc<Self>, file: Arc<Definitions>) -> Arc<Catalog> {
        if self.file == file {
            self.clone()
        } else {
            Arc::new(Catalog::new(self.registry.clone(), self.program.clone(), file))
        }
    }

    /// What the world says of its player.
    pub fn player(&self) -> Option<&PlayerRow> {
        self.file.player.as_ref()
    }

    /// All that the player holds at the start, if the world says.
    pub fn start_items(&self) -> Option<&[(String, u32)]> {
        self.player()?.items.as_deref()
    }

    /// What the game says of itself.
    pub fn info(&self) -> Option<&GameInfo> {
        self.file.game.as_ref().or(self.program.game.as_ref())
    }

    /// What every player can do, and then what each item grants.
    pub fn all_grants(&self) -> impl DoubleEndedIterator<Item = &Grant> {
        self.innate.iter().chain(self.items.grants())
    }

    /// What is wrong with the abilities that `item` grants, if anything is.
    pub fn grant_fault(&self, item: &Item) -> Option<String> {
        let mut in_hand = Vec::from_iter(item.is_weapon().then_some("a weapon"));
        for name in &item.grants {
            let Some((name, state)) = self.registry.ability(name) else {
                let known = Vec::from_iter(self.registry.abilities().filter(|it| !it.2).map(|it| it.0));
                let hint = Some(did_you_mean(name, &known)).filter(|hint| !hint.is_empty());
                let hint = hint.unwrap_or_else(|| format!("; there are: {}", known.join(", ")));
                return Some(format!("no ability is called {name:?}{hint}"));
            };
            in_hand.extend((state.tuning().trigger == crate::content::Trigger::InHand).then_some(name));
        }
        if in_hand.is_empty() && !item.button.is_empty() {
            return Some("it has a \"button\", but nothing that it grants is used in hand; take that out".to_owned());
        }
        let [first, second, ..] = in_hand[..] else { return None };
        Some(format!("its button cannot be both {first} and {second}; make two items of it"))
    }

    /// The row called `name` of a plain table: the file's, or else the program's, or else the framework's.
    pub fn row<T: Row>(&self, name: &str) -> Option<&T> {
        let all = || T::built_in().iter().chain(T::among(&self.program)).chain(T::among(&self.file));
        let found = all().rfind(|(known, _)| known == name);
        found.or_else(|| all().rfind(|(known, _)| loose_name(known) == loose_name(name))).map(|(_, row)| row)
    }

    /// Whether the item called `name` is kept, and used up from the inventory: it heals, or it cures an effect.
    pub fn is_supply(&self, name: &str) -> bool {
        let cures = || self.rows::<Effect>().any(|(_, effect)| effect.is_cured_by(name));
        self.items.get(name).is_some_and(|row| !row.instant && (row.is_consumable() || cures()))
    }

    /// The game's own rows of a plain table, each name once, the program's first. The framework's are not among them.
    pub fn rows<T: Row>(&self) -> impl Iterator<Item = (&str, &T)> + Clone {
        let (program, file) = (T::among(&self.program), T::among(&self.file));
        let kept = program.iter().filter(|(name, _)| file.iter().all(|(other, _)| other != name));
        kept.chain(file).map(|(name, row)| (name.as_str(), row))
    }

    /// The message for a `name` that no row of a plain table has, if none has.
    pub fn row_fault<T: Row>(&self, name: &str) -> Option<String> {
        self.row::<T>(name).is_none().then(|| {
            let known = T::built_in().iter().map(|(name, _)| name.as_str()).chain(self.rows::<T>().map(|row| row.0));
            let hint = Some(did_you_mean(name, known)).filter(|hint| !hint.is_empty());
            let hint = hint.unwrap_or_else(|| format!("; a new one needs [{}.{name}]", T::TABLE));
            format!("no {} is called {name:?}{hint}", T::ONE)
        })
    }

    /// Each of the game's own rows of the plain tables: its table, its name, and what it names.
    pub fn names_of_rows(&self) -> Vec<(&'static str, &str, Names)> {
        fn of<T: Row>(catalog: &Catalog) -> Vec<(&'static str, &str, Names)> {
            catalog.rows::<T>().map(|(name, row)| (T::TABLE, name, row.names())).collect()
        }
        [of::<GroundRow>(self), of::<Effect>(self), of::<Loot>(self), of::<Quest>(self)].concat()
    }

    /// The rows of weathers, of which an earlier wins.
    fn weathers(&self) -> impl Iterator<Item = &(String, Weather)> {
        built_in::weathers().iter().chain(&self.program.weathers).chain(&self.file.weathers).rev()
    }

    /// The weather called `name`.
    pub fn weather(&self, name: &str) -> Option<&Weather> {
        let name = loose_name(name);
        self.weathers().find(|(known, _)| loose_name(known) == name).map(|(_, weather)| weather)
    }

    /// The message for a `name` that no weather has, if none has.
    pub fn weather_fault(&self, name: &str) -> Option<String> {
        self.weather(name).is_none().then(|| {
            let hint = Some(did_you_mean(name, self.weathers().map(|(known, _)| known))).filter(|it| !it.is_empty());
            format!("no weather is called {name:?}{}", hint.unwrap_or(format!("; a new one needs [weathers.{name}]")))
        })
    }

    /// Whether the game has a row of its own for the item called `name`.
    pub fn defines_item(&self, name: &str) -> bool {
        !self.own_items.is_empty() && self.own_items.get(&loose_name(name)).is_some_and(|own| own == name)
    }

    /// The game's own item whose name is `name`, or nearly so.
    pub fn own_item(&self, name: &str) -> Option<&str> {
        self.own_items.get(&loose_name(name)).map(String::as_str)
    }

    /// Whether what a world places as `name` is the game's own: a row, an item or a registered type.
    pub fn is_own(&self, name: &str) -> bool {
        self.type_row(name).is_some() || self.defines_item(name) || self.registry.is_own_name(name)
    }

    /// The row of the type called `name`, and its prototype if that is at hand.
    pub fn type_row(&self, name: &str) -> Option<&(TypeRow, Option<Behavior>)> {
        if self.types.is_empty() {
            None
        } else {
            self.type_index.get(&loose_name(name)).map(|&index| &self.types[index])
        }
    }

    /// The rows of types, in the order defined.
    pub fn type_rows(&self) -> &[(TypeRow, Option<Behavior>)] {
        &self.types
    }

    /// The row that `like = "NAME"` starts from, if there is such a type.
    pub fn row_like(&self, name: &str) -> Option<TypeRow> {
        let plain = || TypeRow { like: name.to_owned(), ..TypeRow::default() };
        let exists = || loose_name(name) == PROTOTYPE || self.base_prototype(name).is_some();
        self.type_row(name).map(|(row, _)| row.clone()).or_else(|| exists().then(plain))
    }

    /// The name that the type called `name` is like in the end, which is its own unless it is a row.
    pub fn base_name<'a>(&'a self, name: &'a str) -> &'a str {
        self.type_row(name).map_or(name, |(row, _)| &row.like)
    }

    /// The monster or entity called `name`, rows of types aside. Each item of the game's own is also a pickup.
    pub fn base_prototype(&self, name: &str) -> Option<Behavior> {
        let own = (!self.own_items.is_empty()).then(|| self.own_items.get(&loose_name(name))).flatten();
        match own.filter(|_| self.registry.gives_way_to_item(name)) {
            _ if loose_name(name) == PROTOTYPE => None,
            Some(item) => Some(Behavior::Entity(self.registry.pickup_of(item, self.items.get(item)?))),
            None if self.registry.is_later(name) && self.file.foreign.contains(&loose_name(name)) => None,
            None => self.registry.prototype(name).filter(|it| !matches!(it, Behavior::Player(_))).cloned(),
        }
    }

    /// The names of the monsters and entities that a world can place, `monster` first and the game's rows last.
    pub fn placeable(&self) -> Vec<String> {
        let items = self.items.rows().map(|(name, _)| name).filter(|name| self.defines_item(name));
        let rows = self.types.iter().map(|(row, _)| row.name.as_str());
        let mut seen = std::collections::BTreeSet::new();
        let names = [PROTOTYPE].into_iter().chain(self.registry.placeable()).chain(rows).chain(items);
        seen.extend(self.file.foreign.iter().cloned());
        names.filter(|name| seen.insert(loose_name(name))).map(str::to_owned).collect()
    }
}
