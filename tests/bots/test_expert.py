import io
import itertools
import subprocess
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given

import sorry
from sorry.bots.expert import inputs, weights
from sorry.bots.expert.inputs import HELD
from sorry.bots.expert.network import layers_of, shape_of
from sorry.bots.expert.opinion import glances, rated_moves, winning_chances
from sorry.core import dealing
from sorry.game.game import game_from, state_of_game
from sorry.game.game_state import GameState
from sorry.game.move import shortlist
from sorry.game.position import state_of
from tests.game.strategies import crowded_position, play, rule_mixes, seeded, seeds

SHIPPED = Path(weights.__file__).with_name("weights.npz")
SAMPLE = Path(__file__).parents[1] / "samples" / "weights-1.npz"
expert = sorry.bot("expert")


def view_of(position):
    return sorry.Game(position=position, seed=0).view()


def with_unseen_cards_rearranged(game, seed):
    """The same game to the mover's eye, with the pile and the other hands mixed together."""
    other = game.copy()
    deck, mover = state_of_game(other).dealer.deck, sorry.game.names.COLOURS.index(game.turn)
    hands = [dealing.hand_cell(colour, slot) for colour in range(4) if colour != mover for slot in range(5)]
    cells = [*range(game.view().pile), *(cell for cell in hands if deck[cell])]
    for cell, card in zip(
        cells, np.random.default_rng(seed).permutation([deck[c] for c in cells]), strict=True
    ):
        deck[cell] = int(card)
    assert deck != state_of_game(game).dealer.deck
    return other


@pytest.mark.parametrize("rules", ["classic", "classic,teams,points", "fire-ice,points"])
def test_its_choice_is_the_same_however_the_unseen_cards_lie(rules):
    game, choices = sorry.Game(rules, players=4, seed=3), 0
    while choices < 3:
        view = play(game, 3, "greedy").view()
        assert not game.over
        if len(view.moves) > 1 and view.pile > 8:
            choices += 1
            assert rated_moves(with_unseen_cards_rearranged(game, choices).view()) == rated_moves(view)


@seeded(25)
@given(rule_mixes, seeds)
def test_it_rates_every_move_under_any_rules(rules, seed):
    view = view_of(crowded_position(rules, seed))
    moves, chances = zip(*rated_moves(view), strict=True)
    assert set(moves) == set(shortlist(state_of(view.position)))
    assert [*chances] == sorted(chances, reverse=True)
    assert 0 <= chances[-1] <= chances[0] <= 1
    assert sum(winning_chances(view).values()) == pytest.approx(2 if rules.teams else 1, abs=1e-4)


@pytest.mark.parametrize(("rules", "players"), [("classic", 2), ("fire-ice", 3), ("points", 4), ("teams", 4)])
def test_the_opening_is_close_to_even(rules, players):
    chances = winning_chances(sorry.Game(rules, players).view("spectator"))
    assert all(
        chance == pytest.approx(0.5 if rules == "teams" else 1 / players, abs=0.06)
        for chance in chances.values()
    )


@pytest.mark.parametrize(
    ("position", "best"),
    [
        ("red=s2,s3,home,home yellow=start,start,start,start turn=red card=7", "7 s3-home s2-home"),
        ("red=start,start,4,23 yellow=start,start,start,40 turn=red card=4", "4 4-0"),
        ("red=start,home,home,home yellow=30,36,home,home turn=red card=sorry", "sorry start-30"),
    ],
)
def test_it_finds_the_plain_best_move(position, best):
    assert str(expert(view_of(position))) == best


def test_it_counts_the_cards():
    position = sorry.Position.parse("red=s3,home,home,home yellow=s4,home,home,home turn=red")
    chances = [
        winning_chances(game_from(GameState.resumed(position, 0, [card] * 4, {})).view())["red"]
        for card in ("3", "2")
    ]
    assert chances[0] + 0.1 < chances[1]


@pytest.mark.parametrize(
    ("position", "truth"),
    [  # Each by 1,000 rollouts with the luck taken out.
        ("rules=exact:no red=58,home,home,home yellow=25,home,home,home turn=yellow", 0.566),
        ("rules=exact:no red=39,home,home,home yellow=29,home,home,home turn=yellow", 0.075),
        ("rules=exact:no red=59,home,home,home yellow=s4,home,home,home turn=red", 0.428),
    ],
)
def test_one_pawn_against_one_is_within_a_point(position, truth):
    assert sorry.evaluate(position)["red"] == pytest.approx(truth, abs=0.01)


def test_a_small_ending_counts_the_very_cards_that_are_left():
    """Both need a 3, and the pile is two of those and a 12."""
    position = sorry.Position.parse("rules=again:no red=s3,home,home,home yellow=s3,home,home,home turn=red")
    seen = [card for card, copies in position.rules.cards.items() for _ in range(copies)]
    for card in ("3", "3", "12"):
        seen.remove(card)
    view = game_from(GameState.resumed(position, 0, seen, {})).view()
    assert winning_chances(view)["red"] == pytest.approx(2 / 3, abs=1e-6)


def test_a_player_who_has_discarded_is_unlikely_to_hold_the_winning_card():
    view = view_of("rules=points red=50,home,home,home yellow=s3,home,home,home turn=red hand=5,8,8,12,12")
    stuck, ready = (
        winning_chances(replace(view, last_cards=(("yellow", did),))) for did in ("discarded", "played")
    )
    assert stuck["red"] > ready["red"] + 0.1


LOST = "rules=points red=start,start,s1,40 yellow=s5,home,home,home turn=red hand=5,sorry,8,12,3"


def test_in_a_match_it_takes_a_pawn_home_from_a_lost_game():
    match = sorry.MatchScore({"red": 100, "yellow": 350}, 450)
    assert str(expert(view_of(LOST), match)) == "5 s1-home"


@pytest.mark.parametrize(("rules", "players"), [("points", 2), ("fire-ice,points", 3), ("teams,points", 4)])
def test_the_chances_in_a_match_follow_its_score(rules, players):
    view = sorry.Game(rules, players, seed=1).view("spectator")
    level, ahead, nearly = (
        sorry.evaluate(view, sorry.MatchScore({"red": red}, 500)) for red in (0, 200, 490)
    )
    even = 0.5 if "teams" in rules else 1 / players
    assert level["red"] == pytest.approx(even, abs=0.02)
    assert level["red"] + 0.1 < ahead["red"] < nearly["red"] < 1
    assert sum(ahead.values()) == pytest.approx(even * players, abs=1e-3)


def test_a_match_is_won_by_the_points_of_its_last_game():
    over = "rules=points red=home,home,home,home yellow=start,home,home,home winner=red"  # 25 to 15.
    totals = [{"red": 475}, {"red": 475, "yellow": 490}, {"red": 475, "yellow": 485}]
    assert [sorry.evaluate(over, sorry.MatchScore(each, 500))["red"] for each in totals] == [1, 0, 0.5]


def test_when_the_winner_takes_the_match_a_mistake_costs_what_it_would_in_any_game():
    view = view_of("rules=points red=4,30,start,home yellow=10,50,start,home turn=red hand=1,4,5,10,sorry")
    plain, last, first = (
        {option.move: option.loss for option in sorry.hint(view, match=match).options}
        for match in (None, sorry.MatchScore({"red": 490, "yellow": 490}, 500), sorry.MatchScore())
    )
    assert last == pytest.approx(plain, abs=0.02)
    assert first == pytest.approx(plain, abs=0.1)


def test_a_game_without_points_has_no_match_score():
    with pytest.raises(sorry.SorryError, match="Only a points game"):
        sorry.evaluate(sorry.Game().view(), sorry.MatchScore({}, 500))


def test_at_a_table_it_needs_no_numba():
    code = (
        "import sys, sorry; game = sorry.Game('points,quick'); game.play(sorry.bot('expert')(game.view()));"
        "print('numpy' in sys.modules, 'numba' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "True False\n"


def test_the_shipped_weights_are_small_and_cover_every_family():
    assert SHIPPED.stat().st_size < 4_000_000
    networks = weights.unpack(SHIPPED.read_bytes())
    assert set(networks) == set(weights.NETWORKS)
    assert not any(np.array_equal(a, b) for a, b in itertools.combinations(networks.values(), 2))


def test_stored_weights_of_version_1_mean_what_they_did(monkeypatch):
    view = view_of("red=start,10,40,s2 yellow=start,12,home,home turn=red")
    monkeypatch.setenv("SORRY_WEIGHTS", str(SAMPLE))
    assert winning_chances(view)["red"] == pytest.approx(0.4132, abs=1e-4)
    assert expert(sorry.Game("points,quick", seed=1).view()).card  # The shipped networks fill the gaps.


def test_stored_weights_of_version_2_mean_what_they_did(monkeypatch):
    stored = SAMPLE.with_name("weights-2.npz")
    monkeypatch.setenv("SORRY_WEIGHTS", str(stored))
    view = view_of("red=start,10,40,s2 yellow=start,12,home,home turn=red")
    assert winning_chances(view)["red"] == pytest.approx(0.4122, abs=1e-4)
    [(family, network)] = weights.unpack(stored.read_bytes()).items()
    assert shape_of(network) == (256, 2)
    assert weights.unpack(weights.pack({family: network}))[family] == pytest.approx(network, abs=5e-4)


def test_a_points_network_of_features_1_has_its_rows_where_they_now_belong():
    rows = np.arange(4 + 1376, dtype=np.float16)[:, None].repeat(128, axis=1)
    [network] = weights.unpack(saved(format=2, features=1, **{"classic-points-two": rows})).values()
    first = layers_of(network)[0][4:, 0]
    assert (first[inputs.PILE], first[HELD], first[inputs.HELD_FOR_STEP]) == (4 + 559, 4 + 571, 4 + 650)
    assert not first[inputs.INEXACT : HELD].any() and not first[inputs.WAY_TO_SAFETY :].any()


def test_stored_weights_of_features_2_mean_what_they_did(monkeypatch):
    monkeypatch.setenv("SORRY_WEIGHTS", str(SAMPLE.with_name("weights-2-features-2.npz")))
    view = view_of("rules=exact:no red=s1,s2,home,home yellow=20,home,home,home turn=red")
    assert winning_chances(view)["red"] == pytest.approx(0.766, abs=1e-3)


def with_layers(*shapes):
    names = "classic-draw-two", "classic-draw-two-second"
    return saved(format=2, features=2, **dict(zip(names, map(np.zeros, shapes), strict=False)))


def saved(**arrays):
    file = io.BytesIO()
    np.savez(file, **arrays)
    return file.getvalue()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"hello", "damaged"),
        (SAMPLE.read_bytes()[:5000], "damaged"),
        (saved(format=1, features=3), "features 3. Upgrade"),
        (
            saved(format=1, features=1, **{"classic-draw-two": np.zeros(3)}),
            "classic-draw-two network is damaged",
        ),
        (saved(format=1, features=1, **{"classic-draw-two": np.array([print])}), "damaged"),
        (saved(format=3, features=1), "format 3, features 1. Upgrade"),
        (with_layers((4 + HELD, 100)), "network is damaged"),
        (with_layers((4 + HELD, 2048)), "network is damaged"),
        (with_layers((3 + HELD, 128)), "network is damaged"),
        (with_layers((4 + HELD, 256), (5 + 128, 64)), "network is damaged"),
    ],
    ids=["text", "cut short", "newer", "wrong size", "pickle", "format", "odd", "too wide", "rows", "second"],
)
def test_bad_weights_are_refused_with_the_cause(tmp_path, monkeypatch, data, cause):
    (tmp_path / "weights.npz").write_bytes(data)
    monkeypatch.setenv("SORRY_WEIGHTS", str(tmp_path / "weights.npz"))
    with pytest.raises(sorry.SorryError, match=cause):
        winning_chances(sorry.Game().view())


def test_a_glance_at_a_move_is_the_chance_in_the_position_after_it():
    view = view_of("red=4,30,start,home yellow=10,50,start,home turn=red card=10")
    after = [sorry.evaluate(view.position.after(move))["red"] for move in view.moves]
    assert glances(view, view.moves) == pytest.approx(after, abs=0.01)
