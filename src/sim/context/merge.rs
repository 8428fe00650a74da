//! Carrying a game in progress over to a world file that has been edited since it began.

use crate::base::Result;
use crate::content::ScreenPlan;
use crate::content::WorldPlan;
use crate::sim::World;
use crate::sim::store::{Bodies, Marks, PLAYER_ROW, Row};
use crate::sim::{Context, Screen, Slide};
use std::sync::Arc;

/// Which screens lose their bodies, and get those that the file places.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Refill {
    /// Those that are new. A player's progress matters most.
    New,
    /// Also those where the file places other things than it did, or defines them otherwise. An author wants to see each edit.
    Changed,
}

impl Context {
    /// Whether any screen of `plan` has the name of one of this game's.
    pub(crate) fn shares_a_screen_with(&self, plan: &WorldPlan) -> bool {
        plan.screens.iter().any(|new| self.screens().iter().any(|old| old.name() == new.name))
    }

    /// Goes on with the screens of `plan`, matched by name. On an error nothing changes.
    ///
    /// A player whose screen is gone goes to the start. `forgiving` is that of `set_world`.
    pub(crate) fn merge_world(&mut self, plan: &WorldPlan, forgiving: bool, refill: Refill) -> Result<()> {
        let old = self.world.screens.clone();
        let mut defined = self.world.clone();
        defined.adopt_changes(plan.definitions.clone());
        let same_types = |screen: &ScreenPlan| {
            let row = |world: &World, class: &str| {
                let bundle = world.item(world.catalog.base_name(class)).and_then(|item| item.bundle);
                (world.catalog.type_row(class).map(|(row, _)| row.clone()), bundle)
            };
            refill == Refill::New || screen.objects.iter().all(|it| row(self, &it.class) == row(&defined, &it.class))
        };
        if old.iter().map(|screen| &screen.plan).eq(&plan.screens) && plan.screens.iter().all(same_types) {
            self.world.take_catalog_of(defined);
            return Ok(());
        }
        let twins: Vec<_> = plan.screens.iter().map(|new| old.iter().position(|old| old.name() == new.name)).collect();
        let is_kept = |(twin, new): (&Option<usize>, &ScreenPlan)| {
            twin.is_some_and(|twin| refill == Refill::New || old[twin].objects() == new.objects) && same_types(new)
        };
        let kept: Vec<bool> = twins.iter().zip(&plan.screens).map(is_kept).collect();
        let placed = defined.make_all_placed(plan, forgiving, |index| !kept[index])?;
        self.world.take_catalog_of(defined);
        let screens: Arc<[Screen]> = plan.screens.iter().cloned().map(Screen::new).collect();
        let new_index = |index: usize| twins.iter().position(|&twin| twin == Some(index));

        let homeless = new_index(self.facts.screen).is_none();
        if homeless {
            let name = self.screen().name().to_owned();
            self.warn(&format!("the world no longer has the screen {name:?}, so the player goes to the start"));
            self.enter(twins[plan.start_screen].unwrap_or(self.facts.screen), plan.start, None);
        }
        let (now, before) = (self.now(), self.facts.screen);
        let screen = new_index(before).unwrap_or(plan.start_screen);
        let mut elsewhere = Vec::new();
        for (index, new) in screens.iter().enumerate() {
            let bodies = match twins[index].filter(|_| kept[index]) {
                Some(twin) => carried_over(self.on(twin), self.clock(twin), &old[twin], new),
                None => Bodies::new(new, now),
            };
            elsewhere.push(Some(Arc::new(bodies)));
        }
        let mut player = row_of(&self.here, PLAYER_ROW);
        // At the start of a screen the player has stood nowhere yet, so any wall there is a new one.
        move_out_of_new_walls(&mut player, (!homeless).then_some(&old[before]), &screens[screen]);

        let world = &mut self.world;
        world.here = Arc::unwrap_or_clone(elsewhere[screen].take().expect("every screen has its bodies"));
        world.here.swap_player(player);
        let facts = &mut world.facts;
        if screens[screen].plan.music != old[before].plan.music {
            facts.music = screens[screen].plan.music.clone();
        }
        if refill == Refill::Changed {
            facts.settings = plan.rules;
        }
        for spot in [&mut facts.journey, &mut facts.checkpoint] {
            *spot = spot.and_then(|(screen, at)| Some((new_index(screen)?, at)));
        }
        facts.slide = facts.slide.and_then(|slide| Some(Slide { from: new_index(slide.from)?, ..slide }));
        (facts.screen, world.screens, world.elsewhere) = (screen, screens, elsewhere);
        self.restart_caches();
        for (screen, behavior, at) in placed {
            self.add(screen, behavior, at);
        }
        Ok(())
    }
}

/// A copy of a row.
fn row_of(bodies: &Bodies, row: usize) -> Row {
    Row {
        id: bodies.ids[row],
        figure: bodies.figures[row],
        mind: bodies.minds[row].clone(),
        vitals: bodies.vitals[row],
    }
}

/// `bodies`, but for the player, on the screen `new` in place of `old`. Their time is `clock`.
fn carried_over(bodies: &Bodies, clock: u64, old: &Screen, new: &Screen) -> Bodies {
    let mut carried = Bodies::new(new, clock);
    for row in bodies.rows().filter(|&row| row != PLAYER_ROW) {
        let mut row = row_of(bodies, row);
        move_out_of_new_walls(&mut row, Some(old), new);
        carried.push(row);
    }
    carried
}

/// Moves a body that does not fit on `new` to the nearest spot where it does. One that was in a wall
/// of `old` too, like a torch, is meant to be, and stays unless it would be off the screen.
fn move_out_of_new_walls(Row { figure, .. }: &mut Row, old: Option<&Screen>, new: &Screen) {
    let (at, radius, gait) = (figure.position, figure.radius, figure.gait);
    let is_on = |screen: &Screen| at.min(screen.size()) == at;
    let meant = old.is_some_and(|old| !old.bare.fits(at, radius, gait) && (is_on(new) || !is_on(old)));
    if !meant && !new.bare.fits(at, radius, gait) {
        let spot = new.bare.nearest_fit(at, radius, gait).unwrap_or(at);
        (figure.position, figure.moved_to, figure.before) = (spot, spot, spot);
        // It may now touch something, which is noticed only of a body that is new there and active.
        figure.radius_before = f32::NEG_INFINITY;
        figure.marks.set(Marks::RESTING, false);
    }
}
