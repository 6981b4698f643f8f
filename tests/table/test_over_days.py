"""The pace `whenever`, and the turn clock. Time passes by moving a stopped server's past back."""

import json
import time

from sorry.table.uptime import Uptime
from tests.server.players import host, ok, refusal, view_where
from tests.serving import Server, sql, wait_until

HOUR = 3600
CHOICE = "rules=classic red=10,20,start,start yellow=40,50,start,start turn=red"


def over_days(server, **form):
    red = host(server, {"red": "here", "yellow": "open"}, pace="whenever", **form)
    return red, red.invite("Bo")


def pass_time(server, *, running=0, down=0):
    """As if the server had run for so long, and had then been killed and left off."""
    wait_until(lambda: sql(server.database, "SELECT 1 FROM facts WHERE name = 'alive'"))
    server.kill()
    for table, column in [("actions", "time"), ("alarms", "due"), ("outages", "began"), ("outages", "ended")]:
        sql(server.database, f"UPDATE {table} SET {column} = {column} - ?", running + down)
    sql(
        server.database,
        "UPDATE facts SET value = ? WHERE name = 'alive'",
        json.dumps([time.time() - down] * 2),
    )
    server.start()


def test_each_visit_is_one_real_decision_and_nobody_is_away(tmp_path):
    with Server(tmp_path, seed=1, tune={"table.presence.AWAY_SECONDS": 0}) as server:
        red, yellow = over_days(server)
        for _ in range(6):
            [colour] = wait_until(lambda: red.spectator.view["waiting_for"])
            mover = red if colour == "red" else yellow
            view = mover.view
            assert len(view["moves"]) > 1
            assert not any(seat["away"] for seat in view["seats"])
            assert mover.play(view=view)["last_choice"] == view["event_count"] + 1
        assert "still has time" in refusal(red.post("/seats/yellow/loan"), 409)
        assert ok(yellow.post("/seats/yellow/loan"))["seats"][1]["lent"]


def test_time_counts_across_a_restart_but_not_while_the_server_is_down(tmp_path):
    with Server(tmp_path, seed=1) as server:
        red, yellow = over_days(server, position=f"{CHOICE} card=5", clock=10 * HOUR, lend_after=5 * HOUR)
        pass_time(server, running=4 * HOUR, down=100 * HOUR)
        with yellow.socket() as socket:
            view = view_where(socket, lambda view: view["clock"]["left"])
        assert (round(view["clock"]["left"] / HOUR), view["overdue"], view["event_count"]) == (6, None, 0)

        pass_time(server, running=2 * HOUR)
        wait_until(lambda: yellow.view["overdue"] == "red")

        pass_time(server, running=5 * HOUR)
        # Nobody visits the table.
        wait_until(lambda: sql(server.database, "SELECT 1 FROM actions WHERE action LIKE '%timed_out%'"))
        view = wait_until(lambda: (view := red.view)["event_count"] and view["waiting_for"] and view)
        assert "ran out of time" in view["notice"]["text"]
        assert (view["seats"][0]["lent"], view["overdue"], view["last_choice"]) == (False, None, 0)
        assert round(view["clock"]["left"] / HOUR) == 10


def test_a_seat_may_be_lent_once_the_agreed_limit_has_run_out(tmp_path):
    with Server(tmp_path) as server:
        _, yellow = over_days(server, position=f"{CHOICE} card=5", lend_after=HOUR)
        pass_time(server, running=2 * HOUR)
        wait_until(lambda: yellow.view["overdue"])
        assert ok(yellow.post("/seats/red/loan"))["seats"][0]["lent"]


def test_the_clock_plays_one_card_and_stops_when_everybody_has_left(tmp_path):
    with Server(tmp_path, seed=1, tune={"table.state._TIMEOUTS_IN_A_ROW": 1}) as server:
        table = host(server, position=CHOICE, clock=HOUR)
        pass_time(server, running=2 * HOUR)
        view = wait_until(lambda: (view := table.view)["clock"]["left"] is None and view["moves"] and view)
        assert [event["kind"] for event in view["events"] if event["colour"] == "red"] == ["draw", "play"]
        assert not view["you"]["can_take_back"]
        pass_time(server, running=2 * HOUR)
        drawn = table.play("draw")
        assert (drawn["events"][-1]["kind"], round(drawn["clock"]["left"] / HOUR)) == ("draw", 1)


def test_only_outages_within_a_turn_lengthen_it():
    uptime = Uptime()
    uptime.outages = [(0, 90), (95, 105), (110, 150), (165, 175), (500, 600)]
    assert uptime.deadline(100, 30) == 100 + 30 + 5 + 40 + 10
