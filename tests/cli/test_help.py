import pytest

from sorry import __version__
from sorry.cli.app import COMMANDS
from tests.cli.running import sorry


@pytest.mark.parametrize("name", COMMANDS)
def test_every_command_has_help_with_an_example(name):
    done = sorry(name, "--help")
    assert done.status == 0
    assert f"sorry {name}" in done.out.partition("Example")[2]
    assert f"\n  {name} " in sorry("--help").out


def test_the_list_of_commands_cuts_no_sentence_short():
    listing = " ".join(sorry("--help").out.partition("Commands:")[2].split())
    assert "..." not in listing
    assert "every move's chance of winning." in listing


def test_the_version():
    assert sorry("--version") == (0, f"sorry {__version__}\n", "")


@pytest.mark.parametrize(
    ("words", "nearest"),
    [("paly", "play"), ("play --rulez x", "--rules"), ("odds --rules clasic", "classic")],
)
def test_a_slip_gets_the_nearest_right_word(words, nearest):
    done = sorry(*words.split())
    assert (done.status, done.out) == (2, "")
    assert nearest in done.err.splitlines()[-1]


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("sorry rep", ["replay"]),
        ("sorry play --se", ["--seats", "--seed"]),
        ("sorry odds --rules fi", ["fire-ice"]),
        ("sorry play --rules classic,t", ["classic,teams", "classic,tokens:yes", "classic,tokens:no"]),
        ("sorry play --seats person,gr", ["person,greedy"]),
    ],
)
def test_shell_completion(line, offered, monkeypatch):
    monkeypatch.setenv("_SORRY_COMPLETE", "complete_bash")
    monkeypatch.setenv("COMP_WORDS", line)
    monkeypatch.setenv("COMP_CWORD", str(len(line.split()) - 1))
    assert sorry().out.split() == offered
