"""When to collect garbage.

A full collection stops every table: for a third of a second, with 500 of them. Python would run one
whenever enough objects have lived for a few seconds, and a busy server's caches are full of those.
"""

import asyncio
import gc
import sys

_GROWTH = 1.5
_NEVER = 1 << 30


async def collect_garbage() -> None:
    """Look at young objects often, while they are few, and at all of them only when memory has grown."""
    gc.freeze()  # The libraries are here to stay.
    gc.set_threshold(2000, 5, _NEVER)
    needed = sys.getallocatedblocks()
    while True:
        for _ in range(10):
            await asyncio.sleep(0.2)
            gc.collect(1)
        if (used := sys.getallocatedblocks()) > _GROWTH * needed:
            gc.collect()
            needed = sys.getallocatedblocks()
        needed = min(needed, used)
