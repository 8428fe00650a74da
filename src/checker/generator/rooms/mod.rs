//! Turning each room of a plan into a screen: its template, its look, its doors, its prize and its monsters.

mod casting;
mod floor;
mod furnish;
mod monsters;

pub(super) use casting::free_name;

use super::book::{Book, Boss, Origin, Row, Style};
use super::dice::Dice;
use super::plan::Plan;
use crate::base::{Direction, Result};
use casting::Cast;

/// A room that is ready to be written.
pub(super) struct Screen<'b> {
    pub name: String,
    /// What a reader of the file is told about it.
    pub comment: String,
    pub style: &'b Style,
    pub music: Option<&'b (String, Origin)>,
    /// Its symbols, row by row.
    pub tiles: Vec<char>,
    /// The name of the screen beyond each doorway.
    pub edges: Vec<(Direction, String)>,
    /// Each with its column and row.
    pub entities: Vec<([f64; 2], Row)>,
    /// That of its template.
    pub origin: &'b Origin,
}

/// A plan with a template for each room.
pub(super) struct Dungeon<'b> {
    book: &'b Book,
    plan: Plan,
    /// One for each room of the plan.
    cast: Vec<Cast<'b>>,
    /// In the order in which they are handed out.
    treasures: Vec<&'b Row>,
    pub boss: &'b Boss,
}

impl<'b> Dungeon<'b> {
    /// Chooses templates, styles and a boss for `plan`. It fails if no template fits some room.
    pub fn new(book: &'b Book, plan: Plan, dice: &Dice) -> Result<Self> {
        let cast = casting::cast(book, &plan, dice)?;
        let treasures = dice.shuffled(book.treasures.values());
        Ok(Dungeon { book, plan, cast, treasures, boss: &book.bosses[dice.below(book.bosses.entries().len())] })
    }

    /// The names of the users' templates that it has.
    pub fn users_templates(&self) -> Vec<&'b str> {
        let is_used = |template| self.cast.iter().any(|cast| std::ptr::eq(cast.template, template));
        let used =
            self.book.rooms.entries().iter().filter(|(_, template)| template.origin.is_users && is_used(template));
        used.map(|(name, _)| name.as_str()).collect()
    }

    /// The style of one of its rooms, to name it after.
    pub fn some_style(&self, dice: &Dice) -> &'b Style {
        self.cast[dice.below(self.cast.len())].style
    }

    /// Its screens, the start first. It fails if a template has no floor left for what its room needs.
    pub fn screens(&self, dice: &Dice) -> Result<Vec<Screen<'b>>> {
        (0..self.plan.rooms.len()).map(|room| furnish::screen(self, room, dice)).collect()
    }
}
