//! Showing a canvas in the window: on the GPU where there is one, and otherwise on the CPU.

mod cpu;
#[cfg(feature = "gpu")]
mod gpu;
#[cfg(not(feature = "gpu"))]
#[path = "no_gpu.rs"]
mod gpu;

use super::{Renderer, warn};
use crate::base::{Error, Result};
use crate::draw::Canvas;
use cpu::CpuPresenter;
use gpu::GpuPresenter;
use std::sync::Arc;
use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

/// Puts frames in a window.
pub(super) struct Presenter {
    window: Arc<Window>,
    /// Draws every frame until it fails.
    gpu: Option<GpuPresenter>,
    /// Made when it is first needed, since a window can have one surface at a time.
    cpu: Option<CpuPresenter>,
    gpu_failed: bool,
}

impl Presenter {
    /// Starts the renderer that is `wanted`, or the best that there is.
    pub(super) fn new(window: Arc<Window>, display: OwnedDisplayHandle, wanted: Option<Renderer>) -> Result<Self> {
        let gpu = match wanted {
            Some(Renderer::Gpu) => Some(
                GpuPresenter::new(window.clone(), display, true)
                    .map_err(|cause| Error::new(format!("cannot draw on the GPU: {cause}; try `--renderer cpu`")))?,
            ),
            None if gpu::BUILT_IN => GpuPresenter::new(window.clone(), display, false)
                .map_err(|cause| warn(format!("{cause}; drawing on the CPU")))
                .ok(),
            _ => None,
        };
        Ok(Presenter { window, gpu, cpu: None, gpu_failed: false })
    }

    /// Whether showing a frame should wait for the monitor.
    pub(super) fn has_vsync(&self) -> bool {
        self.gpu.as_ref().is_some_and(GpuPresenter::has_vsync)
    }

    /// Whether nothing more can be seen in this window. Windows ignores what the CPU paints in one that
    /// DirectX has drawn in, even after DirectX has let go of it.
    pub(super) fn needs_new_window(&self) -> bool {
        cfg!(windows) && self.gpu_failed
    }

    /// Shows what `canvas` holds. If the GPU fails, the CPU takes over for good.
    pub(super) fn present(&mut self, canvas: &mut Canvas) -> Result<()> {
        if let Some(gpu) = &mut self.gpu {
            let Err(cause) = gpu.present(canvas.frame()) else { return Ok(()) };
            warn(format!("the GPU has stopped working ({cause}); drawing on the CPU"));
            (self.gpu, self.gpu_failed) = (None, true);
        }
        let cpu = match &mut self.cpu {
            Some(cpu) => Ok(cpu),
            none => CpuPresenter::new(self.window.clone()).map(|cpu| none.insert(cpu)),
        };
        cpu.and_then(|cpu| cpu.present(canvas))
            .map_err(|cause| Error::new(format!("cannot draw in the window: {cause}")))
    }
}
