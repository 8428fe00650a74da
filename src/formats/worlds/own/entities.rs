//! The `entities` of a screen.

use super::screen::Shared;
use super::source::{Fields, Source};
use crate::base::{Result, Value, Vec2, did_you_mean};
use crate::content::MapObject;
use crate::formats::toml::Node;
use crate::kit::SceneScript;

/// Reads the list. One of an unknown type is an error, but is kept so that an editor can show it.
pub(super) fn read(source: &mut Source, list: Option<&Node>, shared: &Shared) -> Result<Vec<MapObject>> {
    let entries = source.list(list);
    source.reader.objects.spend(entries.len() as u64)?;
    let (mut objects, mut places) = (Vec::new(), Vec::new());
    for entry in entries {
        if let Some(object) = read_entity(source, entry, shared) {
            objects.push(object);
            places.push(source.document.place(entry.span.start));
        }
        source.position = None;
    }
    source.reader.reading.object_places.push(places);
    Ok(objects)
}

fn read_entity(source: &mut Source, entry: &Node, shared: &Shared) -> Option<MapObject> {
    let fields =
        source.expect(entry, "a list of tables such as { type = \"key\", at = [3, 1] }", entry.fields().map(Fields))?;
    let mut others: Vec<&Node> = fields.0.iter().filter(|field| !["type", "at"].contains(&&*field.key)).collect();
    for (key, example) in [("type", "\"key\""), ("at", "[3, 1]")] {
        if fields.get(key).is_some() {
            continue;
        }
        match others.iter().position(|other| !did_you_mean(&other.key, [key]).is_empty()).map(|i| others.remove(i)) {
            Some(near) => {
                source.error(near.key_at, format!("an entity has no key {:?}; did you mean {key:?}?", near.key))
            }
            None => {
                source.error(entry.span.start, format!("this entity has no {key:?}; add one, as in {key} = {example}"))
            }
        }
    }
    let size = Vec2::splat(shared.tile_size as f32);
    source.position = source.spot(fields.get("at")).map(|at| (at + Vec2::splat(0.5)) * size.x);
    let class = source.text(fields.get("type"))?;
    if let Some(message) = source.reader.unknown_type(class) {
        source.error(fields.get("type")?.span.start, message);
    }
    let mut properties: Vec<(String, Value)> = others.iter().map(|f| (f.key.to_owned(), f.value())).collect();
    let name = fields.get("name").and_then(Node::as_text);
    let bad = source.reader.bad_properties(class, &properties);
    for (key, message) in &bad {
        // Anything may have a name, which is a field only of the types that have such a field.
        if key == "name" && name.is_some() {
            properties.retain(|(key, _)| key != "name");
        } else {
            let at = fields.get(key).map_or(entry.span.start, |field| place_of_fault(source, field, message));
            source.error(at, message);
        }
    }
    let catalog = source.reader.catalog();
    if let Some(link) =
        catalog.registry.link_key(catalog.base_name(class)).filter(|link| bad.iter().all(|(key, _)| key != link))
    {
        source.reference(fields.get(link), "screen", &shared.names);
    }
    let (class, name) = (class.to_owned(), name.unwrap_or("").to_owned());
    Some(MapObject { class, name, position: source.position?, size, points: Vec::new(), properties })
}

/// Where to report the `message` about `field`: at the line that it blames if that is a script, and else at the key.
pub(super) fn place_of_fault(source: &Source, field: &Node, message: &str) -> usize {
    let texts = field.elements().unwrap_or(std::slice::from_ref(field)).iter().filter_map(Node::as_text);
    match SceneScript::read(&Vec::from_iter(texts).join("\n")) {
        Err((line, why)) if message.contains(&why) => source.document.start_of_line(field, line),
        _ => field.key_at,
    }
}
