//! Scripts, people and conditions.
