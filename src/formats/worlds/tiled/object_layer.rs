//! An object layer becomes objects, walls, and scenery for those that show a tile.

use super::super::habits::Mark;
use super::super::import::{Cover, Draft, Role, Setting, is_marker, says_above};
use super::super::limits;
use super::Importer;
use super::element::Element;
use super::layers::MapLayer;
use super::map::Map;
use super::object::{Form, Object};
use super::properties::with_alpha_last;
use super::tile_layer::SHAPES_MARK;
use crate::base::{CompactSort, Rect, Result, Vec2};
use crate::content::MapObject;
use crate::draw::{Content, Layer, Stamp};

impl Importer<'_, '_> {
    /// Adds the objects of `layer`, hidden or not.
    pub fn add_object_layer(&mut self, map: &mut Map, layer: &MapLayer) -> Result<()> {
        let (path, nodes) = (map.draft.path.clone(), layer.node.children("object", "objects"));
        limits::OBJECTS.check(nodes.len() as u64)?;
        let (rules, tile_area) = (self.reader.rules.clone(), map.draft.tile_size.x * map.draft.tile_size.y);
        let is_called_wall = |node: &Element| {
            [node.text("name"), node.class()].into_iter().flatten().any(|name| rules.of(Mark::WallObject).has(name))
        };
        // Where most of what a wall layer holds has no name, a name says nothing.
        let nameless = nodes.iter().filter(|node| node.text("name").or(node.class()).unwrap_or("").is_empty()).count();
        let names_its_walls = nodes.iter().filter(|node| is_called_wall(node)).count() > nameless;
        let (mut stamps, mut area): (Vec<(f32, Stamp, bool)>, f32) = (Vec::new(), 0.0);
        for node in nodes {
            let template = self.template_of(&path, node)?;
            let mut object = self.read_object(&path, node, &map.tilesets, &template)?;
            object.inherit_from_tile();
            object.properties = self.with_defaults(&object.class, object.properties)?;
            object.position += layer.traits.offset - map.origin();
            let (frame, centre) = (object.frame(), object.placed(object.frame().centre()));
            let mut placed = MapObject {
                class: object.class.clone(),
                name: object.name.clone(),
                position: centre,
                size: frame.size,
                points: if let Form::Path(_) = object.form { object.shape().points } else { Vec::new() },
                properties: object.properties.clone(),
            };
            if self.reader.is_drawn_for_us
                && !self.reader.catalog().registry.is_own_name(&placed.class)
                && self.reader.type_named(&placed.class).is_some()
            {
                placed.properties = with_alpha_last(placed.properties);
            }
            self.reader.copies.spend(size_of_val(&placed.points[..]) as u64)?;
            let id = node.number("id").map_or(String::new(), |id| id.to_string());
            let setting = Setting { layer: layer.name, id, tags: &[], shows_tile: object.tile.is_some() };
            if map.draft.add_object(self.reader, placed, setting)? == Role::Body {
                continue;
            }
            area += frame.size.x * frame.size.y;
            let is_marker = is_marker(&rules, &[&object.class, &object.name], names_its_walls && object.tile.is_none());
            self.add_object_walls(&mut map.draft, layer, &object, is_marker)?;
            if object.is_text && !object.hidden && !layer.traits.hidden {
                self.reader
                    .warn(&path, "text objects are not drawn; for words that the player reads, use the class \"sign\"");
            }
            let is_guide = [&object.class, &object.name].iter().any(|it| rules.of(Mark::GuideObject).has(it));
            if let Some(tile) = object.tile.as_ref().filter(|_| !object.hidden && !layer.traits.hidden && !is_guide) {
                let tile = self.number_of(map, tile, Rect::new(Vec2::ZERO, frame.size), 1.0 - object.transparency)?;
                let stamp = Stamp { tile, at: centre - frame.size / 2.0, rotation: object.rotation.to_radians() };
                let is_named_so = [&object.class, &object.name].iter().any(|it| rules.of(Mark::AboveObject).has(it));
                let above = says_above(&rules, &object.properties).unwrap_or(is_named_so || layer.traits.above);
                stamps.push((object.position.y, stamp, above));
            }
        }
        if layer.node.text("draworder") != Some("index") {
            stamps.compact_sort_by(|a, b| a.0.total_cmp(&b.0));
        }
        map.draft.note_layer(layer.name, (area / tile_area).ceil() as usize, stamps.is_empty() && nameless > 0);
        for above in [false, true] {
            let stamps: Vec<Stamp> = stamps.iter().filter(|it| it.2 == above).map(|it| it.1).collect();
            if let Some(content) = Content::loose(&map.draft.layout, &stamps) {
                let scenery = Layer { objects: true, ..layer.traits.layer(content, above) };
                map.draft.add_layer(scenery, layer.name, layer.traits.sorted);
            }
        }
        Ok(())
    }

    /// Makes a wall of `object` if it or its layer is marked as one, or if its tile has shapes. Its layer
    /// makes none of one that `is_marker`.
    fn add_object_walls(
        &mut self,
        draft: &mut Draft,
        layer: &MapLayer,
        object: &Object,
        is_marker: bool,
    ) -> Result<()> {
        let shaped = object.tile.as_ref().filter(|tile| self.has_shapes(tile));
        let own = Draft::own_wall_mark(self.reader, &[&object.class, &object.name], &object.properties);
        let as_wall = |mark: Option<String>| Some(Cover::Walls).zip(mark);
        let marked = own.map(as_wall).or_else(|| layer.traits.walls.clone().filter(|_| !is_marker));
        // A bare shape on a layer of trees can only be there to stand in the way.
        let rules = &self.reader.rules;
        let is_bare =
            object.tile.is_none() && object.properties.is_empty() && object.name.is_empty() && object.class.is_empty();
        let is_obstacle = is_bare && !rules.of(Mark::WallLayer).is_chosen && rules.of(Mark::Obstacle).has(layer.name);
        let by_layer = is_obstacle.then(|| format!("the layer {:?}", layer.name));
        let marked = marked.unwrap_or_else(|| as_wall(shaped.map(|_| SHAPES_MARK.to_owned()).or(by_layer)));
        let Some((cover, mark)) = marked else { return Ok(()) };
        let cover = if cover == Cover::Floor { cover } else { Cover::Walls };
        let shapes = match shaped {
            Some(tile) => tile.shapes(object.frame()).iter().map(|shape| shape.map(|p| object.placed(p))).collect(),
            None => vec![object.shape()],
        };
        draft.add_walls(self.reader, &shapes, cover, mark)
    }
}
