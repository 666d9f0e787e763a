"""PyTorch: eager through its own NumPy layer, and compiled from real NumPy by `torch.compile`."""

import os
from collections.abc import Callable
from importlib import import_module
from typing import Any

import numpy
import torch
import torch._numpy as torch_numpy

from ..adapter import Adapter
from ..devices import STAND_INS
from ..endings import Json
from ..host import Host
from ..placement import Placing
from .torch_devices import TorchPlacing, count_gpus
from .torch_names import DEFINITIONS, IMPORTS


class TorchBase(Adapter):
    version = torch.__version__
    kinds: tuple[str, ...] = ("fallback", "placement")
    stand_in_gpus = STAND_INS

    def gpus(self) -> int:
        return count_gpus()

    def placing(self, machine: Json) -> Placing:
        return TorchPlacing(self, machine)

    def to_numpy(self, array: Any) -> Host:
        tensor = array.tensor if isinstance(array, torch_numpy.ndarray) else array
        return numpy.asarray(tensor.numpy(force=True) if isinstance(tensor, torch.Tensor) else tensor)

    def has_bfloat16(self) -> bool:
        """Torch has it, but neither its NumPy layer nor its exchange with NumPy does."""
        return False

    def is_refusal(self, error: Exception) -> bool:
        return super().is_refusal(error) and not isinstance(error, torch.OutOfMemoryError)


class Torch(TorchBase):
    name = "torch"
    has_own_signatures = True
    np = torch_numpy

    def __init__(self, machine: Json) -> None:
        super().__init__(machine)
        self.reproducer = {"imports": IMPORTS, "definitions": DEFINITIONS}
        exec("\n".join([IMPORTS, *(f"{name} = {value}" for name, value in DEFINITIONS.items())]), {})

    def from_numpy(self, values: Host) -> Any:
        return torch_numpy.asarray(torch.from_numpy(values))

    def dtype_name(self, value: Any) -> str | None:
        if isinstance(value, type) and issubclass(value, torch_numpy.generic):
            value = torch_numpy.dtype(value)
        return value.name.removesuffix("_") if isinstance(value, torch_numpy.DType) else super().dtype_name(value)


class TorchCuda(Torch):
    """The same layer on CUDA's kernels. A program's new arrays are made on the GPU too."""

    name = "torch-cuda"
    kinds = ("fallback",)

    def __init__(self, machine: Json) -> None:
        super().__init__(machine)
        self.reproducer["imports"] += '\ntorch.set_default_device("cuda")'
        torch.cuda.init()
        torch.set_default_device("cuda")

    def from_numpy(self, values: Host) -> Any:
        return torch_numpy.asarray(torch.from_numpy(values).cuda())

    def call(self, function: Callable[..., Any], arguments: list[Any], remarks: dict[str, Json]) -> Any:
        result = function(*arguments)
        # Work is asynchronous, and its errors belong to the program.
        torch.cuda.synchronize()
        return result


class TorchCompile(TorchBase):
    """Dynamo turns NumPy calls into torch graphs, and leaves to NumPy what it cannot trace."""

    name = "torch-compile"
    np = numpy
    reads_source = True

    def __init__(self, machine: Json) -> None:
        super().__init__(machine)
        # So that `Tensor(0.1)` keeps the precision of a Python float.
        torch.set_default_dtype(torch.float64)
        compiler = os.environ.get("TENSPEC_TORCH_COMPILER", "aot_eager")
        self.compiler = torch._dynamo.lookup_backend(compiler)
        self.reproducer = {
            "imports": "import numpy as np\nimport torch\ntorch.set_default_dtype(torch.float64)",
            "definitions": {"Tensor": "lambda *args, **kwargs: torch.as_tensor(np.array(*args, **kwargs))"},
            "compiler": f"torch.compile(backend={compiler!r}, dynamic=False)",
        }
        # Dynamo flushes the CPU's caches to time each new guard, only for its log. That is half of a compilation.
        import_module("torch._dynamo.guards").__dict__["profile_guard_manager"] = lambda *arguments: 0.0
        # The first compilation loads most of torch, which should count against no case.
        self.call(lambda x: numpy.sin(x) + 1, [numpy.ones(2)], {})

    def tensor(self, *arguments: Any, **keywords: Any) -> Any:
        return torch.as_tensor(numpy.array(*arguments, **keywords))

    def call(self, function: Callable[..., Any], arguments: list[Any], remarks: dict[str, Json]) -> Any:
        def compile_graph(graph: Any, inputs: Any) -> Any:
            remarks["compiled"] = True
            return self.compiler(graph, inputs)

        remarks["compiled"] = False
        torch.compiler.reset()
        return torch.compile(function, backend=compile_graph, dynamic=False)(*arguments)

    def is_refusal(self, error: Exception) -> bool:
        broken = (torch._dynamo.exc.InternalTorchDynamoError, torch._dynamo.exc.BackendCompilerFailed)
        return super().is_refusal(error) and not isinstance(error, broken)
