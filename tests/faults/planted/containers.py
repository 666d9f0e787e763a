"""Fault-free containers primitives, and faults in them."""

import copy
import dataclasses
from collections import OrderedDict, defaultdict
from typing import Any

from tenspec_worker.containers import Converting

from .machine import META, Machine, Tensor
from .registry import np, overrides


class Batches(Machine, Converting):
    unfinished = 0

    def tensor(self, values: Any, device: Any) -> Tensor:
        return Tensor(values, device)

    def is_tensor(self, value: Any) -> bool:
        return isinstance(value, Tensor)

    def describe(self, tensor: Tensor) -> Any:
        return tensor.values

    def start_tracing(self) -> None:
        pass

    def unfinished_host_copies(self) -> int:
        return self.unfinished

    def device_given(self, device: Any) -> Any:
        return device

    def to_device(self, batch: Any, name: str) -> Any:
        self.target = self.device(name)
        return self.walk(batch)

    def to_scalars(self, batch: Any) -> Any:
        self.target = None
        return self.walk(batch)

    def walk(self, value: Any) -> Any:
        if isinstance(value, Tensor):
            return self.move(value) if self.target else self.scalar(value)
        if isinstance(value, dict):
            return self.mapping(value)
        if isinstance(value, (list, tuple)):
            return self.sequence(value)
        if dataclasses.is_dataclass(value):
            return self.record(value)
        return self.call_to(value) if self.target and hasattr(value, "to") else self.other(value)

    def move(self, tensor: Tensor) -> Tensor:
        return self.copy_to(tensor, self.target)

    def scalar(self, tensor: Tensor) -> Any:
        if tensor.values.size != 1:
            raise ValueError("only one element makes a scalar")
        if tensor.device == META:
            raise RuntimeError("a meta tensor has no data")
        return tensor.values.item()

    def mapping(self, value: Any) -> Any:
        result = copy.copy(value)
        result.update({key: self.walk(item) for key, item in value.items()})
        return result

    def sequence(self, value: Any) -> Any:
        items = [self.walk(item) for item in value]
        return value._make(items) if hasattr(value, "_fields") else type(value)(items)

    def fields(self, value: Any) -> list[str]:
        names = [field.name for field in dataclasses.fields(value) if field.init]
        if names and value.__dataclass_params__.frozen:
            raise ValueError("a frozen dataclass cannot be converted")
        return names

    def record(self, value: Any) -> Any:
        result = copy.copy(value)
        vars(result).update({name: self.walk(getattr(value, name)) for name in self.fields(value)})
        return result

    def call_to(self, value: Any) -> Any:
        value.to(self.target)
        return value

    def other(self, value: Any) -> Any:
        return value


def after(method: str, condition: Any, change: Any) -> dict[str, Any]:
    """Replaces `method` with one whose result is changed for some inputs."""

    def replacement(self: Batches, value: Any) -> Any:
        right = getattr(Batches, method)(self, value)
        return change(value, right) if condition(value) else right

    return {method: replacement}


def overwritten(value: Any, right: Any) -> Any:
    """The input takes the result's items."""
    if isinstance(value, list):
        value[:] = right
    else:
        (value if isinstance(value, dict) else vars(value)).update(right if isinstance(right, dict) else vars(right))
    return right


def recast(dtype: str, to: str) -> dict[str, Any]:
    return after(
        "move",
        lambda t: t.dtype == dtype,
        lambda t, right: right if right is t else Tensor(t.values.astype(to).astype(dtype), right.device),
    )


def move_without_waiting(self: Batches, tensor: Tensor) -> Tensor:
    self.unfinished += (tensor.device.kind, self.target.kind) == ("gpu", "cpu")
    return Batches.move(self, tensor)


def walk_three_levels(self: Batches, value: Any) -> Any:
    depth = vars(self).get("depth", 0)
    vars(self)["depth"] = depth + 1
    result = value if depth > 3 else Batches.walk(self, value)
    vars(self)["depth"] = depth
    return result


def move_equal_bytes_once(self: Batches, tensor: Tensor) -> Any:
    right = Batches.move(self, tensor)
    if tensor.device == META or right is tensor:
        return right
    return vars(self).setdefault("cache", {}).setdefault((tensor.dtype, tensor.values.tobytes()), right)


def mapping_read_at_once(self: Batches, value: Any) -> Any:
    right = Batches.mapping(self, value)
    if not self.target and len(value) > 1 and all(isinstance(item, Tensor) for item in value.values()):
        right.update(zip(value, np.array(list(right.values())).tolist(), strict=True))
    return right


fault = overrides("containers")

fault("makes a named tuple plain", **after("sequence", lambda v: isinstance(v, tuple), lambda v, right: tuple(right)))
fault("makes an empty tuple a list", **after("sequence", lambda v: v == (), lambda v, right: []))
fault("makes an ordered dict plain", **after("mapping", lambda v: type(v) is OrderedDict, lambda v, right: dict(right)))
fault(
    "loses a default dict's factory",
    **after("mapping", lambda v: type(v) is defaultdict, lambda v, right: defaultdict(list, right)),
)
fault(
    "sorts the keys",
    **after("mapping", lambda v: type(v) is dict, lambda v, right: {k: right[k] for k in sorted(v, key=str)}),
)
fault(
    "drops entries that are None",
    **after("mapping", lambda v: type(v) is dict, lambda v, right: {k: x for k, x in right.items() if x is not None}),
)
fault("writes into a list", **after("sequence", lambda v: type(v) is list, overwritten))
fault("writes into a default dict", **after("mapping", lambda v: type(v) is defaultdict, overwritten))
fault("writes into a dataclass", **after("record", lambda v: True, overwritten))
fault("returns an empty dict itself", **after("mapping", lambda v: not v, lambda v, right: v))
fault(
    "judges a list by its first item",
    sequence=lambda s, v: copy.copy(v) if v and isinstance(v[0], (str, int, float)) else Batches.sequence(s, v),
)
fault("stops three levels down", walk=walk_three_levels)
fault("converts only 32 items", **after("sequence", lambda v: type(v) is list, lambda v, right: right[:32] + v[32:]))
fault("converts a field without init", fields=lambda s, v: (Batches.fields(s, v), list(vars(v)))[1])
fault("takes a frozen dataclass", fields=lambda s, v: [field.name for field in dataclasses.fields(v) if field.init])
fault("returns what the to method returns", call_to=lambda s, v: v.to(s.target))
fault("calls the to method twice", call_to=lambda s, v: Batches.call_to(s, Batches.call_to(s, v)))
fault("takes bytes for a sequence", other=lambda s, v: list(v) if isinstance(v, bytes) else v)
fault("converts NumPy scalars too", other=lambda s, v: v.item() if isinstance(v, np.generic) and not s.target else v)
fault("copies a tensor that is there already", **after("move", lambda t: True, lambda t, right: copy.copy(right)))
fault("moves float64 as float32", **recast("float64", "float32"))
fault("moves int64 as int32", **recast("int64", "int32"))
fault(
    "gives a moved 0-d tensor an axis",
    **after(
        "move", lambda t: t.shape == (), lambda t, right: right if right is t else Tensor(t.values[None], right.device)
    ),
)
fault("leaves an empty tensor behind", **after("move", lambda t: t.values.size == 0, lambda t, right: t))
fault(
    "does not move between GPUs", move=lambda s, t: t if t.device.kind == s.target.kind == "gpu" else Batches.move(s, t)
)
fault("does not wait for a copy to the CPU", move=move_without_waiting)
fault("makes a boolean an integer", **after("scalar", lambda t: t.dtype == bool, lambda t, right: int(right)))
fault(
    "reads an integer through a double",
    **after("scalar", lambda t: t.dtype == "int64", lambda t, right: int(float(right))),
)
fault(
    "rounds float32 to its shortest text",
    **after("scalar", lambda t: t.dtype == "float32", lambda t, right: float(str(np.float32(right)))),
)
fault("leaves a longer tensor as it is", scalar=lambda s, t: t if t.values.size > 1 else Batches.scalar(s, t))
fault("moves complex128 as complex64", **recast("complex128", "complex64"))
fault(
    "reads uint32 as signed",
    **after("scalar", lambda t: t.dtype == "uint32", lambda t, right: int(np.uint32(right).astype("int32"))),
)
fault(
    "waits only for copies from the first GPU",
    move=lambda s, t: move_without_waiting(s, t) if t.device.number > 0 else Batches.move(s, t),
)
fault(
    "makes a default dict's keys strings",
    **after(
        "mapping",
        lambda v: type(v) is defaultdict,
        lambda v, right: defaultdict(v.default_factory, {str(k): x for k, x in right.items()}),
    ),
)
fault("does not call the to method for meta", call_to=lambda s, v: v if s.target == META else Batches.call_to(s, v))
fault("promotes a dict's scalars to one type", mapping=mapping_read_at_once)
fault("shares moved tensors with the same bytes", move=move_equal_bytes_once)
fault(
    "moves an empty tensor off meta",
    move=lambda s, t: (
        Tensor(t.values, s.target) if t.values.size == 0 and t.device == META != s.target else Batches.move(s, t)
    ),
)
fault(
    "loses the factory of a default dict inside a dict",
    **after(
        "mapping",
        lambda v: any(isinstance(item, defaultdict) for item in v.values()),
        lambda v, right: right | {k: defaultdict(None, x) for k, x in right.items() if isinstance(x, defaultdict)},
    ),
)
fault(
    "hands through a list that starts with a string",
    **after("sequence", lambda v: isinstance(v, list) and v and isinstance(v[0], str), lambda v, right: v.copy()),
)
fault(
    "does not move an empty tensor between GPUs",
    move=lambda s, t: t if t.values.size == 0 and t.device.kind == s.target.kind == "gpu" else Batches.move(s, t),
)
