//! Making a monster, an entity or the player from a name and a file's keys.

use super::catalog::PROTOTYPE;
use crate::base::{Value, did_you_mean, loose_name};
use crate::codec::fields::Fault;
use crate::content::{Definitions, Link, MapObject, Mention, NameKind, Names};
use crate::sim::{Behavior, Id, World};
use std::collections::BTreeSet;
use std::sync::Arc;

/// With this many bodies on a screen, a type that spawns or drops itself comes no more. Its numbers would explode.
const MOST_BRED: usize = 1000;

impl World {
    /// A clone of the `T` behind each row of `[types]` that is one, with its name, in the order defined.
    ///
    /// So a game's code can read a table of waves or of anything else from its world file.
    pub fn defined<T: Clone + 'static>(&self) -> Vec<(&str, T)> {
        let rows = self.catalog.type_rows().iter();
        rows.filter_map(|(row, made)| Some((&*row.name, made.as_ref()?.as_any().downcast_ref::<T>()?.clone())))
            .collect()
    }

    /// Takes up the rows of a world's file, in place of any earlier file's. One called `monster` is the prototype monster.
    pub(crate) fn adopt(&mut self, file: Arc<Definitions>) {
        self.catalog = self.catalog.with_file(file);
        if let Some(own) = self.replaced_monster.take() {
            self.prototype_monster = own;
        }
        if let Some(Behavior::Monster(monster)) = self.defined_prototype(PROTOTYPE) {
            self.replaced_monster = Some(std::mem::replace(&mut self.prototype_monster, monster));
        }
    }

    /// The same for a game in progress, whose prototype monster stays unless that row has changed.
    pub(crate) fn adopt_changes(&mut self, file: Arc<Definitions>) {
        let catalog = self.catalog.with_file(file.clone());
        let [old, new] = [&self.catalog, &catalog].map(|it| it.type_row(PROTOTYPE).map(|(row, _)| row));
        if old == new { self.catalog = catalog } else { self.adopt(file) }
    }

    /// Takes the catalog of `other`, and the prototype monster that goes with it.
    pub(crate) fn take_catalog_of(&mut self, other: World) {
        (self.catalog, self.prototype_monster, self.replaced_monster) =
            (other.catalog, other.prototype_monster, other.replaced_monster);
    }

    /// How many more of the type called `name` may be spawned on the player's screen.
    pub(crate) fn room_to_spawn(&self, name: &str) -> usize {
        if self.catalog.breeds(name) {
            MOST_BRED.saturating_sub(self.here.rows().take(MOST_BRED).count())
        } else {
            usize::MAX
        }
    }

    /// The prototype of the row of `[types]` that is called `name`.
    pub(crate) fn defined_prototype(&self, name: &str) -> Option<Behavior> {
        let (row, made) = self.catalog.type_row(name)?;
        let like_the_monster = || {
            let monster = (loose_name(&row.like) == PROTOTYPE).then(|| Behavior::Monster(self.prototype_monster()))?;
            self.catalog.registry.configure(monster, name, &row.fields).ok()
        };
        made.clone().or_else(like_the_monster)
    }

    /// The prototype of what a world file calls `name`.
    pub(super) fn prototype(&self, name: &str) -> Option<Behavior> {
        if loose_name(name) == PROTOTYPE {
            return Some(Behavior::Monster(self.prototype_monster()));
        }
        self.defined_prototype(name).or_else(|| self.catalog.base_prototype(name))
    }

    /// Whether a world can place something called `name`.
    pub(crate) fn can_make(&self, name: &str) -> bool {
        self.prototype(name).is_some()
    }

    /// A clone of the prototype called `name`, with `properties` in place of its fields of those names.
    pub(crate) fn make(&self, name: &str, properties: &[(String, Value)]) -> Result<Behavior, Fault> {
        let prototype = self.prototype(name).ok_or_else(|| {
            Fault::new(format!("no entity type is called {name:?}{}", did_you_mean(name, self.catalog.placeable())))
        })?;
        self.catalog.registry.configure(prototype, name, properties)
    }

    /// Each of `properties` that the type called `name` cannot take, with the reason.
    ///
    /// A tool that no known weapon is may be one that the game's code adds. It is at fault only if it is
    /// nearly a known one, or if the map is `foreign` and so means another engine's.
    pub(crate) fn faults(&self, name: &str, properties: &[(String, Value)], foreign: bool) -> Vec<(String, String)> {
        let fault = |properties: &[(String, Value)]| match self.make(name, properties) {
            Ok(made) => {
                let is_given = |key: &str| properties.iter().any(|(given, _)| loose_name(given) == loose_name(key));
                let mentions = made.names().mentions.into_iter();
                let mut tools =
                    mentions.filter(|it| !it.keywords.is_empty() && !it.name.is_empty() && is_given(&it.key));
                tools.find_map(|tool| self.tool_fault(name, &tool, foreign))
            }
            Err(fault) => Some(fault.message),
        };
        if fault(properties).is_none() {
            return Vec::new();
        }
        properties.iter().filter_map(|it| Some((it.0.clone(), fault(std::slice::from_ref(it))?))).collect()
    }

    /// Why the type called `name` cannot take `tool`, if it cannot.
    fn tool_fault(&self, name: &str, tool: &Mention, foreign: bool) -> Option<String> {
        let items = &self.catalog.items;
        let (tag, key, typed) = (items.tag(&tool.name), &tool.key, &tool.name);
        if items.tags().any(|known| known == tag) || self.provided_by_types(NameKind::Tag).contains(tag) {
            return None;
        }
        let hint = did_you_mean(typed, self.tool_choices(tool));
        (foreign || !hint.is_empty()).then(|| format!("{key:?} of {name:?}: there is no choice {typed:?}{hint}"))
    }

    /// The words that a field which is a `tool` is offered.
    fn tool_choices(&self, tool: &Mention) -> Vec<String> {
        let tags = self.catalog.items.tags();
        let mut seen = BTreeSet::new();
        tool.keywords.iter().copied().chain(tags).filter(|&word| seen.insert(word)).map(str::to_owned).collect()
    }

    /// The names of a `kind` that the game's code and its rows of types provide, wherever they are placed.
    pub(crate) fn provided_by_types(&self, kind: NameKind) -> BTreeSet<String> {
        let rows = self.catalog.type_rows().iter().filter_map(|(_, made)| made.as_ref());
        let mentions = rows.map(Behavior::names).chain([self.names_of_own_code()]).flat_map(|names| names.mentions);
        mentions.filter(|it| it.provides && it.kind == kind).map(|it| it.name).collect()
    }

    /// What the game's own Rust says that it names. It is unknown if any part has not said.
    pub(crate) fn names_of_own_code(&self) -> Names {
        let registry = &self.catalog.registry;
        let monster = Behavior::Monster(self.prototype_monster());
        let bodies = registry.own_prototypes().chain([&monster]).chain(self.behavior_of(Id::PLAYER));
        let names = bodies.fold(Names::new(), |names, body| names.and(body.names()));
        let rules = self.rules.as_deref();
        // The game's own rules speak for the code that belongs to no body.
        let has_own_rules = rules.is_some_and(|rules| !registry.is_built_in(std::any::Any::type_id(rules)));
        let menus = self.menus.iter().flatten().map(|menu| std::any::Any::type_id(&**menu));
        let has_loose_code = registry.has_own_menus_or_rules()
            || self.progress.states.len() > usize::from(self.state::<super::Scripts>().is_some())
            || menus.into_iter().any(|id| !registry.is_built_in(id))
            || self.types.ids().any(|id| !registry.knows(id));
        let names = names.and(rules.map_or_else(Names::unknown, |rules| rules.names()));
        if has_loose_code && !has_own_rules { names.and(Names::unknown()) } else { names }
    }

    /// What a world's file places. If `forgiving`, the properties that its type cannot take are left out.
    pub(crate) fn make_placed(&self, object: &MapObject, forgiving: bool) -> Result<Behavior, Fault> {
        let faults = if forgiving { self.faults(&object.class, &object.properties, true) } else { Vec::new() };
        let good = object.properties.iter().filter(|(key, _)| faults.iter().all(|(bad, _)| bad != key));
        self.make(&object.class, &good.cloned().collect::<Vec<_>>())
    }

    /// The fields of the prototype called `name`, as a world file would give them.
    pub(crate) fn fields(&self, name: &str) -> Vec<(String, Value)> {
        self.prototype(name).map_or(Vec::new(), |prototype| self.fields_of(&prototype))
    }

    /// The fields of `behavior`, as a world file would give them.
    pub(crate) fn fields_of(&self, behavior: &Behavior) -> Vec<(String, Value)> {
        self.catalog.registry.fields_of(behavior)
    }

    /// The words that a field can take, if it is an enum or a tool.
    pub(crate) fn choices(&self, name: &str, key: &str) -> Vec<String> {
        let mentions = self.prototype(name).map_or(Vec::new(), |prototype| prototype.names().mentions);
        if let Some(tool) = mentions.iter().find(|it| it.key == key && !it.keywords.is_empty()) {
            return self.tool_choices(tool);
        }
        let fault = self.make(name, &[(key.to_owned(), Value::Text("\0".to_owned()))]).err();
        fault.map_or(&[][..], |fault| fault.variants).iter().map(|&variant| variant.to_owned()).collect()
    }

    /// The key that names the screen which the type called `name` leads to, if it has one.
    pub(crate) fn link_key(&self, name: &str) -> Option<String> {
        let marked = self.catalog.registry.link_key(self.catalog.base_name(name)).map(str::to_owned);
        marked.or_else(|| self.prototype(name)?.names().keys_of(NameKind::Screen).next().map(str::to_owned))
    }

    /// Those of `objects` that lead to a screen, by their own key or their type's.
    pub(crate) fn links_among(&self, objects: &[MapObject]) -> Vec<Link> {
        let mut keys = std::collections::BTreeMap::new();
        let link = |object: &MapObject| {
            let class = &object.class;
            let (key, usual) = keys
                .entry(class.clone())
                .or_insert_with(|| {
                    let key = self.link_key(class)?;
                    let usual = self.fields(class).into_iter().find(|(field, _)| *field == key).map(|(_, value)| value);
                    Some((key, usual))
                })
                .as_ref()?;
            let to = object.property(key).or(usual.as_ref())?.as_text().filter(|to| !to.is_empty())?;
            Some(Link { to: to.to_owned(), position: object.position })
        };
        objects.iter().filter_map(link).collect()
    }
}
