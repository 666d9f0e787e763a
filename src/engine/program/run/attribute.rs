//! Reading `owner.name`.

use std::rc::Rc;

use super::Machine;
use super::number::Number;
use super::object::Object;
use crate::engine::ops::Name;
use crate::engine::program::names::{Attribute, Class, Member};
use crate::value::{DType, Error, ErrorClass, Kind, Result};

impl Machine<'_> {
    pub(super) fn attribute(&mut self, owner: &Object, attribute: &'static Attribute) -> Result<Object> {
        let is_method = match (owner, attribute.of_array) {
            (Object::Array(_), _) if lacks(owner, attribute) => false,
            (Object::Array(array), Some(name)) if name.op.is_attribute => {
                let array = array.peek();
                return Ok(match attribute.name {
                    "shape" if self.is_direct => {
                        Object::tuple(array.shape().iter().map(|&x| Object::count(x)).collect())
                    }
                    "ndim" if self.is_direct => Object::count(array.ndim()),
                    "size" if self.is_direct => Object::count(array.size()),
                    "dtype" if self.is_direct => Object::DType(array.dtype()),
                    _ => return self.operate(name, &[owner], &[]),
                });
            }
            (Object::Array(_), name) => name.is_some(),
            _ => attribute.member.is_some_and(|member| has_method(owner, member)),
        };
        if is_method {
            return Ok(Object::Method(Rc::new(owner.clone()), attribute));
        }
        field(owner, attribute).ok_or_else(|| {
            let (owner_type, name) = (owner.type_name(), attribute.name);
            if lacks(owner, attribute) {
                Error::raised(ErrorClass::AttributeError, format!("'{owner_type}' object has no attribute '{name}'"))
            } else {
                Error::unsupported(format!("the attribute '{name}' of a {owner_type}"))
            }
        })
    }
}

/// The operation behind `owner.attribute`, if that is a method of an array.
#[inline]
pub(super) fn array_method(owner: &Object, attribute: &Attribute) -> Option<Name> {
    attribute.of_array.filter(|name| !name.op.is_attribute && owner.is_array() && !lacks(owner, attribute))
}

fn has_method(owner: &Object, member: Member) -> bool {
    use Member::*;
    match owner {
        Object::List(_) => {
            matches!(member, Append | Clear | Copy | Count | Extend | Index | Insert | Pop | Remove | Reverse | Sort)
        }
        Object::Dict(_) => {
            matches!(member, Clear | Copy | Get | Items | Keys | Pop | PopItem | SetDefault | Update | Values)
        }
        Object::Set(_) => matches!(member, Add | Clear | Copy | Remove),
        Object::Str(_) => matches!(member, EndsWith | Join | Lower | StartsWith | Upper),
        _ if owner.as_tuple().is_some() => matches!(member, Count | Index),
        _ => owner.as_number().is_some() && member == Conjugate,
    }
}

/// Whether real Python is sure not to have an attribute that we lack.
#[inline]
fn lacks(owner: &Object, attribute: &Attribute) -> bool {
    match owner {
        Object::Array(array) => match attribute.of_array {
            Some(_) => array.peek().is_scalar() && is_missing_on_scalars(attribute),
            None => {
                attribute.member.is_some_and(|member| member != Member::Conjugate) && array.peek().dtype() != DType::S1
            }
        },
        Object::None | Object::List(_) | Object::Tuple(_) | Object::Dict(_) => true,
        _ => owner.as_number().is_some(),
    }
}

pub(super) fn is_missing_on_scalars(attribute: &Attribute) -> bool {
    matches!(attribute.name, "dot" | "mT")
}

/// An attribute that is data.
fn field(owner: &Object, attribute: &Attribute) -> Option<Object> {
    if let Object::Record(items, class) = owner {
        return class
            .names
            .iter()
            .position(|name| name == attribute.name)
            .map(|position| items.get()[position].clone());
    }
    let member = attribute.member?;
    let bound = || [Member::Start, Member::Stop, Member::Step].iter().position(|bound| *bound == member);
    match owner {
        Object::DType(dtype) => dtype_field(*dtype, member),
        Object::Range(range) => Some(Object::Int(range.bounds()[bound()?].into())),
        Object::Slice(bounds) => Some(bounds.get()[bound()?].clone()),
        _ => match (owner.as_number()?, member) {
            (number, Member::Real) => Some(number.real_part().into()),
            (Number::Int(_), Member::Imag) => Some(Object::Int(0)),
            (number, Member::Imag) => Some(Object::Float(number.complex().im)),
            _ => None,
        },
    }
}

fn dtype_field(dtype: DType, member: Member) -> Option<Object> {
    Some(match member {
        Member::ItemSize => Object::count(dtype.itemsize()),
        Member::Name => Object::text(if dtype == DType::S1 { "bytes8" } else { dtype.name() }),
        Member::Type if dtype != DType::S1 => Object::Class(Class::Scalar(dtype)),
        Member::Kind => Object::text(match dtype.kind() {
            // To NumPy, ml_dtypes' bfloat16 is opaque.
            _ if dtype == DType::BFloat16 => 'V',
            Kind::Bool => 'b',
            Kind::Unsigned => 'u',
            Kind::Signed => 'i',
            Kind::Float => 'f',
            Kind::Complex => 'c',
            Kind::Text => 'S',
        }),
        _ => return None,
    })
}
