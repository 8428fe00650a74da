//! The grounds that the tiles of an imported map name.

use super::Draft;
use crate::base::{Direction, Value, loose_name};
use crate::content::{FloorPlan, GroundRow, Patch, TileData};
use crate::formats::worlds::reader::Reader;
use crate::space::{Ground, Walls};

/// The floor of `draft`: each tile that has the property `ground` or `ledge`, or a game's own ground for its class.
pub(super) fn read(reader: &mut Reader, draft: &mut Draft) -> FloorPlan {
    let (mut plan, mut faults) = (FloorPlan::default(), Vec::new());
    let numbers = Vec::from_iter(draft.tile_data.kinds().iter().map(|tile| match name_of(reader, tile) {
        Ok(None) => 0,
        Ok(Some(ground)) => plan.number(Patch { ground, ..Patch::default() }),
        Err(fault) => {
            faults.extend((!faults.contains(&fault)).then_some(fault));
            0
        }
    }));
    for fault in faults {
        draft.warn(reader, None, format!("a tile of {:?} is plain floor: {fault}", draft.name));
    }
    if !plan.patches.is_empty() {
        plan.layers = draft.tile_data.renumbered(&numbers);
    }
    plan
}

/// The ground that `tile` names. A map for another engine may mean something else by a built-in name.
fn name_of(reader: &Reader, tile: &TileData) -> Result<Option<String>, String> {
    let catalog = reader.catalog();
    let text = |key: &str| {
        let mut named = tile.properties.iter().filter(|(name, _)| loose_name(name) == key);
        named.find_map(|(_, value)| Value::as_text(value)).filter(|text| !text.trim().is_empty())
    };
    let own = || catalog.rows::<GroundRow>().map(|(name, _)| name);
    let is_asked = reader.rules.habits() || own().next().is_some() || !catalog.items.grants().is_empty();
    match (text("ground"), text("ledge")) {
        (Some(name), _) if is_asked => catalog.row_fault::<GroundRow>(name).map_or(Ok(Some(name.to_owned())), Err),
        (_, Some(typed)) if is_asked => {
            let side = Direction::all().find(|side| side.name() == loose_name(typed));
            let side =
                side.ok_or_else(|| format!("a ledge is hopped north, south, east or west, and not {typed:?}"))?;
            Ok(Some(GroundRow::ledge_toward(side)))
        }
        _ => Ok(own().find(|name| loose_name(name) == loose_name(&tile.class)).map(str::to_owned)),
    }
}

/// Makes floor of the water in `walls` that has a ground, since that says whom it stops.
pub(super) fn drain(walls: &mut Walls, floor: &FloorPlan) {
    for y in 0..if floor.is_empty() { 0 } else { walls.rows() as i32 } {
        for x in 0..walls.columns() as i32 {
            if walls.get(x, y) == Ground::Water && floor.at(walls.cell_rect(x, y).centre()).next().is_some() {
                walls.set(x, y, Ground::Floor);
            }
        }
    }
}
