//! An object layer becomes objects, walls, and scenery for those that show a tile.

use super::super::import::{Draft, Role};
use super::super::limits;
use super::Importer;
use super::layers::MapLayer;
use super::map::Map;
use super::object::{Form, Object};
use super::properties::with_alpha_last;
use super::tile_layer::SHAPES_MARK;
use crate::base::{Rect, Result, Vec2};
use crate::content::MapObject;
use crate::draw::{Content, Layer, Stamp};

impl Importer<'_, '_> {
    /// Adds the objects of `layer`, hidden or not.
    pub fn add_object_layer(&mut self, map: &mut Map, layer: &MapLayer) -> Result<()> {
        let (path, nodes) = (map.draft.path.clone(), layer.node.children("object", "objects"));
        limits::OBJECTS.check(nodes.len() as u64)?;
        let mut stamps: Vec<(f32, Stamp)> = Vec::new();
        for node in nodes {
            let template = self.template_of(&path, node)?;
            let mut object = self.read_object(&path, node, &map.tilesets, &template)?;
            object.inherit_from_tile();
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
            if map.draft.add_object(self.reader, placed, layer.name)? == Role::Body {
                continue;
            }
            self.add_object_walls(&mut map.draft, layer, &object)?;
            if let Some(tile) = object.tile.as_ref().filter(|_| !object.hidden && !layer.traits.hidden) {
                let tile = self.number_of(map, tile, Rect::new(Vec2::ZERO, frame.size))?;
                let stamp = Stamp { tile, at: centre - frame.size / 2.0, rotation: object.rotation.to_radians() };
                stamps.push((object.position.y, stamp));
            }
        }
        if layer.node.text("draworder") != Some("index") {
            stamps.sort_by(|a, b| a.0.total_cmp(&b.0));
        }
        let stamps: Vec<Stamp> = stamps.into_iter().map(|(_, stamp)| stamp).collect();
        if let Some(content) = Content::loose(&map.draft.layout, &stamps) {
            let scenery = Layer { objects: true, ..layer.traits.layer(content, layer.traits.above) };
            map.draft.add_layer(scenery, layer.name, layer.traits.sorted);
        }
        Ok(())
    }

    /// Makes a wall of `object` if it or its layer is marked as one, or if its tile has shapes.
    fn add_object_walls(&mut self, draft: &mut Draft, layer: &MapLayer, object: &Object) -> Result<()> {
        let shaped = object.tile.as_ref().filter(|tile| self.has_shapes(tile));
        let own = Draft::own_wall_mark(self.reader, &[&object.class, &object.name], &object.properties);
        let marked = own.or_else(|| layer.traits.walls.clone());
        let Some(mark) = marked.unwrap_or_else(|| shaped.map(|_| SHAPES_MARK.to_owned())) else { return Ok(()) };
        let shapes = match shaped {
            Some(tile) => tile.shapes(object.frame()).iter().map(|shape| shape.map(|p| object.placed(p))).collect(),
            None => vec![object.shape()],
        };
        draft.add_walls(self.reader, &shapes, mark)
    }
}
