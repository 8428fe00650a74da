//! The pages of the inventory, and the tabs that turn them.

use super::list::List;
use super::{log, map, visits};
use crate::content::Quest;
use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// The entry of the first tab. Those below it are the inventory's, and those from `map::SCREENS` on the map's.
const TABS: usize = 20;
/// The room that a tab takes.
const TAB: f32 = 20.0;
/// The size of the panel, in pixels, unless its words are larger than usual.
const PANEL: Vec2 = Vec2::new(252.0, 188.0);

/// A page of the [`InventoryMenu`](crate::kit::InventoryMenu).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Page {
    /// What the player holds.
    #[default]
    Items,
    /// The quest log, in a game that has `[quests]`.
    Quests,
    /// The screens visited, in a game whose `[game]` has `map = true`.
    Map,
}

impl Page {
    /// Those that the player has now.
    pub(in crate::kit) fn all(world: &World) -> Vec<Page> {
        let quests = world.catalog.rows::<Quest>().next().map(|_| Page::Quests);
        let map = visits::map_condition(world).filter(|when| when.holds(world)).map(|_| Page::Map);
        [Some(Page::Items), quests, map].into_iter().flatten().collect()
    }

    /// Its heading and its icon.
    fn sign(self) -> (&'static str, &'static str) {
        [("Inventory", "pouch"), ("Quests", "journal"), ("Map", "map")][self as usize]
    }
}

/// The panel of the inventory, and of the menus that look like it.
pub(in crate::kit) struct Frame {
    pub area: Rect,
    /// The height of a line of words.
    pub line: f32,
}

impl Frame {
    /// The entries for a click beside the panel, and on a part of it that does nothing.
    pub const OUTSIDE: usize = 17;
    const NOTHING: usize = 18;

    /// Dims the game and draws the panel.
    pub fn draw(canvas: &mut Canvas) -> Frame {
        let most = (canvas.size() - Vec2::splat(2.0 * canvas.panel_rim())).max(PANEL);
        // The words are as large as leaves two lines for an item's description.
        let line = canvas.line_height().min(((most.y - 64.0) / 8.0).floor());
        let height = 5.0 * line + 4.0 * (line + 2.0).max(18.0) + 56.0;
        let size = Vec2::new(PANEL.x * canvas.text_scale(), height).min(most).max(PANEL);
        let area = Rect::new((canvas.size() - size) / 2.0, size);
        canvas.clear(Color::BLACK.faded(0.5));
        canvas.panel_round(area.top_left, size);
        canvas.clickable(Frame::OUTSIDE, Rect::new(Vec2::ZERO, canvas.size()));
        canvas.clickable(Frame::NOTHING, area);
        Frame { area, line }
    }

    /// A point, counted from its corner.
    pub fn at(&self, x: f32, y: f32) -> Vec2 {
        self.area.top_left + Vec2::new(x, y)
    }

    /// The height of a row that has a picture.
    pub fn row(&self) -> f32 {
        (self.line + 2.0).max(18.0)
    }

    /// The style of its words.
    pub fn style(canvas: &Canvas, color: Color) -> TextStyle {
        canvas.panel_style(color).with_shadow(false)
    }
}

/// Which page is open, and where the cursors of the log and the map are.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(in crate::kit) struct Pages {
    pub open: Page,
    quests: List,
    /// The index of the screen that is chosen on the map. With none it is the player's.
    screen: Option<usize>,
    /// For how many ticks a way has been held there.
    held: u32,
}

impl Pages {
    /// With this page open.
    pub fn at(open: Page) -> Self {
        Pages { open, ..Pages::default() }
    }

    /// Turns the page or works it. It is `None` if the input is left to the page of items.
    pub fn update(&mut self, cx: &mut Context) -> Option<MenuStep> {
        let (all, clicked) = (Page::all(cx), cx.input().entry().filter(|_| cx.input().is_click()));
        let place = all.iter().position(|&page| page == self.open).unwrap_or(0);
        let tab = clicked.and_then(|entry| entry.checked_sub(TABS)).filter(|&tab| tab < all.len());
        let turned = tab.or(cx.pressed(Button::NextItem).then_some((place + 1) % all.len())).filter(|_| all.len() > 1);
        self.open = all[turned.unwrap_or(place)];
        let is_done = match self.open {
            _ if turned.is_some() => {
                cx.play_sound("page");
                false
            }
            Page::Items => return None,
            Page::Quests => {
                self.quests.update(cx, log::entries(cx).len());
                cx.confirmed() && !cx.input().is_click()
            }
            Page::Map => map::update(cx, &mut self.screen, &mut self.held),
        };
        let closes = is_done || cx.pressed(Button::Inventory) || cx.pressed(Button::Pause);
        Some(if closes || clicked == Some(Frame::OUTSIDE) { MenuStep::Close } else { MenuStep::Stay })
    }

    /// Draws the heading, with the tabs if there are several, and the page unless it is that of items.
    pub fn draw(&self, view: &View, canvas: &mut Canvas, frame: &Frame) {
        let (all, colors, mut x) = (Page::all(view), canvas.colors(), 12.0);
        if all.len() > 1 {
            if let Some(control) = view.control_name(Button::NextItem) {
                let (control, room) = (canvas.control(control), Vec2::new(frame.area.size.x / 7.0, frame.line));
                let style = canvas.fitted(&control, Frame::style(canvas, colors.faint).with_translation(false), room);
                canvas.label(&control, frame.at(x, 8.0), style, room);
                x += canvas.text_size(&control, style).x.ceil() + 3.0;
            }
            for (tab, &page) in all.iter().enumerate() {
                let area = Rect::around(frame.at(x + TAB / 2.0, 7.5 + frame.line / 2.0), Vec2::new(TAB, 19.0));
                canvas.clickable(TABS + tab, area.grown(1.0));
                canvas.entry(area, page == self.open);
                canvas.sprite(page.sign().1, area.centre());
                x += TAB + 2.0;
            }
            x += 4.0;
        }
        // The player's health is at the right.
        let right = if all.len() > 1 { frame.area.size.x * 0.72 } else { frame.area.size.x / 2.0 + 2.0 };
        let style = Frame::style(canvas, colors.text);
        canvas.label(self.open.sign().0, frame.at(x, 8.0), style, Vec2::new(right - x, frame.line));
        match self.open {
            Page::Items => {}
            Page::Quests => log::draw(view, canvas, frame, &self.quests),
            Page::Map => map::draw(view, canvas, frame, self.screen),
        }
    }
}
