"""Placement cases: the primitives that a library supplies, and the walk of a case's steps."""

import builtins
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, nullcontext
from typing import TYPE_CHECKING, Any

import numpy

from .data import DataCodec
from .devices import Device, OnMachine
from .endings import Json, Reply, Stage, Unsupported

if TYPE_CHECKING:
    from .adapter import Adapter

INSPECTING = Stage("cannot tell where a tensor is")


class Placing(OnMachine):
    """What a library supplies. Device names arrive as the case wrote them, bad ones included."""

    # A module with `ones`, `zeros`, `full`, `arange`, `linspace` and `eye`.
    np: Any = None

    def on_thread(self) -> AbstractContextManager[Any]:
        """Encloses all the steps of each thread. The place to start stand-ins, or to hide a default GPU."""
        return nullcontext()

    def scope(self, name: Any) -> AbstractContextManager[Any]:
        raise NotImplementedError

    def current(self) -> Device:
        """The device that the library calls current."""
        raise NotImplementedError

    def locate(self, tensor: Any) -> Device:
        raise NotImplementedError

    def as_tensor(self, data: Any, **options: Any) -> Any:
        """A tensor of a nested list or a NumPy array."""
        return self.np.asarray(data, **options)

    def random(self, shape: tuple[int, ...], **options: Any) -> Any:
        raise Unsupported("`using: random`")

    def dtype(self, name: str) -> Any:
        """What the factories take for this dtype."""
        return name

    def dtype_name(self, tensor: Any) -> str:
        return str(tensor.dtype)

    def create(self, using: str, shape: tuple[int, ...], **options: Any) -> Any:
        """A tensor wherever the library puts new ones, unless `options` say otherwise."""
        match using:
            case "full":
                return self.np.full(shape, 1, **options)
            case "arange" | "eye":
                return getattr(self.np, using)(*shape, **options)
            case "linspace":
                return self.np.linspace(0, 1, *shape, **options)
            case "random":
                return self.random(shape, **options)
            case "list" | "numpy":
                data = numpy.ones(shape, "float32")
                return self.as_tensor(data.tolist() if using == "list" else data, **options)
        return getattr(self.np, using)(shape, **options)

    def create_on(self, name: str, using: str, shape: tuple[int, ...], **options: Any) -> Any:
        with self.scope(name):
            return self.create(using, shape, **options)

    def zeros_like(self, tensor: Any) -> Any:
        return self.np.zeros_like(tensor)

    def compiled(self, function: Any) -> Any:
        raise Unsupported("`jit: true`")

    def convert(self, tensor: Any) -> Any:
        """The library's `convert_to_tensor`."""
        return self.as_tensor(tensor)

    def move(self, tensor: Any, name: str) -> Any:
        raise Unsupported("the `move` step")

    def add(self, left: Any, right: Any) -> Any:
        return self.np.add(left, right)

    def visible_gpus(self) -> list[int]:
        """Each by its position among the installed ones."""
        raise Unsupported("the `visible_gpus` step")

    def is_simulated(self) -> bool:
        """Host devices past the first are the one CPU, split."""
        return self.has_stand_ins or self.wanted["cpu"] > 1


class Walk:
    def __init__(self, library: Placing) -> None:
        self.library = library
        self.tensors: dict[str, Any] = {}
        # The tensors whose dtype and shape the library chose.
        self.derived: set[str] = set()
        self.reports: dict[str, Json] = {}

    def thread(self, steps: Json) -> None:
        with self.library.on_thread():
            self.steps(steps)

    def steps(self, steps: Json) -> None:
        for step in steps:
            self.step(step)

    def step(self, step: Json) -> None:
        library = self.library
        match step:
            case {"scope": name, "steps": steps}:
                with library.scope(library.hide_extras(DataCodec(library.adapter).decode(name))):
                    self.steps(steps)
            case {"create": name, "using": using, "shape": shape, "dtype": dtype}:
                device = [library.hide_extras(step["device"])] if "device" in step else []
                create: Any = library.create_on if device else library.create
                self.tensors[name] = create(*device, using, tuple(shape), dtype=library.dtype(dtype))
            case {"create": name, "like": source, "jit": jit}:
                zeros_like = library.compiled(library.zeros_like) if jit else library.zeros_like
                self.derive(name, zeros_like(self.tensors[source]))
            case {"convert": source, "as": name}:
                self.derive(name, library.convert(self.tensors[source]))
            case {"move": source, "device": device, "as": name}:
                self.derive(name, library.move(self.tensors[source], library.hide_extras(device)))
            case {"combine": [left, right], "as": name}:
                self.derive(name, library.add(self.tensors[left], self.tensors[right]))
            case {"raise": name}:
                raise error_class(name)("raised by a step")
            case {"try": steps, "catch": name}:
                self.reports[name] = self.fails(steps)
            case {"thread": steps}:
                with ThreadPoolExecutor(1) as other:
                    other.submit(self.thread, steps).result()
            case {"current": name}:
                self.reports[name] = str(library.current())
            case {"visible_gpus": name}:
                self.reports[name] = library.visible_gpus()
            case _:
                raise Unsupported(f"a step with the keys {', '.join(step)}")

    def derive(self, name: str, tensor: Any) -> None:
        self.tensors[name] = tensor
        self.derived.add(name)

    def fails(self, steps: Json) -> bool:
        try:
            self.steps(steps)
        except Exception as error:
            if isinstance(error, Unsupported) or not self.library.adapter.is_refusal(error):
                raise
            return True
        return False

    def result(self) -> dict[str, Json]:
        """Tensors are looked at last, so that one which a later step moved in place shows."""
        result = dict(self.reports)
        for name, tensor in self.tensors.items():
            result[name] = str(self.library.locate(tensor))
            if name in self.derived:
                result[f"{name}.dtype"] = self.library.dtype_name(tensor)
                result[f"{name}.shape"] = [int(length) for length in tensor.shape]
        return result


def error_class(name: str) -> Any:
    if not hasattr(builtins, name):
        raise Unsupported(f"`raise: {name}`")
    return getattr(builtins, name)


def run(adapter: "Adapter", work: Json, machine: Json, reply: Reply) -> None:
    walk = Walk(adapter.placing(machine))
    reply["remarks"] = {"simulated": walk.library.is_simulated()}
    with adapter.refusals():
        walk.thread(work["steps"])
    with INSPECTING:
        reply["returned"] = adapter.codec.encode(walk.result())
