//! Named sprites: which frame shows, and which way round.

use super::atlas::Atlas;
use super::look::Moment;
use super::viewport::snap;
use super::{Animation, Canvas, Look, Picture, Placement, Sheet};
use crate::base::{Direction, Rect, Result, TICKS_PER_SECOND, Vec2, loose_name};

/// What an animation's name can end with to face each way, in the order of [`Sprite::facings`].
const SUFFIXES: [[&str; 2]; 4] = [["south", "down"], ["east", "right"], ["west", "left"], ["north", "up"]];
const SOUTH: usize = 0;
const EAST: usize = 1;
const WEST: usize = 2;
const NORTH: usize = 3;

/// A sheet whose frames are in the atlas.
pub(super) struct PackedSheet {
    frames: Vec<Picture>,
    size: Vec2,
    origin: Vec2,
    animations: Vec<Animation>,
}

impl PackedSheet {
    /// Puts the frames of `sheet` into `atlas`.
    pub fn new(sheet: Sheet, atlas: &mut Atlas) -> Result<Self> {
        let frames = sheet.frames().map(|(image, part)| atlas.add(image, part)).collect::<Result<_>>()?;
        let size = Vec2::new(sheet.frame_size[0] as f32, sheet.frame_size[1] as f32);
        Ok(PackedSheet { frames, size, origin: sheet.origin, animations: sheet.animations })
    }

    /// The names of its animations, with and without their facings.
    pub fn names(&self) -> Vec<&str> {
        let names = self.animations.iter().flat_map(|animation| [without_facing(&animation.name), &animation.name]);
        names.filter(|name| !name.is_empty()).collect()
    }

    /// The sprite that shows the first animation, in every facing that it has.
    pub fn first(&self) -> Option<Sprite> {
        let first = self.animations.first()?;
        Some(Sprite { unfaced: self.timeline(first), ..self.sprite(without_facing(&first.name))? })
    }

    /// The sprite that shows the animation `name`, in every facing that it has.
    pub fn sprite(&self, name: &str) -> Option<Sprite> {
        let find = |name: &str| {
            let (exact, loose) = (self.animations.iter().find(|animation| animation.name == name), loose_name(name));
            exact.or_else(|| self.animations.iter().find(|animation| loose_name(&animation.name) == loose))
        };
        let plain = find(name);
        let faced = SUFFIXES.map(|suffixes| suffixes.iter().find_map(|suffix| find(&format!("{name}_{suffix}"))));
        let unfaced = plain.or(faced.into_iter().flatten().next())?;
        // A name that says which way it faces is never turned round.
        let fixed = without_facing(name) != name;
        let sideways = plain.or(faced[EAST]).or(faced[WEST]);
        let facings = [SOUTH, EAST, WEST, NORTH].map(|way| {
            let opposite = if way == EAST { WEST } else { EAST };
            let (animation, flip) = match (faced[way], way) {
                (Some(own), _) => (own, Flip::Never),
                _ if fixed => (unfaced, Flip::Never),
                (None, EAST | WEST) => faced[opposite].map_or((unfaced, Flip::Westward), |other| (other, Flip::Always)),
                _ if plain.is_none() && faced[EAST].is_none() && sideways.is_some() => {
                    (sideways.unwrap_or(unfaced), Flip::Eastward)
                }
                _ => (sideways.unwrap_or(unfaced), Flip::Westward),
            };
            (self.timeline(animation), flip)
        });
        Some(Sprite { size: self.size, origin: self.origin, unfaced: self.timeline(unfaced), facings })
    }

    /// The pictures and times of `animation`.
    fn timeline(&self, animation: &Animation) -> Timeline {
        let steps = animation.steps.iter().scan(0, |end, &(frame, ms)| {
            *end += u64::from(ms.max(1));
            Some((self.frames.get(frame as usize).copied().unwrap_or(Picture::MISSING), *end))
        });
        Timeline(steps.collect())
    }
}

/// `walk` for `walk_east`.
fn without_facing(name: &str) -> &str {
    let faces = |suffix: &str| SUFFIXES.as_flattened().iter().any(|known| known.eq_ignore_ascii_case(suffix));
    name.rsplit_once(['_', '-', ' ']).filter(|(_, suffix)| faces(suffix)).map_or(name, |(stem, _)| stem)
}

/// An animation's pictures, each with the millisecond at which it ends.
#[derive(Clone)]
struct Timeline(Vec<(Picture, u64)>);

impl Timeline {
    /// The picture that shows at `moment`, when the game's clock is at `now`.
    #[inline]
    fn picture(&self, moment: Moment, now: f32) -> Picture {
        let [_, .., (_, length)] = self.0[..] else { return self.0.first().map_or(Picture::MISSING, |step| step.0) };
        let looped = |ticks: f32| {
            ((f64::from(ticks) * 1000.0 / f64::from(TICKS_PER_SECOND)) as i64).rem_euclid(length as i64) as u64
        };
        let ms = match moment {
            Moment::Now => looped(now),
            Moment::Time(ticks) => looped(ticks),
            Moment::Progress(progress) => ((f64::from(progress) * length as f64) as u64).min(length - 1),
            Moment::Frame(frame) => return self.0[frame as usize % self.0.len()].0,
        };
        self.0[self.0.partition_point(|&(_, end)| end <= ms)].0
    }
}

/// When an animation that stands in for a missing facing is mirrored.
#[derive(Clone, Copy)]
enum Flip {
    Never,
    Always,
    /// It is painted facing east, so it is mirrored for any facing that leans west.
    Westward,
    /// It is painted facing west.
    Eastward,
}

/// What a name such as `hero/walk` stands for.
pub(super) struct Sprite {
    size: Vec2,
    origin: Vec2,
    /// What shows when no facing is given.
    unfaced: Timeline,
    /// What shows facing south, east, west and north.
    facings: [(Timeline, Flip); 4],
}

impl Sprite {
    /// The stand-in for a sprite that could not be read.
    pub fn missing() -> Sprite {
        let timeline = Timeline(Vec::new());
        let facings = std::array::from_fn(|_| (timeline.clone(), Flip::Never));
        Sprite { size: Vec2::splat(16.0), origin: Vec2::splat(8.0), unfaced: timeline, facings }
    }

    /// The picture that `look` asks for, and how to lay it when it turns about `pivot`.
    #[inline]
    fn pose(&self, look: &Look, now: f32, pivot: Vec2) -> (Picture, Placement) {
        let (timeline, mirrored) = if look.facing == Vec2::ZERO {
            (&self.unfaced, false)
        } else {
            let (timeline, flip) = &self.facings[match Direction::of(look.facing) {
                Direction::South => SOUTH,
                Direction::East => EAST,
                Direction::West => WEST,
                Direction::North => NORTH,
            }];
            let mirrored = match flip {
                Flip::Never => false,
                Flip::Always => true,
                Flip::Westward => look.facing.x < 0.0,
                Flip::Eastward => look.facing.x > 0.0,
            };
            (timeline, mirrored)
        };
        let Look { flip_y, rotation, tint, flash, .. } = *look;
        let flip_x = look.flip_x != mirrored;
        (
            timeline.picture(look.moment, now),
            Placement { flip_diagonal: false, flip_x, flip_y, rotation, pivot, tint, flash },
        )
    }
}

impl Canvas {
    /// Draws the sprite `name`: `"bat"` is `bat.png` or `bat.aseprite` in the assets folder, or a
    /// built-in sprite, and `"bat/fly"` is its animation `fly`.
    ///
    /// One that is missing or broken is reported once, and drawn as a chequered square.
    pub fn sprite(&mut self, name: &str, centre: Vec2) {
        self.sprite_with(name, centre, Look::new());
    }

    /// Draws the sprite `name` facing, flipped, turned, scaled or tinted as `look` says.
    pub fn sprite_with(&mut self, name: &str, centre: Vec2, look: Look) {
        if !centre.is_finite() || !look.scale.is_finite() || look.scale <= 0.0 {
            return;
        }
        let sprite = self.library.sprite(name);
        let (picture, placement) = sprite.pose(&look, self.ticks, centre);
        let (anchor, scale) = (self.viewport.point(centre), self.viewport.scale * f64::from(look.scale));
        // Only the anchor depends on the position, so a sprite keeps its size as it moves.
        // The size rounds up, so sprites laid side by side leave no gap.
        let span = |anchor: i64, size: f32, origin: f32, flipped: bool| {
            let start = anchor - snap(f64::from(if flipped { size - origin } else { origin }) * scale);
            (start, start + snap(f64::from(size) * scale + 0.499))
        };
        let (left, right) = span(anchor[0], sprite.size.x, sprite.origin.x, placement.flip_x);
        let (top, bottom) = span(anchor[1], sprite.size.y, sprite.origin.y, placement.flip_y);
        self.lay(picture, picture.whole(), [left, top, right, bottom], &placement);
    }

    /// Whether there is a sprite called `name`, so that drawing can fall back on another with no warning.
    pub fn has_sprite(&mut self, name: &str) -> bool {
        self.library.has_sprite(name)
    }

    /// Stretches a frame of the sprite `name` over `to`, as a tile. The look's scale is not used.
    pub(crate) fn sprite_over(&mut self, name: &str, to: Rect, look: Look) {
        let (picture, placement) = self.library.sprite(name).pose(&look, self.ticks, to.centre());
        self.draw_picture(picture, picture.whole(), to, placement);
    }

    /// The size of a frame of the sprite `name`.
    pub(crate) fn sprite_size(&mut self, name: &str) -> Vec2 {
        self.library.sprite(name).size
    }
}
