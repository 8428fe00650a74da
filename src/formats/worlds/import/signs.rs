//! What a screen's objects and layers say of walls, the start and doors.

use super::super::ImportRules;
use super::super::habits::Mark;
use super::super::reader::Reader;
use super::{Draft, Lead, weight};
use crate::base::{Rect, Result, Value, Vec2};
use crate::content::MapObject;

/// How much less sure than a name each other sign of the start is.
const BY_TILE: usize = 1 << 14;
const BY_PROPERTY: usize = 1 << 15;
const BY_LAYER: usize = 1 << 16;
/// An area that is more tiles than this both ways is a district and no door, unless it says so.
const DEEPEST_BARE_DOOR: f32 = 3.0;

/// All that is kept of a screen to guess from.
#[derive(Default)]
pub(crate) struct Signs {
    /// For each tile, whether any is drawn there. Empty if that does not say where the player belongs.
    pub painted: Vec<bool>,
    pub starts: Vec<Start>,
    pub leads: Vec<Lead>,
    /// One for each of the screen's objects.
    pub objects: Vec<ObjectNote>,
    pub layers: Vec<LayerNote>,
    /// How many of its objects stand for tiles.
    pub added_objects: usize,
    /// The side of the tiles that it is drawn in, which may be larger than the cells of its walls. 0 if unknown.
    pub drawn_tile: f32,
    /// What LDtk knows the level by.
    pub id: String,
    /// Where the map's own coordinates have the screen's top left, in pixels.
    pub origin: Vec2,
    /// Whether it was loaded only because a door leads to it.
    pub is_linked: bool,
}

/// Something that marks the start.
pub(crate) struct Start {
    /// Lower is surer.
    pub rank: usize,
    pub position: Vec2,
    /// What it is, such as `the object "Player"`.
    pub mark: String,
    /// Its index, if it is an object.
    pub object: Option<usize>,
}

/// What is known of an object besides what the game is told.
#[derive(Default)]
pub(crate) struct ObjectNote {
    /// What others refer to it by.
    pub id: String,
    /// Whether the player may come in there.
    pub is_arrival: bool,
    /// Whether it is worth walking to.
    pub is_sight: bool,
}

/// A layer, as a choice for the walls.
pub(crate) struct LayerNote {
    pub name: String,
    /// About how many tiles it would make walls of.
    pub tiles: usize,
    /// Whether it draws nothing, and so must be there for another reason.
    pub is_unseen: bool,
}

/// What an object of a map is to the game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    /// The start or a registered type, which draws itself and is no wall.
    Body,
    /// Part of the map.
    Scenery,
}

/// Where an object was found.
pub(crate) struct Setting<'s> {
    pub layer: &'s str,
    pub id: String,
    /// Its tags in LDtk.
    pub tags: &'s [&'s str],
    pub shows_tile: bool,
}

impl Draft {
    /// Adds an object.
    pub fn add_object(&mut self, reader: &mut Reader, mut object: MapObject, setting: Setting) -> Result<Role> {
        reader.objects.spend(1)?;
        reader.copies.spend(weight(&object.properties) + (object.class.len() + object.name.len()) as u64)?;
        reader.leave_to_the_map(&object.class);
        let (rules, index, layer) = (reader.rules.clone(), self.objects.len(), setting.layer);
        let mut registered = reader.type_named(&object.class).is_some();
        let mut classes = classes_among(&rules, &object.properties);
        classes.extend(setting.tags.iter().filter(|_| rules.habits()));
        classes.insert(0, &object.class);
        let start = start_sign(&rules, &object, &classes, layer, registered);
        if let Some((rank, mark)) = &start {
            let (mark, object, position) = (format!("the object {mark:?}"), Some(index), object.position);
            self.signs.starts.push(Start { rank: *rank, position, mark, object });
        }
        let called = || classes.iter().copied().chain([&*object.name, layer]);
        let is_wall = called().any(|name| rules.of(Mark::WallObject).has(name)) || rules.of(Mark::WallLayer).has(layer);
        let is_arrival = start.is_some()
            || called().any(|name| rules.of(Mark::Arrival).has(name))
                && !called().any(|it| rules.of(Mark::Marker).has(it));
        let depth = (object.size.x / self.tile_size.x).min(object.size.y / self.tile_size.y);
        let is_bare = depth > 0.0 && depth <= DEEPEST_BARE_DOOR && !(is_wall || is_arrival || setting.shows_tile);
        let is_sight = registered || !is_wall && !setting.shows_tile && (object.class != object.name || is_arrival);
        let is_start = start.is_some_and(|(rank, _)| rank < BY_TILE || (BY_LAYER..2 * BY_LAYER).contains(&rank));
        let lead = lead_of(reader, &object, &classes, layer, is_bare && object.class.is_empty());
        if let Some(lead) = lead.filter(|lead| !is_start || lead.is_meant()) {
            reader.copies.spend(lead.targets.iter().map(|target| 128 + target.map.len() as u64).sum())?;
            // A door to another map keeps its picture, since it will not be the kit's.
            let says_where = lead.is_meant() || lead.entity.is_some();
            registered &= !(says_where && lead.is_door && reader.link_key(&object.class).is_none());
            self.signs.leads.push(Lead { object: index, ..lead });
        }
        self.signs.objects.push(ObjectNote { id: setting.id, is_arrival, is_sight });
        if reader.type_named(&object.class).is_some() {
            object.properties.retain(|(_, value)| *value != Value::Nothing);
        }
        self.objects.push(object);
        Ok(if registered || is_start { Role::Body } else { Role::Scenery })
    }

    /// Takes the tile in `cell` for the start, if one of `names` or `properties` marks it so.
    pub fn mark_start_tile(&mut self, rules: &ImportRules, cell: Rect, names: &[&str], properties: &[(String, Value)]) {
        let classes = classes_among(rules, properties);
        let named =
            names.iter().chain(&classes).filter_map(|&name| Some((rules.of(Mark::Start).rank(name)?, name))).min();
        let flagged =
            || rules.of(Mark::StartProperty).flag(properties).filter(|it| it.1).map(|(key, _)| (BY_TILE, key));
        if let Some((rank, name)) = named.or_else(flagged).filter(|_| rules.habits()) {
            let mark = format!("the tile marked {name:?}");
            self.signs.starts.push(Start { rank: BY_TILE + rank, position: cell.centre(), mark, object: None });
        }
    }

    /// Takes a layer of a few tiles, which lie in `runs`, for what its `name` and `properties` say: the start, a spawn
    /// point or a door. The last two get objects.
    pub fn add_marking_layer(
        &mut self,
        reader: &mut Reader,
        name: &str,
        runs: &[Rect],
        properties: &[(String, Value)],
    ) -> Result<()> {
        let (rules, Some(first)) = (reader.rules.clone(), runs.first()) else { return Ok(()) };
        self.mark_start_tile(&rules, Rect::new(first.top_left, self.tile_size), &[name], properties);
        let is_door = rules.of(Mark::MapProperty).values(properties).next().is_some();
        let is_spawn = rules.of(Mark::StartProperty).flag(properties).is_some_and(|(_, yes)| yes);
        for run in runs.iter().take(if is_door { runs.len() } else { usize::from(is_spawn) }) {
            let (name, position, properties) = (name.to_owned(), run.centre(), properties.to_vec());
            let object = MapObject { name, position, size: run.size, properties, ..MapObject::default() };
            self.add_object(reader, object, Setting { layer: "", id: String::new(), tags: &[], shows_tile: true })?;
            self.signs.added_objects += 1;
        }
        Ok(())
    }

    /// Takes the start from the map's own `properties`, which count tiles if they can and else pixels.
    pub fn read_start(&mut self, rules: &ImportRules, properties: &[(String, Value)]) {
        let [x, y] = [Mark::StartX, Mark::StartY].map(|mark| rules.of(mark).number(properties));
        if let Some((x, y)) = x.zip(y).filter(|_| !rules.of(Mark::Start).is_chosen) {
            let tile = Vec2::new((x + 0.5) * self.tile_size.x, (y + 0.5) * self.tile_size.y);
            let position = if tile.x < self.size.x && tile.y < self.size.y { tile } else { Vec2::new(x, y) };
            let mark = "the map's properties".to_owned();
            self.signs.starts.push(Start { rank: BY_PROPERTY, position, mark, object: None });
        }
    }

    /// Notes a layer that would make walls of so many `tiles`.
    pub fn note_layer(&mut self, name: &str, tiles: usize, is_unseen: bool) {
        self.signs.layers.push(LayerNote { name: name.to_owned(), tiles, is_unseen });
    }
}

/// The values of those of `properties` that do for a class.
pub(crate) fn classes_among<'p>(rules: &ImportRules, properties: &'p [(String, Value)]) -> Vec<&'p str> {
    rules.of(Mark::ClassProperty).values(properties).filter_map(Value::as_text).collect()
}

/// Whether `properties` say that what has them is drawn over the player, or that it is not.
pub(crate) fn says_above(rules: &ImportRules, properties: &[(String, Value)]) -> Option<bool> {
    let by_class = || classes_among(rules, properties).iter().any(|class| rules.of(Mark::AboveProperty).has(class));
    rules.of(Mark::AboveProperty).flag(properties).map(|(_, above)| above).or_else(|| by_class().then_some(true))
}

/// Whether an object that is known by `names`, in a wall layer, is only a marker. In a layer that `names_its_walls`
/// any other name is one, unless it is an obstacle's.
pub(crate) fn is_marker(rules: &ImportRules, names: &[&str], names_its_walls: bool) -> bool {
    let is = |mark: Mark| names.iter().any(|name| rules.of(mark).has(name));
    let is_other = names_its_walls && names.iter().any(|name| !name.is_empty()) && !is(Mark::WaterValue);
    rules.habits() && (is_other || is(Mark::Marker) || is(Mark::Arrival)) && !is(Mark::Obstacle) && !is(Mark::WallValue)
}

/// How surely `object` is the start, and by what name.
fn start_sign(
    rules: &ImportRules,
    object: &MapObject,
    classes: &[&str],
    layer: &str,
    registered: bool,
) -> Option<(usize, String)> {
    let (starts, nameless) = (rules.of(Mark::Start), object.class.is_empty() && object.name.is_empty());
    // An entity is not the start merely because of its name, and a layer's name is the weakest sign.
    let name = if registered { "" } else { &object.name };
    let by_layer = (nameless || rules.habits() && !registered).then_some((layer, BY_LAYER << usize::from(!nameless)));
    let signs = classes.iter().chain([&name]).map(|&name| (name, 0)).chain(by_layer);
    let named = signs.filter_map(|(mark, doubt)| Some((starts.rank(mark)? + doubt, mark))).min();
    let flagged = rules.of(Mark::StartProperty).flag(&object.properties).filter(|&(_, yes)| yes && !starts.is_chosen);
    let (rank, mark) = named.into_iter().chain(flagged.map(|(key, _)| (BY_PROPERTY, key))).min()?;
    // Monsters have spawn points too.
    let keys = object.properties.iter().map(|(key, _)| key.as_str());
    let others = classes.iter().copied().chain([name, layer]).chain(keys);
    let is_plain = starts.is_chosen || rank < BY_TILE && !rules.of(Mark::Arrival).has(mark) || is_players(mark);
    (is_plain || !others.into_iter().any(|name| rules.of(Mark::Marker).has(name))).then(|| (rank, mark.to_owned()))
}

/// Whether the mark of a start says whose it is.
fn is_players(mark: &str) -> bool {
    !mark.to_lowercase().starts_with("spawn")
}

/// Where `object` may lead. A type of the game's own is left to do what it does.
fn lead_of(reader: &Reader, object: &MapObject, classes: &[&str], layer: &str, is_bare: bool) -> Option<Lead> {
    let rules = &reader.rules;
    if !rules.habits() || rules.of(Mark::Door).is_chosen && rules.of(Mark::Door).plain().is_empty() {
        return None;
    }
    let key = reader.link_key(&object.class);
    if let Some(to) = key.as_ref().and_then(|key| object.property(key)?.as_text()).filter(|to| !to.is_empty()) {
        return Some(Lead::of_teleporter(to));
    }
    let lead = Lead::of(rules, object, classes, layer, is_bare).filter(|_| !reader.catalog().is_own(&object.class))?;
    let is_kit = reader.type_named(&object.class).is_some();
    // A teleporter follows a reference by itself, and needs no help with fields that are its own.
    let is_whole = || lead.entity.is_some() || reader.bad_properties(&object.class, &object.properties).is_empty();
    let is_way = !is_kit || rules.of(Mark::Door).has(&object.class) && !(key.is_some() && is_whole());
    // A door that is locked by the key "boss" does not lead to the level of that name.
    let is_kits = is_kit && (reader.is_drawn_for_us || super::says_how_it_is_locked(object));
    (is_way && (!is_kits || lead.is_meant() || lead.entity.is_some())).then_some(lead)
}
