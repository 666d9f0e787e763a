"""Faulty backends. Importing this package registers every fault in `registry.FAULTS`."""

from . import arithmetic, containers, creation, linear, maths, methods, placement, reductions, shapes, sorting, timing

__all__ = [
    "arithmetic",
    "containers",
    "creation",
    "linear",
    "maths",
    "methods",
    "placement",
    "reductions",
    "shapes",
    "sorting",
    "timing",
]
