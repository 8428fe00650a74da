//! Running the event loop on a desktop.

use super::app::App;
use crate::base::{Error, Result};
use crate::platform::PlayOptions;
use crate::session::Session;
use std::cell::Cell;
use winit::error::EventLoopError;
use winit::event_loop::EventLoop;
use winit::platform::run_on_demand::EventLoopExtRunOnDemand;

/// What to do about having no display.
pub(super) const WAY_OUT: &str = "to run the game without a window, use the `sim` command";

thread_local! {
    /// A process can make only one event loop, so it is kept for the next game that is run.
    static EVENT_LOOP: Cell<Option<EventLoop<()>>> = const { Cell::new(None) };
}

/// Plays `session` in a window until that is closed.
pub(crate) fn run(session: Session, options: PlayOptions) -> Result<()> {
    let mut event_loop = EVENT_LOOP.take().map_or_else(connect, Ok)?;
    let mut app = App::new(session, options);
    let ran = event_loop.run_app_on_demand(&mut app);
    let result = app.finish();
    EVENT_LOOP.set(Some(event_loop));
    result.and(ran.map_err(|cause| Error::new(format!("the connection to the display was lost ({cause})"))))
}

/// An error if it is plain that no window can be opened.
#[cfg(feature = "editor")]
pub(crate) fn check_display() -> Result<()> {
    #[cfg(target_os = "linux")]
    super::linux::prepare(&mut EventLoop::builder())?;
    #[cfg(target_os = "macos")]
    check_main_thread()?;
    Ok(())
}

/// An error on any thread but the main one, where winit would panic.
#[cfg(target_os = "macos")]
#[allow(unsafe_code, reason = "asking the system is a foreign call")]
fn check_main_thread() -> Result<()> {
    // SAFETY: this is its declaration in `pthread.h`, and it has no preconditions.
    unsafe extern "C" {
        safe fn pthread_main_np() -> std::ffi::c_int;
    }
    if pthread_main_np() == 0 {
        return Err(Error::new("macOS opens a window only from the main thread; run the game from `main`"));
    }
    Ok(())
}

/// Connects to the display.
fn connect() -> Result<EventLoop<()>> {
    #[cfg(target_os = "macos")]
    check_main_thread()?;
    let mut builder = EventLoop::builder();
    #[cfg(target_os = "linux")]
    let display = super::linux::prepare(&mut builder)?;
    #[cfg(not(target_os = "linux"))]
    let display = "the display";
    #[cfg(target_os = "windows")]
    winit::platform::windows::EventLoopBuilderExtWindows::with_any_thread(&mut builder, true);
    builder.build().map_err(|cause| match cause {
        EventLoopError::RecreationAttempt => Error::new("a program can have one game window at a time, on one thread"),
        _ => Error::new(format!("cannot open a window, since {display} does not answer; {WAY_OUT}")),
    })
}
