//! A choice of rewards.

use super::inventory::{SLOT, draw_slot};
use crate::prelude::*;
use serde::{Deserialize, Serialize};

/// How many upgrades are offered at once.
const OFFERED: usize = 3;
/// For how many ticks the menu ignores keys, which were meant for the fight.
const DEAF: u64 = 15;
/// The size of the row of one upgrade, in pixels, unless its words need more.
const ROW: Vec2 = Vec2::new(264.0, 40.0);

/// Something to choose on reaching a level. Choosing it gives one of its item, so its rank is `world.count(item)`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[must_use]
pub struct Upgrade {
    item: String,
    title: String,
    description: String,
    sprite: String,
    /// 0 for no limit.
    ranks: u32,
}

impl Upgrade {
    /// One that gives `item`, and can be chosen any number of times.
    pub fn new(item: &str, title: &str, description: &str) -> Self {
        let [item, title, description, sprite] = [item, title, description, "star"].map(str::to_owned);
        Upgrade { item, title, description, sprite, ranks: 0 }
    }

    /// Its picture, of about 16 by 16 pixels.
    pub fn with_sprite(self, sprite: &str) -> Self {
        Upgrade { sprite: sprite.to_owned(), ..self }
    }

    /// It is not offered once the player holds `ranks` of its item.
    pub fn with_ranks(self, ranks: u32) -> Self {
        Upgrade { ranks, ..self }
    }

    /// The item that it gives.
    pub fn item(&self) -> &str {
        &self.item
    }
}

/// The menu in which the player picks one of three [`Upgrade`]s.
///
/// ```
/// # use adventure::{kit::*, prelude::*};
/// # fn update(cx: &mut Context) {
/// if Experience::level_up(cx) {
///     let boots = Upgrade::new("boots", "Boots", "Run faster.").with_ranks(5);
///     UpgradeMenu::offer(cx, "Level up!", &[boots, Upgrade::new("might", "Might", "Hit harder.")]);
/// }
/// let speed = 96.0 + 10.0 * cx.count("boots") as f32;
/// # }
/// ```
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct UpgradeMenu {
    heading: String,
    offers: Vec<Upgrade>,
    choices: Choices,
}

impl UpgradeMenu {
    /// Opens it with three of `upgrades` at random, leaving out those at their top rank.
    /// If none is left it stays shut, and this is false.
    pub fn offer(cx: &mut Context, heading: &str, upgrades: &[Upgrade]) -> bool {
        let mut left: Vec<_> = upgrades.iter().filter(|it| it.ranks == 0 || cx.count(&it.item) < it.ranks).collect();
        let count = left.len();
        let draw = |_| left.swap_remove(cx.random(0..=left.len() as u32 - 1) as usize).clone();
        let offers: Vec<Upgrade> = (0..count.min(OFFERED)).map(draw).collect();
        if count > 0 {
            cx.open_menu(UpgradeMenu { heading: heading.to_owned(), offers, choices: Choices::default() });
        }
        count > 0
    }

    /// What is on offer, from the top.
    pub fn offers(&self) -> &[Upgrade] {
        &self.offers
    }

    /// Which of them the cursor is on, from 0.
    pub fn selected(&self) -> usize {
        self.choices.selected()
    }
}

impl Menu for UpgradeMenu {
    fn update(&mut self, cx: &mut Context) -> MenuStep {
        if cx.menu_age() > DEAF
            && let Some(chosen) = self.choices.answer(cx, self.offers.len())
        {
            cx.give(&self.offers[chosen].item, 1);
            return MenuStep::Close;
        }
        if self.offers.is_empty() { MenuStep::Close } else { MenuStep::Stay }
    }

    fn draw(&self, view: &View, canvas: &mut Canvas) {
        let (colors, line, count) = (canvas.colors(), canvas.line_height(), self.offers.len() as f32);
        let most = canvas.size() - Vec2::splat(2.0 * canvas.panel_rim()) - Vec2::new(20.0, 44.0);
        let width = (ROW.x * canvas.text_scale()).min(most.x).max(ROW.x);
        let plain = canvas.panel_style(colors.dim).with_shadow(false);
        let wrapped = plain.with_wrap(width - 44.0).with_translation(false);
        let descriptions = Vec::from_iter(self.offers.iter().map(|it| view.words(canvas, &it.description)));
        let tallest = descriptions.iter().map(|words| canvas.text_size(words, wrapped).y).fold(0.0, f32::max);
        let row = Vec2::new(width, (line + tallest + 4.0).min((most.y / count - 4.0).floor()).max(ROW.y));
        let size = Vec2::new(row.x + 20.0, (row.y + 4.0) * count + 44.0);
        let corner = (canvas.size() - size) / 2.0;
        canvas.clear(Color::BLACK.faded(0.45));
        canvas.panel_round(corner, size);
        let heading = canvas.panel_style(colors.chosen).with_align(Align::Centre).with_scale(2.0);
        canvas.label(&self.heading, corner + Vec2::new(size.x / 2.0, 6.0), heading, Vec2::new(row.x, 28.0));
        for (index, (upgrade, words)) in self.offers.iter().zip(&descriptions).enumerate() {
            let top_left = corner + Vec2::new(10.0, 37.0 + (row.y + 4.0) * index as f32);
            let (at, chosen) = (|x: f32, y: f32| top_left + Vec2::new(x, y), index == self.selected());
            canvas.clickable(index, Rect::new(top_left, row));
            canvas.entry(Rect::new(top_left, row), chosen);
            draw_slot(canvas, at(8.0, (row.y - SLOT) / 2.0), &upgrade.sprite, None, chosen);
            let line = line.min(row.y / 2.0);
            let wrapped = canvas.fitted(words, wrapped, Vec2::new(row.x, row.y - line - 1.0));
            let top = ((row.y - line - canvas.text_size(words, wrapped).y) / 2.0).max(1.0);
            canvas.text_with(words, at(40.0, top + line), wrapped);
            let (rank, color) = match view.count(&upgrade.item) {
                0 => ("New!".to_owned(), colors.good),
                held => (format!("Rank {}", held.saturating_add(1)), colors.dim),
            };
            let (right, taken) = (plain.with_align(Align::Right), canvas.text_size(&rank, plain).x.min(row.x / 3.0));
            canvas.label(&rank, at(row.x - 6.0, top), right.with_color(color), Vec2::new(taken, line));
            let title = plain.with_color(if chosen { colors.chosen } else { colors.text });
            canvas.label(&upgrade.title, at(40.0, top), title, Vec2::new(row.x - 48.0 - taken, line));
        }
    }
}
