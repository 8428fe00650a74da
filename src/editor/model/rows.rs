//! Adding rows to the catalog.

use super::keys::Kind;
use super::{TABLES, Thing, WorldText, title};
use crate::base::{Error, Result, Value, loose_name};
use crate::formats::toml::{Document, Node, spell};
use crate::sim::World;
use std::sync::LazyLock;

/// What a new row can begin as.
#[derive(Clone, Debug, PartialEq)]
pub struct Starter {
    pub label: String,
    pub keys: Vec<(String, Value)>,
}

impl Starter {
    /// Those for the table called `table`.
    pub fn all(table: &str) -> Vec<Starter> {
        static ALL: LazyLock<Document> =
            LazyLock::new(|| Document::parse(include_str!("starters.toml")).expect("the starters are TOML"));
        ALL.root().list(&[table]).iter().map(|row| Starter { label: row.key.clone(), keys: row.entries() }).collect()
    }

    /// Its keys for a row called `name`. An empty text in them stands for that name, as people write it.
    pub fn keys_for(&self, name: &str) -> Vec<(String, Value)> {
        let filled = |value: &Value| if value.as_text() == Some("") { Value::Text(title(name)) } else { value.clone() };
        self.keys.iter().map(|(key, value)| (key.clone(), filled(value))).collect()
    }
}

/// The table whose rows are named by `kind`.
pub fn table_of(kind: Kind) -> Option<&'static str> {
    TABLES.iter().find(|(_, its)| *its == kind).map(|(table, _)| *table)
}

/// What somebody has `typed` as one word in small letters, such as `moon_herb`.
pub fn as_name(typed: &str) -> String {
    let plain = typed.replace(['\'', '’'], "").to_lowercase();
    Vec::from_iter(plain.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty())).join("_")
}

/// Refuses a `name` that a new row of `table` cannot have. `world` has the file's rows.
pub fn check_name(world: &World, source: &WorldText, table: &str, name: &str) -> Result<()> {
    let taken = |table: &str| source.root().get(table).is_some_and(|rows| rows.get_loosely(name).is_some());
    // An item can be placed, so it shares its name with the types.
    let rivals = [("types", "items", "an item"), ("items", "types", "a type")];
    let is_monster = || world.make(name, &[]).is_ok_and(|made| made.kind() == crate::sim::Kind::Monster);
    Err(Error::new(match rivals.into_iter().find(|it| it.0 == table && taken(it.1)) {
        _ if loose_name(name).is_empty() => "It needs a name.".to_owned(),
        _ if taken(table) => format!("The game has one called {name} already."),
        Some((.., what)) => format!("The game has {what} called {name}."),
        None if table == "items" && is_monster() => format!("A monster is called {name}."),
        None => return Ok(()),
    }))
}

impl WorldText {
    /// Adds the row `name` to `table`: below its other rows, or else above the screens.
    pub fn add_row(&mut self, table: &str, name: &str, keys: &[(String, Value)]) -> Result<()> {
        let root = self.root();
        if root.get(table).is_some_and(Node::is_value) {
            return self.add_section(&[table, name], &spell::fields(keys));
        }
        let first_screen = root.get("screens").into_iter().flat_map(Node::sections).map(|it| it.span.start).min();
        let own = root.get(table).map_or_else(Vec::new, Node::sections);
        let above = root.sections().into_iter().filter(|it| first_screen.is_none_or(|first| it.span.start < first));
        let end = own.into_iter().map(Node::end).max().or(above.map(Node::end).max()).unwrap_or(0);
        let text = self.text();
        let at = text[end..].find('\n').map_or(text.len(), |ending| end + ending + 1);
        let gap = if text[..at].ends_with('\n') { "\n" } else { "\n\n" };
        let row = format!("{gap}[{}]\n{}", spell::dotted(&[table, name]), spell::lines(&spell::fields(keys)));
        let is_crlf = text.split('\n').next().is_some_and(|line| line.ends_with('\r'));
        *self = WorldText::new(
            &[&text[..at], &if is_crlf { row.replace('\n', "\r\n") } else { row }, &text[at..]].concat(),
        )?;
        Ok(())
    }

    /// Makes a type called `name` of `thing`, which becomes one of it. Its own name stays with it.
    pub fn make_type(&mut self, screen: &str, thing: &Thing, name: &str) -> Result<()> {
        let shared = Vec::from_iter(thing.properties.iter().filter(|(key, _)| loose_name(key) != "name").cloned());
        shared.iter().try_for_each(|(key, _)| self.set_property(screen, thing.index, key, None))?;
        self.set_property(screen, thing.index, "type", Some(&Value::Text(name.to_owned())))?;
        self.add_row("types", name, &[vec![("like".to_owned(), Value::Text(thing.class.clone()))], shared].concat())
    }
}
