"""MindSpore's JIT fallback: NumPy code inside a function that `jit` compiles."""

import re
import sys
from collections.abc import Callable
from types import ModuleType
from typing import Any

import mindspore
import numpy
from mindspore.graph.api import JitExecutor_, ms_compile_cache
from mindspore.train.anf_ir_pb2 import ModelProto

from ..adapter import Adapter
from ..endings import Json, Unsupported
from ..host import Host

# The compiler's own words for the parts of Python that it leaves out, and what they mean.
LEFT_OUT = {
    r"Unsupported Constant type : .*j": "complex literals",
    r"For syntax like 'a is( not)? b'": "`is` between objects",
    r"The 'generators' supports 1 'comprehension'": "comprehensions with several loops",
    r"The '(for|while)\.\.\.else\.\.\.' statement is not supported": "`else` after a loop",
    r"Unsupported statement 'Delete'": "`del`",
    r"Unsupported statement 'Nonlocal'": "`nonlocal`",
    r"Unsupported expression 'Set": "sets",
    r"The name '\w+' is not defined, or not supported in graph mode": "a variable outside the block that made it",
    r"For 'ScalarUsub, \[bool\]|Unsupported input type\. For Bit": "integer operators for booleans",
    r"For operation 'bitwise_or', current input arguments types are <Dictionary": "`|` between dicts",
    r"For op 'list_\w+' input must be": "ordering nested lists",
    r"Got an unexpected keyword argument 'key'": "`key` in `min` and `max`",
}

# Nodes that hand work back to Python, or only pass values along.
NOT_KERNELS = {"PyExecute", "MakeTuple", "MakeList", "TupleGetItem", "Depend", "UpdateState", "Load"}


class MindSpore(Adapter):
    name = "mindspore"
    version = mindspore.__version__
    np = numpy
    tensor = mindspore.Tensor
    reads_source = True

    def __init__(self, machine: Json) -> None:
        super().__init__(machine)
        self.executor = JitExecutor_.get_instance()
        self.reproducer = {
            "imports": "import mindspore\nimport numpy as np",
            "definitions": {"Tensor": "mindspore.Tensor"},
            "compiler": "mindspore.jit",
        }

    def to_numpy(self, array: Any) -> Host:
        return numpy.asarray(array.asnumpy() if isinstance(array, mindspore.Tensor) else array)

    def call(self, function: Callable[..., Any], arguments: list[Any], remarks: dict[str, Json]) -> Any:
        # The compiler looks global names up in the module that the function says it is from.
        module = sys.modules[function.__module__] = ModuleType(function.__module__)
        vars(module).update(function.__globals__)
        try:
            return mindspore.jit(function)(*arguments)
        except Exception as error:
            for words, syntax in LEFT_OUT.items():
                if re.match(words, str(error)):
                    raise Unsupported(f"{syntax} under jit") from None
            raise
        finally:
            remarks["compiled"] = any(map(self.has_kernel, ms_compile_cache))
            self.executor.del_net_res(None, ms_compile_cache)
            ms_compile_cache.clear()

    def has_kernel(self, graph: str) -> bool:
        """Whether any work is left to MindSpore's own operators, once constants are folded."""
        model = ModelProto.FromString(self.executor.get_func_graph_proto(graph, "anf_ir", False))
        return any(node.op_type not in NOT_KERNELS for node in model.graph.node)
