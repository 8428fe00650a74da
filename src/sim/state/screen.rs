//! The screens of a world: what about them never changes.

use crate::base::{Direction, Error, Result, Value, Vec2, loose_name};
use crate::content::Link;
use crate::content::{MapObject, ScreenPlan, TileData, side_by_side};
use crate::sim::{Behavior, Id, World};
use crate::space::{Gait, Terrain};
use serde::{Deserialize, Serialize};

/// One screen of a world, as its file describes it.
#[derive(Clone, Debug)]
pub struct Screen {
    pub(crate) plan: ScreenPlan,
    /// Its walls, with no doors or blocks.
    pub(crate) bare: Terrain,
    /// The body that each of its objects was made into, if any, whether or not that is still there.
    /// A save of the first release does not say.
    pub(crate) made: Option<Vec<Option<Id>>>,
}

impl Screen {
    /// The screen that `plan` describes.
    pub(crate) fn new(plan: ScreenPlan) -> Self {
        Screen { bare: Terrain::new(plan.size, &plan.walls, plan.scale), made: None, plan }
    }

    /// An empty screen of `size` pixels, in a world of this `scale`.
    pub(crate) fn arena(size: Vec2, scale: f32) -> Self {
        Screen::new(ScreenPlan::arena(size, scale))
    }

    /// Its name in the world's file. The screen of a game with no file is `arena`.
    pub fn name(&self) -> &str {
        &self.plan.name
    }

    /// Its width and height in pixels.
    #[inline]
    pub fn size(&self) -> Vec2 {
        self.plan.size
    }

    /// The width and height of its tiles in pixels.
    pub fn tile_size(&self) -> Vec2 {
        self.plan.tile_size
    }

    /// The middle of the tile in column `tile.x` and row `tile.y`.
    #[doc(alias = "tile_center")]
    pub fn tile_centre(&self, tile: Vec2) -> Vec2 {
        Vec2::new((tile.x + 0.5) * self.tile_size().x, (tile.y + 0.5) * self.tile_size().y)
    }

    /// All that the file places here, also what the game has no type for.
    pub fn objects(&self) -> &[MapObject] {
        &self.plan.objects
    }

    /// The tiles at `point` that have a class or a property, from the top layer down. Hidden layers count.
    pub fn tiles_at(&self, point: Vec2) -> Vec<&TileData> {
        self.plan.tile_data.at(point).collect()
    }

    /// Where a teleporter on the screen called `from` puts the player on this one: on `tile` if that
    /// is given, else on the teleporter that leads back, else in the middle.
    pub fn arrival_point(&self, from: &str, tile: Option<Vec2>) -> Vec2 {
        let back = || self.links_to(from).first().copied();
        tile.map(|tile| self.tile_centre(tile)).or_else(back).unwrap_or(self.size() / 2.0)
    }

    /// The same for the teleporter that is `at` on `from`. Where the way back is a wide doorway, that is the matching
    /// part of it: the left from the left, and the middle from the middle or from a narrow one.
    pub(crate) fn arrival_from(&self, from: &Screen, at: Vec2, tile: Option<Vec2>) -> Vec2 {
        let (first, back) = (self.arrival_point(from.name(), tile), self.links_to(from.name()));
        if tile.is_some() || back.is_empty() {
            return first;
        }
        let entrance = side_by_side(at, &from.links_to(self.name()), from.tile_size());
        let exit = side_by_side(first, &back, self.tile_size());
        let place = entrance.iter().position(|&part| part == at).unwrap_or(0);
        exit[((2 * place + 1) * exit.len() - 1) / (2 * entrance.len())]
    }

    /// Where its links to the other screen called `name` are.
    fn links_to(&self, name: &str) -> Vec<Vec2> {
        let leads_there = |link: &&Link| name != self.name() && loose_name(&link.to) == loose_name(name);
        self.plan.links.iter().filter(leads_there).map(|link| link.position).collect()
    }

    /// The screen and the position that a body reaches by walking off `side` at `at`, if that leads anywhere.
    pub(crate) fn crossing(&self, screens: &[Screen], side: Direction, at: Vec2, radius: f32) -> Option<(usize, Vec2)> {
        let along = if side.vector().x == 0.0 { Vec2::new(1.0, 0.0) } else { Vec2::new(0.0, 1.0) };
        let edges = || self.plan.edges.iter().filter(|edge| edge.side == side);
        let beside =
            edges().find(|edge| (0.0..screens[edge.to].size().dot(along)).contains(&(at.dot(along) - edge.offset)));
        // A side that leads to one smaller screen, lined up with it, leads there all along.
        let edge = beside.or_else(|| edges().next().filter(|edge| edge.offset == 0.0 && edges().count() == 1))?;
        let next = &screens[edge.to];
        let half = Vec2::splat(next.bare.half_width(radius));
        let wanted = at - along * edge.offset - side.vector() * (self.size() + next.size()).length();
        Some((edge.to, wanted.min(next.size() - half).max(half)))
    }

    /// Where a body that comes in at `at`, going toward `side`, ends up: there, or out of the wall that is there.
    pub(crate) fn landing(&self, at: Vec2, side: Direction, radius: f32, gait: Gait) -> Vec2 {
        let along = side.vector().perpendicular();
        let centred = at + along * (self.bare.centre_of(self.bare.cell_of(at)) - at).dot(along);
        let spot = [at, centred].into_iter().find(|&spot| self.bare.fits(spot, radius, gait));
        spot.or_else(|| self.bare.nearest_fit(at, radius, gait)).unwrap_or(at)
    }
}

impl World {
    /// The screen that the player is on.
    #[inline]
    pub fn screen(&self) -> &Screen {
        &self.screens[self.facts.screen]
    }

    /// All the screens, in the file's order.
    pub fn screens(&self) -> &[Screen] {
        &self.screens
    }

    /// The top tile at `point` of the player's screen that has a class or a property. [`Screen::tiles_at`] gives all.
    ///
    /// ```
    /// # use adventure::prelude::*;
    /// # fn update(cx: &mut Context) {
    /// if cx.tile_at(cx.me().position()).is_some_and(|tile| tile.class == "lava") {
    ///     cx.hurt(cx.me().id(), 1);
    /// }
    /// # }
    /// ```
    pub fn tile_at(&self, point: Vec2) -> Option<&TileData> {
        self.screen().plan.tile_data.at(point).next()
    }

    /// The property called `name` of the top tile at `point` that has one.
    pub fn tile_property(&self, point: Vec2, name: &str) -> Option<&Value> {
        self.screen().plan.tile_data.at(point).find_map(|tile| tile.property(name))
    }

    /// What the file places on all of them.
    pub(crate) fn objects(&self) -> Vec<&MapObject> {
        self.screens.iter().flat_map(Screen::objects).collect()
    }

    /// The screen called `name`.
    pub fn screen_named(&self, name: &str) -> Option<&Screen> {
        self.screen_index(name).map(|index| &self.screens[index])
    }

    /// Whether monsters should appear at random. A world file can say `spawning = false`.
    pub fn spawning(&self) -> bool {
        self.facts.settings.spawning.unwrap_or(true)
    }

    /// How many defeats win under the default rules: 100 unless a world file says otherwise. 0 means none do.
    pub fn defeats_to_win(&self) -> u32 {
        self.facts.settings.defeats_to_win.unwrap_or(100)
    }

    /// The index of the screen called `name`, or failing that of one that is spelt nearly so, or was called so.
    pub(crate) fn screen_index(&self, name: &str) -> Option<usize> {
        let names = || self.screens.iter().map(Screen::name);
        names()
            .position(|known| known == name)
            .or_else(|| names().position(|known| loose_name(known) == loose_name(name)))
            .or_else(|| self.screens.iter().position(|screen| screen.plan.was.iter().any(|former| former == name)))
    }

    /// What `object` is made into on `screen`, if the game knows its type.
    pub(in crate::sim) fn make_on(
        &self,
        screen: &ScreenPlan,
        object: &MapObject,
        forgiving: bool,
    ) -> Result<Option<Behavior>> {
        let made = self.can_make(&object.class).then(|| self.make_placed(object, forgiving)).transpose();
        made.map_err(|fault| Error::new(format!("on screen {:?}: {}", screen.name, fault.message)))
    }
}

impl World {
    /// How many ticks ago the player came onto this screen or jumped across it: 1 in the first tick there.
    pub fn since_arrival(&self) -> u64 {
        self.now().saturating_sub(self.facts.arrival.0)
    }

    /// Where the player came onto this screen, or last jumped to on it.
    pub fn arrival_point(&self) -> Vec2 {
        self.facts.arrival.1
    }

    /// The screen and the position where the default rules bring a defeated player back, if any.
    pub fn checkpoint(&self) -> Option<(&str, Vec2)> {
        let (screen, position) = self.facts.checkpoint?;
        Some((self.screens.get(screen)?.name(), position))
    }
}

/// The last change of screen, for drawing it. The game does not wait for it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Slide {
    /// The index of the screen that was left.
    pub from: usize,
    /// Where the player was on it.
    pub left_from: Vec2,
    /// The side by which they left, or `None` for a jump.
    pub side: Option<Direction>,
    /// The tick of the change.
    pub at: u64,
}
