use super::characters::{numbered, painted, reds};
use super::*;
use crate::draw::Pose;

/// A canvas that knows the sprite `it`, which is `json` and a numbered picture of 9 x 3.
fn atlas(json: impl Into<Vec<u8>>) -> Canvas {
    canvas_of(Assets::new().with_file("sprites/packed.png", numbered(9, 3)).with_file("sprites/it.json", json))
}

/// A file with a frame of one pixel for each of `names`, as a hash or an array, and `rest` after the frames.
fn export(names: &[&str], is_array: bool, rest: &str) -> String {
    let frames = names.iter().enumerate().map(|(x, name)| {
        let keys =
            format!(r#""frame": {{"x": {x}, "y": 0, "w": 1, "h": 1}}, "duration": {}"#, if x == 0 { 200 } else { 100 });
        if is_array { format!(r#"{{"filename": "{name}", {keys}}}"#) } else { format!(r#""{name}": {{{keys}}}"#) }
    });
    let (frames, [open, close]) = (Vec::from_iter(frames).join(",\n"), if is_array { ['[', ']'] } else { ['{', '}'] });
    format!(r#"{{"frames": {open}{frames}{close}, {rest}}}"#)
}

/// What `name` shows in each of `count` tenths of a second.
fn played(canvas: &mut Canvas, name: &str, count: u8) -> Vec<u8> {
    let look = |tenth: u8| Look::new().with_time(f32::from(tenth) * 6.0 + 1.0);
    (0..count).map(|tenth| painted(canvas, |canvas| canvas.sprite_with(name, Vec2::ZERO, look(tenth)))[0].2).collect()
}

const META: &str = r#""meta": {"image": "packed.png"}"#;

#[test]
fn tags_play_in_their_directions_for_their_durations_from_a_hash_or_an_array() {
    let tags = ["forward", "reverse", "pingpong", "pingpong_reverse"];
    let all = tags.map(|way| format!(r#"{{"name": "{way}", "from": 0, "to": 2, "direction": "{way}"}}"#)).join(",");
    let meta = format!(r#""meta": {{"image": "C:\\art\\packed.png", "frameTags": [{all}]}}"#);
    for is_array in [false, true] {
        let json = export(&["it 0.aseprite", "it 1.aseprite", "it 2.aseprite"], is_array, &meta);
        let mut canvas = atlas(format!("\u{feff}{}", json.replace('\n', "\r\n")));
        let shown = tags.map(|tag| played(&mut canvas, &format!("it/{tag}"), 6));
        assert_eq!(shown, [[0, 0, 1, 2, 0, 0], [2, 1, 0, 0, 2, 1], [0, 0, 1, 2, 1, 0], [2, 1, 0, 0, 1, 2]]);
    }
}

#[test]
fn with_no_tags_frames_are_grouped_by_their_names_and_ordered_by_their_numbers() {
    let names =
        ["logo.png", "walk_down_10.png", "walk_down_2.png", "walk_up_0.png", "walk/left/01.png", "a.png", "b.png"];
    let mut canvas = atlas(export(&names, false, &format!(r#""animations": {{"hurt": ["b.png", "a.png"]}}, {META}"#)));
    assert_eq!(played(&mut canvas, "it/walk_down", 3), [2, 1, 2]);
    assert_eq!(played(&mut canvas, "it/hurt", 3), [6, 5, 6]);
    assert_eq!(reds(&mut canvas, "it", Pose::new().with_moving(true), 0.0), [2, 3, 4, 4]);
    assert_eq!(played(&mut canvas, "it/logo", 1), [0]);
}

#[test]
fn one_atlas_can_hold_several_characters() {
    let mut canvas = atlas(export(&["elf/walk_0", "elf/idle_0", "orc/walk_0", "orc/idle_0"], true, META));
    let mut show = |name| [false, true].map(|moving| reds(&mut canvas, name, Pose::new().with_moving(moving), 0.0)[0]);
    assert_eq!([show("it/elf"), show("it/orc")], [[1, 0], [3, 2]]);
    assert_eq!(canvas.take_warnings(), [""; 0]);
}

#[test]
fn a_trimmed_and_rotated_frame_is_drawn_as_it_was_painted_about_its_pivot() {
    let frame = r#"{"frame": {"x": 4, "y": 0, "w": 3, "h": 2}, "rotated": true, "trimmed": true,
        "spriteSourceSize": {"x": 1, "y": 2, "w": 3, "h": 2}, "sourceSize": {"w": 8, "h": 4}, "pivot": {"x": 0.25, "y": 1}}"#;
    let hash = format!(r#"{{"frames": {{"a.png": {frame}}}, {META}}}"#);
    for json in [hash, format!(r#"{{"textures": [{{"image": "packed.png", "frames": [{frame}]}}]}}"#)] {
        // Turned clockwise, the frame's top row is the right column of its place.
        let expected = [(-1, -2, 5), (0, -2, 15), (1, -2, 25), (-1, -1, 4), (0, -1, 14), (1, -1, 24)];
        assert_eq!(painted(&mut atlas(json), |canvas| canvas.sprite("it", Vec2::ZERO)), expected);
    }
}

#[test]
fn a_slice_gives_the_pivot_and_one_at_a_characters_feet_is_put_on_its_shadow() {
    for (name, y, expected) in [("spark", 1, -1), ("idle", 1, 6), ("idle", -9, 9)] {
        let key = format!(r#"{{"bounds": {{"x": 2, "y": 0}}, "pivot": {{"x": 1, "y": {y}}}}}"#);
        let json =
            export(&[name], true, &format!(r#""meta": {{"image": "packed.png", "slices": [{{"keys": [{key}]}}]}}"#));
        assert_eq!(painted(&mut atlas(json), |canvas| canvas.sprite("it", Vec2::ZERO)), [(-3, expected, 0)]);
    }
}

#[test]
fn a_fault_in_an_export_is_named_with_its_file_and_its_frame() {
    let good =
        export(&["a", "b"], true, r#""animations": {"go": ["a"]}, "meta": {"image": "packed.png", "frameTags": []}"#);
    for (right, wrong, message) in [
        (r#""x": 1"#, r#""x": 9"#, "it.json: the frame \"b\": it lies outside the picture, which is 9 x 3"),
        (r#""x": 1"#, r#""x": -1"#, "it.json: the frame \"b\": \"frame\" must have an x, y, w and h"),
        (r#""duration""#, r#""sourceSize": {"w": 99999, "h": 99999}, "d""#, "but the limit is 16384 on a side"),
        (r#"["a"]"#, r#"["c"]"#, "it.json: the animation \"go\" has the frame \"c\", which the file lacks"),
        ("[]", r#"[{"name": "t", "from": 2, "to": 3}]"#, "it.json: the tag \"t\" has frames or a direction"),
        ("packed.png", "lost.png", "it.json: its picture \"lost.png\" is not beside it"),
        ("[]}}", "[", "it.json:2:"),
    ] {
        let fault = atlas(good.replace(right, wrong)).sprite_fault("it").unwrap();
        assert!(fault.contains(message), "{fault}");
    }
}

#[test]
fn tags_count_frames_by_their_numbers_after_a_formatter_has_sorted_the_keys() {
    let meta = r#""meta": {"image": "packed.png", "frameTags": [{"name": "go", "from": 0, "to": 1}]}"#;
    assert_eq!(played(&mut atlas(export(&["it 10", "it 8", "it 9"], false, meta)), "it/go", 3), [1, 2, 1]);
}

#[test]
fn part_of_a_name_is_no_sprite_unless_it_is_a_characters() {
    let fault = atlas(export(&["tall_grass"], false, META)).sprite_fault("it/tall").unwrap();
    assert!(fault.contains("has no animation \"tall\""), "{fault}");
}
