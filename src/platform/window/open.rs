//! A desktop window, and all that exists while it does.

use super::devices::Devices;
use super::{keys, sizing};
use crate::base::{Error, Result, Vec2};
use crate::platform::Renderer;
use crate::platform::driver::Driver;
use crate::platform::pace::{Monitor, Pacer};
use crate::platform::render::Presenter;
use crate::session::Placement;
use std::sync::Arc;
use std::time::Duration;
use web_time::Instant;
use winit::dpi::{PhysicalPosition, PhysicalSize};
use winit::event::WindowEvent;
use winit::event::{Touch, TouchPhase};
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Window, WindowId};

/// How often files and the monitor are looked at.
const CHORES: Duration = Duration::from_millis(500);

/// An open window.
pub(super) struct Open {
    window: Arc<Window>,
    /// In device pixels. It is kept from events, since asking a window that has been destroyed panics.
    size: [u32; 2],
    /// Of its frame, likewise, once the system has said.
    position: Option<[i32; 2]>,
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

impl Open {
    /// Opens a window and the devices for the game of `driver`.
    pub(super) fn new(event_loop: &ActiveEventLoop, driver: &Driver, renderer: Option<Renderer>) -> Result<Self> {
        let (game, full_screen) = (driver.game(), driver.settings().full_screen);
        let monitor = event_loop.primary_monitor().or_else(|| event_loop.available_monitors().next());
        let size = sizing::first_size(game.view_size(), monitor.map(|monitor| monitor.size().into()));
        let Placement { position, size: [width, height] } =
            driver.placement().unwrap_or(Placement { position: None, size });
        let mut attributes = Window::default_attributes()
            .with_title(game.window_title().replace(char::is_control, " "))
            .with_inner_size(PhysicalSize::new(width, height))
            .with_min_inner_size(PhysicalSize::new(width.min(160), height.min(90)))
            .with_fullscreen(full_screen.then_some(Fullscreen::Borderless(None)));
        attributes.position = position.map(|position| PhysicalPosition::<i32>::from(position).into());
        let refused = |cause| Error::new(format!("cannot open a window: {cause}"));
        let window = Arc::new(event_loop.create_window(attributes).map_err(refused)?);
        let presenter = Presenter::new(window.clone(), event_loop.owned_display_handle(), renderer)?;
        let (devices, now) = (Devices::open(driver), Instant::now());
        Ok(Open {
            size: window.inner_size().into(),
            position,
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
        })
    }

    /// What events call it.
    pub(super) fn id(&self) -> WindowId {
        self.window.id()
    }

    /// Whether the game can be seen again only in another window, drawn by the CPU.
    pub(super) fn is_spoilt(&self) -> bool {
        self.presenter.needs_new_window()
    }

    /// Runs the ticks that are due, and shows the game. Once a second, returns the frame rate.
    pub(super) fn frame(&mut self, driver: &mut Driver) -> Result<Option<u32>> {
        if self.is_hidden() {
            return Ok(None);
        }
        let now = Instant::now();
        self.pacer.drew(now, Monitor { millihertz: self.millihertz, vsync: self.presenter.has_vsync() });
        self.devices.read(driver);
        let rate = driver.advance(now - std::mem::replace(&mut self.last_frame, now));
        self.devices.play(driver);
        self.presenter.present(driver.draw(self.size))?;
        Ok(rate)
    }

    /// Takes in what the player or the system has done to the window. A new scale comes as a new size.
    pub(super) fn take_in(&mut self, event: WindowEvent, driver: &mut Driver) {
        match event {
            WindowEvent::CursorMoved { position, .. } => {
                driver.point(Some(Vec2::new(position.x as f32, position.y as f32)))
            }
            WindowEvent::Touch(Touch { phase: TouchPhase::Ended, location, .. }) => {
                driver.tap(Vec2::new(location.x as f32, location.y as f32))
            }
            WindowEvent::Moved(position) => {
                self.position = Some(position.into());
                driver.point(None);
            }
            WindowEvent::Resized(size) => {
                self.size = size.into();
                driver.point(None);
            }
            WindowEvent::Focused(focused) => {
                driver.set_focus(focused);
                self.next_chores = Instant::now();
            }
            WindowEvent::Occluded(covered) => self.covered = covered,
            other => keys::pass_on(&other, driver),
        }
    }

    /// Does what is due between frames, and says when to wake next.
    pub(super) fn prepare_to_wait(&mut self, driver: &mut Driver) -> Instant {
        let now = Instant::now();
        self.set_full_screen(driver.settings().full_screen);
        let has_place = !self.full_screen && !self.minimised && !self.size.contains(&0);
        driver.follow_watch(has_place.then_some(Placement { position: self.position, size: self.size }));
        if now >= self.next_chores {
            self.next_chores = now + CHORES;
            self.do_chores(driver);
        }
        if now >= self.pacer.due() {
            let hidden = self.is_hidden();
            driver.set_hidden(hidden);
            if hidden {
                self.devices.read(driver);
                self.last_frame = now;
                self.pacer.skipped(now);
            } else {
                self.window.request_redraw();
            }
        }
        // A frame that was asked for may never come: Wayland holds it back from a hidden window.
        if self.pacer.due() > now { self.pacer.due() } else { self.next_chores }
    }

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
