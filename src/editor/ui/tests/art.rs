//! Bringing in art, and painting with it.
