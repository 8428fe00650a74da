//! A game's life on a desktop, from before its window opens until that has gone.

use super::open::Open;
use crate::base::{Error, Result};
use crate::platform::driver::Driver;
use crate::platform::settings::SettingsFile;
use crate::platform::{PlayOptions, Renderer, warn};
use crate::session::Session;
use std::io::Write;
use std::time::Duration;
use web_time::Instant;
use winit::application::ApplicationHandler;
use winit::event::WindowEvent;
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

/// How long to wait for the system to say that the window has gone.
const CLOSING: Duration = Duration::from_secs(1);

/// A game in a window.
pub(super) struct App {
    /// Missing once the game is over.
    driver: Option<Driver>,
    options: PlayOptions,
    /// Missing until the system lets a window be opened, and once the game is over.
    open: Option<Open>,
    /// The window that is on its way out, and when to stop waiting for it.
    closing: Option<(WindowId, Instant)>,
    /// What ended the game early.
    failure: Option<Error>,
}

impl App {
    /// Readies `session` to be played, with the settings of its last run.
    pub(super) fn new(session: Session, options: PlayOptions) -> Self {
        let file = SettingsFile::of(session.game()).map_err(warn).ok();
        App { driver: Some(Driver::new(session, file)), options, open: None, closing: None, failure: None }
    }

    /// Says how the game ended.
    pub(super) fn finish(self) -> Result<()> {
        self.failure.map_or(Ok(()), Err)
    }

    /// Ends the game, which completes its recording. The event loop must run on a little: only then does
    /// the window leave the screen, where it would hang while the program does whatever follows `run`.
    fn end(&mut self) {
        if let Some(open) = self.open.take() {
            self.closing = Some((open.id(), Instant::now() + CLOSING));
        }
        if let Some(mut driver) = self.driver.take() {
            driver.save_settings();
        }
    }

    /// Ends the game because of `error`.
    fn fail(&mut self, error: Error) {
        self.failure.get_or_insert(error);
        self.end();
    }

    /// Opens a window, in the place of any that there is.
    fn open_window(&mut self, event_loop: &ActiveEventLoop, renderer: Option<Renderer>) {
        let Some(driver) = &self.driver else { return };
        self.open = None;
        match Open::new(event_loop, driver, renderer) {
            Ok(open) => self.open = Some(open),
            Err(error) => self.fail(error),
        }
    }
}

impl ApplicationHandler for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        if self.open.is_none() {
            self.open_window(event_loop, self.options.renderer);
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, id: WindowId, event: WindowEvent) {
        if let (Some(open), Some(driver)) = (self.open.as_mut().filter(|open| open.id() == id), &mut self.driver) {
            match event {
                WindowEvent::CloseRequested | WindowEvent::Destroyed => self.end(),
                WindowEvent::RedrawRequested => match open.frame(driver) {
                    // A closed pipe is no reason to stop the game.
                    Ok(Some(rate)) if self.options.fps => drop(writeln!(std::io::stdout(), "FPS: {rate}")),
                    Ok(_) => {}
                    Err(error) => self.fail(error),
                },
                _ => return open.take_in(event, driver),
            }
        }
        self.closing.take_if(|(closing, _)| *closing == id && event == WindowEvent::Destroyed);
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if let (Some(open), Some(driver)) = (&self.open, &mut self.driver) {
            if driver.wants_to_quit() {
                self.end();
            } else if open.is_spoilt() {
                driver.set_focus(false);
                self.open_window(event_loop, Some(Renderer::Cpu));
            }
        }
        let wake = match (&mut self.open, &mut self.driver, self.closing) {
            (Some(open), Some(driver), _) => open.prepare_to_wait(driver),
            (None, Some(_), _) => return,
            (_, _, Some((_, latest))) if Instant::now() < latest => latest,
            _ => return event_loop.exit(),
        };
        event_loop.set_control_flow(ControlFlow::WaitUntil(wake));
    }

    /// After Cmd+Q on macOS the process ends as this returns, and nothing else is dropped.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.end();
    }
}
