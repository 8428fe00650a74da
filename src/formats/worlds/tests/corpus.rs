//! Other people's maps, with what must come of them.

use super::*;
use std::collections::BTreeMap;

/// The rows of a folder's `expected.tsv`, each with the path of its file. None if the corpus is absent.
fn expected(folder: &str) -> Vec<(PathBuf, BTreeMap<String, String>)> {
    let Some(folder) = crate::formats::corpus::folder(folder) else { return Vec::new() };
    let table = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    let mut lines = table.lines().map(|line| line.split('\t').map(str::to_owned));
    let header: Vec<String> = lines.next().unwrap().collect();
    let rows = lines.map(|cells| header.iter().cloned().zip(cells).collect::<BTreeMap<_, _>>());
    let with_paths = |mut row: BTreeMap<String, String>| {
        if let Some(reference) = row.get_mut("reference").filter(|reference| *reference != "-") {
            *reference = folder.join(&*reference).display().to_string();
        }
        (folder.join(&row["path"]), row)
    };
    rows.map(with_paths).collect()
}

/// How `ours` differs from `theirs` by more than 3 in a premultiplied channel, if it does.
fn difference(ours: &Image, theirs: &Image) -> Option<String> {
    let size = |image: &Image| (image.width(), image.height());
    if size(ours) != size(theirs) {
        return Some(format!("the size is {:?}, not {:?}", size(ours), size(theirs)));
    }
    let channels = |c: Color| [c.r, c.g, c.b, 255].map(|value| (u32::from(value) * u32::from(c.a) + 127) / 255);
    let differ = |a: Color, b: Color| a != b && channels(a).iter().zip(channels(b)).any(|(a, b)| a.abs_diff(b) > 3);
    (0..ours.height()).find_map(|y| {
        let x = ours.row(y).iter().zip(theirs.row(y)).position(|(&a, &b)| differ(a, b))? as u32;
        Some(format!("pixel {x}, {y} is {:?}, not {:?}", ours.pixel(x, y), theirs.pixel(x, y)))
    })
}

#[test]
fn every_map_that_tiled_opens_has_its_objects_and_looks_as_tiled_draws_it() {
    let mut faults = Vec::new();
    for (path, row) in expected("tiled").iter().filter(|(_, row)| row["outcome"] == "load") {
        let reading = read(path, &options());
        let mut found = messages(&reading, Severity::Error);
        if reading.objects.to_string() != row["objects"] {
            found.push(format!("{} objects, not {}", reading.objects, row["objects"]));
        }
        if let Some(plan) = reading.plan.filter(|_| row["reference"] != "-") {
            found.extend(difference(&picture(&plan.screens[0]), &assets::read_picture(&row["reference"]).unwrap()));
        }
        faults.extend(found.iter().map(|fault| format!("{}: {fault}", row["path"])));
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn every_map_that_cannot_be_played_is_refused_with_its_cause() {
    for (path, row) in expected("tiled") {
        let Some(reason) = row["outcome"].strip_prefix("refuse:") else { continue };
        let reading = read(&path, &options());
        let cause = reason.replace("missing-file", "is missing").replace('-', " ");
        let error = reading.problems.iter().find(|problem| problem.severity == Severity::Error).unwrap().error.clone();
        assert!(error.message().contains(&cause), "{}: {error}", row["path"]);
        assert_eq!(reading.into_plan().is_ok(), error.message().starts_with("the image"), "{error}");
    }
}

#[test]
fn every_ldtk_project_has_its_levels_and_entities() {
    for (path, row) in expected("ldtk") {
        let reading = read(&path, &options());
        assert_eq!(messages(&reading, Severity::Error), [""; 0]);
        let screens = reading.plan.unwrap().screens;
        assert_eq!([screens.len(), reading.objects].map(|n| n.to_string()), [&*row["levels"], &row["entities"]]);
        for (index, screen) in screens.iter().enumerate() {
            assert_eq!(picture(screen).width() as f32, screen.size.x);
            for edge in &screen.edges {
                let back = crate::content::Edge { side: edge.side.opposite(), to: index, offset: -edge.offset };
                assert!(screens[edge.to].edges.contains(&back), "{}: no way back to {}", row["path"], screen.name);
            }
        }
    }
}

/// The objects of `layers` and of the groups among them, each with its layer's offset, in the file's order.
fn oracle_objects(layers: Vec<::tiled::Layer>, offset: Vec2, all: &mut Vec<(::tiled::ObjectData, Vec2)>) {
    for layer in layers {
        let offset = offset + Vec2::new(layer.offset_x, layer.offset_y);
        match layer.layer_type() {
            ::tiled::LayerType::Objects(objects) => all.extend(objects.objects().map(|o| ((*o).clone(), offset))),
            ::tiled::LayerType::Group(group) => oracle_objects(group.layers().collect(), offset, all),
            _ => {}
        }
    }
}

#[test]
fn objects_are_read_as_the_tiled_crate_reads_them() {
    use ::tiled::{ObjectShape, PropertyValue};
    let (maps, mut compared) = (expected("tiled"), 0);
    for (path, row) in maps.iter().filter(|(_, row)| row["outcome"] == "load" && row["objects"] != "0") {
        let Ok(theirs) = ::tiled::Loader::new().load_tmx_map(path) else { continue };
        let mut objects = Vec::new();
        oracle_objects(theirs.layers().collect(), Vec2::ZERO, &mut objects);
        let ours = read(path, &Options::default()).plan.unwrap().screens.remove(0).objects;
        assert_eq!(ours.len(), objects.len(), "{}", row["path"]);
        for (ours, (theirs, offset)) in ours.iter().zip(objects) {
            assert_eq!(ours.name, theirs.name);
            assert!(theirs.user_type.is_empty() || ours.class == theirs.user_type, "{ours:?}");
            for (key, value) in &theirs.properties {
                let value = match value {
                    PropertyValue::BoolValue(flag) => Value::Bool(*flag),
                    PropertyValue::IntValue(number) => Value::Int((*number).into()),
                    PropertyValue::StringValue(text) | PropertyValue::FileValue(text) => Value::Text(text.clone()),
                    _ => continue,
                };
                assert_eq!(ours.property(key), Some(&value), "{}", row["path"]);
            }
            if let ObjectShape::Rect { width, height } | ObjectShape::Ellipse { width, height } = theirs.shape
                && row["infinite"] == "false"
                && width > 0.0
            {
                let down = if theirs.tile_data().is_some() { -height } else { height };
                let arm = (Vec2::new(width, down) / 2.0).rotated(theirs.rotation.to_radians());
                let centre = Vec2::new(theirs.x, theirs.y) + offset + arm;
                assert!(ours.position.distance(centre) < 0.01, "{}: {ours:?} is not at {centre:?}", row["path"]);
                compared += 1;
            }
        }
    }
    assert!(maps.is_empty() || compared > 200, "only {compared} objects were compared");
}
