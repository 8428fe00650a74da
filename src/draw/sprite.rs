//! Named sprites: which frame shows, and which way round.

use super::atlas::Atlas;
use super::look::Moment;
use super::naming::FACINGS;
use super::viewport::snap;
use super::{Act, Animation, Canvas, Cut, Doubt, Look, Name, Picture, Placement, Sheet};
use crate::base::Direction::{self, East, West};
use crate::base::{Rect, Result, TICKS_PER_SECOND, Vec2, loose_name};

/// A frame that is in the atlas.
#[derive(Clone, Copy)]
pub(super) struct Still {
    pub picture: Picture,
    size: Vec2,
    origin: Vec2,
    /// Whether it is the framework's, which is painted in base pixels.
    is_built_in: bool,
}

impl Still {
    /// The stand-in for one that could not be read.
    const MISSING: Still =
        Still { picture: Picture::MISSING, size: Vec2::splat(16.0), origin: Vec2::splat(8.0), is_built_in: true };

    /// What it covers, from the point where it is drawn, perhaps `mirrored`.
    #[cfg(all(feature = "editor", not(target_arch = "wasm32")))]
    pub fn area(&self, mirrored: bool) -> Rect {
        let left = if mirrored { self.size.x - self.origin.x } else { self.origin.x };
        Rect::new(Vec2::new(-left, -self.origin.y), self.size)
    }

    /// How many times its own size it is drawn where a base pixel is `unit` pixels.
    #[inline]
    fn enlargement(&self, unit: f32) -> f32 {
        if self.is_built_in { unit } else { 1.0 }
    }
}

/// A sheet whose frames are in the atlas.
pub(super) struct PackedSheet {
    frames: Vec<Still>,
    animations: Vec<Animation>,
    /// The name of each animation, taken apart.
    parts: Vec<Name>,
    pub is_folder: bool,
    doubt: Option<Doubt>,
}

impl PackedSheet {
    /// Puts the frames of `sheet` into `atlas`.
    pub fn new(sheet: Sheet, is_built_in: bool, atlas: &mut Atlas) -> Result<Self> {
        let Sheet { images, frames, animations, is_folder, doubt } = sheet;
        let pack = |Cut { image, part, origin }| {
            let size = Vec2::new(part[2] as f32, part[3] as f32);
            atlas.add(&images[image], part).map(|picture| Still { picture, size, origin, is_built_in })
        };
        let frames = frames.into_iter().map(pack).collect::<Result<_>>()?;
        let parts = animations.iter().map(|animation| Name::of(&animation.name)).collect();
        Ok(PackedSheet { frames, animations, parts, is_folder, doubt })
    }

    /// The names of its animations, without their facings and with them.
    pub fn names(&self) -> Vec<String> {
        let both = |(animation, name): (&Animation, &Name)| [name.words.join("_"), animation.name.clone()];
        self.animations.iter().zip(&self.parts).flat_map(both).filter(|name| !name.is_empty()).collect()
    }

    /// The sprite that shows the first animation, in every facing that it has.
    pub fn first(&self) -> Option<Sprite> {
        Some(Sprite { unfaced: self.timeline(self.animations.first()?), ..self.family(0)? })
    }

    /// The sprite that shows `act`, among the animations whose names begin with `owner`.
    pub fn acting(&self, owner: &str, act: Act) -> Option<Sprite> {
        let owner = Name::of(owner).words;
        let own = |name: &Name| match name.words.strip_prefix(&owner[..]) {
            Some(words) => Name { words: words.to_vec(), facing: name.facing },
            None => Name { words: Vec::new(), facing: None },
        };
        match act.pick(&Vec::from_iter(self.parts.iter().map(own))) {
            Some(number) => self.family(number),
            // A facing may be joined on with no separator or capital.
            None => act.names().find_map(|word| self.named(&(owner.concat() + word))),
        }
    }

    /// The sprite that shows the animation `name`, in every facing that it has, or else the character so called.
    pub fn sprite(&self, name: &str) -> Option<Sprite> {
        let character = |act| self.acting(name, act).filter(|_| name.contains(char::is_alphanumeric));
        let is_an_owner = || Name::of(name).facing.is_none();
        self.named(name).or_else(|| is_an_owner().then(|| character(Act::Idle).or_else(|| character(Act::Walk)))?)
    }

    /// The sprite that shows the animation with this `number`, and its other facings.
    fn family(&self, number: usize) -> Option<Sprite> {
        let (name, Name { words, .. }) = (&self.animations[number].name, &self.parts[number]);
        let has_others = self.parts.iter().filter(|other| other.words == *words).count() > 1;
        let is_faced = self.parts[number].facing.is_some() && (has_others || !words.is_empty());
        self.named(&if is_faced { words.join("_") } else { name.clone() })
    }

    /// The sprite that shows the animation that is called just `name`, in every facing that it has.
    fn named(&self, name: &str) -> Option<Sprite> {
        let loose = |name: &str| loose_name(&name.replace('/', ""));
        let find = |name: &str| {
            let (exact, name) = (self.animations.iter().find(|animation| animation.name == name), loose(name));
            exact.or_else(|| self.animations.iter().find(|animation| loose(&animation.name) == name))
        };
        let (plain, asked) = (find(name), Name::of(name));
        // A name that says which way it faces is never turned round.
        // `side` and `back` end too many other names.
        let is_a_way = |end: &str| FACINGS.iter().flat_map(|words| &words[..2]).any(|it| it.eq_ignore_ascii_case(end));
        let fixed = name.rsplit_once(['_', '-', ' ']).is_some_and(|(_, end)| is_a_way(end));
        let faced = Direction::ALL.map(|way| {
            let is_it = |it: &Name| it.facing == Some(way) && it.words == asked.words;
            let elsewhere = || self.parts.iter().position(is_it).filter(|_| asked.facing.is_none());
            let suffixed = FACINGS[way as usize].iter().find_map(|suffix| find(&format!("{name}_{suffix}")));
            suffixed.or_else(|| Some(&self.animations[elsewhere()?]))
        });
        let [north, south, east, west] = faced;
        let unfaced = plain.or(south).or(east).or(west).or(north)?;
        let sideways = plain.or(east).or(west);
        let facings = Direction::ALL.map(|way| {
            let (animation, flip) = match (faced[way as usize], way) {
                (Some(own), _) => (own, Flip::Never),
                _ if fixed => (unfaced, Flip::Never),
                (None, East | West) => {
                    faced[way.opposite() as usize].map_or((unfaced, Flip::Westward), |other| (other, Flip::Always))
                }
                _ if plain.is_none() && east.is_none() && sideways.is_some() => {
                    (sideways.unwrap_or(unfaced), Flip::Eastward)
                }
                _ => (sideways.unwrap_or(unfaced), Flip::Westward),
            };
            (self.timeline(animation), flip)
        });
        let doubt = self.doubt.clone().zip(self.frames.last().copied()).map(Box::new);
        Some(Sprite { unfaced: self.timeline(unfaced), facings, doubt })
    }

    /// The frames and times of `animation`.
    fn timeline(&self, animation: &Animation) -> Timeline {
        let steps = animation.steps.iter().scan(0, |end, &(frame, ms)| {
            *end += u64::from(ms.max(1));
            Some((self.frames.get(frame as usize).copied().unwrap_or(Still::MISSING), *end))
        });
        Timeline(steps.collect())
    }
}

/// An animation's frames, each with the millisecond at which it ends. There is at least one.
#[derive(Clone)]
struct Timeline(Vec<(Still, u64)>);

impl Timeline {
    /// The frame that shows at `moment`, when the game's clock is at `now`.
    #[inline]
    fn still(&self, moment: Moment, now: f32) -> Still {
        let [_, .., (_, length)] = self.0[..] else { return self.0[0].0 };
        let ms = |ticks: f32| (f64::from(ticks) * 1000.0 / f64::from(TICKS_PER_SECOND)) as i64;
        let looped = |ticks: f32| ms(ticks).rem_euclid(length as i64) as u64;
        let ms = match moment {
            Moment::Now => looped(now),
            Moment::Time(ticks) => looped(ticks),
            Moment::Once(ticks) => (ms(ticks).max(0) as u64).min(length - 1),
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
#[derive(Clone)]
pub(super) struct Sprite {
    /// What shows when no facing is given.
    unfaced: Timeline,
    /// What shows for each facing, in the order of [`Direction::ALL`].
    facings: [(Timeline, Flip); 4],
    /// Set if its picture seems to lack a description, with what would be the first frame.
    pub doubt: Option<Box<(Doubt, Still)>>,
}

impl Sprite {
    /// The stand-in for a sprite that could not be read.
    pub fn missing() -> Sprite {
        Sprite::of(Still::MISSING)
    }

    /// One that always shows `still`.
    pub fn of(still: Still) -> Sprite {
        let timeline = Timeline(vec![(still, 1)]);
        Sprite { facings: std::array::from_fn(|_| (timeline.clone(), Flip::Never)), unfaced: timeline, doubt: None }
    }

    /// For how many ticks it plays.
    pub fn ticks(&self) -> f32 {
        self.unfaced.0.last().map_or(0, |step| step.1) as f32 * TICKS_PER_SECOND as f32 / 1000.0
    }

    /// The millisecond at which each frame ends, as it faces `facing`.
    #[cfg(all(feature = "editor", not(target_arch = "wasm32")))]
    pub fn ends(&self, facing: Vec2) -> Vec<u64> {
        let faced = (facing != Vec2::ZERO).then(|| &self.facings[Direction::of(facing) as usize].0);
        faced.unwrap_or(&self.unfaced).0.iter().map(|step| step.1).collect()
    }

    /// The frame that `look` asks for, and how to lay it when it turns about `pivot`.
    #[inline]
    pub fn frame(&self, look: &Look, now: f32, pivot: Vec2) -> (Still, Placement) {
        let (timeline, mirrored) = if look.facing == Vec2::ZERO {
            (&self.unfaced, false)
        } else {
            let (timeline, flip) = &self.facings[Direction::of(look.facing) as usize];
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
            timeline.still(look.moment, now),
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
        let (still, placement) = self.library.sprite(name).frame(&look, self.ticks, centre);
        self.lay_still(still, &placement, look.scale);
    }

    /// Draws `still` at `scale` times its size, with its origin on the placement's pivot.
    #[inline]
    pub(super) fn lay_still(&mut self, still: Still, placement: &Placement, scale: f32) {
        if !placement.pivot.is_finite() || !scale.is_finite() || scale <= 0.0 {
            return;
        }
        let scale = scale * still.enlargement(self.unit());
        let (anchor, scale) = (self.viewport.point(placement.pivot), self.viewport.scale * f64::from(scale));
        // Only the anchor depends on the position, so a sprite keeps its size as it moves.
        // The size rounds up, so sprites laid side by side leave no gap.
        let span = |anchor: i64, size: f32, origin: f32, flipped: bool| {
            let start = anchor - snap(f64::from(if flipped { size - origin } else { origin }) * scale);
            (start, start + snap(f64::from(size) * scale + 0.499))
        };
        let (left, right) = span(anchor[0], still.size.x, still.origin.x, placement.flip_x);
        let (top, bottom) = span(anchor[1], still.size.y, still.origin.y, placement.flip_y);
        self.lay(still.picture, still.picture.whole(), [left, top, right, bottom], placement);
    }

    /// Whether there is a sprite called `name`, so that drawing can fall back on another with no warning.
    pub fn has_sprite(&mut self, name: &str) -> bool {
        self.library.has_sprite(name)
    }

    /// Why the sprite `name` cannot be drawn, if it cannot. It says so only the first time.
    pub(crate) fn sprite_fault(&mut self, name: &str) -> Option<String> {
        let advice = self.library.sprite(name).doubt.as_ref().map(|doubt| doubt.0.advice.to_string());
        self.take_warnings().pop().filter(|warning| Some(warning) != advice.as_ref())
    }

    /// Stretches a frame of the sprite `name` over `to`, as a tile. The look's scale is not used.
    pub(crate) fn sprite_over(&mut self, name: &str, to: Rect, look: Look) {
        let (Still { picture, .. }, placement) = self.library.sprite(name).frame(&look, self.ticks, to.centre());
        self.draw_picture(picture, picture.whole(), to, placement);
    }

    /// The size at which the first frame of the sprite `name` is drawn.
    pub(crate) fn drawn_size(&mut self, name: &str) -> Vec2 {
        let still = self.library.sprite(name).unfaced.0[0].0;
        still.size * still.enlargement(self.unit())
    }

    /// The size of the first frame of the sprite `name`.
    pub(crate) fn sprite_size(&mut self, name: &str) -> Vec2 {
        self.library.sprite(name).unfaced.0[0].0.size
    }
}
