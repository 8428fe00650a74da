//! A game in the form that is stored.
