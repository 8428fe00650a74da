//! CBOR with limits. What is too large or too deep to be read is refused when it is written, too.

use crate::base::{Error, Result};
use serde::Serialize;
use serde::de::DeserializeOwned;

/// The most values in one text. Each may cost some tens of bytes once it is read.
const MOST_VALUES: u64 = 16 << 20;
/// How deeply lists and maps may nest. The decoder stops at 256 levels, of which an enum takes two.
const DEEPEST: usize = 120;

/// `value` as CBOR.
pub(crate) fn encode(value: &impl Serialize) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    ciborium::into_writer(value, &mut bytes).map_err(|error| Error::new(error.to_string()))?;
    check(&bytes)?;
    Ok(bytes)
}

/// The value that `bytes` hold.
pub(crate) fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    check(bytes)?;
    ciborium::from_reader(bytes).map_err(|error| match error {
        ciborium::de::Error::Semantic(_, message) => Error::new(message),
        _ => malformed(),
    })
}

/// What is said of bytes that are not CBOR.
fn malformed() -> Error {
    Error::new("its data is malformed")
}

/// Checks, without building it, that `bytes` are one whole value within the limits.
pub(super) fn check(mut bytes: &[u8]) -> Result<()> {
    /// What is left of a list that runs until its stop byte.
    const OPEN: u64 = u64::MAX;
    // How many values each list that has begun still lacks, the innermost apart.
    let (mut outer, mut left, mut values) = (Vec::new(), 1, 0);
    loop {
        while left == 0 {
            let Some(next) = outer.pop() else { return if bytes.is_empty() { Ok(()) } else { Err(malformed()) } };
            left = next;
        }
        let first = *bytes.split_off_first().ok_or_else(malformed)?;
        if first == 0xff && left == OPEN {
            left = 0;
            continue;
        }
        left -= u64::from(left != OPEN);
        values += 1;
        let number = match first & 31 {
            small @ 0..24 => Some(u64::from(small)),
            wide @ 24..28 => {
                let digits = bytes.split_off(..1 << (wide - 24)).ok_or_else(malformed)?;
                Some(digits.iter().fold(0, |number, &digit| number << 8 | u64::from(digit)))
            }
            31 if (2..6).contains(&(first >> 5)) => None,
            _ => return Err(malformed()),
        };
        let inside = match (first >> 5, number) {
            (_, None) => OPEN,
            (2..6, Some(length)) if length > bytes.len() as u64 => return Err(malformed()),
            (2 | 3, Some(length)) => {
                bytes = &bytes[length as usize..];
                0
            }
            (4, Some(length)) => length,
            (5, Some(length)) => 2 * length,
            (6, _) => 1,
            _ => 0,
        };
        if inside > 0 {
            outer.push(std::mem::replace(&mut left, inside));
        }
        if outer.len() > DEEPEST {
            return Err(Error::new(format!("its data has too many levels of nesting: the limit is {DEEPEST}")));
        }
        if values > MOST_VALUES {
            return Err(Error::new(format!("its data has too many values: the limit is {MOST_VALUES}")));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::Value;

    #[test]
    fn whatever_depth_can_be_written_can_be_read() {
        let mut value = Value::Int(-70_000);
        let refusal = loop {
            match encode(&value) {
                Ok(bytes) => assert_eq!(decode::<Value>(&bytes).unwrap(), value),
                Err(error) => break error,
            }
            value = Value::List(vec![Value::Float(0.1), value, Value::Text("é".into())]);
        };
        assert!(refusal.message().contains("nesting"), "{refusal}");
    }

    #[test]
    fn a_value_that_is_cut_or_followed_by_more_is_malformed() {
        let bytes = encode(&(1u8, "text", [[2.5f32; 2]; 3], u64::MAX, Some(u128::MAX))).unwrap();
        assert!((0..bytes.len()).all(|length| check(&bytes[..length]).is_err()));
        assert!(check(&[&bytes[..], &[0]].concat()).is_err());
        assert!(check(&[0x9f, 1, 0x9f, 0xff, 0xff]).is_ok());
        assert!(check(&[0x82, 1, 0xff]).is_err());
    }

    #[test]
    fn a_list_that_claims_more_than_there_is_costs_nothing() {
        assert!(check(&[0xbb, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff, 0xff]).is_err());
    }
}
