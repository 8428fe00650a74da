//! A trader's list.

use super::list::List;
use super::trader::Deal;
use super::{Frame, Trader};
use crate::kit::InventoryMenu;
use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// The entry of the tab for buying. That for selling follows it.
const TABS: usize = 8;

/// What a [`Trader`] sells and buys. Left and right change between the two, up and down go through the wares, and
/// Attack or Interact makes a deal.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TradeMenu {
    trader: Id,
    /// Whether the player has turned to selling.
    selling: bool,
    list: List,
}

impl TradeMenu {
    /// The list of the [`Trader`] with this id, for [`Context::open_menu`].
    pub fn new(trader: Id) -> Self {
        TradeMenu { trader, selling: false, list: List::default() }
    }

    /// Its trader, unless they are gone.
    pub(crate) fn trader<'w>(&self, world: &'w World) -> Option<&'w Trader> {
        world.behavior(self.trader)
    }

    /// Whether the player is selling to `trader`, and the row of the cursor. The row after the last ware leaves.
    pub(crate) fn cursor(&self, trader: &Trader) -> (bool, usize) {
        (!trader.buys.is_empty() && (self.selling || trader.sells.is_empty()), self.list.cursor)
    }

    /// Draws the heading with the player's money, and the tabs below it.
    fn draw_head(view: &View, canvas: &mut Canvas, frame: &Frame, trader: &Trader, is_sale: bool) {
        let (colors, width) = (canvas.colors(), frame.area.size.x);
        let (plain, room) = (Frame::style(canvas, colors.text), Vec2::new(width * 0.7 - 24.0, frame.line));
        canvas.label(if trader.name.is_empty() { "Shop" } else { &trader.name }, frame.at(12.0, 6.0), plain, room);
        let purse = Rect::new(frame.at(12.0, 6.0), Vec2::new(width - 28.0, frame.line));
        draw_amount(view, canvas, (&trader.currency, view.count(&trader.currency)), purse, colors.text);
        let tabs = [(false, "Buy", &trader.sells), (true, "Sell", &trader.buys)];
        for (place, (side, word, _)) in tabs.into_iter().filter(|tab| !tab.2.is_empty()).enumerate() {
            let size = Vec2::new((width / 3.0).floor(), frame.line + 3.0);
            let area = Rect::new(frame.at(10.0 + place as f32 * (size.x + 3.0), frame.line + 8.0), size);
            canvas.clickable(TABS + usize::from(side), area);
            canvas.entry(area, side == is_sale);
            let style =
                plain.with_color(if side == is_sale { colors.chosen } else { colors.dim }).with_align(Align::Centre);
            canvas.label(word, area.top_left + Vec2::new(size.x / 2.0, 0.0), style, size - Vec2::new(6.0, 0.0));
        }
    }
}

/// Draws so many of an item at the right end of `area`, and gives the width that it takes.
fn draw_amount(view: &View, canvas: &mut Canvas, (item, count): (&str, u32), area: Rect, color: Color) -> f32 {
    let icon = view.item(item).map(|row| &*row.icon).filter(|icon| !icon.is_empty());
    let icon = icon.unwrap_or_else(|| InventoryMenu::picture(view, canvas, item));
    let (number, right) = (count.to_string(), area.top_left + Vec2::new(area.size.x, 0.0));
    let room = Vec2::new(area.size.x / 4.0, area.size.y);
    let style = canvas.fitted(&number, Frame::style(canvas, color).with_align(Align::Right), room);
    canvas.sprite(icon, right + Vec2::new(-9.0, area.size.y / 2.0));
    canvas.label(&number, right - Vec2::new(17.0, 0.0), style, room);
    canvas.text_size(&number, style).x + 21.0
}

/// Draws the row of `deal` in `area`.
fn draw_row(view: &View, canvas: &mut Canvas, deal: Deal, area: Rect, is_chosen: bool) {
    let (colors, ware, is_open) = (canvas.colors(), deal.ware, deal.refusal(view).is_none());
    let is_dear = !deal.is_sale && view.count(&deal.trader.currency) < ware.price;
    let ink = if !is_open {
        colors.faint
    } else if is_chosen {
        colors.chosen
    } else {
        colors.text
    };
    let price =
        draw_amount(view, canvas, (&deal.trader.currency, ware.price), area, if is_dear { colors.bad } else { ink });
    let picture = InventoryMenu::picture(view, canvas, &ware.item);
    canvas.sprite(picture, area.top_left + Vec2::new(10.0, area.size.y / 2.0));
    let (words, room) =
        (InventoryMenu::label(view, canvas, &ware.item, ware.count), area.size - Vec2::new(22.0 + price, 0.0));
    let style = Frame::style(canvas, ink).with_translation(false).with_wrap(room.x);
    canvas.label(&words, area.top_left + Vec2::new(22.0, 0.0), style, room);
}

/// What is said under the list of `deal`: why not, or else what is held and left; and what the item does.
fn remarks(world: &World, deal: Deal) -> [Vec<String>; 2] {
    let held = Some(world.count(&deal.ware.item)).filter(|&held| held > 0).map(|held| format!("Held: {held}"));
    let counts = held
        .into_iter()
        .chain(deal.left().map(|left| if deal.is_sale { format!("Wanted: {left}") } else { format!("Left: {left}") }));
    [
        deal.refusal(world).map_or_else(|| counts.collect(), |why| vec![why]),
        InventoryMenu::description(world, &deal.ware.item),
    ]
}

impl Menu for TradeMenu {
    fn update(&mut self, cx: &mut Context) -> MenuStep {
        let Some(trader) = self.trader(cx).cloned() else { return MenuStep::Close };
        let (was_sale, is_click) = (self.cursor(&trader).0, cx.input().is_click());
        let clicked = cx.input().entry().filter(|_| is_click);
        let turns =
            matches!(cx.pressed_direction(), Some(Direction::East | Direction::West)) || cx.pressed(Button::NextItem);
        self.selling = was_sale != (turns || clicked == Some(TABS + usize::from(!was_sale)));
        let is_sale = self.cursor(&trader).0;
        if is_sale != was_sale {
            self.list = List::default();
            cx.play_sound("page");
        }
        let deals = trader.deals(cx, is_sale);
        let is_chosen = self.list.update(cx, deals.len() + 1) || cx.answered() && !is_click;
        let leaves = cx.pressed(Button::Pause) || cx.pressed(Button::Inventory) || clicked == Some(Frame::OUTSIDE);
        match deals.get(self.list.cursor) {
            _ if leaves => return MenuStep::Close,
            _ if !is_chosen => {}
            None => return MenuStep::Close,
            Some(deal) if deal.refusal(cx).is_some() => cx.play_sound("deny"),
            Some(deal) => {
                deal.make(cx, self.trader);
                cx.play_sound("buy");
            }
        }
        MenuStep::Stay
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let Some(trader) = self.trader(view) else { return };
        let (frame, colors, (is_sale, cursor)) = (Frame::draw(canvas), canvas.colors(), self.cursor(trader));
        let deals = trader.deals(view, is_sale);
        TradeMenu::draw_head(view, canvas, &frame, trader, is_sale);
        let (rows, mut below) = self.list.draw(canvas, &frame, 2.0 * frame.line + 14.0, deals.len() + 1);
        for (row, area) in rows {
            if let Some(&deal) = deals.get(row) {
                draw_row(view, canvas, deal, area, row == cursor);
            } else {
                let style = Frame::style(canvas, if row == cursor { colors.chosen } else { colors.dim });
                canvas.label("Leave", area.top_left + Vec2::new(22.0, 0.0), style, area.size - Vec2::new(26.0, 0.0));
            }
        }
        let [state, mut about] = deals.get(cursor).map(|&deal| remarks(view, deal)).unwrap_or_default();
        about.extend(about.is_empty().then(|| trader.text.clone()));
        let plain = Frame::style(canvas, colors.text).with_translation(false).with_wrap(below.size.x);
        for (parts, gap, color, share) in [(state, "    ", colors.text, 0.5), (about, " ", colors.dim, 1.0)] {
            let words = Vec::from_iter(parts.iter().map(|words| view.words(canvas, words))).join(gap);
            let style = canvas.fitted(&words, plain.with_color(color), Vec2::new(below.size.x, below.size.y * share));
            canvas.text_with(&words, below.top_left, style);
            let used = Vec2::new(0.0, if words.is_empty() { 0.0 } else { canvas.text_size(&words, style).y });
            below = Rect::new(below.top_left + used, below.size - used);
        }
    }
}
