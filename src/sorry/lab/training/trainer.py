"""One network in training, and its checkpoint. A seed gives the same weights, however often resumed."""

import io
import random
import zipfile
import zlib
from itertools import accumulate
from pathlib import Path

import numpy as np

from sorry.bots.choosing import new_rng
from sorry.bots.expert import inputs
from sorry.bots.expert.network import HEAD, Network, Shape, blank_network, shape_of
from sorry.bots.expert.weights import FAMILIES, MARGINS, NETWORKS, network_of, read_weights
from sorry.game.rules import Rules, options_of
from sorry.lab.training import recipe
from sorry.lab.training.growing import FIRST_WEIGHTS, grown, revive
from sorry.lab.training.learning import learn
from sorry.lab.training.margins import play_for_margins
from sorry.lab.training.samples import LONGEST_GAME, SAMPLE_SIZE, Samples
from sorry.lab.training.self_play import play_games
from sorry.support.errors import SorryError
from sorry.support.files import write_file

ROUND = 32768  # Positions played before the network learns from them, shuffled.
_RULE_SETS_A_ROUND = 32
_PASSES = 4  # Over samples that took a search, and so cost far more to make than to learn from.
_CHECKPOINT_FORMAT = 1
_INSPECTED = 8000  # Positions in which to look for idle units.
_WITH_HANDS = [family for family in FAMILIES if family.cards == "points"]
_ITSELF = np.zeros(0, np.float32)  # The opponent in self-play.


class Trainer:
    def __init__(
        self, course: recipe.Course, seed: int, scale: float, folder: Path, *, replace: bool = False
    ) -> None:
        """Resumes from its checkpoint. Another run's is refused or, with `replace`, begun again."""
        self.course, self.seed, self.path = course, seed, folder / f"{course.family}.npz"
        self._points = course.family.cards == "points"
        self._ends = [*accumulate(max(1, round(stage.positions * scale / ROUND)) for stage in course.stages)]
        self.rounds, self.done = self._ends[-1], 0
        if (network := course.start) is None:
            network = blank_network(self._points, course.stages[0].shape)
            network[HEAD:] = self._generator().normal(0, FIRST_WEIGHTS, len(network) - HEAD)
        self._take_up(network)
        if self.path.exists():
            try:
                self._resume()
            except SorryError:
                if not replace:
                    raise

    def train_a_round(self, store: Samples) -> None:
        generator, (stage, share_done) = self._generator(), self._stage()
        used = self._play(stage, store, generator)
        if not share_done:
            self._take_up(grown(self.network, self._points, stage.shape, generator))
            revive(
                self.network,
                store.reshape(-1, SAMPLE_SIZE)[generator.permutation(used)[:_INSPECTED]],
                generator,
            )
        rate = stage.rate * (1 - share_done) + stage.last_rate * share_done
        self._gradient[:] = 0
        order = np.concatenate([generator.permutation(used) for _ in range(_PASSES if stage.searches else 1)])
        learn(self.network, self._gradient, self._mean, self._spread, store, order, rate)
        self.done += 1

    def save(self) -> None:
        file = io.BytesIO()
        state = np.stack([self.network, self._mean, self._spread])[:, HEAD:]
        np.savez(
            file, plan=self._plan(self.rounds), done=self.done, shape=shape_of(self.network), state=state
        )
        write_file(self.path, file.getvalue())

    def _take_up(self, network: Network) -> None:
        self.network = network
        self._gradient, self._mean, self._spread = (
            blank_network(self._points, shape_of(network)) for _ in range(3)
        )
        self._spread[:] = 1

    def _play(self, stage: recipe.Stage, store: Samples, generator: np.random.Generator) -> int:
        used, is_margins = 0, self.course.family == MARGINS
        opponent = _ITSELF if self.course.opponent is None else self.course.opponent
        chance = random.Random(int(generator.integers(1 << 62)))
        rng = np.array(new_rng(int(generator.integers(1 << 62))), np.int64)
        for part in range(1, _RULE_SETS_A_ROUND + 1):
            family = chance.choice(_WITH_HANDS) if is_margins else self.course.family
            rules, seats = self.course.game or (
                recipe.some_rules(family, stage, chance),
                recipe.some_seats(family, chance),
            )
            game = options_of(rules), seats, recipe.some_start(stage, chance), self.network
            room = rng, store, used, ROUND * part // _RULE_SETS_A_ROUND
            if is_margins:
                used = play_for_margins(*game, network_of(family), stage.td_lambda, *room)
            else:
                used = play_games(*game, opponent, stage.td_lambda, stage.searches, *room)
        return used

    def _stage(self) -> tuple[recipe.Stage, float]:
        """The stage that the next round belongs to, and the share of it that is done."""
        index = sum(end <= self.done for end in self._ends)
        first = self._ends[index - 1] if index else 0
        return self.course.stages[index], (self.done - first) / (self._ends[index] - first)

    def _plan(self, rounds: int) -> list[int]:
        plan, course = [_CHECKPOINT_FORMAT, inputs.VERSION, self.seed, rounds], self.course
        if course.start is not None:
            plan.append(zlib.crc32(course.start.tobytes() + f"{course.stages} {course.game}".encode()))
        return plan

    def _generator(self) -> np.random.Generator:
        return np.random.default_rng([self.seed, NETWORKS.index(self.course.family), self.done])

    def _resume(self) -> None:
        try:
            with np.lib.npyio.NpzFile(io.BytesIO(read_weights(self.path)), allow_pickle=False) as file:
                plan, done = file["plan"].tolist(), int(file["done"])
                shape = Shape(*map(int, file["shape"]))
                if not shape.is_possible:
                    raise ValueError(shape)
                blank = blank_network(self._points, shape)
                state = file["state"].reshape(3, len(blank) - HEAD)
        except (ValueError, TypeError, KeyError, EOFError, zipfile.BadZipFile):
            raise SorryError(
                f"The checkpoint {str(self.path)!r} is damaged. Add --replace to begin again."
            ) from None
        # A recipe may have gained a stage since the checkpoint was made.
        if plan not in map(self._plan, self._ends):
            raise SorryError(
                f"The checkpoint {str(self.path)!r} is from a run with another seed or scale, or other "
                "options. Give the same ones to resume it, or another folder or --replace to begin again."
            )
        self._take_up(blank)
        self.done, (self.network[HEAD:], self._mean[HEAD:], self._spread[HEAD:]) = done, state


def new_store() -> Samples:
    return np.zeros((ROUND + LONGEST_GAME) * SAMPLE_SIZE, np.int32)


def compile_the_trainer(*, with_margins: bool) -> None:
    """Play no games and learn nothing."""
    network, store = blank_network(False, Shape()), np.zeros(1, np.int32)
    game, room = (options_of(Rules()), 0, 0, network), (np.array(new_rng(0), np.int64), store, 0, 0)
    play_games(*game, _ITSELF, 0.0, False, *room)
    if with_margins:
        play_for_margins(*game, network, 0.0, *room)
    learn(network, network, network, network, store, np.zeros(0, np.int64), 0.0)
