//! Comparing screenshots.

use super::fails_with;
use crate::core::probe::*;
use adventure::Image;
use adventure::prelude::*;
use adventure::testing::{compare_image, compare_screenshot};
use std::fs;

/// Draws a square of 4 by 3 pixels at 10, 20 of the view.
#[derive(Clone)]
struct Blot(u8);

impl Rules for Blot {
    fn draw_hud(&self, _: &View, canvas: &mut Canvas) {
        canvas.rect(Vec2::new(10.0, 20.0), Vec2::new(4.0, 3.0), Color::rgb(0, self.0, 0));
    }
}

fn blotted(green: u8) -> Game {
    let mut game = quiet().with_view_size(Vec2::new(64.0, 48.0)).with_background(Color::BLACK);
    game.set_rules(Blot(green));
    game
}

#[test]
fn a_missing_picture_fails_until_the_new_one_is_accepted() {
    let folder = tempfile::tempdir().unwrap();
    let stored = folder.path().join("shots/start.png");
    fails_with(compare_screenshot(&blotted(100), &stored), &["no stored picture", "start.new.png"]);
    fs::rename(folder.path().join("shots/start.new.png"), &stored).unwrap();
    compare_screenshot(&blotted(100), &stored).unwrap();
}

#[test]
fn a_changed_picture_fails_with_a_difference_picture_and_keeps_the_stored_one() {
    let folder = tempfile::tempdir().unwrap();
    let [stored, new, diff] = ["a.png", "a.new.png", "a.diff.png"].map(|name| folder.path().join(name));
    fs::write(&stored, blotted(100).screenshot().to_png()).unwrap();
    fails_with(compare_screenshot(&blotted(103), &stored), &["12 of 3072 pixels", "at 10, 20", "a.diff.png"]);
    let [seen, marks] = [&new, &diff].map(|path| Image::from_png(&fs::read(path).unwrap()).unwrap());
    assert_eq!(seen, blotted(103).screenshot());
    for (x, y) in (0..64).flat_map(|x| (0..48).map(move |y| (x, y))) {
        assert_eq!(marks.pixel(x, y) == Color::rgb(255, 0, 255), (10..14).contains(&x) && (20..23).contains(&y));
    }
    fails_with(compare_image(&seen, &stored, 2), &["12 of"]);
    compare_image(&seen, &stored, 3).unwrap();
    compare_screenshot(&blotted(100), &stored).unwrap();
    assert!(!new.exists() && !diff.exists());
}

#[test]
fn another_size_and_a_file_that_is_no_picture_are_named() {
    let folder = tempfile::tempdir().unwrap();
    let stored = folder.path().join("a.png");
    fs::write(&stored, blotted(0).screenshot_at_scale(2).to_png()).unwrap();
    fails_with(compare_screenshot(&blotted(0), &stored), &["64 x 48", "128 x 96"]);
    fs::write(&stored, "words").unwrap();
    fails_with(compare_screenshot(&blotted(0), &stored), &["a.png: ", "not a PNG"]);
}
