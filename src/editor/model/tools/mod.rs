//! What pressing, dragging and letting go of the pointer does with each tool.

mod selection;

use super::art::{LayerViews, Stamp};
use super::clip::{Clip, Selection};
use super::document::Document;
use super::floating::Floating;
use crate::base::Result;
use crate::base::loose_name;
use crate::formats::worlds::writing::Brush;
use crate::formats::worlds::writing::Thing;
use crate::formats::worlds::writing::{self, Area, Cell, FLOOR, WALL, WorldText};
use crate::sim::World;

/// What the pointer does.
#[derive(Clone, Debug, PartialEq)]
pub enum Tool {
    Select,
    Pencil,
    Rectangle,
    Fill,
    Eraser,
    Picker,
    /// Places a thing of this type.
    Place(String),
    /// Moves the player's start.
    Start,
    /// Puts the clipboard down, once.
    Paste,
    /// Chooses where the teleporter on this screen with this index leads, once.
    Aim(String, usize),
}

/// What a held button is doing.
#[derive(Clone, Debug, PartialEq)]
enum Gesture {
    /// Paints as it goes. It was last in this cell.
    Stroke(Brush, Cell),
    /// Lays the stamp as it goes. It began in the first cell, and was last in the second.
    Stamping(Cell, Cell),
    /// Takes away things as it goes.
    Sweep(Cell),
    Rectangle(Cell),
    Marquee(Cell),
    /// Carries what is floating, whose top left is this far from the pointer.
    Carry(Cell),
    Start,
}

/// The tool in hand, and all that it works with.
#[derive(Clone, Debug)]
pub struct Tools {
    /// The loose names of the types that lead somewhere, so that placing one goes on to aim it.
    links: Vec<String>,
    pub tool: Tool,
    pub brush: Brush,
    /// Several tiles, which are painted in place of the brush.
    pub stamp: Option<Stamp>,
    pub views: LayerViews,
    /// Why a layer was left out of the last change, until that has been told.
    pub spared: Option<String>,
    /// The layer that is painted on.
    pub layer: usize,
    /// Whether a rectangle is only its outline.
    pub hollow: bool,
    pub selection: Option<Selection>,
    pub clipboard: Option<Clip>,
    floating: Option<Floating>,
    gesture: Option<Gesture>,
}

impl Default for Tools {
    fn default() -> Self {
        let (tool, brush) = (Tool::Pencil, Brush::plain(WALL));
        Tools {
            links: Vec::new(),
            tool,
            brush,
            stamp: None,
            views: LayerViews::default(),
            spared: None,
            layer: 0,
            hollow: false,
            selection: None,
            clipboard: None,
            floating: None,
            gesture: None,
        }
    }
}

impl Tools {
    /// Takes up the types that `world` has.
    pub fn learn_types(&mut self, world: &World) {
        let links = world.catalog.placeable().into_iter().filter(|name| can_be_aimed(world, name));
        self.links = links.map(|name| loose_name(&name)).collect();
    }

    /// Whether a button is held.
    pub fn is_busy(&self) -> bool {
        self.gesture.is_some()
    }

    /// Lets go of all that is known by its index, since the text has changed by other means.
    pub fn forget_things(&mut self) {
        (self.selection, self.gesture) = (None, None);
        if matches!(self.tool, Tool::Aim(..)) {
            self.tool = Tool::Select;
        }
    }

    /// Takes up `brush`, and the pencil unless the tool in hand paints.
    pub fn choose_brush(&mut self, brush: Brush) {
        (self.brush, self.stamp) = (brush, None);
        self.selection = None;
        if !matches!(self.tool, Tool::Rectangle | Tool::Fill) {
            self.tool = Tool::Pencil;
        }
    }

    /// The same with `stamp`.
    pub fn choose_stamp(&mut self, stamp: Stamp) {
        self.choose_brush(stamp.single().unwrap_or(&self.brush).clone());
        self.stamp = stamp.single().is_none().then_some(stamp);
    }

    /// The button goes down in `cell`.
    pub fn press(&mut self, document: &mut Document, cell: Cell) -> Result<()> {
        self.release(document);
        let (source, screen) = (document.source().clone(), document.screen().to_owned());
        let (thing, inside) = (source.thing_at(&screen, cell), Area::of_size(source.size(&screen)).contains(cell));
        let selected = self.selection.take();
        if matches!(self.tool, Tool::Pencil | Tool::Rectangle | Tool::Fill) {
            self.views.allow(&source, &screen, self.layer)?;
        }
        match (self.tool.clone(), thing) {
            (Tool::Select, thing) => {
                let held = selected.filter(|it| matches!(it, Selection::Area(area) if area.contains(cell)));
                match held.or(thing.map(|thing| Selection::Thing(thing.index))) {
                    Some(selection) => self.carry(document, selection, cell),
                    None if source.grid(&screen, 0).start() == Some(cell) && source.start_screen() == Some(&screen) => {
                        self.gesture = Some(Gesture::Start);
                    }
                    None => self.gesture = Some(Gesture::Marquee(cell)),
                }
            }
            (Tool::Pencil, _) if self.stamp.is_some() => self.gesture = Some(Gesture::Stamping(cell, cell)),
            (Tool::Pencil, _) => self.gesture = Some(Gesture::Stroke(self.brush.clone(), cell)),
            (Tool::Rectangle, _) => self.gesture = Some(Gesture::Rectangle(cell)),
            (Tool::Eraser, _) => return self.press_to_erase(document, cell),
            (Tool::Start, _) => self.gesture = Some(Gesture::Start),
            (Tool::Fill, _) if self.stamp.is_none() => {
                document.edit("fill", |it, screen| it.fill(screen, self.layer, cell, &self.brush))?
            }
            (Tool::Fill, _) => {
                let region = source.grid(&screen, self.layer).region(cell);
                document.edit("fill", |it, screen| self.paint(it, screen, cell, region))?;
            }
            (Tool::Picker, _) => self.pick(document, cell),
            // A second click takes hold of what the first one placed.
            (Tool::Place(class), Some(thing)) if thing.class == class => {
                self.carry(document, Selection::Thing(thing.index), cell);
            }
            (Tool::Place(class), _) if inside => self.place(document, &Thing::new(&class, cell))?,
            (Tool::Paste, _) if inside => {
                self.tool = Tool::Select;
                self.floating = self.clipboard.clone().map(|clip| Floating::pasted(document, clip));
                self.lay(document, "paste", cell)?;
                document.finish();
            }
            (Tool::Aim(..), _) if inside => self.aim(document, &screen, cell)?,
            _ => self.selection = selected,
        }
        self.drag(document, cell)
    }

    /// The button that always erases goes down in `cell`. It takes things if it begins on one, and else tiles.
    pub fn press_to_erase(&mut self, document: &mut Document, cell: Cell) -> Result<()> {
        self.release(document);
        self.forget_things();
        self.gesture = Some(match document.source().thing_at(document.screen(), cell) {
            Some(_) => Gesture::Sweep(cell),
            None => {
                self.views.allow(document.source(), document.screen(), self.layer)?;
                Gesture::Stroke(Brush::plain(FLOOR), cell)
            }
        });
        self.drag(document, cell)
    }

    /// The pointer is in `cell`, with its button held.
    pub fn drag(&mut self, document: &mut Document, cell: Cell) -> Result<()> {
        let whole = Area::of_size(document.source().size(document.screen()));
        let layer = self.layer;
        match &mut self.gesture {
            Some(Gesture::Stroke(brush, last)) => {
                let cells = writing::line(std::mem::replace(last, cell), cell);
                let label = if brush.symbol == FLOOR { "erase" } else { "paint" };
                document.extend(label, |it, screen| it.paint(screen, layer, cells, brush))?;
            }
            Some(Gesture::Stamping(origin, last)) => {
                let (origin, line) = (*origin, writing::line(std::mem::replace(last, cell), cell));
                let mut copies =
                    Vec::from_iter(line.filter_map(|cell| Some(self.stamp.as_ref()?.copy_at(origin, cell))));
                copies.dedup();
                let cells = copies.into_iter().flat_map(Area::cells);
                document.extend("paint", |it, screen| self.paint(it, screen, origin, cells))?;
            }
            Some(Gesture::Sweep(last)) => {
                let cells: Vec<Cell> = writing::line(std::mem::replace(last, cell), cell).collect();
                let mut things = document.source().things(document.screen());
                things.retain(|thing| cells.contains(&thing.cell()));
                document.extend("erase", |it, screen| it.remove_things(screen, &things))?;
            }
            // A click beside the screen paints nothing.
            Some(Gesture::Rectangle(from)) if whole.contains(*from) || *from != cell => {
                let area = Area::between(whole.nearest(*from), whole.nearest(cell));
                let on_rim = |cell: &Cell| (0..2).any(|i| cell[i] == area.first[i] || cell[i] == area.last[i]);
                let cells = area.cells().filter(|cell| !self.hollow || on_rim(cell));
                document.revise("rectangle", |it, screen| self.paint(it, screen, area.first, cells))?;
            }
            Some(Gesture::Marquee(from)) if *from != cell || self.selection.is_some() => {
                self.selection = Some(Selection::Area(Area::between(whole.nearest(*from), whole.nearest(cell))));
            }
            &mut Some(Gesture::Carry([x, y])) => self.lay(document, "move", [cell[0] + x, cell[1] + y])?,
            Some(Gesture::Start) => {
                let (world, views) = (document.source(), &self.views);
                views.allow(world, document.screen(), 0)?;
                world.start_screen().map_or(Ok(()), |old| views.allow(world, old, 0))?;
                let set = |it: &mut WorldText, screen: &str| views.sparing(it, screen, |it| it.set_start(screen, cell));
                self.spared = document.revise("move the start", set)?.1;
            }
            _ => {}
        }
        Ok(())
    }

    /// The button comes up.
    pub fn release(&mut self, document: &mut Document) {
        self.gesture = None;
        document.finish();
    }

    /// Takes up the thing or the tile in `cell`, to place or paint more of it.
    pub fn pick(&mut self, document: &Document, cell: Cell) {
        let (source, screen) = (document.source(), document.screen());
        let views = self.views.of(source, screen);
        if let Some(thing) = source.thing_at(screen, cell) {
            self.tool = Tool::Place(thing.class);
        } else if let Some((layer, brush)) = source.pick(screen, cell, |&layer| !views[layer].hidden) {
            self.layer = layer;
            self.choose_brush(brush);
        }
    }

    /// Makes the teleporter that waits for a destination lead to `cell` of `to`, and goes back to it.
    pub fn aim(&mut self, document: &mut Document, to: &str, cell: Cell) -> Result<()> {
        let Tool::Aim(screen, index) = std::mem::replace(&mut self.tool, Tool::Select) else { return Ok(()) };
        document.show(&screen);
        self.selection = Some(Selection::Thing(index));
        document.edit("link the teleporter", |it, _| it.aim(&screen, index, to, cell))
    }

    /// Paints `cells` with the brush, or with the stamp from `origin`.
    fn paint(
        &self,
        world: &mut WorldText,
        screen: &str,
        origin: Cell,
        cells: impl IntoIterator<Item = Cell>,
    ) -> Result<()> {
        match &self.stamp {
            Some(stamp) => stamp.paint(world, (screen, self.layer), origin, cells),
            None => world.paint(screen, self.layer, cells, &self.brush),
        }
    }

    /// Adds `thing`, on floor, and selects it.
    fn place(&mut self, document: &mut Document, thing: &Thing) -> Result<()> {
        let index = document.edit(&format!("place {}", thing.class), |it, screen| {
            self.spared = self.views.sparing(it, screen, |it| it.clear_way(screen, &[thing.cell()]))?.1;
            it.place(screen, thing)
        })?;
        self.selection = Some(Selection::Thing(index));
        if self.links.contains(&loose_name(&thing.class)) {
            self.tool = Tool::Aim(document.screen().to_owned(), index);
        }
        Ok(())
    }
}

/// Whether the type called `class` leads to the screen in its key `to`.
pub fn can_be_aimed(world: &World, class: &str) -> bool {
    world.link_key(class).as_deref() == Some("to")
}
