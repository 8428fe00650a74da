//! Showing the CPU rasteriser's pixels in the window.

use crate::draw::Canvas;
use softbuffer::{Context, SoftBufferError, Surface};
use std::num::NonZeroU32;
use std::sync::Arc;
use winit::window::Window;

/// Paints frames straight into the window's own buffer.
pub(super) struct CpuPresenter {
    surface: Surface<Arc<Window>, Arc<Window>>,
}

impl CpuPresenter {
    /// Takes `window` as its surface.
    pub(super) fn new(window: Arc<Window>) -> Result<Self, SoftBufferError> {
        Ok(CpuPresenter { surface: Surface::new(&Context::new(window.clone())?, window)? })
    }

    /// Shows what `canvas` holds.
    pub(super) fn present(&mut self, canvas: &mut Canvas) -> Result<(), SoftBufferError> {
        let [Some(width), Some(height)] = canvas.frame().size.map(NonZeroU32::new) else { return Ok(()) };
        self.surface.resize(width, height)?;
        let window = self.surface.window().clone();
        let mut buffer = self.surface.buffer_mut()?;
        canvas.rasterise(&mut buffer);
        window.pre_present_notify();
        buffer.present()
    }
}
