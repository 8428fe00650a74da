//! Files: worlds, Tiled, LDtk, Aseprite, saves and replays.

pub(crate) mod assets;
pub(crate) mod worlds;
