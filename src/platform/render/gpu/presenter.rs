//! The GPU's surface in the window.

use super::device::{self, Gpu};
use super::painter::Painter;
use crate::base::{Error, Result};
use crate::draw::Frame;
use std::sync::Arc;
use wgpu::CurrentSurfaceTexture as Acquired;
use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

/// How many frames in a row may find the surface unusable before the GPU is given up.
const MOST_MISSES: u32 = 120;

/// Draws frames on the GPU and shows them with vsync.
pub(crate) struct GpuPresenter {
    window: Arc<Window>,
    instance: wgpu::Instance,
    /// Missing after it was lost, until the next frame makes another.
    surface: Option<wgpu::Surface<'static>>,
    config: wgpu::SurfaceConfiguration,
    /// Whether the surface must be configured before it is used.
    stale: bool,
    misses: u32,
    gpu: Gpu,
    painter: Painter,
    software: bool,
}

impl GpuPresenter {
    /// Opens the first GPU that can draw in `window`.
    pub(crate) fn new(window: Arc<Window>, display: OwnedDisplayHandle, allow_software: bool) -> Result<Self> {
        let mut cause = Error::new("no GPU was found");
        for backends in device::backends() {
            let descriptor = wgpu::InstanceDescriptor::new_with_display_handle(Box::new(display.clone()));
            let instance = device::instance(backends, descriptor);
            let Ok(surface) = instance.create_surface(window.clone()) else { continue };
            let Some(adapter) = device::adapter(&instance, &surface) else { continue };
            if allow_software || !device::is_software(&adapter) {
                match GpuPresenter::open(window.clone(), instance, surface, &adapter) {
                    Ok(presenter) => return Ok(presenter),
                    Err(error) => cause = error,
                }
            }
        }
        Err(cause)
    }

    /// Readies `adapter` to draw on `surface`.
    fn open(
        window: Arc<Window>,
        instance: wgpu::Instance,
        surface: wgpu::Surface<'static>,
        adapter: &wgpu::Adapter,
    ) -> Result<Self> {
        // Not the sRGB formats: they would blend in linear light, and the CPU does not.
        let plain = [wgpu::TextureFormat::Bgra8Unorm, wgpu::TextureFormat::Rgba8Unorm];
        let format = surface.get_capabilities(adapter).formats.into_iter().find(|format| plain.contains(format));
        let format = format.ok_or_else(|| Error::new("the GPU cannot show 8-bit colour"))?;
        let config = wgpu::SurfaceConfiguration {
            usage: wgpu::TextureUsages::RENDER_ATTACHMENT,
            format,
            color_space: wgpu::SurfaceColorSpace::Auto,
            width: 0,
            height: 0,
            present_mode: wgpu::PresentMode::Fifo,
            // Two frames in flight and one on show: triple buffering.
            desired_maximum_frame_latency: 2,
            alpha_mode: wgpu::CompositeAlphaMode::Auto,
            view_formats: Vec::new(),
        };
        let gpu = Gpu::open(adapter)?;
        let painter = Painter::new(&gpu, format);
        gpu.check()?;
        let (surface, software) = (Some(surface), device::is_software(adapter));
        Ok(GpuPresenter { window, instance, surface, config, stale: true, misses: 0, gpu, painter, software })
    }

    /// Whether showing a frame should wait for the monitor.
    pub(crate) fn has_vsync(&self) -> bool {
        !self.software
    }

    /// Shows `frame`, or skips it if the surface is not ready. After an error the GPU is of no more use.
    pub(crate) fn present(&mut self, frame: Frame<'_>) -> Result<()> {
        let Some(target) = self.acquire(frame.size)? else { return Ok(()) };
        self.painter.paint(&self.gpu, frame, &target.texture)?;
        self.window.pre_present_notify();
        self.gpu.queue.present(target);
        self.gpu.check()
    }

    /// The next texture to draw into, which is of `size`.
    fn acquire(&mut self, size: [u32; 2]) -> Result<Option<wgpu::SurfaceTexture>> {
        self.gpu.check().and(self.gpu.check_size(size))?;
        let surface = match &mut self.surface {
            Some(surface) => surface,
            lost => {
                lost.insert(self.instance.create_surface(self.window.clone()).map_err(|e| Error::new(e.to_string()))?)
            }
        };
        if std::mem::take(&mut self.stale) || size != [self.config.width, self.config.height] {
            [self.config.width, self.config.height] = size;
            surface.configure(&self.gpu.device, &self.config);
            self.gpu.check()?;
        }
        let acquired = surface.get_current_texture();
        self.stale = matches!(acquired, Acquired::Suboptimal(_) | Acquired::Outdated | Acquired::Lost);
        match acquired {
            Acquired::Success(target) | Acquired::Suboptimal(target) => {
                self.misses = 0;
                return Ok(Some(target));
            }
            Acquired::Timeout | Acquired::Occluded => return Ok(None),
            Acquired::Lost => self.surface = None,
            Acquired::Outdated | Acquired::Validation => {}
        }
        self.misses += 1;
        if self.misses < MOST_MISSES { Ok(None) } else { Err(Error::new("its surface keeps being lost")) }
    }
}
