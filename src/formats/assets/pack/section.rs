//! Keeps a pack in a section of an executable, where signing and stripping leave it alone.
//!
//! libsui does that for Windows and macOS, whose formats are intricate. It is slow to compile, so it comes with the
//! editor, and an ELF file, which needs only one more row in a table, does without it.

pub(crate) use system::{own, with_pack};

/// The section's name.
const NAME: &str = "adventure";

#[cfg(all(unix, not(target_vendor = "apple")))]
mod system {
    use super::NAME;
    use crate::base::{Error, Result};
    use crate::formats::assets::pack::elf;
    use std::fs::File;

    /// The pack that the running program has.
    pub(crate) fn own() -> Option<&'static [u8]> {
        let program = File::open("/proc/self/exe").or_else(|_| File::open(std::env::current_exe()?)).ok()?;
        elf::section(&program, NAME).map(|pack| &*pack.leak())
    }

    /// `program` with `pack` inside.
    pub(crate) fn with_pack(program: Vec<u8>, pack: Vec<u8>) -> Result<Vec<u8>> {
        let unfit = || Error::new("this cannot carry a game: it is not a 64-bit program with a table of sections");
        elf::with_section(program, NAME, &pack).ok_or_else(unfit)
    }
}

#[cfg(all(feature = "editor", any(windows, target_os = "macos")))]
mod system {
    use super::NAME;
    use crate::base::{Error, Result};

    /// The pack that the running program has.
    pub(crate) fn own() -> Option<&'static [u8]> {
        libsui::find_section(NAME).ok().flatten()
    }

    /// `program` with `pack` inside.
    pub(crate) fn with_pack(program: Vec<u8>, pack: Vec<u8>) -> Result<Vec<u8>> {
        let mut game = Vec::new();
        let written = if cfg!(windows) {
            libsui::PortableExecutable::from(&program).and_then(|it| it.write_resource(NAME, pack)?.build(&mut game))
        } else {
            libsui::Macho::from(program).and_then(|it| it.write_section(NAME, pack)?.build_and_sign(&mut game))
        };
        written.map(|()| game).map_err(|error| Error::new(format!("this cannot carry a game: {error}")))
    }
}

#[cfg(not(any(all(unix, not(target_vendor = "apple")), all(feature = "editor", any(windows, target_os = "macos")))))]
mod system {
    use crate::base::{Error, Result};

    /// Such a program has no pack.
    pub(crate) fn own() -> Option<&'static [u8]> {
        None
    }

    /// Says what is missing.
    pub(crate) fn with_pack(_: Vec<u8>, _: Vec<u8>) -> Result<Vec<u8>> {
        Err(Error::new("on this system, only a program with the `editor` feature can carry a game"))
    }
}
