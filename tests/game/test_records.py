import re
from pathlib import Path

import pytest

from sorry import Game, IllegalMoveError, SorryError
from sorry.game.formats.record_reader import verify_record
from sorry.game.game import game_from
from tests.cli.running import sorry
from tests.game.strategies import play

SAMPLES = Path(__file__).parents[1] / "samples"
CLASSIC = (SAMPLES / "record-1-classic.sorry").read_text("utf-8")
POINTS = (SAMPLES / "record-2-points.sorry").read_text("utf-8")


@pytest.mark.parametrize(
    ("name", "position"),
    [
        (
            "record-1-classic.sorry",
            "rules=classic red=home,home,home,home yellow=start,start,s1,s4 winner=red",
        ),
        (
            "record-1-points.sorry",
            "rules=fire-ice,points,slides:own red=22,home,home yellow=home,home,home winner=yellow",
        ),
        (
            "record-1-hidden.sorry",
            "rules=fire-ice,points,slides:own red=13,33,43 yellow=start,34,11"
            " fire=red:43 ice=red:13 turn=yellow",
        ),
    ],
)
def test_a_stored_record_of_each_version_opens_whole(name, position):
    game = Game.load(SAMPLES / name)
    assert str(game.view("red").position) == position
    assert game.names == {"red": "Zoë", "yellow": "José #2: the Sequel"}
    old = (SAMPLES / name).read_text("utf-8")
    spelled_out = old.replace("fire-ice,points", "fire-ice,points,slides:own")
    assert game.record() == spelled_out.replace("record 1", "record 2")


@pytest.mark.parametrize(
    ("name", "rules"),
    [
        ("record-1-points.sorry", "fire-ice,points,slides:own"),
        ("record-1-teams.sorry", "2013-classic,teams,slides:own,split:two"),
        ("record-2-teams.sorry", "fire-ice,teams"),
    ],
)
def test_a_record_keeps_the_rules_that_it_began_with_and_its_seal(name, rules):
    game = game_from(verify_record((SAMPLES / name).read_bytes()))
    assert (str(game.rules), game.over) == (rules, True)
    assert verify_record(game.record()).position == game.position


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("fire-ice", "fire-ice,slides:own"),
        ("fire-ice,slides:others", "fire-ice"),
        ("classic", "classic"),
        ("classic,teams", "classic,teams,split:two"),
        ("classic,teams,split:any", "classic,teams"),
    ],
)
def test_version_1_means_the_old_rules_unless_it_says_otherwise(written, meant):
    record = f"sorry record 1\nrules: {written}\nred:\nblue:\nyellow:\ngreen:\nresult: unfinished"
    assert str(Game.from_record(record).rules) == meant


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: f"\ufeff{text}".encode("utf-16-be"),
        lambda text: text.encode("cp1252"),
        lambda text: text.replace("red", "\x1b[1;31mred\x1b[0m"),
        lambda text: "\n\n# Sunday's game\n" + text.replace("\n", " \t\n\n  ").replace(" ", "  "),
        lambda text: re.sub(r"(?m)^(?!red:|yellow:).*", lambda line: line[0].upper(), text),
        lambda text: text.replace("-", "–").replace(" ", "\xa0").replace("ë", "e\u0308").rstrip(),
    ],
)
def test_a_record_reads_the_same_however_it_is_saved(save):
    assert Game.from_record(save(POINTS)).record() == POINTS


def with_line(record, number, text):
    lines = record.splitlines()
    lines[number - 1] = text
    return "\n".join(lines)


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ("", "Line 1: The record is empty"),
        ("Dear diary", "Line 1: This is not a game record"),
        (with_line(CLASSIC, 1, "sorry record 99"), "Line 1: .* version 99.* Upgrade"),
        (with_line(CLASSIC, 2, "rules: deluxe"), "Line 2: There is no edition"),
        (with_line(CLASSIC, 5, "frist: red"), "Line 5: .* Did you mean first"),
        (with_line(CLASSIC, 6, "seal: xyz"), "Line 6: The seal must be"),
        (with_line(CLASSIC, 8, "red 5 start-4"), "Line 8: .* you need a 1 or a 2 to start"),
        (with_line(CLASSIC, 8, "yellow 5 pass"), "Line 8: Yellow cannot move: it is red's turn"),
        (with_line(CLASSIC, 8, "red 6 pass"), "Line 8: There is no card '6'"),
        (with_line(CLASSIC, 8, "take back 1"), "Line 8: Cannot take back 1"),
        (with_line(CLASSIC, 8, "red 5 pass\nyellow 5 pass\n" * 3), "Line 12: There is no 5 left"),
        ("\n".join(CLASSIC.splitlines()[:20]), "Line 20: The record is cut short"),
        (re.sub("result: .*", "result: unfinished", CLASSIC), r"Line \d+: The result is 'unfinished', but"),
        (CLASSIC + CLASSIC, "Keep one game to a file"),
        (re.sub("yellow is dealt.*", "", POINTS), "Line 2: This game needs a line 'yellow is dealt"),
        (re.sub(", draws .*", "", POINTS), "Line 10: This move must end with the card that replaces it"),
    ],
    ids=lambda value: value[:30],
)
def test_a_damaged_record_is_refused_with_its_line_and_reason(record, message):
    with pytest.raises(SorryError, match=message):
        Game.from_record(record)


def test_an_illegal_move_in_a_record_is_an_illegal_move_error():
    with pytest.raises(IllegalMoveError):
        Game.from_record(with_line(CLASSIC, 8, "red 1 pass"))


def test_a_name_cannot_add_lines_or_steer_a_terminal():
    game = Game(names={"red": "Al\nresult: red wins\x1b[2J\u2028x\u202e", "yellow": "小明 👩‍👩‍👧"})
    assert game.names == {"red": "Al result: red wins [2J x", "yellow": "小明 👩‍👩‍👧"}
    assert Game.from_record(game.record()).names == game.names


def test_an_unfinished_record_keeps_the_secret_and_other_hands():
    game = play(Game("points", seed=1), 10)
    lines = game.record(seen_by=["red"]).splitlines()
    assert "yellow is dealt ? ? ? ? ?" in lines
    assert all(line.endswith("draws ?") == line.startswith("yellow") for line in lines if "draws" in line)
    assert "secret" not in game.record()
    assert "?" not in play(game).record(seen_by=[])


def test_a_game_that_goes_on_without_its_secret_drops_its_seal():
    loaded = Game.from_record(play(Game(seed=1), 10).record())
    assert "seal:" in loaded.record()
    assert not re.search("seal:|secret:", play(loaded).record())


def test_saving_and_loading(tmp_path):
    game = play(Game(seed=1, names={"red": "Zoë"}), 30)
    game.save(tmp_path / "game.sorry")
    assert Game.load(tmp_path / "game.sorry").record() == game.record()
    assert [path.name for path in tmp_path.iterdir()] == ["game.sorry"]
    with pytest.raises(SorryError, match="Cannot write"):
        game.save(tmp_path / "missing" / "game.sorry")
    with pytest.raises(SorryError, match="Cannot read"):
        Game.load(tmp_path)


@pytest.mark.parametrize("record", [CLASSIC, POINTS], ids=["classic", "points"])
def test_verify_passes_fair_cards(record):
    done = sorry("verify", "-", typed=record)
    assert (done.status, done.out[:9]) == (0, "Fair: all")


def test_verify_catches_a_rigged_card_and_a_changed_secret():
    honest, rigged = Game(seed=1), Game(seed=2)
    record = re.sub("seal: .*", f"seal: {honest.seal}", play(rigged).record())
    done = sorry("verify", "-", typed=record)
    assert (done.status, "does not match the seal" in done.err) == (1, True)
    done = sorry(
        "verify", "-", typed=re.sub("secret: .*", re.search("secret: .*", play(honest).record())[0], record)
    )
    assert (done.status, "Line 8: This card is not the one" in done.err) == (1, True)


def test_verify_says_when_it_is_too_early():
    done = sorry("verify", "-", typed=Game().record())
    assert (done.status, "no secret yet" in done.err) == (2, True)
