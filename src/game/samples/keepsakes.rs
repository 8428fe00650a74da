//! The public types that a game can keep in its own fields, and so in its saves.

use crate::prelude::*;
use crate::{MapObject, Value};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// A game's own state, with each variant of each such type, and each shape that serde has.
///
/// Its default is what the frozen save holds. A later type gets a struct of its own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Keepsakes {
    fight: Fight,
    stats: Stats,
    ticket: Ticket,
    object: MapObject,
    area: (Rect, Color),
    inputs: Vec<(Button, Input)>,
    directions: [Direction; 4],
    kinds: [Kind; 3],
    outcomes: [Outcome; 2],
    requests: [Request; 5],
    wakes: [Wake; 4],
    grounds: [(Ground, Gait, Side, Depth); 3],
    numbers: (i8, u64, i128, u128, f32, f64),
    options: [Option<Option<()>>; 3],
    by_pair: BTreeMap<(i32, i32), char>,
    shapes: [Shape; 2],
}

/// The variants that no public type has.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Shape {
    Tuple(u8, bool),
    Struct { side: u8 },
}

/// The variants that came after [`Keepsakes`].
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct LaterRequests(Request);

impl Default for LaterRequests {
    fn default() -> Self {
        LaterRequests(Request::Slots)
    }
}

impl Default for Keepsakes {
    fn default() -> Self {
        let [a, b, c] = [Vec2::new(1.5, -2.0), Vec2::new(3.0, 4.0), Vec2::new(0.0, 1.0)];
        #[rustfmt::skip]
        let monster = Body {
            id: Id(7), kind: Kind::Monster, position: a, velocity: b, heading: c, health: 5, max_health: 6, speed: 7.0, radius: 8.0,
        };
        let mut attack = Hit::new(9).with_knockback(10.0).with_cooldown(11).with_tag("fire").with_direction(c);
        attack.source = Some(Id(12));
        let stats = Stats::monster().with_max_health(13).with_speed(14.0).with_radius(15.0).with_invulnerability(16);
        let values =
            vec![Value::Nothing, Value::Bool(true), Value::Int(-17), Value::Float(0.1), Value::Text("é".into())];
        let properties = vec![("outer".to_owned(), Value::Table(vec![("inner".to_owned(), Value::List(values))]))];
        let named =
            [Button::Attack, Button::Item, Button::Interact, Button::Pause, Button::Inventory, Button::NextItem];
        let buttons = named.into_iter().chain([Button::Custom(0), Button::Custom(15)]);
        Keepsakes {
            fight: Fight { monster, attack, strike_back: Hit::new(18) },
            stats: stats.with_blocking(true).with_player_only(true).with_gait(Gait::Flying).with_depth(Depth::Air),
            ticket: Ticket::new(19, 20),
            object: MapObject {
                class: "pond".into(),
                name: "deep".into(),
                position: a,
                size: b,
                points: vec![c],
                properties,
            },
            area: (Rect::new(a, b), Color::rgba(21, 22, 23, 24)),
            inputs: buttons.map(|held| (held, Input::new().with_movement(-c).with_aim(c).with_button(held))).collect(),
            directions: [Direction::North, Direction::South, Direction::East, Direction::West],
            kinds: [Kind::Player, Kind::Monster, Kind::Entity],
            outcomes: [Outcome::Won, Outcome::Lost],
            requests: [Request::Restart, Request::Save, Request::Load, Request::Settings, Request::Quit],
            wakes: [Wake::NextTick, Wake::After(25), Wake::At(26), Wake::Never],
            grounds: [
                (Ground::Floor, Gait::Walking, Side::Player, Depth::Floor),
                (Ground::Water, Gait::Flying, Side::Monsters, Depth::Standing),
                (Ground::Wall, Gait::Ghostly, Side::Neutral, Depth::Air),
            ],
            numbers: (-128, u64::MAX, i128::MIN, u128::MAX, f32::NEG_INFINITY, 0.1),
            options: [None, Some(None), Some(Some(()))],
            by_pair: BTreeMap::from([((1, -1), '\u{1f332}')]),
            shapes: [Shape::Tuple(27, true), Shape::Struct { side: 28 }],
        }
    }
}
