"""Messages as they travel: a line of JSON, after the bytes of its long arrays."""

import json
from binascii import b2a_base64
from collections.abc import Iterator
from typing import BinaryIO

from .endings import Json, Reply

# Data of fewer bytes goes into the line, as base64.
LEAST_ATTACHED = 1024


class Channel:
    def __init__(self, requests: BinaryIO, replies: BinaryIO) -> None:
        self.requests, self.replies = requests, replies
        self.incoming: list[bytes] = []
        self.outgoing: list[bytes] = []
        encoder = json.JSONEncoder(separators=(",", ":"), check_circular=False, allow_nan=False, default=self.spell)
        self.to_json = encoder.encode

    def __iter__(self) -> Iterator[Json]:
        """Each request, until the input ends. An array that was attached has its data under `bytes`."""
        plain, attaching = json.JSONDecoder().raw_decode, json.JSONDecoder(object_hook=self.with_bytes).raw_decode
        for line in self.requests:
            message = (attaching if self.incoming else plain)(line.decode())[0]
            if "attachment" in message:
                self.incoming.append(self.requests.read(message["attachment"]))
            else:
                self.incoming.clear()
                yield message

    def with_bytes(self, form: dict[str, Json]) -> Json:
        number = form.get("$array", form.get("$tensor"))
        if type(number) is int:
            form["bytes"] = self.incoming[number]
        return form

    def spell(self, data: bytes) -> str | int:
        if len(data) < LEAST_ATTACHED:
            return b2a_base64(data, newline=False).decode()
        self.outgoing.append(data)
        return len(self.outgoing) - 1

    def send(self, reply: Reply) -> None:
        line = self.to_json(reply)
        for data in self.outgoing:
            self.replies.writelines((b'{"attachment":%d}\n' % len(data), data))
        self.outgoing.clear()
        self.write(f"{line}\n".encode())

    def send_repeat(self, number: int) -> None:
        self.write(b'{"id":%d,"as_before":true}\n' % number)

    def write(self, line: bytes) -> None:
        self.replies.write(line)
        # At once, so that a later crash cannot take this answer with it.
        self.replies.flush()
