//! What a thing means for winning, as the world checker sees it.

use super::{Arsenal, Attack, Workings, built_in};
use crate::base::Vec2;

/// What an entity needs and gives, so that `adventure check` can search a world without playing it.
///
/// The player *uses* a thing that they can walk up to, once, when all that it needs is met. To use
/// a monster is to defeat it.
///
/// ```
/// # use adventure::prelude::*;
/// let toll_gate = Role::new().spends_item("coin", 10).blocks_until_used();
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Role {
    /// The type has not said, or not all.
    pub(crate) unknown: bool,
    pub(crate) needs_items: Vec<(String, u32)>,
    pub(crate) spends_items: Vec<(String, u32)>,
    pub(crate) needs_flags: Vec<(String, bool)>,
    pub(crate) needs_clear_screen: bool,
    /// Its screen must not be cleared.
    pub(crate) needs_monsters: bool,
    /// The player must hold fewer than each of these.
    pub(crate) lacks_items: Vec<(String, u32)>,
    /// Of each of these lists, the needs of one role must be met.
    pub(crate) needs_one_of: Vec<Vec<Role>>,
    pub(crate) gives_items: Vec<(String, u32)>,
    pub(crate) sets_flags: Vec<(String, bool)>,
    pub(crate) toggles_flags: Vec<String>,
    pub(crate) may_give: Vec<String>,
    pub(crate) repeatable: bool,
    pub(crate) on_touch: bool,
    /// Each item with which it can be used from afar, and from how many pixels.
    pub(crate) from_afar: Vec<(String, f32)>,
    pub(crate) from_anywhere: bool,
    pub(crate) barrier: Option<Barrier>,
    /// The screen, if another, and the column and row there, if given.
    pub(crate) leads_to: Option<(Option<String>, Option<Vec2>)>,
    pub(crate) wins: bool,
    pub(crate) treasure: bool,
    pub(crate) assumptions: Vec<String>,
    /// The rest is in the catalog's terms. The checker turns it into the fields above.
    pub(crate) needs_hit: Option<Blow>,
    /// Whether a weapon that explodes will do in place of that hit.
    pub(crate) yields_to_blasts: bool,
    /// The strength that lifts it in place of that hit, or 0, and whether nothing else will do.
    pub(crate) weight: u32,
    pub(crate) is_sturdy: bool,
    /// The hits that use it from afar, and whether that must be by a weapon that fetches.
    pub(crate) hit_from_afar: Vec<(Blow, bool)>,
    pub(crate) hands_over: Vec<(String, u32)>,
    /// Whether it refuses to hand over a second of what one will do of.
    pub(crate) is_shop: bool,
    /// Each name that it leaves, how many, and whether for certain.
    pub(crate) drops: Vec<(String, u32, bool)>,
    /// Each type that it spawns, with a role that has what must hold for that.
    pub(crate) lets_out: Vec<(String, Role)>,
    pub(crate) workings: Workings,
    /// Its radius in play as a share of a tile's width, where that is not the one in its stats.
    pub(crate) share_of_tile: Option<f32>,
    /// The rest is what the checker works out. Whether one of the items that it needs is a weapon to strike it with.
    pub(crate) takes_a_weapon: bool,
    /// That weapon, if each use of it takes ammunition.
    pub(crate) ammo: Option<Box<Attack>>,
    /// The weapons of which the player must hold one, where several would do or none can be had.
    pub(crate) with_one_of: Option<Vec<String>>,
    /// Whether it is a shop whose ware only heals.
    pub(crate) only_heals: bool,
    pub(crate) may_raise_health: bool,
}

/// Which hits will do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Blow {
    Any,
    /// Those of a weapon that shoots or throws.
    Ranged,
    /// Those with this tag, or of the weapon with this name.
    Tagged(String),
    /// Those with none of these tags.
    Except(Vec<String>),
    /// One hit of each of these sorts, in this order.
    Each(Vec<Blow>),
}

/// When a thing fills its tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Barrier {
    Always,
    UntilUsed,
    WhileNeedsUnmet,
}

impl Role {
    /// A thing that needs nothing, gives nothing and is in nobody's way.
    pub fn new() -> Self {
        Role::default()
    }

    /// A thing that has not said. The checker takes it to be harmless, and reports that it did.
    pub fn unknown() -> Self {
        Role { unknown: true, ..Role::new() }
    }

    /// It may do more than the rest of this says, so a loss on its account is no more certain than with
    /// an [`unknown`](Self::unknown) thing.
    pub fn may_do_more(self) -> Self {
        Role { unknown: true, ..self }
    }

    /// The player must hold `count` of `item`, and keeps them.
    pub fn needs_item(mut self, item: &str, count: u32) -> Self {
        self.needs_items.push((item.to_owned(), count));
        self
    }

    /// The player must hold `count` of `item`, and loses them.
    pub fn spends_item(mut self, item: &str, count: u32) -> Self {
        self.spends_items.push((item.to_owned(), count));
        self
    }

    /// `flag` must be `value`.
    pub fn needs_flag(mut self, flag: &str, value: bool) -> Self {
        self.needs_flags.push((flag.to_owned(), value));
        self
    }

    /// Every monster placed on its screen must have been defeated.
    pub fn needs_clear_screen(self) -> Self {
        Role { needs_clear_screen: true, ..self }
    }

    /// The player must deal it a hit tagged `tag`. The catalog says which weapons do.
    pub fn needs_hit(self, tag: &str) -> Self {
        Role { needs_hit: Some(Blow::Tagged(tag.to_owned())), ..self }
    }

    /// Using it gives `count` of `item`.
    pub fn gives_item(mut self, item: &str, count: u32) -> Self {
        self.gives_items.push((item.to_owned(), count));
        self
    }

    /// Using it does what [`Context::hand_over`](crate::Context::hand_over) does, so an instant item is not held.
    pub fn hands_over(mut self, item: &str, count: u32) -> Self {
        self.hands_over.push((item.to_owned(), count));
        self
    }

    /// Using it leaves `count` of `name` on the floor, for certain or by chance.
    pub(crate) fn drops(mut self, name: &str, count: u32, certain: bool) -> Self {
        self.drops.push((name.to_owned(), count, certain));
        self
    }

    /// It spawns the type called `name`, once the needs of `when` are met.
    pub(crate) fn lets_out(mut self, name: &str, when: Role) -> Self {
        self.lets_out.push((name.to_owned(), when));
        self
    }

    /// It works like that.
    pub(crate) fn working(self, workings: Workings) -> Self {
        Role { workings, ..self }
    }

    /// In play its radius is this `share` of a tile's width.
    pub(crate) fn sized(self, share: f32) -> Self {
        Role { share_of_tile: Some(share), ..self }
    }

    /// Whether using it gives, sets or wins anything, or may.
    pub(crate) fn has_effects(&self) -> bool {
        let gives = !self.gives_items.is_empty() || !self.may_give.is_empty();
        gives || !self.sets_flags.is_empty() || !self.toggles_flags.is_empty() || self.wins || self.leads_to.is_some()
    }

    /// It may drop `item` at random. The checker never counts on that, but where more of the item
    /// would make a world winnable, it does not say that the world cannot be won.
    pub fn may_give_item(mut self, item: &str) -> Self {
        self.may_give.push(item.to_owned());
        self
    }

    /// Using it sets `flag` to `value`.
    pub fn sets_flag(mut self, flag: &str, value: bool) -> Self {
        self.sets_flags.push((flag.to_owned(), value));
        self
    }

    /// Using it turns `flag` over.
    pub fn toggles_flag(mut self, flag: &str) -> Self {
        self.toggles_flags.push(flag.to_owned());
        self
    }

    /// It can be used again and again.
    pub fn repeatable(self) -> Self {
        Role { repeatable: true, ..self }
    }

    /// Touching it uses it, whether the player likes it or not, so in a corridor it cannot be avoided.
    pub fn used_on_touch(self) -> Self {
        Role { on_touch: true, ..self }
    }

    /// A player who holds `item` can also use it from up to `pixels` away along a row or a column,
    /// over water but not through walls or barriers: a switch that an arrow can strike. With an empty
    /// `item`, any player can.
    pub fn also_used_from_afar(mut self, item: &str, pixels: f32) -> Self {
        self.from_afar.push((item.to_owned(), pixels));
        self
    }

    /// A weapon whose hits are tagged `tag` can also use it, from as far as that reaches.
    pub fn also_hit_from_afar(self, tag: &str) -> Self {
        self.struck_from_afar(Blow::Tagged(tag.to_owned()), false)
    }

    /// The same for any `blow`. With `fetching`, only a weapon that brings things back will do.
    pub(crate) fn struck_from_afar(mut self, blow: Blow, fetching: bool) -> Self {
        self.hit_from_afar.push((blow, fetching));
        self
    }

    /// Whether it has said all that it does, and can be used with nothing held or set.
    pub(crate) fn asks_nothing(&self) -> bool {
        let has_price = !self.needs_items.is_empty() || !self.spends_items.is_empty();
        !self.unknown && !has_price && self.needs_flags.is_empty() && !self.has_other_needs()
    }

    /// Whether it needs anything that it does not spend.
    pub(crate) fn waits(&self) -> bool {
        !self.needs_items.is_empty()
            || !self.needs_flags.is_empty()
            || self.needs_clear_screen
            || self.has_other_needs()
    }

    /// What it comes to in a game that has only the built-in items, and all of those.
    fn with_built_in_items(&self) -> Role {
        let (mut role, items) = (self.clone(), built_in::items());
        let is_kept = |item: &str| !item.is_empty() && !items.get(item).is_some_and(|row| row.instant);
        let gifts = self.hands_over.iter().map(|(item, count)| (item.clone(), *count, true));
        for (item, count, certain) in gifts.chain(self.drops.clone()).filter(|(item, ..)| is_kept(item)) {
            if certain { role.gives_items.push((item, count)) } else { role.may_give.push(item) }
        }
        let given = items.rows().map(|(name, _)| name.to_owned()).collect();
        Arsenal::new(&items, true, given, Default::default()).resolve(&mut role);
        role.assumptions.extend(role.with_one_of.as_ref().map(|weapons| weapons.join(" or ")));
        role
    }

    /// The player need only be on its screen, as with a door that opens when the last monster falls.
    pub fn used_from_anywhere(self) -> Self {
        Role { from_anywhere: true, ..self }
    }

    /// It fills its tile for good, like a sign.
    pub fn blocks(self) -> Self {
        Role { barrier: Some(Barrier::Always), ..self }
    }

    /// It fills its tile until it is used, like a locked door.
    pub fn blocks_until_used(self) -> Self {
        Role { barrier: Some(Barrier::UntilUsed), ..self }
    }

    /// It fills its tile whenever what it needs is not met, like a gate that follows a switch.
    pub fn blocks_unless_needs_met(self) -> Self {
        Role { barrier: Some(Barrier::WhileNeedsUnmet), ..self }
    }

    /// Stepping on it moves the player, as [`Screen::arrival_point`](crate::Screen::arrival_point) says.
    /// With no `screen` it is the same one. It works every time, but not on a player who arrives on it.
    pub fn leads_to(self, screen: Option<&str>, tile: Option<Vec2>) -> Self {
        Role { leads_to: Some((screen.map(str::to_owned), tile)), ..self }
    }

    /// Using it wins the game.
    pub fn wins(self) -> Self {
        Role { wins: true, ..self }
    }

    /// It deserves a warning if it cannot be reached.
    pub fn treasure(self) -> Self {
        Role { treasure: true, ..self }
    }

    /// All this holds only if `assumption` does, such as "a block can be pushed onto the plate".
    ///
    /// Assume in the player's favour, since a loss is still reported as certain. For a thing that may
    /// help in ways that no role can say, use [`may_do_more`](Self::may_do_more).
    pub fn assuming(mut self, assumption: &str) -> Self {
        self.assumptions.push(assumption.to_owned());
        self
    }
}

/// Two roles are equal if they come to the same with the built-in items, however they say it.
impl PartialEq for Role {
    fn eq(&self, other: &Role) -> bool {
        let parts = |it: Role| {
            let needs = (it.needs_items, it.spends_items, it.needs_flags, it.needs_clear_screen, it.assumptions);
            let needs = (needs, it.needs_monsters, it.lacks_items, it.needs_one_of);
            let effects =
                (it.gives_items, it.may_give, it.sets_flags, it.toggles_flags, it.leads_to, it.wins, it.unknown);
            (needs, effects, (it.repeatable, it.on_touch, it.from_afar, it.from_anywhere, it.barrier, it.treasure))
        };
        parts(self.with_built_in_items()) == parts(other.with_built_in_items())
    }
}
