//! Calling a class, and asking whether an object belongs to one.

use std::rc::Rc;

use super::Machine;
use super::call::Arguments;
use super::heap::Shared;
use super::limits::{self, Depth};
use super::number::{self, Number};
use super::object::Object;
use super::range::Range;
use super::table::Table;
use super::text;
use crate::engine::program::Event;
use crate::engine::program::names::{AbstractClass, Class, PythonClass, SCALAR_TYPE};
use crate::engine::program::tree::Collection;
use crate::value::{C128, DType, Error, ErrorClass, Kind, Result};

impl Machine<'_> {
    pub(super) fn construct(&mut self, class: Class, arguments: Arguments) -> Result<Object> {
        match class {
            Class::Python(class) => self.construct_python(class, arguments),
            Class::Scalar(dtype) if dtype.is_complex() && arguments.positional.len() == 2 => {
                let x = self.complex(arguments)?;
                self.construct(class, Arguments::of([x]))
            }
            Class::Scalar(dtype) => {
                let ([], [x]) = arguments.bind(dtype.name(), [], [""])?;
                self.operate_as(SCALAR_TYPE, dtype.name(), &[&x.unwrap_or(Object::Int(0)), &Object::DType(dtype)])
            }
            Class::Error(class) => {
                let parts = arguments.finish(class.into())?;
                let show = if class == ErrorClass::KeyError { Object::quoted } else { Object::described };
                let message = parts.first().map(show).unwrap_or_default();
                limits::pay_for_copy(message.len())?;
                Ok(Object::Exception(Rc::new(Error::raised(class, message))))
            }
            Class::Abstract(class) => Err(Error::unsupported(format!("calling np.{}", <&str>::from(class)))),
        }
    }

    fn construct_python(&mut self, class: PythonClass, arguments: Arguments) -> Result<Object> {
        let name = class.into();
        let has_options = arguments.positional.len() > 1 || !arguments.keywords.is_empty();
        match class {
            PythonClass::Complex => self.complex(arguments),
            PythonClass::Dict => {
                let table = Shared::new(Table::default());
                self.update_from_arguments(&table, arguments).map(|()| Object::Dict(table))
            }
            PythonClass::Range => {
                let [start, stop, step] = bounds(name, arguments, [Object::Int(0), Object::Int(1)])?;
                Range::new([self.index(&start)?, self.index(&stop)?, self.index(&step)?]).map(Object::Range)
            }
            PythonClass::Slice => Ok(Object::Slice(Shared::new(bounds(name, arguments, Default::default())?.into()))),
            PythonClass::Int | PythonClass::Str | PythonClass::Bytes if has_options => {
                Err(Error::unsupported(format!("{name}() with a base or an encoding")))
            }
            _ => match arguments.bind(name, [], [""])? {
                ([], [Some(x)]) => self.convert(class, x),
                _ if class == PythonClass::Str => Ok(Object::text("")),
                _ if matches!(class, PythonClass::Int | PythonClass::Float) => self.convert(class, Object::Int(0)),
                _ => self.convert(class, Object::tuple(Vec::new())),
            },
        }
    }

    /// `class(x)`, for the classes that take one argument.
    fn convert(&mut self, class: PythonClass, x: Object) -> Result<Object> {
        match (class, &x) {
            (PythonClass::Bool, _) => {
                if x.is_array() {
                    self.executor.note(Event::ReadArray);
                }
                x.is_true().map(Object::Bool)
            }
            (PythonClass::Int, Object::Str(text)) => text::parse_integer(&text.get()).map(Object::Int),
            (PythonClass::Float, Object::Str(text)) => text::parse_float(&text.get()).map(Object::Float),
            (PythonClass::Int | PythonClass::Float, _) => match (class, self.number(&x)?) {
                // A complex NumPy scalar only warns that it drops its imaginary part.
                (_, Number::Complex(z)) if x.scalar_dtype().is_some() => self.convert(class, Object::Float(z.re)),
                (_, Number::Complex(_)) => Err(x.type_error("is not a real number")),
                (PythonClass::Float, real) => Ok(Object::Float(real.complex().re)),
                (_, Number::Float(real)) => number::truncate(real).map(Object::Int),
                (_, integer) => Ok(integer.into()),
            },
            (PythonClass::Str, Object::Str(_))
            | (PythonClass::Tuple, Object::Tuple(_))
            | (PythonClass::Bytes, Object::Bytes(_)) => Ok(x),
            (PythonClass::Str, _) => x.simple_text().map(Object::text).ok_or_else(|| unconvertible("str", &x)),
            (PythonClass::Bytes, _) => self.bytes(&x),
            (PythonClass::Set, _) => {
                self.drain(&x.in_any_order()).and_then(|items| self.collection(Collection::Set, items))
            }
            (PythonClass::Tuple, _) => self.drain(&x).map(Object::tuple),
            _ => self.drain(&x).map(Object::list),
        }
    }

    /// A Python number, or the one in a 0-d array.
    fn number(&mut self, x: &Object) -> Result<Number> {
        match x {
            Object::Array(array) => self.read_element(&array.get()).and_then(|element| self.number(&element)),
            Object::Str(_) | Object::Bytes(_) => Err(unconvertible("a number", x)),
            _ => x.as_number().ok_or_else(|| x.type_error("is not a number")),
        }
    }

    /// `real + imag * 1j` without the multiplication, which would spoil zeros and infinities.
    fn complex(&mut self, arguments: Arguments) -> Result<Object> {
        let ([], [real, imag]) = arguments.bind("complex", [], ["real", "imag"])?;
        let real = real.map_or(Ok(Number::Int(0)), |real| self.number(&real))?;
        let Some(imag) = imag else { return Ok(Object::Complex(real.complex())) };
        let imag = self.number(&imag)?;
        let mut sum = C128::new(real.complex().re, imag.complex().re);
        if let Number::Complex(imag) = imag {
            sum.re -= imag.im;
        }
        if let Number::Complex(real) = real {
            sum.im += real.im;
        }
        Ok(Object::Complex(sum))
    }

    fn bytes(&mut self, source: &Object) -> Result<Object> {
        if source.as_sequence().is_none() && !matches!(source, Object::Range(_) | Object::Iterator(_)) {
            return Err(unconvertible("bytes", source));
        }
        let items = self.drain(source)?;
        let byte = |item| u8::try_from(self.index(item)?).map_err(|_| Error::value("bytes must be in range(0, 256)"));
        Ok(Object::Bytes(Shared::new(items.iter().map(byte).collect::<Result<_>>()?)))
    }
}

fn unconvertible(to: &str, x: &Object) -> Error {
    Error::unsupported(format!("converting a {} to {to}", x.type_name()))
}

/// The start, stop and step of `range(...)` or `slice(...)`.
fn bounds(name: &str, arguments: Arguments, [start, step]: [Object; 2]) -> Result<[Object; 3]> {
    Ok(match arguments.bind(name, [""], ["", ""])? {
        ([start], [Some(stop), given_step]) => [start, stop, given_step.unwrap_or(step)],
        ([stop], _) => [start, stop, step],
    })
}

impl Object {
    /// Python's `isinstance`.
    pub fn is_instance(&self, class: &Object, depth: Depth) -> Result<bool> {
        match class {
            Object::Class(Class::Python(class)) => Ok(self.is_python_instance(*class)),
            Object::Class(Class::Scalar(dtype)) => Ok(self.scalar_dtype() == Some(*dtype)),
            Object::Class(Class::Abstract(AbstractClass::NdArray)) => Ok(self.is_ndarray()),
            Object::Class(Class::Abstract(class)) => {
                Ok(self.scalar_dtype().is_some_and(|dtype| descends(dtype, *class)))
            }
            Object::Operation(name) if name.spelling == "dtype" => Ok(matches!(self, Object::DType(_))),
            Object::Tuple(classes) => classes
                .get()
                .iter()
                .try_fold(false, |found, class| Ok(found || self.is_instance(class, depth.inside()?)?)),
            Object::Class(_) | Object::Builtin(_) | Object::Operation(_) => {
                Err(Error::unsupported("isinstance() with this class"))
            }
            _ => Err(Error::type_("isinstance() arg 2 must be a type or a tuple of types")),
        }
    }

    fn is_python_instance(&self, class: PythonClass) -> bool {
        match class {
            PythonClass::Bool => matches!(self, Object::Bool(_)),
            PythonClass::Int => matches!(self, Object::Bool(_) | Object::Int(_)),
            PythonClass::Float => matches!(self, Object::Float(_)) || self.scalar_dtype() == Some(DType::Float64),
            PythonClass::Complex => {
                matches!(self, Object::Complex(_)) || self.scalar_dtype() == Some(DType::Complex128)
            }
            PythonClass::Bytes => matches!(self, Object::Bytes(_)) || self.scalar_dtype() == Some(DType::S1),
            PythonClass::Tuple => self.as_tuple().is_some(),
            _ => self.type_name() == <&str>::from(class),
        }
    }
}

/// Whether the scalar type of `dtype` lies under `class` in NumPy's hierarchy.
fn descends(dtype: DType, class: AbstractClass) -> bool {
    match class {
        AbstractClass::Generic => true,
        // ml_dtypes derives bfloat16 straight from `np.generic`.
        _ if dtype == DType::BFloat16 => false,
        AbstractClass::NdArray => false,
        AbstractClass::Number => dtype.is_integer() || dtype.is_inexact(),
        AbstractClass::Integer => dtype.is_integer(),
        AbstractClass::SignedInteger => dtype.kind() == Kind::Signed,
        AbstractClass::UnsignedInteger => dtype.kind() == Kind::Unsigned,
        AbstractClass::Inexact => dtype.is_inexact(),
        AbstractClass::Floating => dtype.is_float(),
        AbstractClass::ComplexFloating => dtype.is_complex(),
    }
}
