"""Conditions and mistakes that recur across functions."""

from typing import Any

from .registry import Call, Rule, np


def always(call: Call) -> bool:
    return True


def of(*dtypes: str) -> Rule:
    """The first operand is an array of one of these dtypes."""
    return lambda call: getattr(call.args[0], "dtype", "") in dtypes


def gives(*dtypes: str) -> Rule:
    return lambda call: getattr(call.right, "dtype", "") in dtypes


def given(name: str) -> Rule:
    return lambda call: call[name] is not None


def negative(name: str) -> Rule:
    return lambda call: isinstance(call[name], int) and call[name] < 0


def longer(size: int) -> Rule:
    return lambda call: call.x.size > size


def floats(call: Call) -> Any:
    return call.x.dtype.kind == "f"


def integers(call: Call) -> Any:
    return all(np.asarray(operand).dtype.kind in "iu" for operand in call.args[:2])


def complexes(call: Call) -> Any:
    return call.x.dtype.kind == "c"


def has_nan(call: Call) -> Any:
    return floats(call) and np.isnan(call.x).any()


def owner(array: Any) -> Any:
    return owner(array.base) if isinstance(array.base, np.ndarray) else array


def has_offset(array: Any) -> Any:
    return array.flags.c_contiguous and array.ctypes.data != owner(array).ctypes.data


def is_transposed(array: Any) -> Any:
    return array.flags.f_contiguous and not array.flags.c_contiguous


def is_strided(array: Any) -> Any:
    return array.ndim > 0 and array.strides[-1] > array.itemsize and not array.flags.f_contiguous


def is_reversed(array: Any) -> Any:
    return any(stride < 0 for stride in array.strides)


def is_broadcast(array: Any) -> Any:
    return any(stride == 0 and length > 1 for stride, length in zip(array.strides, array.shape, strict=True))


def is_permuted(array: Any) -> Any:
    """Dense, but in neither row-major nor column-major order."""
    return not array.flags.forc and array.transpose(np.argsort(array.strides)[::-1]).flags.c_contiguous


def has_row_gaps(array: Any) -> Any:
    """Each row is contiguous, and the next starts further on."""
    return (
        array.ndim > 1 and array.strides[-1] == array.itemsize and array.strides[-2] > array.shape[-1] * array.itemsize
    )


def raw(array: Any) -> Any:
    """What a kernel reads that takes a view for the start of its buffer."""
    return np.resize(np.asarray(owner(array)).ravel("K"), array.shape)


def misreads(layout: Any, position: int = 0) -> tuple[Rule, Rule]:
    """One operand is read as if contiguous when it has this layout."""
    return (
        lambda call: isinstance(call.args[position], np.ndarray) and layout(call.args[position]),
        lambda call: call.again(*call.args[:position], raw(call.args[position])),
    )


def through(narrow: str, wide: str) -> tuple[Rule, Rule]:
    """Operands of the `wide` dtype are computed in the `narrow` one."""

    def answer(call: Call) -> Any:
        return call.again(*[a.astype(narrow) if getattr(a, "dtype", "") == wide else a for a in call.args])

    return of(wide), answer


def flushed(array: Any) -> Any:
    return np.where(abs(array) < np.finfo(array.dtype).tiny, array * 0, array)


def patched(call: Call, where: Any, values: Any) -> Any:
    """The right answer, except at some elements."""
    return np.where(where, np.asarray(values).astype(call.right.dtype), call.right)


def zero_from(array: Any, start: int) -> Any:
    result = np.array(array, order="C")
    result.reshape(-1)[start:] = 0
    return result


def skips_tail(block: int, above: int) -> tuple[Rule, Rule]:
    """A long result is not written past its last whole block."""
    return (
        lambda call: np.size(call.right) > above,
        lambda call: zero_from(call.right, call.right.size // block * block),
    )


def ignores_tail(block: int, above: int) -> tuple[Rule, Rule]:
    """A long vector is not read past its last whole block."""
    return (
        lambda call: call.x.ndim == 1 and call.x.size > above,
        lambda call: call.again(call.x[: call.x.size // block * block]),
    )


def scribbles(call: Call, values: Any, position: int = 0) -> Any:
    """The right answer, after an operand has served as scratch space."""
    right, operand = np.copy(call.right)[()], call.args[position]
    if isinstance(operand, np.ndarray) and operand.flags.writeable:
        operand[...] = values
    return right


def itself(call: Call) -> Any:
    return call.args[0]


def copied(call: Call) -> Any:
    return call.right.copy()


def changes_nothing(call: Call) -> Any:
    return (
        isinstance(call.args[0], np.ndarray) and call.x.dtype == call.right.dtype and np.array_equal(call.x, call.right)
    )
