import hashlib
import hmac
import subprocess
import sys
from collections import Counter

import pytest

from sorry import Game, Position, Rules, SorryError
from tests.game.strategies import play


def cards_drawn(game):
    return [turn.drawn for turn in game.history if turn.drawn]


def test_importing_loads_nothing_heavy():
    code = "import sys, sorry; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert "sorry.game.game" in loaded.split()
    assert not {"numba", "numpy", "fastapi", "typer", "sorry.server", "sorry.lab"} & set(loaded.split())


def test_the_same_seed_and_moves_give_the_same_game():
    game, again = play(Game("classic,teams", players=4, seed=7)), Game("classic,teams", players=4, seed=7)
    for turn in game.history:
        again.play(str(turn.move))
    assert again.record() == game.record()
    assert game.winners in [("red", "yellow"), ("blue", "green")]
    assert cards_drawn(play(Game("classic,teams", players=4, seed=8), 40)) != cards_drawn(game)[:20]


def test_shuffles_follow_the_documented_method():
    secret = bytes(range(32))
    deck = [card for card, copies in Rules().cards.items() for _ in range(copies)]
    expected = []
    for shuffle in (0, 1):
        keys = [hmac.digest(secret, f"{shuffle}:{index}".encode(), "sha256") for index in range(45)]
        expected += [card for _, card in sorted(zip(keys, deck, strict=True))]
    game = play(Game(players=4, seed=secret), 180)
    assert cards_drawn(game) == expected
    assert game.seal == hashlib.sha256(secret).hexdigest()


@pytest.mark.parametrize(
    ("players", "colours"),
    [(2, ("red", "yellow")), (3, ("red", "blue", "yellow")), (["Green", "blue"], ("blue", "green"))],
)
def test_seats(players, colours):
    assert Game(players=players).position.colours == colours


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"players": 5}, "two to four players"),
        ({"rules": "teams", "players": 3}, "all four colours"),
        ({"players": ["red", "red"]}, "a colour of their own"),
        ({"players": ["red", "yelow"]}, "Did you mean yellow"),
        ({"first": "blue"}, "not in this game"),
        ({"rules": "clasic"}, "Did you mean classic"),
        ({"rules": "classic,fire-ice"}, "Keep one edition"),
        ({"rules": "pawns:5"}, "pawns:4"),
        ({"rules": "again:yes,again:no"}, "two different values"),
    ],
)
def test_a_bad_set_up_names_its_cause(arguments, cause):
    with pytest.raises(SorryError, match=cause):
        Game(**arguments)


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        (" Quick , CLASSIC,points ", "classic,points,quick"),
        ("2013-classic,tokens:yes", "fire-ice"),
        ("fire-ice, start : count", "fire-ice,start:count"),
        ("classic,pawns:3,deck:44,start:any,again:no", "2013-classic,sorry4:no"),
    ],
)
def test_equal_rules_are_written_the_same_way(typed, written):
    assert str(Rules.parse(typed)) == written


def test_a_rematch_begins_with_the_winning_mover_and_carries_the_scores():
    start = "rules=teams,points red=home,home,home,s1 yellow=home,home,home,home blue=start,start,home,home"
    game = Game(
        position=f"{start} green=start,start,start,home turn=yellow hand=5,8,8,12,12", names={"red": "Ana"}
    )
    with pytest.raises(SorryError, match="not over"):
        game.rematch()
    game.play("5 red:s1-home")
    assert game.totals == {"red": 90, "blue": 15, "yellow": 90, "green": 15}
    second = game.rematch(seed=1)
    assert (second.turn, second.names) == ("yellow", {"red": "Ana"})
    play(second, bot="greedy")
    assert second.totals == {colour: game.scores[colour] + second.scores[colour] for colour in game.scores}
    assert Game.from_record(second.record()).totals == second.totals


@pytest.mark.parametrize("rules", ["classic", "classic,points"])
def test_a_take_back_never_changes_the_order_of_the_deck(rules):
    game = play(Game(rules, seed=3), 30)
    first = cards_drawn(game)
    game.undo(20)
    assert "take back 20" in game.record()
    for again in (Game.from_record(game.record()), game):
        assert cards_drawn(play(again, 20, seed=99)) == first
    with pytest.raises(SorryError, match="Cannot take back 31"):
        game.undo(31)


def test_a_view_has_only_its_own_hand():
    game = play(Game("points", seed=1), 4)
    waiting = "yellow" if game.turn == "red" else "red"
    assert game.view().position.hand == game.view().hand == game.position.hand
    for view in (game.view(waiting), game.view("spectator")):
        assert (view.position.hand, view.moves) == ((), ())
    assert game.view("spectator").hand == ()
    assert sum(game.view(waiting).unseen.values()) == game.view().pile + 5


@pytest.mark.parametrize("rules", ["classic", "fire-ice,teams,points"])
def test_a_sample_agrees_with_its_view_and_varies_the_rest(rules):
    game = play(Game(rules, players=4, seed=2), 21)
    for seat in ("red", "green", "spectator"):
        assert game.view(seat).sample(1).view(seat) == game.view(seat)
    samples = [play(game.view().sample(seed), 8) for seed in range(6)]
    assert len({tuple(cards_drawn(sample)) for sample in samples}) == 6
    assert Game.from_record(samples[0].record()).position == samples[0].position


def test_a_copy_goes_its_own_way_with_the_same_cards():
    game = play(Game("points", seed=5), 10)
    before, copy = game.record(), play(game.copy(), 20)
    assert game.record() == before
    assert Counter(cards_drawn(play(game, 20, seed=1))) == Counter(cards_drawn(copy))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-32"])
def test_a_position_reads_the_same_however_it_is_saved(encoding):
    clean = "rules=fire-ice red=start,4,s2 yellow=start,16,home fire=red:4 ice=yellow:16 turn=red card=7"
    messy = "\r\n  CARD = 7\tTurn=Red\r\nIce=yellow : 16 fire=red:04, "
    messy += "yellow=Home, 16,start\xa0red=S2,4,start rules=Fire–Ice\r\n"
    assert str(Position.parse(messy.encode(encoding))) == clean


def test_classic_does_not_give_way_to_a_positions_other_rules():
    text = "rules=pawns:1 red=5 yellow=40 turn=red"
    assert str(Game(position=text).rules) == "classic,pawns:1"
    with pytest.raises(SorryError, match="not classic"):
        Game("classic", position=text)


def test_saving_writes_over_only_an_earlier_save_of_the_same_game(tmp_path):
    path, game = tmp_path / "game.sorry", Game("teams,points", seed=1)
    path.touch()
    for _ in range(3):
        for _ in range(8):
            game.play(game.position.moves[-1])
        game.undo(2)
        game.save(path)
        game = Game.load(path)
    other = game.copy()
    other.play(other.position.moves[0])
    for content in ("Dear Ann,", other.record(), Game(seed=1).record()):
        path.write_text(content)
        with pytest.raises(SorryError, match="replace=True"):
            game.save(path)
        assert path.read_text() == content
    game.save(path, replace=True)
    assert path.read_text() == game.record()


def test_a_view_says_what_each_colour_did_with_its_latest_card():
    game = Game(position="rules=points,pawns:1 red=start yellow=20 turn=red hand=3,4,5,8,12", seed=1)
    assert game.view().last_cards == ()
    game.play("discard 3")
    game.play(next(move for move in game.view().moves if move.kind == "play"))
    view = game.view("spectator")
    assert view.last_cards == view.sample().view().last_cards == (("red", "discarded"), ("yellow", "played"))
    game.undo()
    assert (game.view().last_cards, game.view().discards) == ((("red", "discarded"),), ("3",))
