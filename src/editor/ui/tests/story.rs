//! Scripts, conditions and words.
