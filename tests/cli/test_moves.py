import json

import pytest

from tests.cli.running import sorry

POSITION = "red=start,start,13,s2 yellow=start,start,17,40 turn=red"


def test_the_referee_gives_every_way_in_plain_words():
    done = sorry("moves", *f"{POSITION} card=3".split())
    assert done.out.splitlines() == [
        "Red drew a 3.",
        "  3 13-16  Move red forward 3 from square 13 to square 16, sliding to square 19 and bumping"
        " yellow on square 17.",
        "  3 s2-s5  Move red forward 3 from Safety 2 to Safety 5.",
        "No move from Start: you need a 1 or a 2 to start.",
    ]


@pytest.mark.parametrize(
    ("position", "why"),
    [
        ("red=s3,home,home,home yellow=start,1,2,3 turn=red card=5", "Pass: Home needs exactly 3"),
        ("red=home,home,home,home yellow=start,1,2,3 winner=red", "The game is over: red won"),
        (
            "rules=points red=home,home,home,home yellow=start,1,2,home winner=red",
            "20 for pawns Home, 15 for opposing pawns not Home and a bonus of 50.",
        ),
        (POSITION, "Add a word such as card=7"),
    ],
)
def test_the_referee_says_why_there_is_no_move(position, why):
    assert why in sorry("moves", position).out


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_bad_line_does_not_stop_the_rest(encoding):
    lines = f"{POSITION} card=3\r\n\r\nhello\r\n{POSITION} card=12\r\n"
    done = sorry("moves", "--json", "-", typed=lines.encode(encoding))
    first, second, third = map(json.loads, done.out.splitlines())
    assert (done.status, len(first["moves"]), len(third["moves"])) == (2, 2, 1)
    assert "is not a position" in second["error"]


def test_an_unreadable_position_goes_to_standard_error():
    done = sorry("moves", f"{POSITION} card=6")
    assert (done.status, done.out) == (2, "")
    assert done.err.startswith("sorry: There is no card '6'.")
