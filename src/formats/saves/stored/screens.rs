//! The stored form of a world's screens.

use super::ensure;
use crate::base::{CompactCollect, Result, Vec2};
use crate::content::Link;
use crate::content::matching;
use crate::content::{Edge, FloorPlan, MapObject, ScreenPlan, TileTable};
use crate::draw::Scenery;
use crate::sim::{Id, Screen, World};
use crate::space::Walls;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;
use std::sync::Arc;

/// No world file may have more screens.
const MOST_SCREENS: usize = 4096;
/// The most cells of ground, over all screens.
const MOST_CELLS: f64 = (256 << 20) as f64;
/// The most cells along a side of a tile, and along a side of an arena.
const MOST_CELLS_IN: (f32, f32) = (64.0, 4096.0);

/// All that never changes while a game is played.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct StoredScreens(pub(super) Vec<StoredScreen>);

/// One screen.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct StoredScreen {
    pub name: String,
    pub size: Vec2,
    pub tile_size: Vec2,
    pub walls: Walls,
    pub scenery: Scenery,
    #[serde(default)]
    pub tile_data: Arc<TileTable>,
    #[serde(default, skip_serializing_if = "has_no_grounds")]
    pub floor: Arc<FloorPlan>,
    pub music: Option<String>,
    pub edges: Vec<Edge>,
    pub objects: Vec<MapObject>,
    /// Where a save lacks them, they follow from the objects.
    #[serde(default)]
    pub links: Option<Vec<Link>>,
    #[serde(default)]
    pub was: Vec<String>,
    /// The body that each object was made into, if any. Where a save lacks them, a merge works them out.
    #[serde(default)]
    pub made: Option<Vec<Option<Id>>>,
    /// The world's scale, unless it is 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub scale: Option<f32>,
}

/// Whether `floor` need not be stored.
fn has_no_grounds(floor: &FloorPlan) -> bool {
    *floor == FloorPlan::default()
}

impl StoredScreens {
    /// The stored form of `screens`.
    pub(crate) fn of(screens: &[Screen]) -> Self {
        let store = |screen: &Screen| {
            let ScreenPlan {
                name,
                was,
                size,
                tile_size,
                scale,
                walls,
                scenery,
                tile_data,
                floor,
                music,
                edges,
                objects,
                links,
            } = screen.plan.clone();
            let (links, made, scale) = (Some(links), screen.made.clone(), (scale != 1.0).then_some(scale));
            StoredScreen {
                name,
                size,
                tile_size,
                walls,
                scenery,
                tile_data,
                floor,
                music,
                edges,
                objects,
                links,
                was,
                made,
                scale,
            }
        };
        StoredScreens(screens.iter().map(store).collect())
    }

    /// The name of the screen at `index`, or an empty text if there is none.
    pub(crate) fn name(&self, index: usize) -> &str {
        self.0.get(index).map_or("", |screen| &screen.name)
    }

    /// Whether any of them is a screen of `world`. If `closely`, most must be, with much the same walls or things.
    pub(crate) fn resemble(self, world: &World, closely: bool) -> bool {
        let own: Vec<_> = world.plans().into_iter().cloned().collect();
        let Ok(stored) = self.restore(world, &[]) else { return false };
        let stored: Vec<_> = stored.iter().map(|screen| &screen.plan).collect();
        if closely {
            matching::has_same_screens(&stored, &own)
        } else {
            matching::match_screens(&stored, &own).iter().any(Option::is_some)
        }
    }

    /// The screens again, in the game of `world`. One that looks just like its namesake in `own` takes its
    /// pictures from where that does.
    pub(crate) fn restore(self, world: &World, own: &[Screen]) -> Result<Arc<[Screen]>> {
        let count = self.0.len();
        ensure((1..=MOST_SCREENS).contains(&count), "it has no screens, or too many")?;
        let names: BTreeSet<&str> = self.0.iter().map(|screen| &*screen.name).compact_collect();
        ensure(names.len() == count, "two screens have one name")?;
        self.0.iter().try_for_each(|screen| screen.check(count))?;
        ensure(self.0.iter().map(StoredScreen::cells).sum::<f64>() <= MOST_CELLS, "its screens are too large")?;

        let scale = self.0[0].scale.unwrap_or(1.0);
        let is_shared = self.0.iter().all(|screen| screen.scale == self.0[0].scale);
        ensure(crate::content::SCALES.contains(&scale) && is_shared, "its scale is impossible")?;
        let restore = |stored: StoredScreen| {
            let StoredScreen {
                name,
                size,
                tile_size,
                walls,
                mut scenery,
                tile_data,
                floor,
                music,
                edges,
                objects,
                links,
                was,
                made,
                ..
            } = stored;
            if let Some(twin) = own.iter().find(|screen| screen.name() == name).map(|screen| &screen.plan.scenery) {
                let mut moved = Scenery::clone(&scenery);
                moved.move_to_folder_of(twin);
                scenery = if moved == *twin { moved } else { scenery };
            }
            let links = links.unwrap_or_else(|| world.links_among(&objects));
            Screen {
                made,
                ..Screen::new(ScreenPlan {
                    name,
                    was,
                    size,
                    tile_size,
                    scale,
                    walls,
                    scenery,
                    tile_data,
                    floor,
                    music,
                    edges,
                    objects,
                    links,
                })
            }
        };
        Ok(self.0.into_iter().map(restore).collect())
    }
}

impl StoredScreen {
    /// Refuses what no world of `count` screens could have.
    fn check(&self, count: usize) -> Result<()> {
        let has_area = |size: Vec2| size.is_finite() && size.x > 0.0 && size.y > 0.0;
        ensure(has_area(self.size) && has_area(self.tile_size), "a screen has no size")?;
        let (cell, gridless) = (self.walls.cell_size(), self.walls.columns() == 0);
        let fine = (self.tile_size.x / cell.x).max(self.tile_size.y / cell.y);
        ensure(fine <= MOST_CELLS_IN.0 && gridless == (self.walls.rows() == 0), "a screen's walls do not fit it")?;
        ensure(self.edges.iter().all(|edge| edge.to < count && edge.offset.is_finite()), "an edge leads nowhere")?;
        ensure(self.made.as_ref().is_none_or(|made| made.len() == self.objects.len()), "an object is missing")?;
        let placed =
            |object: &MapObject| object.points.iter().chain([&object.position, &object.size]).all(|at| at.is_finite());
        let linked = self.links.iter().flatten().all(|link| link.position.is_finite());
        ensure(self.objects.iter().all(placed) && linked, "an object is nowhere")
    }

    /// How many cells its ground can come to have.
    fn cells(&self) -> f64 {
        let along = |given: u32, fitting: f32| {
            if given > 0 { f64::from(given) } else { fitting.ceil().min(MOST_CELLS_IN.1).into() }
        };
        let cell = self.walls.cell_size();
        along(self.walls.columns(), self.size.x / cell.x) * along(self.walls.rows(), self.size.y / cell.y)
    }
}
