//! A list of attacks that any monster can keep in a field.

use super::{Attack, Bout, quarry};
use crate::content::Names;
use crate::prelude::*;
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::fmt;
use std::sync::Arc;

/// Attacks, and how far a monster has got with them. Keep this in a field, and ask it for a [`velocity`](Self::velocity).
///
/// ```
/// use adventure::{kit::*, prelude::*};
///
/// #[derive(Clone)]
/// struct Knight(Attacks);
///
/// impl Monster for Knight {
///     fn chase(&mut self, cx: &mut Context) -> Vec2 {
///         self.0.velocity(cx).unwrap_or_else(|| defaults::monster::chase(self, cx))
///     }
///
///     fn draw(&self, view: &View, canvas: &mut Canvas) {
///         self.0.draw(view, canvas);
///         defaults::monster::draw_sprite("skeleton", view, canvas);
///     }
/// }
///
/// let knight = Knight(Attacks::new([Attack::new(AttackKind::Thrust)]));
/// ```
///
/// In a world file it is written as a list, as the `attacks` of a [`Creature`](crate::kit::Creature) are.
#[derive(Clone, Debug, Default, PartialEq)]
#[must_use]
pub struct Attacks(UnderWay);

/// How they are saved once there is something to remember. Until then they are only their list.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct UnderWay {
    /// Shared by all clones.
    list: Arc<Vec<Attack>>,
    bout: Bout,
}

impl Attacks {
    /// Of those that are ready and in range, the first begins.
    pub fn new(attacks: impl IntoIterator<Item = Attack>) -> Self {
        Attacks(UnderWay { list: Arc::new(attacks.into_iter().collect()), bout: Bout::default() })
    }

    /// Plays a tick for `cx.me()`. While an attack is under way this is the velocity that it wants, and else `None`.
    ///
    /// They are aimed at the player, or at the nearest foe by one who is on the player's side.
    pub fn velocity(&mut self, cx: &mut Context) -> Option<Vec2> {
        let target = if cx.side(cx.me().id()) == Some(Side::Player) { quarry(cx) } else { Some(cx.player()) };
        self.0.bout.step(&self.0.list, cx, target)
    }

    /// Ends the attack that is under way, as a stun does.
    pub fn interrupt(&mut self) {
        self.0.bout.interrupt(&self.0.list);
    }

    /// Whether one is winding up.
    pub fn is_winding_up(&self) -> bool {
        self.0.bout.is_winding_up(&self.0.list)
    }

    /// Draws where the attack of `view.me()` will land, and then its blow.
    pub fn draw(&self, view: &View, canvas: &mut Canvas) {
        self.0.bout.draw(&self.0.list, view, canvas);
    }

    /// A role that has what they summon, for [`Monster::role`] to add to.
    pub fn role(&self) -> Role {
        Attack::summoning(&self.0.list, Role::new())
    }

    /// What they name, as those of a field `key`, for [`Monster::names`] to add to.
    pub fn names(&self, key: &str) -> Names {
        Attack::names_among(&self.0.list, key)
    }
}

impl Serialize for Attacks {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.0.bout == Bout::default() { self.0.list.serialize(serializer) } else { self.0.serialize(serializer) }
    }
}

impl<'de> Deserialize<'de> for Attacks {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let read = deserializer.deserialize_any(EitherForm)?;
        Attack::fault_among(&read.list).map_or(Ok(Attacks(read)), |fault| Err(de::Error::custom(fault)))
    }
}

/// Accepts a list of attacks, or one that is under way.
struct EitherForm;

impl<'de> de::Visitor<'de> for EitherForm {
    type Value = UnderWay;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a list of attacks, such as [{ kind = \"slam\" }]")
    }

    fn visit_seq<A: de::SeqAccess<'de>>(self, list: A) -> Result<UnderWay, A::Error> {
        Ok(UnderWay { list: Deserialize::deserialize(SeqAccessDeserializer::new(list))?, bout: Bout::default() })
    }

    fn visit_map<A: de::MapAccess<'de>>(self, map: A) -> Result<UnderWay, A::Error> {
        UnderWay::deserialize(MapAccessDeserializer::new(map))
    }
}
