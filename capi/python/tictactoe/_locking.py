"""Makes each call on a game atomic in a Python that has no GIL to do it."""

import os
import sys
import sysconfig
from collections.abc import Callable
from threading import RLock
from typing import Any

MAY_LACK_GIL = sysconfig.get_config_var("Py_GIL_DISABLED") and getattr(sys.flags, "gil", 0) != 1

# All games share one lock, so that a fork can take it. It is reentrant because a signal handler or
# a finaliser can run in the middle of a call, and make a call of its own.
#
# A fork holds this lock while it waits for others, such as logging's. A thread that holds one of
# those and asks for this one would wait for ever. The collector can free a game at any such moment,
# so freeing takes no lock. It needs none, since nothing else can reach that game.
_lock = RLock()

if MAY_LACK_GIL and hasattr(os, "register_at_fork"):
    # A fork waits for the call in progress, so the child gets whole games and a free lock.
    os.register_at_fork(
        before=_lock.acquire, after_in_parent=_lock.release, after_in_child=_lock.release
    )


def locked(function: Callable[..., Any]) -> Callable[..., Any]:
    is_finalizing = sys.is_finalizing

    def call(*arguments: object) -> Any:
        if is_finalizing():  # The other threads have stopped, and one may still hold the lock.
            return function(*arguments)
        with _lock:
            return function(*arguments)

    return call
