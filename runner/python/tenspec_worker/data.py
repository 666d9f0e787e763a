"""Values as a library's user would hold them: real NumPy arrays, dataclasses and other objects."""

import dataclasses
from typing import TYPE_CHECKING, Any

import numpy

from . import host
from .endings import Json, Unsupported
from .values import Codec

if TYPE_CHECKING:
    from .adapter import Adapter


class PlainObject:
    """An instance of a class that no library knows."""


class DataCodec(Codec):
    """Unlike in a program, an `$array` here stays a NumPy array."""

    def __init__(self, adapter: "Adapter") -> None:
        super().__init__(adapter)
        # The device given to each call of an object's `to` method.
        self.to_calls: list[Any] = []

    def decode_form(self, key: str, form: Json, layout: str) -> Any:
        match key:
            case "$array":
                array = host.decode(form[key], form).copy()
                return array[()] if form.get("scalar") else array
            case "$tensor":
                return self.decode_tensor(form)
            case "$dataclass":
                return dataclass_of(dict(self.decode_entries(form[key], layout)), form)
            case "$object":
                instance = self.object_class(form.get("to"))()
                vars(instance).update(self.decode_entries(form[key], layout))
                return instance
        return super().decode_form(key, form, layout)

    def decode_tensor(self, form: Json) -> Any:
        raise Unsupported("a $tensor value")

    def object_class(self, behaviour: str | None) -> type:
        def to(instance: object, device: Any) -> object:
            self.to_calls.append(device)
            return instance if behaviour == "returns_self" else None

        return type(behaviour, (PlainObject,), {"to": to}) if behaviour else PlainObject

    def encode_other(self, value: Any) -> Json:
        if isinstance(value, PlainObject):
            form = {"$object": self.encode_entries(vars(value).items())}
            return form if type(value) is PlainObject else {**form, "to": type(value).__name__}
        if dataclasses.is_dataclass(value):
            fields = dataclasses.fields(value)
            return {
                "$dataclass": self.encode_entries((field.name, getattr(value, field.name)) for field in fields),
                "frozen": vars(type(value))["__dataclass_params__"].frozen,
                "no_init": [field.name for field in fields if not field.init],
            }
        return super().encode_other(value)


def dataclass_of(values: dict[str, Any], form: Json) -> Any:
    no_init = set(form.get("no_init", ()))
    fields = [(name, object, dataclasses.field(init=name not in no_init)) for name in values]
    kind = dataclasses.make_dataclass("Batch", fields, frozen=form.get("frozen", False), eq=False)
    instance: Any = object.__new__(kind)
    vars(instance).update(values)
    return instance


def tensor_values(form: Json) -> host.Host:
    """The values of a `$tensor`. A meta tensor has none, so zeros that take no memory stand in."""
    if form["$tensor"] is None:
        return numpy.broadcast_to(numpy.zeros((), host.dtype_named(form["dtype"])), form["shape"])
    return host.decode(form["$tensor"], form).copy()
