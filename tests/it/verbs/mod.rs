//! Grounds, and what the hero can do.
