//! Reading what the encoder wrote. The bytes are not trusted.

use super::{F32, Fault, SOME, Tally, take_header};
use crate::codec::is_shown_only_maps;
use ciborium_ll::{Header, simple, tag};
use serde::de::value::MapAccessDeserializer;
use serde::de::{self, DeserializeSeed, Error as _, IntoDeserializer, Unexpected, Visitor};

/// Turns bytes into one value.
pub(super) struct Decoder<'de> {
    rest: &'de [u8],
    tally: Tally,
}

/// A value, or how one that holds others begins.
enum Token<'de> {
    Null,
    Some,
    Bool(bool),
    Positive(u128),
    Negative(i128),
    F32(f32),
    F64(f64),
    Bytes(&'de [u8]),
    Text(&'de str),
    /// With its length, if it says that.
    List(Option<usize>),
    Map(Option<usize>),
}

impl<'de> Decoder<'de> {
    /// A reader of `bytes`.
    pub fn new(bytes: &'de [u8]) -> Self {
        Decoder { rest: bytes, tally: Tally::default() }
    }

    /// Refuses bytes that are left over.
    pub fn end(self) -> Result<(), Fault> {
        if self.rest.is_empty() { Ok(()) } else { Err(Fault::malformed()) }
    }

    /// Takes the next token.
    #[inline(never)]
    fn token(&mut self) -> Result<Token<'de>, Fault> {
        self.tally.count()?;
        take_token(&mut self.rest).ok_or_else(Fault::malformed)
    }

    /// The next token, which stays where it is.
    #[inline(never)]
    fn peek(&self) -> Option<Token<'de>> {
        take_token(&mut { self.rest })
    }

    /// Goes a level deeper, into a list or a map of `length`.
    #[inline(never)]
    fn begin(&mut self, length: Option<usize>) -> Result<Many<'_, 'de>, Fault> {
        self.tally.enter()?;
        Ok(Many { key: &[], decoder: self, left: length })
    }

    /// Shows `visitor` a `Some` of what comes next.
    #[cfg_attr(target_arch = "wasm32", inline(never))]
    fn visit_some<V: Visitor<'de>>(&mut self, visitor: V) -> Result<V::Value, Fault> {
        self.tally.enter()?;
        let value = visitor.visit_some(&mut *self);
        self.tally.depth -= 1;
        value
    }

    /// Goes into the map that comes next, or says that something else was `expected`.
    #[inline(never)]
    fn begin_map(&mut self, expected: &dyn de::Expected) -> Result<Many<'_, 'de>, Fault> {
        let found = match self.token()? {
            Token::Map(length) => return self.begin(length),
            Token::Null => Unexpected::Unit,
            Token::Some => Unexpected::Option,
            Token::Bool(value) => Unexpected::Bool(value),
            Token::Positive(_) | Token::Negative(_) => Unexpected::Other("a whole number"),
            Token::F32(value) => Unexpected::Float(value.into()),
            Token::F64(value) => Unexpected::Float(value),
            Token::Bytes(bytes) => Unexpected::Bytes(bytes),
            Token::Text(text) => Unexpected::Str(text),
            Token::List(_) => Unexpected::Seq,
        };
        Err(Fault::invalid_type(found, expected))
    }

    /// Shows `visitor` the next value, which must be a map.
    #[cfg_attr(target_arch = "wasm32", inline(never))]
    fn visit_struct<V: Visitor<'de>>(&mut self, visitor: V) -> Result<V::Value, Fault> {
        let mut many = self.begin_map(&visitor)?;
        let value = visitor.visit_map(&mut many);
        many.end(value.is_ok()).and(value)
    }

    /// Shows `visitor` the next value. Every type that is read gets a copy of this, so it is kept short, and what
    /// a type cannot be is left out: a number of over 64 bits unless `WIDE`, and a list or a map unless `NESTED`.
    #[cfg_attr(target_arch = "wasm32", inline(never))]
    fn visit<V: Visitor<'de>, const WIDE: bool, const NESTED: bool>(&mut self, visitor: V) -> Result<V::Value, Fault> {
        match self.token()? {
            Token::Null => visitor.visit_unit(),
            Token::Bool(value) => visitor.visit_bool(value),
            Token::Positive(value) if value <= u64::MAX.into() => visitor.visit_u64(value as u64),
            Token::Negative(value) if value >= i64::MIN.into() => visitor.visit_i64(value as i64),
            Token::Positive(value) if WIDE => visitor.visit_u128(value),
            Token::Negative(value) if WIDE => visitor.visit_i128(value),
            Token::F32(value) => visitor.visit_f32(value),
            Token::F64(value) => visitor.visit_f64(value),
            Token::Bytes(bytes) => visitor.visit_borrowed_bytes(bytes),
            Token::Text(text) => visitor.visit_borrowed_str(text),
            Token::Some if NESTED => self.visit_some(visitor),
            token @ (Token::List(length) | Token::Map(length)) if NESTED => {
                let mut many = self.begin(length)?;
                let is_list = matches!(token, Token::List(_));
                let value = if is_list { visitor.visit_seq(&mut many) } else { visitor.visit_map(&mut many) };
                many.end(value.is_ok()).and(value)
            }
            Token::Positive(_) | Token::Negative(_) => Err(unexpected("a number of over 64 bits", &visitor)),
            _ => Err(unexpected("a list or a map", &visitor)),
        }
    }
}

/// What is said of `found` in place of what was `expected`.
#[inline(never)]
fn unexpected(found: &str, expected: &dyn de::Expected) -> Fault {
    Fault::invalid_type(Unexpected::Other(found), expected)
}

/// Defines methods that read through [`Decoder::visit`].
macro_rules! visiting {
    ($wide:literal, $nested:literal: $($method:ident($($other:ty),*))+) => {$(
        fn $method<V: Visitor<'de>>(self, $(_: $other,)* visitor: V) -> Result<V::Value, Fault> {
            self.visit::<V, $wide, $nested>(visitor)
        }
    )+};
}

/// Takes a token from the front of `bytes`, unless they are malformed.
#[inline(never)]
fn take_token<'de>(bytes: &mut &'de [u8]) -> Option<Token<'de>> {
    if let [F32, a, b, c, d, ref rest @ ..] = **bytes {
        *bytes = rest;
        return Some(Token::F32(f32::from_be_bytes([a, b, c, d])));
    }
    let big = |bytes: &mut &[u8]| {
        take_header(bytes).filter(|&header| header == Header::Bytes(Some(16)))?;
        Some(u128::from_be_bytes(bytes.split_off(..16)?.try_into().ok()?))
    };
    Some(match take_header(bytes)? {
        Header::Positive(number) => Token::Positive(number.into()),
        Header::Negative(number) => Token::Negative(!i128::from(number)),
        Header::Float(number) => Token::F64(number),
        Header::Bytes(length) => Token::Bytes(bytes.split_off(..length?)?),
        Header::Text(length) => Token::Text(str::from_utf8(bytes.split_off(..length?)?).ok()?),
        // Nothing holds more values than there are bytes.
        Header::Array(length) if length <= Some(bytes.len()) => Token::List(length),
        Header::Map(length) if length <= Some(bytes.len()) => Token::Map(length),
        Header::Tag(SOME) => Token::Some,
        Header::Tag(tag::BIGPOS) => Token::Positive(big(bytes)?),
        Header::Tag(tag::BIGNEG) => Token::Negative(!i128::try_from(big(bytes)?).ok()?),
        Header::Simple(value @ (simple::FALSE | simple::TRUE)) => Token::Bool(value == simple::TRUE),
        Header::Simple(simple::NULL) => Token::Null,
        _ => return None,
    })
}

impl<'de> de::Deserializer<'de> for &mut Decoder<'de> {
    type Error = Fault;

    visiting!(true, true: deserialize_any());
    visiting!(false, true: deserialize_seq() deserialize_map() deserialize_tuple(usize));
    visiting!(false, false: deserialize_identifier());

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match self.peek() {
            Some(Token::Null) => self.token().and_then(|_| visitor.visit_none()),
            Some(Token::Some) => self.token().and_then(|_| self.visit_some(visitor)),
            _ => self.visit_some(visitor),
        }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value, Fault> {
        self.tally.enter()?;
        let value = visitor.visit_newtype_struct(&mut *self);
        self.tally.depth -= 1;
        value
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _name: &'static str,
        _fields: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        #[cfg(test)]
        super::census::note(_name, _fields, self.rest);
        if is_shown_only_maps::<V>() { self.visit_struct(visitor) } else { self.visit::<V, false, true>(visitor) }
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        _variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        #[cfg(test)]
        super::census::note(name, _variants, self.rest);
        match self.token()? {
            Token::Text(variant) => visitor.visit_enum(variant.into_deserializer()),
            Token::Map(Some(1)) => {
                let mut many = self.begin(Some(1))?;
                let value = visitor.visit_enum(MapAccessDeserializer::new(&mut many));
                many.end(value.is_ok()).and(value)
            }
            _ => Err(Fault::custom(format_args!("expected a variant of {name}"))),
        }
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str string bytes byte_buf
        unit unit_struct tuple_struct ignored_any
    }
}

/// A list or a map that is being read.
struct Many<'d, 'de> {
    decoder: &'d mut Decoder<'de>,
    /// How many more it has, if it has said.
    left: Option<usize>,
    /// The bytes from its last key on.
    key: &'de [u8],
}

impl Many<'_, '_> {
    /// Comes back up a level. A reading that was `whole` must have taken all.
    #[inline(never)]
    fn end(mut self, whole: bool) -> Result<(), Fault> {
        self.decoder.tally.depth -= 1;
        if whole && self.has_next() { Err(Fault::custom("a list has more values than its type takes")) } else { Ok(()) }
    }

    /// Whether it has another, which is then counted.
    #[inline(never)]
    fn has_next(&mut self) -> bool {
        let mut rest = self.decoder.rest;
        match self.left {
            Some(0) => return false,
            Some(left) => self.left = Some(left - 1),
            None if take_header(&mut rest) == Some(Header::Break) => {
                (self.left, self.decoder.rest) = (Some(0), rest);
                return false;
            }
            None => {}
        }
        true
    }

    /// `fault`, with the last key if that is the innermost which is a name.
    #[inline(never)]
    fn blame(&self, fault: Fault) -> Fault {
        match take_token(&mut { self.key }) {
            Some(Token::Text(key)) if !fault.placed => {
                Fault { message: format!("in {:?}, {fault}", &key[..key.floor_char_boundary(60)]), placed: true }
            }
            _ => fault,
        }
    }
}

impl<'de> de::SeqAccess<'de> for Many<'_, 'de> {
    type Error = Fault;

    #[cfg_attr(target_arch = "wasm32", inline(never))]
    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Fault> {
        if self.has_next() { seed.deserialize(&mut *self.decoder).map(Some) } else { Ok(None) }
    }

    fn size_hint(&self) -> Option<usize> {
        self.left
    }
}

impl<'de> de::MapAccess<'de> for Many<'_, 'de> {
    type Error = Fault;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Fault> {
        self.key = self.decoder.rest;
        de::SeqAccess::next_element_seed(self, seed)
    }

    #[cfg_attr(target_arch = "wasm32", inline(never))]
    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Fault> {
        seed.deserialize(&mut *self.decoder).map_err(|fault| self.blame(fault))
    }
}
