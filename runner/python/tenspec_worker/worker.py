"""The worker's side of the protocol: one reply to each request, in order."""

import faulthandler
import gc
import importlib
import importlib.machinery
import sys
import warnings
from collections.abc import Callable
from typing import TYPE_CHECKING, BinaryIO

from .channel import Channel
from .endings import Failed, Json, Refusal, Reply, Unsupported, account, fingerprint, summary, text

if TYPE_CHECKING:
    from .adapter import Adapter

PROTOCOL = 1
MAX_WARNINGS = 100

# For each kind, the module whose `run(adapter, work, machine, reply)` walks a case of it.
WALKS = {"fallback": "programs", "placement": "placement", "containers": "containers", "timing": "timing"}

PLAIN_MACHINE = {"cpus": 1, "gpus": 0, "env": {}}


class Warnings:
    """Collects the text of every warning in place of printing it."""

    def __init__(self) -> None:
        self.seen: dict[str, None] = {}
        self.install()

    def install(self) -> None:
        warnings.simplefilter("always")
        warnings.showwarning = self.add

    def add(self, message: object, *place: object, **more: object) -> None:
        if len(self.seen) < MAX_WARNINGS:
            self.seen[text(message)] = None

    def move_to(self, reply: Reply) -> None:
        if self.seen:
            reply["warnings"] = list(self.seen)
            self.seen.clear()


def import_from(name: str, folders: list[str]) -> Json:
    """Imports the user's module. It alone is looked for in `folders` first, so that they shadow nothing else."""

    class FoldersFirst:
        @staticmethod
        def find_spec(wanted: str, path: object = None, target: object = None) -> Json:
            spec = importlib.machinery.PathFinder.find_spec(wanted, folders) if wanted == name.split(".")[0] else None
            # A bare folder of that name, such as a checkout, must not hide the installed package.
            return spec if spec and spec.origin else None

    if not name.startswith(f"{__package__}."):
        sys.meta_path.insert(1, FoldersFirst)
        sys.path.extend(folders)
    return importlib.import_module(name)


def load_adapter(sort: str, target: str, folders: list[str], machine: Json) -> "Adapter":
    # Here and not at the top, so that a missing NumPy is reported like any other missing library.
    from .adapters.module import ModuleAdapter

    if sort == "module":
        return ModuleAdapter(machine, import_from(target, folders), target)
    module, _, name = target.partition(":")
    adapter: Adapter = getattr(import_from(module, folders), name)(machine)
    return adapter


class Worker:
    """Runs tasks on one adapter."""

    def __init__(self, adapter: "Adapter") -> None:
        self.adapter = adapter
        self.walks: dict[str, Callable[[Adapter, Json, Json, Reply], None]] = {
            kind: importlib.import_module(f"{__package__}.{WALKS[kind]}").run for kind in adapter.kinds
        }
        self.was_healthy = self.sickness() is None

    def sickness(self) -> str | None:
        try:
            self.adapter.check_health()
        except Exception as error:
            return summary(error)
        return None

    def run(self, task: Json, reply: Reply) -> None:
        try:
            if task["kind"] not in self.walks:
                raise Unsupported(f"runs no {task['kind']} cases")
            self.walks[task["kind"]](self.adapter, task["work"], task.get("machine", PLAIN_MACHINE), reply)
        except Unsupported as error:
            reply["unsupported"] = text(error)
        except Refusal as refusal:
            self.end_in_error(reply, "raised", refusal.as_json(), summary(refusal.error))
        except Failed as error:
            self.end_in_error(reply, "failed", text(error), text(error))
        except BaseException as error:
            reply["crashed"] = account(error)
        else:
            return
        reply.pop("returned", None)

    def end_in_error(self, reply: Reply, ending: str, content: Json, cause: str) -> None:
        """An error that leaves the library unusable is a crash, so that the next case gets a new worker."""
        sickness = self.sickness() if self.was_healthy else None
        if sickness is None:
            reply[ending] = content
        else:
            reply["crashed"] = f"{cause}\nafter which the library no longer works: {sickness}"


def serve(requests: BinaryIO, replies: BinaryIO, sort: str, target: str, folders: list[str]) -> None:
    """Answers `hello`, then every request until the input ends."""
    channel = Channel(requests, replies)
    incoming = iter(channel)
    faulthandler.enable()
    heard = Warnings()
    hello = next(incoming)
    welcome: Reply = {"id": hello["id"], "protocol": PROTOCOL, "keeps_arguments": True, "takes_attachments": True}
    # Loading a framework makes millions of objects and no garbage.
    gc.disable()
    try:
        worker = Worker(load_adapter(sort, target, folders, hello["hello"]["machine"]))
        welcome["profile"] = worker.adapter.profile()
    except BaseException as error:
        cause = summary(error) if isinstance(error, ModuleNotFoundError) else account(error)
        heard.move_to(welcome)
        channel.send({**welcome, "cannot_start": f"{cause}\nPython is {sys.executable}"})
        return
    gc.freeze()
    gc.enable()
    # Again, since libraries install filters and handlers of their own as they load.
    heard.install()
    heard.move_to(welcome)
    channel.send(welcome)

    last_reply = b""
    for request in incoming:
        reply: Reply = {}
        if "run" in request:
            worker.run(request["run"], reply)
        else:
            reply["unsupported"] = "the Python worker answers only `run`"
        heard.move_to(reply)
        # Most layouts of a case give the same answer.
        this_reply = fingerprint(reply)
        if this_reply == last_reply:
            channel.send_repeat(request["id"])
        else:
            channel.send({"id": request["id"], **reply})
        last_reply = this_reply
