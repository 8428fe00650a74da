//! Scripts, conditions, walks and translations, as things to change.
