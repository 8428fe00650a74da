//! The editor's window on the desktop, and what draws it.

mod pacing;
mod painter;
mod picture;
mod pixel;
mod shapes;
mod software;
#[cfg(test)]
mod tests;
mod texture;

pub use pacing::Pacing;
#[cfg(test)]
pub use {painter::Painter, picture::Picture};

use super::App;
use crate::base::{Error, Result};
use eframe::egui::ViewportBuilder;

/// What the system calls the window until it has a title.
const NAME: &str = "Adventure editor";
/// What is said when there is a display's name, but no display.
const NO_ANSWER: &str = "the editor cannot open a window, since the display does not answer";
/// The environment variable that chooses what draws the window.
const RENDERER: &str = "ADVENTURE_RENDERER";

/// Shows `app` until its window is closed.
pub fn open(app: App) -> Result<()> {
    let viewport = ViewportBuilder::default().with_inner_size([1280.0, 780.0]).with_min_inner_size([1000.0, 560.0]);
    // A process gets one event loop, so there is no second try.
    if !wants_gpu(&std::env::var_os(RENDERER).unwrap_or_default().to_string_lossy(), has_gpu)? {
        return software::run(app, viewport.with_title(NAME));
    }
    let options = eframe::NativeOptions { viewport, dithering: false, ..Default::default() };
    eframe::run_native(NAME, options, Box::new(|_| Ok(Box::new(app)))).map_err(|cause| {
        Error::new(match cause {
            eframe::Error::WinitEventLoop(_) => NO_ANSWER.into(),
            _ => format!("the editor cannot draw on the GPU: {cause}; set {RENDERER}=cpu to do without it"),
        })
    })
}

/// Whether the GPU is to draw, if [`RENDERER`] is `asked`.
fn wants_gpu(asked: &str, has_gpu: impl FnOnce() -> bool) -> Result<bool> {
    match &*asked.trim().to_lowercase() {
        "" => Ok(has_gpu()),
        "gpu" => Ok(true),
        "cpu" => Ok(false),
        _ => Err(Error::new(format!("{RENDERER} is {asked:?}; set it to cpu or gpu, or leave it out"))),
    }
}

/// Whether there is a real one. Our own painter is quicker than a driver that imitates it.
fn has_gpu() -> bool {
    let is_in = |backends| {
        let usual = wgpu::InstanceDescriptor::new_without_display_handle();
        let instance =
            wgpu::Instance::new(wgpu::InstanceDescriptor { backends, flags: wgpu::InstanceFlags::empty(), ..usual });
        let adapters = pollster::block_on(instance.enumerate_adapters(backends));
        adapters.iter().any(|adapter| adapter.get_info().device_type != wgpu::DeviceType::Cpu)
    };
    // OpenGL is slow to start, so it is asked last.
    wgpu::Backends::from_env().map_or_else(|| is_in(wgpu::Backends::PRIMARY) || is_in(wgpu::Backends::GL), is_in)
}
