import random
import re
from collections import Counter

import pytest

from sorry import Game, Pawn, bot
from sorry.game.story.facts import facts_of
from sorry.game.story.lines import story
from sorry.words.render import render

NAMES = {"red": "Ann", "blue": "Bo", "yellow": "Cy", "green": "Di"}
SEATINGS = [("classic", 2), ("pawns:2", 3), ("fire-ice", 2), ("teams,pawns:2", 4), ("points,pawns:2", 4)]


@pytest.fixture(scope="module")
def games():
    """Read back from their records, with take-backs, and some left early."""
    found = []
    for seed in range(20):
        game, choose, rng = Game(*SEATINGS[seed % 5], seed), bot("greedy", seed), random.Random(seed)
        while not game.over:
            if seed % 3 == 0 and len(game.history) >= 8 * seed:
                game.stop() if rng.random() < 0.5 else game.give_up(rng.choice(game.position.colours))
            else:
                game.play(choose(game.view()) if rng.random() < 0.8 else rng.choice(game.position.shortlist))
                game.undo() if rng.random() < 0.03 else None
        found.append(Game.from_record(game.record()))
    return found


def side(game, colour):
    seats = game.start.colours
    return {*seats[seats.index(colour) % 2 :: 2]} if game.rules.teams else {colour}


def to_go(position, colours):
    return sum(position.steps_home(Pawn(each, place)) for each in colours for place in position.pawns[each])


def count(position, place, colours):
    return sum(position.pawns.get(each, ()).count(place) for each in colours)


def is_true(game, fact):
    """Judged by the positions where they show it, since the story reads the moves' steps."""
    positions = [game.start, *(turn.position for turn in game.history)]
    moves = [(turn.move, positions[n], turn.position) for n, turn in enumerate(game.history)]
    plays = [each for each in moves if each[0].kind in ("play", "jump")]
    move, before, after = moves[fact.at - 1] if fact.at else (None, None, None)
    ours = side(game, fact.colour)
    theirs = {*game.start.colours} - ours

    def rise(place, colours, then=before, now=after):
        return count(now, place, colours) - count(then, place, colours)

    def lead(position):
        rivals = theirs & {*position.colours}
        return min(to_go(position, side(game, each)) for each in rivals) - to_go(position, ours)

    def bumps(colour):
        rivals = {*game.start.colours} - side(game, colour)
        return sum(rise("start", rivals, then, now) for made, then, now in plays if made.colour == colour)

    bumped = [rise("start", [fact.colour], *each[1:]) for each in plays if each[0].colour in theirs]
    leads = [lead(now) for made, _, now in moves if made.card and fact.colour in now.colours]
    match fact.kind:
        case "bump" | "sorry":
            gone = Counter(before.pawns[fact.other]) - Counter(after.pawns[fact.other])
            was_near = fact.number in [before.steps_home(Pawn(fact.other, place)) for place in gone]
            return (
                was_near and rise("start", [fact.other]) > 0 and (fact.kind == "bump" or move.card == "sorry")
            )
        case "sent-back":
            return move.colour == fact.colour and rise("start", [fact.other]) > 0
        case "sweep":
            return rise("start", theirs) >= fact.number > 1
        case "slide":
            return move.card == "7" or fact.number - int(move.card) in (3, 4)
        case "short-cut" | "swap":
            gain = to_go(before, ours) - to_go(after, ours)
            return move.card in ("4", "10", "11") and (gain == fact.number or rise("start", ours) > 0)
        case "home-together":
            return rise("home", ours) == fact.number
        case "first-home":
            return count(before, "home", NAMES) == 0 < rise("home", ours)
        case "patience":
            own = [each for each in moves[: fact.at] if each[0].colour == fact.colour and each[0].card]
            waited = [{*then.pawns[fact.colour]} <= {"start", "home"} for _, then, _ in own[-fact.number :]]
            return sum(waited) == fact.number and rise("start", [fact.colour]) < 0
        case "most-bumps":
            others = (bumps(each) for each in game.start.colours if each != fact.colour)
            # The other pawn of a swap may slide into some, and they are nobody's doing.
            return 0 <= bumps(fact.colour) - fact.number <= 1 and max(others) <= fact.number
        case "kept-going":
            return sum(bumped) <= fact.number and f"{fact.colour} gives up" not in game.record()
        case "never-bumped":
            return not any(bumped)
        case "home":
            return fact.number == sum(
                rise("home", ours, *each[1:]) for each in plays if each[0].colour == fact.colour
            )
        case "waiting":
            return not any(made.colour == fact.colour and "-" in str(made) for made, _, _ in plays)
        case "led":
            return sum(each > 0 for each in leads) > len(leads) / 2
        case "comeback":
            return fact.colour in game.winners and min(leads) == lead(after) == -fact.number
        case "runaway":
            return fact.colour in game.winners and min(leads[len(leads) // 4 :]) > 0
        case "close":
            return fact.colour not in game.winners and to_go(game.position, ours) == fact.number
        case "ahead":
            return not game.winners and lead(game.position) > 0
        case "finish" | "stayed":
            return fact.colour in game.winners and (to_go(after, ours) == 0) == (fact.kind == "finish")
        case "most-slides" | "squares":
            own = (step for made, _, _ in plays if made.colour == fact.colour for step in made.steps)
            steps = [step for step in own if step.kind != "swapped"]
            slides, squares = (
                sum("slid" in step.text for step in steps),
                sum(len(step.path + step.slide) for step in steps),
            )
            return fact.number == (squares if fact.kind == "squares" else slides)


def test_the_best_fact_of_each_kind_is_borne_out_by_the_record(games):
    kinds = set()
    for game in games:
        for fact in {
            fact.kind: fact for fact in sorted(facts_of(game), key=lambda fact: fact.weight)
        }.values():
            kinds.add(fact.kind)
            assert is_true(game, fact), (fact, game.record())
    assert len(kinds) >= 20


def test_everybody_has_a_line_and_none_is_said_twice_in_any_language(games):
    for game in games:
        lines = story(game, NAMES)
        assert {line.fact.colour for line in lines} == {*game.start.colours}
        assert 3 <= len(lines) <= 4 or len(game.history) < 30
        assert lines == story(game, NAMES)
        for language in ("en-GB", "de", "es", "fr"):
            texts = [render(line.words, language) for line in lines]
            assert all(NAMES[line.fact.colour] in text for line, text in zip(lines, texts, strict=True))
            assert len({re.sub(r"Ann|Bo|Cy|Di|\d+", "", text) for text in texts}) == len(lines)


def test_partners_are_not_told_one_line_twice_and_namesakes_go_by_colour():
    position = "red=s5,home blue=s4,home yellow=home,home green=s3,home turn=red card=1"
    game = Game("teams,pawns:2", position=position)
    game.play("1 s5-home")
    names = {"red": "Ann", "blue": "Medium", "yellow": "Bo", "green": "Medium"}
    lines = story(game, names)
    assert len(lines) == 4
    [close] = [render(line.words) for line in lines if line.fact.kind == "close"]
    assert "Blue and Green" in close


def test_nobody_wins_or_leads_a_game_for_a_later_place(games):
    told = set()
    for game in (game for game in games if not game.rules.teams):
        lines = story(game, NAMES, place=2)
        assert {line.fact.colour for line in lines} == {*game.start.colours}
        told |= {render(line.words) for line in lines}
    assert not [
        text for text in told if re.search(r"\bwin|\bwon|in front|first to|before anyone|story-", text)
    ]
    assert any("second place went to" in text for text in told)
