"""A damaged cache, a missing Numba, a full disk and a signal each get a plain ending."""

import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import psutil
import pytest

import sorry
from sorry.bots.expert.lookahead import choose_expert
from sorry.bots.expert.network import layers_of
from sorry.bots.expert.opinion import winning_chances
from sorry.bots.expert.weights import Family, network_for, pack
from sorry.core import dealing
from sorry.game.game import state_of_game
from sorry.game.move import code_of, shortlist
from sorry.game.position import state_of
from sorry.lab.compile import cache
from sorry.lab.compile.kernels import Kernel
from tests.game.strategies import play
from tests.lab import own_bots
from tests.serving import wait_until

POSIX = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals or devices.")
A_KERNEL = """
from sorry.lab.compile.kernels import Kernel

@Kernel
def twice(number):
    return 2 * number

print(twice(21))
"""
ON_A_FULL_DISK = f"""
import resource, signal
signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
resource.setrlimit(resource.RLIMIT_FSIZE, (500, 500))
{A_KERNEL}"""


def python(*words, **options):
    return subprocess.run(
        [sys.executable, *map(str, words)], capture_output=True, text=True, check=False, **options
    )


def twice(number):
    return 2 * number


def test_damaged_compiled_code_is_compiled_again(tmp_path, monkeypatch):
    def run_afresh():
        kernel = Kernel(twice)
        return kernel.must_compile, kernel(21)

    monkeypatch.setattr(cache, "cache_folder", lambda: tmp_path)
    assert run_afresh() == (True, 42)
    for ending, spoil in [
        ("nbi", lambda _: b""),
        ("nbc", lambda data: data[:99]),
        ("nbc", lambda data: data[:999] + bytes(999) + data[1998:]),
    ]:
        (file,) = tmp_path.rglob(f"*.{ending}")
        file.write_bytes(spoil(file.read_bytes()))
        assert run_afresh() == (True, 42)
    assert run_afresh() == (False, 42)


@POSIX
def test_compiled_code_that_cannot_be_kept_runs_all_the_same(tmp_path):
    (tmp_path / "kernel.py").write_text(ON_A_FULL_DISK)
    done = python(tmp_path / "kernel.py", env=os.environ | {"SORRY_CACHE": str(tmp_path)})
    assert (done.stdout, [*tmp_path.rglob("*.nb[ci]")]) == ("42\n", [])


def test_two_processes_that_want_one_kernel_compile_it_once(tmp_path):
    (tmp_path / "kernel.py").write_text(A_KERNEL)
    telling = os.environ | {"SORRY_CACHE": str(tmp_path), "NUMBA_DEBUG_CACHE": "1"}
    with ThreadPoolExecutor() as threads:
        told = "".join(threads.map(lambda _: python(tmp_path / "kernel.py", env=telling).stdout, range(2)))
    assert [told.count(words) for words in ("data saved", "data loaded", "\n42\n")] == [1, 1, 2]


def test_without_numba_the_simulator_says_so_and_plays_the_same_games():
    hidden = "import sys; sys.modules['numba'] = None; from sorry.cli import main; main()"
    done = python("-c", hidden, "simulate", "--games", 6, "--seed", 1, "--jobs", 1, "--json")
    assert "plain Python" in done.stderr
    assert done.stdout.strip() == sorry.simulate(games=6, seed=1).to_json()
    done = python("-c", hidden, "tips", "--rules", "pawns:1,quick", "--games", 1, "--jobs", 1)
    assert "4 players: wins" in done.stdout, done.stderr
    done = python("-c", hidden, "train")
    assert (done.returncode, "needs Numba" in done.stderr) == (2, True)


@POSIX
@pytest.mark.parametrize("how", ["terminate", "kill"])
def test_the_workers_end_with_the_simulator(how):
    bots = f"{own_bots.__file__}:first,random"
    run = psutil.Popen(
        [sys.executable, "-m", "sorry", "simulate", "--bots", bots, "--games", "9999999", "--jobs", "2"]
    )
    try:
        workers = wait_until(
            lambda: (
                len(found := [each for each in run.children() if "popen_loky" in " ".join(each.cmdline())])
                == 2
                and found
            )
        )
    finally:
        getattr(run, how)()
        run.wait()
    wait_until(lambda: all(has_ended(worker) for worker in workers), "the workers to end")


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@POSIX
def test_ctrl_c_stops_the_trainer_while_it_compiles(tmp_path):
    command = [sys.executable, "-m", "sorry", "train", "--out", tmp_path / "out"]
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, text=True, env=os.environ | {"SORRY_CACHE": str(tmp_path)}
    ) as run:
        assert "Compiling" in run.stderr.readline()
        run.send_signal(signal.SIGINT)
        assert (run.wait(60), [*tmp_path.rglob("*.npz")]) == (130, [])


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="Only Linux has a device that is always full.")
def test_output_that_cannot_be_written_is_one_plain_line():
    with Path("/dev/full").open("w") as full:
        done = subprocess.run(
            [sys.executable, "-m", "sorry", "odds"],
            stdout=full,
            stderr=subprocess.PIPE,
            text=True,
            check=False,
        )
    assert (done.returncode, done.stderr.count("\n"), "No space left" in done.stderr) == (2, 1, True)


@pytest.mark.skipif(sys.platform == "win32", reason="This needs a POSIX shell.")
def test_a_closed_output_is_no_error():
    done = subprocess.run(
        ["sh", "-c", '"$0" -m sorry odds >&-', sys.executable], capture_output=True, check=False
    )
    assert (done.returncode, done.stderr) == (0, b"")


def test_extreme_weights_still_give_chances(tmp_path, monkeypatch):
    game = sorry.Game()
    network = network_for(state_of(game.position).options, 2).copy()
    for layer in layers_of(network):
        layer[:4], layer[4:] = -60_000, 60_000
    (tmp_path / "weights.npz").write_bytes(pack({Family("classic", "draw", "two"): network}))
    monkeypatch.setenv("SORRY_WEIGHTS", str(tmp_path / "weights.npz"))
    assert winning_chances(game.view()) == {"red": 0.5, "yellow": 0.5}


def test_in_the_simulator_the_expert_reads_no_card_that_its_seat_cannot_see():
    """It is handed the whole deck. Here every other hand and the pile are made unreadable."""
    game, choices = sorry.Game("classic,teams,points,quick", seed=2), 0
    while choices < 5:
        position = play(game, 5, "greedy").position
        board, codes = state_of(position).board, [code_of(move) for move in shortlist(state_of(position))]
        own = dealing.hand_cell(sorry.game.names.COLOURS.index(position.turn), 0)
        public = {*range(dealing.DISCARDS, dealing.HANDS), *range(own, own + 5), dealing.DISCARD_SIZE}
        deck = {cell: state_of_game(game).dealer.deck[cell] for cell in public}
        for colour, name in enumerate(position.colours):
            did = dict(game.view().last_cards).get(name)
            deck[dealing.LAST_CARDS + colour] = (None, "played", "discarded").index(did)
        chosen = choose_expert(
            state_of(position).options,
            board,
            deck,
            codes,
            len(codes),
            network_for(state_of(position).options, 4),
        )
        assert codes[chosen] == code_of(sorry.bot("expert")(game.view()))
        choices += len(codes) > 1
