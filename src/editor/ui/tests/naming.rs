//! Flags, renaming and deleting.
