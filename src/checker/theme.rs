//! Finding the names in a theme that name nothing.

use super::WorldProblem;
use crate::base::{Error, Value};
use crate::draw::{Canvas, Skin};
use crate::formats::assets;
use crate::formats::worlds::{Problem, Reading};
use crate::sim::World;
use std::sync::Arc;

/// What is wrong with the files that the theme of `world` names, each at its key in the world of `reading`.
pub(super) fn faults(world: &World, reading: &Reading, canvas: &mut Canvas) -> Vec<WorldProblem> {
    let mut problems = Vec::new();
    let in_program = world.catalog.program.ui.iter().map(|key| (key, false));
    for (key, is_in_file) in in_program.chain(world.catalog.file.ui.iter().map(|key| (key, true))) {
        let document = reading.document.as_ref().filter(|_| is_in_file);
        let place = document.and_then(|it| Some(it.place(it.root().find(&["ui", &key.0])?.span.start)));
        for cause in faults_of(key, canvas) {
            let error =
                Error::new(format!("{:?} of {}: {cause}", key.0, if is_in_file { "[ui]" } else { "the theme" }));
            problems.push(
                Problem::error(place.into_iter().fold(error, |error, (line, column)| error.at(line, column))).into(),
            );
        }
    }
    problems
}

/// What is wrong with the files that one `key` names.
fn faults_of(key: &(String, Value), canvas: &mut Canvas) -> Vec<String> {
    let mut skin = Skin::of([key].into_iter());
    skin.fonts.extend(std::mem::take(&mut skin.language_fonts).into_iter().flat_map(|(_, fonts)| fonts));
    // No translation has this tag, so none is read.
    skin.language = "-".to_owned();
    let skin = Arc::new(skin);
    canvas.dress(&skin, "");
    let mut causes = canvas.take_warnings();
    let hearts = skin.hearts.sprites.iter().filter(|_| skin.hearts.sprites.len() > 1);
    let sprites = hearts.chain([&skin.cursor, &skin.more]).filter(|name| !name.is_empty());
    causes.extend(sprites.filter_map(|name| canvas.sprite_fault(name)));
    causes.extend(skin.sounds.iter().filter_map(|(_, name)| assets::sounds::fault(name)));
    causes
}
