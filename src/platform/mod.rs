//! The window, the GPU, sound and gamepads.
