//! The game loop's logic, with no window in it: events go in, and frames and sounds come out.

mod events;
#[cfg(test)]
mod tests;

pub(crate) use events::Stroke;

use super::clock::FrameClock;
use super::input::{Bindings, Control, Controller, Device, Pads};
use super::meter::Meter;
use super::settings::{Dial, Settings, SettingsFile, SettingsScreen};
use super::warn;
use crate::base::Vec2;
use crate::draw::Canvas;
use crate::game::Game;
use crate::session::{Placement, Session};
use crate::sim::{Request, SoundCue};
use std::time::Duration;
use web_time::Instant;

/// Whether the player is at the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Focus {
    /// It has never had the focus. Without a window manager it may never get it, and plays all the same.
    Unknown,
    Held,
    Lost,
}

/// Runs a session in real time.
pub(crate) struct Driver {
    session: Session,
    canvas: Canvas,
    clock: FrameClock,
    controller: Controller,
    pads: Pads,
    /// The pad that last had a button pressed, unless a key has been since.
    pad_in_use: Option<usize>,
    /// The key that is being held to rewind.
    rewind_key: Option<Control>,
    /// Where the pointer is, in device pixels.
    pointer: Option<Vec2>,
    alt: bool,
    focus: Focus,
    hidden: bool,
    settings: Settings,
    /// The settings of a first run.
    defaults: Settings,
    /// The settings as they were last read or written.
    kept: Settings,
    file: Option<SettingsFile>,
    /// The language that the program or the command line has asked for, until the player picks one.
    asked_language: String,
    /// Those of the system, the best first, with colons between them.
    system_languages: String,
    /// While this is open, the game stands still.
    screen: Option<SettingsScreen>,
    /// The settings screen's own sounds.
    cues: Vec<SoundCue>,
    meter: Meter,
    show_meter: bool,
    quit: bool,
}

impl Driver {
    /// Starts `session`, with the settings that `file` keeps.
    pub(crate) fn new(session: Session, file: Option<SettingsFile>) -> Self {
        let defaults = Settings::new(Bindings::of(session.game(), warn));
        let loaded = file.as_ref().map(|file| file.load(&defaults));
        let loaded =
            loaded.and_then(|read| read.map_err(|error| warn(format!("{error} (using the default settings)"))).ok());
        let settings = loaded.unwrap_or_else(|| defaults.clone());
        Driver {
            asked_language: session.game().setup.language.clone(),
            system_languages: super::system_languages(),
            session,
            canvas: crate::formats::assets::canvas(),
            clock: FrameClock::default(),
            controller: Controller::default(),
            pads: Pads::default(),
            pad_in_use: None,
            rewind_key: None,
            pointer: None,
            alt: false,
            focus: Focus::Unknown,
            hidden: false,
            kept: settings.clone(),
            settings,
            defaults,
            file,
            screen: None,
            cues: Vec::new(),
            meter: Meter::default(),
            show_meter: false,
            quit: false,
        }
    }

    /// The game as it now stands.
    pub(crate) fn game(&self) -> &Game {
        self.session.game()
    }

    /// The player's settings.
    pub(crate) fn settings(&self) -> &Settings {
        &self.settings
    }

    /// The session, for a page to pass files to and from, or for the editor to pass edits to.
    #[cfg(any(target_arch = "wasm32", feature = "editor"))]
    pub(crate) fn session(&mut self) -> &mut Session {
        &mut self.session
    }

    /// The canvas, for a page to draw its buttons on before a frame, or for the editor to renew.
    #[cfg(any(target_arch = "wasm32", feature = "editor"))]
    pub(crate) fn canvas(&mut self) -> &mut Canvas {
        &mut self.canvas
    }

    /// Whether the inspector is open.
    pub(crate) fn is_inspecting(&self) -> bool {
        self.session.is_inspecting()
    }

    /// Whether the game has asked for the window to close.
    pub(crate) fn wants_to_quit(&self) -> bool {
        self.quit
    }

    /// Runs the ticks of a frame that comes `elapsed` after the last. Once a second, returns the frame rate.
    pub(crate) fn advance(&mut self, elapsed: Duration) -> Option<u32> {
        let speed = self.settings.dials.get(Dial::GameSpeed);
        let due = if self.screen.is_some() || self.hidden { 0 } else { self.clock.advance(elapsed, speed) };
        for _ in 0..due {
            if self.screen.is_none() && !self.quit {
                self.tick();
            }
        }
        self.meter.frame(elapsed)
    }

    /// Runs one tick, and does what it asks for.
    fn tick(&mut self) {
        let (player, started) = (self.game().player_in_view(), Instant::now());
        let input = self.controller.next_input(|pointer: Vec2| self.canvas.to_view(pointer) - player);
        self.session.tick(&input);
        self.meter.tick(started.elapsed());
        for request in self.session.take_requests() {
            match request {
                Request::Settings => self.open_settings(),
                Request::Quit => self.quit = true,
                _ => {}
            }
        }
    }

    /// Draws a frame of `target` device pixels.
    pub(crate) fn draw(&mut self, target: [u32; 2]) -> &mut Canvas {
        let device = if self.pad_in_use.is_some() { Device::Pad } else { Device::Keys };
        self.session.set_control_names(self.settings.bindings.names(device));
        self.canvas.comfort = self.settings.dials.comfort();
        self.session.set_language(&[&*self.asked_language, &self.settings.language, &self.system_languages].join(":"));
        self.session.draw(&mut self.canvas, target, self.clock.alpha());
        self.canvas.set_camera(Vec2::ZERO);
        self.canvas.set_clip(None);
        if let Some(screen) = &mut self.screen {
            screen.follow_language(self.canvas.language());
            screen.draw(&mut self.canvas, &self.settings);
        }
        if self.show_meter {
            self.canvas.plainly(&mut |canvas| self.meter.draw(canvas));
        }
        self.canvas.take_warnings().into_iter().for_each(warn);
        &mut self.canvas
    }

    /// The effects to start.
    pub(crate) fn take_sounds(&mut self) -> Vec<SoundCue> {
        let mut cues: Vec<SoundCue> = self.cues.drain(..).chain(self.session.take_sounds()).collect();
        let skin = &self.game().cx.catalog.skin;
        for cue in cues.iter_mut().filter(|cue| skin.sound(&cue.name) != cue.name) {
            cue.name = skin.sound(&cue.name).to_owned().into();
        }
        cues
    }

    /// Takes up the pictures and the world file if they have changed.
    pub(crate) fn poll_files(&mut self) {
        self.canvas.reload_changed();
        self.session.poll_files();
    }

    /// Where the window was in the build before, under `adventure watch`.
    pub(crate) fn placement(&self) -> Option<Placement> {
        self.session.placement()
    }

    /// Does what `adventure watch` has ordered, if that has started the game. The window is at `placement`.
    pub(crate) fn follow_watch(&mut self, placement: Option<Placement>) {
        self.quit = self.quit || self.session.follow_watch(placement);
    }

    /// Stops the game and shows the settings.
    fn open_settings(&mut self) {
        self.release_all();
        self.screen.get_or_insert_with(|| SettingsScreen::new(self.canvas.languages()));
    }

    /// Lets the game go on.
    fn close_settings(&mut self) {
        self.screen = None;
        self.save_settings();
    }

    /// Writes the settings if they have changed.
    pub(crate) fn save_settings(&mut self) {
        let Some(file) = self.file.as_ref().filter(|_| self.settings != self.kept) else { return };
        match file.save(&self.settings, &self.defaults) {
            Ok(Some(moved)) => warn(format!("the settings file that could not be read is now {}", moved.display())),
            Ok(None) => {}
            Err(error) => self.session.tell_failure("The settings were not kept", &error),
        }
        self.kept = self.settings.clone();
    }
}
