import json

import pytest

from tests.cli.running import sorry

BOARD = "red=start,start,start,20 yellow=40,19,home,home turn=red"


def test_a_fresh_deck():
    lines = [" ".join(line.split()) for line in sorry("odds").out.splitlines()]
    assert "None of the first 3 cards starts a pawn 50.3% 238/473" in lines
    assert "Cards until one starts a pawn, on average 4.6 23/5" in lines
    assert "1 behind 11.1% 1/9 1 20.0% 1/5 1 or 7" in lines
    odds = json.loads(sorry("odds", "--rules", "fire-ice", "--json").out)
    assert odds["sorry"] == {"cards": ["sorry"], "chance": {"fraction": "1/11", "value": 1 / 11}}


def test_a_position_with_the_cards_seen():
    words = ["odds", *BOARD.split(), "--rules", "again:no", "--seen", "1, 1 Sorry!"]
    assert "yellow bump 16.7% 1/6 1 or 7" in " ".join(sorry(*words).out.split())
    first = json.loads(sorry(*words, "--json").out)["threats"][0]
    assert (first["pawn"], first["by"], first["chance"]["fraction"]) == ("red:20", "yellow", "11/42")


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--seen", "1"], "goes with a position"),
        ([BOARD, "--seen", "6"], "no card '6'"),
        ([f"{BOARD} card=7", "--seen", "7,7,7,7"], "only 4 of the 7"),
        ([f"rules=classic {BOARD}", "--rules", "points"], "Keep one"),
        ([f"rules=points {BOARD}", "--seen", "1,2,3,4,5,7,8,10,11," * 4], "too few cards"),
    ],
)
def test_what_cannot_be_is_refused(words, message):
    done = sorry("odds", *words)
    assert (done.status, done.out) == (2, "")
    assert message in done.err
