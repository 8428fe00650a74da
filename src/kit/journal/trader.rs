//! People who sell from a list, and buy.

use super::TradeMenu;
use crate::content::{NameKind, Names};
use crate::kit::things::{is_fresh, raise, tile};
use crate::kit::{Condition, Shop};
use crate::prelude::*;
use serde::{Deserialize, Deserializer, Serialize, de};

/// `trader`: fills their tile, and on Interact opens a [`TradeMenu`] of what they sell and buy.
///
/// ```
/// # use adventure::{kit::*, prelude::*};
/// let mut trader = Trader::new("Odo");
/// trader.sells.push(Ware::new("bomb", 3, 15));
/// trader.buys.push(Ware::new("pelt", 1, 4));
/// Game::new().context().spawn(trader, Vec2::new(40.0, 40.0));
/// ```
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Trader {
    /// The heading of their list.
    pub name: String,
    /// What they say under it, while there is nothing to say of a ware.
    pub text: String,
    /// What the player can buy.
    pub sells: Vec<Ware>,
    /// What the player can sell.
    pub buys: Vec<Ware>,
    /// The item that pays.
    pub currency: String,
    /// A sheet with `idle`.
    pub sprite: String,
    /// How often each ware with a stock has changed hands, under its [key](Deal::key).
    #[serde(rename = "state", skip_serializing_if = "is_fresh")]
    traded: Vec<(String, u32)>,
}

/// A line of a [`Trader`]'s list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Ware {
    /// What changes hands.
    pub item: String,
    /// How many at a time.
    #[serde(default = "one", deserialize_with = "read_count")]
    pub count: u32,
    /// What is paid for those.
    pub price: u32,
    /// How many times that can be done. With 0 there is no end to it.
    #[serde(default)]
    pub stock: u32,
    /// It is on the list only while this holds.
    #[serde(default)]
    pub when: Condition,
    /// The flag that a deal sets.
    #[serde(default)]
    pub sets: String,
}

/// The `count` of a ware that gives none.
fn one() -> u32 {
    1
}

/// Reads a `count`. With 0, a trader would pay for nothing.
fn read_count<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    let count = Some(u32::deserialize(deserializer)?).filter(|&count| count > 0);
    count.ok_or_else(|| de::Error::custom("the count of a ware is at least 1"))
}

impl Ware {
    /// `count` of `item` for `price`, as often as the player likes.
    pub fn new(item: &str, count: u32, price: u32) -> Self {
        Ware { item: item.to_owned(), count, price, stock: 0, when: Condition::default(), sets: String::new() }
    }
}

/// A ware that is on a trader's list now.
#[derive(Clone, Copy)]
pub(crate) struct Deal<'a> {
    pub trader: &'a Trader,
    pub ware: &'a Ware,
    /// Whether the player sells it.
    pub is_sale: bool,
}

impl Default for Trader {
    fn default() -> Self {
        Trader::new("")
    }
}

impl Trader {
    /// One called `name`, whose lists are empty.
    pub fn new(name: &str) -> Self {
        let (text, sells, buys, traded) = Default::default();
        let [name, currency, sprite] = [name, "coin", "merchant"].map(str::to_owned);
        Trader { name, text, sells, buys, currency, sprite, traded }
    }

    /// All that they ever sell, or with `is_sale` buy.
    pub(super) fn wares(&self, is_sale: bool) -> impl Iterator<Item = Deal<'_>> {
        (if is_sale { &self.buys } else { &self.sells }).iter().map(move |ware| Deal { trader: self, ware, is_sale })
    }

    /// Those of them that are on the list now.
    pub(crate) fn deals(&self, world: &World, is_sale: bool) -> Vec<Deal<'_>> {
        self.wares(is_sale).filter(|deal| deal.ware.when.holds(world)).collect()
    }
}

impl<'a> Deal<'a> {
    /// What the player parts with and what they get, each an item and a count.
    pub fn sides(self) -> [(&'a str, u32); 2] {
        let (goods, money) = ((&*self.ware.item, self.ware.count), (&*self.trader.currency, self.ware.price));
        if self.is_sale { [goods, money] } else { [money, goods] }
    }

    /// What its stock is counted under, which outlasts a new price and other wares in the list.
    pub(super) fn key(self) -> String {
        let before = self.trader.wares(self.is_sale).take_while(|it| !std::ptr::eq(it.ware, self.ware));
        let rank = before.filter(|it| it.ware.item == self.ware.item).count();
        format!("{} {} {rank}", if self.is_sale { "buys" } else { "sells" }, self.ware.item)
    }

    /// How many more times it can be made, if that has a limit.
    pub fn left(self) -> Option<u32> {
        let key = self.key();
        let traded = self.trader.traded.iter().find(|(known, _)| *known == key).map_or(0, |&(_, times)| times);
        (self.ware.stock > 0).then(|| self.ware.stock.saturating_sub(traded))
    }

    /// Why it cannot be made, or would do the player no good, if so.
    pub fn refusal(self, world: &World) -> Option<String> {
        let [(paid, price), (got, count)] = self.sides();
        if self.left() == Some(0) {
            return Some((if self.is_sale { "No more wanted" } else { "Sold out" }).to_owned());
        }
        Shop::refusal(world, got, count, &self.ware.sets).or_else(|| {
            let words =
                || format!("You need {} for {}.", world.describe_item(paid, price), world.describe_item(got, count));
            (world.count(paid) < price).then(words)
        })
    }

    /// Makes it with the trader whose body is `id`, of whom it has a copy.
    pub(super) fn make(self, cx: &mut Context, id: Id) {
        let ([(paid, price), (got, count)], key) = (self.sides(), self.key());
        cx.take(paid, price);
        cx.hand_over(got, count);
        raise(cx, &self.ware.sets);
        if let Some(Trader { traded, .. }) = cx.behavior_mut::<Trader>(id).filter(|_| self.ware.stock > 0) {
            match traded.iter_mut().find(|(known, _)| *known == key) {
                Some((_, times)) => *times += 1,
                None => traded.push((key, 1)),
            }
        }
    }
}

impl Entity for Trader {
    fn stats(&self) -> Stats {
        tile::filling()
    }

    fn update(&mut self, _: &mut Context) -> Wake {
        Wake::Never
    }

    fn on_interact(&mut self, cx: &mut Context) {
        cx.play_sound("page");
        cx.open_menu(TradeMenu::new(cx.me().id()));
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let (at, to_player) = (view.me().position(), view.player().position() - view.me().position());
        let facing = if to_player.length() < 40.0 * view.scale() { Direction::of(to_player) } else { Direction::South };
        if !self.sprite.is_empty() {
            canvas.sprite("shadow", at + Vec2::new(0.0, 5.0 * view.scale()));
            canvas.character(&self.sprite, at, crate::Pose::new(), Look::new().with_facing(facing.vector()));
        }
        tile::draw_prompt(view, canvas);
    }

    fn role(&self) -> Role {
        self.trading_role()
    }

    fn names(&self) -> Names {
        let names = Names::new().uses("sprite", NameKind::Sprite, &self.sprite);
        let mut names = names.says("name", &self.name).says("text", &self.text);
        for deal in self.wares(false).chain(self.wares(true)) {
            let (key, item) = (if deal.is_sale { "buys" } else { "sells" }, &deal.ware.item);
            names = names.and(deal.ware.when.names(key)).provides(key, NameKind::Flag, &deal.ware.sets);
            names = match deal.is_sale {
                true => names.uses(key, NameKind::Item, item).provides("currency", NameKind::Item, &self.currency),
                false => names.provides(key, NameKind::Item, item),
            };
        }
        if self.buys.is_empty() { names.uses("currency", NameKind::Item, &self.currency) } else { names }
    }
}
