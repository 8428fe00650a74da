//! Stands in for the GPU renderer in a build without one.

use crate::base::{Error, Result};
use crate::draw::Frame;
use std::sync::Arc;
use winit::event_loop::OwnedDisplayHandle;
use winit::window::Window;

/// Whether this build can draw on a GPU.
pub(super) const BUILT_IN: bool = false;

/// There is never one of these.
pub(super) enum GpuPresenter {}

impl GpuPresenter {
    /// Says why there is none.
    pub(super) fn new(_: Arc<Window>, _: OwnedDisplayHandle, _: bool) -> Result<Self> {
        Err(Error::new("this game was built without the `gpu` feature; a new project has it in `--features full`"))
    }

    /// Cannot be called.
    pub(super) fn has_vsync(&self) -> bool {
        match *self {}
    }

    /// Cannot be called.
    pub(super) fn present(&mut self, _: Frame<'_>) -> Result<()> {
        match *self {}
    }
}
