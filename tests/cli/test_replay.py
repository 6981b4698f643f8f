import re

import pytest

from sorry import Game, bot
from tests.cli.running import sorry


@pytest.fixture
def record(tmp_path):
    game, choose = Game("fire-ice,pawns:1", seed=3, names={"red": "Zoë"}), bot("greedy", 0)
    while not game.over:
        game.play(choose(game.view()))
    game.save(tmp_path / "game.sorry")
    return tmp_path / "game.sorry"


def numbers(done):
    return [int(number) for number in re.findall(r"^Move (\d+) of", done.out, re.MULTILINE)]


def test_stepping_forward_and_back(record):
    done = sorry("replay", record, "--plain", typed="\n\nback\n5\nN\n999\nboard\nquit\n")
    assert numbers(done) == [1, 2, 1, 5, 6]
    assert "The moves are numbered 1 to" in done.out
    assert "Zoë (red): " in done.out


def test_the_board_is_that_of_the_move(record):
    assert "R Start 1" in sorry("replay", record, typed="q\n").out
    winner = Game.load(record).winners[0][0].upper()
    assert f"{winner} Home 1" in sorry("replay", record, typed="last\n\n").out


def test_a_pipe_gets_every_move(record):
    moves = sum(turn.move.kind != "draw" for turn in Game.load(record).history)
    for done in (
        sorry("replay", record, "--all"),
        sorry("replay", record, "--plain"),
        sorry("replay", "-", typed=record.read_bytes()),
    ):
        assert numbers(done) == list(range(1, moves + 1))
        assert done.out.endswith("wins!\n")


def test_a_damaged_record_is_refused_with_its_line(record):
    record.write_bytes(record.read_bytes().replace(b"rules: fire-ice", b"rules: fire-ace"))
    done = sorry("replay", record)
    assert (done.status, done.out) == (2, "")
    assert "Line 2" in done.err
