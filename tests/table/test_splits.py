"""A 7 among many pawns, over HTTP."""

import pytest

from tests.server.players import host, http, ok, refusal

FOUR = dict.fromkeys(["red", "blue", "yellow", "green"], "here")
BUSIEST = (
    "red=5,20,40,s1 yellow=12,36,48,57 blue=0,8,17,27 green=33,44,52,55 fire=red:s1 turn=red hand=1,2,7,10,11"
)


def parts(server, view, begun):
    return http.post(f"{server.url}/api/parts", json={"position": view["position"], "begun": begun})


@pytest.mark.parametrize(("split", "pawns"), [("any", 7), ("two", 2)])
def test_a_split_is_built_part_by_part_and_the_busiest_view_stays_small(server, split, pawns):
    red = host(server, FOUR, position=f"rules=teams,points,tokens:yes,sorry4:yes,split:{split} {BUSIEST}")
    assert len(red.get().content) < 200_000
    view = red.view
    part = view["parts"][0]
    while part["left"]:
        part = max(ok(parts(server, view, part["move"]))["parts"], key=lambda each: each["left"])
    played = red.play(part["moves"][0]["move"])["events"][-1]
    assert (played["move"], len(played["steps"])) == (part["move"], pawns)


def test_only_parts_that_can_be_finished_are_offered(server):
    idle = "blue=start,start,start,start green=start,start,start,start"
    view = host(
        server,
        FOUR,
        position=f"rules=teams red=s3,s4,home,home yellow=s4,home,home,home {idle} turn=red card=7",
    ).view
    assert {part["move"] for part in view["parts"]} == {"7 s3-home", "7 s4-home", "7 yellow:s4-home"}
    assert [move["move"] for move in view["moves"]] == ["7 s3-home s4-home yellow:s4-home"]
    assert "not how a split can begin" in refusal(parts(server, view, "7 s3-s5"), 422)


@pytest.mark.parametrize(("label", "bot"), [("easy", "random"), ("Medium", "greedy"), ("Hard", "tips")])
def test_a_bot_is_seated_by_its_label(server, label, bot):
    assert host(server, {"red": "here", "yellow": label}).view["seats"][1]["bot"] == bot
