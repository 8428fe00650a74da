//! Characters: sprites whose animation is picked by what they are doing.

use super::library::Library;
use super::look::Moment;
use super::sprite::Sprite;
use super::{Act, Canvas, Look, Name, Owner};
use crate::base::Vec2;
use std::f32::consts::FRAC_PI_2;

/// An attack or a flinch shows for at least so many ticks, however short its animation is.
const SHORTEST: f32 = 12.0;

/// What a character is doing, for [`Canvas::character`]. [`View::pose`](crate::View::pose) has that of a body.
///
/// Several things can hold at once. The first of death, cheering, attack, hurt, walk and idle
/// that the sheet has an animation for is shown.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[must_use]
pub struct Pose {
    pub(crate) is_moving: bool,
    /// How far through an attack it is, from 0 to 1.
    pub(crate) attack: Option<f32>,
    /// How many ticks ago it struck a blow that takes no time, and toward where.
    pub(crate) struck: Option<(f32, Vec2)>,
    /// How many ticks ago it was hurt.
    pub(crate) hurt: Option<f32>,
    /// How many ticks ago it was defeated.
    pub(crate) fell: Option<f32>,
    pub(crate) is_cheering: bool,
}

impl Pose {
    /// Standing idle.
    pub fn new() -> Self {
        Pose::default()
    }

    /// Whether it is walking.
    pub fn with_moving(self, is_moving: bool) -> Self {
        Pose { is_moving, ..self }
    }

    /// It is `progress` of the way through an attack, from 0 to 1.
    pub fn with_attack(self, progress: f32) -> Self {
        Pose { attack: Some(progress), ..self }
    }

    /// It was hurt so many `ticks` ago. The animation plays once.
    pub fn with_hurt(self, ticks: f32) -> Self {
        Pose { hurt: Some(ticks), ..self }
    }

    /// It was defeated so many `ticks` ago. The animation stays on its last frame; with none, it lies on its side.
    pub fn with_death(self, ticks: f32) -> Self {
        Pose { fell: Some(ticks), ..self }
    }
}

/// The sprites of one character.
pub(super) struct Character {
    /// What it has for each of [`Act::ALL`].
    acts: [Option<Sprite>; 6],
    /// What shows where it has nothing better.
    plain: Sprite,
}

impl Character {
    /// The sprite that shows it `moving`, or else standing.
    #[cfg(all(feature = "editor", not(target_arch = "wasm32")))]
    pub(super) fn going(&self, moving: bool) -> &Sprite {
        self.pick(&Pose::new().with_moving(moving), Look::new()).0
    }

    /// The sprite that shows `pose`, and `look` as it is for that.
    #[inline]
    fn pick(&self, pose: &Pose, look: Look) -> (&Sprite, Look) {
        let [idle, walk, attack, hurt, death, cheer] = self.acts.each_ref().map(Option::as_ref);
        let once = |ticks: f32| Look { moment: Moment::Once(ticks), ..look };
        let lasts = |sprite: &Sprite, ticks: f32| ticks < sprite.ticks().max(SHORTEST);
        if let Some(ticks) = pose.fell {
            let on_its_side = (idle.unwrap_or(&self.plain), look.with_frame(0).with_rotation(FRAC_PI_2));
            death.map_or(on_its_side, |death| (death, once(ticks)))
        } else if let Some(cheer) = cheer.filter(|_| pose.is_cheering) {
            (cheer, look)
        } else if let Some((attack, progress)) = attack.zip(pose.attack) {
            (attack, look.with_progress(progress))
        } else if let Some((hurt, ticks)) = hurt.zip(pose.hurt).filter(|&(hurt, ticks)| lasts(hurt, ticks)) {
            (hurt, once(ticks))
        } else if let Some((attack, (ticks, way))) = attack.zip(pose.struck).filter(|&(it, blow)| lasts(it, blow.0)) {
            (attack, once(ticks).with_facing(way))
        } else {
            (if pose.is_moving { walk.or(idle) } else { idle.or(walk) }.unwrap_or(&self.plain), look)
        }
    }
}

impl Library {
    /// Reads the character called `name`.
    #[cold]
    pub(super) fn read_character(&mut self, name: &str) -> Character {
        let is_own = self.sheet(name, Owner::Game).is_some();
        let files = self.source.sheets_in(name);
        let names = Vec::from_iter(files.iter().map(|file| Name::of(file)));
        let whole = self.find_sprite(name);
        // Another program's hero.png, left beside a map, must not take the place of ours.
        let is_doubted = whole.as_ref().is_ok_and(|sprite| sprite.doubt.is_some());
        let built_in = self.sheet(name, Owner::BuiltIn).and_then(Result::ok).filter(|_| is_doubted || !is_own);
        let (owner, sheet) = match (&built_in, name.rsplit_once('/').filter(|_| !is_own)) {
            (Some(built_in), _) => ("", Some(Ok(built_in.clone()))),
            // `walk_left` is one animation, and no character of an atlas.
            (None, Some((sheet, owner))) if Name::of(owner).facing.is_none() => (owner, self.sheet(sheet, Owner::Game)),
            (None, _) => ("", self.sheet(name, Owner::Game)),
        };
        let sheet = sheet.and_then(Result::ok);
        let acts = Act::ALL.map(|act| {
            let file = act.pick(&names).filter(|_| !sheet.as_ref().is_some_and(|sheet| sheet.is_folder));
            let own = file.map(|file| self.find_sprite(&format!("{name}/{}", files[file])));
            own.or_else(|| sheet.as_ref()?.acting(owner, act).map(Ok)).map(|sprite| self.fit_for_a_body(sprite))
        });
        Character { acts, plain: self.fit_for_a_body(whole) }
    }

    /// `sprite`, or just its first frame if it seems to be a whole sheet. What is wrong with it is reported.
    fn fit_for_a_body(&mut self, sprite: crate::base::Result<Sprite>) -> Sprite {
        let (error, stand_in) = match sprite {
            Ok(Sprite { doubt: Some(doubt), .. }) => (doubt.0.advice, Sprite::of(doubt.1)),
            Ok(sprite) => return sprite,
            Err(error) => (error, Sprite::missing()),
        };
        self.warnings.get_mut().report(&error);
        stand_in
    }
}

impl Canvas {
    /// Draws the sheet `name` doing what `pose` says, by its animations called `idle`, `walk`, `attack`, `hurt` and
    /// `death`, or the like. [`View::animate`](crate::View::animate) does it for the body that is being drawn.
    ///
    /// ```
    /// # use adventure::{Pose, prelude::*};
    /// # fn draw(view: &View, canvas: &mut Canvas, wound_up: f32) {
    /// let pose = if wound_up > 0.0 { view.pose().with_attack(wound_up) } else { view.pose() };
    /// canvas.character("knight", view.me().position(), pose, view.look());
    /// # }
    /// ```
    pub fn character(&mut self, name: &str, centre: Vec2, pose: Pose, look: Look) {
        let (sprite, look) = self.library.character(name).pick(&pose, look);
        let (still, placement) = sprite.frame(&look, self.ticks, centre);
        self.lay_still(still, &placement, look.scale);
    }

    /// For how many ticks the death of the character `name` plays, if its sheet has one.
    pub(crate) fn death_ticks(&mut self, name: &str) -> Option<f32> {
        self.library.character(name).acts[Act::Death as usize].as_ref().map(Sprite::ticks)
    }
}
