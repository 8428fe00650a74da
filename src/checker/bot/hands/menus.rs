//! Dealing with a trader, and getting out of a menu of which nothing is known.

use super::Hands;
use crate::base::Direction;
use crate::kit::{TradeMenu, Trader};
use crate::sim::{Button, Input, Request};

/// How many ticks pass from one press to the next, so that one who watches sees each page.
const PAGE_TICKS: u32 = 8;
/// How many presses each way of leaving is given: at first, and then for a very long speech.
const PATIENCE: [u32; 2] = [24, 600];
/// The last entry that is ever chosen.
const LAST_ENTRY: u32 = 7;
/// The most deals that are made in one visit to a trader.
const MOST_DEALS: usize = 200;

impl Hands<'_> {
    /// Closes the menu on top, and answers any question at random. It asks the window for nothing but to save.
    pub(super) fn close_menu(&mut self) {
        if let Some(trader) = self.cx.menu::<TradeMenu>().and_then(|menu| menu.trader(&self.cx)).cloned() {
            self.trade(&trader);
            return self.press(Input::new().with_button(Button::Pause));
        }
        // The first answer is the likeliest, since that is where most menus have their yes.
        let answer = (0..LAST_ENTRY).take_while(|_| self.random.unit() < 0.45).count();
        let keys = [Button::Interact, Button::Attack, Button::Pause].map(|it| Some(Input::new().with_button(it)));
        let clicks = [answer, answer / 2, 0].map(|entry| Some(Input::new().with_click(entry)));
        for presses in PATIENCE {
            // A question in a fight takes no click for a while.
            self.wait_out_a_fight();
            let start = self.mark();
            let mut ways = Vec::from_iter(clicks.into_iter().chain(keys).chain([None; 3]));
            ways.dedup_by(|a, b| a.is_some() && a == b);
            for press in ways {
                if self.leaves_menu(press, presses) || self.meter.is_spent() {
                    return;
                }
                self.go_back(&start);
            }
        }
        self.is_held = true;
    }

    /// Picks one of the deals of `trader`, as a rule one that brings something new, and makes it once or more.
    /// If money is short, it first sells things at random.
    fn trade(&mut self, trader: &Trader) {
        let (is_sale, is_choosy) = (self.random.unit() < 0.25, self.random.unit() < 0.75);
        let deals = trader.deals(&self.cx, is_sale);
        let is_new = |&row: &usize| {
            let ([_, (got, _)], sets) = (deals[row].sides(), &deals[row].ware.sets);
            let is_kept = !self.cx.item(got).is_some_and(|item| item.instant);
            is_kept && self.cx.count(got) == 0 || !sets.is_empty() && !self.cx.flag(sets)
        };
        let open = || (0..deals.len()).filter(|&row| deals[row].left() != Some(0));
        let new = self.any_of(open().filter(is_new).filter(|_| is_choosy));
        let Some(wanted) = new.or_else(|| self.any_of(open())).map(|row| deals[row]) else { return };
        let mut times = if self.random.unit() < 0.7 { 1 } else { self.random.range(2..=12) };
        for _ in 0..MOST_DEALS {
            let (Some(trader), false) = (self.trader(), self.is_over() || times == 0) else { return };
            let possible = |is_sale: bool| {
                let deals = trader.deals(&self.cx, is_sale).into_iter().enumerate();
                deals.filter(|(_, deal)| deal.refusal(&self.cx).is_none())
            };
            let [(paid, price), (got, _)] = wanted.sides();
            if let Some((row, _)) = possible(is_sale).find(|(_, deal)| deal.ware == wanted.ware) {
                times -= 1;
                self.make_deal(is_sale, row);
            } else if !is_sale && self.cx.count(paid) < price {
                let spare = possible(true).filter(|(_, deal)| deal.ware.item != got);
                let Some(row) = self.any_of(spare.map(|(row, _)| row)) else { return };
                self.make_deal(true, row);
            } else {
                return;
            }
        }
    }

    /// The trader whose list is open.
    fn trader(&self) -> Option<&Trader> {
        self.cx.menu::<TradeMenu>()?.trader(&self.cx)
    }

    /// One of `rows` at random, if there are any.
    fn any_of(&self, rows: impl Iterator<Item = usize>) -> Option<usize> {
        let rows = Vec::from_iter(rows);
        Some(rows[self.random.range(0..=rows.len().checked_sub(1)? as u32) as usize])
    }

    /// Moves the cursor to a `row` of what the trader sells or, with `is_sale`, buys, and makes that deal.
    fn make_deal(&mut self, is_sale: bool, row: usize) {
        while let Some((menu, trader)) = self.cx.menu::<TradeMenu>().zip(self.trader()).filter(|_| !self.is_over()) {
            let way = match menu.cursor(trader) {
                (side, _) if side != is_sale => Direction::East,
                (_, cursor) if cursor < row => Direction::South,
                (_, cursor) if cursor > row => Direction::North,
                _ => return self.press(Input::new().with_button(Button::Interact)),
            };
            self.press(Input::new().with_movement(way.vector()));
        }
    }

    /// Lets go for a moment, and then holds `input` for a tick.
    fn press(&mut self, input: Input) {
        (1..PAGE_TICKS).for_each(|_| self.tick(Input::new()));
        self.tick(input);
    }

    /// Holds nothing until no press would be taken for a fight's.
    fn wait_out_a_fight(&mut self) {
        while self.cx.facts.presses.fighting > 0 && self.cx.menu_is_open() && !self.meter.is_spent() {
            self.tick(Input::new());
        }
    }

    /// Presses `press`, or else anything, at most so many times, and says whether that closed the menu.
    fn leaves_menu(&mut self, press: Option<Input>, presses: u32) -> bool {
        let open = self.cx.menus.len();
        if open == 0 {
            return true;
        }
        for tick in 1..=presses * PAGE_TICKS {
            let input = match press {
                _ if !tick.is_multiple_of(PAGE_TICKS) => Input::new(),
                Some(press) => press,
                None if self.random.unit() < 0.5 => Input::new().with_movement(self.any_way()),
                None => Input::new().with_button(self.any_button()),
            };
            self.tick(input);
            if self.cx.outputs.requests.iter().any(|&request| request != Request::Save) || self.meter.is_spent() {
                return false;
            } else if self.cx.menus.len() < open || self.cx.outcome().is_some() {
                return true;
            }
        }
        false
    }

    /// A button that does something in play, at random.
    pub(super) fn any_button(&self) -> Button {
        let usual = [Button::Attack, Button::Interact, Button::Item, Button::NextItem, Button::Custom(0)];
        let index = self.random.range(0..=(usual.len() + self.buttons.len()) as u32 - 1) as usize;
        usual.get(index).copied().unwrap_or_else(|| self.buttons[index - usual.len()])
    }
}
