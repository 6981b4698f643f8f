import re
import shlex
from pathlib import Path

import httpx
import pytest

from sorry import Game, Position
from sorry.cli.terminal.menu import Menu, menu_of
from sorry.coach.hint import hint
from tests.cli.running import sorry

SEVEN = "red=5,12,20,40 yellow=start,start,14,43 turn=red card=7"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def play(*words, typed=""):
    return sorry("play", "--plain", *words, typed=typed)


def play_from(position, typed, *words, **names):
    Game(position=position, seed=1, names=names).save("start.sorry", replace=True)
    return play("start.sorry", *words, typed=typed)


def saved(done):
    """The game in the file that the last line names."""
    return Game.load(shlex.split(done.out.rpartition(": sorry ")[2])[1])


def played(done):
    return [str(turn.move) for turn in saved(done).history if turn.move.kind != "draw"]


@pytest.mark.parametrize(
    ("rules", "seats"),
    [
        ("classic,pawns:2", "person,greedy"),
        ("fire-ice", "green=person,blue=random,red=person:Ann"),
        ("teams,points,quick,pawns:2", "person,gentle,person,tips"),
    ],
)
def test_a_whole_game_by_numbers(rules, seats):
    done = play("--rules", rules, "--seats", seats, "--seed", 4, typed="2\n1\n" * 1500 + "quit\n")
    assert (done.status, done.err) == (0, "")
    assert saved(done).over
    assert re.search(r"wins?!", done.out)
    assert "\x1b" not in done.out


def test_a_seed_may_be_text():
    first, again, other = (
        play("--seats", "random,random", "--rules", "pawns:1", "--seed", seed)
        for seed in ("tea", "tea", "jam")
    )
    assert first.status == 0
    assert first == again != other


def test_bots_alone_ask_nothing_and_leave_no_file(folder):
    done = play("--seats", "greedy,random", "--rules", "pawns:1", "--seed", 1)
    assert done.out.endswith("wins!\n")
    assert list(folder.iterdir()) == []


@pytest.mark.parametrize(
    "text",
    [
        SEVEN,
        "rules=fire-ice,teams,points red=start,20,s1 yellow=start,30,s4 blue=start,21,40 green=5,50,s2 "
        "fire=yellow:s4 ice=green:50 turn=red hand=1,2,7,11,sorry",
        "rules=fire-ice,pawns:4 red=5,9,s1,s5 blue=start,21,40,41 fire=red:s5 turn=red card=1",
    ],
)
def test_the_lists_lead_to_every_result_and_no_line_is_ambiguous(text):
    def moves(menu):
        assert len({words for words, _ in menu.entries}) == len(menu.entries) <= 12
        for _, entry in menu.entries:
            yield from moves(entry) if isinstance(entry, Menu) else [entry]

    position = Position.parse(text)
    reached = {(move.card, position.after(move)) for move in moves(menu_of(position))}
    assert reached == {(move.card, position.after(move)) for move in position.moves}


def test_a_seven_is_asked_in_parts_that_can_be_cancelled():
    done = play_from(SEVEN, "2\nback\n1\n3\n3\n")
    assert "1. Move red from square 5 ..." in done.out
    assert "Move red forward 3 from square 5 to square 8, then ..." in done.out
    assert played(done)[0] == "7 5-8 40-44"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_notation_as_people_type_it(encoding):
    assert played(play_from(SEVEN, "\r\n  7 40 - 43  5-9 \r\nQUIT\r\n".encode(encoding)))[0] == "7 40-43 5-9"


def test_words_in_a_further_list_do_not_drop_what_was_chosen():
    position = "red=start,start,5,40 yellow=start,start,start,start turn=red card=7"
    done = play_from(position, "1\n40 forward\ngo back\nquit\n")
    assert played(done) == []
    assert "That would be '7 40-47'" in done.out


@pytest.mark.parametrize(("typed", "moves"), [("−1", ["10 51-50"]), ("go back", [])])
def test_going_back_on_the_board_or_in_the_lists(typed, moves):
    position = "red=start,start,start,51 yellow=start,start,8,16 turn=red card=10"
    assert played(play_from(position, f"{typed}\nquit\n"))[:1] == moves


def test_a_slip_is_explained_and_changes_nothing():
    done = play_from(SEVEN, "99\n7 5-12\nhnit\nundo\nrematch\n\x1b[31m\n²\n")
    for words in ("from 1 to 4", "your own pawn is there", "Did you mean hint?", "nothing to take back"):
        assert words in done.out
    assert "\x1b" not in done.out
    assert played(done) == []


def test_undo_goes_back_over_the_bots_turn_and_keeps_the_cards():
    done = play_from(SEVEN, "7 20-27\nundo\n7 20-27\n", yellow="Medium")
    parts = done.out.split("Taken back: Move red forward 7")
    before, after = (re.findall(r"Medium \(yellow\) drew an? \w+", part) for part in parts)
    assert before == after != []
    assert played(done).count("7 20-27") == 1
    assert "take back" in saved(done).record()


def test_the_hint_is_the_coachs_and_says_what_to_type():
    best = hint(Game(position=SEVEN).view())
    done = play_from(SEVEN, "hint\n")
    typed = re.search(r"Hint: type (.*) for a", done.out)[1]
    assert best.reason in done.out
    assert played(play_from(SEVEN, f"{typed}\n"))[0] == str(best.move)


def test_the_other_commands():
    done = play_from(f"rules=tokens:yes {SEVEN} ice=red:40", "rules\nboard\ndanger\nall\nlog\nhelp\n")
    for words in (
        "Ice: a 1",
        "square 40 under Ice",
        "On square 20, yellow can bump",
        "No moves yet",
        "  undo ",
    ):
        assert words in done.out


def test_a_shared_keyboard_hides_each_hand_until_it_is_asked_for():
    words = ["--rules", "points,quick", "--seats", "person:Ann,person:Bo", "--seed", 1]
    assert "holds" not in play(*words, typed="hint\nall\nundo\n").out
    assert "Ann (red) holds" in play(*words, typed="\n").out


def test_a_rematch_keeps_the_last_game_and_the_score(folder):
    done = play_from("rules=pawns:1 red=s5 yellow=start turn=red card=1", "\nrematch\nquit\n")
    assert Game.load("start.sorry").winners == ("red",)
    assert saved(done).totals["red"] == 1
    assert len(list(folder.iterdir())) == 2


def test_the_way_to_resume_works_and_keeps_the_seats(folder):
    done = play("--seats", "person:Zoë [bold],tips-no3,random", "--rules", "quick", "--seed", 2, typed="1\n")
    before = played(done)
    again = sorry(*shlex.split(done.out.rpartition("To resume: sorry")[2]), typed="1\n" * 6)
    assert played(again)[: len(before)] == before != played(again)
    assert "R Start" not in again.out
    assert set(re.findall(r"^(.*) drew [^:]*\.$", again.out, re.MULTILINE)) == {"Zoë [bold] (red)"}
    assert len(list(folder.iterdir())) == 1


def test_no_other_file_is_written_over(folder):
    Path("notes.sorry").write_text("mine")
    assert "already exists" in play("--save", "notes.sorry").err
    done = play_from(SEVEN, "save notes\nsave nowhere/x\nsave .\nsave my game\n7 20-27\n")
    assert done.out.count("already exists") == 2
    assert played(done)[0] == "7 20-27" and "'my game.sorry'" in done.out.replace('"', "'")
    assert Path("notes.sorry").read_text() == "mine"

    annotated = Game(position=SEVEN).record() + "# A fine game.\n"
    Path("annotated.sorry").write_text(annotated)
    assert played(play("annotated.sorry", typed="7 20-27\n"))
    assert Path("annotated.sorry").read_text() == annotated
    before = len(list(folder.iterdir()))
    play(), play()
    assert len(list(folder.iterdir())) == before + 2


def test_a_bot_that_fails_is_named_and_the_game_is_saved():
    Path("bad.py").write_text("def choose(view):\n    return 1 / 0\n")
    done = play("--seats", "bad.py:choose,person")
    assert done.status == 2
    assert "choose (red) failed at rules=classic" in done.err and "ZeroDivisionError" in done.err
    assert "--seats red=bad.py:choose,yellow=person" in done.out


def test_a_record_cannot_name_code():
    Path("bad.py").write_text("open('ran', 'w')\ndef choose(view): ...\n")
    assert play_from(SEVEN, "", red="bad.py:choose").status == 0
    assert not Path("ran").exists()


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--rules fire-ise", "Did you mean fire-ice?"),
        ("--seats person,gredy", "Did you mean greedy?"),
        ("--seats person,Ann", "person:Ann"),
        ("--seats red=person,greedy", "every seat or to none"),
        ("--seats person,person,person --players 2", "--players says 2"),
        ("--rules teams --players 3", "all four colours"),
        ("--players 99999999999", "two to four"),
        ("--first green", "not in this game"),
        ("--pace nan", "--pace"),
        ("missing.sorry", "Cannot read"),
        ("missing.sorry --seed 1", "its own rules"),
    ],
)
def test_a_bad_set_up_is_refused(words, message, folder):
    done = play(*words.split())
    assert (done.status, done.out, list(folder.iterdir())) == (2, "", [])
    assert message in done.err


def test_records_go_to_the_browser_and_come_back(server):
    record = saved(play("--rules", "points,quick", "--seed", 1, typed="1\n" * 9)).record()
    with httpx.Client(base_url=server.url, timeout=60, trust_env=False) as web:
        assert web.post("/api/replays", json={"record": record}).status_code == 200
        form = {"rules": "points,quick", "seats": {"red": "here", "yellow": "greedy"}}
        table = web.post("/api/tables", json=form).json()
        key = {"Authorization": f"Bearer {table['token']}"}
        Path("browser.sorry").write_bytes(web.get(f"/api/tables/{table['id']}/record", headers=key).content)
    assert "yellow is dealt ?" in Path("browser.sorry").read_text()
    done = play("browser.sorry", typed="1\n" * 1500)
    assert saved(done).over
    assert "(yellow) holds" not in done.out


def test_a_teams_7_is_built_part_by_part_with_a_way_back():
    idle = "blue=start,start,start,start green=start,start,start,start"
    position = f"rules=teams red=5,20,home,home yellow=40,home,home,home {idle} turn=red card=7"
    done = play_from(position, "4\n1\n3\nback\n2\n1\n2\n1\nquit\n")
    assert "4. Split the 7 ..." in done.out and "with 5 of the 7 left" in done.out
    assert played(done)[0] == "7 5-7 20-22 yellow:40-43"


def test_a_move_can_be_typed_in_a_word_or_two():
    done = play_from("red=start,start,start,5 yellow=start,start,start,40 turn=red card=10", "back 1\nquit\n")
    assert played(done)[0] == "10 5-4"


def test_words_that_only_begin_like_a_command_do_not_end_the_game():
    assert played(play_from(SEVEN, "stop on 12\nquit\n")) == []
    assert played(play_from(SEVEN, "Stop here\nquit\n")) == ["stop"]


def test_no_two_computer_players_have_one_name_and_they_keep_it():
    done = play("--seats", "person:Gizmo,greedy,medium,tips", "--seed", 1, typed="quit\n")
    names = {"red": "Gizmo", "blue": "Bolt", "yellow": "Turbo", "green": "Radar"}
    assert saved(done).names == names
    again = play_from(SEVEN, "quit\n", "--seats", "tips,greedy", red="Gizmo", yellow="Zoom")
    assert saved(again).names == {"red": "Radar", "yellow": "Zoom"}


def test_the_others_play_on_after_giving_up_and_the_last_person_ends_the_game():
    position = "rules=pawns:2 red=5,9 blue=20,25 yellow=start,40 turn=red card=3"
    first = play_from(position, "give up yellow\nGive  up blue\nquit\n", "--seats", "person,person,greedy")
    assert "Only a person can give up" in first.out
    assert saved(first).position.colours == ("red", "yellow")
    again = play("start.sorry", typed="stop\nundo\ngive up\nquit\n")
    assert "Nobody wins. The standing: Red, then Gizmo (yellow), then Blue." in again.out
    assert "stayed to the end" in again.out
    assert saved(again).winners == ("yellow",)
    assert "Blue and Red gave up." in sorry("review", "start.sorry").out
    alone = play_from(position, "give up\nquit\n", "--seats", "person,greedy,greedy")
    assert played(alone) == ["gives up", "stop"]
