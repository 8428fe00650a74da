//! Comparing a picture with a stored one.

use crate::base::{Color, Error, Result};
use crate::draw::Image;
use crate::game::Game;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;

/// With this environment variable at 1, a picture that differs replaces the stored one.
const UPDATE: &str = "ADVENTURE_UPDATE_SCREENSHOTS";
/// The colour of a pixel that differs, in a difference picture.
const MARK: Color = Color::rgb(255, 0, 255);

/// Checks that [`Game::screenshot`] is exactly the picture in the PNG file `stored`. See [`compare_image`].
pub fn compare_screenshot(game: &Game, stored: impl AsRef<Path>) -> Result<()> {
    compare_image(&game.screenshot(), stored, 0)
}

/// Checks that no channel of any pixel of `image` is more than `tolerance` from the PNG file `stored`.
///
/// If one is, `image` is written beside `NAME.png` as `NAME.new.png`, and `NAME.diff.png` shows the
/// pixels that differ in magenta. A check that passes removes those two. A missing file is an error
/// too. With the environment variable `ADVENTURE_UPDATE_SCREENSHOTS=1`, `image` is stored instead.
pub fn compare_image(image: &Image, stored: impl AsRef<Path>, tolerance: u8) -> Result<()> {
    let stored = stored.as_ref();
    let (new, diff) = (stored.with_extension("new.png"), stored.with_extension("diff.png"));
    let old = match fs::read(stored) {
        Err(error) if error.kind() == ErrorKind::NotFound => Err(Error::new("there is no stored picture yet")),
        bytes => Image::from_png(&bytes.map_err(|error| Error::from(error).in_file(stored))?),
    };
    let found = old.map(|old| difference(image, &old, tolerance));
    // What an earlier failure left would mislead, and there may well be nothing.
    fs::remove_file(&new).ok();
    fs::remove_file(&diff).ok();
    let cause = match found {
        Ok(None) => return Ok(()),
        _ if std::env::var_os(UPDATE).is_some_and(|value| value == "1") => return write(image, stored),
        Ok(Some((words, picture))) => {
            write(&picture, &diff)?;
            format!("{words}, as {} shows", diff.display())
        }
        Err(error) => error.to_string(),
    };
    write(image, &new)?;
    let way_out = format!("if {} is right, rename it or run again with {UPDATE}=1", new.display());
    Err(Error::new(format!("{cause}; {way_out}")).in_file(stored))
}

/// How two pictures differ, in words and as a picture, if they do.
fn difference(new: &Image, old: &Image, tolerance: u8) -> Option<(String, Image)> {
    let (width, height) = (new.width(), new.height());
    let differs = |&(x, y): &(u32, u32)| {
        let [a, b] = [new, old].map(|image| image.pixel(x, y)).map(|Color { r, g, b, a, .. }| [r, g, b, a]);
        x >= old.width() || y >= old.height() || a.into_iter().zip(b).any(|(a, b)| a.abs_diff(b) > tolerance)
    };
    let all = || (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    let words = if (width, height) == (old.width(), old.height()) {
        let (x, y) = all().find(differs)?;
        format!("{} of {} pixels differ, the first at {x}, {y}", all().filter(differs).count(), width * height)
    } else {
        format!("the picture is {width} x {height} pixels and the stored one {} x {}", old.width(), old.height())
    };
    let pixels = all().map(|(x, y)| {
        let Color { r, g, b, .. } = new.pixel(x, y);
        let grey = r / 8 + g / 4 + b / 16;
        if differs(&(x, y)) { MARK } else { Color::rgb(grey, grey, grey) }
    });
    Some((words, Image::from_pixels(width, height, pixels)))
}

/// Writes a PNG file, and the folders that lead to it.
fn write(image: &Image, path: &Path) -> Result<()> {
    let folders = path.parent().map_or(Ok(()), fs::create_dir_all);
    folders.and_then(|()| fs::write(path, image.to_png())).map_err(|error| Error::from(error).in_file(path))
}
