//! Uses of names, and renaming.
