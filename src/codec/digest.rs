//! Hashing any value that serde can write, alike on every platform and in every run.
//!
//! A replay keeps these hashes, so what each kind of value adds to one never changes.

use crate::base::quick_map::QuickMap;
use crate::base::scramble;
use serde::{Serialize, ser};
use std::collections::BTreeSet;
use std::fmt::Error;

/// What lies deeper within a value than this cannot be saved either. Hashes depend on it, so it is not the
/// limit of saves itself, which may grow.
const DEEPEST: u32 = 256;

/// The types and fields that count, each known by a hash of the names that lead to it.
///
/// A recording covers all that it meets. Its replay covers just those, so that it still verifies once a type has
/// gained a field.
#[derive(Clone, Debug, Default)]
pub(crate) struct Coverage {
    covered: QuickMap<u64, ()>,
    /// Those that have been met and not yet taken, if it covers whatever it meets.
    met: Option<Vec<u64>>,
}

impl Coverage {
    /// One that covers whatever it meets.
    pub fn everything() -> Self {
        Coverage { covered: QuickMap::default(), met: Some(Vec::new()) }
    }

    /// Covers the types of these `names` too, so that it counts if one of them turns up where it did not before.
    pub fn with_types<'a>(mut self, names: impl Iterator<Item = &'a str>) -> Self {
        names.for_each(|name| _ = self.covers(of_bytes(0, name.as_bytes())));
        self
    }

    /// One that covers just `paths`.
    pub fn of(paths: BTreeSet<u64>) -> Self {
        Coverage { covered: paths.into_iter().map(|path| (path, ())).collect(), met: None }
    }

    /// What has been met for the first time since this was last asked.
    pub fn take_met(&mut self) -> Vec<u64> {
        self.met.as_mut().map(std::mem::take).unwrap_or_default()
    }

    #[inline(never)]
    fn covers(&mut self, path: u64) -> bool {
        let known = self.covered.contains_key(&path);
        if let Some(met) = self.met.as_mut().filter(|_| !known) {
            met.push(path);
            self.covered.insert(path, ());
        }
        known || self.met.is_some()
    }
}

/// The hash of `value`, whose type is called `name`. It is 0 if that type is not covered or cannot be written.
pub(crate) fn digest(name: &str, value: &impl Serialize, coverage: &mut Coverage) -> u64 {
    let path = of_bytes(0, name.as_bytes());
    if !coverage.covers(path) {
        return 0;
    }
    value.serialize(Digest { coverage, path, depth: 0 }).map_or(0, |hash| chain(path, hash))
}

/// The hash of `next` after `so_far`.
#[inline]
fn chain(so_far: u64, next: u64) -> u64 {
    scramble(so_far.wrapping_add(0x9e37_79b9_7f4a_7c15).rotate_left(23) ^ next)
}

/// The hash of `bytes` after `so_far`.
#[inline(never)]
fn of_bytes(so_far: u64, bytes: &[u8]) -> u64 {
    let (words, rest) = bytes.as_chunks();
    let last = rest.iter().fold(1, |word, &byte| word << 8 | u64::from(byte));
    chain(words.iter().fold(so_far, |hash, &word| chain(hash, u64::from_le_bytes(word))), last)
}

/// Whether the type called `name` is a `HashSet`.
#[cfg_attr(target_arch = "wasm32", inline(never))]
fn is_hash_set(name: &str) -> bool {
    name.split('<').next().is_some_and(|name| name.ends_with("HashSet"))
}

/// Turns one value into its hash.
struct Digest<'c> {
    coverage: &'c mut Coverage,
    path: u64,
    depth: u32,
}

type Hash = Result<u64, Error>;

impl<'c> Digest<'c> {
    /// The hash of a part of the value, which `path` leads to.
    fn part<T: Serialize + ?Sized>(&mut self, path: u64, value: &T) -> Hash {
        if self.depth == DEEPEST {
            return Err(Error);
        }
        value.serialize(Digest { coverage: self.coverage, path, depth: self.depth + 1 })
    }

    /// Begins a value that has parts, which is the data of `variant` unless that is empty.
    #[cfg_attr(target_arch = "wasm32", inline(never))]
    fn open(self, variant: &str) -> Result<Parts<'c>, Error> {
        let hash = of_bytes(1, variant.as_bytes());
        Ok(Parts { whole: Digest { path: self.path ^ hash, ..self }, hash, key: 0 })
    }
}

/// Defines the methods that hash whole numbers, by their value alone.
macro_rules! wholes {
    ($($method:ident: $type:ty),*) => {$(
        fn $method(self, value: $type) -> Hash {
            let bits = value as i128 as u128;
            Ok(chain((bits >> 64) as u64, bits as u64))
        }
    )*};
}

impl<'c> ser::Serializer for Digest<'c> {
    type Ok = u64;
    type Error = Error;
    type SerializeSeq = Parts<'c>;
    type SerializeTuple = Parts<'c>;
    type SerializeTupleStruct = Parts<'c>;
    type SerializeTupleVariant = Parts<'c>;
    type SerializeMap = Parts<'c>;
    type SerializeStruct = Parts<'c>;
    type SerializeStructVariant = Parts<'c>;

    wholes!(serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_i64: i64, serialize_i128: i128);
    wholes!(serialize_u8: u8, serialize_u16: u16, serialize_u32: u32, serialize_u64: u64, serialize_u128: u128);
    wholes!(serialize_bool: bool, serialize_char: char);

    fn serialize_f32(self, value: f32) -> Hash {
        self.serialize_f64(value.into())
    }

    fn serialize_f64(self, value: f64) -> Hash {
        // The bits of a NaN differ between processors.
        Ok(chain(2, if value.is_nan() { u64::MAX } else { value.to_bits() }))
    }

    fn serialize_str(self, value: &str) -> Hash {
        self.serialize_bytes(value.as_bytes())
    }

    fn serialize_bytes(self, value: &[u8]) -> Hash {
        Ok(of_bytes(3, value))
    }

    fn serialize_none(self) -> Hash {
        Ok(4)
    }

    fn serialize_some<T: Serialize + ?Sized>(mut self, value: &T) -> Hash {
        Ok(chain(5, self.part(self.path, value)?))
    }

    fn serialize_unit(self) -> Hash {
        Ok(6)
    }

    fn serialize_unit_struct(self, _: &'static str) -> Hash {
        self.open("").map(|parts| parts.hash)
    }

    fn serialize_unit_variant(self, _: &'static str, _: u32, variant: &'static str) -> Hash {
        self.open(variant).map(|parts| parts.hash)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(mut self, _: &'static str, value: &T) -> Hash {
        self.part(self.path, value)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(self, _: &str, _: u32, variant: &str, value: &T) -> Hash {
        let mut parts = self.open(variant)?;
        parts.next(value).map(|()| parts.hash)
    }

    fn collect_seq<I: IntoIterator<Item: Serialize>>(self, items: I) -> Hash {
        // Serde writes a set as it does a list, and only its type tells that its order differs from run to run.
        let is_set = is_hash_set(std::any::type_name::<I>());
        let mut parts = self.open("")?;
        for item in items {
            if is_set { parts.in_any_order(0, parts.whole.path, &item) } else { parts.next(&item) }?;
        }
        Ok(parts.hash)
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Parts<'c>, Error> {
        self.open("")
    }

    fn serialize_tuple(self, _: usize) -> Result<Parts<'c>, Error> {
        self.open("")
    }

    fn serialize_tuple_struct(self, _: &str, _: usize) -> Result<Parts<'c>, Error> {
        self.open("")
    }

    fn serialize_tuple_variant(self, _: &str, _: u32, variant: &str, _: usize) -> Result<Parts<'c>, Error> {
        self.open(variant)
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Parts<'c>, Error> {
        self.open("")
    }

    fn serialize_struct(self, _: &str, _: usize) -> Result<Parts<'c>, Error> {
        self.open("")
    }

    fn serialize_struct_variant(self, _: &str, _: u32, variant: &str, _: usize) -> Result<Parts<'c>, Error> {
        self.open(variant)
    }
}

/// A list, a map or a struct that is being hashed.
struct Parts<'c> {
    whole: Digest<'c>,
    hash: u64,
    /// The hash of the key whose value comes next.
    key: u64,
}

impl Parts<'_> {
    /// Adds a part whose place in the order counts.
    #[cfg_attr(target_arch = "wasm32", inline(never))]
    fn next<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<(), Error> {
        self.hash = chain(self.hash, self.whole.part(self.whole.path, value)?);
        Ok(())
    }

    /// Adds a part that is known by `key`, and that `path` leads to.
    fn in_any_order<T: Serialize + ?Sized>(&mut self, key: u64, path: u64, value: &T) -> Result<(), Error> {
        self.hash = self.hash.wrapping_add(chain(key, self.whole.part(path, value)?));
        Ok(())
    }

    /// Adds a field, if it is covered.
    #[cfg_attr(target_arch = "wasm32", inline(never))]
    fn field<T: Serialize + ?Sized>(&mut self, name: &str, value: &T) -> Result<(), Error> {
        let path = of_bytes(self.whole.path, name.as_bytes());
        if self.whole.coverage.covers(path) { self.in_any_order(path, path, value) } else { Ok(()) }
    }
}

/// Implements one of serde's traits for [`Parts`].
macro_rules! parts {
    ($trait:ident { $($methods:tt)* }) => {
        impl ser::$trait for Parts<'_> {
            type Ok = u64;
            type Error = Error;

            $($methods)*

            fn end(self) -> Hash {
                Ok(self.hash)
            }
        }
    };
    ($trait:ident in order by $method:ident) => {
        parts!($trait {
            fn $method<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<(), Error> {
                self.next(value)
            }
        });
    };
    ($trait:ident by name) => {
        parts!($trait {
            fn serialize_field<T: Serialize + ?Sized>(&mut self, name: &'static str, value: &T) -> Result<(), Error> {
                self.field(name, value)
            }

            // A field that is left out now counts, so that a game in which it is not differs.
            fn skip_field(&mut self, name: &'static str) -> Result<(), Error> {
                self.whole.coverage.covers(of_bytes(self.whole.path, name.as_bytes()));
                Ok(())
            }
        });
    };
}

parts!(SerializeSeq in order by serialize_element);
parts!(SerializeTuple in order by serialize_element);
parts!(SerializeTupleStruct in order by serialize_field);
parts!(SerializeTupleVariant in order by serialize_field);
parts!(SerializeStruct by name);
parts!(SerializeStructVariant by name);
parts!(SerializeMap {
    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Result<(), Error> {
        self.whole.part(self.whole.path, key).map(|hash| self.key = hash)
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Result<(), Error> {
        self.in_any_order(self.key, self.whole.path, value)
    }
});

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::{HashMap, HashSet};

    fn whole(value: &impl Serialize) -> u64 {
        digest("it", value, &mut Coverage::everything())
    }

    #[test]
    fn order_counts_in_a_list_and_not_in_a_hash_map_or_a_hash_set() {
        let unordered = || (HashSet::<u32>::from_iter(0..50), HashMap::<u32, u32>::from_iter((0..50).zip(1..)));
        assert_eq!(whole(&unordered()), whole(&unordered()));
        assert_ne!(whole(&vec![1, 2]), whole(&vec![2, 1]));
        assert_ne!(whole(&HashMap::from([(1, 2), (3, 4)])), whole(&HashMap::from([(1, 4), (3, 2)])));
        assert_ne!(whole(&vec![HashSet::from([1]), HashSet::new()]), whole(&vec![HashSet::new(), HashSet::from([1])]));
    }

    #[test]
    fn a_field_that_a_recording_never_met_does_not_count() {
        #[derive(Serialize)]
        struct Then {
            a: u8,
            b: u8,
        }
        #[derive(Serialize)]
        struct Now {
            b: u64,
            new: f32,
            a: u8,
        }
        let mut recording = Coverage::everything();
        let then = digest("it", &Then { a: 1, b: 2 }, &mut recording);
        let mut replay = Coverage::of(recording.take_met().into_iter().collect());
        assert_eq!(digest("it", &Now { a: 1, b: 2, new: 0.5 }, &mut replay), then);
        assert_ne!(digest("it", &Now { a: 2, b: 1, new: 0.5 }, &mut replay), then);
    }
}
