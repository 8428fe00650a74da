//! The ways in which LDtk fits a picture to an area: an entity's tile, and a level's background.

use super::super::import::Draft;
use super::super::json::Json;
use super::{Importer, number, numbers};
use crate::base::{Color, Rect, Result, Vec2};
use crate::draw::{Art, Content, Layer, Stamp, Tile};

/// A part of a picture.
#[derive(Clone, Copy)]
struct Part {
    picture: u32,
    /// In the picture's pixels.
    source: Rect,
    tint: Color,
}

/// `a` times `b`, along each axis.
fn times(a: Vec2, b: Vec2) -> Vec2 {
    Vec2::new(a.x * b.x, a.y * b.y)
}

/// The rectangle of `size` that has its `pivot` where `area` has, which is given as shares of their sides.
fn pinned(size: Vec2, area: Rect, pivot: Vec2) -> Rect {
    Rect::new(area.top_left + times(area.size - size, pivot), size)
}

impl Importer<'_, '_, '_> {
    /// The tiles that show `entity` in `area`. One of the editor's own icons gets a warning.
    pub fn entity_stamps(
        &mut self,
        draft: &mut Draft,
        entity: &Json,
        definition: &Json,
        area: Rect,
    ) -> Result<Vec<Stamp>> {
        let tile = entity.get("__tile");
        let Some(name) = self.definition("tilesets", tile.get("tilesetUid")).get("relPath").text() else {
            if tile.exists() {
                self.reader.warn(self.path, "entities that show one of LDtk's own icons are not drawn");
            }
            return Ok(Vec::new());
        };
        let [left, top, width, height] = match tile.get("srcRect") {
            before_version_1 if before_version_1.exists() => numbers(before_version_1),
            _ => ["x", "y", "w", "h"].map(|key| number(tile.get(key))),
        };
        let (source, [x, y]) =
            (Rect::new(Vec2::new(left, top), Vec2::new(width, height)), numbers(entity.get("__pivot")));
        let tint = Color::WHITE.faded(definition.get("tileOpacity").number().unwrap_or(1.0) as f32);
        let part = Part { picture: self.picture(draft, name)?, source, tint };
        let (natural, pivot) = (source.size.max(Vec2::splat(1.0)), Vec2::new(x, y));
        let [across, down] = [area.size.x / natural.x, area.size.y / natural.y];
        // What shows of the picture, and how large.
        let (shown, size) = match definition.get("tileRenderMode").text().unwrap_or("") {
            "Repeat" => return self.repeat(draft, part, area, Vec2::ZERO),
            "NineSlice" => return self.nine_slice(draft, part, area, numbers(definition.get("nineSliceBorders"))),
            "Stretch" => (source.size, area.size),
            "Cover" => ((area.size / across.max(down).max(f32::EPSILON)).min(natural), area.size),
            "FullSizeCropped" => (natural.min(area.size), natural.min(area.size)),
            "FullSizeUncropped" => (source.size, natural),
            _ => (source.size, natural * across.min(down)),
        };
        let tile = self.add_part(draft, Part { source: pinned(shown, source, pivot), ..part }, size)?;
        Ok(vec![Stamp::new(tile, pinned(size, area, pivot).top_left)])
    }

    /// Adds the picture behind `level`, if it has one.
    pub fn add_background_image(&mut self, draft: &mut Draft, level: &Json) -> Result<()> {
        let Some(name) = level.get("bgRelPath").text().filter(|name| !name.is_empty()) else { return Ok(()) };
        let place = level.get("__bgPos");
        let ([x, y], [across, down]) = (numbers(place.get("topLeftPx")), numbers(place.get("scale")));
        let [left, top, width, height] = numbers(place.get("cropRect"));
        let source = Rect::new(Vec2::new(left, top), Vec2::new(width, height));
        let part = Part { picture: self.picture(draft, name)?, source, tint: Color::WHITE };
        let stamps = if level.get("bgPos").text() == Some("Repeat") {
            self.repeat(draft, part, Rect::new(Vec2::ZERO, draft.size), super::point(level, ["bgPivotX", "bgPivotY"]))?
        } else {
            vec![Stamp::new(self.add_part(draft, part, times(source.size, Vec2::new(across, down)))?, Vec2::new(x, y))]
        };
        let content = Content::loose(&draft.layout, &stamps);
        draft.layout.layers.extend(content.map(Layer::new));
        Ok(())
    }

    /// Adds a tile that stretches `part` to `size`.
    fn add_part(&mut self, draft: &mut Draft, Part { picture, source, tint }: Part, size: Vec2) -> Result<u32> {
        let pixels = [source.top_left.x, source.top_left.y, source.size.x, source.size.y].map(|it| it.round() as u32);
        draft
            .add_tile(self.reader, Tile { tint, ..Tile::new(Art::still(picture, pixels), Rect::new(Vec2::ZERO, size)) })
    }

    /// Copies of `part` that fill `area` and are cut at its sides. One of them is pinned at `pivot`.
    fn repeat(&mut self, draft: &mut Draft, part: Part, area: Rect, pivot: Vec2) -> Result<Vec<Stamp>> {
        let (size, end) = (part.source.size, area.bottom_right());
        if size.x.min(size.y) < 1.0 || area.size.x.min(area.size.y) <= 0.0 {
            return Ok(Vec::new());
        }
        let whole = pinned(size, area, pivot).top_left - area.top_left;
        let before = Vec2::new((-whole.x.round()).rem_euclid(size.x), (-whole.y.round()).rem_euclid(size.y));
        let [columns, rows] =
            [(area.size.x + before.x) / size.x, (area.size.y + before.y) / size.y].map(|it| it.ceil() as u64);
        self.reader.copies.spend(columns.saturating_mul(rows).saturating_mul(2 * size_of::<Stamp>() as u64))?;
        let (mut stamps, mut known) = (Vec::new(), Vec::<(Rect, u32)>::new());
        for (column, row) in (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row))) {
            let corner = area.top_left - before + times(size, Vec2::new(column as f32, row as f32));
            let at = corner.max(area.top_left);
            let source = Rect::new(part.source.top_left + (at - corner), (corner + size).min(end) - at);
            // There are nine shapes at most, unless the area is so far out that its numbers are rounded.
            let tile = match known.iter().take(16).find(|(other, _)| *other == source) {
                Some(&(_, tile)) => tile,
                None => self
                    .add_part(draft, Part { source, ..part }, source.size)
                    .inspect(|&tile| known.push((source, tile)))?,
            };
            stamps.push(Stamp::new(tile, at));
        }
        Ok(stamps)
    }

    /// `part` over `area`, with its corners as they are and the rest repeated. The borders go clockwise from the top.
    fn nine_slice(&mut self, draft: &mut Draft, part: Part, area: Rect, borders: [f32; 4]) -> Result<Vec<Stamp>> {
        let [top, right, bottom, left] = borders;
        let slice = |whole: Rect, index: usize| {
            let (start, end) = (whole.top_left, whole.bottom_right());
            let lines = [start, start + Vec2::new(left, top), end - Vec2::new(right, bottom), end];
            let [near, far] = [0, 1].map(|next| Vec2::new(lines[index % 3 + next].x, lines[index / 3 + next].y));
            Rect::new(near, far - near)
        };
        let mut stamps = Vec::new();
        for index in 0..9 {
            let source = slice(part.source, index);
            stamps.extend(self.repeat(draft, Part { source, ..part }, slice(area, index), Vec2::ZERO)?);
        }
        Ok(stamps)
    }
}
