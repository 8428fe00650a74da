//! Scripts, conditions and translations.
