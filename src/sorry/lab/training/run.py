"""A training run: each network on a thread of its own, with checkpoints."""

import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from pathlib import Path

from sorry.bots.expert.weights import Family, pack
from sorry.game.errors import SorryError
from sorry.game.files import write_file
from sorry.lab.training.pupil import ROUND, Pupil, new_store

_CHECKPOINT_SECONDS = 20


def train(
    folder: Path,
    families: Sequence[Family],
    seed: int,
    scale: float,
    jobs: int,
    report: Callable[[int, int], None],
) -> Path:
    """Train, or resume, and return the weights' file. `report` hears of positions done and planned."""
    checkpoints = folder / "checkpoints"
    try:
        checkpoints.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SorryError(
            f"Cannot make {str(checkpoints)!r}: {error.strerror}. Choose another folder."
        ) from None
    pupils = [Pupil(family, seed, scale, checkpoints) for family in families]
    stop = threading.Event()
    with ThreadPoolExecutor(jobs) as pool:
        try:
            running = {pool.submit(_teach, pupil, stop) for pupil in pupils}
            while running:
                finished, running = wait(running, timeout=0.5, return_when=FIRST_EXCEPTION)
                for future in finished:
                    future.result()
                report(ROUND * sum(p.done for p in pupils), ROUND * sum(p.rounds for p in pupils))
        finally:
            stop.set()
    write_file(folder / "weights.npz", pack({pupil.family: pupil.network for pupil in pupils}))
    return folder / "weights.npz"


def _teach(pupil: Pupil, stop: threading.Event) -> None:
    store, saved = new_store(), time.monotonic()
    while pupil.done < pupil.rounds and not stop.is_set():
        pupil.train_a_round(store)
        if time.monotonic() - saved > _CHECKPOINT_SECONDS:
            pupil.save()
            saved = time.monotonic()
    pupil.save()
