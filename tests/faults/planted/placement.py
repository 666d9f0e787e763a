"""Fault-free placement primitives, and faults in them."""

import copy
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import Any

from tenspec_worker.devices import Device
from tenspec_worker.endings import Json
from tenspec_worker.placement import Placing

from .machine import CPU, META, Machine, Tensor
from .registry import np, overrides


class Scopes(Machine, Placing):
    """Its tensors have a dtype and a shape, but their values mean nothing."""

    def __init__(self, adapter: Any, machine: Json) -> None:
        super().__init__(adapter, machine)
        self.local = threading.local()

    def stack(self) -> Any:
        return vars(self.local).setdefault("stack", [])

    @contextmanager
    def scope(self, name: Any) -> Iterator[None]:
        self.enter(name)
        try:
            yield
        except Exception:
            self.unwind()
            raise
        self.leave()

    def enter(self, name: Any) -> None:
        self.stack().append(self.device(name))

    def leave(self) -> None:
        del self.stack()[-1:]

    def unwind(self) -> None:
        self.leave()

    def default(self) -> Any:
        return Device("gpu") if self.visible else CPU

    def current(self) -> Any:
        return self.stack()[-1] if self.stack() else self.default()

    def place(self, using: str, values: Any) -> Any:
        return self.current()

    def create(self, using: str, shape: tuple[int, ...], **options: Any) -> Tensor:
        values = np.broadcast_to(np.ones((), self.adapter.dtype(options["dtype"])), shape)
        return Tensor(values, self.place(using, values))

    def zeros_like(self, tensor: Tensor) -> Tensor:
        return Tensor(tensor.values, tensor.device)

    def compiled(self, function: Any) -> Any:
        return function

    def convert(self, tensor: Tensor) -> Tensor:
        return Tensor(tensor.values, self.current())

    def move(self, tensor: Tensor, name: str) -> Tensor:
        return self.copy_to(tensor, self.device(name))

    def travels(self, tensor: Tensor, other: Tensor) -> Any:
        return tensor.shape == () and tensor.device.kind == "cpu" != other.device.kind

    def meeting_place(self, left: Tensor, right: Tensor) -> Any:
        if left.device == right.device or self.travels(right, left):
            return left.device
        if self.travels(left, right):
            return right.device
        raise RuntimeError("the operands are on different devices")

    def add(self, left: Tensor, right: Tensor) -> Tensor:
        device = self.meeting_place(left, right)
        return Tensor(np.broadcast_arrays(left.values, right.values)[0], device)

    def visible_gpus(self) -> list[int]:
        return self.visible


def moved_in_place(tensor: Tensor, device: Any) -> Tensor:
    tensor.device = device
    return tensor


def enter_unless_there(self: Scopes, name: Any) -> None:
    if self.stack()[-1:] != [self.device(name)]:
        Scopes.enter(self, name)


def enter_before_checking(self: Scopes, name: Any) -> None:
    self.stack().append(CPU)
    self.stack()[-1] = self.device(name)


def escapes(condition: Any) -> Any:
    """Some new tensors land on the default device."""
    return lambda self, using, values: self.default() if condition(using, values) else self.current()


def create_with_current_index(self: Scopes, name: str, *rest: Any, **options: Any) -> Any:
    is_bare = ":" not in name and self.device(name).kind == self.current().kind
    return Scopes.create_on(self, str(self.current()) if is_bare else name, *rest, **options)


@contextmanager
def scope_hiding_type_errors(self: Scopes, name: Any) -> Iterator[None]:
    try:
        with Scopes.scope(self, name):
            yield
    except TypeError as error:
        raise ValueError(str(error)) from error


def move_and_stay(self: Scopes, tensor: Tensor, name: str) -> Tensor:
    moved = Scopes.move(self, tensor, name)
    if moved.device.kind == "gpu" and not self.stack():
        self.stack().append(moved.device)
    return moved


def move_without_finally(self: Scopes, tensor: Tensor, name: str) -> Tensor:
    self.enter(name)
    moved = Scopes.move(self, tensor, name)
    self.leave()
    return moved


def compiled_once_for_each_kind(self: Scopes, function: Any) -> Any:
    cache = vars(self).setdefault("cache", {})
    return lambda tensor: cache.setdefault((tensor.shape, tensor.dtype, tensor.device.kind), function(tensor))


def lists_without_rocr_under_cuda(self: Scopes, env: dict[str, str]) -> list[str]:
    lists = Scopes.lists(self, env)
    return lists if "HIP_VISIBLE_DEVICES" in env else lists[-1:]


def matching_by_position(self: Scopes, prefix: str) -> list[int]:
    renumbered = copy.copy(self)
    renumbered.visible = list(range(len(self.visible)))
    return Scopes.matching(renumbered, prefix)


fault = overrides("placement")

fault("ignores the scope for eye", place=escapes(lambda using, values: using == "eye"))
fault("ignores the scope for random numbers", place=escapes(lambda using, values: using == "random"))
fault("ignores the scope for integers", place=escapes(lambda using, values: values.dtype.kind == "i"))
fault("ignores the scope for an empty tensor", place=escapes(lambda using, values: values.size == 0))
fault("keeps 0-d tensors on the CPU", place=lambda s, using, values: s.current() if values.ndim else CPU)
fault("keeps NumPy data on the CPU", place=lambda s, using, values: CPU if using == "numpy" else s.current())
fault("shares scopes between threads", stack=lambda s: s.__dict__.setdefault("shared", []))
fault("stays in a scope after an error", unwind=lambda s: None)
fault("leaves every scope after an error", unwind=lambda s: s.stack().clear())
fault("restores the default in place of the outer scope", leave=lambda s: s.stack().clear())
fault("forgets the fourth nested scope", current=lambda s: (s.stack()[:3] or [s.default()])[-1])
fault("does not count a repeated scope", enter=enter_unless_there)
fault("keeps a scope that it refused", enter=enter_before_checking)
fault("takes a scope of None", scope=lambda s, name: nullcontext() if name is None else Scopes.scope(s, name))
fault(
    "starts new threads on the CPU",
    default=lambda s: Scopes.default(s) if threading.current_thread() is threading.main_thread() else CPU,
)
fault(
    "lets a scope beat a named device",
    create_on=lambda s, name, *rest, **options: Scopes.create_on(
        s, str(s.current()) if s.stack() else name, *rest, **options
    ),
)
fault("uses the CPU for a missing device", missing=lambda s, device: CPU)
fault(
    "takes the GPU one past the last",
    exists=lambda s, d: Scopes.exists(s, d) or d == Device("gpu", len(s.visible) or -1),
)
fault(
    "reads one digit of an index",
    read_name=lambda s, name: Scopes.read_name(
        s, name[:-1] if str(name)[-2:].isdigit() and isinstance(name, str) else name
    ),
)
fault(
    "knows cuda only in lower case",
    read_name=lambda s, name: None if "CUDA" in str(name) else Scopes.read_name(s, name),
)
fault(
    "strips spaces from a name",
    read_name=lambda s, name: Scopes.read_name(s, name.strip() if isinstance(name, str) else name),
)
fault("puts compiled zeros_like on the current device", compiled=lambda s, function: lambda t: s.convert(function(t)))
fault("converts in place", convert=lambda s, t: moved_in_place(t, s.current()))
fault(
    "converts a meta tensor to float32",
    convert=lambda s, t: Tensor(t.values.astype("float32") if t.device == META else t.values, s.current()),
)
fault(
    "does not convert between GPUs",
    convert=lambda s, t: t if t.device.kind == s.current().kind == "gpu" else Scopes.convert(s, t),
)
fault("moves data off meta", move=lambda s, t, name: Tensor(t.values, s.device(name)))
fault(
    "adds across GPUs",
    meeting_place=lambda s, a, b: (
        a.device if a.device.kind == b.device.kind == "gpu" else Scopes.meeting_place(s, a, b)
    ),
)
fault(
    "lets any one element leave the CPU",
    travels=lambda s, t, other: t.values.size == 1 and t.device.kind == "cpu" != other.device.kind,
)
fault("takes an empty list of GPUs for unset", lists=lambda s, env: [text for text in Scopes.lists(s, env) if text])
fault(
    "prefers CUDA's list to HIP's",
    lists=lambda s, env: Scopes.lists(
        s, {k: v for k, v in env.items() if k[0] != "H" or "CUDA_VISIBLE_DEVICES" not in env}
    ),
)
fault("sorts the visible GPUs", select=lambda s, text: sorted(Scopes.select(s, text)))
fault("reads past an invalid GPU", valid=lambda s, named: [index for index in named if index >= 0])
fault("takes an ambiguous UUID", read_uuid=lambda s, entry: [*s.matching(entry), -1][0])
fault("falls back to the CPU without a warning", warn=lambda s: None)
fault("ignores the scope above three axes", place=escapes(lambda using, values: values.ndim > 3))
fault(
    "leaves two scopes after an error on a thread",
    unwind=lambda s: [s.leave() for _ in range(1 if threading.current_thread() is threading.main_thread() else 2)],
)
fault(
    "moves bfloat16 as float32",
    move=lambda s, t, name: Scopes.move(
        s, Tensor(t.values.astype("float32"), t.device) if t.dtype.name == "bfloat16" else t, name
    ),
)
fault(
    "puts zeros like a 0-d tensor on the current device",
    zeros_like=lambda s, t: Tensor(t.values, s.current() if t.shape == () else t.device),
)
fault(
    "lets a 0-d tensor join a vector on another GPU",
    travels=lambda s, t, other: (
        Scopes.travels(s, t, other) or (t.shape == () != other.shape and t.device.kind == "gpu" == other.device.kind)
    ),
)
fault(
    "converts float64 on meta to float32",
    convert=lambda s, t: Tensor(
        t.values.astype("float32") if t.device == META and t.dtype == "float64" else t.values, s.current()
    ),
)
fault(
    "takes a bare name in a move for the tensor's own GPU",
    move=lambda s, t, name: (
        t if str(name).lower() in ("gpu", "cuda") and t.device.kind == "gpu" else Scopes.move(s, t, name)
    ),
)
fault("gives a bare name in create the current index", create_on=create_with_current_index)
fault("makes a TypeError in a scope a ValueError", scope=scope_hiding_type_errors)
fault("makes the GPU of a move current", move=move_and_stay)
fault("stays on the device of a failed move", move=move_without_finally)
fault(
    "takes a name that ends in a newline",
    read_name=lambda s, name: Scopes.read_name(s, name.removesuffix("\n") if isinstance(name, str) else name),
)
fault(
    "takes an integer for a GPU's index",
    read_name=lambda s, name: Device("gpu", name) if type(name) is int and name >= 0 else Scopes.read_name(s, name),
)
fault(
    "knows meta only in lower case in a move",
    move=lambda s, t, name: Scopes.move(s, t, "?" if str(name).lower() == "meta" != name else name),
)
fault("reuses a compiled function across GPUs", compiled=compiled_once_for_each_kind)
fault(
    "remembers a tensor's first conversion",
    convert=lambda s, t: t.__dict__.setdefault("converted", Scopes.convert(s, t)),
)
fault(
    "lets a 0-d tensor leave only the first CPU",
    travels=lambda s, t, other: Scopes.travels(s, t, other) and t.device == CPU,
)
fault(
    "lets meta absorb a GPU operand",
    meeting_place=lambda s, a, b: (
        META if {a.device.kind, b.device.kind} == {"meta", "gpu"} else Scopes.meeting_place(s, a, b)
    ),
)
fault(
    "skips the device check for an empty sum",
    meeting_place=lambda s, a, b: a.device if a.values.size == b.values.size == 0 else Scopes.meeting_place(s, a, b),
)
fault(
    "puts every sum in a meta scope on meta",
    meeting_place=lambda s, a, b: (Scopes.meeting_place(s, a, b), META)[s.current() == META],
)
fault(
    "makes zeros like a boolean tensor float32",
    zeros_like=lambda s, t: Tensor(t.values.astype("float32") if t.dtype == bool else t.values, t.device),
)
fault("ignores ROCR's list under CUDA's", lists=lists_without_rocr_under_cuda)
fault("matches UUIDs by position after ROCR's list", matching=matching_by_position)
fault(
    "leaves two scopes on an error when three are open",
    unwind=lambda s: [s.leave() for _ in range(2 if len(s.stack()) >= 3 else 1)],
)
fault("ignores the scope for an empty list", place=escapes(lambda using, values: using == "list" and values.size == 0))
fault(
    "moves an empty tensor off meta",
    copy_to=lambda s, t, device: Tensor(t.values, device) if t.values.size == 0 else Scopes.copy_to(s, t, device),
)
fault(
    "reads one digit of a visible index",
    read_index=lambda s, entry: int(str(index)[0]) if (index := Scopes.read_index(s, entry)) > 9 else index,
)
