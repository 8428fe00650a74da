//! All that serde can say comes back as it was, or is refused when it is written.

use super::*;
use crate::base::Value;
use serde::Deserialize;
use std::collections::{BTreeMap, BinaryHeap, HashMap, HashSet};
use std::fmt::Debug;
use std::net::IpAddr;
use std::sync::{Arc, Mutex};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Marker;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Holder<T> {
    held: T,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum Plain<T> {
    Unit,
    Newtype(T),
    Tuple(T, T),
    Struct { held: T },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type")]
enum Internal<T> {
    Struct { held: T },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", content = "data")]
enum Adjacent<T> {
    Newtype(T),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Untagged<A, B> {
    First(A),
    Second(B),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Flat<T> {
    #[serde(flatten)]
    inner: Holder<T>,
}

fn again<T: Serialize + DeserializeOwned>(value: &T) -> T {
    let bytes = encode_checked(value).unwrap();
    decode::<serde::de::IgnoredAny>(&bytes).expect("a field that a type has lost can be skipped");
    decode(&bytes).unwrap()
}

fn comes_back<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) {
    assert_eq!(again(&value), value);
}

/// The same, in each place where serde can put a value.
fn comes_back_anywhere<T: Serialize + DeserializeOwned + PartialEq + Debug + Clone>(value: T) {
    let held = || value.clone();
    let plain = [Plain::Unit, Plain::Newtype(held()), Plain::Tuple(held(), held()), Plain::Struct { held: held() }];
    let tagged = (Internal::Struct { held: held() }, Adjacent::Newtype(held()), Untagged::<[u8; 9], T>::Second(held()));
    comes_back((held(), Some(held()), plain, tagged, Flat { inner: Holder { held: held() } }));
}

fn refusal<T: Serialize + DeserializeOwned>(value: T) -> String {
    encode_checked(&value).unwrap_err().to_string()
}

#[test]
fn options_of_nothing_come_back() {
    comes_back_anywhere([None, Some(None), Some(Some(None)), Some(Some(Some(7)))]);
    comes_back_anywhere(((), [None, Some(())], [None, Some(Marker)], Some(Box::new(Some(Marker))), Marker));
}

#[test]
fn texts_bytes_and_keys_of_every_kind_come_back() {
    let long = "é".repeat(9000);
    let bytes = [0, 1, 24, 9000].map(|length| serde_bytes::ByteBuf::from(vec![0xff; length]));
    let keys = (BTreeMap::from([((1, -1), 'a'), ((2, 0), '\u{10ffff}')]), BTreeMap::from([(Some(()), 1), (None, 2)]));
    comes_back_anywhere((Arc::<str>::from(&*long), BTreeMap::from([(long, '\0')]), bytes, keys, IpAddr::from([1; 4])));
}

#[test]
fn whole_numbers_of_every_width_come_back() {
    let edges = (0..128).flat_map(|bit| [1u128 << bit, (1 << bit) - 1, !0 << bit, !(1 << bit)]);
    comes_back(edges.map(|n| (n, n as i128, n as u64, n as i64, n as i32, n as u16, n as i8)).collect::<Vec<_>>());
}

#[test]
fn floats_keep_every_bit_even_of_a_nan() {
    for bits in [0x7f80_0001, 0xffc1_2345, 0x8000_0000, 1, 0x7f80_0000, 0x3dcc_cccd] {
        let wide = u64::from(bits) << 32 | 0x0070_0000_0000_0001;
        let flat = Flat { inner: Holder { held: f32::from_bits(bits) } };
        let back = again(&(f32::from_bits(bits), f64::from_bits(wide), flat));
        assert_eq!((back.0.to_bits(), back.1.to_bits(), back.2.inner.held.to_bits()), (bits, wide, bits));
    }
}

#[test]
fn another_order_is_not_another_value() {
    comes_back(((0..99).map(|n| (n, n + 1)).collect::<HashMap<u8, u8>>(), (0..99).collect::<HashSet<u8>>()));
    assert_eq!(again(&(0..99).collect::<BinaryHeap<u8>>()).into_sorted_vec(), Vec::from_iter(0..99));
}

#[test]
fn what_would_load_as_another_value_is_refused_by_its_field() {
    #[derive(Serialize, Deserialize)]
    struct OneWay {
        a: u8,
        #[serde(skip_deserializing)]
        lost: Vec<u8>,
        z: u8,
    }
    let changed = "its field \"held\" would load as another value";
    assert!(refusal(Holder { held: Untagged::<f32, i32>::Second(3) }).starts_with(changed));
    assert!(refusal(Holder { held: Untagged::<u8, u32>::Second(3) }).starts_with(changed));
    assert!(refusal(Holder { held: Untagged::<String, Plain<u8>>::Second(Plain::Unit) }).starts_with(changed));
    assert!(refusal(OneWay { a: 1, lost: vec![2], z: 3 }).starts_with("its field \"lost\""));
    comes_back(Untagged::<u8, u32>::Second(300));
}

#[test]
fn what_would_not_load_is_refused() {
    #[derive(Serialize, Deserialize)]
    struct Unwritten {
        #[serde(skip_serializing)]
        _needed: u8,
    }
    assert_eq!(refusal(Unwritten { _needed: 0 }), "it would not load again: missing field `_needed`");
    // Serde reads these two through a buffer that has no room for 128 bits.
    assert!(refusal(Flat { inner: Holder { held: u128::MAX } }).starts_with("it would not load again"));
    assert!(refusal(Internal::Struct { held: 1i128 }).starts_with("it would not load again"));
}

#[test]
fn whatever_depth_can_be_written_can_be_read() {
    let (mut value, mut levels) = (Value::Int(-70_000), 1);
    let refusal = loop {
        match encode(&value) {
            Ok(bytes) => assert_eq!(decode::<Value>(&bytes).unwrap(), value),
            Err(error) => break error,
        }
        (value, levels) = (Value::List(vec![Value::Float(0.1), value, Value::Text("é".into())]), levels + 2);
    };
    assert!(refusal.message().contains("nesting") && levels == DEEPEST + 1, "{refusal} at {levels}");
}

#[test]
fn a_type_that_recurses_without_end_does_not_overflow_the_stack() {
    #[derive(Debug, Serialize, Deserialize)]
    struct Link(Option<Arc<Link>>);
    let links: Vec<_> =
        std::iter::successors(Some(Arc::new(Link(None))), |last| Some(Arc::new(Link(Some(last.clone())))))
            .take(100_000)
            .collect();
    assert!(refusal(links[99_999].clone()).contains("nesting"));
    links.into_iter().rev().for_each(drop);
    assert!(decode::<Link>(&[1]).unwrap_err().message().contains("nesting"));
    assert!(decode::<serde::de::IgnoredAny>(&[0x81; 100_000]).unwrap_err().message().contains("nesting"));
}

#[test]
fn a_type_that_cannot_be_written_says_why() {
    let poisoned = Mutex::new(0);
    let poison = || {
        let _held = poisoned.lock();
        std::panic::resume_unwind(Box::new(()))
    };
    assert!(std::panic::catch_unwind::<_, ()>(poison).is_err());
    assert!(refusal(poisoned).contains("poison"));
}

#[test]
fn a_value_that_is_cut_or_followed_by_more_is_malformed() {
    type All = (u8, String, [[f32; 2]; 3], Flat<u64>, Option<u128>);
    let all: All = (1, "text".into(), [[2.5; 2]; 3], Flat { inner: Holder { held: u64::MAX } }, Some(u128::MAX));
    let bytes = encode(&all).unwrap();
    assert!((0..bytes.len()).all(|length| decode::<All>(&bytes[..length]).is_err()));
    assert!(decode::<All>(&[&bytes[..], &[0]].concat()).is_err());
    assert!(decode::<Vec<u8>>(&[0x82, 1, 0xff]).is_err());
    assert!(decode::<Vec<u8>>(&[0x9b, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff]).is_err());
}

#[test]
fn a_field_whose_type_has_changed_is_named() {
    let bytes = encode(&Holder { held: [1, 2, 3] }).unwrap();
    assert!(decode::<Holder<String>>(&bytes).unwrap_err().message().starts_with("in \"held\", invalid type"));
    assert!(decode::<Holder<[u8; 2]>>(&bytes).unwrap_err().message().starts_with("in \"held\", a list has more"));
}

#[test]
fn another_reader_of_cbor_reads_what_is_written() {
    let numbers = (0u8, 24u16, -25i32, 70_000u32, i64::MIN, u128::MAX, i128::MIN, 0.1f32, 0.1f64);
    let variants = vec![Plain::Unit, Plain::Newtype(Some('é')), Plain::Tuple(None, None), Plain::Struct { held: None }];
    let value = (numbers, variants, Flat { inner: Holder { held: true } }, Marker);
    assert_eq!(ciborium::from_reader(&encode(&value).unwrap()[..]).ok(), Some(value));
}

#[test]
fn a_pair_is_read_as_a_vec2_but_a_list_is_no_other_struct_of_ours() {
    use crate::base::Vec2;
    #[derive(Debug, Deserialize)]
    struct Ours {}
    assert_eq!(decode::<Vec2>(&encode(&(3.0f32, 4.0f32)).unwrap()).unwrap(), Vec2::new(3.0, 4.0));
    // If this is read, serde's names have changed, and every page has grown.
    let refusal = decode::<Ours>(&encode(&[0; 0]).unwrap()).unwrap_err();
    assert_eq!(refusal.message(), "invalid type: sequence, expected struct Ours");
}
