//! A layer of entities becomes objects, and scenery for those that the game does not know.

use super::super::habits::Mark;
use super::super::import::{Cover, Draft, Role, Setting, Shape, is_marker};
use super::super::json::Json;
use super::super::reader::Reader;
use super::level::LevelLayer;
use super::{Importer, number, numbers, point};
use crate::base::{Rect, Result, Value, Vec2};
use crate::content::MapObject;
use crate::draw::{Art, Content, Layer, Stamp, Tile};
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
            let properties = fields_of(entity);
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
                stamps.extend(self.stamp(draft, entity, definition, area)?);
            }
        }
        let content = Content::loose(&draft.layout, &stamps);
        let above = rules.habits() && rules.of(Mark::AboveLayer).has(layer.name);
        if let Some(content) = content {
            draft.add_layer(Layer { objects: true, above, ..layer.showing(content) }, layer.name, None);
        }
        Ok(())
    }

    /// The tile that `entity` shows in `area`, unless it has none or one of the editor's own icons.
    fn stamp(&mut self, draft: &mut Draft, entity: &Json, definition: &Json, area: Rect) -> Result<Option<Stamp>> {
        let tile = entity.get("__tile");
        let Some(name) = self.definition("tilesets", tile.get("tilesetUid")).get("relPath").text() else {
            return Ok(None);
        };
        let source = match tile.get("srcRect") {
            before_version_1 if before_version_1.exists() => numbers(before_version_1),
            _ => ["x", "y", "w", "h"].map(|key| number(tile.get(key))),
        };
        let natural = Vec2::new(source[2], source[3]).max(Vec2::splat(1.0));
        let size = match definition.get("tileRenderMode").text().unwrap_or("") {
            "Stretch" | "Repeat" | "NineSlice" | "Cover" => area.size,
            "FullSizeUncropped" => natural,
            _ => natural * (area.size.x / natural.x).min(area.size.y / natural.y),
        };
        let ([pivot_x, pivot_y], spare) = (numbers(entity.get("__pivot")), area.size - size);
        let art = Art::still(self.picture(draft, name)?, source.map(|pixels| pixels as u32));
        let tile = draft.add_tile(self.reader, Tile::new(art, Rect::new(Vec2::ZERO, size)))?;
        Ok(Some(Stamp::new(tile, area.top_left + Vec2::new(spare.x * pivot_x, spare.y * pivot_y))))
    }
}

/// The fields of an entity or a level.
pub(super) fn fields_of(holder: &Json) -> Vec<(String, Value)> {
    let field = |json: &Json| Some((json.get("__identifier").text()?.to_owned(), value(json.get("__value"))));
    holder.get("fieldInstances").list().iter().filter_map(field).collect()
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
