//! Choosing a GPU, and hearing when it fails.

use crate::base::{Error, Result};
use std::sync::{Arc, OnceLock};

/// The graphics APIs to try, in order. OpenGL is slow to start, so it is only asked where the others fail.
pub(super) fn backends() -> Vec<wgpu::Backends> {
    wgpu::Backends::from_env().map_or(vec![wgpu::Backends::PRIMARY, wgpu::Backends::GL], |chosen| vec![chosen])
}

/// Starts `backends`, without the validation layers that a debug build would load.
pub(super) fn instance(backends: wgpu::Backends, descriptor: wgpu::InstanceDescriptor) -> wgpu::Instance {
    wgpu::Instance::new(wgpu::InstanceDescriptor {
        backends,
        flags: wgpu::InstanceFlags::empty().with_env(),
        ..descriptor
    })
}

/// The system's first choice for `surface`, unless that only imitates a GPU and a real one is further down.
pub(super) fn adapter(instance: &wgpu::Instance, surface: &wgpu::Surface<'_>) -> Option<wgpu::Adapter> {
    let ask = |power_preference| {
        let options =
            wgpu::RequestAdapterOptions { compatible_surface: Some(surface), power_preference, ..Default::default() };
        pollster::block_on(instance.request_adapter(&options)).ok()
    };
    // wgpu sorts the adapters only when it is given a preference.
    let first = ask(wgpu::PowerPreference::None)?;
    if is_software(&first) { ask(wgpu::PowerPreference::LowPower) } else { Some(first) }
}

/// Whether `adapter` only imitates a GPU. Our own rasteriser is many times faster than one that does.
pub(super) fn is_software(adapter: &wgpu::Adapter) -> bool {
    adapter.get_info().device_type == wgpu::DeviceType::Cpu
}

/// An open GPU.
pub(super) struct Gpu {
    pub device: wgpu::Device,
    pub queue: wgpu::Queue,
    /// The first thing that went wrong. Without a handler to put it here, wgpu panics.
    failure: Arc<OnceLock<String>>,
}

impl Gpu {
    /// Opens `adapter`, asking no more of it than WebGL 2 gives, apart from its own largest texture.
    pub(super) fn open(adapter: &wgpu::Adapter) -> Result<Gpu> {
        let descriptor = wgpu::DeviceDescriptor {
            required_limits: wgpu::Limits::downlevel_webgl2_defaults().using_resolution(adapter.limits()),
            memory_hints: wgpu::MemoryHints::MemoryUsage,
            ..Default::default()
        };
        let (device, queue) = pollster::block_on(adapter.request_device(&descriptor))
            .map_err(|cause| Error::new(format!("the GPU cannot be opened ({cause})")))?;
        let failure = Arc::new(OnceLock::new());
        let (on_error, on_loss) = (failure.clone(), failure.clone());
        device.on_uncaptured_error(Arc::new(move |error: wgpu::Error| {
            on_error.get_or_init(|| error.to_string().split_whitespace().collect::<Vec<_>>().join(" "));
        }));
        device.set_device_lost_callback(move |_, _| {
            on_loss.get_or_init(|| "the device was lost".to_owned());
        });
        Ok(Gpu { device, queue, failure })
    }

    /// An error from the moment that anything has gone wrong.
    pub(super) fn check(&self) -> Result<()> {
        self.failure.get().map_or(Ok(()), |cause| Err(Error::new(cause)))
    }

    /// An error if it cannot draw a picture of `size`.
    pub(super) fn check_size(&self, size: [u32; 2]) -> Result<()> {
        let most = self.device.limits().max_texture_dimension_2d;
        if size.iter().all(|side| *side <= most) {
            return Ok(());
        }
        Err(Error::new(format!("the window is {} x {} pixels, and the GPU's limit is {most}", size[0], size[1])))
    }
}
