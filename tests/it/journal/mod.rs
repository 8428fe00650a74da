//! The quest log, the map and the shop with a list.
