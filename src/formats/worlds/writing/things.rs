//! The things that are placed on a screen.

use super::WorldText;
use super::grid::{Area, Cell};
use crate::base::{Result, Value, loose_name};
use crate::formats::toml::spell;
use crate::formats::toml::{Form, Node};

/// One entry of a screen's `entities`.
#[derive(Clone, Debug, PartialEq)]
pub struct Thing {
    /// Its place in the list.
    pub index: usize,
    /// Its type, as the file spells it.
    pub class: String,
    /// Its column and row, which may have fractions.
    pub at: [f64; 2],
    /// Its other keys.
    pub properties: Vec<(String, Value)>,
}

impl Thing {
    /// A thing that is as its prototype.
    pub fn new(class: &str, cell: Cell) -> Thing {
        Thing { index: 0, class: class.to_owned(), at: cell.map(f64::from), properties: Vec::new() }
    }

    /// The thing in `entry`. What that lacks is made up, so that it can be seen and mended.
    fn read(index: usize, entry: &Node) -> Thing {
        let mut properties = entry.entries();
        properties.retain(|(key, _)| key != "type" && key != "at");
        let at = entry.get("at").and_then(|at| spot_in(&at.value())).unwrap_or_default();
        Thing { index, class: entry.text(&["type"]).unwrap_or("?").to_owned(), at, properties }
    }

    /// The cell that its centre is in.
    pub fn cell(&self) -> Cell {
        self.at.map(|along| (along + 0.5).floor() as i32)
    }

    /// The same thing, `by` columns and rows away.
    pub fn shifted(&self, by: Cell) -> Thing {
        Thing { at: [0, 1].map(|axis| self.at[axis] + f64::from(by[axis])), ..self.clone() }
    }

    /// The property `key`, however the file spells that.
    pub fn property(&self, key: &str) -> Option<&(String, Value)> {
        self.properties.iter().find(|(known, _)| loose_name(known) == loose_name(key))
    }

    /// The screen that it leads to from `screen`, if it has the keys for that, and the spot there if it names one.
    pub fn destination<'t>(&'t self, screen: &'t str) -> Option<(&'t str, Option<[f64; 2]>)> {
        let to = self.property("to").and_then(|(_, to)| to.as_text()).filter(|to| !to.is_empty());
        let spot = self.property("to_at").and_then(|(_, spot)| spot_in(spot));
        (to.is_some() || spot.is_some()).then(|| (to.unwrap_or(screen), spot))
    }
}

/// The column and row in `value`.
fn spot_in(value: &Value) -> Option<[f64; 2]> {
    let number = |value: &Value| value.as_number().filter(|number| number.abs() <= 1e6);
    match value {
        Value::List(pair) if pair.len() == 2 => Some([number(&pair[0])?, number(&pair[1])?]),
        Value::Table(pair) if pair.len() == 2 => Some([number(&pair[0].1)?, number(&pair[1].1)?]),
        _ => None,
    }
}

impl WorldText {
    /// All that is placed on `screen`, in the file's order.
    pub fn things(&self, screen: &str) -> Vec<Thing> {
        let entries = self.root().list(&["screens", screen, "entities"]).iter();
        entries.enumerate().map(|(index, entry)| Thing::read(index, entry)).collect()
    }

    /// One of [`WorldText::things`].
    pub fn thing(&self, screen: &str, index: usize) -> Option<Thing> {
        self.root().list(&["screens", screen, "entities"]).get(index).map(|entry| Thing::read(index, entry))
    }

    /// The things in `area`.
    pub fn things_in(&self, screen: &str, area: Area) -> Vec<Thing> {
        self.things(screen).into_iter().filter(|thing| area.contains(thing.cell())).collect()
    }

    /// The last thing that was placed in `cell`.
    pub fn thing_at(&self, screen: &str, cell: Cell) -> Option<Thing> {
        self.things_in(screen, Area::between(cell, cell)).pop()
    }

    /// Adds `thing`, written as the file's others are, and gives its index.
    pub fn place(&mut self, screen: &str, thing: &Thing) -> Result<usize> {
        let mut fields = vec![("type", spell::text(&thing.class)), ("at", spell::value(&spell::spot(thing.at)))];
        fields.extend(spell::fields(&thing.properties));
        let usual = self.root().list(&["screens"]).iter().find_map(|screen| screen.get("entities"));
        let (path, form) = (["screens", screen, "entities"], usual.map_or(Form::List, |list| list.form.clone()));
        self.push(&path, &fields, form)?;
        Ok(self.root().list(&path).len() - 1)
    }

    /// Gives a key of a thing a value, or takes the key away.
    pub fn set_property(&mut self, screen: &str, index: usize, key: &str, value: Option<&Value>) -> Result<()> {
        let Some(thing) = self.thing(screen, index) else { return Ok(()) };
        let key = thing.property(key).map_or(key, |(spelt, _)| spelt);
        let path = ["screens", screen, "entities", &index.to_string(), key];
        match value.filter(|value| **value != Value::Nothing) {
            Some(value) if self.root().find(&path).is_some_and(|old| old.value() == *value) => Ok(()),
            Some(value) => self.set(&path, &spell::value(value)),
            None => self.remove(&path),
        }
    }

    /// Puts the thing with the index of `thing` where that is.
    pub fn move_thing(&mut self, screen: &str, thing: &Thing) -> Result<()> {
        match self.thing(screen, thing.index) {
            Some(old) if old.at == thing.at => Ok(()),
            _ => self.set_property(screen, thing.index, "at", Some(&spell::spot(thing.at))),
        }
    }

    /// Takes away `things`, which are in the file's order.
    pub fn remove_things(&mut self, screen: &str, things: &[Thing]) -> Result<()> {
        things
            .iter()
            .rev()
            .try_for_each(|thing| self.remove(&["screens", screen, "entities", &thing.index.to_string()]))
    }

    /// Makes a teleporter lead to `cell` of the screen `to`.
    pub fn aim(&mut self, screen: &str, index: usize, to: &str, cell: Cell) -> Result<()> {
        self.set_property(screen, index, "to", Some(&Value::Text(to.to_owned())))?;
        self.set_property(screen, index, "to_at", Some(&spell::spot(cell.map(f64::from))))
    }
}
