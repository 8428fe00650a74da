//! Tiled's project file, which alone has the defaults of custom classes: a map holds only what differs from them.

use super::super::import::weight;
use super::super::json::Json;
use super::super::limits;
use super::super::reader::Reader;
use super::Importer;
use super::properties::{self, Properties};
use crate::base::{Result, Value, loose_name};
use std::collections::BTreeMap;

/// How many folders above a map's own are searched for its project.
const FOLDERS_UP: usize = 3;

/// The members of each class of a project.
#[derive(Default)]
pub(super) struct Classes(BTreeMap<String, Vec<Member>>);

/// One member.
struct Member {
    name: String,
    default: Value,
    /// The name of its own custom type, or an empty text.
    class: String,
}

impl Classes {
    /// Those of the nearest project to the file that is being read. One that cannot be read gets a warning.
    pub fn find(reader: &mut Reader) -> Classes {
        let Some(path) = reader.files.nearest(&reader.path, "tiled-project", FOLDERS_UP) else {
            return Classes::default();
        };
        let read = reader.files.text(&path).and_then(|text| Json::parse(&text));
        let project = read.unwrap_or_else(|error| {
            reader.warn(&path, format!("the defaults of its classes are left out: {}", error.message()));
            Json::Plain(Value::Nothing)
        });
        let member = |json: &Json| {
            let class = json.get("propertyType").text().or(json.get("propertytype").text()).unwrap_or("").to_owned();
            Some(Member { name: json.get("name").text()?.to_owned(), default: properties::json_value(json), class })
        };
        let mut classes = Classes::default();
        for json in project.get("propertyTypes").list().iter().filter(|it| it.get("type").text() == Some("class")) {
            let members = json.get("members").list().iter().filter_map(member).collect();
            classes.0.insert(json.get("name").text().unwrap_or("").to_owned(), members);
        }
        classes
    }

    /// `own`, after the defaults that it lacks of `class`. That lies `depth` classes down, and is paid for by `reader`.
    fn fill(&self, reader: &mut Reader, class: &str, mut own: Properties, depth: u64) -> Result<Properties> {
        limits::NESTING.check(depth)?;
        let mut all = Vec::new();
        for member in self.0.get(class).into_iter().flatten() {
            reader.copies.spend(64 + own.len() as u64)?;
            let given = own.iter().position(|(key, _)| *key == member.name).map(|index| own.remove(index).1);
            let value = match (given, &member.default) {
                (Some(Value::Table(given)), Value::Table(usual)) => Value::Table(properties::overriding(usual, given)),
                (given, usual) => given.unwrap_or_else(|| usual.clone()),
            };
            all.push(match value {
                Value::Table(table) => {
                    (member.name.clone(), Value::Table(self.fill(reader, &member.class, table, depth + 1)?))
                }
                plain => (member.name.clone(), plain),
            });
        }
        reader.copies.spend(weight(&all))?;
        all.append(&mut own);
        Ok(all)
    }
}

impl Importer<'_, '_> {
    /// The properties `own` of something of `class`, with that class's defaults.
    ///
    /// For one of the game's types, a default is left out if it only repeats the type's own, so that it stays unset.
    pub fn with_defaults(&mut self, class: &str, own: Properties) -> Result<Properties> {
        if !self.classes.0.contains_key(class) {
            return Ok(own);
        }
        let given: Vec<String> = own.iter().map(|(key, _)| key.clone()).collect();
        let mut all = self.classes.fill(self.reader, class, own, 0)?;
        let fields = self.reader.world().map_or(Vec::new(), |world| world.fields(class));
        let repeats = |key: &str, value: &Value| {
            fields.iter().any(|(field, usual)| loose_name(field) == loose_name(key) && stands_for(value, usual))
        };
        all.retain(|(key, value)| given.contains(key) || !repeats(key, value));
        Ok(all)
    }
}

/// Whether Tiled's `default` is the field `usual`. Tiled cannot leave a member unset, so a blank one stands for that.
fn stands_for(default: &Value, usual: &Value) -> bool {
    match (default, usual) {
        (Value::Table(parts), Value::Nothing) => parts.iter().all(|(_, part)| stands_for(part, usual)),
        (Value::Table(parts), Value::Table(fields)) => {
            parts.iter().all(|(key, part)| fields.iter().any(|(name, field)| name == key && stands_for(part, field)))
        }
        (_, Value::Nothing) => {
            default.as_number() == Some(0.0) || default.as_text() == Some("") || default.as_bool() == Some(false)
        }
        _ => default == usual || default.as_number().is_some_and(|number| Some(number) == usual.as_number()),
    }
}
