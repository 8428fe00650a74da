//! The fields of any table of a world's file: what each is, can take and means, and changing one.

mod judge;
mod parts;
mod probe;
mod survey;
mod writing;

pub use parts::same;

use super::keys::{self, Holds, Key, Section, Shape};
use super::{Owner, Subject, WorldText};
use crate::base::{Result, Value, loose_name};
use crate::formats::toml::Node;
use crate::game::Game;
use crate::sim::Behavior;
use judge::{Judge, Keys};
use probe::Probe;
use survey::Survey;

/// One key of a table, or one part of its value.
#[derive(Clone, Debug, PartialEq)]
pub struct Field {
    /// The keys and the numbers that lead to it from its table.
    pub path: Vec<String>,
    pub key: Key,
    /// What it comes to now, or `Nothing` if it is unset.
    pub value: Value,
    /// What it would be if the file left it out. One that cannot be left out has none.
    pub default: Option<Value>,
    /// Whether the file has it.
    pub written: bool,
    /// Whether it is an element of a list or an entry of a map, which can be taken out.
    pub is_entry: bool,
    /// Why its type cannot take it.
    pub fault: Option<String>,
    /// An enum's variants, each with a value that is it.
    pub choices: Vec<(String, Value)>,
    /// What an unset value begins as; for a list or a map, what a further entry does.
    pub fresh: Option<Value>,
    pub parts: Vec<Field>,
}

impl Field {
    /// Its key, or its number in a list.
    pub fn name(&self) -> &str {
        self.path.last().map_or("", String::as_str)
    }

    /// What a form calls it. Elements count from 1.
    pub fn label(&self) -> String {
        match self.name().parse::<usize>() {
            Ok(index) => (index + 1).to_string(),
            Err(_) if self.is_entry => self.name().to_owned(),
            Err(_) => super::title(self.name()),
        }
    }

    /// Whether it is of a game's own type, and so is known only by probing.
    fn is_own(&self) -> bool {
        match &self.key.shape {
            Shape::List(inner) | Shape::Map(inner) => **inner == Shape::Unknown,
            shape => *shape == Shape::Unknown,
        }
    }
}

/// All the fields of one table.
pub struct Form {
    pub subject: Subject,
    pub fields: Vec<Field>,
    judge: Option<Judge>,
    /// The keys that the file has, with their lists and tables written out.
    typed: Keys,
}

impl Form {
    /// That of `subject` in `source`. `game` has the file's rows.
    pub fn of(game: &Game, source: &WorldText, subject: &Subject) -> Form {
        let table = source.root().find(&subject.keys());
        let (behavior, sections) = keys::sections(game.world(), &subject.owner);
        let (judge, typed) = (Judge::of(game, subject, table), typed_keys(&subject.owner, table, &sections));
        let defaults = judge.as_ref().map_or_else(Vec::new, Judge::defaults);
        let only_reader = judge.is_none() && !matches!(subject.owner, Owner::Thing(_) | Owner::Type(_));
        let own = behavior.iter().flat_map(|behavior| {
            let unexplained = defaults.iter().filter(|(name, _)| sections.iter().all(|it| it.get(name).is_none()));
            unexplained.map(|(name, _)| (name.clone(), explained(game, behavior, name)))
        });
        let built_in = sections.iter().flat_map(|section| &section.keys);
        let built_in =
            built_in.filter(|(name, key)| only_reader || key.is_extra || parts::position(&defaults, name).is_some());
        let strays = typed.iter().map(|(name, _)| (name.clone(), Key::default()));
        let mut seen = std::collections::BTreeSet::new();
        let all = own.chain(built_in.map(|(name, key)| (name.to_string(), key.clone()))).chain(strays);
        let all = Vec::from_iter(all.filter(|(name, _)| seen.insert(loose_name(name))));
        let mut form = Form { subject: subject.clone(), fields: Vec::new(), judge, typed };
        for (name, key) in all {
            let default = parts::position(&defaults, &name).map(|index| &defaults[index].1);
            form.add(&name, key, default, behavior.as_ref());
        }
        form
    }

    /// The field at `path`.
    pub fn field(&self, path: &[String]) -> Option<&Field> {
        let first = self.fields.iter().find(|field| Some(field.name()) == path.first().map(String::as_str))?;
        path[1..].iter().try_fold(first, |field, name| field.parts.iter().find(|part| part.name() == name))
    }

    /// Gives the field at `path` a `value` in `source`, or takes it out. What is the default anyway is not written.
    pub fn change(&self, source: &mut WorldText, path: &[String], value: Option<Value>) -> Result<()> {
        let (Some(top), field) = (self.field(&path[..1]), self.field(path)) else { return Ok(()) };
        let (name, whole) = self.as_written(top, path.len() > 1);
        // A struct of a game's own may have to have all its fields.
        let value = value.filter(|value| top.is_own() || !field.is_some_and(|field| self.is_idle(field, value)));
        let is_script = field.is_some_and(|field| field.key.holds == Holds::Script);
        let value = value.map(|value| match (value, parts::part(&whole, &path[1..])) {
            (Value::Text(text), Some(Value::List(_))) if is_script => {
                Value::List(text.lines().map(|line| Value::Text(line.to_owned())).collect())
            }
            (value, _) => value,
        });
        let new =
            parts::with(&whole, &path[1..], value).map(|new| parts::shortened(&parts::in_full(&top.key, &new, None)));
        let table = self.subject.keys();
        if source.root().find(&table).is_some_and(|short| short.fields().is_none()) {
            source.update(&table, &Value::Table(self.typed.clone()), false)?;
        }
        match new.filter(|new| !self.is_idle(top, new)) {
            Some(new) => source.update(&[&table[..], &[name]].concat(), &new, is_script),
            None => source.remove(&[&table[..], &[name]].concat()),
        }
    }

    /// Swaps the element of a list at `path` with the one before it.
    pub fn raise(&self, source: &mut WorldText, path: &[String]) -> Result<()> {
        let (Some(top), Some((last, list))) = (self.field(&path[..1]), path.split_last()) else { return Ok(()) };
        match (parts::part(&self.as_written(top, true).1, &list[1..]).cloned(), last.parse::<usize>()) {
            (Some(Value::List(mut items)), Ok(index)) if (1..items.len()).contains(&index) => {
                items.swap(index - 1, index);
                self.change(source, list, Some(Value::List(items)))
            }
            _ => Ok(()),
        }
    }

    /// The key `top` and its value as the file has them, or would. For changing a part, it is as `short` as can be.
    fn as_written<'f>(&'f self, top: &'f Field, short: bool) -> (&'f str, Value) {
        let usual = top.default.as_ref().unwrap_or(&Value::Nothing);
        match (parts::position(&self.typed, top.name()).map(|index| &self.typed[index]), &self.judge) {
            (Some((name, whole)), _) => (name, whole.clone()),
            (None, Some(judge)) if short && !top.is_own() && !top.key.is_extra => {
                (top.name(), Probe { judge, key: top.name(), whole: usual }.least())
            }
            _ => (top.name(), usual.clone()),
        }
    }

    /// Whether `field` with `value` says no more than leaving it out does.
    fn is_idle(&self, field: &Field, value: &Value) -> bool {
        let is_blank = match (&field.key.shape, value) {
            (Shape::Text, Value::Text(text)) => text.is_empty(),
            // A player with no items has none, where one without the key has a sword.
            (Shape::List(_) | Shape::Map(_) | Shape::Table(_), _) => {
                parts::names(value).is_empty() && !field.key.is_extra
            }
            _ => false,
        };
        let only_reader = self.judge.is_none() || field.key.is_extra;
        !field.is_entry
            && (is_blank && only_reader || field.default.as_ref().is_some_and(|default| same(default, value)))
    }

    /// Adds the field `name`, whose Rust type has it as `default` if it has it at all.
    fn add(&mut self, name: &str, key: Key, default: Option<&Value>, behavior: Option<&Behavior>) {
        let judge = self.judge.as_ref().filter(|_| !key.is_extra || default.is_some());
        let typed = parts::position(&self.typed, name).map(|index| &mut self.typed[index].1);
        let default = default.or(key.default.as_ref()).cloned().unwrap_or(Value::Nothing);
        let (read, fault) = match (&typed, judge) {
            (Some(typed), Some(judge)) => {
                judge.read(name, typed).map_or_else(|fault| (None, Some(fault.message)), |read| (Some(read), None))
            }
            (Some(_), None) => (None, None),
            (None, _) => (Some(default.clone()), None),
        };
        let typed = typed.map(|typed| {
            *typed = parts::in_full(&key, typed, read.as_ref());
            &*typed
        });
        let probe =
            judge.filter(|_| fault.is_none()).map(|judge| Probe { judge, key: name, whole: typed.unwrap_or(&default) });
        let field = Survey { probe, behavior, name, left: Survey::MOST }.field(Vec::new(), key, typed, read.as_ref());
        let default = (field.key.group != keys::HIDDEN).then(|| parts::shortened(&default));
        self.fields.push(Field { fault, default, ..field });
    }
}

/// The keys of `table` that belong in the form of its `owner`.
fn typed_keys(owner: &Owner, table: Option<&Node>, sections: &[&Section]) -> Keys {
    match table {
        Some(short) if short.fields().is_none() => vec![(sections[0].keys[0].0.to_owned(), short.value())],
        // The rest of these are drawn, or are tables with forms of their own.
        Some(table) if matches!(owner, Owner::World | Owner::Screen | Owner::Layer) => {
            let known = table.children.iter().filter(|it| sections[0].get(&it.key).is_some());
            known.map(|it| (it.key.clone(), it.value())).collect()
        }
        table => table.map_or_else(Vec::new, Node::entries),
    }
}

/// What is known of the field `name` of a game's own type.
fn explained(game: &Game, behavior: &Behavior, name: &str) -> Key {
    let mut all = game.setup.explanations.iter();
    let said = all.rfind(|it| it.of == behavior.as_any().type_id() && loose_name(&it.key) == loose_name(name));
    let (meaning, unit) = said.map(|it| (it.meaning.clone(), it.unit.clone())).unwrap_or_default();
    Key { meaning, unit, ..keys::of_own_type(behavior, &[name]) }
}
