//! Finding and reading pictures, fonts and sounds.
