//! A layer of entities becomes objects, and scenery for those that the game does not know.

use super::super::habits::Mark;
use super::super::import::{Cover, Draft, Role, Setting, Shape, is_marker};
use super::super::json::Json;
use super::super::reader::Reader;
use super::level::LevelLayer;
use super::{Importer, numbers, point};
use crate::base::{Rect, Result, Value, Vec2};
use crate::content::MapObject;
use crate::draw::{Content, Layer};
use std::collections::BTreeMap;

/// The screen and the position of each entity, by the iid that others refer to it with.
#[derive(Default)]
pub(super) struct Links(BTreeMap<String, (usize, Vec2)>);

impl Importer<'_, '_, '_> {
    /// Adds the entities of `layer`, whose level is the screen `screen`.
    pub fn add_entities(&mut self, draft: &mut Draft, layer: &LevelLayer, screen: usize) -> Result<()> {
        let (rules, entities) = (self.reader.rules.clone(), layer.json.get("entityInstances").list());
        let layer_mark = Draft::layer_mark(&rules, &[layer.name]).filter(|it| it.0 != Cover::Floor).map(|it| it.1);
        let is_called_wall = |it: &Json| rules.of(Mark::WallObject).has(it.get("__identifier").text().unwrap_or(""));
        let names_its_walls = entities.iter().any(is_called_wall);
        draft.note_layer(layer.name, 0, false);
        let mut stamps = Vec::new();
        for entity in entities {
            let definition = self.definition("entities", entity.get("defUid"));
            let size = point(if entity.get("width").exists() { entity } else { definition }, ["width", "height"]);
            let ([x, y], [pivot_x, pivot_y]) = (numbers(entity.get("px")), numbers(entity.get("__pivot")));
            let area = Rect::new(layer.offset + Vec2::new(x - size.x * pivot_x, y - size.y * pivot_y), size);
            let class = entity.get("__identifier").text().unwrap_or("");
            let mut properties = fields_of(entity);
            if self.reader.type_named(class).is_some() {
                to_screens_tiles(&mut properties, entity, layer, draft.tile_size.x);
            }
            let name = properties.iter().find(|(key, _)| key.eq_ignore_ascii_case("name"));
            let name = name.and_then(|(_, name)| name.as_text()).unwrap_or("").to_owned();
            let names: Vec<&str> = entity.get("__tags").list().iter().filter_map(Json::text).chain([class]).collect();
            let shows_tile = entity.get("__tile").get("tilesetUid").exists();
            let mark = Draft::own_wall_mark(self.reader, &names, &properties).unwrap_or_else(|| {
                layer_mark.clone().filter(|_| !is_marker(&rules, &names, names_its_walls && !shows_tile))
            });
            let (class, position) = (class.to_owned(), area.centre());
            self.links.0.extend(entity.get("iid").text().map(|iid| (iid.to_owned(), (screen, position))));
            let object = MapObject { class, name, position, size, points: Vec::new(), properties };
            let id = entity.get("iid").text().unwrap_or("").to_owned();
            let setting = Setting { layer: layer.name, id, tags: &names[..names.len() - 1], shows_tile };
            if draft.add_object(self.reader, object, setting)? == Role::Body {
                continue;
            }
            if let Some(mark) = mark {
                draft.add_walls(self.reader, &[Shape::rect(area)], Cover::Walls, mark)?;
            }
            if layer.visible {
                stamps.extend(self.entity_stamps(draft, entity, definition, area)?);
            }
        }
        let content = Content::loose(&draft.layout, &stamps);
        let above = rules.habits() && rules.of(Mark::AboveLayer).has(layer.name);
        if let Some(content) = content {
            draft.add_layer(Layer { objects: true, above, ..layer.showing(content) }, layer.name, None);
        }
        Ok(())
    }
}

/// The fields of an entity or a level.
pub(super) fn fields_of(holder: &Json) -> Vec<(String, Value)> {
    let field = |json: &Json| Some((json.get("__identifier").text()?.to_owned(), value(json.get("__value"))));
    holder.get("fieldInstances").list().iter().filter_map(field).collect()
}

/// Has the points among the `properties` of `entity` count tiles of `tile` pixels, and not the cells of its `layer`.
fn to_screens_tiles(properties: &mut [(String, Value)], entity: &Json, layer: &LevelLayer, tile: f32) {
    if layer.grid as f32 == tile && layer.offset == Vec2::ZERO {
        return;
    }
    let moved = |point: &Json| {
        let along = |key: &str, offset: f32| {
            let pixels = (point.get(key).number()? + 0.5) * f64::from(layer.grid) + f64::from(offset);
            Some(Value::Float(pixels / f64::from(tile) - 0.5))
        };
        Some(Value::List(vec![along("cx", layer.offset.x)?, along("cy", layer.offset.y)?]))
    };
    let fields = entity.get("fieldInstances").list().iter().filter(|json| json.get("__identifier").text().is_some());
    for ((_, value), json) in properties.iter_mut().zip(fields.map(|json| json.get("__value"))) {
        let path = || json.list().iter().map(moved).collect::<Option<Vec<_>>>().filter(|it| !it.is_empty());
        if let Some(points) = moved(json).or_else(|| path().map(Value::List)) {
            *value = points;
        }
    }
}

/// A field's value. A point becomes a column and a row, as our own files spell one.
fn value(json: &Json) -> Value {
    match json {
        Json::List(elements) => Value::List(elements.iter().map(value).collect()),
        _ if json.get("cx").exists() => Value::List(vec![json.get("cx").value(), json.get("cy").value()]),
        _ => json.value(),
    }
}

impl Links {
    /// Gives a teleporter that refers to an entity the `to` and `to_at` of that entity, in place of the reference.
    pub fn aim_teleporters(&self, reader: &Reader, drafts: &mut [Draft]) {
        let screens: Vec<(String, f32)> = drafts.iter().map(|draft| (draft.name.clone(), draft.tile_size.x)).collect();
        let target = |(index, (_, value)): (usize, &(String, Value))| {
            let Value::Table(reference) = value else { return None };
            let iid = reference.iter().find(|(key, _)| key == "entityIid")?.1.as_text()?;
            Some((index, *self.0.get(iid)?))
        };
        let objects = drafts.iter_mut().flat_map(|draft| &mut draft.objects);
        for MapObject { properties, .. } in
            objects.filter(|object| reader.link_key(&object.class).as_deref() == Some("to"))
        {
            let Some((index, (screen, position))) = properties.iter().enumerate().find_map(target) else { continue };
            let (name, tile) = &screens[screen];
            let at = [position.x, position.y].map(|pixels| Value::Float(f64::from(pixels / tile - 0.5)));
            properties.remove(index);
            properties.retain(|(key, _)| key != "to" && key != "to_at");
            properties.extend([("to".into(), Value::Text(name.clone())), ("to_at".into(), Value::List(at.into()))]);
        }
    }
}
