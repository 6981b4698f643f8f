import pytest

import sorry


@pytest.mark.parametrize(
    ("position", "expected"),
    [
        # It bumps nobody, and swaps nobody back, if it can help it.
        ("red=start,start,10,20 yellow=start,start,start,15 turn=red card=5", "5 20-25"),
        ("red=start,home,home,59 yellow=start,start,start,30 turn=red card=11", "11 pass"),
        # It spares its own pawns.
        ("red=start,start,21,26 yellow=start,start,start,start turn=red card=3", "3 26-29"),
        # It takes no short cut, and no slide.
        ("red=start,start,4,30 yellow=start,start,start,start turn=red card=4", "4 30-26"),
        ("red=start,start,11,30 yellow=start,start,start,start turn=red card=5", "5 30-35"),
    ],
)
def test_gentle_makes_the_quietest_move(position, expected):
    view = sorry.Game(position=position, seed=1).view()
    assert len(view.moves) > 1
    assert {str(sorry.bot("gentle", seed)(view)) for seed in range(20)} == {expected}
