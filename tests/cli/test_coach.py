import json
import os
import subprocess
import sys

import pytest

import sorry
from sorry.cli.habits import print_progress
from tests.cli.running import sorry as run
from tests.coach.scenes import SQUANDERING, WIN_IN_SIGHT, WINNING, play_on, squandered


def test_a_hint_in_words_and_in_json():
    lines = run("hint", *WIN_IN_SIGHT.split()).out.splitlines()
    assert lines[0] == "Best: Move red forward 10 from square 58 to Home."
    assert lines[1:3] == ["This move wins the game!", "It wins the game."]
    assert lines[5].split() == [*WINNING.split(), "100.0%"]
    assert lines[6].startswith(SQUANDERING)
    done = run("hint", "-", "--json", "--seen", "1,1", typed=f"\ufeff{WIN_IN_SIGHT.upper()}\r\n")
    assert done.out.strip() == sorry.hint(WIN_IN_SIGHT, seen="1,1").to_json()


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["hint", WIN_IN_SIGHT.removesuffix(" card=10")], "card=7"),
        (["hint", "rules=points", WIN_IN_SIGHT.removesuffix(" card=10")], "hand=1,3"),
        (["hint", "red=home,home,home,home yellow=4,5,6,7 winner=red"], "is over"),
        (["hint", WIN_IN_SIGHT, "--seen", "6"], "card"),
        (["review", "no-such-file.sorry"], "no-such-file.sorry"),
        (["review", "-"], "Line 1"),
    ],
)
def test_what_cannot_be_judged_is_refused_with_the_cure(words, complaint):
    done = run(*words)
    assert (done.status, done.out) == (2, "")
    assert complaint in done.err


def test_a_review_in_words_and_in_json():
    game = squandered()
    words = " ".join(run("review", "-", typed=game.record()).out.split())
    assert f"Move 1, Zoë: {SQUANDERING}, a blunder" in words
    assert "Better: Move red forward 10 from square 58 to Home. It wins the game." in words
    assert "Zoë went from 100% to" in words
    choice = json.loads(run("review", "-", "--json", typed=game.record()).out)["moments"][0]["choice"]
    assert (choice["grade"], choice["better"]) == ("blunder", WINNING)


def test_a_review_opens_with_lessons_that_can_be_tried_again(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    squandered().save("game.sorry")
    out = run("review", "game.sorry").out
    lessons = out.split("\n\n")[1].splitlines()
    assert lessons[:2] == ["Lessons for Zoë", "  Winning at once, at move 1."]
    assert lessons[2].startswith(f"    Played {SQUANDERING}, which gave away")
    assert lessons[3] == f"    Better: {WINNING}. This move wins the game!"
    assert "review game.sorry --try 1\n" in out
    assert "Red wins" in run("review", "game.sorry", "--try", "1", typed=f"{WINNING}\nquit\n").out
    assert "Try move 1" in run("review", "game.sorry", "--try", "999").err
    assert "one record's file" in run("review", "-", "--try", "1").err


def test_a_review_says_which_of_its_mistakes_are_not_counted():
    game = sorry.Game(position=WIN_IN_SIGHT)
    game.note_hint()
    game.play(SQUANDERING)
    assert "points, which is not counted." in " ".join(run("review", "-", typed=game.record()).out.split())


def test_a_reviews_graph_survives_windows_code_page():
    output = subprocess.check_output(
        [sys.executable, "-m", "sorry", "review", "-"],
        input=squandered().record().encode(),
        env={**os.environ, "PYTHONIOENCODING": "cp1252"},
    ).decode("cp1252")
    assert "100% #" in output
    assert "?" not in output


@pytest.mark.parametrize("moves", [0, 4])
def test_a_review_says_what_it_could_not_judge(moves):
    game = play_on(sorry.Game("points", seed=1), moves)
    out = run("review", "-", typed=game.record(seen_by="red")).out
    assert out.startswith(f"The game is unfinished after {moves} moves.")
    assert "Yellow\n    Not judged: the record hides this hand." in out


def test_why_not_a_move():
    out = " ".join(run("hint", WIN_IN_SIGHT, "--move", "Back 1").out.split())
    assert "to Home” is far better. It wins the game." in out
    assert "to Home. This move wins the game! Why not: Move red back 1" in out
    assert run("hint", WIN_IN_SIGHT, "--move", "10 58-3").status == 2


def test_a_folder_of_records_gives_each_players_habits(tmp_path):
    record = squandered().record()
    (tmp_path / "a.sorry").write_text(record, encoding="utf-8")
    (tmp_path / "again.SORRY").write_text(record, encoding="utf-16")
    (tmp_path / "b.txt").write_text(record.replace("Zoë", "ZOË"), encoding="utf-8")
    (tmp_path / "notes.txt").write_text("milk", encoding="utf-8")
    done = run("review", tmp_path)
    assert (done.status, "notes.txt" in done.err) == (0, True)
    assert "Zoë: 2 games" in done.out
    assert "Winning at once: 2 missed" in done.out
    assert "a.sorry move 1" in " ".join(done.out.split())
    players = json.loads(run("review", tmp_path / "a.sorry", tmp_path / "b.txt", "--json").out)["players"]
    assert (players[0]["name"], players[0]["habits"][0]["count"]) == ("Zoë", 2)
    assert "no record" in run("review", tmp_path / "notes.txt", tmp_path / "none").err


def test_a_folders_review_shows_its_progress_on_a_terminal(tmp_path, monkeypatch, capsys):
    squandered().save(tmp_path / "a.sorry")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    print_progress([str(tmp_path)], as_json=True)
    out, err = capsys.readouterr()
    assert json.loads(out)["players"] and "1 of 1 games" in err


def test_a_review_warns_of_a_broken_seal():
    record = squandered().record()
    assert run("review", "-", typed=record).err == ""
    assert "does not match its seal" in run("review", "-", typed=record.replace("secret: ", "secret: 00")).err
