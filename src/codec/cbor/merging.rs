//! Merging two edits of one value, field by field. It works on the bytes, so what is kept is kept bit for bit.

use super::take_header;
use ciborium_ll::Header;

/// The names and the values of a struct or a map, each still encoded.
type Fields<'a> = Vec<(&'a [u8], &'a [u8])>;

/// Three encodings of one value: as it began, and as each of two parties has changed it.
#[derive(Clone, Copy)]
pub(crate) struct ThreeWays<T> {
    pub base: T,
    /// It wins where both have changed a field.
    pub ours: T,
    pub theirs: T,
}

/// Takes a whole item from the front of `bytes`, which our own encoder wrote.
fn take_item<'a>(bytes: &mut &'a [u8]) -> Option<&'a [u8]> {
    let whole = *bytes;
    match take_header(bytes)? {
        Header::Bytes(length) | Header::Text(length) => _ = bytes.split_off(..length?)?,
        Header::Tag(_) => _ = take_item(bytes)?,
        Header::Array(count) => _ = take_items(bytes, count)?,
        Header::Map(count) => _ = take_items(bytes, count.map(|count| 2 * count))?,
        _ => {}
    }
    Some(&whole[..whole.len() - bytes.len()])
}

/// Takes `count` items, or without a count all up to the mark that ends them.
fn take_items<'a>(bytes: &mut &'a [u8], count: Option<usize>) -> Option<Vec<&'a [u8]>> {
    let mut items = Vec::new();
    while count != Some(items.len()) {
        let item = take_item(bytes)?;
        if take_header(&mut &*item) == Some(Header::Break) {
            break;
        }
        items.push(item);
    }
    Some(items)
}

/// The fields of `value`, if it is a struct or a map.
fn fields(mut value: &[u8]) -> Option<Fields<'_>> {
    let Header::Map(count) = take_header(&mut value)? else { return None };
    let items = take_items(&mut value, count.map(|count| 2 * count))?;
    Some(items.as_chunks().0.iter().map(|&[name, value]| (name, value)).collect())
}

/// The value of the field called `name`.
fn field<'a>(fields: &Fields<'a>, name: &[u8]) -> Option<&'a [u8]> {
    fields.iter().find(|(known, _)| *known == name).map(|&(_, value)| value)
}

/// Whether `value` is `base`, or has only wrapped it in a struct with notes on how far it has got.
fn is_unchanged(base: Option<&[u8]>, value: Option<&[u8]>) -> bool {
    let wraps = |(base, value)| {
        fields(base).is_none() && fields(value).is_some_and(|all| all.first().is_some_and(|first| first.1 == base))
    };
    base == value || base.zip(value).is_some_and(wraps)
}

/// Whether the struct `value` has each field of `base` unchanged. It may have more.
pub(crate) fn extends(base: &[u8], value: &[u8]) -> bool {
    let both = fields(base).zip(fields(value));
    both.is_some_and(|(base, all)| base.iter().all(|&(name, was)| is_unchanged(Some(was), field(&all, name))))
}

impl ThreeWays<&[u8]> {
    /// `ours`, with each field that only `theirs` has changed. `kept` may amend each value that only `ours` has.
    pub fn merge(self, kept: &dyn Fn(&[u8]) -> Vec<u8>) -> Vec<u8> {
        let ThreeWays { base, ours, theirs } = self;
        ThreeWays { base: Some(base), ours: Some(ours), theirs: Some(theirs) }.merge_field(kept).unwrap_or_default()
    }
}

impl ThreeWays<Option<&[u8]>> {
    /// The same for a field, which any of the three may lack.
    fn merge_field(self, kept: &dyn Fn(&[u8]) -> Vec<u8>) -> Option<Vec<u8>> {
        if self.base == self.ours || self.base != self.theirs && is_unchanged(self.base, self.ours) {
            return self.theirs.map(<[u8]>::to_vec);
        }
        let [Some(base), Some(ours), Some(theirs)] = [self.base, self.ours, self.theirs].map(|it| fields(it?)) else {
            return self.ours.map(kept);
        };
        // A variant is a map of one field, and two different ones cannot be mixed.
        if let ([(one, _)], [(other, _)]) = (&ours[..], &theirs[..])
            && base.len() == 1
            && one != other
        {
            return self.ours.map(kept);
        }
        let names = ours.iter().chain(theirs.iter().filter(|(name, _)| field(&ours, name).is_none()));
        let merged = names.filter_map(|&(name, _)| {
            let [base, ours, theirs] = [&base, &ours, &theirs].map(|fields| field(fields, name));
            Some([name, &ThreeWays { base, ours, theirs }.merge_field(kept)?].concat())
        });
        let (merged, mut bytes) = (Vec::from_iter(merged), Vec::new());
        ciborium_ll::Encoder::from(&mut bytes).push(Header::Map(Some(merged.len()))).ok()?;
        Some([bytes, merged.concat()].concat())
    }
}

#[cfg(test)]
mod tests {
    use super::super::{decode, encode};
    use super::*;
    use serde_json::{Value, json};

    fn merged(values: [Value; 3]) -> Value {
        let [base, ours, theirs] = &values.map(|value| encode(&value).unwrap());
        decode(&ThreeWays::<&[u8]> { base, ours, theirs }.merge(&<[u8]>::to_vec)).unwrap()
    }

    #[test]
    fn each_field_comes_from_whoever_changed_it_and_ours_wins_a_tie() {
        let base = json!({ "a": 1, "b": 1, "c": 1, "gone": 1, "inner": { "x": [1], "y": 0.5 } });
        let ours = json!({ "a": 2, "b": 1, "c": 2, "gone": 1, "inner": { "x": [2], "y": 0.5 }, "state": true });
        let theirs = json!({ "a": 1, "b": 3, "c": 3, "inner": { "x": [1], "y": 1.5 }, "new": null });
        let expected = json!({ "a": 2, "b": 3, "c": 2, "inner": { "x": [2], "y": 1.5 }, "state": true, "new": null });
        assert_eq!(merged([base, ours, theirs]), expected);
    }

    #[test]
    fn two_variants_are_never_mixed() {
        let variant = |name: &str| json!({ "mood": { name: 1 } });
        assert_eq!(merged(["Calm", "Angry", "Sad"].map(variant)), variant("Angry"));
    }

    #[test]
    fn a_value_that_is_under_way_is_replaced_only_if_they_changed_it() {
        let (chase, under_way) = (json!({ "move": "chase" }), json!({ "move": { "a_plan": "chase", "memory": [1] } }));
        assert_eq!(merged([chase.clone(), under_way.clone(), json!({ "move": "flee" })]), json!({ "move": "flee" }));
        assert_eq!(merged([chase.clone(), under_way.clone(), chase]), under_way);
    }
}
