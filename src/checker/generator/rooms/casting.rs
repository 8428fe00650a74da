//! Choosing a style, a template and a name for each room.

use super::super::book::{Book, Style, Template};
use super::super::dice::Dice;
use super::super::plan::{Plan, Room};
use crate::base::{Direction, Error, Result, loose_name};

/// How a template is turned over.
#[derive(Clone, Copy)]
pub(super) struct Mirror {
    /// Left for right.
    pub across: bool,
    /// Top for bottom.
    pub down: bool,
}

impl Mirror {
    /// Where a template's `side` ends up.
    pub fn side(self, side: Direction) -> Direction {
        let turned = if matches!(side, Direction::East | Direction::West) { self.across } else { self.down };
        if turned { side.opposite() } else { side }
    }
}

/// What has been chosen for one room.
pub(super) struct Cast<'b> {
    /// That of its screen, which is also the start of its flags' names.
    pub name: String,
    pub template: &'b Template,
    pub mirror: Mirror,
    pub style: &'b Style,
}

/// The choices for each room of `plan`. No template comes again while another that fits has come less often.
pub(super) fn cast<'b>(book: &'b Book, plan: &Plan, dice: &Dice) -> Result<Vec<Cast<'b>>> {
    let zones = plan.rooms.iter().map(|room| room.zone + 1).max().unwrap_or(1);
    let styles = styles(book, zones, dice);
    let (mut uses, mut casts) = (vec![0; book.rooms.entries().len()], Vec::<Cast>::new());
    for (index, room) in plan.rooms.iter().enumerate() {
        let (style_name, style) = styles[room.zone * styles.len() / zones];
        let sides: Vec<Direction> = plan.exits(index).iter().map(|exit| exit.side).collect();
        let fitting =
            book.rooms.values().enumerate().filter(|(_, it)| it.kind == room.kind && book.is_for(it, room.needs));
        let turned = fitting.filter_map(|(number, it)| Some((number, it, turn_to_fit(it, &sides, dice)?)));
        let chosen = dice.shuffled(turned).into_iter().min_by_key(|&(number, it, _)| {
            let suits = it.styles.is_empty() || it.styles.iter().any(|name| loose_name(name) == loose_name(style_name));
            // Of the users' templates, one with few doorways may not fit another room.
            (!suits, uses[number], if it.origin.is_users { it.doorways.len() } else { usize::MAX })
        });
        let (number, template, mirror) = chosen.ok_or_else(|| none_fits(book, room, &sides))?;
        uses[number] += 1;
        let name = free_name(&book.rooms.entries()[number].0, |name| casts.iter().any(|cast| cast.name == name));
        casts.push(Cast { name, template, mirror, style });
    }
    Ok(casts)
}

/// The styles of a dungeon of so many `zones`, from the surface down. The users' come first, and then new themes.
fn styles<'b>(book: &'b Book, zones: usize, dice: &Dice) -> Vec<&'b (String, Style)> {
    let (mut left, mut styles) = (dice.shuffled(book.styles.entries()), Vec::<&(String, Style)>::new());
    for _ in 0..zones.min(2 + zones / 3) {
        left.sort_by_key(|(_, style)| (!style.origin.is_users, styles.iter().any(|(_, it)| it.theme == style.theme)));
        styles.extend(left.drain(..left.len().min(1)));
    }
    styles.sort_by_key(|(_, style)| style.depth);
    styles
}

/// A way to turn `template` that gives it a doorway on each of `sides`, if there is one.
fn turn_to_fit(template: &Template, sides: &[Direction], dice: &Dice) -> Option<Mirror> {
    let turns = (0..if template.mirror { 4 } else { 1 }).map(|turn| Mirror { across: turn % 2 == 1, down: turn >= 2 });
    dice.shuffled(turns).into_iter().find(|turn| sides.iter().all(|&side| template.doorways.contains(&turn.side(side))))
}

/// Says which template is missing.
fn none_fits(book: &Book, room: &Room, sides: &[Direction]) -> Error {
    let needs = room.needs.map_or(String::new(), |tool| format!(" that needs {:?}", book.tools.names()[tool]));
    let sides: Vec<&str> = sides.iter().map(|side| side.name()).collect();
    let doorways = if sides.is_empty() { String::new() } else { format!(" with doorways to the {}", sides.join(", ")) };
    Error::new(format!("there is no room of the kind {:?}{needs}{doorways}; add one with all four", room.kind.name()))
}

/// The name of a template as one word, with a number if that `is_taken`.
pub fn free_name(template: &str, is_taken: impl Fn(&str) -> bool) -> String {
    const LONGEST: usize = 40;
    let lower: String = template.to_lowercase().chars().take(LONGEST).collect();
    let words: Vec<&str> =
        lower.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem = if words.is_empty() { "room".to_owned() } else { words.join("_") };
    let (mut name, mut number) = (stem.clone(), 1);
    while is_taken(&name) {
        number += 1;
        name = format!("{stem}_{number}");
    }
    name
}
