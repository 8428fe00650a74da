//! Answering winit's events.

use super::devices::Devices;
use super::{keys, sizing};
use crate::base::{Error, Result, Vec2};
use crate::game::Session;
use crate::platform::driver::Driver;
use crate::platform::pace::{Monitor, Pacer};
use crate::platform::render::Presenter;
use crate::platform::settings::SettingsFile;
use crate::platform::{PlayOptions, warn};
use std::io::Write;
use std::sync::Arc;
use std::time::Duration;
use web_time::Instant;
use winit::application::ApplicationHandler;
use winit::dpi::PhysicalSize;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::{Fullscreen, Window, WindowId};

/// How often files and the monitor are looked at.
const CHORES: Duration = Duration::from_millis(500);

/// A game in a window.
pub(super) struct App {
    driver: Driver,
    options: PlayOptions,
    /// Missing until the system lets a window be opened.
    open: Option<Open>,
    /// What ended the game early.
    failure: Option<Error>,
}

/// What exists while the window does.
struct Open {
    window: Arc<Window>,
    /// In device pixels. It is kept from events, since asking a window that has been destroyed panics.
    size: [u32; 2],
    presenter: Presenter,
    devices: Devices,
    pacer: Pacer,
    last_frame: Instant,
    next_chores: Instant,
    millihertz: Option<u32>,
    /// What the window was last told.
    full_screen: bool,
    /// Whether the system says that it is wholly covered.
    covered: bool,
    minimised: bool,
}

impl App {
    /// Readies `session` to be played, with the settings of its last run.
    pub(super) fn new(session: Session, options: PlayOptions) -> Self {
        let file = SettingsFile::of(session.game().title()).map_err(warn).ok();
        App { driver: Driver::new(session, file), options, open: None, failure: None }
    }

    /// Says how the game ended.
    pub(super) fn finish(self) -> Result<()> {
        self.failure.map_or(Ok(()), Err)
    }

    /// Ends the game if `result` is an error.
    fn check(&mut self, event_loop: &ActiveEventLoop, result: Result<()>) {
        if let Err(error) = result {
            self.failure.get_or_insert(error);
            event_loop.exit();
        }
    }

    /// Opens the window and the devices.
    fn open_window(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let (game, full_screen) = (self.driver.game(), self.driver.settings().full_screen);
        let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let [width, height] = sizing::first_size(game.view_size(), monitor.map(|monitor| monitor.size().into()));
        let attributes = Window::default_attributes()
            .with_title(game.title().replace(char::is_control, " "))
            .with_inner_size(PhysicalSize::new(width, height))
            .with_min_inner_size(PhysicalSize::new(width.min(160), height.min(90)))
            .with_fullscreen(full_screen.then_some(Fullscreen::Borderless(None)));
        let refused = |cause| Error::new(format!("cannot open a window: {cause}"));
        let window = Arc::new(event_loop.create_window(attributes).map_err(refused)?);
        let presenter = Presenter::new(window.clone(), event_loop.owned_display_handle(), self.options.renderer)?;
        let (devices, now) = (Devices::open(&self.driver), Instant::now());
        self.open = Some(Open {
            size: window.inner_size().into(),
            window,
            presenter,
            devices,
            pacer: Pacer::new(now),
            last_frame: now,
            next_chores: now,
            millihertz: None,
            full_screen,
            covered: false,
            minimised: false,
        });
        Ok(())
    }

    /// Runs the ticks that are due, and shows the game.
    fn frame(&mut self) -> Result<()> {
        let Some(open) = self.open.as_mut().filter(|open| !open.is_hidden()) else { return Ok(()) };
        let now = Instant::now();
        open.pacer.drew(now, Monitor { millihertz: open.millihertz, vsync: open.presenter.has_vsync() });
        open.devices.read(&mut self.driver);
        let rate = self.driver.advance(now - std::mem::replace(&mut open.last_frame, now));
        if let Some(rate) = rate.filter(|_| self.options.fps) {
            // A closed pipe is no reason to stop the game.
            writeln!(std::io::stdout(), "FPS: {rate}").ok();
        }
        open.devices.play(&mut self.driver);
        open.presenter.present(self.driver.draw(open.size))
    }
}

impl Open {
    /// Whether nobody can see the window. Windows gives a minimised one no size.
    fn is_hidden(&self) -> bool {
        self.covered || self.minimised || self.size.contains(&0)
    }

    /// Looks at what sends no event when it changes.
    fn do_chores(&mut self, driver: &mut Driver) {
        self.minimised = self.window.is_minimized() == Some(true);
        self.millihertz = self.window.current_monitor().and_then(|monitor| monitor.refresh_rate_millihertz());
        self.devices.reload_changed();
        driver.poll_files();
    }

    /// Makes the window fill the screen, or stop doing so.
    fn set_full_screen(&mut self, full_screen: bool) {
        if std::mem::replace(&mut self.full_screen, full_screen) != full_screen {
            self.window.set_fullscreen(full_screen.then_some(Fullscreen::Borderless(None)));
        }
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.open.is_none() {
            let opened = self.open_window(event_loop);
            self.check(event_loop, opened);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        let Some(open) = self.open.as_mut().filter(|open| open.window.id() == id) else { return };
        let driver = &mut self.driver;
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => event_loop.exit(),
            WindowEvent::RedrawRequested if !event_loop.exiting() => {
                let shown = self.frame();
                self.check(event_loop, shown);
            }
            WindowEvent::CursorMoved { position, .. } => {
                driver.point(Some(Vec2::new(position.x as f32, position.y as f32)))
            }
            WindowEvent::Moved(_) => driver.point(None),
            WindowEvent::Resized(size) => {
                open.size = size.into();
                driver.point(None);
            }
            WindowEvent::Focused(focused) => {
                driver.set_focus(focused);
                open.next_chores = Instant::now();
            }
            WindowEvent::Occluded(covered) => open.covered = covered,
            other => keys::pass_on(&other, driver),
        }
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        let (Some(open), now) = (&mut self.open, Instant::now()) else { return };
        if self.driver.wants_to_quit() || event_loop.exiting() {
            return event_loop.exit();
        }
        open.set_full_screen(self.driver.settings().full_screen);
        if now >= open.next_chores {
            open.next_chores = now + CHORES;
            open.do_chores(&mut self.driver);
        }
        if now >= open.pacer.due() {
            let hidden = open.is_hidden();
            self.driver.set_hidden(hidden);
            if hidden {
                open.devices.read(&mut self.driver);
                open.last_frame = now;
                open.pacer.skipped(now);
            } else {
                open.window.request_redraw();
            }
        }
        // A frame that was asked for may never come: Wayland holds it back from a hidden window.
        let wake = if open.pacer.due() > now { open.pacer.due() } else { open.next_chores };
        event_loop.set_control_flow(ControlFlow::WaitUntil(wake));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.driver.save_settings();
        self.open = None;
    }
}
