"""Containers cases: the primitives that a library supplies, and the run of a case."""

from typing import TYPE_CHECKING, Any

from . import host
from .data import DataCodec, tensor_values
from .devices import Device, OnMachine, parse
from .endings import Json, Reply, Stage, Unsupported, fingerprint

if TYPE_CHECKING:
    from .adapter import Adapter

BUILDING = Stage("cannot build the input")
READING = Stage("cannot read the data")


class Converting(OnMachine):
    """What a library supplies."""

    def tensor(self, values: host.Host, device: Device) -> Any:
        raise NotImplementedError

    def is_tensor(self, value: Any) -> bool:
        raise NotImplementedError

    def locate(self, tensor: Any) -> Device:
        raise NotImplementedError

    def describe(self, tensor: Any) -> host.Host:
        """Its values. Of a meta tensor's, only the dtype and shape are read."""
        return self.adapter.to_numpy(tensor)

    def to_device(self, batch: Any, name: str) -> Any:
        """Moves each tensor to the device, which is named as the case wrote it."""
        raise NotImplementedError

    def to_scalars(self, batch: Any) -> Any:
        raise Unsupported("to_scalars")

    def start_tracing(self) -> None:
        """Called before the input of a `trace_to_device` case is built."""
        raise Unsupported("trace_to_device")

    def unfinished_host_copies(self) -> int:
        """The copies from a GPU to the CPU that nothing has waited for."""
        raise NotImplementedError

    def device_given(self, device: Any) -> Device:
        """The device meant by what the library passed to an object's `to` method."""
        raise NotImplementedError


class BatchCodec(DataCodec):
    def __init__(self, library: Converting) -> None:
        super().__init__(library.adapter)
        self.library = library

    def decode_tensor(self, form: Json) -> Any:
        device = parse(self.library.hide_extras(form.get("device", "cpu"))) or Device("meta")
        return self.library.tensor(tensor_values(form), device)

    def encode_other(self, value: Any) -> Json:
        if not self.library.is_tensor(value):
            return super().encode_other(value)
        device, values = self.library.locate(value), self.library.describe(value)
        if device.kind == "meta":
            return {"$tensor": None, "dtype": host.name_of(values.dtype), "shape": values.shape, "device": "meta"}
        return {**host.encode(values, "$tensor"), "device": str(device)}


def run(adapter: "Adapter", work: Json, machine: Json, reply: Reply) -> None:
    library = adapter.converting(machine)
    codec = BatchCodec(library)
    ((action, device),) = ({work["apply"]: None} if isinstance(work["apply"], str) else work["apply"]).items()
    if action == "trace_to_device":
        library.start_tracing()
    reply["remarks"] = {"simulated": library.is_simulated()}
    with BUILDING:
        batch = codec.decode(work["input"])
        before = codec.encode(batch)

    try:
        with adapter.refusals():
            result = (
                library.to_scalars(batch) if device is None else library.to_device(batch, library.hide_extras(device))
            )
    finally:
        with READING:
            if fingerprint(after := codec.encode(batch)) != fingerprint(before):
                reply["changed_inputs"] = {"input": after}

    with READING:
        if action == "trace_to_device":
            calls = [str(library.device_given(given)) for given in codec.to_calls]
            reply["returned"] = {"to_calls": calls, "unfinished_host_copies": library.unfinished_host_copies()}
        else:
            reply["returned"], reply["same_object"] = codec.encode(result), result is batch
