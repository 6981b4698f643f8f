"""Neither a hint nor a take-back can raise a player's skill."""

from pathlib import Path

import sorry
from sorry.coach.progress import performance, progress
from tests.cli.running import sorry as run
from tests.coach.scenes import SQUANDERING, WIN_IN_SIGHT, WINNING

SAMPLE = Path(__file__).parents[1] / "samples" / "record-4-hinted.sorry"


def game_of(*deeds):
    game = sorry.Game(position=WIN_IN_SIGHT, seed=1)
    for deed in deeds:
        {"hint": game.note_hint, "undo": game.undo}.get(deed, lambda move=deed: game.play(move))()
    return game


def test_a_hinted_move_is_counted_apart():
    game = game_of("hint", WINNING)
    found = sorry.review(game.record())
    report, summed = found.players["red"], progress([performance(game, found, "red")])
    assert (report.skill, report.choices, report.hinted) == (None, 0, 1)
    assert (summed.skill, summed.hinted) == (None, 1)


def test_a_hint_is_not_forgotten_by_taking_its_move_back():
    assert sorry.review(game_of("hint", WINNING, "undo", WINNING)).players["red"].skill is None


def test_a_mistake_that_was_taken_back_counts_and_the_tries_after_it_do_not():
    game = game_of(SQUANDERING, "undo", WINNING, "undo", WINNING)
    found = sorry.review(game)
    report = found.players["red"]
    assert (report.skill, report.choices, report.grades["blunder"]) == (0, 1, 1)
    assert [(str(each.move), str(each.choice.better)) for each in found.undone] == [(SQUANDERING, WINNING)]
    assert [habit.code for habit in progress([performance(game, found, "red")]).habits] == ["wins"]


def test_a_record_of_version_4_keeps_its_hints():
    game = game_of(SQUANDERING, "undo", "hint", WINNING)
    assert game.record() == sorry.Game.load(SAMPLE).record() == SAMPLE.read_text("utf-8")
    said = " ".join(run("review", str(SAMPLE)).out.split())
    assert "1 move was made after a hint" in said and "and was taken back" in said


def test_the_terminal_does_not_say_that_nothing_was_wrong_when_nothing_was_judged(tmp_path):
    game_of("hint", WINNING).save(tmp_path / "game.sorry")
    assert "Mistakes\n  No choice was judged." in run("review", str(tmp_path / "game.sorry")).out


def test_the_terminal_game_notes_its_hints(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    game_of().save("game.sorry")
    run("play", "game.sorry", "--seats", "person,person", typed=f"hint\n{WINNING}\nquit\n")
    assert sorry.review(Path("game.sorry")).players["red"].hinted == 1
