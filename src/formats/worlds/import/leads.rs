//! What an object says of where it leads.

use super::super::ImportRules;
use super::super::habits::Mark;
use crate::base::{Value, Vec2, loose_name, name_words};
use crate::content::MapObject;

/// The endings of files that can only be maps.
const MAP_ENDINGS: [&str; 3] = [".tmx", ".tmj", ".ldtkl"];
/// No longer text names a map, and no more of an object's texts are tried.
const LONGEST: usize = 300;
const MOST_TARGETS: usize = 16;
/// The words of a door's name that are no part of a map's, besides those for a door.
const FILLERS: [&str; 4] = ["to", "go", "goto", "the"];

/// An object that may be a door.
#[derive(Default)]
pub(crate) struct Lead {
    /// Its index among its screen's objects.
    pub object: usize,
    /// What may name the map, the likeliest first.
    pub targets: Vec<Target>,
    /// The id of the LDtk entity that it refers to.
    pub entity: Option<String>,
    /// Whether it, or its layer, is called a door.
    pub is_door: bool,
    /// Whether its type leads there by itself, so that the map only has to be loaded.
    pub is_teleporter: bool,
    /// The screen that it leads to and which of `targets` named that, once it is known.
    pub found: Option<(usize, usize)>,
    /// Whether the map that it names is there but cannot be read.
    pub is_broken: bool,
}

/// A text that may name a map, with the place there.
#[derive(Clone, Default)]
pub(crate) struct Target {
    /// With or without a folder and an extension. Empty, only the place is known.
    pub map: String,
    /// The name or the id of a spawn point.
    pub spawn: Option<String>,
    /// In tiles or in pixels.
    pub at: Option<Vec2>,
    /// Whether it is surely meant as a way, so that one which leads nowhere is worth a warning.
    pub is_meant: bool,
}

impl Target {
    /// Reads `house`, `house.tmx#porch`, `house:4,10` and the like.
    fn parse(text: &str, is_meant: bool) -> Target {
        let mut parts: Vec<&str> = text.split(['#', ':', ',', ';']).map(str::trim).collect();
        // An action may first say who goes.
        parts.drain(..parts.iter().position(|part| is_map_file(part)).unwrap_or(0));
        let number = |index: usize| parts.get(index)?.parse::<f32>().ok().filter(|number| number.is_finite());
        let pair = |first: usize| Some(Vec2::new(number(first)?, number(first + 1)?));
        if let Some(at) = pair(0).filter(|_| parts.len() == 2) {
            return Target { at: Some(at), ..Target::default() };
        }
        let spawn = parts.get(1).filter(|name| !name.is_empty() && pair(1).is_none()).map(|&name| name.to_owned());
        Target { map: parts[0].to_owned(), spawn, at: pair(1), is_meant }
    }

    /// The loose name of the map, without its folder and its extension.
    pub fn stem(&self) -> String {
        let file = self.map.rsplit(['/', '\\']).next().unwrap_or("").to_lowercase();
        let mut endings = MAP_ENDINGS.iter().chain(&[".json", ".lua", ".xml", ".tscn"]);
        loose_name(endings.find_map(|ending| file.strip_suffix(ending)).unwrap_or(&file))
    }

    /// Whether it says where on the map.
    pub fn has_place(&self) -> bool {
        self.spawn.is_some() || self.at.is_some()
    }
}

impl Lead {
    /// The lead of a teleporter whose own field says `to`.
    pub fn of_teleporter(to: &str) -> Lead {
        Lead {
            targets: vec![Target { map: to.to_owned(), ..Target::default() }],
            is_teleporter: true,
            ..Lead::default()
        }
    }

    /// What `object` says, if it may be a door. It is also known by `classes`, and lies on `layer`. If it `is_bare`,
    /// it is a small area that is nothing else, so that being named after a map is enough.
    pub fn of(rules: &ImportRules, object: &MapObject, classes: &[&str], layer: &str, is_bare: bool) -> Option<Lead> {
        let (doors, called) = (rules.of(Mark::Door), || classes.iter().copied().chain([&*object.name]));
        let is_any = |mark: Mark| called().any(|name| rules.of(mark).has(name));
        // The `player_house_door` that names a map is no spawn point, though the `door_spawn` beside it is.
        let names_map = rules.of(Mark::MapProperty).values(&object.properties).next().is_some();
        let is_way_out = names_map && object.size != Vec2::ZERO && (is_any(Mark::Door) || doors.has(layer));
        let is_spawn = is_any(Mark::Arrival) && !is_way_out && !classes.iter().any(|class| doors.has(class));
        let is_door = (is_any(Mark::Door) || doors.has(layer)) && (doors.is_chosen || !is_spawn)
            || rules.link(&object.name).is_some();
        if !is_door && (doors.is_chosen || is_any(Mark::Marker)) {
            return None;
        }
        // The members of a custom class count as the object's own.
        let members = |property: &(String, Value)| match &property.1 {
            Value::Table(members) => members.clone(),
            _ => vec![property.clone()],
        };
        let properties: Vec<(String, Value)> = object.properties.iter().flat_map(members).collect();
        let mut place = place_among(rules, &properties);
        let (mut targets, mut guesses) = targets_among(rules, &properties, is_door, is_spawn);
        for name in called().filter(|name| !name.is_empty() && name.len() <= LONGEST) {
            if is_door || is_map_file(name) || is_bare && !is_spawn {
                guesses.push(Target::parse(
                    rules.link(name).unwrap_or(name),
                    is_map_file(name) || rules.link(name).is_some(),
                ));
            }
            if is_door {
                let mut words = name_words(name);
                words.retain(|word| !FILLERS.contains(&&**word) && !doors.has(word));
                guesses.extend((!words.is_empty()).then(|| Target::parse(&words.concat(), false)));
            }
        }
        // Beside a property that names the map, one that may name anything names the place.
        if let [first, .., last] = &targets[..]
            && first.is_meant
            && !place.has_place()
        {
            (place.spawn, place.at) = (Some(last.map.clone()).filter(|name| !name.is_empty()), last.at);
        }
        targets.extend(guesses);
        targets.truncate(MOST_TARGETS);
        targets.extend((is_door && place.has_place()).then(Target::default));
        for target in targets.iter_mut().filter(|target| !target.has_place()) {
            (target.spawn, target.at) = (place.spawn.clone(), place.at);
        }
        let entity = properties.iter().find_map(|(key, value)| entity_in(key, value));
        (is_door || entity.is_some() || !targets.is_empty()).then(|| Lead {
            targets,
            entity,
            is_door,
            ..Lead::default()
        })
    }

    /// Whether it is a way, whatever is found at its other end.
    pub fn is_meant(&self) -> bool {
        self.targets.iter().any(|target| target.is_meant)
    }
}

/// The maps that the `properties` of an object name, the likeliest first, and the other texts that might.
fn targets_among(
    rules: &ImportRules,
    properties: &[(String, Value)],
    is_door: bool,
    is_spawn: bool,
) -> (Vec<Target>, Vec<Target>) {
    let mut conditions = rules.of(Mark::ConditionProperty).values(properties).filter_map(Value::as_text).peekable();
    let is_stepped_on = conditions.peek().is_none() || conditions.any(|it| rules.of(Mark::Stepping).has(it));
    let (mut targets, mut guesses) = (Vec::new(), Vec::new());
    for (key, value) in properties {
        let Some(text) = text_of(value).filter(|text| !text.is_empty() && text.len() <= LONGEST) else { continue };
        let action = text.split_once(' ').filter(|(verb, _)| rules.of(Mark::Action).has(verb));
        let target = |text: &str, is_meant| Target::parse(rules.link(text).unwrap_or(text), is_meant);
        let is_file = !text.contains(' ') && text.split(['#', ':', ',', ';']).any(is_map_file);
        if let Some((_, rest)) = action.filter(|(_, rest)| rest.contains(',') || is_map_file(rest)) {
            targets.extend(is_stepped_on.then(|| target(rest, true)));
        } else if (is_door || !is_spawn) && (is_file || rules.of(Mark::MapProperty).has(key)) {
            targets.insert(0, target(&text, true));
        } else if rules.of(Mark::TargetProperty).has(key) && (is_door || !is_spawn && text.parse::<f32>().is_err()) {
            targets.push(target(&text, is_door && value.as_text().is_some()));
        } else if is_door && value.as_text().is_some() && !rules.of(Mark::SpawnProperty).has(key) {
            guesses.push(target(&text, false));
        }
    }
    (targets, guesses)
}

/// The spawn point or the coordinates that a door's `properties` give.
fn place_among(rules: &ImportRules, properties: &[(String, Value)]) -> Target {
    let [x, y] = [Mark::ArrivalX, Mark::ArrivalY].map(|mark| rules.of(mark).number(properties));
    let is_point = |value: &&Value| matches!(value, Value::List(_));
    let points = rules.of(Mark::TargetProperty).values(properties).filter(is_point);
    let texts = rules.of(Mark::SpawnProperty).values(properties).chain(points).filter_map(text_of);
    let named = texts.filter(|text| !text.is_empty() && text.len() <= LONGEST).map(|text| Target::parse(&text, false));
    let named = named.min_by_key(|it| it.at.is_none()).unwrap_or_default();
    let at = x.zip(y).map(|(x, y)| Vec2::new(x, y)).or(named.at);
    Target { spawn: Some(named.map).filter(|name| !name.is_empty()), at, ..Target::default() }
}

/// A text, a whole number or a point, as a text.
pub(super) fn text_of(value: &Value) -> Option<String> {
    match value {
        Value::Text(text) => Some(text.trim().to_owned()),
        Value::Int(number) => Some(number.to_string()),
        Value::List(pair) if pair.len() == 2 => Some(format!("{},{}", pair[0].as_number()?, pair[1].as_number()?)),
        _ => None,
    }
}

/// The id of the entity that the field `key` refers to, by itself or first in a list.
fn entity_in(key: &str, value: &Value) -> Option<String> {
    match value {
        Value::Text(id) if key == "entityIid" => Some(id.clone()),
        Value::List(values) => entity_in("", values.first()?),
        Value::Table(members) => members.iter().find_map(|(key, value)| entity_in(key, value)),
        _ => None,
    }
}

/// Whether `text` ends as a map's file does.
fn is_map_file(text: &str) -> bool {
    MAP_ENDINGS.iter().any(|ending| text.trim().to_ascii_lowercase().ends_with(ending))
}
