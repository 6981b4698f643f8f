"""When to collect garbage.

A full collection stops every table: for half a second, with 500 of them. Python would run one
whenever enough objects have lived for a few seconds, and a busy server's caches are full of those.
"""

import asyncio
import gc
import sys
import time

_GROWTH_WHEN_QUIET = 1.5
_GROWTH_WHEN_BUSY = 3.0
_QUIET_CPU_SECONDS = 0.2  # In a round of two seconds.
_NEVER = 1 << 30


async def collect_garbage() -> None:
    """Look at young objects often, while they are few, and at all of them only when memory has grown.

    That waits for a quiet moment if it can: on a busy server, growth is mostly new tables, not garbage.
    """
    gc.freeze()  # The libraries are here to stay.
    gc.set_threshold(2000, 5, _NEVER)
    needed = sys.getallocatedblocks()
    while True:
        began = time.process_time()
        for _ in range(10):
            await asyncio.sleep(0.2)
            gc.collect(1)
        growth = _GROWTH_WHEN_QUIET if time.process_time() - began < _QUIET_CPU_SECONDS else _GROWTH_WHEN_BUSY
        if (used := sys.getallocatedblocks()) > growth * needed:
            gc.collect()
            needed = sys.getallocatedblocks()
        needed = min(needed, used)
