//! A save as a tree of plain values, read with none of the types that it is made of.

use crate::formats::saves::unpack;
use ciborium::Value as Tree;

/// All that is in the file `save`.
pub(super) fn of(save: &[u8]) -> Tree {
    let mut tree = unpack(&save[16..save.len() - 4]).unwrap();
    open_inner_values(&mut tree);
    tree
}

/// Replaces the strings of bytes that hold CBOR with what they hold.
fn open_inner_values(tree: &mut Tree) {
    match tree {
        Tree::Array(items) => items.iter_mut().for_each(open_inner_values),
        Tree::Map(fields) => {
            // These change when a type gains a field.
            fields.retain(|(key, _)| key.as_text() != Some("fields_length"));
            for (key, value) in fields {
                if let (Some("fields" | "effects"), Some(mut bytes)) = (key.as_text(), value.as_bytes().map(|b| &b[..]))
                {
                    let next = || (!bytes.is_empty()).then(|| ciborium::from_reader(&mut bytes).unwrap());
                    *value = Tree::Array(std::iter::from_fn(next).collect());
                } else {
                    open_inner_values(value);
                }
            }
        }
        _ => {}
    }
}

/// The value at `path` in `tree`, such as `state.bodies.0`.
pub(super) fn at<'t>(tree: &'t Tree, path: &str) -> &'t Tree {
    path.split('.').fold(tree, |tree, step| match tree {
        Tree::Array(items) => &items[step.parse::<usize>().unwrap()],
        _ => &tree.as_map().unwrap().iter().find(|(key, _)| key.as_text() == Some(step)).unwrap().1,
    })
}

/// Each value that `old` has, and that `new` lacks or has otherwise, with its path. `new` may have more fields.
pub(super) fn lost(old: &Tree, new: &Tree) -> Vec<String> {
    let within = |step: String, lost: Vec<String>| lost.into_iter().map(move |rest| format!(".{step}{rest}"));
    match (old, new) {
        (Tree::Map(old), Tree::Map(new)) => {
            let field = |(key, value): &(Tree, Tree)| {
                let twin = new.iter().find(|(other, _)| other == key);
                let lost = twin.map_or(vec![" is gone".to_owned()], |(_, twin)| lost(value, twin));
                within(key.as_text().unwrap_or("?").to_owned(), lost)
            };
            old.iter().flat_map(field).collect()
        }
        (Tree::Array(old), Tree::Array(new)) if old.len() == new.len() => {
            (0..old.len()).flat_map(|index| within(index.to_string(), lost(&old[index], &new[index]))).collect()
        }
        _ if old == new => Vec::new(),
        _ => vec![format!(" was {old:?}, and is {new:?}")],
    }
}

#[test]
fn a_field_that_is_dropped_or_changed_is_lost_and_one_that_is_added_is_not() {
    let tree = |json: &str| serde_json::from_str::<Tree>(json).unwrap();
    let found =
        lost(&tree(r#"{"a": [{"b": true, "c": true}], "d": 1}"#), &tree(r#"{"a": [{"b": false}], "d": 1, "e": 2}"#));
    assert_eq!(found, [".a.0.b was Bool(true), and is Bool(false)", ".a.0.c is gone"]);
}
