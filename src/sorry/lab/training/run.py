"""A training run: each network on a thread of its own, with checkpoints."""

import threading
import time
from collections.abc import Callable, Sequence
from concurrent.futures import FIRST_EXCEPTION, ThreadPoolExecutor, wait
from pathlib import Path

import numpy as np

from sorry.bots.expert.weights import pack, read_weights, unpack
from sorry.lab.training.recipe import Course
from sorry.lab.training.trainer import ROUND, Trainer, new_store
from sorry.support.errors import SorryError
from sorry.support.files import write_file

_CHECKPOINT_SECONDS = 20
_WEIGHTS = "weights.npz"


def trainers_for(
    folder: Path, courses: Sequence[Course], seed: int, scale: float, *, replace: bool
) -> list[Trainer]:
    """Ready to begin or resume. Without `replace`, a folder in which something would be lost is refused."""
    checkpoints, weights = folder / "checkpoints", folder / _WEIGHTS
    trainers = [Trainer(course, seed, scale, checkpoints, replace=replace) for course in courses]
    if not replace and weights.exists() and not _came_from(trainers, weights):
        raise SorryError(
            f"{str(weights)!r} is not from this run, and would be lost. "
            "Choose another folder with --out, or add --replace."
        )
    try:
        checkpoints.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SorryError(
            f"Cannot make {str(checkpoints)!r}: {error.strerror}. Choose another folder."
        ) from None
    return trainers


def _came_from(trainers: Sequence[Trainer], weights: Path) -> bool:
    """Whether every network in the file is one that a checkpoint holds."""
    try:
        stored = unpack(read_weights(weights))
    except SorryError:
        return False
    resumed = unpack(_packed(trainers))
    return all(family in resumed and np.array_equal(stored[family], resumed[family]) for family in stored)


def _packed(trainers: Sequence[Trainer]) -> bytes:
    return pack({trainer.course.family: trainer.network for trainer in trainers})


def train(folder: Path, trainers: Sequence[Trainer], jobs: int, report: Callable[[int, int], None]) -> Path:
    """Train, and return the weights' file. `report` hears of positions done and planned."""
    weights, began, stop = folder / _WEIGHTS, _last_written(folder / _WEIGHTS), threading.Event()
    with ThreadPoolExecutor(jobs) as pool:
        try:
            running = {pool.submit(_teach, trainer, stop) for trainer in trainers}
            while running:
                finished, running = wait(running, timeout=0.5, return_when=FIRST_EXCEPTION)
                for future in finished:
                    future.result()
                report(ROUND * sum(p.done for p in trainers), ROUND * sum(p.rounds for p in trainers))
        finally:
            stop.set()
    if _last_written(weights) not in (began, None):
        raise SorryError(
            f"Something else wrote {str(weights)!r} during this run. "
            "Move it away, then run the same command: the checkpoints have all the training."
        )
    write_file(weights, _packed(trainers))
    return weights


def _last_written(path: Path) -> int | None:
    return path.stat().st_mtime_ns if path.exists() else None


def _teach(trainer: Trainer, stop: threading.Event) -> None:
    store, saved = new_store(), time.monotonic()
    while trainer.done < trainer.rounds and not stop.is_set():
        trainer.train_a_round(store)
        if time.monotonic() - saved > _CHECKPOINT_SECONDS:
            trainer.save()
            saved = time.monotonic()
    trainer.save()
