//! The editor's window on the desktop, and what draws it.

mod pacing;
mod painter;

pub use pacing::Pacing;
pub use painter::Painter;

use super::App;
use crate::base::{Error, Result};
use eframe::egui::ViewportBuilder;

/// Shows `app` until its window is closed.
pub fn open(app: App) -> Result<()> {
    let viewport = ViewportBuilder::default().with_inner_size([1280.0, 780.0]).with_min_inner_size([1000.0, 560.0]);
    let options = eframe::NativeOptions { viewport, dithering: false, ..Default::default() };
    eframe::run_native("Adventure editor", options, Box::new(|_| Ok(Box::new(app)))).map_err(|cause| {
        Error::new(match cause {
            eframe::Error::WinitEventLoop(_) => {
                "the editor cannot open a window, since the display does not answer".into()
            }
            _ => format!("the editor cannot open its window, which needs a graphics driver: {cause}"),
        })
    })
}
