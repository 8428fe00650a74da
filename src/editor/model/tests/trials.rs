//! Playing from a spot.
