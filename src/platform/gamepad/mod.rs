//! Reading gamepads: from the kernel's event devices on Linux, and through gilrs elsewhere.

#[cfg(target_os = "linux")]
mod layout;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(target_os = "linux"))]
mod portable;

#[cfg(target_os = "linux")]
pub(super) use linux::Gamepads;
#[cfg(not(target_os = "linux"))]
pub(super) use portable::Gamepads;
