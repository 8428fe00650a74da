//! `Game`, which puts the layers together.

mod bundled;
mod casting;
mod loading;
mod picture;
mod registering;
#[cfg(test)]
pub(crate) mod samples;
mod save_info;
mod saving;
mod scaling;
mod updating;
pub(crate) mod watchdog;

pub use save_info::SaveInfo;

pub(crate) use loading::WorldSource;

use crate::base::Error;
use crate::base::{Color, Random, Scratch, Vec2, loose_name};
use crate::content::{Definitions, GameInfo};
use crate::formats::assets::{Assets, files};
use crate::formats::worlds::ImportRules;
use crate::schedule::PriorityQueue;
use crate::sim::{Button, Context, ControlNames, Input, Monster, Outcome, Player, Registry, Request, Rules};
use crate::sim::{Screen, World, defaults};
use std::cell::RefCell;
use std::path::PathBuf;
use std::sync::Arc;

/// The title of a game that has chosen none.
pub(crate) const UNTITLED: &str = "Adventure";

/// A whole game, as a value: the same seed and the same inputs always give the same game.
///
/// ```
/// use adventure::prelude::*;
///
/// let mut game = Game::new().with_seed(7);
/// let right = Input::new().with_movement(Vec2::new(1.0, 0.0));
/// let start = game.world().player().position();
/// for _ in 0..60 {
///     game.tick(&right);
/// }
/// assert!(game.world().player().position().x > start.x);
/// ```
#[derive(Clone)]
pub struct Game {
    pub(crate) cx: Context,
    pub(crate) setup: Setup,
    /// Memory for sorting bodies while drawing.
    draw_order: Scratch<RefCell<Vec<u64>>>,
}

/// What a program says about its game, as against what happens in it. Loading a save keeps this.
#[derive(Clone)]
pub(crate) struct Setup {
    pub seed: Option<u64>,
    pub title: String,
    pub background: Color,
    /// Whether the program chose the view's size. If not, a world's tile size does.
    pub view_chosen: bool,
    /// Whether it chose the arena's size. If not, that follows the scale.
    pub arena_chosen: bool,
    /// The scale of a world that names none.
    pub scale: Option<f32>,
    /// Each of the game's own buttons, its label, and the names of its default controls.
    pub buttons: Vec<(Button, String, Vec<String>)>,
    /// What hints call the controls, where no window knows better.
    pub control_names: ControlNames,
    /// The language that the program or the command line has asked for, or an empty text.
    pub language: String,
    pub import_rules: ImportRules,
    /// Where the world came from, unless it is an arena.
    pub world: Option<loading::WorldSource>,
    /// The world that the program named and that did not load, and why.
    pub broken_world: Option<(PathBuf, Error)>,
    /// The rows of the program's own world, while another that the command line names is read on top of them.
    pub inherited: Arc<Definitions>,
    pub understudy: Option<casting::Understudy>,
    /// Whether the program allows these. Its world can still turn them off.
    pub autosave: bool,
    pub quick_save: bool,
    /// Whether the command line has named a world that is not the program's own.
    pub has_guest_world: bool,
    pub migration: Option<updating::Migration>,
    /// Whether rewinding and the inspection keys are on.
    pub debug_tools: bool,
    pub explanations: Vec<Explanation>,
}

/// What the editor says of one field of a game's own type.
#[derive(Clone)]
pub(crate) struct Explanation {
    pub of: std::any::TypeId,
    pub key: String,
    pub meaning: String,
    pub unit: String,
}

impl Default for Game {
    fn default() -> Self {
        Game::new()
    }
}

impl std::fmt::Debug for Game {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Game").field("world", self.world()).finish_non_exhaustive()
    }
}

impl Game {
    /// The default game: one player, monsters that appear and chase, and a win at 100 defeats.
    pub fn new() -> Self {
        watchdog::watch_this_thread();
        let mut registry = Registry::default();
        defaults::register(&mut registry);
        crate::kit::register(&mut registry);
        registry.reserve_names();
        let setup = Setup {
            seed: None,
            title: UNTITLED.to_owned(),
            background: Color::rgb(20, 16, 30),
            view_chosen: false,
            arena_chosen: false,
            scale: None,
            buttons: Vec::new(),
            control_names: ControlNames::usual(),
            language: String::new(),
            import_rules: ImportRules::default(),
            world: None,
            broken_world: None,
            inherited: Arc::default(),
            understudy: None,
            autosave: true,
            quick_save: true,
            has_guest_world: false,
            migration: None,
            explanations: Vec::new(),
            debug_tools: cfg!(any(debug_assertions, debug_profile)),
        };
        Game { cx: Context::new(registry), setup, draw_order: Scratch::default() }
    }

    /// Fixes the random numbers. Without this the seed is 0, and the window picks a fresh one.
    pub fn with_seed(mut self, seed: u64) -> Self {
        self.setup.seed = Some(seed);
        self.cx.random = Random::new(seed);
        self
    }

    /// Plays on one empty screen of `size` pixels, with the player in its centre.
    pub fn with_arena(mut self, size: Vec2) -> Self {
        if size.is_finite() && size.x > 0.0 && size.y > 0.0 {
            self.cx.set_screens(vec![Screen::arena(size, self.setup.scale.unwrap_or(1.0))], 0, size / 2.0);
            (self.setup.world, self.setup.arena_chosen) = (None, true);
        } else {
            self.cx.warn(&format!("an arena cannot be {} by {} pixels, so that size is ignored", size.x, size.y));
        }
        self
    }

    /// Sets the window's title, which also names the game's folder for saves and settings.
    pub fn with_title(mut self, title: &str) -> Self {
        title.clone_into(&mut self.setup.title);
        self
    }

    /// Shows `size` [base pixels](World::scale) of the world at once, in place of 384 by 216.
    /// The window opens at a whole multiple of it.
    pub fn with_view_size(mut self, size: Vec2) -> Self {
        self.cx.set_view_size(size);
        self.setup.view_chosen = true;
        self
    }

    /// Sets the colour behind and round everything. In an arena it replaces the meadow.
    pub fn with_background(mut self, color: Color) -> Self {
        self.setup.background = color;
        self.cx.world.facts.plain_background = true;
        self
    }

    /// Says where the game's sprites, sounds and worlds are. This holds for the whole program.
    pub fn with_assets(self, assets: Assets) -> Self {
        files::install(&assets);
        self
    }

    /// Gives one of the game's own buttons a label for the settings, and its default controls, such as
    /// `["ShiftLeft", "MouseRight", "PadNorth"]`.
    pub fn with_button(mut self, button: Button, label: &str, controls: &[&str]) -> Self {
        self.setup.buttons.retain(|(known, ..)| *known != button);
        self.setup.buttons.push((button, label.to_owned(), controls.iter().map(|&name| name.to_owned()).collect()));
        if let Some(&key) = controls.iter().find(|name| !loose_name(name).starts_with("pad")) {
            self.setup.control_names.buttons.insert(button, key.to_owned());
        }
        self
    }

    /// Shows the game in the language `tag`, such as `pt-BR`, in screenshots and as the window opens. Without this a
    /// screenshot has the original words, and the window follows the settings or the system. Play is the same in any.
    pub fn with_language(mut self, tag: &str) -> Self {
        tag.trim().clone_into(&mut self.setup.language);
        self
    }

    /// Turns rewinding, stepping and the overlay on or off. Without this they are on in debug builds.
    pub fn with_debug_tools(mut self, on: bool) -> Self {
        self.setup.debug_tools = on;
        self
    }

    /// Turns saving at checkpoints and on changing screen on or off. It is on unless this or `[game]` says otherwise.
    pub fn with_autosave(mut self, on: bool) -> Self {
        self.setup.autosave = on;
        self
    }

    /// The same for F5, F9 and the pause menu's Save. Without them, the player saves where the game
    /// [requests](Request::Save) it, as a [save point](crate::kit::Checkpoint::save_point) does.
    pub fn with_quick_save(mut self, on: bool) -> Self {
        self.setup.quick_save = on;
        self
    }

    /// Replaces the player where they stand: the same id, new stats and full health.
    pub fn set_prototype_player(&mut self, player: impl Into<Box<dyn Player>>) {
        self.setup.understudy = None;
        self.cx.set_prototype_player(player);
    }

    /// Sets the monster that appears from now on. Each is a clone of this one.
    pub fn set_prototype_monster(&mut self, monster: impl Into<Box<dyn Monster>>) {
        self.cx.set_prototype_monster(monster);
    }

    /// The same as [`set_prototype_monster`](Self::set_prototype_monster).
    pub fn set_default_monster(&mut self, monster: impl Into<Box<dyn Monster>>) {
        self.set_prototype_monster(monster);
    }

    /// Replaces the rules.
    pub fn set_rules(&mut self, rules: impl Rules) {
        self.cx.set_rules(rules);
    }

    /// Replaces the priority queue, at any time. The waiting tickets move over, and the game is the same.
    pub fn set_queue(&mut self, queue: impl PriorityQueue) {
        self.cx.set_queue(queue.into());
    }

    /// Rust's name for the type of the queue, such as `homework::MyQueue`, so that a test can tell which is in use.
    pub fn queue_name(&self) -> &'static str {
        self.cx.scheduler.queue_name()
    }

    /// Steps the game by a sixtieth of a second. After an outcome it changes nothing.
    pub fn tick(&mut self, input: &Input) {
        watchdog::watch_this_thread();
        self.cx.tick_or_skip(input);
        self.cx.outputs.fresh_warnings.drain(..).for_each(|warning| eprintln!("warning: {warning}"));
    }

    /// The state of the game, to read.
    pub fn world(&self) -> &World {
        &self.cx
    }

    /// The means to change the game from outside a tick, for set-up and tests.
    pub fn context(&mut self) -> &mut Context {
        &mut self.cx
    }

    /// How the game ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.cx.outcome()
    }

    /// A hash of the clock, the random state, the bodies, their wake-ups, pending hits, flags and items.
    ///
    /// It leaves out a game's own fields, which a replay's hash covers too. It is the same on every platform
    /// and with every queue.
    pub fn state_hash(&self) -> u64 {
        self.cx.state_hash()
    }

    /// The warnings so far, such as for a NaN velocity or a queue that loses tickets. Each is also printed, once.
    pub fn warnings(&self) -> Vec<&str> {
        self.cx.outputs.warnings.iter().map(String::as_str).collect()
    }

    /// The names of the sounds that the last tick asked for.
    pub fn sounds(&self) -> Vec<&str> {
        self.cx.outputs.sounds.iter().map(|cue| self.cx.catalog.skin.sound(&cue.name)).collect()
    }

    /// What the last tick asked of the window.
    pub fn requests(&self) -> &[Request] {
        &self.cx.outputs.requests
    }

    /// The title that the program has chosen, which names its folder for settings.
    pub(crate) fn title(&self) -> &str {
        &self.setup.title
    }

    /// The window's title: that of `[game]`, or else the program's.
    pub(crate) fn window_title(&self) -> &str {
        self.cx.game_info().map(|info| &*info.title).filter(|title| !title.is_empty()).unwrap_or(self.title())
    }

    /// What the program and its own world say in `[game]`. A save that brings its world along does not change that.
    pub(crate) fn own_info(&self) -> Option<&GameInfo> {
        let of_world = self.setup.world.as_ref().and_then(|own| own.plan.definitions.game.as_ref());
        of_world.or(self.cx.catalog.program.game.as_ref())
    }

    /// The `id` there, or an empty text.
    pub(crate) fn id(&self) -> &str {
        self.own_info().map_or("", |info| &info.id)
    }

    /// How many pixels are in view.
    pub(crate) fn view_size(&self) -> Vec2 {
        self.cx.view_size()
    }

    /// Where the player is in the view, for aiming with the mouse.
    pub(crate) fn player_in_view(&self) -> Vec2 {
        (self.cx.player().position() - self.cx.camera().top_left) * self.cx.magnification()
    }

    /// The game's own buttons, each with its label and default controls.
    pub(crate) fn own_buttons(&self) -> impl Iterator<Item = (Button, &str, &[String])> {
        let declared = self.setup.buttons.iter().map(|(button, label, controls)| (*button, &**label, &controls[..]));
        let of_items = self.cx.catalog.items.rows().filter_map(|(name, row)| {
            let label = if row.name.is_empty() { name } else { &row.name };
            Some((Button::Custom(row.own_button()?), label, &row.controls[..]))
        });
        let mut known = std::collections::BTreeSet::new();
        declared.chain(of_items).filter(move |(button, ..)| known.insert(*button))
    }
}
