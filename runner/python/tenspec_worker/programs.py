"""Running a fallback case: a function body whose every name tenspec's parser has accepted."""

import ast
import builtins
import itertools
import linecache
from functools import lru_cache
from types import CodeType, FunctionType
from typing import Any

import numpy

from . import host
from .adapter import PROGRAM_FILE, Adapter
from .endings import Json, Refusal, Reply, Stage, Unsupported, fingerprint, innermost_file

REMEMBERED_PROGRAMS = 256

BUILTIN_NAMES = """
    abs all any bool bytes complex dict divmod enumerate filter float int isinstance iter len list map max min next pow
    range reversed round set slice sorted str sum tuple zip Ellipsis
    ArithmeticError AssertionError AttributeError Exception IndexError KeyError LookupError NameError
    NotImplementedError OverflowError RuntimeError StopIteration TypeError UnboundLocalError ValueError
    ZeroDivisionError
"""


def import_for_native_code(
    name: str, scope: object = None, local: object = None, wanted: object = None, level: int = 0
) -> None:
    """Native code imports through its caller's builtins, passing a list, and then looks in `sys.modules`."""
    if type(wanted) is not list:
        raise ImportError("programs cannot import")
    __import__(name)


BUILTINS = {name: getattr(builtins, name) for name in BUILTIN_NAMES.split()} | {"__import__": import_for_native_code}

PASSING_ARGUMENTS = Stage("cannot pass the arguments")
READING_RESULTS = Stage("cannot read the results")

serial_numbers = itertools.count()
# Those of the latest request, whose values the next one may leave out.
last_arguments: list[Json] = []


def function_text(source: str, parameters: tuple[str, ...]) -> str:
    """A function whose body is `source`."""
    if not source.replace("\n", "").isprintable() or any(mark in source for mark in ("#", "\\", "'''", '"""')):
        # Rewritten, it has no comment and no string that spans lines, so indenting cannot change what it means.
        source = ast.unparse(ast.parse(source, PROGRAM_FILE))
    body = source.strip().replace("\n", "\n    ") or "pass"
    return f"def program({', '.join(parameters)}):\n    {body}\n"


def code_of(text: str, file: str) -> CodeType:
    code: CodeType = compile(text, file, "exec", optimize=0).co_consts[0]
    return code


@lru_cache(REMEMBERED_PROGRAMS)
def compile_function(source: str, parameters: tuple[str, ...]) -> CodeType:
    return code_of(function_text(source, parameters), PROGRAM_FILE)


def compile_with_source(source: str, parameters: tuple[str, ...]) -> CodeType:
    """Code whose text `inspect.getsource` finds, under a file name that no JIT has seen before."""
    serial = next(serial_numbers)
    file, text = f"{PROGRAM_FILE}_{serial}.py", function_text(source, parameters)
    linecache.cache[file] = (len(text), None, text.splitlines(keepends=True), file)
    linecache.cache.pop(f"{PROGRAM_FILE}_{serial - REMEMBERED_PROGRAMS}.py", None)
    return code_of(text, file)


def held_apart(value: Any) -> Any:
    """The same arrays in containers of our own, which the program cannot rearrange."""
    if type(value) in (list, tuple):
        return type(value)(map(held_apart, value))
    return {key: held_apart(item) for key, item in value.items()} if type(value) is dict else value


def state(adapter: Adapter, value: Any) -> Any:
    """Equal before and after a program that leaves `value` alone."""
    if type(value) is numpy.ndarray:
        # What a view is cut from is quicker to copy than the view.
        memory = value.base if type(value.base) is numpy.ndarray else value
        return value.shape, value.strides, value.dtype, memory.tobytes()
    if isinstance(value, (list, tuple, dict, set)) or adapter.is_array(value):
        return fingerprint(adapter.codec.encode(value))
    return None


def check_attribute(adapter: Adapter, error: Exception) -> None:
    """An attribute that the program reads and one of the library's own classes lacks is no refusal."""
    if not isinstance(error, AttributeError) or not error.name:
        return
    is_the_librarys = type(error.obj).__module__.partition(".")[0] not in ("builtins", "numpy")
    # A class with `__getattr__` raises in a frame of its own.
    was_read = innermost_file(error).startswith(PROGRAM_FILE) or (
        adapter.is_array(error.obj) and hasattr(numpy.ndarray, error.name) and not adapter.has(f".{error.name}")
    )
    if is_the_librarys and was_read:
        raise Unsupported(f".{error.name}")


def run(adapter: Adapter, work: Json, machine: Json, reply: Reply) -> None:
    given = work["arguments"]
    for argument, last in zip(given, last_arguments, strict=False):
        argument.setdefault("value", last["value"])
    last_arguments[:] = given
    if "bfloat16" in work["source"]:
        host.load_bfloat16()
    for name in work["names"]:
        if not adapter.has(name):
            raise Unsupported(f"np.{name}")
    names = tuple([argument["name"] for argument in given])
    code = (compile_with_source if adapter.reads_source else compile_function)(work["source"], names)
    namespace = {
        "__builtins__": BUILTINS,
        "__name__": "program",
        "np": adapter.np_for_programs,
        "Tensor": adapter.tensor,
    }
    with PASSING_ARGUMENTS:
        arguments = [adapter.codec.decode(argument["value"], argument["layout"]) for argument in given]
        watched = [held_apart(argument) for argument in arguments]
        before = [state(adapter, argument) for argument in watched]

    remarks: dict[str, Json] = {}
    refusal = None
    try:
        with adapter.refusals():
            result = adapter.call(FunctionType(code, namespace), arguments, remarks)
    except Refusal as raised:
        check_attribute(adapter, raised.error)
        refusal = raised
    if remarks:
        reply["remarks"] = remarks

    with READING_RESULTS:
        for name, argument, old in zip(names, watched, before, strict=True):
            if old is not None and state(adapter, argument) != old:
                reply.setdefault("changed_inputs", {})[name] = adapter.codec.encode(argument)
        if refusal:
            raise refusal
        reply["returned"] = adapter.codec.encode(result)
