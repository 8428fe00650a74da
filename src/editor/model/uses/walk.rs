//! Going through a world's file for its names.

use super::super::keys::{self, Holds, Kind};
use super::super::subject::TABLES;
use super::super::{Owner, Subject, WorldText};
use super::{Place, Role, Use, kind_of, saved_as};
use crate::base::loose_name;
use crate::content::naming::Deed;
use crate::content::{Named, Syntax};
use crate::formats::toml::Node;
use crate::sim::World;
use std::collections::{BTreeMap, BTreeSet, HashMap};

/// The uses so far, and what has been looked up for them.
pub(super) struct Walker<'a> {
    pub world: &'a World,
    pub found: Vec<Use>,
    /// Those that are uses only if somebody is called so.
    speakers: Vec<Use>,
    /// The path of the node in hand.
    path: Vec<String>,
    /// What the keys of each owner hold, by their paths with no numbers.
    holds: HashMap<Owner, HashMap<String, Holds>>,
    /// For each type, what a thing of it names without saying so. The paths are its keys.
    unsaid: BTreeMap<String, Vec<Use>>,
}

/// Every use in `source`.
pub(super) fn all_uses(world: &World, source: &WorldText) -> Vec<Use> {
    let (mut walker, root) = (Walker::new(world), source.root());
    // What is placed inherits from the types, so those come first.
    let (screens, others): (Vec<_>, Vec<_>) = root.children.iter().partition(|top| top.key == "screens");
    for top in others.into_iter().chain(screens).filter(|top| top.key != "renamed") {
        walker.within(&top.key, |walker| match TABLES.iter().find(|table| table.0 == top.key) {
            Some(&(_, kind)) => top.fields().into_iter().flatten().for_each(|row| walker.row(root, kind, row)),
            None => match Subject::holding(root, &walker.path) {
                Subject { owner: Owner::World, .. } => walker.value(&Owner::World, 0, top),
                Subject { owner, .. } => walker.fields(&owner, top),
            },
        });
    }
    walker.add_defaults_of_spawned();
    walker.add_defaults_of_rows();
    let Walker { mut found, speakers, .. } = walker;
    let named = found.iter().filter(|it| (it.kind, it.role) == (Kind::Thing, Role::Defines));
    let named = BTreeSet::from_iter(named.map(|it| it.name.to_ascii_lowercase()));
    found.extend(speakers.into_iter().filter(|it| named.contains(&it.name.to_ascii_lowercase())));
    found
}

/// Whether the thing with this `index` on `screen` sets or reads a flag. It looks at nothing else.
pub fn has_flags(world: &World, source: &WorldText, screen: &str, index: usize) -> bool {
    let mut walker = Walker::new(world);
    walker.path = ["screens", screen, "entities", &index.to_string()].map(str::to_owned).to_vec();
    source.root().list(&["screens", screen, "entities"]).get(index).into_iter().for_each(|thing| walker.thing(thing));
    walker.found.iter().any(|it| it.kind == Kind::Flag)
}

/// The name that `written` is, in a text that is read so. In a script any blanks part its words.
pub(super) fn name_in(syntax: Syntax, written: &str) -> String {
    let words = written.split(|it: char| it.is_whitespace() || it == ',').filter(|word| !word.is_empty());
    if syntax == Syntax::Script { Vec::from_iter(words).join(" ") } else { written.to_owned() }
}

/// What the key of `owner` at `path` holds. A choice among a few looks is shown as a sprite, but cannot name another.
pub(super) fn holds(world: &World, owner: &Owner, path: &[&str]) -> Holds {
    match (keys::key(world, owner, path).map_or(Holds::Plain, |key| key.holds), owner, path) {
        (Holds::Name(Kind::Sprite), Owner::Thing(class) | Owner::Type(class), [key])
            if !world.choices(class, key).is_empty() =>
        {
            Holds::Plain
        }
        (holds, ..) => holds,
    }
}

impl Walker<'_> {
    /// One that has found nothing yet.
    pub fn new(world: &World) -> Walker<'_> {
        let (found, speakers, path, holds, unsaid) = Default::default();
        Walker { world, found, speakers, path, holds, unsaid }
    }

    /// Does `work` with `key` on the end of the path.
    pub fn within(&mut self, key: &str, work: impl FnOnce(&mut Self)) {
        self.path.push(key.to_owned());
        work(self);
        self.path.pop();
    }

    /// Goes through a `row` of the table of a `kind`.
    fn row(&mut self, root: &Node, kind: Kind, row: &Node) {
        self.within(&row.key, |walker| {
            walker.add(kind, &row.key, Role::Defines, Place::Key);
            let owner = Subject::holding(root, &walker.path).owner;
            walker.fields(&owner, row);
            if let Owner::Type(name) = &owner {
                let like = row.get_loosely("like").and_then(Node::as_text).unwrap_or(name);
                if loose_name(like) == loose_name(name) || walker.world.catalog.type_row(like).is_none() {
                    walker.add_unsaid(row, &walker.defaults(like));
                }
            }
        });
    }

    /// Goes through the fields of the table of `owner`.
    pub fn fields(&mut self, owner: &Owner, table: &Node) {
        let depth = self.path.len();
        for field in table.fields().unwrap_or_default() {
            self.within(&field.key, |walker| match (owner, &*field.key) {
                (Owner::Screen, "entities" | "layers") => walker.tables(field),
                (Owner::Screen, "map" | "was") | (Owner::Layer, "map") | (Owner::Thing(_), "at") => {}
                _ => walker.value(owner, depth, field),
            });
        }
    }

    /// Goes through a screen's things or layers.
    fn tables(&mut self, list: &Node) {
        for (index, table) in list.elements().unwrap_or_default().iter().enumerate() {
            self.within(&index.to_string(), |walker| match &*list.key {
                "layers" => walker.fields(&Owner::Layer, table),
                _ => walker.thing(table),
            });
        }
    }

    /// Goes through a placed thing.
    fn thing(&mut self, table: &Node) {
        let class = table.text(&["type"]).unwrap_or_default();
        self.fields(&Owner::Thing(class.to_owned()), table);
        let unsaid = self.unsaid.remove(class).unwrap_or_else(|| self.inheritance(class));
        self.add_unsaid(table, &unsaid);
        self.unsaid.insert(class.to_owned(), unsaid);
    }

    /// Goes through a value of the table at `depth`.
    fn value(&mut self, owner: &Owner, depth: usize, node: &Node) {
        if node.as_text().is_none() && node.children.is_empty() {
            return;
        }
        let holds = self.holds_at(owner, depth);
        if let Some(text) = node.as_text() {
            return self.text(holds, text);
        }
        for (index, child) in node.children.iter().enumerate() {
            let key = if node.elements().is_some() { index.to_string() } else { child.key.clone() };
            self.within(&key, |walker| match (holds, child.as_text()) {
                (Holds::Keys(kind), _) if node.elements().is_none() => {
                    walker.add(kind, &key, if kind == Kind::Item { Role::Provides } else { Role::Uses }, Place::Key);
                }
                (_, Some(text)) if node.elements().is_some() => walker.text(holds, text),
                _ => walker.value(owner, depth, child),
            });
        }
    }

    /// What the key in hand holds.
    fn holds_at(&mut self, owner: &Owner, depth: usize) -> Holds {
        let keys = Vec::from_iter(self.path[depth..].iter().map(String::as_str));
        if !self.holds.contains_key(owner) {
            self.holds.insert(owner.clone(), HashMap::new());
        }
        let plain = Vec::from_iter(keys.iter().copied().filter(|key| key.parse::<usize>().is_err())).join(".");
        let look_up = || holds(self.world, owner, &keys);
        *self.holds.get_mut(owner).expect("it has just been added").entry(plain).or_insert_with(look_up)
    }

    /// Goes through a text.
    fn text(&mut self, holds: Holds, text: &str) {
        let (syntax, whole) = match holds {
            Holds::Condition => (Syntax::Condition, None),
            Holds::Script => (Syntax::Script, None),
            Holds::Words | Holds::Speech => (Syntax::Words, None),
            Holds::Name(Kind::Theme) if text.contains('/') => (Syntax::Name(Named::Sprite), None),
            Holds::Name(kind) => (Syntax::Name(saved_as(kind).unwrap_or(Named::Screen)), Some((kind, Role::Uses))),
            Holds::Gives(Kind::Thing) => (Syntax::Name(Named::Thing), Some((Kind::Thing, Role::Defines))),
            Holds::Gives(kind) => (Syntax::Name(saved_as(kind).unwrap_or(Named::Screen)), Some((kind, Role::Provides))),
            _ => return,
        };
        for (named, deed, range) in syntax.names_in(text) {
            let role = match deed {
                Deed::Provides => Role::Provides,
                Deed::Clears => Role::Clears,
                Deed::Uses | Deed::Speaks => Role::Uses,
            };
            let (kind, role) = whole.unwrap_or((kind_of(named), role));
            self.add(kind, &name_in(syntax, &text[range.clone()]), role, Place::Text(range, syntax));
            if deed == Deed::Speaks {
                self.speakers.extend(self.found.pop());
            }
        }
    }

    /// Notes a use at the path in hand.
    pub fn add(&mut self, kind: Kind, name: &str, role: Role, place: Place) {
        let (catalog, key) = (&self.world.catalog, self.path.last().map_or("", String::as_str));
        let (meant, name) = match (kind, saved_as(kind)) {
            (Kind::Tag, _) if role == Role::Provides && self.path[0] != "effects" => (kind, name),
            (Kind::Tag, _) if ["any", "ranged", "none"].contains(&&*loose_name(name)) => return,
            (Kind::Item, _) if key == "needs" && catalog.registry.ability(name).is_some() => (Kind::Ability, name),
            (Kind::Item, _) if key == "like" => (kind, catalog.own_item(name).unwrap_or(name)),
            (_, Some(named)) => {
                let (named, name) = catalog.meaning(named, name);
                (kind_of(named), name)
            }
            _ => (kind, name),
        };
        let role = match role {
            Role::Uses if meant == Kind::Item && kind != Kind::Tag && kind != meant => Role::Provides,
            Role::Provides if ![Kind::Item, Kind::Flag, Kind::Tag].contains(&meant) => Role::Uses,
            Role::Defines if meant != kind => Role::Uses,
            _ => role,
        };
        self.found.push(Use { kind: meant, name: name.to_owned(), role, path: self.path.clone(), place });
    }
}
