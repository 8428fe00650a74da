//! One thing of a world, or one part of how it works, as the model takes it.

use super::grounds::Feature;
use crate::base::{Rect, Vec2};
use crate::content::{Attack, Barrier, Role, Workings};
use crate::sim::{Id, Screen, Stats};
use crate::space::Gait;

/// What begins the name of a flag or an item that only the checker has.
const OWN: char = '\u{1}';

/// A name for a flag or an item that only the checker has. It belongs to the thing or the screen with this `number`.
pub(super) fn own_name(what: &str, number: usize) -> String {
    format!("{OWN}{what} {number}")
}

/// Whether `name` is such a one, and so is never shown.
pub(super) fn is_own_name(name: &str) -> bool {
    name.starts_with(OWN)
}

/// What a route calls choosing the answer that has these `words`.
pub(super) fn answering(words: &str) -> String {
    format!("answer {words:?} to")
}

/// A thing that the file places or that one of those spawns, or a part of one.
#[derive(Clone)]
pub(super) struct Placed {
    pub class: String,
    /// What scripts call it, or an empty text.
    pub name: String,
    /// A number that no other thing of the file has, and that its parts share.
    pub serial: usize,
    /// The number of the thing whose script it is, if it is one.
    pub owner: Option<usize>,
    /// Its body, in a game that is under way.
    pub id: Option<Id>,
    pub screen: usize,
    pub position: Vec2,
    /// Where its other leaves are, if it is a wide doorway, or its other cells if it is of the ground.
    pub leaves: Vec<Vec2>,
    pub role: Role,
    pub stats: Stats,
    /// Whether its screen is not cleared until it is used.
    pub monster: bool,
    /// Whether to use it is to defeat it: it is a monster, placed or spawned.
    pub is_foe: bool,
    /// Whether the file's reader has looked for the screen that it leads to.
    pub way_is_checked: bool,
    /// Its line and column in the file.
    pub place: Option<(u32, u32)>,
    pub trigger: Trigger,
    pub reach: Reach,
    /// What follows it, each by how much later it stands in the list. Of several, the player chooses one.
    pub then: Vec<usize>,
    /// Whether what follows it is not chosen: it is the first whose needs are met.
    pub branches: bool,
    /// Whether using it loses the game.
    pub loses: bool,
    /// Where using it walks the player.
    pub walk: Option<Vec2>,
    /// The weapons that can use it from afar, each with the item to hold for that, or an empty text.
    pub strikers: Vec<(String, Attack)>,
    /// What a route calls its use, where the role does not say.
    pub deed: Option<String>,
    /// Each item whose holder can also use it from some positions, and those.
    pub aids: Vec<(String, Vec<Vec2>)>,
    /// What it is, if it is of the ground.
    pub feature: Option<Feature>,
    /// It is there only under the outlooks that are wary, or only under the others.
    pub only_if_wary: Option<bool>,
}

/// What sets a thing off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Trigger {
    /// The player, by choice or by touch.
    #[default]
    Player,
    /// Nothing but that its needs are met.
    Latch,
    /// The same, once no other scene is playing.
    Scene,
    /// The player's coming onto its screen.
    Arrival,
    /// The thing that it follows.
    Sequel,
}

/// Where a thing is used from.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Reach {
    /// Within its circle, or beside it if it fills its tile.
    Usual,
    /// Beside its tile.
    Beside,
    /// On its tile, where that cannot be helped.
    Tile,
    /// At or beside any of these positions, by choice.
    Near(Vec<Vec2>),
    /// At any of these positions, by choice.
    At(Vec<Vec2>),
    /// Nowhere. As a barrier it fills its circle.
    Circle,
    /// Nowhere, and it fills nothing.
    Nowhere,
}

impl Placed {
    /// What is spawned at a position on a screen.
    pub fn spawned(class: String, (screen, position): (usize, Vec2), role: Role) -> Placed {
        Placed {
            class,
            name: String::new(),
            serial: usize::MAX,
            owner: None,
            id: None,
            screen,
            position,
            leaves: Vec::new(),
            role,
            // Whatever spawns it answers for being in a wall.
            stats: Stats::entity().with_gait(Gait::Ghostly),
            monster: false,
            is_foe: false,
            way_is_checked: false,
            place: None,
            trigger: Trigger::Player,
            reach: Reach::Usual,
            then: Vec::new(),
            branches: false,
            loses: false,
            walk: None,
            strikers: Vec::new(),
            deed: None,
            aids: Vec::new(),
            feature: None,
            only_if_wary: None,
        }
    }

    /// A part of this, which has `role` and is set off by `trigger`.
    pub fn part(&self, trigger: Trigger, role: Role) -> Placed {
        let part = Placed::spawned(self.class.clone(), (self.screen, self.position), role);
        let stats = self.stats.with_blocking(false);
        Placed {
            id: self.id,
            serial: self.serial,
            place: self.place,
            leaves: self.leaves.clone(),
            stats,
            way_is_checked: true,
            trigger,
            ..part
        }
    }

    /// The positions of all its tiles.
    pub fn tiles(&self) -> impl Iterator<Item = Vec2> {
        std::iter::once(self.position).chain(self.leaves.iter().copied())
    }

    /// What it covers of its `screen`: the tile or the cell at each of those.
    pub fn areas(&self, screen: &Screen) -> impl Iterator<Item = Rect> {
        let size = if self.feature.is_some() { screen.bare.cell_size() } else { screen.tile_size() };
        self.tiles().map(move |at| {
            Rect::new(Vec2::new((at.x / size.x).floor() * size.x, (at.y / size.y).floor() * size.y), size)
        })
    }

    /// How far it is from `point`. A thing of the ground counts from its nearest cell.
    pub fn distance(&self, point: Vec2) -> f32 {
        let cells = self.tiles().take(if self.feature.is_some() { usize::MAX } else { 1 });
        cells.map(|at| at.distance(point)).fold(f32::INFINITY, f32::min)
    }

    /// Whether it fills its tile when it is used.
    pub fn is_used_from_outside(&self) -> bool {
        self.reach == Reach::Beside
            || self.reach == Reach::Usual && matches!(self.role.barrier, Some(Barrier::Always | Barrier::UntilUsed))
    }

    /// Whether it is the start of a scene.
    pub fn is_scene(&self) -> bool {
        matches!(self.role.workings, Workings::Script(_))
    }

    /// Whether it needs `flag` to be `value`.
    pub fn reads(&self, flag: &str, value: bool) -> bool {
        self.role.reads(flag, value)
    }

    /// The flag that is set once it is no longer there.
    pub fn gone(&self) -> String {
        own_name("gone", self.serial)
    }

    /// Has it need what can never be had.
    pub fn forbid(&mut self) {
        self.role.needs_flags.push((own_name("never", 0), true));
    }
}
