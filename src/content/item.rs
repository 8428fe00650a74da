//! What an item is called, and what it does.

use super::{NameKind, Names};
use crate::base::Color;
use crate::draw::Light;
use serde::{Deserialize, Serialize};

/// A row of `[items]`. Each field is the key of the same name. Times are in ticks.
///
/// An item needs no row to be given, counted and spent. A row gives it words, a limit and a use.
///
/// ```
/// use adventure::{Game, catalog::Item};
///
/// let mut wand = Item::default();
/// (wand.shoots, wand.damage, wand.tag) = ("orb".into(), Some(4), "magic".into());
///
/// let mut game = Game::new();
/// game.define_item("wand", wand)?;
/// # Ok::<(), adventure::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Item {
    /// What one is called. Empty, it is the row's name, with spaces for underscores.
    pub name: String,
    /// What several are called. Empty, it is the regular English plural.
    pub plural: String,
    /// What goes before one, such as `the` or `some`. Unset, it is `a` or `an`, or nothing before a plural.
    pub article: Option<String>,
    /// What the inventory says of it.
    pub description: String,
    /// Its picture. Empty, it is the sprite with the row's name.
    pub sprite: String,
    /// With this small picture, the HUD counts it.
    pub icon: String,
    /// How many can be held. With 0 there is no limit.
    pub max: u32,
    /// How many a pickup gives that is placed under its name. Unset, it is 1.
    pub bundle: Option<u32>,
    /// What is heard when it is picked up. Empty, it is the usual chime.
    pub pickup_sound: String,

    /// The health that using one up gives.
    pub heal: u32,
    /// What using one up adds to the player's most health. That also heals them fully.
    pub max_health: u32,
    /// Whether it is used up as soon as it is got, and not from the inventory.
    pub instant: bool,

    /// Whether it is a weapon that cuts all in front.
    pub swings: bool,
    /// The sprite that it shoots straight ahead.
    pub shoots: String,
    /// The sprite that it throws, which fetches pickups and comes back.
    pub throws: String,
    /// The sprite that it lays down, which explodes and spares nobody.
    pub lays: String,
    /// The type that it spawns at the player's feet.
    pub spawns: String,
    /// Whether Attack uses it, and not Item. Unset, that is so of one that swings.
    pub on_attack: Option<bool>,
    /// The health that a hit takes. This and the other options that are unset follow from the kind of weapon.
    pub damage: Option<u32>,
    /// Where this is more than `damage`, a hit takes any amount from the one to the other.
    pub max_damage: u32,
    /// What its hits are tagged with, for a `tool` or a `weakness`. Empty, it is the row's name.
    pub tag: String,
    /// How hard a hit throws its target, in pixels a second.
    pub knockback: Option<f32>,
    /// How far it cuts, flies or blasts, in pixels.
    pub range: Option<f32>,
    /// How fast what it shoots or throws flies, in pixels a second.
    pub shot_speed: Option<f32>,
    /// How many bodies a shot passes through.
    pub pierce: u32,
    /// The light of what it shoots.
    pub shot_light: Option<Light>,
    /// For how long what it lays burns.
    pub fuse: Option<u64>,
    /// For how long a hit with its tag stuns the kit's monsters.
    pub stun: u64,
    /// How long must pass between two uses.
    pub cooldown: Option<u64>,
    /// The item of which each use takes one.
    pub ammo: String,
    /// How much of that comes with the weapon.
    pub supply: u32,
    /// What is heard when it is used.
    pub sound: Option<String>,

    /// While it is held, this is added to the damage of the player's weapons.
    pub damage_bonus: i32,
    /// While it is held, this is taken from each hit on the player, though never the last point.
    pub defence: u32,
    /// While it is held, this is added to the player's speed, in pixels a second.
    pub speed_bonus: f32,
    /// The light that it sheds while it is held, or lies on the floor.
    pub light: Option<Light>,
    /// While it is held, hits on the player with these tags are multiplied by so much.
    pub resists: super::Resistances,
    /// With this colour, such as `#4080ff`, the HUD shows it as a bar that is full at `max`.
    pub meter: String,
    /// How many come back each second, while the player holds something that uses it up and is not doing so.
    pub refill: u32,
    /// How many of its `ammo` each use takes. Unset, it is 1.
    pub cost: Option<u32>,
    /// The [abilities](crate::Ability) that the player has while they hold it.
    pub grants: Vec<String>,
    /// How fast its ability moves, in pixels a second.
    pub speed: Option<f32>,
    /// How long its ability takes.
    pub ticks: Option<u64>,
    /// The most `weight` that it lifts.
    pub strength: Option<u32>,
    /// A button of its own, from `custom0` to `custom15`. It then need not be taken in hand.
    pub button: String,
    /// The keys and the pad's buttons that work that one, until the player changes them.
    pub controls: Vec<String>,
}

impl Item {
    /// The keys that say what kind of weapon an item is. It has at most one.
    pub(crate) const WEAPON_KEYS: [&str; 5] = ["swings", "shoots", "throws", "lays", "spawns"];

    /// For each of [`Self::WEAPON_KEYS`], whether it has that.
    pub(super) fn weapon_keys(&self) -> [bool; 5] {
        [self.swings, !self.shoots.is_empty(), !self.throws.is_empty(), !self.lays.is_empty(), !self.spawns.is_empty()]
    }

    /// Whether it swings, shoots, throws, lays or spawns.
    pub fn is_weapon(&self) -> bool {
        self.weapon_keys().contains(&true)
    }

    /// The number of its own button, if it has one.
    pub(crate) fn own_button(&self) -> Option<u8> {
        let (word, number) = self.button.trim().split_at_checked("custom".len())?;
        number.parse().ok().filter(|&number| number < 16 && word.eq_ignore_ascii_case("custom"))
    }

    /// Whether one can be used up, for health.
    pub fn is_consumable(&self) -> bool {
        self.heal > 0 || self.max_health > 0
    }

    /// Whether holding it changes the player's damage, defence or speed.
    pub fn is_equipment(&self) -> bool {
        self.damage_bonus != 0 || self.defence > 0 || self.speed_bonus != 0.0 || !self.resists.is_empty()
    }

    /// Whether a second of the item called `name` adds nothing. That is so of equipment, and of a weapon that is not
    /// its own ammunition, unless its limit says otherwise.
    pub(crate) fn one_will_do(&self, name: &str) -> bool {
        self.max == 1
            || self.max == 0
                && ((self.is_weapon() || !self.grants.is_empty()) && self.ammo != name || self.is_equipment())
    }

    /// The row called `base`, as the start of one called `name`. It looks and strikes alike, and has its own words.
    pub(crate) fn inherited(mut self, base: &str, name: &str) -> Item {
        if base != name {
            let is_weapon = self.is_weapon();
            let or_base = |own: String, wanted: bool| if own.is_empty() && wanted { base.to_owned() } else { own };
            (self.sprite, self.tag) = (or_base(self.sprite, true), or_base(self.tag, is_weapon));
            (self.name, self.plural, self.article, self.icon) = Default::default();
            if self.ammo == base {
                name.clone_into(&mut self.ammo);
            }
        }
        self
    }

    /// The same item, to be given the keys `given` by a row that is like it. What those replace is forgotten.
    pub(crate) fn before_keys(mut self, given: impl Fn(&str) -> bool) -> Item {
        let is_weapon = Item::WEAPON_KEYS.into_iter().any(&given);
        if is_weapon || given("heal") || given("max_health") {
            let kept = Item::WEAPON_KEYS.into_iter().zip(self.weapon_keys()).any(|(key, has)| has && given(key));
            if self.is_weapon() && !kept {
                let on_attack = self.on_attack.or(self.swings.then_some(true)).filter(|_| is_weapon);
                let Item { name, plural, article, sprite, icon, max, bundle, pickup_sound, light, .. } = self;
                self = Item {
                    name,
                    plural,
                    article,
                    sprite,
                    icon,
                    max,
                    bundle,
                    pickup_sound,
                    light,
                    on_attack,
                    ..Item::default()
                };
            } else if is_weapon {
                (self.heal, self.max_health, self.instant) = (0, 0, false);
            }
        }
        if given("damage") {
            self.max_damage = 0;
        }
        if given("name") {
            (self.plural, self.article) = (String::new(), None);
        }
        self
    }

    /// The key at fault and why, if the row makes no sense.
    pub(crate) fn fault(&self) -> Option<(&'static str, String)> {
        let kinds = Item::WEAPON_KEYS.into_iter().zip(self.weapon_keys()).filter(|&(_, has)| has);
        let kinds: Vec<&str> = kinds.map(|(key, _)| key).collect();
        let numbers = [
            ("knockback", self.knockback),
            ("range", self.range),
            ("shot_speed", self.shot_speed),
            ("speed", self.speed),
        ];
        let of_abilities =
            [("speed", self.speed.is_some()), ("ticks", self.ticks.is_some()), ("strength", self.strength.is_some())];
        let rules = [
            (
                "meter",
                self.meter.is_empty() || Color::from_hex(&self.meter).is_some(),
                "\"meter\" is the colour of its bar, such as \"#4080ff\"",
            ),
            ("meter", self.meter.is_empty() || self.max > 0, "a meter needs a \"max\", at which its bar is full"),
            ("refill", self.refill == 0 || self.max > 0, "it would refill without end; add a \"max\""),
            ("cost", self.cost.is_none() || !self.ammo.is_empty(), "it has a \"cost\" but no \"ammo\" to pay it in"),
            (
                "ticks",
                self.ticks.is_none_or(|ticks| ticks <= 3600),
                "\"ticks\" must be at most 3600, which is a minute",
            ),
            (
                "button",
                self.button.is_empty() || self.own_button().is_some(),
                "\"button\" is one of custom0 to custom15",
            ),
            (
                "controls",
                self.controls.is_empty() || !self.button.is_empty(),
                "its \"controls\" need a button; add button = \"custom0\"",
            ),
        ];
        let of_weapons = [
            ("damage", self.damage.is_some()),
            ("tag", !self.tag.is_empty()),
            ("ammo", !self.ammo.is_empty()),
            ("cooldown", self.cooldown.is_some()),
            ("button", !self.button.is_empty()),
        ];
        if let [first, second, ..] = kinds[..] {
            Some((second, format!("it both {first} and {second}; a weapon does one of them")))
        } else if let Some((key, _)) = numbers.iter().find(|(_, n)| n.is_some_and(|n| !(0.0..=1e6).contains(&n))) {
            Some((key, format!("{key:?} must be a number from 0 to 1000000")))
        } else if !(-1e6..=1e6).contains(&self.speed_bonus) {
            Some(("speed_bonus", "\"speed_bonus\" must be a number from -1000000 to 1000000".to_owned()))
        } else if let Some((key, _)) =
            of_weapons.iter().find(|&&(_, has)| has && kinds.is_empty() && self.grants.is_empty())
        {
            Some((key, format!("it has {key:?} but is no weapon; add one of: {}", Item::WEAPON_KEYS.join(", "))))
        } else if let (Some(&kind), true) = (kinds.first(), self.is_consumable()) {
            Some((kind, "it is both a weapon and used up for health; make two items of it".to_owned()))
        } else if self.instant && !self.is_consumable() {
            Some(("instant", "it is instant but does nothing; add heal or max_health".to_owned()))
        } else if let Some((key, _)) = of_abilities.iter().find(|&&(_, has)| has && self.grants.is_empty()) {
            Some((key, format!("{key:?} is for an ability, and it grants none; add one, as in grants = \"jump\"")))
        } else {
            rules.into_iter().find(|(_, is_kept, _)| !is_kept).map(|(key, _, why)| (key, why.to_owned()))
        }
    }

    /// What its fields name.
    pub(crate) fn names(&self) -> Names {
        let sprites = [
            ("sprite", &self.sprite),
            ("icon", &self.icon),
            ("shoots", &self.shoots),
            ("throws", &self.throws),
            ("lays", &self.lays),
        ];
        let names =
            sprites.into_iter().fold(Names::new(), |names, (key, name)| names.uses(key, NameKind::Sprite, name));
        let names = if self.grants.is_empty() { names } else { names.provides("tag", NameKind::Tag, &self.tag) };
        let names = if self.supply > 0 { names.provides("ammo", NameKind::Item, &self.ammo) } else { names };
        names
            .and(self.resists.names("resists"))
            .uses("spawns", NameKind::Type, &self.spawns)
            .uses("ammo", NameKind::Item, &self.ammo)
            .uses("sound", NameKind::Sound, self.sound.as_deref().unwrap_or(""))
            .uses("pickup_sound", NameKind::Sound, &self.pickup_sound)
    }
}
