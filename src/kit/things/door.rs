//! Doors: locked, or following flags, or shut until the fight is over.

use super::condition::{raise, raising};
use super::tile::{self, Push};
use super::trap::Room;
use super::{Condition, drops, is_fresh};
use crate::content::{NameKind, Names, Workings};
use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// `door` and `boss_door`: fills its tile while it is shut, and never shuts on anybody.
///
/// Like doors side by side are one wide doorway, which takes one key.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Door {
    /// Whether the player must walk into it with a key, which is used up. Unset, it is locked unless it has a `when`.
    pub locked: Option<bool>,
    /// The item that unlocks it.
    pub key: String,
    /// It is open while this holds. A locked one also needs its key.
    pub when: Condition,
    /// Whether it never shuts again. That is always so once it has been unlocked or its screen `cleared`.
    pub stays_open: bool,
    /// Whether it stands open until the player has come through, and only then follows `when`.
    /// It is shut only while what the player needs for `when` is inside with them.
    pub trap: bool,
    /// The flag that it sets when it opens.
    pub sets: String,
    /// A sheet with the animations `locked`, `boss`, `shut` and `open`.
    pub sprite: String,
    #[serde(skip_serializing_if = "is_fresh")]
    state: State,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct State {
    /// Unset until it first opens or shuts.
    open: Option<bool>,
    /// The tick in which the player set foot in a trap.
    sprung: Option<u64>,
    /// Whether it is open for good.
    done: bool,
    push: Push,
}

impl Default for Door {
    fn default() -> Self {
        Door {
            locked: None,
            key: "key".to_owned(),
            when: Condition::default(),
            stays_open: false,
            trap: false,
            sets: String::new(),
            sprite: "door".to_owned(),
            state: State::default(),
        }
    }
}

impl Door {
    /// A door that one `key` unlocks.
    pub fn locked_by(key: &str) -> Self {
        Door { locked: Some(true), key: key.to_owned(), ..Door::default() }
    }

    /// A door that is open while `when` holds.
    pub fn open_when(when: Condition) -> Self {
        Door { locked: Some(false), when, ..Door::default() }
    }

    /// Whether it can be walked through.
    pub fn is_open(&self) -> bool {
        self.state.open.unwrap_or(!self.has_lock() && (self.when.is_empty() || self.trap))
    }

    /// Opens the locked door `id` for good, with all its leaves, and takes no key.
    pub(crate) fn force(cx: &mut Context, id: Id) {
        let leaves = cx.behavior::<Door>(id).map(|door| door.other_leaves(cx, id));
        leaves.into_iter().flatten().map(|leaf| leaf.id()).chain([id]).for_each(|leaf| unlock(cx, leaf));
    }

    /// Whether it is a trap that can still shut.
    pub(super) fn is_set_trap(&self) -> bool {
        self.trap && !self.has_lock() && !self.state.done && !self.when.is_empty()
    }

    /// Whether it takes a key.
    pub(super) fn has_lock(&self) -> bool {
        self.locked.unwrap_or(self.when.is_empty())
    }

    fn latches(&self) -> bool {
        self.has_lock() || self.stays_open || self.when.needs_clear_screen()
    }

    /// Opens or shuts it, with a noise unless the player has only just come.
    fn swing(&mut self, cx: &mut Context, open: bool) {
        if self.is_open() != open {
            self.state.open = Some(open);
            cx.set_stats(cx.me().id(), self.stats());
            if !open {
                drops::uncover(cx, tile::mine(cx), false);
            }
            if !tile::just_arrived(cx) {
                // It tells the player that a puzzle is solved, so it carries far.
                cx.play_sound_with("door", crate::SoundStyle::new().at(cx.me().position()).with_range(4000.0));
                cx.particles(Particles::new(tile::DUST).with_count(10), cx.me().position());
                cx.shake(1.5);
            }
        }
    }

    fn open(&mut self, cx: &mut Context) {
        self.swing(cx, true);
        self.state.done = self.latches();
        raise(cx, &self.sets);
    }

    /// Unlocks it if the player is walking into it with the key.
    fn try_key(&mut self, cx: &mut Context) {
        if self.state.push.feel(cx).is_none() {
            return;
        }
        if !self.when.holds(cx) {
            tile::refuse(cx, "It will not budge");
        } else if cx.take(&self.key, 1) {
            self.open(cx);
            self.other_leaves(cx, cx.me().id()).into_iter().for_each(|leaf| unlock(cx, leaf.id()));
        } else {
            tile::refuse(cx, &format!("It needs {}", cx.describe_item(&self.key, 1)));
        }
    }

    /// Has a sprung trap be shut just while everybody is inside. Gives the next wake-up if it is waiting for that.
    fn work_trap(&mut self, cx: &mut Context) -> Option<Wake> {
        let (me, player) = (cx.me(), cx.player().position());
        let leaves = self.other_leaves(cx, me.id()).into_iter().chain([me]);
        let leaves: Vec<Rect> = leaves.map(|leaf| tile::at(cx, leaf.position())).collect();
        // It waits for a step more, so that it does not shut in the face of one who turns back.
        let is_in_use = |&leaf: &Rect| leaf.grown(leaf.size.x).contains(player) || tile::is_occupied(cx, leaf);
        if self.is_open() && leaves.iter().any(is_in_use) {
            return Some(Wake::NextTick);
        }
        let mut room = Room::new(cx, me.id());
        if self.is_open() && room.is_undecided() {
            return Some(Wake::NextTick);
        } else if self.is_open() && room.has_turned_back(&leaves, &self.when) {
            self.state.sprung = None;
            return None;
        }
        let shuts = room.holds_all_for(&self.when);
        self.swing(cx, !shuts);
        (!shuts).then_some(Wake::After(between_looks(cx)))
    }

    /// Springs an open trap whose tile the player has slipped onto without touching it.
    pub(super) fn spring_trodden(cx: &mut Context) {
        let player = cx.player();
        for body in cx.all::<Door>() {
            let untouched =
                tile::at(cx, body.position()).contains(player.position()) && !cx.touching(body.id(), player.id());
            let door = cx.behavior::<Door>(body.id()).filter(|door| door.is_set_trap() && door.state.sprung.is_none());
            if let Some(door) = door.filter(|_| untouched) {
                door.other_leaves(cx, body.id()).into_iter().chain([body]).for_each(|leaf| spring(cx, leaf.id()));
            }
        }
    }

    /// Now and then, wakes a shut trap that somebody has got out of.
    pub(super) fn wake_escaped_traps(cx: &mut Context) {
        if !cx.now().is_multiple_of(between_looks(cx)) {
            return;
        }
        for body in cx.all::<Door>() {
            let door = cx.behavior::<Door>(body.id()).filter(|door| door.is_set_trap() && !door.is_open());
            if door.is_some_and(|door| !Room::new(cx, body.id()).holds_all_for(&door.when)) {
                cx.wake(body.id(), Wake::NextTick);
            }
        }
    }
}

/// How many ticks lie between two looks of a trap at who is inside. A horde is looked over less often.
fn between_looks(world: &World) -> u64 {
    16 * (1 + world.monster_count() as u64 / 256)
}

/// Springs the trap door `id`, whose hook this is not.
fn spring(cx: &mut Context, id: Id) {
    let now = cx.now();
    if let Some(door) = cx.behavior_mut::<Door>(id) {
        door.state.sprung = Some(now);
        cx.wake(id, Wake::NextTick);
    }
}

/// Opens the locked door `id` for good, with the leaf whose hook this is.
fn unlock(cx: &mut Context, id: Id) {
    let Some(door) = cx.behavior_mut::<Door>(id) else { return };
    (door.state.open, door.state.done) = (Some(true), true);
    let (stats, sets) = (door.stats(), door.sets.clone());
    cx.set_stats(id, stats);
    raise(cx, &sets);
}

impl Entity for Door {
    fn stats(&self) -> Stats {
        if self.is_open() { tile::flat().with_radius(8.0) } else { tile::filling() }
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        if self.state.done {
            return Wake::Never;
        }
        if self.has_lock() {
            self.try_key(cx);
            return if self.state.push.is_touched() { Wake::NextTick } else { Wake::Never };
        }
        // A trap opens for a player who comes back, or they could never finish what is inside.
        if self.state.sprung.take_if(|tick| *tick <= tile::visit(cx)).is_some() {
            self.swing(cx, true);
        }
        if self.when.holds(cx) {
            self.open(cx);
        } else if self.trap {
            if let Some(wake) = self.state.sprung.and_then(|_| self.work_trap(cx)) {
                return wake;
            }
        } else if self.is_open() {
            if tile::is_occupied(cx, tile::mine(cx)) {
                return Wake::NextTick;
            }
            self.swing(cx, false);
        }
        self.when.watch(cx)
    }

    fn on_touch(&mut self, cx: &mut Context, _player: Body) {
        self.state.sprung = self.trap.then_some(cx.now());
        if self.is_set_trap() {
            self.other_leaves(cx, cx.me().id()).into_iter().for_each(|leaf| spring(cx, leaf.id()));
        }
        if self.has_lock() && !self.state.done {
            self.try_key(cx);
        }
        cx.wake(cx.me().id(), Wake::NextTick);
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let pose = match (self.is_open(), self.has_lock()) {
            (true, _) => "open",
            (false, true) if self.key == "boss_key" => "boss",
            (false, true) => "locked",
            (false, false) => "shut",
        };
        // An arch is seen from the front, so it belongs only in a wall that runs from left to right.
        let step = Vec2::new(view.screen().tile_size().x, 0.0);
        let in_wall = || [step, -step].iter().all(|&step| view.ground(view.me().position() + step) == Ground::Wall);
        if !self.is_open() || in_wall() {
            tile::draw_pose(view, canvas, &self.sprite, pose);
        } else {
            let sill = tile::at(view, view.me().position()).grown(-view.scale());
            canvas.outline(sill.top_left, sill.size, Color::BLACK.faded(0.25));
        }
    }

    fn role(&self) -> Role {
        let workings = Workings::Door { is_trap: self.is_set_trap(), latches: self.latches() };
        let role = raising(self.when.role(), &self.sets).working(workings);
        if self.state.done {
            Role::new().working(Workings::Reserved)
        } else if self.has_lock() {
            role.spends_item(&self.key, 1).blocks_until_used()
        } else if self.when.is_empty() {
            role.used_from_anywhere()
        } else if self.trap {
            role.assuming("a door that shuts behind the player can be opened again from inside")
        } else if self.latches() {
            role.used_from_anywhere().blocks_until_used()
        } else {
            role.blocks_unless_needs_met()
        }
    }

    fn names(&self) -> Names {
        self.when
            .names("when")
            .uses("key", NameKind::Item, &self.key)
            .provides("sets", NameKind::Flag, &self.sets)
            .uses("sprite", NameKind::Sprite, &self.sprite)
    }
}
