//! The JSON file that Aseprite and TexturePacker export beside a packed picture.

use super::aseprite::play;
use super::loader::read_picture;
use super::search::Search;
use crate::base::quick_map::QuickMap;
use crate::base::{Color, Error, Result, Vec2, loose_name};
use crate::draw::{Animation, Cut, Image, Sheet};
use crate::formats::json::Json;
use std::path::Path;

/// The most tags, as in an Aseprite file.
const MAX_TAGS: usize = 1024;
/// A tag's directions, as [`play`] counts them.
const DIRECTIONS: [&str; 4] = ["forward", "reverse", "pingpong", "pingpongreverse"];

/// What the file says of a frame, besides where it is.
struct Entry<'j> {
    name: &'j str,
    ms: u32,
}

/// Whether `text` is meant as such a file. One that is cut short still is.
pub(super) fn is_atlas(text: &str) -> bool {
    text.contains("\"frames\"") && text.contains("\"frame\"")
}

/// The sheet that `text`, which is in the file at `path`, describes.
pub(super) fn parse(text: &str, search: &Search, path: &Path) -> Result<Sheet> {
    let json = Json::parse(text)?;
    let (meta, mut sheet, mut entries, mut pixels) = (json.get("meta"), Sheet::default(), Vec::new(), 0);
    // Phaser's form has a list of pictures, each with its frames.
    let pages = json.get("textures").list().iter().map(|page| (page, page));
    for (page, about) in pages.chain([(&json, meta)]).filter(|(page, _)| page.get("frames").exists()) {
        let (picture, frames) = (picture(search, path, about)?, page.get("frames"));
        let listed = frames.list().iter().map(|frame| (frame.get("filename").text().unwrap_or(""), frame));
        for (name, frame) in listed.chain(frames.entries().iter().map(|(name, frame)| (&**name, frame))) {
            let at_fault = |error: Error| Error::new(format!("the frame {name:?}: {}", error.message()));
            Sheet::check_frame_count(entries.len() as u32 + 1)?;
            let image = unpack(&picture, frame).map_err(at_fault)?;
            let mut cut = Cut::centred(sheet.images.len(), image.whole());
            if let Some([x, y]) = numbers(frame.get("pivot"), ["x", "y"]).or(numbers(frame.get("anchor"), ["x", "y"])) {
                cut.origin = Vec2::new(x * image.width() as f32, y * image.height() as f32);
            }
            sheet.add_image(image, &mut pixels)?;
            sheet.frames.push(cut);
            let ms = frame.get("duration").number().map(|ms| (ms as u32).clamp(1, Sheet::MAX_MS));
            entries.push(Entry { name, ms: ms.unwrap_or(Sheet::DEFAULT_MS) });
        }
    }
    if entries.is_empty() {
        return Err(Error::new("it has no frames; export it again as JSON (Hash) or JSON (Array)"));
    }
    sheet.animations = tagged(meta.get("frameTags").list(), &entries)?;
    if sheet.animations.is_empty() {
        sheet.animations = named(json.get("animations"), &entries)?;
        sheet.lead_with_idle();
    }
    sheet.add_idle();
    place(&mut sheet, meta);
    Ok(sheet)
}

/// The picture that `about` names, or else the one with the name of the file `path`.
fn picture(search: &Search, path: &Path, about: &Json) -> Result<Image> {
    // Aseprite writes the path that the picture had on the artist's machine.
    let name = about.get("image").text().unwrap_or("").replace('\\', "/");
    let names = [&*name, name.rsplit('/').next().unwrap_or("")].into_iter().filter(|name| !name.starts_with('/'));
    let mut places = names.map(|name| path.with_file_name("").join(name)).chain([path.with_extension("png")]);
    let found = places.find_map(|place| search.exactly(&place).filter(|_| place.extension().is_some()));
    let missing = || Error::new(format!("its picture {name:?} is not beside it"));
    read_picture(search, &found.ok_or_else(missing)?)
}

/// The numbers that `table` has under `keys`, if it has them all.
fn numbers<const N: usize>(table: &Json, keys: [&str; N]) -> Option<[f32; N]> {
    let all = keys.map(|key| table.get(key).number().filter(|number| number.abs() <= 1e6));
    all.iter().all(Option::is_some).then(|| all.map(|number| number.unwrap_or(0.0) as f32))
}

/// A frame as it was before it was trimmed, turned and packed into `picture`.
fn unpack(picture: &Image, frame: &Json) -> Result<Image> {
    let part = numbers(frame.get("frame"), ["x", "y", "w", "h"]).filter(|part| part.iter().all(|&it| it >= 0.0));
    let part = part.ok_or_else(|| Error::new("\"frame\" must have an x, y, w and h of 0 or more"))?;
    let ([left, top, width, height], turned) = (part.map(|it| it as u32), frame.get("rotated").flag() == Some(true));
    let [across, down] = if turned { [height, width] } else { [width, height] };
    if left + across > picture.width() || top + down > picture.height() {
        let size = format!("{} x {}", picture.width(), picture.height());
        return Err(Error::new(format!("it lies outside the picture, which is {size}; export the two together")));
    }
    let [x, y] = numbers(frame.get("spriteSourceSize"), ["x", "y"]).unwrap_or([0.0; 2]).map(|it| it as u32);
    let size = numbers(frame.get("sourceSize"), ["w", "h"]).unwrap_or([0.0; 2]).map(|it| it as u32);
    let size = [size[0].max(x + width), size[1].max(y + height)];
    Image::check_size(size[0], size[1])?;
    let pixel = |number: u32| match ((number % size[0]).wrapping_sub(x), (number / size[0]).wrapping_sub(y)) {
        (x, y) if x >= width || y >= height => Color::TRANSPARENT,
        // It was turned a quarter clockwise.
        (x, y) if turned => picture.pixel(left + height - 1 - y, top + x),
        (x, y) => picture.pixel(left + x, top + y),
    };
    Ok(Image::from_pixels(size[0], size[1], (0..size[0] * size[1]).map(pixel)))
}

/// The animations that Aseprite's `tags` make.
fn tagged(tags: &[Json], entries: &[Entry]) -> Result<Vec<Animation>> {
    if tags.len() > MAX_TAGS {
        return Err(Error::new(format!("it has {} tags, but the limit is {MAX_TAGS}", tags.len())));
    }
    // A formatter may have sorted the keys of a hash, which puts `hero 10` before `hero 2`.
    let numbers_of = || entries.iter().map(|entry| numbered(entry.name));
    let (stem, least) = (numbered(entries[0].name).0, numbers_of().map(|(_, number)| number).min().unwrap_or(0));
    let mut order = vec![None; entries.len()];
    for (frame, (_, number)) in (0..).zip(numbers_of()).filter(|(_, (own, _))| *own == stem) {
        order
            .get_mut((number - least).min(u32::MAX.into()) as usize)
            .into_iter()
            .for_each(|place| *place = Some(frame));
    }
    let order: Vec<u32> =
        order.into_iter().collect::<Option<_>>().unwrap_or_else(|| (0..entries.len() as u32).collect());
    let animation = |tag: &Json| {
        let (name, way) = (tag.get("name").text().unwrap_or(""), tag.get("direction").text().unwrap_or("forward"));
        let way = DIRECTIONS.iter().position(|known| *known == loose_name(way));
        let ends = numbers(tag, ["from", "to"]).filter(|[from, _]| (0.0..entries.len() as f32).contains(from));
        let frames = ends.zip(way).and_then(|(ends, way)| play(ends.map(|end| end as u32), way, entries.len() as u32));
        let wrong = || Error::new(format!("the tag {name:?} has frames or a direction that the file lacks"));
        let steps = frames.ok_or_else(wrong)?.into_iter().map(|frame| order[frame as usize]);
        let steps = steps.map(|frame| (frame, entries[frame as usize].ms));
        Ok(Animation { name: name.to_owned(), steps: steps.collect() })
    };
    tags.iter().map(animation).collect()
}

/// The animations that `lists` has, and those that the other frames make by their names and numbers.
fn named(lists: &Json, entries: &[Entry]) -> Result<Vec<Animation>> {
    let (mut frames, mut groups) = (QuickMap::<String, usize>::default(), QuickMap::<String, usize>::default());
    entries.iter().enumerate().for_each(|(frame, entry)| _ = frames.insert(entry.name.to_owned(), frame));
    let (mut animations, mut is_listed) = (Vec::new(), vec![false; entries.len()]);
    for (name, list) in lists.entries().iter().filter(|(_, list)| !list.list().is_empty()) {
        let step = |frame: &Json| {
            let frame = frame.text().unwrap_or("");
            let wrong = || Error::new(format!("the animation {name:?} has the frame {frame:?}, which the file lacks"));
            let frame = *frames.get(frame).ok_or_else(wrong)?;
            is_listed[frame] = true;
            Ok((frame as u32, entries[frame].ms))
        };
        animations.push(Animation { name: name.clone(), steps: list.list().iter().map(step).collect::<Result<_>>()? });
    }
    for (frame, entry) in entries.iter().enumerate().filter(|&(frame, _)| !is_listed[frame]) {
        let (name, number) = numbered(entry.name);
        let group = groups.get(name).copied().unwrap_or(animations.len());
        if group == animations.len() {
            groups.insert(name.to_owned(), group);
            animations.push(Animation { name: name.to_owned(), steps: Vec::new() });
        }
        let steps = &mut animations[group].steps;
        let after = steps.partition_point(|&(other, _)| numbered(entries[other as usize].name).1 <= number);
        steps.insert(after, (frame as u32, entry.ms));
    }
    Ok(animations)
}

/// `walk_down` and 10, for `walk_down_10.png`.
fn numbered(name: &str) -> (&str, u64) {
    let is_extension =
        |end: &str| ["png", "aseprite", "ase", "gif", "psd"].iter().any(|it| it.eq_ignore_ascii_case(end));
    let name = name.rsplit_once('.').filter(|(_, end)| is_extension(end)).map_or(name, |(name, _)| name);
    let name = name.trim_end_matches(')');
    let stem = name.trim_end_matches(|letter: char| letter.is_ascii_digit());
    (stem.trim_end_matches(|letter: char| !letter.is_alphanumeric()), name[stem.len()..].parse().unwrap_or(0))
}

/// Moves the origins to the pivot of Aseprite's first slice that has one, and stands a character on its feet.
fn place(sheet: &mut Sheet, meta: &Json) {
    let mut keys = meta.get("slices").list().iter().flat_map(|slice| slice.get("keys").list());
    let corners =
        keys.find_map(|key| numbers(key.get("bounds"), ["x", "y"]).zip(numbers(key.get("pivot"), ["x", "y"])));
    if let Some(([left, top], [x, y])) = corners {
        sheet.frames.iter_mut().for_each(|cut| cut.origin = Vec2::new(left + x, top + y));
    }
    let Some(stands) = sheet.at_rest() else { return };
    let stands = sheet.animations[stands].steps[0].0 as usize;
    let (cut, feet) = (sheet.frames[stands], sheet.feet(stands));
    // The middle is what exporters write when nobody has chosen, and a pivot at the feet means the ground.
    if cut == Cut::centred(cut.image, cut.part) || feet <= 2.0 {
        sheet.frames.iter_mut().for_each(|cut| cut.origin.y += feet - Sheet::FEET);
    }
}
