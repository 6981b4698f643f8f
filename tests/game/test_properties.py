"""What holds in every game, under any mix of rules."""

from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

import sorry
from sorry import Game, Position, Rules, SorryError
from sorry.game.choices import ways
from sorry.game.game import state_of_game
from sorry.game.move import every_way
from sorry.game.names import CARD_NAMES, COLOURS
from sorry.game.position import state_of
from tests.game.strategies import crowded_position, new_games, play, rule_mixes, seeded, seeds


def every_card(game):
    held = [card for colour in game.position.colours for card in game.view(colour).hand]
    pile = [CARD_NAMES[card] for card in state_of_game(game).dealer.pile]
    return Counter([*held, *pile, *game.view().discards, *filter(None, [game.position.card])])


@seeded(12)
@given(new_games(), seeds)
def test_a_game_keeps_its_pawns_and_cards_and_ends(game, seed):
    choose = sorry.bot("random", seed)
    for _ in range(10_000):
        position = game.position
        assert {len(places) for places in position.pawns.values()} == {game.rules.pawns}
        spots = [
            place if place.isdigit() else (colour, place)
            for colour, places in position.pawns.items()
            for place in places
            if place not in ("start", "home")
        ]
        assert len(set(spots)) == len(spots)
        assert every_card(game) == game.rules.cards
        assert len(game.history) % 3 or Position.parse(str(position)) == position
        if game.over:
            break
        assert game.view().moves
        game.play(choose(game.view()))
    assert game.winners


@seeded(25)
@given(new_games(), seeds, st.lists(st.integers(1, 60), max_size=4), st.booleans())
def test_a_record_replays_to_the_same_game(game, seed, spells, finish):
    for moves in spells:
        play(game, moves, seed=seed + moves).undo(1 + moves // 3 % len(game.history))
    play(game, 10_000 if finish else 9, "greedy", seed)
    again = Game.from_record(game.record())
    assert again.position == game.position
    assert again.history == game.history
    assert again.record() == game.record()


@seeded(20)
@given(new_games(), seeds, st.integers(0, 150))
def test_a_record_with_hidden_hands_replays_to_the_same_view(game, seed, moves):
    seat = play(game, moves, seed=seed).position.colours[0]
    again = Game.from_record(game.record(seen_by=[seat]))
    assert again.view(seat) == game.view(seat)
    assert every_card(again) == game.rules.cards
    assert again.record() == game.record(seen_by=[seat])


@seeded(200)
@given(rule_mixes)
def test_rules_read_back(rules):
    assert Rules.parse(str(rules)) == rules
    assert eval(repr(rules)) == rules


@seeded(120)
@given(rule_mixes, seeds)
def test_every_way_has_a_notation_that_reads_back(rules, seed):
    position = crowded_position(rules, seed)
    moves = [way for group in ways(position) for way in group]
    assert len({str(move) for move in moves}) == len(moves) == len(every_way(state_of(position)))
    for move in moves[seed % 7 :: 1 + len(moves) // 5]:
        assert position.find_move(str(move)) == move
        assert position.after(str(move).upper()) == position.after(move)


@seeded(150)
@given(rule_mixes, seeds)
def test_a_moves_steps_tell_its_whole_story(rules, seed):
    position = crowded_position(rules, seed)
    for move in position.moves:
        pawns = Counter((colour, place) for colour, places in position.pawns.items() for place in places)
        for step in filter(lambda step: step.path, move.steps):
            pawns.subtract([step.pawn, *step.bumped])
            pawns.update([(step.pawn.colour, step.end), *((colour, "start") for colour, _ in step.bumped)])
        after = position.after(move).pawns
        assert pawns == Counter((colour, place) for colour in after for place in after[colour]), move
        assert move.text[0].isupper()


PLACES_AND_CARDS = ["start", "home", "s1", "s5", "0", "1", "2", "4", "7", "10", "11", "59", "60", "sorry"]
ACTIONS = ["swap", "pass", "escort", "ice", "fire", "middle", "draw", "draws", "jump", "discard"]
MARKS = ["fire-ice", "points", "teams", "?", "-", ":", ",", "²", "٣", "\x00", "\n"]
KEYS = [f"{key}=" for key in ("rules", *COLOURS, "fire", "ice", "turn", "winner", "card", "hand", "jumped")]
WORDS = [*KEYS, *COLOURS, *PLACES_AND_CARDS, *ACTIONS, *MARKS]
scraps = st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=6).map(" ".join)


def damage(text, at, cut, scrap):
    at %= len(text)
    return text[:at] + scrap + text[at + cut :]


def refused_cleanly(read, text):
    """True if the text is refused, which only ever happens with our own error and a printable message."""
    try:
        read(text)
    except SorryError as error:
        assert str(error).isprintable()
        return True
    return False


@seeded(400)
@given(rule_mixes, seeds, st.integers(0, 8), scraps)
def test_no_damaged_position_or_move_gives_a_traceback(rules, seed, cut, scrap):
    position = crowded_position(rules, seed)
    refused_cleanly(Position.parse, damage(str(position), seed, cut, scrap))
    refused_cleanly(position.after, damage(str(position.moves[seed % len(position.moves)]), seed, cut, scrap))
    refused_cleanly(position.after, scrap)


@seeded(150)
@given(new_games(), seeds, st.integers(0, 30), scraps, st.binary(max_size=40))
def test_no_damaged_record_gives_a_traceback(game, seed, cut, scrap, noise):
    record = play(game, 12).record(seen_by=game.position.colours[: seed % 5])
    refused_cleanly(Game.from_record, damage(record, seed, cut, scrap))
    assert refused_cleanly(Game.from_record, noise)


@seeded(150)
@given(rule_mixes, seeds)
def test_every_refusal_names_a_rule(rules, seed):
    position = crowded_position(rules, seed)
    nearby = [
        move for card in ("1", "2", "4", "7", "10", "11", "sorry") for move in lookalikes(position, card)
    ]
    for text in nearby[seed % 5 :: 1 + len(nearby) // 12]:
        try:
            position.after(text)
        except SorryError as error:
            assert "does not allow it" not in str(error), (position, text)


def lookalikes(position, card):
    """Moves that would be legal here under looser rules, or with another card, written with this one."""
    pawns = " ".join(f"{colour}={','.join(places)}" for colour, places in position.pawns.items())
    rules = f"classic,pawns:{position.rules.pawns},start:any,sorry4:yes"
    other = Position.parse(f"rules={rules} {pawns} turn={position.turn} card={card}")
    held = position.card or position.hand[-1]
    return [f"{held} {str(move).partition(' ')[2]}" for move in every_way(state_of(other))]
