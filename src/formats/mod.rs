//! Files: worlds, Tiled, LDtk, Aseprite, saves and replays.

pub(crate) mod assets;
#[cfg(test)]
pub(crate) mod corpus;
pub(crate) mod replays;
pub(crate) mod saves;
pub(crate) mod storage;
pub(crate) mod toml_hints;
pub(crate) mod worlds;
