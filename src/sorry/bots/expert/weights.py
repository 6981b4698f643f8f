"""The trained networks: which one plays which rules, and the file that holds them all.

The file is NumPy's `.npz`, read without pickle. It names its own format and its input features, and
has a matrix for each layer. In format 1 every network was one flat layer of 128 units. A network of
features 1 has no rows for the later inputs, and takes no notice of them.
"""

import io
import os
import zipfile
import zlib
from collections.abc import Mapping
from functools import cache
from importlib import resources
from typing import NamedTuple

import numpy as np

from sorry.bots.expert import inputs
from sorry.bots.expert.network import BLOCK, Layer, Network, Shape, blank_network, layers_of
from sorry.core.board import COLOURS
from sorry.core.options import START_LOW, Options
from sorry.support.errors import UnreadableError
from sorry.support.files import read_file

FORMAT = 2
_GRAIN = 1024  # Weights are kept to the nearest of so many parts, which makes the file far smaller.
SETTING = "SORRY_WEIGHTS"


class Family(NamedTuple):
    """The rule sets that share a network. House rules within a family are among its inputs."""

    edition: str  # Told apart by which cards start a pawn, which changes the game most.
    cards: str
    seating: str

    def __str__(self) -> str:
        return "-".join(self)


FAMILIES = tuple(
    Family(edition, cards, seating)
    for edition in ("classic", "2013")
    for cards in ("draw", "points")
    for seating in ("two", "many", "teams")
)
MARGINS = Family("all", "points", "margins")
"""It gives the chance of each number of pawns Home, from none to three or more, for a colour that loses."""
NETWORKS = (*FAMILIES, MARGINS)


def family_of(rules: Options, players: int) -> Family:
    return Family(
        "classic" if rules.start == START_LOW else "2013",
        "points" if rules.points else "draw",
        "teams" if rules.teams else "two" if players == 2 else "many",
    )


def network_for(rules: Options, players: int) -> Network:
    return network_of(family_of(rules, players))


def network_of(family: Family) -> Network:
    """The shipped network, unless the file named by SORRY_WEIGHTS has one."""
    own = os.environ.get(SETTING)
    return _networks(own)[family] if own and family in _networks(own) else _networks(None)[family]


@cache
def _networks(path: str | None) -> dict[Family, Network]:
    data = read_weights(path) if path else resources.files(__package__).joinpath("weights.npz").read_bytes()
    try:
        return unpack(data)
    except UnreadableError as error:
        raise UnreadableError(f"Cannot use the weights in {path or 'this installation'!r}: {error}") from None


def read_weights(path: str | os.PathLike[str]) -> bytes:
    return read_file(path, "weights", megabytes=100)


def pack(networks: Mapping[Family, Network]) -> bytes:
    arrays = {
        name: (np.round(layer * _GRAIN) / _GRAIN + 0.0).astype(np.float16)
        for family, network in networks.items()
        for name, layer in zip(_layer_names(family), layers_of(network), strict=True)
        if len(layer)
    }
    file = io.BytesIO()
    np.savez_compressed(file, allow_pickle=False, format=FORMAT, features=inputs.VERSION, **arrays)
    return file.getvalue()


def unpack(data: bytes) -> dict[Family, Network]:
    try:
        with np.lib.npyio.NpzFile(io.BytesIO(data), allow_pickle=False) as file:
            version, features = int(file["format"]), int(file["features"])
            stored = {
                family: [file[name].astype(np.float32) for name in _layer_names(family) if name in file]
                for family in NETWORKS
                if str(family) in file
            }
    except (ValueError, TypeError, KeyError, EOFError, zipfile.BadZipFile, zlib.error):
        raise UnreadableError("the file is damaged, or is not from `sorry train`.") from None
    if version not in (1, FORMAT) or features not in (1, inputs.VERSION):
        raise UnreadableError(f"they are of format {version}, features {features}. Upgrade sorry.")
    return {family: _assembled(family, layers, version, features) for family, layers in stored.items()}


def _layer_names(family: Family) -> tuple[str, str]:
    return str(family), f"{family}-second"


def _assembled(family: Family, layers: list[Layer], version: int, features: int) -> Network:
    """Compiled code trusts a network's shape, so every part of it is checked here."""
    if version == 1 and layers[0].size % BLOCK == 0:
        layers = [layers[0].reshape(-1, BLOCK)]
    damaged = UnreadableError(f"its {family} network is damaged. Train it again.")
    shape = Shape(layers[0].shape[1] if layers[0].ndim == 2 else 0, len(layers))
    if not shape.is_possible:
        raise damaged
    network = blank_network(family.cards == "points", shape)
    first, second = layers_of(network)
    lacking = [COLOURS + row for rows in inputs.NEW_SINCE_1 for row in rows if features == 1]
    filled = np.setdiff1d(range(len(first)), lacking), np.arange(len(second))
    for room, rows, layer in zip((first, second), filled, layers, strict=False):
        if room[rows].shape != layer.shape or not (np.abs(layer) <= np.finfo(np.float16).max).all():
            raise damaged
        room[rows] = layer
    return network
