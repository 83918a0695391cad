"""Holding BLAS to one thread for as long as any solver or fit runs.

The products are small, so its own threads wait on each other for longer than the work
takes, and take the cores from other intervals.
"""

from contextlib import ContextDecorator, ExitStack
from threading import Lock

import numpy  # noqa: F401 (loads the library that is to be found)
from threadpoolctl import ThreadpoolController


class _OneThread(ContextDecorator):
    """The limit is the whole process's, so only its last user may lift it.

    threadpoolctl heeds one thread at a time, until that leaves its context.
    """

    def __init__(self) -> None:
        self.lock, self.users = Lock(), 0
        self.held = ExitStack()
        self.find_libraries()

    def find_libraries(self) -> None:
        self.libraries = ThreadpoolController()

    def __enter__(self) -> None:
        with self.lock:
            if not self.users:
                self.held.enter_context(self.libraries.limit(limits=1, user_api="blas"))
            self.users += 1

    def __exit__(self, *_: object) -> None:
        with self.lock:
            self.users -= 1
            if not self.users:
                self.held.close()


one_thread = _OneThread()
