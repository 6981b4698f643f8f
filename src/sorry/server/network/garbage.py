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
_BLOCKS_WHEN_BUSY = 5_000_000  # About half a gigabyte.
_QUIET_CPU_SECONDS = 0.2  # In a round of two seconds.
_NEVER = 1 << 30


async def collect_garbage() -> None:
    """Look at young objects while they are few, and at all of them only when memory has grown.

    That waits for a quiet moment if it can: on a busy server, growth is mostly new tables, not garbage.
    """
    gc.set_threshold(50_000, 0, _NEVER)
    needed = sys.getallocatedblocks()
    while True:
        began, is_tidy = time.process_time(), False
        gc.freeze()
        for _ in range(10):
            await asyncio.sleep(0.2)
            # Moves leave no garbage, so after a look that finds none the rest of the round goes unseen.
            is_tidy = is_tidy or not gc.collect(1)
            gc.freeze()
        is_quiet = time.process_time() - began < _QUIET_CPU_SECONDS
        limit = (
            _GROWTH_WHEN_QUIET * needed if is_quiet else max(_GROWTH_WHEN_BUSY * needed, _BLOCKS_WHEN_BUSY)
        )
        if (used := sys.getallocatedblocks()) > limit:
            gc.unfreeze()
            gc.collect()
            needed = sys.getallocatedblocks()
        needed = min(needed, used)
