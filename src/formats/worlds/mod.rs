//! Reading worlds: our own files, Tiled maps and LDtk projects.
