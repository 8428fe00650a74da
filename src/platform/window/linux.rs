//! Checking for a display and its libraries, since winit panics or is obscure without them.

use super::desktop::WAY_OUT;
use crate::base::{Error, Result};
use std::ffi::{c_char, c_void};
use winit::event_loop::EventLoopBuilder;
use winit::platform::x11::EventLoopBuilderExtX11;

/// A library, and the Debian and Ubuntu package that holds it.
type Needed = (&'static str, &'static str);

const XKB: Needed = ("libxkbcommon.so.0", "libxkbcommon0");
const WAYLAND: &[Needed] = &[("libwayland-client.so.0", "libwayland-client0"), XKB];
const X11: &[Needed] = &[
    ("libX11.so.6", "libx11-6"),
    ("libX11-xcb.so.1", "libx11-xcb1"),
    ("libXcursor.so.1", "libxcursor1"),
    ("libXi.so.6", "libxi6"),
    ("libxkbcommon-x11.so.0", "libxkbcommon-x11-0"),
    XKB,
];

/// Checks that a window can be opened, and returns how to speak of the display.
pub(super) fn prepare(builder: &mut EventLoopBuilder<()>) -> Result<String> {
    // Neither X11 nor Wayland needs the main thread.
    builder.with_any_thread(true);
    if std::env::var_os("XDG_RUNTIME_DIR").is_none() {
        silence_wayland();
    }
    check(|name| std::env::var(name).ok(), is_installed)
}

/// Mesa looks for Wayland even on X11, and in a container Wayland's library then prints a false alarm.
#[allow(unsafe_code, reason = "setting the handler is a foreign call")]
fn silence_wayland() {
    extern "C" fn say_nothing(_format: *const c_char, _arguments: *mut c_void) {}
    type SetHandler = unsafe extern "C" fn(extern "C" fn(*const c_char, *mut c_void));
    // SAFETY: the type is that of the C declaration, the handler reads nothing, and the library stays loaded.
    unsafe {
        let Ok(library) = libloading::Library::new(WAYLAND[0].0) else { return };
        if let Ok(set_handler) = library.get::<SetHandler>(b"wl_log_set_handler_client") {
            set_handler(say_nothing);
        }
        std::mem::forget(library);
    }
}

/// Whether the library `name` can be loaded. It stays loaded, as winit is about to use it.
#[allow(unsafe_code, reason = "loading a library is a foreign call")]
fn is_installed(name: &str) -> bool {
    // SAFETY: these are system libraries that winit loads too, and loading them has no preconditions.
    unsafe { libloading::Library::new(name) }.map(std::mem::forget).is_ok()
}

/// Picks the display as winit does, from the environment's `variable`s, and checks its libraries.
fn check(variable: impl Fn(&str) -> Option<String>, installed: impl Fn(&str) -> bool) -> Result<String> {
    let choices = [("WAYLAND_DISPLAY", WAYLAND), ("WAYLAND_SOCKET", WAYLAND), ("DISPLAY", X11)];
    let chosen = choices.into_iter().find_map(|(name, needed)| {
        variable(name).filter(|value| !value.is_empty()).map(|value| (format!("the display {name}={value}"), needed))
    });
    let Some((display, needed)) = chosen else {
        return Err(Error::new(format!(
            "there is no display to open a window on (neither DISPLAY nor WAYLAND_DISPLAY is set); {WAY_OUT}"
        )));
    };
    let (libraries, packages): (Vec<_>, Vec<_>) = needed.iter().copied().filter(|(name, _)| !installed(name)).unzip();
    if libraries.is_empty() {
        return Ok(display);
    }
    let (libraries, packages) = (libraries.join(", "), packages.join(" "));
    Err(Error::new(format!(
        "cannot open a window without {libraries}; on Debian or Ubuntu, run `sudo apt install {packages}`"
    )))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn only(name: &'static str, value: &'static str) -> impl Fn(&str) -> Option<String> {
        move |asked| (asked == name).then(|| value.to_owned())
    }

    #[test]
    fn with_no_display_the_message_points_to_sim() {
        for variable in [only("HOME", "/"), only("DISPLAY", "")] {
            let message = check(variable, |_| true).unwrap_err().to_string();
            assert!(message.contains("no display") && message.contains("`sim`"), "{message}");
        }
    }

    #[test]
    fn a_missing_library_is_named_with_its_package_but_only_if_the_display_needs_it() {
        let installed = |name: &str| name != "libxkbcommon-x11.so.0";
        let message = check(only("DISPLAY", ":0"), installed).unwrap_err().to_string();
        assert!(
            message.contains("libxkbcommon-x11.so.0;") && message.ends_with("install libxkbcommon-x11-0`"),
            "{message}"
        );
        assert!(check(only("WAYLAND_DISPLAY", "wayland-0"), installed).is_ok());
    }
}
