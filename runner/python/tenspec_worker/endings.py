"""Replies, and the ways in which a task can end without a result."""

import marshal
import traceback
from collections.abc import Callable
from types import TracebackType
from typing import Any

Json = Any
Reply = dict[str, Json]

MAX_TEXT = 4000


class Unsupported(Exception):
    """The library lacks a name or an ability. Never raise it in place of an arbitrary error."""


class Failed(Exception):
    """The library did something wrong that is no refusal, such as returning what is no value."""


class Refusal(Exception):
    """The library raised `error` in its ordinary way."""

    def __init__(self, error: Exception) -> None:
        self.error = error

    def as_json(self) -> Json:
        classes = [base.__name__ for base in type(self.error).__mro__ if issubclass(base, Exception)]
        return {"classes": classes, "message": text(self.error)}


class Stage:
    """A `with` block in which an error fails the task, unless `is_refusal` makes it the library's answer."""

    def __init__(self, failure: str, is_refusal: Callable[[Exception], bool] | None = None) -> None:
        self.failure = failure
        self.is_refusal = is_refusal

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, trace: TracebackType | None) -> None:
        if not isinstance(error, Exception) or isinstance(error, (Unsupported, Failed, Refusal)):
            return
        if self.is_refusal and self.is_refusal(error):
            raise Refusal(error) from None
        raise Failed(f"{self.failure}: {account(error)}") from None


def text(value: object) -> str:
    """`str(value)`, short enough for a report and valid as UTF-8."""
    try:
        return str(value)[:MAX_TEXT].encode(errors="replace").decode()
    except Exception:
        return f"<a {type(value).__name__} that cannot be printed>"


def summary(error: BaseException) -> str:
    """The last line of a traceback."""
    return f"{type(error).__name__}: {text(error)}"


def account(error: BaseException) -> str:
    """The error, then the innermost frames that led to it."""
    frames = "".join(traceback.format_tb(error.__traceback__, limit=-4))
    return text(f"{summary(error)}\n{frames}".rstrip())


def innermost_file(error: BaseException) -> str:
    """The file of the Python code that was running when `error` was raised."""
    files = [frame.f_code.co_filename for frame, _ in traceback.walk_tb(error.__traceback__)]
    return files[-1] if files else ""


def fingerprint(encoded: Json) -> bytes:
    """Equal only for the very same value. Unlike with `==`, 0, 0.0, -0.0 and False all differ."""
    # Later versions also record which objects are shared.
    return marshal.dumps(encoded, 2)
