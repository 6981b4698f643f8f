from sorry.table.state import TableState
from sorry.table.store import LogEntry
from tests.serving import ROOT


def test_a_take_back_that_grew_after_a_yes_replays_as_it_was_played():
    lines = (ROOT / "tests/samples/log-grown-take-back.jsonl").read_text("utf-8").splitlines()
    state = TableState.from_log([LogEntry("old", n, 0.0, line) for n, line in enumerate(lines, 1)])
    assert str(state.game.position) == (
        "rules=classic red=start,start,5,23 blue=start,start,22,27 yellow=start,start,34,40 turn=blue"
    )
