//! What a ground does to those who walk on it.

use super::{NameKind, Names, Row, rows::table};
use crate::base::{Direction, Vec2};
use serde::{Deserialize, Serialize};
use std::sync::LazyLock;

/// A row of `[grounds]`, which a tile names as its `ground`. Each field is the key of the same name.
///
/// ```
/// use adventure::{Game, catalog::GroundRow};
///
/// let mut bog = GroundRow::default();
/// (bog.speed, bog.damage) = (0.5, 2);
///
/// let mut game = Game::new();
/// game.define_ground("bog", bog)?;
/// # Ok::<(), adventure::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct GroundRow {
    /// A walker's speed on it, as a share of their own.
    pub speed: f32,
    /// The share of a change of velocity that takes hold each tick. 1 is plain floor.
    pub grip: f32,
    /// How it carries a walker along, in pixels a second.
    pub push: Vec2,
    /// The health that it takes at the first step, and again `every` so many ticks. For a hole, that a fall takes.
    pub damage: u32,
    /// How many ticks pass between two of those hits.
    pub every: u64,
    /// What its hits are tagged with. With a tag it strikes even if it does no damage.
    pub tag: String,
    /// An item, or an ability that one grants. Without that it stops a walker, as water does.
    pub needs: String,
    /// Whether a player who can swim does so in it.
    pub swim: bool,
    /// Whether it is a hole.
    pub falls: bool,
    /// The screen that a hole drops the player to, in place of the one `below` its own.
    pub to: String,
    /// It is hopped over toward this side, and is a wall from every other.
    pub ledge: Option<Direction>,
    /// So many ticks after it is trodden on, it turns `into` another, until the player next arrives. With 0 it lasts.
    pub crumbles: u64,
    /// The ground that it turns into.
    pub into: String,
    /// The picture of a tile that has none of its own.
    pub sprite: String,
    /// What is drawn over that picture where the tile to the north is another ground.
    pub rim: String,
    /// What is played over it as it crumbles.
    pub cracks: String,
    /// What is drawn over a walker's feet.
    pub cover: String,
    /// The sound of the player's steps.
    pub sound: String,
}

impl Default for GroundRow {
    fn default() -> Self {
        GroundRow::PLAIN
    }
}

impl GroundRow {
    /// Floor that does nothing.
    pub(crate) const PLAIN: GroundRow = GroundRow {
        speed: 1.0,
        grip: 1.0,
        push: Vec2::ZERO,
        damage: 0,
        every: 60,
        tag: String::new(),
        needs: String::new(),
        swim: false,
        falls: false,
        to: String::new(),
        ledge: None,
        crumbles: 0,
        into: String::new(),
        sprite: String::new(),
        rim: String::new(),
        cracks: String::new(),
        cover: String::new(),
        sound: String::new(),
    };

    /// The name of the built-in ledge that is hopped toward `side`.
    pub(crate) fn ledge_toward(side: Direction) -> String {
        format!("ledge_{}", side.name())
    }

    /// The name of the ground that it crumbles into.
    pub(crate) fn remains(&self) -> &str {
        if self.into.is_empty() { "hole" } else { &self.into }
    }

    /// Whether nobody would step on it by choice.
    pub(crate) fn is_harmful(&self) -> bool {
        self.falls || self.damage > 0
    }

    /// Whether a player who has fallen can be put back on it.
    pub(crate) fn is_restful(&self) -> bool {
        !self.is_harmful() && self.crumbles == 0 && self.push == Vec2::ZERO && self.ledge.is_none()
    }
}

impl Row for GroundRow {
    table!(grounds, "ground");

    fn built_in() -> &'static [(String, Self)] {
        static ROWS: LazyLock<Vec<(String, GroundRow)>> = LazyLock::new(rows);
        &ROWS
    }

    fn fault(&self) -> Option<(&'static str, String)> {
        let faults = [
            ("speed", (0.01..=16.0).contains(&self.speed), "\"speed\" is a share of a walker's own, from 0.01 to 16"),
            ("grip", (0.001..=1.0).contains(&self.grip), "\"grip\" must be from 0.001 to 1, which is plain floor"),
            ("push", self.push.length() <= 2000.0, "\"push\" must be at most 2000 pixels a second"),
            ("every", self.every > 0, "\"every\" must be 1 tick or more"),
            ("to", self.to.is_empty() || self.falls, "only a hole leads \"to\" a screen; add falls = true"),
            ("into", self.into.is_empty() || self.crumbles > 0, "it never turns \"into\" another; add crumbles = 40"),
        ];
        faults.into_iter().find(|(_, is_right, _)| !is_right).map(|(key, _, why)| (key, why.to_owned()))
    }

    fn names(&self) -> Names {
        let sprites = [("sprite", &self.sprite), ("rim", &self.rim), ("cracks", &self.cracks), ("cover", &self.cover)];
        let names = sprites.iter().fold(Names::new(), |names, (key, name)| names.uses(key, NameKind::Sprite, name));
        names.provides("tag", NameKind::Tag, &self.tag).uses("to", NameKind::Screen, &self.to).uses(
            "sound",
            NameKind::Sound,
            &self.sound,
        )
    }
}

/// The framework's rows.
fn rows() -> Vec<(String, GroundRow)> {
    let (plain, ripple) = (|| GroundRow::PLAIN, || "grounds/ripple".to_owned());
    let deep = || GroundRow { speed: 0.65, grip: 0.2, needs: "swim".into(), swim: true, cover: ripple(), ..plain() };
    let single = [
        ("mud", GroundRow { speed: 0.5, sound: "wade".into(), ..plain() }),
        ("ice", GroundRow { speed: 1.15, grip: 0.04, ..plain() }),
        ("lava", GroundRow { speed: 0.5, damage: 20, tag: "fire".into(), sound: "sizzle".into(), ..plain() }),
        ("shallows", GroundRow { speed: 0.8, cover: ripple(), sound: "wade".into(), ..plain() }),
        (
            "tall_grass",
            GroundRow { speed: 0.8, cover: "grounds/grass_cover".into(), sound: "rustle".into(), ..plain() },
        ),
        ("deep_water", deep()),
        ("hole", GroundRow { falls: true, damage: 5, rim: "grounds/hole_rim".into(), ..plain() }),
        ("crumbling", GroundRow { crumbles: 36, cracks: "grounds/cracking".into(), ..plain() }),
    ];
    let mut rows = Vec::from_iter(single.map(|(name, row)| (name.to_owned(), row)));
    for side in Direction::ALL {
        rows.push((format!("belt_{}", side.name()), GroundRow { push: side.vector() * 48.0, ..plain() }));
        rows.push((format!("current_{}", side.name()), GroundRow { push: side.vector() * 48.0, ..deep() }));
        rows.push((GroundRow::ledge_toward(side), GroundRow { ledge: Some(side), ..plain() }));
    }
    rows.iter_mut().for_each(|(name, row)| row.sprite = format!("grounds/{name}"));
    rows.push(("floor".to_owned(), plain()));
    rows
}
