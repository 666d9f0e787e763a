"""Python values to and from the JSON form of tenspec's notation."""

import builtins
import math
from collections import OrderedDict, defaultdict, namedtuple
from typing import TYPE_CHECKING, Any

import numpy

from . import host, layouts
from .endings import Failed, Json, Unsupported

if TYPE_CHECKING:
    from .adapter import Adapter


class Codec:
    """Reads and writes values, with arrays and dtypes as one library has them.

    A subclass adds forms by extending `decode_form` and `encode_other`.
    """

    def __init__(self, adapter: "Adapter") -> None:
        self.adapter = adapter

    def decode(self, value: Json, layout: str = "contiguous") -> Any:
        if type(value) is list:
            return [self.decode(item, layout) for item in value]
        if type(value) is not dict:
            if value == "bfloat16":
                host.load_bfloat16()
            return value
        for key in value:
            if key.startswith("$"):
                return self.decode_form(key, value, layout)
        return dict(self.decode_entries(value, layout))

    def decode_entries(self, content: Json, layout: str) -> list[tuple[Any, Any]]:
        pairs = content.items() if type(content) is dict else content
        return [(self.decode(key), self.decode(item, layout)) for key, item in pairs]

    def decode_form(self, key: str, form: Json, layout: str) -> Any:
        content = form[key]
        match key:
            case "$array":
                return self.decode_array(content, form, layout)
            case "$tensor" if content is not None:
                return self.adapter.tensor(self.decode_array(content, form, layout))
            case "$dtype":
                if content == "bfloat16":
                    host.load_bfloat16()
                return self.adapter.dtype(content)
            case "$tuple" | "$set":
                return (tuple if key == "$tuple" else set)(self.decode(content, layout))
            case "$int" | "$float" | "$complex":
                return getattr(builtins, key[1:])(content)
            case "$range" | "$slice":
                return getattr(builtins, key[1:])(*self.decode(content))
            case "$bytes":
                return content.encode("latin-1")
            case "$ellipsis":
                return ...
            case "$dict" | "$ordereddict":
                return (dict if key == "$dict" else OrderedDict)(self.decode_entries(content, layout))
            case "$defaultdict":
                return defaultdict(getattr(builtins, form["factory"]), self.decode_entries(content, layout))
            case "$namedtuple":
                fields = dict(self.decode_entries(content, layout))
                return namedtuple("Record", fields)(*fields.values())
        raise Unsupported(f"a {key} value")

    def decode_array(self, data: str, form: Json, layout: str) -> Any:
        try:
            array = layouts.arrange(self.adapter, host.decode(data, form), layout)
        except Exception:
            # Unsupported if the library has no such dtype; any other error stays what it is.
            self.adapter.dtype(form["dtype"])
            raise
        return self.adapter.scalar(array) if form.get("scalar") else array

    def encode(self, value: Any) -> Json:
        kind = type(value)
        if kind is numpy.ndarray:
            return host.encode(value)
        if value is None or kind is bool or kind is str:
            return value
        if kind is int:
            if value.bit_length() > 127:
                raise Failed(f"the result has an integer of {value.bit_length()} bits")
            return value if -(2**63) <= value < 2**64 else {"$int": str(value)}
        if kind is float:
            return value if math.isfinite(value) else {"$float": repr(value)}
        if kind is list:
            return [self.encode(item) for item in value]
        if kind is tuple:
            return {"$tuple": [self.encode(item) for item in value]}
        return self.encode_other(value)

    def encode_entries(self, entries: Any) -> Json:
        return [[self.encode(key), self.encode(item)] for key, item in entries]

    def encode_other(self, value: Any) -> Json:
        match value:
            case numpy.generic():
                return {**host.encode(numpy.asarray(value)), "scalar": True}
            case _ if self.adapter.is_array(value):
                return host.encode(self.adapter.to_numpy(value))
            case complex():
                return {"$complex": repr(complex(value))}
            case bytes():
                return {"$bytes": value.decode("latin-1")}
            case tuple() if (names := field_names(value)) or hasattr(value, "_fields"):
                return {"$namedtuple": self.encode_entries(zip(names, value, strict=True))}
            case tuple() | list():
                return self.encode(list(value) if isinstance(value, list) else tuple(value))
            case set():
                return {"$set": self.encode(list(value))}
            case defaultdict() if value.default_factory:
                return {"$defaultdict": self.encode_entries(value.items()), "factory": value.default_factory.__name__}
            case dict():
                key = "$ordereddict" if isinstance(value, OrderedDict) else "$dict"
                return {key: self.encode_entries(value.items())}
            case range() | slice():
                return {f"${type(value).__name__}": self.encode([value.start, value.stop, value.step])}
        if value is ...:
            return {"$ellipsis": None}
        if name := self.adapter.dtype_name(value):
            return {"$dtype": name}
        raise Failed(f"the result has a {type(value).__name__}, which is neither an array nor plain data")


def field_names(value: tuple[Any, ...]) -> tuple[str, ...]:
    """Those of a named tuple, or of its equivalent in native code."""
    return getattr(value, "_fields", None) or getattr(value, "__match_args__", ())
