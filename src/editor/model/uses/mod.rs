//! Where each name is used, and renaming it.
