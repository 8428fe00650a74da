//! The GPU renderer.

mod device;
mod painter;
mod pipeline;
mod presenter;
#[cfg(test)]
mod tests;

pub(super) use presenter::GpuPresenter;

/// Whether this build can draw on a GPU.
pub(super) const BUILT_IN: bool = true;
