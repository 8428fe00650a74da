//! Large worlds.
