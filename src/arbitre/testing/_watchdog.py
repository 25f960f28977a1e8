"""Stops steps that queue each other for ever without asking anything, where the system has a timer."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager

CPU_SECONDS = 10.0


def _bark(*_: object) -> None:
    raise TimeoutError(f"the rules ran for {CPU_SECONDS:g} s without asking anything")


@contextmanager
def watchdog() -> Iterator[None]:
    if not hasattr(signal, "setitimer") or threading.current_thread() is not threading.main_thread():
        yield
        return
    handler = signal.signal(signal.SIGVTALRM, _bark)
    signal.setitimer(signal.ITIMER_VIRTUAL, CPU_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, handler)
