"""Keras, on whichever backend `KERAS_BACKEND` names."""

from contextlib import AbstractContextManager
from typing import Any

import keras

from ..adapter import Adapter
from ..placement import Placing


class Keras(Adapter):
    name = f"keras-{keras.backend.backend()}"
    version = keras.__version__
    kinds: tuple[str, ...] = ("placement",)


class KerasPlacing(Placing):
    """Keras's scope and operations. The subclass for each backend says where its tensors are."""

    np = keras.ops

    def scope(self, name: Any) -> AbstractContextManager[Any]:
        scope: AbstractContextManager[Any] = keras.device(name)
        return scope

    def as_tensor(self, data: Any, **options: Any) -> Any:
        return keras.ops.convert_to_tensor(data, **options)

    def random(self, shape: tuple[int, ...], **options: Any) -> Any:
        return keras.random.uniform(shape, seed=0, **options)

    def dtype_name(self, tensor: Any) -> str:
        return str(keras.backend.standardize_dtype(tensor.dtype))
