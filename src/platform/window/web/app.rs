//! Answering winit's events in a browser, which sets the pace of the frames itself.

use super::page;
use super::touch::Touch;
use crate::base::{Error, Result, Vec2};
use crate::platform::detail::Detail;
use crate::platform::driver::Driver;
use crate::platform::settings::SettingsFile;
use crate::platform::warn;
use crate::platform::window::devices::Devices;
use crate::platform::window::keys;
use crate::session::{Session, Transfer};
use web_time::Instant;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::platform::web::WindowAttributesExtWebSys;
use winit::window::{Window, WindowId};

/// A game in a page.
pub(super) struct App {
    driver: Driver,
    devices: Devices,
    touch: Touch,
    /// Missing until the event loop has begun.
    open: Option<Window>,
    /// The memory that frames are painted in.
    pixels: Vec<u32>,
    /// The canvas, in device pixels.
    size: [u32; 2],
    detail: Detail,
    last_frame: Instant,
    /// What the page and the settings last agreed on.
    full_screen: bool,
}

impl App {
    /// Readies `session` to be played, with the settings of its last run.
    pub(super) fn new(session: Session) -> Self {
        let file = SettingsFile::of(session.game()).map_err(warn).ok();
        let driver = Driver::new(session, file);
        App {
            devices: Devices::open(&driver),
            touch: Touch::new(&driver.settings().bindings),
            open: None,
            pixels: Vec::new(),
            size: [0, 0],
            detail: Detail::default(),
            last_frame: Instant::now(),
            full_screen: driver.settings().full_screen,
            driver,
        }
    }

    /// Takes the page's canvas as the window.
    fn open_window(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        // The page decides which keys the browser keeps. winit would take them all, Ctrl+R too.
        let attributes = Window::default_attributes().with_canvas(Some(page::canvas())).with_prevent_default(false);
        let refused = |cause| Error::new(format!("cannot draw in the page: {cause}"));
        let window = event_loop.create_window(attributes).map_err(refused)?;
        window.request_redraw();
        self.open = Some(window);
        Ok(())
    }

    /// Runs the ticks that are due, shows the game, and asks for the next frame.
    fn frame(&mut self) {
        let now = Instant::now();
        self.devices.read(&mut self.driver);
        self.touch.read(&mut self.driver);
        if let Some(&[x, y]) = page::take_tap().as_deref() {
            self.driver.tap(self.detail.to_target(Vec2::new(x * self.size[0] as f32, y * self.size[1] as f32)));
        }
        self.driver.advance(now - std::mem::replace(&mut self.last_frame, now));
        if !page::is_sound_on() {
            // These would wait for the first click, and then all sound at once.
            self.driver.take_sounds();
        }
        self.devices.play(&mut self.driver);
        self.follow_full_screen();
        self.pass_on_files();

        let Some(window) = &self.open else { return };
        window.request_redraw();
        if self.size.contains(&0) {
            return;
        }
        self.detail.fit(self.size, self.driver.game().view_size());
        self.touch.dress(self.driver.canvas());
        let canvas = self.driver.draw(self.detail.target());
        let began = Instant::now();
        let [width, height] = self.detail.target();
        self.pixels.resize(width as usize * height as usize, 0);
        canvas.rasterise(&mut self.pixels);
        // From 0x00RRGGBB to the bytes red, green, blue and opaque.
        self.pixels.iter_mut().for_each(|pixel| *pixel = (*pixel << 8 | 0xff).swap_bytes());
        page::show_frame(bytemuck::cast_slice(&self.pixels), width, height);
        self.detail.painted(began.elapsed());
    }

    /// Keeps the setting and the page in step. A browser leaves full screen by itself, and never starts in it.
    fn follow_full_screen(&mut self) {
        let wanted = self.driver.settings().full_screen;
        if wanted != self.full_screen {
            page::set_full_screen(wanted);
        }
        self.full_screen = page::is_full_screen();
        self.driver.set_full_screen(self.full_screen);
    }

    /// Hands exported saves to the browser, and an imported one to the game.
    fn pass_on_files(&mut self) {
        let session = self.driver.session();
        for transfer in session.take_transfers() {
            match transfer {
                Transfer::Export(name, bytes) => page::export_file(&name, &bytes),
                Transfer::Import => page::choose_file(),
            }
        }
        page::take_chosen_file().inspect(|bytes| session.import(bytes));
    }

    /// Ends the game if `result` is an error, or if the player has quit.
    fn check(&mut self, event_loop: &ActiveEventLoop, result: Result<()>) {
        match result {
            Err(error) => page::fail(&error.to_string()),
            Ok(()) if self.driver.wants_to_quit() => page::finish(),
            Ok(()) => return,
        }
        event_loop.exit();
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.open.is_none() {
            let opened = self.open_window(event_loop);
            self.check(event_loop, opened);
        }
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::RedrawRequested if !event_loop.exiting() => {
                self.frame();
                self.check(event_loop, Ok(()));
            }
            WindowEvent::Resized(size) => {
                self.size = size.into();
                self.driver.point(None);
            }
            WindowEvent::CursorMoved { position, .. } => {
                self.driver.point(Some(self.detail.to_target(Vec2::new(position.x as f32, position.y as f32))));
            }
            WindowEvent::Focused(focused) => self.driver.set_focus(focused),
            WindowEvent::Occluded(hidden) => {
                self.driver.set_hidden(hidden);
                self.last_frame = Instant::now();
                // A tab that is closed is hidden first, and gets no other notice.
                self.driver.save_settings();
            }
            other => keys::pass_on(&other, &mut self.driver),
        }
    }
}
