//! What a fuzzer calls. Each takes any bytes, and panics only on a fault of ours.

use super::{ImportRules, Options, read_text};
use crate::base::{Color, Vec2};
use crate::codec::cbor;
use crate::draw::{Canvas, Scenery};
use crate::formats::assets;
use std::cell::RefCell;
use std::path::Path;

thread_local! {
    /// Kept from one input to the next, since unpacking the sprites takes longer than reading a world.
    static CANVAS: RefCell<Canvas> = RefCell::new(assets::canvas());
}

/// Reads `bytes` as the world file at `path`, and checks that what comes of it can be played and saved.
/// Half of all inputs are read with the habits of other engines.
#[doc(hidden)]
pub fn fuzz_world(path: &Path, bytes: &[u8]) {
    let options = Options { rules: ImportRules::new().with_habits(bytes.len().is_multiple_of(2)), types: None };
    let reading = read_text(path, &String::from_utf8_lossy(bytes), &options);
    assert!(reading.plan.is_some() || reading.has_errors());
    let Some(plan) = reading.plan else { return };
    assert!(plan.start_screen < plan.screens.len() && plan.start.is_finite());
    for screen in &plan.screens {
        assert!(screen.size.is_finite() && screen.size.x > 0.0 && screen.size.y > 0.0);
        assert!(screen.edges.iter().all(|edge| edge.to < plan.screens.len() && edge.offset.is_finite()));
        assert!(screen.objects.iter().all(|object| object.position.is_finite() && object.size.is_finite()));
    }
    let scenery = &plan.screens[plan.start_screen].scenery;
    let saved = cbor::encode(scenery).expect("a world that was read can be saved");
    assert_eq!(cbor::decode::<Scenery>(&saved).as_ref(), Ok(scenery));
    fuzz_scenery(&saved);
}

/// Draws `bytes` as the scenery in a save.
#[doc(hidden)]
pub fn fuzz_scenery(bytes: &[u8]) {
    let Ok(scenery) = cbor::decode::<Scenery>(bytes) else { return };
    CANVAS.with_borrow_mut(|canvas| {
        canvas.begin([96, 54], Vec2::new(192.0, 108.0), Color::BLACK, 0.0);
        scenery.draw_empty(canvas, 77.0);
        canvas.to_image();
        canvas.take_warnings();
    });
}
