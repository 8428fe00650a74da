//! Which fields and variants of the types that were read have not been met in the data.

use ciborium::Value as Tree;
use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

/// The names of a struct's fields, or of an enum's variants.
type Names = &'static [&'static str];
/// For each type, the names that are still to be met.
type Unmet = BTreeMap<(&'static str, Names), BTreeSet<&'static str>>;

thread_local! {
    /// It is there while a census is taken.
    static UNMET: RefCell<Option<Unmet>> = const { RefCell::new(None) };
}

/// Notes that `bytes` begin with a value of the type `name`, which knows `names`.
pub(super) fn note(name: &'static str, names: Names, bytes: &[u8]) {
    UNMET.with_borrow_mut(|unmet| {
        let Some(unmet) = unmet else { return };
        let unmet = unmet.entry((name, names)).or_insert_with(|| names.iter().copied().collect());
        if !unmet.is_empty() {
            let tree: Tree = ciborium::from_reader(bytes).unwrap();
            let filled = tree.as_map().into_iter().flatten().filter(|(_, value)| !is_blank(value));
            let keys = filled.map(|(key, _)| key).chain([&tree]);
            keys.filter_map(Tree::as_text).for_each(|key| _ = unmet.remove(key));
        }
    });
}

/// Whether `value` is what a lost field might come back as, or hides what it could hold.
fn is_blank(value: &Tree) -> bool {
    match value {
        Tree::Text(text) => text.is_empty(),
        Tree::Bytes(bytes) => bytes.is_empty(),
        Tree::Array(items) => items.is_empty(),
        Tree::Map(fields) => fields.is_empty(),
        other => [Tree::Null, false.into(), 0.into(), 0.0.into()].contains(other),
    }
}

/// Each field and variant, as `Type::name`, that a type has and that is blank in all that `read` decodes.
pub(crate) fn unmet_in(read: impl FnOnce()) -> Vec<String> {
    UNMET.set(Some(BTreeMap::new()));
    read();
    let types = UNMET.take().into_iter().flatten();
    types.flat_map(|((name, _), unmet)| unmet.into_iter().map(move |part| format!("{name}::{part}"))).collect()
}
