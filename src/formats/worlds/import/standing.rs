//! Which tiles of an imported map stand among the bodies. A map seldom says, so this goes by their shape.

use super::super::import_rules::Names;
use crate::base::{Rect, Value, Vec2};
use crate::draw::{Content, Layer, Layout, Prop, Stamp, Tile};
use crate::space::{Ground, Walls};
use std::collections::BTreeSet;

/// A picture with no wall in it is taken for a backdrop if it is more tiles high than this.
const TALLEST_OPEN: f32 = 8.0;
/// The most cells that are looked at for what is drawn on props. Past that, the rest stay behind them.
const MOST_LOOKS: usize = 1 << 20;

/// What a map says of which of its layers and tiles stand.
#[derive(Default)]
pub(crate) struct Stances {
    /// The index of each layer that may hold props, and whether it says that all its tiles are.
    layers: Vec<(usize, bool)>,
    /// The numbers of the tiles that say that they lie flat.
    flat: BTreeSet<u32>,
}

/// Whether `properties` say yes or no to y-sorting.
pub(crate) fn says_sorted(properties: &[(String, Value)]) -> Option<bool> {
    flag(properties, "ysort y_sorted depth_sort")
}

/// What `properties` say under any of `names`.
fn flag(properties: &[(String, Value)], names: &str) -> Option<bool> {
    (!properties.is_empty()).then(|| Names::new(names.split(' ')).flag(properties))?.map(|(_, yes)| yes)
}

impl Stances {
    /// Notes the layer with `index` and `name`, which `says` so or not.
    pub fn add_layer(&mut self, index: usize, name: &str, says: Option<bool>) {
        let flat =
            "*ground *floor *floors *background *decals *shadow *shadows *rugs *carpets *water below below_player";
        if says.unwrap_or_else(|| !Names::new(flat.split(' ')).has(name)) {
            self.layers.push((index, says.is_some()));
        }
    }

    /// Has `tile` follow its own `properties`. It will have `number`.
    pub fn add_tile(&mut self, number: u32, tile: &mut Tile, properties: &[(String, Value)]) {
        let [shadow, fades] = ["shadow", "fades"].map(|key| flag(properties, key) == Some(true));
        match says_sorted(properties).or((shadow || fades).then_some(true)) {
            Some(true) => {
                let shadow = if shadow { Prop::usual_shadow(tile.area.size.x) } else { Vec2::ZERO };
                tile.prop = Some(Prop { shadow, fades, ..Prop::on(tile.area) });
            }
            Some(false) => _ = self.flat.insert(number),
            None => {}
        }
    }

    /// Makes props of the tiles of `layout` that stand, on a screen with `walls` and tiles of `cell` pixels.
    pub fn apply(&self, layout: &mut Layout, walls: &Walls, cell: Vec2) {
        let Layout { layers, tiles, .. } = layout;
        let has_tall = tiles.iter().any(|tile| tile.prop.is_some() || tile.area.size.y > cell.y);
        for &(index, all) in &self.layers {
            let layer = &mut layers[index];
            if layer.above || layer.parallax.is_some() || !(has_tall || all || layer.objects) {
                continue;
            }
            let (mut sorted, objects) = (false, layer.objects);
            layer.content.each_in(everywhere(), |stamp, _| {
                let Some(tile) = (stamp.tile as usize).checked_sub(1).and_then(|index| tiles.get_mut(index)) else {
                    return;
                };
                let area = Rect::new(stamp.at + tile.area.top_left, tile.area.size);
                let guess = || !self.flat.contains(&stamp.tile) && (all || seems_to_stand(area, objects, walls, cell));
                if tile.prop.is_none() && guess() {
                    tile.prop = Some(Prop::on(tile.area));
                }
                sorted |= tile.prop.is_some();
            });
            layer.sorted = sorted;
        }
        add_trimmings(layout, walls);
    }
}

/// An area that holds every tile.
pub(super) fn everywhere() -> Rect {
    Rect::around(Vec2::ZERO, Vec2::splat(8.0 * super::FARTHEST as f32))
}

/// Whether the picture over `area` is of something upright: one with a wall at its foot, or else a tall and narrow one.
/// Of a layer of tiles, only those that rise above their cells count.
fn seems_to_stand(area: Rect, is_object: bool, walls: &Walls, cell: Vec2) -> bool {
    let (size, is_tall) = (area.size, area.size.y > cell.y);
    let is_narrow = size.y > size.x || is_object && size.y == size.x;
    let foot = area.bottom_right() - Vec2::new(size.x / 2.0, cell.y.min(size.y) / 4.0);
    let is_rooted = || [0.0, 0.5].iter().any(|up| is_wall(walls, foot - Vec2::new(0.0, up * cell.y.min(size.y))));
    // A large backdrop may well end on a wall.
    let is_backdrop = size.x.max(size.y) > 3.0 * TALLEST_OPEN * cell.y;
    is_tall && is_narrow && size.y <= TALLEST_OPEN * cell.y || (is_tall || is_object) && !is_backdrop && is_rooted()
}

/// Whether `point` is in a wall.
fn is_wall(walls: &Walls, point: Vec2) -> bool {
    let cell = walls.cell_size();
    walls.get((point.x / cell.x).floor() as i32, (point.y / cell.y).floor() as i32) == Ground::Wall
}

/// Has the flat tiles that later layers put on the solid part of a prop, such as a house's windows, stand with it.
fn add_trimmings(layout: &mut Layout, walls: &Walls) {
    let (mut found, mut looks) = (Vec::new(), 0);
    for (index, layer) in layout.layers.iter().enumerate().filter(|(_, layer)| layer.sorted) {
        let is_flat = |it: &&Layer| !it.above && it.parallax.is_none() && matches!(it.content, Content::Grid(_));
        let later: Vec<&Layer> = layout.layers[index + 1..].iter().filter(is_flat).collect();
        layer.content.each_in(everywhere(), |host, _| {
            let Some((tile, prop)) = layout.tile(host.tile).and_then(|it| Some((it, it.prop?))) else { return };
            let area = Rect::new(host.at + tile.area.top_left, tile.area.size);
            for other in &later {
                if looks >= MOST_LOOKS {
                    return;
                }
                looks += 1;
                other.content.each_in(area, |stamp, _| {
                    looks += 1;
                    let Some(flat) = layout.tile(stamp.tile).filter(|it| it.prop.is_none() || !other.sorted) else {
                        return;
                    };
                    let middle = stamp.at + flat.area.centre();
                    if area.contains(middle) && is_wall(walls, middle) && found.len() < MOST_LOOKS / 256 {
                        let prop = Some(Prop { foot: host.at.y + prop.foot - stamp.at.y, ..Prop::default() });
                        found.push((
                            Tile { prop, tint: crate::draw::multiplied(flat.tint, other.tint), ..flat.clone() },
                            stamp,
                        ));
                    }
                });
            }
        });
    }
    let stamps: Vec<Stamp> = found.into_iter().map(|(tile, it)| Stamp { tile: layout.add_tile(tile), ..it }).collect();
    let content = Content::loose(layout, &stamps);
    layout.layers.extend(content.map(|content| Layer { sorted: true, objects: true, ..Layer::new(content) }));
}
