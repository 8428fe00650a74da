//! Things for sale.

use super::condition::{raise, raising};
use super::{Dialogue, is_fresh, items, tile};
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

    fn picture(&self) -> &str {
        if self.sprite.is_empty() { &self.item } else { &self.sprite }
    }
}

impl Entity for Shop {
    fn stats(&self) -> Stats {
        tile::filling()
    }

    fn update(&mut self, cx: &mut Context) -> Wake {
        if Dialogue::take_answer(cx) == Some(0) && cx.take(&self.currency, self.price) {
            self.sold_out = self.once;
            items::grant(cx, &self.item, self.count);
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
        let (ware, price) = (items::describe(&self.item, self.count), items::describe(&self.currency, self.price));
        let offer = |words: String| Dialogue::new(format!("{} {words}", self.text).trim()).with_picture(self.picture());
        if self.item == "heart" && cx.player().health() == cx.player().max_health() {
            offer("You are in good health already.".to_owned()).open(cx);
        } else if cx.count(&self.currency) < self.price {
            offer(format!("You need {price} for {ware}.")).with_sound("deny").open(cx);
        } else {
            offer(format!("Buy {ware} for {price}?")).with_choices(&["Buy", "Not now"]).open(cx);
        }
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let at = view.me().position();
        tile::draw(view, canvas, "tiles/table");
        if !self.sold_out {
            canvas.sprite_with(self.picture(), at - Vec2::new(0.0, 6.0), tile::look(view));
            let color = if view.count(&self.currency) < self.price { Color::rgb(255, 150, 140) } else { tile::GOLD };
            let (price, top) = (self.price.to_string(), at - Vec2::new(0.0, view.screen().tile_size().y + 10.0));
            let size = Vec2::new(canvas.text_size(&price, TextStyle::new(color)).x + 4.0, 11.0);
            canvas.rect(top - Vec2::new(size.x / 2.0, 0.0), size, Color::rgba(16, 12, 28, 210));
            canvas.text(&price, top - Vec2::new(size.x / 2.0 - 2.0, 0.0), color);
        }
    }

    fn role(&self) -> Role {
        let role = items::granting(Role::new().spends_item(&self.currency, self.price), &self.item, self.count);
        let role = raising(role, &self.sets).blocks();
        if self.once { role } else { role.repeatable() }
    }
}
