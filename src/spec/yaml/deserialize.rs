//! Reading any serde type from the tree, so that a fault names the innermost node.

use serde::de::value::{MapAccessDeserializer, SeqDeserializer, StrDeserializer};
use serde::de::{DeserializeSeed, Deserializer, Error, IntoDeserializer, MapAccess, Visitor};

use super::{Data, Fault, Node};

impl<'de> Deserializer<'de> for &Node<'_> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        match &self.data {
            Data::Null => visitor.visit_unit(),
            Data::Bool(x) => visitor.visit_bool(*x),
            Data::Int(x) => match (u64::try_from(*x), i64::try_from(*x)) {
                (Ok(x), _) => visitor.visit_u64(x),
                (_, Ok(x)) => visitor.visit_i64(x),
                _ => visitor.visit_i128(*x),
            },
            Data::Float(x) => visitor.visit_f64(*x),
            Data::Text(text) => visitor.visit_str(text),
            Data::List(_) => self.deserialize_seq(visitor),
            Data::Map(_) => self.deserialize_map(visitor),
        }
        .map_err(|fault: Fault| fault.or_at(self))
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        if matches!(self.data, Data::Null) { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &'static str, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_str(self.text()?).map_err(|fault: Fault| fault.or_at(self))
    }

    /// Only a string: serde would take a number for the position of a field.
    fn deserialize_identifier<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.deserialize_string(visitor)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        SeqDeserializer::new(self.items()?.iter()).deserialize_any(visitor).map_err(|fault| fault.or_at(self))
    }

    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_map(Entries { rest: self.entries()? }).map_err(|fault| fault.or_at(self))
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &'static str,
        _: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        self.deserialize_map(visitor)
    }

    /// A variant is its name, or a mapping from its name to its content.
    fn deserialize_enum<V: Visitor<'de>>(
        self,
        _: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        match &self.data {
            Data::Text(name) => visitor.visit_enum(StrDeserializer::new(name)),
            Data::Map(rest) if rest.len() == 1 => visitor.visit_enum(MapAccessDeserializer::new(Entries { rest })),
            _ => Err(self.mistyped(&format!("one of {}", variants.join(", ")))),
        }
        .map_err(|fault: Fault| fault.or_at(self))
    }

    serde::forward_to_deserialize_any! {
        bool i8 i16 i32 i64 i128 u8 u16 u32 u64 u128 f32 f64 char str bytes byte_buf unit unit_struct tuple
        tuple_struct ignored_any
    }
}

impl<'de> IntoDeserializer<'de, Fault> for &Node<'_> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// The entries of a mapping, from the one being read.
struct Entries<'n, 't> {
    rest: &'n [(Node<'t>, Node<'t>)],
}

impl<'de> MapAccess<'de> for Entries<'_, '_> {
    type Error = Fault;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>, Fault> {
        self.rest.first().map(|(key, _)| seed.deserialize(key).map_err(|fault| fault.or_at(key))).transpose()
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value, Fault> {
        let (key, value) = self.rest.split_off_first().ok_or_else(|| Fault::custom("the mapping has ended"))?;
        seed.deserialize(value).map_err(|fault| match (fault.or_at(value), key.as_text()) {
            (fault, Some(name)) if fault.node == Some(value.id) => fault.within(name.escape_debug()),
            (fault, _) => fault,
        })
    }
}
