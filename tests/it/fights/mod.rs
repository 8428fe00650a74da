//! Attacks, effects, loot, bosses and companions.
