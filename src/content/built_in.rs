//! The items and weathers that every game begins with. They are rows like any other, and a game can replace each.

use super::{Attack, Item, Items};
use crate::base::Vec2;
use crate::draw::Weather;
use std::sync::{Arc, LazyLock};

/// The weapon of a player who has not been told what they hold.
pub(crate) const DEFAULT_WEAPON: &str = "sword";
/// What the default rules' monsters leave at random, and the end screen counts.
pub(crate) const MONEY: &str = "coin";

/// The rows.
pub(crate) fn items() -> Arc<Items> {
    static ITEMS: LazyLock<Arc<Items>> = LazyLock::new(|| Arc::new(Items::default().with(rows())));
    ITEMS.clone()
}

/// The rows of `[weathers]`.
pub(crate) fn weathers() -> &'static [(String, Weather)] {
    static WEATHERS: LazyLock<[(String, Weather); 3]> = LazyLock::new(|| {
        let row = |name: &str, count, [x, y]: [f32; 2], sway, ticks, splash: &str| {
            let (sprite, splash, velocity) = (format!("weather/{name}"), splash.to_owned(), Vec2::new(x, y));
            (name.to_owned(), Weather { sprite, count, velocity, sway, ticks, splash, ..Weather::default() })
        };
        [
            row("rain", 130, [-70.0, 280.0], 0.0, 26, "weather/splash"),
            row("snow", 150, [-6.0, 26.0], 5.0, 240, ""),
            row("leaves", 16, [-22.0, 20.0], 9.0, 300, ""),
        ]
    });
    &*WEATHERS
}

/// What the built-in weapon called `name` does, whatever a game has made of it.
pub(crate) fn attack(name: &str) -> Attack {
    items().attack(name).expect("the framework asks only for its own weapons").clone()
}

/// Each row with its name.
fn rows() -> impl Iterator<Item = (String, Item)> {
    let plain = Item::default;
    let counted = |icon: &str| Item { icon: icon.into(), ..plain() };
    let bow = Item {
        description: "Strikes from afar, and over water.".into(),
        shoots: "arrow".into(),
        tag: "arrow".into(),
        damage: Some(12),
        shot_speed: Some(240.0),
        ammo: "arrow".into(),
        supply: 15,
        ..plain()
    };
    let boomerang = Item {
        description: "Stuns monsters, and fetches things.".into(),
        throws: "boomerang".into(),
        stun: 75,
        ..plain()
    };
    let bomb = Item {
        description: "Blasts all that is near. Stand back!".into(),
        lays: "bomb/lit".into(),
        ammo: "bomb".into(),
        bundle: Some(3),
        ..plain()
    };
    let rows = [
        (DEFAULT_WEAPON, Item { swings: true, damage: Some(6), max_damage: 10, ..plain() }),
        ("bow", bow),
        ("arrow", Item { bundle: Some(5), ..plain() }),
        ("boomerang", boomerang),
        ("bomb", bomb),
        ("heart", Item { heal: 10, instant: true, pickup_sound: "heart".into(), ..plain() }),
        ("heart_container", Item { max_health: 10, instant: true, pickup_sound: "power".into(), ..plain() }),
        (MONEY, Item { pickup_sound: "coin".into(), ..counted("icons/coin") }),
        ("key", counted("icons/key")),
        ("boss_key", counted("icons/boss_key")),
    ];
    rows.into_iter().map(|(name, item)| (name.to_owned(), item))
}
