//! All that there is in a game, to read.

use crate::base::{Direction, Scratch, Vec2};
use crate::content::RuleSettings;
use crate::sim::Catalog;
use crate::sim::store::{Bodies, Lookup, Marks, PLAYER_ROW};
use crate::sim::{Behavior, Fallen, TypeTable};
use crate::sim::{Body, Button, Effects, Id, Input, Kind, Menu, Monster, NEVER, Outcome, Outside, Presses, Progress};
use crate::sim::{Rules, Screen, Side, Slide, Stats};
use crate::space::FlowField;
use serde::{Deserialize, Serialize};
use std::any::{Any, TypeId};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::fmt;
use std::sync::Arc;

/// The state of a game, to read. [`Context`](crate::sim::Context) and [`View`](crate::sim::View) both deref to it.
///
/// Lists and counts cover the player's screen, and an [`Id`] works on any.
#[derive(Clone)]
pub struct World {
    pub(crate) facts: Facts,
    pub(crate) screens: Arc<[Screen]>,
    /// The bodies of the player's screen.
    pub(crate) here: Bodies,
    /// Those of each other screen, shared between snapshots. The player's screen has `None`.
    pub(crate) elsewhere: Vec<Option<Arc<Bodies>>>,
    pub(crate) types: TypeTable,
    pub(crate) prototype_monster: Box<dyn Monster>,
    /// The program's own prototype monster, while a row of `[types]` has replaced it.
    pub(crate) replaced_monster: Option<Box<dyn Monster>>,
    /// `None` during their own hooks.
    pub(crate) rules: Option<Box<dyn Rules>>,
    /// From the bottom up. `None` during its own update.
    pub(crate) menus: Vec<Option<Box<dyn Menu>>>,
    pub(crate) progress: Progress,
    pub(crate) outside: Outside,
    pub(crate) effects: Effects,
    /// The latest defeats, oldest first. They are only seen, so no save or snapshot has them.
    pub(in crate::sim) fallen: Scratch<VecDeque<Fallen>>,
    pub(crate) catalog: Arc<Catalog>,
    pub(in crate::sim) lookup: Scratch<RefCell<Lookup>>,
    /// The grounds that were last laid, if any.
    pub(in crate::sim) floor: Option<Arc<super::Floor>>,
    pub(in crate::sim) routes: Scratch<RefCell<super::floor::Routes>>,
    pub(in crate::sim) flow: Scratch<RefCell<FlowField>>,
}

/// The plain facts of a game. Saves store them as they are, so a new field needs a default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Facts {
    pub now: u64,
    /// The index of the player's screen.
    pub screen: usize,
    /// The last id that was given out.
    pub last_id: u64,
    /// The number of the last ticket that was issued.
    pub last_ticket: u64,
    pub defeated: u32,
    pub outcome: Option<Outcome>,
    /// What the person at the keys holds, and held a tick before.
    pub input: Input,
    pub input_before: Input,
    /// What the player's body obeys in place of `input`, during a scene.
    pub puppet: Option<Input>,
    pub rules_started: bool,
    pub settings: RuleSettings,
    pub menu_age: u64,
    /// The screen and the position that the player goes to when this tick ends.
    pub journey: Option<(usize, Vec2)>,
    /// The tick in which the player came onto this screen, and where.
    pub arrival: (u64, Vec2),
    /// The screen and the position where a defeated player comes back.
    pub checkpoint: Option<(usize, Vec2)>,
    /// Whether the player is to use what is in front of them.
    pub interacting: bool,
    /// The bodies to wake when a flag or an item changes.
    pub watchers: Vec<Id>,
    /// These three follow from earlier ticks, and no hash has them.
    #[serde(skip)]
    pub presses: Presses,
    /// The body that is playing a scene. It goes where the player goes, and keeps them safe.
    pub director: Option<Id>,
    /// The entities that want to hear again of the player's touch.
    pub lingering: Vec<Id>,
    /// The rest is only seen and heard, and is left out of `state_hash`.
    pub view_size: Vec2,
    /// Whether the default rules leave the background bare.
    pub plain_background: bool,
    pub camera_focus: Option<Vec2>,
    pub slide: Option<Slide>,
    pub music: Option<String>,
}

/// Where a body is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub screen: usize,
    pub row: usize,
}

/// Where a row is packed into a number with something else, it takes this many low bits.
pub(crate) const ROW_BITS: u32 = 28;
/// Those bits.
pub(crate) const ROW_MASK: u64 = (1 << ROW_BITS) - 1;

impl fmt::Debug for World {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut summary = f.debug_struct("World");
        summary.field("now", &self.now()).field("screen", &self.screen().name());
        summary.field("monsters", &self.monster_count()).field("outcome", &self.outcome()).finish_non_exhaustive()
    }
}

impl World {
    /// The number of this tick: 0 before the first, and 1 during it. It stands still in a menu.
    #[inline]
    pub fn now(&self) -> u64 {
        self.facts.now
    }

    /// The player's body.
    #[inline]
    pub fn player(&self) -> Body {
        self.here.body(PLAYER_ROW)
    }

    /// The body with this id, unless it has been removed.
    #[inline]
    pub fn get(&self, id: Id) -> Option<Body> {
        self.read(id, Bodies::body)
    }

    /// The monsters, oldest first.
    pub fn monsters(&self) -> Vec<Body> {
        self.bodies_where(|row| self.here.figures[row].kind == Kind::Monster)
    }

    /// How many monsters there are.
    #[inline]
    pub fn monster_count(&self) -> usize {
        self.here.monsters
    }

    /// Every body, the player first and then the oldest.
    pub fn bodies(&self) -> Vec<Body> {
        self.bodies_where(|_| true)
    }

    /// The bodies whose type is `T`, oldest first.
    pub fn all<T: 'static>(&self) -> Vec<Body> {
        let Some(number) = self.types.find(TypeId::of::<T>()) else { return Vec::new() };
        self.bodies_where(|row| self.here.vitals[row].type_number == number)
    }

    /// The bodies whose type is `T` on every screen, in the order of the screens.
    pub fn everywhere<T: 'static>(&self) -> Vec<Body> {
        let number = self.types.find(TypeId::of::<T>());
        let rows =
            (0..self.screens.len()).map(|screen| self.on(screen)).flat_map(|all| all.rows().map(move |row| (all, row)));
        rows.filter(|&(all, row)| Some(all.vitals[row].type_number) == number).map(|(all, row)| all.body(row)).collect()
    }

    /// Whether the body with this id is a `T`.
    pub fn is<T: 'static>(&self, id: Id) -> bool {
        let number = self.read(id, |bodies, row| bodies.vitals[row].type_number);
        number.is_some() && number == self.types.find(TypeId::of::<T>())
    }

    /// The `T` behind a body. It is `None` during that body's own hooks, which have `self`.
    #[doc(alias = "behaviour")]
    pub fn behavior<T: 'static>(&self, id: Id) -> Option<&T> {
        self.behavior_of(id)?.as_any().downcast_ref()
    }

    /// The rules, if they are a `T`. It is `None` during their own hooks.
    pub fn rules<T: Rules>(&self) -> Option<&T> {
        (self.rules.as_deref()? as &dyn Any).downcast_ref()
    }

    /// A clone of the monster that appears next.
    pub fn prototype_monster(&self) -> Box<dyn Monster> {
        self.prototype_monster.clone()
    }

    /// How many monsters have been defeated, on all screens.
    #[inline]
    pub fn defeated(&self) -> u32 {
        self.facts.defeated
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.facts.outcome
    }

    /// The stats that a body has now, in [base pixels](Self::scale).
    pub fn stats(&self, id: Id) -> Option<Stats> {
        self.read(id, Bodies::stats).map(|stats| stats.unscaled(self.scale()))
    }

    /// Whose side a body is on.
    pub fn side(&self, id: Id) -> Option<Side> {
        self.read(id, |bodies, row| bodies.vitals[row].side)
    }

    /// For how many ticks a body has been there.
    pub fn age(&self, id: Id) -> Option<u64> {
        let place = self.place(id)?;
        Some(self.clock(place.screen).saturating_sub(self.on(place.screen).vitals[place.row].born))
    }

    /// How many ticks ago a body last lost health, if it ever has.
    pub fn since_hurt(&self, id: Id) -> Option<u64> {
        let place = self.place(id)?;
        let hurt_at = self.on(place.screen).vitals[place.row].hurt_at;
        (hurt_at != NEVER).then(|| self.clock(place.screen).saturating_sub(hurt_at))
    }

    /// Whether a wall or a side of the screen cut a body's last move short.
    pub fn hit_wall(&self, id: Id) -> bool {
        self.read(id, |bodies, row| bodies.figures[row].marks.has(Marks::STOPPED)).unwrap_or(false)
    }

    /// What is held in this tick. A button that has closed a menu counts again once it has been let go.
    #[inline]
    pub fn input(&self) -> Input {
        self.puppet().unwrap_or_else(|| self.unspent_input())
    }

    /// Whether `button` went down in this tick.
    pub fn pressed(&self, button: Button) -> bool {
        match self.puppet() {
            Some(puppet) => puppet.held(button),
            None => self.facts.input.held(button) && !self.facts.input_before.held(button),
        }
    }

    /// Whether Attack or Interact went down in this tick, or a menu was clicked: the "yes" of a menu.
    pub fn confirmed(&self) -> bool {
        self.pressed(Button::Attack) || self.pressed(Button::Interact) || self.menu_is_open() && self.input().is_click()
    }

    /// The way that the movement keys or the stick were pushed in this tick, for a menu's cursor.
    pub fn pressed_direction(&self) -> Option<Direction> {
        self.input().way().filter(|&now| self.puppet().is_some() || self.facts.input_before.way() != Some(now))
    }

    /// What stands in for the keys, if anything does. A menu always has the real ones.
    #[inline]
    fn puppet(&self) -> Option<Input> {
        self.facts.puppet.filter(|_| !self.menu_is_open())
    }

    fn bodies_where(&self, wanted: impl Fn(usize) -> bool) -> Vec<Body> {
        self.here.rows().filter(|&row| wanted(row)).map(|row| self.here.body(row)).collect()
    }

    /// The behaviour of a body, unless it is out in a hook.
    pub(crate) fn behavior_of(&self, id: Id) -> Option<&Behavior> {
        let place = self.place(id)?;
        self.on(place.screen).minds[place.row].behavior.as_ref()
    }

    #[inline]
    fn read<T>(&self, id: Id, read: impl FnOnce(&Bodies, usize) -> T) -> Option<T> {
        self.place(id).map(|place| read(self.on(place.screen), place.row))
    }

    /// Where the body with this id is kept.
    pub(crate) fn place(&self, id: Id) -> Option<Place> {
        let found = |screen: usize| self.on(screen).find(id).map(|row| Place { screen, row });
        found(self.facts.screen)
            .or_else(|| (0..self.elsewhere.len()).filter(|&other| other != self.facts.screen).find_map(found))
    }

    /// Where the player is kept.
    #[inline]
    pub(crate) fn player_place(&self) -> Place {
        Place { screen: self.facts.screen, row: PLAYER_ROW }
    }

    /// The bodies of a screen.
    #[inline]
    pub(crate) fn on(&self, screen: usize) -> &Bodies {
        if screen == self.facts.screen { &self.here } else { self.elsewhere[screen].as_deref().unwrap_or(&self.here) }
    }

    /// The bodies of a screen, to change.
    #[inline]
    pub(crate) fn on_mut(&mut self, screen: usize) -> &mut Bodies {
        if screen == self.facts.screen {
            return &mut self.here;
        }
        self.elsewhere[screen].as_mut().map_or(&mut self.here, Arc::make_mut)
    }

    /// What time it is on a screen. Where the player is not, it is still the tick in which they left.
    #[inline]
    pub(crate) fn clock(&self, screen: usize) -> u64 {
        if screen == self.facts.screen { self.facts.now } else { self.on(screen).left_at }
    }
}

impl World {
    /// Whether a menu is open, so that the clock stands still.
    pub fn menu_is_open(&self) -> bool {
        !self.menus.is_empty()
    }

    /// The menu on top, if it is a `T`. It is `None` during that menu's own update.
    pub fn menu<T: Menu>(&self) -> Option<&T> {
        (self.menus.last()?.as_deref()? as &dyn std::any::Any).downcast_ref()
    }

    /// For how many ticks the menu on top has been there.
    pub fn menu_age(&self) -> u64 {
        self.facts.menu_age
    }
}
