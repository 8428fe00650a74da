//! Files: worlds, Tiled, LDtk, Aseprite, saves and replays.

pub(crate) mod assets;
#[cfg(test)]
pub(crate) mod corpus;
mod json;
mod json_number;
pub(crate) mod limits;
pub(crate) mod po;
pub(crate) mod replays;
pub(crate) mod saves;
pub(crate) mod storage;
pub(crate) mod text;
pub(crate) mod toml;
pub(crate) mod worlds;
