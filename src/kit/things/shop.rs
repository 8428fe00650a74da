//! Things for sale.

use super::condition::{raise, raising};
use super::{Dialogue, is_fresh, tile};
use crate::content::{NameKind, Names};
use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// `shop`: one ware on show with its price. It fills its tile, and Interact offers it. Place a row of them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Shop {
    /// What it sells.
    pub item: String,
    /// How many at a time.
    pub count: u32,
    /// What that costs.
    pub price: u32,
    /// The item that pays.
    pub currency: String,
    /// Whether it sells only once.
    pub once: bool,
    /// What is said before the price. Empty, the ware is only named.
    pub text: String,
    /// The flag that a sale sets.
    pub sets: String,
    /// Its picture. Empty, it is the item's.
    pub sprite: String,
    #[serde(rename = "state", skip_serializing_if = "is_fresh")]
    sold_out: bool,
}

impl Default for Shop {
    fn default() -> Self {
        Shop::new("heart", 1, 5)
    }
}

impl Shop {
    /// Sells `count` of `item` for `price` coins.
    pub fn new(item: &str, count: u32, price: u32) -> Self {
        Shop {
            item: item.to_owned(),
            count,
            price,
            currency: "coin".to_owned(),
            once: false,
            text: String::new(),
            sets: String::new(),
            sprite: String::new(),
            sold_out: false,
        }
    }

    /// Its own picture, or else its ware's.
    fn picture<'a>(&'a self, world: &'a World) -> &'a str {
        if self.sprite.is_empty() { world.catalog.items.sprite(&self.item) } else { &self.sprite }
    }

    /// Why `count` of `item` and the flag `sets` would do the player no good, if they would not.
    pub(in crate::kit) fn refusal(world: &World, item: &str, count: u32, sets: &str) -> Option<String> {
        let (row, player) = (world.item(item)?, world.player());
        if row.instant {
            (row.max_health == 0 && player.health() == player.max_health())
                .then(|| "You are in good health already.".to_owned())
        } else if !sets.is_empty() && !world.flag(sets) {
            None
        } else if row.one_will_do(item) && world.count(item) > 0 {
            Some(format!("You have {} already.", world.describe_item(item, 1)))
        } else {
            let limit = || format!("You can carry only {}.", world.describe_item(item, row.max));
            (world.surplus(item, count) > 0).then(limit)
        }
    }
}

impl Entity for Shop {
    fn stats(&self) -> Stats {
        tile::filling()
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        if Dialogue::take_answer(cx) == Some(0) && cx.take(&self.currency, self.price) {
            self.sold_out = self.once;
            cx.hand_over(&self.item, self.count);
            raise(cx, &self.sets);
            cx.play_sound("buy");
            cx.particles(Particles::new(tile::GOLD).with_count(10), cx.me().position());
        }
        Wake::Never
    }

    fn on_interact(&mut self, cx: &mut Context) {
        if self.sold_out {
            return tile::refuse(cx, "Sold out");
        }
        let (ware, price) = (cx.describe_item(&self.item, self.count), cx.describe_item(&self.currency, self.price));
        let picture = self.picture(cx).to_owned();
        let offer = |words: String| Dialogue::new(format!("{} {words}", self.text).trim()).with_picture(&picture);
        if let Some(refusal) = Shop::refusal(cx, &self.item, self.count, &self.sets) {
            offer(refusal).open(cx);
        } else if cx.count(&self.currency) < self.price {
            offer(format!("You need {price} for {ware}.")).with_sound("deny").open(cx);
        } else {
            offer(format!("Buy {ware} for {price}?")).with_choices(&["Buy", "Not now"]).open(cx);
        }
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let (at, unit) = (view.me().position(), view.scale());
        tile::draw(view, canvas, "tiles/table");
        if !self.sold_out {
            let picture = defaults::item_picture(view, canvas, self.picture(view));
            canvas.sprite_with(picture, at - Vec2::new(0.0, 6.0 * unit), tile::look(view));
            let color =
                if view.count(&self.currency) < self.price { Color::rgb(255, 150, 140) } else { canvas.colors().title };
            let (price, top) = (self.price.to_string(), at - Vec2::new(0.0, view.screen().tile_size().y + 10.0 * unit));
            let size = canvas.text_size(&price, TextStyle::new(color)) + Vec2::new(4.0, -1.0) * unit;
            canvas.rect(top - Vec2::new(size.x / 2.0, 0.0), size, Color::rgba(16, 12, 28, 210));
            canvas.text(&price, top - Vec2::new(size.x / 2.0 - 2.0 * unit, 0.0), color);
        }
    }

    fn role(&self) -> Role {
        if self.sold_out {
            return Role::new().blocks();
        }
        let role = Role::new().spends_item(&self.currency, self.price).hands_over(&self.item, self.count);
        let role = Role { is_shop: true, ..raising(role, &self.sets).blocks() };
        if self.once { role } else { role.repeatable() }
    }

    fn names(&self) -> Names {
        Names::new()
            .provides("item", NameKind::Item, &self.item)
            .uses("currency", NameKind::Item, &self.currency)
            .provides("sets", NameKind::Flag, &self.sets)
            .uses("sprite", NameKind::Sprite, &self.sprite)
            .says("text", &self.text)
    }
}
