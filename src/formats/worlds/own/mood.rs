//! The keys `ambient`, `weather`, `transition` and `parallax`, and the table `[weathers]`.

use super::catalog::set_fields;
use super::source::{Fields, Source};
use crate::base::{Color, Rect, Result, Vec2};
use crate::content::Definitions;
use crate::draw::{Art, Content, Layer, Layout, Mood, Parallax, Tile, Transition, Weather};
use crate::formats::toml::Node;
use crate::formats::worlds::limits;

/// What the `fields` of a screen or of the whole file say.
pub(super) fn read(source: &mut Source, fields: Fields) -> Mood {
    let weather = fields.get("weather").and_then(|field| {
        let name = source.text(Some(field))?;
        source.reader.weather(name).map_err(|fault| source.error(field.span.start, fault)).ok()
    });
    let transition = source.choice(fields.get("transition"), "transition", &Transition::ALL.map(|(name, _)| name));
    let transition = transition.map(|index| Transition::ALL[index].1);
    Mood { ambient: source.color(fields.get("ambient")), weather, transition, ..Mood::default() }
}

/// Reads `[weathers]`. A row starts from the earlier one that it is `like`, or else from the one that it replaces.
pub(super) fn read_weathers(source: &mut Source, table: Option<&Node>) -> Result<()> {
    let rows = source.entries(table).0;
    limits::WEATHERS.check(rows.len() as u64)?;
    for row in rows {
        let like = row.get_loosely("like");
        let name = source.text(like);
        if let Some((field, fault)) = like.zip(name.and_then(|name| source.reader.catalog().weather_fault(name))) {
            source.error(field.span.start, fault);
        }
        let base = source.reader.catalog().weather(name.unwrap_or(&row.key)).cloned().unwrap_or_default();
        let weather: Weather = set_fields(source, row, &row.key, base, &["like"]);
        if let Some((key, why)) = weather.fault() {
            let at = row.get_loosely(key).map_or(row.key_at, |field| field.key_at);
            source.error(at, format!("the weather {:?}: {why}", row.key));
        }
        source.reader.define(Definitions { weathers: vec![(row.key.clone(), weather)], ..Definitions::default() });
    }
    Ok(())
}

/// Adds the layers of a screen's `parallax` to `layout`: under all its tiles, or over them all.
pub(super) fn add_parallax(source: &mut Source, list: Option<&Node>, layout: &mut Layout) -> Result<()> {
    const FARTHEST: f32 = 1e6;
    let (entries, mut behind) = (source.list(list), 0);
    limits::LAYERS.check(entries.len() as u64)?;
    for entry in entries {
        let keys = ["image", "scroll", "drift", "offset", "repeat", "above", "color"];
        let fields = source.table(Some(entry), "a parallax layer", &keys);
        let scroll = match fields.get("scroll") {
            Some(field) if field.elements().is_none() => source.number(field, -16.0..=16.0).map(Vec2::splat),
            other => source.pair(other, -16.0..=16.0),
        };
        let drift = source.pair(fields.get("drift"), -1e4..=1e4).unwrap_or_default();
        let offset = source.pair(fields.get("offset"), -FARTHEST..=FARTHEST).unwrap_or_default();
        let repeat = source.choice(fields.get("repeat"), "repeat", &["none", "x", "y", "both"]).unwrap_or(3);
        let (above, tint) = (source.flag(fields.get("above")).unwrap_or(false), source.color(fields.get("color")));
        let Some((field, name)) = fields.get("image").zip(source.text(fields.get("image"))) else {
            source.error(entry.span.start, "a parallax layer needs an image = \"FILE.png\"");
            continue;
        };
        let (line, column) = source.document.place(field.span.start);
        let (file, size) = source.reader.picture(source.path, name, |error| error.at(line, column))?;
        let [width, height] = size.unwrap_or([64, 64]);
        let art = Art::still(layout.add_picture(&file), [0, 0, width, height]);
        let tile = layout.add_tile(Tile::new(art, Rect::new(offset, Vec2::new(width as f32, height as f32))));
        let layer = Layer {
            tint: tint.unwrap_or(Color::WHITE),
            above,
            parallax: Some(Parallax { scroll: scroll.unwrap_or(Vec2::splat(1.0)), origin: None, drift }),
            ..Layer::new(Content::Repeat { tile, x: repeat & 1 != 0, y: repeat & 2 != 0 })
        };
        layout.layers.insert(if above { layout.layers.len() } else { behind }, layer);
        behind += usize::from(!above);
    }
    Ok(())
}
