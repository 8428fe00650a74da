//! Giving a game in progress the names that its world has changed to since.

use crate::base::{Value, hash_name, loose_name};
use crate::codec::cbor;
use crate::content::{Definitions, Loot, NameKind, Named, Names, Rename, Syntax};
use crate::sim::{Behavior, Catalog, Screen, Thing, World};
use std::any::Any;
use std::sync::Arc;

/// The entries of `[renamed]` that a game has yet to follow.
pub(crate) struct Renames {
    /// The game's own, which says what its names mean.
    catalog: Arc<Catalog>,
    pending: Vec<Rename>,
}

impl Catalog {
    /// What is meant by a `name` of a `kind`: a type may be an item's pickup, a tag a weapon, and a drop any of three.
    pub(crate) fn meaning<'a>(&'a self, kind: Named, name: &'a str) -> (Named, &'a str) {
        let is_a_row = || self.type_row(name).is_some_and(|(row, _)| loose_name(&row.like) != loose_name(name));
        let item = match kind {
            Named::Drop if self.row::<Loot>(name).is_some() => return (Named::Loot, name),
            Named::Drop if self.type_row(name).is_none() => Some(name),
            Named::Drop => return self.meaning(Named::Type, name),
            Named::Type if !is_a_row() && self.registry.gives_way_to_item(name) => self.own_item(name),
            Named::Tag if !self.items.tag(name).eq_ignore_ascii_case(name.trim()) => {
                self.items.attacks().iter().map(|it| &*it.item).find(|item| item.eq_ignore_ascii_case(name.trim()))
            }
            _ => None,
        };
        item.map_or((kind, name), |item| (Named::Item, item))
    }
}

/// How the text in a `field` of the framework's type that is saved as `owner` is read, if it can name anything.
fn built_in_syntax(owner: &str, field: &str) -> Option<Syntax> {
    Some(Syntax::Name(match (owner.trim_start_matches("adventure:"), field) {
        ("journal", "name" | "notices") => Named::Quest,
        ("person" | "trader", "name") => Named::Thing,
        ("scripts", "text" | "texts") | (_, "script") => return Some(Syntax::Script),
        (_, "text" | "gift_text" | "shown" | "choices" | "description") => return Some(Syntax::Words),
        (_, "joins" | "reached") => return Some(Syntax::Condition),
        _ if field.ends_with("when") => return Some(Syntax::Condition),
        _ if field.starts_with("on_") => return Some(Syntax::Script),
        (_, "sets" | "follows" | "steps") => Named::Flag,
        ("breakable", "item") | (_, "drop" | "drops") => Named::Drop,
        (_, "item" | "key" | "wants" | "currency" | "ammo" | "in_hand" | "found" | "defined") => Named::Item,
        (_, "monster" | "source" | "Spawn") => Named::Type,
        (_, "tag" | "weakness" | "tool" | "resists") => Named::Tag,
        (_, "sprite" | "shoots" | "portrait" | "picture" | "Animation") => Named::Sprite,
        (_, "to" | "screen" | "came_from") => Named::Screen,
        (_, "sound") => Named::Sound,
        (_, "effect") => Named::Effect,
        (_, "weather") => Named::Weather,
        _ => return None,
    }))
}

/// The same for a game's own type, which has these `names`.
fn own_syntax(names: &Names, field: &str, text: &str) -> Option<Syntax> {
    let mut mentions = names.mentions.iter().filter(|it| it.key == field);
    let mention = mentions.clone().find(|it| it.name == text).or_else(|| mentions.next())?;
    Some(Syntax::Name(match mention.kind {
        _ if mention.line.is_some() => return Some(Syntax::Script),
        NameKind::Flag | NameKind::Item if mention.name != text => return Some(Syntax::Condition),
        kind => kind.into(),
    }))
}

impl Renames {
    /// Those that `later` has, and the world of `catalog` had not.
    pub fn since(catalog: &Arc<Catalog>, later: &Definitions) -> Renames {
        let mut pending = later.renamed.clone();
        for known in &catalog.file.renamed {
            pending.iter().position(|rename| rename == known).map(|index| pending.remove(index));
        }
        Renames { catalog: catalog.clone(), pending }
    }

    /// What `name` has become.
    pub fn name(&self, kind: Named, name: &str) -> String {
        self.text(Syntax::Name(kind), name)
    }

    /// `text`, with what each name in it has become.
    fn text(&self, syntax: Syntax, text: &str) -> String {
        let mut changed = text.to_owned();
        for (kind, _, range) in syntax.names_in(text).into_iter().rev().filter(|_| !self.pending.is_empty()) {
            let (kind, was) = self.catalog.meaning(kind, &text[range.clone()]);
            let mut name = was.to_owned();
            for (_, old, new) in self.pending.iter().filter(|(key, ..)| key == kind.key()) {
                kind.length_in(&name, old).into_iter().for_each(|length| name.replace_range(..length, new));
            }
            if name != was {
                changed.replace_range(range, &name);
            }
        }
        changed
    }

    /// The same for a text in a `field` of the framework's type `owner`.
    fn field(&self, owner: &str, field: &str, text: &str, is_key: bool) -> Option<String> {
        // A trader counts each ware under its list, its item and its rank.
        if let ("state", Some((list, rest))) = (field, text.split_once(' ')) {
            let (item, rank) = rest.rsplit_once(' ')?;
            return Some(format!("{list} {} {rank}", self.name(Named::Item, item)));
        }
        Some(self.text(built_in_syntax(owner, field).filter(|_| is_key == (field == "resists"))?, text))
    }

    /// `value` with the new names, if it has any of the old. Of a game's own type, only its `names` are known.
    fn thing(&self, value: &dyn Any, names: &dyn Fn() -> Names) -> Option<Thing> {
        let registry = Some(&self.catalog.registry).filter(|_| !self.pending.is_empty())?;
        let (owner, bytes) = registry.encode(value)?.ok()?;
        let own = (!registry.is_built_in(value.type_id())).then(names);
        let bytes = cbor::reword(&bytes, &|field, text, is_key| match &own {
            Some(names) => Some(self.text(own_syntax(names, field, text).filter(|_| !is_key)?, text)),
            None => self.field(owner, field, text, is_key),
        });
        registry.decode(owner, &bytes?).ok()
    }

    /// Gives a body's fields the new names.
    pub fn mend(&self, body: &mut Behavior) {
        if let Some(Thing::Behavior(renamed)) = self.thing(body.as_any(), &|| body.names()) {
            *body = renamed;
        }
    }

    /// The same for the `value` that a file gives a `field`.
    fn mend_value(&self, field: &str, value: &mut Value) {
        match value {
            Value::Text(text) => self.field("", field, text, false).into_iter().for_each(|new| *text = new),
            Value::List(all) => all.iter_mut().for_each(|value| self.mend_value(field, value)),
            Value::Table(all) => all.iter_mut().for_each(|(field, value)| self.mend_value(field, value)),
            _ => {}
        }
    }

    /// `screen` with the new names, by which it and its things are matched.
    fn screen(&self, screen: &Screen) -> Screen {
        let mut screen = screen.clone();
        let plan = &mut screen.plan;
        plan.name = self.name(Named::Screen, &plan.name);
        plan.music.iter_mut().for_each(|music| *music = self.name(Named::Sound, music));
        for object in &mut plan.objects {
            (object.class, object.name) =
                (self.name(Named::Type, &object.class), self.name(Named::Thing, &object.name));
            object.properties.iter_mut().for_each(|(field, value)| self.mend_value(field, value));
        }
        screen
    }

    /// `world` with the new names in all but its catalog, unless there are none.
    pub(super) fn world(&self, world: &World) -> Option<World> {
        let mut world = (!self.pending.is_empty()).then(|| world.clone())?;
        let mut screens = Vec::from_iter(world.screens.iter().map(|screen| self.screen(screen)));
        for (index, was) in world.screens.clone().iter().enumerate() {
            // A screen whose name another has taken was deleted first.
            if screens[index].name() == was.name() && screens.iter().filter(|it| it.name() == was.name()).count() > 1 {
                screens[index].plan.name += " (deleted)";
            }
            world.on_mut(index).minds.iter_mut().flat_map(|mind| &mut mind.behavior).for_each(|it| self.mend(it));
        }
        world.screens = screens.into();
        for menu in world.menus.iter_mut().flatten() {
            if let Some(Thing::Menu(renamed)) = self.thing(&**menu, &Names::new) {
                *menu = renamed;
            }
        }
        let reworded =
            |bytes: Vec<u8>| cbor::reword(&bytes, &|field, text, is_key| self.field("", field, text, is_key));
        if let Some(Ok(effects)) = cbor::encode(&world.effects).ok().and_then(reworded).map(|it| cbor::decode(&it)) {
            world.effects = effects;
        }
        world.facts.music.iter_mut().for_each(|music| *music = self.name(Named::Sound, music));
        self.mend_progress(&mut world);
        Some(world)
    }

    /// Gives the new names to what lasts from screen to screen.
    fn mend_progress(&self, world: &mut World) {
        let progress = &mut world.progress;
        for flag in std::mem::take(&mut progress.flags) {
            progress.flags.insert(self.name(Named::Flag, &flag));
        }
        for (item, count) in std::mem::take(&mut progress.items) {
            let held = progress.items.entry(self.name(Named::Item, &item)).or_default();
            *held = held.saturating_add(count);
        }
        for ((id, key), end) in std::mem::take(&mut progress.cooldowns) {
            let weapon = self.catalog.items.rows().find(|(item, _)| hash_name(item) == key);
            let key = weapon.map_or(key, |(item, _)| hash_name(&self.name(Named::Item, item)));
            progress.cooldowns.insert((id, key), end);
        }
        progress.wielded = self.name(Named::Item, &progress.wielded);
        for state in &mut progress.states {
            if let Some(Thing::State(renamed)) = self.thing(&*state.0, &Names::new) {
                *state = renamed;
            }
        }
        if let Some(doing) = &mut progress.doing {
            doing.item = self.name(Named::Item, &doing.item);
            if let Some(Thing::Ability(renamed)) = doing.state.as_deref().and_then(|it| self.thing(it, &Names::new)) {
                doing.state = Some(renamed);
            }
        }
    }
}
