//! Writing CBOR.

use super::{F32, F64, Fault, SOME, Tally, take_header};
use crate::base::scramble;
use ciborium_ll::{Header, simple, tag};
use serde::{Serialize, ser};

type Done = Result<(), Fault>;

/// Turns one value into bytes.
#[derive(Default)]
pub(super) struct Encoder {
    pub bytes: Vec<u8>,
    /// If it is kept: for each part of the value, the field that it is in and a hash of its type and contents.
    pub trace: Option<Vec<(&'static str, u64)>>,
    /// The outermost field that is being written.
    field: &'static str,
    tally: Tally,
}

/// A quick hash of a name or a text.
fn digest(bytes: &[u8]) -> u64 {
    bytes.iter().fold(1, |hash, &byte| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3))
}

impl Encoder {
    /// One that keeps a trace.
    pub fn tracing() -> Self {
        Encoder { bytes: Vec::with_capacity(256), trace: Some(Vec::with_capacity(32)), ..Encoder::default() }
    }

    /// Adds a part of the type `kind` to the trace.
    #[inline(never)]
    fn note(&mut self, kind: &str, contents: &[u8]) {
        if let Some(trace) = &mut self.trace {
            trace.push((self.field, scramble(digest(kind.as_bytes())) ^ digest(contents)));
        }
    }

    /// Writes the head of an item.
    #[inline(never)]
    fn put(&mut self, header: Header) {
        ciborium_ll::Encoder::from(&mut self.bytes).push(header).expect("a vector takes any bytes");
    }

    /// Begins a value.
    #[inline(never)]
    fn head(&mut self, header: Header) -> Done {
        self.put(header);
        self.tally.count()
    }

    /// Writes a text or a string of bytes, as `header` says.
    #[inline(never)]
    fn string(&mut self, header: fn(Option<usize>) -> Header, bytes: &[u8]) -> Done {
        self.head(header(Some(bytes.len())))?;
        self.bytes.extend_from_slice(bytes);
        Ok(())
    }

    /// Writes a float of the type `kind`, whose `bits` follow the byte `first`.
    #[inline(never)]
    fn float(&mut self, kind: &str, first: u8, bits: &[u8]) -> Done {
        self.note(kind, bits);
        self.bytes.push(first);
        self.bytes.extend_from_slice(bits);
        self.tally.count()
    }

    /// Writes the whole number that has `bits`, in two's complement if it is `negative`.
    #[inline(never)]
    fn whole(&mut self, kind: &str, negative: bool, bits: u128) -> Done {
        self.note(kind, &bits.to_le_bytes());
        let size = if negative { !bits } else { bits };
        let Ok(size) = u64::try_from(size) else {
            self.put(Header::Tag(if negative { tag::BIGNEG } else { tag::BIGPOS }));
            return self.string(Header::Bytes, &size.to_be_bytes());
        };
        self.head(if negative { Header::Negative(size) } else { Header::Positive(size) })
    }

    /// Writes `value` a level deeper.
    fn inside<T: Serialize + ?Sized>(&mut self, value: &T) -> Done {
        self.tally.enter()?;
        value.serialize(&mut *self)?;
        self.tally.depth -= 1;
        Ok(())
    }

    /// Writes what comes before the data of a variant.
    #[inline(never)]
    fn variant(&mut self, name: &str, variant: &str) -> Done {
        self.note(name, variant.as_bytes());
        self.head(Header::Map(Some(1)))?;
        self.string(Header::Text, variant.as_bytes())
    }

    /// Begins a list or a map of the type `kind`, which is the data of `variant` if there is one.
    #[inline(never)]
    fn open(&mut self, kind: &str, variant: Option<&str>, header: Header) -> Result<Many<'_>, Fault> {
        let (depth, field) = (self.tally.depth, self.field);
        match variant {
            Some(variant) => self.variant(kind, variant).and_then(|()| self.tally.enter())?,
            None => self.note(kind, &[]),
        }
        self.tally.enter()?;
        self.head(header)?;
        Ok(Many { encoder: self, open: matches!(header, Header::Array(None) | Header::Map(None)), depth, field })
    }
}

/// Defines the methods that write whole numbers.
macro_rules! wholes {
    ($($method:ident: $type:ty),*) => {$(
        fn $method(self, value: $type) -> Done {
            self.whole(stringify!($type), i128::from(value) < 0, i128::from(value) as u128)
        }
    )*};
}

impl<'e> ser::Serializer for &'e mut Encoder {
    type Ok = ();
    type Error = Fault;
    type SerializeSeq = Many<'e>;
    type SerializeTuple = Many<'e>;
    type SerializeTupleStruct = Many<'e>;
    type SerializeTupleVariant = Many<'e>;
    type SerializeMap = Many<'e>;
    type SerializeStruct = Many<'e>;
    type SerializeStructVariant = Many<'e>;

    wholes!(serialize_i8: i8, serialize_i16: i16, serialize_i32: i32, serialize_i64: i64, serialize_i128: i128);
    wholes!(serialize_u8: u8, serialize_u16: u16, serialize_u32: u32, serialize_u64: u64);

    fn serialize_u128(self, value: u128) -> Done {
        self.whole("u128", false, value)
    }

    fn serialize_bool(self, value: bool) -> Done {
        self.note("bool", &[value.into()]);
        self.head(Header::Simple(if value { simple::TRUE } else { simple::FALSE }))
    }

    fn serialize_f32(self, value: f32) -> Done {
        self.float("f32", F32, &value.to_be_bytes())
    }

    fn serialize_f64(self, value: f64) -> Done {
        self.float("f64", F64, &value.to_be_bytes())
    }

    fn serialize_char(self, value: char) -> Done {
        self.note("char", &[]);
        self.serialize_str(value.encode_utf8(&mut [0; 4]))
    }

    fn serialize_str(self, value: &str) -> Done {
        self.note("str", value.as_bytes());
        self.string(Header::Text, value.as_bytes())
    }

    fn serialize_bytes(self, value: &[u8]) -> Done {
        self.note("bytes", value);
        self.string(Header::Bytes, value)
    }

    fn serialize_none(self) -> Done {
        self.serialize_unit_struct("None")
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Done {
        self.note("Some", &[]);
        let start = self.bytes.len();
        self.inside(value)?;
        if matches!(take_header(&mut &self.bytes[start..]), Some(Header::Simple(simple::NULL) | Header::Tag(SOME))) {
            let held = self.bytes.split_off(start);
            self.head(Header::Tag(SOME))?;
            self.bytes.extend(held);
        }
        Ok(())
    }

    fn serialize_unit(self) -> Done {
        self.serialize_unit_struct("()")
    }

    fn serialize_unit_struct(self, name: &'static str) -> Done {
        self.note(name, &[]);
        self.head(Header::Simple(simple::NULL))
    }

    fn serialize_unit_variant(self, name: &'static str, _: u32, variant: &'static str) -> Done {
        self.note(name, variant.as_bytes());
        self.string(Header::Text, variant.as_bytes())
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, name: &'static str, value: &T) -> Done {
        self.note(name, &[]);
        self.inside(value)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(self, name: &str, _: u32, variant: &str, value: &T) -> Done {
        self.variant(name, variant)?;
        self.inside(value)
    }

    fn serialize_seq(self, length: Option<usize>) -> Result<Many<'e>, Fault> {
        self.open("list", None, Header::Array(length))
    }

    fn serialize_tuple(self, length: usize) -> Result<Many<'e>, Fault> {
        self.open("tuple", None, Header::Array(Some(length)))
    }

    fn serialize_tuple_struct(self, name: &str, length: usize) -> Result<Many<'e>, Fault> {
        self.open(name, None, Header::Array(Some(length)))
    }

    fn serialize_tuple_variant(self, name: &str, _: u32, variant: &str, length: usize) -> Result<Many<'e>, Fault> {
        self.open(name, Some(variant), Header::Array(Some(length)))
    }

    fn serialize_map(self, length: Option<usize>) -> Result<Many<'e>, Fault> {
        self.open("map", None, Header::Map(length))
    }

    fn serialize_struct(self, name: &str, length: usize) -> Result<Many<'e>, Fault> {
        self.open(name, None, Header::Map(Some(length)))
    }

    fn serialize_struct_variant(self, name: &str, _: u32, variant: &str, length: usize) -> Result<Many<'e>, Fault> {
        self.open(name, Some(variant), Header::Map(Some(length)))
    }
}

/// A list or a map that is being written.
pub(super) struct Many<'e> {
    encoder: &'e mut Encoder,
    /// Whether it has not said its length.
    open: bool,
    /// What the encoder goes back to at its end.
    depth: u32,
    field: &'static str,
}

/// Implements one of serde's traits for [`Many`]. Each method writes a value, after its name if it has one.
macro_rules! many {
    ($trait:ident: $($method:ident($($name:ident)?)),+) => {
        impl ser::$trait for Many<'_> {
            type Ok = ();
            type Error = Fault;

            $(#[cfg_attr(target_arch = "wasm32", inline(never))]
            fn $method<T: Serialize + ?Sized>(&mut self, $($name: &'static str,)? value: &T) -> Done {
                $(
                    self.encoder.field = if self.field.is_empty() { $name } else { self.field };
                    self.encoder.string(Header::Text, $name.as_bytes())?;
                )?
                value.serialize(&mut *self.encoder)
            })+

            fn end(self) -> Done {
                if self.open {
                    self.encoder.put(Header::Break);
                }
                (self.encoder.tally.depth, self.encoder.field) = (self.depth, self.field);
                Ok(())
            }
        }
    };
}

many!(SerializeSeq: serialize_element());
many!(SerializeTuple: serialize_element());
many!(SerializeTupleStruct: serialize_field());
many!(SerializeTupleVariant: serialize_field());
many!(SerializeMap: serialize_key(), serialize_value());
many!(SerializeStruct: serialize_field(name));
many!(SerializeStructVariant: serialize_field(name));
