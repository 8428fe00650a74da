//! Assets, sheets and tilesets.
