"""The host reads and writes the text of a position that is set out by hand, possible or not."""

import httpx
import pytest

from tests.serving import Server

CROWDED = "rules=fire-ice red=start,4,4 yellow=start,start,s2 fire=red:4 ice=yellow:s2 turn=red jumped=yes"


@pytest.fixture(scope="module")
def post(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("sketches")) as server, httpx.Client(base_url=server.url) as http:
        yield lambda verb, **body: http.post(f"/api/sketches/{verb}", json=body)


def test_an_impossible_position_keeps_its_text_and_a_token_does_not_go_home(post):
    parts = post("read", position=CROWDED).json()
    assert parts.pop("hand_size") == 5
    assert parts.pop("position") == CROWDED == post("write", **parts).json()["position"]
    parts["pawns"]["red"][1], parts["fire"] = "home", "red:home"
    assert post("write", **parts).json()["position"] == (
        "rules=fire-ice red=start,4,home yellow=start,start,s2 ice=yellow:s2 turn=red"
    )
    assert post("write", **parts | {"rules": "classic"}).status_code == 422


@pytest.mark.parametrize(
    ("right", "wrong"),
    [(",4,4", ",4"), ("turn=red", "turn=blue"), ("red:4", "red:9"), (",s2", ",s9"), ("jumped=yes", "card=6")],
)
def test_what_cannot_be_drawn_is_refused(post, right, wrong):
    assert post("read", position=CROWDED.replace(right, wrong)).status_code == 422


def test_a_move_is_written_whether_or_not_it_is_legal(post):
    steps = [{"kind": "ice", "pawn": None}, {"pawn": "red:5", "to": "40"}]
    assert post("move", card="1", steps=steps).json() == {"move": "1 ice middle red:5-40"}
