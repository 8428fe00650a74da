//! Crystals, torches and groups of switches.
