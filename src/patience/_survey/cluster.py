"""Workers on a Dask cluster."""

import asyncio
import logging
import pickle
import warnings
from collections.abc import Callable
from concurrent.futures import CancelledError, Future
from contextlib import suppress
from importlib import import_module
from pkgutil import resolve_name
from typing import Any, NamedTuple

from patience._errors import InputError, PatienceError, quote
from patience._search.worker import WorkerDiedError
from patience._survey.runner import T

_CONNECT_SECONDS = 10
_ANSWER_SECONDS = 30
_CLOSE_SECONDS = 2
_VERSION = "patience:__version__"
_LOST = "the connection to the scheduler was lost"


class Cluster:
    def __init__(self, address: str) -> None:
        try:
            distributed: Any = import_module("distributed")  # Dask is not annotated.
        except ImportError:
            raise PatienceError(
                "--scheduler needs Dask: install patience with its cluster extra"
            ) from None
        logging.disable()  # Dask logs a traceback for each failure that we report in a line.
        warnings.filterwarnings("ignore", module="distributed")
        try:  # Asked first, because a client given a malformed address hangs at exit.
            host, _port = distributed.comm.get_address_host_port(address)
        except (ValueError, NotImplementedError):
            host = None
        if not host:
            raise InputError(f"{quote(address)} is not an address; write one like tcp://HOST:8786")
        try:
            asyncio.run(asyncio.wait_for(_try_to_connect(distributed, address), _CONNECT_SECONDS))
            self._client = distributed.Client(
                address, timeout=_CONNECT_SECONDS, set_as_default=False
            )
        except (OSError, ValueError, TypeError, RuntimeError):
            raise InputError(f"no Dask scheduler answers at {quote(address)}") from None
        self._executor = self._client.get_executor(pure=False)
        self._killed_worker: type[Exception] = distributed.KilledWorker

    def size(self) -> int:
        """Asking also shows that the scheduler is alive: a frozen one keeps its connections."""
        try:
            threads: dict[str, int] = self._client.nthreads(callback_timeout=_ANSWER_SECONDS)
        except TimeoutError:
            raise PatienceError(f"the scheduler has not answered for {_ANSWER_SECONDS} s") from None
        except OSError:
            raise PatienceError(_LOST) from None
        return sum(threads.values())

    def submit(self, task: Callable[[], T]) -> Future[T]:
        # A worker that cannot unpickle a task drops out without a word. Sent as bytes, the task
        # is unpickled as it runs, and so any failure comes back.
        pickled = pickle.dumps(_VersionedTask(resolve_name(_VERSION), pickle.dumps(task)))
        future: Future[T] = self._executor.submit(pickle.loads, pickled)
        return future

    def result(self, future: Future[T]) -> T:
        try:
            return future.result()
        except self._killed_worker:
            raise WorkerDiedError from None
        except CancelledError:
            raise PatienceError(_LOST) from None
        except ImportError:
            worker, ours = self._wrong_worker(), resolve_name(_VERSION)
            raise PatienceError(f"{worker}; give every worker this version, {ours}") from None

    def close(self) -> None:
        with suppress(TimeoutError):
            self._client.close(_CLOSE_SECONDS)

    def _wrong_worker(self) -> str:
        versions = self._client.run(
            resolve_name, _VERSION, on_error="return", callback_timeout=_ANSWER_SECONDS
        )
        for worker, version in versions.items():
            if isinstance(version, ImportError):
                return f"the worker at {worker} lacks patience"
            if isinstance(version, str) and version != resolve_name(_VERSION):
                return f"the worker at {worker} has patience {quote(version)}"
        return "a worker has another build of patience"


async def _try_to_connect(distributed: Any, address: str) -> None:
    """A client would wait for ever on a frozen scheduler: its timeout omits the handshake."""
    security = distributed.Security().get_connection_args("client")
    connection = await distributed.comm.connect(address, **security)
    await connection.close()


class _VersionedTask(NamedTuple):
    """Unpickling this runs the task, and gives its result."""

    version: str
    task: bytes

    def __reduce__(self) -> tuple[object, ...]:
        return _run, tuple(self)


def _run(version: str, task: bytes) -> object:
    """Other versions call this by name, so it keeps its place and its arguments."""
    if version != resolve_name(_VERSION):
        raise ImportError(f"a worker lacks patience {version}")
    return pickle.loads(task)()
