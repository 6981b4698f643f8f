import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

import sorry as library
from tests.cli.running import sorry

needs_signals = pytest.mark.skipif(os.name == "nt", reason="Ctrl-C cannot be sent to one process on Windows")


def started(*words, **environment):
    return subprocess.Popen(
        [sys.executable, "-m", "sorry", "simulate", *map(str, words)],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        env=os.environ | environment,
        start_new_session=True,
    )


def test_the_report_has_rates_lengths_bumps_the_first_player_and_scores():
    done = sorry(
        "simulate", "--rules", "classic,points", "--bots", "tips,greedy", "--games", 100, "--seed", 1
    )
    assert (done.status, done.err) == (0, "")
    for words in (
        "100 games of classic,points, seed 1",
        "95% interval",
        "Score",
        "Length",
        "Bumps",
        "begins",
    ):
        assert words in done.out


def test_json_and_csv_are_those_of_python():
    results, words = (
        library.simulate(games=100, seed=1),
        ("simulate", "--games", 100, "--seed", 1, "--jobs", 1),
    )
    assert json.loads(sorry(*words, "--json").out) == json.loads(results.to_json())
    assert sorry(*words, "--csv").out == results.to_csv()


def test_a_record_is_that_game_of_the_run():
    assert (
        sorry("simulate", "--seed", 1, "--record", 7).out
        == library.simulate(games=9, seed=1).game(7).record()
    )


def test_both_commands_draw_a_chart(tmp_path):
    assert sorry("simulate", "--games", 50, "--plot", tmp_path / "rates.PNG").status == 0
    assert (tmp_path / "rates.PNG").read_bytes().startswith(b"\x89PNG")
    done = sorry("tips", "--games", 20, "--plot", tmp_path / "tips.svg")
    assert "4 players: wins" in done.out
    assert "Stay off opponents" in (tmp_path / "tips.svg").read_text(encoding="utf-8")


def test_the_tips_as_json():
    tables = json.loads(sorry("tips", "--rules", "teams", "--games", 8, "--json").out)["tables"]
    assert [(table["players"], len(table["tips"])) for table in tables] == [(4, 6)]


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--json", "--csv"], "Keep one"),
        (["--record", 1], "needs the run's --seed"),
        (["--record", 0, "--seed", 1], "whole number from 1"),
        (["--record", 1, "--seed", 1, "--json"], "Leave out"),
        (["--plot", "chart.doc"], "must end in .png"),
        (["--plot", "no/such/chart.png"], "There is no folder"),
        (["--rules", "clasic"], "Did you mean classic"),
    ],
)
def test_a_mistake_is_named_before_any_game_is_played(words, message):
    done = sorry("simulate", "--games", 10**12, *words)
    assert (done.status, done.out) == (2, "")
    assert message in done.err


@needs_signals
def test_ctrl_c_reports_the_games_so_far(tmp_path):
    bot = tmp_path / "bot.py"
    bot.write_text("def play(view):\n    print('.', flush=True)\n    return view.moves[0]\n")
    run = started(
        "--rules", "pawns:1", "--bots", f"{bot}:play,greedy", "--games", 10**9, "--jobs", 2, "--json"
    )
    try:
        # More moves than can be in hand at once, so some chunk has been counted.
        run.stderr.read(20_000)
        os.killpg(run.pid, signal.SIGINT)
        out, err = run.communicate(timeout=60)
    finally:
        run.kill()
    assert run.returncode == 130
    assert "Traceback" not in err
    assert json.loads(out)["interrupted"]
    assert json.loads(out)["games"] > 0


def test_the_first_run_says_that_it_compiles(tmp_path):
    with started(SORRY_CACHE=str(tmp_path)) as run:
        notice = run.stderr.readline()
        run.kill()
    assert notice.startswith("Compiling the engine")


def test_a_later_run_compiles_nothing_and_keeps_nothing_in_the_packages_folder():
    library.simulate(progress=False)
    run = started()
    assert run.communicate(timeout=120)[1] == ""
    assert run.returncode == 0
    assert not list(Path(library.__file__).parent.rglob("*.nb[ci]"))
